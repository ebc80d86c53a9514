# Applied in order before any rule, so that the rules need know one spelling only.
- {pattern: '\[\*\*.*?\*\*\]|MM/DD/YYYY|_{3,}', write: ___, example: ["on MM/DD/YYYY", "on ___"]}
- {pattern: '\bw/o\b', write: without, example: ["w/o help", "without help"]}
- {pattern: '(?<!/)\bw/ ?', write: "with ", example: ["w/walker", "with walker"]}
- {pattern: '\b(?:f/u|follow-?up|re-?appoint(?:ment)?)\b', write: follow up, example: ["F/u in clinic", "follow up in clinic"]}
- {pattern: '\b(?:RTC)\b', write: follow up in clinic, example: [RTC, follow up in clinic]}
- {pattern: '\b(?:p\.r\.n\.?|prn\b)', write: as needed, example: [p.r.n., as needed]}
- {pattern: '\b(?:b\.i\.d\.?|bid\b|twice (?:a day|daily))', write: 2 times a day, example: [BID, 2 times a day]}
- {pattern: '\b(?:t\.i\.d\.?|tid\b)', write: 3 times a day, example: [t.i.d., 3 times a day]}
- {pattern: '\b(?:q\.i\.d\.?|qid\b)', write: 4 times a day, example: [QID, 4 times a day]}
- {pattern: '\b(?:q\.d\.|qd\b|qday\b)', write: daily, example: [QD, daily]}
- {pattern: '\b(?:greater|more|higher) than\b|\b(?:above|exceeding|in excess of)(?= \d)', write: over, example: [greater than 101, over 101]}
- {pattern: '\b(?:less|lower) than\b|\bbelow(?= \d)', write: under, example: [less than 70, under 70]}
- {pattern: '\bad[- ]lib\b\.?', write: ad lib, example: [Ad-lib., ad lib]}
- {pattern: '\b(\d+)/52\b', write: '\1 weeks', example: [in 6/52, in 6 weeks]}
- {pattern: "\\bdon't\\b", write: do not, example: ["don't drive", do not drive]}
- {pattern: '^(?!if\b)(.+?) ?(?:->|→) ?(?=call|911|E[DR]\b|go to)', write: 'if \1, ', example: ["fever -> call", "if fever, call"]}
- {pattern: '^(?:f/u|follow up)(?: on)? (?:the )?(?:final |results? of )+(.+)', write: '\1 pending', example: ["follow up final pathology", "pathology pending"]}
- {pattern: ',? at which (?:time|point),?', write: ', at that time', example: ["in 2 weeks, at which time", "in 2 weeks, at that time"]}
- {pattern: '(?<=surgical )path\b|(?<=final )path\b|\bpath(?= (?:is|was|results?|report|pending)\b)', write: pathology, example: [final path, final pathology]}
- {pattern: '\b(?<=repeat )films\b', write: X-rays, example: [repeat films, repeat X-rays]}
- {pattern: ';(?= they will fall off)', write: ',', example: ["strips; they will fall off", "strips, they will fall off"]}
- pattern: '^(.* will (?:call|contact|notify)\b.*) with (?:the )?(?:results? of (?:the )?(.+)|(.+) results?)\.?$'
  write: '\2\3 pending (\1)'
  example: ["We will call her with the biopsy results", "biopsy pending (We will call her)"]
- {pattern: '^(I|we) would like to see\b', write: '\1 will see', example: [I would like to see her, I will see her]}
- {pattern: '\bq\.? day\b', write: daily, example: [q. day, daily]}
- {pattern: '^(call (?:for|if)) - ', write: '\1 ', example: [call for - fever, call for fever]}
- {pattern: '\btelevisit\b', write: telehealth visit, example: [televisit, telehealth visit]}
- {pattern: '^(?:s?he|the patient) was given a slot\b', write: appointment, example: [She was given a slot in clinic, appointment in clinic]}
- {pattern: '^(?:d/?c|discharge(?: patient| pt)?)(?= (?:to )?home)', write: discharged, example: [D/C to home, discharged to home]}
- {pattern: '^report (?!to |for |that |back |is |was |of |pending)', write: 'call for ', example: [report fever, call for fever]}
- {pattern: '\blet (?:us|me|the office) know (?:of|about)\b', write: call for, example: [let us know of fever, call for fever]}
- {pattern: '\blet (?:us|me|the office) know\b|^I should be called\b', write: call, example: [let us know if it hurts, call if it hurts]}
- {pattern: '\b(\d+)\+(?= (?:loose|watery|stools|episodes|times|BMs)|/day)', write: '\1 or more', example: [3+ stools, 3 or more stools]}
- {pattern: '\ba wk\b', write: a week, example: [in a wk, in a week]}
- {pattern: '^(?:s?he|the patient) was (?:[\w/]+ ){1,6}with instructions (?=(?:not )?to )', write: 'the patient is ', example: [She was let go with instructions to rest, the patient is to rest]}
- {pattern: ', (?=which (?:is|are) (?:still |not yet |not back|pending))', write: '; ', example: ["pathology, which is pending", "pathology; which is pending"]}
- {pattern: '^(s?he|the patient) sees\b', write: '\1 will see', example: [She sees Dr. Ames, She will see Dr. Ames]}
- {pattern: '\bADAT\b', write: advance diet as tolerated, example: [ADAT, advance diet as tolerated]}
- {pattern: '\bOPA\b', write: appointment, example: [Cardiology OPA, Cardiology appointment]}
- {pattern: '\bkindly ', write: '', example: [GP to kindly recheck, GP to recheck]}
- {pattern: '(?<![\d.-])(?<!to )\b1 weeks', write: 1 week, example: [in 1 weeks, in 1 week]}
- pattern: '^incidental (.+?)(?: (?:on|seen on|noted on) \w+)?(?: -|,|;|:) (?:needs?|rec|recommend) (.+? \d+ ?(?:weeks?|wks?|months?|mos?|years?|yrs?))\b(?: (?:\+|and) )?'
  write: 'needs \2 for \1; '
  example: ["Incidental nodule on CT - needs CT in 6 mo", "needs CT in 6 mo for nodule; "]
