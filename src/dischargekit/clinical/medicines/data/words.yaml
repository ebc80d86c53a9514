# The words of medicine directions: kind, then value, then its spellings between commas.
# Letter case and dots do not matter ("b.i.d." is "bid"). The longest spelling wins.
number:
  "0": zero
  "1": one
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
  "13": thirteen
  "14": fourteen
  "15": fifteen
  "16": sixteen
  "17": seventeen
  "18": eighteen
  "19": nineteen
  "20": twenty
  "30": thirty
  "40": forty
  "50": fifty
  "60": sixty
  "70": seventy
  "80": eighty
  "90": ninety
  "100": hundred
  "1000": thousand
  "0.5": half, a half, half a, half an, half of a, one half, one-half, one half of a, one-half of a, ½
  "0.25": a quarter, a quarter of a, one quarter, one-quarter, quarter, ¼
unit:
  mg: mg, mgs, milligram, milligrams
  mcg: mcg, mcgs, ug, µg, μg, microgram, micrograms
  g: g, gm, gms, gram, grams
  mL: ml, mls, cc, ccs, milliliter, milliliters, millilitre, millilitres
  unit: unit, units, u, iu, international units, international unit, unit(s), unt
  million_units: million units, million unit
  mEq: meq, milliequivalent, milliequivalents
  mmol: mmol
  "%": "%, percent"
  teaspoon: tsp, teaspoon, teaspoons, teaspoonful, teaspoonfuls
  tablespoon: tbsp, tablespoon, tablespoons, tablespoonful
  ounce: oz, ounce, ounces
  inch: inch, inches
  L: l, liter, liters, litre, litres, lpm
  kg: kg, kilogram
  grain: grain, grains
count:
  tablet: tab, tabs, tablet, tablets, tablet(s), tab(s), caplet, caplets
  capsule: cap, caps, capsule, capsules, capsule(s), cap(s), softgel, softgels
  pill: pill, pills
  puff: puff, puffs, puff(s), inhalations, actuation, actuations, actuat, act
  drop: drop, drops, drop(s), gtt, gtts
  spray: spray, sprays, spray(s), spry, squirt, squirts
  patch: patch, patches, ptch, patch(es), adhesive patch
  lozenge: lozenge, lozenges, loz, troche, troches
  suppository: suppository, suppositories, supp
  packet: packet, packets, pkt, sachet, sachets, packet(s)
  vial: vial, vials, ampule, ampules, nebule, nebules, unit dose
  scoop: scoop, scoops
  capful: capful, capfuls
  can: cans, cartons, bottles
  film: film, films
  piece: piece, pieces
  application: application, applications, appl, applic
  syringe: disp syrin, syringe, syringes
  dose: dose, doses, dosages
# A count after a number ("1 inh"), a route without one.
count_or_route:
  puff inhaled: inh, inhalation
  vial nebulizer: neb, nebs
  shot injection: injection, injections, inj, shot, shots
form:
  inhaler: inhaler, mdi, metered dose inhaler, metered-dose inhaler, hfa, aerosol, aerosol inhaler, dpi, disk with device
  liquid: liquid, elixir, syrup, suspension, susp, solution, soln, concentrate, suspension for reconstitution
  cream: cream
  ointment: ointment, oint
  gel: gel
  lotion: lotion
  powder: powder, powder in packet
  gum: gum
  enema: enema
  container: bag, bottle, tube, ampoule
  pen: pen, insulin pen, auto-injector, autoinjector, injector, prefilled syringe, pre-filled syringe
