stroke:
  triggers: [stroke]
  related: [antiplatelet, statin, atrial-fibrillation, hypertension, dysphagia]
  advice: [no-driving, clear-floors, quit-smoking]
  call: [fall, dysphagia, low-mood]
  emergency: [stroke-symptoms, severe-headache, vision-loss, seizure]
mini-stroke:
  triggers: [transient-ischemic-attack, carotid-stenosis]
  related: [antiplatelet, statin]
  advice:
    - en: Signs of a stroke are an emergency, even if they go away.
      es: Las señales de un derrame cerebral son una emergencia, aunque se quiten.
    - check-pressure
    - quit-smoking
  emergency: [stroke-symptoms, vision-loss, severe-headache]
brain-bleed:
  triggers: [intracranial-hemorrhage, epidural-hematoma]
  related: [anticonvulsant, craniotomy, head-injury]
  advice: [store-pain-medicine, no-driving, no-strain]
  call: [fall, drowsiness]
  emergency: [severe-headache, stroke-symptoms, seizure, confusion, persistent-vomiting]
head-injury:
  triggers: [head-injury, skull-fracture]
  replaces: [broken-bone]
  advice:
    - no-strain
    - no-driving
    - unless: [facility]
      en: "Have an adult stay with [you|your child] at first."
      es: "Al principio, un adulto debe quedarse con [usted|su hijo]."
  call: [dizziness, behavior-change]
  emergency: [severe-headache, persistent-vomiting, unresponsiveness, seizure, confusion]
seizure:
  triggers: [seizure, epilepsy]
  related: [anticonvulsant]
  advice:
    - no-driving
    - about: bathing
      en: "[Do not|Do not let your child] swim or take a bath alone."
      es: "[No nade ni se bañe|No deje que su hijo nade ni se bañe] en la tina a solas."
    - en: "[Tell your family to turn you on your side|Turn your child on their side] during a seizure."
      es: "[Pida a su familia que le ponga|Ponga a su hijo] de lado durante una convulsión."
  call: [drowsiness, behavior-change]
  emergency: [seizure, unresponsiveness, respiratory-distress]
  vital: [seizure]
headache:
  triggers: [headache]
  related: [triptan]
  weight: 0.8
  advice:
    - anyone: true
      en: Write down when each headache comes, and bring your notes to the doctor.
      es: Anote cuándo viene cada dolor de cabeza y lleve sus notas al médico.
    - regular-sleep
  call: [uncontrolled-pain, persistent-vomiting, fever]
  emergency: [stroke-symptoms, confusion, vision-loss]
dizziness:
  triggers: [dizziness]
  weight: 0.8
  advice:
    - rise-slowly
    - about: driving
      unless: [facility]
      en: Do not drive while you feel dizzy.
      es: No maneje mientras sienta mareo.
  call: [fall, persistent-vomiting]
  emergency: [stroke-symptoms, syncope, severe-headache]
delirium:
  triggers: [delirium, encephalopathy, confusion]
  related: [dementia, infection]
  weight: 0.85
  advice:
    - en: Keep the room bright by day and dark at night.
      es: Mantenga el cuarto con luz de día y oscuro de noche.
    - no-driving
  call: [confusion, fever, fall]
  emergency: [unresponsiveness, stroke-symptoms]
dementia:
  triggers: [dementia]
  related: [dementia-medicine, delirium]
  comfort: true
  advice:
    - unless: [facility]
      en: Have someone you trust help with your medicines.
      es: Pida a alguien de confianza que le ayude con sus medicamentos.
    - en: Keep to the same routine each day.
      es: Siga la misma rutina cada día.
  call: [behavior-change, poor-oral-intake, fall]
parkinson-disease:
  triggers: [parkinson-disease]
  related: [parkinson-medicine]
  advice: [rise-slowly, sit-up-to-eat]
  call: [fall, dysphagia, hallucinations]
multiple-sclerosis:
  triggers: [multiple-sclerosis]
  related: [corticosteroid]
  advice:
    - en: Try to stay cool. Heat can make symptoms worse.
      es: Evite el calor. Puede empeorar los síntomas.
    - pace
  call: [weakness, vision-changes, unable-to-urinate, fever]
brain-tumor:
  triggers: [brain-tumor, brain-cancer, brain-metastases]
  related: [craniotomy, corticosteroid, anticonvulsant]
  replaces: [cancer]
  advice: [no-driving]
  call: [persistent-vomiting, vision-changes, drowsiness]
  emergency: [seizure, severe-headache, stroke-symptoms]
back-pain:
  triggers: [back-pain, herniated-disc, spinal-stenosis, sciatica, spondylolisthesis, spondylolysis]
  weight: 0.85
  advice: [no-lifting, walk]
  call: [uncontrolled-pain, fever]
  emergency: [bowel-or-bladder-dysfunction, leg-weakness, saddle-anesthesia]
