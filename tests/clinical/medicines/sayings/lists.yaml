- chart: "MEDICATIONS DURING HOSPITALIZATION: Rocephin 1 g IV daily, Zithromax 500 mg IV daily, Lovenox 40 mg daily.\n\nDISPOSITION: Home."
  expect: {}
- chart: "MEDICATIONS GIVEN: Versed 2 mg, fentanyl 100 mcg.\n\nDISPOSITION: Home with a driver."
  expect: {}
- chart: "TREATMENT: IV fluids, Zofran 4 mg IV q.6h. p.r.n., morphine.\n\nDISPOSITION: Home."
  expect: {}
- chart: "DISCHARGE MEDICATIONS: Same as admission, minus the Actos."
  expect: {"actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Protonix 40 mg b.i.d. The patient's aspirin and Plavix have been discontinued."
  expect: {"protonix": "take; 40 mg", "aspirin": "stop", "plavix": "stop"}
- chart: "DISCHARGE MEDICATIONS: 1. Losartan 50 mg daily (replaces lisinopril). 2. Lipitor 20 mg h.s."
  expect: {"losartan": "take; 50 mg", "lisinopril": "stop", "lipitor": "take"}
- chart: "DISCHARGE MEDICATIONS: Eliquis 5 mg b.i.d. in place of her Coumadin."
  expect: {"eliquis": "take; 5 mg", "coumadin": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lisinopril 10 mg daily - DISCONTINUED\nMetoprolol 25 mg BID - CONTINUE\nAmlodipine 5 mg daily - NEW"
  expect: {"lisinopril": "stop", "metoprolol": "continue", "amlodipine": "new"}
- chart: "DISCHARGE MEDICATIONS: Toprol-XL 50 mg daily. Of note, he is no longer on atenolol."
  expect: {"toprol": "take", "atenolol": "stop"}
- chart: "DISCHARGE MEDICATIONS: Nexium 40 mg daily rather than the Zantac that he had been on."
  expect: {"nexium": "take; 40 mg", "zantac": "stop"}
- chart: "DISCHARGE MEDICATIONS: Metoprolol 25 mg b.i.d., hold for heart rate less than 55."
  expect: {"metoprolol": "take; 25 mg"}
- chart: "DISCHARGE MEDICATIONS: Colace 100 mg b.i.d., hold if loose stools."
  expect: {"colace": "take; 100 mg"}
- chart: "DISCHARGE MEDICATIONS: Xarelto 20 mg daily (on hold until 6/3)"
  expect: {"xarelto": "paused"}
- chart: "DISCHARGE MEDICATIONS: Lasix 40 mg daily (was 20 mg)."
  expect: {"lasix": "changed; 40 mg"}
- chart: "DISCHARGE MEDICATIONS: Lantus is reduced from 40 to 30 units at bedtime."
  expect: {"lantus": "changed; 30 units"}
- chart: "DISCHARGE MEDICATIONS: Lisinopril 20 mg daily, up from 10."
  expect: {"lisinopril": "changed; 20 mg"}
- chart: "DISCHARGE MEDICATIONS: Coumadin 2.5 mg daily instead of 5 mg."
  expect: {"coumadin": "changed; 2.5 mg"}
- chart: "DISCHARGE MEDICATIONS: Synthroid 112 mcg daily (previously 100 mcg daily)."
  expect: {"synthroid": "changed; 112 mcg"}
- chart: "DISCHARGE MEDICATIONS: Metoprolol 25 mg BID -> 50 mg BID"
  expect: {"metoprolol": "changed; Take 50 mg"}
- chart: "DISCHARGE MEDICATIONS: Neurontin 300 mg at bedtime for three days, then b.i.d. for three days, then t.i.d."
  expect: {"neurontin": "take; bedtime; 2 times; 3 times"}
- chart: "DISCHARGE MEDICATIONS: Amiodarone 400 mg b.i.d. for one week, 400 mg daily for one week, and 200 mg daily thereafter."
  expect: {"amiodarone": "take; 400 mg; 200 mg"}
- chart: "DISCHARGE MEDICATIONS: Keppra was bumped up to 1000 mg twice daily."
  expect: {"keppra": "changed; 000 mg"}
- chart: "DISCHARGE MEDICATIONS: Tylenol 1000 mg q8h scheduled (not PRN). Oxycodone 5 mg q4h PRN."
  expect: {"tylenol": "take; every 8", "oxycodone": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Her Zoloft dose was not changed and remains 50 mg daily."
  expect: {"zoloft": "take; 50 mg"}
- chart: "DISCHARGE MEDICATIONS: Vicodin and Phenergan p.r.n., Keflex 500 mg q.i.d."
  expect: {"vicodin": "take", "phenergan": "take; as needed", "keflex": "take"}
- chart: "DISCHARGE MEDICATIONS: Aspirin, Lipitor, atenolol and nitroglycerin p.r.n."
  expect: {"aspirin": "take", "lipitor": "take", "atenolol": "take", "nitroglycerin": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Colace 100 mg b.i.d. and p.r.n. Percocet."
  expect: {"colace": "take", "percocet": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily, p.r.n. albuterol, Zocor 20 mg."
  expect: {"lasix": "take", "albuterol": "take; as needed", "zocor": "take"}
- chart: "DISCHARGE MEDICATIONS: Motrin 600 mg q.6h. and Percocet 1-2 q.4h., both as needed for pain."
  expect: {"motrin": "take; as needed", "percocet": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Scheduled: Senna 2 tabs qhs, Lovenox 40 mg daily. PRN: Tylenol 650 mg q6h, Zofran 4 mg q8h."
  expect: {"senna": "take", "lovenox": "take", "tylenol": "take; as needed", "zofran": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Norvasc 5 mg daily. P.r.n. medications include Ambien 5 mg and milk of magnesia 30 mL."
  expect: {"norvasc": "take", "ambien": "take; as needed", "magnesia": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Coumadin 5 mg daily, to be adjusted as needed by Dr. Hall."
  expect: {"coumadin": "take; 5 mg"}
- chart: "DISCHARGE MEDICATIONS: Lantus 20 units h.s., titrate as needed."
  expect: {"lantus": "take; 20 units"}
- chart: "DISCHARGE MEDICATIONS: Keflex 500 mg q.i.d. Follow up as needed."
  expect: {"keflex": "take"}
- chart: "DISCHARGE MEDICATIONS: Augmentin 875 mg b.i.d. and follow up with ENT p.r.n."
  expect: {"augmentin": "take"}
- chart: "DISCHARGE MEDICATIONS: Imitrex 50 mg at onset of migraine, may repeat once in 2 hours."
  expect: {"imitrex": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Diastat 10 mg rectally for seizure longer than 5 minutes."
  expect: {"diastat": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Lortab 7.5 one q.4h. when necessary. Restoril 15 mg at night if unable to sleep."
  expect: {"lortab": "take; as needed", "restoril": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Albuterol 2 puffs q.i.d. and p.r.n."
  expect: {"albuterol": "take; 4 times; as needed"}
- chart: "DISCHARGE MEDICATIONS: Oxygen 2 liters p.r.n., Spiriva one puff daily."
  expect: {"spiriva": "take", "oxygen": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Tylenol with codeine as required. Amoxil 250 t.i.d."
  expect: {"codeine": "take; as needed", "amoxil": "take"}
- chart: "DISCHARGE MEDICATIONS: MS Contin 30 mg q.12h. with MSIR 15 mg q.4h. for breakthrough."
  expect: {"contin": "take; 30 mg", "msir": "take; 15 mg; as needed"}
- chart: "DISCHARGE MEDICATIONS: Ibuprofen 800 mg t.i.d. for three days and then as needed."
  expect: {"ibuprofen": "take; 3 days; Then take it only for symptoms"}
- chart: "DISCHARGE MEDICATIONS: Percocet 10/325 one q.6h. p.r.n."
  expect: {"percocet": "take; 1; as needed"}
- chart: "DISCHARGE MEDICATIONS: Hydrocodone/APAP 325/10 mg q.4h. p.r.n."
  expect: {"hydrocodone": "take; !Take 325/10; as needed"}
- chart: "DISCHARGE MEDICATIONS: Synthroid 0.075 mg daily. Digoxin 125 mcg every other day."
  expect: {"synthroid": "take; 0.075 mg", "digoxin": "take; 125 mcg; every other day"}
- chart: "DISCHARGE MEDICATIONS: Coumadin two and a half milligrams daily."
  expect: {"coumadin": "take; 2.5 mg"}
- chart: "DISCHARGE MEDICATIONS: Lopressor twelve point five milligrams twice a day."
  expect: {"lopressor": "take; 12.5 mg"}
- chart: "DISCHARGE MEDICATIONS: Vitamin D 50,000 units once a week for 8 weeks."
  expect: {"vitamin d": "take; 50,000 units; week"}
- chart: "DISCHARGE MEDICATIONS: Fosamax 70 mg q. week. Aspirin 81 mg q. day."
  expect: {"fosamax": "take; week", "aspirin": "take; once a day"}
- chart: "DISCHARGE MEDICATIONS: Advair 250/50 one inhalation b.i.d., Combivent 2 puffs q.i.d."
  expect: {"advair": "take; 2 times", "combivent": "take; 2 puffs"}
- chart: "DISCHARGE MEDICATIONS: NPH 20 units q.a.m. and 10 units q.p.m.; regular insulin 5 units with each meal."
  expect: {"nph": "take; 20 units; 10 units", "regular": "take; 5 units"}
- chart: "DISCHARGE MEDICATIONS: Sinemet 25/100 one and a half tablets t.i.d."
  expect: {"sinemet": "take; 3 times"}
- chart: "DISCHARGE MEDICATIONS: Prednisone 10 mg, 4 tablets daily x3 days, 3 tablets x3 days, 2 tablets x3 days, 1 tablet x3 days."
  expect: {"prednisone": "take; 4 tablets; 3 tablets; 2 tablets; 1 tablet"}
- chart: "DISCHARGE MEDICATIONS: Amoxicillin 90 mg/kg/day divided b.i.d. for 10 days."
  expect: {"amoxicillin": "take; !Take 90 mg"}
- chart: "DISCHARGE MEDICATIONS: Depakote 1500 mg a day in divided doses."
  expect: {"depakote": "take"}
- chart: "DISCHARGE MEDICATIONS: Duragesic 50 mcg patch change q.72h."
  expect: {"duragesic": "take; 50 mcg; 72"}
- chart: "DISCHARGE MEDICATIONS: K-Dur 20 mEq, two daily. Lasix 80 mg, half a tablet daily."
  expect: {"k-dur": "take; 2", "lasix": "take; half"}
- chart: "DISCHARGE MEDICATIONS: Xalatan 0.005% one drop both eyes at night."
  expect: {"xalatan": "take; 1 drop; eye"}
- chart: "DISCHARGE MEDICATIONS: B12 1000 mcg IM monthly. Procrit 10,000 units subcu three times weekly."
  expect: {"b12": "take; month", "procrit": "take; 3 times a week"}
- chart: "DISCHARGE MEDICATIONS: Bactrim DS one p.o. b.i.d. Monday, Wednesday, Friday."
  expect: {"bactrim": "take; Monday"}
- chart: "DISCHARGE MEDICATIONS: Lisinopril/HCTZ 20/12.5 daily. Herbal supplements as before."
  expect: {"lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: Lipitor 40, Plavix 75, Toprol 25, all once daily."
  expect: {"lipitor": "take; 40; once a day", "plavix": "take; 75; once a day", "toprol": "take; 25; once a day"}
- chart: "DISCHARGE MEDICATIONS: Aspirin 81 mg daily Lipitor 80 mg nightly Coreg 3.125 mg twice daily"
  expect: {"aspirin": "take; 81 mg", "lipitor": "take; 80 mg", "coreg": "take; 3.125 mg"}
- chart: "DISCHARGE MEDICATIONS: Number one, Protonix 40 mg daily. Number two, Carafate 1 gram a.c. and h.s."
  expect: {"protonix": "take; 40 mg", "carafate": "take; 1 g"}
- chart: "DISCHARGE MEDICATIONS: 40 mg of Lasix in the morning, 20 mEq of potassium daily and 5 mg of Coumadin in the evening."
  expect: {"lasix": "take; 40 mg", "potassium": "take; 20 mEq", "coumadin": "take; 5 mg"}
- chart: "DISCHARGE MEDICATIONS: Atenolol 50 mg, correction, 25 mg daily."
  expect: {"atenolol": "take; 25 mg; !50"}
- chart: "DISCHARGE MEDICATIONS: Zocor 20 mg, excuse me, Lipitor 20 mg at bedtime."
  expect: {"lipitor": "take; 20 mg"}
- chart: "DISCHARGE MEDICATIONS: Cardizem CD _____ mg daily."
  expect: {"cardizem": "take"}
- chart: "DISCHARGE MEDICATIONS: Dilantin 100 mg three capsules at bedtime (level 12.4 on 300 mg)."
  expect: {"dilantin": "take; 3 capsules"}
- chart: "DISCHARGE MEDICATIONS: Coumadin 4 mg daily, INR 2.3 today, goal 2 to 3."
  expect: {"coumadin": "take; 4 mg"}
- chart: "DISCHARGE MEDICATIONS: Vancomycin 125 mg q.i.d., day 4 of 14."
  expect: {"vancomycin": "take; 125 mg; !for 4 days"}
- chart: "DISCHARGE MEDICATIONS: Xarelto 15 mg b.i.d. for 21 days followed by 20 mg daily with supper."
  expect: {"xarelto": "take; 15 mg; 20 mg"}
- chart: "DISCHARGE MEDICATIONS: Methotrexate 2.5 mg six tablets every Friday, folic acid 1 mg daily except Friday."
  expect: {"methotrexate": "take; Friday", "folic": "take; Friday"}
- chart: "DISCHARGE MEDICATIONS: Tylenol 160 mg/5 mL give 4 mL q4h prn fever."
  expect: {"tylenol": "take; 4 mL; as needed"}
- chart: "DISCHARGE MEDICATIONS: Fish oil, glucosamine, a baby aspirin and a multivitamin."
  expect: {"fish oil": "take", "glucosamine": "take", "aspirin": "take", "multivitamin": "take"}
- chart: "DISCHARGE MEDICATIONS: Humalog per sliding scale and Levemir 14 units b.i.d."
  expect: {"humalog": "take; scale", "levemir": "take; 14 units"}
- chart: "DISCHARGE MEDICATIONS: Tri-Sprintec as directed. Nystatin swish and swallow 5 cc q.i.d."
  expect: {"sprintec": "take", "nystatin": "take; 5 mL"}
- chart: "Medication List\n\nSTART taking these medications\ncefdinir 300 MG capsule\nCommonly known as: OMNICEF\nTake 1 capsule (300 mg total) by mouth 2 (two) times a day for 5 days.\n\nSTOP taking these medications\nnaproxen 500 MG tablet\nCommonly known as: NAPROSYN"
  expect: {"cefdinir": "new; 300 mg; 2 times", "naproxen": "stop"}
- chart: "Discharge Medications:\nCHANGE how you take these medications\nfurosemide 40 MG tablet\nTake 2 tablets (80 mg total) by mouth daily.\nWhat changed: how much to take\n\nASK your doctor about these medications\nmeloxicam 15 MG tablet"
  expect: {"furosemide": "changed; 80 mg"}
- chart: "Discharge Medications:\nCONTINUE these medications which have NOT CHANGED\n  Details\natorvastatin (LIPITOR) 40 MG tablet Take 40 mg by mouth nightly., Historical Med\nalbuterol HFA 90 mcg/actuation inhaler Inhale 2 puffs every 6 (six) hours as needed for Wheezing., Starting Mon 3/4/2024, Normal"
  expect: {"atorvastatin": "continue; 40 mg", "albuterol": "continue; 2 puffs; as needed"}
- chart: "Discharge Medications:\nPAUSE taking these medications\nmetFORMIN 500 mg tablet\nWait to take this until: March 9, 2024\nTake 1 tablet by mouth 2 times a day."
  expect: {"metformin": "paused"}
- chart: "Discharge Medications:\nNew Prescriptions\nacetaminophen-hydrocodone (Norco 5 mg-325 mg oral tablet) 1 tab(s), Oral, q6hr, PRN: pain, # 12 tab(s), 0 Refill(s)\nUnchanged\nlisinopril (lisinopril 10 mg oral tablet) 10 mg = 1 tab(s), Oral, Daily\nDiscontinued\nibuprofen (ibuprofen 800 mg oral tablet) 800 mg = 1 tab(s), Oral, TID"
  expect: {"norco": "new; 1 tablet; as needed", "lisinopril": "continue; 10 mg", "ibuprofen": "stop"}
- chart: "Discharge Medications:\nActive Outpatient Medications Status\n1) AMLODIPINE BESYLATE 10MG TAB TAKE ONE TABLET BY MOUTH EVERY DAY FOR BLOOD PRESSURE ACTIVE\n2) GABAPENTIN 300MG CAP TAKE ONE CAPSULE BY MOUTH THREE TIMES A DAY HOLD\n3) Non-VA ASPIRIN 81MG EC TAB 81MG BY MOUTH EVERY DAY ACTIVE"
  expect: {"amlodipine": "take; 10 mg", "gabapentin": "paused", "aspirin": "take; 81 mg"}
- chart: "Discharge Medications:\nMedication | Dose | Route | Frequency | Status\nApixaban | 5 mg | PO | BID | New\nWarfarin | 5 mg | PO | Daily | Stop\nMetformin | 500 mg | PO | BID | Hold until 4/2"
  expect: {"apixaban": "new; 5 mg", "warfarin": "stop", "metformin": "paused"}
- chart: "Discharge Medications:\nDrug\tDose\tFrequency\tPRN\tLast given\nSenna\t8.6 mg\tnightly\tNo\t3/2 21:00\nOxycodone\t5 mg\tq6h\tYes\t3/3 06:00"
  expect: {"senna": "take; 8.6 mg", "oxycodone": "take; 5 mg; as needed"}
- chart: "DISCHARGE MEDICATIONS: \n1. Docusate Sodium 100 mg Capsule Sig: One (1) Capsule PO BID (2 times a day).\n2. Oxycodone 5 mg Tablet Sig: 1-2 Tablets PO Q4H (every 4 hours) as needed for pain.\nDisp:*40 Tablet(s)* Refills:*0*\n3. Outpatient Lab Work\nPlease check vancomycin trough weekly"
  expect: {"docusate": "take; 100 mg", "oxycodone": "take; 1 to 2; as needed"}
- chart: "DISCHARGE MEDICATIONS: \n1. Metoprolol Succinate XL 25 mg PO DAILY\n2. Rolling walker\n3. Home oxygen 2 L\n4. Glucometer and test strips"
  expect: {"metoprolol": "take; 25 mg", "oxygen": "take"}
- chart: "DISCHARGE MEDICATIONS: \n[x] Continue aspirin 81 mg daily\n[ ] Continue clopidogrel 75 mg daily\n[x] Stop omeprazole"
  expect: {"aspirin": "take", "omeprazole": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nPrednisone 20 mg Tablet\n  40 mg PO DAILY 3 Days Qty: 6 RF: 0\nContinued\nLevothyroxine 88 mcg Tablet\n  88 mcg PO DAILY@0600"
  expect: {"prednisone": "take; 40 mg", "levothyroxine": "continue; 88 mcg"}
- chart: "DISCHARGE MEDICATIONS: \n- cephalexin 500 mg QID (last dose given 08:00; next dose due 14:00)\n- ceftriaxone 1 g IV daily (completed 3/4)\n- enoxaparin 40 mg daily (inpatient only)"
  expect: {"cephalexin": "take; 500 mg"}
- chart: "DISCHARGE MEDICATIONS: \n- Sertraline 50 mg daily (patient reports not taking)\n- Losartan 25 mg daily"
  expect: {"losartan": "take"}
- chart: "DISCHARGE MEDICATIONS: \nNEW: pantoprazole 40 mg BID x8 wk, then daily\nHELD: apixaban (resume 3/10)\nD/C: naproxen\nUNCHANGED: levothyroxine 75 mcg qAM"
  expect: {"pantoprazole": "new; 40 mg", "apixaban": "paused", "naproxen": "stop", "levothyroxine": "continue"}
- chart: "DISCHARGE MEDICATIONS: \nMedications you should no longer take:\n* Glyburide 5 mg twice daily\nMedications to keep taking:\n* Metformin 500 mg twice daily"
  expect: {"glyburide": "stop", "metformin": "continue"}
- chart: "DISCHARGE MEDICATIONS: \nTorsemide 40 mg daily\n\nMedications given during this visit:\nFurosemide 80 mg IV BID\nHeparin 5000 units SC TID"
  expect: {"torsemide": "take; 40 mg"}
- chart: "DISCHARGE MEDICATIONS: \nTorsemide 40 mg daily\n\nMedications considered but not started:\nSpironolactone 25 mg daily (K 5.4)\nDapagliflozin 10 mg daily (cost)"
  expect: {"torsemide": "take; 40 mg"}
- chart: "DISCHARGE MEDICATIONS: \nAspirin 81 mg daily\nACE inhibitor: not prescribed, hypotension\nBeta blocker: metoprolol 25 mg BID\nStatin: contraindicated (myopathy on simvastatin)"
  expect: {"aspirin": "take", "metoprolol": "take; 25 mg"}
- chart: "DISCHARGE MEDICATIONS: \nAmoxicillin 500 mg TID\nAllergies: codeine, Bactrim"
  expect: {"amoxicillin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nApixaban 5 mg BID. Do not take with ibuprofen or aspirin."
  expect: {"apixaban": "take; 5 mg", "ibuprofen": "stop", "aspirin": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nLevofloxacin 750 mg daily; take 2 hours apart from antacids, iron or zinc."
  expect: {"levofloxacin": "take; 750 mg"}
- chart: "DISCHARGE MEDICATIONS: \nNaloxone 4 mg nasal spray, use if unresponsive from oxycodone overdose"
  expect: {"naloxone": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nPantoprazole 40 mg daily while on prednisone"
  expect: {"pantoprazole": "take; 40 mg"}
- chart: "DISCHARGE MEDICATIONS: \nFolic acid 1 mg daily (for methotrexate toxicity)"
  expect: {"folic": "take"}
- chart: "DISCHARGE MEDICATIONS: \nClindamycin 300 mg QID (penicillin allergic; failed Bactrim)"
  expect: {"clindamycin": "take; 300 mg"}
- chart: "DISCHARGE MEDICATIONS: \nInsulin glargine 18 u qhs ↓ from 24\nLisinopril ↑ 20 mg daily"
  expect: {"glargine": "changed; 18 units", "lisinopril": "changed; 20 mg"}
- chart: "DISCHARGE MEDICATIONS: \nWarfarin: 5 mg tonight, then as directed by the clinic"
  expect: {"warfarin": "take; 5 mg"}
- chart: "DISCHARGE MEDICATIONS: None. He was told he could take Tylenol if he needed it."
  expect: {"tylenol": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: See medication reconciliation form."
  expect: {}
- chart: "DISCHARGE MEDICATIONS: No changes were made to her home regimen of Cozaar, Zoloft and Fosamax."
  expect: {"cozaar": "take", "zoloft": "take", "fosamax": "take"}
- chart: "DISCHARGE MEDICATIONS: He has Percocet at home and needs no prescription."
  expect: {"percocet": "take"}
- chart: "DISCHARGE MEDICATIONS: The patient left before prescriptions for Keflex and Bactrim could be given."
  expect: {}
- chart: "DISCHARGE ORDERS\n\nMEDICATIONS\n--- START ---\nCefdinir 300 mg BID x 5 days\n--- STOP ---\nNaproxen 500 mg BID\n--- CONTINUE ---\nLosartan 50 mg daily"
  expect: {"cefdinir": "new", "naproxen": "stop", "losartan": "continue"}
- chart: "DISCHARGE MEDICATIONS: \n== New ==\nApixaban 5 mg BD\n== Ceased ==\nAspirin 100 mg mane\n== Withheld ==\nPerindopril 4 mg mane - GP to review"
  expect: {"apixaban": "new", "aspirin": "stop", "perindopril": "paused"}
- chart: "DISCHARGE MEDICATIONS: \nTake the Following\nAmoxicillin 500 mg TID\n\nNo Longer Take the Following\nCephalexin 500 mg QID"
  expect: {"amoxicillin": "take", "cephalexin": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nThese are your new medicines\n1. Torsemide 20 mg daily\n\nYou do not need these medicines any more\n1. Furosemide 40 mg daily\n2. Potassium chloride 20 mEq daily"
  expect: {"torsemide": "new", "furosemide": "stop", "potassium": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAtorvastatin 40 mg nightly\n\nTHE FOLLOWING MEDICATIONS WERE STOPPED DURING THIS ADMISSION\nSimvastatin 20 mg nightly"
  expect: {"atorvastatin": "take", "simvastatin": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nA. Continued\n  Metformin 500 mg BID\nB. Discontinued\n  Glyburide 5 mg BID\nC. Newly prescribed\n  Sitagliptin 100 mg daily"
  expect: {"metformin": "continue", "glyburide": "stop", "sitagliptin": "new"}
- chart: "DISCHARGE MEDICATIONS: \n**Continue**\n- Sertraline 50 mg daily\n**Hold until follow-up**\n- Lisinopril 10 mg daily\n**Stop**\n- Ibuprofen 400 mg PRN"
  expect: {"sertraline": "continue", "lisinopril": "paused", "ibuprofen": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\n\nHome medications NOT resumed\nHydrochlorothiazide 25 mg daily\nLisinopril 20 mg daily"
  expect: {"amlodipine": "take", "hydrochlorothiazide": "stop", "lisinopril": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\n\nDiscontinued Meds (2)\nHydrochlorothiazide 25 mg daily\nLisinopril 20 mg daily"
  expect: {"amlodipine": "take", "hydrochlorothiazide": "stop", "lisinopril": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\nPlease STOP taking:\nHydrochlorothiazide 25 mg daily\nPlease START taking:\nLosartan 25 mg daily"
  expect: {"amlodipine": "take", "hydrochlorothiazide": "stop", "losartan": "new"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\nThe patient should no longer take:\n- Hydrochlorothiazide 25 mg daily\n- Lisinopril 20 mg daily"
  expect: {"amlodipine": "take", "hydrochlorothiazide": "stop", "lisinopril": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\nWe stopped the following because of low sodium:\n- Hydrochlorothiazide 25 mg daily\n- Sertraline 50 mg daily"
  expect: {"amlodipine": "take", "hydrochlorothiazide": "stop", "sertraline": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\nOn hold until seen in nephrology clinic on 5/14:\n- Metformin 1000 mg BID\n- Lisinopril 20 mg daily"
  expect: {"amlodipine": "take", "metformin": "paused", "lisinopril": "paused"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\nRemoved from list:\nOxybutynin 5 mg TID"
  expect: {"amlodipine": "take", "oxybutynin": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nAmlodipine 5 mg daily\nInactive / Expired\nOxybutynin 5 mg TID"
  expect: {"amlodipine": "take"}
- chart: "DISCHARGE MEDICATIONS: \nRoutine\nMetoprolol 25 mg BID\nAs-needed medications\nAcetaminophen 650 mg q6h\nOndansetron 4 mg q8h"
  expect: {"metoprolol": "take", "acetaminophen": "take; as needed", "ondansetron": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nMetoprolol 25 mg BID\nTake only if you need them:\nAcetaminophen 650 mg q6h for pain\nSenna 8.6 mg nightly for constipation"
  expect: {"metoprolol": "take", "acetaminophen": "take; as needed", "senna": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nPRN meds:\nAcetaminophen 650 mg q6h\nDaily meds:\nMetoprolol 25 mg BID"
  expect: {"metoprolol": "take", "acetaminophen": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nPRN:\nAcetaminophen 650 mg q6h\nInhalers:\nTiotropium 18 mcg daily"
  expect: {"tiotropium": "take", "acetaminophen": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nSTOP:\nGlyburide 5 mg daily\nAntibiotics:\nCefdinir 300 mg BID x 5 days"
  expect: {"glyburide": "stop", "cefdinir": "take"}
- chart: "DISCHARGE MEDICATIONS: \nSTOP:\nGlyburide 5 mg daily\n\nYour updated medication list\nMetformin 500 mg BID"
  expect: {"glyburide": "stop", "metformin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nHOLD:\nLisinopril 10 mg daily\nAll other medications:\nMetformin 500 mg BID"
  expect: {"lisinopril": "paused", "metformin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nAmoxicillin 500 mg TID x5 days\n\nGo to the ER if you have:\nfever over 101\n\nNotify MD: weight gain 3 lb in a day"
  expect: {"amoxicillin": "take; !ER; !Notify"}
- chart: "DISCHARGE MEDICATIONS: \nAmoxicillin 500 mg TID x5 days\n\nWith: Dr. Smith\nAddress: 12 Elm St\nWhen: in 2 weeks"
  expect: {"amoxicillin": "take; !Smith; !Elm; !2 weeks"}
- chart: "DISCHARGE MEDICATIONS: \nAmoxicillin 500 mg TID x5 days\nPharmacy: Walgreens, Main St\nElectronically signed by J. Ortiz MD 5/14 10:22"
  expect: {"amoxicillin": "take; !Walgreens; !signed"}
- chart: "DISCHARGE MEDICATIONS: \nLisinopril 10 mg daily ........ STOP\nMetformin 500 mg BID ........ CONTINUE\nApixaban 5 mg BID ........ START"
  expect: {"lisinopril": "stop", "metformin": "continue", "apixaban": "new"}
- chart: "DISCHARGE MEDICATIONS: \nMedication        Dose     Frequency   Action\nWarfarin          5 mg     daily       Discontinue\nApixaban          5 mg     BID         Start\nMetoprolol        50 mg    BID         Increase\nLisinopril        10 mg    daily       Hold"
  expect: {"warfarin": "stop", "apixaban": "new", "metoprolol": "changed", "lisinopril": "paused"}
- chart: "DISCHARGE MEDICATIONS: \nAction    Medication    Dose    Frequency\nSTOP      Warfarin      5 mg    daily\nNEW       Apixaban      5 mg    BID\nCONT      Digoxin       125 mcg daily"
  expect: {"warfarin": "stop", "apixaban": "new", "digoxin": "continue"}
- chart: "DISCHARGE MEDICATIONS: \n| Medication | Before admission | At discharge |\n|---|---|---|\n| Furosemide | 20 mg daily | 40 mg BID |\n| Lisinopril | 10 mg daily | Stopped |\n| Dapagliflozin | - | 10 mg daily |"
  expect: {"furosemide": "changed; Take 40 mg 2 times; !20", "lisinopril": "stop", "dapagliflozin": "new; 10 mg"}
- chart: "DISCHARGE MEDICATIONS: \nMedication | Dose | Continue at discharge?\nMetformin | 500 mg BID | Yes\nGlyburide | 5 mg daily | No"
  expect: {"metformin": "continue; !Yes", "glyburide": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nMedicine | Morning | Noon | Evening | Bedtime\nMetoprolol 25 mg | 1 tab | | 1 tab |\nAtorvastatin 40 mg | | | | 1 tab"
  expect: {"metoprolol": "take; morning; evening", "atorvastatin": "take; bedtime"}
- chart: "DISCHARGE MEDICATIONS: \nDrug | Dose | Frequency | Indication | Comment\nPantoprazole | 40 mg | BID | ulcer | replaces omeprazole\nSenna | 2 tabs | qHS PRN | constipation | while on oxycodone"
  expect: {"pantoprazole": "take; 40 mg", "senna": "take; as needed", "omeprazole": "stop"}
- chart: "DISCHARGE MEDICATIONS: \n(N) Levofloxacin 750 mg daily\n(C) Lisinopril 10 mg daily\n(D/C) Ibuprofen 600 mg TID"
  expect: {"levofloxacin": "take", "lisinopril": "take", "ibuprofen": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nLosartan 50 mg daily\n   Status: Discontinued\n   Reason: hyperkalemia\nAmlodipine 5 mg daily\n   Status: Active"
  expect: {"losartan": "stop", "amlodipine": "take"}
- chart: "DISCHARGE MEDICATIONS: \nMedication: Cefuroxime 500 mg tablet\nDirections: 1 tablet by mouth twice a day for 5 days\nNext dose: tonight 8 PM\n\nMedication: Prednisone 20 mg tablet\nDirections: 2 tablets by mouth every morning for 3 days"
  expect: {"cefuroxime": "take; 2 times; 5 days", "prednisone": "take; 2 tablets; morning"}
- chart: "DISCHARGE MEDICATIONS: \n1. lisinopril 20 mg daily - not continued, AKI\n2. metformin 500 mg BID - resume 5/20\n3. aspirin 81 mg daily - no change\n4. clopidogrel 75 mg daily - course complete, stop"
  expect: {"lisinopril": "stop", "metformin": "paused", "aspirin": "continue", "clopidogrel": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nfurosemide 40 mg daily [DOSE CHANGE, previously 20 mg]\nspironolactone 25 mg daily [ON HOLD]\nibuprofen [DO NOT TAKE]"
  expect: {"furosemide": "changed; 40 mg", "spironolactone": "paused", "ibuprofen": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nInsulin glargine 20 units qHS *CHANGED*\nGlipizide 10 mg BID *STOPPED*\nMetformin 1 g BID"
  expect: {"glargine": "changed", "glipizide": "stop", "metformin": "take"}
- chart: "DISCHARGE MEDICATIONS: \n+ Apixaban 5 mg BID\n~ Metoprolol 50 mg BID (from 25)\nX Aspirin 81 mg daily (stopped, bleeding risk)"
  expect: {"apixaban": "take", "metoprolol": "changed; 50 mg", "aspirin": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nCeftriaxone 2 g IV q24h, end of therapy 6/17\nHeparin flush 10 units/mL 3 mL after each dose\nNormal saline flush 10 mL before and after"
  expect: {"ceftriaxone": "take; 2 grams", "heparin": "take", "saline": "take"}
- chart: "DISCHARGE MEDICATIONS: \noxyCODONE (ROXICODONE) 5 MG immediate release tablet\n  Take 1 tablet (5 mg total) by mouth every 6 (six) hours as needed for severe pain (7-10) for up to 3 days. Max Daily Amount: 20 mg\n  Qty: 12 tablet, Refills: 0\n  Associated Diagnoses: Post-op pain"
  expect: {"oxycodone": "take; 5 mg; 6 hours; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nwarfarin (COUMADIN) 5 MG tablet\n  Take as directed. If you are unsure how to take this medication, talk to your nurse or doctor.\n  Original instructions: Take 1 tablet (5 mg) by mouth every evening."
  expect: {"warfarin": "take; 5 mg; evening"}
- chart: "DISCHARGE MEDICATIONS: \nmetoprolol tartrate 25 mg oral tablet: 0.5 tab(s) orally 2 times a day\natorvastatin 80 mg oral tablet: 1 tab(s) orally once a day (at bedtime)"
  expect: {"metoprolol": "take; half; 2 times", "atorvastatin": "take; bedtime"}
- chart: "DISCHARGE MEDICATIONS: \nCo-amoxiclav 625mg PO TDS for 5/7\nBisoprolol 2.5mg OM\nRamipril 5mg ON - WITHHELD, GP to restart\nParacetamol 1g QDS PRN"
  expect: {"clav": "take; 625; 3 times", "bisoprolol": "take; morning", "ramipril": "paused", "paracetamol": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nASA 81 qd, atorva 80 qhs, metop succ 50 qd, NTG 0.4 SL prn"
  expect: {"aspirin": "take; 81", "atorvastatin": "take; 80", "metoprolol": "take; 50", "nitroglycerin": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nPrednisone taper:\n  40 mg daily 5/1-5/3\n  20 mg daily 5/4-5/6\n  10 mg daily 5/7-5/9 then stop\nAlbuterol 2 puffs q4h prn"
  expect: {"prednisone": "take; 40 mg; 20 mg; 10 mg", "albuterol": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nInsulin lispro with meals:\n  Breakfast 6 units\n  Lunch 8 units\n  Dinner 10 units"
  expect: {"lispro": "take; 6 units; 8 units; 10 units"}
- chart: "DISCHARGE MEDICATIONS: \nWarfarin\n  Mon/Wed/Fri: 7.5 mg\n  All other days: 5 mg"
  expect: {"warfarin": "take; 7.5 mg; 5 mg; Monday"}
- chart: "DISCHARGE MEDICATIONS: \nTacrolimus 3 mg AM / 2 mg PM (goal trough 8-10)\nMycophenolate 500 mg BID (reduced from 1000 mg BID for leukopenia)\nValganciclovir - completed"
  expect: {"tacrolimus": "take; 3 mg; 2 mg", "mycophenolate": "changed; 500 mg"}
- chart: "DISCHARGE MEDICATIONS: \nBuprenorphine-naloxone 8-2 mg film, 1 film SL BID\nNaloxone 4 mg/0.1 mL nasal spray PRN opioid overdose"
  expect: {"buprenorphine": "take; 2 times", "naloxone": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nAcetaminophen 15 mg/kg (240 mg = 7.5 mL) q6h PRN fever"
  expect: {"acetaminophen": "take; 7.5 mL; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nCefdinir 14 mg/kg/day = 250 mg/5 mL, 4 mL once daily x 7 days"
  expect: {"cefdinir": "take; 4 mL"}
- chart: "DISCHARGE MEDICATIONS: Lasix 40 mg q.a.m. and 20 mg q. noon, Aldactone 25 mg q. day, and Zaroxolyn 2.5 mg only if weight is over 180 pounds."
  expect: {"lasix": "take; 40 mg; 20 mg", "aldactone": "take", "zaroxolyn": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Prednisone 60 mg, to be decreased by 10 mg a week. Bactrim while on steroids."
  expect: {"prednisone": "take; 60 mg", "bactrim": "take"}
- chart: "DISCHARGE MEDICATIONS: Same as on admission with the addition of Levaquin and deletion of Hytrin."
  expect: {"levaquin": "take", "hytrin": "stop"}
- chart: "DISCHARGE MEDICATIONS: Her home medications were continued with the following exceptions: Lasix was stopped and Coreg was halved to 6.25 mg b.i.d."
  expect: {"lasix": "stop", "coreg": "changed; 6.25 mg"}
- chart: "DISCHARGE MEDICATIONS: Aspirin 81 mg a day, Plavix 75 mg a day (he must not stop this), and he is off Aggrenox."
  expect: {"aspirin": "take", "plavix": "take", "aggrenox": "stop"}
- chart: "DISCHARGE MEDICATIONS: Tylenol No. 3 one to two q.4h. p.r.n., #20; Keflex 500 mg q.i.d., #28; and Peridex rinse b.i.d."
  expect: {"tylenol": "take; as needed", "keflex": "take; 500 mg", "peridex": "take; 2 times"}
- chart: "DISCHARGE MEDICATIONS: Valium 5 mg t.i.d. p.r.n. spasm, Celebrex 200 mg daily, and Ambien at bedtime if she needs it."
  expect: {"valium": "take; as needed", "celebrex": "take", "ambien": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Percocet for pain and Colace to prevent constipation, both p.r.n."
  expect: {"percocet": "take; as needed", "colace": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Lexapro 10 mg, Abilify 5 mg and trazodone 50 mg, the last at bedtime p.r.n."
  expect: {"lexapro": "take", "abilify": "take", "trazodone": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Vancomycin 1 g IV after each dialysis through 7/4. Epogen with dialysis. Renagel 800 mg two with meals."
  expect: {"vancomycin": "take; 1 gram", "epogen": "take", "renagel": "take; 2"}
- chart: "DISCHARGE MEDICATIONS: He was given no narcotics. Ibuprofen 600 mg q.8h. p.r.n."
  expect: {"ibuprofen": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Lipitor 10 mg (she cannot tolerate Zocor or Crestor)."
  expect: {"lipitor": "take; 10 mg"}
- chart: "DISCHARGE MEDICATIONS: Cardizem 120 mg daily. She had been on Toprol but was wheezing with it."
  expect: {"cardizem": "take"}
- chart: "DISCHARGE MEDICATIONS: Protonix 40 mg daily. She received Venofer 200 mg IV x3 here. Consider Feosol later."
  expect: {"protonix": "take"}
- chart: "DISCHARGE MEDICATIONS: Augmentin 875 mg b.i.d. If he develops a rash he should switch to Levaquin 500 mg daily."
  expect: {"augmentin": "take", "levaquin": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Plavix 75 mg daily for 21 days, then aspirin 81 mg daily alone."
  expect: {"plavix": "take; 21 days", "aspirin": "take; 81 mg; finished"}
- chart: "DISCHARGE MEDICATIONS: Lovenox 40 mg daily for two weeks, after which he will start aspirin 325 mg b.i.d."
  expect: {"lovenox": "take; 2 weeks", "aspirin": "take; 325 mg; finished"}
- chart: "DISCHARGE MEDICATIONS: \n24 HR Metoprolol Succinate 50 MG Extended Release Oral Tablet [Toprol], 1 tablet daily\n200 ACTUAT Albuterol 0.09 MG/ACTUAT Metered Dose Inhaler, 2 puffs q4h PRN"
  expect: {"succinate": "take; 1 tablet; !24", "albuterol": "take; 2 puffs; !200; as needed"}
- chart: "DISCHARGE MEDICATIONS: \n3 ML Insulin Glargine 100 UNT/ML Pen Injector [Lantus], 20 units at bedtime\n0.4 ML Enoxaparin sodium 100 MG/ML Prefilled Syringe, 40 mg daily"
  expect: {"glargine": "take; 20 units; !3 mL", "enoxaparin": "take; 40 mg"}
- chart: "DISCHARGE MEDICATIONS: \nAcetaminophen 325 MG / Hydrocodone Bitartrate 5 MG Oral Tablet [Norco], 1 tablet q6h PRN\nAmoxicillin 875 MG / Clavulanate 125 MG Oral Tablet, 1 tablet BID"
  expect: {"hydrocodone": "take; 1 tablet; as needed", "clavulanate": "take; 2 times"}
- chart: "DISCHARGE MEDICATIONS: \nSulfamethoxazole 800 MG / Trimethoprim 160 MG Oral Tablet, 1 tab BID\nHydrochlorothiazide 12.5 MG / Lisinopril 20 MG Oral Tablet, 1 daily"
  expect: {"trimethoprim": "take; 2 times", "lisinopril": "take; once a day"}
- chart: "DISCHARGE MEDICATIONS: \n72 HR Fentanyl 0.025 MG/HR Transdermal System, 1 patch every 72 hours\n60 ACTUAT Fluticasone propionate 0.25 MG/ACTUAT / salmeterol 0.05 MG/ACTUAT Dry Powder Inhaler [Advair], 1 puff BID"
  expect: {"fentanyl": "take; 1 patch", "salmeterol": "take; 1 puff; !60"}
- chart: "DISCHARGE MEDICATIONS: \nMicroencapsulated Potassium Chloride 20 MEQ Extended Release Oral Tablet, 1 daily\nNDA020503 200 ACTUAT Albuterol 0.09 MG/ACTUAT Metered Dose Inhaler"
  expect: {"potassium": "take; 20 mEq", "albuterol": "take; !200"}
- chart: "DISCHARGE MEDICATIONS: \ninsulin human, isophane 70 UNT/ML / Regular Insulin, Human 30 UNT/ML Injectable Suspension [Humulin], 20 units BID"
  expect: {"insulin": "take; 20 units"}
- chart: "DISCHARGE MEDICATIONS: \n1 ML darbepoetin alfa 0.5 MG/ML Prefilled Syringe [Aranesp], weekly\nLevothyroxine Sodium 0.075 MG Oral Tablet [Synthroid]"
  expect: {"darbepoetin": "take", "levothyroxine": "take; 0.075 mg"}
- chart: "DISCHARGE MEDICATIONS: Norvasc 10 mg p.o. q.d., Lopressor 50 mg p.o. b.i.d., hold for systolic less than 100, Ativan 0.5 mg q.6h. p.r.n., Lasix 20 mg q.d."
  expect: {"norvasc": "take", "lopressor": "take; 50 mg", "ativan": "take; as needed", "lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Zosyn was discontinued and she was placed on Augmentin 875 mg b.i.d. for five more days."
  expect: {"augmentin": "take", "zosyn": "stop"}
- chart: "DISCHARGE MEDICATIONS: As per the medication reconciliation sheet; the only new ones are Plavix 75 mg daily and Crestor 10 mg daily."
  expect: {"plavix": "take", "crestor": "take"}
- chart: "DISCHARGE MEDICATIONS: Will be the same with the exception of Coumadin, which has been decreased to 3 mg daily."
  expect: {"coumadin": "changed; 3 mg"}
- chart: "DISCHARGE MEDICATIONS: Continue home medications except increase Lasix to 80 mg daily."
  expect: {"lasix": "changed; 80 mg"}
- chart: "DISCHARGE MEDICATIONS: All home medications except for her Lasix, which will now be 20 mg daily."
  expect: {"lasix": "changed; 20 mg"}
- chart: "DISCHARGE MEDICATIONS: Prenatal vitamins, iron, Motrin and Percocet. She declined Micronor."
  expect: {"prenatal": "take", "iron": "take", "motrin": "take", "percocet": "take"}
- chart: "DISCHARGE MEDICATIONS: Percocet. She was offered Depo-Provera. RhoGAM was not indicated."
  expect: {"percocet": "take"}
- chart: "DISCHARGE MEDICATIONS: Albuterol MDI two puffs q.4h. for 48 hours and then q.4h. p.r.n.; Flovent 44 two puffs b.i.d.; prednisolone 15 mg b.i.d. through tomorrow."
  expect: {"albuterol": "take; as needed", "flovent": "take; 2 puffs", "prednisolone": "take; 15 mg"}
- chart: "DISCHARGE MEDICATIONS: Lasix 40 mg two tablets in the morning and one at 2 p.m."
  expect: {"lasix": "take; 2 tablets; 1 tablet"}
- chart: "DISCHARGE MEDICATIONS: Coumadin 5 mg alternating with 7.5 mg."
  expect: {"coumadin": "take; 5 mg; 7.5 mg"}
- chart: "DISCHARGE MEDICATIONS: Synthroid one hundred and twenty-five micrograms daily."
  expect: {"synthroid": "take; 125 mcg"}
- chart: "DISCHARGE MEDICATIONS: Digoxin point one two five milligrams daily."
  expect: {"digoxin": "take; !Take 5 mg; !Take 1 ; !Take 2"}
- chart: "DISCHARGE MEDICATIONS: Klonopin 0.5 mg, one-half to one tablet b.i.d. p.r.n."
  expect: {"klonopin": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Prednisone 5 mg tablets, 20 mg daily."
  expect: {"prednisone": "take; 20 mg"}
- chart: "DISCHARGE MEDICATIONS: Morphine 20 mg/mL, 5 mg (0.25 mL) q.2h. p.r.n."
  expect: {"morphine": "take; 0.25 mL; as needed"}
- chart: "DISCHARGE MEDICATIONS: Potassium 10% 15 mL daily. Lactulose 30 cc t.i.d. titrated to three stools."
  expect: {"potassium": "take; 15 mL", "lactulose": "take; 30 mL"}
- chart: "DISCHARGE MEDICATIONS: Heparin 5000 q.12h. until ambulatory. Vancomycin 750 q.24h."
  expect: {"heparin": "take; 000", "vancomycin": "take; 750"}
- chart: "DISCHARGE MEDICATIONS: Nitro-Dur 0.4 mg per hour on in the morning and off at night."
  expect: {"nitro": "take; 0.4 mg"}
- chart: "DISCHARGE MEDICATIONS: Fosamax 70 mg on Sundays, Os-Cal b.i.d., Miacalcin one spray alternating nostrils daily."
  expect: {"fosamax": "take; Sunday", "os-cal": "take", "miacalcin": "take"}
- chart: "DISCHARGE MEDICATIONS: Zofran 4 mg q.6h. p.r.n. nausea, Reglan 10 mg a.c. and h.s., Phenergan 25 mg p.r.n. if Zofran fails."
  expect: {"zofran": "take; as needed", "reglan": "take", "phenergan": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Tylenol 650 q.4h. p.r.n. temperature greater than 101, Dulcolax p.r.n. no BM x3 days, Fleet enema if Dulcolax ineffective."
  expect: {"tylenol": "take; as needed", "dulcolax": "take; as needed", "fleet": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Lipitor 20 mg at bedtime (this is a decrease). Aspirin 325 mg (new)."
  expect: {"lipitor": "changed", "aspirin": "new"}
- chart: "DISCHARGE MEDICATIONS: 1.  Toprol-XL 50 mg daily.\n2.  Coumadin is on hold.\n3.  Note that Norvasc has been stopped.\n4.  The patient is not to take ibuprofen.\n5.  Zocor 40 mg at bedtime."
  expect: {"toprol": "take", "coumadin": "paused", "norvasc": "stop", "ibuprofen": "stop", "zocor": "take"}
- chart: "DISCHARGE MEDICATIONS: 1.  Keflex 500 mg q.i.d.\n2.  Ice to the knee p.r.n.\n3.  TED hose daily.\n4.  Ensure one can t.i.d.\n5.  Accu-Cheks q.a.c. and h.s."
  expect: {"keflex": "take", "ensure": "take"}
- chart: "DISCHARGE MEDICATIONS: 1.  Keflex 500 mg q.i.d.\n2.  Physical therapy three times a week.\n3.  Wet-to-dry dressing changes b.i.d.\n4.  CBC weekly.\n5.  Incentive spirometer q.1h. while awake."
  expect: {"keflex": "take; !week; !dress"}
- chart: "TRANSFER MEDICATIONS: Aspirin 81 mg daily, Lovenox 40 mg daily.\n\nMEDICATIONS DISCONTINUED: Metformin, Altace."
  expect: {"aspirin": "take", "lovenox": "take", "metformin": "stop", "altace": "stop"}
- chart: "HOME MEDICATIONS TO BE CONTINUED: Zoloft 50 mg daily.\nHOME MEDICATIONS TO BE STOPPED: Elavil.\nNEW MEDICATIONS: Cipro 250 mg b.i.d."
  expect: {"zoloft": "take", "elavil": "stop", "cipro": "new"}
- chart: "CURRENT MEDICATIONS: Lasix 20 mg daily, Zocor 20 mg daily.\n\nALLERGIES: None.\n\nPHYSICAL EXAMINATION: Normal.\n\nHOSPITAL COURSE: She improved. She was discharged on Bumex 1 mg daily in place of Lasix."
  expect: {"bumex": "new", "lasix": "stop"}
- chart: "MEDICATIONS AT THE TIME OF TRANSFER TO OUR FACILITY: Zosyn 3.375 g q.6h., Protonix 40 mg daily.\n\nHOSPITAL COURSE: He improved and went home."
  expect: {}
- chart: "RECOMMENDATIONS FOR THE RECEIVING FACILITY: Please give Coumadin 2 mg tonight and dose by INR. Please discontinue the Lovenox on 5/3. Lovenox 40 mg daily."
  expect: {"coumadin": "take; 2 mg", "lovenox": "take; 40 mg"}
- chart: "DISCHARGE MEDICATIONS: Aspirin 81 mg p.o. daily, Coreg 12.5 mg p.o. b.i.d., Lasix 40 mg p.o. q.a.m., K-Dur 20 mEq p.o. daily, Imdur 60 mg p.o. daily, and sublingual nitroglycerin 0.4 mg q.5 minutes x3 p.r.n. chest pain."
  expect: {"aspirin": "take", "coreg": "take; 12.5 mg", "lasix": "take; 40 mg", "k-dur": "take; 20 mEq", "imdur": "take; 60 mg", "nitroglycerin": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Depakote ER 1000 mg at bedtime, Zyprexa Zydis 10 mg at bedtime, Cogentin 1 mg b.i.d. p.r.n. stiffness, and Haldol Decanoate 100 mg IM every four weeks, next due 6/2."
  expect: {"depakote": "take; 000 mg", "zyprexa": "take; 10 mg", "cogentin": "take; as needed", "haldol": "take; 100 mg"}
- chart: "DISCHARGE MEDICATIONS: Pancrease two capsules with meals and one with snacks, ADEK one daily, Pulmozyme 2.5 mg nebulized daily, and TOBI 300 mg b.i.d. in alternate months."
  expect: {"pancrea": "take; 2 capsules", "adek": "take", "pulmozyme": "take; 2.5 mg", "tobi": "take; 300 mg"}
- chart: "DISCHARGE MEDICATIONS: Prograf 2 mg b.i.d., CellCept 1 g b.i.d., prednisone 20 mg daily, Valcyte 450 mg daily, Bactrim single strength daily, Mycelex troche q.i.d."
  expect: {"prograf": "take; 2 mg", "cellcept": "take; 1 gram", "prednisone": "take; 20 mg", "valcyte": "take", "bactrim": "take", "mycelex": "take"}
- chart: "DISCHARGE MEDICATIONS: She will resume her Fosamax, Evista and calcium. New medications are Lovenox 30 mg subcu b.i.d. for 10 days and Lortab p.r.n."
  expect: {"fosamax": "take", "evista": "take", "calcium": "take", "lovenox": "take; 30 mg", "lortab": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Unchanged except for the addition of Flomax 0.4 mg h.s."
  expect: {"flomax": "take; 0.4 mg"}
- chart: "DISCHARGE MEDICATIONS: Metformin 500 mg b.i.d., to be resumed on Thursday. Glipizide 5 mg daily."
  expect: {"metformin": "take; 500 mg; first dose is on Thursday", "glipizide": "take"}
- chart: "DISCHARGE MEDICATIONS: Keflex 250 mg per 5 mL, 1 teaspoon p.o. t.i.d. x7 days; Tylenol or Motrin p.r.n. fever."
  expect: {"keflex": "take; 1 teaspoon", "tylenol": "take; as needed", "motrin": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: Lisinopril 40 mg daily (increased), HCTZ discontinued, amlodipine 5 mg daily (added)."
  expect: {"lisinopril": "changed", "hydrochlorothiazide": "stop", "amlodipine": "take"}
- chart: "DISCHARGE MEDICATIONS: Protonix 40 mg b.i.d. for one month, then daily. Carafate slurry 1 g q.i.d. No NSAIDs or aspirin."
  expect: {"protonix": "take; 40 mg", "carafate": "take; 1 gram", "aspirin": "stop"}
- chart: "DISCHARGE MEDICATIONS: \n1. Levetiracetam 750 mg PO BID\n2. LamoTRIgine 25 mg PO DAILY Duration: 14 Days\n3. LamoTRIgine 50 mg PO DAILY Start: after 25 mg course\n4. LORazepam 1 mg PO ONCE:PRN seizure >5 min"
  expect: {"levetiracetam": "take", "lamotrigine": "take; 25 mg; 50 mg", "lorazepam": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \n• amLODIPine (NORVASC) tablet 10 mg, 10 mg, Oral, Daily, Given 5/2 0812\n• acetaminophen (TYLENOL) tablet 650 mg, 650 mg, Oral, Q6H PRN"
  expect: {"amlodipine": "take; 10 mg", "acetaminophen": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \nMedicines to take every day\n1. Digoxin 125 mcg, one tablet each morning\nMedicines to take only when needed\n2. GTN spray, 1-2 sprays under the tongue for chest pain\nMedicines we have stopped\n3. Verapamil"
  expect: {"digoxin": "take", "nitroglycerin": "take; as needed", "verapamil": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nRx 1: Doxycycline hyclate 100 mg cap. Sig: 1 cap PO BID. Disp: 14. Refills: 0\nRx 2: Mupirocin 2% oint. Sig: apply to nares BID x5d"
  expect: {"doxycycline": "take; 2 times", "mupirocin": "take; 2 times"}
- chart: "DISCHARGE MEDICATIONS: \nCONTINUE (no change): atorvastatin 20 mg qHS; levothyroxine 50 mcg qAM\nINCREASE: furosemide 20 -> 40 mg daily\nDECREASE: glargine 30 u -> 22 u qHS\nSTOP: pioglitazone (fluid retention)"
  expect: {"atorvastatin": "continue", "levothyroxine": "continue", "furosemide": "changed; Take 40 mg", "glargine": "changed; 22 units", "pioglitazone": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nMedication,Dose,Route,Frequency,Status\nLisinopril,10 mg,PO,daily,Hold\nCefuroxime,500 mg,PO,BID,New"
  expect: {"lisinopril": "paused", "cefuroxime": "new"}
- chart: "DISCHARGE MEDICATIONS: \nCardiac:\n  metoprolol 25 mg BID\n  aspirin 81 mg daily\nPain:\n  oxycodone 5 mg q6h PRN\nBowel:\n  senna 2 tabs qHS"
  expect: {"metoprolol": "take", "aspirin": "take", "oxycodone": "take; as needed", "senna": "take"}
- chart: "DISCHARGE MEDICATIONS: \nHeld during admission, now resume: metformin 500 mg BID\nStopped during admission: glyburide"
  expect: {"metformin": "take", "glyburide": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nDo not stop taking:\n- Brilinta 90 mg BID\n- aspirin 81 mg daily"
  expect: {"brilinta": "take", "aspirin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nHome medications (continue unless noted):\n- sertraline 100 mg daily\n- tramadol 50 mg q6h prn - STOP, interacts\n- losartan 50 mg daily"
  expect: {"sertraline": "take", "tramadol": "stop", "losartan": "take"}
- chart: "DISCHARGE MEDICATIONS: \nNo changes to the following:\nlevothyroxine 50 mcg daily\nNothing was stopped.\nsimvastatin 20 mg nightly"
  expect: {"levothyroxine": "continue", "simvastatin": "continue"}
- chart: "DISCHARGE MEDICATIONS: \nStopped medications: none\nNew medications:\nCefdinir 300 mg BID\nHeld medications: none\nLisinopril 10 mg daily"
  expect: {"cefdinir": "new", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nAntibiotic stop date 6/4:\nCefazolin 2 g IV q8h\nRifampin 300 mg BID"
  expect: {"cefazolin": "take", "rifampin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nTake these until finished, then stop:\nAmoxicillin 1 g BID\nClarithromycin 500 mg BID"
  expect: {"amoxicillin": "take", "clarithromycin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nMedications with hold parameters:\nMetoprolol 25 mg BID, hold for HR <55"
  expect: {"metoprolol": "take"}
- chart: "DISCHARGE MEDICATIONS: \nSick day rules - stop these if vomiting:\nmetformin, ramipril\nRegular medicines:\nMetformin 1 g BD\nRamipril 5 mg OD"
  expect: {"metformin": "take; 1 gram", "ramipril": "take; 5 mg"}
- chart: "DISCHARGE MEDICATIONS: \nSTOP:\n- lisinopril (started in March, caused cough)\n- Keflex, completed\n- amlodipine - changed to nifedipine\n- Zocor, increased CK\n- Bactrim prescribed by PCP"
  expect: {"lisinopril": "stop", "keflex": "stop", "amlodipine": "stop", "zocor": "stop", "bactrim": "stop", "nifedipine": "take"}
- chart: "DISCHARGE MEDICATIONS: \nHOLD:\n- losartan, to be resumed by PCP\n- metformin - restart when Cr is under 1.5\n- warfarin, resumed after biopsy"
  expect: {"losartan": "paused", "metformin": "paused", "warfarin": "paused"}
- chart: "DISCHARGE MEDICATIONS: \nSTOP:\n- Advil (use Tylenol instead)\n- Pepcid; take pantoprazole 40 mg daily instead"
  expect: {"advil": "stop", "pepcid": "stop", "pantoprazole": "take"}
- chart: "DISCHARGE MEDICATIONS: \n- Metformin 500 mg BID (held in hospital, resume at home)\n- Lisinopril 10 mg daily (was held for AKI)\n- Apixaban 5 mg BID - held for procedure, restarted 5/3"
  expect: {"metformin": "take", "lisinopril": "take", "apixaban": "take"}
- chart: "DISCHARGE MEDICATIONS: \n- Pantoprazole 40 mg daily (omeprazole discontinued)\n- Aspirin 81 mg daily, never stopped"
  expect: {"pantoprazole": "take", "aspirin": "take", "omeprazole": "stop"}
- chart: "DISCHARGE MEDICATIONS: \n- Prednisone 20 mg daily, stop after 5/9\n- Cefdinir 300 mg BID, stop date 5/9\n- Lovenox 40 mg daily, discontinue when ambulatory\n- Nicotine patch 14 mg daily, stop smoking"
  expect: {"prednisone": "take", "cefdinir": "take", "lovenox": "take", "nicotine": "take"}
- chart: "DISCHARGE MEDICATIONS: \n- Cefdinir 300 mg BID STOP 5/9\n- Vancomycin 125 mg QID, D/C on 5/20\n- Oxycodone 5 mg q6h prn, HOLD FOR SEDATION"
  expect: {"cefdinir": "take", "vancomycin": "take", "oxycodone": "take; as needed"}
- chart: "DISCHARGE MEDICATIONS: \n- Carvedilol 6.25 mg BID. Hold: SBP < 100\n- Digoxin 125 mcg daily. Hold parameters: HR < 60\n- Senna 1 tab nightly (hold with diarrhea)"
  expect: {"carvedilol": "take", "digoxin": "take", "senna": "take"}
- chart: "DISCHARGE MEDICATIONS: \n- Tamsulosin 0.4 mg nightly, stopped by patient at home but restarted here\n- Sertraline 50 mg daily (previously discontinued, now resumed)"
  expect: {"tamsulosin": "take", "sertraline": "take"}
- chart: "DISCHARGE MEDICATIONS: \n- Atorvastatin 80 mg nightly\n  Do not stop.\n- Clopidogrel 75 mg daily\n  Stop after 21 days.\n- Aspirin 81 mg daily"
  expect: {"atorvastatin": "take", "clopidogrel": "take; 21 days", "aspirin": "take"}
- chart: "DISCHARGE MEDICATIONS: \nCiprofloxacin 500 mg BID for 3 days then\nstop\nLisinopril 10 mg daily"
  expect: {"ciprofloxacin": "take", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nCiprofloxacin 500 mg BID\nCourse to be completed\nLisinopril 10 mg daily"
  expect: {"ciprofloxacin": "take", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nOxycodone 5 mg q6h\nas needed\nLisinopril 10 mg daily"
  expect: {"oxycodone": "take; as needed", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nOxycodone 5 mg q6h\n  PRN\nLisinopril 10 mg daily"
  expect: {"oxycodone": "take; as needed", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \n1. Oxycodone 5 mg by mouth every 6 hours\nas needed\n2. Lisinopril 10 mg daily"
  expect: {"oxycodone": "take; as needed", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nOxycodone 5 mg q6h\nTake this medication only if needed\nLisinopril 10 mg daily"
  expect: {"oxycodone": "take; as needed", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nOxycodone 5 mg q6h prn\nDo not drive while taking this medication\nLisinopril 10 mg daily"
  expect: {"oxycodone": "take; as needed", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nWarfarin 5 mg daily\nAvoid medications that increase bleeding\nLisinopril 10 mg daily"
  expect: {"warfarin": "take", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nWarfarin 5 mg daily\nDo not take with other medicines\nLisinopril 10 mg daily"
  expect: {"warfarin": "take", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nLosartan 50 mg daily\n    Discontinued\nAmlodipine 5 mg daily"
  expect: {"losartan": "stop", "amlodipine": "take"}
- chart: "DISCHARGE MEDICATIONS: \nLosartan 50 mg daily\n    Dose increased\nAmlodipine 5 mg daily"
  expect: {"losartan": "changed", "amlodipine": "take"}
- chart: "DISCHARGE MEDICATIONS: \nCefdinir 300 mg BID\nThis medication was prescribed\nLisinopril 10 mg daily"
  expect: {"cefdinir": "take", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nCefdinir 300 mg BID\nNot covered\nLisinopril 10 mg daily"
  expect: {"cefdinir": "take", "lisinopril": "take"}
- chart: "DISCHARGE MEDICATIONS: \nStop the following medications before surgery on 6/1:\naspirin 81 mg daily"
  expect: {"aspirin": "paused"}
- chart: "DISCHARGE MEDICATIONS: \nDrug | Dose | Status\nRamipril | 5 mg daily | Unchanged\n\nMedication stopped\nNaproxen - bleeding risk"
  expect: {"ramipril": "continue", "naproxen": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily, 40 mg daily."
  expect: {"lasix": "take; Ask your care team; !20"}
- chart: "DISCHARGE MEDICATIONS: \nnew:\n- Tylenol 1g q8h x7d\nhold:\n- Ozempic til surgery clinic\nstop: cipro, Flagyl. No more abx needed.\n\nInstr\n- vac -125 continuous, change MWF"
  expect: {"tylenol": "new", "ozempic": "paused", "cipro": "stop", "flagyl": "stop"}
- chart: "DISCHARGE MEDICATIONS: \nferrous sulfate (ferrous sulfate 325 mg oral tablet) 1 tab(s) Oral every other day. Refills: 2."
  expect: {"sulfate": "take; 325 mg"}
- chart: "DISCHARGE MEDICATIONS: \n[STOP] Flovent HFA - Symbicort takes its place\n[NEW] Symbicort 2 puffs twice daily"
  expect: {"flovent": "stop", "symbicort": "new; 2 puffs"}
- chart: "DISCHARGE MEDICATIONS: \nDrug        Dose     Frequency   For         Last given   Stop date\nCefdinir    300 mg   BID         pneumonia   6/12 0900    6/15"
  expect: {"cefdinir": "take; lung infection; June 15; !0900"}
- chart: "DISCHARGE MEDICATIONS: \nLevothyroxine 0.1 MG Oral Tablet, 1 tablet 30 minutes before breakfast"
  expect: {"levothyroxine": "take; 1 tablet (0.1 mg); 30 minutes before"}
- chart: "DISCHARGE MEDICATIONS: Norco 325/10 mg every 6 hours as needed."
  expect: {"norco": "take; the 10/325 mg dose; as needed"}
- chart: "DISCHARGE ORDERS\nDiscontinue IV ceftriaxone and saline lock. Give last dose of azithromycin 500 mg before leaving. Flu vaccine prior to discharge.\nDischarge medications:\ncefdinir 300 mg BID x3 days"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\ncefdinir 300 mg BID x3 days\n\nInpatient medications (do not continue):\nenoxaparin 40 mg daily\ninsulin lispro sliding scale"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\ncefdinir 300 mg BID x3 days\n\nLast doses given:\nacetaminophen 650 mg at 0600\nenoxaparin 40 mg at 0900"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\ncefdinir 300 mg BID x3 days\n\nImmunizations this admission:\ninfluenza vaccine 0.5 mL IM 10/2\nPCV20 0.5 mL IM 10/2"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\ncefdinir 300 mg BID x3 days\n\nAdverse reactions this stay:\nvancomycin 1 g - red man syndrome\nmorphine 2 mg - itching"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\ncefdinir 300 mg BID x3 days\n\nPrior to admission you were taking:\namoxicillin 500 mg TID\nprednisone 20 mg daily"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\ncefdinir 300 mg BID x3 days\n\nFor the PCP to consider:\nempagliflozin 10 mg daily\nrosuvastatin 10 mg daily"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nTreatment in hospital:\nceftriaxone 1 g IV daily\nprednisone 40 mg daily\n\nDischarge medications:\ncefdinir 300 mg BID x3 days"
  expect: {"cefdinir": "take"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\nalbuterol 2 puffs q4h prn\n\nAsthma action plan:\nGreen zone: no symptoms.\nYellow zone: give albuterol 4 puffs every 4 hours.\nRed zone: give albuterol 6 puffs and call 911."
  expect: {"albuterol": "take; 2 puffs; as needed"}
- chart: "DISCHARGE ORDERS\nDischarge medications:\nfurosemide 40 mg daily\n\nIf weight is up 3 lb, take furosemide 80 mg for 2 days and call."
  expect: {"furosemide": "take; Take 40 mg"}
- chart: "TRANSFER ORDERS\nMedications:\n1. Enoxaparin 40 mg SC daily - discontinue 6/30\n2. Oxycodone 5 mg q4h PRN pain 4-6; 10 mg q4h PRN pain 7-10\n3. May use facility bowel protocol\n4. PPD on arrival\n5. O2 2 L NC PRN sat <90%"
  expect: {"enoxaparin": "take; 40 mg", "oxycodone": "take; 5 mg; 10 mg; as needed", "oxygen": "take; as needed"}
- chart: "AFTER VISIT SUMMARY\nYour medications have changed\nSTART taking:\ncefdinir (OMNICEF)\nSTOP taking:\nnaproxen 500 MG tablet (NAPROSYN)\nReview your updated medication list below.\n\nMedication List\nTAKE these medications\ncefdinir 300 MG capsule\nTake 1 capsule by mouth 2 times a day.\nlosartan 50 MG tablet\nTake 1 tablet by mouth daily."
  expect: {"cefdinir": "new; 2 times", "naproxen": "stop", "losartan": "take"}
- chart: "DISCHARGE INSTRUCTIONS\nDear Ms. Ray,\nYou came in with a gout flare. We gave you colchicine and a steroid shot. You should keep taking allopurinol 300 mg every day. Please do NOT take hydrochlorothiazide any more. We have started a new pill for your blood pressure called losartan; take 50 mg every morning."
  expect: {"allopurinol": "take; 300 mg", "hydrochlorothiazide": "stop", "losartan": "take"}
- chart: "DISCHARGE ORDERS\nMeds: resume all home meds EXCEPT metformin (hold 48 h) and ibuprofen (stop). Add clopidogrel 75 mg daily."
  expect: {"metformin": "paused", "ibuprofen": "stop", "clopidogrel": "take; 75 mg"}
- chart: "DISCHARGE ORDERS\nMeds:\n1) Norco 5/325 #20\n   1-2 po q6h prn pain\n2) Keflex 500 #28\n   1 po qid\n3) cont home Synthroid"
  expect: {"norco": "take; as needed", "keflex": "take; 4 times", "synthroid": "take"}
- chart: "DISCHARGE ORDERS\nMEDICATION          DOSE      HOW OFTEN     NEW/CHG/SAME\nApixaban            5 mg      twice daily   NEW\nMetoprolol          50 mg     twice daily   CHG\nAtorvastatin        40 mg     bedtime       SAME\nAspirin             81 mg     daily         D/C"
  expect: {"apixaban": "new", "metoprolol": "changed", "atorvastatin": "continue", "aspirin": "stop"}
- chart: "DISCHARGE ORDERS\nMedications\nName: Apixaban\nDose: 5 mg\nFrequency: twice daily\nAction: Start\n\nName: Warfarin\nDose: 5 mg\nFrequency: daily\nAction: Stop"
  expect: {"apixaban": "take; 5 mg; 2 times", "warfarin": "stop"}
- chart: "DISCHARGE ORDERS\nMedications\nMorning: lisinopril 10 mg, metformin 500 mg\nEvening: metformin 500 mg\nBedtime: atorvastatin 40 mg"
  expect: {"lisinopril": "take; morning", "metformin": "take; morning; evening", "atorvastatin": "take; bedtime"}
- chart: "DISCHARGE ORDERS\nMedications\nFor pain: acetaminophen 650 mg q6h prn\nFor infection: cephalexin 500 mg QID x5 days\nTo prevent clots: aspirin 81 mg BID x30 days"
  expect: {"acetaminophen": "take; as needed", "cephalexin": "take; 500 mg", "aspirin": "take; 81 mg"}
- chart: "DISCHARGE ORDERS\nMedications\n1. Insulin glargine 20 units qHS (home dose 30 units)\n2. Lisinopril 5 mg daily (home: 20 mg)\n3. Furosemide 40 mg BID [prev 20 mg daily]\n4. Sertraline 100 mg daily, increased from 50 mg on 5/2"
  expect: {"glargine": "changed; Inject 20 units", "lisinopril": "changed; Take 5 mg", "furosemide": "changed; Take 40 mg", "sertraline": "changed; Take 100 mg"}
- chart: "DISCHARGE ORDERS\nMedications\nprednisone 50 mg daily x 2 d -> 40 mg x 3 d -> 20 mg x 3 d -> off\napixaban 10 mg BID thru 5/9 -> 5 mg BID"
  expect: {"prednisone": "take; 50 mg; 40 mg; 20 mg; !Before", "apixaban": "take; 10 mg; 5 mg; !Before"}
- chart: "DISCHARGE ORDERS\nMedications\nmetoprolol 25 mg: 1/2 tab BID\nwarfarin 2 mg tabs: 2 tabs (4 mg) M/W/F, 1 tab (2 mg) T/Th/Sa/Su\nlevothyroxine 100 mcg 6 days a week, none on Sunday"
  expect: {"metoprolol": "take; half", "warfarin": "take; 4 mg; 2 mg", "levothyroxine": "take; 100 mcg"}
- chart: "DISCHARGE ORDERS\nMedications\nacetaminophen 160 mg/5 mL: 15 mg/kg = 195 mg = 6 mL PO q6h PRN\nibuprofen 100 mg/5 mL: 130 mg (6.5 mL) q6h PRN, 10 mg/kg/dose"
  expect: {"acetaminophen": "take; 6 mL; as needed", "ibuprofen": "take; 6.5 mL; as needed"}
- chart: "HOSPICE ORDERS\nComfort kit:\nmorphine 20 mg/mL, 5 mg SL q2h PRN pain/dyspnea\nlorazepam 0.5 mg SL q4h PRN anxiety\natropine 1% 2 drops SL q4h PRN secretions\nStop all other medicines including atorvastatin, donepezil and apixaban."
  expect: {"morphine": "take; as needed", "lorazepam": "take; as needed", "atropine": "take; as needed", "atorvastatin": "stop", "donepezil": "stop", "apixaban": "stop"}
- chart: "HOSPITAL COURSE: He improved and is discharged today.\nTREATMENTS GIVEN:\nCipro 500 mg b.i.d., Lopressor 25 mg b.i.d."
  expect: {}
- chart: "HOSPITAL COURSE: He improved and is discharged today.\nINTRAOPERATIVE MEDICATIONS:  Cipro 500 mg b.i.d., Lopressor 25 mg b.i.d."
  expect: {}
- chart: "HOSPITAL COURSE: He improved and is discharged today.\nRELEASE MEDICATIONS:  Cipro 500 mg b.i.d., Lortab p.r.n."
  expect: {"cipro": "take", "lortab": "take; as needed"}
- chart: "HOSPITAL COURSE: He improved. He is to stop the Lasix.\nHOME MEDICATIONS:\nCipro 500 mg b.i.d., Lasix 20 mg daily."
  expect: {"cipro": "take", "lasix": "stop"}
- chart: "DISCHARGE MEDICATIONS: Tylenol 1 g p.o. t.i.d. Carafate 1 g p.r.n."
  expect: {"tylenol": "take; 1 gram by mouth", "carafate": "take; 1 gram; as needed"}
- chart: "DISCHARGE MEDICATIONS: Invanz 1 g IV q.24 h."
  expect: {"invanz": "take; once a day (every 24 hours)"}
- chart: "DISCHARGE MEDICATIONS: Morphine 5 mg q.2h. p.r.n. The Tarceva has been discontinued, as have her Zocor and Fosamax."
  expect: {"morphine": "take; as needed", "tarceva": "stop", "zocor": "stop", "fosamax": "stop"}
- chart: "DISCHARGE MEDICATIONS: Metformin 850 mg b.i.d., to be resumed tomorrow."
  expect: {"metformin": "take; 850 mg; first dose is tomorrow"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. We have done away with the Actos."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Her Actos is no longer necessary."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She can forget about the Actos."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos should not be taken."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos is to be left off."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. I do not think she needs the Actos."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. I have not reordered her Actos."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Note that Actos and Avandia are not on this list."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos has been omitted."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos was taken away because of edema."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. The Actos will have to wait until she sees Dr. Lee."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She is finished with the Levaquin."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She has had enough Levaquin."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Coumadin is out of the question."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She is not a Coumadin candidate."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She cannot tolerate Lipitor."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Lipitor gave her myalgias."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Dr. Lee will decide about Coumadin."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Coumadin will be addressed at her visit."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Whether to restart Coumadin is up to Dr. Lee."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Her last dose of Coumadin was on Monday."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Her husband has Viagra at home."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She stopped Actos and Avandia on her own, and Byetta too."
  expect: {"lasix": "take", "actos": "stop", "avandia": "stop", "byetta": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Stop Actos, and likewise the Avandia."
  expect: {"lasix": "take", "actos": "stop", "avandia": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos is stopped, and the same goes for Avandia."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. The only thing we stopped was Actos."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Discontinued medications include Actos 30 mg daily and Avandia 4 mg daily."
  expect: {"lasix": "take", "actos": "stop", "avandia": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. The following were stopped: Actos 30 mg daily, Avandia 4 mg daily."
  expect: {"lasix": "take", "actos": "stop", "avandia": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Her previous dose of Lasix was 40 mg b.i.d."
  expect: {"lasix": "take; Take 20 mg"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. At home she had been taking Bumex 1 mg b.i.d."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. In the hospital she got Lovenox 40 mg daily."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily is being stopped."
  expect: {"lasix": "take", "actos": "stop"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She is to go without her Actos 30 mg daily."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She will also need potassium."
  expect: {"lasix": "take", "potassium": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She should go back to her Synthroid and Premarin."
  expect: {"lasix": "take", "synthroid": "take", "premarin": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. The Synthroid is unchanged."
  expect: {"lasix": "take", "synthroid": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Tylenol is okay for pain."
  expect: {"lasix": "take", "tylenol": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She has her own Synthroid."
  expect: {"lasix": "take", "synthroid": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Also Synthroid and a multivitamin."
  expect: {"lasix": "take", "synthroid": "take", "multivitamin": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. I gave her a few Ativan for the trip."
  expect: {"lasix": "take", "ativan": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Her eye drops are Xalatan and Alphagan."
  expect: {"lasix": "take", "xalatan": "take", "alphagan": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Coumadin will be dosed by the clinic."
  expect: {"lasix": "take", "coumadin": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Insulin is to be given by sliding scale."
  expect: {"lasix": "take", "insulin": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. She is on Synthroid as well."
  expect: {"lasix": "take", "synthroid": "take"}
- chart: "DISCHARGE ORDER REPORT\nGoing to: home\nOrder 1   aspirin 81 mg chewable tablet   [New]\n   Sig: chew 1 tablet once daily with food\n   Until: cardiology says to stop\nOrder 2   polyethylene glycol powder   [Home med, no change]\n   Sig: 8.5 g PO daily\nOrder 3   amoxicillin   [Home med, cancelled]"
  expect: {"aspirin": "new; once a day; until", "polyethylene": "continue; 8.5", "amoxicillin": "stop"}
- chart: "DISCHARGE ORDERS\nGoing to: home\ncefdinir 300 mg capsule\nTake 1 capsule twice a day for 5 days\nlosartan 50 mg tablet\nTake 1 tablet daily\nDiet: regular"
  expect: {"cefdinir": "take; 2 times", "losartan": "take; once a day"}
- chart: "DISCHARGE MEDICATIONS: MiraLax 17 g daily in 8 oz of water. Metamucil 1 tablespoon in 8 ounces of juice b.i.d."
  expect: {"miralax": "take; 17 grams; once a day; 8", "metamucil": "take; 1 tablespoon; 2 times"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily, terminated."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily (cessation advised)."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily - we have decided to stop this."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily, which the cardiologist wants stopped."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily, currently not taking."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily, holding for now."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily, withdrawn."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily. Actos 30 mg daily, she has been asked to hold off on this one."
  expect: {"lasix": "take"}
- chart: "DISCHARGE MEDICATIONS: Lasix 20 mg daily, hold if dizzy. Cipro 500 mg b.i.d., stop on Friday. Plavix 75 mg daily, not to be stopped for any reason."
  expect: {"lasix": "take", "cipro": "take", "plavix": "take"}
- chart: "DISCHARGE MEDICATIONS: Chantix 1 mg b.i.d. to help stop smoking. Prednisone 5 mg daily, do not stop suddenly. Lovenox 40 mg daily, to be discontinued by rehab when walking."
  expect: {"chantix": "take", "prednisone": "take", "lovenox": "take"}
- chart: "DISCHARGE MEDICATIONS: Nicotine patch 21 mg daily for smoking cessation. Librium 25 mg t.i.d. for withdrawal."
  expect: {"nicotine": "take", "librium": "take"}
- chart: "DISCHARGE MEDICATIONS:\n1. Sinemet 25-100 1 tab PO TID"
  expect: {"sinemet": "take; 25/100"}
- chart: "DISCHARGE MEDICATIONS:\n1. Calcium 500 + D (calcium carbonate-vitamin D3) 1 tab oral DAILY"
  expect: {"calcium 500": "take; 1 tablet"}
- chart: "DISCHARGE MEDICATIONS:\n1. apixaban 5 mg PO BID, first dose evening of 02/19/2026"
  expect: {"apixaban": "take; first dose is on February 19, 2026 in the evening"}
- chart: "DISCHARGE MEDICATIONS:\n1. oxycodone 5 mg by mouth every 6 hours as needed for pain (10 tablets)"
  expect: {"oxycodone": "take; Take 5 mg by mouth; as needed"}
- chart: "DISCHARGE MEDICATIONS:\n1. ondansetron 4 mg q8h prn nausea, 6 tablets given"
  expect: {"ondansetron": "take; Take 4 mg every; as needed"}
- chart: "DISCHARGE MEDICATIONS:\n1. diazepam 5 mg, 10 tablets, one q8h prn spasm"
  expect: {"diazepam": "take; Take 1 pill (5 mg) every; as needed"}
- chart: "DISCHARGE MEDICATIONS:\n1. methotrexate 2.5 mg, 6 tablets weekly"
  expect: {"methotrexate": "take; 6 tablets (2.5 mg each)"}
