# How structured documents label things. Patterns ignore case, and tests run their examples.

# Section codes (LOINC) and C-CDA template ids ("~" is 2.16.840.1.113883.10.20.22). Any other section goes by its title.
sections:
  allergies: [48765-2, 52472-8, ~.2.6, ~.2.6.1]
  discharge_medicines: [10183-2, 75311-1, ~.2.11, ~.2.11.1]
  home_medicines: [42346-7, ~.2.44]
  hospital_medicines: [29549-3, 18610-6, ~.2.38]
  medicines: [10160-0, 66149-6, 57828-6, ~.2.1, ~.2.1.1]
  diagnoses: [11535-2, 78375-3, 29308-4, 29548-5, 10218-6, ~.2.24]
  admission_diagnoses: [46241-6, 42347-5, ~.2.43]
  past_history: [11450-4, 11348-0, 10167-5, 46264-8, ~.2.5, ~.2.5.1, ~.2.20, ~.2.23]
  procedures: [47519-4, 10185-7, 29554-3, ~.2.7, ~.2.7.1]
  course: [8648-8, 1.3.6.1.4.1.19376.1.5.3.1.3.5]
  present_illness: [10164-2, 1.3.6.1.4.1.19376.1.5.3.1.3.4]
  chief_complaint: [10154-3, 29299-5, 46239-0]
  instructions: [8653-8, 69730-0, 74213-0, ~.2.41, ~.2.45]
  plan: [18776-5, 51847-2, 61144-2, ~.2.10]
  assessment: [51848-0, ~.2.8]
  follow_up: [42349-1, 11544-4]
  diet: [42344-2]
  family_history: [10157-6]
  social_history: [29762-2]
  exam: [8716-3, 10184-0, 29545-1, 10187-3, 47420-5, 10190-7]
  results: [30954-2, 11493-4]
  consults: [18841-7]
  other: [61146-7, 75310-3, 42348-3]
# The heading that a section's narrative is read under, where that is not the name of its kind.
headings:
  other: Notes
  present_illness: History of present illness
  past_history: Past medical history
  exam: Physical exam
  results: Pertinent results
  course: Brief hospital course
  home_medicines: Home medications
  hospital_medicines: Medications administered
  medicines: Medications
  discharge_medicines: Discharge medications
  diagnoses: Discharge diagnoses
  secondary_diagnoses: Secondary discharge diagnoses
  disposition: Discharge disposition
  condition: Discharge condition
  instructions: Discharge instructions
  plan: To do after discharge
  assessment: Assessment/plan
  care: Wound care
  warnings: Return precautions
  pending: Pending results
encounter_sections: [46240-8, ~.2.22, ~.2.22.1]
# Vaccines and payers. A vaccine's name would read as the disease.
unread_sections: [11369-6, 48768-6]
# FHIR resources that may hold an order for home, but more often hold the ward's. A finding says that they are there.
unread_resources: [MedicationDispense, MedicationOrder, NutritionOrder, DeviceRequest, Communication, CommunicationRequest]

