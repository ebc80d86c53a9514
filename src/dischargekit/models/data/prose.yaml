# How a model's sentences reach the sheet. Patterns ignore case. "___" stands for what de-identification removed.

# Gaps that can be closed without a guess. A sentence that still has one is left out.
mends:
  - pattern: '\b(?:Dr\.?|doctor) ___(?: ___)*'
    becomes: your doctor
    examples: {"See Dr. ___ ___ in 2 weeks.": "See your doctor in 2 weeks."}
  - pattern: '\b((?:admitted|came|transferred) to|(?:care of|caring for) you (?:here )?at|stay at) (?:the )?___(?: hospital)?'
    becomes: '\1 the hospital'
    examples: {"You were admitted to ___ with a cough.": "You were admitted to the hospital with a cough."}
  - pattern: ' \(___\)'
    becomes: ''
    examples: {"Call the clinic (___) if it hurts.": "Call the clinic if it hurts."}
  # A model that is unsure stutters. Numbers are left alone, and so is "and": "more and more" is English.
  - pattern: '\b([a-z]+(?: [a-z]+){0,3})(?:(?:,| or|, or) \1(?=[.,;]| or |$))+'
    becomes: '\1'
    examples:
      "Call if you have confusion or confusion or confusion.": "Call if you have confusion."
      "Call if you have calf pain, calf pain or a fever.": "Call if you have calf pain or a fever."
      "Call if you have pain or pain that spreads.": "Call if you have pain or pain that spreads."

# The sheet has its own greeting and headings. A name in a model's greeting would be another patient's.
courtesy:
  pattern: '^(?:(?:dear|estimad[oa])\b[^,:]{0,40}[,:]?|(?:mrs?|ms)\.? \S+|sincerely\b.{0,40}|your [\w ]{0,30}team\W*|(?:why|what)\b.{0,60}\?|\W*)$'
  examples:
    "Dear Ms. ___,": true
    "Dear Mr. Okafor,": true
    "Why was I in the hospital?": true
    "Your ___ team": true
    "Your care team will call you.": false

# With a medicine's name, these make a sentence a direction. Directions come from the chart, never from a model.
direction:
  pattern: '\b(?:start|stop|take|taking|continue|resume|restart|increase|decrease|reduce|hold|finish|complete|use|inject|apply|new|changed?|tome|deje)\b|^\W*\w[\w -]{0,40} \d'
  examples:
    "Start furosemide 40 mg daily.": true
    "Furosemide 40 mg daily": true
    "You were treated with furosemide.": false

# A line that only introduces the model's own list of medicines.
medicine_list:
  pattern: '\b(?:medic(?:ation|ine|amento)s?)\b.*:$'
  examples:
    "We made these changes to your medicines:": true
    "Bring your medicines to each visit.": false

# The first that matches gives the part. A sentence that none matches stays with the one before it.
parts:
  - part: help
    pattern: '\b(?:911|emergency|(?:call|return|seek|come back)\b.*\b(?:if|for any|right away)|if\b.*\b(?:call|seek))\b'
    examples: {"Call your doctor if you have a fever.": true, "Call to make an appointment.": false}
  - part: appointments
    pattern: '\b(?:follow[- ]?up|appointment|see your)\b'
    examples: {"Follow up with your surgeon.": true, "Follow a low-salt diet.": false}
  - part: why
    pattern: '\byou (?:were|have been) (?:admitted|diagnosed|found|hospitalized|in the hospital|treated for)|\byou came\b'
    examples: {"You were admitted with chest pain.": true, "You were given fluids.": false}
  - part: done
    pattern: '\b(?:you (?:were|had|underwent|received)|we (?:\w+ed|gave|did|found))\b'
    examples: {"We gave you fluids.": true, "You should walk daily.": false}
  - part: home
    pattern: '^(?:please )?(?:do not|don.t|no|avoid|keep|weigh|walk|eat|drink|limit|check|follow|take|use|wear|rest|wash|you (?:may|should|can|must))\b'
    examples: {"Weigh yourself every morning.": true, "Your weight went down.": false}
