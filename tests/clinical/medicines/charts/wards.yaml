a heart attack:
  chart:
    01-admission-hp.txt: |
      CCU ADMISSION H&P
      Home Rx (wife's list):
      Zocor 20 mg qHS
      Norvasc 10 mg daily
      Glucotrol XL 10 mg daily
      Viagra 50 mg prn
      Aleve 220 mg BID prn back pain
      Prilosec OTC 20 mg daily
      finasteride 5 mg daily

      A/P:
      # STEMI s/p DES: ASA 81, ticagrelor 90 BID, heparin gtt off
    03-progress-note.txt: |
      PROGRESS NOTE
      # dyspnea 2/2 ticagrelor -> switch to prasugrel
      # HTN: amlodipine held
    05-discharge-orders.txt: |
      DISCHARGE ORDERS
      DISCHARGE MEDS
      1. aspirin EC 81 mg PO daily - lifelong
      2. prasugrel 10 mg PO daily x12 months minimum. DO NOT STOP w/o calling cardiology
      3. atorvastatin 80 mg PO qHS
      4. carvedilol 6.25 mg PO BID w/ meals
      5. lisinopril 2.5 mg tab, 1 tab PO daily
      6. nitroglycerin 0.4 mg SL q5min prn CP, max 3 doses; 911 if no relief after 1st dose
      7. glipizide ER 10 mg PO daily
      8. omeprazole 20 mg PO daily
      DISCONTINUE home simvastatin, amlodipine, naproxen, sildenafil (nitrate)
  expect:
    aspirin: new; 81 mg; once a day
    prasugrel: new; 10 mg; 12 months
    atorvastatin: new; 80 mg; bedtime
    carvedilol: new; 6.25 mg; 2 times a day
    lisinopril: new; 2.5 mg
    nitroglycerin: new; 0.4 mg; every 5 minutes; as needed; 3 doses; 911
    glipizide: continue; 10 mg
    omeprazole: continue; 20 mg
    simvastatin: stop
    amlodipine: stop
    naproxen: stop
    sildenafil: stop
  asks: [unexplained_medicine finasteride]
a clot, in capitals and wrapped:
  chart: "Medications on Admission:\nThe Preadmission Medication list may be inaccurate and requires \nfuther investigation.\n1. norethindrone-e.estradiol-iron 1 mg-20 mcg (21)/75 mg (7) \noral DAILY \n2. BuPROPion XL (Once Daily) 150 mg PO DAILY \n3. Ibuprofen 400-600 mg PO Q8H:PRN Pain - Mild \n4. Vitamin D ___ UNIT PO DAILY \n5. Topiramate (Topamax) 50 mg PO QHS \n6. Levothyroxine Sodium 50 mcg PO 6X/WEEK (___) \n\n \nDischarge Medications:\n1.  Rivaroxaban 15 mg PO BID Duration: 19 Days\nwith food \nRX *rivaroxaban [Xarelto] 15 mg (42)-20 mg (9) 1 tablets(s) by \nmouth as directed Disp #*1 Dose Pack Refills:*0 \n2.  Rivaroxaban 20 mg PO DINNER \nStart after you finish the 15 mg tablets on ___  \n3.  Acetaminophen 1000 mg PO Q8H:PRN Pain - Mild/Fever \nDo not exceed 3 grams in 24 hours  \n4.  Lidocaine 5% Patch 1 PTCH TD QAM right chest \nRX *lidocaine 5 % apply 1 patch to the chest wall once a day for \n12 hours Disp #*10 Patch Refills:*0 \n5.  BuPROPion XL (Once Daily) 150 mg PO DAILY  \n6.  Vitamin D ___ UNIT PO DAILY  \n7.  Levothyroxine Sodium 50 mcg PO 6X/WEEK (___)  \n8.  Polyethylene Glycol 17 g PO DAILY:PRN Constipation - Third \nLine  \n9. HELD- Ibuprofen 400-600 mg PO Q8H:PRN Pain - Mild  This \nmedication was held. Do not restart Ibuprofen until you have \nfinished rivaroxaban\n10.Rolling walker\nDx: PE. Prognosis: good. LON: 13 months\n\n \nDischarge Disposition:\nHome\n"
  expect:
    rivaroxaban: new; 15 mg; 2 times a day for 19 days; 20 mg
    acetaminophen: new; 1,000 mg; as needed; 3 grams
    lidocaine: new; 1 patch; morning
    bupropion: continue; 150 mg
    vitamin d: continue
    levothyroxine: continue; 50 mcg; 6 times a week
    polyethylene: new; 17 grams; as needed
    ibuprofen: paused; rivaroxaban
  asks: [unexplained_medicine topiramate]
cellulitis with a line:
  chart:
    01-admission-hp.txt: |
      H&P
      Medications PTA: Levemir 30 units BID, metformin ER 500 mg 2 tabs w/ dinner, Farxiga 10 mg qAM, Lyrica 75 mg BID, Cymbalta 60 mg daily, losartan/HCTZ 100/25 mg daily
    06-discharge-orders.txt: |
      Discharge Orders - signed
      Medications to take after discharge:
      - ceftriaxone 2 g IV q24h via PICC, end date 11/20/2026 (6 wks from debridement)
      - metronidazole 500 mg PO q8h thru 10/23, no EtOH
      - insulin detemir 24 units subcut BID (reduced from 30)
      - metformin ER 1,000 mg PO w/ dinner
      - pregabalin 75 mg PO BID
      - losartan-hydrochlorothiazide 100-25 mg 1 tab PO daily
      - sodium chloride 0.9% flush 10 mL IV before and after each dose
      Do NOT take: dapagliflozin (foot ulcer); Bactrim from urgent care
  expect:
    ceftriaxone: new; 2 grams; once a day; November 20
    metronidazole: new; 500 mg; every 8 hours; October 23
    detemir: changed; 24 units; 2 times a day
    metformin: continue; 1,000 mg
    pregabalin: continue
    losartan: continue
    sodium chloride: new; 10 mL
    dapagliflozin: stop
    bactrim: stop
  asks: [unexplained_medicine duloxetine]
bronchiolitis and an ear infection:
  chart:
    01-admission-hp.txt: |
      PEDIATRIC ADMISSION NOTE
      9 mo F, 8.4 kg
      Meds at home: vit D drops 400 IU daily; famotidine 40 mg/5 mL 0.5 mL BID
    04-discharge-orders.txt: |
      DISCHARGE ORDERS
      Discharge medications (wt 8.4 kg):
      1. amoxicillin 400 mg/5 mL susp: 4.7 mL (376 mg) PO BID x8 more days (90 mg/kg/day), through 1/19
      2. acetaminophen 160 mg/5 mL: 3.75 mL (120 mg) PO q6h prn fever/fussiness; max 4 doses/24h
      3. ibuprofen infant drops 50 mg/1.25 mL - 1.875 mL q6h prn T >102
      4. cholecalciferol 400 units/mL, 1 mL PO daily
      5. saline nasal drops 2-3 drops each nostril before feeds prn congestion
      No OTC cough/cold meds. No honey. Albuterol not indicated.
  expect:
    amoxicillin: new; 4.7 mL; 376 mg; 2 times a day; 8 more days
    acetaminophen: new; 3.75 mL; as needed; 4 doses
    ibuprofen: new; 1.875 mL; as needed
    cholecalciferol: continue; 1 mL
    saline: new; 2 to 3 drops; as needed
  asks: [unexplained_medicine famotidine]
kidney injury with several holds:
  chart:
    01-admission-hp.txt: |
      ADMISSION H&P
      HOME MEDICATIONS (verified w/ pharmacy)
      - Entresto 49/51 mg BID
      - Bumex 1 mg BID
      - Klor-Con M20 daily
      - metformin 850 mg BID
      - Coumadin 4 mg daily except 6 mg Wed
      - allopurinol 300 mg daily
      - Combigan 1 gtt OU q12h
    07-discharge-orders.txt: |
      DISCHARGE ORDERS
      Medications:
      CHANGE bumetanide to 1 mg PO daily
      CHANGE allopurinol: 300 mg -> 100 mg PO daily
      CONTINUE warfarin 4 mg PO daily except 6 mg Wed, INR goal 2-3
      CONTINUE brimonidine-timolol 1 drop both eyes q12h
      START sodium bicarbonate 650 mg PO TID
      START Lokelma 10 g PO daily x5 days, separate from other meds by 2 h
      HOLD sacubitril-valsartan and metformin until nephrology visit 8/12
      STOP potassium chloride
  expect:
    bumetanide: changed; 1 mg; once a day
    allopurinol: changed; Take 100 mg
    warfarin: continue; 4 mg; 6 mg
    brimonidine: continue
    bicarbonate: new
    lokelma: new; 10 grams; 5 days
    sacubitril: paused; 8/12
    metformin: paused; 8/12
    potassium: stop
after a colectomy:
  chart:
    01-preop-hp.txt: |
      PRE-OP H&P
      Current medications: Plavix 75 mg daily (held x5 days), metoprolol tartrate 25 mg BID, Lipitor 40 mg daily, Zoloft 100 mg daily, fish oil, Ambien 5 mg qHS prn
    06-discharge-orders.txt: |
      DISCHARGE ORDERS
      New prescriptions:
      oxycodone IR 5 mg, 1 tab PO q6h prn severe pain (7-10), disp #12, no refills
      Lovenox 40 mg/0.4 mL syringe, inject 1 syringe subcut daily x21 days
      loperamide 2 mg PO 30 min before meals and at bedtime if ostomy output >1200 mL/day
      OTC:
      Tylenol 500 mg, 2 tabs q8h around the clock x5 days
      Resume:
      metoprolol tartrate 25 mg BID
      atorvastatin 40 mg daily
      sertraline 100 mg daily
      clopidogrel 75 mg daily - restart on 7/9 (POD7)
      Hold fish oil x2 wks.
  expect:
    oxycodone: new; 5 mg; every 6 hours; as needed
    lovenox: new; 40 mg; once a day; 21 days
    loperamide: new; 2 mg; 1200; as needed
    tylenol: new; 2 tablets; every 8 hours; 5 days
    metoprolol: continue
    atorvastatin: continue
    sertraline: continue
    clopidogrel: paused; 7/9
    fish oil: paused; 2 weeks
  asks: [unexplained_medicine zolpidem]
a seizure with a cross-taper:
  chart:
    01-admission-hp.txt: |
      NEUROLOGY H&P
      Outpt meds: Keppra 500 mg BID, tramadol 50 mg q6h prn, Lexapro 10 mg, Sprintec 1 tab daily
    04-discharge-orders.txt: |
      DISCHARGE ORDERS
      Medication list
      1. lamotrigine 25 mg tab: wks 1-2: 25 mg daily; wks 3-4: 50 mg daily; wk 5 onward: 50 mg BID. Stop and call if rash.
      2. levetiracetam 1000 mg PO BID (up from 500 BID)
      3. midazolam (Nayzilam) 5 mg/0.1 mL nasal: 1 spray in 1 nostril prn seizure >3 min; may repeat x1 in other nostril after 10 min
      4. folic acid 1 mg daily
      5. escitalopram 10 mg daily
      Tramadol stopped - lowers sz threshold.
  expect:
    lamotrigine: new; 25 mg; 50 mg; rash
    levetiracetam: changed; 1,000 mg
    midazolam: new; 1 spray; as needed
    folic: new
    escitalopram: continue
    tramadol: stop
  asks: [unexplained_medicine sprintec]
inpatient lists beside the discharge list:
  chart:
    01-admission-hp.txt: |
      H&P
      Home meds:
      lithium 300 mg qAM, 600 mg qHS
      quetiapine 200 mg qHS
      HCTZ 12.5 mg daily (started 3 wks ago)
      Symbicort 160/4.5 2 puffs BID
    02-progress-note.txt: |
      PROGRESS NOTE
      Meds: heparin 5000 SC q8h, NS 125/h, quetiapine 200 qHS, ondansetron prn
    04-discharge-summary.txt: |
      DISCHARGE SUMMARY
      Inpatient medications discontinued at discharge: heparin SC, ondansetron IV
      Discharge medications:
      lithium carbonate ER 450 mg PO qHS (level in 5 days)
      quetiapine 200 mg PO qHS
      budesonide-formoterol 160-4.5 mcg/act 2 puffs inh BID
      amlodipine 2.5 mg PO daily
      Medications discontinued: HCTZ (raises lithium level)
  expect:
    lithium: changed; 450 mg; bedtime
    quetiapine: continue
    budesonide: continue; 2 puffs
    amlodipine: new
    hydrochlorothiazide: stop
a knee with a dictated plan:
  chart: |
    PROCEDURE: Left total knee replacement.
    HOSPITAL COURSE: Uneventful.  Coumadin was used for prophylaxis and his INR today is 1.6.
    DISCHARGE INSTRUCTIONS/MEDICATIONS: Weightbearing as tolerated.  Coumadin 5 mg daily for three weeks with protimes on Mondays and Thursdays.  OxyContin 10 mg q.12 h., #20, and oxycodone 5 mg 1-2 q.4 h. for breakthrough.  Trinsicon one b.i.d. x30 days.  TED hose for six weeks.  Staples out at two weeks.
  expect:
    coumadin: take; 5 mg; once a day; 3 weeks; !on Monday and Thursday
    oxycontin: take; 10 mg; every 12 hours
    oxycodone: take; 1 to 2; every 4 hours; as needed
    trinsicon: take; 2 times a day; 30 days
a dictated death has no orders:
  chart: |
    HOSPITAL COURSE: He was placed on Levophed and vancomycin.  The family chose comfort care, and a morphine drip was started.  He expired at 4 a.m.
  expect: {}
dictated with strengths after commas:
  chart: |
    DISCHARGE MEDICATIONS:
    1. Atenolol, 25 mg, once a day.
    2. Detrol LA, 4 mg, once a day.
    3. Lortab, 5 mg, 1 to 2 every 4 hours, as needed, for pain.
    4. Potassium, 8 mEq, two capsules, twice a day.
    5. Miacalcin nasal spray, one spray, alternating nostrils, daily.
    6. Glucosamine/chondroitin.
    7. B-complex.
    8. Mag-Ox 400 b.i.d.
    9. Slow-Mag 64 mg 2 b.i.d.
    10. CPAP at night.
    11. Accu-Cheks q.i.d.
    12. Nebulizers with albuterol 2.5 mg and Atrovent 0.5 mg q.i.d.
  expect:
    atenolol: take; 25 mg; once a day
    detrol: take; 4 mg
    lortab: take; 1 to 2; as needed
    potassium: take; 2 capsules; 8 mEq
    miacalcin: take; 1 spray; once a day
    glucosamine: take
    complex: take
    mag-ox: take; 400; 2 times a day
    slow-mag: take; 64 mg; 2 times a day
    albuterol: take; 2.5 mg; 4 times a day
    atrovent: take; 0.5 mg; 4 times a day
dictated plan in one paragraph:
  chart: |
    ASSESSMENT AND PLAN:
    This is a 54-year-old with diverticulitis, now improved.  He will be discharged today.  We will continue the Levaquin at 500 mg and the Flagyl at 500 mg t.i.d. for 10 more days.  For his blood pressure, he will go back on his Hyzaar.  For pain, Darvocet as needed.  We have also added Metamucil, which he should begin in two weeks.  I do not think he needs any more prednisone.
  expect:
    levaquin: take; 500 mg
    flagyl: take; 500 mg; 3 times a day; 10 more days
    hyzaar: take
    darvocet: take; as needed
    metamucil: take; two weeks
