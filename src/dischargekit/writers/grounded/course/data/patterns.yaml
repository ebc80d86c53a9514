# The shapes that notes take. Each pattern ignores letter case and line breaks in this file, and says with its
# examples what it finds.
orders_note:
  pattern: discharge|\borders\b|transfer order|after visit
  examples: {DISCHARGE ORDERS: true, PROGRESS NOTE: false}
operation_note:
  pattern: |-
    (?<!post)(?<!post-)(?<!pre)(?<!pre-)(?:operative|\bop|operation) (?:note|report)|procedure (?:note|report)|
    delivery (?:note|summary|record)|cath(?:eteri[sz]ation)? (?:lab|report|note)|endoscopy(?! consult)|\bEGD\b|\bERCP\b|(?:colono|gastro|sigmoido|broncho)scopy
  examples: {BRIEF OP NOTE: true, Post-op note: false}
consult_note:
  pattern: |-
    consult(?!ant|/adm)|co-?manag|
    pharmac|nutrition|dietit|therapy|\b(?-i:PT|OT|SLP)\b|social work|case manage|lactation|educator
  examples: {PULMONARY CONSULT: true, Consultant ward round: false}
admission_note:
  pattern: \bH ?& ?P\b|\bhp\b|history (?:and|&) physical|admission|admit\b|clerking|\b(?-i:ED)\b|emergency|intake
  examples: {Medicine H&P: true, Progress note: false}
daily_note:
  pattern: progress|daily|round|\bPOD|\bPPD|\bSOAP|event|nursing|accept|transfer|death|post-?op
  examples: {Surgery POD2: true, CT CHEST: false}
report_note:
  pattern: radiolog|results|studies|imaging|patholog|microbiol|\becho|x.?ray|ultrasound|\b(?-i:CTA?|MRI|XR|CXR|US|TTE|EEG)\b|report
  examples: {XR CHEST: true, Family meeting: false}
