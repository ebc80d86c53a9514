# Parts of an order. Line breaks in a pattern are ignored, and {name} stands for another pattern.
# "Home with home health (wound care)"
services:
  pattern: '(?:\(|, |\bwith |\bw/ ?)([^(),]{2,})'
  keep_case: true
  examples: {"Home with VNA": true, "Home": false}
how_or_when:
  pattern: ' (?:at|when|while|for|until|during|with|as needed|\d)'
  keep_case: true
  examples: {" at all times": true, " removed": false}
for_the_next_doctor:
  pattern: '(?:^|, |please )(?:consider|(?:up)?titrate)\b'
  examples: {"A1c 9, consider insulin": true, "Check your sugar": false}
empty_label:
  pattern: '^(?:medications?|medicines|other|misc|comments?|home|\w+ tasks): '
  examples: {"Medications: take as prescribed": true, "Drain: empty daily": false}
device_heading:
  pattern: '(drain|catheter|foley|stoma|ostomy|picc|splint)'
  examples: {"Drain care": true, "Wound care": false}
telling_heading:
  pattern: '(?:\w+ )?(?:precautions|equipment|supplies|monitoring|bathing|wound(?: care)?|incision(?: care)?|dressings?)'
  examples: {"Fall precautions": true, "Instructions": false}
# A clause that goes on from the one before, or whose "she" may be a relative.
about_someone_else:
  pattern: '^(?:and )?(?:who|whom|which|where)\b|\b(?:sister|wife|daughter|niece)\b[^.]*, she\b|\b(?:brother|husband|son|nephew)\b[^.]*, he\b'
  examples: {"Staying with sister, she will cook.": true, "She will stay with her sister.": false}
# Both pronouns would become "you".
of_two_people:
  pattern: '^she\b.*\bhim\b|^he\b.*\b(?<!by )her\b(?! (?:office|clinic))'
  examples: {"She will look in on him": true, "She will call her doctor": false}
# Cut off from its "if" or its object, it would be an order for now.
bare_alarm:
  pattern: '(?:stop|hold|continue|resume|call 911|go to (?:the )?(?:nearest )?(?:emergency \w+|E[DR]))(?: immediately| right away)?'
  examples: {"call 911": true, "see cardiology": false}
daily_life:
  pattern: '\b(driv|lift|swim|alcohol|smok|work|sex|shower|diet|weigh|travel)'
  examples: {"No driving": true, "No straws": false}
lost_number:
  pattern: '___ ?(?:pound|lb|kg|day|week|hour|month|degree|time)'
  keep_case: true
  examples: {"no lifting over ___ pounds": true, "no lifting over 15 pounds": false}
bare_dose:
  pattern: ' [\d./]+\b(?! ?(?:times|days?|weeks?|hours?|minutes?|L\b|liters?))'
  keep_case: true
  examples: {" 40 once a day": true, " 2 times a day": false}
stands_alone:
  pattern: '(?:to )?(?:{verb}|{told}|if|s?he|the patient|patient|you|they|we|I)\b'
  examples: {"call for fever": true, "for 3 months": false}
cut_short:
  pattern: '\b(?:oral|on|with|of|the|to|his|her|home)$'
  keep_case: true
  examples: {"he will go on": true, "he will rest": false}
stands_as_advice:
  pattern: '^(?:keep|limit)\b|thick\b'
  examples: {"Limit Tylenol to 2 g a day": true, "Lasix as an outpatient": false}
opens_with_a_verb:
  pattern: '(?:then )?(?!no\b){verb}\b'
  examples: {"then keep it dry": true, "no further bleeding": false}
is_a_sentence:
  pattern: '^{verb}\b|\b(?:you|your|will|is|are|should)\b'
  examples: {"walk daily": true, "low fiber": false}
dose:
  pattern: '\d ?(?:mg|mcg|units?|mEq)\b(?!/dL| (?:of )?(?:sodium|salt|Na|potassium))'
  examples: {"gabapentin 300 mg": true, "2000 mg sodium": false}
