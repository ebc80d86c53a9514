# What a clause of a chart is about, by the phrases in it. The longest phrase wins, so a rule with the tag `nothing`
# masks a shorter cue. A phrase that starts with "^" counts only at the start of a clause.
# `weight` is how much the tag adds to a clause's claim on the course's few hundred words.
- tag: future  # not yet done when it was written
  phrases: >-
    will|^plan|plan to|plan for|plan is|planning|planned for|tomorrow|tmrw|tmw|tomorrow am|in am|in the am|this pm|
    this afternoon|tonight|later today|anticipate|anticipated|expect|consider|considering|can consider|to be|not yet|
    await|awaiting|pending|may need|might|should|would like|ordered|scheduled for|through today|when able|asap|due for|
    on call to|aim for|aim to|hope to|likely to need|going to|is to|are to|to start|to restart|to resume|to see|to follow|
    to f/u|to order|to arrange|to call|prior to dc|before dc|before discharge|for or|to or today|add on|^needs|^need|
    may be|may contribute|could|can resume|can stop|can be|yet|not back|^rec|may be able|trial off|to decide|when off|when stable|until then|to weigh in|to advise|home today|discharge today
  examples: {"will d/w pt": true, "Lasix 80 IV BID": false}
- tag: conditional  # governs the rest of its sentence
  phrases: if|once|unless|^when|^should|as soon as|in case|^call|^return|^notify|^watch
  examples: {"dc abx if clear": true, "Trelegy once daily": false}
- tag: later  # for after the stay
  weight: 1
  phrases: >-
    outpt|outpatient|as op|clinic|pcp|gp|after discharge|after dc|after d/c|post discharge|indefinitely|lifelong|
    for life|long term|as long as|referral|refer|referred|deferred to|defer to|ever|at follow up|at f/u|pediatrician
  examples: {"empagliflozin deferred to clinic": true, "Anticoagulation deferred in ED": false}
- tag: routine  # the ward's housekeeping
  phrases: >-
    i/o|i/os|i&o|i&os|strict|^tele|^telemetry|daily wts|daily weights|daily labs|am labs|goal|target|^monitor|^trend|
    ^follow|^f/u|^check|^screen|^recheck|^obtain|^get|^send|^order|^please|^encourage|^consult|^page|^serial|
    ^assess|^reassess|^review|^ensure|^maintain|^wean|^advance|^adat|^replete|^mobilize|^ambulate|^oob|c/s|id consult|cards consult|gi consult|ppx|sqh|scds|scd|
    for prophylaxis|^dvt prophylaxis|chemoprophylaxis|^vte prophylaxis|^gi prophylaxis|for prophylaxis|full code|^dispo|^fen|d/w|discussed with|^discussed|copay|covered|
    prior auth|aware|messaged|updated|personally reviewed|appreciate|thank you|thanks|sign off|signing off|seen and examined|
    agree with|questions answered|neuro checks|neurochecks|fall precautions|bowel regimen|incentive spirometry|^npo|no events|
    no acute events|naeo|naeon|as above|see above|see below|per protocol|rinse mouth|^admit|^told|teach back|pillbox|
    refill|q15|^vitals|^expected|^access|^lines|wants to go home|^transfer to floor|^cont to|^continue to|^collateral|^transport|asked to|utd|teaching|handout|education|is advised|stable to pacu|to pacu|bedrest|t&s|chemoppx|pt/ot|films reviewed|sent for|consent obtained|consented|^update|eval|prn agitation|^suction|^offer|^to or|^proceed|
    independent at baseline|still works|lives alone|lives with|approved|informed|explained|supply|told|sent|drawn|reviewed|counsel|understands|large bore|precautions|contact iso|heparin sq|sq heparin|sc heparin|heparin sc|rec'd|advised|
    ^pulled iv|send out|changes per|^dc on|would send|would check|per primary team|booked|cannot characterize|dressings changed|nicu aware|formulary|
    signed off|^stepdown|^quit|bed available|consent from|wheelchair van|^elevate|^dc home|^using|^d/c home|^discharge home|on my exam|taking leave|in stock|^stat|copy of|at bedside with patient
  examples: {"strict I/O": true, "PE ruled out": false}
