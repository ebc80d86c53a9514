a letter to the family doctor:
  chart: |
    Dear Dr. Lund:
    Mr. Ott left us this morning after a bout of gout and kidney trouble.  I have taken him off the Dyazide and would rather he not go back on it.  In its place he is now on Norvasc 5 mg daily.  He goes home with five more days of prednisone 20 mg each morning.  His Indocin should not be restarted.  Once things settle you might think about allopurinol 100 mg daily.
  expect:
    dyazide: stop
    norvasc: take; 5 mg; once a day
    prednisone: take; 20 mg; morning; 5 more days
    indocin: stop
casual orders:
  chart: |
    DIAGNOSIS: Abscess of the hand.
    HOSPITAL COURSE:
    Drained in the operating room, and he had three days of vancomycin 1 g q.12 h.  The culture grew MRSA, so the Keflex his doctor gave him is no good and he can stop it.  I am sending him out on Septra DS two tablets twice a day for ten days, plus a few Lortab 5 mg, one q.6 h. if needed.  He is to stick with his metformin 500 mg twice a day.  Bactroban goes in the nose twice daily for five days.
  expect:
    keflex: stop
    septra: take; 2 tablets; 2 times a day; 10 days
    lortab: take; every 6 hours; as needed
    metformin: take; 500 mg; 2 times a day
    bactroban: take; 2 times a day; 5 days
no anticoagulant until the scan:
  chart: |
    DIAGNOSIS: Subdural hematoma.
    PLAN:
    NO Coumadin until the repeat CT.  No aspirin either.  Dilantin 100 mg t.i.d. will run for one more week.  We have cut her atenolol back to 25 mg daily.  She needs to keep taking the Synthroid.  The Ambien is to be stopped.
  expect:
    coumadin: paused; until
    aspirin: stop
    dilantin: take; 100 mg; 3 times a day; 1 more week
    atenolol: changed; 25 mg
    synthroid: take
    ambien: stop
a list under a homemade heading:
  chart: |
    DIAGNOSIS: Pneumonia.
    HOSPITAL COURSE:
    She improved on Rocephin 1 g daily.
    WHAT SHE TAKES WITH HER:
    Omnicef 300 mg b.i.d. x5 days, Mucinex 600 mg b.i.d., Xopenex two puffs q.6 h. p.r.n., and her own Lexapro 10 mg daily.
    SEE ME:
    In ten days.
  expect:
    omnicef: take; 300 mg; 5 days
    mucinex: take; 600 mg
    xopenex: take; 2 puffs; as needed
    lexapro: take; 10 mg
what he came in on is not an order:
  chart: |
    This 68-year-old is on Lasix 40 mg daily, Coumadin 5 mg daily and Glucotrol 5 mg b.i.d. and came in with a fall.  His regimen at home consists of those three and Prozac 20 mg daily.  He got Ancef 1 g q.8 h. for a day.  He responded nicely to Lopressor 25 mg b.i.d. while in the unit.  He has been on Lovenox 40 mg daily here.  He is going to rehabilitation and they will get a list from the nurses.
  expect: {}
tags and a table with no heading:
  chart:
    01-admission.txt: |
      Admit Note
      Meds reviewed with daughter:
      digoxin 0.25 mg daily
      Cardizem CD 240 mg daily
      Pradaxa 150 mg BID
      Celexa 20 mg daily
      Soc: lives alone
    02-orders.txt: |
      Discharge order set
      Diagnosis: digoxin toxicity

      (STOPPED) digoxin
      (DOSE CHANGE) diltiazem CD 120 mg daily
      (UNCHANGED) citalopram 20 mg daily
      (ON HOLD) dabigatran - cardiology to restart once creatinine is under 1.5
      (NEW) magnesium oxide 400 mg BID x 7 days
      Diet: cardiac
  expect:
    digoxin: stop
    diltiazem: changed; 120 mg
    citalopram: continue; 20 mg
    dabigatran: paused; care team may
    magnesium: new; 7 days
status in the first column:
  chart:
    01-admission.txt: |
      H&P
      Home meds: Lasix 20 mg daily, Zetia 10 mg daily, Actos 30 mg daily, Cozaar 50 mg daily
    02-orders.txt: |
      DISCHARGE ORDERS
      Action | Drug | Directions
      INCREASE | furosemide | 40 mg PO BID
      KEEP | ezetimibe | 10 mg PO daily
      STOP | pioglitazone | fluid retention
      PAUSE | losartan | until 6/2
      ADD | empagliflozin | 10 mg PO qAM
      Activity: as tolerated
  expect:
    furosemide: changed; 40 mg; 2 times a day
    ezetimibe: continue
    pioglitazone: stop
    losartan: paused; 6/2
    empagliflozin: new; 10 mg
labels in plain words:
  chart:
    01-admission.txt: |
      H&P
      Home meds: Norco 5/325 q6h prn, lisinopril 20 mg daily, metformin 500 mg BID, Benadryl 50 mg qhs, Flomax 0.4 mg daily
    02-orders.txt: |
      DISCHARGE ORDERS
      Dx: urinary retention
      Begin at home: finasteride 5 mg daily
      Same as before: lisinopril 20 mg daily; metformin 500 mg BID
      Different dose: tamsulosin 0.8 mg daily
      Not to be restarted: diphenhydramine
      Temporarily off: Norco, until the voiding trial
  expect:
    finasteride: new; 5 mg
    lisinopril: continue
    metformin: continue
    tamsulosin: changed; 0.8 mg
    diphenhydramine: stop
    norco: paused; until
a short obstetric note:
  chart: |
    DIAGNOSIS: Preterm labor, arrested.
    SUMMARY:
    Magnesium 2 g an hour for two days and betamethasone x2.  Quiet since.
    TO DO:
    Bed rest.  Procardia 10 mg q.6 h. until 36 weeks.  Terbutaline is not to be used.  Prenatals daily.  Macrobid at bedtime for the rest of the pregnancy.  May have Tylenol, but no ibuprofen.
  expect:
    procardia: take; 10 mg; every 6 hours
    terbutaline: stop
    prenatal: take
    macrobid: take; bedtime
    tylenol: take; as needed
    ibuprofen: stop
switched in the same breath:
  chart: |
    DIAGNOSIS: Angina.
    HOSPITAL COURSE:
    Catheterization showed small vessel disease.  We are switching him from Zocor to Lipitor 40 mg at night and doubling his Imdur to 60 mg daily.  He understands that he must never take Viagra.  I would like him to try Ranexa 500 mg twice a day, and I have given him samples.  The Plavix can be dropped.  Aspirin 81 mg daily continues.
  expect:
    zocor: stop
    lipitor: take; 40 mg; night
    imdur: changed; 60 mg
    viagra: stop
    ranexa: take; 500 mg
    plavix: stop
    aspirin: take; 81 mg
