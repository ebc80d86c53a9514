# The sentence of one step.
step_first: "{verb} {words}."
step_then: Then {verb} {words}.
step_and: Also {verb} {words}.
take: "[Take|Give]"
take_next: "[take|give]"
take_it: "[take|give]"
use_it: use
use: Use
use_next: use
inject: Inject
inject_next: inject
get: "[You|Your child] will get"
get_next: "[you|your child] will get"
apply: Apply
apply_next: apply
put: Put
put_next: put
breathe: "[Breathe in|Give]"
breathe_next: "[breathe in|give]"
wear: Put on
wear_next: put on
this: it
the_puff: the inhaler
the_inhaler: the inhaler
the_spray: the spray
the_drop: the drops
the_patch: a patch
the_lozenge: a lozenge
the_gum: the gum
the_suppository: a suppository
the_enema: an enema
the_cream: the cream
the_ointment: the ointment
the_gel: the gel
the_lotion: the lotion
the_liquid: the liquid

# Amounts.
range: "{low} to {high}"
percent: "{number}%"
half: half a {unit}
quarter: a quarter of a {unit}
and_a_half: "{number} and a half {units}"
per_one: "{amount} per {unit}"
per: "{amount} per {per}"
the_dose: the {size} dose
in_all: "{amount} ({size})"
each: "{amount} ({size} each)"
each_has: Each {unit} has {size}.
strength: The strength is {size}.
strength_no_unit: The strength is written as {size}.
liquid_form: This is the liquid form.
no_unit: The dose is written as {size}, with no unit.
g: gram
g_many: grams
unit: unit
unit_many: units
million_units: million units
million_units_many: million units
teaspoon: teaspoon
teaspoon_many: teaspoons
tablespoon: tablespoon
tablespoon_many: tablespoons
ounce: ounce
ounce_many: ounces
inch: inch
inch_many: inches
kg: kg
kg_many: kg
grain: "grain"
grain_many: "grains"
L: liter
L_many: liters
tablet: tablet
tablet_many: tablets
capsule: capsule
capsule_many: capsules
pill: pill
pill_many: pills
puff: puff
puff_many: puffs
drop: drop
drop_many: drops
spray: spray
spray_many: sprays
patch: patch
patch_many: patches
lozenge: lozenge
lozenge_many: lozenges
suppository: suppository
suppository_many: suppositories
packet: packet
packet_many: packets
vial: vial
vial_many: vials
scoop: scoop
scoop_many: scoops
capful: capful
capful_many: capfuls
can: can
can_many: cans
film: film
film_many: films
piece: piece
piece_many: pieces
application: dose
application_many: doses
syringe: syringe
syringe_many: syringes
shot: shot
shot_many: shots
dose: dose
dose_many: doses
minute: minute
minute_many: minutes
hour: hour
hour_many: hours
day: day
day_many: days
week: week
week_many: weeks
month: month
month_many: months
year: year
year_many: years

# Routes.
by_mouth: by mouth
by_tongue: under the tongue
by_top_tongue: "on the tongue"
by_cheek: inside the cheek
by_skin_injection: under the skin
by_muscle_injection: into a muscle
by_injection: as a shot
by_vein: through a vein
by_picc_vein: through a PICC line
by_inhaled: by breathing it in
by_nebulizer: with a nebulizer
by_skin: on the skin
by_area_skin: on the affected area
by_rectum: in the rectum
by_vagina: in the vagina
by_nose: in the nose
by_each_nose: in each nostril
by_one_nose: in one nostril
by_cannula_nose: through a nose tube
by_eye: in the eye
by_left_eye: in the left eye
by_right_eye: in the right eye
by_both_eye: in each eye
by_ear: in the ear
by_left_ear: in the left ear
by_right_ear: in the right ear
by_both_ear: in each ear
by_tube: through the feeding tube
by_swallow_mouth: "(swish and swallow)"
by_spit: "(swish and spit)"