- {pattern: '(?<=\d) min\b', write: ' minutes', example: [30 min, 30 minutes]}
- pattern: '^.*?\b(an? (?:(?!an? )[\w.-]+ ){0,9}?[\w-]+),? (?:that|which) (?:will need|needs|will require|requires|should) (?:to )?(?:be followed(?: up)?|follow up)? ?(?:with |by )?(?=(?:an? |another )?(?:repeat|CT|MRI|ultrasound|chest))(.+)'
  write: 'needs \2 for \1'
  example: ["CT showed a nodule that will need a repeat CT in 3 months", "needs a repeat CT in 3 months for a nodule"]
# The columns and labels of an appointment table, and the order forms of an EHR.
- {pattern: ' ?\| ?', write: ', ', example: ["PCP | 2 weeks", "PCP, 2 weeks"]}
- {pattern: '(?<!if )\b(?:with|who|provider|when|date|time|date/time): ', write: '', example: ["With: PCP When: in 1 week", "PCP in 1 week"]}
- {pattern: ' (?:why|reason): ', write: ' for ', example: ["PCP Why: wound check", "PCP for wound check"]}
- {pattern: ' (?:address|where|location): ', write: ' at ', example: ["PCP Where: Elm Clinic", "PCP at Elm Clinic"]}
- {pattern: '(day|week|month)\(s\)', write: '\1s', example: ["in 2 week(s)", "in 2 weeks"]}
- {pattern: '\bschedule an appointment as soon as possible for a visit\b', write: appointment, example: [Schedule an appointment as soon as possible for a visit, appointment]}
- {pattern: '(?: future,?)? (?<!is )(?:expected|due)(?: by| on)?:? (?=\d)', write: ' on ', example: ["CBC Expected: 5/19", "CBC on 5/19"]}
- {pattern: '^(?:ambulatory |outpatient )?referral to\b', write: referral to, example: [Ambulatory referral to GI, referral to GI]}
- {pattern: '(?<=\d/\d\d |\d/\d\d,)(?<!\d\d/\d\d/\d\d )(0[6-9]|1[0-8])([0-5][05])\b(?! ?(?:m|u|c|k))', write: 'at \1:\2', example: ["5/19 0900", "5/19 at 09:00"]}
- {pattern: '^(?-i:([A-Z][\w-]+), ([A-Z][a-z]+)(?: [A-Z]\.?)?, (MD|DO|NP|PA-C))\b', write: '\2 \1, \3', example: ["Lee, Susan K, MD", "Susan Lee, MD"]}
- {pattern: '\b(will|to) phone\b', write: '\1 call', example: [office will phone, office will call]}
- {pattern: '^lifting: (?:nothing|none|no|not)(?: lifting)? ', write: 'no lifting ', example: ["Lifting: nothing over 10 lb", "no lifting over 10 lb"]}
- {pattern: '^(driving|work|school|sex|swimming|sports|bathing|baths?|travel): (?:none|no|not|off)(?= until| for| while| x|$)', write: 'no \1', example: ["Driving: not until seen", "no Driving until seen"]}
- {pattern: '^(?:shower(?:ing|s)?:? (?:is |are )?(?:ok|okay|fine|yes|allowed))\b', write: may shower, example: ["Showering: ok", may shower]}
- {pattern: '(?<=drain) to (?:bulb |self[- ])?suction\b', write: '', example: [JP drain to bulb suction, JP drain]}
- {pattern: '\b(?-i:AC) (?:and|&) (?-i:HS)\b|\bACHS\b', write: before meals and at bedtime, example: [ACHS, before meals and at bedtime]}
- {pattern: '\b(?:do|does) no (?=\w+ing\b)', write: 'no ', example: [do no lifting, no lifting]}
- {pattern: '^(?:we|I) (?:discussed|went over) (?=\w+ing\b)', write: 'we talked about ', example: [We discussed losing weight, we talked about losing weight]}
- {pattern: '(?<=to |ll )(?:L ?& ?D|labor (?:and|&) delivery)\b(?! unit)', write: the birth unit, example: [Return to L&D, Return to the birth unit]}
- {pattern: '\b(Dr\. \w+) (?:wants|would like) to see\b', write: '\1 will see', example: [Dr. Ames wants to see her, Dr. Ames will see her]}
- {pattern: '\bcheck in with\b', write: see, example: [check in with Dr. Ames, see Dr. Ames]}
- {pattern: '\bwith films\b', write: with X-rays, example: [in clinic with films, in clinic with X-rays]}
- {pattern: '^(?:back to )(?=work|school|class)', write: 'may return to ', example: [Back to work Monday, may return to work Monday]}
- {pattern: '\b(?:should )?come(?: in| back)? (?=for (?:a )?(?:fever|chest|worse|any|bleeding|increas))', write: 'come back ', example: [should come for fever, come back for fever]}
- {pattern: '^(diet|activity) (?:is|will be) ', write: '\1 ', example: [diet is regular, diet regular]}
- {pattern: '\banother (?=CT|MRI|scan|ultrasound|chest|x-ray|echo)', write: 'repeat ', example: [another CT, repeat CT]}
- {pattern: '\b(?:his|her|their) own (?=doctor|physician|MD)', write: 'primary care ', example: [her own doctor, primary care doctor]}
