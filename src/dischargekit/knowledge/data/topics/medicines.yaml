anticoagulant:
  triggers: [anticoagulant]
  related: [atrial-fibrillation, venous-thromboembolism]
  replaces: [antiplatelet, aspirin]
  weight: 1.25
  advice:
    - store-pain-medicine
    - en: "Tell each doctor and dentist that [you take|your child takes] a blood thinner."
      es: "Avise a cada médico y dentista que [usted usa|su hijo usa] un anticoagulante."
  call: [bruising, hematuria]
  emergency: [uncontrolled-bleeding, black-or-bloody-stools, head-strike, stroke-symptoms]
  vital: [uncontrolled-bleeding, black-or-bloody-stools, head-strike, stroke-symptoms]
warfarin:
  triggers: [warfarin]
  weight: 1.2
  advice:
    - anyone: true
      en: Keep every blood test visit. The tests show if the blood thinner dose is safe.
      es: No falte a los análisis de sangre. Muestran si la dosis del anticoagulante es segura.
    - about: diet
      en: Eat about the same amount of leafy greens each week.
      es: Coma más o menos la misma cantidad de verduras de hoja verde cada semana.
  emergency: [uncontrolled-bleeding]
antiplatelet:
  triggers: [p2y12-inhibitor]
  related: [coronary-stent, acute-coronary-syndrome, stroke]
  replaces: [aspirin]
  weight: 1.15
  advice:
    - unless: [stopped-blood-thinner]
      en: Do not stop a blood thinner early unless the doctor who ordered it agrees.
      es: No deje antes de tiempo un medicamento contra los coágulos sin permiso del médico que lo recetó.
    - store-pain-medicine
  call: [bruising]
  emergency: [uncontrolled-bleeding, black-or-bloody-stools, head-strike]
  vital: [uncontrolled-bleeding, black-or-bloody-stools, head-strike]
aspirin:
  triggers: [aspirin]
  weight: 0.5
  advice: [store-pain-medicine]
  call: [black-or-bloody-stools]
opioid:
  triggers: [opioid]
  related: [surgery, fracture, laxative]
  weight: 1.1
  advice:
    - about: driving
      unless: [facility, opioid-use-disorder]
      en: Do not drive while you take opioid pain medicine.
      es: No maneje mientras tome medicamentos opioides para el dolor.
    - about: alcohol
      unless: [facility]
      en: Do not mix opioid medicine with alcohol. It can stop your breathing.
      es: No mezcle medicamentos opioides con alcohol. Puede dejar de respirar.
    - anyone: true
      unless: [facility]
      en: Keep opioid medicine locked away from children and other people.
      es: Guarde los medicamentos opioides bajo llave, lejos de niños y de otras personas.
  call: [constipation]
  emergency: [slow-breathing, unresponsiveness]
  vital: [slow-breathing, unresponsiveness]
sedative:
  triggers: [sedative, gabapentinoid]
  advice: [drowsy-driving, no-alcohol]
  call: [drowsiness, fall]
  emergency: [slow-breathing]
insulin:
  triggers: [insulin]
  related: [diabetes]
  weight: 1.15
  advice: [low-sugar-signs, carry-sugar, check-sugar]
  call: [persistent-low-sugar]
  emergency: [unresponsiveness]
  vital: [unresponsiveness]
sulfonylurea:
  triggers: [sulfonylurea]
  related: [diabetes]
  weight: 0.85
  advice: [low-sugar-signs, carry-sugar]
  call: [persistent-low-sugar]
  emergency: [unresponsiveness]
  vital: [unresponsiveness]
sglt2-inhibitor:
  triggers: [sglt2-inhibitor]
  related: [heart-failure, diabetes]
  weight: 0.6
  advice:
    - en: If you get too sick to eat, ask your doctor that day which medicines to pause.
      es: Si se enferma y no puede comer, pregunte ese día a su médico qué medicamentos pausar.
  call: [persistent-vomiting, dysuria]
antibiotic:
  triggers: [antibiotic]
  related: [infection]
  readers: all
  weight: 0.85
  advice:
    - unless: [stopped-antibiotic, rifaximin]
      en: "Do not stop the antibiotic early, even if [you feel|your child feels] better."
      es: "No deje el antibiótico antes de tiempo, aunque [usted|su hijo] se sienta mejor."
  call: [diarrhea, rash]
  emergency: [throat-swelling]
fluoroquinolone:
  triggers: [fluoroquinolone]
  weight: 0.65
  advice:
    - anyone: true
      en: Tell the doctor right away about new pain in a heel or other tendon.
      es: Avise al médico de inmediato si hay dolor nuevo en el talón o en otro tendón.
  call: [palpitations, tingling]
tetracycline:
  triggers: [tetracycline-class]
  weight: 0.6
  advice:
    - anyone: true
      en: Use sunscreen. Some antibiotics make skin burn more easily.
      es: Use protector solar. Algunos antibióticos hacen que la piel se queme con más facilidad.
  call: [odynophagia]
steroid:
  triggers: [corticosteroid]
  related: [copd, asthma]
  weight: 0.7
  advice:
    - anyone: true
      unless: [stopped-corticosteroid]
      en: Do not stop a steroid medicine early unless the doctor says to.
      es: No deje un medicamento esteroide antes de tiempo, a menos que el médico lo indique.
  call: [behavior-change, black-or-bloody-stools]
