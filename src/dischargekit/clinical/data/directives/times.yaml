# When something is to happen, and for how long. The first rule that fits takes its words.
# The words for each rule are in wording/data/LANGUAGE/times.yaml; <slots> are in directives/slots.py.
- id: week_from
  cues: 'from'
  pattern: '(?:in )?(?:a|1) week from (?:this )?<weekday>'
  example: 'a week from Friday'
- id: or_sooner_if_worse
  cues: 'sooner earlier'
  pattern: '(?:or )?(?:sooner|earlier),? (?:if|should|for) (?:any |your |there are (?:any )?|you have (?:any )?)?(?:symptoms|condition|problems|concerns|worse)(?: (?:worsens?|arise|develop|recur|persist|or concerns))?'
  example: 'or sooner if symptoms worsen'
- id: or_sooner_for
  cues: 'sooner earlier'
  pattern: 'or (?:sooner|earlier) for (?P<words>[^,;()]{3,60})$'
  example: 'or sooner for more wheezing'
- id: or_sooner
  cues: 'sooner earlier'
  pattern: 'or (?:sooner|earlier)(?: (?:if|as) (?:needed|necessary))?(?! if| for| should)'
  example: 'or sooner if needed'
- id: after_leaving
  cues: 'leaving snf facility rehab'
  pattern: '(?:within )?<span> (?:of|after) (?:leaving(?: the)? (?:SNF|rehab|facility)|(?:SNF|rehab|facility) (?:discharge|d/?c))'
  example: 'within 1 week of leaving SNF'
- id: after_facility
  cues: 'rehab snf facility'
  pattern: '(?:(?:up)?(?:on|after|following|at) (?:your )?(?:discharge|release|leaving)(?: from)?(?: the)?|after) (?:SNF|rehab\w*|facility|nursing (?:home|facility))'
  example: 'upon discharge from rehab'
- id: after_medicine
  cues: 'after'
  pattern: '<span> after (?:finishing|completing|completion of|the end of|stopping) (?:the |your )?(?:treatment|therapy|antibiotics?|course)'
  example: '4 weeks after finishing the treatment'
- id: after_birth
  cues: 'postpartum delivery'
  pattern: '(?:in |at )?<span> (?:post-?partum(?! (?:visit|exam|check))|after delivery)'
  example: 'at 6 weeks postpartum'
- id: of_age
  cues: 'age life'
  pattern: 'at <span> of (?:age|life)'
  example: 'at 2 weeks of age'
- id: until_free_of_seizures
  cues: 'seizure sz'
  pattern: 'until (?:you are |you have been )?(?:seizure|sz)[- ]free for (?:at least )?<span>(?: per (?:\w+ )?(?:law|regulations))?'
  example: 'until seizure-free for 6 months'
- id: after_treatment
  cues: 'treatment'
  pattern: 'after <span> of treatment'
  example: 'after 2 weeks of treatment'
- id: after_surgery
  cues: 'surgery op'
  pattern: '(?<!for )(?:in |at )?<span> (?:after (?:the |your )?(?:surgery|operation)|post-?op\w*)'
  example: '2 weeks postop'
- id: for_after_surgery
  cues: 'surgery op'
  pattern: 'for <span> (?:after (?:the |your )?(?:surgery|operation)|post-?op\w*)'
  example: 'for 6 weeks after surgery'
- id: postop_day
  cues: 'pod postop'
  pattern: '(?:on |from |starting )?(?:POD|postop(?:erative)? day) ?#?<n>'
  example: 'POD5'
- id: minutes_each_time
  cues: 'minutes'
  pattern: '(?:for )?(?P<span>\d+(?: to \d+)? minutes) at a time'
  example: '20 minutes at a time'
- id: hours_a_day
  cues: 'hours'
  pattern: '(?:for )?(?P<span>\d+(?:(?: to |-)\d+)? (?:hours|minutes)) (?:a|per|each) day'
  example: '6 hours a day'
- id: for_at_least
  cues: 'least minimum'
  pattern: 'for (?:at least|a minimum of) <span>'
  example: 'for at least 2 weeks'
