# Which kinds of section the course reads, and for what.

# From the notes of a stay.
story: [present_illness, chief_complaint, assessment, plan, course, consults, addendum, other, imaging, results, exam]
of_an_operation: [procedures, secondary_diagnoses, diagnoses, admission_diagnoses]
of_a_day: [follow_up, disposition, diet, activity, care, diagnoses, secondary_diagnoses, medicines]
plans: [assessment, plan, course, addendum, diagnoses, secondary_diagnoses]
no_verdict: [exam, past_history, family_history, social_history, allergies, warnings, instructions]

# Where values are measured, and what may run on into values that have no heading of their own.
measured: [present_illness, exam, results, other]
may_run_on: [home_medicines, allergies, social_history, family_history, past_history]

# From a summary that already tells the stay.
inside_a_course: [other, secondary_diagnoses, assessment, consults]  # "ACUTE ISSUES:", "ICU:"
beside_a_course: [present_illness, results, imaging, addendum]
no_story: [allergies, family_history, social_history, past_history, service, warnings, instructions, exam]
lists: [home_medicines, medicines, discharge_medicines, follow_up, diet, activity, care, pending]
told_elsewhere: [admission_diagnoses, diagnoses, secondary_diagnoses, chief_complaint, procedures, disposition]
# In a summary, these may be a consult or a report that was pasted in.
may_be_pasted: [consults, other, results, imaging, follow_up]
