kidney-injury:
  triggers: [acute-kidney-injury, rhabdomyolysis]
  related: [dehydration, chronic-kidney-disease]
  advice: [kidney-pain-medicine]
  call: [decreased-urine-output, leg-swelling, persistent-vomiting]
  emergency: [confusion, respiratory-distress]
chronic-kidney-disease:
  triggers: [chronic-kidney-disease]
  related: [hypertension, diabetes]
  weight: 0.8
  advice: [kidney-pain-medicine, low-salt]
  call: [decreased-urine-output, leg-swelling, persistent-vomiting]
  emergency: [respiratory-distress, confusion]
dialysis:
  triggers: [dialysis, esrd]
  when: [dialysis]
  unless: [kidney-transplant]
  related: [hyperkalemia, fluid-overload, phosphate-binder]
  replaces: [chronic-kidney-disease]
  weight: 0.9
  advice:
    - when: [esrd]
      en: Do not skip dialysis, even if you feel well.
      es: No falte a la diálisis, aunque se sienta bien.
    - about: fluids
      when: [esrd]
      unless: [nothing-by-mouth]
      en: Ask your kidney team what your daily fluid limit is.
      es: Pregunte a su equipo de riñón cuál es su límite diario de líquidos.
  call: [fever, leg-swelling, weakness]
  emergency: [respiratory-distress, chest-pain, uncontrolled-bleeding]
kidney-stone:
  triggers: [kidney-stone, hydronephrosis]
  related: [alpha-blocker, ureteroscopy]
  advice: [fluids]
  call: [uncontrolled-pain, persistent-vomiting, unable-to-urinate]
  emergency: [fever-or-chills]
urine-retention:
  triggers: [urinary-retention]
  related: [benign-prostatic-hyperplasia, alpha-blocker]
  advice:
    - en: Ask your doctor before you use cold or allergy pills. Some make it hard to pass urine.
      es: Pregunte a su médico antes de usar pastillas para el resfriado o la alergia. Algunas dificultan orinar.
  call: [unable-to-urinate, fever, lower-abdominal-pain]
blood-in-urine:
  triggers: [hematuria]
  advice: [fluids, no-strain]
  call: [clots-in-urine, unable-to-urinate, fever, dizziness]
dehydration:
  triggers: [dehydration, hypernatremia]
  related: [acute-kidney-injury, gastroenteritis]
  weight: 0.9
  advice: [fluids, rise-slowly]
  call: [unable-to-keep-fluids-down, decreased-urine-output, dizziness]
  emergency: [syncope, confusion]
low-sodium:
  triggers: [hyponatremia, siadh]
  related: [thiazide]
  advice:
    - about: fluids
      unless: [nothing-by-mouth]
      en: "Ask the doctor how much [you|your child] should drink each day."
      es: "Pregunte al médico cuánto líquido debe tomar [usted|su hijo] cada día."
  call: [headache, persistent-vomiting, unsteady-gait]
  emergency: [confusion, seizure]
high-potassium:
  triggers: [hyperkalemia]
  related: [chronic-kidney-disease, acute-kidney-injury]
  advice:
    - about: diet
      anyone: true
      when: [chronic-kidney-disease, raas-blocker, spironolactone, adrenal-insufficiency]
      en: Do not use salt substitutes. They can upset the heartbeat.
      es: No use sustitutos de la sal. Pueden alterar los latidos del corazón.
  call: [weakness, palpitations]
  emergency: [chest-pain, syncope]
low-salts:
  triggers: [hypokalemia, hypomagnesemia, hypocalcemia]
  related: [diuretic]
  weight: 0.8
  advice:
    - anyone: true
      en: Ask the doctor when the next blood test should be.
      es: Pregunte al médico cuándo debe ser el próximo análisis de sangre.
  call: [muscle-cramps, palpitations, weakness]
  emergency: [syncope]
high-calcium:
  triggers: [hypercalcemia]
  related: [cancer]
  advice:
    - fluids
    - en: Ask your doctor before you use any vitamins or antacids.
      es: Pregunte a su médico antes de usar vitaminas o antiácidos.
  call: [persistent-vomiting, constipation, thirst]
  emergency: [confusion]
diabetes:
  triggers: [diabetes]
  related: [diabetes-medicine, hyperglycemia]
  weight: 0.8
  advice: [check-sugar, check-feet]
  call: [thirst, persistent-vomiting]
  emergency: [confusion]
very-high-sugar:
  triggers: [diabetic-ketoacidosis, hyperosmolar-hyperglycemic-state]
  related: [insulin, type-1-diabetes, dehydration]
  replaces: [diabetes]
  advice:
    - check-sugar
    - anyone: true
      en: Ask the diabetes team for a plan for sick days.
      es: Pida al equipo de diabetes un plan para los días de enfermedad.
  call: [vomiting, thirst, abdominal-pain]
  emergency: [confusion, tachypnea, unresponsiveness]
low-sugar:
  triggers: [hypoglycemia]
  related: [insulin, sulfonylurea]
  replaces: [diabetes]
  advice:
    - carry-sugar
    - low-sugar-signs
    - about: diet
      unless: [nothing-by-mouth]
      en: "[Do not|Do not let your child] skip meals."
      es: "[No se salte|No deje que su hijo se salte] comidas."
  call: [persistent-low-sugar]
  emergency: [unresponsiveness, confusion, seizure]
  vital: [unresponsiveness]
