# The kinds of note, in the order that their patterns are tried on a title.
notes: [orders, operation, consult, admission, daily, report]

headings: {summary: "", problems: Course, chronic: Chronic and other problems, transitions: Transitional issues}

# The transitional issues: medicines by what became of them, and where the patient went.
actions: {new: New, changed: Changed, paused: Held, stop: Stopped, continue: Due to end, take: Discharge medicines}
outcomes:
  home: Discharged home.
  facility: Discharged to a facility.
  hospice: Discharged to hospice care.
  against_advice: Left against medical advice.
  died: Died in hospital.

# A medicine's directions. `counted` are the units that take a plural.
counted: [pill, tablet, capsule, puff, spray, drop, unit, inhalation, minute, hour, day, week, month, dose]
durations: {"": "for {}", more: "for another {}", total: "for {} in all", about: "for about {}", up_to: "for up to {}", at_least: "for at least {}"}
routes: {vein: IV, picc_vein: IV by PICC, injection: by injection, under_skin: subcut, muscle: IM, nebulizer: nebulized}

# Two clauses that differ only by these say the same.
small_words: [a, an, the, and, or, of, to, "on", in, at, for, with, w, was, is, were, by, per, now, today, cont, continue, mg,
  outpt, outpatient, needs]

# The words of a dose. With them, a name that no lexicon knows is still a treatment.
dosing: [iv, po, im, sl, prn, bid, tid, qid, gtt, drip, infusion, bolus, load, empiric, gentle, ssi, atc, scheduled, nebs,
  units, mg, mcg, ml, ns, lr, saline, d5w, d5lr, q2h, q4h, q6h, q8h, q12h, q24h, qhs, qam, topical, fluids, dose, kg]

# Ward shorthand that a reader elsewhere may not share, and the abbreviations that the Joint Commission and ISMP
# list as unsafe. A key in lower case also matches with a capital, and one that starts with q in any case.
shorthand:
  w/: with
  w/o: without
  p/w: presented with
  a/w: admitted with
  c/f: concern for
  c/b: complicated by
  c/o: complained of
  d/t: due to
  d/w: discussed with
  h/o: history of
  i/s/o: in the setting of
  o/n: overnight
  f/u: follow-up
  dc'd: stopped
  d/c'd: stopped
  d/ced: stopped
  dced: stopped
  abx: antibiotics
  appt: appointment
  asx: asymptomatic
  BCx: blood cultures
  UCx: urine culture
  brady: bradycardia
  cx: culture
  decr: decreased
  incr: increased
  dx: diagnosis
  fx: fracture
  gtt: infusion
  hx: history
  mod: moderate
  neg: negative
  NGTD: no growth to date
  e/o: evidence of
  dz: disease
  sz: seizure
  gaba: gabapentin
  prava: pravastatin
  hypoK: hypokalemia
  HypoK: Hypokalemia
  hyperK: hyperkalemia
  HyperK: Hyperkalemia
  hypoNa: hyponatremia
  HypoNa: Hyponatremia
  w/u: work-up
  tol: tolerating
  MALE: man
  FEMALE: woman
  sched: scheduled
  PTA: before admission
  til: until
  incl: including
  CTH: CT head
  NCHCT: CT head
  NSGY: neurosurgery
  BB: beta blocker
  BIBEMS: brought in by ambulance
  plts: platelets
  lg: large
  bx: biopsy
  b/c: because
  BIBA: brought in by ambulance
  afeb: afebrile
  nl: normal
  outpt: outpatient
  pos: positive
  pt: patient
  tmrw: tomorrow
  pulm: pulmonary
  resp: respiratory
  sx: symptoms
  tachy: tachycardia
  thru: through
  trop: troponin
  procal: procalcitonin
  wk: week
  wks: weeks
  wt: weight
  wts: weights
  yr: year
  yrs: years
  qd: daily
  q.d.: daily
  q.d: daily
  qday: daily
  qod: every other day
  q.o.d.: every other day
  qhs: at bedtime
  q.h.s.: at bedtime
  h.s.: at bedtime
  qam: every morning
  qpm: every evening
  tiw: 3 times a week
  SQ: subcut
  subq: subcut
  subcu: subcut
  MSO4: morphine sulfate
  MgSO4: magnesium sulfate
  µg: mcg
  IU: international units

