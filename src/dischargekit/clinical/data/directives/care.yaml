# Whole orders about wounds, devices and checks at home.
# The words for each rule are in wording/data/LANGUAGE/care.yaml; <slots> are in directives/slots.py.
- id: clean_and_dry
  cues: 'dry'
  pattern: 'keep (?:the |your )?(?:surgical )?(?:incisions?|wounds?|area|sites?|dressings?)(?: sites?| area)? (?:clean(?:,| and) dry(?:,? and intact)?|dry and clean|c/d/i)'
  example: 'keep incision clean and dry'
- id: device_dry
  cues: 'dry wet'
  pattern: 'keep (?:the |your )?<device>(?: site)? (?:clean(?:,| and) )?dry(?:,? and intact)?|do not get (?:the |your )?(?P<device_b>[\w -]+) wet'
  example: 'keep splint clean, dry and intact'
- id: wet_to_dry
  cues: 'wet'
  pattern: 'wet[- ]to[- ]dry(?: saline)? dressings?(?: changes?)?'
  example: 'wet-to-dry dressing changes'
- id: leave_dressing
  cues: 'place intact leave'
  pattern: '(?:keep|leave) (?:the |your )?(?:surgical )?(?:dressings?|bandages?|Aquacel|Mepilex|Tegaderm)(?: dressing)? (?:in place|intact|on)'
  example: 'keep Aquacel in place'
- id: change_dry_dressing
  cues: 'dry'
  pattern: 'dry (?:sterile |gauze )?dressings?(?: changes?|(?= daily))'
  example: 'dry dressing change every 2 days'
- id: change_dressing
  cues: 'dressing'
  pattern: 'dressing changes?|change (?:the |your )?dressings?'
  example: 'change dressing daily'
- id: remove_dressing
  cues: 'dressing'
  pattern: '(?:may )?remove (?:the |your )?(?:outer )?dressings?'
  example: 'remove dressing in 2 days'
- id: wound_care
  cues: 'care'
  pattern: '(?:local |routine |appropriate )?(?:(?:drain|groin)(?: site)? care and )?(?:wound|incision|groin site|groin) care(?: instructions)?(?: (?:was |were )?(?:reviewed|given|discussed|explained|taught).*)?'
  example: 'daily wound care'
- id: wash_wound
  cues: 'soap'
  pattern: '(?:gently )?(?:wash|clean|cleanse) (?:the |your )?(?:incisions?|wounds?|area|site)(?: gently)? with (?:mild )?soap and (?:warm )?water'
  example: 'wash incisions with soap and water'
- id: shower
  cues: 'shower'
  pattern: '^shower(?= daily| every)'
  example: 'shower daily'
- id: stoma_care
  cues: 'stom'
  pattern: '(?:routine )?(?:\w*ostomy|stoma) care(?: (?:as )?per (?:\w+ )?(?:protocol|routine|teaching)| as (?:taught|instructed))?'
  example: 'ostomy care per WOCN teaching'
- id: device_care
  cues: 'care'
  pattern: '(?:ha(?:s|ve) been taught )?(?:routine |standard )?<device>(?: site| line)? care(?: (?:as )?per (?:\w+ )?(?:protocol|routine|teaching)| as (?:taught|instructed)| (?:was|has been) (?:taught|reviewed))?'
  example: 'PICC care per protocol'
- id: home_with
  cues: 'home discharged'
  pattern: '(?:you (?:are|were|will|will be) )?(?:being )?(?:go(?:ing)?|sent|discharged)(?: to)?(?: home)? with (?:an? |the |your )?(?P<device>(?:(?!in |to )[\w-]+ ){0,2}(?!in |to )[\w-]+)(?: in place| to (?:a )?(?:leg bag|gravity|bulb)(?: drainage| suction)?)*'
  example: 'you are going home with the Foley catheter to leg bag drainage'
- id: oxygen
  cues: 'oxygen o2'
  pattern: '(?:you (?:are|were|will|will be) )?(?:(?:go(?:ing)?|sent|discharged)(?: to)?(?: home)? (?:on|with) )?(?:(?:home |supplemental )?(?:oxygen|O2),? (?:at )?<n> ?(?:L|lit(?:er|re)s?|LPM)(?: per minute|/min)?|(?P<n_b>[\d.]+) ?(?:L|lit(?:er|re)s?|LPM)(?:/min)?(?: NC)? (?:of )?(?:home )?(?:oxygen|O2))(?: (?:by |via |per )?(?:NC|nasal cannula))?'
  example: 'O2 2L NC'
- id: dialysis
  cues: 'dialysis hd'
  pattern: '(?:(?:outpatient|regular) )*(?:(?-i:HD)|(?:hemo)?dialysis)(?= (?:M/?W|TTS|T/|every|on |as sched|per usual)|$)'
  example: 'HD M/W/F'
