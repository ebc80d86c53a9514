appendectomy:
  chart: |
    HOSPITAL COURSE:
    He was kept on Zosyn for 48 hours and morphine for pain.  By the third day he was eating, and he was allowed to go home on oral Augmentin and Tylenol 3 for pain.  He is to see me in a week.
  expect: {augmentin: take, tylenol no. 3: take; pain}
list inside the course:
  chart: |
    HOSPITAL COURSE:
    She improved on steroids.  She was felt stable for discharge on the following medications:  Prednisone 20 mg daily for five days, Singulair 10 mg at night, and albuterol two puffs q.4 h. p.r.n.  She will follow up in two weeks.
  expect:
    prednisone: take; 20 mg; 5 days
    singulair: take; 10 mg; night
    albuterol: take; 2 puffs; every 4 hours; as needed
numbered in one line:
  chart: |
    DISCHARGE MEDICATIONS:  1. Tenormin 25 mg q.d.  2. Ecotrin 325 mg q.d.  3. Pravachol 40 mg q.h.s.  4. Ticlid 250 mg b.i.d. for 30 days.  5. Nitrostat p.r.n.
  expect:
    tenormin: take; 25 mg; once a day; !order says
    ecotrin: take; 325 mg; once a day; !order says
    pravachol: take; 40 mg; bedtime
    ticlid: take; 250 mg; 2 times a day; 30 days; !order says
    nitrostat: take; as needed
current medicines at the end of a transfer:
  chart: |
    HISTORY:
    Stroke with dysphagia.
    HOSPITAL COURSE:
    Stable.
    CURRENT MEDICATIONS:
    Aggrenox one capsule b.i.d., Reglan 10 mg a.c. and h.s., Zocor 20 mg in the evening, Duoneb nebulizer treatments q.6 hours, Lacri-Lube to both eyes q.h.s., Dulcolax suppository every other day, Fleet enema p.r.n.
    DISPOSITION:
    To inpatient rehabilitation.
  expect:
    aggrenox: take; 1 capsule; 2 times a day
    reglan: take; 10 mg; before meals; bedtime
    zocor: take; 20 mg; evening
    duoneb: take; every 6 hours
    lacri-lube: take; each eye; bedtime
    dulcolax: take; every other day
    fleet: take; as needed
tonsils:
  chart: |
    PLAN:
    The child will be discharged on amoxicillin 250 mg/5 mL 1 teaspoon t.i.d. for one week, Lortab Elixir 1/2 to 1 teaspoon q.4 h. p.r.n., and Phenergan suppositories 12.5 mg p.r.n. vomiting.  No Motrin or aspirin products.
  expect:
    amoxicillin: take; 1 teaspoon; 3 times a day; 1 week
    lortab: take; 0.5 to 1 teaspoon; every 4 hours; as needed
    phenergan: take; 12.5 mg; as needed
    motrin: stop
    aspirin: stop
problem by problem:
  chart: |
    HOSPITAL COURSE:
    1.  Cellulitis.  Treated with IV clindamycin and will complete seven more days of oral clindamycin 300 mg q.i.d.
    2.  Diabetes.  His glyburide was held during the stay and he was covered with a sliding scale.  He will resume glyburide on discharge.
    3.  Hypertension.  He was continued on his Norvasc.
    4.  Gout.  He was started on colchicine 0.6 mg b.i.d.  This will be continued for one week.
    5.  DVT prophylaxis with subcutaneous heparin.
  expect:
    clindamycin: take; 300 mg; 4 times a day; 7 more days
    glyburide: take
    colchicine: take; 0.6 mg; 2 times a day; 1 week
a list and the story disagree with nothing:
  chart: |
    HOSPITAL COURSE:
    He was begun on Lopressor 12.5 mg b.i.d., which was titrated up.  Integrilin was given.  He will continue Plavix for one year.  Atenolol was discontinued.
    DISCHARGE MEDICATIONS:
    1.  Lopressor 50 mg b.i.d.
    2.  Plavix 75 mg daily.
    3.  Sublingual nitroglycerin 1/150 grain p.r.n.
    4.  Fish oil 1000 mg 2 caps b.i.d.
  expect:
    lopressor: take; 50 mg; 2 times a day
    plavix: take; 75 mg; 1 year
    nitroglycerin: take; as needed; 1/150
    fish oil: take; 2 capsules; 2 times a day
    atenolol: stop
headings in other words:
  chart: |
    DIAGNOSIS: Pyelonephritis.
    MEDICATIONS PRESCRIBED AT THE TIME OF DISCHARGE:
    Macrobid 100 mg b.i.d. through the end of pregnancy and Pyridium 200 mg t.i.d. x2 days.
    INSTRUCTIONS TO PATIENT:
    She is to continue her prenatal vitamins, drink fluids, and take Tylenol as needed for fever.
  expect:
    macrobid: take; 100 mg; 2 times a day; pregnancy
    pyridium: take; 200 mg; 3 times a day; 2 days
    prenatal: take
    tylenol: take; as needed; fever
she was given prescriptions:
  chart: |
    DISCHARGE INSTRUCTIONS:
    She was given the following prescriptions:  Darvocet-N 100, #30, one every four hours as needed; Anaprox DS, #20, one twice a day; Premarin 0.625 mg, #100, one daily.
  expect:
    darvocet: take; every 4 hours; as needed; !30
    anaprox: take; 2 times a day; !20
    premarin: take; 0.625 mg; once a day; !100
