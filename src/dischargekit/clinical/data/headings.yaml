# A label is a heading when every word of it is in this file. The first rule that fits gives its kind:
# the label holds one of `words`, and also one of `with` if the rule has them.
# A `loose` rule also takes a label with unknown words, if it is in capitals or stands alone before a colon.
filler: >-
  a all and any are as at be brief by care chief clinical complete course day details do done during for from further
  general hospital hospitalization hospitalisation important in information inpatient list major of on or our outpatient
  patient patient's patients performed pertinent post planned planning prior relevant s significant special specific
  stay summary taken take the these this time to upon with you your after before continuing ongoing now updated
  reconciled reconciliation full data findings values notes note given key required requiring tests test invasive type
  visit already still that have

# With one of these, a label that is not known whole heads nothing clinical: "PRIMARY CARE PHYSICIAN".
people: physician physicians provider doctor md surgeon nurse team service insurance payer language caregiver

rules:
  - kind: addendum
    words: addendum addenda
    also: discharge
    examples: [Addendum, Addendum to discharge summary]
  - kind: allergies
    words: allergies allergy intolerances adr adrs
    also: drug drugs medication adverse reactions known sensitivities food
    examples: [Allergies, Drug allergies, Allergies and adverse reactions]
  - kind: hospital_medicines
    words: &medicines medications medication meds medicines medicine rx drug drugs prescriptions med
    with: administered inpatient hospital hospitalization stay received scheduled ed er
    also: current facility active
    examples: [Medications administered, Inpatient meds, Scheduled meds, Medications given in ED]
  - kind: discharge_medicines
    words: *medicines
    with: discharge dc transfer take going new continue changes final prescribed give
    also: home current active orders changed rec
    examples: [Medicines to give, DISCHARGE MEDS, Medications at discharge, Discharge Rx, Medications to take home, Medication changes]
  - kind: discharge_medicines
    words: tto ttos tta prescriptions scripts regimen
    also: home discharge
    examples: [TTO, Prescriptions, Home regimen at discharge]
  - kind: discharge_medicines
    words: going sent discharged
    with: 'on'
    also: home
    examples: [Going home on]
  - kind: home_medicines
    words: *medicines
    with: home admission admit preadmission pta prior outpatient outpt preoperative preop before previous regular usual history
    also: pre current arrival rec best possible reported
    examples: [Home meds, Medications on Admission, Prior to admission meds, PTA medications, Drug history]
  - kind: medicines
    words: medications medication meds medicines rx
    also: current active orders
    examples: [Medications, Current medications, Medication orders]
  - kind: pending
    words: pending outstanding awaited awaiting process yet unresulted
    also: not back final resulted results labs lab studies discharge investigations cultures
    examples: [Pending results, Tests pending at discharge, Pending at discharge, Unresulted labs]
  - kind: pending
    words: results tests labs still
    with: back out
    also: not
    examples: [Tests not back, Still out]
  - kind: warnings
    words: return warning warnings red danger call seek safety watch report alarm ed er
    with: precautions signs flags when reasons netting net symptoms parameters
    also: doctor help medical attention advice strict should provider
    examples: [Return precautions, When to call your doctor, Red flags, Warning signs]
  - kind: follow_up
    words: followup follow fu rtc visits appointment appointments appts referrals transitional
    also: up instructions plan plans discharge scheduled future upcoming recommended issues arrangements labs clinic next
      contact make testing items placed ambulatory aftercare additional providers
    examples: [F/u, Appointments to make, Followup Instructions, FOLLOW-UP APPOINTMENT, Instructions for followup, Transitional issues]
  - kind: follow_up
    words: actions action issues do
    with: gp pcp
    examples: [Actions for GP, PCP to do]
  - kind: follow_up
    words: return who future next
    with: clinic visit visits see orders labs tests what's
    also: procedures
    examples: [Return to clinic, Who to see, Future labs/procedures, What's next]
  - kind: follow_up
    words: labs lab tests
    with: due drawn orders be
    examples: [Labs to be drawn, Tests to be done]
  - kind: instructions
    words: orders
    with: other additional miscellaneous ambulatory
    examples: [Additional orders]
  - kind: plan
    words: do steps items orders
    with: to next action discharge facility transfer
    also: what home receiving nursing he she is
    examples: [To do after discharge, Next steps, Action items]
  - kind: course
    words: course
    also: history present illness h p hpi physical rehabilitation rehab nursery treatment problem problems system systems narrative icu postoperative presentation
    examples: [Brief Hospital Course, Course in the hospital, Hospital course by problem, History and hospital course]
  - kind: course
    words: summary
    also: admission narrative case
    examples: [Hospital summary, Clinical summary, Summary]
  - kind: course
    words: narrative events response rendered synopsis story happened
    also: admission treatment what
    examples: [Narrative, Events of this admission, Response to treatment, Treatment rendered]
  - kind: course
    words: system systems problem problems
    with: by
    examples: [By systems]
  - kind: course
    words: resume
    with: clinical
    examples: [Clinical resume]
  - kind: diagnoses
    words: impression impressions
    with: discharge final
    examples: [Impression at discharge]
  - kind: diagnoses
    words: axis
    also: i ii iii
    examples: [AXIS I, Axis III]
  - kind: secondary_diagnoses
    words: &diagnoses diagnosis diagnoses dx dxs dxls
    with: secondary additional other associated comorbid chronic
    also: discharge
    examples: [Secondary discharge diagnoses, Additional diagnoses]
  - kind: diagnoses
    words: *diagnoses
    with: discharge dc final postop postoperative transfer
    also: primary principal principle main reason admission admitting dsm
    examples: [Discharge Diagnosis, Final diagnosis/reason for admission, Postop dx]
  - kind: admission_diagnoses
    words: *diagnoses
    with: admission admitting admit preliminary initial preop preoperative provisional working presenting differential
    examples: [Admitting diagnoses, Diagnosis on admission, Preop dx]
  - kind: diagnoses
    words: *diagnoses
    also: primary principal principle main active rehab rehabilitation referring treatment medical dsm most responsible es delivery terminal
    examples: [Dx, Principal dx, Primary diagnoses]
  - kind: diagnoses
    words: cause causes problem
    with: death principal primary discharge
    examples: [Cause of death, Principal problem]
  - kind: secondary_diagnoses
    words: secondary comorbidities comorbids associated complication complications problems
    also: postop active other chronic
    examples: [Secondary, Complications]
  - kind: diagnoses
    words: primary principal injuries
    examples: [PRIMARY, Injuries]
  - kind: family_history
    words: family
    with: history hx
    also: past medical social
    examples: [Family History, Family hx]
  - kind: family_history
    words: fh fhx
    examples: [FH]
  - kind: social_history
    words: social soc sh shx habits
    also: history hx
    examples: [Social History, SH]
  - kind: past_history
    words: past pmh pmhx psh pshx background
    also: medical surgical history hx psychiatric obstetric ob gyn
    examples: [Past Medical History, PMH]
  - kind: past_history
    words: medical surgical psychiatric obstetric problem
    with: history hx list
    examples: [Surgical history, Problem list]
  - kind: present_illness
    words: history hx hpi illness presentation indications indication
    also: present presenting complaint current physical h p surgery birth interval
    examples: [History of Present Illness, HPI, Brief history, Indications for the surgery]
  - kind: chief_complaint
    words: complaint complaints cc reason
    also: presenting admission visit consultation consult referral transfer
    examples: [Chief Complaint, Reason for admission]
  - kind: assessment
    words: post
    with: procedure op
    also: plan
    examples: [Post-procedure]
  - kind: procedures
    words: proc procs procedure procedures operation operations surgeries surgery interventions delivery
    also: surgical principal principle primary operative other admission treatments dates provided
    examples: [Major Surgical or Invasive Procedure, Operation performed]
  - kind: procedures
    words: what
    with: was did
    also: we
    examples: [What was done, What we did]
  - kind: condition
    words: condition cond status
    also: discharge functional activity
    examples: [Discharge Condition, Activity Status]
  - kind: disposition
    words: disposition dispo destination separation
    also: discharge acute mode
    examples: [Discharge Disposition, Dispo]
  - kind: disposition
    words: discharge discharged dc transfer transferred going sent
    with: to location level
    examples: [Discharge to]
  - kind: disposition
    words: receiving accepting
    with: facility
    examples: [Receiving facility]
  - kind: activity
    words: act activity activities restrictions limitations mobility weightbearing bearing
    also: discharge physical level instructions weight orders status transfers
    examples: [Activity, Activity and limitations, Weight bearing]
  - kind: diet
    words: diet nutrition feeding feeds feedings
    also: discharge instructions orders fluids
    examples: [Diet on discharge, Feeding]
  - kind: care
    words: wound wounds incision incisions dressing dressings drain drains nursing monitoring equipment dme bathing services supplies site therapy therapies catheter foley stoma ostomy picc splint
    also: home health discharge instructions site lines tubes orders airways durable medical skilled rehab
    examples: [Wound care, Nursing, Home services]
  - kind: instructions
    words: instructions instruction education advice aftercare precautions teaching parents
    also: discharge home additional other activity plan family parents parent caregiver postoperative postop
    loose: true
    examples: [Discharge Instructions, Instructions for continuing care]
  - kind: instructions
    words: information
    with: given
    examples: [Information given to patient]
  - kind: plan
    words: plan plans recommendations recs
    with: discharge disposition
    also: assessment
    examples: [Discharge plan, Assessment and discharge plan]
  - kind: instructions
    words: program
    with: home exercise
    examples: [Home program]
  - kind: assessment
    words: assessment impression ap formulation
    also: plan plans recommendations
    examples: [Assessment/Plan, A/P, Impression]
  - kind: plan
    words: plan plans recommendations recommendation recs
    also: treatment management
    loose: true
    examples: [Plan, Recs]
  - kind: exam
    words: exam examination pe vitals vital vs objective ros systems
    also: physical admission discharge signs review mental neurologic
    examples: [Physical Exam, DISCHARGE PHYSICAL EXAMINATION, Review of systems]
  - kind: imaging
    words: imaging radiology
    also: studies results diagnostic reports
    examples: [IMAGING/STUDIES]
  - kind: results
    words: results labs lab laboratory laboratories studies investigations micro microbiology pathology diagnostics
    also: admission discharge predischarge diagnostic interval other x ray work
    examples: [Pertinent Results, Laboratory data, Significant lab and x-ray]
  - kind: home_medicines
    words: medications meds
    with: per
    also: current home pt pharmacy family
    examples: [Current meds per pt + pharmacy]
  - kind: consults
    words: consult consults consultation consultations consultants consulting pharmacy
    loose: true
    examples: [Consultations, CARDIOLOGY CONSULT]
  - kind: service
    words: service specialty
    examples: [Service]
  - kind: other
    words: attending physician prognosis signed dictated date dob mrn sex immunizations spent code facility ppx fen
    also: status referring admission discharge birth electronically total name
    examples: [Attending, Date of Birth, Prognosis, Time spent]

# Among discharge orders, a label that fits one of these opens a section whatever its other words are.
# It may be half of an order ("Lifting: 10 lb"), so it stays in the text.
among_orders:
  - kind: warnings
    words: call ring notify report contact seek watch help
    with: if for when who immediately doctor md physician provider nurse office
    examples: [Call pediatrician if, Report to nurse line]
  - kind: warnings
    words: send go return
    with: if er ed emergency
    examples: [SEND TO ER FOR]
  - kind: discharge_medicines
    words: *medicines
    examples: [Comfort medications, Medications to be given at facility, Ceased medications]
  - kind: follow_up
    words: followup follow fu appointment appointments appt referral referrals recheck pcp incidental
    examples: [Cardiology follow-up, For the PCP, Incidental findings]
  - kind: activity
    words: activity work school play lifting exercise sports sex sexual limits mobility wb bearing travel driving
    examples: [Return to work, School/play, Lifting, WB status]
  - kind: diet
    words: diet food eating drinking fluid fluids feeding feeds
    examples: [Food, Fluid restriction, Tube feeding]
  - kind: care
    words: >-
      care home wound line lines tube tubes drain cast brace sling showering bathing hygiene monitoring checks weights
      devices dialysis treatments smoking oxygen
    examples: [Wound/line, Tubes, Home health orders, Daily weights]

# Labels that divide a medicine list and do not end it.
inner: >-
  start stop stopped hold held pause paused continue continued resume new change changed unchanged discontinue
  iv v discontinued ceased taking scheduled prn needed insulin taper note otc