- tag: filler  # a dictation's courtesies
  phrases: >-
    please see|please refer|refer to the|for details|for full details|see dictated|see the dictated|dictated|
    risks and benefits|risks, benefits|informed consent|consented|questions were answered|verbalized understanding|
    voiced understanding|time spent|discharge time|family history|no other|minutes were spent|thank you|it was a pleasure|as follows|table|figure|fig|
    written consent|pacu|recovery room
  examples: {"For details, please refer to clinic notes.": true, "He was transfused.": false}
- tag: normal
  weight: -2
  phrases: >-
    unremarkable|wnl|within normal limits|normal|nl|benign|symmetric|nsr|no growth|nvi|clear lungs|no focal|nad|ctab|clear to auscultation|no acute distress|nontender|
    non tender|intact|well perfused|vital signs|vss|noncontributory|no acute|bland|c/d/i|cdi|regular rate|were soft|
    was soft|bowel sounds|capillary refill|pulses|denies|denied|no complaints
  examples: {"Labs were within normal limits.": true, "LVEF 30%": false}
- tag: result
  weight: 2
  phrases: >-
    showed|shows|showing|show|revealed|reveals|revealing|demonstrated|demonstrates|demonstrating|confirmed|confirms|
    grew|growing|grown|positive|pos|consistent with|c/w|compatible with|found|notable for|
    significant for|sensitive|susceptible|resistant|pansensitive|elevated|
    pus|dilated|hypokinesis|akinesis|occlusion|stenosis|detected|identified|suspicious for
  examples: {"CT showed an abscess": true, "sputum cx": false}
- tag: cause
  weight: 3
  phrases: >-
    trigger|triggered|triggers|precipitant|precipitated|due to|2/2|d/t|secondary to|i/s/o|in the setting of|in setting of|
    attributed|attributable|caused by|cause|etiology|mechanism|interaction|aetiology|likely|is from|was from|source|induced|related|contribution|
    contributing|provoked|unprovoked|ran out|missed|nonadherence|non adherence|noncompliance|stopped taking|skips|
    could not afford|couldn't afford|rationing|stretching|lapsed|skipping|skipped|not taking|has not taken|noncompliant|nonadherent|felt to be|judged to be|thought to be|thought to|diagnosed|diagnosis|because of|prerenal|^from|hypovolemic|cardiorenal|failed outpatient|failed outpt
  examples: {"Trigger likely dietary Na": true, "euvolemic": false}
- tag: done
  weight: 2
  phrases: >-
    got|received|receiving|treated|underwent|s/p|^s/p|status post|placed|inserted|performed|transfused|required|
    requiring|bolused|loaded|completed|complete|finished|repaired|removed|pulled|drained|resected|taken to|
    successful|restored|done|managed|resuscitated|diuresed|repleted|replaced|administered|clipped|deployed|applied|excised|
    reversed|extubated|intubated|cardioverted|dialyzed|induced with|evacuated|ligated|banded|stented
  examples: {"Got 2L LR": true, "feels better": false}
- tag: change  # of a treatment
  weight: 2
  phrases: >-
    started|^start|begun|^begin|initiated|commenced|added|^add|and add|and start|switched|switch|changed|^change|transitioned|transition|
    converted|^convert|narrowed|^narrow|broadened|^broaden|de escalated|^de escalate|escalated|increased|increase|incr|starting|
    uptitrated|^uptitrate|titrated|decreased|decrease|decr|reduced|reduce|lowered|tapered|taper|extend|extended|
    ^give|^transfuse|^load|in place of|replaced by|replaces|^cut|^consolidate|^liberalize|advanced to|reloaded|bridged
  examples: {"CTX dc'd 3/10": true, "cont aspirin": false}
- tag: stop
  implies: change
  phrases: stopped|stop|discontinued|discontinue|dc'd|d/c'd|dced|d/ced|^dc|^d/c|weaned off|off|off since|^remove|^pull|^drop|cease|ceased
  examples: {"CTX dc'd 3/10": true, "hold aspirin": false}
