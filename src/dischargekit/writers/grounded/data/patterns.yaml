# For naming diagnoses and treatments on the sheet. Line breaks in a pattern are ignored, and {name} stands for another pattern.
# What separates one noun phrase from the next.
link:
  pattern: |-
    [,;:()]|(?<!\b[a-z])\.(?: |$)| - |\b(?:(?:secondary|due|related) to|2/2|d/t|i/?s/?o|caused by|from|with|w/
    |without|and|or|s/p|status post|complicated by|c/b|versus|vs|(?<!acute )on|for|after|(?:most )?likely
    |probabl[ey]|possibl[ey]|suspected|which|was|were|is|using|under|followed|by|in(?: the)?(?: setting of)?|at|to|underwent
    |an?|had|has|also|history of|ruled|now|resolv\w+|includ\w+|unresponsive|refractory|requiring|showing|revealed
    |found|other)(?!\w)
  examples: {"sepsis due to pneumonia": true, "septic shock": false}
shorthand:
  pattern: '\b[LR]\b|\b(?:fx|resp|lap)\b|[_/]|^[A-Z\d]+[a-z]?$'
  keep_case: true
  examples: {"R hip fx": true, "hip fracture": false}
unknown_disease:
  pattern: '\w{3}(?:itis|(?<!gn)osis|emia|rrhagia|pathy|oma|algia|lysis)\b|\b(?:threatened|impending|borderline|false|apparent|simulated)\b'
  examples: {"menometrorrhagia": true, "diagnosis": false}
changes_the_meaning:
  pattern: |-
    -like\b|[ ](?:like\b|#\d|index|exposure|contact|risk|carrier|mutation|gene|phobia|management|control|medication|vaccin\w+
    |screening)\b
  examples: {" exposure": true, " infection": false}
named_place:
  pattern: |-
    \b((?:(?!Discharge|Extended|Skilled|(?:The|To|At|Back)\b)[A-Z][\w'-]+ ){1,3}(?:[A-Z][a-z]+ ){0,3}(?:Facility|Cent(?:er|re)
    |Rehab\w*|Hospital|Manor|Home|Infirmary))\b
  keep_case: true
  examples: {"Larchmere Rehabilitation Hospital": true, "a rehab facility": false}
treated:
  pattern: '^we\b|\b(?:got|given|received|treated|underwent|started|surgery|procedure|scan|test)'
  examples: {"You got antibiotics": true, "You had pneumonia": false}
cause:
  pattern: '\b(?:secondary to|due to|d/t|2/2|caused by|from|related to)\b'
  examples: {"due to": true, "with": false}
ends_in_a_cause:
  pattern: '{cause}(?:(?! with |,|;).)*$'
  examples: {" due to acute ": true, " due to indapamide, with ": false}
after_the_head:
  pattern: '{cause}|,| with | s/p | status post '
  examples: {"glossodynia due to thrush": true, "glossodynia": false}
is_a_procedure:
  pattern: '(?:omy|plasty|scopy|pexy|rrhaphy|desis|gram|graphy|repair|placement|removal|release|resection|sling|graft|fusion|excision|biopsy|ligation|ablation|lysis|[A-Z]{3})\b'
  keep_case: true
  examples: {"glossectomy": true, "under anesthesia": false}
hedge:
  pattern: 'likely|probabl|possibl|presum|suspect'
  examples: {"likely due to": true, "due to": false}
no_name:
  pattern: |-
    \b(?:(?-i:MAC|GETA)|use$|undesired|desire\w*|corrected|day of life|local|anesthesia|sedation|history|h/o|status|s/p|rule|r/o|no|not|possible|probable|suspected|was|were|is|will|are|has|stable|resolved
    |improved|same|above|performed|axis|former|now)\b|^\W*(?:on |___|\d)
  examples: {"history of falls": true, "glossodynia": false}
given:
  pattern: '\b(?:treated|received|given|got|started|placed on|IV|intravenous|diuresed|cycle|done)\b'
  examples: {"treated with ceftriaxone": true, "ceftriaxone allergy": false}
not_given:
  pattern: '\b(?:home|discharg\w+|will|outpatient|allerg\w+|if|consider|previous\w*|mother|discuss\w*)\b'
  examples: {"discharged on cefpodoxime": true, "received ceftriaxone": false}
is_given:
  pattern: '^(?:\w+ ){1,3}through a vein$|^medicine |^breathing treatments'
  examples: {"fluids through a vein": true, "a CT scan": false}
to_be_watched:
  pattern: 'incidental|(?:should|to|will) be followed'
  examples: {"This nodule should be followed up.": true, "The cyst was drained.": false}
paired_part:
  pattern: '\b(?:the|broken|painful) (hip|knee|leg|arm|foot|hand|shoulder|ankle|wrist|elbow|thigh|shin|lung|kidney|eye|ear|breast|ovary)\b'
  examples: {"surgery to replace the knee joint": true, "a kidney stone": false}
looked_for:
  pattern: 'r / o|rul|observ|eval|workup|screen|check|test|look'
  examples: {"observation for": true, "probable": false}
