- chart: "HOSPITAL COURSE: She defervesced on IV Rocephin and was switched to oral Omnicef 300 mg b.i.d., which she will finish at home over the next five days."
  expect: {"omnicef": "take; 300 mg; 2 times"}
- chart: "HOSPITAL COURSE: He did well on the Unasyn and is going out on Augmentin 875 twice a day for a week."
  expect: {"augmentin": "take; 875; 2 times"}
- chart: "HOSPITAL COURSE: I have written her a prescription for Darvocet-N 100, #30, one q.4h. p.r.n., no refills."
  expect: {"darvocet": "take; every 4 hours; !30; as needed"}
- chart: "HOSPITAL COURSE: A script for Keflex 500 mg q.i.d. x7 days was called in to her pharmacy."
  expect: {"keflex": "take; 500 mg; 4 times"}
- chart: "HOSPITAL COURSE: We are sending him out with a Z-Pak and some Tessalon Perles to use for cough as needed."
  expect: {"z-pak": "take", "tessalon": "take; as needed"}
- chart: "HOSPITAL COURSE: The patient was given samples of Lexapro 10 mg to take once daily until seen in the office."
  expect: {"lexapro": "take; 10 mg"}
- chart: "HOSPITAL COURSE: At the time of discharge her pain was well controlled on Vicodin, and she was given a prescription for the same."
  expect: {"vicodin": "take"}
- chart: "HOSPITAL COURSE: Pain was controlled initially with a Dilaudid PCA and then with oral Percocet. She was discharged on postoperative day 3."
  expect: {}
- chart: "HOSPITAL COURSE: He will need to remain on Plavix for a minimum of one year and aspirin for life."
  expect: {"plavix": "take", "aspirin": "take"}
- chart: "HOSPITAL COURSE: She is to take iron sulfate 325 mg twice daily with orange juice and Colace if she gets constipated."
  expect: {"sulfate": "take; 325 mg", "colace": "take; as needed"}
- chart: "HOSPITAL COURSE: Dr. Smith recommended Coumadin for six months and this was begun; she goes home on 5 mg nightly."
  expect: {"coumadin": "take; 5 mg"}
- chart: "HOSPITAL COURSE: He was loaded with Dilantin 1 g and will be maintained on 300 mg at bedtime as an outpatient."
  expect: {"dilantin": "take; 300 mg; !1 g"}
- chart: "HOSPITAL COURSE: He received Solu-Medrol 125 mg q.6h. and was tapered to prednisone 40 mg, on which he is discharged."
  expect: {"prednisone": "take; 40 mg; !125"}
- chart: "HOSPITAL COURSE: The parents were instructed to give Tylenol for fever and to complete the amoxicillin as prescribed."
  expect: {"tylenol": "take", "amoxicillin": "take"}
- chart: "HOSPITAL COURSE: Home health will administer IV vancomycin 1 g q.12h. through the PICC line for four more weeks."
  expect: {"vancomycin": "take; every 12 hours; 4 more weeks"}
- chart: "HOSPITAL COURSE: She was taught to self-inject Lovenox 40 mg daily, which she will continue for 14 days after discharge."
  expect: {"lovenox": "take; 40 mg"}
- chart: "HOSPITAL COURSE: Mom was given a prescription for Orapred 15 mg/5 mL, one teaspoon b.i.d. for three more days."
  expect: {"orapred": "take; 1 teaspoon; 2 times"}
- chart: "DISPOSITION: Home with wife. He is to take Cipro 500 b.i.d. until the catheter is out, Ditropan 5 t.i.d. for spasms p.r.n., and Lortab p.r.n."
  expect: {"cipro": "take; 500", "ditropan": "take; as needed", "lortab": "take; as needed"}
- chart: "DISPOSITION: To home on the same medications as before except that the Lasix is now 40 mg twice a day."
  expect: {"lasix": "take; 40 mg; 2 times"}
- chart: "DISPOSITION: She goes back to the nursing home on Levaquin 250 mg daily through Friday."
  expect: {"levaquin": "take; 250 mg"}
- chart: "PLAN: We will discharge the patient today with albuterol nebs q.4h. while awake and Pulmicort 0.25 mg b.i.d."
  expect: {"albuterol": "take", "pulmicort": "take; 0.25 mg"}
- chart: "PLAN: Will add Norvasc 5 mg daily to his regimen. Will have him see Dr. X in a week."
  expect: {"norvasc": "take; 5 mg"}
