pneumonia:
  triggers: [pneumonia]
  related: [antibiotic, hypoxia, sepsis]
  replaces: [infection]
  advice: [pace, deep-breaths, quit-smoking]
  call: [fever, shortness-of-breath, worsening-symptoms]
  emergency: [respiratory-distress, chest-pain, confusion]
aspiration:
  triggers: [aspiration-pneumonia, dysphagia]
  related: [stroke, dementia]
  comfort: true
  advice:
    - sit-up-to-eat
    - en: "[Keep your|Keep your child's] mouth and teeth clean."
      es: "[Mantenga limpios su boca y sus dientes|Mantenga limpios la boca y los dientes de su hijo]."
  call: [fever, dysphagia]
  emergency: [choking, respiratory-distress]
copd:
  triggers: [copd, bronchiectasis]
  related: [bronchodilator, corticosteroid, respiratory-failure, tobacco-use]
  advice:
    - no-smoke
    - about: breathing
      en: When you are short of breath, breathe out slowly through pursed lips.
      es: Cuando le falte el aire, sople despacio con los labios casi cerrados.
  call: [increased-sputum, increased-inhaler-use, fever]
  emergency: [respiratory-distress, chest-pain, confusion, cyanosis]
asthma:
  triggers: [asthma, reactive-airway-disease]
  related: [bronchodilator, inhaled-steroid, corticosteroid]
  advice:
    - when: [short-acting-beta-agonist]
      en: "Keep the rescue inhaler with [you|your child] at all times."
      es: "Tenga el inhalador de rescate siempre cerca de [usted|su hijo]."
    - no-smoke
    - anyone: true
      when: [asthma]
      en: Ask the doctor for a written asthma plan.
      es: Pida al médico un plan escrito para el asma.
  call: [increased-inhaler-use, wheezing]
  emergency: [respiratory-distress, cyanosis]
respiratory-failure:
  triggers: [respiratory-failure, hypoxia, interstitial-lung-disease, pulmonary-hypertension]
  weight: 0.75
  advice: [pace, no-smoke]
  call: [shortness-of-breath, drowsiness]
  emergency: [respiratory-distress, cyanosis, confusion]
pleural-fluid:
  triggers: [pleural-effusion, empyema, hemothorax]
  related: [thoracentesis]
  weight: 0.9
  advice: [deep-breaths]
  call: [shortness-of-breath, fever]
  emergency: [respiratory-distress, chest-pain]
collapsed-lung:
  triggers: [pneumothorax]
  advice:
    - en: "[Do not fly|Do not let your child fly] or scuba dive until the doctor says it is safe."
      es: "[No viaje en avión ni bucee|No deje que su hijo viaje en avión ni bucee] hasta que el médico lo permita."
    - no-lifting
    - no-smoke
  call: [fever]
  emergency: [shortness-of-breath, chest-pain]
covid-or-flu:
  triggers: [covid-19, influenza]
  related: [antiviral, hypoxia]
  replaces: [infection]
  advice: [cover-cough, wash-hands, pace]
  call: [fever, worsening-symptoms]
  emergency: [respiratory-distress, chest-pain, confusion]
chest-cold:
  triggers: [bronchitis, upper-respiratory-infection]
  replaces: [infection]
  weight: 0.8
  advice: [pace, no-smoke]
  call: [fever, worsening-symptoms]
  emergency: [respiratory-distress]
tuberculosis:
  triggers: [tuberculosis]
  related: [tuberculosis-medicine]
  replaces: [infection]
  advice:
    - cover-cough
    - en: "Ask the care team when it is safe for [you|your child] to be near other people."
      es: "Pregunte al equipo médico cuándo podrá [usted|su hijo] estar cerca de otras personas."
  call: [fever, jaundice, vision-changes]
  emergency: [hemoptysis, respiratory-distress]
sleep-apnea:
  triggers: [sleep-apnea]
  related: [obesity]
  weight: 0.8
  advice:
    - about: driving
      unless: [facility]
      en: Do not drive when you feel sleepy.
      es: No maneje cuando tenga sueño.
  call: [drowsiness]
infection:
  triggers: [infection]
  related: [antibiotic]
  weight: 0.7
  advice: [thermometer]
  call: [fever, worsening-symptoms]
  emergency: [confusion, respiratory-distress]