- tag: hold
  implies: change
  phrases: held|hold|holding
  examples: {"lisinopril on hold": true, "stop aspirin": false}
- tag: resume
  implies: change
  phrases: resumed|resume|restarted|restart|reintroduced|back at|back on
  examples: {"losartan back at half dose": true, "back pain": false}
- tag: lasting  # how long a treatment runs
  phrases: thru|through|to complete|total|end date|last dose|last day|taper|minimum|completed|course complete|at least
  examples: {"doxy thru 10/12": true, "doxy 100 BID": false}
- tag: negative
  implies: result
  phrases: negative|neg|ngtd|ng|cleared
  examples: {"hCG neg": true, "net neg 2 L": false}
- tag: slight  # of a report's finding
  phrases: mild|mildly|minimal|trace|small vessel|chronic|stable|low volumes|low lung volumes|atelectasis|degenerative|age appropriate|contamination
  examples: {"Mild cortical thinning": true, "Acute infarct": false}
- tag: incidental
  implies: result
  phrases: incidental|incidentally|indeterminate|nodule|not characterized
  examples: {"1.9 cm thyroid nodule": true, "Acute infarct": false}
- tag: recovery
  implies: state
  phrases: ^afebrile|^tolerating|^tol|^ambulating
  examples: {"Tolerating PO": true, "febrile": false}
- tag: status_post
  phrases: ^s/p
  examples: {s/p 1u pRBC: true, CAD s/p CABG: false}
- tag: as_needed
  phrases: prn
  examples: {oxycodone prn: true, oxycodone q4h: false}
- tag: standing  # an order that repeats, as one at home does
  phrases: daily|nightly|mane|nocte|od|bd|bid|tds|tid|qid|qds|at bedtime|qhs|qam|every|take
  examples: {Lipitor 40 mg nocte: true, Lasix 40 IV: false}
- tag: timed
  phrases: in|monday|tuesday|wednesday|thursday|friday|saturday|sunday
  examples: {restart on Friday: true, restart today: false}
- tag: closing  # the routine steps of an operation
  phrases: closed|extubated|ebl|specimen|lidocaine|time out|consent|counts|dressing|tolerated|sedation|anesthesia
  examples: {"Portals closed w/ nylon": true, "Frank pus": false}
- tag: untold  # a course has no "I", and no review of systems
  phrases: ^aunt|^uncle|^father|^mother|^sister|^brother|^cousin|brother died|sister died|father died|mother died|ros|review of systems|addendum status|^i|i see|i have|i will|i would|i think|i am|we|my|our|me
  examples: {"hold it until I see him": true, "type I diabetes": false}
- tag: unchanged
  weight: -2
  phrases: ^cont|^continue|^continued|^continues|^continuing|^keep|^home|^avoid|^do not|^don't|unchanged|no change|no changes
  examples: {"cont metop succ 50": true, "stop ibuprofen": false}
- tag: state  # of the moment, so that only the latest one holds
  weight: 1
  phrases: >-
    improving|improved|better|worse|worsening|stable|controlled|resolving|downtrending|uptrending|still|ongoing|
    persistent|remains|at goal|vs|versus|less|so far|doing well|comfortable
  examples: {"AKI improving": true, "AKI resolved": false}
- tag: response
  weight: 3
  phrases: >-
    resolved|resolution|peaked|peak|nadir|normalized|normalised|corrected|closed|recovered|euvolemic|at baseline|
    to baseline|near baseline|off o2|off oxygen|off pressors|off since|on ra|room air|weaned|rose to|fell to|dropped to|
    improved to|dry wt|dry weight|discharge weight|dc wt|for stay|for the stay|converted to sinus|converted to nsr|nsr since|sinus rhythm|
    responded|defervesced|return of bowel function|passed flatus|passing flatus|does not qualify|qualifies|no further|
    no recurrence|cleared with|remission|residual|in nsr
  examples: {"Cr peaked 2.3": true, "start insulin": false}
- tag: excluded
  weight: 5
  phrases: ruled out|excluded|no evidence of|negative for|neg for|r/o'd|unlikely|this was not|this is not
  examples: {"PE ruled out": true, "r/o MI": false}