forbids:
  pattern: |-
    ^(?:absolutely )?(?:no(?! changes?\b)|(?:do|may|can|must) ?not|never|avoid(?:ance of)?|refrain from|abstain from
    |abstinence from)(?: engage in| do| perform| participate in)?(?: any)?\b
  examples: {"no driving": true, "nothing to eat": false}
allows:
  pattern: |-
    ^(?:(?:you )?(?:may|can)|(?:it is )?(?:ok|okay|fine) (?:to|for)|(?:you (?:are|were|have been) )?(?:allowed
    |cleared) to)(?: resume)?\b
  examples: {"may shower": true, "must shower": false}
break_at_a_stop:
  pattern: ';|(?<=[a-z]) - (?=[a-z])|,? (?:and )?otherwise,? (?=to |(?:I|we|s?he) will|follow|see )|, but (?=by|s?he|the patient|in hospital)'
  keep_case: true
  examples: {"walk; no driving": true, "walk daily": false}
break_before_a_subject:
  pattern: |-
    (?:,? (?:and|but|so)|,) (?=(?:(?:then|also|certainly) )?(?:(?:s?he|they|the patient|you|your \w+|his \w+
    |her \w+) )?(?:will|should|must|(?:is|are) (?:not )?to|needs? to|at that time|ha(?:s|ve) been|(?:is
    |was) (?:also )?(?:instructed|advised|encouraged)|instructed|advised|told|asked|if(?! (?:\w+ly )?(?:severe|worse|persistent|ongoing|not|so)\b)|an appointment|it (?:is
    |was) (?:also )?recommended|(?-i:Dr)\. \S+ (?:in|on))\b)
  examples: {"rest, and she will see Dr. Ames": true, "rest and fluids": false}
break_before_a_verb:
  pattern: '(?:,? (?:and|but)|,) (?!clean,? (?:and )?dry)(?=(?:(?:then|also|certainly|to) )*(?:{verb}|not to)\b)'
  examples: {"shower and keep it dry": true, "clean and dry": false}
break_between_visits:
  pattern: |-
    ,? (?:and|with) (?=[\w -]{0,20}\b(?:diet|activity)\b)|,? (?:and|as well as)(?: then| also| again)? (?=with |(?:in
    |at) \d|Dr\b|[\w -]{3,30} (?:in|within|on) (?:\d|a ))
  examples: {"PCP in 1 week and cardiology in 2 weeks": true, "PCP and cardiology": false}
break_at_a_comma:
  pattern: |-
    ,(?! ?\d{3}\b)(?! (?:then|but|even|(?:and )?if|unless|until|except|which|or|as|with|before|after|while|when|sooner
    |clean,? (?:and )?dry|especially|particularly|otherwise to|including|such|[a-z]+(?<!dress)(?<!nurs)ing)\b)(?![^(]*\))
  keep_case: true
  examples: {"low fat, low salt": true, "walk daily, increasing slowly": false}
condition:
  pattern: '(?:when|should|once|after|(?:for|with) any|in case of|at that time)\b|for [\w ]{2,20} (?:under|over) \d|for [^,]{3,80}, (?:\w+ ){0,4}(?:call|go|return|seek|come)\b|(?:(?!{verb}\b|to\b|seek|come)[\w,]+ ){0,5}(?:if|unless)\b'
  examples: {"if it bleeds": true, "keep it dry": false}
has_a_time:
  pattern: '\d|week|month|day|tomorrow'
  keep_case: true
  examples: {"in 2 weeks": true, "cardiology": false}
points_back:
  pattern: '(?<=\w )(?<!if )(?<!and )(?:it|them|this)\b(?! (?:is|was|week|will))'
  keep_case: true
  examples: {"do not pull on it": true, "if it is red": false}
bare_verb:
  pattern: '(?:will|should|must|is to|are to) '
  keep_case: true
  examples: {"will be discussed": true, "was discussed": false}
