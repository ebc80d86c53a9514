sent home after surgery:
  chart: |
    HOSPITAL COURSE:
    She received Ancef perioperatively and a Dilaudid PCA.  On postop day 1 she was switched to oral Percocet, which made her nauseated, so this was changed to Ultram.  She was sent home on postop day 3 with prescriptions for Ultram 50 mg q.6 h. p.r.n., Colace, and a one-week supply of Keflex.
  expect:
    ultram: take; 50 mg; every 6 hours; as needed
    colace: take
    keflex: take; 1 week
started in the stay and never stopped:
  chart: |
    HOSPITAL COURSE:
    The patient was placed on IV heparin and Cardizem drip.  She converted to sinus rhythm.  She was changed to Cardizem CD 240 mg daily.  Coumadin was begun at 5 mg daily.  She is being discharged home today and will have a protime on Monday.
  expect:
    cardizem cd: take; 240 mg; once a day
  asks: [unconfirmed_medicine coumadin, unconfirmed_medicine cardizem]
plan in the first person:
  chart: |
    PLAN:
    I have asked him to stop the Naprosyn.  I am going to put him on Prilosec 20 mg twice a day for eight weeks.  We will keep him on the iron.  I gave him a prescription for Carafate 1 g four times a day.  If the biopsy shows H. pylori, we will treat with Biaxin and amoxicillin.
  expect:
    naprosyn: stop
    prilosec: take; 20 mg; 2 times a day; 8 weeks
    iron: take
    carafate: take; 1 gram; 4 times a day
to finish a course:
  chart: |
    HOSPITAL COURSE:
    He was treated with Rocephin and Zithromax and defervesced.  He was switched to oral Ceftin 500 mg b.i.d., which he will continue for another week.  His lisinopril was held because of his creatinine and will be restarted by his primary doctor.
    DISPOSITION:
    Home.
  expect:
    ceftin: take; 500 mg; 2 times a day; week
    lisinopril: paused
newborn:
  chart: |
    HOSPITAL COURSE:
    Mother received penicillin x2 in labor and takes Synthroid.  The infant was given ampicillin and gentamicin for 48 hours.  Vitamin K, erythromycin ointment and hepatitis B vaccine were given.  Caffeine was discontinued on day of life 12.
    DISCHARGE PLAN:
    Home with mother on breast milk ad lib and vitamin D 400 units daily.  Synagis monthly during RSV season is recommended.
  expect:
    vitamin d: take; 400 units; once a day
    synagis: take; once a month
orthopaedics:
  chart: |
    DISPOSITION:
    The patient is discharged to home with home health.  He is weightbearing as tolerated.  For DVT prophylaxis he will take aspirin 325 mg twice a day for six weeks.  Pain will be controlled with Norco 10/325 one to two q.4-6 h. p.r.n.  He is to resume all of his preoperative medications except the Mobic.
  expect:
    aspirin: take; 325 mg; 2 times a day; 6 weeks
    norco: take; 1 to 2; 10/325; every 4 to 6 hours; as needed
    mobic: stop
  asks: [home_list_missing]
eye and ear:
  chart: |
    DISCHARGE INSTRUCTIONS:
    Bacitracin ointment to the incision three times a day.  Floxin Otic five drops to the left ear b.i.d. for a week.  Tylenol with codeine elixir 5 mL q.4 h. p.r.n. for pain.  Avoid aspirin and ibuprofen for two weeks.  Afrin may be used for nosebleeds.
  expect:
    bacitracin: take; 3 times a day
    floxin: take; 5 drops; left ear; 2 times a day
    codeine: take; 5 mL; every 4 hours; as needed
    aspirin: paused; 2 weeks
    ibuprofen: paused; 2 weeks
    afrin: take; as needed
home medicines in the history only:
  chart: |
    HISTORY OF PRESENT ILLNESS:
    She had been started on Bactrim by her doctor without improvement and was discharged from the ER last week on Vicodin.
    MEDICATIONS:
    Lasix 20 mg daily, Fosamax weekly.
    ALLERGIES:
    Codeine and sulfa.
    HOSPITAL COURSE:
    She was given Unasyn, and improved.  She will go home on Augmentin 875 mg b.i.d. for ten days in addition to her usual home medications.
  expect:
    augmentin: new; 875 mg; 2 times a day; 10 days
    lasix: continue; 20 mg
    fosamax: continue; once a week