diabetic-foot:
  triggers: [diabetic-foot-infection, diabetic-foot-ulcer]
  related: [osteomyelitis, antibiotic, neuropathy]
  replaces: [diabetes, infection]
  advice:
    - check-feet
    - en: Do not go barefoot, even at home.
      es: No ande sin zapatos, ni siquiera en casa.
    - check-sugar
  call: [spreading-redness, fever, pus, color-change]
high-thyroid:
  triggers: [hyperthyroidism]
  related: [antithyroid, beta-blocker]
  advice:
    - about: diet
      en: Stay away from coffee and energy drinks. They can make your heart race.
      es: Evite el café y las bebidas energéticas. Pueden acelerar el corazón.
  call: [fever, palpitations, weight-loss]
  emergency: [confusion, chest-pain]
adrenal-insufficiency:
  triggers: [adrenal-insufficiency]
  related: [corticosteroid, hyponatremia]
  advice:
    - anyone: true
      en: Ask the doctor for a written plan for sick days.
      es: Pida al médico un plan escrito para los días de enfermedad.
    - medical-id
  call: [fever, dizziness, diarrhea]
  emergency: [persistent-vomiting, syncope, confusion]
  vital: [persistent-vomiting, syncope]
anemia:
  triggers: [anemia]
  related: [transfusion, iron-supplement]
  weight: 0.65
  advice: [rise-slowly, pace]
  call: [dizziness, dyspnea-on-exertion, blood-in-stool]
  emergency: [syncope, chest-pain]
sickle-cell:
  triggers: [sickle-cell-disease]
  related: [opioid]
  replaces: [anemia]
  advice:
    - fluids
    - en: "[Dress|Dress your child] warmly. Cold can set off pain."
      es: "[Abríguese|Abrigue a su hijo] bien. El frío puede causar dolor."
  call: [uncontrolled-pain, pallor]
  emergency: [fever, chest-pain, shortness-of-breath, stroke-symptoms]
easy-bleeding:
  triggers: [thrombocytopenia, coagulopathy, pancytopenia]
  advice:
    - store-pain-medicine
    - anyone: true
      en: Use a soft toothbrush.
      es: Use un cepillo de dientes suave.
  call: [bruising, black-or-bloody-stools, petechiae]
  emergency: [uncontrolled-bleeding, head-strike, severe-headache]
low-white-cells:
  triggers: [neutropenia, pancytopenia]
  related: [chemotherapy, antibiotic, cancer]
  replaces: [infection, immune-medicine]
  weight: 1.1
  advice:
    - anyone: true
      en: A fever needs care right away, even at night.
      es: La fiebre necesita atención de inmediato, incluso de noche.
    - avoid-sick
    - wash-hands
  call: [mouth-sores, cough, diarrhea]
  emergency: [fever-or-chills, respiratory-distress, confusion]
  vital: [fever-or-chills]
cancer:
  triggers: [cancer]
  related: [cancer-medicine, opioid]
  weight: 0.6
  advice:
    - anyone: true
      en: Write down your questions, and bring them to the next visit.
      es: Anote sus preguntas y llévelas a la próxima cita.
  call: [uncontrolled-pain, fever, poor-oral-intake]
  emergency: [respiratory-distress]
blood-cancer:
  triggers: [blood-cancer]
  related: [chemotherapy, neutropenia, thrombocytopenia]
  replaces: [cancer]
  weight: 0.9
  advice: [avoid-sick, thermometer]
  call: [bruising, fatigue]
  emergency: [fever-or-chills, uncontrolled-bleeding]
gout:
  triggers: [gout]
  related: [gout-medicine]
  advice:
    - about: position
      en: Rest the sore joint, and keep it raised.
      es: Descanse la articulación que duele y manténgala en alto.
    - about: alcohol
      en: Stay away from beer and other alcohol. They can bring on gout.
      es: Evite la cerveza y otras bebidas con alcohol. Pueden causar gota.
  call: [fever, joint-swelling, uncontrolled-pain]
lupus:
  triggers: [lupus]
  related: [corticosteroid, immunosuppressant]
  advice:
    - en: "Protect [your|your child's] skin from the sun."
      es: "Proteja del sol [su piel|la piel de su hijo]."
    - pace
  call: [fever, leg-swelling, rash]
  emergency: [chest-pain, respiratory-distress, seizure]
severe-allergy:
  triggers: [allergic-reaction, angioedema]
  related: [epinephrine, antihistamine]
  advice:
    - anyone: true
      en: Tell every doctor and pharmacist about this reaction.
      es: Informe de esta reacción a todos los médicos y farmacéuticos.
    - when: [anaphylaxis]
      en: "[Wear|Have your child wear] a medical alert bracelet."
      es: "[Use|Haga que su hijo use] una pulsera de alerta médica."
  call: [rash]
  emergency: [throat-swelling, shortness-of-breath, syncope]

one-kidney:
  triggers: [solitary-kidney]
  related: [nephrectomy, chronic-kidney-disease, hydronephrosis]
  advice: [kidney-pain-medicine]
  call: [decreased-urine-output, flank-pain, fever]
  vital: [decreased-urine-output]

blocked-kidney:
  triggers: [ureteral-obstruction]
  related: [hydronephrosis, nephrostomy, ureteral-stent-placement, acute-kidney-injury]
  advice: [kidney-pain-medicine]
  call: [decreased-urine-output, flank-pain, persistent-vomiting]
  emergency: [fever-or-chills]