thing_as_subject:
  pattern: '(?!they|you|we|I\b|parents|mo[mt])(?:\S+ ){1,6}(?:is|are|was|were|has|have|pending,) '
  examples: {"results are pending": true, "see cardiology": false}
our_plan:
  pattern: '(?:we|I|they) will (?!see|follow)'
  examples: {"we will check a level": true, "we will see you": false}
names_a_visit:
  pattern: '\b(?:follow[- ]?up|f/u|appointments?|be seen|see|office|clinic|recheck with)\b'
  examples: {"follow up with PCP": true, "walk daily": false}
label:
  pattern: |-
    (?:\w+[ /])?(?:care|site|wound|incision|therapy|cessation|labs|studies|imaging|other|misc|restrictions|follow up|diet|activity|instructions
    |precautions|comments?|home|food|fluids?|play|school|work|sex|drains?|lines?|tubes?|status|health|findings?|checks|weights): 
  examples: {"Wound care: keep dry": true, "Keep dry": false}
sugar:
  pattern: '\b(?:FSBG|BG|sugar|glucose|accu|finger ?stick)'
  examples: {"FSBG BID": true, "BP BID": false}
recommends:
  pattern: |-
    \b(?:incidental|recommend|rec\b|needs? (?:an? )?(?:outp|repeat|f/u|follow)|(?<=- )outp).{0,200}?(?:\d ?(?:wks?
    |mos?|yrs?)|\b(?:weeks?|months?|years?))\b
  examples: {"Recommend CT in 6 months": true, "Recommend CT today": false}
phone:
  pattern: '(?:(?:at|on|tel|phone|ph)[.:]? )?(?:\((?!\d{3}\)))?((?:\(?\d{3}\)?[ .-])?\d{3}[.-]\d{4}(?:,? (?i:ext\.?|x) ?\d{2,5}\b)?)\)?'
  keep_case: true
  examples: {"call 555-0164": true, "call 911": false}
office:
  pattern: '\b(?:(?:my|our|the|your|their) )?(?:surgical |surgery |outpatient )?(?:office|clinic)\b|\b(?:me|us|myself)\b'
  examples: {"in my office": true, "in 2 weeks": false}
visit:
  pattern: |-
    \b(?:follow(?:ed)? up|follow(?:ed)? (?:with|by|in)|followed|see|seen|appointments?|appt|visit|return|review
    |recheck|come(?: back)?|well[- ](?:child|baby) (?:check|visit)|refer(?:red|ral)?)\b
  examples: {"follow up": true, "walk": false}
arranged:
  pattern: '\b(?:outpatient|outpt|repeat|recheck|obtain\w*|schedul\w+|order\w*|needs?)\b'
  examples: {"outpatient echo": true, "echo": false}
named_clinic:
  pattern: |-
    \b(?!call |the |in |our |my |your |to |outpatient |follow |up )([a-z]{4,}
    |(?-i:[A-Z]{2,3}))(?: outpatients?)? clinic\b
  examples: {"amputee clinic": true, "the clinic": false}
# A visit to hear a result is no order for the test.
about_results:
  pattern: '\b(?:for|and) (?:pathology|biopsy|culture) (?:results?|report|review)\b'
  examples: {"in 10 days for staple removal and pathology result": true, "for a biopsy": false}
removal:
  pattern: '\b(?:(staple)s? removal|removal of (?:the |your )?(staple)s|(?:suture|stitch) removal|removal of (?:the |your )?sutures)\b'
  examples: {"staple removal": true, "drain removal": false}
reason:
  pattern: |-
    \b(?:for|regarding|re|in regards? to|about|due to|(?P<to>to)(?= (?:discuss|check|review|assess|evaluate|monitor|recheck
    |have|get|remove|adjust|go over|plan|clean|change|look|make sure|see how|decide|start|begin|establish|confirm|determine|talk)))\b:? 
  examples: {"for a wound check": true, "in 2 weeks": false}
