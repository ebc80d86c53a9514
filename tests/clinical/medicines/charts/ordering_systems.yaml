start, change, continue and stop groups:
  chart: |
    Discharge Medications:
    START taking these medications
    apixaban 5 mg tablet
    Commonly known as: ELIQUIS
    Take 2 tablets (10 mg total) by mouth 2 (two) times a day for 7 days, THEN 1 tablet (5 mg total) 2 (two) times a day.
    Start taking on: March 4, 2026

    ondansetron ODT 4 mg disintegrating tablet
    Commonly known as: ZOFRAN-ODT
    Dissolve 1 tablet (4 mg total) on the tongue every 8 (eight) hours if needed for nausea or vomiting for up to 7 days.

    CHANGE how you take these medications
    metoprolol succinate XL 50 mg 24 hr tablet
    Commonly known as: TOPROL-XL
    Take 1.5 tablets (75 mg total) by mouth 1 (one) time each day. Do not crush or chew.
    What changed: how much to take

    CONTINUE taking these medications
    albuterol HFA 90 mcg/actuation inhaler
    Inhale 2 puffs every 6 (six) hours if needed for wheezing.

    insulin glargine 100 unit/mL (3 mL) injection pen
    Inject 18 Units under the skin every night.

    STOP taking these medications
    aspirin 81 mg EC tablet
    naproxen 500 mg tablet
    Commonly known as: NAPROSYN
  expect:
    apixaban: new; 10 mg; 2 times a day for 7 days; Then take; 5 mg
    ondansetron: new; 4 mg; every 8 hours; as needed
    metoprolol: changed; 75 mg; once a day
    albuterol: continue; 2 puffs; every 6 hours; as needed
    glargine: continue; 18 units; night
    aspirin: stop
    naproxen: stop
prescription tails:
  chart: "Medications on Admission:\nThe Preadmission Medication list is accurate and complete.\n1. Lisinopril 20 mg PO DAILY \n2. Omeprazole 20 mg PO DAILY \n3. Warfarin 5 mg PO 3X/WEEK (MO,WE,FR) \n4. Warfarin 2.5 mg PO 4X/WEEK (___) \n5. Sertraline 50 mg PO DAILY \n\n \nDischarge Medications:\n1.  OxyCODONE (Immediate Release) ___ mg PO Q4H:PRN Pain - \nModerate \nRX *oxycodone 5 mg ___ tablet(s) by mouth every four (4) hours \nDisp #*20 Tablet Refills:*0 \n2.  Senna 8.6 mg PO BID:PRN Constipation - First Line  \n3.  Omeprazole 40 mg PO BID  \n4.  Warfarin 5 mg PO 3X/WEEK (MO,WE,FR)  \n5.  Warfarin 2.5 mg PO 4X/WEEK (___)  \n6.  Glargine 12 Units Bedtime\nHumalog 4 Units Breakfast\nHumalog 4 Units Lunch\nHumalog 6 Units Dinner\nInsulin SC Sliding Scale using HUM Insulin  \n7.  Fluticasone-Salmeterol Diskus (250/50)  1 INH IH BID  \n8. HELD- Lisinopril 20 mg PO DAILY  This medication was held. Do \nnot restart Lisinopril until BMP reviewed by PCP\n"
  expect:
    oxycodone: new; every 4 hours; as needed; !20
    senna: new; 8.6 mg; 2 times a day; as needed
    omeprazole: changed; 40 mg; 2 times a day
    warfarin: continue; 5 mg; Monday; 2.5 mg
    glargine: new; 12 units; bedtime
    humalog: new; 4 units; 6 units; sliding scale
    fluticasone: new; 1 puff; 2 times a day
    lisinopril: paused; until; !BMP; !PCP
  asks: [unexplained_medicine sertraline]
british letter:
  chart: |
    Drug history: Ramipril 5mg OD, Bendroflumethiazide 2.5mg OM, Simvastatin 40mg ON, Co-codamol 30/500 TT QDS PRN
    Allergies: Penicillin (rash)
    TTO:
    Clarithromycin 500mg BD for 5/7 - NEW
    Prednisolone 30mg OM 5 days then stop - NEW
    Salbutamol 100mcg inh 2 puffs QDS PRN - NEW
    Ramipril 2.5mg OD - REDUCED (AKI)
    Co-codamol 30/500 TT QDS PRN
    Simvastatin - WITHHELD whilst on clarithromycin, restart once course complete
    Bendroflumethiazide - STOPPED (hyponatraemia)
    Adcal-D3 T BD
  expect:
    clarithromycin: new; 500 mg; 2 times a day; 5 days
    prednisolone: new; 30 mg; morning; 5 days
    salbutamol: new; 2 puffs; 4 times a day; as needed
    ramipril: changed; 2.5 mg; once a day
    co-codamol: continue; 2; 4 times a day; as needed; !TT
    simvastatin: paused; clarithromycin
    bendroflumethiazide: stop
    adcal: new; 2 times a day
a table:
  chart: |
    DISCHARGE MEDICATIONS
    | Medication | Dose | Route | Frequency | Status | Comment |
    |---|---|---|---|---|---|
    | Tacrolimus | 2 mg | PO | q12h | Changed | was 3 mg; trough goal 8-10 |
    | Mycophenolate mofetil | 500 mg | PO | BID | Hold | until WBC recovers |
    | Prednisone | 5 mg | PO | daily | Continue | |
    | Valganciclovir | 450 mg | PO | daily | New | through 6/30 |
    | Bactrim SS | 1 tab | PO | MWF | Continue | PJP ppx |
    | Amlodipine | 10 mg | PO | daily | Stop | edema |
  expect:
    tacrolimus: changed; 2 mg; every 12 hours
    mycophenolate: paused; until
    prednisone: continue; 5 mg; once a day
    valganciclovir: new; 450 mg; June 30
    bactrim: continue; 1 tablet; Monday
    amlodipine: stop
