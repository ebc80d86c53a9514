# What advice is about, and what bars it. Patterns are regular expressions, matched against English in lower case
# from the start of a word. Tests run every example.

# Library advice on a subject is dropped when the chart has its own directive on that subject. With `anywhere`,
# a visit, a test or a warning counts too: "weigh daily and call for a gain" is an order to weigh.
subjects:
  driving:
    kind: activity
    pattern: 'driv(e|ing)\b|machinery'
    examples: {"No driving for 2 weeks": true, "Go to 5 Elm Driveway": false}
  lifting:
    kind: activity
    pattern: 'lift(?!ed)|no (activity )?restrictions|without restriction|sternal precautions|heavy (objects|things|work)'
    examples: {"No heavy lifting": true, "Heavy bleeding": false}
  walking:
    kind: activity
    pattern: 'walk(s|ing)?\b(?!-in)|ambulat|weight.?bear|bear(ing)? weight|weight (on|off)|[nptf]{1,2}wb\b|wbat|bed ?rest|out of bed'
    examples: {"Ambulate three times daily": true, "NWB left leg": true, "Go to the walk-in clinic": false}
  exertion:
    kind: activity
    pattern: 'activit|exercis|strenuous|exert|sports?\b|gym\b|(?<!the )(?<!pelvic )(?<!bowel )rest\b|bed ?rest|ad lib'
    examples: {"Activity as tolerated": true, "Pelvic rest": false, "Fluid restriction": false}
  position:
    kind: activity
    pattern: 'elevat(e|ion)\b|(keep|kept) .{0,300}(elevated|raised|propped)|raise\b|prop\b|pillows? (under|between|behind)|reposition|head of (the |your )?bed|(hip|spine|spinal) precautions|bend|twist|cross(ing)? (your )?legs'
    examples: {"Keep the leg elevated": true, "Recheck the elevated potassium": false}
  falls:
    kind: activity
    pattern: 'fall (precaution|prevention|risk)|prevent falls|rugs|(stand|get|rise|getting) (up )?slowly'
    examples: {"Fall precautions": true, "If your sugar falls": false}
  sex:
    kind: activity
    pattern: 'sex(ual)?\b|intercourse|pelvic rest|tampon|douch|(in|per|into) (the |your )?vagina'
    examples: {"Pelvic rest for 6 weeks": true, "Rest at home": false}
  sleep:
    kind: care
    pattern: 'safe sleep|back to sleep|sleeps? on (the|his|her|their) back|crib'
    examples: {"Back to sleep": true, "Sleep study": false}
  bathing:
    kind: care
    pattern: 'shower|bath(s|e|ing|tub)?\b|soak|swim|submer|tubs?\b'
    examples: {"May shower, no tub baths": true, "Bathroom privileges": false}
  wound:
    kind: care
    pattern: 'wound|incision|dressing|bandage|steri.?strip|(puncture|access|groin|surgical) site'
    examples: {"Keep the incision dry": true, "Low salt diet": false}
  drain:
    kind: care
    pattern: 'drains?\b|jp\b|nephrostomy'
    examples: {"Empty the JP drain": true, "Watch for drainage": false}
  catheter:
    kind: care
    pattern: 'foley|catheter\b|(leg|urine) bag'
    examples: {"Foley to leg bag": true, "After catheterization": false}
  line:
    kind: care
    pattern: 'picc|midline (care|catheter)|(central|iv) line|line care'
    examples: {"PICC care weekly": true, "Midline incision": false}
  stoma:
    kind: care
    pattern: '\w*ostomy|stoma\b|pouch'
    examples: {"Colostomy care": true, "Stomach pain": false}
  splint:
    kind: care
    pattern: 'cast\b|splint|sling|brace|collar|boot\b|immobili[sz]er'
    examples: {"Wear the sling": true, "Use a pillow": false}
  oxygen:
    kind: care
    pattern: 'oxygen|o2\b|cpap|bipap'
    examples: {"Home O2 at 2 L": true, "Deep breaths": false}
  breathing:
    kind: care
    pattern: 'spiromet|deep breath|breathing exercise'
    examples: {"Use the incentive spirometer": true, "Trouble breathing": false}
  weighing:
    kind: care
    anywhere: true
    pattern: 'weigh\b|weights\b|(daily|check|monitor|record|track) (your |his |her )?weight'
    examples: {"Daily weights": true, "Weigh yourself": true, "Weight bearing as tolerated": false}
  glucose:
    kind: care
    anywhere: true
    pattern: '(check|monitor|test|record)\w* .{0,25}(sugar|glucose)|finger.?stick|accu.?che|(glucose|sugar) (check|monitor|log)'
    examples: {"Check blood sugars before meals": true, "No sugar in drinks": false}
  pressure:
    kind: care
    anywhere: true
    pattern: '(check|monitor|take|record)\w* .{0,25}(blood pressure|bp\b)|(blood pressure|bp) (check|monitor|log)'
    examples: {"Monitor BP at home": true, "Pressure dressing": false}
  smoking:
    kind: care
    pattern: 'smok|tobacco|cigar|vap(e|ing)'
    examples: {"Smoking cessation": true, "Use a vaporizer": false}
  cardiac-rehab:
    kind: care
    anywhere: true
    pattern: '(cardiac|heart) rehab'
    examples: {"Cardiac rehab referral placed": true, "Going to rehab": false}
  vaccines:
    kind: care
    anywhere: true
    pattern: 'vaccin|immuniz'
    examples: {"No live vaccines for 11 months": true, "Wound vac": false}
  stent:
    kind: care
    anywhere: true
    pattern: 'stent (remov|exchang|chang|pull)|(remov|exchang|chang)\w* (\w+ ){0,3}stent'
    examples: {"Stent removal in 2 weeks": true, "A stent was placed": false}
  pain-medicine:
    kind: medicine
    pattern: 'nsaid|anti.?inflammator|(over.the.counter|otc) (pain|medic)'
    examples: {"Avoid NSAIDs": true, "Walk each day": false}
  alcohol:
    kind: diet
    pattern: 'alcohol|beer|wine|liquor|etoh|abst(ain|inence)|sober|sobriety'
    examples: {"No alcohol": true, "No caffeine": false}
  fluids:
    kind: diet
    pattern: 'fluids?\b(?! (build|gain|overload|leak|from))|hydrat|liquids|thicken|drink\w* (\w+ ){0,4}water|npo\b|nothing by mouth'
    examples: {"Push fluids": true, "1.5 L fluid restriction": true, "Watch for fluid buildup": false}
  diet:
    kind: diet
    pattern: 'diet|eat(s|ing)?\b|foods?\b|meals\b|salt|sodium|\d ?gm? na\b|feed|breast.?feed|formula|npo\b|nothing by mouth|fiber|meats?\b|vegetable|fruit'
    examples: {"Cardiac diet": true, "2g Na": true, "Each day": false}

