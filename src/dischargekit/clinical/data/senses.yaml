# What a term that ends in "?" means. The first sense whose pattern matches wins; "@" stands for the term.
# Where none matches, the term is left as written.
aka:
  - concept: above-knee-amputation
    when: '(?:left|right|\b[LR]|bilateral|s/p) @'
    examples: {'s/p L AKA': true, 'AKA Jim': false}
arom:
  - concept: amniotomy
    when: 'labor|fluid|pitocin|cm\b|deliver'
    examples: {'AROM with clear fluid': true, 'AROM of the knee': false}
as:
  - concept: aortic-stenosis
    when: '(?:severe|moderate|mild|critical|mod) @(?! )|(?:severe|critical) @'
    examples: {'severe AS': true, 'AS DIRECTED': false}
cap:
  - concept: pneumonia
    when: '^(?!.*\d ?@)(?!.*@ (?:PO|by)\b)'
    examples: {'Possible CAP': true, '1 CAP PO daily': false}
cbd:
  - concept: bile-duct
    when: 'stone|dilat|stent|ERCP|explor'
    examples: {'dilated CBD': true, 'CBD oil': false}
cdi:
  - concept: c-difficile
    when: 'vanc|diarrhea|recurrent|fidax|stool'
    examples: {'recurrent CDI': true, 'Incision CDI': false}
cea:
  - concept: carotid-endarterectomy
    when: '(?:left|right|\b[LR]|s/p) @|carotid'
    examples: {'s/p R CEA': true, 'CEA 4.2': false}
  - concept: tumor-markers
    when: '.'
    examples: {'CEA 4.2': true, 's/p R CEA': false}
cp:
  - concept: cerebral-palsy
    when: 'spastic|quadripleg|dipleg|developmental'
    examples: {'spastic CP': true, 'CP and SOB': false}
  - concept: chest-pain
    when: '.'
    examples: {'CP and SOB': true, 'spastic CP': false}
cta:
  - concept: ct-angiogram
    when: '^(?!.*(?:lungs?|pulm|resp|chest): ?@)(?!.*@ ?(?:b/l|bilat|B\b))'
    examples: {'CTA was negative': true, 'Lungs: CTA': false}
ddd:
  - concept: spondylosis
    when: 'lumbar|cervical|spine|back'
    examples: {'lumbar DDD': true, 'DDD pacemaker': false}
gbs:
  - concept: guillain-barre-syndrome
    when: 'weakness|IVIG|ascending|plasmaph'
    examples: {'GBS treated with IVIG': true, 'GBS positive mother': false}
ha:
  - concept: headache
    when: '.'
    examples: {'has HA': true}
hd:
  - concept: hemodialysis
    when: '(?:on|outpatient|underwent|continue|for|missed) @(?! ?#? ?\d| stable)|@ (?:MWF|TTS|M/W|sessions?|catheter)'
    examples: {'ESRD on HD': true, 'on HD 3': false}
he:
  - concept: hepatic-encephalopathy
    when: 'lactulose|cirrho|ascites|rifaximin|c/b @'
    examples: {'cirrhosis c/b HE': true, 'HE IS WELL': false}
hi:
  - concept: homicidal-thoughts
    when: '\bSI\b'
    examples: {'denies SI or HI': true, 'Meter read HI': false}
icd:
  - concept: implantable-defibrillator
    when: '^(?!.*@[- ]?(?:9|10|code))'
    examples: {'ICD placed': true, 'ICD-10 code': false}
inh:
  - concept: isoniazid
    when: '\bTB\b|tubercul|@ 300'
    examples: {'latent TB on INH': true, '2 PUFF INH daily': false}
iol:
  - concept: induction-of-labor
    when: 'weeks|\dw\d|labor|G\d'
    examples: {'IOL at 39 weeks': true, 'phaco with IOL': false}
iop:
  - concept: intensive-outpatient-program
    when: 'program|psych|substance|alcohol|intake'
    examples: {'IOP intake Monday': true, 'IOP was 18': false}
ir:
  - concept: interventional-radiologist
    when: '(?:by|with|per|to|in|call) @|@[- ](?:guided|drain|clinic)'
    examples: {'drain placed by IR': true, 'oxycodone IR 5 mg': false}
