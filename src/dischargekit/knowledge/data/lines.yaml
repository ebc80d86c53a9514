# Lines that several topics use, by name.
walk:
  about: walking
  en: "[Take short walks|Help your child take short walks], and go a little farther each day."
  es: "[Dé caminatas cortas|Ayude a su hijo a dar caminatas cortas], un poco más largas cada día."
pace:
  about: exertion
  en: "[Rest when you feel tired|Let your child rest when tired]."
  es: "[Descanse cuando sienta cansancio|Deje que su hijo descanse cuando se canse]."
no-strain:
  about: exertion
  en: "[Do not do hard work or exercise|Keep your child out of sports and rough play] until the doctor says it is safe."
  es: "[No haga trabajo pesado ni ejercicio fuerte|No deje que su hijo haga deportes ni juegos bruscos] hasta que el médico lo permita."
no-lifting:
  about: lifting
  en: "[Do not lift|Do not let your child lift] heavy things until the doctor says it is safe."
  es: "[No levante|No deje que su hijo levante] cosas pesadas hasta que el médico lo permita."
no-driving:
  about: driving
  unless: [facility]
  en: Do not drive until your doctor says it is safe.
  es: No maneje hasta que su médico lo permita.
drowsy-driving:
  about: driving
  unless: [facility]
  en: Do not drive while you take medicine that can make you sleepy.
  es: No maneje mientras tome medicamentos que puedan dar sueño.
rise-slowly:
  about: falls
  unless: [cannot-walk]
  en: "[Get up slowly|Have your child get up slowly] from a bed or a chair."
  es: "[Levántese despacio|Haga que su hijo se levante despacio] de la cama o de la silla."
clear-floors:
  about: falls
  unless: [facility]
  en: Keep floors clear of rugs and cords, so that you do not trip.
  es: Quite tapetes y cables del piso para no tropezar.
wound-clean:
  about: wound
  anyone: true
  en: Wash your hands before you touch the wound or its bandage.
  es: Lávese las manos antes de tocar la herida o el vendaje.
wound-look:
  about: wound
  anyone: true
  en: Check the skin around the wound each day for redness or pus.
  es: Revise cada día la piel alrededor de la herida para ver si está roja o tiene pus.
no-soaking:
  about: bathing
  anyone: true
  en: Do not soak the wound in a bath or a pool until it has healed.
  es: No sumerja la herida en la tina ni en la piscina hasta que sane.
deep-breaths:
  about: breathing
  en: "[Take|Have your child take] slow, deep breaths many times a day."
  es: "[Respire|Haga que su hijo respire] lento y profundo muchas veces al día."
fluids:
  about: fluids
  unless: [chronic-kidney-disease, cirrhosis, cardiomyopathy, loop-diuretic, pulmonary-hypertension, swallowing-limit]
  en: "[Drink|Give your child] fluids often through the day."
  es: "[Tome|Dele a su hijo] líquidos con frecuencia durante el día."
small-meals:
  about: diet
  unless: [swallowing-limit]
  en: "[Eat|Have your child eat] small meals, and go slowly."
  es: "[Coma|Haga que su hijo coma] porciones pequeñas y despacio."
low-fat:
  about: diet
  unless: [swallowing-limit]
  en: "[Eat|Have your child eat] small meals that are low in fat."
  es: "[Coma|Haga que su hijo coma] porciones pequeñas y bajas en grasa."
low-salt:
  about: diet
  unless: [hyponatremia, siadh, orthostatic-hypotension, adrenal-insufficiency, nothing-by-mouth, lithium]
  en: "[Stay|Keep your child] away from salty foods, like chips and canned soup."
  es: "[Evite|Evite darle a su hijo] comidas saladas, como papitas y sopas de lata."
fiber:
  about: diet
  unless: [swallowing-limit, chronic-kidney-disease]
  en: "[Eat|Have your child eat] foods with fiber, like fruit and whole grains."
  es: "[Coma|Haga que su hijo coma] alimentos con fibra, como frutas y granos enteros."
no-alcohol:
  about: alcohol
  unless: [alcohol-use-disorder, facility]
  en: Do not drink alcohol.
  es: No tome bebidas alcohólicas.
quit-smoking:
  about: smoking
  when: [tobacco-use]
  en: If you smoke, ask your doctor for help to quit.
  es: Si fuma, pida ayuda a su médico para dejarlo.
no-smoke:
  about: smoking
  en: "[Stay|Keep your child] away from smoke and fumes."
  es: "[Manténgase|Mantenga a su hijo] lejos del humo y los vapores."
weigh:
  about: weighing
  en: "[Weigh yourself|Weigh your child] each morning, and write the number down."
  es: "[Pésese|Pese a su hijo] cada mañana y anote el peso."
check-pressure:
  about: pressure
  unless: [facility]
  en: Check your blood pressure at home, and write the numbers down.
  es: Mídase la presión en casa y anote los números.
check-sugar:
  about: glucose
  unless: [facility]
  en: "Check [your|your child's] blood sugar as the care team says, and write it down."
  es: "[Mídase|Mídale a su hijo] el azúcar en la sangre como indique el equipo médico y anótelo."
