# Kinds of sentence. Line breaks in a pattern are ignored.
nothing_to_do:
  pattern: |-
    ^(?:none|n/?a|as (?:above|below|follows|noted)|see (?:above|below)|stable|good|fair|improved|___|self[- ]care|sincerely)\W*$
    |^(?:(?:you|the (?:baby|child|infant|newborn)) )?(?:are |were |is |was |will be |being |to be )*(?:discharged?|sent|going|go|transferred)?(?: you)?(?: back)?(?: to)? ?(?:home|(?:an? )?(?:SNF|rehab\w*|skilled nursing facility|extended care(?: facility)?))(?: with (?:services?|family|parents|mother|mom|self[- ]care|your \w+))?(?:,? (?:in )?(?:an? )?\w+(?: and \w+)? condition)?(?: today| on [\d/]+)?\W*$
    |^(?:you )?(?:are |were |will be )?(?:to be |being )?(?:discharged|transferred)(?!.*\b(?:with|on an?|and|to follow|to see|will)\b)|^(?:you are to )?be (?:discharged|transferred) to \w+ after|^the plan is to discharge|^you are an? \d+|^you will(?: be)? (?:go|sent) home$
    |total (?:discharge )?time|time spent|minutes (?:were |was )?spent|\bunderst(?:ands?|ood|anding)(?: and agree\w*)?(?: (?:of |with |to )?(?:the |these |this |all |our )*(?:discharge |above )?(?:plans?|instructions)\b.*)?$|in agreement|questions (?:were |have been )?answered|given (?:a )?full\b|^[\d/:. -]+(?:[ap]m)?$|^date\b.{0,12}\b(?:time|provider)\b|^(?:and )?(?:you )?(?:should |do )not (?:go back on|take|restart|resume) (?:it|this|them)$|pass away|will die|life expectancy|^not applicable|^(?:family|social) history|^(?:(?:emergency )?contact|code(?: status)?|HCP|health ?care (?:agent|proxy)):|^(?-i:[A-Z ]{4,20})$(?<=TAKING)|^(?:the )?chart\b|^\[[A-Z]+\]|^you have (?:my|our|the) (?:\w+ )?numbers?$
    |^(?:routine|achieved|contact|medic\w+ rec)$|^home (?:today )?(?:with|to) (?:your \w+|wife|husband|family|parents|son|daughter)$|^(?:(?:date|time|provider|department|dept|who|when|why|where|with|address|location|phone|contact|info|details|type|reason|name|specialty|clinic|center|visit|follow up|appointment|status|test|order|collected)\b[ ,:/|]*){3,}$|^(?:order|test) status$|^(?:yours|kind regards|I certify)\b|^(?-i:(?:[A-Z][\w.-]*,? ){1,3}(?:R|PGY-?|MS)\d)$
    |^(?:please )?(?:see|refer to) (?:\w+ ){0,2}(?:H&P|history and physical|dictat\w+|chart)\b|will not need anything|^discharge from \w+ therapy\W*$|^dear\b|pleasure|we wish|thank you|^(?:best|warm) |^your \w+ (?:care )?team$|prognosis|^as (?:noted|above|follows)|^follow up as noted|will follow up as noted
    |^(?:no home (?:O2|oxygen)|no (?:\w+ )?needs|(?:you are (?:a )?)?full code|DNR\b|do not resuscitate)|^(?:dictated|signed|electronically|cc:)|^(?-i:(?:[A-Z][\w.-]*,? ){1,4}(?:M\.?D|D\.?O|NP|PA-C|RN)\.?(?:,? PGY-?\d)?)$|\?$|^(?:mental status|level of consciousness):
  examples: {"Home in stable condition": true, "Total time 35 minutes": true, "Home with VNA": false, "No driving": false, "Do not lift, do not drive": false, "See Ann Ames, MD in 1 week": false, "you understand that you must not drive": false}
