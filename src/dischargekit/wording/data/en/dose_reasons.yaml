# What a medicine is for, where the lexicon has no fitting words. The key is the chart's wording.
mild_pain: mild pain
moderate_pain: moderate pain
severe_pain: severe pain
mild_to_moderate_pain: mild to moderate pain
moderate_to_severe_pain: moderate to severe pain
breakthrough_pain: pain that breaks through
pain_control: pain
pain_relief: pain
fever: fever
cough: cough
sleep: sleep
insomnia: trouble sleeping
craving: cravings
cravings: cravings
wheeze: wheezing
sob: shortness of breath
spasm: muscle spasms
spasms: muscle spasms
sedation: too much sleepiness
loose_stool: loose stools
loose_stools: loose stools
stool_softening: softer stools
blood_pressure: blood pressure
bp: blood pressure
cholesterol: cholesterol
infection: infection
mood: mood
gas: gas
dvt_prophylaxis: the prevention of blood clots
dvt_ppx: the prevention of blood clots
vte_prophylaxis: the prevention of blood clots
gi_prophylaxis: stomach protection
severe_hypoglycemia: very low blood sugar

# Allergens and medicines whose names differ between languages. A medicine keeps the name on its English label too.
name_latex: latex
name_shellfish: shellfish
name_peanuts: peanuts
name_peanut: peanuts
name_eggs: eggs
name_tape: tape
name_adhesive_tape: adhesive tape
name_iodine: iodine
name_bee_stings: bee stings
name_aspirin: aspirin
name_penicillin: penicillin
name_amoxicillin: amoxicillin
name_ampicillin: ampicillin
name_cephalexin: cephalexin
name_erythromycin: erythromycin
name_vancomycin: vancomycin
name_codeine: codeine
name_morphine: morphine
name_ibuprofen: ibuprofen
name_naproxen: naproxen
name_acetaminophen: acetaminophen
name_nicotine_patch: nicotine patch
name_nicotine_gum: nicotine gum
name_nicotine_lozenge: nicotine lozenge
