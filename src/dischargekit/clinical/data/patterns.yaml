# What a note says of the patient, the problems and how the stay ended. Line breaks in a pattern are ignored, and {name} stands for another pattern.
age:
  pattern: |-
    \b(?P<age>\d{1,3}|(?<!-)(?<!ty )(?i:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))(?:-and-[\d/]+)?[- ]?(?:(?P<unit>year|yr|month|mo|week|wk|day)s?[- ]old\b|y/?o\b|y\.o\.)
    |\b(?P<short>\d{1,3}) ?(?P<sex>[MF])\b(?<!T \d\dF)(?<!\.\dF)(?<!\.\d F)|\b(?:[Aa]ge|AGE)(?:(?:/[Ss]ex|/SEX)?: *
    |(?<=, age) )(?P<labelled>\d{1,3})\b(?: ?(?P<labelled_unit>(?:month|week|day))|(?! ?[mdw]))
  keep_case: true
  examples: {"a 62-year-old man": true, "T 101.2 F": false}
someone_elses:
  pattern: '(?:born|deliver\w+) (?:[\w/-]+ ){0,8}to an? $|(?:mother|mom|father|wife|husband|son|daughter),? (?:is |was )?(?:an? )?$'
  examples: {"born at term to a ": true, "the patient is a ": false}
a_things_age:
  pattern: '(?:stent|graft|valve|device|fracture|clot|infarct|wound|rash|which|it) (?:is|was) (?:\w+ ){0,2}$'
  examples: {"her stent is over ": true, "she is over ": false}
newborn:
  pattern: |-
    \b(?:newborn (?:infant|male|female|baby|nursery|discharge)|neonate|baby (?:boy|girl) born|(?:infant
    |baby(?: boy| girl)?) was born|nursery course|(?:male|female|term) newborn|NICU|preemie|day of life|(?:former|ex)[- ]\d\d[- ]week(?:er)?)\b
  examples: {"former 33-week male": true, "33 weeks pregnant": false}
mother:
  pattern: '\bpostpartum|\bpost-partum|\bshe (?:\w+ ){0,3}delivered|lochia'
  examples: {"postpartum day 2": true, "day of life 2": false}
sex:
  pattern: |-
    \b(?:sex|gender): *([MF])|\b(?<!viable )(?:(female|woman|lady|girl|she|mrs|ms(?=\.)|gravida|G\d\w*)|male|man
    |gentleman|boy|he|mr(?=\.))\b
  examples: {"a 62-year-old man": true, "a viable infant": false}
may_tell_the_outcome:
  pattern: |-
    \b(?:discharg\w*|trans\w*|sent|return\w*|home|hospice|advice|AMA|elope\w*|expired|died|dead|death|deceased
    |passed|declared|organ|examiner|coroner|pronounced|body|autopsy|mortem|accept\w+|facility|SNF|bed|placement
    |admitted|go\w*|leaves|left|resuscitat\w+|revived|CPR|house|residence|released)\b
  examples: {"She was discharged": true, "She was afebrile": false}
names_a_clinic:
  pattern: ' (?:clinic|service|team|office|program)'
  examples: {" clinic": true, " symptoms": false}
# Elsewhere, a disease's initials are likelier to be something else: "by ground ALS".
before_a_condition:
  pattern: '(?:^|[,:(/] ?|\b(?:for|of|your|his|her|the|with|about|re|from|or|and|if|an?|any|new|no|ha(?:ve|s)|\w+(?:ing|ent|ic|ute|ere)) )$'
  examples: {"to check for ": true, "by ground ": false}