- id: for_span
  cues: 'for'
  pattern: 'for (?:the (?:next|first) |an? (?:additional|further|total of|period of) |another |about |approximately )?<span>(?: after (?:discharge|dc))?'
  example: 'for the next 4 weeks'
- id: week_and_a_half
  cues: 'half'
  pattern: 'in a week and a half'
  example: 'in a week and a half'
- id: between
  cues: 'to'
  pattern: 'in <span> to (?P<span_2>\d+ \w+s)'
  example: 'in a month to 6 weeks'
- id: week_of
  cues: 'week'
  pattern: '(?:in |during )?the week of <date>'
  example: 'the week of October 20, 2026'
- id: within_span
  cues: 'within next'
  pattern: '(?:within (?:the next )?|(?:in|over) the next )<span>(?: (?:after|of|from|following|post) ?(?:discharge|dc|release))?'
  example: 'within 7 to 10 days'
- id: in_about
  cues: 'about approx around ~'
  pattern: 'in (?:about|approximately|approx\.?|around|~) ?<span>(?:''s?)?(?: time)?'
  example: 'in about 1 week''s time'
- id: in_span
  cues: 'in at'
  pattern: '(?:in|at) <span>(?:''s?)?(?: time)?(?: (?:after|from|following|post) ?(?:discharge|dc|today|now))?'
  example: 'in 2 weeks'
- id: after_span
  cues: 'after'
  pattern: 'after <span>'
  example: 'after 48 hours'
- id: times_an_hour
  cues: 'hour'
  pattern: '<n> times (?:an|per|every|each|every 1) hour'
  example: '10 times an hour'
- id: twice_a_week
  cues: 'twice'
  pattern: 'twice (?:a week|per week|weekly)'
  example: 'twice weekly'
- id: every_span
  cues: 'every'
  pattern: 'every <span>'
  example: 'every 2 days'
- id: times_a_day
  cues: 'times'
  pattern: '<n> times (?:a day|daily|per day)'
  example: '3 times daily'
- id: once_a_week
  cues: 'time'
  pattern: '1 time (?:a|per) week'
  example: '1 time per week'
- id: times_a_week
  cues: 'times x/'
  pattern: '<n> ?(?:times? (?:a |per )?|x ?/? ?(?:a |per )?)(?:weekly|week|wk)'
  example: '3 times per week'
- id: bare_span
  cues: 'day week month'
  pattern: '<span>(?: (?:after|from|post) ?(?:discharge|dc))?(?! ago| old)'
  example: '1 week after dc'
- id: next_week
  cues: 'week'
  pattern: '(?:(?:in|within|during) the )?(?:next|following|coming) week|the week after discharge|within the week'
  example: 'in the next week'
- id: next_month
  cues: 'month'
  pattern: '(?:for )?next month'
  example: 'next month'
- id: this_week
  cues: 'week'
  pattern: '(?:later )?this week'
  example: 'later this week'
- id: until_date
  cues: 'until through thru'
  pattern: '(?:until|through|thru) <date>'
  example: 'until 4/28/2026'
- id: mwf
  cues: 'mwf m/w monday'
  pattern: '(?:on |every |q)?(?:M/?W/?F|Monday, Wednesday,? (?:and )?Friday)'
  example: 'M/W/F'
- id: tts
  cues: 'tts t/th tu/ tuesday'
  pattern: '(?:on |every |q)?(?:TTS|Tu?/Th/Sa?|Tuesday, Thursday,? (?:and )?Saturday)'
  example: 'T/Th/Sa'
- id: every_two_weekdays
  cues: 'every'
  pattern: 'every <weekday> and (?P<weekday_2>\w{3,6}day)'
  example: 'every Monday and Thursday'
- id: every_weekday
  cues: 'every'
  pattern: 'every <weekday>'
  example: 'every Monday'
- id: on_weekday_date
  cues: 'mon tue wed thu fri sat sun'
  pattern: '(?:on |for )?<weekday>,? <date>'
  example: 'Tue 03/17/2026'
