spine surgery:
  chart: |
    DISCHARGE MEDICATIONS:
    Norco 7.5 mg one or two every 6 hours as needed for pain, Soma 350 mg up to three times a day for muscle spasm, and a Medrol Dosepak to be taken as directed.  He is to avoid anti-inflammatories for three months because of the fusion.
  expect:
    norco: take; 1 to 2; 7.5; every 6 hours; as needed
    soma: take; 350 mg; up to 3 times a day
    medrol: take
  sheet: [NSAID, 3 months]
after a miscarriage:
  chart: |
    HOSPITAL COURSE:
    She received Pitocin and one dose of Methergine.  She is Rh negative and was given RhoGAM.
    DISCHARGE PLAN:
    She will go home on doxycycline 100 mg twice daily for one week and Methergine 0.2 mg every 6 hours for a total of four doses.  She can take ibuprofen 800 mg every 8 hours for cramps.  She will start Ortho Tri-Cyclen this Sunday.
  expect:
    doxycycline: take; 100 mg; 2 times a day; 1 week
    methergine: take; 0.2 mg; every 6 hours; 4 doses
    ibuprofen: take; 800 mg; every 8 hours; as needed
    tri-cyclen: take; Sunday; !once a week
transfer to a nursing home:
  chart: |
    DISPOSITION:
    She will be transferred back to her nursing home on the following:
    1.  Aricept 10 mg at bedtime.
    2.  Remeron 15 mg at bedtime.
    3.  Megace 400 mg (10 mL) twice a day.
    4.  Ceftin 250 mg b.i.d. for 5 days.
    5.  Pureed diet with thickened liquids.
  expect:
    aricept: take; 10 mg; bedtime
    remeron: take; 15 mg
    megace: take; 400 mg; 10 mL; 2 times a day
    ceftin: take; 250 mg; 5 days
no changes to a known list:
  chart: |
    CURRENT MEDICATIONS:
    Lisinopril 10 mg daily and Zocor 20 mg daily.
    PHYSICAL EXAMINATION:
    Normal.
    HOSPITAL COURSE:
    Ruled out for infarction.  No changes were made to his medications.
    DISCHARGE INSTRUCTIONS:
    He is to continue his current medications and add Prilosec OTC once daily.
  expect:
    lisinopril: continue; 10 mg
    zocor: continue; 20 mg
    prilosec: new; once a day
sickle cell:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  Hydroxyurea 500 mg capsules, 3 capsules daily.
    2.  Folic acid 1 mg everyday.
    3.  Penicillin VK 250 mg b.i.d.
    4.  MSIR 15 mg q.4 h. for breakthrough pain as needed.
    5.  MS Contin 30 mg b.i.d. x3 days, then 15 mg b.i.d. x3 days, then discontinue.
    6.  Senokot-S 2 tabs at night; hold for diarrhea.
  expect:
    hydroxyurea: take; 3 capsules; 500 mg; once a day
    folic: take; 1 mg; once a day
    penicillin: take; 250 mg; 2 times a day
    contin: take; 30 mg; 15 mg; Then stop
    morphine: take; 15 mg; every 4 hours; as needed
    senokot: take; 2 tablets; night; diarrhea
the verb comes last:
  chart: |
    HOSPITAL COURSE:
    Flecainide was stopped because of a wide QRS.  Sotalol 80 mg twice daily was substituted and will be continued at home.  Pradaxa 150 mg twice daily was prescribed.  Digoxin is not to be resumed.  A nicotine patch was offered.  Zofran is available if she needs it.
    DISPOSITION:
    Home.
  expect:
    sotalol: take; 80 mg; 2 times a day
    pradaxa: take; 150 mg; 2 times a day
    digoxin: stop
    flecainide: stop
a premature baby:
  chart: |
    MEDICATIONS DURING THE STAY:
    Ampicillin, gentamicin, caffeine, Curosurf, indomethacin.
    MEDICATIONS AT THE TIME OF DISCHARGE:
    Fer-In-Sol 0.3 mL (4.5 mg) by mouth once a day; Tri-Vi-Sol 1 mL daily; Diuril 40 mg (0.8 mL) q.12 hours; nystatin suspension 1 mL to each cheek q.i.d. until 48 hours after the thrush clears; Desitin with diaper changes.
    FEEDS:
    NeoSure 22 calorie 60 mL q.3 h.
  expect:
    fer-in-sol: take; 0.3 mL; 4.5 mg; once a day
    tri-vi-sol: take; 1 mL
    diuril: take; 40 mg; 0.8 mL; every 12 hours
    nystatin: take; 1 mL; 4 times a day; each cheek
    desitin: take; diaper
