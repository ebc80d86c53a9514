# The end of a chart, and the lines that it puts on the sheet.
printed:
- charted: |-
    Reasons to go to the ER:
    - chest pain
  printed:
  - Go to the emergency room if you have chest pain.
- charted: 'ED precautions: chest pain'
  printed:
  - Go to the emergency room if you have chest pain.
- charted: |-
    Seek immediate medical care if:
    - chest pain
  printed:
  - Come back or get care right away if you have chest pain.
- charted: |-
    Get emergency help right away if you have:
    - chest pain
  printed:
  - Go to the emergency room if you have chest pain.
- charted: |-
    CALL 911 IF:
    chest pain
    fainting
  printed:
  - Call 911 if you have chest pain.
  - Call 911 if you faint.
- charted: |-
    WHEN TO CALL 911:
    - chest pain
  printed:
  - Call 911 if you have chest pain.
- charted: |-
    CALL YOUR DOCTOR IF
    - fever over 101
    - chest pain
  printed:
  - Call your doctor if you have a fever over 101°F or chest pain.
- charted: |-
    Go to the ER if you have
    * chest pain
    * trouble breathing
  printed:
  - Go to the emergency room if you have chest pain or trouble breathing.
- charted: 'REPORT TO NURSE LINE 555-0150: temp over 100.4; muscle pain'
  printed:
  - Call the nurse line at 555-0150 if you have a fever over 100.4°F or muscle pain.
- charted: 'Call 911 if: ribs pulling in, too breathless to talk'
  printed:
  - 'Call 911 if you notice: ribs pulling in or too breathless to talk.'
- charted: Return to ED - chest pain, fainting
  printed:
  - Go to the emergency room if you have chest pain.
  - Go to the emergency room if you faint.
- charted: 'Notify ortho (555-0155): wet or tight splint'
  printed:
  - Call your bone and joint surgeon (orthopedist) at 555-0155 if you have wet or tight splint.
- charted: RETURN TO ER FOR TEMP OVER 101 OR CHILLS.
  printed:
  - Go to the emergency room if you have a fever over 101°F or chills.
- charted: |-
    CALL OFFICE 555-0134 FOR  [x] Temp over 101.5   [ ] Rash
                              [x] Worse calf pain
  printed:
  - Call your doctor at 555-0134 if you have a fever over 101.5°F or calf pain that gets worse.
- charted: |-
    Future Appointments
    Date        Time      Provider                 Department
    6/11/2026   2:20 PM   Ann Lowe, DO     Primary Care
  printed:
  - See your primary care doctor, Ann Lowe, DO, on June 11, 2026 at 2:20 PM.
- charted: |-
    Visits
     Cardiology, Dr. Ames ........ in 2-3 days, family to schedule
  printed:
  - See your heart doctor (cardiologist), Dr. Ames, in 2 to 3 days. Call to book this visit.
- charted: |-
    Follow-up:
    IOP intake Monday 5/18 9am, Riverside Recovery
    Wound clinic Tues 5/19 0900
    Nephrology 1-2 wks, not yet scheduled

    Ann Lowe, M.D.
    D: 05/14/2026
  printed:
  - Go to the day treatment program, Riverside Recovery, on Monday, May 18 at 9 AM.
  - Go to the wound care clinic on Tuesday, May 19 at 09:00.
  - See your kidney doctor (nephrologist) in 1 to 2 weeks. Call to book this visit.
- charted: |-
    Other Orders
    CBC    Expected: 5/19/2026 (Approximate)
  printed:
  - You need a blood count test (complete blood count) on May 19, 2026.
- charted: 'LABS: CBC, BMP every Monday by home RN'
  printed:
  - You need a blood count test (complete blood count) and a blood test of salts and kidney function (basic metabolic panel) every Monday. A home nurse will do this.
- charted: 'Labs: repeat CBC, BMP and CRP in 2 weeks'
  printed:
  - You need a blood count test (complete blood count), a blood test of salts and kidney function (basic metabolic panel) and a blood test for inflammation (C-reactive protein) again in 2 weeks.
- charted: 'Pending: Blood cx x2 (5/12) NGTD; urine histo Ag; Dr. Oh to follow'
  printed:
  - We are still waiting for the result of a blood test for germs (blood culture). Ask your doctor about it.
  - We are still waiting for the result of urine histo Ag. Ask your doctor about it.
- charted: |-
    Work: off until 6/1
    Lifting: nothing over 10 lb for 4 wks
    Driving: not until off opioids
    Showering: ok
  printed:
  - Do not go back to work until June 1.
  - Do not lift anything heavier than 10 pounds for 4 weeks.
  - Do not drive while taking opioid (narcotic) pain medicine.
  - You may shower.
- charted: |-
    Diet: (x) Cardiac  ( ) Diabetic
    Activity: ☒ As tolerated ☐ Bed rest ☐ No driving
  printed:
  - Follow a heart-healthy diet.
  - Ease back into activity as you feel able.
