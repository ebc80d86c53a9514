gallbladder:
  chart: |
    HOSPITAL COURSE:
    Laparoscopic cholecystectomy was done on the second day.  She had Mefoxin around the time of surgery.  She is being released today with Lortab 5 mg, one or two every four hours when necessary.  Her birth control pills and Zyrtec may be continued.
  expect:
    lortab: take; 1 to 2; every 4 hours; as needed
    birth control: take
    zyrtec: take
chest pain ruled out:
  chart: |
    DISPOSITION:
    He was dismissed home in satisfactory condition.  Dismissal medications were Protonix 40 mg each morning, Ecotrin 81 mg daily, and Tenormin 25 mg daily, which is half his former dose.  Motrin was eliminated.
  expect:
    protonix: take; 40 mg; morning
    ecotrin: take; 81 mg
    tenormin: take; 25 mg
    motrin: stop
home on the usual and more:
  chart: |
    DISCHARGE MEDICATIONS:
    The patient will continue on all of the medicines she came in on with the addition of Zithromax 250 mg daily for three more days and a prednisone taper, starting with 40 mg and decreasing by 10 mg every other day.
  expect:
    zithromax: take; 250 mg; 3 more days
    prednisone: take; 40 mg; 10 mg
  asks: [home_list_missing]
two strengths a day:
  chart: |
    MEDICATIONS AT DISCHARGE:
    Tegretol 200 mg in the morning and 400 mg in the evening.  Phenobarbital 60 mg h.s.  Os-Cal 500 with D t.i.d.  Premarin 0.625 mg days 1 through 25.  Lasix 20 mg Monday, Wednesday and Friday only.  Tylenol Arthritis two b.i.d.  Metamucil one tablespoon in juice every evening.
  expect:
    tegretol: take; 200 mg; 400 mg
    phenobarbital: take; 60 mg; bedtime
    os-cal: take; 3 times a day
    premarin: take; 0.625 mg; 1 to 25
    lasix: take; 20 mg; Monday, Wednesday and Friday
    tylenol: take; 2 times a day
    metamucil: take; 1 tablespoon; evening
after a hysterectomy:
  chart: |
    DISCHARGE INSTRUCTIONS:
    Pelvic rest for six weeks.  For pain she has been given Percocet, #30, and 800 mg of Motrin to take three times a day with food.  She is to change her Climara 0.1 patch weekly.  Iron twice a day is advised for her anemia, along with a stool softener.
  expect:
    percocet: take
    motrin: take; 800 mg; 3 times a day
    climara: take; once a week
    iron: take; 2 times a day
a child with croup:
  chart: |
    HOSPITAL COURSE:
    He had racemic epinephrine twice and one dose of Decadron 0.6 mg/kg.  No antibiotics were felt necessary.
    PLAN:
    Home with parents.  Cool mist.  Mom may alternate Tylenol and Motrin for fever.  She was told not to give him any Dimetapp or Benadryl.  Continue Prevacid 7.5 mg daily as at home.
  expect:
    tylenol: take; as needed
    motrin: take; as needed
    benadryl: stop
    prevacid: take; 7.5 mg
a diabetic foot:
  chart: |
    HOSPITAL COURSE:
    Sugars were high on glyburide, so this was replaced by insulin.  His final regimen is Lantus 24 units at bedtime with Humalog 6 units before each meal.  Infectious Disease wants him on Zyvox 600 mg twice a day through the 20th.  His Paxil has to be held while he is on it.
    DISPOSITION:
    Home with nursing.
  expect:
    glyburide: stop
    lantus: take; 24 units; bedtime
    humalog: take; 6 units; before meals
    zyvox: take; 600 mg; 2 times a day; 20th
    paxil: paused