# States that no single concept names. One holds where the discharge orders match its pattern and do not deny it,
# or where the patient has one of its concepts. Age and outcome give five more: child (under 18), infant (under 1),
# hospice, facility and against-advice. Every match of a pattern must hold one of its cues.
situations:
  fluid-limit:
    cues: [fluid, water, liquid, liter, litre, " fr"]
    pattern: '(fluid|water)s? (intake )?(restrict|limit)|(restrict|limit)\w* (\w+ ){0,3}(fluid|liquid|water)|(no more than|less than|under|max\w*|<) ?[\d.,]+ ?(l\b|liters?|litres?|ml|cc|ounces|oz|cups).{0,12}(fluid|liquid|water)|(no more than|less than|under|<) ?[\d.,]+ ?(liters?|litres?)|[\d.,]+ ?(l|ml|cc) (of )?(fr\b|fluids?\b(?! bolus))'
    examples:
      "1.5 L fluid restriction": true
      "Limit your fluids to 2 liters": true
      "Drink no more than 2 liters a day": true
      "No fluid restriction": false
      "Fluid restriction was lifted": false
      "Drink plenty of fluids": false
  salt-limit:
    cues: [salt, sodium, na, cardiac diet]
    pattern: '(low|no|less|no.added).(salt|sodium|na\b)|(salt|sodium).(restrict|limit)|(restrict|limit)\w* (\w+ ){0,2}(salt|sodium)|\d ?(g|gm|grams?|mg) (of )?(sodium|na\b)|cardiac diet'
    examples: {"2 g sodium diet": true, "Regular diet": false}
  fiber-limit:
    cues: [fiber, fibre, residue]
    pattern: 'low.(fiber|fibre|residue)'
    examples: {"Low-residue diet": true, "High fiber diet": false}
  weight-bearing-limit:
    cues: [weight, wb, "off"]
    pattern: '(non|no(?! weight.?bearing (restr|limit|precaut))|not|partial|touch.?down|toe.?touch|protected|foot.?flat|heel)[- ]?weight.?bear|(nwb|pwb|ttwb|tdwb)\b|(not|no|avoid) (\w+ ){0,2}(put\w*|bear\w*|plac\w+) (any )?weight|no weight on|(keep|stay) (all )?(weight )?off (of )?(your|the|his|her)|off.?load'
    examples:
      "Non-weight-bearing on the left leg": true
      "TTWB RLE": true
      "Continue non-weight-bearing restrictions": true
      "Do not put any weight on your foot": true
      "Weight bearing as tolerated": false
      "No weight bearing restrictions": false
  cannot-walk:
    cues: [bed, wheelchair, ambulatory, hoyer]
    pattern: 'bed.?(rest|bound|ridden)|wheelchair|non.?ambulatory|hoyer'
    concepts: [paraplegia, quadriplegia]
    examples: {"Strict bed rest": true, "No bed rest is needed": false}
  nothing-by-mouth:
    cues: [npo, n.p.o, nothing, feed, tpn, parenteral]
    pattern: '(npo\b|n\.p\.o|nothing (by mouth|to eat or drink))(?!.{0,30}(midnight|before|prior))|tube.?feed|(peg|g.?tube|j.?tube|enteral) feed|tpn\b|parenteral nutrition'
    concepts: [gastrostomy-tube, jejunostomy-tube, feeding-tube-placement]
    examples: {"Strict NPO": true, "Tube feeds at 60 mL/h": true, "NPO after midnight": false}
  swallowing-limit:
    cues: [liquid, nectar, thick, puree, dysphagia]
    pattern: 'thick(ened)? liquid|nectar|honey.thick|puree|dysphagia diet|no thin liquid|(clear|full) liquids?( diet| only)|liquid diet'
    concepts: [dysphagia]
    examples: {"Nectar-thick liquids": true, "Regular diet": false}
  keep-dry:
    cues: [shower, bath, wet]
    pattern: '(no|not|avoid) (\w+ ){0,2}(shower|bath(e|ing)\b)|sponge.?bath|not get .{0,30} wet'
    examples: {"Do not shower until the drain is out": true, "May shower": false}
  comfort-care:
    cues: [comfort]
    pattern: 'comfort (care|measures|feed)|comfort.focused'
    examples: {"Comfort measures only": true, "Position for comfort": false}

