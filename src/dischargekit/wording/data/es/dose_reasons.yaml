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
craving: las ganas de fumar o consumir
cravings: las ganas de fumar o consumir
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

# Allergens and medicines whose names differ between languages. A medicine keeps the name on its English label too.
name_latex: látex
name_shellfish: mariscos
name_peanuts: cacahuates (maní)
name_peanut: cacahuates (maní)
name_eggs: huevos
name_tape: cinta adhesiva
name_adhesive_tape: cinta adhesiva
name_iodine: yodo
name_bee_stings: picaduras de abeja
name_aspirin: aspirina (aspirin)
name_penicillin: penicilina (penicillin)
name_amoxicillin: amoxicilina (amoxicillin)
name_ampicillin: ampicilina (ampicillin)
name_cephalexin: cefalexina (cephalexin)
name_erythromycin: eritromicina (erythromycin)
name_vancomycin: vancomicina (vancomycin)
name_codeine: codeína (codeine)
name_morphine: morfina (morphine)
name_ibuprofen: ibuprofeno (ibuprofen)
name_naproxen: naproxeno (naproxen)
name_acetaminophen: acetaminofén (acetaminophen)
name_nicotine_patch: parche de nicotina (nicotine patch)
name_nicotine_gum: chicle de nicotina (nicotine gum)
name_nicotine_lozenge: pastilla de nicotina (nicotine lozenge)
