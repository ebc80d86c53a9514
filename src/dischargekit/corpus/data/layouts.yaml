# The tables of each layout. `file` is where PhysioNet puts it; it is found by name, at any depth and in any letter case.
# `header` is the whole published header, and `columns` gives our name for each column that is read.
mimic-iii:
  documents: [instructions]  # its paper reads the hospital course as input
  tables:
    notes:
      file: NOTEEVENTS
      header: ROW_ID SUBJECT_ID HADM_ID CHARTDATE CHARTTIME STORETIME CATEGORY DESCRIPTION CGID ISERROR TEXT
      columns: {order: row_id, patient: subject_id, stay: hadm_id, time: chartdate, category: category,
                type: description, error: iserror, text: text}
    admissions:
      file: ADMISSIONS
      header: ROW_ID SUBJECT_ID HADM_ID ADMITTIME DISCHTIME DEATHTIME ADMISSION_TYPE ADMISSION_LOCATION DISCHARGE_LOCATION
        INSURANCE LANGUAGE RELIGION MARITAL_STATUS ETHNICITY EDREGTIME EDOUTTIME DIAGNOSIS HOSPITAL_EXPIRE_FLAG
        HAS_CHARTEVENTS_DATA
      columns: &admission {stay: hadm_id, admitted: admittime, died: hospital_expire_flag}
    patients:
      file: PATIENTS
      header: ROW_ID SUBJECT_ID GENDER DOB DOD DOD_HOSP DOD_SSN EXPIRE_FLAG
      columns: {patient: subject_id, sex: gender, born: dob}
    diagnoses:
      file: DIAGNOSES_ICD
      header: ROW_ID SUBJECT_ID HADM_ID SEQ_NUM ICD9_CODE
      columns: &icd9 {stay: hadm_id, rank: seq_num, code: icd9_code}
    procedures:
      file: PROCEDURES_ICD
      header: ROW_ID SUBJECT_ID HADM_ID SEQ_NUM ICD9_CODE
      columns: *icd9
    medicines:
      file: PRESCRIPTIONS
      header: ROW_ID SUBJECT_ID HADM_ID ICUSTAY_ID STARTDATE ENDDATE DRUG_TYPE DRUG DRUG_NAME_POE DRUG_NAME_GENERIC
        FORMULARY_DRUG_CD GSN NDC PROD_STRENGTH DOSE_VAL_RX DOSE_UNIT_RX FORM_VAL_DISP FORM_UNIT_DISP ROUTE
      columns: &order {stay: hadm_id, drug: drug}

mimic-iv:
  documents: [instructions, course]
  tables:
    notes: &notes
      file: note/discharge
      header: &note_header note_id subject_id hadm_id note_type note_seq charttime storetime text
      columns: {order: note_seq, patient: subject_id, stay: hadm_id, time: charttime, type: note_type, text: text}
    radiology: &radiology
      file: note/radiology
      header: *note_header
      columns: {stay: hadm_id, time: charttime, type: note_type, text: text}
      optional: true
    admissions:
      file: hosp/admissions
      header: subject_id hadm_id admittime dischtime deathtime admission_type admit_provider_id admission_location
        discharge_location insurance language marital_status race edregtime edouttime hospital_expire_flag
      columns: *admission
    patients:
      file: hosp/patients
      header: subject_id gender anchor_age anchor_year anchor_year_group dod
      columns: {patient: subject_id, sex: gender, anchor_age: anchor_age, anchor_year: anchor_year}
    diagnoses:
      file: hosp/diagnoses_icd
      header: subject_id hadm_id seq_num icd_code icd_version
      columns: &icd {stay: hadm_id, rank: seq_num, code: icd_code, version: icd_version}
    procedures:
      file: hosp/procedures_icd
      header: subject_id hadm_id seq_num chartdate icd_code icd_version
      columns: *icd
    medicines:
      file: hosp/prescriptions
      header: subject_id hadm_id pharmacy_id poe_id poe_seq order_provider_id starttime stoptime drug_type drug
        formulary_drug_cd gsn ndc prod_strength form_rx dose_val_rx dose_unit_rx form_val_disp form_unit_disp
        doses_per_24_hrs route
      columns: *order

discharge-me:
  documents: [instructions, course]
  folders: {train: train, valid: valid, test_phase_1: test, test_phase_2: test}
  tables:
    notes: {<<: *notes, file: discharge}
    radiology: {<<: *radiology, file: radiology, optional: false}
    targets:
      file: discharge_target
      header: note_id hadm_id discharge_instructions brief_hospital_course discharge_instructions_word_count
        brief_hospital_course_word_count
      columns: {stay: hadm_id, instructions: discharge_instructions, course: brief_hospital_course}
    visits:
      file: edstays
      header: subject_id hadm_id stay_id intime outtime gender race arrival_transport disposition
      columns: {stay: hadm_id, visit: stay_id, sex: gender}
    diagnoses:  # the emergency department's
      file: diagnosis
      header: subject_id stay_id seq_num icd_code icd_version icd_title
      columns: {visit: stay_id, rank: seq_num, code: icd_code, version: icd_version}
    triage:
      file: triage
      header: subject_id stay_id temperature heartrate resprate o2sat sbp dbp pain acuity chiefcomplaint
      columns: {}
      optional: true