ivf:
  - concept: iv-fluids
    when: '^(?!.*(?:embryo|pregnan|infertil|conceived))'
    examples: {'resolved with IVF': true, 'pregnancy by IVF': false}
lad:
  - concept: coronary-artery
    when: 'stent|DES|PCI|steno|occlu|RCA|prox|mid @|CAD'
    examples: {'DES to the LAD': true, 'Neck: no LAD': false}
mr:
  - concept: mitral-regurgitation
    when: '(?:severe|moderate|mild|mod|functional|trace) @'
    examples: {'mild MR': true, 'MR of the brain': false}
mra:
  - concept: mr-angiogram
    when: 'head|neck|brain|MRI|carotid'
    examples: {'MRA of the neck': true, 'start an MRA': false}
ms:
  - concept: mitral-stenosis
    when: 'rheumatic|valve|gradient|\bMR\b'
    examples: {'rheumatic MS': true, 'MS flare': false}
  - concept: multiple-sclerosis
    when: 'relaps|flare|demyelin|progressive @|neurolog|optic'
    examples: {'relapsing MS': true, 'History of MS': false}
mvr:
  - concept: mitral-valve-replacement
    when: 'mechanical|tissue|prosth|replace'
    examples: {'mechanical MVR': true, 's/p MVR': false}
nph:
  - concept: hydrocephalus
    when: 'shunt|gait|ventric'
    examples: {'NPH with shunt': true, 'NPH 10 units': false}
  - concept: insulin-nph
    when: 'insulin|units?\b|\du\b|SSI|q[AP]M'
    examples: {'NPH 10 units': true, 'NPH with shunt': false}
pca:
  - concept: patient-controlled-analgesia
    when: 'pain|morphine|dilaudid|hydromorphone|fentanyl|pump'
    examples: {'morphine PCA': true, 'left PCA infarct': false}
pd:
  - concept: parkinson-disease
    when: 'sinemet|levodopa|tremor'
    examples: {'PD on Sinemet': true, 'ESRD on PD': false}
pe:
  - concept: pulmonary-embolism
    when: '^(?!.*(?:school|sports|gym|recess))(?!.*(?:on|admission|discharge) @(?!\w))(?!.*@ ?(?::|x ?\d+ ?w|for \d+ w|until|tubes?|class|was (?:normal|unremarkable|notable)|notable))'
    examples: {'PE was ruled out': true, 'PE was unremarkable': false, 'no PE for 2 weeks': false}
peg:
  - concept: gastrostomy-tube
    when: '^(?!.*@[ -]?(?:3350|17))'
    examples: {'PEG was placed': true, 'PEG 3350': false}
ppd:
  - concept: tb-test
    when: '^(?!.*\d ?@)(?!.*@ ?#?\d)'
    examples: {'PPD was negative': true, 'smokes 1 PPD': false}
prom:
  - concept: premature-rupture-of-membranes
    when: 'weeks|labor|G\d|deliver'
    examples: {'PROM at 38 weeks': true, 'PROM of the shoulder': false}
pt:
  - concept: physical-therapy
    when: '\bOT\b|(?:home|outpatient|outpt|per|by|with|w/|start|begin|continue|on|for|needs?) @(?! ?/ ?(?:INR|PTT)| \d)|@ (?:to follow|eval|consult|rec|daily|referral|cleared|\d ?(?:x|times))'
    examples: {'PT to follow': true, 'PT 13.1': false}
ra:
  - concept: rheumatoid-arthritis
    when: 'methotrexate|seropos|@ flare|rheum|(?:history of|h/o) @'
    examples: {'RA on methotrexate': true, '98% on RA': false}
sbp:
  - concept: spontaneous-bacterial-peritonitis
    when: '^(?!.*@s? ?(?:of |in the |over |under )?[<>=]? ?\d).*(?:ascites|paracent|cirrho|ceftriaxone|prophyl|ppx|peritoni|PMN|(?:have|presumed|r/o) @)'
    examples: {'paracentesis showed SBP': true, 'SBP 100s': false}
si:
  - concept: suicidal-thoughts
    when: '^(?!.*@ joint)'
    examples: {'denies SI': true, 'SI joint pain': false}
tma:
  - concept: transmetatarsal-amputation
    when: 'foot|toe|podiatr|(?:left|right|\b[LR]) @'
    examples: {'s/p R TMA': true, 'TMA with schistocytes': false}
