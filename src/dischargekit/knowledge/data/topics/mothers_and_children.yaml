after-birth:
  triggers: [postpartum-state, childbirth, postpartum-hemorrhage]
  related: [perineal-laceration, preeclampsia]
  weight: 1.3
  advice:
    - en: If you feel hopeless or think of hurting yourself, call or text 988 at any hour.
      es: Si siente desesperanza o piensa en hacerse daño, llame o mande un texto al 988 a cualquier hora.
    - pelvic-rest
    - en: Tell any doctor or nurse you see that you just gave birth.
      es: Dígale a cualquier médico o enfermera que le atienda que acaba de dar a luz.
  call: [fever, calf-swelling]
  emergency: [heavy-vaginal-bleeding, severe-headache, shortness-of-breath, chest-pain]
  vital: [heavy-vaginal-bleeding, severe-headache]
cesarean:
  triggers: [cesarean-section]
  related: [postpartum-state, opioid]
  replaces: [surgery, belly-surgery]
  advice: [no-lifting, no-soaking, walk]
  call: [wound-redness, pus]
birth-tear:
  triggers: [perineal-laceration]
  related: [vaginal-delivery]
  advice:
    - about: wound
      en: Rinse the sore area with warm water after you use the toilet.
      es: Enjuague la zona adolorida con agua tibia después de ir al baño.
  call: [worsening-pain, fever]
preeclampsia:
  triggers: [preeclampsia, gestational-hypertension]
  related: [antihypertensive, pregnancy, postpartum-state]
  weight: 1.1
  advice: [check-pressure]
  call: [upper-abdominal-pain, facial-swelling]
  emergency: [severe-headache, vision-changes, seizure, shortness-of-breath]
  vital: [severe-headache, vision-changes, seizure]
still-pregnant:
  triggers: [preterm-labor, placenta-previa, cervical-insufficiency, premature-rupture-of-membranes]
  unless: [postpartum-state, childbirth, miscarriage, stillbirth]
  related: [pregnancy]
  advice:
    - en: Have a plan for how to get to the hospital at any hour.
      es: Tenga un plan para llegar al hospital a cualquier hora.
  call: [contractions, leakage-of-fluid, decreased-fetal-movement, fever]
  emergency: [vaginal-bleeding, severe-abdominal-pain]
pregnancy-sickness:
  triggers: [hyperemesis-gravidarum]
  related: [antiemetic, dehydration]
  advice: [small-meals, fluids]
  call: [unable-to-keep-fluids-down, signs-of-dehydration, weight-loss, vaginal-bleeding]
  emergency: [syncope, severe-abdominal-pain]
pregnancy-loss:
  triggers: [miscarriage, ectopic-pregnancy, stillbirth, molar-pregnancy]
  advice:
    - pelvic-rest
    - en: Losing a pregnancy can be very hard. Ask your doctor if you would like support.
      es: Perder un embarazo puede ser muy duro. Pida apoyo a su médico si lo desea.
  call: [fever, foul-vaginal-discharge, low-mood]
  emergency: [heavy-vaginal-bleeding, severe-abdominal-pain, syncope]
pelvic-infection:
  triggers: [pelvic-inflammatory-disease, endometritis]
  related: [antibiotic]
  replaces: [infection, abscess]
  advice: [pelvic-rest]
  call: [fever, worsening-pain, foul-vaginal-discharge, persistent-vomiting]
  emergency: [severe-abdominal-pain]
heavy-periods:
  triggers: [abnormal-uterine-bleeding, postmenopausal-bleeding]
  related: [anemia, uterine-fibroids]
  weight: 0.85
  advice:
    - anyone: true
      en: Keep count of how many pads are used each day.
      es: Cuente cuántas toallas sanitarias se usan cada día.
  call: [heavy-vaginal-bleeding, dizziness]
  emergency: [syncope]
breast-infection:
  triggers: [mastitis]
  related: [antibiotic, postpartum-state]
  replaces: [infection]
  advice:
    - en: A cold pack on the breast can ease pain.
      es: Una compresa fría en el seno puede aliviar el dolor.
  call: [fever, spreading-redness, worsening-pain]
baby:
  triggers: [infant]
  readers: infants
  advice: [back-to-sleep]
  call: [fever, poor-feeding, fewer-wet-diapers]
  emergency: [respiratory-distress, cyanosis, unresponsiveness]
  vital: [fever, poor-feeding, fewer-wet-diapers]