to a skilled unit:
  chart: |
    DISPOSITION:
    To the skilled unit.  Orders there will be for Lovenox 30 mg q.12 h. for two weeks, Darvocet-N 100 q.4 h. p.r.n., Surfak 240 mg daily, and her Synthroid 0.1 mg daily.  No Demerol, as it confused her.  Haldol should be used only if she is a danger to herself, 0.5 mg q.8 h.
  expect:
    lovenox: take; 30 mg; every 12 hours; 2 weeks
    darvocet: take; every 4 hours; as needed
    surfak: take; 240 mg
    synthroid: take; 0.1 mg
    demerol: stop
    haldol: take; 0.5 mg; as needed
a list with reasons and remarks:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  For her heart, Coreg 3.125 mg b.i.d. and Vasotec 2.5 mg b.i.d.
    2.  For fluid, Demadex 20 mg daily; she may take a second one if her weight is up 3 pounds.
    3.  For cholesterol she was already on Mevacor 20 mg with supper, no change.
    4.  She had been on Avandia, but this is felt to have caused the failure and she is not to take it again.
    5.  We did not send her on Aldactone because of her potassium.
    6.  Coumadin, none tonight, then 2.5 mg daily.
  expect:
    coreg: take; 3.125 mg
    vasotec: take; 2.5 mg
    demadex: take; 20 mg; once a day
    mevacor: take; 20 mg; dinner
    avandia: stop
    coumadin: take; 2.5 mg; None tonight
what others will decide:
  chart: |
    RECOMMENDATIONS:
    I suggested to Dr. Roe that a statin such as Lipitor 10 mg daily be added at some point.  If her pressure stays up, Norvasc 5 mg daily would be a reasonable choice.  She asked about Fosamax and I told her to wait.  In the meantime she is to take aspirin 325 mg daily.  Her husband takes Plavix 75 mg daily and she should not borrow his.
  expect:
    aspirin: take; 325 mg
a detoxification with no list:
  chart: |
    COURSE IN TREATMENT:
    Suboxone was given for four days and tapered off.  Clonidine 0.1 mg q.6 h. p.r.n. helped.  Trazodone 100 mg at night has worked well and she will be given a month's supply.  She is also leaving with Campral 666 mg t.i.d.
    AFTERCARE:
    Ninety meetings in ninety days.
  expect:
    trazodone: take; 100 mg; night
    campral: take; 666 mg; 3 times a day
order lines with dots and capitals:
  chart:
    01-hp.txt: |
      ADMISSION HISTORY AND PHYSICAL
      Takes at home: amlodipine 5 mg daily, Synthroid 50 mcg daily, naproxen 500 mg BID, Ambien 10 mg qHS.
    04-orders.txt: |
      DISCHARGE ORDERS
      PHARMACY
      AMLODIPINE 5 MG PO DAILY ........ CONTINUE
      LEVOTHYROXINE 75 MCG PO DAILY ........ CHANGE (was 50)
      PANTOPRAZOLE 40 MG PO BID X8 WKS ........ NEW
      NAPROXEN ........ DISCONTINUE
      NURSING
      Remove IV
  expect:
    amlodipine: continue; 5 mg
    levothyroxine: changed; 75 mcg
    pantoprazole: new; 40 mg; 8 weeks
    naproxen: stop
  asks: [unexplained_medicine zolpidem]
sentences in an order note:
  chart:
    01-hp.txt: |
      H&P
      Home meds: Eliquis 5 mg BID, Lasix 40 mg daily, metformin 1000 mg BID, Zoloft 50 mg daily
    04-orders.txt: |
      DISCHARGE ORDERS
      Meds - start cefdinir 300 mg BID x4d and Mucinex 600 mg BID prn cough. Lower Lasix to 20 mg daily. Keep Eliquis 5 mg BID the same. Metformin stays on hold until Cr is rechecked 3/9.
      Diet - regular
  expect:
    cefdinir: new; 300 mg; 4 days
    mucinex: new; as needed
    lasix: changed; 20 mg
    eliquis: continue; 5 mg
    metformin: paused; 3/9
  asks: [unexplained_medicine sertraline]
