# Warning signs that hold a number or are no single concept. Each completes "Call if you have …".
# The words for each rule are in wording/data/LANGUAGE/signs.yaml; <slots> are in directives/slots.py.
- id: few_diapers
  cues: 'diaper'
  pattern: '(?:under|fewer than) <n> wet diapers (?:a|per|in a|/) ?day'
  example: 'under 4 wet diapers a day'
- id: fever_at_least
  cues: 'temp fever t'
  pattern: '(?:a |any )?(?:(?:rectal|oral) )?(?:fevers?|temp(?:erature)?s?|T)(?: is| of)? (?:at least |of |(?=[\d.]+ ?°? ?[FC]? or (?:higher|greater|more|above)))<degrees>(?: or (?:higher|greater|more|above))?'
  example: 'fever of 100.4 or higher'
- id: fever_over
  cues: 'temp fever t'
  pattern: '(?:a |any )?(?:(?:elevated|increased|rectal|oral) )?(?:fevers?|temp(?:erature)?s?|T)(?: is| of| spikes?| elevation)? \(?over <degrees>(?: or \d\d(?:\.\d)? ?(?:degrees )?C(?:elsius)?)?\)?(?: rectally| orally| by mouth)?'
  example: 'T over 101.5'
- id: weight_gain_twice
  cues: 'gain increas'
  pattern: '(?:you )?(?:(?:wt|weight) )?(?:gain(?: of)?|increases?(?: by| of)?) (?:over )?<weight> (?:in|/) ?<span>,? or (?:over )?(?P<weight_2>[\d.]+ ?\w+) (?:in|/) ?(?P<span_2>(?:\d+|a) \w+)'
  example: 'wt gain over 3 lb in 1 day or over 5 lb in 1 week'
- id: weight_gain_in
  cues: 'gain up increas'
  pattern: '(?:you )?(?:(?:wt|weight) )?(?:gain(?: of)?|(?:(?:goes |is |are )?up|increases?)(?: by)?) over <weight> (?:in|/) ?<span>'
  example: 'weight gain over 2 kg in 2 days'
- id: weight_gain_overnight
  cues: 'overnight'
  pattern: '(?:(?:wt|weight) )?gain(?: of)? (?:over )?<weight> overnight'
  example: 'weight gain of 3 pounds overnight'
- id: weight_gain
  cues: 'gain up'
  pattern: '(?:(?:wt|weight) )?(?:gain(?: of)?|goes up(?: by)?) over <weight>'
  example: 'weight goes up over 3 lbs'
- id: pulse_outside
  cues: 'hr pulse rate'
  pattern: '(?:sustained |resting )?(?:HR|pulse|heart rate)(?: is)? over <n> or under (?P<n_2>\d+)'
  example: 'sustained HR over 120 or under 50'
- id: pulse_over
  cues: 'hr pulse rate'
  pattern: '(?:HR|pulse|heart rate)(?: is)? over <n>'
  example: 'HR over 120'
- id: pulse_under
  cues: 'hr pulse rate'
  pattern: '(?:HR|pulse|heart rate)(?: is)? under <n>'
  example: 'pulse under 50'
- id: sugar_outside
  cues: 'bg sugar glucose'
  pattern: '(?:your )?(?:FSBG|BG|(?:blood )?sugars?|(?:blood )?glucose)(?: is| are| runs?| stays?)?(?: consistently| persistently)? (?:over <n>(?: mg/dL)? or under (?P<n_2>\d+)|under (?P<n_2_b>\d+)(?: mg/dL)? or over (?P<n_b>\d+))(?: mg/dL)?'
  example: 'BG under 70 or over 300'
- id: sugar_over
  cues: 'bg sugar glucose'
  pattern: '(?:your )?(?:FSBG|BG|(?:blood )?sugars?|(?:blood )?glucose)(?: is| are| runs?| stays?)?(?: consistently| persistently)? over <n>(?: mg/dL)?'
  example: 'FSBG over 300'
