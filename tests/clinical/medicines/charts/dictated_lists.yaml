run-on list with numbers in words:
  chart: |
    DISCHARGE DIAGNOSIS: Heart failure.
    DISCHARGE MEDICATIONS:
    Coreg 12.5 mg twice daily, Lasix 40 mg in the morning and 20 mg in the afternoon, K-Dur 20 mEq one p.o. q.d., enteric-coated aspirin 325 mg q. day, Zocor 40 mg q.h.s., nitroglycerin 0.4 mg sublingual q.5 minutes x3 p.r.n. chest pain, and Coumadin 5 mg alternating with 2.5 mg every other day.
  expect:
    coreg: take; 12.5 mg; 2 times a day
    lasix: take; 40 mg; morning; 20 mg in the afternoon
    potassium: take; 20 mEq; once a day
    aspirin: take; 325 mg; once a day
    zocor: take; 40 mg; bedtime
    nitroglycerin: take; 0.4 mg; every 5 minutes; as needed; 3 doses
    coumadin: take; 5 mg; 2.5 mg; every other day
a sentence for each medicine:
  chart: |
    MEDICATIONS ON DISCHARGE:
    The patient will be on Dilantin 300 mg at bedtime.  He will also take Decadron 4 mg q.6 h. for three days, tapering to 2 mg q.6 h. for three days.  Pepcid 20 mg b.i.d. while on the Decadron.  He was given a prescription for Darvocet-N 100 one to two p.o. q.4-6 h. p.r.n., dispense 40.  He is not to take any aspirin.
  expect:
    dilantin: take; 300 mg; bedtime
    decadron: take; 4 mg; every 6 hours; 2 mg
    pepcid: take; 20 mg; 2 times a day
    darvocet: take; 1 to 2; every 4 to 6 hours; as needed; !40
    aspirin: stop
semicolons and a misspelt name:
  chart: |
    DISCHARGE MEDICATIONS:
    Levaquin 750 mg p.o. daily x5 more days; Mucinex 600 mg two tablets b.i.d.; Tessalon Perles 100 mg t.i.d. p.r.n. cough; Lisinopirl 10 mg daily; Combivent inhaler two puffs q.i.d.; prednisone taper 60 mg x2 days, 40 mg x2 days, 20 mg x2 days, 10 mg x2 days and then discontinue; oxygen at 2 L per nasal cannula at night.
  expect:
    levaquin: take; 750 mg; once a day; 5 more days
    mucinex: take; 2 tablets; 600 mg; 2 times a day
    tessalon: take; 100 mg; 3 times a day; as needed
    lisinopirl: take; 10 mg; once a day
    combivent: take; 2 puffs; 4 times a day
    prednisone: take; 60 mg; 40 mg; 20 mg; 10 mg; Then stop
    oxygen: take; 2 liters; night
  asks: [unknown_medicine lisinopril]
same as on admission with changes:
  chart: |
    MEDICATIONS ON ADMISSION:
    Atenolol 50 mg daily, hydrochlorothiazide 25 mg daily, Glucophage 500 mg b.i.d., and Prilosec 20 mg daily.
    HOSPITAL COURSE:
    Her sodium came up with fluids.
    DISCHARGE MEDICATIONS:
    Same as on admission with the exception of the hydrochlorothiazide, which has been discontinued, and the addition of Norvasc 5 mg daily.
  expect:
    atenolol: continue; 50 mg; once a day
    hydrochlorothiazide: stop
    glucophage: continue; 500 mg; 2 times a day
    prilosec: continue; 20 mg
    norvasc: new; 5 mg; once a day
postpartum:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  Percocet 5/325 one to two tabs p.o. every three to four hours as needed for pain, #30, no refills.
    2.  Ibuprofen 600 mg one p.o. q.6 hours p.r.n. cramping.
    3.  Prenatal vitamins one daily as long as she is breastfeeding.
    4.  Micronor one pill daily to start in three weeks.
    5.  Iron sulfate 325 mg p.o. b.i.d. with orange juice.
    6.  Colace 100 mg p.o. b.i.d. to keep stools soft.
    7.  Depo-Provera 150 mg IM was given prior to discharge.
  expect:
    percocet: take; 1 to 2 tablets; 5/325; every 3 to 4 hours; as needed
    ibuprofen: take; 600 mg; every 6 hours; as needed
    prenatal: take; once a day; breastfeeding
    micronor: take; once a day; weeks
    sulfate: take; 325 mg; 2 times a day
    colace: take; 100 mg; 2 times a day