- tag: grave
  weight: 4
  phrases: >-
    icu|micu|sicu|ccu|picu|nicu|intensive care|intubated|reintubated|extubated|arrest|rosc|rapid response|rrt|code blue|
    complicated by|c/b|developed|spiked|desat|desaturated|hypotensive|transfused|prbc|prbcs|pressors|died|expired|pronounced|passed away|death|
    against medical advice|ama|capacity|
    declined|declines|decline a|refused|refuses|anaphylaxis|reaction|involuntary|suicide attempt|overdose|autopsy|new allergy
  examples: {"Course c/b delirium": true, "slept well": false}
- tag: measure  # a score or figure that the next clinician will ask for
  weight: 4
  phrases: >-
    ef|lvef|cha2ds2|chads2|chadsvasc|meld|child pugh|curb|timi|grace|a1c|hba1c|ldl|apgar|apgars|qbl|stage|nyha|gold|bisap|
    fev1|margins|birth weight|pathology|path|c peptide|t score|ranson|hinchey|forrest|4t score|gad65|gad 65|antibodies|mayo|level
  examples: {"CHA2DS2-VASc 4": true, "rates still 110s": false}
- tag: score  # a measure that changes from day to day
  implies: measure
  phrases: nihss|gcs|phq|gad 7|moca|mmse|cam|ciwa|cows|ymrs|c ssrs|epds|suicide risk
  examples: {"NIHSS 4": true, "LVEF 30%": false}
- tag: handover  # a limit, line or wound that the next team takes on
  weight: 2
  phrases: >-
    wbat|nwb|ttwb|pwb|weight bearing|weightbearing|nonweightbearing|hip precautions|sternal precautions|staples|sutures|
    pack|packing|picc|midline|tunneled|nephrostomy|foley|catheter|drain|wound vac|ostomy|fluid restriction|thickened|nectar|honey thick|minced|puree|pureed|dysphagia|tube feeds|^dc w|^d/c w|^dc with|home o2|home oxygen|
    dc wt|discharge weight|dry weight|dnr|dni|polst|molst|safety plan|brace|sling|cast|splint|collar|pelvic rest|ketone strips|live vaccines|cgm|glucometer
  examples: {"WBAT LLE with walker": true, "as tolerated": false}
- tag: decision  # why something was not done
  weight: 3
  phrases: >-
    not a candidate|surgical candidate|operative candidate|poor candidate|no indication|not indicated|contraindicated|deferred|nonoperative|non operative|
    conservative|conservatively|outside the window|outside window|out of window|not thrombolysed|not taken|no role|delay|delayed|no intervention|
    consensus|decided against|opted|elected|chose|decided|not tolerate|could not tolerate|no further antibiotics|side effects|intolerant|did not tolerate
  examples: {"not a candidate for surgery": true, "taken to surgery": false}
- tag: goals  # of care
  weight: 5
  phrases: >-
    comfort care|comfort measures|comfort focused|cmo|hospice|palliative|dnr|dni|dnacpr|dnar|goals of care|goc|
    family meeting|would want|would not want|end of life|prognosis|syringe driver|polst|molst
  examples: {"now DNR/DNI": true, "full code": false}
- tag: nothing
  phrases: >-
    once daily|once a day|once weekly|once a week|once nightly|once more|once again|net neg|net negative|net pos|net positive|
    low grade|high intensity|high flow|high dose|low dose|low na|low sodium|high na|normal saline|gram negative|gram positive|found to be|
    noted to be|appeared to be|seemed to be|proved to be|extended release|chest closed|closed reduction|closed fracture|
    end stage|peak flow|slept flat|lie flat|low back|at will|once today|once now|iv once|po once|once that|expired in|not missed|could not|extubated in or|not the cause|no further antibiotics needed|palliative rt|palliative radiation|palliative chemotherapy|be excluded|not excluded|be ruled out|not ruled out|living will|less likely|to be discharged|to be admitted|cleared by|can be stopped
  examples: {"once daily": true, "once stable": false}
