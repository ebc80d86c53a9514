# The fixed wording of fictional notes. The three tables beside this file hold the clinical content:
# problems.tsv (commonest first), comorbidities.tsv, and procedures.tsv (those not `charted` are coded but never written).
note: |
  Name: {name}
  Admission Date: {admitted}  Discharge Date: {discharged}
  Sex: {sex}
  Service: {service}

  Allergies:
  {allergies}

  Chief Complaint:
  {complaint}

  Major Surgical or Invasive Procedure:
  {procedure}

  History of Present Illness:
  {illness}

  Past Medical History:
  {history}

  Physical Exam:
  HR {pulse} BP {pressure}. {exam}

  Pertinent Results:
  {finding}.

  Brief Hospital Course:
  {course}

  Medications on Admission:
  {home_medicines}

  Discharge Medications:
  {discharge_medicines}

  Discharge Disposition:
  {disposition}

  Discharge Diagnosis:
  {diagnosis}

  Discharge Condition:
  {condition}

  Discharge Instructions:
  {instructions}

  Followup Instructions:
  {follow_up}
# One wording of each phrase is drawn.
phrases:
  allergies: [No Known Allergies, No Known Allergies, No Known Allergies, Latex, Shellfish]
  illness:
    - "{age} year old {person} presented with {complaint} for {days} days."
    - "{age} year old {person} came to the emergency department after {days} days of {complaint}."
  exam: [Alert and oriented., No acute distress., Appears tired.]
  condition: [Stable., Good., Improved.]
  follow_up: ["Follow up with {specialist} in {days} weeks."]
  course_opening: ["The patient was admitted with {diagnosis}. {finding}."]
  course_procedure: ["The patient underwent {procedure} without complications."]
  course_new: ["{medicine} was started."]
  course_changed: ["{medicine} was increased."]
  course_stopped: ["{medicine} was stopped."]
  course_closing: [Symptoms improved before discharge., Symptoms improved and the patient remained stable.]
  course_death: [The patient worsened despite treatment and died with family present.]
  opening: ["You were admitted with {plain}.", "You were admitted with {plain}.", "You were treated for {plain}."]
  new: ["Start taking {medicine}."]
  changed: ["We raised your dose of {medicine}."]
  stopped: ["Stop taking {medicine}."]
  elderly: [Ask someone to stay with you this week.]
  closing: ["Call your doctor if you have {warning}."]
  headed: ["WHY WAS I ADMITTED?\n{opening}\nMedications:\n{medicines}\nFollow-up:\n{advice}"]
  unchanged: [Your medicines have not changed.]
  short: [None., See below., As above.]
  spanish: ["Usted estuvo en el hospital. Tome sus medicinas como se le indicó y llame a su médico si tiene fiebre o dolor."]
  death: [The patient passed away in the hospital with family present.]
  addendum: ["Addendum:\nDischarge was delayed by one day for transport."]
  addendum_repeat: ["Addendum:\nTeaching was reviewed again with the family.\n{instructions}"]
  interim: ["Brief Hospital Course:\nInterim summary. The workup is still under way."]
  erroneous: ["Discharge Instructions:\nThis note was filed on the wrong chart by mistake."]
  nursing: [Slept well overnight. Vital signs stable.]
  early_radiology: ["EXAMINATION: Portable film\nIMPRESSION: Limited study."]
  radiology: ["INDICATION: {complaint}\nIMPRESSION: {finding}."]
stopped_medicines: [Ibuprofen 600 mg PO TID, Diphenhydramine 25 mg PO QHS, Naproxen 500 mg PO BID]
routine_orders: [Heparin, Docusate Sodium, Sodium Chloride 0.9% Flush]
# How often each thing happens.
chances:
  another_stay: 0.22
  comorbidity: 0.4  # each of those that go with the problem
  partner: 0.35  # the one that goes with a comorbidity
  unrelated: 0.25  # any other comorbidity
  charted: 0.25  # a comorbidity is written in the note
  coded: 0.92  # one that is not written is coded; otherwise only its partners hint at it
  uncharted_procedure: 0.55
  changed: 0.3
  stopped: 0.15
  facility: 0.12
  death: 0.03
  short: 0.015
  spanish: 0.015
  headed: 0.04
  addendum: 0.05
  interim: 0.02
  erroneous: 0.02
  nursing: 0.1