- chart: "DISCHARGE INSTRUCTIONS: The patient may use over-the-counter Tylenol or Motrin for discomfort."
  expect: {"tylenol": "take; as needed", "motrin": "take; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: Apply bacitracin to the incision twice daily. Take Phenergan 25 mg only if nauseated."
  expect: {"bacitracin": "take; 2 times", "phenergan": "take; 25 mg; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: She should take her Synthroid on an empty stomach and separate it from the calcium by four hours."
  expect: {"synthroid": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Use the nitroglycerin under the tongue should chest pain recur."
  expect: {"nitroglycerin": "take; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: Keep taking the prenatal vitamins as long as she is breastfeeding."
  expect: {"prenatal": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Percocet for severe pain, otherwise plain Tylenol."
  expect: {"percocet": "take"}
- chart: "HOSPITAL COURSE: He was placed on Flomax 0.4 mg with good result and will stay on this at home."
  expect: {"flomax": "take; 0.4 mg"}
- chart: "HOSPITAL COURSE: The patient was discharged to home in stable condition on oral Flagyl and Cipro to complete a ten-day course."
  expect: {"flagyl": "take", "cipro": "take"}
- chart: "HOSPITAL COURSE: Her TSH came back at 14, so Synthroid 50 mcg daily was started and should be rechecked in six weeks."
  expect: {}
- chart: "HOSPITAL COURSE: She leaves on a tapering dose of Decadron as well as Pepcid for GI prophylaxis."
  expect: {"decadron": "take", "pepcid": "take"}
- chart: "HOSPITAL COURSE: Prescriptions were provided for Zofran, Norco and Senokot-S."
  expect: {"zofran": "take", "norco": "take", "senokot": "take"}
- chart: "HOSPITAL COURSE: She was given a dose of RhoGAM and the MMR vaccine prior to discharge."
  expect: {}
- chart: "HOSPITAL COURSE: He received his last dose of Ancef on the morning of discharge."
  expect: {}
- chart: "HOSPITAL COURSE: Prior to discharge he was given Lasix 40 mg IV x1 and 40 mEq of potassium."
  expect: {}
- chart: "HOSPITAL COURSE: The baby received vitamin K, erythromycin ointment and hepatitis B vaccine and was discharged home with mother."
  expect: {}
- chart: "HOSPITAL COURSE: He was kept on subcu heparin and Protonix until discharge."
  expect: {}
- chart: "HOSPITAL COURSE: She will receive one more dose of IV ceftriaxone today and then go home."
  expect: {}
- chart: "HOSPITAL COURSE: We will give her a shot of Depo-Provera before she leaves."
  expect: {}
- chart: "HOSPITAL COURSE: He was treated with Zosyn, vancomycin and Levophed, improved, and was discharged to rehab on day 9."
  expect: {}
- chart: "HOSPITAL COURSE: After receiving Toradol 30 mg and Compazine 10 mg she felt well and was discharged home."
  expect: {}
- chart: "HOSPITAL COURSE: He was discharged home after completing five days of remdesivir and dexamethasone."
  expect: {}
- chart: "HOSPITAL COURSE: She completed a seven-day course of Levaquin in the hospital and needs no further antibiotics."
  expect: {}
- chart: "HOSPITAL COURSE: The patient was discharged from the ICU to the floor on a heparin drip and amiodarone 400 mg t.i.d."
  expect: {}
- chart: "HOSPITAL COURSE: She was transferred to our facility on dopamine and IV Zosyn."
  expect: {}
- chart: "HISTORY OF PRESENT ILLNESS: She was discharged from an outside hospital last week on Bactrim DS b.i.d. and returned with a rash."
  expect: {}
- chart: "HISTORY OF PRESENT ILLNESS: He was seen in the ER two days ago and sent home with Keflex and Vicodin."
  expect: {}
- chart: "HISTORY OF PRESENT ILLNESS: She had been discharged on Coumadin in 2005 after a DVT."
  expect: {}
- chart: "HOSPITAL COURSE: He was seen by his PCP, who gave him a prescription for Zithromax, without improvement."
  expect: {}
- chart: "HOSPITAL COURSE: On the day of discharge he was off oxygen, off the Cardizem drip and had not required morphine for 48 hours."
  expect: {}
- chart: "HOSPITAL COURSE: The patient was started on Zosyn 3.375 g IV q.6h. and Lovenox 40 mg daily. Cultures were negative. She went home on day 4."
  expect: {}
- chart: "PLAN: Admit to telemetry. Start heparin drip per protocol, Lopressor 5 mg IV q.6h. and morphine 2 mg IV p.r.n.\n\nHOSPITAL COURSE: He ruled out and went home."
  expect: {}
- chart: "HOSPITAL COURSE: Chemotherapy consisted of cisplatin 75 mg/m2 and etoposide. She will return in three weeks for the next cycle of cisplatin."
  expect: {}
- chart: "HOSPITAL COURSE: His sugars were covered with sliding scale insulin while in house; he will not need insulin at home."
  expect: {}
- chart: "HOSPITAL COURSE: She was continued on her home Lipitor and atenolol throughout the stay."
  expect: {}
- chart: "HOSPITAL COURSE: Postoperatively the patient was to receive Ancef 1 g q.8h. for 24 hours."
  expect: {}
- chart: "HOSPITAL COURSE: The plan was to continue heparin until the catheterization, which was done on 3/4."
  expect: {}
- chart: "HOSPITAL COURSE: We discussed Coumadin but given her falls elected not to anticoagulate. She will go home on aspirin 325 mg daily."
  expect: {"aspirin": "take; 325 mg"}
- chart: "HOSPITAL COURSE: He was offered Chantix and nicotine patches at discharge but declined both."
  expect: {}
- chart: "HOSPITAL COURSE: An ACE inhibitor such as lisinopril should be considered as an outpatient once the creatinine settles."
  expect: {}
- chart: "HOSPITAL COURSE: She was not discharged on a beta blocker because of bradycardia, and not on Lipitor because of her LFTs."
  expect: {}
- chart: "HOSPITAL COURSE: Cardiology suggested amiodarone 200 mg daily, but the family did not want it."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: No rifampin. Continue cefazolin 2 g IV q8h through 3/20."
  expect: {"cefazolin": "take; 2 g"}
- chart: "PLAN: No need for Tamiflu. No steroids. Home on albuterol 2 puffs q4h prn."
  expect: {"albuterol": "take; as needed"}
- chart: "PLAN: No Plavix, as no stent was placed. Aspirin 81 mg daily."
  expect: {"aspirin": "take", "plavix": "stop"}
- chart: "HOSPITAL COURSE: He was going to be sent home on Xarelto, but insurance would not cover it, so he is discharged on warfarin 5 mg daily."
  expect: {"warfarin": "take; 5 mg"}
- chart: "HOSPITAL COURSE: She requested a prescription for Xanax at discharge, which was not given."
  expect: {}
- chart: "HOSPITAL COURSE: I did not give him a prescription for OxyContin."
  expect: {}
- chart: "HOSPITAL COURSE: He may benefit from Aricept in the future."
  expect: {}
- chart: "HOSPITAL COURSE: She would be a candidate for Fosamax, and I will leave this to her primary doctor."
  expect: {}
- chart: "HOSPITAL COURSE: We will hold off on starting metformin until he sees Dr. Lee."
  expect: {}
- chart: "HOSPITAL COURSE: The patient refused to take Lovenox at home."
  expect: {}
- chart: "HOSPITAL COURSE: The risks and benefits of tamoxifen were reviewed and she wishes to think about it."
  expect: {}
- chart: "PLAN: Recommend against Bactrim prophylaxis. Defer Entresto to clinic."
  expect: {}
- chart: "HOSPITAL COURSE: A prescription for Cipro was written and then cancelled when the culture came back negative."
  expect: {}
- chart: "PLAN: If her blood pressure stays above 150, her PCP may add hydrochlorothiazide 12.5 mg daily."
  expect: {}
- chart: "FOLLOWUP: With Dr. Jones in two weeks, at which time Coumadin will probably be started."
  expect: {}
- chart: "FOLLOWUP: Oncology in 3 weeks to begin Arimidex."
  expect: {}
- chart: "HOSPITAL COURSE: Should the seizures recur, we would start Keppra 500 mg b.i.d."
  expect: {}
- chart: "PLAN: If the culture grows MRSA we will call and change him to doxycycline. Keflex 500 mg q.i.d. for now."
  expect: {"keflex": "take; 500 mg"}
- chart: "PLAN: Plan to start Jardiance at follow-up if renal function is stable."
  expect: {}
- chart: "HOSPITAL COURSE: Once the wound has healed she will be started on methotrexate by Rheumatology."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Start Eliquis 5 mg twice a day on Monday."
  expect: {"eliquis": "take; 5 mg; Monday"}
- chart: "DISCHARGE INSTRUCTIONS: Take an extra Lasix 20 mg if weight goes up by 3 pounds."
  expect: {}
- chart: "PLAN: He will eventually need to be transitioned from Lovenox to Coumadin. For now Lovenox 80 mg b.i.d."
  expect: {"lovenox": "take; 80 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Call the office if the Percocet does not control the pain."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Do not drive while taking Norco."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: She will need amoxicillin 2 g before any dental work."
  expect: {"amoxicillin": "take; dental"}
- chart: "HOSPITAL COURSE: His wife takes Coumadin and is familiar with the diet. He is discharged on Pradaxa 150 mg b.i.d."
  expect: {"pradaxa": "take; 150 mg"}
- chart: "HOSPITAL COURSE: Mother was treated with ampicillin in labor and is to continue her Zoloft and labetalol at home. The infant is discharged on Poly-Vi-Sol 1 mL daily."
  expect: {"poly-vi-sol": "take; 1 mL"}
- chart: "DISCHARGE INSTRUCTIONS: Household contacts should take rifampin 600 mg b.i.d. for two days."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Her partner was given a prescription for azithromycin 1 g. She is to take doxycycline 100 mg b.i.d. for 14 days."
  expect: {"doxycycline": "take; 100 mg"}
- chart: "HOSPITAL COURSE: The child had swallowed his grandmother's glipizide. The family was told to keep the glipizide locked up."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: He is not to take his brother's Xanax again."
  expect: {}
- chart: "HOSPITAL COURSE: Siblings were prescribed Tamiflu for prophylaxis."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: She is to stay off the Fosamax permanently."
  expect: {"fosamax": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: He was told to throw away his old bottle of glyburide."
  expect: {"glyburide": "stop"}
- chart: "HOSPITAL COURSE: The HCTZ was felt to be the cause of her hyponatremia and will not be resumed."
  expect: {"hydrochlorothiazide": "stop"}
- chart: "HOSPITAL COURSE: We have taken him off the digoxin. He goes home on Coreg 6.25 b.i.d."
  expect: {"digoxin": "stop", "coreg": "take; 6.25"}
- chart: "DISCHARGE INSTRUCTIONS: No more Aleve or Advil."
  expect: {"aleve": "stop", "advil": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Resume all home medications except for the metformin and lisinopril."
  expect: {"metformin": "stop", "lisinopril": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: She should never take Bactrim again."
  expect: {"bactrim": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: The patient was strongly advised against using any further Goody's powders or naproxen."
  expect: {"goody": "stop", "naproxen": "stop"}
- chart: "HOSPITAL COURSE: Because of the angioedema, lisinopril has been added to her allergy list and she knows not to take it."
  expect: {"lisinopril": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Discontinue Lovenox when INR is above 2. Lovenox 80 mg q.12h. and Coumadin 5 mg daily."
  expect: {"lovenox": "take; 80 mg", "coumadin": "take; 5 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Stop the Cipro after 5 more days."
  expect: {"cipro": "take; 5"}
- chart: "DISCHARGE INSTRUCTIONS: Stop ibuprofen if you notice black stools."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Never stop the prednisone abruptly."
  expect: {"prednisone": "take"}
- chart: "DISCHARGE INSTRUCTIONS: He must not miss any doses of Brilinta."
  expect: {"brilinta": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Do not take more than 3 grams of Tylenol a day."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Stop aspirin 7 days before your surgery on 5/12."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: There is no reason to stop her Evista."
  expect: {"evista": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Come off the Celebrex."
  expect: {"celebrex": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: She is to wean off the Paxil, 10 mg daily for one week and then stop."
  expect: {"paxil": "take; 10 mg"}
- chart: "HOSPITAL COURSE: His Glucophage was stopped on admission for the contrast and restarted before discharge."
  expect: {"glucophage": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Stopped: ibuprofen, glyburide. Started: glipizide 5 mg daily."
  expect: {"ibuprofen": "stop", "glyburide": "stop", "glipizide": "new; 5 mg"}
- chart: "HOSPITAL COURSE: We asked her to refrain from taking her Excedrin."
  expect: {"excedrin": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Hold metformin for 48 hours, then resume 1000 mg b.i.d."
  expect: {"metformin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: She may restart her Coumadin on Friday."
  expect: {"coumadin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Resume Coumadin tonight at the usual dose."
  expect: {"coumadin": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Plavix is on hold pending GI followup."
  expect: {"plavix": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: He is to wait two weeks before going back on his Enbrel."
  expect: {"enbrel": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Skip tonight's and tomorrow's warfarin, then take 2.5 mg daily."
  expect: {"warfarin": "paused"}
- chart: "HOSPITAL COURSE: Her lisinopril remains on hold at discharge, to be restarted by her PCP."
  expect: {"lisinopril": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Do not resume the methotrexate until cleared by Dr. Wu."
  expect: {"methotrexate": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Leave off the aspirin for now."
  expect: {"aspirin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Aspirin can be resumed in one week if there is no more bleeding."
  expect: {"aspirin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Temporarily suspend the Jardiance while she is not eating well."
  expect: {"jardiance": "paused"}
- chart: "PLAN: Diuretics held at discharge (torsemide, spironolactone)."
  expect: {"torsemide": "paused", "spironolactone": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: She is to cut her atenolol in half, to 25 mg daily."
  expect: {"atenolol": "changed; 25 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Double the Prilosec to 40 mg a day."
  expect: {"prilosec": "changed; 40 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Change the Ativan from scheduled to as needed only, 0.5 mg q.8h."
  expect: {"ativan": "changed; 0.5 mg; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: Take the albuterol every four hours around the clock, not just as needed."
  expect: {"albuterol": "take; every 4 hours"}
- chart: "DISCHARGE INSTRUCTIONS: Avoid unnecessary antibiotics. Finish vancomycin 125 mg q.i.d."
  expect: {"vancomycin": "take; 125 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Avoid grapefruit while on simvastatin. Limit foods high in vitamin K. Eat foods rich in iron and potassium."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Check potassium, magnesium and a digoxin level on Monday."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Bring your insulin log to clinic. Follow up in Coumadin clinic."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: No aspirin or ibuprofen for two weeks. Tylenol is fine."
  expect: {"aspirin": "paused", "ibuprofen": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Take Tylenol, not Motrin, for pain."
  expect: {"tylenol": "take", "motrin": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Alternate Tylenol and ibuprofen every 3 hours as needed."
  expect: {"tylenol": "take; alternating; as needed", "ibuprofen": "take; alternating; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: Use MiraLax daily, and add Dulcolax if no bowel movement in two days."
  expect: {"miralax": "take", "dulcolax": "take; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: He is to abstain from alcohol, cocaine and unprescribed oxycodone."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Finish all of the Augmentin even if you feel better."
  expect: {"augmentin": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Continue Lovenox until the INR is therapeutic, then discontinue."
  expect: {"lovenox": "take"}
- chart: "HOSPITAL COURSE: She will be going home with Lovenox shots to bridge her until the Coumadin, 5 mg a night, kicks in."
  expect: {"lovenox": "take", "coumadin": "take"}
- chart: "HOSPITAL COURSE: I am going to leave him on the amiodarone 200 mg a day for now."
  expect: {"amiodarone": "take; 200 mg"}
- chart: "HOSPITAL COURSE: I told her to get some over-the-counter Prilosec and take it every morning."
  expect: {"prilosec": "take"}
- chart: "HOSPITAL COURSE: He has plenty of Lortab left at home, so none was prescribed."
  expect: {}
- chart: "HOSPITAL COURSE: He is back on his usual Glucotrol 5 mg b.i.d. and we have added Actos 15 mg. He is discharged today."
  expect: {"glucotrol": "take; 5 mg", "actos": "take; 15 mg"}
- chart: "HOSPITAL COURSE: She is to finish out the Medrol Dosepak and then go to Naprosyn 500 mg b.i.d."
  expect: {"medrol": "take", "naprosyn": "take; 500 mg"}
- chart: "HOSPITAL COURSE: The Dilantin has been discontinued in favor of Keppra 500 mg b.i.d., and he is discharged today."
  expect: {"dilantin": "stop", "keppra": "take; 500 mg"}
- chart: "HOSPITAL COURSE: We elected to send her home without antibiotics or Coumadin."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged with instructions to avoid Motrin and to use Tylenol instead."
  expect: {"motrin": "stop", "tylenol": "take"}
- chart: "HOSPITAL COURSE: He was discharged with a diagnosis of Tylenol overdose."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged with her nausea resolved on Zofran and her pain controlled on Dilaudid."
  expect: {}
- chart: "HOSPITAL COURSE: He was discharged with an INR of 2.4 on Coumadin 4 mg daily."
  expect: {"coumadin": "take; 4 mg"}
- chart: "HOSPITAL COURSE: She was discharged with a potassium of 4.1 and magnesium of 2.0."
  expect: {}
- chart: "HOSPITAL COURSE: The patient was discharged on hospital day 3 after his last dose of Zithromax."
  expect: {}
- chart: "HOSPITAL COURSE: The infant was discharged on breast milk with Enfamil supplementation and vitamin D drops 400 units daily."
  expect: {"vitamin d": "take; 400 units"}
- chart: "HOSPITAL COURSE: He will be readmitted in two weeks for high-dose methotrexate with leucovorin rescue."
  expect: {}
- chart: "HOSPITAL COURSE: She is to return to the office tomorrow for Neulasta 6 mg."
  expect: {}
- chart: "HOSPITAL COURSE: He should have a flu shot and Pneumovax this fall."
  expect: {}
- chart: "HOSPITAL COURSE: She signed out against medical advice and would not wait for a prescription for clindamycin."
  expect: {}
- chart: "HOSPITAL COURSE: She understands she should take the Flagyl 500 mg t.i.d. with no alcohol."
  expect: {"flagyl": "take; 500 mg"}
- chart: "HOSPITAL COURSE: I would like him to hold the Pradaxa through the weekend and start it again Monday."
  expect: {"pradaxa": "paused"}
- chart: "HOSPITAL COURSE: He may go back on the aspirin after he sees me."
  expect: {"aspirin": "paused"}
- chart: "HOSPITAL COURSE: Neither the Lasix nor the potassium is to be resumed."
  expect: {"lasix": "stop", "potassium": "stop"}
- chart: "HOSPITAL COURSE: He is allergic to sulfa, so instead of Bactrim he is going home on doxycycline 100 mg b.i.d."
  expect: {"doxycycline": "take"}
- chart: "HOSPITAL COURSE: Discharge was delayed by a day while he received IV Lasix 80 mg b.i.d."
  expect: {}
- chart: "HOSPITAL COURSE: On discharge from the nursing home she was on Haldol 1 mg b.i.d., which we did not continue."
  expect: {"haldol": "stop"}
- chart: "DISPOSITION: Transferred to University Hospital on a heparin drip, Integrilin, aspirin 325 mg daily and Lopressor 25 mg b.i.d."
  expect: {"aspirin": "take", "lopressor": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Once the Lovenox is finished, start aspirin 81 mg daily."
  expect: {"aspirin": "take; 81 mg; finished"}
- chart: "HOSPITAL COURSE: The patient tolerated a regular diet and was felt ready for discharge on the third postoperative day with Tylox for pain and a five-day supply of Duricef."
  expect: {"tylox": "take", "duricef": "take"}
- chart: "HOSPITAL COURSE: She was released to her daughter's care with prescriptions for Lortab 5 mg, #40, and Phenergan suppositories to use as needed."
  expect: {"lortab": "take", "phenergan": "take; as needed"}
- chart: "HOSPITAL COURSE: We will keep him on the Rocephin 2 g IV daily as an outpatient at the infusion center through the 14th."
  expect: {"rocephin": "take; 2 grams"}
- chart: "HOSPITAL COURSE: Dr. Patel wants her on Lovenox 30 mg b.i.d. for another ten days at the rehab facility."
  expect: {"lovenox": "take; 30 mg"}
- chart: "HOSPITAL COURSE: He is going to need Coumadin long term and has been set up with the anticoagulation clinic; his dose at discharge is 7.5 mg daily."
  expect: {"coumadin": "take"}
- chart: "HOSPITAL COURSE: Her blood pressure came down nicely with Procardia XL 30 mg daily, and she will be sent home on this."
  expect: {"procardia": "take; 30 mg"}
- chart: "HOSPITAL COURSE: His ulcer was treated with Nexium 40 mg b.i.d., which is to be continued for eight weeks."
  expect: {"nexium": "take; 40 mg; 8 weeks"}
- chart: "HOSPITAL COURSE: Magnesium sulfate was stopped 24 hours after delivery and she did not require labetalol."
  expect: {}
- chart: "HOSPITAL COURSE: The seizure was aborted with Ativan 2 mg and she has had no further events. Neurology did not feel that Keppra was warranted."
  expect: {}
- chart: "HOSPITAL COURSE: We talked about Antabuse and naltrexone but he was not interested."
  expect: {}
- chart: "HOSPITAL COURSE: He had been on Vioxx years ago and takes an occasional Advil. He was discharged in good condition."
  expect: {}
- chart: "HOSPITAL COURSE: She was told that she might be put on tamoxifen depending on the receptors."
  expect: {}
- chart: "HOSPITAL COURSE: GI recommends starting Remicade as an outpatient once the TB test is back."
  expect: {}
- chart: "HOSPITAL COURSE: The patient's husband will give the Lovenox injections, 40 mg once a day for 10 days."
  expect: {"lovenox": "take; 40 mg"}
- chart: "HOSPITAL COURSE: His mother, who is on lithium, will bring him to appointments."
  expect: {}
- chart: "HOSPITAL COURSE: I spoke with her pharmacist and cancelled the remaining refills of Soma."
  expect: {}
- chart: "HOSPITAL COURSE: She was cautioned about the use of Benadryl in the future."
  expect: {}
- chart: "HOSPITAL COURSE: He is to remain on his present dose of Dilantin and to add phenobarbital 30 mg t.i.d."
  expect: {"dilantin": "take", "phenobarbital": "take; 30 mg"}
- chart: "HOSPITAL COURSE: She will no longer be taking the Glucovance."
  expect: {"glucovance": "stop"}
- chart: "HOSPITAL COURSE: We have asked him not to restart his Plavix until the 20th."
  expect: {"plavix": "paused"}
- chart: "HOSPITAL COURSE: His Lasix will stay on hold and his Coreg will be resumed at half the dose, 6.25 mg b.i.d."
  expect: {"lasix": "paused", "coreg": "changed; 6.25 mg"}
- chart: "HOSPITAL COURSE: Because of the QT interval she is not going home on Celexa."
  expect: {}
- chart: "HOSPITAL COURSE: She will not need to continue the Diflucan."
  expect: {"diflucan": "stop"}
- chart: "HOSPITAL COURSE: He does not need to take any more Flagyl."
  expect: {"flagyl": "stop"}
- chart: "HOSPITAL COURSE: It is important that she not stop her Tegretol."
  expect: {"tegretol": "take"}
- chart: "HOSPITAL COURSE: Under no circumstances is he to take Viagra with the Imdur."
  expect: {}
- chart: "HOSPITAL COURSE: She is discharged on no medications other than Tylenol p.r.n."
  expect: {"tylenol": "take; as needed"}
- chart: "HOSPITAL COURSE: She was discharged on Cipro, not Bactrim as previously dictated."
  expect: {"cipro": "take", "bactrim": "stop"}
- chart: "HOSPITAL COURSE: Originally he was to go home on IV vancomycin, but the culture showed MSSA and he will take Keflex 500 mg q.i.d."
  expect: {"keflex": "take; 500 mg"}
- chart: "HOSPITAL COURSE: He was ready for discharge on Monday on Levaquin, but spiked a fever. He was finally discharged on Friday on Augmentin 875 mg b.i.d."
  expect: {"augmentin": "take"}
- chart: "HOSPITAL COURSE: At his last discharge he was sent home on Lasix 80 mg b.i.d. This time he is discharged on Bumex 2 mg daily."
  expect: {"bumex": "take; 2 mg"}
- chart: "HISTORY OF PRESENT ILLNESS: The patient went home from the emergency room on Vicodin and Flomax but came back with fever."
  expect: {}
- chart: "HISTORY OF PRESENT ILLNESS: She is a 70-year-old who will be started on Zosyn and is to receive Lovenox 40 mg daily.\n\nHOSPITAL COURSE: She improved and went home."
  expect: {}
- chart: "HISTORY OF PRESENT ILLNESS: He was told by his dentist to take amoxicillin 500 mg t.i.d., and developed diarrhea.\n\nHOSPITAL COURSE: He improved and went home."
  expect: {}
- chart: "HISTORY OF PRESENT ILLNESS: She has been advised to stop her Coumadin five days before this admission.\n\nHOSPITAL COURSE: Surgery went well.\n\nDISCHARGE MEDICATIONS: Coumadin 5 mg daily."
  expect: {"coumadin": "take; 5 mg; !stop"}
- chart: "PLAN: 1. Continue Zoloft 100 mg q.a.m. 2. Increase Seroquel to 200 mg q.h.s. 3. D/C Ambien. 4. Trial of Vistaril 25 mg t.i.d. p.r.n. anxiety."
  expect: {"zoloft": "take; 100 mg", "seroquel": "changed; 200 mg", "ambien": "stop", "vistaril": "take; as needed"}
- chart: "PLAN: Taper Klonopin by 0.25 mg every week."
  expect: {"klonopin": "changed; !Take 0.25"}
- chart: "PLAN: Decrease Lantus by 4 units if fasting sugar is under 100."
  expect: {}
- chart: "PLAN: Increase lisinopril to 20 mg in one week if BP is still high. Currently lisinopril 10 mg daily."
  expect: {"lisinopril": "take; 10 mg"}
- chart: "PLAN: May increase gabapentin to 600 mg t.i.d. as tolerated; she leaves on gabapentin 300 mg t.i.d."
  expect: {"gabapentin": "take; 300 mg"}
- chart: "PLAN: Iron studies, B12 and folate in one month."
  expect: {}
- chart: "PLAN: Repeat lithium and TSH in 1 week. Vanco trough before the 4th dose."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Do not take Coumadin tonight. Restart tomorrow at 2.5 mg daily."
  expect: {"coumadin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Do not take any other products containing acetaminophen while on Norco."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Do not skip your insulin even when you are not eating."
  expect: {"insulin": "take"}
- chart: "DISCHARGE INSTRUCTIONS: You may stop the Colace when you are off the narcotics."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: She may take Motrin but no aspirin."
  expect: {"motrin": "take; as needed", "aspirin": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Tylenol only for pain; no Motrin, Aleve or aspirin for 10 days."
  expect: {"tylenol": "take; as needed", "motrin": "paused", "aleve": "paused", "aspirin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Continue aspirin but stop Plavix."
  expect: {"aspirin": "take", "plavix": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Stop Plavix, continue aspirin and Lipitor."
  expect: {"aspirin": "take", "plavix": "stop", "lipitor": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Stop Actos and Amaryl, Januvia 100 mg daily instead."
  expect: {"actos": "stop", "amaryl": "stop", "januvia": "take; 100 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Discontinue Lovenox and start Xarelto 20 mg with supper."
  expect: {"lovenox": "stop", "xarelto": "take; 20 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Hold Lasix and potassium if you have vomiting or diarrhea."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Wear your oxygen at night and use your Advair twice a day."
  expect: {"advair": "take; 2 times"}
- chart: "DISCHARGE INSTRUCTIONS: Carry your EpiPen at all times."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: She was given information on Coumadin, and a handout on Lovenox."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Return to the ER for fever not relieved by Tylenol or pain not controlled with Percocet."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Bring the unused Dilaudid to the pharmacy for disposal."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Ask your doctor whether you should take aspirin."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Talk to your cardiologist before restarting sildenafil."
  expect: {}
- chart: "HOSPITAL COURSE: She was afebrile and eating well, and was discharged on hospital day four to complete a ten-day course of Ceftin 500 mg twice daily."
  expect: {"ceftin": "take; 500 mg; 2 times"}
- chart: "HOSPITAL COURSE: He was sent home with Vicodin ES one every four to six hours p.r.n., Soma 350 mg t.i.d., and a Medrol dose pack."
  expect: {"vicodin": "take; as needed", "soma": "take; 350 mg", "medrol": "take"}
- chart: "HOSPITAL COURSE: Her hemoglobin stabilized at 8.9 and she was started on Niferex 150 mg daily, which she will continue at home."
  expect: {"niferex": "take; 150 mg"}
- chart: "HOSPITAL COURSE: He was anticoagulated with heparin and transitioned to Coumadin. His INR today is 2.2, and he will go home on 6 mg daily."
  expect: {}
- chart: "HOSPITAL COURSE: On the day of discharge the Foley was removed and he was given a single dose of gentamicin 80 mg."
  expect: {}
- chart: "HOSPITAL COURSE: She is being discharged in stable condition. She will continue her Xanax and Paxil as before, and I have given her Ambien 5 mg, #10, for sleep."
  expect: {"xanax": "continue", "paxil": "continue", "ambien": "take; 5 mg"}
- chart: "HOSPITAL COURSE: Cardiology stopped his sotalol and put him on amiodarone 200 mg b.i.d., which he is to take for two weeks and then reduce to daily."
  expect: {"sotalol": "stop", "amiodarone": "take; 200 mg"}
- chart: "HOSPITAL COURSE: The patient was counseled on smoking cessation and given a prescription for the nicotine patch, 21 mg."
  expect: {"nicotine": "take; 21 mg"}
- chart: "HOSPITAL COURSE: She received three doses of betamethasone and indomethacin for tocolysis and was discharged undelivered on bed rest and Procardia 10 mg q.6h."
  expect: {"procardia": "take; 10 mg"}
- chart: "HOSPITAL COURSE: He was weaned from the BiPAP, his steroids were tapered, and he was discharged on prednisone 20 mg for three days, then 10 mg for three days."
  expect: {"prednisone": "take; 20 mg; 10 mg"}
- chart: "HOSPITAL COURSE: Bilirubin peaked at 14 and he was treated with phototherapy. Ampicillin and gentamicin were discontinued at 48 hours. He goes home on no medications."
  expect: {}
- chart: "HOSPITAL COURSE: She was given a loading dose of Plavix 600 mg in the lab and will take 75 mg daily thereafter."
  expect: {"plavix": "take; 75 mg; !600"}
- chart: "HOSPITAL COURSE: He received 10 units of regular insulin and Kayexalate 30 g for a potassium of 6.4. His lisinopril and Aldactone have been permanently discontinued."
  expect: {"lisinopril": "stop", "aldactone": "stop"}
- chart: "HOSPITAL COURSE: We increased her Lantus from 20 to 26 units, and her sugars improved. She will go home on that dose."
  expect: {"lantus": "changed; 26 units"}
- chart: "HOSPITAL COURSE: Her family does not want Haldol used. She is discharged with Seroquel 12.5 mg at bedtime as needed for agitation."
  expect: {"seroquel": "take; 12.5 mg; as needed"}
- chart: "HOSPITAL COURSE: Pharmacy recommended vancomycin 1250 mg q.12h., which he received for four days. It was stopped when cultures were negative."
  expect: {}
- chart: "HOSPITAL COURSE: I have suggested that she try Metamucil daily and use Imodium sparingly as needed."
  expect: {"metamucil": "take", "imodium": "take; as needed"}
- chart: "HOSPITAL COURSE: He will complete six weeks of nafcillin 2 g IV q.4h. at the skilled nursing facility."
  expect: {"nafcillin": "take; 2 grams; 6 weeks"}
- chart: "HOSPITAL COURSE: He was discharged on aspirin and Lipitor. A beta blocker was withheld because of asthma."
  expect: {"aspirin": "take", "lipitor": "take"}
- chart: "HOSPITAL COURSE: The dose of Synthroid was lowered to 75 mcg because of a suppressed TSH. She was discharged home."
  expect: {}
- chart: "DISPOSITION: Discharged to the county jail infirmary on Librium 25 mg t.i.d. for two days, thiamine 100 mg daily and folate 1 mg daily."
  expect: {"librium": "take; 25 mg", "thiamine": "take", "folate": "take"}
- chart: "DISPOSITION: Home with hospice. Comfort medications will be Roxanol 5 mg q.2h. p.r.n. and Ativan 0.5 mg q.4h. p.r.n. All other medications are discontinued."
  expect: {"roxanol": "take; as needed", "ativan": "take; as needed"}
- chart: "DISPOSITION: The patient will be transferred to acute rehab on his current medications including Keppra 500 mg b.i.d. and Decadron 2 mg b.i.d."
  expect: {"keppra": "take; 500 mg", "decadron": "take; 2 mg"}
- chart: "DISCHARGE INSTRUCTIONS: Pelvic rest for six weeks. Ibuprofen 800 mg q.8h. and Percocet 5/325 one to two q.4-6h. p.r.n. pain. Continue prenatal vitamins."
  expect: {"ibuprofen": "take", "percocet": "take; as needed", "prenatal": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Give the Omnicef once a day until it is all gone. Use the Xopenex every four hours if he is wheezing."
  expect: {"omnicef": "take; once a day", "xopenex": "take; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: No aspirin-containing products. May take Tylenol 650 mg q.6h."
  expect: {"aspirin": "stop", "tylenol": "take; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: She is to check her sugars before meals and take Humalog 4 units if over 200."
  expect: {"humalog": "take; 4 units; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: Use Afrin for no more than three days. Saline nasal spray q.i.d."
  expect: {"afrin": "take", "saline": "take; 4 times"}
- chart: "DISCHARGE INSTRUCTIONS: Resume your home medications tomorrow, except do not restart Xarelto until Saturday."
  expect: {"xarelto": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Stop taking fish oil and vitamin E. Keep taking your Crestor."
  expect: {"fish oil": "stop", "vitamin e": "stop", "crestor": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Pred Forte one drop to the left eye q.i.d. and Vigamox one drop to the left eye q.i.d."
  expect: {"pred": "take; 1 drop; left eye", "vigamox": "take; 1 drop"}
- chart: "DISCHARGE INSTRUCTIONS: Silvadene to the burns twice daily. Benadryl 25 mg at night for itching p.r.n."
  expect: {"silvadene": "take; 2 times", "benadryl": "take; as needed"}
- chart: "DISCHARGE INSTRUCTIONS: He was told to decrease his Coumadin to 2.5 mg while on the Bactrim."
  expect: {"coumadin": "changed; 2.5 mg"}
- chart: "PLAN: Discharge home today. Restart home Lasix at 20 mg daily. Continue to hold losartan. Augmentin through 4/9."
  expect: {"lasix": "take; 20 mg", "losartan": "paused", "augmentin": "take"}
- chart: "PLAN: Stop ceftriaxone. Home on cefpodoxime 200 mg BID x 4 more days. Cont home meds."
  expect: {"cefpodoxime": "take; 200 mg", "ceftriaxone": "stop"}
- chart: "PLAN: - d/c IVF, d/c telemetry\n- cont metop succ 25 daily\n- start Eliquis 5 BID, stop ASA\n- f/u cards 2 wk"
  expect: {"metoprolol": "take; 25", "eliquis": "take; 5", "aspirin": "stop"}
- chart: "FOLLOWUP: He will see Dr. Kim in one week for an INR and adjustment of his Coumadin."
  expect: {}
- chart: "FOLLOWUP: She will follow up with Psychiatry for her next Invega Sustenna injection on 3/15."
  expect: {"invega": "take"}
- chart: "DISCHARGE INSTRUCTIONS: Stop lisinopril started last month."
  expect: {"lisinopril": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Stop the Keflex prescribed by urgent care."
  expect: {"keflex": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Stop ibuprofen, used for knee pain."
  expect: {"ibuprofen": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Hold metformin, resumed too early last time."
  expect: {"metformin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Discontinue amlodipine (added in March)."
  expect: {"amlodipine": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Avoid Benadryl, which was given in the ER and made her confused."
  expect: {"benadryl": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Stop Eliquis as advised by GI."
  expect: {"eliquis": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Stop aspirin - recommended by cardiology."
  expect: {"aspirin": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Stop gabapentin, dose was increased recently."
  expect: {"gabapentin": "stop"}
- chart: "DISCHARGE INSTRUCTIONS: Hold Lasix, continued weight checks daily."
  expect: {"lasix": "paused"}
- chart: "HOSPITAL COURSE: The patient was discharged on metformin 1000 mg/day and pioglitazone 30 mg/day."
  expect: {"metformin": "take; 000 mg", "pioglitazone": "take; 30 mg"}
- chart: "HOSPITAL COURSE: She was given oxygen and tinzaparin 18,000 units daily for two days and was discharged with apixaban 5 mg twice daily."
  expect: {"apixaban": "take; 5 mg"}
- chart: "HOSPITAL COURSE: Methylprednisolone 500 mg four times a day for 3 days and heparin were given soon after."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Her Lasix 20 mg daily was increased to 40 mg b.i.d."
  expect: {"lasix": "changed; Take 40 mg 2 times; !Also"}
- chart: "HOSPITAL COURSE: She was given prescriptions for Cipro 500 mg twice a day and Flagyl 500 mg three times a day, both for one week, and for Norco 7.5 one every six hours if needed."
  expect: {"cipro": "take; 1 week", "flagyl": "take; 1 week", "norco": "take; as needed"}
- chart: "HOSPITAL COURSE: He was dismissed the following morning. He was given Percocet for pain and Flexeril 10 mg t.i.d. p.r.n. spasm."
  expect: {"percocet": "take", "flexeril": "take; as needed"}
- chart: "HOSPITAL COURSE: I have put him on Prilosec 20 mg every morning for 8 weeks and asked him to raise the head of the bed, cut back on the coffee, and not eat late."
  expect: {"prilosec": "take; 20 mg; !coffee"}
- chart: "HOSPITAL COURSE: He had been on Ditropan at the nursing home, which was likely the cause of the retention and this has been stopped."
  expect: {"ditropan": "stop"}
- chart: "HOSPITAL COURSE: The Xanax was not resumed and I explained why."
  expect: {"xanax": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Her Coumadin is on hold, along with the aspirin."
  expect: {"coumadin": "paused", "aspirin": "paused"}
- chart: "DISCHARGE INSTRUCTIONS: Resume Plavix tomorrow."
  expect: {"plavix": "take; first dose is tomorrow"}
- chart: "DISCHARGE INSTRUCTIONS: Hold Coumadin tonight and resume tomorrow."
  expect: {"coumadin": "paused"}
- chart: "HOSPITAL COURSE: She was started on Diflucan 100 mg daily, of which she will take four more days at home."
  expect: {"diflucan": "take; 100 mg; 4 more days"}
- chart: "HOSPITAL COURSE: We have not been giving her hydrochlorothiazide, and I would leave her off of this."
  expect: {"hydrochlorothiazide": "paused"}
- chart: "HOSPITAL COURSE: She was discharged home. I handed her a week's worth of Keflex 500 mg q.i.d."
  expect: {"keflex": "take; 500 mg"}
- chart: "HOSPITAL COURSE: She was discharged home. The pharmacy delivered a bottle of Eliquis 5 mg b.i.d. to the bedside."
  expect: {"eliquis": "take; 5 mg"}
- chart: "HOSPITAL COURSE: She was discharged home. We settled on Toprol-XL 50 mg daily."
  expect: {"toprol": "take"}
- chart: "HOSPITAL COURSE: She was discharged home. Pain is to be managed with Lortab 5 mg q.6h. p.r.n."
  expect: {"lortab": "take; as needed"}
- chart: "HOSPITAL COURSE: She was discharged home. She will be covered with Levaquin 500 mg daily for 5 days."
  expect: {"levaquin": "take"}
- chart: "HOSPITAL COURSE: She was discharged home. For sleep there is Restoril 15 mg h.s. p.r.n."
  expect: {"restoril": "take; as needed"}
- chart: "HOSPITAL COURSE: She was discharged home. Anticoagulation will be with Coumadin 5 mg daily."
  expect: {"coumadin": "take"}
- chart: "HOSPITAL COURSE: She was discharged home. She had failed a trial of Cardizem 240 mg daily."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged home. I see no role for Plavix 75 mg daily."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged home. The rash was blamed on Bactrim 800 mg b.i.d."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged home. Her bleed occurred on Xarelto 20 mg daily."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged home. She got along without Lasix 40 mg daily."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged home. Dr. Lee is against Coumadin 5 mg daily."
  expect: {}
- chart: "HOSPITAL COURSE: She was discharged home. The next step would be Enbrel 50 mg weekly."
  expect: {}
- chart: "DISCHARGE INSTRUCTIONS: Continue Lasix 20 mg daily and Actos, the latter now being withdrawn."
  expect: {"lasix": "take"}