- id: on_date
  cues: '/ - jan feb mar apr may jun jul aug sep oct nov dec'
  pattern: '(?:on |for )?<date>'
  example: 'on March 19, 2026'
- id: in_month
  cues: 'jan feb mar apr may jun jul aug sep oct nov dec'
  pattern: '(?:in )?<month> (?P<year>\d{4})'
  example: 'April 2027'
- id: on_weekday
  cues: 'day'
  pattern: '(?:on |this )?(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day)'
  example: 'on Thursday'
- id: at_time
  cues: ': am pm a.m p.m clock'
  pattern: '(?:at |@ ?)?<clock>'
  example: '10:30 AM'
- id: at_hundred_hours
  cues: '@ at'
  pattern: '(?:at |@ ?)(?P<name>[01]\d)(?P<name_2>[0-5]\d)'
  example: '@ 0930'
- id: from_tomorrow
  cues: 'tomorrow'
  pattern: '(?:starting|from|beginning) tomorrow'
  example: 'starting tomorrow'
- id: tomorrow_morning
  cues: 'tomorrow'
  pattern: 'tomorrow morning'
  example: 'tomorrow morning'
- id: at_hour
  cues: 'at'
  pattern: 'at (?P<name>\d|1[0-2])$'
  example: 'at 8'
- id: same_day
  cues: 'same'
  pattern: '(?:on )?(?:the )?same day'
  example: 'same day'
- id: tomorrow
  cues: 'tomorrow tmrw'
  pattern: 'tomorrow|tmrw'
  example: 'tomorrow'
- id: until_cleared_by
  cues: 'until'
  pattern: 'until (?:you are )?(?:cleared|released|approved|ok''?d|okayed) (?:by|with) <who>'
  example: 'until cleared by Dr. Ames'
- id: until_seen_by
  cues: 'until'
  pattern: 'until (?:you are )?(?:seen|evaluated|re-?evaluated|follow up) (?:by|in|with) <who>'
  example: 'until seen by Dr. Ames'
- id: until_visit_with
  cues: 'until'
  pattern: 'until (?:the |your )?<who> (?:visit|appointment|follow up)'
  example: 'until PCP visit'
- id: until_cleared
  cues: 'until'
  pattern: 'until (?:you are )?(?:cleared|further notice|(?:otherwise )?(?:instructed|directed|told)(?: otherwise)?)'
  example: 'until cleared'
- id: until_visit
  cues: 'until'
  pattern: 'until (?:the |your )?(?:(?:next|first) )?(?:follow up(?: visit| appointment)?|(?:clinic |office |post-?op )?(?:visit|appointment)|seen(?: back)?(?: in (?:the )?(?:clinic|office))?)'
  example: 'until follow up'
- id: until_healed
  cues: 'until'
  pattern: 'until (?:it is |fully |well )?healed'
  example: 'until healed'
- id: while_on_opioids
  cues: 'while until opi narc'
  pattern: '(?:(?:while |when )?(?:you are )?(?:on|taking|using)|until (?:you are )?off(?: of)?) (?:any )?(?:(?:narcotic|opioid|opiate)s?(?: (?:pain )?(?:medic\w+|meds?|analgesics?))?|pain (?:medic\w+|meds?|pills))'
  example: 'while on narcotics'
- id: while_on
  cues: 'while on'
  pattern: '(?:while (?:you are )?(?:on|taking)|(?<=driving )on) <medicine>'
  example: 'while on prednisone'
- id: before_visit
  cues: 'prior before'
  pattern: '(?:just )?(?:prior to|before) (?:the |your |that |this )?(?:follow up |office |clinic )?(?:visit|appointment|follow up)|prior$'
  example: 'prior to the visit'
- id: at_visit_with
  cues: 'visit appointment'
  pattern: 'at (?:the |your )?<who> (?:visit|appointment)'
  example: 'at Dr. Ames visit'
- id: at_visit
  cues: 'visit appointment follow time'
  pattern: '(?:at|on|during) (?:the |your |that )?(?:next )?(?:follow up(?: visit| appointment)?|(?:clinic |office )?(?:visit|appointment))|at that time'
  example: 'at that time'