thyroid surgery:
  chart: |
    HOSPITAL COURSE:
    Her calcium was 7.9 on the first morning and 8.4 after calcium gluconate.  She was sent home on Tums two tablets three times a day, Rocaltrol 0.25 mcg twice a day and Cytomel 25 mcg twice a day, with Vicodin for pain.  Synthroid will be started after her radioiodine scan.  Her Tapazole has been discontinued.
  expect:
    tums: take; 2 tablets; 3 times a day
    rocaltrol: take; 0.25 mcg; 2 times a day
    cytomel: take; 25 mcg
    vicodin: take; pain
    tapazole: stop
    synthroid: take; after your radioiodine scan
bypass surgery:
  chart: |
    DISCHARGE MEDICATIONS:  The patient was instructed to take aspirin 81 mg, Lopressor 25 mg b.i.d., Lasix 40 mg and K-Dur 20 mEq each daily for one week, amiodarone 200 mg b.i.d., Niferex 150 mg b.i.d. for a month, and Darvocet p.r.n.  He was told not to restart the Norvasc or Imdur.
  expect:
    aspirin: take; 81 mg
    lopressor: take; 25 mg; 2 times a day
    lasix: take; 40 mg; once a day; 1 week
    k-dur: take; 20 mEq; once a day; 1 week
    amiodarone: take; 200 mg
    niferex: take; 150 mg; 1 month
    darvocet: take; as needed
    norvasc: stop
    imdur: stop
a short psychiatric stay:
  chart: |
    PAST PSYCHIATRIC HISTORY:
    Prior trials of Paxil, Effexor and lithium.  She overdosed on 30 tablets of Tylenol 500 mg.
    COURSE IN THE HOSPITAL:
    Mucomyst was completed.  We started Celexa 20 mg daily and raised it to 40 mg daily.  Seroquel 50 mg at bedtime was added for sleep.  Klonopin was tapered and discontinued.
    AFTERCARE:
    She will continue Celexa and Seroquel at the present doses.
  expect:
    celexa: take; 40 mg; once a day; !20 mg
    seroquel: take; 50 mg; bedtime
therapy summary with no orders:
  chart: |
    SUBJECTIVE:
    The patient reports that she takes ibuprofen 400 mg twice a day and has stopped her Lortab.
    TREATMENT:
    Ultrasound and iontophoresis with dexamethasone 4 mg/mL three times a week.
    PLAN:
    Discharge from physical therapy to a home program.
  expect: {lortab: stop}
infection with a line:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  Invanz 1 gram IV q.24h. for a total of 6 weeks (stop date 08/15).
    2.  Rifampin 300 mg 2 p.o. q.a.m.
    3.  Lactinex one packet t.i.d.
    4.  Santyl to the heel ulcer once a day.
    5.  Lantus 45 units at bedtime, and Apidra 1 unit for every 15 grams of carbohydrate.
    6.  Actos was discontinued.
    7.  Glucophage 850 mg t.i.d. will be resumed in 2 days.
  expect:
    invanz: take; 1 gram; 6 weeks; August 15
    rifampin: take; 2 pills; 300 mg; morning
    lactinex: take; 1 packet; 3 times a day
    santyl: take; heel; once a day
    lantus: take; 45 units
    apidra: take; 1 unit for every 15 grams
    actos: stop
    glucophage: paused; 2 days
a stroke with a planned switch:
  chart:
    01-hp.txt: |
      NEUROLOGY ADMISSION H&P
      Home medications (per pharmacy fill hx):
        1. ASA 81 mg daily
        2. pravastatin 20 mg qHS
        3. omeprazole 20 mg daily
        4. glimepiride 2 mg daily (not taking)
        5. timolol 0.5% 1 gtt OU BID
        6. Vit D 1000 IU daily
      ALL: ACE inhibitors (angioedema), iodinated contrast
    04-progress.txt: |
      PROGRESS NOTE HD3
      A/P
      # stroke: DAPT, atorva 80. Change omeprazole to pantoprazole (clopidogrel interaction).
      # HTN: start amlodipine 5
    05-discharge-orders.txt: |
      DISCHARGE ORDERS
      Rx:
      aspirin 81 mg PO daily, indefinitely
      clopidogrel 75 mg PO daily x 21 days total (through 3/22), then STOP
      atorvastatin 80 mg PO qHS -- replaces pravastatin
      pantoprazole 40 mg PO daily
      amlodipine 10 mg PO daily
      cholecalciferol 25 mcg (1,000 units) PO daily
  expect:
    aspirin: continue; 81 mg
    clopidogrel: new; 75 mg; 21 days; March 22
    atorvastatin: new; 80 mg
    pravastatin: stop
    pantoprazole: new; 40 mg
    omeprazole: stop
    amlodipine: new; 10 mg
    cholecalciferol: continue; 25 mcg
  asks: [unexplained_medicine timolol]
  sheet: [allergy or bad reaction]
