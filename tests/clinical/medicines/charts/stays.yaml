a bleed with held anticoagulant:
  chart:
    01-admission-hp.txt: |
      ADMISSION H&P
      Outpatient medications:
      Xarelto 20 mg w/ dinner
      ASA 81 daily
      Toprol XL 50 daily
      meloxicam 15 mg daily
      Crestor 10 mg daily
      Flomax 0.4 qhs
      Allergies: cephalexin (rash), morphine (itching)
      Plan: hold Xarelto, ASA. Protonix gtt. Kcentra given.
    02-gi-consult.txt: |
      GI CONSULT
      Recommendations:
      1. PPI BID x 8 wks
      2. Stop meloxicam and aspirin permanently
      3. H. pylori +: bismuth quadruple therapy vs amoxicillin-based
    03-discharge-orders.txt: |
      DISCHARGE ORDERS
      NEW:
      pantoprazole 40 mg PO BID x 8 weeks
      amoxicillin 1 g PO BID x14d
      clarithromycin 500 mg PO BID x14d
      ferrous sulfate 325 mg QOD
      CONTINUE:
      metoprolol succinate 50 mg daily
      rosuvastatin 10 mg daily
      HOLD:
      rivaroxaban - resume 6/14 if Hgb stable
      STOP:
      aspirin, meloxicam
  expect:
    pantoprazole: new; 40 mg; 2 times a day; 8 weeks
    amoxicillin: new; 1 gram; 14 days
    clarithromycin: new; 500 mg
    ferrous: new; every other day
    metoprolol: continue; 50 mg
    rosuvastatin: continue
    rivaroxaban: paused; June 14
    aspirin: stop
    meloxicam: stop
  asks: [unexplained_medicine tamsulosin, allergy amoxicillin]
a child with asthma:
  chart:
    01-hp.txt: |
      PEDIATRIC H&P
      6 yo boy, wt 21 kg
      Home medications: albuterol MDI 2 puffs q4h prn, cetirizine 5 mg daily, Flovent 44 mcg 2 puffs BID, montelukast 5 mg chew qhs
      NKDA
    02-discharge-orders.txt: |
      DISCHARGE ORDERS
      Medications:
      * prednisolone 15 mg/5 mL - give 7 mL (21 mg, 1 mg/kg) PO BID x 3 more days, last dose 9/14 PM
      * albuterol HFA 90 mcg - 4 puffs w/ spacer q4h x 48 h, then 2 puffs q4h prn wheeze
      * Flovent HFA 110 mcg 2 puffs BID w/ spacer (step up from 44 mcg)
      * cetirizine 1 mg/mL, 5 mL daily
      * EpiPen Jr 0.15 mg IM prn anaphylaxis
      Parents stopped montelukast for nightmares - do not restart.
  expect:
    prednisolone: new; 7 mL; 2 times a day for 3 more days; September 14
    albuterol: changed; 4 puffs; 48 hours; 2 puffs; as needed
    flovent: changed; 2 puffs; 110 mcg
    cetirizine: continue; 5 mL
    epipen: new; 0.15 mg; as needed
    montelukast: stop
status words after each entry:
  chart:
    01-admit.txt: |
      H&P
      PTA meds:
      - Lantus 40 u qhs
      - Humalog 10 u TID AC
      - Jardiance 25 mg daily
      - lisinopril-HCTZ 20-25 daily
      - Eliquis 5 mg BID
      - Ozempic 1 mg weekly
      - Wellbutrin XL 300 mg daily
    05-dc-med-rec.txt: |
      DISCHARGE MEDICATION RECONCILIATION
      insulin glargine 32 units SC qHS -- DECREASED from 40 units
      insulin lispro 10 units SC TID with meals -- UNCHANGED
      empagliflozin -- DISCONTINUE (euglycemic DKA)
      lisinopril-HCTZ -- STOP; replaced by lisinopril alone
      lisinopril 20 mg PO daily -- NEW
      apixaban 2.5 mg PO BID -- dose reduced (age, Cr)
      semaglutide -- HOLD until endocrine f/u
      glucagon 3 mg intranasal prn severe hypoglycemia -- NEW
  expect:
    glargine: changed; 32 units; bedtime
    lispro: continue; 10 units; 3 times a day
    empagliflozin: stop
    lisinopril-hydro: stop
    lisinopril: new; 20 mg
    apixaban: changed; 2.5 mg
    semaglutide: paused; !f/u
    glucagon: new; 3 mg; as needed
  asks: [unexplained_medicine bupropion]
an addendum changes a dose and adds one:
  chart:
    01-summary.txt: |
      DISCHARGE SUMMARY
      Medications on admission: warfarin 5 mg daily, digoxin 0.25 mg daily, KCl 20 mEq daily
      Discharge medications:
      1. warfarin 5 mg daily
      2. digoxin 0.125 mg daily
      3. potassium chloride 20 mEq daily
      4. Bactrim DS 1 tab BID x 7 days
      5. torsemide 20 mg daily
    02-addendum.txt: |
      ADDENDUM 14:20
      K 5.6 on the last draw. Please cancel the Bactrim; use doxycycline 100 mg BID x 7 days. Hold KCl until repeat BMP. INR 3.4, so warfarin reduced to 2.5 mg daily. Correction: torsemide should be 40 mg daily, not 20 mg.
  expect:
    warfarin: changed; Take 2.5 mg
    digoxin: changed; 0.125 mg
    potassium: paused; until
    bactrim: stop
    doxycycline: new; 100 mg
    torsemide: new; Take 40 mg once a day
