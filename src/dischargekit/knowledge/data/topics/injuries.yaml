broken-bone:
  triggers: [fracture]
  related: [opioid]
  weight: 0.7
  advice: [no-strain, quit-smoking]
  call: [uncontrolled-pain, numbness, swelling]
broken-hip:
  triggers: [hip-fracture, femur-fracture, pelvic-fracture]
  related: [anticoagulant, osteoporosis, fall]
  replaces: [broken-bone]
  advice: [ask-weight-on-leg, clear-floors]
  call: [worsening-pain, calf-swelling, fall]
  emergency: [chest-pain, shortness-of-breath]
broken-leg:
  triggers: [tibia-fracture, fibula-fracture, ankle-fracture, patella-fracture, calcaneus-fracture, talus-fracture, foot-fracture]
  replaces: [broken-bone]
  advice:
    - about: position
      anyone: true
      unless: [peripheral-artery-disease]
      en: Prop the leg on pillows to bring down swelling.
      es: Apoye la pierna sobre almohadas para bajar la hinchazón.
    - ask-weight-on-leg
  call: [uncontrolled-pain, numbness, calf-swelling]
  emergency: [cold-limb, shortness-of-breath, chest-pain]
broken-arm:
  triggers: [supracondylar-humerus-fracture, elbow-fracture, forearm-fracture, wrist-fracture, hand-fracture, finger-fracture]
  replaces: [broken-bone, broken-shoulder]
  advice:
    - about: position
      anyone: true
      en: Prop the arm on pillows to bring down swelling.
      es: Apoye el brazo sobre almohadas para bajar la hinchazón.
    - no-lifting
  call: [uncontrolled-pain, numbness, color-change]
  emergency: [cold-limb]
broken-shoulder:
  triggers: [humerus-fracture, clavicle-fracture, scapula-fracture]
  replaces: [broken-bone]
  advice: [no-lifting, no-driving]
  call: [uncontrolled-pain, numbness, arm-swelling]
  emergency: [cold-limb, shortness-of-breath]
broken-ribs:
  triggers: [rib-fracture, sternal-fracture]
  related: [pneumothorax, opioid]
  replaces: [broken-bone]
  advice:
    - deep-breaths
    - en: "[Hug|Have your child hug] a pillow to make coughs hurt less."
      es: "[Abrace|Haga que su hijo abrace] una almohada para que duela menos al toser."
  call: [fever, uncontrolled-pain, productive-cough]
  emergency: [respiratory-distress, hemoptysis]
broken-spine:
  triggers: [vertebral-fracture, spinal-cord-compression, cauda-equina-syndrome]
  related: [osteoporosis]
  replaces: [broken-bone]
  advice: [no-twisting, no-lifting]
  call: [uncontrolled-pain, numbness]
  emergency: [leg-weakness, bowel-or-bladder-dysfunction]
broken-face:
  triggers: [facial-fracture, nasal-fracture, orbital-fracture, zygomatic-fracture]
  replaces: [broken-bone]
  advice: [no-nose-blowing, no-strain]
  call: [fever, clear-nasal-drainage, worsening-pain]
  emergency: [vision-changes, respiratory-distress]
fall:
  triggers: [fall, unsteady-gait]
  related: [fracture, orthostatic-hypotension]
  unless: [child]
  weight: 0.8
  advice: [clear-floors, rise-slowly]
  call: [fall, dizziness]
  emergency: [head-strike, syncope]
cut:
  triggers: [laceration]
  weight: 0.8
  advice: [wound-clean, no-soaking]
  call: [signs-of-infection, wound-opening, numbness]
  emergency: [uncontrolled-bleeding]
burn:
  triggers: [burn]
  advice:
    - wound-clean
    - anyone: true
      en: Keep the burned skin out of the sun.
      es: Mantenga la piel quemada fuera del sol.
  call: [fever, spreading-redness, pus, uncontrolled-pain]
pressure-sore:
  triggers: [pressure-ulcer]
  comfort: true
  advice:
    - about: position
      en: "Change [your|your child's] position often to keep pressure off the sore."
      es: "[Cambie|Cambie a su hijo] de posición seguido para no presionar la llaga."
    - wound-look
  call: [fever, spreading-redness, foul-odor]
nosebleed:
  triggers: [nosebleed]
  advice:
    - no-nose-blowing
    - en: "If it bleeds again, [lean|lean your child] forward and pinch the soft part of the nose."
      es: "Si vuelve a sangrar, [inclínese|incline a su hijo] hacia adelante y apriete la parte blanda de la nariz."
  call: [dizziness]
  emergency: [uncontrolled-bleeding]

too-cold:
  triggers: [hypothermia, frostbite]
  related: [sepsis, hypothyroidism, fall]
  advice:
    - en: "[Dress|Dress your child] in warm, dry layers, and keep the room warm."
      es: "[Abríguese|Abrigue a su hijo] con varias capas de ropa seca y mantenga el cuarto caliente."
  call: [chills, drowsiness]
  emergency: [confusion, unresponsiveness]

too-hot:
  triggers: [heat-illness]
  related: [dehydration, rhabdomyolysis, acute-kidney-injury]
  advice:
    - en: "[Stay|Keep your child] out of the heat."
      es: "[Manténgase|Mantenga a su hijo] lejos del calor."
    - fluids
  call: [dark-urine, dizziness, persistent-vomiting]
  emergency: [confusion, syncope]

inner-injury:
  triggers: [splenic-laceration, liver-laceration, kidney-laceration, retroperitoneal-hematoma]
  related: [motor-vehicle-collision, rib-fracture, blood-loss-anemia]
  replaces: [cut]
  advice: [no-strain, no-lifting, store-pain-medicine]
  call: [dizziness, abdominal-distension, fever]
  emergency: [severe-abdominal-pain, syncope]