service:
  pattern: ^\W*([a-z][a-z /&-]{1,30}?)[ -]*(?:consult|note|eval|follow|progress|recs|sign|___|\d|\(|:|$)
  examples: {GI CONSULT: true, "12/01": false}
pasted_note:
  pattern: (?-i:[A-Z][A-Z /&-]{1,30} (?:NOTE|CONSULT\w*|EVAL\w*|RECS|EDUCAT\w+|SIGN.?OFF|ATTENDING))\b
  examples: {"GI FOLLOW-UP NOTE ___:": true, "Of note": false}
own_team:  # of a pasted note that is no consult
  pattern: ^(?!.*consult).*\b(?:POD|PPD|progress|transfer|accept|event|daily|[MS]?ICU|attending|cross.?cover|(?:medicine|surgery) ___)
  examples: {"MICU TRANSFER NOTE ___": true, "GI CONSULT ___ (HD3)": false}
a_study:
  pattern: \b(?:series|study|scan|imaging|operative findings)\b
  examples: {UGI SERIES: true, SERVICE: false}
study_header:
  pattern: |-
    (?-i:[A-Z]{2}[A-Z /&(),-]{1,60})\d\d?/\d\d?[\d/: ]{0,14}$
  examples: {"US LIVER W/ DOPPLER 07/20/2027 09:15": true, CBD 8 mm on 7/20: false}
after_a_study:
  pattern: ^(?:\w+ )?(?:results|studies)|\s{2}|\s\d|\s?___|\s?[(:,]| - | (?:with|without|w/?o?|PA|AP|portable|report|addendum|complete)\b
  examples: {CT HEAD WITHOUT CONTRAST: true, CT HEAD: false}
not_an_initialism:
  pattern: (?-i:(?!N?STEMI|COVID|NIDDM|NCHCT)[A-Z]{5,}(?:/[A-Z]{5,})?|[A-Z]+/[A-Z]{5,})|abd|soft|calf|cath|pain|with|head|hip|left|neck|and|knee|foot|of|the|leg|arm|hand|lung|abd/pelvis
  examples: {CHEST: true, CTA: false}
a_value:
  pattern: (?<![\d/])\d+(?:\.\d|%| ?[mc]m)
  examples: {"EF 35%": true, TTE 3/10: false}
plan_label:
  pattern: |-
    ^(?:A|P|A ?[&/+] ?P|Ax|Imp|(?:active )?(?:issues|problems)|(?:assessment|impression|plan|problem list)[\w &/]{0,24}):|^problem list$
  examples: {"Assessment and plan by system:": true, "S: better": false}
aside:  # a label that says nothing of the patient
  pattern: |-
    ^(?:[SOAP]|A/P|MDM|laboratory|O/N|subj(?:ective)?|obj(?:ective)?|(?:interval|overnight|24 ?h(?:our|r)?)(?: events| history)?|events|data|
    ED(?: course)?|imp(?:ression)?|plan|recs?|addendum|findings|complications?|labs?|
    issues|problems?|assessment[\w &/]{0,24}|appointments?|conclusions?|opinion|other|secondary|(?:final )?diagnosis)\s*:\s*
  examples: {"O/N: net -1.9 L": true, "Walk test: 90%": false}
about_the_note:
  pattern: |-
    ^(?:present(?=:)|past|medical|family|social|background|birth|prior|source|reason|question|indication|comparison|technique|clinical history|history|specimen|anesthesia|anaesthe|identifying|
    patient(?=:)|name(?=:)|pre/post.?op|p(?:re|ost).?op(?:erative)?(?= d[xi])|surgeon|assistant|attending|operator|date|admit|implant|fluids|counts?|dictated|signed)\w*(?:[ /]\w+){0,2}:
  examples: {"Indication: pain": true, "Findings: pus": false}
signature:
  pattern: (?-i:\b(?:MD|DO|NP|PA-C|RN|PGY-?\d|PharmD|MBBS|CNM|FY\d|DPT|LCSW|RRT|RD|OTR|SLP(?<=-SLP)|APRN|M\.D\.)(?!\w| NOT)(?!.{40})|\bMRN\b|, R\d$)
  examples: {T. Wrenfield DO PGY-2: true, DO NOT RESTART: false}
one_liner:
  pattern: |-
    ^(?=[^\d_]{0,70}[\d_])(?:
    (?:[\w/]+:? |(?:\S+ ){1,3}is an? )?(?:\d{1,3}|___) ?(?:(?-i:[MF])\b|y/?o|y\.o|-?\s?(?:year|month|week|day)s?[- ]old)|
    (?:POD|PPD|HD) ?#?\d+,? (?:s/p|from|after)|(?:\S+ ){1,3}is a ___ w)
  examples: {74M w/ HFrEF: true, POD1 s/p colectomy: true, Got 2 L: false}
vital_or_lab:
  pattern: |-
    \b(?:T|Tmax|HR|BP|RR|SpO2|Na|K|Cl|CO2|HCO3|BUN|Cr|Glu|WBC|Hgb|Hct|Plt|Mg|Ca|Phos|AST|ALT|JVP|
    trop|\w{0,3}BNP|MCV|INR|lipase|lactate|sodium|potassium|chloride|
    bicarbonate|creatinine|glucose|hemoglobin|hematocrit|platelets?|white count|calcium|pulse|respirations|temperature|
    blood pressure|heart rate|respiratory rate)\b(?: of| was| is| were| count){0,2}[ :=-]{1,9}\d
  examples: {Na 134: true, low Na diet: false}
lab_row:
  pattern: |-
    \d\d:\d\d[AP]M [A-Z]{4}|\b(?:vitals|VS|recent labs)(?: were)?:
  examples: {"___ 01:15PM BLOOD WBC-7.4": true, blood cultures grew: false}
housekeeping:  # headings of a plan that name no problem
  pattern: |-
    ^(?:instr|ppx|prophy|(?:dvt|vte|gi) p[pr]|fen\b(?!/gi)|f/e/n|dispo|code|access|lines|diet\b|contact|comm(?:unication)?\b|tubes|
    core meas|global|activity|transitional|emergency contact|hcp|icu (?:care|bundle))
  examples: {PPx: true, Community-acquired pneumonia: false}
no_title:
  pattern: |-
    ^(?:plan|recs?|recommend\w*|suggest\w*|assessment.*|imp|impression|a|p|a/p|addendum|note|labs?|path|today|issues|problems|
    (?:acute|active|chronic|inactive|resolved)[\w/ ]{0,12} (?:issues|problems))$
  examples: {Recs: true, ACUTE ISSUES: true, AKI: false}
qualifier:  # goes on from a diagnosis, and is no new one
  pattern: ^(?:with|w/|due|secondary|likely|probabl|possibl|from|s/p|status|c/b|complicated|and|or|now|no|not|2/2|(?:group [a-d] strep\w*|m[rs]sa|e\. coli)$)
  examples: {due to anemia: true, gout: false}
doubt:
  pattern: ^(?:question of|possible|suspected|probable|presumed|r/o|rule out|c/f|concern for|\?)\s*|,? ?\(?ruled out\)?
  examples: {Possible CAP: true, CAP: false}
acute:
  pattern: \b(?:acute|new|newly|exacerbation|flare|decompensated|uncontrolled|RVR|crisis|suspected|possible)\b
  examples: {New AF: true, Paroxysmal AF: false}
bare_state:
  pattern: |-
    ^(?:now |much |slowly )?({state})(?:$|, )
  examples: {resolved: true, resolved off HCTZ: false}
state:
  pattern: resolved|resolving|improved|improving|recovering|stable|controlled|well controlled|ruled out
  examples: {improving: true, worse: false}
ending:  # of a title
  pattern: '(?=[, ])(?<!poorly)(?<!not)(?<!diet)(?<!rate)(?<!source),? +(?:status: )?\(?({state})\)?(?: (?:by|on|at|per) [\w ]{1,20})?$'
  examples: {AKI resolved: true, poorly controlled: false}
suggestion:  # before a consultant's order
  pattern: '(?:(?:I|we) )?(?:would|suggest|recommend|rec|advise|please|ok to|favor)(?! not\b| against\b| like\b| need\b| want\b):? |[a-h][.)] (?=(?-i:[A-Z]))(?!diff)'
  examples: {I would add lacosamide: true, Would not start fluoxetine: false}
an_outcome:  # of a test: a value, or a word that leads to one
  pattern: '(?<![\w/])\d[\d.,]*(?![\d/]| ?(?:wk|mo|yr|d\b))|(?<=\w): |\b(?:with|without|w/o?|no|low|high|flat)(?: |$)|[ \w]\+'
  examples: {Cr 1.5: true, BMP 3/17: false}
amount:
  pattern: (?<![\d/.])\d+(?:[.,]\d+)?(?![\d/])
  examples: {furosemide 40 BID: true, on 3/12: false}
steps:  # of an operation, from incision to closure
  pattern: details|description|technique|procedure in detail|narrative|(?:[^.]{5,200}\. ){8}
  examples: {"Details: Time-out confirmed": true, "Findings: pus": false}
conclusion:
  pattern: (?:conclusions?|opinion|summary)\b
  examples: {"CONCLUSION: Acute infarct": true, No mass: false}
recommendation:
  pattern: recommend|advised|is suggested|communicated
  examples: {MRCP is suggested: true, findings suggest edema: false}
complication:
  pattern: (?:c/b|complicated by|developed)\s+(?:an? )?
  examples: {course c/b ileus: true, no complications: false}
months_ahead:
  pattern: (?P<link>\b(?:in|at|within|x|for) ?)?(?<![\d./])\d+(?:-\d+)? ?(?:wks?|weeks?|mos?|months?|/52|(?P<years>yrs?|years?))\b(?![ -](?:ago|prior|before|gest|old))
  examples: {CT in 6 mo: true, x3 days: false}
introduction:
  pattern: |-
    (?P<short>\b\d{1,3} ?(?:y/?o |y\.o\. |y)?(?-i:[MF])\b)|
    (?P<blank>(?:(?<=is a )|^)___(?: ?-?(?:y/?o|y\.o\.|years?[- ]old))?(?: ?(?:(?-i:[MF])|(?:fe)?male|(?:wo)?man|gentleman|lady)\b)?(?=,? [a-z]))|
    \b(?:\d{1,3}|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?|[a-z]{3,9}(?=-))(?:-and-[\d/]+)?[- ]?
    (?:(?:year|yr|month|mo|week|wk|day)s?[- ]old|y/?o\b|y\.o\.)
  examples: {74M w/ HFrEF: true, a 7-month-old boy: true, T 101.2: false}
someone_else:
  pattern: \b(?:born|delivered) .*\bto an? $|mother|father
  examples: {"born at term to a ": true, "This is a ": false}
came_in:
  pattern: |-
    \b(?:p/w|a/w|present(?:s|ed|ing)|admitted|brought|BIB\w*|transferred|referred|came|comes|here (?:for|with)|
    hospitali[sz]ed|consulted|visit(?:s|ed)|attended|sent|found|underwent|born|delivered|began having)\b
  examples: {who p/w cough: true, with hypertension: false}
pleasantry:
  pattern: ',? (?:very )?(?:pleasant|lovely|delightful|unfortunate)\b,?(?= )'
  examples: {a very pleasant man: true, a man: false}
chore:  # what the patient needs of an appointment, and the next doctor does not
  pattern: |-
    (?:,? (?:at |@ ?)?|(?<=\d{4}) at )\d\d?:\d\d(?::\d\d)?(?: ?[AP]\.?M\b)?|[,;] (?:office|clinic) (?:will|to) call(?: (?:pt|patient))?\.?$|
    [,;] (?:pt|patient) (?:to call|aware)\.?$|(?:[:,] | \()PENDING(?: at discharge)?\)?\.?$|,? (?:work )?phone:.*|
    ,? \(?(?:\d{3}[-.)] ?)?\d{3}-\d{4}\b\)?(?! ?(?:mg|mL|ml|units|k?cal))
  examples: {"PCP 10/15 9:00 AM": true, PCP in 1 week: false}
lead_in:  # says again what the label of its line says
  pattern: '^(?:(?:not finalized|not yet final|in process|awaiting|line|wound):|follow.?up:|recommend|so) |(?: -)? (?-i:PENDING)$| pending at discharge'
  examples: {"Not finalized: cultures": true, cultures: false}
a_sentence:
  pattern: (?:s?he|the|this|they|patient|i|we|at this|make|schedule|follow.?up|please)\b(?!:)
  examples: {He will follow up with Dr. X: true, PCP in 1 week: false}
of_the_day:
  pattern: ',? ?\b(?:(?:since |as of )?(?:today|yesterday|this (?:AM|morning)|last night)(?: noon| [AP]M| morning| evening)?|for now|since (?:0\d|1[0-8]|2[1-3])[0-5]\d(?: yesterday| today)?)\b(?!'')'
  examples: {off O2 since yesterday: true, off O2: false}
citation:
  pattern: |-
    [ ]?[(\[][ ,;&-]{0,9}(?:(?:fig(?:ure)?s?|table)\.?[ ,&\d]{0,9})?[)\]]|, (?:fig(?:ure)?s?|table)\.? ?(?:and ?)?(?=\)|\.?$)|
    [ ](?=[.,](?: |$))
  examples: {"a mass (Figure )": true, a mass (2 cm): false}
not_a_reading:
  pattern: (?:baseline|b/l|goal|target|dry|birth|\bif|until|prior|usual|urine|csf|fluid|last \w+)\W{0,2}(?:\w+ )?$
  examples: {"b/l ": true, "Labs: ": false}
death:
  pattern: \b(?:patient|s?he|and|pt) (?:\w+ ){0,2}(?:died|expired|passed away|(?:was )?pronounced)|time of death
  examples: {The patient expired at 04:10: true, Father died at 68: false}
part_of_a_course:
  pattern: \b(?:[MSCNP]?ICU|CCU|ED|ER|emergency|OSH|outside|events|interval)\b
  examples: {MICU COURSE: true, Brief Hospital Course: false}
arrival:
  pattern: |-
    (?-i:\bE[DR]\b|A&E)(?! visit)|^MDM|^at (?:the )?(?:OSH|outside)|emergency (?:department|room)|\bon (?:arrival|admission|presentation|the floor|the ward)|^in triage|
    admitted to|in the \w?[IC]CU
  examples: {In the ED he had asterixis: true, He ran out of lactulose: false}
days_ahead:
  pattern: \bin \d+(?:-\d+)? ?(?:d|days?|h|hours?|hrs?)\b|\b(?:on|by) (?:mon|tues|wednes|thurs|fri|satur|sun)day
  examples: {restart in 2 days: true, for 2 days: false}
order_row:  # of a medicine list that has no heading
  pattern: '^\[[A-Z]+\]|^(?:start|stop|hold|continue|resume|new):'
  examples: {"[RESUME] rosuvastatin": true, stop Bactrim: false}
blood_pressure:
  pattern: \b[12]?\d\d/(?:[4-9]\d|1[0-3]\d)\b(?!/| ?m[cg])
  examples: {AF 62 128/72: true, drain out 10/12: false}
ageless_introduction:
  pattern: ^(?:[\w-]+ ){1,3}(?=(?:w/|with) .*\b(?:here for|found|p/w|present|brought|BIB))
  examples: {"RH woman w/ HTN, found on the floor": true, Took it with food: false}
has_a_verb:  # or else cannot be what a study showed
  pattern: |-
    \b(?:is|are|was|were|be|has|have|may|can|cannot|do|does|remains?|shows?|showed|suggests?|appears?|measures?|pass(?:es)?|compress|
    negative|positive|patent|normal|unremarkable|stable|unchanged|contrast|restored|removed|placed|given|seen|noted|identified|performed|biopsied|loaded|excluded|injected|called|started|deployed)\b|:
  examples: {Left leg is negative: true, No pulmonary embolism: false}
no_name:  # of a treatment
  pattern: '{has_a_verb}|\b(?!(?:schedul|nebuli[sz]|extend|methylpr|pr|m)ed\b)[a-z]+ed\b|\b(?:no|not|ok|out|on time)\b|[<>→]'
  examples: {rescued w/ DDAVP: true, pred 40 daily: false}
has_happened:
  pattern: \b(?!(?:methylpr|pr|m|ne|ble|fe|b)ed\b)[a-z]+ed\b|\b(?:held|s/p|given|done|off|back|got|was|were)\b
  examples: {metoprolol reintroduced at 25: true, would taper pred: false}
all_clear:
  pattern: \b(?:no|without|w/o|clear|unchanged)\b
  examples: {CXR w/o aspiration: true, CXR w/ edema: false}
for_long:
  pattern: \b(?:mos?|months?|as long as|indefinitely|lifelong|for life)\b|\bon \d\d?/\d
  examples: {clopidogrel for 3 months: true, urea x2 wks: false}
one_list:  # that a comma does not divide
  pattern: ^(?:no |denie|explained|risk factors)| all (?:dc|d/c|stopped|held|discontinued)
  examples: {"abx, dex all dc'd": true, "high all week, so doubled": false}
opens_with_a_cause:
  pattern: '^(?:.{0,12}most likely|(?:very )?likely|trigger|provoked|precipita|due|d/t|2/2|i/s/o|secondary|from|mechanism|source|etiology|no |\S+(?: (?!likely )\S+){0,2}$)'
  examples: {Trigger likely NSAIDs: true, Dyspnea likely ticagrelor: false}
moment:  # of the day of admission, which the next doctor does not need
  pattern: '(?: (?:~|at )\d\d:?\d\d)? (?:today|tonight|this (?:morning|afternoon|evening))\b| at \d\d?:\d\d\b(?! ?[ap]m)'
  examples: {fell ~1400 today: true, fell at home: false}
threshold:
  pattern: (?<![-\d])[<>]|\b(?:below|under|above|over) \d
  examples: {transfuse for Hgb <7: true, change A -> B: false}
date:
  pattern: \b(\d\d?)/(\d\d?)\b
  examples: {clipped 2/2: true, 120/80: false}
reason:
  pattern: \b(?:as|given|because)\b
  examples: {No AC as <48h: true, No AC: false}
of_the_past:
  pattern: ^(?:prior|previous|last|re)\b|\bnever\b|\b(?:in|until) (?:19|20)\d\d\b
  examples: {Prior DKA in college: true, Got 2 L: false}
opens_with_last:
  pattern: ^last\b|\blast (?:spring|summer|fall|winter|year|month)
  examples: {Last A1c 6.4: true, A1c 6.4: false}
goes_on:  # from the introduction, to say why they came
  pattern: (?:he|she|they|patient|pt|the patient) (?:now |initially )?(?=present|p/w|was (?:admitted|brought)|came)
  examples: {She presented with cough: true, She smokes: false}
order:  # a word where an imperative may stand
  pattern: (?:^|(?<=[,;] )|(?<= - )|(?<=\bso )|(?<=\band ))([a-z/-]+)(?= (?!(?:of|in|was|is|wt|weight|dose)\b))
  examples: {hold lisinopril: true, increase in weight: false}
time_unit:
  pattern: (?<![\w/.])(x ?)?(\d+) ?(d|wks?|mos?|yrs?|(?<=\d )(?:h(?= of )|(?:day|week|month)s))\b(?![/'])
  keep_case: true
  examples: {x3d: true, q4h: false}
coding:  # of a diagnosis, for the billing office
  pattern: '^\d+: ?|^[A-Z]\d\d\.\d+ +| (?!B12|T1\d)[A-Z]\d\d(?:\.\d+)?(?![\w/-])| \(CMS/HCC\)| +Status: Acute'
  keep_case: true
  examples: {Hypertension I10: true, T12 fracture: false}
table_row:
  pattern: '[^\s.][ ]{3}[^ ].*[ ]{3}[^ ]| \| .* \| '
  examples: {"2/2   2/4   2/5": true, "Better.   Ate.": false}
plan_if:  # heads a list of things that may never be done
  pattern: '^[^.:]{0,30}\bif [^.:]{1,40}:'
  examples: {"Discharge planning if he recovers:": true, "Plan:": false}
labelled:
  pattern: '^[^:,]{2,25}: '
  examples: {"Cath: occluded LAD": true, cath today: false}
says_given:  # and not "in view of"
  pattern: 'given(?:\W*$|:|[,;]| \W|\W*\d| (?:a|x1|iv|in|on|for|with|at|per|now|today|and) | [a-z-]+(?: \d|,| and | \+))'
  examples: {Given 2 L: true, flu shot given: true, held given the AKI: false}
# What a patient was taught about did not happen.
taught:
  pattern: '(?:counsell?ed|educated|taught|teaching)\b[^;]{0,30}\b(?:on|re|about)\b|[\w ]{0,30} (?:first aid|teaching|precautions) reviewed'
  examples: {"Counseled pt on DAPT, bleeding": true, "Bleeding on DAPT": false}
was_given:
  pattern: ^(?:(?:in )?(?:the )?ED )?(?:s?he |patient )?(?:(?:also )?(?:got|received)|gave|also|(?:was )?given:?(?= \d| [a-z]+ \d| [a-z]+,)|received) (?=\S)
  examples: {Got 2L LR: true, Given the AKI we held it: false}
was_switched:
  pattern: \b(?:was|were) (?:switched|changed|transitioned) to\b|\bso (?:it|\w+) was (?:discontinued|stopped)\b
  examples: {"Dyspnea persisted, so ticagrelor was switched to clopidogrel": true, Knee is sore off the naproxen: false}
last_of_a_history:
  pattern: '(?<!/\d)(?<!/\d\d), (?!s/p|from |.{0,20}smoker)((?:(?! and |w/|with )[\w /-]){2,30})(?=,? who p/w)'
  examples: {"HTN, gout who p/w cough": true, "HTN, CKD and gout who p/w cough": false}
no_diagnosis:  # though it stands in their list
  pattern: '(?:operation|procedure|surgery)s?:|but '
  examples: {"Operation: cholecystectomy": true, Gout: false}
no_reason:  # a complaint that cannot follow "admitted with"
  pattern: ^(?:the |this |s?he |patient|\W|(?:confus|disorient)ed|weak |dizzy|found )
  examples: {confused x2d: true, confusion: false}
suspicion:  # just before the name of what is suspected
  pattern: \b(?:c/f|r/o|concern for|ddx|vs|suspect\w*)\b[^.;]{0,30}$
  examples: {"c/f pancreatic head ": true, "c/f PE. No ": false}