carry-sugar:
  unless: [nothing-by-mouth, swallowing-limit]
  anyone: true
  en: Keep juice close by in case of low blood sugar.
  es: Tenga jugo a la mano por si baja el azúcar en la sangre.
store-pain-medicine:
  about: pain-medicine
  anyone: true
  en: Ask the doctor before using any pain medicine that is not on this sheet. Some kinds can cause bleeding.
  es: Pregunte al médico antes de usar medicamentos para el dolor que no estén en esta hoja. Algunos pueden causar sangrado.
kidney-pain-medicine:
  about: pain-medicine
  anyone: true
  en: Ask the doctor before using any pain medicine that is not on this sheet. Some kinds can harm the kidneys.
  es: Pregunte al médico antes de usar medicamentos para el dolor que no estén en esta hoja. Algunos pueden dañar los riñones.
wash-hands:
  anyone: true
  en: Have everyone at home wash their hands often with soap and water.
  es: Pida a todos en casa que se laven las manos seguido con agua y jabón.
avoid-sick:
  en: "[Stay|Keep your child] away from people who are sick."
  es: "[Manténgase|Mantenga a su hijo] lejos de personas enfermas."
cover-cough:
  en: "[Cover your coughs|Teach your child to cover coughs], so that the germs do not spread."
  es: "[Cúbrase al toser|Enseñe a su hijo a cubrirse al toser] para no pasar los gérmenes."
check-feet:
  en: Check your feet each day for cuts or sores.
  es: Revísese los pies cada día para ver si tienen cortes o llagas.
pelvic-rest:
  about: sex
  en: Do not have sex or use tampons until your doctor says it is safe.
  es: No tenga relaciones sexuales ni use tampones hasta que su médico lo permita.
sit-up-to-eat:
  about: position
  unless: [nothing-by-mouth]
  en: "[Sit up|Have your child sit up] for meals, and for a while after."
  es: "[Siéntese|Siente a su hijo] para comer y durante un rato después."
crisis-line:
  en: "If [you feel|your child feels] unsafe, call or text 988 at any hour."
  es: "Si [usted siente|su hijo siente] que está en peligro, llame o mande un texto al 988 a cualquier hora."
lock-up:
  anyone: true
  unless: [facility]
  en: Have guns and spare pills locked up or taken out of the home.
  es: Pida que guarden bajo llave o saquen de la casa las armas y las pastillas que sobren.
regular-sleep:
  en: "[Go|Have your child go] to bed at the same time each night."
  es: "[Acuéstese|Acueste a su hijo] a la misma hora cada noche."
no-nose-blowing:
  en: "[Do not blow your nose|Do not let your child blow their nose] until the doctor says it is safe."
  es: "[No se suene|No deje que su hijo se suene] la nariz hasta que el médico lo permita."
no-twisting:
  about: position
  en: "[Try not to|Help your child not to] bend or twist at the spine."
  es: "[Trate de no|Ayude a su hijo a no] doblar ni torcer la columna."
medical-id:
  en: "[Wear|Have your child wear] a medical alert bracelet."
  es: "[Use|Haga que su hijo use] una pulsera de alerta médica."
thermometer:
  anyone: true
  unless: [facility]
  en: Keep a thermometer at home to check for fever.
  es: Tenga un termómetro en casa para revisar si hay fiebre.
tell-dentist:
  anyone: true
  en: Tell the dentist about this heart problem before any dental work.
  es: Avise al dentista de este problema del corazón antes de cualquier trabajo dental.
no-bearing-down:
  en: "[Try not to|Tell your child not to] push hard on the toilet."
  es: "[Trate de no|Dígale a su hijo que trate de no] pujar fuerte en el baño."
ask-weight-on-leg:
  about: walking
  unless: [weight-bearing-limit, cannot-walk]
  en: "Ask the doctor how much weight [you|your child] may put on the leg."
  es: "Pregunte al médico cuánto peso puede apoyar [usted|su hijo] en la pierna."
back-to-sleep:
  about: sleep
  anyone: true
  en: Lay your baby to sleep on their back, alone in an empty crib.
  es: Acueste a su bebé boca arriba para dormir, solo y en una cuna vacía.
count-diapers:
  anyone: true
  en: Keep count of wet diapers each day.
  es: Cuente los pañales mojados cada día.
feed-often:
  about: diet
  anyone: true
  unless: [nothing-by-mouth]
  en: Feed your baby often, day and night.
  es: Alimente a su bebé seguido, de día y de noche.
ask-pharmacist:
  anyone: true
  en: Ask the pharmacist before starting any new medicine or herb. Some do not mix well.
  es: Pregunte al farmacéutico antes de empezar un medicamento o una hierba. Algunos no se pueden mezclar.
keep-blood-tests:
  anyone: true
  en: Keep every blood test visit. The tests show if the medicine is safe.
  es: No falte a los análisis de sangre. Muestran si el medicamento es seguro.
low-sugar-signs:
  en: "If [you shake or sweat|your child shakes or sweats], check the blood sugar right away. It may be low."
  es: "Si [tiembla o suda, mídase|su hijo tiembla o suda, mídale] el azúcar en la sangre de inmediato. Puede estar baja."
