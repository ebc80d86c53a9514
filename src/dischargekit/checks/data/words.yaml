# Words that say nothing by themselves.
small_words: >-
  a about above after again against all along also although am among an and another any anything are around as at be
  because been before being below between both but by came can cannot child come could did didn do does doing don done dr due
  during each either else even ever every few for from further get gets getting go goes going got had has have having he her
  here hers herself him himself his how however if in including into is isn it its just like ll made make makes many may me
  might more most much must my need needed needs neither never next no none nor not now of off on once one only onto or other our out
  over own patient patients per please pt re same shall she should since so some something still such than that the their them then
  there these they this those though through thus till to too two three four five six seven eight nine ten twelve under until
  up upon us ve very via was wasn we went were what when where whether which while who whom whose why will with within without
  would yet you your yours yourself don't can't didn't isn't wasn't won't doesn't

# A sentence of these alone is courtesy, and claims nothing.
courtesy_words: >-
  thank thanks pleasure privilege glad happy dear mr mrs ms hello hi sincerely regards warm warmly wish wishes wishing best good great
  luck care caring cared team hospital stay staying stayed speedy smooth quick recovery recover hope feel feeling better well soon
  letting let allowing allow trusting trust choosing part participate involved take taking question questions concern concerns
  hesitate call contact ask reach doctor doctors nurse nurses staff office information instructions summary important read
  following follow carefully sheet keep copy know remember help helps home discharge discharged discharging ready today leave leaving welcome
  health healthy safe safely medical family next step steps plan happened things way able time work together support always
  remain bring list visit sure understand explain note below quickly rundown short version overview really free pleased
  look after sir madam mom dad parents forward proud news nice lovely

# After "no" or "not", these are not what is denied.
light_words: >-
  evidence sign signs support indication suggestion show found find seen see detected observed noted identified confirmed diagnosed diagnosis performed undergo
  underwent present presented obvious significant known require required receive reported history case develop developed disease treated
  presence allowed permitted recommended advised necessary use put take able appear seem feel note notice experience continued prescribed back day week month time

# A paraphrase joins its facts with these, so a chart that lacks them supports it no less.
linking_words: >-
  remained remains treated empirically initially subsequently symptomatic refractory underwent course post op yo hx discontinued
  negative positive called named known means caused briefly later first little also showed noted found given started

# These tell no appointment from another.
visit_words: >-
  see doctor need test follow visit clinic office care ask result wait call team showed check day week month year am pm
  january february march april june july august september october november december

# Each line is read as its first word.
same_words:
  - doctor physician provider md clinician doc
  - visit appointment appointments appt followup
  - medicine medicines medication medications med meds drug drugs
  - salt sodium salty na
  - fluid fluids liquid liquids
  - wound wounds incision incisions
  - belly abdomen abdominal stomach tummy
  - bath baths bathe bathing bathtub tub
  - weigh weight weights weighing wt
  - breath breathe breathing breaths
  - surgery operation surgical operative surgeries
  - show showed shown shows showing reveal revealed reveals revealing demonstrate demonstrated found
  - week weeks wk wks
  - day days daily
  - month months mo mos
  - hour hours hr hrs
  - pound pounds lb lbs
  - man male gentleman boy
  - woman female lady girl
  - kidney kidneys renal
  - lung lungs pulmonary
  - liver hepatic
  - heart cardiac
  - fever fevers temp temperature febrile
  - urine pee peeing urinate urinating urination
  - stool stools poop
  - brain cerebral
  - foot feet
  - eat eating ate diet food foods
  - give gave given receive received administered
  - die died death expired dead
  - influenza flu
  - loss lost lose
  - bicycle bike biking cycling
  - metastasis metastatic metastases spread
  - residual leftover
  - recurrence recurrences recur recurs recurred recurrent relapse relapses relapsed reemergence
  - leak leaks leakage leaking
  - respond responded responds response responsive
  - scar scars scarring
  - pregnant pregnancy
  - resolved resolve resolution gone cleared subsided settled settle disappeared recovered recover
  - improved improve improving improvement better
  - call phone telephone notify
  - pending waiting awaiting awaited

# Words that say opposite things of the same subject.
opposites:
  - positive pos / negative neg
  - resistant / sensitive susceptible
  - declined refused / agreed consented accepted requested
  - preserved spared / removed resected
  - present / absent
  - passed / failed
  - normal unremarkable / abnormal
  - increased elevated raised high higher / decreased reduced low lower lowered
  - improved improving improvement better / worsened worse worsening deteriorated
  - benign / malignant
  - successful successfully / unsuccessful unsuccessfully
  - more / less
  - anterior / posterior / inferior
  - proximal / distal
  - medial / lateral
  - man male boy gentleman / woman female girl lady

# Each scale's units, with their size in the first.
units:
  time: {day days d: 1, week weeks wk wks w: 7, month months mo mos: 30, year years yr yrs y: 365, hour hours hr hrs h: 0.041666666666666664, minute minutes min mins: 0.0006944444444444445}
  age: {yo yom yof: 1}
  mass: {mg milligram milligrams: 1, g gm gram grams: 1000, mcg µg ug micrograms: 0.001}
  volume: {ml cc milliliters: 1, l liter liters litre litres: 1000, oz ounces: 29.57, cups: 240}
  weight: {lb lbs pound pounds: 1, kg kilos kilograms: 2.2046}
  length: {mm millimeters: 1, cm centimeters: 10}
  heat: {f c degrees: 1}
  share: {"% percent": 1}
  units: {unit units iu: 1}
  count: {tablet tablets tab tabs pill pills capsule capsules puff puffs: 1}
  times: {times: 1}