# A column's role, by its whole header. The first that fits.
columns:
  unread:
    pattern: |-
      (?:(?:last|date) ?)?(?:modifi|updated|verified|recorded|documented|entered|ordered|filled|reviewed).*|refills?.*|dispense.*
      |qty|quantity.*|supply|days? supply|prescriber.*|prescribed by|ordering .*|authori[sz]ing .*|pharmacy|source|data source
      |.*\bcodes?(?: system)?|rx ?norm|ndc|snomed(?: ct)?|icd.*|udi.*|fill instructions|#|no\.?
      |organi[sz]ation.*|\w+ id|documentation date|(?:allerg\w+|medication|order) (?:type|category)|priority|associated diagnos[ie]s
    examples: [Last Modification Date, LastModified by, Allergen ID, Allergy Type, Refills, RxNorm Code, Fill Instructions]
  end:
    pattern: '(?:stop|end|resolution|resolved|discontinu\w+)(?: date)?(?:/time)?|date (?:stopped|ended|resolved|discontinued)|until'
    examples: [Stop Date, End Date, Date resolved]
  start:
    pattern: '(?:start|onset|effective|noted|performed|procedure|diagnosis|planned|scheduled|appointment|due) dates?\b.*|start(?:ed)?|onset|dates?\b.*|order schedule'
    examples: [Start Date, Dates, Effective Dates (start - stop), Date Performed]
  status:
    pattern: '(?:\w+ )?status|action|(?:last )?changes?|what to do|new/changed.*|disposition|plan'
    examples: [Status, Last Change, Action]
  reason:
    pattern: 'indications?|reasons?(?: for (?:use|taking))?|for|purpose|why.*|what (?:it is|it''s|is it) for|used for'
    examples: [Indications, What it is for]
  reaction:
    pattern: 'reactions?(?:\(s\))?|adverse (?:reaction|event)s?|allerg\w+ reactions?(?:\(s\))?'
    examples: [Reaction]
  before:
    pattern: '(?:home|previous|prior|old|admission|pre-?admission) (?:dose|dosage|regimen|directions)|(?:dose )?(?:before|on|at|prior to) admission|before|was'
    examples: [Home dose, Before admission]
  directions:
    pattern: |-
      (?:(?:discharge|new|current|at|on|now|regimen|dose|dosage|dosing|strength|form|route|frequency|freq|schedule|sig|directions?|instructions?|timing|amount|units?
      |how (?:much|often|to take|to use)(?: to take| it)?|when(?: to take)?(?: it)?|and)[ ,/&]*)+(?:\(.*\))?
    examples: [Dose, Sig, Dose / Route / Frequency, How to take it, Discharge dose, Sig (Normalized)]
  duration:
    pattern: 'duration|how long|days|length'
    examples: [Duration]
  as_needed:
    pattern: 'prn|as needed'
    examples: [PRN]
  time:
    pattern: 'morning|noon|midday|afternoon|evening|bedtime|night|breakfast|lunch|dinner'
    examples: [Morning, Bedtime]
  remarks:
    pattern: 'details?|comments?|notes?|remarks?|(?:special|additional) (?:instructions|information)|last change ?reason'
    examples: [Details, Comments]
  contact:
    pattern: '(?:provider )?(?:with|who|provider|doctor|location|where|address|phone|contact(?: information)?|clinic|specialty|department|time|type|care team.*)'
    examples: [Provider, Provider Contact Information, Where]
  medicine:
    pattern: '(?:(?:discharge|home|new|current|generic|brand) )?(?:medications?|medicines?|meds?|drugs?|prescriptions?|product)(?:\(s\))?(?:[ /(].*)?|(?:generic|brand) name'
    examples: [Medication, Drug name, Medication/Strength, Prescription]
  name:
    pattern: |-
      (?:(?:medical|active|encounter|planned|test|causative) )?(?:name|description|substance|allergen|allerg(?:y|ies)|allergic to|agent
      |problems?|conditions?|diagnos[ie]s|procedures?|care|activity)(?: name| description| ?/ ?\w+| \(.*\))?
    examples: [Name, Allergy Description, Allergen (drug ingredient), Substance, Medical Problem, Planned Care]

# What a status, or the caption over a list, says of an entry. The first that fits.
statuses:
  void:
    pattern: 'cancell?ed|entered.in.error|erroneous|nullified|refuted|ruled out|voided|not done|deleted'
    examples: [Cancelled, entered-in-error]
  ended:
    pattern: 'inactive|no longer active|not active|completed?|resolved|expired|historical|prior history|past|previous|not.tak(?:ing|en)'
    examples: [Inactive as of 11-June-2013, Resolved Concerns, No Longer Active]
  paused:
    pattern: 'hold|held|withh[eo]ld|suspended|paused?'
    examples: [On hold, PAUSE taking these medications]
  stopped:
    pattern: 'discontinued?|stop(?:ped)?|ceased?|aborted|do not take|d/c''?e?d?'
    examples: [Discontinued Medications, STOP taking these medications]
  continued:
    pattern: 'continued?(?!.*(?<!not )\bchanged)|unchanged|no changes?|not changed|resumed?|same'
    examples: [CONTINUE these medications which have NOT CHANGED]
  changed:
    pattern: 'changed?|modified|increased?|decreased?|reduced?'
    examples: [CHANGE how you take these medications, CONTINUE these medications which have CHANGED]
  new:
    pattern: 'new|start(?:ed)?'
    examples: [START taking these medications]
  possible:
    pattern: 'provisional|differential|unconfirmed|suspected|possible|rule out'
    examples: [provisional]
  active:
    pattern: 'active|current|ordered|taking|unresolved|confirmed|chronic|prescribed'
    examples: [Active, Unresolved Problems]