release:
  extended: >-
    er, xl, xr, sr, cr, cd, la, mr, sa, xt, m/r, extended release, extended-release, sustained release, sustained-release,
    controlled release, controlled-release, modified release, modified-release, prolonged release, prolonged-release,
    slow release, slow-release, long acting, long-acting, sust release, 24 hr tablet, 12 hr tablet, 24 hr capsule,
    er 24h, er 12h, extended release 24 hr, sustained release 24 hr, extended release 12 hr, sustained release 12 hr
  immediate: ir, immediate release, immediate-release, short acting, short-acting
  delayed: ec, dr, enteric coated, enteric-coated, delayed release, delayed-release, gastro-resistant, e/c
  dissolving: odt, dissolving, rapdis, disintegrating, orally disintegrating, rapid dissolve, orodispersible, dispersible
  chewable: chewable
route:
  mouth: po, by mouth, orally, oral, per os, per mouth, po/ng, oral route, by oral route
  tongue: sl, sublingual, sublingually, under the tongue, under your tongue, under tongue
  top_tongue: on the tongue, on your tongue
  cheek: buccal, buccally, inside the cheek
  skin_injection: >-
    sc, sq, subq, sub q, sub-q, subcu, subcut, s/c, subcutaneous, subcutaneously, under the skin, into the skin,
    as a shot under the skin, subcutaneous injection, by subcutaneous injection
  muscle_injection: im, intramuscular, intramuscularly, into a muscle, into the muscle, as a shot into a muscle
  injection: as a shot, by injection
  vein: iv, intravenous, intravenously, ivpb, through a vein, into a vein, through a vein (iv)
  picc_vein: via picc, via picc line, through picc, through the picc line, through a picc line, per picc
  inhaled: inhaled, ih, by inhalation, into the lungs, by breathing it in, via inhaler
  nebulizer: >-
    nebulizer, nebulizers, nebuliser, nebulized, nebulised, nebulization, by nebulization, via nebulizer, by nebulizer,
    with a nebulizer, per nebulizer, nebulizer treatment, nebulizer treatments, solution for nebulization, via neb
  skin: topical, topically, tp, td, transdermal, transdermally, on the skin, onto the skin, to the skin, to skin
  area_skin: to affected area, to the affected area, to affected areas, to the affected areas, on the affected area
  rectum: pr, rectal, rectally, per rectum, in the rectum, into the rectum
  vagina: pv, vaginal, vaginally, per vagina, intravaginally, in the vagina, into the vagina
  nose: nasal, nasally, intranasal, intranasally, nu, in the nose, into the nose
  each_nose: each nostril, both nostrils, per nostril
  one_nose: one nostril, 1 nostril
  eye: ophthalmic, ophth, eye, in the eye
  left_eye: left eye, l eye, os
  right_eye: right eye, r eye
  both_eye: both eyes, each eye, ou
  ear: otic, ear, in the ear
  left_ear: left ear, l ear
  right_ear: right ear, r ear
  both_ear: both ears, each ear, au
  tube: >-
    per g tube, per g-tube, via g tube, via g-tube, per peg, via peg, per peg tube, via peg tube, per tube, via tube, ng,
    via ng tube, per ng tube, via ng, per ng, via j tube, via j-tube, per j-tube, via feeding tube, through the feeding tube
  swallow_mouth: swish and swallow, swish/swallow, swish & swallow, s&s
  spit: swish and spit, swish/spit, swish & spit
  cannula_nose: nc, nasal cannula, by nasal cannula, via nasal cannula, per nasal cannula, via nc, through a nose tube
# Times, then the period that holds them.
often:
  1 1 day: daily, qd, qday, qdaily, everyday, once-daily
  2 1 day: bid, bd, twice-daily
  3 1 day: tid, tds
  4 1 day: qid, qds
  1 2 day: qod, every other day, alternate days, on alternate days, alt days, every second day
  1 1 hour: hourly
  1 1 week: weekly, qweek, qwk, qweekly, once-weekly
  1 2 week: every other week, fortnightly
  1 1 month: monthly, qmonth
  1 1 year: yearly, annually
