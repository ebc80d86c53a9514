# Which sentences of a site's past instructions are general advice. Patterns are as in rules.yaml, and tests run
# every example. A sentence must match `opening` and none of `refused`.

# An English command, permission or reassurance. Anything else may be a story about another patient.
opening:
  pattern: '^(please |also,? |always |remember to |be sure to |make sure to |try (not )?to |it is (very )?(important|best) (to|that you) |(you|your (child|baby)) (should|may|can|must|need to|needs to) (not )?|do not |don.t |never )*(avoid|call|check|clean|keep|drink|eat|walk|weigh|use|wear|rest|elevate|raise|limit|follow|watch|monitor|wash|shower|apply|change|continue|stop|quit|stay|get|go|return|seek|sit|stand|sleep|lift|drive|smoke|take|give|put|pat|cover|leave|remove|carry|bring|write|record|choose|chew|rinse|brush|practice|exercise|resume|increase|maintain|adhere|refrain|abstain|protect|look|inspect|examine|empty|flush|hold|hug|cough|breathe|swim|soak|bathe|scrub|rub|pick|strain|cross|bend|twist|climb|let|allow|offer|feed|place|lay|lie|move|pace|plan|read|tell|ask|contact|notify|report|come|test|measure|track|reduce|cut|skip|add|start|finish|do|make|be|have|wipe|dry|ice|prop|store|sip|work|push|pull|support|turn|wait|learn|know|set|count|join|teach|talk|speak|discuss|share|show|slow|ease|relax|try|remember|begin|build|stretch|strengthen|perform|repeat|complete|attend|find|buy|pack|cook|prepare|boil|peel|swallow|gargle|spit|blow|sneeze|shave|trim|moisturize|dress|wrap|secure|tape|pump|breastfeed|burp|ride|travel|fly|dive|play|run|jump|reach|kneel|squat|stoop|roll|lean|lower|switch|replace|throw|discard|dispose|lock|install|clear|prevent|minimize|restrict|decrease|include|consume|observe|note|feel|notice|expect|touch|scratch|squeeze|press|massage|insert|urinate|engage|participate|operate|consider|ensure|remain|encourage|help|remind)\b(?!:)|^no (heavy|driving|lifting|swimming|smoking|alcohol|baths?|tub|strenuous|soaking|bending|straining)\b|^it is (normal|common)\b|^(if|when|while|before|after) (you|your)\b.{0,300},'
  examples:
    "Please weigh yourself every morning.": true
    "No heavy lifting.": true
    "If you have a fever, call your doctor.": true
    "You were admitted with pneumonia.": false
    "No beba alcohol.": false
    "Maria will visit you at home.": false
    "It was a pleasure to care for you.": false

refused:
  number:
    pattern: '\D{0,30}(?<![\d-])(?!911\b(?!-))\d|(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen|twenty|thirty|forty|fifty|hundred|half|dozen|twice|once (a|daily)|one (hour|day|week|month|year|pound|liter|quart|glass|drink|cup)|(for|than|within|in) an? (hour|day|week|month|year|pound|liter|quart|gallon)|every other|gallon)\b|.{0,300}[a-z-]\d'
    examples:
      "Do not lift more than 10 pounds.": true
      "Do not drive for two weeks.": true
      "Do not swim for a month.": true
      "Call 555-0142.": true
      "Call 911-0142.": true
      "Call 911 if you faint.": false
  date:
    pattern: '(mon|tues|wednes|thurs|fri|satur|sun)day|(january|february|march|april|june|july|august|september|october|november|december)\b|(in|until|of) may\b|tomorrow|tonight|today|next (week|month)'
    examples: {"Keep it dry until Monday.": true, "You may shower.": false}
  side:
    pattern: '(left|right(?! (away|after|before|now))|both|bilateral)\b'
    examples: {"Keep your left arm raised.": true, "Call right away if it bleeds.": false}
  person-or-place:
    pattern: '(dr|mr|mrs|ms|miss|prof)\b|ask for\b|(nurse|doctor) (?!(if|or|and|right|about|for|before|first|at|to|when|says|tells|immediately|with|as|that|how|what|of|the|can|will|has)\b)[a-z]|your (wife|husband|daughter|son|sister|brother|mother|father)\b|.{0,300}(@|www\.|http|\.(com|org|edu|gov)\b)'
    examples:
      "call dr smith if you have a fever.": true
      "call nurse okafor if you have a fever.": true
      "Call your doctor if you have a fever.": false
  placeholder:
    pattern: '.{0,300}[\[\]{}<>|*_#]|xxx|redacted|(first|last) ?name'
    examples: {"Call ___ if it bleeds.": true, "Call [**Name**].": true, "Call if it bleeds.": false}
  past:
    pattern: '(was|were|had|did|underwent|received|got|came|went|(have|has) been|(we|you|i) (have )?(?!need|bleed|feed|exceed|proceed)\w+ed|we (gave|found|put|made|took|saw))\b'
    examples:
      "Keep the wound that we closed dry.": true
      "Rest because you had a stroke.": true
      "Rest when you need to.": false
  arrangement:
    pattern: 'follow.?up with|appointments?\b.{0,300}(schedul|made|list)|(schedule|make|keep|go to) .{0,20}appointment|(below|above|attached|following|listed)\b(?! (the |your )?(heart|level|head|shoulder))|will (call|visit|come|contact)|visiting nurse'
    examples: {"Keep the appointments listed below.": true, "Raise the leg above your heart.": false}
  dosing:
    pattern: '(take|give|use|start|stop|hold|resume|restart|continue|increase|decrease|reduce|skip|double|finish|change|avoid|apply)\b.{0,300}\b(medic|meds|pill|tablet|capsule|dose|puff|inject|prescri|drug|supplement)|(take|stop taking) (it|this|them)\b'
    examples: {"Stop your water pill.": true, "Take it with food.": true, "Take short walks.": false}
  out-of-context:
    pattern: '^(?!it is )(?!(please )?(be|make) sure)(please )?(do not |you (may|should|can) (not )?)?\w+ (it|this|that|these|those|them|so)\b|(then|after (that|this)|during this time|otherwise|any of these)\b'
    examples: {"Do not stop it.": true, "You may then shower.": true, "Rest if it hurts.": false}
  shorthand:
    pattern: '(pcp|md|vna|prn|er|ed|pt|ot|sob|bp|w/|f/u)(?![a-z])'
    examples: {"Call your PCP if it bleeds.": true, "Call your doctor if it bleeds.": false}

# A line such as "Do not:" or "For the first week:" changes the meaning of the list under it.
lead_in:
  pattern: '(not|no|never|avoid|don.t|if|when|until|after|before|first|next|stop|weeks?|days?)\b.{0,300}:$|^(do not|avoid|don.?ts?|things to avoid)$'
  examples: {"Do not:": true, "For the first week:": true, "Activity:": false}

# A medicine may be named only as the reason for other advice.
medicine_as_reason:
  pattern: '(while|when|if|because|since) (you (are )?|your child (is )?)?(taking|takes?|on|using)\b'
  examples: {"Do not drive while taking oxycodone.": true, "Take oxycodone for pain.": false}

warning:
  pattern: '(call|contact|notify|tell|seek|return|go|come|report|get)\b.{0,300}\b(if|for|with|any)\b|^if\b.{0,300}\b(call|contact|notify|seek|return|go|come)\b|watch for'
  examples: {"Call your doctor if you have a fever.": true, "Rest if you have pain.": false}

emergency:
  pattern: '911|emergency|ambulance'
  examples: {"Call 911 if you faint.": true, "Call your doctor if you faint.": false}