remark:
  pattern: ' \(| - |, |: |,? (?P<condition>only if )'
  examples: {"PCP (suture check)": true, "Urology only if it fails": true, "PCP in 1 week": false}
pending:
  pattern: |-
    \bpending\b(?! (?:(?!at |on |as |and |from |upon |final |path|cult|result|report|biops)\w))|\b(?:not
    |n't) (?:yet )?(?:been )?(?:(?:come )?back(?! to)|returned(?! to| for)|available|finali[sz]ed|resulted|(?:out|in) yet)|\bawait(?:ed|ing (?:\w+ )?results?)
    |\bin (?:process|progress)\b|\b(?:still out|(?:is|are|still) outstanding)\b(?! of)
  examples: {"cultures are pending": true, "cultures are negative": false}
comes_back:
  pattern: '\b(?:return|come|be seen|see you|visit|^follow up (?:in|at|on))\b'
  examples: {"return in 10 days": true, "CT in 10 days": false}
booked:
  pattern: '\bkeep (?:your )?(?:(?:previously|already|regularly) )?(?:scheduled|existing) (?=appointment|visit|follow)'
  examples: {"keep your scheduled appointment": true, "keep the leg raised": false}
side:
  pattern: '\b(?:left|right|L|R) (?=·)'
  examples: {"left ···· nodule": true, "left nodule": false}
has_a_verb:
  pattern: '\b(?:had|has|have|been)\b'
  keep_case: true
  examples: {"a third had been drawn": true, "stool antigen": false}
# In a list of visits, "cardiac surgery in 4 weeks" is a clinic and no operation.
a_surgical_service:
  pattern: |-
    ^((?:(?:follow up|see)(?: with)? )?(?:(?!for |needs? |have |repeat )\w+ )?)surgery\b(?! (?:on|is|will
    |scheduled))
  examples: {"cardiac surgery in 4 weeks": true, "surgery on Monday": false}
will_call:
  pattern: '\bwill (?:call|contact|notify|phone)'
  examples: {"the office will call": true, "call the office": false}
# In a list of pending tests, a part that says more of the one before it.
about_a_result:
  pattern: |-
    ^(?!.*\b(?:pending|awaited)$)(?:.*\b(?:will|should|if|to (?:call|follow|review|be))\b|(?-i:Dr)\b|PCP\b|NGTD|no growth|negative|prelim|final\b(?! \w)
    |(?:sent|drawn|collected|expected|due|from|in process|x ?\d|\d))|^(?:all |both |still |results? )*(?:pending|awaited)\b
  examples: {"podiatry to review": true, "no growth to date": true, "urine histoplasma antigen": false}
not_the_test:
  pattern: |-
    ^(?:the |your |final |results? of )+|^(?:___ )?(?:[\d/]{3,10} |\d\d:\d\d[AP]M \w+ )| \([^)]*\)(?=,| and )|(?::(?!\d)| - | \((?!\w\))| (?:on|from) \d\d?/\d).*|(?: sent| drawn)?,? (?:pending|in pro(?:cess|gress)).*|,? (?:\w+ ){1,2}(?:will
    |to) (?:call|follow|review)\b.*|,? (?:(?:to|will) be (?:reviewed|discussed)|(?:sent|drawn|collected)(?: on)? \d).*|\b(?:results? )?(?:is|are|was|were|remains?|still)\b.*
  examples: {"the final culture": true, "culture": false}
verb:
  pattern: |-
    (?:follow|see|return|come back|call|notify|contact|keep|maintain|continue|resume|avoid|use|wear|check|monitor|weigh|wrap
    |apply|change|remove|elevate|walk|drink|eat|bring|mail|start|go|get|have a|obtain|no|do not|may|can|wash|shower
    |clean|refrain|abstain|sleep(?! deprivation| loss)|inspect|empty|record|stay|attend|leave|flush|quit|lift|increase|advance|limit|perform)
  examples: {"walk": true, "fever": false}
patient:
  pattern: '(?:the |this )?(?:patient|pt|child|baby|infant)|s?he|(?!MS Contin)(?:Mr|Mrs|Ms)\.? [^\s,.]+'
  examples: {"the patient": true, "nurse": false}