sepsis:
  triggers: [sepsis, bacteremia]
  related: [antibiotic, acute-kidney-injury]
  replaces: [infection]
  weight: 0.95
  advice:
    - about: exertion
      en: "[Rest|Let your child rest] often. It takes time to get strong again."
      es: "[Descanse|Deje que su hijo descanse] seguido. Recuperar las fuerzas lleva tiempo."
  call: [fever-or-chills, decreased-urine-output, dizziness]
  emergency: [confusion, respiratory-distress, syncope]
urine-infection:
  triggers: [urinary-tract-infection]
  related: [antibiotic, sepsis]
  replaces: [infection]
  advice:
    - fluids
    - unless: [urinary-catheter, dialysis, ileal-conduit, nephrostomy]
      en: "[Do not hold your urine|Remind your child not to hold their urine] for a long time."
      es: "[No aguante|Recuérdele a su hijo que no aguante] las ganas de orinar por mucho tiempo."
  call: [fever, flank-pain, dysuria, persistent-vomiting]
  emergency: [confusion]
skin-infection:
  triggers: [cellulitis]
  unless: [orbital-cellulitis]
  related: [antibiotic, diabetes]
  replaces: [infection]
  advice:
    - anyone: true
      en: Look at the red skin each day to see if it is spreading.
      es: Mire la piel roja cada día para ver si se está extendiendo.
    - about: position
      anyone: true
      unless: [peripheral-artery-disease]
      en: Keep the swollen part raised when resting.
      es: Mantenga en alto la parte hinchada al descansar.
  call: [spreading-redness, fever, pus, worsening-pain]
  emergency: [confusion]
abscess:
  triggers: [abscess]
  related: [antibiotic, incision-and-drainage]
  replaces: [infection]
  advice: [thermometer]
  call: [fever, worsening-pain, swelling]
  emergency: [confusion]
wound-infection:
  triggers: [surgical-site-infection]
  related: [antibiotic]
  replaces: [infection]
  advice: [wound-clean, no-soaking]
  call: [fever, spreading-redness, wound-opening, worsening-pain]
bone-or-joint-infection:
  triggers: [osteomyelitis, septic-arthritis]
  related: [antibiotic]
  replaces: [infection]
  advice: [thermometer]
  call: [fever, worsening-pain, swelling, spreading-redness]
c-difficile:
  triggers: [c-difficile]
  related: [vancomycin, dehydration]
  replaces: [infection, colitis]
  advice:
    - anyone: true
      en: Wash hands with soap and water. Hand gel does not kill this germ.
      es: Lávese las manos con agua y jabón. El gel para manos no mata este germen.
    - anyone: true
      unless: [facility]
      en: Clean the toilet and sink with a bleach cleaner.
      es: Limpie el inodoro y el lavabo con un producto con cloro.
    - fluids
  call: [diarrhea, fever, signs-of-dehydration, abdominal-distension]
  emergency: [severe-abdominal-pain]
meningitis:
  triggers: [meningitis, encephalitis]
  related: [antibiotic, lumbar-puncture]
  replaces: [infection]
  advice: [pace]
  call: [fever, stiff-neck, persistent-vomiting]
  emergency: [seizure, confusion, severe-headache]
hiv:
  triggers: [hiv]
  related: [antiretroviral]
  replaces: [infection]
  weight: 0.8
  advice:
    - anyone: true
      en: Ask for refills before any medicine runs out.
      es: Pida los resurtidos antes de que se acabe cualquier medicamento.
  call: [fever, shortness-of-breath, severe-headache]
shingles:
  triggers: [shingles]
  related: [antiviral]
  replaces: [infection]
  advice:
    - anyone: true
      en: Keep the rash covered until it scabs over.
      es: Mantenga cubierto el sarpullido hasta que forme costras.
    - en: Until the rash scabs, stay away from babies and people who are pregnant or very sick.
      es: Hasta que haya costras, no se acerque a bebés ni a personas embarazadas o muy enfermas.
  call: [eye-pain, vision-changes, fever, uncontrolled-pain]
  emergency: [confusion]

spine-infection:
  triggers: [discitis, epidural-abscess]
  related: [osteomyelitis, bacteremia, back-pain]
  replaces: [infection, abscess, bone-or-joint-infection]
  advice: [no-twisting, thermometer]
  call: [fever, worsening-pain]
  emergency: [limb-weakness, bowel-or-bladder-dysfunction, confusion]
