# What a patient may or must not do. Each completes "Do not …" and "You may …".
# The words for each rule are in wording/data/LANGUAGE/acts.yaml; <slots> are in directives/slots.py.
- id: lift_push_pull_over
  cues: 'push pull'
  pattern: '(?:heavy )?(?:(?:lift|push|pull|carry)(?:ing)?(?:,? (?:or |and )?|/)){2,4}(?:of )?(?:anything )?(?:over|heavier than) <weight>'
  example: 'lifting, pushing or pulling over 10 pounds'
- id: lift_over_baby
  cues: 'baby'
  pattern: '(?:heavy )?lift(?:ing)?(?: anything)? (?:heavier than|over) (?:the weight of )?(?:the |your )?baby'
  example: 'lifting anything heavier than the baby'
- id: lift_over_milk
  cues: 'gallon'
  pattern: '(?:heavy )?lift(?:ing)?(?: anything)? (?:heavier than|over) a gallon of milk'
  example: 'lifting over a gallon of milk'
- id: arm_above_shoulder
  cues: 'shoulder'
  pattern: '(?:lift|rais)(?:e|ing)?(?: the| your)? <limb> (?:above|over) (?:the |your )?shoulder(?: level| height)?'
  example: 'lifting left arm above shoulder'
- id: bend_lift_twist
  cues: 'blt'
  pattern: 'BLTs?'
  example: 'BLT'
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
- id: sit_long
  cues: 'sit'
  pattern: 'sit(?:ting)? (?:for )?(?:over|longer than) <span>(?: at a time)?'
  example: 'sitting over 30 minutes at a time'
- id: sit_or_stand_long
  cues: 'prolonged'
  pattern: 'prolonged (?:sitting(?: or standing)?|standing(?: or sitting)?)'
  example: 'prolonged sitting'
- id: cross_legs
  cues: 'cross'
  pattern: 'cross(?:ing)? (?:of )?(?:your |the )?legs'
  example: 'crossing legs'
- id: swim_alone
  cues: 'alone unsuperv'
  pattern: 'swim(?:ming)? (?:alone|unsupervised)|unsupervised swimming'
  example: 'swimming alone'
- id: heights
  cues: 'height ladder'
  pattern: '(?:work(?:ing)? at |climb(?:ing)? )?(?:heights|ladders)'
  example: 'heights'
- id: bicycle
  cues: 'bicycl bike cycling'
  pattern: '(?:rid(?:e|ing) (?:a )?)?(?:bicycles?|bikes?)(?: riding)?|(?:bi)?cycling'
  example: 'bicycle riding'
- id: run
  cues: 'run jog'
  pattern: 'run(?:ning)?|jog(?:ging)?'
  example: 'running'
- id: jump
  cues: 'jump'
  pattern: 'jump(?:ing)?'
  example: 'jumping'
- id: kneel
  cues: 'kneel squat'
  pattern: 'kneel(?:ing)?(?: or squatting)?|squat(?:ting)?'
  example: 'kneeling'
- id: rough_play
  cues: 'rough'
  pattern: 'rough (?:play|housing|activit\w+)|roughhousing'
  example: 'rough play'
- id: bend_hip
  cues: 'flexion'
  pattern: '(?:hip )?flexion (?:past|over|beyond) 90(?: degrees)?'
  example: 'flexion past 90 degrees'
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
- id: exercise
  cues: 'exercis'
  pattern: 'exercis(?:e|ing)(?= for| until|$|,| or)'
  example: 'exercise'
- id: contact_sports
  cues: 'sport'
  pattern: '(?:play(?:ing)? )?contact sports'
  example: 'contact sports'
- id: sports
  cues: 'sport'
  pattern: '(?:play(?:ing)? )?sports'
  example: 'sports'
- id: gym
  cues: 'gym pe physical'
  pattern: 'gym(?: class)?|(?-i:PE)(?: class)?|physical education'
  example: 'gym class'
- id: overhead
  cues: 'overhead'
  pattern: 'overhead (?:work|activit\w+|reaching|lifting)|reaching overhead'
  example: 'overhead work'
- id: rub_eye
  cues: 'eye'
  pattern: 'rub(?:bing)? (?:the |your )?eyes?'
  example: 'rub the eye'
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
- id: dive
  cues: 'div'
  pattern: '(?:scuba )?div(?:e|ing)'
  example: 'scuba diving'
- id: smoke_near_oxygen
  cues: 'oxygen o2'
  pattern: 'smok(?:e|ing) (?:around|near|with|on|while (?:on|using)) (?:the |your )?(?:oxygen|O2)'
  example: 'smoke around the oxygen'
- id: smoke
  cues: 'smok tobacco'
  pattern: 'smok(?:e|ing)|tobacco(?: use| products)?'
  example: 'smoking'
- id: nicotine
  cues: 'nicotine vap'
  pattern: '(?:us(?:e|ing) )?nicotine(?: products)?|vap(?:e|ing)'
  example: 'nicotine'
- id: caffeine
  cues: 'caffein'
  pattern: 'caffeine|caffeinated (?:drinks|beverages)'
  example: 'caffeine'
- id: alcohol
  cues: 'alcohol etoh'
  pattern: '(?:drink(?:ing)? )?(?:alcohol|EtOH)(?:ic beverages| use)?'
  example: 'alcohol'
- id: drugs
  cues: 'drug substance'
  pattern: '(?:us(?:e|ing) )?(?:all )?(?:illicit|illegal|street|recreational) (?:drugs?|substances?)(?: use)?|(?<=alcohol and )drugs|(?<=alcohol or )drugs'
  example: 'illicit drugs'
- id: fly
  cues: 'fly air'
  pattern: 'fly(?:ing)?|air travel'
  example: 'air travel'
- id: altitude
  cues: 'altitude'
  pattern: '(?:travel(?:ing)? to )?high altitudes?'
  example: 'travel to high altitude'
- id: sick_people
  cues: 'sick crowd'
  pattern: 'sick (?:contacts|people)(?: (?:and|or) crowds)?|crowds(?: (?:and|or) sick (?:contacts|people))?'
  example: 'sick contacts'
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
  cues: 'lotion cream powder ointment'
  pattern: '(?:(?:apply|use|put) )?(?:any )?(?:lotions?|creams?|ointments?|powders?)(?:,? (?:or |and )?(?:lotions?|creams?|ointments?|powders?))*(?: (?:to|on) (?:the |your )?(?:incisions?|wounds?)|(?<!lotion)(?<!cream)(?<!ointment)(?<!powder)$)'
  example: 'lotions or creams on the incision'