patterns:
  # A whole line that only says that there is nothing to say.
  placeholder:
    pattern: |-
      (?:[\w /]{0,50} )?(?:excluded/not available|(?:information|instructions) (?:is |are )?(?:unavailable|not available))
      |no (?:[\w /]{0,40} )?(?:information|data)(?: (?:is )?(?:available|recorded|provided|entered|on file|for this section))?
      |no known (?![\w ]*allerg)(?:hos\w+ |discharge |active |current )*(?:med\w+|diagnos\w+|course|instructions|problems|procedures|relevant)[\w /]*
      |no (?:current |active )?medications?|no known health problems|[\w ]{0,40}(?:counseling|instructions) provided during (?:visit|admission)
      |no reason for \w+ was given|not on file|not available|none recorded|prescription details?|unknown|n/a|documented as of this encounter.*|documented in this encounter
      |see (?:the )?(?:coded )?entries|generated narrative\b.*|drug treatment unknown|(?:problem|concern) ?#? ?\d+|planned encounter|physician documentation|hand-off communication:?|\W*
    examples: [No Information, No Known Hospital Discharge Medications, Procedure excluded/not available]
    counterexamples: [No known allergies, No known drug allergies, No driving for 2 weeks]
  # Captions that set some of a section's medicines apart as another list.
  given_in_hospital:
    pattern: '\b(?:administered|given|received)\b.*\b(?:during|visit|stay|hospital)|^(?:inactive |active )?(?:administered|inpatient|in-hospital|facility-administered) (?:medic|orders)'
    examples: [Medications Administered During Visit, Inpatient Medications, Inactive Administered Medications]
    counterexamples: [Active Medications, Medications given to take home]
  for_discharge:
    pattern: '^discharge (?:medic|prescriptions)|^medic\w+ (?:at|on) (?:time of )?discharge'
    examples: [Discharge Medications, Medications at Time of Discharge]
    counterexamples: [Medications stopped before discharge]
  # What a scheduling system adds to an order or an appointment.
  scheduling:
    pattern: '\b(?:expires|ordered): [\d/]+|\bexpected: |\(approximate\)|[\d(][\d() +-]{6,16} \(fax\)| \(work\)|(?<=[AP]M) [ECMP][SD]T\b'
    examples: ["Expires: 03/06/2027", 555-010-2001 (Fax), "10:30 AM EDT"]
    counterexamples: [555-010-2000, "10:30 AM", as ordered]
  # Pharmacy and bookkeeping words inside a cell, whose numbers are no doses.
  bookkeeping:
    pattern: |-
      \b(?:quantity|qty|refills?|disp(?:ense)?d?|repeat number)\b ?[:#] ?[\d.]*(?: (?:tab|cap|each|ml)\w*)?|\b\d+ refills?(?:\(s\))?
      |\((?:CMS[/-])?HCC\)|\bpharmacy:.*|# ?\d+ (?:tab|cap|ea|ml)\w*(?:\(s\))?|generic substit\w+ (?:not )?allowed|\([^()]*\b(?:snomed|rxnorm|icd)[^()]*\)|\((?:disorder|finding|procedure|situation|substance|product|organism|regime/therapy|record artifact)\)+
      |\((?:[A-Z]?\d{2,3}\.\w{1,4}(?:, )?)+\)|\*{2,}|(?<!\S)\.(?:complex|route)\b
      |, disp-[\d.]+ ?\w*|, r-\d+\b|, (?:normal|(?:no )?print|historical med|phone in|fax|otc|e-?prescribe)$|(?<=/\d{4}) at 2359
    examples: ["Quantity: 30", (64667001 SNOMED CT), "(493.90, J45.909)", (disorder), ", Disp-30 tablet", ", R-0"]
    counterexamples: [(0.5 mg), (Lasix), 2 puff(s)]

# Coded routes, and the words that directions use for them.
routes:
  by mouth: [C38288, "26643006", "394899003", oral, po]
  IV: [C38276, "47625008", intravenous, iv]
  subcutaneously: [C38299, "34206005", subcutaneous, sc, sq]
  IM: [C28161, "78421000", intramuscular, im]
  inhaled: [C38216, "447694001", "18679011000001101", respiratory, inhalation, ih, ipinhl]
  under the tongue: [C38300, "37839007", sublingual, sl]
  topically: [C38304, "6064005", topical]
  transdermal: [C38305, "45890007", transdermal]
  rectally: [C38295, "37161004", rectal, pr]
  intranasal: [C38284, "46713006", nasal]

# Events of the day (HL7 TimingEvent and FHIR EventTiming), and FHIR's timing abbreviations.
events:
  {
    MORN: in the morning, AM: in the morning, NOON: at noon, AFT: in the afternoon, PM: in the evening,
    EVE: in the evening, NIGHT: at night, HS: at bedtime, PHS: after sleep, WAKE: on waking,
    C: with meals, CM: with breakfast, CD: with lunch, CV: with dinner,
    AC: before meals, ACM: before breakfast, ACD: before lunch, ACV: before dinner,
    PC: after meals, PCM: after breakfast, PCD: after lunch, PCV: after dinner,
    IC: between meals, BED: at bedtime, WK: once a week, MO: once a month, QOD: every other day,
  }

# Discharge dispositions: FHIR's codes, the UB-04 codes of HL7 table 0112, and words. The first that fits.
outcomes:
  died:
    pattern: '^(?:exp|20|4[012])$|\b(?:expired|died|deceased|death)\b'
    examples: [exp, "20", DIED]
  hospice:
    pattern: '^(?:hosp|5[01])$|hospice'
    examples: [hosp, Hospice - home]
  against_advice:
    pattern: '^(?:aadvice|0?7|ama)$|against (?:medical )?advice'
    examples: ["07", AGAINST ADVICE]
  facility:
    pattern: '^(?:other-hcf|long|psy|snf|0?[2-5]|21|43|6[1-69]|70|8[2-57-9]|9[0-5])$|facility|rehab|nursing home|skilled nursing|acute hospital|long.term'
    examples: [snf, "03", "21", Nursing home]  # 21 is to a court or the police
  home:
    pattern: '^(?:alt-home|0?[168]|8[16])$|\bhome\b|routine'
    examples: ["01", "81", HOME HEALTH CARE]