a stay with a consult and an addendum:
  chart:
    01-h-and-p.txt: |
      HISTORY AND PHYSICAL
      Home meds: metformin 1000 BID, glipizide 10 mg daily, losartan 100 mg daily, atorvastatin 40 qhs, ASA 81, gabapentin 300 mg TID, tamsulosin 0.4 mg qhs
      Allergies: PCN (hives)
      A/P:
      # AKI - hold losartan, metformin. IVF.
      # Pyelo - ceftriaxone 1 g q24h
      # DM2 - SSI, hold glipizide
    02-consult.txt: |
      NEPHROLOGY CONSULT
      Recs:
      - No NSAIDs
      - Would not resume metformin, eGFR 28
      - Renally dose gabapentin
    03-discharge-orders.txt: |
      DISCHARGE ORDERS
      Discharge meds:
      - cefpodoxime 200 mg daily thru 4/18
      - glipizide 5 mg daily w/ breakfast (decreased)
      - atorvastatin 40 mg qhs
      - ASA 81 mg daily
      - gabapentin 100 mg TID (↓ from 300)
      - linagliptin 5 mg daily
      HOLD losartan until BMP reviewed by PCP
      STOP metformin
    04-addendum.txt: |
      ADDENDUM
      Culture shows ESBL E. coli. Change cefpodoxime to ciprofloxacin 500 mg daily x 7 days. Insurance does not cover linagliptin; sitagliptin 25 mg daily instead.
  expect:
    cefpodoxime: stop
    ciprofloxacin: new; 500 mg; once a day; 7 days
    glipizide: changed; 5 mg
    atorvastatin: continue; 40 mg; bedtime
    aspirin: continue; 81 mg
    gabapentin: changed; Take 100 mg 3 times a day
    linagliptin: stop
    sitagliptin: new; 25 mg; once a day
    losartan: paused; !BMP
    metformin: stop
  asks: [unexplained_medicine tamsulosin]
  sheet: [NSAID]
terse orders:
  chart:
    01-admission.txt: |
      ADMISSION H&P
      MEDICATIONS PRIOR TO ADMISSION
      furosemide 20 mg PO daily
      spironolactone 50 mg PO daily
      propranolol 20 mg BID
      zolpidem 10 mg qhs prn
      ibuprofen OTC prn
      levothyroxine 112 mcg qAM
      omeprazole 20 mg daily
    03-progress.txt: |
      PROGRESS NOTE
      Plan:
      - d/c octreotide gtt
      - zolpidem stopped, do not resume (HE)
      - lactulose 30 mL TID
    05-orders.txt: |
      DISCHARGE ORDERS
      Medications
      1) lactulose 20 g/30 mL: 30 mL PO TID, titrate to 2-3 BMs/day
      2) rifaximin 550 BID
      3) Lasix 20 -> 40 mg daily
      4) Aldactone incr to 100 mg daily
      5) carvedilol 3.125 mg BID (replaces propranolol)
      6) Synthroid 112 mcg qAM - no change
      7) pantoprazole 40 mg BID x 8 wks then daily, in place of home omeprazole
      8) APAP 500 mg q6h prn, max 2 g/day
      No ibuprofen/NSAIDs.
  expect:
    lactulose: new; 30 mL; 3 times a day
    rifaximin: new; 550; 2 times a day
    lasix: changed; Take 40 mg once a day
    aldactone: changed; 100 mg
    carvedilol: new; 3.125 mg
    propranolol: stop
    synthroid: continue; 112 mcg
    pantoprazole: new; 40 mg; 8 weeks; once a day
    omeprazole: stop
    acetaminophen: new; 500 mg; as needed; 2 grams
    ibuprofen: stop
    zolpidem: stop
chemotherapy and eye drops:
  chart: |
    Discharge Rx
    - capecitabine 500 mg tabs: 3 tabs (1500 mg) PO BID days 1-14 of each 21-day cycle
    - dexamethasone 4 mg: 2 tabs daily on days 2-4 after chemo
    - filgrastim 300 mcg SQ daily x 7 d starting 24 h after chemo
    - loperamide 4 mg after first loose stool, then 2 mg after each loose stool, max 16 mg/day
    - prednisolone acetate 1% 1 gtt OS QID x1 wk, TID x1 wk, BID x1 wk, daily x1 wk
    - latanoprost 1 gtt OU qhs
    - semaglutide 0.5 mg SC weekly on Tuesdays
    - Trelegy Ellipta 100-62.5-25 1 inh daily, rinse mouth
    - insulin lispro 1 unit per 10 g carbs with meals + 1 unit for every 50 over 150
    - vit D3 50,000 IU qweek x8 wks
    - Entresto 24-26 mg 1 tab BID, start 36 h after last lisinopril dose
    - naloxone 4 mg nasal spray prn opioid overdose, may repeat in 2-3 min
  expect:
    capecitabine: take; 1,500 mg; 2 times a day; 1-14; 21
    dexamethasone: take; 2 tablets; days 2 to 4
    filgrastim: take; 300 mcg; 7 days; 24
    loperamide: take; 4 mg; 2 mg; 16 mg; after each loose stool
    prednisolone: take; left eye; 4 times a day for 1 week; 3 times a day for 1 week; once a day for 1 week
    latanoprost: take; each eye; bedtime
    semaglutide: take; 0.5 mg; Tuesday
    trelegy: take; 1 puff; once a day
    lispro: take; 1 unit per 10; 150
    d3: take; 50,000 units; once a week; 8 weeks
    entresto: take; 1 tablet; 24/26; 2 times a day; 36
    naloxone: take; 4 mg; as needed
