# Whole orders about food and drink.
# The words for each rule are in wording/data/LANGUAGE/diet.yaml; <slots> are in directives/slots.py.
- id: sodium_limit
  cues: 'sodium na salt'
  pattern: '(?:(?:low[- ](?:sodium|salt)),? \(?)?(?:under |at most |max )?(?P<n>\d(?:\.\d)?)[- ]?(?:g|gm|grams?)(?:/day)? (?:low[- ])?(?:of )?(?:sodium|Na)(?: restrict\w+| (?:a|per) day|/day)?\)?'
  example: '2 g sodium'
- id: sodium_limit_mg
  cues: 'sodium na'
  pattern: '(?:sodium |Na )?(?:under |at most |max )?(?P<n>\d,?\d00) ?mg(?: (?:of )?(?:sodium|Na))?(?: (?:a|per) day|/day)?'
  example: '2000 mg sodium'
- id: fluid_limit
  cues: 'fluid fr limit'
  pattern: '(?:fluid (?:restrict\w*|limit)|(?:limit|restrict) (?:your )?fluids?(?: intake)?|fluids?: (?:limit|restrict)|FR)(?: of| to|:)? (?:under )?<volume>(?: ?/ ?(?:day|d|24 ?h\w*)| (?:a|per) day| daily)?|(?P<volume_b>[\d.,]+ ?(?:L|liters?|mL|cc))(?:/day)? (?:fluid (?:restrict\w*|limit)|FR)'
  example: 'fluid restriction 1.5 L/day'
- id: fluid_goal
  cues: 'goal'
  pattern: 'goal(?: of| is)? <volume> (?:per day|a day|daily)'
  example: 'goal 64 ounces per day'
- id: potassium_limit
  cues: 'k potassium'
  pattern: '(?P<n>\d(?:\.\d)?)[- ]?(?:g|gm|grams?) (?:of )?(?:K|potassium)'
  example: '2 g K'
- id: regular
  cues: 'regular normal usual general lib restrict previous home'
  pattern: '(?:resume |continue |maintain )?(?:a |your )?(?:regular|normal|usual|general|previous|home|unrestricted|house) diet(?: for age)?|diet(?: is|,|:)? (?:regular|normal|general|unrestricted|no restrictions?|(?:PO |p\.o\. )?ad[- ]?lib)(?: for age)?|no diet(?:ary)? restrictions?'
  example: 'regular diet'
- id: as_before
  cues: 'before'
  pattern: 'diet as before'
  example: 'diet as before'
- id: advance
  cues: 'advance'
  pattern: '(?:you can )?advance (?:your |the )?diet(?: slowly)?(?: as (?:tolerated|you tolerate))?|diet,? advance as tolerated'
  example: 'advance your diet as you tolerate'
- id: as_tolerated
  cues: 'tolerated'
  pattern: '(?:advance )?diet(?: is|,|:)? (?:advance )?as tolerated'
  example: 'diet as tolerated'
- id: diabetic_calories
  cues: 'cal ada'
  pattern: '(?P<n>\d,?\d00)[- ]?(?:k?cal(?:orie)?s? )?(?:ADA|diabetic)'
  example: '1800-calorie ADA'
- id: consistent_carb
  cues: 'carb ccho'
  pattern: '(?:consistent|controlled|constant)[- ]carb(?:ohydrate)?s?|carb(?:ohydrate)?[- ](?:consistent|controlled)|CCHO'
  example: 'consistent carb'
- id: diabetic
  cues: 'diabet ada'
  pattern: 'diabetic|ADA'
  example: 'diabetic'
- id: cardiac
  cues: 'cardiac heart aha'
  pattern: 'heart[- ]healthy|cardiac(?= diet| diabetic| ADA|,|/|$)|AHA'
  example: 'heart healthy'
- id: renal
  cues: 'renal'
  pattern: 'renal(?= diet|,|/|$| \()'
  example: 'renal diet'
- id: low_salt
  cues: 'salt sodium na'
  pattern: 'low[- ](?:salt|sodium|Na)|no added salt|(?:salt|sodium)[- ]restrict\w+'
  example: 'low-salt'
- id: low_fat
  cues: 'fat'
  pattern: 'low[- ](?:in )?(?:saturated )?fat|avoid (?:fatty|greasy)(?: (?:or|and) (?:fatty|greasy|fried))? foods?'
  example: 'low-fat'
- id: low_cholesterol
  cues: 'cholesterol'
  pattern: 'low[- ]cholesterol'
  example: 'low-cholesterol'
- id: low_potassium
  cues: 'potassium'
  pattern: 'low[- ]potassium'
  example: 'low potassium'
- id: low_phosphorus
  cues: 'phos'
  pattern: 'low[- ]phos(?:phorus|phate)?'
  example: 'low phos'
- id: gluten_free
  cues: 'gluten'
  pattern: 'gluten[- ]free'
  example: 'gluten-free'
- id: lactose_free
  cues: 'lactose'
  pattern: 'lactose[- ]free'
  example: 'lactose-free'
- id: vitamin_k
  cues: 'coumadin warfarin vitamin'
  pattern: '(?:Coumadin|warfarin)(?= diet)|consistent vitamin K(?: intake)?'
  example: 'Coumadin diet'
- id: nothing_by_mouth
  cues: 'npo'
  pattern: '(?:strict(?:ly)? )?NPO(?= diet$|$|,)'
  example: 'NPO'
