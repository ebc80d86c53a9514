stop: "Suspenda: {name}."
paused: "En pausa: {name}."
changed: "Cambió: {name}."
new: "Nuevo: {name}."
take: "{name}:"
continue: "Igual que antes: {name}."
both_names: "{name} ({other})"
no_name: un medicamento al que le falta el nombre (pregunte a su equipo médico cuál es)
do_not_take: No [use|le dé] este medicamento.
replaced_by: Lo reemplaza {name}.
pause_now: No [lo use|se lo dé] por ahora.
pause_when: "No [lo use|se lo dé] {when}."
restart: Empiece de nuevo {when}.
restart_if: Su equipo médico puede reanudarlo {when}.
then_restart: Después, empiece de nuevo.
ask_restart: Pregunte a su equipo médico cuándo empezar de nuevo.
before: Antes [usaba|recibía] {directions}.
disputed: Antes de la próxima dosis, pregunte a su equipo médico cómo [usarlo|darlo].
ask_how: Pregunte a su equipo médico cuánto {verb} y cuándo.
ask_dose: Pregunte a su equipo médico cuánto {verb}.
ask_when: Pregunte a su equipo médico cuándo {verb}lo.
ask_often: Pregunte a su equipo médico con qué frecuencia puede {verb}lo.
avoid: No [tome|le dé a su hijo o hija] {what}.
not_the_aspirin: Esto no incluye la aspirina de esta lista. Siga [tomándola|dándosela].
not_these: Esta lista también tiene {names}. Pregunte a su equipo médico sobre eso.
avoid_when: Esto vale {when}.
for_length: durante {length}
unnamed: Su equipo médico indicó {what}. Pregunte el nombre y la dosis.
resume_home: Siga [tomando|dándole] los medicamentos que tomaba antes de esta estancia. Pida la lista a su equipo médico.
resume_other: Siga [tomando|dándole] los demás medicamentos que tomaba antes de esta estancia. Pida la lista a su equipo médico.
none_needed: No le indicamos medicamentos para tomar en casa.
staff: El personal le dará estos medicamentos[| a su hijo o hija].
allergies: "[Usted|Su hijo o hija] ha tenido alergia o una mala reacción a: {names}."
no_allergies: "[Usted|Su hijo o hija] no tiene alergias conocidas a medicamentos."