# How often, and when. "Once" is eleven in Spanish, so the Spanish says "una vez".
one_time: one time
once_a: once {period}
times_a: "{count} times {period}"
a_day: a day
a_week: a week
a_month: a month
a_year: a year
every: every {period}
times_every: "{count} times {every}"
every_other_day: every other day
up_to: up to {often}
every_morning: every morning
every_evening: every evening
every_night: every night
morning: in the morning
noon: at noon
afternoon: in the afternoon
evening: in the evening
night: at night
bedtime: at bedtime
at_clock: at {time}
with_breakfast: with breakfast
with_lunch: with lunch
with_dinner: with dinner
with_meals: with meals
before_breakfast: before breakfast
before_lunch: before lunch
before_dinner: before dinner
before_meals: before meals
after_breakfast: after breakfast
after_lunch: after lunch
after_dinner: after dinner
after_meals: after meals
monday: Monday
tuesday: Tuesday
wednesday: Wednesday
thursday: Thursday
friday: Friday
saturday: Saturday
sunday: Sunday
on_days: on {days}
other_days: on all other days
needed: as needed
needed_for: as needed for {reason}
only_for: only for {reason}
only_for_symptoms: only for symptoms
only_as_needed: "It is only to be used as needed."
for_reason: for {reason}
site_pain: "{site} pain"
purpose: This is for {reason}.
because: "The reason is {reason}."
aim: This is {aim}.

# How long.
for_plain: for {count} {unit}
for_more: for {count} more {unit}
for_total: for {count} {unit} in all
for_about: for about {count} {unit}
for_up_to: for up to {count} {unit}
for_at_least: for at least {count} {unit}
course_day: on day {days}
course_days: on days {days}
on_date: on {date}
dates: from {first} to {last}
starting: starting {first}
through: through {last}
course: The whole course is {length}.
after_labs: after blood tests
in_time: in {length}
tomorrow: tomorrow
as_written: "The order says: {words}."
verbatim: "{verb} it as the order says: {words}."
today: today
tonight: tonight
prevent: This is to prevent {reason}.
protects_stomach: This protects the stomach.
then_stop: Then stop.
first_dose: The first dose is {date}.
last_dose: The last dose is {date}.
keep_until: Keep [taking|giving] it {until}.
until: until {condition}
until_date: until {date}
until_seen: until [you see your|your child sees their] {who}
until_checked: "until [you have|your child has] had {test}, and your care team has the result"
until_checked_by: "until [you have|your child has] had {test}, and the {who} has seen the result"
until_checked_at: "until [you have|your child has] had {test}, and the {clinic} has seen the result"
until_checks: "until [your|your child's] {who} checks {what}"
your_pressure: "[your|the] blood pressure"
your_labs: blood tests
until_visit: until the follow-up visit

# Limits and sliding scales.
not_take: Do not [take|give]
not_use: Do not use
most: "{verb} more than {limit}."
most_in: "{verb} more than {limit} in {period}."
stool_goal: "[Take more or less so that you have|Give more or less so that your child has] {count} soft bowel movements a day."
ask_before_stopping: Do not stop it without talking to [your|your child's] {who}.
skip_if: Skip the dose if [you have|your child has] {reason}.
skip_when: Skip the dose if {reason}.
skip_for: Skip the dose for {reason}.
scale: The dose depends on the blood sugar (sliding scale).
scale_add: Add more if the blood sugar is high (sliding scale).
scale_ask: The dose depends on the blood sugar (sliding scale). Ask your care team for the scale.
scale_add_ask: There is also a sliding scale for high blood sugar. Ask your care team for the scale.
scale_row: "For {sugar}: {units}."
scale_row_call: "For {sugar}: {units}, and call your care team."
over: over {limit}
under: under {limit}

# The notes of clinical/medicines/data/words.yaml.
note_always: Use it all the time.
note_with_food: "[Take|Give] it with food."
note_empty_stomach: "[Take|Give] it on an empty stomach."
note_with_water: "[Take|Give] it with water."
note_in_water: Mix it in water.
note_rinse: Rinse [your|your child's] mouth after each use.
note_whole: Do not crush or chew it.
note_chewable: "The tablet is made to be chewed."
note_dissolving: "The tablet melts in the mouth."
note_awake: Do this only while awake.
note_spacer: Use a spacer.
note_as_before: "{verb} it as you did at home."
note_long_term: This is a long-term medicine.
note_finish: Finish all of it.
note_until_told: Keep going until your care team says to stop.
note_given_today: "[You have|Your child has] had today's dose."
note_no_driving: Do not drive while on it.
note_no_alcohol: Do not drink alcohol while on it.
note_drowsy: It can make [you|your child] sleepy.
note_patch_free: Leave it on for 12 hours, then off for 12 hours.
note_taper: The dose goes down step by step. Ask your care team for the steps.
note_never_miss: Do not stop it or skip a dose.
note_lower: This is a lower dose than before.
note_higher: This is a higher dose than before.
note_also_stopped: The chart also says not to [take|give] it. Ask your care team before the next dose.
note_not_before: Do not start it before then.
