# What a patient may or must not do. Each completes "Do not …" and "You may …".
# The words for each rule are in wording/data/LANGUAGE/acts.yaml; <slots> are in directives/slots.py.
- id: lift_over_with
  cues: 'lift'
  pattern: '(?:heavy )?lift(?:ing)? over <weight> (?:with|using)(?: the| your)? <limb>'
  example: 'lifting over 5 pounds with R arm'
- id: lift_over
  cues: 'lift'
  pattern: '(?:heavy )?lift(?:ing)?(?:,? (?:or|and) (?:carry|push|pull)\w*)?,?(?: of)?(?: any(?:thing)?| objects| weights?)?,? \(?(?:over|heavier than|(?:no|nothing) (?:over|heavier than)) <weight>\)?'
  example: 'heavy lifting, over 10 pounds'
- id: lift_heavy
  cues: 'lift'
  pattern: '(?:heavy )?lift(?:ing)?(?: weights| anything)? over ___ \w+|heavy lifting|lift(?:ing)? (?:anything )?heavy(?: objects| things| weights?)?'
  example: 'heavy lifting'
- id: lift
  cues: 'lift'
  pattern: 'lift(?:ing)?'
  example: 'lifting'
- id: drive
  cues: 'driv'
  pattern: 'driv(?:e|ing)(?: (?:a|your) (?:car|(?:motor )?vehicle))?'
  example: 'driving'
- id: furniture
  cues: 'furniture'
  pattern: 'mov(?:e|ing) furniture'
  example: 'move furniture'
- id: housework
  cues: 'house vacuum'
  pattern: '(?:heavy )?house(?:work|hold chores)|vacuuming'
  example: 'heavy housework'
- id: machinery
  cues: 'machin'
  pattern: '(?:operat\w+|us\w+) (?:heavy )?machinery'
  example: 'operating machinery'
- id: strain
  cues: 'strain'
  pattern: 'strain(?:ing)?'
  example: 'straining'
- id: strenuous
  cues: 'strenuous vigorous heavy'
  pattern: '(?:strenuous|vigorous|heavy) (?:physical )?(?:activit\w+|exercises?|exertion|work)'
  example: 'strenuous activity'
- id: contact_sports
  cues: 'sport'
  pattern: '(?:play(?:ing)? )?contact sports'
  example: 'contact sports'
- id: sports
  cues: 'sport'
  pattern: '(?:play(?:ing)? )?sports'
  example: 'sports'
- id: gym
  cues: 'gym'
  pattern: 'gym(?: class)?'
  example: 'gym class'
- id: overhead
  cues: 'overhead'
  pattern: 'overhead (?:work|activit\w+|reaching|lifting)|reaching overhead'
  example: 'overhead work'
- id: scrub
  cues: 'scrub rub'
  pattern: '(?:scrub|rub)(?:bing)?(?: the| your)?(?: incisions?| wounds?)?'
  example: 'scrub the incision'
- id: straws
  cues: 'straw'
  pattern: '(?:us(?:e|ing) )?(?:a )?straws?'
  example: 'straws'
- id: bend
  cues: 'bend'
  pattern: 'bend(?:ing)?(?: at the waist| over)?'
  example: 'bending'
- id: twist
  cues: 'twist'
  pattern: 'twist(?:ing)?'
  example: 'twisting'
- id: push
  cues: 'push'
  pattern: 'push(?:ing)?'
  example: 'pushing'
- id: pull
  cues: 'pull'
  pattern: 'pull(?:ing)?'
  example: 'pulling'
- id: stairs
  cues: 'stair'
  pattern: '(?:climb(?:ing)? )?stairs'
  example: 'climbing stairs'
- id: sex
  cues: 'sex intercourse'
  pattern: '(?:have |having )?(?:sex(?:ual (?:activity|intercourse|relations))?|intercourse)'
  example: 'intercourse'
- id: tampons
  cues: 'tampon'
  pattern: '(?:us(?:e|ing) )?tampons?'
  example: 'tampons'
- id: douche
  cues: 'douch'
  pattern: 'douch(?:e|es|ing)'
  example: 'douching'
- id: shower
  cues: 'shower'
  pattern: '(?:take (?:a )?)?shower(?:s|ing)?'
  example: 'showering'
- id: soak
  cues: 'bath soak immers submer tub'
  pattern: '(?:take (?:a )?)?(?:tub )?bath(?:s|e|ing)?(?: ?(?:/|or) ?soak(?:s|ing)?)?(?: in a tub)?|(?:soak|immers|submerg)\w*(?: (?:the |your )?(?:incisions?|wounds?))?(?: (?:in|under) ?(?:water|a (?:bath ?)?tub|a bath))?|hot tubs?|tubs?'
  example: 'baths/soaking'
- id: swim
  cues: 'swim pool'
  pattern: 'swim(?:ming)?(?: pools?)?|pools?'
  example: 'swimming'
- id: smoke
  cues: 'smok tobacco'
  pattern: 'smok(?:e|ing)|tobacco(?: use| products)?'
  example: 'smoking'
- id: alcohol
  cues: 'alcohol etoh'
  pattern: '(?:drink(?:ing)? )?(?:alcohol|EtOH)(?:ic beverages| use)?'
  example: 'alcohol'
- id: drugs
  cues: 'drug'
  pattern: '(?:us(?:e|ing) )?(?:illicit|street|recreational) drugs?(?: use)?|(?<=alcohol and )drugs|(?<=alcohol or )drugs'
  example: 'illicit drugs'
- id: fly
  cues: 'fly air'
  pattern: 'fly(?:ing)?|air travel'
  example: 'air travel'
- id: work
  cues: 'work'
  pattern: '(?:return(?:ing)? to |go back to )?work'
  example: 'return to work'
- id: school
  cues: 'school'
  pattern: '(?:return(?:ing)? to |go back to )?school'
  example: 'return to school'
- id: blow_nose
  cues: 'nose'
  pattern: 'nose[- ]blowing|blow(?:ing)? (?:your |the )?nose'
  example: 'nose blowing'
- id: lotions
  cues: 'lotion cream'
  pattern: '(?:(?:apply|use|put) )?(?:lotions?|creams?)(?:,? (?:or |and )?(?:lotions?|creams?|ointments?|powders?))* (?:to|on) (?:the |your )?(?:incisions?|wounds?)'
  example: 'lotions or creams on the incision'