# What people say for a concept, besides the lexicon's own terms and plain wordings. "The", "a" and "your" do not count.
lay_terms:
  diuretic: water pill; water tablet; fluid pill
  anticoagulant: clot medicine; anti-clotting medicine
  insulin: sugar shots
  cholesterol-medicine: cholesterol pill; cholesterol medication
  antihypertensive: blood pressure pill; blood pressure medication; pressure pill
  iron-supplement: iron pill; iron tablet
  short-acting-beta-agonist: rescue inhaler; quick-relief inhaler; reliever inhaler
  thyroid-hormone: thyroid pill
  opioid: strong pain medicine; strong pain pill; narcotic pain pill
  pain-medicine: pain pill; painkiller; pain reliever
  appendectomy: removed appendix; took out appendix; appendix removed; appendix was removed; appendix taken out; appendix was taken out
  cholecystectomy: removed gallbladder; took out gallbladder; gallbladder removed; gallbladder was removed; gallbladder taken out; gallbladder was taken out; gallbladder surgery
  splenectomy: removed spleen; spleen removed; spleen was removed
  tonsillectomy: removed tonsils; tonsils removed; tonsils were removed; tonsils taken out
  hysterectomy: removed uterus; uterus removed; uterus was removed; womb removed
  knee-replacement: knee replaced; knee was replaced; replaced knee; new knee
  hip-replacement: hip replaced; hip was replaced; replaced hip; new hip
  coronary-artery-bypass-graft: heart bypass; bypass surgery
  heart-surgery: open-heart surgery; heart operation
  coronary-stent: stent in heart; heart stent
  pacemaker-placement: placed pacemaker; put in pacemaker; pacemaker was placed; pacemaker was put in; got pacemaker; received pacemaker
  cardioversion: shocked heart; shock to heart
  mechanical-ventilation: breathing machine
  noninvasive-ventilation: breathing mask
  intubation: breathing tube
  transfusion: gave you blood; given blood; received blood; unit of blood
  coronary-artery-disease: blocked artery; blocked arteries; clogged artery; clogged arteries; narrowed arteries; blocked heart artery; blocked heart arteries; blockage
  peripheral-artery-disease: blocked artery; blocked arteries; poor circulation
  carotid-stenosis: blocked artery; narrowed artery; blockage
  bronchiolitis: chest infection; lung infection
  bronchitis: chest infection
  otitis-media: infection in ear; infection in left ear; infection in right ear
  myocardial-infarction: heart attack; blocked artery; blocked heart artery; blockage
  heart-failure: weak heart
  arrhythmia: irregular heartbeat; irregular heart rhythm; heart rhythm problem; uneven heartbeat
  atrial-fibrillation: irregular heart rhythm; uneven heartbeat
  deep-vein-thrombosis: blood clot in leg; clot in leg; leg clot; blood clot in calf; clot in calf; blood clot in left leg; blood clot in right leg
  pulmonary-embolism: clot in lung; lung clot
  pneumonia: infection in lung; chest infection
  urinary-tract-infection: bladder infection; urine infection; infection in urine; infection in bladder
  bacteremia: blood infection; bloodstream infection; germs in blood; bacteria in blood
  sepsis: blood poisoning
  cellulitis: skin infection
  acute-kidney-injury: kidney damage; kidneys failed; kidneys were injured; kidneys were strained; kidney strain
  intracranial-hemorrhage: brain bleed; bleed in brain
  gastrointestinal-bleeding: stomach bleed; bleeding in stomach; bleeding in gut; internal bleeding
  peptic-ulcer: stomach ulcer; bleeding ulcer; ulcer in stomach
  hip-fracture: broke hip; broken left hip; broken right hip; broke left hip; broke right hip; hip was broken
  fracture: broken wrist; broken arm; broken leg; broken rib; broken ankle; broke wrist; broke arm; broke leg; broke rib; broke ankle
  brain-metastases: spread to brain
  bone-metastases: spread to bone
  liver-metastases: spread to liver
  lung-metastases: spread to lung
  anemia: low blood count
  primary-care: own doctor; usual doctor; main doctor; GP
  cardiologist: heart specialist; heart clinic; heart team
  pulmonologist: lung specialist; lung clinic; lung team
  nephrologist: kidney specialist; kidney clinic
  gastroenterologist: stomach doctor; stomach specialist; GI doctor; gut doctor
  hepatologist: liver specialist; liver clinic
  endocrinologist: diabetes doctor; diabetes specialist; hormone doctor
  orthopedic-surgeon: bone doctor; bone specialist; bone surgeon; hip surgeon; knee surgeon
  neurologist: brain doctor; nerve doctor; stroke doctor
  echocardiogram: heart ultrasound
  shortness-of-breath: hard to breathe; can't breathe; short of breath; breathless
  hypoxia: desaturated; desaturation; desatted; low oxygen
  csf-leak: spinal fluid leak
  hematemesis: throw up blood; throwing up blood; vomit blood
  syncope: pass out; passed out; faint; black out