carer:
  pattern: 'they|you|(?:the |his |her )?(?:parents?|mother|mom|family)(?: and (?:his|her|the) \w+)?'
  examples: {"the parents": true, "the nurse": false}
adverb:
  pattern: '(?:(?:also|then|absolutely|further|otherwise|strongly|strictly|again|just|certainly|additionally|now) )*'
  examples: {"strongly ": true, "seldom ": false}
told:
  pattern: |-
    (?:instructed|advised|asked|told|encouraged|counsell?ed|directed|urged|recommended|reminded|cautioned|warned
    |educated|safety[- ]netted)
  examples: {"instructed": true, "examined": false}
lead_in:
  pattern: |-
    ^(?:(?:in addition|additionally|also|at this time|otherwise|in the (?:meantime|interim)|meanwhile|however|finally|and|but|so
    |certainly|(?:up)?on discharge|at (?:the time of )?discharge|after discharge|as follows|(?:for (?:the patient
    |you) )?include[sd]?|please|(?:mom|mother|the parents|parents) (?:was|were) told(?: that)?(?! to| not)
    |(?:s?he|the patient) was (?:instructed|told|advised)(?= no\b)|(?:s?he|the patient) (?:was|is) (?:told|informed|reminded|warned|cautioned)[\w ]{0,30}? that(?: there (?:can|must|is to|should) be| (?:by|under|per) (?:state )?law,?)?(?= no\b| s?he (?:should|must|is|cannot|may))|it was stressed to [\w. ]{3,20} that
    |(?:{patient}|they) (?:verbalized understanding|understands?|understood|(?:is|are) aware) that(?= s?he| they)
    |(?:I|we) (?:have )?(?:gone over|went over|reviewed|discussed)(?: with (?:him|her|the patient))?(?= no\b)|as an outpatient|(?:\w+ ){0,2}instructions (?:were )?given and(?: said| told)?|particularly|specifically|importantly|that(?= s?he| the patient| they)
    |[\w -]{0,30}(?:instructions|precautions) (?:were|was|have been) \w+(?: (?:to
    |with) (?:the )?\w+)?,? (?:including|to include|which included?)|(?:it was|we|I) (?:\w+ )?(?:stressed
    |emphasi[sz]ed|explained|told (?:him|her|them)[\w ]{0,30}?)(?: to (?:the )?\w+)? that)\b[,:]? *)+
  examples: {"In addition, walk daily": true, "Walk daily": false}
order:
  pattern: |-
    ^(?:per Dr\. \S+,? )?(?:(?:{patient}|{carer}|(?:the )?patient and (?:his|her|the) \w+) )?{adverb}(?:(?:(?:is|are|was|were|(?:has
    |have) been|will be) )?{adverb}(?:{told}|given (?:\w+ )?instructions) {adverb}(?P<not>not )?(?:to|on
    |that (?:s?he|they) (?:should|must|is to))|(?:is|are) {adverb}(?P<not_b>not )?(?:to|supposed to)
    |should(?! (?:s?he|they|you|there|the)\b)|must|ha(?:s|ve) to|(?:will )?needs? to|knows? (?P<not_d>not )?to|agrees? to
    |is agreeable to|will(?! call\W*$| (?:be|have|need|require|receive|get|undergo|remain|likely|probably)\b)
    |(?P<not_e>not )?to|(?:(?:is|was
    |will be) (?:being )?)?discharged(?: as well)?(?: to)?(?: home)?(?: in \w+ condition)?,? (?:to(?= follow| see
    | continue)|with instructions (?:to|for)|on(?= an? [\w ,-]+ diet))|it (?:is
    |was) {adverb}(?:strongly )?(?:recommended|advised) that (?:{patient}|they)(?: should)?|(?:(?:we
    |I) |(?=(?:asked|told|advised) h[ie][mr] to))(?:have )?(?:would like|want|asked|advised|told|instructed|urged|warned|reminded|encouraged|cautioned|(?:recommend|suggest)(?:ed)?(?: that)?) (?:him|her
    |the patient|s?he)(?: to)?) {adverb}(?P<not_c>(?:does )?not (?:to )?)?
  examples: {"She is instructed to walk": true, "She walked": false}
