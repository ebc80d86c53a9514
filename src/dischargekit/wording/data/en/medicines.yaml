stop: "Stop: {name}."
paused: "Pause: {name}."
changed: "Changed: {name}."
new: "New: {name}."
take: "{name}:"
continue: "Same as before: {name}."
both_names: "{name} ({other})"
no_name: a medicine whose name is missing (ask your care team which one)
do_not_take: Do not [take|give] it.
replaced_by: It is replaced by {name}.
pause_now: Do not [take|give] it for now.
pause_when: "Do not [take|give] it {when}."
restart: Start it again {when}.
restart_if: Your care team may start it again {when}.
then_restart: Then start it again.
ask_restart: Ask your care team when to start it again.
before: Before, [you|your child] took {directions}.
disputed: Ask your care team how to [take|give] it before the next dose.
ask_how: Ask your care team how much to {verb} and when.
ask_dose: Ask your care team how much to {verb}.
ask_when: Ask your care team when to {verb} it.
ask_often: Ask your care team how often you can {verb} it.
avoid: Do not [take|give your child] {what}.
not_the_aspirin: This does not mean the aspirin on this list. Keep [taking|giving] that.
not_these: This list also has {names}. Ask your care team about that.
avoid_when: This holds {when}.
for_length: for {length}
unnamed: Your care team ordered {what}. Ask them for the name and the dose.
resume_home: Keep [taking your|giving your child's] usual home medicines. Ask your care team for the list.
resume_other: Also keep [taking your|giving your child's] other usual home medicines. Ask your care team for the list.
none_needed: We did not order any medicines for [you|your child] to take at home.
staff: The staff will give [you|your child] these medicines.
allergies: "[You have|Your child has] had an allergy or bad reaction to {names}."
no_allergies: "[You have|Your child has] no known drug allergies."
