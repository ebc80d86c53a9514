# The sentence of one step.
step_first: "{verb} {words}."
step_then: Después, {verb} {words}.
step_and: Además, {verb} {words}.
take: "[Tome|Dele]"
take_next: "[tome|dele]"
take_it: "[tomar|dar]"
use_it: usar
use: Use
use_next: use
inject: "[Inyéctese|Inyéctele]"
inject_next: "[inyéctese|inyéctele]"
get: Recibirá
get_next: recibirá
apply: Aplique
apply_next: aplique
put: Ponga
put_next: ponga
breathe: "[Haga|Dele]"
breathe_next: "[haga|dele]"
wear: "[Póngase|Póngale]"
wear_next: "[póngase|póngale]"
this: este medicamento
the_puff: el inhalador
the_inhaler: el inhalador
the_spray: el aerosol
the_drop: las gotas
the_patch: un parche
the_lozenge: una pastilla para chupar
the_gum: el chicle
the_suppository: un supositorio
the_enema: un enema
the_cream: la crema
the_ointment: la pomada
the_gel: el gel
the_lotion: la loción
the_liquid: el líquido

# Amounts.
range: "{low} a {high}"
percent: "{number}%"
half: media {unit}
quarter: un cuarto de {unit}
and_a_half: "{number} {unit} y media"
per_one: "{amount} por {unit}"
per: "{amount} por cada {per}"
the_dose: la dosis de {size}
in_all: "{amount} ({size})"
each: "{amount} de {size}"
each_has: Cada {unit} tiene {size}.
strength: La concentración es {size}.
strength_no_unit: La concentración está escrita como {size}.
liquid_form: Es la presentación líquida.
no_unit: La dosis está escrita como {size}, sin unidad.
g: gramo
g_many: gramos
unit: unidad
unit_many: unidades
million_units: millón de unidades
million_units_many: millones de unidades
teaspoon: cucharadita
teaspoon_many: cucharaditas
tablespoon: cucharada
tablespoon_many: cucharadas
ounce: onza
ounce_many: onzas
inch: pulgada
inch_many: pulgadas
kg: kg
kg_many: kg
grain: "grano"
grain_many: "granos"
L: litro
L_many: litros
tablet: tableta
tablet_many: tabletas
capsule: cápsula
capsule_many: cápsulas
pill: pastilla
pill_many: pastillas
puff: inhalación
puff_many: inhalaciones
drop: gota
drop_many: gotas
spray: atomización
spray_many: atomizaciones
patch: parche
patch_many: parches
lozenge: pastilla para chupar
lozenge_many: pastillas para chupar
suppository: supositorio
suppository_many: supositorios
packet: sobre
packet_many: sobres
vial: ampolleta
vial_many: ampolletas
scoop: medida
scoop_many: medidas
capful: tapa llena
capful_many: tapas llenas
can: lata
can_many: latas
film: lámina
film_many: láminas
piece: pieza
piece_many: piezas
application: aplicación
application_many: aplicaciones
syringe: jeringa
syringe_many: jeringas
shot: inyección
shot_many: inyecciones
dose: dosis
dose_many: dosis
minute: minuto
minute_many: minutos
hour: hora
hour_many: horas
day: día
day_many: días
week: semana
week_many: semanas
month: mes
month_many: meses
year: año
year_many: años

# Routes.
by_mouth: por la boca
by_tongue: debajo de la lengua
by_top_tongue: "sobre la lengua"
by_cheek: dentro de la mejilla
by_skin_injection: debajo de la piel
by_muscle_injection: en un músculo
by_injection: en inyección
by_vein: por la vena
by_picc_vein: por el catéter PICC
by_inhaled: por inhalación
by_nebulizer: con un nebulizador
by_skin: en la piel
by_area_skin: en la zona afectada
by_rectum: en el recto
by_vagina: en la vagina
by_nose: en la nariz
by_each_nose: en cada fosa nasal
by_one_nose: en una fosa nasal
by_cannula_nose: por cánula nasal
by_eye: en el ojo
by_left_eye: en el ojo izquierdo
by_right_eye: en el ojo derecho
by_both_eye: en cada ojo
by_ear: en el oído
by_left_ear: en el oído izquierdo
by_right_ear: en el oído derecho
by_both_ear: en cada oído
by_tube: por la sonda de alimentación
by_swallow_mouth: "(haga buches y trague)"
by_spit: "(haga buches y escupa)"