# The words with which a narrative reports an order. What follows them is read as if it stood in a list of orders.
reported:
  pattern: |-
    \b(?:(?:discharged|sent home|released|(?:stable|ready|cleared) for discharge)\b[^.]{0,120}? (?:with (?:(?:\w+ )?instructions(?= (?:not )?to )|(?:a )?plans? (?:for|to|of)
    |instructions (?:on|for|regarding|about)(?: the)?|arrangements for|(?=visiting nurses? for)|(?:close )?(?=follow[- ]?up|an appointment))|to(?= follow[- ]?up| be (?:seen|followed)| see | return )|with the understanding that|on(?= an? [\w ,-]+ diet))
    |(?:counsell?ed|educated|instructed|advised|taught|cautioned) (?:on|regarding|about)(?! the (?:risks?|benefits?|findings|results))
    |arrangements (?:have been|were|are being) made for(?! (?:him|her|the patient) to (?:go|be))|would benefit from|^the plan (?:is|will be)(?: for (?:him|her|the patient))?(?= to (?!discharge))
    |(?:was|were|been) (?:taught|shown)(?: how)? to\b(?=.*\b(?:daily|every|times|each)\b)|instructions (?:included?|were given (?:for|regarding))|(?:was|were|been) given (?=an? (?:\w+[ -]){0,2}appointment)
    |(?:was|been) (?=referred (?:to|for) (?!the (?:ER|ED|emergency)|us\b|our\b))|(?:I|we) (?:would |have |also )*recommend(?:ed)?(?= an? )
    |(?:speech|nutrition|dietitian|therapy|PT|OT)\b[\w /]{0,30} recommended(?! that)
    |^home (?:with \w+ )?on (?:his|her)(?= [\w ]+ (?:diet|formula))|^(?:his|her|discharge) (?=(?:diet|activity) (?:is|will be)\b)|(?:has )?qualifie[sd] for(?= home)|understanding of the need(?= to )|^the (?:\w+ )?(?:importance|necessity) of(?: medication compliance and)?|sending (?:him|her) home with) ?
  examples:
    "She is discharged in good condition with plans for a colonoscopy.": true
    "He was counseled on a low-salt diet.": true
    "He was counseled on the risks of surgery.": false
# The same, where the order comes first.
reported_after:
  pattern: ' (?:was|were|is|are|ha(?:s|ve) been) (?:also |again |\w+ly )*(?:encouraged|stressed|advised|recommended|urged|emphasi[sz]ed|reviewed|provided|fitted|arranged)\W*$'
  examples: {"Smoking cessation was strongly encouraged.": true, "The films were reviewed with radiology.": false}
subject:
  pattern: '(?<!-)(?<!new )\b(?:(?:the|this) (?:patient|pt)|patient|(?-i:[Pp]t)|s?he|^(?!MS Contin)(?:Mr|Mrs|Ms)\.? [^\s,.]+)\b(?!''s)(?: (\w+))?'
  examples: {"the patient walks": true, "the patient's wife": false}
possessive:
  pattern: |-
    \b(?:(?:the )?patient's|his|her(?= (?!(?:to|a|an|the|in|on|with|for|back|at|if|that|again|there|here|closely
    |today|and|or|over|off|down|out|up|from|as|by|through|right (?=back|away|in)|home (?=with|on|to)|home$|next (?=week|month|\w{3,6}day)|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?! (?:appointment|visit|dose|class))|no|nothing|not|how|about|taking|driving|using)\b)\w))(?!\w)
  examples: {"her wound": true, "see her in clinic": false}
