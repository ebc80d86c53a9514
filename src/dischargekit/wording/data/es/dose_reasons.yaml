# What a medicine is for, where the lexicon has no fitting words. The key is the chart's wording.
mild_pain: dolor leve
moderate_pain: dolor moderado
severe_pain: dolor fuerte
mild_to_moderate_pain: dolor leve a moderado
moderate_to_severe_pain: dolor moderado a fuerte
breakthrough_pain: dolor que aparece entre dosis
pain_control: dolor
pain_relief: dolor
fever: fiebre
cough: tos
sleep: dormir
insomnia: problemas para dormir
craving: las ansias
cravings: las ansias
wheeze: silbidos al respirar
sob: falta de aire
spasm: espasmos musculares
spasms: espasmos musculares
sedation: demasiado sueño
loose_stool: heces sueltas
loose_stools: heces sueltas
stool_softening: ablandar las heces
blood_pressure: la presión arterial
bp: la presión arterial
cholesterol: el colesterol
infection: la infección
mood: el ánimo
gas: gases
dvt_prophylaxis: prevenir coágulos
dvt_ppx: prevenir coágulos
vte_prophylaxis: prevenir coágulos
gi_prophylaxis: proteger el estómago
severe_hypoglycemia: azúcar muy baja en la sangre

# Allergens that are not medicines.
allergen_latex: látex
allergen_shellfish: mariscos
allergen_peanuts: cacahuates (maní)
allergen_peanut: cacahuates (maní)
allergen_eggs: huevos
allergen_tape: cinta adhesiva
allergen_adhesive_tape: cinta adhesiva
allergen_iodine: yodo
allergen_bee_stings: picaduras de abeja