- id: sugar_under
  cues: 'bg sugar glucose'
  pattern: '(?:your )?(?:FSBG|BG|(?:blood )?sugars?|(?:blood )?glucose)(?: is| are| runs?| drops?)? under <n>(?: mg/dL)?'
  example: 'glucose under 70'
- id: pressure_over
  cues: 'bp pressure'
  pattern: '(?:BP|blood pressure)(?: is)? over (?P<n>\d+/\d+)'
  example: 'BP over 160/110'
- id: top_pressure_over
  cues: 'sbp systolic'
  pattern: '(?:SBP|systolic(?: BP| blood pressure)?) over <n>'
  example: 'SBP over 180'
- id: top_pressure_under
  cues: 'sbp systolic'
  pattern: '(?:SBP|systolic(?: BP| blood pressure)?) under <n>'
  example: 'SBP under 90'
- id: oxygen_under
  cues: 'sat spo2 o2 oxygen'
  pattern: '(?:SpO2|(?:O2|oxygen) (?:sat\w*|level)|sats?)(?: is)? under <n> ?%?'
  example: 'SpO2 under 88%'
- id: ketones
  cues: 'ketone'
  pattern: 'mod(?:erate)? ?(?:/|or|to) ?(?:lg|large) (?:urine )?ketones'
  example: 'mod/lg ketones'
- id: pads
  cues: 'pad'
  pattern: '(?:(?:heavy )?(?:vaginal )?bleeding,? (?:of )?\(?)?(?:soak(?:ing|s)|saturating|over|exceeds)(?: through)?(?: over)? (?P<n>\d|a) pads? ?(?:an|per|/|every|in an|in 1) ?(?:hour|hr|h)\)?'
  example: 'soaking over 1 pad per hour'
- id: hard_breathing
  cues: 'work retraction'
  pattern: '(?:increased )?work of breathing|retractions'
  example: 'increased work of breathing'
- id: clicking_breastbone
  cues: 'sternal'
  pattern: 'sternal (?:click(?:ing)?|instability)'
  example: 'sternal clicking'
- id: headache_upright
  cues: 'positional postural'
  pattern: '(?:positional|postural) headaches?'
  example: 'positional headache'
- id: infection_with_examples
  cues: 'infection'
  pattern: '(?:any )?signs? (?:(?:and|or) symptoms )?of (?:wound )?infection(?=,? (?:such as|like|including|\())'
  example: 'signs of infection such as'
- id: long_seizure
  cues: 'seizure sz'
  pattern: '(?:an? )?(?:seizures?|sz)(?: (?:lasting|that lasts))? (?:over|longer than) <span>'
  example: 'sz over 5 minutes'
- id: repeated_seizures
  cues: 'seizure sz'
  pattern: '(?:back[- ]to[- ]back|repeated) (?:seizures|sz)'
  example: 'back-to-back sz'
- id: few_stools
  cues: 'bm stool bowel'
  pattern: '(?:under|fewer than) <n> (?:BMs?|stools|bowel movements)(?: (?:a|per) |/)day'
  example: 'under 2 BMs a day'
- id: concerns
  cues: 'symptom concern question problem complaint worr issue difficult'
  pattern: '(?:ha(?:s|ve) )?(?:any )?(?:(?:other|further|new|significant|additional|concerning|worrisome) )*(?:questions?|concerns?|problems?|complaints?|issues?|difficulties)(?:(?:,| or| and) (?:other )?(?:questions?|concerns?|problems?|complaints?))*(?: (?:that |which )?(?:may |should )?(?:arise|develop|occur))?(?= *(?:$|[,.]|or |in the))|(?:any )?(?:other )?(?:concerning|worrisome|further|new or worsening) (?:signs or )?symptoms|(?:any )?other symptoms that concern you'
  example: 'any questions or concerns'
