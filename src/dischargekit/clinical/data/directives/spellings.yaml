# Applied in order before any rule, so that the rules need know one spelling only.
# A pattern is tried only where one of its `cues` occurs.
# A leading "^" is the start of the sentence, or of a clause after a semicolon.
- {cues: ["comment", "other:"], pattern: '^(?:comments?|other): ', write: '', example: ["Comments: no lifting", no lifting]}
- {cues: ["[**", "mm/dd", "___"], pattern: '\[\*\*.*?\*\*\]|MM/DD/YYYY|_{3,}', write: ___, example: ["on MM/DD/YYYY", "on ___"]}
- {cues: ["w/o"], pattern: '\bw/o\b', write: without, example: ["w/o help", "without help"]}
- {cues: ["w/"], pattern: '(?<!/)\bw/ ?', write: "with ", example: ["w/walker", "with walker"]}
- {cues: ["f/u", "followup", "follow-up", "appoint"], pattern: '\b(?:f/u|follow-?up|re-?appoint(?:ment)?)\b', write: follow up, example: ["F/u in clinic", "follow up in clinic"]}
- {cues: ["be notified", "be called"], pattern: '^(?:I|we|(?:the|my|our) office) (?:should|(?:am|are|is) to) be (?:notified|called) (?:of|for)\b', write: call the office for, example: [I should be notified of fever, call the office for fever]}
- {cues: ["is an emergency", "are emergencies"], pattern: '^(.+?) (?:is an emergency|are emergencies)\b.*', write: 'seek care right away for \1', example: [any bleeding is an emergency, seek care right away for any bleeding]}
- {cues: ["in touch", "hold of"], pattern: '\bget (?:in touch with|a ?hold of)\b', write: call, example: [get in touch with me, call me]}
- {cues: ["day or night"], pattern: '(?<=call us) day or night|(?<=call) day or night', write: '', example: [call us day or night for fever, call us for fever]}
- {cues: ["bearing as tol", "wbat"], pattern: '\b(?:be|remain) (?:WBAT|weight[- ]?bearing as tolerated)(?= with)', write: put weight on the limb as you feel able, example: [may be WBAT with a walker, may put weight on the limb as you feel able with a walker]}
- {cues: ["quitting"], pattern: '^quitting smoking', write: stop smoking, example: [quitting smoking, stop smoking]}
- {cues: ["by her", "by him"], pattern: '\b(cleared|seen|released) by h(?:er|im)\W*$', write: '\1 by that doctor', example: [until cleared by her, until cleared by that doctor]}
- cues: ["week", "month"]
  pattern: '\b((weeks?|months?),? and\b.*\b(?:in|for) (?:one|two|three|four|six|eight|\d\d?))\W*$'
  write: '\1 \2'
  example: ["me in 2 weeks and Dr. Y in six", "me in 2 weeks and Dr. Y in six weeks"]