- id: spare_arm
  cues: 'draws sticks'
  pattern: 'no (?:(?:BPs?|blood pressures?|IVs?|blood draws|needle ?sticks|venipunctures?)(?:,? (?:or |and )?|/)){2,}(?:(?:in|on|from) )?(?:the |your )?<limb>'
  example: 'no BP or blood draws in R arm'
- id: flush_drain
  cues: 'flush'
  pattern: 'flush (?:the |your )?(?:drain|tube) with <volume>(?: of)?(?: sterile)? (?:NS|(?:normal )?saline)'
  example: 'flush drain with 10 mL NS'
- id: strain_urine
  cues: 'strain'
  pattern: 'strain (?:all |your )*urine'
  example: 'strain all urine'
- id: pressure_log
  cues: 'log'
  pattern: 'keep a (?:home )?(?:BP|blood pressure) (?:log|diary)'
  example: 'keep a blood pressure log'
- id: sugar_log
  cues: 'log'
  pattern: 'keep a (?:blood )?(?:sugar|glucose) (?:log|diary)'
  example: 'keep a glucose log'
- id: log
  cues: 'log'
  pattern: 'keep a (?:log|diary|record)$'
  example: 'keep a log'
- id: bring_log
  cues: 'bring'
  pattern: 'bring (?:it|(?:the |your )?(?:\w+ )?log) to (?:the |your )?(?:next )?(?:visit|appointment|follow up|clinic)'
  example: 'bring it to the next visit'
- id: car_seat
  cues: 'seat'
  pattern: '(?:use (?:a |the )?)?(?<!facing )car seat'
  example: 'car seat'
- id: low_white_cells
  cues: 'neutropenic'
  pattern: 'neutropenic precautions'
  example: 'neutropenic precautions'
- id: meetings
  cues: 'aa na meetings'
  pattern: 'attend (?P<name>(?-i:AA|NA)) meetings'
  example: 'attend AA meetings'
- id: nothing_in_rectum
  cues: 'rectum'
  pattern: 'nothing (?:per|in(?: the)?) rectum'
  example: 'nothing per rectum'
- id: supervision
  cues: 'supervision'
  pattern: '(?:24[- ]hour|24/7|constant) (?:supervision|care|assistance)'
  example: '24-hour supervision'
- id: gargle
  cues: 'gargl rinse'
  pattern: '(?:warm )?(?:salt[- ]water|saline) (?:gargles?|rinses?)'
  example: 'warm salt water gargles'
- id: pat_dry
  cues: 'pat'
  pattern: 'pat(?: (?:the )?(?:incisions?|wounds?|area|it))? dry'
  example: 'pat dry'
- id: staples_out
  cues: 'staple'
  pattern: 'staples? (?:are |will |should |may )?(?:to )?(?:come |be )?(?:out|removal|removed)(?: there| at the facility)?|remove (?:the )?staples'
  example: 'Staples out in 10 days'
- id: stitches_out
  cues: 'suture stitch'
  pattern: '(?:sutures?|stitches) (?:are |will |should )?(?:to )?(?:come |be )?(?:out|removal|removed)|remove (?:the )?(?:sutures|stitches)'
  example: 'suture removal in 7 days'
- id: strips
  cues: 'strips'
  pattern: '(?:let |leave )?(?:the )?steri[- ]?strips (?:(?:in place|on),? (?:until |and )?(?:they )?)?(?:will |to )?(?:fall off(?: on their own)?|in place|on)'
  example: 'steri-strips will fall off on their own'
- id: weigh
  cues: 'weigh wts'
  pattern: '(?:daily (?:weights?|wts?)|weigh (?:yourself|self) (?:daily|every day))(?:,? (?:qAM|every morning))|weigh (?:yourself |self )?(?:every|each) morning'
  example: 'daily wts qAM'
- id: weigh_daily
  cues: 'weigh wts'
  pattern: 'daily (?:weights?|wts?)|weigh (?:yourself|self) (?:daily|every day)'
  example: 'daily weights'
- id: discharge_weight
  cues: 'wt weight'
  pattern: '(?:dc|discharge) (?:wt|weight)(?: is| was|:)? <weight>'
  example: 'dc wt 181 lb'
- id: dry_weight
  cues: 'dry goal target'
  pattern: '(?:new )?(?:dry|goal|target) (?:wt|weight)(?: is|:)? <weight>'
  example: 'dry weight 82 kg'
- id: check_sugar
  cues: 'fsbg sugar glucose bg accu finger'
  pattern: '(?:(?:check|monitor|test) (?:your )?)?(?:FSBGs?|finger ?sticks?(?: glucoses?)?|accu-?che(?:c)?ks?|CBGs?)|(?:check|monitor|test) (?:your )?(?:blood (?:sugars?|glucoses?)|sugars|glucose|BG)(?: levels?)?'
  example: 'FSBG 2 times a day'
