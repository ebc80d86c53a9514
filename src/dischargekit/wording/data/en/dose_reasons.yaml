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

# Allergens that are not medicines.
allergen_latex: latex
allergen_shellfish: shellfish
allergen_peanuts: peanuts
allergen_peanut: peanuts
allergen_eggs: eggs
allergen_tape: tape
allergen_adhesive_tape: adhesive tape
allergen_iodine: iodine
allergen_bee_stings: bee stings