once: {"1": "once, one-time, stat, single dose, a single dose, as a single dose", "2": twice, "3": thrice}
period:
  minute: min, mins, minute, minutes
  hour: h, hr, hrs, hour, hours
  day: d, day, days, day(s)
  week: wk, wks, week, weeks
  month: mo, mos, month, months
  year: yr, yrs, year, years
time:
  morning: qam, morning, mornings, mane, om
  noon: noon, midday, lunchtime
  afternoon: afternoon, late afternoon, early afternoon
  evening: qpm, evening, evenings, teatime
  night: nightly, night, nocte, nighttime, night time
  bedtime: qhs, hs, bedtime, bed time, hour of sleep, before bed, before bedtime, before sleep
  before_meals: ac, qac
  after_meals: pc
  before_meals bedtime: achs, qachs
day: {today: today, tonight: "tonight, this evening", tomorrow: tomorrow}
half_day: {morning: am, evening: pm}
meal:
  breakfast: breakfast, morning meal, the morning meal
  breakfast dinner: morning and evening meals, the morning and evening meals
  lunch: lunch
  dinner: dinner, supper, evening meal, the evening meal
  meals: meals, each meal, every meal, mealtimes
relation: {with: "with, w/", before: "before, prior to", after: after}
weekday:
  monday: monday, mondays, mon, qmonday, qmon
  tuesday: tuesday, tuesdays, tue, tues, qtuesday, qtue
  wednesday: wednesday, wednesdays, wed, weds, qwednesday, qwed
  thursday: thursday, thursdays, thu, thur, thurs, qthursday, qthu, qthurs
  friday: friday, fridays, fri, qfriday, qfri
  saturday: saturday, saturdays, sat, qsaturday, qsat
  sunday: sunday, sundays, qsunday, qsun
  monday wednesday friday: mwf, qmwf, m/w/f, m-w-f
  tuesday thursday saturday: tts, tths, t/th/s, t/th/sa, tuthsa
  other: >-
    other days, all other days, the other days, remaining days, the remaining days, rest of the week, the rest of the week,
    all other days of the week, the other days of the week, rest of week
# Weekdays only among other weekdays, or in brackets.
short_weekday:
  {monday: "mo, m", tuesday: "tu", wednesday: "we, w", thursday: "th", friday: "fr, f", saturday: "sa", sunday: "su, sun"}
month:
  month: >-
    january, february, march, april, june, july, august, september, october, november, december,
    jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
needed:
  needed: >-
    prn, as needed, as-needed, if needed, when needed, as required, when required, if required, as necessary, if necessary,
    if he needs it, if she needs it, when necessary, only as needed, only if needed, only when needed, if you need it, when you need it, only if you need it,
    only when you need it, only for, on a prn basis, as a prn basis, on an as needed basis, on an as-needed basis, prn basis,
    prn reason, prn reason(s), prn reasons
most:
  most: >-
    max, maximum, max dose, maximum dose, maximum of, a maximum of, up to a maximum of, to a maximum of, not to exceed, nte,
    do not exceed, no more than, not more than, do not take more than, do not use more than, do not give more than,
    never take more than
  daily: max daily amount, max daily dose, maximum daily dose, mdd, daily max, daily maximum
up_to: {up_to: up to}
length:
  more: more, another, additional, an additional, further, a further, next
  total: total, a total of, total of, in total, in all, course, a course of, total course, to complete, to finish, to finish out
  about: about, approximately, approx, around, roughly, "~"
  at_least: at least, a minimum of, minimum
last:
  last: >-
    last dose, end of therapy, last day, final dose, end date, stop date, through, thru, ending, ends, to end, last dose is, last day is,
    your last dose is, the last dose is, up to and including