future:
  pattern: |-
    \b(?:will\b(?! not \w+ \w*ly)|should\b|must\b|(?:is|are) (?:not |also )?to\b(?! \d)|(?:was|were|is|are|been) (?:\w+ly |also )?(?:urged|encouraged|cleared) to|^(?:follow[- ]?up|diet|activity|instructions):|^home (?:today|with|on h(?:is|er))\b|^we (?:discussed|talked about|went over) (?!chang|switch|start|stopp|us|tak|add|proceed)\w+ing\b|told\b[\w ]{0,30} that (?:s?he has to|there can be no)|given (?:a slot|an appointment)|\bneeds (?:another|a repeat|a follow)|(?<!the )needs? to|may (?:need|require|shower|resume|return|remove|be removed|come out)|instructed|advised|told to|asked to|educated to|taught to call|(?:told|asked|want|would like|warned|urged|reminded|cautioned) (?:him|her|them|the patient) (?:not )?to\b|\bI (?:have )?(?:suggested|recommended) that s?he|would like to see|\b(?:s?he|patient) sees\b
    |with instructions (?:not )?to|know (?:not )?to|knows not to|(?:precautions|warning signs) (?:were|was) \w+,? includ|to be seen|(?:s?he|patient) (?:goes|is going) home
    |follow[- ]?up (?:is |was |has been )?(?:arranged|scheduled|in|with|on)|and follow with|agreeable to|(?:knows?|agrees?) to|supposed to|has an? (?:\w+ )?appointment|to follow[- ]?up|home (?:exercise )?program|(?:is|patient) no longer (?:in )?need|is (?:\w+ )?recommended|f/u|(?:is|was|been) scheduled (?:for|on|to)|as an outpatient|outpt|after discharge
    |\b(?:home|visiting|VNA|outpatient)\b[\w ,/]{0,60} (?:was|were|is|are) (?:arranged|set up|ordered)|(?:set up|arranged) (?:for|with) (?:home|outpatient|VNA)|referr(?:ed|al) (?:\w+ ){0,2}(?:to|for) (?:an? )?outpatient
    |ha(?:s|ve) been (?:ordered|arranged|set up)|appointment (?:is|was|has been|with|in|for)|future need|(?:discharged|home) (?:[\w/]+ ){0,3}(?:with|w/|on an?) (?:\w+ ){0,3}(?:health|diet|nurs|therapy|VNA|services|catheter|Foley|drain|walker|instructions))
  examples: {"She will see Dr. Ames.": true, "She was afebrile.": false}
