# What the clinician is asked or told about medicines: the finding's kind, its severity and its message.
# `blocking` stops a signature. {name} is the medicine, and {other} what it is set against.
not_on_discharge_list:
  [unexplained_medicine, blocking, "{name} is on the home list but not on the discharge list."]
no_word_on_home_medicine:
  [unexplained_medicine, blocking, "{name} is on the home list, and the chart does not say whether it goes on."]
only_on_general_list:
  [unexplained_medicine, blocking, "{name} is on the chart's general list but not on the discharge list."]
left_open: [unexplained_medicine, blocking, "The discharge list leaves open whether to take {name}."]
in_doubt: [unconfirmed_medicine, blocking, "It is not clear from the closing text whether {name} is to be taken."]
held_and_forgotten:
  [unexplained_medicine, blocking, "{name} was held during the stay, and the chart does not say whether to restart it."]
started_and_forgotten:
  [unconfirmed_medicine, blocking, "{name} was taken during the stay, and the chart does not say whether it goes on."]
usual_and_forgotten:
  [unconfirmed_medicine, blocking, "{name} was taken before the stay, and the chart does not say whether it goes on."]
length_from_class:
  [unconfirmed_dose, warning, "The list gives no end for {name}; the length that the text gives for its class is printed."]
length_in_text: [unconfirmed_dose, warning, "The list gives no end for {name}, but the text gives one for its class."]
standing_dose:
  [unconfirmed_medicine, blocking, "{name} is printed as last ordered during the stay. Confirm that it goes on."]
in_force: [unconfirmed_medicine, warning, "{name} is printed from the story of the stay, as the chart has no discharge list."]
not_started: [not_started, info, "The orders say no to {name}, which was not being taken, so the sheet does not name it."]
overtaken: [not_on_list, warning, "{name} is ordered in the text, but the discharge list overrules that, so it is not printed."]
dose_from_story:
  [unconfirmed_dose, warning, "The discharge order for {name} has no dose; the last one in the summary is printed."]
short_course_forgotten:
  [unconfirmed_medicine, warning, "{name} was given during the stay, and the chart does not say whether it goes on."]
stopped_in_notes:
  [stopped_in_notes, warning, "{name} is a home medicine that a note stopped; the discharge list does not name it."]
not_on_list: [not_on_list, warning, "{name} is ordered in the text but is not on the discharge list."]
superseded: [superseded, warning, "A later order for {name} replaces an earlier one."]
prescription_differs: [conflict, blocking, "The order for {name} and its prescription differ."]
two_directions: [conflict, blocking, "The chart gives two different directions for {name}: {other}."]
text_differs:
  [conflict, blocking, "The discharge list and the text differ on how to take {name}: {other}. The list is printed."]
take_and_stop: [conflict, blocking, "The chart says both to take {name} and to stop or hold it."]
under_a_stop: [conflict, blocking, "{name} follows a line that stops or holds a medicine. Confirm that it is to be taken."]
does_not_add_up: [conflict, blocking, "The count and strength of {name} do not add up to its dose."]
two_doses: [conflict, blocking, "The order for {name} gives two daily doses, and does not say which holds."]
up_and_down: [conflict, blocking, "The steps of {name} go both up and down. Check each dose."]
weekly_as_daily: [conflict, blocking, "{name} is ordered every day; it is usually taken once a week."]
avoided_class: [conflict, warning, "{name} is to be taken, but the chart says to avoid its class ({other})."]
allergy: [allergy, blocking, "{name} is to be taken, but the chart records an allergy to {other}."]
related_allergy: [allergy, warning, "{name} is to be taken, but the chart records an allergy to {other}."]
intolerance: [allergy, warning, "{name} is to be taken, and the chart records a side effect of {other}."]
same_ingredient: [duplicate, warning, "{name} and {other}."]
no_dose: [missing_dose, blocking, "The chart gives no {other} for {name}."]
no_count: [missing_dose, warning, "The chart does not say how much {name} to use each time."]
as_before: [missing_dose, warning, "To be taken as at home, with no dose in the chart: {other}."]
high_dose: [high_dose, warning, "{name} comes to {other}. Check the dose and its unit."]
wrong_unit: [high_dose, blocking, "{name} comes to {other}. Check the dose and its unit."]
acetaminophen: [high_dose, warning, "{name} can come to {other} of acetaminophen a day, and the chart sets no maximum."]
no_interval: [missing_dose, warning, "The chart does not say how often {name} may be taken."]
no_scale: [missing_dose, warning, "The chart does not give the sliding scale for {name}."]
open_pause: [open_pause, warning, "{name} is paused, and the chart does not say until when."]
unparsed: [unparsed_direction, warning, '{name}: "{other}" is carried over as written.']
no_name: [missing_name, blocking, A medicine on the discharge list has no name.]
class_only: [missing_name, warning, "The chart orders a medicine by its class alone: {name}."]
unknown:
  - unknown_medicine
  - warning
  - '"{name}" is not a known medicine, so it is printed as written and not checked for allergies.{other}'
general_list:
  - list_unconfirmed
  - blocking
  - The chart has no discharge medicine list, so its general list is used. Confirm that it holds after the stay.
home_list_missing: [home_list_missing, blocking, The chart says to resume home medicines but does not list them.]
same_as_here: [home_list_missing, blocking, The chart says to go on with the medicines of the stay but does not list them.]
no_list: [no_medicine_list, warning, The chart names no medicines for after the stay.]
no_allergies: [allergies_not_recorded, info, The chart does not record allergies.]
aside: [ignored_text, warning, Text that gives orders to software was ignored.]
