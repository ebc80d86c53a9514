# The first three outweigh the rest wherever they stand. Line breaks in a pattern are ignored.
- outcome: died
  listed: expired|deceased|died|morgue|dead|^(?:in-?hospital |inpatient )?death(?=\W*$|,? (?:on |at )?\d| due to| from)
  told: |-
    (?:patient|pt|s?he|baby|infant|child|(?:Mr|Mrs|Ms)\.? \S+|and|then|later|subsequently|ultimately|eventually)(?: \w+ly| then| later| has| had| was| is)* (?:expired|died|passed away|deceased)
    |(?:pronounced|declared) (?:brain )?(?:dead|deceased)|(?<!at )(?<!at the )time of death|(?:was|were) [\w ]{3,40} at (?:the )?time of death|death (?:summary|note)|was pronounced at|^(?:expired|deceased)
    |(?<!more )(?<!less )(?<!most )(?:was|and|officer|resident|physician|doctor|intern|I|Dr\. \S+) pronounced(?: him| her| the patient)?(?= at \d| on \d| by |\W*$)|body was (?:released|taken|sent)|(?:autopsy|post-?mortem(?: examination)?) was (?:declined|refused|requested|offered|granted)|(?:declined|refused|consented to) (?:an? )?autopsy|cause of death
    |(?:could not|unable to) be (?:resuscitated|revived)|passed (?:peacefully|quietly)|(?:resuscitat\w+(?: efforts?| attempts?)?|CPR) (?:was|were) (?:\w+ly )?(?:unsuccessful|terminated|ceased|abandoned)
    |declared (?:\w+ )?by (?:neurologic|brain)|brain death was (?:confirmed|declared)|(?:turned over|released) to the (?:organ|medical examiner|coroner|funeral)|(?:medical examiner|coroner) was (?:notified|called|contacted)
  examples:
    "The patient expired at 04:10.": true
    "Her husband died last year.": false
    "At 0340 the house officer pronounced.": true
    "The body was released to the funeral home.": true
    "She could not be resuscitated.": true
    "Weaning efforts were unsuccessful.": false
    "Call hospice for pain or at time of death.": false
    "Family was present at the time of death.": true
    "The tremor was pronounced in the left hand.": false
    "His prescription expired.": false
    "He understands the risk of death.": false
- outcome: against_advice
  listed: (?-i:AMA)|against (?:medical )?advice|eloped
  told: |-
    (?:left|walked (?:off|out)|leav(?:e|ing)|sign(?:ed|ing)?(?: (?:him|her)self)? out|discharged?)(?: \w+){0,4} (?:against (?:medical |our )?advice|(?-i:AMA))
    |signed (?:the |an? )?(?:(?-i:AMA)|against[- ]medical[- ]advice)|(?-i:AMA) (?:forms?|papers?|paperwork) (?:was |were )?signed|eloped|type(?: of discharge)?: (?-i:AMA)|left the (?:floor|unit|hospital)(?= without (?:telling|notif|permission))|patient-directed discharge|self-discharged
  unless: retract|threaten|changed (?:his|her) mind|agreed to stay|convinced|persuaded|(?:prior|previous|last) (?:admission|hospital|visit)|history of|in the past|outside hospital
  examples:
    "She asked to leave against medical advice but agreed to stay.": false
    "He left against medical advice.": true
    "He did not leave AMA.": false
- outcome: hospice
  listed: hospice
  told: |-
    (?:discharged?|transferr?(?:ed)?|moved|home|go(?:es|ing)?|sent|leaves|released)(?: [\w']+){0,6} (?:to|with|on|under)(?: \w+){0,3} hospice
    |(?:elected|chose|chosen|opted for|signed on with|accepted (?:by|to|into))(?: \w+){0,2} hospice
    |(?:enrolled|admitted) (?:in|to|into)(?: \w+)? hospice|home hospice|hospice(?: \w+){0,7} will (?:follow|see|visit|meet|admit|assume|take over)|hospice to (?:follow|see|meet|admit)|to call (?:the )?hospice
  unless: not (?:yet )?ready|declin|refus|in the future
  examples:
    "She was discharged home with hospice.": true
    "The hospice nurse will admit her at the house.": true
    "Hospice was discussed and declined.": false
- outcome: facility
  listed: |-
    (?<!outpatient )(?<!cardiac )(?<!pulmonary )(?<!home )rehab\w*|SNF|LTACH?|ECF|IRF|facility|nursing (?:home|center)|extended care|assisted living|skilled nursing(?! visit)|long[- ]term care|subacute|care (?:home|center)|convalescent|transferred
  told: |-
    (?:discharged?|transferr?(?:ed)?|transported|sent|go(?:ing)?|return(?:s|ed|ing)?)(?:(?! home| from)(?: [\w/',]+)){0,8}? (?:back )?to (?:(?!outpatient|cardiac|home)[\w'-]+ ){0,4}(?:rehab\w*|SNF|LTACH?|ECF|TCU|facility|nursing (?:home|center)|extended care|assisted living|skilled nursing|long[- ]term care|subacute|infirmary|swing bed|transitional care|care (?:home|center)(?<!wound care center)(?<!cancer care center)(?<!urgent care center)|(?:another|outside) hospital|inpatient psychiatr\w+|unit at \w+ (?:behavioral|psychiatric)|psychiatric (?:unit|hospital))
    |(?:will be|is to be|is being) transferred (?:back )?to(?! the (?:floor|ward|ICU))|is admitted to the TCU|^the (?:receiving )?facility (?:will|is to|should)|(?:may|will|to|should) be \w+ at the (?:facility|nursing home|SNF)
    |accept(?:s|ed) (?:him|her|the patient) (?:in transfer|to (?:their|the) \w*ICU|for (?!follow|outpatient))|will go by (?:\w+ )?(?:ambulance|helicopter)|(?:bed (?:has been|was|is|became) \w+|accepted|arranged placement|placement (?:has been|was) \w+) (?:at|in|by|to) (?:[\w'.-]+ ){0,4}(?:nursing (?:home|facility|center)|SNF|rehab\w*|LTACH?|long.term acute|facility|skilled|manor|care center)
    |(?:can \w+ \w+|(?:his|her) care) at the (?:facility|nursing home|SNF)|(?:stay at|bed (?:is|was) available at) (?:an? |the )?(?:[\w'.-]+ ){0,3}(?:rehab\w*|nursing (?:home|facility|center)|SNF)
  unless: |-
    (?:talked|thought) about|discussed(?! with)|considered|offered|declin|refus|would (?:much )?rather|prefer\w* (?:to go )?home|instead of|rather than|not (?:qualify|a candidate|need)|was recommended,? but
  examples:
    "He was to be discharged to rehab but declined.": false
    "He was discharged to a skilled nursing facility.": true
    "He was transferred to the floor.": false
    "Discharged home to start cardiac rehab.": false
- outcome: home
  listed: home(?<!nursing home)|self[- ]care|usual (?:place of )?residence|(?:his|her|own|\w+'s) (?:house|apartment)
  told: |-
    (?:discharged?|d/?c|sent|go|goes|going|went|released)(?:(?! nursing| from)(?: [\w/']+)){0,6}? home|(?<!nursing )home with|^(?:to: )?home(?=,|\W*$)
  examples:
    "She was discharged to home.": true
    "She came from home.": false
