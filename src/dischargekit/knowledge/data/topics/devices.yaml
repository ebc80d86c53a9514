urine-catheter:
  triggers: [urinary-catheter]
  related: [urinary-retention]
  comfort: true
  advice:
    - about: catheter
      anyone: true
      en: Keep the urine bag lower than the bladder.
      es: Mantenga la bolsa de orina más abajo que la vejiga.
    - about: catheter
      anyone: true
      en: Wash your hands before and after you touch the urine tube.
      es: Lávese las manos antes y después de tocar la sonda de orina.
  call: [catheter-blockage, fever, tube-dislodgement]
  vital: [catheter-blockage]
iv-line:
  triggers: [picc, midline-catheter, dialysis-catheter]
  related: [antibiotic]
  readers: all
  advice:
    - about: line
      anyone: true
      en: Keep the bandage over the line clean and dry.
      es: Mantenga limpio y seco el vendaje que cubre el catéter.
  call: [fever-or-chills, arm-swelling, tube-dislodgement]
  emergency: [shortness-of-breath]
drain:
  triggers: [jp-drain, biliary-drain, drain]
  unless: [nephrostomy-tube, pleural-catheter]
  advice:
    - about: drain
      anyone: true
      en: Write down how much fluid comes out of the drain each day.
      es: Anote cuánto líquido sale del drenaje cada día.
  call: [increased-drain-output, tube-dislodgement, fever]
kidney-tube:
  triggers: [nephrostomy-tube, nephrostomy]
  related: [hydronephrosis]
  comfort: true
  advice:
    - about: drain
      anyone: true
      en: Keep the bag lower than the kidney, and keep the tube free of kinks.
      es: Mantenga la bolsa más abajo que el riñón y el tubo sin dobleces.
  call: [catheter-blockage, tube-dislodgement, fever, flank-pain]
  vital: [catheter-blockage, tube-dislodgement]
feeding-tube:
  triggers: [gastrostomy-tube, jejunostomy-tube, feeding-tube-placement]
  related: [dysphagia]
  comfort: true
  advice:
    - about: position
      en: "[Sit|Prop your child] up during tube feeds, and for a while after."
      es: "[Siéntese|Siente a su hijo] durante la alimentación por sonda y un rato después."
    - anyone: true
      en: If the feeding tube comes out, get help right away. The opening can close fast.
      es: Si se sale la sonda de alimentación, pida ayuda de inmediato. La abertura puede cerrarse rápido.
  call: [persistent-vomiting, fever, abdominal-distension]
  emergency: [choking]
stoma:
  triggers: [ostomy-bag, ostomy-surgery]
  unless: [ostomy-reversal, ileal-conduit]
  comfort: true
  advice:
    - about: stoma
      anyone: true
      en: Look at the stoma each day. It should be pink or red, and moist.
      es: Mire el estoma cada día. Debe verse rosado o rojo, y húmedo.
  call: [high-ostomy-output, obstipation, signs-of-dehydration]
breathing-tube:
  triggers: [tracheostomy-tube, tracheostomy]
  readers: all
  comfort: true
  advice:
    - anyone: true
      en: Keep a spare breathing tube and the suction machine close by.
      es: Tenga cerca una cánula de repuesto y el aparato de succión.
  call: [increased-sputum, fever]
  emergency: [respiratory-distress, tube-dislodgement]
home-oxygen:
  triggers: [oxygen, oxygen-concentrator]
  related: [copd, hypoxia]
  readers: all
  comfort: true
  weight: 1.2
  advice:
    - anyone: true
      en: Keep smoking and open flames far away from oxygen. It can start a fire.
      es: No permita que se fume ni haya llamas cerca del oxígeno. Puede causar un incendio.
  call: [shortness-of-breath, drowsiness]
  emergency: [cyanosis]
cast:
  triggers: [cast, splint, casting]
  related: [fracture]
  advice:
    - about: splint
      anyone: true
      en: Keep the cast or splint dry.
      es: Mantenga seco el yeso o la férula.
    - anyone: true
      en: Do not push anything down inside the cast or splint.
      es: No meta nada dentro del yeso o la férula.
  call: [tight-cast, numbness, color-change]
wound-vacuum:
  triggers: [wound-vac]
  advice:
    - anyone: true
      en: If the wound pump stops and will not start, call the nurse right away.
      es: Si la bomba de la herida se apaga y no enciende, llame de inmediato a la enfermera.
  call: [fever, foul-odor]
  emergency: [signs-of-bleeding]