later_verb:
  pattern: |-
    (,| and| or| but| ever) (has|(?<=and )was(?= told| given| advised)|feels|loses|develops|experiences|notices|needs|runs|sees|(?<!, )is(?= only| not
    | still| to ))\b
  keep_case: true
  examples: {"pain and has a fever": true, "pain and a fever": false}
ambulance:
  pattern: '\b(?:911|999|112|(?<=call )000|ambulance|EMS|emergency services)\b'
  examples: {"call 911": true, "call the office": false}
emergency_room:
  pattern: '\b(?:(?-i:ED|ER|A&E)|emergency|urgent care)\b'
  examples: {"go to the ER": true, "go to the clinic": false}
call:
  pattern: '\b(?:call|notify|contact|phone(?!:)|page|report|inform|tell|alert|watch|monitor|look out|observe|check(?= \w+ for))\b'
  examples: {"notify": true, "return": false}
someone_to_call:
  pattern: '(?:[a-z-]+ ){0,2}(?:hospice|nurse|line|team|service|desk|unit|coordinator|fellow|resident|triage|on[- ]call|ward|center|program)'
  examples: {"nurse line": true, "transplant coordinator": true, "tomorrow": false}
come_back:
  pattern: '\b(?:return(?! of)|come back|seek|come(?= at once| in\b| to\b)|go to|send|present|be seen|bring)\b'
  examples: {"return": true, "notify": false}
crisis_line:
  pattern: '(?:or text )?(?:(?:the )?(?:suicide |crisis |and |prevention )+(?:hot|life|help)?line|\b988\b)'
  examples: {"the crisis line": true, "the PICC line": false}
action:
  pattern: '{ambulance}|{emergency_room}|{call}|{come_back}'
  examples: {"call the office": true, "keep it dry": false}
action_first:
  pattern: |-
    ^(?P<action>.{2,130}?)(?::| -(?= )|,? (?:if|for(?! (?:further |re-?)?evaluation)|with(?= any| worse| fever| new| incr)
    |in case of|in the event of|(?:(?<=us )|(?<=me )|(?<=office )|(?<=doctor ))of(?! the)|should|when|about|(?=any (?!time)))\b:?) ?(?P<signs>.+)$
  examples: {"call for fever": true, "keep it dry": false}
action_last:
  pattern: |-
    ^(?:if|should|for|in case of) (?P<signs>.+?),? (?:then )?(?:(?:you|s?he|they|the patient) )?(?:should |must |knows? to |will |(?:is
    |are) to |to |please )*(?P<action>(?:call|notify|contact|return|come back|seek|go to)\b.*)$
  examples: {"if it bleeds, call 911": true, "call 911 if it bleeds": false}
opening:
  pattern: |-
    ^(?:(?:you|there|(?:the|your) (?:child|baby|infant)) (?:(?:would|should|were to|start to|begin to) )?(?:have|has
    |had|is|are(?= any| signs)|develops?|experiences?|notices?
    |gets?) (?:that )?)?(?:for )?(?:any of the following:? ?)?(?:any )?(?:(?:problems|symptoms|complaints) (?:of|with|such as|like) )?
  examples: {"you develop any fever": true, "fever": false}
is_a_clause:
  pattern: |-
    ^(?:you|your|the(?! (?:shakes|chills)\W*$)|it|there)\b|(?<!that )(?<!which )\b(?:is|are|becomes?|gets?|does|doesn't|won't|cannot|can't|falls?|comes?
    |goes|looks?|feels?|stops|quits|opens|urinates?|spreads|persists|worsens|exceeds)\b
  examples: {"the knee swells": true, "knee swelling": false}
is_no_noun:
  pattern: |-
    ^(?:too|very|not|unable|hard|up|down|under|over|off|out|needing|using|feeling|looking|acting|drinking|eating|sleeping|unwell|worse)\b
    |\b(?:\w+(?<!ea)(?<!ee)ed|\w+(?<!bel)ly|opens?|drains|out|off|in|blue|gray|grey|red|numb|pale)(?= sooner| more|$)
  examples: {"too breathless to talk": true, "lips blue": true, "catheter falling out": true, "arm swelling": false}
