# MIMIC's discharge summary template, in order. A target holds headings of its own ("Medications:", "Follow-up:"),
# so only the next heading of this template ends it.
headings:
  Service: service
  Allergies: allergies
  Chief Complaint: chief_complaint
  Major Surgical or Invasive Procedure: procedures
  History of Present Illness: present_illness
  Past Medical History: past_history
  Social History: social_history
  Family History: family_history
  Physical Exam: exam
  Pertinent Results: results
  Brief Hospital Course: course
  Medications on Admission: home_medicines
  Discharge Medications: discharge_medicines
  Discharge Disposition: disposition
  Discharge Diagnosis: diagnoses
  Discharge Condition: condition
  Discharge Instructions: instructions
  Followup Instructions: follow_up
# In a note that does not follow the template, such as a dictated one, these end a target the first time they appear.
closing: [home_medicines, discharge_medicines, disposition, diagnoses, condition, instructions]
