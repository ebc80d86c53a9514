a medicine started in the stay is not on the list:
  chart: |
    HOSPITAL COURSE: A pacemaker was placed. Norvasc 5 mg was added as well.
    PLAN:
    He is discharged home to continue his previous home medications, which are:
    1. Actos 45 mg a day.
    2. Lasix 20 mg daily.
  expect: {pioglitazone: continue; 45 mg, furosemide: continue; 20 mg}
  asks: [unconfirmed_medicine amlodipine, "!not_on_list"]
usual medicines that only the story names:
  chart: |
    HISTORY OF PRESENT ILLNESS: She has also been on high-dose prednisone. She tried Zoloft years ago.
    HOSPITAL COURSE: Her usual medications of Dilantin and Depakene were given. Plavix was started in addition to aspirin.
  expect: {}
  asks:
    - unconfirmed_medicine prednisone
    - unconfirmed_medicine phenytoin
    - unconfirmed_medicine valproate
    - unconfirmed_medicine aspirin
    - "!unconfirmed_medicine sertraline"
the medicines of the stay go on, unnamed:
  chart: "HOSPITAL COURSE: She was discharged with medications that she had been receiving on the ward."
  expect: {}
  asks: [home_list_missing medicines of the stay]
transfer orders after a home list that runs into the exam:
  chart:
    01-admission.txt: |
      Allergies: tramadol (confusion), penicillin (nausea, hives)

      Medications prior to admission
        Tylenol PM 2 tabs qHS

        Zorblax 5 mg daily

      Vitals 38.9 C, 104, 132/70, 96% RA
      WBC 15.9. Arthrocentesis: 95% PMN, GPC clusters, crystals pending.
    02-discharge-orders.txt: |
      Discharge medications:
      1) oxycodone 2.5 mg PO q4h PRN pain
      2) amoxicillin 500 mg PO TID for 5 days
      Do not give: Tylenol PM
  expect: {Tylenol PM: stop, oxycodone: new; as needed, amoxicillin: new}
  asks:
    - unexplained_medicine zorblax
    - "!unexplained_medicine vitals"
    - "!unexplained_medicine gpc"
    - 'allergy a side effect of tramadol (class: opioid): "confusion"'
    - allergy an allergy to penicillin
aspirin powders are stopped, and aspirin is not:
  chart: |
    HOME MEDICATIONS:
    1. Goody's Extra Strength 1 packet TID prn
    2. aspirin 81 mg daily
    ASSESSMENT AND PLAN: PPI BID x8 wks. No NSAIDs or aspirin powders ever.
    DISCHARGE MEDICATIONS:
    1. aspirin 81 mg daily
    2. pantoprazole 40 mg PO Q12H
    3. Nicotine Patch 21 mg/day TD DAILY
  expect: {Goody: stop, aspirin: continue, pantoprazole: new; for 8 weeks, nicotine: "new; 21 mg per day; !TD"}
  sheet: [Do not take aspirin powders, This does not mean the aspirin on this list.]
a lower dose that only the story speaks of:
  chart: |
    HOSPITAL COURSE: Digoxin was restarted at a lower dose. Ampicillin was started but was discontinue at 48 hours.
    Her Cymbalta has been held because of the liver and should remain on hold until enzymes are normal.
    DISCHARGE MEDICATIONS: digoxin 0.125 mg daily, Lortab Elixir.
  expect: {digoxin: changed; lower dose than before, Lortab: take; liquid, duloxetine: paused; until enzymes}
  asks: ["!unconfirmed_medicine ampicillin"]
plans that the list has overtaken are no conflict:
  chart: |
    CONSULTATIONS:
    - metoprolol succinate 100 mg daily at dc
    - at dc Augmentin 875 BID to complete 10 days from ERCP
    ADDENDUM: Bradycardia overnight, so reduce metoprolol succinate to 50 mg daily.
    DISCHARGE MEDICATIONS:
    1. metoprolol succinate 50 mg PO DAILY
    2. amoxicillin-clavulanate 875 mg PO Q12H for 5 days
  expect: {metoprolol: changed; 50 mg, amoxicillin: "take; for 5 days.; !ERCP"}
  asks: ["!conflict"]
a conflict quotes both versions:
  chart: |
    DISCHARGE INSTRUCTIONS: Take Lasix 80 mg daily.
    DISCHARGE MEDICATIONS:
    1. Lasix 40 mg daily
  expect: {furosemide: take; 40 mg}
  asks: ['conflict "40 mg daily" against "80 mg daily"']
as at home is a whole order:
  chart: |
    PLAN: He can resume his home medications of Prandin and Lipitor.
    She is to continue Pepcid 40 mg at night, Imdur and metoprolol as prior to admission.
  expect:
    repaglinide: continue; as you did at home; !Ask
    atorvastatin: continue; as you did at home
    famotidine: take; 40 mg; !at home
    isosorbide: continue; as you did at home
    metoprolol: continue; as you did at home
  asks: [missing_dose to be taken as at home, "!missing_dose gives no"]
products that come ready measured, and scraps:
  chart: |
    DISCHARGE MEDICATIONS:
    1. Multivitamins daily.
    2. DuoNeb every 4 hours, dispensed 180 DuoNeb ampule's with one refill.
    3. nicotine patch 21 mg per 24 hour.
    4. Duragesic patch 100 mcg q.3.d.
    5. Prevacid to prevent her GI from aspirin, 30 mg daily.
    6. lactulose 20 g TID, titrate to 2-3 soft BMs/day
    7. prednisone 10 mg daily as per the GI recommendations.
    8. Advair 250/50 mcg, 1 puff b.i.d. She is told to rinse with mouthwash following every use.
  expect:
    multivitamin: take
    DuoNeb: take; how much to use; !mpule
    nicotine: take; once a day
    fentanyl: take; 100 mcg per hour
    lansoprazole: take; This protects the stomach.
    lactulose: take; so that you have 2 to 3 soft bowel movements
    prednisone: take; !recommend
    Advair: take; Rinse with mouthwash
  asks: ["!missing_dose gives no"]
what must not be filled in:
  chart: |
    HOSPITAL COURSE: Lasix was restarted at a lower dose and then titrated.
    PLAN: Continue blood thinners BID for 3 months. Resume home medications including insulin.
    DISCHARGE MEDICATIONS:
    1. Eliquis 5 mg BID
    2. Lasix 40 mg daily
  expect: {apixaban: take; !months, furosemide: take; !lower, insulin: continue}
  asks: [unconfirmed_dose gives one for its class, missing_dose no dose or frequency for insulin]
two medicines that are not to be taken together:
  chart: "DISCHARGE INSTRUCTIONS: Do not take Tylenol in addition to Percocet. Stop aspirin in addition to Plavix."
  expect: {aspirin: stop, clopidogrel: stop}
a ban that names a listed medicine:
  chart: |
    PLAN: No NSAIDs or aspirin.
    DISCHARGE MEDICATIONS: aspirin 81 mg daily
  expect: {aspirin: take; also says not to take it}
  asks: [conflict both to take aspirin]
  sheet: ["!Keep taking that"]
a stop that is for good:
  chart: |
    HOME MEDICATIONS: digoxin 0.125 mg daily
    HOSPITAL COURSE: She had been on Prempro for three years, which she has been told to stay off of permanently.
    Digoxin should never be restarted.
    DISCHARGE MEDICATIONS: aspirin 81 mg daily
  expect: {Prempro: stop, digoxin: stop, aspirin: new}
