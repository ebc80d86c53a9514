# How the kinds of word in words.yaml combine. At each place the first pattern that fits, and that its reader accepts, wins.
# A pattern is a regular expression over kinds. `slashed` is 5/325 or 10/12, `clock` is 8:30, `blank` is a removed value.
macros:
  range: number ((dash|to|or) number)?
  date: (weekday comma?)? (slashed|iso_date|day|month number (comma? year)?|number dash? month (dash? year)?)
  days: (weekday|short_weekday)
  span: (period|count)
rules:
  - read: supply
    pattern: >-
      supply (colon|hash|of|x)* (number (count|count_or_route|form|unit|period|word){0,2} (supply (?! (colon|hash|of|x)* number))?)? | hash number (count|period)? supply?
      | (relation|and|per)? number (dash? period|count)? supply (?! of|(colon|hash|x)* number) supply?
    examples: ["Disp #*30 Tablet Refills:*0", "Qty 22", "#10", "with 2 refills", "30-day supply"]
  - read: scale_row
    pattern: (for|condition)? sugar? (number (dash|to) number|over number) sugar? (colon|comma|dash|filler|changed)* number unit call?
    examples: ["BG 151-200 1 unit", "over 350: 5 units and call clinic"]
  - read: maximum
    pattern: >-
      (most|up_to) colon? number (unit|count|count_or_route|times)? (of word)?
      ((slash|per|at|every|to) (per|number)? period|often)?
    examples: ["max 8/day", "not to exceed 4 g in 24 hours", "no more than 3 doses"]
  - read: times_a_period
    pattern: up_to? (range (times|x)|once ((or|to) once)?) (((per|slash|every|at per) range? period)|often|period)
    examples: ["3X/WEEK", "two times a day", "once or twice daily", "up to 4 times daily", "once every 2 weeks"]
  - read: interval
    pattern: every? number (dash|to)? number? often | up_to? every range (dash? period)? | (every|per|slash) period (?! number)
    examples: ["q4-6h", "q.3.d.", "every eight (8) hours", "q.6.", "a day", "6 hourly"]
  - read: often
    pattern: up_to? every? often ((dash|to|or|slash) often)?
    examples: ["b.i.d.", "every other day", "BID-TID"]
  - read: course_days
    pattern: (at|for)? filler? period (number last number|range) (?! unit|count|times|x)
    examples: ["on day 1", "days 2-5"]
  - read: duration
    pattern: >-
      (for|x|times|length|up_to)+ (colon|filler|length|per|up_to)* (range length? dash?)? span (length (?! per? number))* (of filler)?
      | per? range length? dash? period length* | range length count
    examples: ["x3d", "for 4 more days", "Duration: 8 Weeks", "to complete a 10-day course", "x 2 doses", "for a week"]
  - read: once
    pattern: once | number times | x number (?! unit|count|period)
    examples: ["ONCE", "x1"]
  - read: last_date
    pattern: (last|until) (colon|at|filler|of|time|half_day)* (date|weekday) (half_day|time)?
    examples: ["last dose evening of 10/12/2026", "through March 3"]
  - read: first_date
    pattern: first (colon|at|filler|of|time|half_day)* (date|weekday)
    examples: ["starting 3/14", "first dose morning of 2/9"]
  - read: dates
    pattern: (at|from)? date (dash|to|last) date | at date (?! unit|count) | day
    examples: ["10/11-10/13", "on 10/10"]
  - read: pattern_of_day
    pattern: open number dash number dash number close
    examples: ["5 mg b.i.d. (1-0-1)"]
  - read: clock
    pattern: (number|clock) half_day | at? clock
    examples: ["5 mg at 8 AM", "5 mg at 20:00"]
  - read: earlier_dose
    pattern: changed? from (number|slashed) | changed from (often|once) | was colon? (number|slashed)
    examples: ["increased from 20 mg daily", "was 20 mg"]
  - read: measure
    pattern: number unit (slash|per) number unit (?= dash number)
    examples: ["50 mg/1.25 mL - 1.875 mL"]
  - read: measure
    pattern: >-
      (number|slashed) (unit? (dash|to|or|slash) (number|slashed))* dash? unit
      ((slash|per) number? (unit|count|count_or_route|period))? (slash (period|count))?
    examples: ["5 mg", "25-50 mg", "5/500 mg", "400 mg/5 mL", "25 mcg/hr", "100-62.5-25 mcg"]
  - read: strength_of
    pattern: of number unit
    examples: ["2 tablets of 500 mg"]
  - read: count
    pattern: range (count|count_or_route)
    examples: ["1-2 tabs", "1 1/2 tabs", "one puff"]
  - read: removed
    pattern: at? blank (unit|count)?
    examples: ["___ UNIT"]
  - read: bare_strength
    pattern: number per number (?! period|unit)
    examples: ["250 per 5"]
  - read: bare_number
    pattern: range (dash number)* | slashed
    examples: ["0.5", "250/50", "one to two"]
  - read: meals
    pattern: (relation|at)? meal ((comma|and|slash)+ meal)*
    examples: ["w/ lunch and dinner", "before breakfast"]
  - read: time
    pattern: every? (time|half_day)
    examples: ["qHS", "every morning"]
  - read: weekdays
    pattern: every? (days ((comma|and|slash|dash|last|to)* days)+|weekday) | open days ((comma|slash) days)* close
    examples: ["Mon/Wed/Fri", "(SA)", "qSunday", "Monday through Friday"]
  - read: needed
    pattern: needed (colon|dash|for|comma for)*
    examples: ["prn pain", "as needed for cough"]
  - read: each
    pattern: every (count|count_or_route)?
    examples: ["2 tablets (5 mg each)"]
  - read: purpose
    pattern: (for|reason) colon? | aim
    examples: ["for pain", "to prevent clots"]
  - read: changed
    pattern: changed (to|from)?
    examples: ["increased to 80 mg"]
  - read: routes
    pattern: route (or|slash) route
    examples: ["p.o. or PR"]
  - read: word
    pattern: count|count_or_route|form|release|route|note|scale|stop|then|until|skip|condition
    examples: ["tablet", "by mouth", "with food", "hold for sedation", "until seen"]
