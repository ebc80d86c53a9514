# What a language needs once its phrases are put together: agreement, contractions, the right verb. Each rule is a
# regular expression that rewrites a finished line, in this order. Tests run every example.
es:
  - pattern: '( \([^()]+\))((?: del lado (?:izquierdo|derecho)| en ambos lados))'
    becomes: '\2\1'
    examples: {"una infección (celulitis) del lado derecho": "una infección del lado derecho (celulitis)"}
  - pattern: '\blos pulmones(?= del lado)'
    becomes: 'el pulmón'
    examples: {"en los pulmones del lado derecho": "en el pulmón derecho"}
  - pattern: '\b(pierna|rodilla|cadera|mano|muñeca|pantorrilla|mama|axila|ingle|nalga|mejilla|clavícula|tibia|suprarrenal) del lado (izquierd|derech)o'
    becomes: '\1 \2a'
    examples: {"la pierna del lado izquierdo": "la pierna izquierda"}
  - pattern: '\b(brazo|antebrazo|hombro|codo|muslo|tobillo|pie|talón|pulgar|pulmón|riñón|ojo|oído|ovario|testículo|seno|costado) del lado (izquierdo|derecho)'
    becomes: '\1 \2'
    examples: {"el brazo del lado derecho": "el brazo derecho", "la cara del lado derecho": "la cara del lado derecho"}
  - pattern: '\bla (pierna|rodilla|cadera|mano|muñeca) de ambos lados'
    becomes: 'ambas \1s'
    examples: {"en la pierna de ambos lados": "en ambas piernas"}
  - pattern: '\bel (brazo|hombro|tobillo|pie|ojo|oído) de ambos lados'
    becomes: 'ambos \1s'
    examples: {"en el pie de ambos lados": "en ambos pies"}
  - pattern: '\b([Ll]e) hicimos (?:la colocación de |(?=un (?:stent|tubo|marcapasos|monitor|filtro|catéter|puerto|globo|drenaje|punto)\b|una (?:sonda|válvula|bomba)\b|ligas|puntos))'
    becomes: '\1 colocamos '
    examples:
      "Le hicimos un stent.": "Le colocamos un stent."
      "Le hicimos la colocación de un marcapasos.": "Le colocamos un marcapasos."
      "Le hicimos una tomografía.": "Le hicimos una tomografía."
  - pattern: '\b([Ll]e) hicimos (?=(?:un )?tratamiento|ayuda|atención|medicina|líquidos|antibióticos|esteroides|hierro|insulina|oxígeno|alimentación|anestesia|quimioterapia|radioterapia|radiación|reanimación|un anticoagulante|una descarga)'
    becomes: '\1 dimos '
    examples: {"A su hijo le hicimos líquidos por la vena.": "A su hijo le dimos líquidos por la vena."}
  - pattern: '\b([Ll]e) hicimos (?=una (?:inyección|vacuna|máquina))'
    becomes: '\1 pusimos '
    examples: {"Le hicimos una vacuna.": "Le pusimos una vacuna."}
  - pattern: '\bLe hicimos (?=un parto|un tiempo)'
    becomes: 'Tuvo '
    examples: {"Le hicimos un parto vaginal.": "Tuvo un parto vaginal."}
  - pattern: '\bhicimos cirugía'
    becomes: 'hicimos una cirugía'
    examples: {"Le hicimos cirugía de la columna.": "Le hicimos una cirugía de la columna."}
  - pattern: '^((?:Está bien|Puede dejar) que [^.]*?) ni '
    becomes: '\1 o '
    examples: {"Está bien que nade ni bucee.": "Está bien que nade o bucee.", "No nade ni bucee.": "No nade ni bucee."}
  - pattern: '\bEstá bien que se duche\b'
    becomes: 'Puede ducharse'
    examples: {"Está bien que se duche en 3 días.": "Puede ducharse en 3 días."}
  - pattern: '\b([Aa]|[Dd]e) el\b'
    becomes: '\1l'
    examples: {"Llame a el médico de el centro.": "Llame al médico del centro.", "Vaya a El Paso.": "Vaya a El Paso."}
  - pattern: ' y (?=h?i(?![aeo]))'
    becomes: ' e '
    examples: {"dolor y hinchazón": "dolor e hinchazón", "calcio y hierro": "calcio y hierro"}
  - pattern: ' o (?=h?o)'
    becomes: ' u '
    examples: {"dolor o hormigueo": "dolor u hormigueo"}
