gut-bleeding:
  triggers: [gastrointestinal-bleeding]
  related: [ppi, blood-loss-anemia, peptic-ulcer, transfusion]
  advice:
    - store-pain-medicine
    - anyone: true
      en: Look at each stool to see if it is black or has blood in it.
      es: Mire las heces cada vez para ver si están negras o tienen sangre.
  call: [dizziness, fatigue]
  emergency: [hematemesis, black-or-bloody-stools, syncope]
  vital: [hematemesis, black-or-bloody-stools]
stomach-ulcer:
  triggers: [peptic-ulcer, gastritis, h-pylori]
  related: [ppi]
  replaces: [infection]
  advice: [store-pain-medicine, no-alcohol, quit-smoking]
  call: [worsening-pain, persistent-vomiting]
  emergency: [hematemesis, black-or-bloody-stools, severe-abdominal-pain]
reflux:
  triggers: [gerd, esophagitis, hiatal-hernia]
  related: [ppi]
  weight: 0.7
  advice: [sit-up-to-eat, small-meals]
  call: [dysphagia, black-or-bloody-stools]
  emergency: [hematemesis]
pancreatitis:
  triggers: [pancreatitis]
  related: [gallstones, alcohol-use-disorder]
  advice:
    - about: alcohol
      en: Do not drink alcohol. It can hurt your pancreas.
      es: No tome alcohol. Puede dañar el páncreas.
    - low-fat
  call: [persistent-vomiting, fever, jaundice]
  emergency: [severe-abdominal-pain, respiratory-distress]
gallstones:
  triggers: [gallstones, cholecystitis, cholangitis]
  related: [cholecystectomy, ercp]
  replaces: [infection]
  weight: 0.85
  advice: [low-fat]
  call: [fever, jaundice, persistent-vomiting]
  emergency: [severe-abdominal-pain]
appendicitis:
  triggers: [appendicitis]
  related: [appendectomy, antibiotic]
  weight: 0.8
  advice: [thermometer]
  call: [fever, worsening-pain, persistent-vomiting]
  emergency: [severe-abdominal-pain]
diverticulitis:
  triggers: [diverticulitis]
  related: [antibiotic, abscess]
  advice:
    - about: diet
      en: Ask your doctor when to go back to your usual foods.
      es: Pregunte a su médico cuándo volver a su comida de siempre.
  call: [fever, worsening-pain, persistent-vomiting, blood-in-stool]
  emergency: [severe-abdominal-pain]
blocked-bowel:
  triggers: [bowel-obstruction, ileus]
  advice: [small-meals, walk]
  call: [obstipation, persistent-vomiting, abdominal-distension, fever]
  emergency: [severe-abdominal-pain]
stomach-bug:
  triggers: [gastroenteritis]
  related: [dehydration, antiemetic]
  replaces: [infection]
  advice: [fluids, wash-hands]
  call: [unable-to-keep-fluids-down, signs-of-dehydration, blood-in-stool, fever]
  emergency: [severe-abdominal-pain]
colitis:
  triggers: [colitis]
  advice: [small-meals, fluids]
  call: [blood-in-stool, fever, signs-of-dehydration]
  emergency: [severe-abdominal-pain]
inflammatory-bowel-disease:
  triggers: [inflammatory-bowel-disease]
  related: [corticosteroid, immunosuppressant]
  replaces: [colitis]
  advice:
    - anyone: true
      en: Write down the number of stools each day, and bring the list to the doctor.
      es: Anote el número de evacuaciones de cada día y lleve la lista al médico.
    - store-pain-medicine
  call: [blood-in-stool, fever, abdominal-distension, persistent-vomiting]
  emergency: [severe-abdominal-pain]
slow-stomach:
  triggers: [gastroparesis]
  related: [diabetes, antiemetic]
  advice: [low-fat, sit-up-to-eat]
  call: [unable-to-keep-fluids-down, signs-of-dehydration]
  emergency: [severe-abdominal-pain]
vomiting:
  triggers: [vomiting, cyclic-vomiting-syndrome, cannabinoid-hyperemesis]
  related: [antiemetic, dehydration]
  weight: 0.7
  advice: [small-meals]
  call: [unable-to-keep-fluids-down, signs-of-dehydration]
  emergency: [hematemesis, severe-abdominal-pain]
belly-pain:
  triggers: [abdominal-pain]
  weight: 0.7
  advice:
    - anyone: true
      en: Write down when the pain comes, and bring your notes to the doctor.
      es: Anote cuándo viene el dolor y lleve sus notas al médico.
  call: [fever, persistent-vomiting, black-or-bloody-stools]
  emergency: [severe-abdominal-pain]
constipation:
  triggers: [constipation, hemorrhoids]
  related: [laxative]
  weight: 0.8
  advice: [fiber, fluids, no-bearing-down]
  call: [obstipation, blood-in-stool, persistent-vomiting]
  emergency: [severe-abdominal-pain]
cirrhosis:
  triggers: [cirrhosis, liver-failure, esophageal-varices]
  related: [ascites, hepatic-encephalopathy, lactulose, alcohol-use-disorder]
  advice:
    - about: alcohol
      en: Do not drink alcohol. Even a little can hurt your liver.
      es: No tome alcohol. Hasta un poco puede dañar el hígado.
    - store-pain-medicine
  call: [abdominal-distension, fever, jaundice]
  emergency: [hematemesis, black-or-bloody-stools, confusion]
  vital: [hematemesis, black-or-bloody-stools]
ascites:
  triggers: [ascites, spontaneous-bacterial-peritonitis]
  related: [cirrhosis, paracentesis, diuretic]
  advice: [low-salt, weigh]
  call: [fever, abdominal-pain, abdominal-distension, weight-gain]
  emergency: [confusion, respiratory-distress]
liver-confusion:
  triggers: [hepatic-encephalopathy]
  related: [cirrhosis, lactulose]
  advice:
    - no-driving
    - en: Keep count of your bowel movements each day.
      es: Cuente sus evacuaciones cada día.
  call: [drowsiness, constipation, fever]
  emergency: [confusion, unresponsiveness]
hepatitis:
  triggers: [hepatitis]
  advice:
    - about: alcohol
      en: Do not drink alcohol. Even a little can hurt your liver.
      es: No tome alcohol. Hasta un poco puede dañar el hígado.
    - anyone: true
      en: Ask the doctor before using herbs or medicine from the store.
      es: Pregunte al médico antes de usar hierbas o medicamentos sin receta.
  call: [jaundice, abdominal-distension, persistent-vomiting]
  emergency: [confusion, hematemesis]
poor-nutrition:
  triggers: [malnutrition, failure-to-thrive]
  weight: 0.8
  advice:
    - about: diet
      unless: [swallowing-limit]
      en: "[Eat|Have your child eat] small meals and snacks through the day."
      es: "[Coma|Haga que su hijo coma] comidas pequeñas y bocadillos durante el día."
  call: [weight-loss, poor-oral-intake]