psychiatry:
  chart: |
    DISCHARGE MEDICATIONS:
    Risperdal 1 mg q.a.m. and 2 mg q.h.s., Depakote ER 1000 mg at h.s., Cogentin 0.5 mg b.i.d. p.r.n. EPS, trazodone 50 to 100 mg h.s. p.r.n. sleep, Haldol Decanoate 100 mg IM every four weeks, next due on 03/12, and Lexapro 10 mg 1-1/2 tablets every morning.
  expect:
    risperdal: take; 1 mg; morning; 2 mg at bedtime
    depakote: take; 1,000 mg; bedtime
    cogentin: take; 0.5 mg; 2 times a day; as needed
    trazodone: take; 50 to 100 mg; bedtime; as needed
    haldol: take; 100 mg; every 4 weeks; 03/12
    lexapro: take; 1 and a half tablets; 10 mg; every morning
insulin and tube feeds:
  chart: |
    MEDICATIONS AT TRANSFER:
    1.  NPH insulin 20 units subcu q.a.m. and 10 units subcu q.p.m.
    2.  Regular insulin sliding scale a.c. and h.s.
    3.  Prevacid SoluTab 30 mg per PEG daily.
    4.  Heparin 5000 units subcutaneously q.12 h. until ambulatory.
    5.  Albuterol and Atrovent nebulizers q.4 h. p.r.n.
    6.  Vancomycin 1 g IV q.12 h., day 5 of 14.
    7.  Nystatin powder to the groin t.i.d.
    8.  Tylenol 650 mg p.o. or PR q.4 h. p.r.n. temperature greater than 101.
    9.  Lopressor 25 mg per PEG b.i.d., hold for systolic blood pressure less than 100 or heart rate less than 60.
  expect:
    nph: take; 20 units; 10 units; evening
    regular: take; sliding scale
    prevacid: take; 30 mg; once a day; feeding tube
    heparin: take; 5,000 units; every 12 hours
    albuterol: take; every 4 hours; as needed
    atrovent: take; every 4 hours; as needed
    vancomycin: take; 1 gram; every 12 hours
    nystatin: take; 3 times a day; Apply
    tylenol: take; 650 mg; every 4 hours; as needed; 101
    lopressor: take; 25 mg; 2 times a day; 100; 60
names without commas:
  chart: |
    DISCHARGE MEDICATIONS: Aspirin 81 mg daily Plavix 75 mg daily Toprol-XL 50 mg daily Altace 2.5 mg b.i.d. Lipitor 80 mg nightly.
  expect:
    aspirin: take; 81 mg; once a day
    plavix: take; 75 mg; once a day
    toprol: take; 50 mg; once a day
    altace: take; 2.5 mg; 2 times a day
    lipitor: take; 80 mg; night
a child:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  Omnicef 125 mg per 5 mL, 4 mL p.o. daily for seven days.
    2.  Orapred 15 mg/5 mL one teaspoon by mouth twice a day for three more days.
    3.  Pulmicort Respules 0.25 mg nebulized twice daily.
    4.  Poly-Vi-Sol with iron 1 mL p.o. daily.
    5.  Zantac 15 mg/mL 0.8 mL (2 mg/kg/dose) b.i.d.
    6.  Tylenol 15 mg/kg every 4 hours as needed for fever.
    7.  Saline nose drops with bulb suction before feeds as needed.
  expect:
    omnicef: take; 4 mL; once a day; 7 days; 125 mg per 5 mL
    orapred: take; 1 teaspoon; 2 times a day; 3 more days
    pulmicort: take; 0.25 mg; 2 times a day
    poly-vi-sol: take; 1 mL; once a day
    zantac: take; 0.8 mL; 2 times a day
    tylenol: take; 15 mg; every 4 hours; as needed
    saline: take; as needed
  asks: [missing_dose tylenol]
bare names:
  chart: |
    DISCHARGE MEDICATIONS:
    Include Coumadin, digoxin, Cardizem, potassium, Nephrocaps, PhosLo, Epogen with dialysis, vitamin C, zinc, Os-Cal, eye drops, and a stool softener.
  expect: {coumadin: take, digoxin: take, cardizem: take, potassium: take, nephrocaps: take, phoslo: take, epogen: take; dialysis, vitamin c: take, zinc: take, os-cal: take; !eye, eye drops: take}
  sheet: [stool softener]
