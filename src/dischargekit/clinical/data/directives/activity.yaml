# Whole orders about activity.
# The words for each rule are in wording/data/LANGUAGE/activity.yaml; <slots> are in directives/slots.py.
- id: no_weight
  cues: 'nwb weight'
  pattern: '(?:strict(?:ly)? )?(?:NWB|non[- ]?weight[- ]?bearing|no weight[- ]?bearing)(?: status)?(?: (?:on|to|of|with))?(?: the| your)? <limb>'
  example: 'NWB LLE'
- id: part_weight_percent
  cues: 'pwb partial'
  pattern: '<n> ?% (?:PWB|partial weight[- ]?bearing)(?: (?:on|to|of))?(?: the| your)? <limb>'
  example: '50% partial weight bearing LLE'
- id: part_weight
  cues: 'pwb partial'
  pattern: '(?:PWB|partial weight[- ]?bearing)(?: (?:on|to|of))?(?: the| your)? <limb>'
  example: 'PWB right leg'
- id: toe_touch
  cues: 'ttwb tdwb touch'
  pattern: '(?:T[TD]WB|(?:toe[- ]touch|touch[- ]?down) weight[- ]?bearing)(?: (?:on|to|of))?(?: the| your)? <limb>'
  example: 'TTWB RLE'
- id: weight_on_limb
  cues: 'wbat weight'
  pattern: '(?:WBAT|weight[- ]?bear(?:ing)? as tolerated)(?: (?:on|to|of|in|with))?(?: the| your)? <limb>(?: as instructed)?'
  example: 'WBAT RLE'
- id: weight_as_able
  cues: 'wbat weight'
  pattern: 'WBAT|weight[- ]?bear(?:ing)? as tolerated'
  example: 'weightbearing as tolerated'
- id: no_hip_precautions
  cues: 'hip'
  pattern: 'no hip precautions'
  example: 'No hip precautions'
- id: hip_precautions
  cues: 'hip'
  pattern: '(?:(?:total|posterior|anterior|strict) )*hip precautions'
  example: 'posterior hip precautions'
- id: sternal_precautions
  cues: 'sternal'
  pattern: 'sternal precautions'
  example: 'sternal precautions'
- id: seizure_precautions
  cues: 'seizure'
  pattern: 'seizure precautions'
  example: 'seizure precautions'
- id: spine_precautions
  cues: 'spin'
  pattern: 'spin(?:e|al) precautions'
  example: 'spine precautions'
- id: head_up
  cues: 'hob head'
  pattern: '(?:(?:keep|elevate) )?(?:the )?(?:HOB|head of (?:the )?bed)(?: elevated| up)? (?:(?:to|at|over|at least) )+<n> degrees'
  example: 'HOB over 30 degrees'
- id: turn
  cues: 'turn reposition'
  pattern: 'turn(?: and reposition)?(?= every)|reposition(?= every)'
  example: 'turn every 2 hours'
- id: kegel
  cues: 'kegel'
  pattern: 'Kegels?(?: exercises?)?'
  example: 'Kegel exercises'
- id: range_of_motion
  cues: 'rom range'
  pattern: '(?:gentle )?(?:ROM|range[- ]of[- ]motion)(?: exercises?)?'
  example: 'range of motion exercises'
- id: fall_precautions
  cues: 'fall'
  pattern: 'fall precautions'
  example: 'Fall precautions'
- id: pelvic_rest
  cues: 'pelvic vagina'
  pattern: '(?:strict |complete )?pelvic rest|nothing (?:in(?: the)?|per) vagina'
  example: 'pelvic rest'
- id: slow_return
  cues: 'slow gradual'
  pattern: '(?:slow|gradual)(?:ly)? (?:return(?: to)?|increase|resum\w+)(?: in| of)?(?: your)?(?: normal| usual| regular)? activit(?:y|ies)(?: level)? over (?:the )?(?:next |ensuing |following )?<span>'
  example: 'gradually resume usual activities over the next 3 weeks'
