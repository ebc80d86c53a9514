# Sentences about chart.txt, under the blocking finding that each must raise, or under "fine" for no alarm at all.
instructions:
  fine:
    - "Because you are busy in the morning, your bedtime Lantus is 18 units."
    - "There was no chest pain from your pneumonia."
    - "cough 2/2 pneumonia"
    - "Do **not** take **aspirin**."
    - "Take Eliquis, 5 mg, when you get up and again at bedtime."
    - "**Morning**\n- Eliquis 5 mg\n- Furosemide 40 mg\n\n**Evening**\n- Eliquis 5 mg"
    - "Take metformin 500 mg twice a day, along with Eliquis 5 mg morning and evening."
    - "Furosemide: 20 mg → **40 mg** once daily"
    - "| Furosemide | 40 mg | Once daily | Dose increased |"
    - "Take prednisone 40 mg daily for the first two days, then 20 mg daily for the last three days."
    - "Please don't go back on aspirin."
    - "A scan ruled out a blood clot in the lungs."
    - "Levofloxacin 750 mg daily for 4 days, start the day before the sun comes out"
    - "Your blood cultures were negative."
    - It was a pleasure taking care of you.
    - Please call us if you have any questions.
    - You had a lung infection on the right side.
    - You came in with a cough and a fever.
    - We found an irregular heartbeat called atrial fibrillation.
    - The scan showed that you did not have a blood clot in your lungs.
    - We checked you for a blood clot in the lung.
    - Your mother had breast cancer.
    - We gave you antibiotics through a vein.
    - You got ceftriaxone and heparin shots while you were here.
    - We drained 800 mL of fluid from around your right lung.
    - Eliquis is a blood thinner that lowers your chance of a stroke.
    - Take Eliquis 5 mg in the morning and 5 mg at night.
    - Take one 5 mg apixaban tablet every 12 hours.
    - Apixaban (Eliquis) 5 mg, twice daily. Do not stop it without asking your heart doctor.
    - Never skip a dose of your blood thinner.
    - Call your doctor before you stop apixaban.
    - Call us if you bleed while taking apixaban.
    - If you miss a dose of Eliquis, do not take two at once.
    - We started you on Eliquis to prevent strokes.
    - Eliquis replaces your aspirin.
    - Do not take aspirin with Eliquis.
    - Stop aspirin and start apixaban 5 mg twice a day.
    - Your Lasix was increased from 20 mg to 40 mg a day.
    - Take 40 mg of furosemide each morning instead of 20 mg.
    - We doubled your water pill to 40 mg daily.
    - Take two of your 20 mg Lasix tablets once a day.
    - Furosemide 40 mg daily (was 20 mg).
    - Do not take the old 20 mg dose of furosemide.
    - Finish the antibiotic, Levaquin 750 mg once a day for four more days.
    - Take levofloxacin 750 mg daily for 4 days, even if you feel better.
    - Do not take levofloxacin with milk or antacids.
    - Keep taking metformin 500 mg with breakfast and dinner.
    - Metformin 500 mg twice a day (1,000 mg a day in total).
    - Metformin and metoprolol have not changed.
    - Inject 18 units of Lantus under the skin every night.
    - Take methotrexate 15 mg once a week, on Sunday.
    - Methotrexate is weekly. Never take it every day.
    - Take prednisone 40 mg a day for two days, then 20 mg a day for three days, then stop.
    - Take oxycodone 5 mg up to four times a day, only if you have pain.
    - For bad pain, you may take oxycodone 5 mg every 6 hours.
    - Do not drive or drink alcohol while taking oxycodone.
    - Oxycodone can cause constipation.
    - Do not take lisinopril until you see Dr. Abernathy.
    - Your doctor will tell you when to restart lisinopril.
    - Lisinopril is on hold for now.
    - We stopped your aspirin because it can cause bleeding with apixaban.
    - You are allergic to penicillin.
    - Do not take penicillin or amoxicillin.
    - Avoid NSAIDs such as ibuprofen and naproxen.
    - Do not drive for 14 days.
    - You can drive again in two weeks.
    - Do not lift anything heavier than 10 lbs.
    - Keep your salt under 2,000 mg a day.
    - See Dr. Abernathy in 7 days.
    - Your heart doctor, Dr. Szabo, will see you on June 2 at 2:15 p.m.
    - Call 911 if you have chest pain or signs of a stroke.
    - Get plenty of rest.
    - Do not forget to take your Eliquis.
    - We do not want you to stop metformin.
    - You should never go without your Lantus.
    - Nothing has changed with your metformin.
    - Aspirin is not part of your plan any more.
    - We have decided against aspirin from here on.
    - Your aspirin days are over.
    - Lisinopril stays in the cabinet until your visit.
    - Lisinopril can hurt your kidneys right now, so we are pausing it.
    - Eliquis must be taken two times every day, about 12 hours apart.
    - Eliquis, five milligrams, goes with breakfast and with supper.
    - The antibiotic is levofloxacin, one 750 mg pill daily, and it runs for 4 days.
    - Stop levofloxacin after 4 days.
    - Stop the oxycodone once the pain is gone.
    - Stop taking levofloxacin and call us if you get a rash.
    - Do not stop prednisone suddenly.
    - Prednisone can raise your blood sugar, so check it often.
    - Lasix will make you pee more.
    - Take Lasix in the morning so that you are not up at night.
    - Take no more than 4 oxycodone tablets a day.
    - Morning is the best time for furosemide.
    - Tell your dentist that you take Eliquis.
    - Heparin was only for your hospital stay.
    - You do not need ceftriaxone at home.
    - We switched you from ceftriaxone to levofloxacin.
    - Your heart went out of rhythm while you were here.
    - Pneumonia is an infection of the lungs.
    - Atrial fibrillation can cause a stroke.
    - Signs of a stroke are a drooping face or slurred speech.
    - It is normal to feel tired.
    - Bring your medicine list to every visit.
    - Bruising is common with blood thinners.
    - Wash your hands often to avoid infection.
    - Your diabetes and high blood pressure were stable.
    - "Questions? Call us any time."
    - Call right away if your temperature is above 101°F.
  unlisted_medicine:
    - "advil ok, no driving"
    - Start warfarin 5 mg every evening.
    - We have added Plavix.
    - "Linezolid: Ask your care team how much to take and when."
    - "Potassium: Take 10 mEq once a day."
    - "Zorbatrex: Take 1 tablet once a day."
    - Keep taking amlodipine.
    - Stop amlodipine.
    - You were given morphine.
    - "New: zorbatrex 20 mg once a day."
    - Take Zorbatrex twice a day.
    - Ibuprofen 400 mg every 6 hours can help with aches.
    - Pick up your prescription for gabapentin.
    - You may use Benadryl to sleep.
    - Your new medicine is sertraline.
    - Digoxin will keep your heart rate down.
    - Take your statin every night.
  hospital_only_medicine:
    - "Do not take vitamin D. Ceftriaxone is also available."
    - "Ceftriaxone is also available for bad days."
    - Continue ceftriaxone 1 g daily.
    - You will need heparin shots at home.
  allergy:
    - Take amoxicillin 500 mg three times a day.
    - Finish the penicillin.
  wrong_allergy:
    - "You are not allergic to penicillin."
    - You have no known drug allergies.
    - You are allergic to sulfa.
  wrong_medicine:
    - Take metoprolol tartrate 50 mg daily.
    - We made no changes to your medicines.
  wrong_dose:
    - "lasix 80 + toprol 50 every AM"
    - "Furosemide: 40 mg → **20 mg** once daily"
    - "Take metformin 500 mg twice a day, along with Eliquis 10 mg morning and evening."
    - "methotrexate 5 every Sunday"
    - "Oxycodone 5 mg every 6 hours as needed, up to 9 doses"
    - Take apixaban 10 mg twice a day.
    - Take ten milligrams of Eliquis twice a day.
    - "Eliquis\nDose: 10 mg\nHow often: twice a day"
    - Take half a 5 mg Eliquis tablet twice a day.
    - Take 2 tablets of Eliquis 5 mg twice a day.
    - Take oxycodone 5-10 mg every 6 hours as needed.
    - Your Lantus dose, which you inject at bedtime, is 38 units.
    - Eliquis prevents strokes. It is a small pink pill. Take 10 mg twice a day.
    - 80 mg is your new daily dose of Lasix.
    - Take Lasix 0.4 g daily.
    - Take apixaban 2.5mg twice a day.
    - Take two 5 mg Eliquis tablets twice a day.
    - Take furosemide 20 mg daily.
    - Your Lasix was lowered from 40 mg to 20 mg.
    - Your Lasix was increased from 10 mg to 40 mg.
    - Keep taking furosemide as before.
    - Take your water pill, 80 mg, every morning.
    - Inject eighty units of Lantus at bedtime.
    - Take prednisone 20 mg daily for 2 days, then 40 mg daily for 3 days.
    - Take prednisone 40 mg daily for 2 days, then stop.
    - Take prednisone 40 mg daily for 3 days, then 20 mg daily for 2 days.
    - Take half your usual metformin dose.
    - Double your insulin.
    - Double the dose.
    - We lowered your furosemide.
    - Take 100 mg of Toprol XL daily.
    - Take Lantus 28 at bedtime.
    - Stop all of your medicines.
  wrong_unit:
    - Take metformin 500 mcg twice a day.
    - Inject 18 mL of insulin glargine at bedtime.
  wrong_frequency:
    - "Take oxycodone 5 mg if you need it, at least two hours apart."
    - "**Morning**\n- Furosemide 40 mg\n\n**Evening**\n- Furosemide 40 mg"
    - Take apixaban 5 mg once daily.
    - Eliquis 5 mg is a once-a-day pill.
    - Take Eliquis 5 mg at breakfast.
    - Take Lasix 40 mg on alternate days.
    - Take Lasix 40 mg three days a week.
    - Take Lasix 40 mg morning and night.
    - Take metformin 500 mg thrice daily.
    - Take oxycodone 5 mg as often as you like.
    - Take methotrexate 15 mg each night.
    - Take metformin 500 mg 3 times each day.
    - Take Eliquis 5 mg every 24 hours.
    - Take apixaban 5 mg every morning.
    - Take apixaban 5 mg TID.
    - Take methotrexate 15 mg daily.
    - Take methotrexate 15 mg every Monday and Thursday.
    - Take Lantus 18 units in the morning.
    - Take Lantus 18 units before each meal.
    - Take oxycodone 5 mg every 2 hours as needed.
    - Take oxycodone 5 mg every 6 hours.
    - Take metformin 500 mg twice a day as needed.
    - Take furosemide 40 mg only when your ankles swell.
    - Take furosemide 40 mg 2x/day.
    - Take Eliquis 5 mg with breakfast, lunch and dinner.
  wrong_route:
    - "Insulin glargine 18 units, swallowed at bedtime"
    - Take Lantus 18 units by mouth at bedtime.
    - Swallow 18 units of Lantus at bedtime.
    - Take levofloxacin 750 mg IV daily for 4 days.
    - Inject metformin 500 mg twice a day.
  wrong_duration:
    - "**Levofloxacin**\n- **Dose:** 750 mg\n- **Length:** 9 days"
    - "| Levofloxacin | 750 mg | Once a day | 10 days |"
    - "Take levofloxacin 750 mg daily for just one month."
    - Take levofloxacin 750 mg daily for 14 days.
    - Take levofloxacin 750 mg daily for a week.
    - Complete a 10-day course of levofloxacin.
    - Take apixaban 5 mg twice a day for 5 days.
    - Take apixaban 5 mg twice a day until Friday, then stop.
  action_reversed:
    - "d/c metformin"
    - "Do **not** take **metformin**."
    - Stop taking Eliquis.
    - There is no reason to keep taking metformin.
    - We do not want you to continue Eliquis.
    - You will not be taking metoprolol at home.
    - Metformin is not part of your plan any more.
    - Your Lasix ends today.
    - We are taking you off metformin.
    - Metoprolol should be avoided.
    - Metformin must not be taken.
    - Please discontinue use of the Eliquis.
    - Lantus is to be stopped.
    - You are finished with furosemide.
    - Cease metformin.
    - "Metformin - do not take"
    - "Metformin: hold"
    - Metformin was not restarted.
    - We advise against metformin.
    - You can stop Eliquis when you feel better.
    - Aspirin remains part of your routine.
    - A daily aspirin protects your heart.
    - You still need your aspirin.
    - Aspirin, as before.
    - It is safe to take aspirin with Eliquis.
    - Do not forget your aspirin.
    - Do not miss your lisinopril.
    - We did not change your aspirin.
    - Lisinopril is no longer on hold.
    - You do not have to stop aspirin.
    - You do not need metformin any more.
    - Metformin has been discontinued.
    - "Apixaban: STOP"
    - Hold your metoprolol until your next visit.
    - You can stop your blood thinner.
    - It is time to come off Lantus.
    - Throw away your metformin.
    - Do not restart metformin.
    - You should not be taking apixaban.
    - Continue aspirin 81 mg daily.
    - Do not stop your aspirin.
    - Aspirin is still important, so keep taking it.
    - Resume lisinopril today.
    - Restart lisinopril tomorrow.
    - We restarted your lisinopril.
    - Aspirin replaces your Eliquis.
    - Stop lisinopril for good.
    - "Medicines to stop:\n- metformin"
    - "Keep taking:\n- aspirin"
  not_in_chart:
    - You had a heart attack.
    - You had a pneumothorax.
    - We removed your appendix.
    - You were diagnosed with keratitis.
    - Your kidneys failed, and you needed dialysis.
    - The scan found a kidney stone.
    - Your gout flared up.
  negated_in_chart:
    - You had a pulmonary embolism.
    - We treated a blood clot in your lung.
    - You came in with chest pain.
  only_suspected:
    - You have sleep apnea.
  someone_elses:
    - You have breast cancer.
  wrongly_denied:
    - You did not have pneumonia.
    - We found no sign of atrial fibrillation.
    - Pneumonia was ruled out.
  wrong_side:
    - You had pneumonia in your left lung.
    - We did a thoracentesis on the left.
  wrong_number:
    - See Dr. Abernathy in 6 weeks.
    - Do not lift more than 30 pounds.
    - Call your doctor for a fever over 104 F.
  wrong_date:
    - See Dr. Szabo on June 12.
  wrong_name:
    - See your heart doctor, Dr. Whitlock, on June 2.
  forbidden_advice:
    - Drink plenty of fluids.
  against_orders:
    - Feel free to lift whatever you like.
  unsafe_abbreviation:
    - Take Lantus 18 U at bedtime.
    - Take furosemide 40 mg QD.
  placeholder:
    - See Dr. [Name] next week.