depression:
  triggers: [depression, mood-disorder, adjustment-disorder]
  related: [antidepressant, suicidal-thoughts]
  advice:
    - crisis-line
    - en: "[Tell someone you trust how you feel|Ask your child how they feel] each day."
      es: "[Cuéntele a alguien de confianza cómo se siente|Pregúntele a su hijo cómo se siente] cada día."
  call: [low-mood, insomnia]
  emergency: [suicidal-thoughts]
suicide-risk:
  triggers: [suicidal-thoughts, suicide-attempt, self-harm]
  related: [depression, overdose]
  weight: 1.3
  advice:
    - crisis-line
    - lock-up
    - anyone: true
      en: Keep a written safety plan where it is easy to find.
      es: Tenga un plan de seguridad escrito donde sea fácil encontrarlo.
  call: [low-mood, behavior-change]
  emergency: [suicidal-thoughts]
  vital: [suicidal-thoughts]
bipolar-disorder:
  triggers: [bipolar-disorder]
  related: [mood-stabilizer, antipsychotic]
  advice: [crisis-line, regular-sleep, no-alcohol]
  call: [insomnia, behavior-change]
  emergency: [suicidal-or-homicidal-thoughts]
psychosis:
  triggers: [psychosis, schizophrenia, schizoaffective-disorder]
  related: [antipsychotic]
  advice:
    - crisis-line
    - en: "[Stay|Keep your child] away from cannabis and street drugs."
      es: "[Manténgase|Mantenga a su hijo] lejos de la marihuana y de otras drogas."
  call: [hallucinations, paranoia, insomnia]
  emergency: [suicidal-or-homicidal-thoughts]
anxiety:
  triggers: [anxiety, ptsd]
  related: [antidepressant]
  weight: 0.8
  advice:
    - en: "When worry builds, [take|help your child take] slow, deep breaths."
      es: "Cuando aumente la angustia, [respire|ayude a su hijo a respirar] lento y profundo."
    - regular-sleep
  call: [worsening-symptoms, insomnia]
  emergency: [suicidal-thoughts]
alcohol-use:
  triggers: [alcohol-use-disorder]
  related: [benzodiazepine, thiamine]
  advice:
    - about: alcohol
      en: Ask your doctor for help to stay off alcohol. Treatment works.
      es: Pida ayuda a su médico para no volver al alcohol. El tratamiento funciona.
    - en: If you start to drink again, ask a doctor how to stop safely.
      es: Si vuelve a tomar, pregunte a un médico cómo dejarlo sin peligro.
  call: [tremor, cravings, persistent-vomiting]
  emergency: [seizure, hallucinations, confusion]
opioid-use:
  triggers: [opioid-use-disorder, opioid-overdose]
  related: [opioid-blocker, buprenorphine]
  replaces: [drug-use, overdose]
  advice:
    - en: After time off opioids, the amount you used before can stop your breathing.
      es: Tras un tiempo sin opioides, la cantidad que usaba antes puede detener su respiración.
    - anyone: true
      en: Make sure people at home know what to do for an overdose.
      es: Asegúrese de que en casa sepan qué hacer ante una sobredosis.
  call: [cravings, withdrawal-symptoms]
  emergency: [slow-breathing, unresponsiveness]
drug-use:
  triggers: [substance-use-disorder]
  weight: 0.85
  advice:
    - anyone: true
      en: Ask the doctor about treatment and support groups for drug use.
      es: Pregunte al médico por tratamiento y grupos de apoyo para el consumo de drogas.
  call: [cravings, withdrawal-symptoms]
  emergency: [chest-pain, unresponsiveness, seizure]
overdose:
  triggers: [overdose, poisoning]
  unless: [snakebite, carbon-monoxide-poisoning, lead-poisoning]
  advice:
    - anyone: true
      unless: [facility]
      en: Keep all medicines in a locked place.
      es: Guarde todos los medicamentos bajo llave.
  call: [persistent-vomiting, drowsiness]
  emergency: [unresponsiveness, slow-breathing, seizure]
hospice:
  triggers: [hospice, comfort-care]
  readers: all
  comfort: true
  advice:
    - about: diet
      unless: [nothing-by-mouth, swallowing-limit, infant]
      en: "[Eat and drink only what you enjoy|Let your child eat and drink what they enjoy]."
      es: "[Coma y beba solo lo que disfrute|Deje que su hijo coma y beba lo que disfrute]."
    - anyone: true
      en: A wet swab can ease a dry mouth.
      es: Un hisopo húmedo puede aliviar la boca seca.
  call: [uncontrolled-pain, shortness-of-breath, agitation, nausea-and-vomiting]