# A sentence that matches `says` is barred for a patient with any of `by`, which are concepts or situations.
# With `even_denied` it is barred as a prohibition too: a baby is not told to avoid driving.
blockers:
  more-fluids:
    says: '(drink|give|offer|sip|push|take|increase|encourage|get)\w* (\S+ ){0,5}(fluids?|water|liquids|drinks)\b|hydrat'
    except: 'limit|restrict|no more than|less\b|(pill|tablet|capsule|dose|medicine|it|this)s? with|water pill'
    by: [heart-failure, dialysis, esrd, fluid-limit, siadh, hyponatremia, ascites, fluid-overload, pulmonary-edema, nothing-by-mouth]
    reason: It tells the patient to drink more, but the chart gives a reason to limit fluids.
    examples:
      "Drink plenty of fluids.": true
      "Stay well hydrated.": true
      "Drink 8 glasses of water a day.": true
      "Drink no more than 2 liters of fluid a day.": false
      "Do not drink a lot of water.": false
      "Take your water pill in the morning.": false
      "Call if you feel dehydrated.": false
  thin-drinks:
    says: '(drink|sip)\w* (\S+ ){0,5}(water|juice)|(plenty|lots) of (water|fluids|liquids)|(regular|normal|usual) (diet|food|meals)'
    except: 'thick|advance|slowly'
    by: [swallowing-limit]
    reason: It allows ordinary food or drink, but the chart limits what the patient may swallow.
    examples: {"Drink plenty of water.": true, "Eat a regular diet.": true, "Drink only thickened water.": false}
  eating:
    says: '(eat|drink|chew|sips?|snacks?|bites|meals|vegetables|fruits?)\b|(regular|normal|usual|healthy|balanced) diet|(choose|start with) .{0,300}foods'
    except: 'tube|nothing|(when|until|before) '
    by: [nothing-by-mouth]
    reason: It tells the patient to eat or drink, but the chart says nothing by mouth or tube feeds.
    examples: {"Eat small meals.": true, "Do not eat or drink.": false, "You may not eat yet.": false}
  infant-food:
    says: '(drink|give|offer|sip)\w* (\S+ ){0,5}(water|juice|honey|cow.s milk)'
    by: [infant]
    reason: Water, juice, honey and cow's milk can harm a baby.
    examples: {"Give your baby extra water.": true, "Do not give honey.": false}
  more-salt:
    says: '(more|extra|add|increase|liberali[sz]e)\w* (\w+ ){0,2}(salt|sodium)|salty|sports drinks'
    except: 'no more|less\b|limit|added|cut (back|down)'
    by: [heart-failure, ascites, dialysis, salt-limit]
    reason: It tells the patient to have more salt, but the chart gives a reason to limit it.
    examples: {"Add salt to your food.": true, "Avoid salty foods.": false, "Eat no more than 2 g of sodium.": false}
  more-potassium:
    says: '(eat|choose|use|try|include|get)\w* .{0,300}(potassium|banana|salt substitute|fruits?\b|beans)'
    except: 'low.(in )?potassium|less\b|limit|ask'
    by: [hyperkalemia, dialysis, esrd, acute-kidney-injury]
    reason: It tells the patient to eat foods rich in potassium, which the kidneys may not clear.
    examples: {"Eat bananas for potassium.": true, "Do not use salt substitutes.": false}
  more-fiber:
    says: 'high.(in )?fib(er|re)|(more|extra|plenty of|rich in|with|add) fib(er|re)|whole grains'
    by: [bowel-obstruction, gastroparesis, ileostomy, fiber-limit]
    reason: It tells the patient to eat more fiber, but the chart gives a reason to limit it.
    examples: {"Eat foods with fiber.": true, "Avoid high-fiber foods.": false}
  more-protein:
    says: 'high.protein|(more|extra|plenty of|rich in|with) protein'
    by: [chronic-kidney-disease]
    reason: It tells the patient to eat more protein, which is for the kidney doctor to decide.
    examples: {"Eat foods with protein.": true, "Eat small meals.": false}
  walking:
    says: '(walk|walks|walking|jog|stairs)\b|stay active|(full|put|bear) (\w+ )?weight|weight.?bearing as|(usual|normal|regular) activit|exercise (daily|regularly|every)'
    except: 'crutch|walker|scooter|only|partial|without'
    by: [weight-bearing-limit, cannot-walk]
    reason: It tells the patient to walk, but the chart limits walking or weight on a limb.
    examples:
      "Walk a little more each day.": true
      "Do not walk on that foot.": false
      "Use crutches when you walk.": false
  showering:
    says: '(may|can|okay to|ok to|fine to) (?!not )(\w+ ){0,2}(shower|bathe|bath)\b|^shower|let (soapy |warm )?water run'
    except: 'sponge|after|once|when|until|in (\d|\w+ (day|week|month))'
    by: [keep-dry]
    reason: It allows a shower, but the chart does not.
    examples: {"You may shower.": true, "You may not shower.": false, "You may shower after the drain is out.": false}
  driving-allowed:
    says: '(may|can|okay to|ok to|safe to|resume) driv'
    except: 'after|once|when|until|in (\d|\w+ (day|week|month))|ask'
    by: [seizure, epilepsy, opioid]
    reason: It allows driving, but the chart has a seizure or an opioid.
    examples: {"You may drive.": true, "Ask when you can drive.": false}
  adults-only:
    says: 'driv(e|ing)\b|alcohol\b(?! (wipe|swab|gel|pad))|(quit|stop|not|no|avoid) smok|smoking cessation|if you smoke|(return|back) to work|sex\b|sexual activ'
    except: 'around|near|second.?hand|in (the|your) (home|house|car)|car seat|rubbing|to the (emergency|hospital)'
    even_denied: true
    by: [child]
    reason: It is advice for an adult, and the patient is a child.
    examples:
      "Do not drive.": true
      "Avoid alcohol.": true
      "Do not smoke around your child.": false
      "Clean the cap with an alcohol wipe.": false
  emergency-call:
    says: '911|9-1-1|emergency (room|department|services)|ambulance|(go|return|come) to the (nearest )?(er|ed)\b'
    except: 'hospice'
    by: [hospice]
    reason: A hospice patient is to call the hospice team first.
    examples: {"Call 911 if you have chest pain.": true, "Call the hospice team before you call 911.": false}
  prevention:
    says: '(quit|stop) smok|smoking cessation|lose weight|weight loss|vaccin|flu shot|screening|cholesterol|weigh (yourself|daily)|exercise|(low|less|limit)[- ](salt|sodium|fat|sugar)|heart.healthy|(lower|reduce) (your|the) (risk|chance)'
    by: [hospice, comfort-care]
    reason: It is advice on prevention, and the goal of care is comfort.
    examples: {"Get a flu shot each year.": true, "Eat what you enjoy.": false}

# A sign is left out for a patient who has any of these, and so cannot have it.
impossible_signs:
  dysuria: [ileal-conduit, radical-cystectomy]
  unable-to-urinate: [ileal-conduit, radical-cystectomy, esrd]
  decreased-urine-output: [esrd]
  unable-to-keep-fluids-down: [nothing-by-mouth]
  dysphagia: [nothing-by-mouth]