oncology:
  chart: |
    HOSPITAL COURSE:
    He received cisplatin 75 mg/m2 and etoposide on days 1 through 3 with Zofran and Decadron premedication.  He tolerated this well.  He will return tomorrow for Neulasta.  He was given prescriptions for Compazine 10 mg q.6 h. p.r.n. nausea and allopurinol 300 mg daily, and was told to continue his OxyContin at the current dose of 20 mg q.12 h.  He will be readmitted in three weeks for the next cycle of cisplatin.
  expect:
    compazine: take; 10 mg; every 6 hours; as needed
    allopurinol: take; 300 mg; once a day
    oxycontin: take; 20 mg; every 12 hours
rehabilitation:
  chart: |
    HOSPITAL COURSE:
    Her blood pressure ran high, and her Norvasc was increased to 10 mg daily.  She had a urinary infection, treated with Cipro 250 mg b.i.d. for three days.  Zoloft was tried but caused diarrhea.  Ambien was used occasionally.  Lovenox was continued until she was walking well.  At the time of discharge she was taking only Tylenol for pain.
  expect:
    norvasc: changed; 10 mg; once a day
    tylenol: take; pain
stent:
  chart: |
    RECOMMENDATIONS:
    1.  Aspirin indefinitely.
    2.  Plavix 75 mg daily for at least one year without interruption.
    3.  Hold metformin for 48 hours after the catheterization.
    4.  Beta-blocker and statin therapy.
    5.  Consider an ACE inhibitor as an outpatient.
    6.  Smoking cessation; Chantix was offered and declined.
  expect:
    aspirin: take; long-term
    plavix: take; 75 mg; once a day; at least 1 year
    metformin: paused; 48 hours
pain medicine by class:
  chart: |
    DISCHARGE INSTRUCTIONS:
    Take pain medication as prescribed.  Resume preop meds.  No lifting over 10 pounds.
  expect: {}
  asks: [home_list_missing, missing_name]
  sheet: [usual home medicines, pain medicine]
against advice:
  chart: |
    HOSPITAL COURSE:
    He was started on vancomycin and Zosyn and an Ativan protocol with thiamine and folate.  He left against medical advice.  He was offered Bactrim but refused it.  A prescription for clindamycin 300 mg q.i.d. x10 days was called in to his pharmacy.
  expect:
    clindamycin: take; 300 mg; 4 times a day; 10 days
seizures:
  chart: |
    HOSPITAL COURSE:
    She was loaded with fosphenytoin.  Neurology recommended Keppra 500 mg b.i.d., to be increased to 1000 mg b.i.d. after one week.  Her Wellbutrin was felt to lower the seizure threshold and was discontinued.  She was discharged on the Keppra as above.
  expect:
    keppra: take; 500 mg; 2 times a day; 1
    wellbutrin: stop
urology:
  chart: |
    DISCHARGE INSTRUCTIONS:
    The patient was given Levaquin to start the day before catheter removal, Ditropan for bladder spasms, and Vicodin ES.  He was advised to stay off his Coumadin until next Monday.  He can restart his other medicines.  Over-the-counter stool softeners such as Colace were recommended.
  expect:
    levaquin: take; day before
    ditropan: take; spasms
    vicodin: take
    coumadin: paused; Monday
    colace: take
  asks: [home_list_missing]
hospice:
  chart: |
    DISPOSITION:
    Home with hospice.  All of her cardiac medications including digoxin, Lasix and Coumadin were discontinued.  Comfort medications include Roxanol 20 mg/mL 0.25 to 0.5 mL q.2 h. p.r.n. pain or dyspnea, Ativan 0.5 mg q.4 h. p.r.n. agitation, and a scopolamine patch every 72 hours.
  expect:
    digoxin: stop
    lasix: stop
    coumadin: stop
    roxanol: take; 0.25 to 0.5 mL; every 2 hours; as needed
    ativan: take; 0.5 mg; every 4 hours; as needed
    scopolamine: take; every 72 hours