# An order in the team's own plan, as it reads once it has been carried out.
past:
  add: added
  begin: began
  replete: repleted
  offer: offered
  place: placed
  broaden: broadened
  change: changed
  cont: continued
  continue: continued
  convert: converted
  consolidate: consolidated
  cut: cut
  drop: stopped
  cease: stopped
  halve: halved
  raise: raised
  rotate: rotated
  delay: delayed
  liberalize: liberalized
  load: loaded
  titrate: titrated
  de-escalate: de-escalated
  decr: decreased
  decrease: decreased
  discontinue: stopped
  diurese: diuresed
  extend: extended
  finish: finished
  give: gave
  hold: held
  holding: held
  incr: increased
  increase: increased
  keep: kept
  narrow: narrowed
  pull: pulled
  reduce: reduced
  remove: removed
  restart: restarted
  resume: resumed
  start: started
  stop: stopped
  switch: switched
  transfuse: transfused
  transition: transitioned
  treat: treated
  uptitrate: uptitrated
  avoid: avoided
  avoiding: avoided

# The headings of a note that is ordered by organ system.
systems:
  Neurological: neuro|neurologic|neurological|neurology|cns|neuro/pain|neuro/psych|sedation
  Cardiovascular: cv|cvs|cards|cardiac|cardio|cardiovascular|hemodynamics
  Respiratory: resp|pulm|pulmonary|respiratory
  Gastrointestinal: gi|gi/fen|fen/gi|gastrointestinal|gi/nutrition|abd
  Renal: renal|gu|renal/gu|gu/renal|renal/fen|renal/lytes|genitourinary
  Infection: id|infectious|infectious disease|heme/id|id/heme
  Hematology: heme|haem|hematology|hematologic|heme/onc
  Endocrine: endo|endocrine
  Musculoskeletal and skin: msk|skin|msk/skin|wound