wants_an_article:
  pattern: |-
    (?:^|[,:(] ?|\b(?:for|with|of|on|to|by|if|and|or|after|before|until|once|needs?|ha(?:ve|s|d)|get|check
    |obtain) )$
  examples: {"you need ": true, "weekly ": false}
says_nothing:
  pattern: |-
    ^\W*(?:(?:none|same|deferred|no diagnosis|n/a|as above|see|the rest|no known|not applicable)\b
    |(?:___|na|stable|(?:primary|principal|secondary)(?: discharge)?(?: diagnos[ie]s)?)\W*$|axis (?:IV|V|4|5)\b|axis \w+:? +(?:deferred|none|no diag))|:$
  examples: {"Same": true, "Sepsis": false}
same_as_before:
  pattern: '\W*(?:the )?(?:same|as above|unchanged)\b'
  examples: {"Same, delivered.": true, "Sepsis": false}
admitted_for:
  pattern: |-
    \b(?:admitted|presented|presents|p/w|a/w|hospitali[sz]ed|came|brought|[- ]old|(?P<named>arrived in|found to have
    |diagnosed with|diagnosis(?: of| was)?|impression (?:was|is)|sustained|think this (?:is|was)|felt to (?:have|represent)))\b
  examples: {"admitted with chest pain": true, "denies chest pain": false}
was_done:
  pattern: |-
    \b(?:underwent|performed|(?:was|were) (?:\w+ )?(?:done(?! regarding)|placed|inserted|given|repaired|removed|started|treated
    |transfused|intubated|delivered|obtained)|s/p|status post|received|taken (?:\w+ ){0,2}(?:to|for)
    |went to (?:the )?(?:OR|operating room|surgery)|took (?:him|her) (?:to|for)|(?:I|we) (?:implanted|placed
    |inserted)|going to the operating room for|(?:was|were) (?:kept )?under|under (?:spinal|general|local)
    |placed an?|treated with|placed on|required|had an?|we did|(?<=\d )(?:units?|u)|delivered|placement of|got|successful
    |tolerated|put in|went under|carried out|completed|given|showed|revealed|demonstrated|yielded|showing|findings|transfused|incised|POD ?#?\d)\b
    |^[\w/&+ -]{2,40}(?: \d\d?/\d\d?(?:/\d+)?| today| yesterday)?(?::| w/| with) (?!.*\b(?:tomorrow|AM|pending|to be|next|outpatient|outpt|in \d)\b)(?=.*\d)
  examples: {"She underwent ERCP": true, "ERCP was discussed": false}
not_done_here:
  pattern: |-
    \b(?:will|would|should|could not|plan\w*|consider\w*|if|schedul\w+|recommend\w*|declin\w+|refus\w+|cancel\w+|ago
    |previously|outside hospital|OSH|transfuse|repeat|talk\w*|discuss\w*|offer\w*|candidate|await\w*|needs?|tomorrow|attempt\w*|outpatient|outpt|(?-i:OP)|is to|is being transferred|may|possib\w+|anticipat\w+|contemplat\w+|elective\w*(?= later)|future|avoid\w*|defer\w*)\b|\b(?:in )?(?:19|20)\d\d\b(?<!/\d{4})(?<!, \d{4})
  examples: {"will need a colonoscopy": true, "had a colonoscopy on day 2": false}
underwent:
  pattern: '\bunderwent (?:an? )?((?:[\w-]+ ){0,5}?(?:\w+(?:omy|plasty|scopy|pexy|rrhaphy|desis|lysis|ization|ablation|centesis)|block|repair))\b'
  examples: {"He underwent celiac plexus neurolysis yesterday.": true, "He underwent surgery.": false}
# "@" stands for a procedure.
not_the_act:
  pattern: '\b(?:(?:transportation|rides?|goes|referred) to|regarding|about|at|from|chronic|his|her|usual) @|@ (?:care|teaching|site|bag|clinic|center|unit|supplies|nurse|output|patient|catheter|scar|team)\b'
  examples: {"She was taught @ care.": true, "@ was initiated.": false}
report:
  pattern: '\W*(?:(?:\w+ ){0,4}(?:cath\w*|op|operative|procedure|endoscopy) (?:lab )?(?:report|note)|(?s:.{0,200}?)\b(?:procedure date|endoscopist|operator):)'
  examples: {"Operative note": true, "Progress note": false}
before_the_stay:
  pattern: '\b(?:ago|previously|in (?:19|20)\d\d|last year|as a child)\b'
  examples: {"diagnosed 2 years ago": true, "diagnosed on admission": false}
explained:
  pattern: ' (?:due to|secondary to|from|was treated|treated with)\b'
  keep_case: true
  examples: {" due to reflux": true, " was noted": false}
showed:
  pattern: '\b(?:showed|revealed|demonstrated|confirmed|consistent with|found|noted to have)\b'
  examples: {"CT showed an abscess": true, "CT was ordered": false}
dose_or_column:
  pattern: '\d ?(?:mg|mcg|units?|%)(?!/)|\|'
  keep_case: true
  examples: {"aspirin 81 mg": true, "aspirin allergy": false}
orders_begin:
  pattern: '(?:medic\w+|meds?|begin|start|new|continue)\b\W*(?:$|\||rec|taking)|\[[a-z]+\]'
  examples: {"[NEW] terbinafine": true, "New atrial fibrillation": false}
excluded:
  pattern: 'ruled out|excluded|no evidence|negative for|no signs? of|(?:did|does) not have|not consistent'
  keep_case: true
  examples: {"ruled out": true, "r/o": false}
summary:
  pattern: '\b(?:discharge|transfer|death)[ /]+(?:summary|note|letter|report)'
  examples: {"Discharge Summary": true, "Discharge orders": false}
closing:
  pattern: '\b(?:discharge|d/?c|release|transfer)\b[\w /]{0,14}\b(?:order|instruction|med)|\borders (?:for|at|on) discharge|after visit|addendum|\b(?:home|physician|prescriber|facility|hospice) orders'
  examples: {"Discharge orders": true, "Going-home orders": true, "Discharge Summary": false}
ward_transfer:
  pattern: '^(?!.*discharge).*(?:transfer note|accept note|ICU\b.{0,20}\btransfer|transfer\b.{0,20}ICU\b)'
  examples: {"PICU to ward transfer": true, "Transfer summary": false, "Discharge/transfer note": false}
open_ended:
  pattern: '\b(?:if|for|with|when)(?: (?:you|your child|s?he|(?:the )?patient) (?:ha(?:ve|s)|develops?|experiences?|notices?))?(?: any)?(?: of)?(?: the following| these)?(?: signs| symptoms)?(?: occurs?)?\W*$'
  examples: {"Go to the ER if you have": true, "Call for any of the following": true, "Call if you have a fever": false}
under_a_medicine:
  pattern: '(?:[ \t]+(?:\w+ )?|(?:rx|sig|hold|dosing|patient) )(?:instructions|reason|indications?|comments?|notes?|status|diagnosis|date):'
  examples: {"  Instructions: with food": true, "Rx Instructions: with food": true, "Instructions: rest": false}
signature:
  pattern: |-
    \n[ \t\r]*\n(?=[ \t]*(?:/es/|yours |sincerely|(?-i:(?:Dr\.? )?(?:[A-Z][\w.'-]*,? ){1,4})
    (?:(?-i:M\.?D|D\.?O|NP|PA-C|RN|APRN|FY\d)\b\.?|intern|resident|registrar|attending)(?:[^\n\d]{0,40}|,? PGY-?\d)(?:\n|$)))
  examples: {"rest.\n\nAnn Lowe, M.D.\n": true, "rest.\n\nAnn Lowe, MD in 2 weeks": false}
daily:
  pattern: 'progress|consult|\bH ?& ?P\b|history (?:and|&) physical|operative|interim|radiology|\badmi(?:t|ssion) (?:note|orders)'
  examples: {"Progress note": true, "Discharge Summary": false}
put_in:
  pattern: '\b(?:implanted|placed(?! on)|placement|insertion|inserted|deployed|put in|(?:s/p|status post) [\w -]{0,20}(?:stents?|DES))\b'
  examples: {"a pacemaker was placed": true, "placed on his pacemaker's schedule": false}
long_ago:
  pattern: 'history|h/o|prior|previous|remote'
  examples: {"prior CABG": true, "s/p CABG": false}
history:
  pattern: 's/p|status post|history|h/o|\bhx\b'
  examples: {"a man s/p CABG": true, "he underwent CABG": false}
report_detail:
  pattern: '^(?:surgeon|anesthesia|asst|assistant|EBL|findings|this was|operator|attending|specimens?|drains?\b|no |on [\w/]+,$)'
  examples: {"EBL 50 mL": true, "Drainage of abscess": false}
of_the_patient:
  pattern: '\b(?:s?he (?:was|had|received)|him|(?:his|her) \w+ (?:was|were|came|rose|fell))\b'
  examples: {"Dr. Szabo scoped him the next morning": true, "Excision of a lesion of her left arm": false}
death:
  pattern: '\b(?:died|(?<!hold )(?<!prescription )expired|deceased|passed away|succumbed|time of death|demise|asystol\w+|pulseless|withdr[ae]w\w* (?:of )?(?:care|life support)|morgue|funeral|autopsy|last rites)\b'
  examples: {"He succumbed at dawn": true, "He improved at dawn": false}
death_heading:
  pattern: '(?:causes?|time|date) of death|death (?:summary|note)'
  examples: {"CAUSE OF DEATH:": true, "RISK OF DEATH:": false}
transfer_heading:
  pattern: '^\W*transfer (?:medications|instructions|orders|diagnos[ie]s)|(?:medications|condition|diagnos[ie]s) (?:at|on|upon) (?:the )?(?:time of )?transfer|^\W*transfer summary'
  examples: {"TRANSFER MEDICATIONS:": true, "Transfers:": false}
lost_a_baby:
  pattern: '\b(?:IUFD|still ?b[io]r\w+|(?:fetal|intrauterine) (?:demise|death)|previable|nonviable (?:fetus|infant)|she delivered|postpartum day)'
  examples: {"intrauterine fetal demise": true, "born at term": false}
of_the_mother:
  pattern: '^(?:(?!baby|infant|fetus|autopsy).)*\b(?:she|patient|pt|mother|discharged|Mrs?|Ms)\b(?!.*\b(?:baby|infant|fetus|autopsy|post-?mortem))'
  examples: {"She was discharged home": true, "She declined an autopsy": false}