# How often, and when. "Once" is eleven in Spanish, so the Spanish says "una vez".
one_time: una sola vez
once_a: una vez {period}
times_a: "{count} veces {period}"
a_day: al día
a_week: a la semana
a_month: al mes
a_year: al año
every: cada {period}
times_every: "{count} veces {every}"
every_other_day: un día sí y un día no
up_to: hasta {often}
every_morning: cada mañana
every_evening: cada tarde, al anochecer
every_night: cada noche
morning: por la mañana
noon: al mediodía
afternoon: por la tarde
evening: al anochecer
night: por la noche
bedtime: al acostarse
at_clock: a las {time}
with_breakfast: con el desayuno
with_lunch: con el almuerzo
with_dinner: con la cena
with_meals: con las comidas
before_breakfast: antes del desayuno
before_lunch: antes del almuerzo
before_dinner: antes de la cena
before_meals: antes de las comidas
after_breakfast: después del desayuno
after_lunch: después del almuerzo
after_dinner: después de la cena
after_meals: después de las comidas
monday: lunes
tuesday: martes
wednesday: miércoles
thursday: jueves
friday: viernes
saturday: sábado
sunday: domingo
on_days: cada {days}
other_days: los demás días
needed: solo si lo necesita
needed_for: solo si lo necesita para {reason}
only_for: solo para {reason}
only_for_symptoms: solo si hay síntomas
only_as_needed: "Solo se usa si hace falta."
for_reason: para {reason}
site_pain: dolor en {site}
purpose: Es para {reason}.
because: "El motivo es {reason}."
aim: Es {aim}.

# How long.
for_plain: durante {count} {unit}
for_more: durante {count} {unit} más
for_total: durante {count} {unit} en total
for_about: durante cerca de {count} {unit}
for_up_to: durante {count} {unit} como máximo
for_at_least: durante al menos {count} {unit}
course_day: el día {days}
course_days: los días {days}
on_date: el {date}
dates: del {first} al {last}
starting: a partir del {first}
through: hasta el {last} inclusive
course: El tratamiento completo dura {length}.
after_labs: después de los análisis de sangre
in_time: en {length}
tomorrow: mañana
as_written: "La orden dice: {words}."
verbatim: "{verb} este medicamento como dice la orden: {words}."
today: hoy
tonight: esta noche
prevent: Es para prevenir {reason}.
protects_stomach: Es para proteger el estómago.
then_stop: Después, suspéndalo.
first_dose: La primera dosis es {date}.
last_dose: La última dosis es {date}.
keep_until: Siga [usándolo|dándoselo] {until}.
until: hasta {condition}
until_date: hasta el {date}
until_seen: hasta que vea a su {who}
until_checked: "hasta que le hagan {test} y su equipo médico tenga el resultado"
until_checked_by: "hasta que le hagan {test} y su {who} vea el resultado"
until_checked_at: "hasta que le hagan {test} y {clinic} vea el resultado"
until_checks: hasta que su {who} revise {what}
your_pressure: la presión arterial
your_labs: los análisis de sangre
until_visit: hasta la cita de seguimiento

# Limits and sliding scales.
not_take: No [tome|le dé]
not_use: No use
most: "{verb} más de {limit}."
most_in: "{verb} más de {limit} en {period}."
stool_goal: "[Tome más o menos para tener|Dele más o menos para que tenga] {count} evacuaciones blandas al día."
ask_before_stopping: No lo suspenda sin hablar con su {who}.
skip_if: Omita la dosis si tiene {reason}.
skip_when: Omita la dosis si {reason}.
skip_for: Omita la dosis en caso de {reason}.
scale: La dosis depende del azúcar en la sangre (escala móvil).
scale_add: Agregue más si el azúcar en la sangre está alta (escala móvil).
scale_ask: La dosis depende del azúcar en la sangre (escala móvil). Pida la escala a su equipo médico.
scale_add_ask: También hay una escala móvil para el azúcar alta. Pida la escala a su equipo médico.
scale_row: "Para {sugar}: {units}."
scale_row_call: "Para {sugar}: {units}, y llame a su equipo médico."
over: más de {limit}
under: menos de {limit}

# The notes of clinical/medicines/data/words.yaml.
note_always: "Úselo todo el tiempo."
note_with_food: "[Tómelo|Déselo] con comida."
note_empty_stomach: "[Tómelo|Déselo] con el estómago vacío."
note_with_water: "[Tómelo|Déselo] con agua."
note_in_water: Mézclelo con agua.
note_rinse: "[Enjuáguese|Enjuáguele] la boca después de cada uso."
note_whole: No se debe triturar ni masticar.
note_chewable: "La tableta es masticable."
note_dissolving: "La tableta se deshace en la boca."
note_awake: Hágalo solo en las horas de vigilia.
note_spacer: Use un espaciador.
note_as_before: "{verb} este medicamento como lo hacía en casa."
note_long_term: Es un medicamento de uso prolongado.
note_finish: Termine todo el tratamiento.
note_until_told: Siga hasta que su equipo médico le diga que pare.
note_given_today: Ya recibió la dosis de hoy.
note_no_driving: No maneje mientras lo use.
note_no_alcohol: No beba alcohol mientras lo use.
note_drowsy: Puede causar sueño.
note_patch_free: Déjelo puesto 12 horas y quítelo por 12 horas.
note_taper: La dosis baja poco a poco. Pida los pasos a su equipo médico.
note_never_miss: No lo suspenda ni omita ninguna dosis.
note_lower: Esta dosis es más baja que antes.
note_higher: Esta dosis es más alta que antes.
note_also_stopped: El expediente también dice que no [lo use|se lo dé]. Pregunte a su equipo médico antes de la próxima dosis.
note_not_before: No lo empiece antes de ese día.