third_person_sign:
  pattern: '^(turn|become|seem|look|act|refuse|stop|get|feel)s(?= [a-z])'
  examples: {turns blue: true, stools: false}
lacks_its_subject:
  pattern: '(?:are|lose|gain|feel|get|become|pass|miss|cannot|need|stop|run|start) (?!of\b|for\b)'
  examples: {"lose over 3 pounds": true, "loss of weight": false}
# It says why a sign matters or how often it must come, and is no sign itself.
remark_on_a_sign:
  pattern: '\((?!such|e\.g|like|includ)[^(),·]*\b(?:risk|toxicity|Reye|neutropenic|on|with|may|can|due)\b[^(),·]*\)|(?<=· )(?:x ?\d\b|for \d+ (?:hours?|days?)\b)|(?<=,) (?:as|since|because|which) (?!well|needed)[^,·]+$'
  examples: {"fever (risk of sepsis)": true, "infection (redness, pus)": false}
shouts:
  pattern: '\b(?:the|with|for|and|or|if|is|no|not|to|in|must|your|may|until|all|as|at|on|of)\b'
  examples: {"RETURN TO ER FOR FEVER": true, "PODIATRY XIMENES": false}
first_aid:
  pattern: |-
    (?:,|\band|\bthen|\b(?:is|are) to|\bshould|\bmust|\bmay) (?:hold|apply|take|stop|lie|sit|use|give|check|press
    |remove|drink|rest)\b
  examples: {"bleeding, hold pressure": true, "bleeding or fever": false}
separator:
  pattern: |-
    ,|;|\(|\)|(?<=[a-z]{3})/(?!day|hour|week|min)(?=[a-z]{3})|(?-i:(?<=[A-Z]{2})/(?=[A-Z]{2}))|\b(?:and/or|or|and
    |such as|including)\b(?! (?:(?:over |under )?\d|more\b|less\b|higher))
  examples: {"fever or chills": true, "3 or more stools": false}
one_sign:
  pattern: 'new or \w+|\b(?:wet|blue|green|red|cold|numb|tight|pale|loose|warm|hot|swollen|dusky|cloudy|soaked) or \w+ (?!pain|color|skin|lips|drainage)[a-z]{3,}(?: fluid)?(?=,|$)|signs (?:or|and) symptoms|\b(?:of|in|around) (?:the|your) \w+ or (?:(?:the|your) )?\w+(?=,|$| or)'
  examples: {"new or worse pain": true, "fever or pain": false}
between_commas:
  pattern: '(?:^|, )(?:or |and )?(?:if )?([^,·]+)(?=,|$)'
  keep_case: true
  examples: {"fever, chills": true, "····": false}
reviewed:
  pattern: '(?:\w+ )?(?:precautions|warning signs) (?:were|was) \w+,? (?:including|for|such as):? (.+)'
  examples: {"Precautions were reviewed including fever": true, "Precautions were reviewed": false}
shared_noun:
  pattern: |-
    (?:or|and) \w+ (pain|breathing|vomiting|cough|bleeding|stools?|changes?|problems|swelling|urine|drainage
    |weakness|color|skin|lips)\b
  keep_case: true
  examples: {"or back pain": true, "or fever": false}
another_action:
  pattern: '\b(?:call|notify) (?:for|if|the|your)\b|{ambulance}|{emergency_room}'
  examples: {"fever, and go to the ER": true, "fever or chills": false}
is_an_order:
  pattern: '{call}|{come_back}|do not|you (?:may|should|will|can|must)'
  examples: {"do not drive": true, "fever": false}
the_child:
  pattern: '^s?he\b|(?<=if )s?he(?= is| has| gets| develops| runs| looks)|\b(?:the |this )?(?:patient|child|baby|infant)\b(?<!your child)(?<!your baby)(?! (?:food|formula|cereal|shampoo|car))'
  examples: {"the baby": true, "baby food": false}
