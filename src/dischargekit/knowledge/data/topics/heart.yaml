heart-failure:
  triggers: [heart-failure, cardiomyopathy]
  related: [loop-diuretic, beta-blocker, raas-blocker, pulmonary-edema, fluid-overload, chronic-kidney-disease]
  advice: [weigh, low-salt]
  call: [weight-gain, leg-swelling, orthopnea, dizziness]
  emergency: [respiratory-distress, chest-pain, syncope]
fluid-overload:
  triggers: [fluid-overload, pulmonary-edema]
  related: [loop-diuretic]
  advice: [weigh, low-salt]
  call: [weight-gain, leg-swelling, orthopnea]
  emergency: [respiratory-distress]
heart-attack:
  triggers: [acute-coronary-syndrome]
  related: [antiplatelet, statin, beta-blocker, coronary-stent, nitrate]
  replaces: [angina]
  advice:
    - no-strain
    - quit-smoking
    - about: cardiac-rehab
      en: Ask your doctor about cardiac rehab. It is a program that helps your heart heal.
      es: Pregunte a su médico por la rehabilitación cardíaca. Es un programa que ayuda a sanar el corazón.
  call: [palpitations, dizziness, leg-swelling]
  emergency: [chest-pain, shortness-of-breath, syncope]
  vital: [chest-pain]
angina:
  triggers: [coronary-artery-disease]
  related: [nitrate, antiplatelet, statin, cardiac-catheterization]
  weight: 0.9
  advice:
    - about: exertion
      en: Stop and rest if your chest feels tight when you are active.
      es: Pare y descanse si siente el pecho apretado al hacer esfuerzo.
    - quit-smoking
  call: [dyspnea-on-exertion, dizziness]
  emergency: [chest-pain, respiratory-distress, syncope]
chest-pain:
  triggers: [chest-pain]
  unless: [acute-coronary-syndrome]
  weight: 0.8
  advice: [pace]
  call: [palpitations, dizziness]
  emergency: [chest-pain, respiratory-distress, syncope]
atrial-fibrillation:
  triggers: [atrial-fibrillation, atrial-flutter]
  related: [anticoagulant, beta-blocker, antiarrhythmic, cardioversion]
  replaces: [heart-rhythm]
  advice:
    - en: Ask your nurse or doctor to show you how to check your pulse.
      es: Pida a su enfermera o médico que le enseñe a tomarse el pulso.
    - about: alcohol
      en: Stay away from alcohol. It can set off a fast heartbeat.
      es: Evite el alcohol. Puede acelerar el corazón.
  call: [palpitations, dizziness]
  emergency: [stroke-symptoms, chest-pain, syncope, respiratory-distress]
heart-rhythm:
  triggers: [arrhythmia]
  related: [antiarrhythmic, beta-blocker]
  weight: 0.9
  advice:
    - en: "[Sit or lie down|Have your child sit or lie down] right away if [you feel|they feel] faint."
      es: "[Siéntese o acuéstese|Siente o acueste a su hijo] de inmediato si siente que se va a desmayar."
  call: [palpitations, dizziness]
  emergency: [syncope, chest-pain, respiratory-distress]
dangerous-rhythm:
  triggers: [ventricular-tachycardia, ventricular-fibrillation, cardiac-arrest]
  related: [antiarrhythmic]
  advice:
    - no-driving
    - anyone: true
      unless: [facility]
      en: Ask the care team where your family can learn CPR.
      es: Pregunte al equipo médico dónde puede su familia aprender RCP.
  call: [palpitations, dizziness]
  emergency: [syncope, chest-pain, respiratory-distress]
fainting:
  triggers: [syncope, presyncope]
  related: [orthostatic-hypotension, dehydration]
  advice:
    - en: "[Sit or lie down|Have your child sit or lie down] right away if [you feel|they feel] faint."
      es: "[Siéntese o acuéstese|Siente o acueste a su hijo] de inmediato si siente que se va a desmayar."
    - rise-slowly
    - about: driving
      unless: [facility]
      en: Ask your doctor if it is safe for you to drive.
      es: Pregunte a su médico si es seguro que usted maneje.
  call: [dizziness, palpitations]
  emergency: [syncope, chest-pain]
low-blood-pressure:
  triggers: [hypotension]
  related: [dehydration, antihypertensive]
  advice: [rise-slowly]
  call: [dizziness, fall]
  emergency: [syncope]
high-blood-pressure-crisis:
  triggers: [hypertensive-urgency, hypertensive-emergency]
  related: [antihypertensive]
  advice: [check-pressure, low-salt]
  call: [vision-changes, dizziness]
  emergency: [stroke-symptoms, chest-pain, severe-headache]
valve-disease:
  triggers: [valve-disease]
  weight: 0.8
  advice: [pace]
  call: [dyspnea-on-exertion, leg-swelling, dizziness]
  emergency: [chest-pain, syncope]
endocarditis:
  triggers: [endocarditis]
  related: [antibiotic, bacteremia]
  advice: [tell-dentist, thermometer]
  call: [fever, shortness-of-breath, leg-swelling]
  emergency: [stroke-symptoms, chest-pain]
pericarditis:
  triggers: [pericarditis, myocarditis, pericardial-effusion]
  related: [nsaid, colchicine]
  advice: [no-strain]
  call: [fever, worsening-pain, palpitations, leg-swelling]
  emergency: [respiratory-distress, syncope]
lung-clot:
  triggers: [pulmonary-embolism]
  related: [anticoagulant, deep-vein-thrombosis]
  advice:
    - walk
    - en: On long trips, stop often to move your legs.
      es: En viajes largos, pare seguido para mover las piernas.
  call: [leg-swelling, dizziness]
  emergency: [shortness-of-breath, chest-pain, hemoptysis, syncope]
  vital: [shortness-of-breath, chest-pain]
vein-clot:
  triggers: [deep-vein-thrombosis]
  related: [anticoagulant]
  advice:
    - walk
    - anyone: true
      en: Do not rub or massage the place where the clot is.
      es: No frote ni dé masaje en el lugar donde está el coágulo.
  call: [worsening-pain, swelling]
  emergency: [shortness-of-breath, chest-pain, hemoptysis]
  vital: [shortness-of-breath, chest-pain]
leg-arteries:
  triggers: [peripheral-artery-disease, gangrene]
  related: [antiplatelet, statin, diabetes]
  advice: [check-feet, quit-smoking]
  call: [worsening-pain, color-change, numbness]
  emergency: [cold-limb]
aortic-disease:
  triggers: [aortic-aneurysm, aortic-dissection]
  related: [beta-blocker, hypertension]
  advice: [no-lifting, check-pressure, quit-smoking]
  emergency: [severe-pain, chest-pain, syncope, cold-limb]