ttp:
  - concept: thrombotic-thrombocytopenic-purpura
    when: 'ADAMTS|plasma|schisto'
    examples: {'TTP on plasma exchange': true, 'abdomen TTP': false}
uc:
  - concept: ulcerative-colitis
    when: 'flare|colitis|mesalamine|colon'
    examples: {'UC on mesalamine': true, 'seen at UC': false}
us:
  - concept: ultrasound
    when: '(?:RUQ|renal|pelvic|abdominal|abd|repeat|thyroid|duplex) @|@ (?:showed|guided|of)'
    examples: {'US showed stones': true, 'CALL US': false}
cardiac surgery:
  - concept: cardiac-surgeon
    when: '(?:with|see|by|to|call) @|Dr\.|consult|clinic'
    examples: {'follow up with cardiac surgery': true, 'after cardiac surgery': false}
  - concept: heart-surgery
    when: '.'
    examples: {'after cardiac surgery': true, 'follow up with cardiac surgery': false}
cath:
  - concept: cardiac-catheterization
    when: '^(?!.*(?:straight|self|foley|urin|@ UA|@ spec))'
    examples: {'underwent cath': true, 'straight cath': false}
radiation:
  - concept: radiation-therapy
    when: '^(?!.*(?:pain|@ to))'
    examples: {'completed radiation': true, 'pain without radiation': false}
sphincterotomy:
  - concept: biliary-sphincterotomy
    when: 'ERCP|bil|stone'
    examples: {'ERCP with sphincterotomy': true, 'anal sphincterotomy': false}
pulmonary:
  - concept: pulmonologist
    when: '(?:with|see|call|notify) @(?= ?(?:$|[,.(;]|in |on |and |at |as |for |within |if ))|^@(?: ?[,:(-]| in | Dr)|@ (?:clinic|consult|team|was consulted|follow|office)'
    examples: {'follow up with pulmonary in 2 weeks': true, 'after pulmonary failure': false}
renal:
  - concept: nephrologist
    when: '(?:with|see|call|notify) @(?= ?(?:$|[,.(;]|in |on |and |at |as |for |within |if ))|^@(?: ?[,:(-]| in | Dr)|@ (?:clinic|consult|team|was consulted|follow|office)'
    examples: {'follow up with renal in 2 weeks': true, 'after renal failure': false}
surgery:
  - concept: surgeon
    when: '(?:with|see|call|notify) @(?= ?(?:$|[,.(;]|in |on |and |at |as |for |within |if ))|^@(?: ?[,:(-]| in | Dr)|@ (?:clinic|consult|team|was consulted|follow|office)'
    examples: {'follow up with surgery in 2 weeks': true, 'after surgery': false}
vascular:
  - concept: vascular-surgeon
    when: '(?:with|see|call|notify) @(?= ?(?:$|[,.(;]|in |on |and |at |as |for |within |if ))|^@(?: ?[,:(-]| in | Dr)|@ (?:clinic|consult|team|was consulted|follow|office)'
    examples: {'follow up with vascular in 2 weeks': true, 'after vascular failure': false}
k:
  - concept: potassium-level
    when: '(?:check|recheck|repeat|serum|monitor)(?: an?)? @|@ (?:check|recheck)'
    examples: {'recheck K in 1 week': true, 'K 20 mEq': false}
na:
  - concept: sodium-level
    when: '(?:check|recheck|repeat|serum|monitor)(?: an?)? @|@ (?:check|recheck)'
    examples: {'recheck Na in 1 week': true, 'Na 20 mEq': false}
calcium:
  - concept: calcium-level
    when: '(?:check|recheck|repeat|serum|monitor)(?: an?)? @|@ (?:check|recheck)'
    examples: {'recheck calcium in 1 week': true, 'calcium 20 mEq': false}
magnesium:
  - concept: magnesium-level
    when: '(?:check|recheck|repeat|serum|monitor)(?: an?)? @|@ (?:check|recheck)'
    examples: {'recheck magnesium in 1 week': true, 'magnesium 20 mEq': false}
potassium:
  - concept: potassium-level
    when: '(?:check|recheck|repeat|serum|monitor)(?: an?)? @|@ (?:check|recheck)'
    examples: {'recheck potassium in 1 week': true, 'potassium 20 mEq': false}