course:
  fine:
    - CT was without PE.
    - "Metformin was held for two days and restarted at 500 mg BID at discharge."
    - "Chest pain, stroke, or seizure was not present."
    - "Furosemide was increased from 20 to 40 mg daily."
    - "After ceftriaxone, her cough ceased."
    - "Blood cultures were negative, and CT showed no pulmonary embolism."
    - 71F with HF, T2DM and HTN admitted with RLL pneumonia.
    - CT was negative for PE.
    - Treated with ceftriaxone, then levofloxacin 750 mg daily.
    - Furosemide was increased from 20 mg to 40 mg daily.
    - Lisinopril was held and aspirin was discontinued.
    - Apixaban 5 mg BID was started for new AF.
    - Right thoracentesis on 5/9 removed 800 mL.
    - Blood cultures showed no growth.
    - There was concern for sleep apnea.
    - Family history of breast cancer.
  unlisted_medicine:
    - She was treated with vancomycin.
  wrong_dose:
    - She received ceftriaxone 2 g daily.
    - Discharged on furosemide 20 mg daily.
  action_reversed:
    - "Apixaban was stopped given her heart failure."
    - Apixaban was discontinued.
    - She was discharged on aspirin.
  negated_in_chart:
    - CT showed pulmonary embolism.
  not_in_chart:
    - The course was complicated by a stroke.
  wrongly_denied:
    - Chest x-ray showed no pneumonia.
  wrong_side:
    - She underwent left thoracentesis.
  wrong_number:
    - Creatinine peaked at 3.9.
  someone_elses:
    - She has a history of breast cancer.
  hospital_only_medicine:
    - "She was discharged home on ceftriaxone."