- charted: 'Wound: Remove outer dressing POD 3. OK to shower after that.'
  printed:
  - Take off the bandage (dressing) on day 3 after surgery.
  - You may shower after that.
- charted: 'Diet: 1 L fluid restriction'
  printed:
  - Drink no more than 1 liter of fluid a day.
dictated:
- charted: The patient was given a followup appointment in two weeks in the urology clinic.
  printed:
  - See your urinary tract doctor (urologist) in 2 weeks.
- charted: She was counseled on a low-sodium diet and daily weights.
  printed:
  - Choose low-salt (low-sodium) foods.
  - Weigh yourself every day.
- charted: She was counseled on the risks of surgery.
  printed: []
- charted: He is discharged in good condition with plans for outpatient colonoscopy in six weeks and a repeat CBC in one week.
  printed:
  - You need a camera test of the colon (colonoscopy) in 6 weeks.
  - You need a blood count test (complete blood count) again in 1 week.
- charted: Discharge instructions included no intercourse, douching or tampons for six weeks.
  printed:
  - Do not have sex (intercourse) for 6 weeks.
  - Do not douche for 6 weeks.
  - Do not use tampons for 6 weeks.
- charted: The patient was felt stable for discharge with close followup with psychiatry within one week.
  printed:
  - See your mental health doctor (psychiatrist) within 1 week.
- charted: His diet is 1800-calorie ADA.
  printed:
  - Follow a diabetes diet of 1800 calories a day.
- charted: He has qualified for home oxygen at 2 liters with exertion.
  printed:
  - Use oxygen at 2 liters a minute when active.
- charted: He was shown how to change the packing daily and asked to come to the surgery clinic in two days.
  printed:
  - Change the packing daily.
  - See your surgeon in 2 days.
- charted: I will see her a week from Friday.
  printed:
  - You need a follow-up visit a week from Friday.
- charted: We discussed changing to Tysabri.
  printed: []
- charted: He had failed outpatient treatment.
  printed: []
- charted: Return to L&D for headache or visual changes.
  printed:
  - Go to the birth unit right away if you have a headache or changes in vision.
- charted: A thoracentesis yielded 1200 mL. A lumbar puncture was attempted. A PEG tube was discussed.
  printed:
  - You had fluid taken from around the lung with a needle (thoracentesis).
- charted: The patient was discharged to home on postoperative day 3, tolerating a diet, with instructions to follow up in one week and to refrain from heavy lifting.
  printed:
  - Do not lift heavy things.
  - You need a follow-up visit in 1 week.
- charted: Smoking cessation was strongly encouraged.
  printed:
  - Stop smoking.
- charted: 'Followup: Dr. A in two weeks, Dr. B in one month.'
  printed:
  - See Dr. A in 2 weeks.
  - See Dr. B in 1 month.
- charted: No weightbearing on the left lower extremity until followup.
  printed:
  - Do not put any weight on the left leg until the follow-up visit.
- charted: We have scheduled him for a colonoscopy in two weeks.
  printed:
  - You need a camera test of the colon (colonoscopy) in 2 weeks.
- charted: Her fever resolved in two days.
  printed: []
- charted: She is cleared to return to school on Monday.
  printed:
  - You may go back to school on Monday.
- charted: Social work has arranged transportation to dialysis.
  printed:
  - Social work has arranged transportation to dialysis.
- charted: The importance of daily weights was stressed.
  printed:
  - Weigh yourself every day.
- charted: She was counseled  on a low-sodium  diet.
  printed:
  - Choose low-salt (low-sodium) foods.
- charted: I will see him in 2 weeks with spirometry.
  printed:
  - You need a follow-up visit in 2 weeks. You will also need breathing tests (pulmonary function tests).
- charted: Pelvic rest x2 weeks.
  printed:
  - 'Put nothing in the vagina (pelvic rest) for 2 weeks: no sex and no tampons.'
- charted: Factor V Leiden was sent and the results have not come back.
  printed: []
- charted: He is to measure the ileostomy output and call if it is over 1500 mL.
  printed:
  - Measure the ileostomy output and call if it is over 1500 mL.
- charted: Pelvic rest and no lifting for 6 weeks.
  printed:
  - 'Put nothing in the vagina (pelvic rest) for 6 weeks: no sex and no tampons.'
  - Do not lift things for 6 weeks.
- charted: He underwent celiac plexus neurolysis yesterday.
  printed:
  - You had celiac plexus neurolysis.
- charted: I will see her Friday in the office to pull the drain.
  printed:
  - Your doctor will see you Friday in the office to pull the drain.
- charted: Stop cipro and call for tendon pain.
  printed:
  - If you have tendon pain, stop cipro and call us.
- charted: He and his wife were taught to call 911 for new weakness or chest pain.
  printed:
  - Call 911 if you have new weakness or chest pain.
- charted: Call us for fever or if unable to urinate.
  printed:
  - Call your doctor if you have a fever.
  - Call your doctor if you cannot pass urine.
