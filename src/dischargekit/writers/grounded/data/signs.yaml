# Other ways to say a warning sign. A library sign is left out if a warning on the sheet, in English, matches the
# pattern that has the sign's id. Broader and narrower concepts of the lexicon need no pattern.
black_or_bloody_stools:
  pattern: '(?:black|bloody|tarry|dark) stool|blood in (?:the|your) stool|rectal bleeding'
  examples: {"dark stools": true, "loose stools": false}
calf_swelling:
  pattern: 'calf|leg (?:swelling|pain)|clot in a deep vein'
  examples: {"calf pain": true, "arm swelling": false}
chest_pain:
  pattern: 'chest (?:pain|pressure|tightness|discomfort)'
  examples: {"chest pressure": true, "a chest tube": false}
diarrhea:
  pattern: '(?:loose|watery) stools'
  examples: {"3 or more loose stools a day": true, "black stools": false}
dizziness:
  pattern: 'lightheaded|about to faint|dizzy'
  examples: {"you feel lightheaded": true, "you faint": false}
drowsiness:
  pattern: 'sleep(?:y|iness)'
  examples: {"excess sleepiness": true, "trouble sleeping": false}
fewer_wet_diapers:
  pattern: 'wet diapers'
  examples: {"fewer than 4 wet diapers a day": true, "diaper rash": false}
heavy_vaginal_bleeding:
  pattern: 'soaks? .{0,12}pad'
  examples: {"bleeding that soaks 1 pad or more an hour": true, "bleeding": false}
increased_inhaler_use:
  pattern: 'needs? .{0,30}(?:albuterol|inhaler).{0,30} more'
  examples: {"you need albuterol more often than every 4 hours": true, "you need oxygen more": false}
leg_swelling:
  pattern: 'swelling that (?:is new or )?gets worse|swollen (?:legs|ankles|feet)'
  examples: {"swelling that gets worse": true, "swelling in the wrist": false}
persistent_low_sugar:
  pattern: 'sugar .{0,20}under|low blood sugar'
  examples: {"a blood sugar over 300 or under 70": true, "a blood sugar over 300": false}
persistent_vomiting:
  pattern: 'keep(?:ing)? fluids down'
  examples: {"you cannot keep fluids down": true, "you vomit blood": false}
puncture_site_swelling:
  pattern: 'swelling (?:in|at|of) the (?:wrist|groin|wound)|(?:groin|wrist|site) swelling'
  examples: {"swelling in the wrist": true, "leg swelling": false}
pus:
  pattern: 'drainage|\bpus\b'
  examples: {"drainage from the wound": true, "a drain that falls out": false}
respiratory_distress:
  pattern: 'trouble breathing (?:at rest|or hard)'
  examples: {"trouble breathing at rest": true, "trouble breathing when lying flat": false}
shortness_of_breath:
  pattern: 'trouble breathing|short of breath'
  examples: {"you feel short of breath": true, "slow or shallow breathing": false}
spreading_redness:
  pattern: 'redness'
  examples: {"redness around the wound": true, "a red eye": false}
syncope:
  pattern: '(?<!to )(?<!feel )(?<!feels )(?<!feeling )faint(?!ness)|pass(?:es)? out'
  examples: {"you pass out": true, "a feeling of being about to faint": false, "you feel faint": false}
tachycardia:
  pattern: 'heart rate .{0,12}over|racing'
  examples: {"a heart rate that stays over 120": true, "a heart rate under 50": false}
unable_to_keep_fluids_down:
  pattern: 'vomiting that does not stop|keep fluids down'
  examples: {"vomiting that does not stop": true, "you vomit blood": false}
unable_to_urinate:
  pattern: 'cannot pass urine'
  examples: {"you cannot pass urine": true, "blood in the urine": false}
uncontrolled_pain:
  pattern: 'pain (?:that (?:gets worse|is not relieved)|not relieved)'
  examples: {"pain that gets worse": true, "calf pain": false}
worsening_pain:
  pattern: '{uncontrolled_pain}|pain that medicine|(?:increased|more) pain| or pain\.'
  examples: {"pain that medicine does not help": true, "chest pain": false}
worsening_symptoms:
  pattern: '(?:feel|child gets) worse|any new symptoms'
  examples: {"you feel worse": true, "a cough that gets worse": false}
wound_drainage:
  pattern: '{pus}'
  examples: {"drainage of pus": true, "bleeding": false}
wound_redness:
  pattern: '{spreading_redness}'
  examples: {"redness that spreads": true, "a rash": false}
