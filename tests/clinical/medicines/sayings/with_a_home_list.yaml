- chart: "MEDICATIONS ON ADMISSION: Yaz daily, Zyrtec 10 mg daily.\n\nDISCHARGE MEDICATIONS: Xarelto 15 mg b.i.d., Zyrtec 10 mg daily.\n\nDISCHARGE INSTRUCTIONS: Stop the birth control pill."
  expect: {"yaz": "stop", "birth": "stop", "xarelto": "new", "zyrtec": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Lasix 20 mg daily, Lipitor 10 mg daily.\n\nDISCHARGE MEDICATIONS: Lipitor 10 mg daily.\n\nDISCHARGE INSTRUCTIONS: Stop your water pill."
  expect: {"lasix": "stop", "lipitor": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Coumadin 5 mg daily, Lipitor 10 mg daily.\n\nDISCHARGE MEDICATIONS: Lipitor 10 mg daily.\n\nDISCHARGE INSTRUCTIONS: Do not take your blood thinner until you see Dr. Ray."
  expect: {"coumadin": "paused", "lipitor": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Zocor 40 mg daily, Norvasc 5 mg daily.\n\nDISCHARGE MEDICATIONS: Norvasc 5 mg daily.\n\nDISCHARGE INSTRUCTIONS: Her statin is discontinued."
  expect: {"zocor": "stop", "norvasc": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Altace 10 mg daily, Norvasc 5 mg daily.\n\nDISCHARGE MEDICATIONS: Resume home medications.\n\nDISCHARGE INSTRUCTIONS: Hold the ACE inhibitor until labs are rechecked."
  expect: {"altace": "paused", "norvasc": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Ambien 10 mg h.s., Norvasc 5 mg daily.\n\nDISCHARGE MEDICATIONS: Resume home medications but no more sleeping pills."
  expect: {"ambien": "stop", "norvasc": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Premarin 0.625 mg daily, Norvasc 5 mg daily.\n\nDISCHARGE MEDICATIONS: Continue home medications. She is to stop her hormone replacement."
  expect: {"premarin": "stop", "norvasc": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Mobic 15 mg daily, Norvasc 5 mg daily.\n\nDISCHARGE MEDICATIONS: Continue home medications. Avoid anti-inflammatories."
  expect: {"mobic": "stop", "norvasc": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Lasix 40 mg daily, KCl 20 mEq daily.\n\nDISCHARGE MEDICATIONS: Resume home medications, but increase Lasix to twice a day."
  expect: {"lasix": "changed; 2 times", "potassium": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Lopressor 50 mg b.i.d.\n\nDISCHARGE MEDICATIONS: Toprol-XL 100 mg daily.\n\nDISCHARGE INSTRUCTIONS: Toprol takes the place of Lopressor."
  expect: {"lopressor": "stop", "succinate": "new; 100 mg"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 20 mg daily, HCTZ 25 mg daily.\n\nHOSPITAL COURSE: Hyponatremia was due to the thiazide, which was permanently discontinued.\n\nDISCHARGE MEDICATIONS: Lisinopril 20 mg daily."
  expect: {"lisinopril": "continue", "hydrochlorothiazide": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Glyburide 5 mg BID, metformin 500 mg BID.\n\nHOSPITAL COURSE: Sulfonylurea stopped given hypoglycemia.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "glyburide": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Warfarin 5 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: # AF: warfarin changed to apixaban.\n\nDISCHARGE MEDICATIONS: Apixaban 5 mg BID, metformin 500 mg BID."
  expect: {"metformin": "continue", "warfarin": "stop", "apixaban": "new"}
- chart: "MEDICATIONS ON ADMISSION: Warfarin 5 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Transitioned off warfarin and onto apixaban.\n\nDISCHARGE MEDICATIONS: Apixaban 5 mg BID, metformin 500 mg BID."
  expect: {"metformin": "continue", "warfarin": "stop", "apixaban": "new"}
- chart: "MEDICATIONS ON ADMISSION: Oxybutynin 5 mg TID, metformin 500 mg BID.\n\nHOSPITAL COURSE: Oxybutynin likely contributed to delirium and should not be restarted.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "oxybutynin": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Zolpidem 10 mg qHS, metformin 500 mg BID.\n\nHOSPITAL COURSE: Falls: no further zolpidem.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "zolpidem": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Zolpidem 10 mg qHS, metformin 500 mg BID.\n\nHOSPITAL COURSE: Would not resume zolpidem.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "zolpidem": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Diltiazem 240 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Diltiazem is contraindicated with her EF and was taken off her list.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "diltiazem": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Pioglitazone 30 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: - pioglitazone d/c'd (HF)\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "pioglitazone": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Aspirin 81 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: No indication for aspirin; dropped it.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "aspirin": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 20 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Lisinopril was switched for losartan because of cough.\n\nDISCHARGE MEDICATIONS: Losartan 50 mg daily, metformin 500 mg BID."
  expect: {"metformin": "continue", "lisinopril": "stop", "losartan": "new"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 20 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Losartan was substituted for lisinopril.\n\nDISCHARGE MEDICATIONS: Losartan 50 mg daily, metformin 500 mg BID."
  expect: {"metformin": "continue", "lisinopril": "stop", "losartan": "new"}
- chart: "MEDICATIONS ON ADMISSION: Omeprazole 20 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Home omeprazole was replaced with pantoprazole while inpatient (formulary).\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Amlodipine 10 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Amlodipine was stopped on admission for hypotension. BP recovered.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "amlodipine": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Amlodipine 10 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Would stop amlodipine if edema recurs.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Amlodipine 10 mg daily, metformin 500 mg BID.\n\nHOSPITAL COURSE: Amlodipine was held and remains held at discharge; PCP to restart if BP allows.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue", "amlodipine": "paused"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: Heparin gtt -> apixaban. Ceftriaxone -> cefpodoxime.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID, apixaban 5 mg BID, cefpodoxime 200 mg BID."
  expect: {"metformin": "continue", "apixaban": "new", "cefpodoxime": "new"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: # Pain: continue oxycodone 5 mg q4h prn\n# DVT ppx: continue heparin 5000 units TID\n# Bowel: will continue senna while inpatient\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: Hyperglycemia: will use insulin lispro sliding scale while metformin is held. Metformin restarted on the day of discharge.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: TRANSITIONAL ISSUES:\n- consider starting empagliflozin\n- please start lisinopril 5 mg daily if Cr is stable at follow-up\n- will need Shingrix and Prevnar\n- needs statin, defer to PCP\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: ID recommended linezolid 600 mg BID for 2 weeks, but it was not covered, and he was discharged on doxycycline.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID, doxycycline 100 mg BID."
  expect: {"metformin": "continue", "doxycycline": "new"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: She will complete azithromycin today (day 5/5).\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nHOSPITAL COURSE: He will receive zoledronic acid 5 mg IV in clinic in 6 weeks.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Lasix 20 mg daily.\n\nDISCHARGE MEDICATIONS: Torsemide 20 mg daily.\n\nDISCHARGE INSTRUCTIONS: We changed your water pill from Lasix to torsemide. You received IV Lasix and heparin shots here."
  expect: {"lasix": "stop", "torsemide": "new"}
- chart: "MEDICATIONS ON ADMISSION: Lasix 20 mg daily.\n\nDISCHARGE MEDICATIONS: Lasix 40 mg daily.\n\nDISCHARGE INSTRUCTIONS: You were given ceftriaxone and we started you on Tamiflu, which you have finished."
  expect: {"lasix": "changed"}
- chart: "MEDICATIONS ON ADMISSION: Lasix 20 mg daily.\n\nDISCHARGE MEDICATIONS: Lasix 40 mg daily.\n\nDISCHARGE INSTRUCTIONS: Dear Mr. Lee, we treated you with prednisone 40 mg daily and you got better. We gave you potassium 40 mEq twice a day while you were here."
  expect: {"lasix": "changed"}
- chart: "MEDICATIONS ON ADMISSION: Apixaban 5 mg BID.\n\nDISCHARGE MEDICATIONS: Apixaban 5 mg BID.\n\nDISCHARGE INSTRUCTIONS: Hold apixaban 48 hours before your colonoscopy."
  expect: {"apixaban": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID.\n\nDISCHARGE INSTRUCTIONS: Do not take metformin on days when you are vomiting."
  expect: {"metformin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID.\n\nADDENDUM: Cr up to 2.1, metformin is not to be taken until repeat labs."
  expect: {"metformin": "paused"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID, Cipro 500 mg BID.\n\nADDENDUM: Culture resistant to Cipro; prescription changed to cefdinir 300 mg BID x7 days. Do not fill the Cipro."
  expect: {"metformin": "continue", "cefdinir": "new; 300 mg", "cipro": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID, Coumadin 5 mg daily.\n\nADDENDUM: Coumadin dose above is wrong and should be 2.5 mg daily."
  expect: {"metformin": "continue", "coumadin": "new; 2.5 mg; !Take 5"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID.\n\nDISCHARGE MEDICATIONS: Metformin 500 mg BID, Keflex 500 mg QID.\n\nADDENDUM: Please remove Keflex from the list above."
  expect: {"metformin": "continue", "keflex": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 10 mg daily.\n\nDISCHARGE MEDICATIONS: Lisinopril 10 mg BID."
  expect: {"lisinopril": "changed"}
- chart: "MEDICATIONS ON ADMISSION: Metoprolol tartrate 25 mg BID.\n\nDISCHARGE MEDICATIONS: Lopressor 25 mg twice a day."
  expect: {"metoprolol": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Gabapentin 300 mg 2 caps TID.\n\nDISCHARGE MEDICATIONS: Gabapentin 600 mg TID."
  expect: {"gabapentin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Levothyroxine 0.1 mg daily.\n\nDISCHARGE MEDICATIONS: Synthroid 100 mcg every morning."
  expect: {"levothyroxine": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Albuterol 2 puffs q4h prn.\n\nDISCHARGE MEDICATIONS: Albuterol 2 puffs every 4 hours as needed for wheeze."
  expect: {"albuterol": "continue; as needed"}
- chart: "MEDICATIONS ON ADMISSION: Trazodone 50 mg qHS.\n\nDISCHARGE MEDICATIONS: Trazodone 50 mg qHS PRN."
  expect: {"trazodone": "changed; as needed"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril-HCTZ 20-25 mg daily.\n\nDISCHARGE MEDICATIONS: Lisinopril 20 mg daily.\n\nDISCHARGE INSTRUCTIONS: Stop the combination pill Zestoretic."
  expect: {"zestoretic": "stop", "lisinopril": "new"}
- chart: "MEDICATIONS ON ADMISSION: Oxycodone 5 mg q6h prn (not taking), sertraline 50 mg daily.\n\nDISCHARGE MEDICATIONS: Sertraline 50 mg daily."
  expect: {"sertraline": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Warfarin 5 mg MWF, 2.5 mg other days.\n\nDISCHARGE MEDICATIONS: Warfarin 2.5 mg daily."
  expect: {"warfarin": "changed; Take 2.5 mg"}
- chart: "MEDICATIONS ON ADMISSION: Aspirin 325 mg daily.\n\nDISCHARGE MEDICATIONS: \nSTART: aspirin 81 mg daily\nSTOP: aspirin 325 mg daily"
  expect: {"aspirin": "changed; Take 81 mg"}
- chart: "MEDICATIONS ON ADMISSION: Furosemide 20 mg daily.\n\nDISCHARGE MEDICATIONS: \nSTOP taking: furosemide 20 mg tablet\nSTART taking: furosemide 40 mg tablet, 1 tablet daily"
  expect: {"furosemide": "changed; 40 mg"}
- chart: "MEDICATIONS ON ADMISSION: Metoprolol 50 mg BID, apixaban 5 mg BID, KCl 10 mEq daily.\n\nHOSPITAL COURSE: # AKI: potassium supplement stopped. # AF: rate controlled, continued metoprolol and apixaban.\n\nDISCHARGE MEDICATIONS: Metoprolol 50 mg BID, apixaban 5 mg BID."
  expect: {"metoprolol": "continue", "apixaban": "continue", "potassium": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Alendronate 70 mg weekly, sertraline 50 mg daily.\n\nHOSPITAL COURSE: Pill esophagitis; bisphosphonate is now contraindicated.\n\nDISCHARGE MEDICATIONS: Sertraline 50 mg daily."
  expect: {"alendronate": "stop", "sertraline": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Atenolol 50 mg daily, sertraline 50 mg daily.\n\nHOSPITAL COURSE: Bradycardia resolved with atenolol washout. No further AV nodal agents; atenolol not restarted.\n\nDISCHARGE MEDICATIONS: Sertraline 50 mg daily."
  expect: {"atenolol": "stop", "sertraline": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Gabapentin 300 mg TID, sertraline 50 mg daily.\n\nHOSPITAL COURSE: Gabapentin was continued.\n\nDISCHARGE MEDICATIONS: Sertraline 50 mg daily."
  expect: {"sertraline": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Semaglutide 1 mg weekly, levothyroxine 100 mcg daily.\n\nDISCHARGE MEDICATIONS: Levothyroxine 100 mcg daily.\n\nPLAN: Stop semaglutide given pancreatitis, do not rechallenge."
  expect: {"semaglutide": "stop", "levothyroxine": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Simvastatin 20 mg daily, omeprazole 20 mg daily, Celebrex 200 mg daily.\n\nPLAN: - omeprazole interacts w/ clopidogrel, swap for pantoprazole\n- simva -> atorva 80\n- Celebrex off for good\n\nDISCHARGE MEDICATIONS: Pantoprazole 40 mg daily, atorvastatin 80 mg daily."
  expect: {"pantoprazole": "new", "atorvastatin": "new", "simvastatin": "stop", "omeprazole": "stop", "celebrex": "stop"}
- chart: "Discharge Summary\n\nPertinent Results:\nCT: colitis.\n\nGI CONSULT ___\nRecs:\n- start vancomycin 125 mg PO QID\n- continue Flagyl 500 mg q8h\n- hold lisinopril\n\nMEDICATIONS ON ADMISSION: \n1. Lisinopril 10 mg PO DAILY\n\nDISCHARGE MEDICATIONS: \n1. Lisinopril 10 mg PO DAILY\n2. Fidaxomicin 200 mg PO BID"
  expect: {"lisinopril": "continue; !hold", "fidaxomicin": "new"}
- chart: "Discharge Summary\n\nPertinent Results:\nEGD: ulcer.\nPlan: sucralfate 1 g QID, pantoprazole 40 mg IV BID x72h.\n\nMEDICATIONS ON ADMISSION: \n1. Lisinopril 10 mg PO DAILY\n\nDISCHARGE MEDICATIONS: \n1. Lisinopril 10 mg PO DAILY\n2. Pantoprazole 40 mg PO BID"
  expect: {"lisinopril": "continue", "pantoprazole": "new; by mouth; !72"}
- chart: "Discharge Summary\n\nPertinent Results:\nRENAL ___\nAssessment and Plan:\nWould give Lasix 80 mg BID and sodium bicarbonate 650 mg TID. Please start sevelamer 800 mg TID.\n\nMEDICATIONS ON ADMISSION: \n1. Lisinopril 10 mg PO DAILY\n\nDISCHARGE MEDICATIONS: \n1. Torsemide 20 mg PO DAILY\n2. HELD- Lisinopril 10 mg PO DAILY"
  expect: {"torsemide": "new", "lisinopril": "paused"}
- chart: "Discharge Summary\n\nPertinent Results:\nPT NOTE ___\nPlan: premedicate with oxycodone 5 mg before sessions.\nNURSING ___:\nPt will take Tylenol 650 mg for headache. Refused Colace.\n\nMEDICATIONS ON ADMISSION: \n1. Lisinopril 10 mg PO DAILY\n\nDISCHARGE MEDICATIONS: \n1. Lisinopril 10 mg PO DAILY"
  expect: {"lisinopril": "continue"}
- chart: "Discharge Summary\n\nMEDICATIONS ON ADMISSION: \n1. Lisinopril 10 mg PO DAILY\n\nBrief Hospital Course:\n# Pain: She will use lidocaine patches and tramadol 50 mg q6h here.\n# Constipation: bowel regimen of senna 8.6 mg BID and Miralax 17 g daily.\n# Insomnia: trazodone 25 mg qHS prn, not continued at discharge.\n\nDISCHARGE MEDICATIONS: \n1. Lisinopril 10 mg PO DAILY"
  expect: {"lisinopril": "continue", "trazodone": "stop"}
- chart: "Discharge Summary\n\nMEDICATIONS ON ADMISSION: \n1. Lisinopril 10 mg PO DAILY\n\nBrief Hospital Course:\n# PNA: She was discharged after finishing levofloxacin 750 mg daily. At discharge she no longer needed albuterol nebs q4h.\n# DM: On discharge, insulin glargine 10 units qHS was not continued.\n\nDISCHARGE MEDICATIONS: \n1. Lisinopril 10 mg PO DAILY"
  expect: {"lisinopril": "continue"}
- chart: "Discharge Summary\n\nMEDICATIONS ON ADMISSION: \n1. Warfarin 5 mg PO DAILY\n\nBrief Hospital Course:\nTransitional issues:\n[ ] If INR is under 2, bridge with enoxaparin 80 mg BID\n[ ] Uptitrate metoprolol as tolerated\n[ ] Restart spironolactone when K allows\n\nDISCHARGE MEDICATIONS: \n1. Warfarin 5 mg PO DAILY\n2. Metoprolol Tartrate 25 mg PO BID"
  expect: {"warfarin": "continue", "metoprolol": "new", "spironolactone": "paused"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 10 mg daily, atorvastatin 40 mg daily, donepezil 10 mg daily.\n\nDISCHARGE MEDICATIONS: Morphine 5 mg q2h prn. All other home medications are discontinued."
  expect: {"morphine": "new; as needed", "lisinopril": "stop", "atorvastatin": "stop", "donepezil": "stop"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 10 mg daily, atorvastatin 40 mg daily.\n\nDISCHARGE MEDICATIONS: Do not resume home medications. Morphine 5 mg q2h prn."
  expect: {"morphine": "new; as needed"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 10 mg daily, amlodipine 5 mg daily, atorvastatin 40 mg daily.\n\nDISCHARGE MEDICATIONS: Continue home medications except blood pressure medicines."
  expect: {"lisinopril": "stop", "amlodipine": "stop", "atorvastatin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Metformin 500 mg BID, glipizide 5 mg daily, atorvastatin 40 mg daily.\n\nDISCHARGE MEDICATIONS: Resume home meds. Hold oral diabetes medications until eating normally."
  expect: {"metformin": "paused", "glipizide": "paused", "atorvastatin": "continue"}
- chart: "MEDICATIONS ON ADMISSION: Lisinopril 10 mg daily, atorvastatin 40 mg daily.\n\nHOSPITAL COURSE: Lisinopril caused angioedema.\n\nDISCHARGE MEDICATIONS: Resume home meds."
  expect: {"lisinopril": "continue", "atorvastatin": "continue"}