- id: in_bed
  cues: 'bed'
  pattern: '(?:while|when) in bed'
  example: 'while in bed'
- id: out_of_bed
  cues: 'bed oob up'
  pattern: '(?:while|when) (?:out of bed|OOB|up)'
  example: 'when out of bed'
- id: by_day
  cues: 'day'
  pattern: 'during the day(?:time)?'
  example: 'during the day'
- id: awake
  cues: 'awake'
  pattern: '(?:while|when) awake'
  example: 'while awake'
- id: walking
  cues: 'ambulat walk'
  pattern: '(?:while|when|with|for) (?:ambulat(?:ing|ion)|walking)'
  example: 'when ambulating'
- id: active
  cues: 'exertion activity'
  pattern: '(?:with|on|during) (?:exertion|activity)'
  example: 'with exertion'
- id: asleep
  cues: 'sleep'
  pattern: '(?:while|when|during|with) (?:a?sleep(?:ing)?)'
  example: 'while sleeping'
- id: all_times
  cues: 'times continuous clock'
  pattern: 'at all times|continuous(?:ly)?(?! (?!and )\w)|around the clock'
  example: 'at all times'
- id: meals_and_bedtime
  cues: 'meals ac'
  pattern: '(?:before meals|q?AC) (?:and|/) ?(?:at )?(?:q?HS|bedtime)'
  example: 'before meals and qHS'
- id: before_meals
  cues: 'meals'
  pattern: 'before meals'
  example: 'before meals'
- id: after_meals
  cues: 'meals'
  pattern: 'after (?:each )?meals?'
  example: 'after meals'
- id: after_stools
  cues: 'bowel bm'
  pattern: 'after (?:each |every )?(?:bowel movements?|BMs?)'
  example: 'after each bowel movement'
- id: for_life
  cues: 'indefinite life'
  pattern: 'indefinitely|for life|lifelong'
  example: 'indefinitely'
- id: afterwards
  cues: 'after thereafter'
  pattern: 'afterwards?|thereafter|after that'
  example: 'afterwards'
- id: as_much
  cues: 'much'
  pattern: 'as much as possible'
  example: 'as much as possible'
- id: morning_and_night
  cues: 'morning'
  pattern: 'morning and (?:night|evening)'
  example: 'morning and night'
- id: at_bedtime
  cues: 'qhs bedtime'
  pattern: 'qHS|at bedtime'
  example: 'qHS'
- id: at_night
  cues: 'night'
  pattern: 'at night|nightly|every night'
  example: 'nightly'
- id: every_morning
  cues: 'morning qam'
  pattern: '(?:every|each) morning|qAM'
  example: 'qAM'
- id: other_day
  cues: 'other alternate'
  pattern: 'every other day|(?:on )?alternate days'
  example: 'every other day'
- id: daily
  cues: 'daily day'
  pattern: '(?:once )?daily|(?:every|each|once a|per) day|on a daily basis'
  example: 'daily'
- id: weekly
  cues: 'week'
  pattern: 'weekly|(?:every|each|once a) week'
  example: 'weekly'
- id: and_as_needed
  cues: 'needed'
  pattern: 'and as needed'
  example: 'and as needed'
- id: as_needed
  cues: 'needed necessary'
  pattern: '(?:as|if|when) (?:needed|necessary)|on an as needed basis'
  example: 'as needed'
- id: as_tolerated
  cues: 'tolerated able'
  pattern: 'as (?:tolerated|able)'
  example: 'as tolerated'
- id: as_scheduled
  cues: 'scheduled planned arranged directed'
  pattern: 'as (?:previously |already )?(?:scheduled|planned|arranged|directed)'
  example: 'as previously scheduled'
- id: soon
  cues: 'soon asap'
  pattern: 'as soon as possible|ASAP'
  example: 'ASAP'
- id: until_words
  cues: 'until'
  pattern: 'until (?P<words>(?:(?! (?:and|but) )[^,;()]){3,60})$'
  example: 'until the drain is out'