- {cues: ["one week", "1 week", "one month", "1 month"], pattern: '(?<= (?:in|or) )((?:one|1) (?:week|month))s\b', write: '\1', example: [see me in one weeks, see me in one week]}
- {cues: ["the er"], pattern: '\bthe ER\b(?! tab| cap| form)', write: the emergency room, example: [go back to the ER, go back to the emergency room]}
- {cues: ["path"], pattern: '^path(?:ology)? - (\w+) pending', write: '\1 pathology pending', example: [Path - appendix pending, appendix pathology pending]}
- {cues: ["peds "], pattern: '\bpeds (?=\w+olog|GI\b|ENT\b|surg|ortho|neuro|pulm)', write: 'pediatric ', example: [peds neurology, pediatric neurology]}
- {cues: ["coffee"], pattern: '(?<=vomiting blood) or coffee[- ]grounds?\b', write: '', example: [vomiting blood or coffee grounds, vomiting blood]}
- {cues: ["no void"], pattern: '\bno void(?:ing)? (?:in|for)\b', write: no urine for, example: [no void in 8 hours, no urine for 8 hours]}
- {cues: ["radiograph"], pattern: '\bradiograph\b', write: X-ray, example: [repeat radiograph, repeat X-ray]}
- {cues: ["bring h"], pattern: '\b(?:she|(?:his|her|the) (?:wife|husband|family)) (?:will|should|is to) bring h(?:im|er) (?:back )?to the e', write: go to the e, example: [she will bring him back to the emergency room, go to the emergency room]}
- {cues: ["npo", "n.p.o"], pattern: '\b(?:be kept|be|remain) (?:NPO\b|n\.p\.o\.?)', write: have nothing to eat or drink, example: [be n.p.o. after midnight, have nothing to eat or drink after midnight]}
- {cues: [" or is "], pattern: '\bthe (catheter|tube|drain|line) (falls out|comes out|leaks) or is ', write: 'the \1 \2, or the \1 is ', example: [the drain leaks or is plugged, "the drain leaks, or the drain is plugged"]}
- {cues: ["npo", "n.p.o"], pattern: '^(?:NPO|n\.p\.o\.?)$', write: nothing to eat or drink by mouth, example: [N.p.o., nothing to eat or drink by mouth]}
- {cues: ["assess h", "evaluate h"], pattern: '\bre-?(?:assess|evaluate) (him|her)\W*$', write: 'check \1 again', example: [until we reassess him, until we check him again]}
- {cues: ["rtc"], pattern: '\b(?:RTC)\b', write: follow up in clinic, example: [RTC, follow up in clinic]}
- {cues: ["p.r.n", "prn"], pattern: '\b(?:p\.r\.n\.?|prn\b)', write: as needed, example: [p.r.n., as needed]}
- {cues: ["b.i.d", "bid", "twice"], pattern: '\b(?:b\.i\.d\.?|bid\b|twice (?:a day|daily))', write: 2 times a day, example: [BID, 2 times a day]}
- {cues: ["t.i.d", "tid"], pattern: '\b(?:t\.i\.d\.?|tid\b)', write: 3 times a day, example: [t.i.d., 3 times a day]}
- {cues: ["q.i.d", "qid"], pattern: '\b(?:q\.i\.d\.?|qid\b)', write: 4 times a day, example: [QID, 4 times a day]}
- {cues: ["q.d", "qd"], pattern: '\b(?:q\.d\.|qd\b|qday\b)', write: daily, example: [QD, daily]}
- {cues: ["than", "above", "exceeding", "excess"], pattern: '\b(?:greater|more|higher) than\b|\b(?:above|exceeding|in excess of)(?= \d)', write: over, example: [greater than 101, over 101]}
- {cues: ["than", "below"], pattern: '\b(?:less|lower) than\b|\bbelow(?= \d)', write: under, example: [less than 70, under 70]}
- {cues: ["lib"], pattern: '\bad[- ]lib\b\.?', write: ad lib, example: [Ad-lib., ad lib]}
- {cues: ["/52"], pattern: '\b(\d+)/52\b', write: '\1 weeks', example: [in 6/52, in 6 weeks]}
- {cues: ["don't"], pattern: "\\bdon't\\b", write: do not, example: ["don't drive", do not drive]}
- {cues: ["->", "→"], pattern: '^(?!if\b)(.+?) ?(?:->|→) ?(?=call|911|E[DR]\b|go to)', write: 'if \1, ', example: ["fever -> call", "if fever, call"]}
- {cues: ["final", "result"], pattern: '^(?:f/u|follow up)(?: on)? (?:the )?(?:final |results? of )+(.+)', write: '\1 pending', example: ["follow up final pathology", "pathology pending"]}
- {cues: ["at which"], pattern: ',? at which (?:time|point),?', write: ', at that time', example: ["in 2 weeks, at which time", "in 2 weeks, at that time"]}
- {cues: ["path"], pattern: '(?<=surgical )path\b|(?<=final )path\b|\bpath(?=:| (?:is\b|was\b|not\b|results?|report|pending))', write: pathology, example: [final path, final pathology]}
- {cues: ["films"], pattern: '\b(?<=repeat )films\b', write: X-rays, example: [repeat films, repeat X-rays]}
- {cues: ["fall off"], pattern: ';(?= they will fall off)', write: ',', example: ["strips; they will fall off", "strips, they will fall off"]}
- cues: ["result"]
  pattern: '^(.* will (?:call|contact|notify)\b.*) with (?:the )?(?:results? of (?:the )?(.+)|(.+) results?)\.?$'
  write: '\2\3 pending (\1)'
  example: ["We will call her with the biopsy results", "biopsy pending (We will call her)"]