imperative:
  pattern: |-
    ^(?:(?:I|we) (?:stressed|emphasized)\b.*\bhas to|please|rec(?! acute| SNF| rehab| home)|do not|don't|call|notify|avoid|keep|never|weigh|wear|turn every|off work|strain all|push fluids|drink|no (?:driving|lifting|heavy|strenuous|swimming|tub|sports)|(?:(?:s?he|the patient) )?(?:may|can) (?:shower|drive|return|go back|eat)|see Dr|send to|stay away|RTC|return (?:to|in|precautions))\b
    |^(?:needs?|recommend|repeat|recheck|check|see|refer(?:ral)?)\b[^.]*\b(?:in|within) (?:about |~ ?)?[\w-]+(?: to \w+)? ?(?:weeks?|wks?|months?|mos?)\b
  examples: {"No driving for 6 months.": true, "Repeat CT in 6-8 weeks.": true, "Repeat CT was clear.": false, "No fever.": false}
could_be_an_order:
  pattern: |-
    ^(?!(?:s?he|the patient|patient|pt|it|there|this) (?!(?:may|can|needs)\b|is [\w% -]{0,20}weight[- ]?bearing)|(?:his|her) |no (?:\w+ )?(?:evidence|signs?|acute|further|complications?|fevers?|distress)\b|continues|remains|tolerat|doing|afebrile)
    (?:(?:s?he|the patient|you|(?:the )?(?:staples|sutures|stitches|dressing|drain|catheter|foley|splint|packing)) (?:may|can|needs an?)\b|[\w ,%-]{0,30}\b(?:diet|activity is|weight[- ]?bearing|restrictions?|precautions)\b|we talked about|back to (?:work|school|class)|no (?:more )?(?:weight|\w+ing|MRIs?|lab|blood|needle|alcohol|tobacco|tampons|sex|intercourse|straws|work|school|gym)\b|no (?:\w+ ){1,3}(?:while|until)\b|[\w ,]{3,40} meals\W*$|ice\b|CPAP|(?:oxygen|O2) (?:at )?\d[\d to-]* ?(?:L|liters?)\b
    |(?:good |meticulous |routine |daily |frequent )\w+ (?:care|hygiene)\W*$|[\w ]{3,30} (?:stays?|remains?) (?:in|on) (?:for|until|place)|home (?:health|nurs\w+|PT)\b(?!.* (?:saw|came))
    |(?:float|force|strain|flush|irrigate|pack|soak|gargle|sleep|rest|sit|lie|raise|cover|protect|brush|chew|pump|burp|bathe|dress|drain|massage|stretch|practice|record|measure|carry|offer|encourage|reposition|turn|pad|wrap|apply|use|check|inspect|rinse|stay|drink|eat|bring|send|change|elevate|walk|wash|clean|breastfeed|feed|stick|push|empty|remove|leave|limit|stop smoking)\b
    |.*\b(?:(?:in|for|every|x) ?(?:another |the next )?(?:\d+(?: to \d+|-\d+)?|a) (?:more )?(?:hour|day|week|month)s?|every (?:hour|other day)|\w+ times (?:a day|daily)|(?:once|twice) (?:a day|daily)|after meals|plenty of|at all times|tomorrow|next (?:week|month)|with each|after each)\b)
  examples: {"Stay away from cats": true, "Allergy clinic next month": true, "She is eating well": false, "Sodium 137": false, "Afebrile for 2 days": false}
# Whatever its tense, it speaks of the time after the stay.
of_later:
  pattern: |-
    ^(?!.*\b(?:ago|after \w+ing|failed|showed|revealed|demonstrated|performed|obtained|had been|previously|lost to|ha(?:s|ve) not|missed|refused|declined
    |resolved|improved(?! condition)|responded|subsided|normalized|became|developed|progressed|transferred|admitted|was (?:negative|normal|done(?! regarding)|seen|able|weaned|started))\b)
    .*\b(?:follow[- ]?up (?:with|in|on|at|within|appointment|visit)|appointment|(?:home health|visiting nurs)\w*(?: \w+)? (?:was|were|is|ha(?:s|ve) been)
    |outpatient(?: [\w-]+){1,4} (?:is|was|were|are) (?:planned|suggested|requested|needed)|(?:in|within) (?:about )?(?:\w+ to )?[\w-]+ (?:days?|weeks?|months?)(?! of)
    |next (?:week|month|\w{3,6}day)|(?:has|have|being) (?:arranged|scheduled)|sending (?:him|her) home with|the (?:need to|importance of)|teaching was done|recheck)\b
  examples:
    "She was given an appointment in the eye clinic.": true
    "He had failed outpatient treatment.": false
place:
  pattern: '\b(?:home|SNF|rehab\w*|skilled nursing|manor|facility|hospice|hospital|discharged?|transferr?(?:ed)?|care|stable|condition)\b'
  examples: {"Home with her husband": true, "No swimming": false}
reports_a_result:
  pattern: '^(?!.*\b(?:until|if|will|should|to|once|when)\b).*\b(?:negative|positive|excluded|ruled out|grew|unremarkable)\b'
  examples: {"Blood cultures negative from 5/5": true, "Weekly hCG until negative": false}
within_the_stay:
  pattern: |-
    \b(?:will be (?:admitted|kept|observed|monitored here|taken to|discharged|transferred|sent home)|should (?:be noted|need|proceed)|decided|was (?:felt|thought|contemplat)
    |you will recall|will not hear of|will (?:probably|likely) (?:happen|recur)|which we will (?:treat|call|manage)|% accuracy|of \d+ trials|patient will (?:tolerate|demonstrate|verbalize|increase|improve)\b|gone over|(?:wish|hope|preference) is to|what \w+ will|on admission|was admitted|prior to (?:admission|surgery)|failed to|preop|NPO (?:p|after)|bedrest|SCDs?\b|pneumoboots|in the (?:ED|ICU)|would be|had been on|was scheduled on the day)
  examples: {"He will be admitted to the floor.": true, "He will see Dr. Ames.": false}
aside:
  pattern: |-
    \b(?:no (?:driving|lifting|heavy|smoking|alcohol|swim|bath)|911|ED (?:if|for)|ER (?:if|for)|call|return (?:if|for|prec)|limit|never|diet|after (?:dc|discharge)
    |pending|finali[sz]ed|still out|recommend|daily (?:w|BP)|FSBG (?:before|BID|QID|AC)|sick day|recheck|rotate|pelvic rest|not back|awaited|weigh|restriction)
  examples: {"No driving x24h after discharge.": true, "Hgb flat x3.": false}
# Wherever in the chart it stands, a sentence that opens so, or holds these words, is meant for the time after the stay.
opens_for_home:
  pattern: |-
    ^(?:(?:no|avoid|do not|must not|never) (?:driv|lift|heavy|overhead|swim|fly|flights|air travel|contact sports|ladders|heights|tub|submerg
    |live vac|smoking|pregnan|heating pad|(?:skip|miss)\w* (?:any )?doses)|keep (?:him|her) away from|(?:ED|ER|911) (?:for|if)\b
    |(?:avoid|abstain from|abstinence from) (?:\w+ (?:or|and) )?(?:alcohol|EtOH|cannabis)|no (?:cannabis|marijuana) or (?:alcohol|EtOH)\W*$
    |(?:no|avoid|do not|low[- ]\w+|off work|wear|sling|splint|brace|collar|boot)\b.{0,60}\b(?:for |x ?)\d+ ?(?:weeks?|wks?|months?|mos?)\b
    |call (?:us|the office|\w+ist|(?:\w+ )?clinic|\w+ \(?\d{3}-\d{4}\)?) (?:if|for)\b|call for \d+ or more|repeat [\w -]{3,30} in \d+ ?(?:weeks?|wks?|months?|mos?)\b)
  examples: {"No ladders or swimming alone.": true, "Sling x2 wks": true, "No EtOH.": false, "NPO for now": false}
speaks_of_home:
  pattern: |-
    \b(?:\d+ ?(?:d|days?|weeks?|wks?|months?|mos?) (?:(?:after|post|from) ?(?:dc|d/c|discharge)|pp\b|postpartum)
    |(?:pt|patient|parents?|family|mom|s?he) (?:(?:is |are )?to|should) (?:call|take BP|check|weigh|keep|bring|wear|avoid|see (?:his|her))|(?:call|text) (?:911|988)\b|911 for\b
    |(?:check|measure|monitor|weigh)\b[^.;]{0,30} at home (?:every|daily|each|twice)|to be mailed|keep a (?:\w+ )?(?:log|diary)
    |(?:nectar|honey|mildly|moderately)[- ]thick|^limit \w+ to \d g\b|^no contact sports
    |(?:visit|appt|appointment) (?:is )?(?:booked|scheduled|made) (?:for |on )?\d|PCP (?:should|to) [\w ]{3,30} in \d+ ?(?:weeks?|wks?|months?|mos?)\b
    |before (?:any |planning (?:a )?)?pregnancy)
  examples: {"Repeat LFTs 2 wks after dc": true, "She should see her rheumatologist.": true, "Pt to OR today": false}
# In the last note before the orders.
still_out:
  pattern: '\b(?:still out|not (?:yet )?(?:resulted|back)|send[- ]?out\b.*\bpending|pending at (?:dc|discharge))|(?:path\w*|cytology|genotype)\b[^.;]* pending'
  examples: {"The genotype is still out.": true, "AM labs pending.": false}
until_a_test:
  pattern: '(?<! is)(?<! are)(?<!still)(?<!results)(?<!result)(?<=\w) pending (?:the |an? )?(?:MBS|swallow|video|eval|SLP|speech|FEES|OR\b|surgery|procedure|study)'
  examples: {"puree and thick liquids pending MBS": true, "Cultures pending at discharge": false}
# What a consultant tells the patient to do in a crisis is never dropped in silence.
safety_net:
  pattern: '\b911\b|\b(?:page|call|phone) us\b|\b(?:BG|FSBG|glucose|sugars?) (?:is )?(?:under|below|<) ?\d+:|\bketones\b.{0,20}\b(?:if|when)\b'
  examples: {"BG under 70: 15 g juice": true, "FSBG 58 at 0300": false}
narrative:
  pattern: '\b(?:was|were|had|did|reviewed|completed|discussed|given|underwent|(?<!as )tolerated|left in the chart|ha(?:s|ve) been(?! taught\W*$)|made|came|considered|discharged|continues on|showed|revealed|got|gave|received|(?:PT|OT|therapy) cleared|transfused|sat (?:down|with)|spoke|talked|wrote|says|said|states|felt|is admitted|year[- ]old|^called|^explained)\b'
  examples: {"Teaching was completed.": true, "Keep the splint dry": false}
arranged:
  pattern: '\b(?:(?:was|were|been|is) (?:\w+ly |also )?(?:arranged|scheduled|ordered|set up|recommended|referred|advised|instructed|told|asked|educated|urged|encouraged|made for)|^we talked about|given (?:a slot|an appointment)|made an? (?:referral|appointment)|referral (?:has been|was) \w+|with instructions (?:not )?to|(?:go(?:ing)?|discharged|sent)(?: to)? home (?:[\w/]+ ){0,3}(?:with|on)|follow up (?:was|is) in|will (?!not)|s?he (?:may |can)not (?:drive|lift|work|swim|fly|return)|should\b|must\b|if\b|(?:is|are) to \w)'
  examples: {"Home health has been ordered": true, "She was afebrile": false}
timed:
  pattern: '\b(?:in|within|every|on|by|q) ?\d|\b(?:weekly|daily|monthly|tomorrow|next week|(?:a|per|every|each) week)\b|\b(?:mon|tue|wed|thu|fri|sat|sun)\w* \d|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b'
  examples: {"BMP in 1 week": true, "Na 139": false}
emergency:
  pattern: '\b(?:911|988|emergency (?:room|department)|(?-i:ER|ED))\b'
  examples: {"go to the ER if it bleeds": true, "call the office": false}
warning:
  pattern: '\b(?<!team will )(?<!we will )(?<!office will )(?:call|notify|contact|return|seek|go to|come back)\b.*\b(?:if|should|for any)\b|\b(?:call(?:ing)?|phone in|come (?:in |at once )?) ?for (?!an? |(?:these |the |those )?app)|\bif\b.*\b(?:should|is to|are to) call|\b(?:call|notify)\b.{0,60}\bfor(?: an? (?:temp|fever|(?:weight )?gain)| (?:blood )?sugars?\b| 10\d)|^(?:call|notify)\b.{0,60}\bfor(?::| \d| (?!an? |app|result|refill|Dr)[^,]{2,30},)|\b(?:means?|warrants?|should prompt) a call\b|^come in\b.{0,12} for|\bbe reported\b|^if\b.*\b(?:call|notify|contact|return|seek|go to|bring)\b|\b(?:watch|monitor|check \w+) for\b'
  examples: {"call the nurse if the tube leaks": true, "call to book": false}
follow_up:
  pattern: '\b(?:(?<!until )follow(?:ed)? up|appointment|will see|^see (?:your|his|her|me|us)|will check|clinic|office|\d/\d+ (?:at )?\d\d?:\d\d|Dr\.|refer|scheduled|outpatient|(?:repeat|recheck)(?!.* minutes)|(?:check|test|level|scan|labs?|(?-i:[A-Z]{3})) (?:in|on) \d|(?<!remove )on (?:\d\d?/\d|(?-i:[A-Z][a-z]+) \d\d?,))'
  examples: {"see Dr. Ames about chemotherapy": true, "keep it dry": false}
diet:
  pattern: '\b(?:diet|eat|drink|feed|formula|liquids|foods?)'
  examples: {"formula 2 ounces a feed": true, "keep it dry": false}
activity:
  pattern: '\b(?:activit|exercis|lift|driv|walk|weight[- ]?bear|ambulat)'
  examples: {"gentle exercise": true, "keep it dry": false}