- id: check_pressure
  cues: 'pressure bp'
  pattern: '(?:check|monitor) (?:your )?(?:blood pressures?|BPs?)|home (?:BP|blood pressure) (?:checks?|monitoring|log)'
  example: 'check BP daily'
- id: low_sugar
  cues: 'carb'
  pattern: '(?:if |for )?(?:BG|FSBG|blood sugar|glucose) under <n>[:,]? (?:take |give |treat with )?(?P<n_2>\d+) ?g(?:rams)? (?:of )?fast(?:[- ]acting)? carb\w*,? (?:and )?recheck in <span>'
  example: 'BG under 70: 15 g fast carbs, recheck in 15 minutes'
- id: ketones
  cues: 'ketone'
  pattern: '(?:sick days: )?(?:check )?(?:urine )?ketones (?:if|when|for) (?:BG|FSBG|blood sugar|glucose) over <n> or vomiting'
  example: 'urine ketones if BG over 250 or vomiting'
- id: never_skip_basal
  cues: 'basal'
  pattern: 'never (?:skip|omit|hold|miss) (?:your )?basal(?: insulin)?(?:,? even (?:if|when) (?:NPO|not eating)(?: or vomiting)?)?'
  example: 'never skip basal, even if NPO or vomiting'
- id: never_miss
  cues: 'miss skip'
  pattern: '(?:do not|never) (?:miss|skip) any <medicine> doses? for <span>(?: (?:post|after) [\w ]+?)?,? then continue (?:indefinitely|for life)'
  example: 'do not miss any apixaban doses for 4 weeks, then continue indefinitely'
- id: rinse
  cues: 'rinse'
  pattern: 'rinse (?:your )?mouth(?: out)? after(?: (?:each )?use|wards)?'
  example: 'rinse mouth after use'
- id: no_longer
  cues: 'longer'
  pattern: '(?:you (?:are )?)?no longer (?:in need of|needs?|requires?)(?: (?:skilled|outpatient))* <who>(?: and (?:is|are) discharged.*)?'
  example: 'no longer in need of speech therapy'
- id: home_program
  cues: 'program'
  pattern: 'home (?:exercise )?program|HEP'
  example: 'home exercise program'
- id: pressure_goal
  cues: 'goal'
  pattern: '(?:(?:BP|blood pressure) goal|goal (?:BP|blood pressure))(?: is)? under (?P<n>\d+/\d+)'
  example: 'BP goal under 130/80'
- id: keep_area_dry
  cues: 'dry'
  pattern: 'keep (?:it |the area |the site )?dry'
  example: 'keep dry'
- id: keep_dry
  cues: 'dry'
  pattern: 'keep (?:the |your )?(?:incisions?|wounds?|dressings?) dry'
  example: 'keep incision dry'
- id: open_to_air
  cues: 'air ota'
  pattern: '(?:(?:leave|keep) )?(?:the |your )?(?:incisions?|wounds?) (?:OTA|open to air)'
  example: 'incision open to air'
- id: glue
  cues: 'dermabond glue'
  pattern: '(?:Dermabond|(?:skin |surgical )?glue) (?:will )?(?:peel|fall|wear|flake|come)s? off(?: on its own)?'
  example: 'Dermabond will peel off on its own'
- id: sitz
  cues: 'sitz'
  pattern: 'sitz baths?'
  example: 'sitz baths'
- id: back_to_sleep
  cues: 'sleep'
  pattern: 'back to sleep|sleep on (?:the |your )?back'
  example: 'Back to sleep'
- id: empty_drain
  cues: 'drain jp'
  pattern: '(?:(?:JP|drain): )?(?:strip(?: and |/))?(?:empty|strip)(?: and (?:record|measure))?(?:(?: the| your)?(?: JP)?(?: drain| JP)s?(?: output)?|(?<=: strip/empty)|(?<=: empty))'
  example: 'empty the drain'
- id: record_amount
  cues: 'record'
  pattern: 'record (?:the )?(?:drain )?(?:amounts?|outputs?)|(?<=day and )record$'
  example: 'record the output'
- id: rotate_sites
  cues: 'rotate'
  pattern: 'rotate (?:injection |insulin )?sites'
  example: 'rotate sites'
- id: quit_smoking
  cues: 'smok tobacco'
  pattern: '(?:stop|quit) smoking|(?:smoking|tobacco) cessation(?: (?:was|is) (?:strongly )?(?:advised|encouraged|recommended|discussed|stressed))?'
  example: 'smoking cessation'
- id: ice
  cues: 'ice'
  pattern: '(?:apply|use|utilize) ice(?: packs?)?|ice(?: packs?)?(?= to| for| as|,|$| \d| and elev)'
  example: 'apply ice'