- {cues: ["would like"], pattern: '^(I|we) would like to see\b', write: '\1 will see', example: [I would like to see her, I will see her]}
- {cues: ["q day", "q. day"], pattern: '\bq\.? day\b', write: daily, example: [q. day, daily]}
- {cues: [" - "], pattern: '^(call (?:for|if)) - ', write: '\1 ', example: [call for - fever, call for fever]}
- {cues: ["televisit"], pattern: '\btelevisit\b', write: telehealth visit, example: [televisit, telehealth visit]}
- {cues: ["slot"], pattern: '^(?:s?he|the patient) was given a slot\b', write: appointment, example: [She was given a slot in clinic, appointment in clinic]}
- {cues: ["home"], pattern: '^(?:d/?c|discharge(?: patient| pt)?)(?= (?:to )?home)', write: discharged, example: [D/C to home, discharged to home]}
- {cues: ["report"], pattern: '(?:^|(?<=; )|(?<=told to )|(?<=is to )|(?<=ed to ))report (?!to |for |that |back |is |was |of |pending)', write: 'call for ', example: [report fever, call for fever]}
- {cues: ["know"], pattern: '\blet (?:us|me|the office) know (?:of|about)\b', write: call for, example: [let us know of fever, call for fever]}
- {cues: ["know", "be called"], pattern: '\blet (?:us|me|the office) know\b|^I should be called\b', write: call, example: [let us know if it hurts, call if it hurts]}
- {cues: ["+"], pattern: '\b(\d+)\+(?= (?:loose|watery|stools|episodes|times|BMs)|/day)', write: '\1 or more', example: [3+ stools, 3 or more stools]}
- {cues: ["a wk"], pattern: '\ba wk\b', write: a week, example: [in a wk, in a week]}
- {cues: ["with instructions"], pattern: '^(?:s?he|the patient) was (?:[\w/]+ ){1,6}with instructions (?=(?:not )?to )', write: 'the patient is ', example: [She was let go with instructions to rest, the patient is to rest]}
- {cues: ["which"], pattern: ', (?=which (?:is|are) (?:still |not yet |not back|pending))', write: '; ', example: ["pathology, which is pending", "pathology; which is pending"]}
- {cues: ["sees"], pattern: '^(s?he|the patient) sees\b', write: '\1 will see', example: [She sees Dr. Ames, She will see Dr. Ames]}
- {cues: ["adat"], pattern: '\bADAT\b', write: advance diet as tolerated, example: [ADAT, advance diet as tolerated]}
- {cues: ["opa"], pattern: '\bOPA\b', write: appointment, example: [Cardiology OPA, Cardiology appointment]}
- {cues: ["kindly"], pattern: '\bkindly ', write: '', example: [GP to kindly recheck, GP to recheck]}
- {cues: ["1 weeks"], pattern: '(?<![\d.-])(?<!to )\b1 weeks', write: 1 week, example: [in 1 weeks, in 1 week]}
- cues: ["incidental"]
  pattern: '^incidental (.+?)(?: (?:on|seen on|noted on) \w+)?(?: -|,|;|:) (?:needs?|rec|recommend) (.+? \d+ ?(?:weeks?|wks?|months?|mos?|years?|yrs?))\b(?: (?:\+|and) )?'
  write: 'needs \2 for \1; '
  example: ["Incidental nodule on CT - needs CT in 6 mo", "needs CT in 6 mo for nodule; "]