- id: crush_pills
  cues: 'crush'
  pattern: '(?:medic\w+|meds|pills) crushed in (?:applesauce|puree)'
  example: 'meds crushed in applesauce'
- id: supervised
  cues: 'supervis'
  pattern: '(?:(?:1:1|1[- ](?:to|on)[- ]1|full|close) )?supervision (?:with|for|during|at)(?: all)? meals'
  example: '1:1 supervision with meals'
- id: aspiration
  cues: 'aspiration'
  pattern: 'aspiration precautions'
  example: 'aspiration precautions'
- id: dash
  cues: 'dash mediterranean'
  pattern: 'DASH'
  example: 'DASH'
- id: mediterranean
  cues: 'mediterranean'
  pattern: 'Mediterranean'
  example: 'Mediterranean'
- id: low_fiber
  cues: 'fiber fibre residue'
  pattern: 'low[- ](?:fib(?:er|re)|residue)'
  example: 'low residue'
- id: high_fiber
  cues: 'fiber fibre'
  pattern: 'high[- ]fib(?:er|re)'
  example: 'high fiber'
- id: high_protein
  cues: 'protein'
  pattern: 'high[- ]protein'
  example: 'high protein'
- id: sugar_free
  cues: 'sugar sweets'
  pattern: 'sugar[- ]free|no (?:added )?sugar|no concentrated sweets'
  example: 'sugar-free'
- id: no_starch
  cues: 'starch carb'
  pattern: 'no starch(?:es)?|low[- ]carb(?:ohydrate)?'
  example: 'no starch'
- id: clear_liquids
  cues: 'clear'
  pattern: '(?:bariatric )?clear liquids?'
  example: 'clear liquids'
- id: thin_liquids
  cues: 'thin'
  pattern: 'thin liquids?(?: (?:are |is )?(?:okay|ok|allowed))?'
  example: 'thin liquids are okay'
- id: thick_liquids
  cues: 'thick'
  pattern: '(?P<name>nectar|honey)[- ]thick(?:ened)?(?: liquids?)?'
  example: 'nectar thick liquids'
- id: iddsi_thick
  cues: 'thick'
  pattern: '(?:mildly|IDDSI(?: level)? 2)[- ]thick(?:ened)?(?: liquids?)?'
  example: 'mildly thick liquids'
- id: liquids
  cues: 'liquid'
  pattern: '(?:full )?liquid diet|full liquids?'
  example: 'liquid diet'
- id: dysphagia
  cues: 'dysphagia'
  pattern: 'dysphagia(?: level)? <n>'
  example: 'dysphagia 2'
- id: minced
  cues: 'minced'
  pattern: 'minced and moist(?: \(IDDSI(?: level)? 5\))?'
  example: 'minced and moist'
- id: upright_after
  cues: 'upright'
  pattern: '(?:sit |stay )?upright (?:for )?<span> after meals'
  example: 'upright 30 minutes after meals'
- id: upright
  cues: 'upright aspiration'
  pattern: '(?:sit )?upright(?: 90 degrees)? (?:for|with|during)(?: all)? meals'
  example: 'upright for all meals'
- id: small_meals
  cues: 'small'
  pattern: 'small(?:,? frequent)? meals'
  example: 'small frequent meals'
- id: soft
  cues: 'soft'
  pattern: '(?:mechanical(?:ly)? )?soft(?= diet| foods?| with|,|$)(?: foods?)?'
  example: 'mechanical soft diet'
- id: pureed
  cues: 'pure'
  pattern: 'pureed?(?: foods?)?'
  example: 'pureed diet'
- id: bland
  cues: 'bland'
  pattern: 'bland'
  example: 'bland diet'
- id: protein_shake
  cues: 'shake ensure boost supplement'
  pattern: 'protein (?:shakes?|supplements?)|(?:Ensure|Boost)(?: Plus| shakes?| supplements?)|nutrition(?:al)? (?:shakes?|supplements?)'
  example: 'protein shake 2 times a day'
- id: fluids
  cues: 'fluid hydrat'
  pattern: '(?:(?:drink )?plenty of|push|encourage|increase)(?: oral| PO)? fluids?(?: intake)?|stay (?:well[- ])?hydrated|maintain (?:good |adequate )?hydration'
  example: 'push fluids'
- id: quit_alcohol
  cues: 'drinking alcohol etoh'
  pattern: '(?:stop|quit) drinking(?: alcohol)?$|(?:alcohol|EtOH) (?:cessation|abstinence)'
  example: 'quit drinking'
- id: limit_alcohol
  cues: 'alcohol etoh'
  pattern: '(?:limit|reduce|minimize|cut down on) (?:alcohol|EtOH)(?: intake| use)?'
  example: 'Limit EtOH'
- id: breastfeed
  cues: 'breast'
  pattern: 'breast[- ]?feed(?:ing)? (?:on demand|ad[- ]?lib)'
  example: 'breastfeeding on demand'
- id: breastfeed_every
  cues: 'breast'
  pattern: 'breast[- ]?feed(?:ing)?(?= every)'
  example: 'breastfeed every 3 hours'
- id: whatever
  cues: 'whatever'
  pattern: '(?:you (?:can|may) )?eat whatever (?:you (?:like|want|wish)|appeals to you)'
  example: 'eat whatever you like'
- id: on_demand
  cues: 'demand'
  pattern: '(?:ad[- ]?lib )?feed(?:s|ings?)? (?:ad[- ]?lib )?on demand'
  example: 'Ad lib feeding on demand'