remarks inside entries:
  chart: |
    DISCHARGE MEDICATIONS:
    1.  Coumadin 4 mg daily, dose to be adjusted by Dr. X to keep INR between 2 and 3.
    2.  Lovenox 80 mg subcu q.12 h. until INR is therapeutic, then discontinue.
    3.  Amiodarone 400 mg b.i.d. for one week, then 400 mg daily for one week, then 200 mg daily thereafter.
    4.  Lasix 40 mg daily (this is a decrease from 80 mg).
    5.  Metformin 1000 mg b.i.d., which he is to restart on Friday.
    6.  Fosamax 70 mg once a week on Sundays.
    7.  Vitamin B12 1000 mcg IM monthly.
    8.  Her Diovan is on hold until she sees Dr. Y.
    9.  Note that the Celebrex has been stopped.
  expect:
    coumadin: take; 4 mg; once a day
    lovenox: take; 80 mg; every 12 hours; until
    amiodarone: take; 400 mg 2 times a day; 200 mg once a day
    lasix: changed; Take 40 mg once a day
    metformin: take; 1,000 mg; first dose is on Friday; Do not start it before then
    fosamax: take; 70 mg; once a week; Sunday
    b12: take; 1,000 mcg; once a month
    diovan: paused; until you see Dr. Y
    celebrex: stop
medicines under instructions:
  chart: |
    DISCHARGE INSTRUCTIONS:
    1.  Diet:  Regular.
    2.  Activity:  As tolerated.
    3.  Medications:  Keflex 500 mg q.i.d. for 7 days, Lortab 7.5 one q.4 h. p.r.n. pain, and she is to resume her Synthroid and Premarin.
    4.  Follow up in 10 days.
  expect:
    keflex: take; 500 mg; 4 times a day; 7 days
    lortab: take; 7.5; every 4 hours; as needed
    synthroid: take
    premarin: take
a heading that covers two things:
  chart: |
    DISCHARGE MEDICATIONS AND INSTRUCTIONS:
    He is to take Cipro 500 mg b.i.d. and Flagyl 500 mg t.i.d., both for 10 days.  No alcohol while on Flagyl.  Low-residue diet.  He may use Tylenol for discomfort.  He should not take ibuprofen, Aleve, or other NSAIDs.  Call for fever.
  expect:
    cipro: take; 500 mg; 2 times a day; 10 days
    flagyl: take; 500 mg; 3 times a day; 10 days
    tylenol: take; as needed
    ibuprofen: stop
    aleve: stop
  sheet: [NSAID]
odd spacing:
  chart: |
    DISCHARGE MEDICATIONS
    1.  Protonix 40mg 1 p.o. q. daily.
    2.  Neurontin 300 mg p.o. q. 8 hourly.
    3.  MS Contin 15 mg q.12h.
    4.  Xalatan 0.005% one drop to each eye q. h.s.
    5.  Flonase 2 sprays in each nostril q. a.m.
    6.  Humalog 75/25, 30 units before breakfast and 20 units before supper.
    7.  Lotrel 5/20 one daily.
    8.  Calcium 600 mg plus D one twice a day.
    9.  Ambien 5-10 mg q.h.s. p.r.n.
    10.  Synthroid 0.088 mg daily.
    11.  Nitro-Dur patch 0.4 mg per hour on in the morning and off at night.
    12.  MiraLax 17 g in 8 ounces of water daily.
  expect:
    protonix: take; 40 mg; once a day
    neurontin: take; 300 mg; every 8 hours
    ms contin: take; 15 mg; every 12 hours
    xalatan: take; 1 drop; each eye; bedtime
    flonase: take; 2 sprays; each nostril; every morning
    humalog: take; 30 units; before breakfast; 20 units before dinner
    lotrel: take; 5/20; once a day
    calcium: take; 2 times a day
    ambien: take; 5 to 10 mg; bedtime; as needed
    synthroid: take; 0.088 mg
    nitro-dur: take; 0.4 mg per hour; morning; Off at night
    miralax: take; 17 grams; once a day; 8 ounces