first: {first: "do not start until, begin, starting, start date, first dose, beginning, start on, start, to start, start taking on, first day, the first dose is"}
until: {until: "until, till, til"}
then: {then: "then, and then, followed by, after that, then take, then followed by, and thereafter"}
stop: {stop: "-> off, → off, -> stop, then stop, and stop, and then stop, then discontinue, then off, then d/c, then dc, then stop taking it, then finally stop, and then stop, and then discontinue, and then off"}
supply:
  supply: >-
    disp, dispense, dispensed, qty, quantity, refill, refills, no refills, no refill, with no refills, without refills, rf,
    supply, supplied, supply given, were given, was given, were prescribed
scale:
  scale: >-
    sliding scale, sliding-scale, ssi, iss, correction scale, correctional scale, per sliding scale, per scale,
    insulin sliding scale, sliding scale insulin, insulin sc sliding scale, use your sliding scale, use the sliding scale
sugar: {sugar: "bg, fsbg, glucose, blood sugar, blood glucose, bs, if blood sugar is, if your blood sugar is, if bg, mg/dl"}
over: {over: "over, above, greater than, more than, >", under: "under, below, less than, <"}
call: {call: "and call, and call clinic, and call md, and call doctor, and notify md, and call your care team, and call your doctor"}
skip: {skip: "hold for, hold if, skip if, withhold if, omit if, do not take if, please hold for, please hold if, skip the dose for, skip the dose if"}
aim: {aim: "to prevent, to treat, to help, to protect, to reduce, to lower, to control, to keep, to relieve, to thin, to soften"}
reason: {reason: "indication, indications, reason, this is for, it is for, it's for"}
changed:
  changed: >-
    increased, decreased, reduced, lowered, raised, changed, dose increased, dose decreased, dose reduced, dose changed,
    dose change, new dose, uptitrated, up-titrated, titrated up, half the dose, half the usual dose, halved, doubled, bumped up, cut back, cut down, titrated, raised it, increased it, decreased it, reduced it, lowered it, adjusted, ->, →, -->, =>, higher dose, lower dose, ↑, ↓
  order: increase, decrease, reduce, lower, change, inc, incr, decr, increasing, decreasing, reducing, taper to, wean to
was:
  was: >-
    was, previously, prev, previous dose, prior dose, home dose was, formerly, up from, down from, step up from, step down from, instead of, was on,
    instead of the, rather than, rather than the, in place of the,
    previously on, you took, before you took
note:
  always: at all times, continuous, continuously
  with_food: with food, w/ food, with a meal, with food or milk, with or after food, after food, take it with food
  empty_stomach: on an empty stomach, on empty stomach, empty stomach, before food
  with_water: with water, with a full glass of water, with a glass of water, with plenty of water
  in_water: mixed in water, in water, dissolved in water, mix in water, dissolve in water
  rinse: rinse and spit, rinse mouth after, rinse mouth after use, rinse mouth after each use, rinse mouth, rinse your mouth after each use, rinse after use
  whole: do not crush, do not crush or chew, swallow whole, swallow it whole, do not chew or crush
  awake: while awake, when awake
  spacer: with spacer, with a spacer, via spacer, w/ spacer, using a spacer, use with spacer, use a spacer
  scheduled: not prn, not p.r.n., not as needed, not just as needed, rather than as needed, scheduled, standing, around the clock, atc, regularly, regular
  as_directed: dose pack, dosepak, dose pak, as ordered, as directed, as dir, per instructions, asdir, as instructed, as prescribed, ud, per package directions, per package instructions
  as_before: as before, as prior to admission, as previously, as at home, as previously prescribed, as usual, at home dose
  follows: this is the maintenance dose to follow the last tapered dose, maintenance dose
  not_before: not before
  long_term: indefinitely, indefinite, lifelong, for life, long term, long-term, life long, life-long
  finish: >-
    until gone, until finished, until all taken, until all consumed, until all gone, until the course is complete, until complete, until completed, complete the course, finish the course,
    complete course, to complete the course, to complete course, complete the full course, finish all
  until_told: >-
    until otherwise instructed, until further notice, until told otherwise, until told to stop,
    until otherwise instructed by the primary care provider
  given_today: today's dose given, given today, dose given today
  otc: otc, over the counter, over-the-counter
  no_driving: do not drive, no driving, do not drive while taking, do not drive while taking this medication, no driving while taking
  no_alcohol: no alcohol, avoid alcohol, do not drink alcohol
  drowsy: may cause drowsiness, may cause sedation
  patch_free: on 12 hours off 12 hours, on 12 hours and off 12 hours, 12 h on / 12 h off, 12 hr on 12 hr off, 12 hours on 12 hours off, 12 hours on and 12 hours off, 12 h on 12 h off, 12 hours on / 12 hours off, on for 12 hours and off for 12 hours
  add_to_meal: add to meal dose, add to mealtime dose, in addition to meal dose
  taper: taper, tapering, tapering dose, tapered dose, tapering doses, tapered dose - down, reducing course, reducing dose, wean
  never_miss: do not miss doses, do not miss any doses, do not skip doses, do not stop, never stop, without interruption, uninterrupted