inhaled-steroid:
  triggers: [inhaled-steroid]
  related: [asthma, copd]
  weight: 0.65
  advice:
    - en: "[Rinse your mouth|Have your child rinse their mouth] and spit after each use of the steroid inhaler."
      es: "[Enjuáguese la boca|Haga que su hijo se enjuague la boca] y escupa después de usar el inhalador con esteroide."
  call: [mouth-sores]
diuretic:
  triggers: [diuretic]
  related: [heart-failure]
  weight: 0.65
  advice: [rise-slowly]
  call: [dizziness, muscle-cramps]
blood-pressure-medicine:
  triggers: [antihypertensive, alpha-blocker]
  related: [hypertension]
  weight: 0.5
  advice: [rise-slowly]
  call: [dizziness]
ace-inhibitor:
  triggers: [raas-blocker]
  related: [hypertension, heart-failure]
  weight: 0.55
  advice:
    - about: diet
      anyone: true
      en: Do not use salt substitutes. They can upset the heartbeat.
      es: No use sustitutos de la sal. Pueden alterar los latidos del corazón.
  call: [dizziness]
  emergency: [throat-swelling]
nitrate:
  triggers: [nitrate]
  related: [coronary-artery-disease]
  weight: 0.7
  advice:
    - en: Never mix nitrate heart medicine with pills for erections. Blood pressure can drop too low.
      es: Nunca mezcle nitratos para el corazón con pastillas para la erección. La presión puede bajar demasiado.
  call: [dizziness]
  emergency: [chest-pain]
digoxin:
  triggers: [digoxin]
  related: [atrial-fibrillation, heart-failure]
  weight: 0.85
  advice: [ask-pharmacist]
  call: [vision-changes, nausea-and-vomiting, confusion]
  emergency: [syncope]
rhythm-medicine:
  triggers: [amiodarone, sotalol, dofetilide, flecainide, dronedarone]
  related: [atrial-fibrillation]
  weight: 0.85
  advice: [ask-pharmacist]
  call: [shortness-of-breath, palpitations, dizziness]
  emergency: [syncope]
seizure-medicine:
  triggers: [anticonvulsant]
  related: [seizure, epilepsy]
  when: [seizure, epilepsy]
  readers: all
  weight: 0.95
  advice:
    - anyone: true
      unless: [stopped-anticonvulsant]
      en: Do not skip doses of seizure medicine. A missed dose can cause a seizure.
      es: No se salte dosis del medicamento para las convulsiones. Una dosis olvidada puede causar una convulsión.
  call: [rash, behavior-change]
antidepressant:
  triggers: [antidepressant]
  related: [depression, anxiety]
  when: [depression, anxiety, ptsd]
  weight: 0.7
  advice:
    - anyone: true
      en: Medicine for mood can take some weeks to work.
      es: Los medicamentos para el ánimo pueden tardar algunas semanas en hacer efecto.
  call: [agitation]
  emergency: [suicidal-thoughts]
antipsychotic:
  triggers: [antipsychotic]
  related: [psychosis, schizophrenia, bipolar-disorder]
  weight: 0.7
  advice: [rise-slowly]
  call: [fever, tremor, agitation]
lithium:
  triggers: [lithium]
  related: [bipolar-disorder]
  weight: 1.1
  advice: [keep-blood-tests, kidney-pain-medicine]
  call: [tremor, nausea-vomiting-diarrhea, unsteady-gait]
  emergency: [confusion]
clozapine:
  triggers: [clozapine]
  related: [schizophrenia]
  weight: 1.1
  advice: [keep-blood-tests]
  call: [fever, constipation, sore-throat]
  emergency: [chest-pain, seizure]
immune-medicine:
  triggers: [immunosuppressant, immunosuppression]
  advice:
    - avoid-sick
    - about: vaccines
      anyone: true
      en: Ask the doctor before any vaccine.
      es: Pregunte al médico antes de cualquier vacuna.
  call: [fever, cough, mouth-sores]
  vital: [fever]
chemotherapy:
  triggers: [chemotherapy, chemo-treatment]
  related: [cancer, neutropenia, antiemetic]
  replaces: [cancer]
  weight: 1.1
  advice: [thermometer, avoid-sick]
  call: [unable-to-keep-fluids-down, mouth-sores, bruising, diarrhea]
  emergency: [fever-or-chills, respiratory-distress]
  vital: [fever-or-chills]
thyroid-blocker:
  triggers: [antithyroid]
  related: [hyperthyroidism]
  advice:
    - anyone: true
      en: With thyroid medicine, a fever or sore throat needs a blood test the same day.
      es: Con el medicamento para la tiroides, la fiebre o el dolor de garganta requieren un análisis de sangre ese día.
  call: [fever, sore-throat, jaundice]
anti-inflammatory:
  triggers: [nsaid]
  weight: 0.5
  advice:
    - about: pain-medicine
      anyone: true
      en: Ask the pharmacist before adding any other pain medicine.
      es: Pregunte al farmacéutico antes de añadir otro medicamento para el dolor.
  call: [black-or-bloody-stools]

glucagon:
  triggers: [glucagon]
  related: [insulin, diabetes, hypoglycemia]
  weight: 1.3
  advice:
    - anyone: true
      unless: [facility]
      en: Show people at home how to give the rescue medicine for low sugar. After they give it, they must call 911.
      es: Enseñe a los de su casa a dar el medicamento de rescate para el azúcar baja. Después de darlo, deben llamar al 911.
  emergency: [unresponsiveness, seizure]