- {cues: [" min"], pattern: '(?<=\d) min\b', write: ' minutes', example: [30 min, 30 minutes]}
- cues: [" that ", " which "]
  pattern: '^.*?\b(an? (?:(?!an? )[\w.-]+ ){0,9}?[\w-]+),? (?:that|which) (?:will need|needs|will require|requires|should) (?:to )?(?:be followed(?: up)?|follow up)? ?(?:with |by )?(?=(?:an? |another )?(?:repeat|CT|MRI|ultrasound|chest))(.+)'
  write: 'needs \2 for \1'
  example: ["CT showed a nodule that will need a repeat CT in 3 months", "needs a repeat CT in 3 months for a nodule"]
# The columns and labels of an appointment table, and the order forms of an EHR.
- {cues: ["|"], pattern: ' ?\| ?', write: ', ', example: ["PCP | 2 weeks", "PCP, 2 weeks"]}
- {cues: [": "], pattern: '(?<!if )\b(?:with|who|provider|specialty|when|follow up time|scheduled appointment|date|time|date/time): ', write: '', example: ["With: PCP When: in 1 week", "PCP in 1 week"]}
- {cues: ["why:", "reason:"], pattern: ' (?:why|reason): ', write: ' for ', example: ["PCP Why: wound check", "PCP for wound check"]}
- {cues: ["address:", "where:", "location:"], pattern: ' (?:address|where|location): ', write: ' at ', example: ["PCP Where: Elm Clinic", "PCP at Elm Clinic"]}
- {cues: ["(s)"], pattern: '(day|week|month)\(s\)', write: '\1s', example: ["in 2 week(s)", "in 2 weeks"]}
- {cues: ["as soon as"], pattern: '\bschedule an appointment as soon as possible for a visit\b', write: appointment, example: [Schedule an appointment as soon as possible for a visit, appointment]}
- {cues: ["expected", "due"], pattern: '(?: future,?)? (?<!is )(?:expected|due)(?: by| on)?:? (?=\d)', write: ' on ', example: ["CBC Expected: 5/19", "CBC on 5/19"]}
- {cues: ["referral to"], pattern: '^(?:ambulatory |outpatient )?referral to\b', write: referral to, example: [Ambulatory referral to GI, referral to GI]}
- {cues: ["/"], pattern: '(?<=\d/\d\d |\d/\d\d,)(?<!\d\d/\d\d/\d\d )(0[6-9]|1[0-8])([0-5][05])\b(?! ?(?:m|u|c|k))', write: 'at \1:\2', example: ["5/19 0900", "5/19 at 09:00"]}
- {cues: [", md", ", do", ", np", ", pa-c", "(md", "(do", "(np", "(pa-c"], pattern: '^(?-i:([A-Z][\w-]+), ([A-Z][a-z]+)(?: [A-Z]\.?)?(?:, | \()(MD|DO|NP|PA-C))\b\)?', write: '\2 \1, \3', example: ["Lee, Susan K, MD", "Susan Lee, MD"]}
- {cues: ["phone"], pattern: '\b(will|to) phone\b', write: '\1 call', example: [office will phone, office will call]}
- {cues: ["lifting:"], pattern: '^lifting: (?:nothing|none|no|not)(?: lifting)? ', write: 'no lifting ', example: ["Lifting: nothing over 10 lb", "no lifting over 10 lb"]}
- {cues: [": no", ": off"], pattern: '^(driving|work|school|sex|swimming|sports|bathing|baths?|travel): (?:none|no|not|off)(?= until| for| while| x|$)', write: 'no \1', example: ["Driving: not until seen", "no Driving until seen"]}
- {cues: ["shower"], pattern: '^(?:shower(?:ing|s)?:? (?:is |are )?(?:ok|okay|fine|yes|allowed))\b', write: may shower, example: ["Showering: ok", may shower]}
- {cues: ["suction"], pattern: '(?<=drain) to (?:bulb |self[- ])?suction\b', write: '', example: [JP drain to bulb suction, JP drain]}
- {cues: ["ac and", "ac &", "achs"], pattern: '\b(?-i:AC) (?:and|&) (?-i:HS)\b|\bACHS\b', write: before meals and at bedtime, example: [ACHS, before meals and at bedtime]}
- {cues: ["do no ", "does no "], pattern: '\b(?:do|does) no (?=\w+ing\b)', write: 'no ', example: [do no lifting, no lifting]}
- {cues: ["discussed", "went over"], pattern: '^(?:we|I) (?:discussed|went over) (?=\w+ing\b)', write: 'we talked about ', example: [We discussed losing weight, we talked about losing weight]}
- {cues: ["l&d", "l & d", "l &d", "l& d", "delivery"], pattern: '(?<=to |ll )(?:L ?& ?D|labor (?:and|&) delivery)\b(?! unit)', write: the birth unit, example: [Return to L&D, Return to the birth unit]}
- {cues: ["to see"], pattern: '\b(Dr\. \w+) (?:wants|would like) to see\b', write: '\1 will see', example: [Dr. Ames wants to see her, Dr. Ames will see her]}
- {cues: ["check in"], pattern: '\bcheck in with\b', write: see, example: [check in with Dr. Ames, see Dr. Ames]}
- {cues: ["films"], pattern: '\bwith films\b', write: with X-rays, example: [in clinic with films, in clinic with X-rays]}
- {cues: ["back to"], pattern: '^(?:back to )(?=work|school|class)', write: 'may return to ', example: [Back to work Monday, may return to work Monday]}
- {cues: ["come"], pattern: '\b(?:should )?come(?: in| back)? (?=for (?:a )?(?:fever|chest|worse|any|bleeding|increas))', write: 'come back ', example: [should come for fever, come back for fever]}
- {cues: ["diet is", "diet will", "activity is", "activity will"], pattern: '^(diet|activity) (?:is|will be) ', write: '\1 ', example: [diet is regular, diet regular]}
- {cues: ["another"], pattern: '\banother (?=CT|MRI|scan|ultrasound|chest|x-ray|echo)', write: 'repeat ', example: [another CT, repeat CT]}
- {cues: [" own "], pattern: '\b(?:his|her|their) own (?=doctor|physician|MD)', write: 'primary care ', example: [her own doctor, primary care doctor]}
- {cues: ["(routine", "(approximate", " lab"], pattern: ' ?\((?:routine|approximate)\)| (?:at|location:) lab(?:oratory)?$', write: '', example: ["CBC (Routine)", CBC]}
- {cues: ["frame"], pattern: '\btime ?frame: ', write: 'in ', example: ["CBC Timeframe: 5 days", CBC in 5 days]}
- {cues: ["wo/w", "and without"], pattern: '\bwo/w con\w*|\bwith and without contrast\b', write: with contrast, example: [CT wo/w con, CT with contrast]}
- {cues: ["c (", "f ("], pattern: '[\d.]+ ?°? ?C \((\d{3}(?:\.\d)?) ?°? ?F\)|(\d{3}(?:\.\d)?) ?°? ?F \([\d.]+ ?°? ?C\)', write: '\1\2 F', example: ["38.0 C (100.4 F)", "100.4 F"]}
- {cues: ["rec"], pattern: '^(?:rec|recs?:|recommend(?:ed)?:) (?=\w)', write: '', example: [Rec soft diet, soft diet]}
- {cues: ["ring"], pattern: '^ring\b', write: call, example: [Ring the nurse, call the nurse]}
- {cues: ["nothing"], pattern: '(?:^|(?<=: ))nothing ((?:over|heavier than) \d+ ?(?:lb|pound|kg)s?)(?: (?:is to|should) be lifted)?', write: 'no lifting \1', example: [Nothing over 10 lb, no lifting over 10 lb]}
- {cues: ["999", "911"], pattern: '^(?!if\b|call\b)([^-]{8,}?) - (?:call )?(?=(?:999|911)\b)', write: 'if \1, call ', example: ["Any loss of vision - 999", "if Any loss of vision, call 999"]}
- {cues: ["wt", "weight"], pattern: '^(?:wts?|weights?) (?:every |each |q ?)(?:AM|morning)$', write: weigh every morning, example: [wt every AM, weigh every morning]}
- {cues: ["as tolerated"], pattern: '^(?:increase|advance|progress)(?: gradually| slowly)? (?=as tolerated$)', write: '', example: [Increase as tolerated, as tolerated]}
- {cues: ["push"], pattern: '\bpush (?:PO |oral )?fluids,? (?=\d)', write: 'aim to drink ', example: ["Push fluids, 2 liters a day", aim to drink 2 liters a day]}
- {cues: ["foley"], pattern: '(?<=foley) to (?:leg bag|gravity)\b', write: '', example: [Foley to leg bag, Foley]}
- {cues: ["comment"], pattern: '(?<=\S) comments?: ', write: ': ', example: ["Lifting Comments: none", "Lifting: none"]}
- {cues: [":00"], pattern: '(?<=\d\d:\d\d):00\b', write: '', example: ["15:15:00", "15:15"]}
- {cues: ["@"], pattern: '(?<=\d)@(?=\d)', write: ' at ', example: ["5/19@10:00", "5/19 at 10:00"]}
- {cues: ["nil"], pattern: '^nil\b', write: 'no', example: [Nil alcohol, no alcohol]}
- {cues: ["walk in", "walk-in", "vvc"], pattern: '\b(?:walk[- ]in|VVC)\b(?= within| in \d|,|$| [A-Z]{4})', write: visit, example: [walk in within 3 days, visit within 3 days]}
- {cues: ["will "], pattern: '^(?=will (?:try to |also )?(?:arrange|order|schedule|refer|fax|send|mail|set up|review|discuss)\b)', write: 'we ', example: [will arrange a scan, we will arrange a scan]}
- {cues: ["-20", "-19"], pattern: '\b(\d\d?)-([a-z]{3})-(\d{4})\b', write: '\1 \2 \3', example: [22-Dec-2026, 22 Dec 2026]}
- {cues: ["state law", "informed", "aware"], pattern: ',? (?:per state law|(?:pt|patient|client) (?:is )?(?:informed|aware)(?=\.?$))', write: '', example: ["No driving, pt informed", No driving]}
- {cues: ["client"], pattern: '\bclient\b', write: patient, example: [client to call, patient to call]}
- {cues: ["narcs"], pattern: '\bnarcs\b', write: narcotics, example: [on narcs, on narcotics]}
- {cues: ["restriction"], pattern: '^(?:loosen|liberali[sz]e|relax|tighten) (?:fluid )?restriction (?=to [\d.]+ ?(?:L|mL)\b)', write: 'fluid restriction ', example: [Loosen restriction to 2 L, fluid restriction to 2 L]}
- {cues: ["phone:"], pattern: '\bphone: (?=\(?\d)', write: 'tel ', example: ["Phone: 555-0100", tel 555-0100]}
- {cues: [scheduled for], pattern: '\bscheduled for (?=(?!the)\w+ (?:hours?|days?|weeks?|months?) (?:after|from)\b)', write: 'scheduled in ', example: [scheduled for 2 days after discharge, scheduled in 2 days after discharge]}
- {cues: [both of which, which was], pattern: ', (?:(?:both|all) of )?which (?:was|were) arranged', write: '', example: ["a walker, which was arranged", a walker]}
- {cues: ["**"], pattern: '\*\*+', write: '', example: ["**Call us**", Call us]}
- {cues: [concerns ___], pattern: '(?<=concerns) (?:at )?___', write: '', example: [any concerns ___, any concerns]}
- {cues: [new or], pattern: '\bnew or (?:worsening|increas(?:ed|ing))\b', write: new or worse, example: [new or worsening cough, new or worse cough]}
- {cues: [" and no "], pattern: '^(pelvic rest|no \w+ing) and (no [^,;]+?)( (?:for|x) ?\w+ (?:days|weeks))\.?$', write: '\1\3 and \2\3', example: [Pelvic rest and no lifting for 6 weeks, Pelvic rest for 6 weeks and no lifting for 6 weeks]}
- {cues: [then go, then advance, then switch], pattern: '\bthen (?:go|advance|switch)(?: on)? to (?=(?:an? )?(?:high|low|soft|regular|full))', write: 'then ', example: [then go to high fiber, then high fiber]}
- {cues: [brought], pattern: '\bbe brought (?:back|in)\b', write: come back, example: [should be brought back, should come back]}
- {cues: [primary], pattern: '\b(his|her|their) primary(?=,| in\b| within\b|\.?$)', write: '\1 primary care doctor', example: ["with his primary in a week", with his primary care doctor in a week]}
- {cues: [___], pattern: '(?<=\b(?: is|are)) on ___', write: ' planned', example: [The visits are on ___, The visits are planned]}
- {cues: [sent for], pattern: '^.*\bsent for ([\w -]{3,40})[,;] which (?=is|are)', write: '\1 ', example: ["It was sent for culture; which is pending", culture is pending]}
- {cues: [lift nothing], pattern: '(?<=to )lift nothing\b', write: not lift anything, example: [is to lift nothing heavy, is to not lift anything heavy]}
- {cues: [lift nothing], pattern: '^lift nothing\b', write: do not lift anything, example: [Lift nothing heavy, do not lift anything heavy]}
- {cues: [(24], pattern: ' \(24(?:/7| ?h\w*)\)', write: '', example: ["Call 555-0100 (24h)", Call 555-0100]}
- {cues: [" pp"], pattern: '(?<=wks )pp\b|(?<=weeks )pp\b', write: postpartum, example: [at 8 wks pp, at 8 wks postpartum]}
- {cues: [any time], pattern: '(?:(?<=or )|(?<=, ))any time (?=\w+ \w+ (?:is|are) )', write: 'if ', example: [or any time rescue spray is used, or if rescue spray is used]}
- {cues: [call ___], pattern: ', call ___$', write: ', call to schedule', example: ["Ortho, call ___", "Ortho, call to schedule"]}
- {cues: [beforehand], pattern: ' beforehand$', write: ' before the visit', example: [echo beforehand, echo before the visit]}
- {cues: [" a call"], pattern: '^(?:.{0,40}\b(?:understands?|knows?|told|aware) that )?(.+?),? (?:means?|warrants?|requires?|should prompt|calls? for) a call\b(?: to (?:us|me|(?:the|my|our) office))?(?:, day or night)?\W*$', write: 'call us for \1', example: ["She knows that any fever means a call to us", call us for any fever]}
- {cues: [taught, shown how], pattern: '(?<=\w), (?:and )?(?:his |her |the )?\w+ (?:has been|have been|was|were) (?:taught|shown how)\W*$', write: '', example: ["Change packing daily, wife has been taught", Change packing daily]}
- {cues: [would like], pattern: '(?<=\w), (?:when|at which time) s?he would like (an? [\w ]{2,30}?)\W*$', write: ' to discuss \1', example: ["Visit at 6 weeks, when she would like an IUD", Visit at 6 weeks to discuss an IUD]}
- {cues: [and call], pattern: '^stop ([\w ]{3,30}) and call(?: us| the office)? for (?!an? (?:app|visit|new|refill))(.+?)\W*$', write: 'if you have \2, stop \1 and call us', example: [Stop cipro and call for tendon pain, "if you have tendon pain, stop cipro and call us"]}
- {cues: [to book], pattern: '\b(?:office|clinic) to (?:book|schedule)\b', write: office will call, example: [office to book, office will call]}