detoxification:
  chart: |
    HOSPITAL COURSE:
    He was detoxified with a Librium taper.  Prozac was started at 10 mg and increased to 20 mg.  He requested Xanax, which was not given.  Antabuse was discussed.  He did not wish to take naltrexone.
    DISCHARGE MEDICATIONS:
    Prozac 20 mg q.a.m., a two-week supply was given; thiamine 100 mg daily; Vistaril 25-50 mg t.i.d. p.r.n. anxiety.
  expect:
    prozac: take; 20 mg; morning; !2 weeks
    thiamine: take; 100 mg
    vistaril: take; 25 to 50 mg; 3 times a day; as needed
none:
  chart: |
    HOSPITAL COURSE:
    Phototherapy for two days.  Ampicillin was stopped when cultures were negative.
    DISCHARGE MEDICATIONS:
    None.
  expect: {}
  sheet: [did not order any medicines]
continue and add in a list:
  chart: |
    DISCHARGE MEDICATIONS:
    She will resume her home medications, which include Synthroid 100 mcg daily, Evista 60 mg daily and Caltrate b.i.d.  In addition, she will take Coumadin 2 mg at 6 p.m. for three weeks and Percocet as needed.  Her Celebrex will be held while she is on Coumadin.
  expect:
    synthroid: take; 100 mcg
    evista: take; 60 mg
    caltrate: take; 2 times a day
    coumadin: take; 2 mg; 6 PM; 3 weeks
    percocet: take; as needed
    celebrex: paused; Coumadin
dialysis:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  Vancomycin 1 g with each dialysis for two weeks.
    2.  Renvela 800 mg three tablets with meals and one with snacks.
    3.  Sensipar 30 mg daily.
    4.  Midodrine 10 mg before dialysis on Tuesdays, Thursdays and Saturdays.
    5.  Clonidine 0.1 mg p.r.n. systolic over 180.
    6.  Metoprolol 50 mg b.i.d. (hold the morning dose on dialysis days).
    7.  Discontinue Lasix and potassium.
  expect:
    vancomycin: take; 1 gram; dialysis; weeks
    renvela: take; 800 mg; with meals; snacks
    sensipar: take; 30 mg
    midodrine: take; 10 mg; Tuesday, Thursday and Saturday; dialysis
    clonidine: take; 0.1 mg; as needed; 180
    metoprolol: take; 50 mg; 2 times a day; dialysis days
    lasix: stop
    potassium: stop
went home with drops:
  chart: |
    DISPOSITION:
    He left the hospital in good condition, taking Pred Forte one drop q.2 h. while awake in the right eye, atropine 1% b.i.d., and Diamox 250 mg q.i.d.  He was cautioned against aspirin.
  expect:
    pred forte: take; 1 drop; right eye; every 2 hours
    atropine: take; 2 times a day
    diamox: take; 250 mg; 4 times a day
    aspirin: stop
medicines named in the follow-up:
  chart: |
    FOLLOWUP:
    Dr. X in one week, who will decide about restarting Coumadin.  The visiting nurse will give the Lovenox 60 mg twice daily.  Dr. Y will manage her Dilantin.  She will have Remicade infusion in two weeks.  Repeat potassium on Friday.
  expect:
    lovenox: take; 60 mg; 2 times a day
    remicade: take
all in capitals:
  chart: |
    DISCHARGE MEDICATIONS:
    LASIX 20 MG PO QD, KCL 10 MEQ PO QD, ASA 81 MG QD, TYLENOL PRN PAIN, METFORMIN 500 MG BID WITH MEALS.
  expect:
    lasix: take; 20 mg; once a day
    potassium: take; 10 mEq
    aspirin: take; 81 mg
    tylenol: take; as needed
    metformin: take; 500 mg; 2 times a day
an operation with no list:
  chart: |
    HOSPITAL COURSE:
    The patient did well.  Her pain was controlled with a PCA and then oral medication.  Hemoglobin was 8.9 and she was started on iron.  She was discharged on postoperative day 2 in good condition.  She was given prescriptions for Tylox #30 and Chromagen one daily, and was told she could use Advil and milk of magnesia as needed.
  expect:
    tylox: take
    chromagen: take; once a day
    advil: take; as needed
    milk of magnesia: take; as needed
lower case without a heading:
  chart: |
    The patient is a 70-year-old admitted with pneumonia and treated with Rocephin.  He has done well and will be discharged today.  His medications will be Avelox 400 mg daily for five days, his usual Cardura 4 mg at night, and Robitussin DM as needed.  I have stopped his Accupril because of cough and replaced it with Cozaar 50 mg daily.
  expect:
    avelox: take; 400 mg; 5 days
    cardura: take; 4 mg
    robitussin: take; as needed
    accupril: stop
    cozaar: take; 50 mg; once a day
doses on the line below:
  chart: |
    DISCHARGE MEDICATIONS:
    Keppra
    500 mg twice a day
    Topamax
    25 mg at bedtime for one week, then 25 mg twice a day
    Diastat 10 mg rectally for a seizure longer than 5 minutes
  expect:
    keppra: take; 500 mg; 2 times a day
    topamax: take; 25 mg at bedtime for 1 week; 2 times a day
    diastat: take; 10 mg; 5 minutes; seizure; as needed