newborn:
  triggers: [newborn]
  readers: infants
  advice: [back-to-sleep, feed-often, count-diapers]
  call: [poor-feeding, jaundice, fewer-wet-diapers]
  emergency: [respiratory-distress, cyanosis, fever, limpness, bilious-vomiting]
  vital: [fever]
newborn-jaundice:
  triggers: [neonatal-jaundice, hyperbilirubinemia, jaundice]
  related: [newborn]
  readers: infants
  advice: [feed-often, count-diapers]
  call: [worsening-symptoms, poor-feeding, pale-stools]
  emergency: [unresponsiveness, limpness]
early-baby:
  triggers: [prematurity, bronchopulmonary-dysplasia, apnea-of-prematurity]
  readers: infants
  advice: [back-to-sleep, avoid-sick, no-smoke]
  call: [poor-feeding]
  emergency: [apnea, cyanosis, fever, limpness]
  vital: [fever]
baby-infection:
  triggers: [infection, fever]
  related: [antibiotic]
  readers: infants
  weight: 0.9
  advice: [count-diapers, wash-hands]
  call: [fever, poor-feeding, irritability]
  emergency: [unresponsiveness, limpness, seizure]
baby-vomiting:
  triggers: [gastroenteritis, dehydration, pyloric-stenosis, vomiting]
  readers: infants
  advice: [count-diapers]
  call: [persistent-vomiting, fewer-wet-diapers, blood-in-stool]
  emergency: [bilious-vomiting, unresponsiveness]
baby-spell:
  triggers: [brief-resolved-unexplained-event, seizure, apnea]
  readers: infants
  advice:
    - back-to-sleep
    - anyone: true
      en: Ask the care team where you can learn CPR for babies.
      es: Pregunte al equipo médico dónde puede aprender RCP para bebés.
  emergency: [apnea, cyanosis, limpness, seizure]
baby-surgery:
  triggers: [surgery]
  readers: infants
  advice: [wound-clean, count-diapers]
  call: [fever, wound-redness, persistent-vomiting]
  emergency: [uncontrolled-bleeding]
bronchiolitis:
  triggers: [bronchiolitis, rsv-infection]
  when: [child]
  readers: all
  replaces: [infection, baby-infection, respiratory-failure]
  advice:
    - anyone: true
      en: Clear your child's nose with a soft bulb before feeds and sleep.
      es: Limpie la nariz de su hijo con una perilla suave antes de comer y de dormir.
    - no-smoke
    - anyone: true
      en: Do not give cough or cold medicine from the store.
      es: No le dé medicamentos sin receta para la tos o el resfriado.
  call: [tachypnea, poor-feeding, fewer-wet-diapers, fever]
  emergency: [respiratory-distress, cyanosis, apnea]
croup:
  triggers: [croup]
  readers: all
  replaces: [infection, baby-infection]
  advice:
    - anyone: true
      en: Keep your child calm. Crying can make it harder to breathe.
      es: Mantenga tranquilo a su hijo. El llanto puede dificultar la respiración.
    - no-smoke
  call: [fever, poor-oral-intake]
  emergency: [stridor, respiratory-distress, drooling, cyanosis]
fever-seizure:
  triggers: [febrile-seizure]
  readers: all
  replaces: [seizure, baby-spell]
  advice:
    - anyone: true
      en: If a seizure starts, lay your child on their side in a safe place.
      es: Si empieza una convulsión, acueste a su hijo de lado en un lugar seguro.
    - anyone: true
      en: Never put anything in your child's mouth during a seizure.
      es: Nunca ponga nada en la boca de su hijo durante una convulsión.
  call: [persistent-vomiting, rash]
  emergency: [seizure, unresponsiveness, stiff-neck, cyanosis]
kawasaki-disease:
  triggers: [kawasaki-disease, mis-c]
  related: [aspirin]
  readers: all
  advice:
    - thermometer
    - about: vaccines
      anyone: true
      en: Ask the doctor before any vaccine.
      es: Pregunte al médico antes de cualquier vacuna.
  call: [fever, rash, red-eye]
  emergency: [respiratory-distress, syncope]
throat-infection:
  triggers: [tonsillitis, pharyngitis, peritonsillar-abscess, deep-neck-infection]
  related: [antibiotic]
  replaces: [infection, abscess]
  advice: [fluids]
  call: [fever, trismus, neck-swelling, signs-of-dehydration]
  emergency: [respiratory-distress, drooling]
