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
- pattern: '^.*?\b(an? (?:(?!an? )[\w.-]+ ){0,6}?[\w-]+),? (?:that|which) (?:will need|needs|will require|requires|should) (?:to )?(?:be followed(?: up)?|follow up)? ?(?:with |by )?(?=(?:an? )?(?:repeat|CT|MRI|ultrasound|chest))(.+)'
  write: 'needs \2 for \1'
  example: ["CT showed a nodule that will need a repeat CT in 3 months", "needs a repeat CT in 3 months for a nodule"]
