surgery:
  triggers: [surgery]
  related: [opioid]
  weight: 0.8
  advice: [no-strain]
  call: [fever, worsening-pain, persistent-vomiting]
  emergency: [chest-pain, shortness-of-breath, uncontrolled-bleeding]
belly-surgery:
  triggers: [abdominal-surgery]
  related: [opioid]
  replaces: [surgery, appendicitis]
  advice: [no-lifting, no-soaking, walk]
  call: [fever, wound-redness, pus, persistent-vomiting, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
gallbladder-removal:
  triggers: [cholecystectomy]
  related: [gallstones, cholecystitis]
  replaces: [surgery, belly-surgery, gallstones]
  advice: [no-lifting, no-soaking, walk]
  call: [fever, jaundice, wound-redness, persistent-vomiting, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
bowel-surgery:
  triggers: [bowel-resection, ostomy-surgery, ostomy-reversal, lysis-of-adhesions]
  related: [colon-cancer, diverticulitis, bowel-obstruction]
  replaces: [surgery, belly-surgery, blocked-bowel, diverticulitis]
  advice: [no-lifting, no-soaking, walk]
  call: [fever, wound-redness, obstipation, persistent-vomiting, pus]
  emergency: [severe-abdominal-pain, chest-pain, shortness-of-breath]
hernia-repair:
  triggers: [hernia-repair]
  related: [hernia]
  replaces: [surgery, belly-surgery]
  advice: [no-lifting, no-soaking, no-bearing-down]
  call: [fever, wound-redness, unable-to-urinate, persistent-vomiting, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
weight-loss-surgery:
  triggers: [bariatric-surgery]
  related: [obesity]
  replaces: [surgery, belly-surgery]
  advice:
    - about: fluids
      en: Sip fluids slowly all through the day.
      es: Tome líquidos a sorbos pequeños durante todo el día.
    - no-lifting
    - store-pain-medicine
  call: [unable-to-keep-fluids-down, fever, tachycardia, wound-redness]
  emergency: [severe-abdominal-pain, chest-pain, shortness-of-breath]
spleen-removal:
  triggers: [splenectomy, asplenia]
  replaces: [immune-medicine]
  weight: 1.05
  advice:
    - anyone: true
      en: Without a spleen, vaccines must be kept up to date. Ask the doctor when the next ones are due.
      es: Sin el bazo, hay que tener las vacunas al día. Pregunte al médico cuándo tocan las próximas.
  emergency: [fever]
  vital: [fever]
heart-surgery:
  triggers: [heart-surgery]
  unless: [transcatheter-aortic-valve-replacement]
  related: [coronary-artery-disease, aspirin, statin, beta-blocker]
  replaces: [surgery, angina, valve-disease]
  weight: 1.1
  advice: [no-lifting, no-driving, no-soaking]
  call: [fever, wound-drainage, weight-gain, palpitations]
  emergency: [chest-pain, respiratory-distress, stroke-symptoms]
heart-catheter:
  triggers: [cardiac-catheterization]
  related: [coronary-artery-disease, antiplatelet]
  advice:
    - about: wound
      anyone: true
      en: If the spot where the tube went in bleeds, press on it hard and get help.
      es: Si sangra el lugar por donde entró el tubo, presione fuerte y pida ayuda.
    - no-lifting
  call: [puncture-site-swelling, fever, numbness]
  emergency: [chest-pain, uncontrolled-bleeding, cold-limb]
  vital: [cold-limb]
catheter-valve:
  triggers: [transcatheter-aortic-valve-replacement]
  related: [aortic-stenosis]
  replaces: [heart-catheter, valve-disease]
  advice: [no-lifting, tell-dentist, no-soaking]
  call: [fever, groin-swelling, dizziness, weight-gain]
  emergency: [syncope, stroke-symptoms, chest-pain, uncontrolled-bleeding]
pacemaker:
  triggers: [heart-device-placement]
  related: [heart-block, bradycardia]
  replaces: [surgery, heart-rhythm]
  advice:
    - about: lifting
      en: Do not lift heavy things or reach up high with the arm near the device until your doctor agrees.
      es: No levante cosas pesadas ni suba mucho el brazo del lado del aparato hasta que su médico lo permita.
    - anyone: true
      en: Carry the device card, and show it before any scan.
      es: Lleve la tarjeta del aparato y muéstrela antes de cualquier estudio de imagen.
    - no-soaking
  call: [fever, wound-redness, wound-swelling, dizziness]
  emergency: [syncope, chest-pain, shortness-of-breath]
defibrillator:
  triggers: [defibrillator-placement]
  advice: [no-driving]
  call: [icd-shock]
artery-surgery:
  triggers: [leg-artery-bypass, aortic-aneurysm-repair, endovascular-aneurysm-repair]
  related: [peripheral-artery-disease, aortic-aneurysm, antiplatelet]
  replaces: [surgery]
  advice: [no-lifting, no-soaking, walk]
  call: [fever, wound-redness, worsening-pain, numbness]
  emergency: [cold-limb, uncontrolled-bleeding, chest-pain]
neck-artery-surgery:
  triggers: [carotid-endarterectomy]
  related: [carotid-stenosis, antiplatelet]
  replaces: [surgery]
  advice: [no-driving, no-lifting, no-soaking]
  call: [fever, wound-redness, dysphagia]
  emergency: [stroke-symptoms, neck-swelling, severe-headache, shortness-of-breath]
dialysis-access:
  triggers: [av-fistula-creation]
  related: [esrd]
  replaces: [surgery]
  advice:
    - en: Feel for the buzz over your dialysis access each day. Call right away if it is gone.
      es: Sienta cada día la vibración del acceso de diálisis. Llame de inmediato si no la siente.
    - en: Do not let anyone draw blood or check blood pressure on the arm with the access.
      es: No deje que le saquen sangre ni le tomen la presión en el brazo del acceso.
  call: [fever, wound-redness, numbness]
  emergency: [uncontrolled-bleeding, cold-limb]
amputation:
  triggers: [amputation]
  related: [peripheral-artery-disease, diabetes, osteomyelitis]
  replaces: [surgery]
  advice: [wound-look, no-soaking]
  call: [fever, wound-opening, color-change, fall, uncontrolled-pain]
  emergency: [chest-pain, shortness-of-breath, uncontrolled-bleeding]
lung-surgery:
  triggers: [chest-surgery]
  related: [lung-cancer]
  replaces: [surgery]
  advice: [deep-breaths, no-lifting, no-soaking]
  call: [fever, wound-redness, shortness-of-breath, palpitations]
  emergency: [respiratory-distress, chest-pain, hemoptysis]
knee-replacement:
  triggers: [knee-replacement]
  related: [osteoarthritis, blood-thinner, opioid]
  replaces: [surgery, bone-repair]
  advice:
    - about: position
      en: When you rest, put pillows under your ankle, not under your knee.
      es: Al descansar, ponga almohadas bajo el tobillo, no bajo la rodilla.
    - no-soaking
    - no-driving
  call: [fever, wound-redness, wound-drainage, calf-swelling, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
hip-replacement:
  triggers: [hip-replacement]
  related: [osteoarthritis, hip-fracture, blood-thinner, opioid]
  replaces: [surgery, bone-repair]
  advice:
    - about: position
      en: Ask your therapist which moves are safe for your new hip.
      es: Pregunte a su terapeuta qué movimientos son seguros para su cadera nueva.
    - no-soaking
    - no-driving
  call: [fever, wound-redness, wound-drainage, calf-swelling, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
shoulder-surgery:
  triggers: [shoulder-replacement, rotator-cuff-repair]
  replaces: [surgery, bone-repair]
  advice: [no-lifting, no-driving, no-soaking]
  call: [fever, wound-redness, numbness, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
bone-repair:
  triggers: [bone-surgery]
  related: [fracture, opioid]
  replaces: [surgery]
  advice: [no-soaking, quit-smoking]
  call: [fever, wound-drainage, uncontrolled-pain, numbness]
  emergency: [chest-pain, shortness-of-breath]
spine-surgery:
  triggers: [spine-surgery]
  related: [spinal-stenosis, herniated-disc, opioid]
  replaces: [surgery, back-pain]
  advice: [no-lifting, no-twisting, no-soaking]
  call: [fever, wound-drainage, numbness, worsening-pain]
  emergency: [limb-weakness, bowel-or-bladder-dysfunction, shortness-of-breath, chest-pain]
brain-surgery:
  triggers: [brain-surgery]
  related: [brain-tumor, intracranial-hemorrhage, anticonvulsant]
  replaces: [surgery]
  advice: [no-driving, no-lifting, no-soaking]
  call: [fever, wound-drainage, persistent-vomiting]
  emergency: [seizure, severe-headache, stroke-symptoms, confusion]
brain-shunt:
  triggers: [vp-shunt-placement, shunt-malfunction]
  related: [hydrocephalus]
  readers: all
  replaces: [surgery]
  advice:
    - anyone: true
      en: Tell every doctor about the shunt, most of all before a scan.
      es: Informe a todos los médicos de la válvula, sobre todo antes de un estudio de imagen.
  call: [fever, wound-redness]
  emergency: [persistent-vomiting, drowsiness, seizure]
thyroid-surgery:
  triggers: [thyroidectomy, parathyroidectomy]
  replaces: [surgery]
  advice: [no-soaking, no-strain]
  call: [tingling, muscle-cramps, fever, wound-redness]
  emergency: [neck-swelling, shortness-of-breath]
tonsil-surgery:
  triggers: [tonsillectomy, post-tonsillectomy-bleeding]
  replaces: [surgery, throat-infection]
  advice:
    - fluids
    - about: diet
      anyone: true
      en: Choose soft, cool foods until the throat heals.
      es: Elija comidas blandas y frescas hasta que sane la garganta.
    - no-strain
  call: [signs-of-dehydration, uncontrolled-pain, fever]
  emergency: [signs-of-bleeding, respiratory-distress]
breast-surgery:
  triggers: [breast-surgery]
  related: [breast-cancer]
  replaces: [surgery]
  advice: [no-lifting, no-soaking]
  call: [fever, wound-redness, wound-swelling, pus]
  emergency: [chest-pain, shortness-of-breath]
womb-surgery:
  triggers: [hysterectomy, myomectomy, prolapse-repair, bladder-sling]
  related: [uterine-fibroids]
  replaces: [surgery, belly-surgery, heavy-periods]
  advice: [pelvic-rest, no-lifting, walk]
  call: [fever, heavy-vaginal-bleeding, foul-vaginal-discharge, worsening-pain, unable-to-urinate]
  emergency: [chest-pain, shortness-of-breath]
prostate-or-bladder-surgery:
  triggers: [prostatectomy, transurethral-resection-of-the-prostate, transurethral-resection-of-bladder-tumor]
  related: [prostate-cancer, benign-prostatic-hyperplasia]
  replaces: [surgery]
  advice: [no-lifting, fluids, no-bearing-down]
  call: [clots-in-urine, unable-to-urinate, fever, calf-swelling]
  emergency: [chest-pain, shortness-of-breath]
kidney-removal:
  triggers: [nephrectomy, partial-nephrectomy]
  related: [kidney-cancer]
  replaces: [surgery, belly-surgery]
  advice: [no-lifting, kidney-pain-medicine, no-soaking]
  call: [fever, decreased-urine-output, wound-redness, worsening-pain]
  emergency: [chest-pain, shortness-of-breath]
ureter-stent:
  triggers: [ureteral-stent-placement]
  related: [kidney-stone]
  replaces: [surgery]
  advice:
    - about: stent
      anyone: true
      en: Ask when the stent will come out or be changed. It cannot stay in for good.
      es: Pregunte cuándo le quitarán o cambiarán el stent. No puede quedarse para siempre.
    - fluids
  call: [clots-in-urine, uncontrolled-pain, unable-to-urinate]
  emergency: [fever-or-chills]
transplant:
  triggers: [organ-transplant]
  related: [immunosuppressant]
  replaces: [surgery, dialysis, chronic-kidney-disease, immune-medicine]
  weight: 1.1
  advice:
    - anyone: true
      en: Ask the transplant team before starting or stopping any medicine.
      es: Pregunte al equipo de trasplante antes de empezar o dejar cualquier medicamento.
    - avoid-sick
  call: [fever, persistent-vomiting, decreased-urine-output, wound-redness]
  emergency: [chest-pain, shortness-of-breath]
bile-duct-scope:
  triggers: [ercp]
  related: [gallstones, cholangitis]
  weight: 0.8
  advice: [thermometer]
  call: [fever, jaundice, persistent-vomiting]
  emergency: [severe-abdominal-pain, black-or-bloody-stools]
drained-wound:
  triggers: [incision-and-drainage, debridement, skin-graft]
  related: [abscess, antibiotic]
  replaces: [surgery]
  advice: [wound-clean, no-soaking]
  call: [fever, spreading-redness, worsening-pain]
  emergency: [uncontrolled-bleeding]
eye-surgery:
  triggers: [eye-surgery]
  replaces: [surgery]
  advice:
    - en: "[Do not|Do not let your child] rub or press on the eye."
      es: "[No se frote ni se presione|No deje que su hijo se frote ni se presione] el ojo."
    - no-driving
  call: [eye-pain, floaters, red-eye]
  emergency: [vision-loss]
