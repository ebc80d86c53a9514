stop: "Suspenda: {name}."
paused: "En pausa: {name}."
changed: "Cambió: {name}."
new: "Nueva: {name}."
take: "[Use|Dele]: {name}."
continue: "Igual que antes: {name}."
both_names: "{name} ({other})"
no_name: una medicina a la que le falta el nombre (pregunte a su equipo médico cuál es)
do_not_take: No [la use|se la dé].
replaced_by: La reemplaza {name}.
pause_now: No [la use|se la dé] por ahora.
pause_until: No [la use|se la dé] {until}.
pause_for: No [la use|se la dé] durante {length}.
pause_when: "No [la use|se la dé] {when}."
restart: Empiece de nuevo {when}.
restart_if: Su equipo médico puede reanudarla {when}.
then_restart: Después, empiece de nuevo.
ask_restart: Pregunte a su equipo médico cuándo empezar de nuevo.
before: Antes [usaba|recibía] {directions}.
disputed: Antes de la próxima dosis, pregunte a su equipo médico cómo [usarla|darla].
ask_how: Pregunte a su equipo médico cuánto [usar|dar] y cuándo.
ask_dose: Pregunte a su equipo médico cuánto [usar|dar].
ask_when: Pregunte a su equipo médico cuándo [usarla|darla].
ask_often: Pregunte a su equipo médico con qué frecuencia puede [usarla|darla].
avoid: No [tome|le dé a su hijo o hija] {what}.
avoid_when: Esto vale {when}.
for_length: durante {length}
unnamed: Su equipo médico indicó {what}. Pregunte el nombre y la dosis.
resume_home: Siga [tomando|dándole] las medicinas que tomaba antes de esta estancia. Pida la lista a su equipo médico.
resume_other: Siga [tomando|dándole] las demás medicinas que tomaba antes de esta estancia. Pida la lista a su equipo médico.
none_needed: No le indicamos medicinas para tomar en casa.
staff: El personal le dará estas medicinas[| a su hijo o hija].
allergies: "[Usted|Su hijo o hija] ha tenido alergia o una mala reacción a: {names}."
no_allergies: "[Usted|Su hijo o hija] no tiene alergias conocidas a medicinas."