# These open a clause that is kept whole, because the numbers in it are not the dose.
caution:
  caution: >-
    hold, unless, do not, don't, not, never, no, avoid, call, may, can, repeat, check, recheck, titrate, adjust, stop, except,
    but, while, to be, goal, target, monitor, apart, separate, next dose, last given, last taken, last dose given, should, consider,
    so that, alternating, alternate, remove, review, gp, inr, level, restart, resume, because, due to, since, plan
condition: {condition: "if, when, whenever, only if, only when, in case of, at onset of, at the onset of, at first sign of"}
every: {every: "q, every, each"}
times: {times: "times, time, time(s)"}
x: {x: "x, ×"}
for: {for: "for, over the next, for management of, for the management of, for treatment of, for the treatment of, duration, both for, all for, each for"}
per: {per: "per, a, an"}
slash: {slash: /}
dash: {dash: "-, –, —"}
to: {to: to}
or: {or: or}
and: {and: "and, &, plus, +, also"}
of: {of: of}
from: {from: from}
at: {at: "on, at, in, into, @"}
hash: {hash: "#"}
open: {open: "(, ["}
close: {close: "), ]"}
colon: {colon: ":, =, |"}
end: {end: "., ;, !"}
# Words that add nothing to what the rest says.
filler:
  filler: >-
    take, takes, taken, taking, to take, to be taken, give, given, use, used, using, apply, inject, inhale, breathe in, instill,
    place, put, put on, insert, infuse, administer, chew, dissolve, swallow, sig, directions, instructions, frequency, freq, route,
    the, it, is, be, will be, will, your, his, her, this, please, now, new, high dose, low dose, low-dose, high-dose, dose of,
    a dose of, (s), strength, you will get, your child will get, continue, continued, cont, keep taking, unchanged, no change, same,
    home med, home medication, home dose, new medication, new medicine, therapy, only, by, at discharge, on discharge,
    upon discharge, at home, as an outpatient, as outpatient, as well, medicated, has, have, at a time, commonly known as,
    at the current dose of, at a dose of, at the same dose of, at the dose of, at a dosage of, as above, as noted above, as mentioned above,
    instead, back, goes, but at, going at, to use, from home, that he has at home, that she has at home, is okay, is ok, is fine, which he should, which she should, which he can, which she can, which he may, which she may, which he will, which she will, which he is to, which she is to, at the above dose, at the above doses, at the present doses, at the present dose, at the current doses, at the same doses, at the same dose, kit, should be, should read, inhalant, to his pharmacy, to her pharmacy, to the pharmacy, that is, which is, this is, ongoing, cfc free, cfc-free, human, starting at, beginning at, started, for now, thereafter, insulin, supplement, supplements, supplementation, as follows, dosage, alone, each time, available,
    after discharge, before discharge, prior to discharge, for that, for this, finally, to be continued, to continue, to be used