- id: as_tolerated
  cues: 'tolerated lib'
  pattern: '(?:(?:resume|increase|advance|up|out of bed|maintain|continue)(?: your)? )?(?:(?:home|normal|usual|regular|physical) )?activit(?:y|ies)(?: level)?(?: is| are|,|:)? (?:as tolerated|ad[- ]?lib)|up ad[- ]?lib'
  example: 'Activity as tolerated'
- id: usual
  cues: 'activit'
  pattern: '(?:(?:resume|return to|continue)(?: your| the)? )?(?:same|normal|usual|regular|previous|full|routine) activit(?:y|ies)|activit(?:y|ies)(?: is| are|,|:)? (?:regular|normal|routine|unrestricted|as before|(?:no|without) restrictions?)|no activity restrictions?'
  example: 'Resume same activity'
- id: take_it_easy
  cues: 'easy'
  pattern: 'take it easy'
  example: 'take it easy'
- id: bed_rest
  cues: 'rest'
  pattern: 'bed ?rest'
  example: 'bedrest'
- id: slowly
  cues: 'slow gradual'
  pattern: '(?:slow|gradual)(?:ly)? (?:return(?: to)?|increase|resum\w+)(?: in| of)?(?: your)?(?: normal| usual| regular)? activit(?:y|ies)|increase (?:your )?activity (?:slow|gradual)ly'
  example: 'gradually increase activity'
- id: light
  cues: 'light'
  pattern: 'light (?:activit(?:y|ies)|duty)(?: only)?|activity,? (?:is )?light'
  example: 'light activity'
- id: with_two
  cues: 'assist'
  pattern: '(?:(?:activity|up|ambulate|out of bed|OOB|transfers?),? )+with assist(?:ance)? (?:of |x ?)2'
  example: 'up with assistance of 2'
- id: with_help
  cues: 'assist'
  pattern: '(?:activity|up|ambulate|out of bed|OOB),? (?:only )?with assist(?:ance)?(?: (?:x ?|of )1)?(?: only)?|(?<=and )assist(?:ance)? (?:x ?|of )1'
  example: 'activity with assistance'
- id: per_therapist
  cues: 'per'
  pattern: 'activity,? (?:as )?per <who>'
  example: 'activity per Dr. Ames'
- id: back_to_work
  cues: 'work'
  pattern: '(?:return(?:ing)?|go back|back) to work'
  example: 'return to work'
- id: off_work
  cues: 'work school'
  pattern: '(?:off|out of) work'
  example: 'off work'
- id: build_up
  cues: 'gradually'
  pattern: 'increas(?:e|ing) (?:the |your )?(?:distance )?gradually|gradually increasing (?:the |your )?distance'
  example: 'increase gradually'
- id: stay_active
  cues: 'maintain stay remain'
  pattern: 'maintain (?:mobility|activity)|(?:stay|remain) active'
  example: 'maintain mobility'
- id: walk
  cues: 'walk ambulat'
  pattern: '(?:encourage )?(?:(?:frequent|regular) )?(?:walk(?:ing)?|ambulat(?:e|ion))(?: (?:frequently|often|regularly|encouraged))?'
  example: 'ambulate daily'
- id: elevate_high
  cues: 'elevat'
  pattern: '(?:elevate(?: the| your)? <limb>|keep(?: the| your)? (?P<limb_b>[\w ]{2,30}?) elevated) above (?:the )?(?:level of (?:the |your )?heart|heart(?: level)?)'
  example: 'keep the leg elevated above the level of the heart'
- id: elevate
  cues: 'elevat'
  pattern: '(?:elevat(?:e|ion of)(?: the| your)? <limb>|keep(?: the| your)? (?P<limb_b>[\w ]{2,30}?) elevated)(?! above)'
  example: 'elevate left leg'