after a birth:
  chart:
    01-admission.txt: |
      L&D ADMISSION
      Meds: PNV, ASA 81 mg daily, labetalol 200 mg BID, NPH 12u qhs, sertraline 50 mg
      Allergies: none
    03-discharge-orders.txt: |
      DISCHARGE ORDERS
      Discharge medications
      [x] ibuprofen 600 mg q6h scheduled x 3 days, then prn
      [x] acetaminophen 1 g q6h, alternate w/ ibuprofen
      [x] oxycodone 5 mg q4h prn breakthrough pain #12
      [x] nifedipine XL 30 mg daily; hold if BP <110/60
      [x] labetalol 300 mg TID (was 200 BID)
      [x] PNV daily while breastfeeding
      [x] sertraline 50 mg daily
      [ ] enoxaparin 40 mg daily
      D/c ASA and NPH - no longer needed after delivery.
  expect:
    ibuprofen: new; 600 mg; every 6 hours; 3 days; only for symptoms
    acetaminophen: new; 1 gram; every 6 hours
    oxycodone: new; 5 mg; as needed
    nifedipine: new; 30 mg; 110/60
    labetalol: changed; 300 mg 3 times a day
    prenatal: continue
    sertraline: continue; 50 mg
    aspirin: stop
    nph: stop
a transplant list with labelled fields:
  chart: |
    Discharge Medication List
    NEW medications
    - Name: sodium bicarbonate; Dose: 650 mg; Route: oral; Frequency: three times daily
    - Name: fluconazole; Dose: 200 mg; Route: oral; Frequency: daily; Duration: 14 days
    Medications with DOSE CHANGES
    - Prograf: decrease from 3 mg BID to 1 mg BID while on fluconazole
    - Lasix: now 20 mg every other day (previously daily)
    Medications to CONTINUE without change
    - Myfortic 360 mg 2 tabs BID
    Medications ON HOLD
    - losartan 25 mg: do not take until your labs on Monday
    Medications you should NO LONGER take
    - potassium chloride 10 mEq
  expect:
    bicarbonate: new; 650 mg; 3 times a day
    fluconazole: new; 200 mg; 14 days
    prograf: changed; Take 1 mg 2 times a day
    lasix: changed; 20 mg; every other day
    myfortic: continue; 2 tablets
    losartan: paused; Monday
    potassium: stop
alcohol withdrawal, leaving early:
  chart:
    01-hp.txt: |
      H&P
      Medications: none
      Allergies: Haldol (dystonia)
      Plan: CIWA w/ lorazepam, thiamine 500 IV TID, folate, MVI, Keppra 500 BID
    03-ama-note.txt: |
      DISCHARGE NOTE - AMA
      Pt leaving AMA. No benzodiazepines prescribed. Scripts sent to pharmacy: thiamine 100 mg daily, folic acid 1 mg daily, gabapentin 300 mg TID x 4 days. Declined naltrexone. Narcan kit provided.
  expect:
    thiamine: new; 100 mg
    folic: new; 1 mg
    gabapentin: new; 300 mg; 4 days
    narcan: new
neutropenic fever:
  chart:
    01-hp.txt: |
      ONCOLOGY H&P
      HOME MEDS
      ondansetron 8 mg q8h prn | acyclovir 400 mg BID | lisinopril 10 mg daily | oxycodone 5 mg q6h prn | Eliquis 5 mg BID
    04-discharge-orders.txt: |
      DISCHARGE ORDERS
      MEDS
      Levofloxacin 750 mg q24h until ANC >500 (clinic will advise)
      Magic mouthwash 10 mL swish/spit QID prn mouth pain
      Ondansetron, acyclovir, oxycodone: continue at home doses
      Eliquis ON HOLD for plt 32k; resume when plt >50k per Dr. Okoro
      Lisinopril d/c'd (hypotension)
      Avoid acetaminophen (masks fever), aspirin and NSAIDs
  expect:
    levofloxacin: new; 750 mg; once a day; 500
    mouthwash: new; 10 mL; 4 times a day; as needed
    ondansetron: continue; 8 mg; as needed
    acyclovir: continue; 400 mg
    oxycodone: continue; 5 mg; as needed
    eliquis: paused; 50
    lisinopril: stop
    acetaminophen: stop
    aspirin: stop
  sheet: [NSAID]