columns without bars:
  chart:
    01-hp.txt: |
      HISTORY AND PHYSICAL
      Home Medications
      Medication            Dose      Frequency
      levetiracetam         500 mg    BID
      amlodipine            5 mg      daily
      oxybutynin ER         10 mg     daily
      alendronate           70 mg     weekly
    04-transfer-orders.txt: |
      TRANSFER ORDERS
      Discharge Medications
      Medication            Dose      Route   Frequency     Last given     Notes
      levetiracetam         750 mg    PO      BID           today 0800     increased
      amlodipine            5 mg      PO      daily         today 0800
      enoxaparin            40 mg     SC      q24h          5/2 2100       stop 5/20
      acetaminophen         650 mg    PO      q6h PRN       5/2 1400       pain
      Stopped this admission: oxybutynin (delirium)
  expect:
    levetiracetam: changed; 750 mg; 2 times a day
    amlodipine: continue; 5 mg; once a day; !at 08:00
    enoxaparin: new; 40 mg; once a day; 5/20
    acetaminophen: new; 650 mg; as needed
    oxybutynin: stop
  asks: [unexplained_medicine alendronate]
hospice orders:
  chart:
    01-hp.txt: |
      ADMISSION NOTE
      Meds: atorvastatin 80, donepezil 10 qhs, furosemide 40 daily, MS Contin 15 q12h, senna 2 tabs qhs
      HPI: 88F with metastatic cancer.
    03-discharge-orders.txt: |
      DISCHARGE ORDERS
      Dispo: home hospice
      Comfort meds:
      morphine concentrate 20 mg/mL: 5 mg (0.25 mL) SL q1h prn pain/dyspnea
      MS Contin 30 mg q12h
      haloperidol 0.5 mg q6h prn agitation or nausea
      senna 2 tabs qhs
      furosemide 40 mg daily for comfort
      Deprescribed: atorvastatin, donepezil
  expect:
    morphine extended: changed; 30 mg; every 12 hours
    morphine: new; 5 mg; 0.25 mL; every hour; as needed
    haloperidol: new; 0.5 mg; as needed
    senna: continue
    furosemide: continue
    atorvastatin: stop
    donepezil: stop
only the changes are listed:
  chart:
    01-hp.txt: |
      H&P
      Home meds: sertraline 100 mg daily; omeprazole 20 mg daily; HCTZ 25 mg daily; simvastatin 40 mg nightly
    02-discharge-note.txt: |
      DISCHARGE NOTE
      Medication changes:
      - Started: amlodipine 5 mg daily, salt tabs 1 g TID
      - Stopped: HCTZ
      - Sertraline lowered to 50 mg daily
      - Simvastatin switched to atorvastatin 20 mg nightly (interaction with amlodipine)
      All other home medications unchanged.
  expect:
    amlodipine: new; 5 mg
    salt: new; 1 gram; 3 times a day
    hydrochlorothiazide: stop
    sertraline: changed; 50 mg
    simvastatin: stop
    atorvastatin: new; 20 mg
    omeprazole: continue; 20 mg
sig lines:
  chart: |
    Medications on Admission:
    atenolol 50', lasix 20', ASA 81', protonix 40

    Discharge Medications:
    1. Docusate Sodium 100 mg Capsule Sig: One (1) Capsule PO BID (2
    times a day).
    Disp:*60 Capsule(s)* Refills:*2*
    2. Aspirin 81 mg Tablet, Delayed Release (E.C.) Sig: One (1)
    Tablet, Delayed Release (E.C.) PO DAILY (Daily).
    3. Hydromorphone 2 mg Tablet Sig: 1-2 Tablets PO Q4H (every 4
    hours) as needed for pain.
    Disp:*50 Tablet(s)* Refills:*0*
    4. Furosemide 20 mg Tablet Sig: Two (2) Tablet PO once a day for
    7 days.
    5. Metoprolol Tartrate 25 mg Tablet Sig: 0.5 Tablet PO TID (3
    times a day).
    6. Outpatient Lab Work
    INR on Monday, results to Dr. [**Last Name (STitle) 123**]
    7. Pantoprazole 40 mg Tablet, Delayed Release (E.C.) Sig: One
    (1) Tablet, Delayed Release (E.C.) PO Q24H (every 24 hours).
  expect:
    docusate: new; 100 mg; 2 times a day
    aspirin: continue; 81 mg; once a day
    hydromorphone: new; 1 to 2 tablets; every 4 hours; as needed
    furosemide: changed; 2 tablets; 7 days
    metoprolol: new; half a tablet; 3 times a day
    pantoprazole: continue; 40 mg; once a day
  asks: [unexplained_medicine atenolol]
a reconciliation form:
  chart: |
    DISCHARGE ORDERS
    Allergies: tramadol

    HOME MEDICATIONS
    hydroxychloroquine 200 mg PO BID      [X] Continue  [ ] Hold  [ ] Stop
    losartan 50 mg PO daily               [ ] Continue  [X] Hold  [ ] Stop
    amitriptyline 25 mg PO at bedtime     [ ] Continue  [ ] Hold  [ ] Stop
  expect:
    hydroxychloroquine: continue; 200 mg; 2 times a day
    losartan: paused
  asks: [unexplained_medicine amitriptyline, open_pause losartan]
remarks that name medicines, and a taper whose last step has no end:
  chart: |
    Discharge Medications:
    1. Ciprofloxacin 500 mg PO q12h for 7 days. Take 2h before or 6h after antacids, calcium, iron.
    2. PredniSONE 60 mg PO DAILY Duration: 14 Doses
    This is dose # 1 of 2 tapered doses
    3. PredniSONE 40 mg PO DAILY
    This is dose # 2 of 2 tapered doses

    Return precautions: Stop cipro and call for tendon pain.
  expect:
    ciprofloxacin: take; 500 mg; 7 days
    prednisone: take; 60 mg; 14 doses; 40 mg