sodium:
  - concept: sodium-level
    when: '(?:check|recheck|repeat|serum|monitor)(?: an?)? @|@ (?:check|recheck)'
    examples: {'recheck sodium in 1 week': true, 'sodium 20 mEq': false}
mg:
  - concept: magnesium-level
    when: '(?:BMP|CBC|chem\w*|lytes|\bK|phos)\b\W+(?:and |with )?@(?![ -]?\d)'
    examples: {'BMP and Mg on Monday': true, '20 mg daily': false}
speech:
  - concept: speech-therapy
    when: '\b(?:PT|OT|therapy),? (?:and |/)?@(?! (?:is|was|clear|normal))|@ to (?:eval|follow|see)'
    examples: {'PT, OT and speech to evaluate': true, 'His speech was slurred': false}
hcc:
  - concept: liver-cancer
    when: '^(?!.*(?:[(\[]|CMS[/ -]|HHS[/ -]|Rx)@[)\],])(?!.*@ (?:code|categor))|(?:carcinoma|hepatoma) \(@\)'
    examples: {'HCC s/p TACE': true, 'NSTEMI (HCC)': false, 'Sepsis (CMS/HCC)': false}
arf:
  - concept: acute-kidney-injury
    when: 'renal|kidney|creatinine|\bCr\b|ATN|dialysis|\bC[KR][DIF]\b|dehydrat|hyperkal'
    examples: {'ARF with Cr 3.1': true, 'ARF requiring intubation': false}
nec:
  - concept: necrotizing-enterocolitis
    when: 'infant|prematur|preterm|feeds|pneumatosis|\bBell|(?:medical|surgical) @|^@'
    examples: {'medical NEC': true, 'Chronic airway obstruction NEC': false}
lso:
  - concept: salpingo-oophorectomy
    when: '^(?!.*(?:brace|OOB|out of bed|wear|lumbar|spin))'
    examples: {'s/p TAH and LSO': true, 'LSO when out of bed': false}
bmt:
  - concept: stem-cell-transplant
    when: '^(?!.*(?:\bears?\b|otitis|adenoid|T&A|tonsil))'
    examples: {'s/p allogeneic BMT': true, 'BMT and adenoidectomy': false}
rfa:
  - concept: ablation
    when: '^(?!.*(?:via|in|through|the) @)(?!.*@ (?:access|site|sheath|IV|PIV))'
    examples: {'s/p RFA of liver lesion': true, 'cath via RFA': false}
als:
  - concept: amyotrophic-lateral-sclerosis
    when: '^(?!.*(?:via|by) @)(?!.*@ (?:transport|ambulance|crew|unit|protocol))'
    examples: {'ALS with bulbar weakness': true, 'transferred via ALS': false}
oa:
  - concept: osteoarthritis
    when: '^(?!.*(?:deliver|infant|vertex|fetal))'
    examples: {'known OA': true, 'delivered OA': false}
af:
  - concept: atrial-fibrillation
    when: '^(?!.*@[ ,/]*(?:VSS|soft|flat|open|OF))(?!.*VSS[ ,/]*@)'
    examples: {'new AF': true, 'AF, VSS': false}
gad:
  - concept: anxiety
    when: '^(?!.*@[ -]?(?:65|7|ab\b|antibod))(?!.*anti[- ]@)'
    examples: {'GAD and MDD': true, 'GAD antibodies pending': false}
icm:
  - concept: cardiomyopathy
    when: '^(?!.*(?:@ (?:implant|placed|insert)|loop))'
    examples: {'ICM with EF 25%': true, 'ICM implanted': false}
chb:
  - concept: complete-heart-block
    when: '^(?!.*(?:hepatitis|HBV|tenofovir|entecavir|cirrhosis))'
    examples: {'CHB s/p pacemaker': true, 'CHB on entecavir': false}
gp:
  - concept: primary-care
    when: '^(?!.*@ (?:cocci|rods|IIb))'
    examples: {'see GP in 1 week': true, 'GP cocci in clusters': false}
acs:
  - concept: acute-coronary-syndrome
    when: '^(?!.*@ (?:clinic|service|team|surg|office|consult|attending))(?!.*(?:sickle|HbSS))'
    examples: {'concern for ACS': true, 'follow up in ACS clinic': false}
