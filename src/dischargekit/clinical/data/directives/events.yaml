# Warning signs that read best as something that happens. Each completes "Call if …".
# The words for each rule are in wording/data/LANGUAGE/events.yaml; <slots> are in directives/slots.py.
- id: needing_more
  cues: 'need us requir'
  pattern: '(?:need(?:ing|s)?|using|requiring) <medicine> (?:over|more often than) every <span>'
  example: 'needing albuterol over every 4 hours'
- id: no_fluids_for
  cues: 'keep'
  pattern: '(?:you (?:are )?)?(?:unable to|inability to|cannot|can''t) keep (?:fluids|liquids) down (?:for )?(?:over )?<span>'
  example: 'unable to keep fluids down for 4 hours'
- id: no_fluids
  cues: 'keep tolerat'
  pattern: '(?:you (?:are )?)?(?:unable to|inability to|cannot|can''t) (?:keep (?:food or |anything |oral )?(?:fluids |liquids )?down|keep down (?:fluids|liquids)|tolerate (?:PO|oral|any)?(?: ?(?:intake|fluids|liquids|diet))?)'
  example: 'unable to tolerate PO'
- id: no_urine
  cues: 'urin void uop'
  pattern: 'no (?:urine(?: output)?|UOP)|(?:you (?:are )?)?(?:unable to|inability to|cannot|can''t) (?:void|urinate|pass urine)'
  example: 'no urine output'
- id: feeling_worse
  cues: 'worse'
  pattern: 'you (?:(?:feel|get) worse|worsen)|(?:your |the )?(?:condition|symptoms?) (?:gets? worse|worsens?)'
  example: 'symptoms worsen'
- id: missed_dialysis
  cues: 'miss'
  pattern: '(?:you )?miss(?:ed)? (?:dialysis|HD)'
  example: 'missed dialysis'