# Shorthand that depends on what stands around it. `needs` spares most sentences the search.
rewrites:
  - needs: [SC]
    pattern: (?<!% )\bSC\b
    to: subcut
    examples: {heparin 5000 SC: heparin 5000 subcut, 70% SC veteran: 70% SC veteran}
  - needs: ["0"]
    pattern: '^(?:0\d[0-5]\d|___ \d\d?:\d\d ?[AaPp][Mm]) (?=[A-Za-z])'
    to: ""
    examples: {"0420 ECG: sinus": "ECG: sinus", 1000 mL NS: 1000 mL NS}
  - needs: [": "]
    pattern: ^(\d\d?/\d\d?):(?= )
    to: On \1,
    examples: {"2/10: stopped ticagrelor": "On 2/10, stopped ticagrelor"}
  - needs: [" down to"]
    pattern: ^back (\S+) down to
    to: reduce \1 to
    examples: {back Keppra down to 1000: reduce Keppra to 1000}
  - needs: ["ion pt"]
    pattern: (?<=transition )pt\b
    to: point
    examples: {mass at the transition pt: mass at the transition point}
  - needs: [" ___ "]
    pattern: (?:(?<=[A-Z]{3})|(?<=ia)|(?<=is)|(?<=thy)|(?<=shock)|(?<=failure))(?<!PCP)(?<!EGD)(?<!ERCP)(?<! is) ___ (?!(?:on|with|w|s|in|at|and|to|for|by|who|show\w+|(?!missed)\w+ed)\b)(?=[a-z]{4})
    to: " due to "
    examples: {DKA ___ insulin rationing: DKA due to insulin rationing, EGD ___ with clip: EGD ___ with clip}
  - needs: ["othing to su"]
    pattern: \b([Nn])othing to (?:suggest|support)
    to: \1o evidence of
    examples: {Nothing to suggest meningitis: No evidence of meningitis}
  - needs: ["Dr. ___", "PCP ___"]
    pattern: '(?:,| w/| with)? Dr\. ___,?(?= |$)|(?<=PCP) ___'
    to: ""
    examples: {Cardiology Dr. ___ in 4 weeks: Cardiology in 4 weeks}
  - needs: [" .", "(.", "-."]
    pattern: (?<![\w.)])\.(?=\d)
    to: "0."
    examples: {digoxin .125 mg: digoxin 0.125 mg}
  - needs: [".0"]
    pattern: (?<=\d)\.0+(?= ?(?:mg|mcg|g|mL|units?|[Uu])\b(?!/d?[Ll]))
    to: ""
    examples: {warfarin 5.0 mg: warfarin 5 mg, creatinine 1.0 mg/dL: creatinine 1.0 mg/dL}
  - needs: [u, U]
    pattern: (\d) ?[Uu]\b(?!/(?:m?L|S)\b|-)
    to: \1 units
    examples: {glargine 14U: glargine 14 units, lipase 900 U/L: lipase 900 U/L}
  - needs: [IU/]
    pattern: \bIU/
    to: international units/
    examples: {CK 2000 IU/L: CK 2000 international units/L}
  - needs: ["1 units"]
    pattern: (?<![\d./-])1 units
    to: 1 unit
    examples: {1u pRBC: 1 unit pRBC}
  - needs: [cc]
    pattern: (\d) ?cc\b
    to: \1 mL
    examples: {500cc LR: 500 mL LR}
  - needs: ["2/2"]
    pattern: ^(?!.*(?i:cx|cultur|bottle))(.{0,200}?[A-Za-z-] |)(?<!\bon )2/2(?= [A-Za-z])
    to: \1due to
    examples: {anemia 2/2 bleeding: anemia due to bleeding, BCx 2/2 MSSA: blood cultures 2/2 MSSA}
  - needs: ["iven:"]
    pattern: (?<=[Gg]iven):(?= )
    to: ""
    examples: {"Given: aspirin": Given aspirin}
  - needs: ["->", "→"]
    pattern: " ?(?:-{1,3}>|→) ?"
    to: " → "
    examples: {Na 127->135: Na 127 → 135}
  - needs: [" dc", " d/c"]
    pattern: \b([Aa]t|for|after|before|on) d/?c\b(?!')
    to: \1 discharge
    examples: {No insulin at dc: No insulin at discharge}
  - needs: ["c w", "c on"]
    pattern: \b[Dd]/?c(?= w(?:eigh)?t| on \d+\.?$)
    to: discharge
    examples: {dc wt 181 lb: discharge weight 181 lb}
  - needs: [___]
    pattern: ^(?:___[ :,-]{0,3})+(?=[A-Za-z])|(?:on )?(?<!\bin )(?<!\bat )(?<!\bto )(?<!\bof )(?<!\bsince )___\W{0,3}$| ___(?=:)
    to: ""
    examples: {___ TEE: TEE, "CXR ___: clear": "CXR: clear"}
  - needs: &dc ["dc ", "d/c ", "Dc ", "D/c ", "D/C "]
    pattern: (^|[,;] )[Dd]/?[Cc] (?=(?:on|home|to|w|with|planning|instructions|today|summary)\b)
    to: "\\1discharge "
    examples: {dc w/ Foley: discharge with Foley}
  - needs: *dc
    pattern: (^|[,;] )[Dd]/?c (?=[A-Za-z])
    to: "\\1stop "
    examples: {"finish Ancef, dc Foley": "finish Ancef, stop Foley"}
  - needs: ["R "]
    pattern: (?:^|(?<=[a-z,;:/] ))R (?=[a-z]{3})(?!wave|and |with )
    to: "right "
    examples: {hot R knee: hot right knee, poor R wave: poor R wave}
  - needs: ["L "]
    pattern: (?:^|(?<=[a-z,;:/] ))L (?=[a-z]{3})(?!and |with )
    to: "left "
    examples: {landed on L side: landed on left side, 3 L off: 3 L off}
  - needs: [" RA"]
    pattern: (?:\b[Oo]n|(?<=%)) RA\b(?! med| ther| flare)
    to: " on room air"
    examples: {95% RA: 95% on room air, RA flare: RA flare}
  - needs: ["dx "]
    pattern: \bdx (?=para|mammo|lap|thora)
    to: "diagnostic "
    examples: {dx paracentesis: diagnostic paracentesis}
  - needs: ["peaked "]
    pattern: peaked (?=\d[\d.,]*(?![\d/]))
    to: "peaked at "
    examples: {Cr peaked 1.7: Cr peaked at 1.7, peaked 3/10: peaked 3/10}
  - needs: ["p/w "]
    pattern: p/w (\d+) ?(d|h|wks?|days?|weeks?) (?!of|h/o|hx|hist)
    to: "p/w \\1 \\2 of "
    examples: {p/w 5d cough: presented with 5 days of cough}
  - needs: [NGTD]
    pattern: (?<=\w) NGTD
    to: " had no growth to date"
    examples: {BCx NGTD: blood cultures had no growth to date}
  - needs: ["ic CP"]
    pattern: (?<=leuritic )CP\b
    to: chest pain
    examples: {pleuritic CP: pleuritic chest pain}
