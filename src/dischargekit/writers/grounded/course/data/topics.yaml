# Which tests, treatments and findings belong with which problems, as ids of the lexicon. A clause that stands under
# no problem of its own goes to the one that it shares most with. `trends` are the values to follow through the stay.
topics:
  - problems: [heart-failure, pulmonary-edema]
    related: [echocardiogram, bnp, diuretic, cardiomyopathy, pleural-effusion]
    trends: [Weight]
  - problems: [acute-kidney-injury]
    related: [iv-fluids, creatinine, blood-urea-nitrogen, renal-ultrasound, urinalysis, dialysis]
    trends: [Creatinine]
  - problems: [anemia, bleeding]
    related: [hemoglobin, hematocrit, transfusion, iron-studies, iron-supplement, stool-blood-test, ppi]
    trends: [Hemoglobin]
  - problems: [infection, sepsis, pneumonia]
    related: [antibiotic, culture, procalcitonin, white-blood-cell-count, fever]
  - problems: [sepsis, shock]
    related: [vasopressor, lactate]
    trends: [Lactate, WBC]
  - problems: [bacteremia]
    related: [blood-culture]
  - problems: [fever, infection]
    related: [respiratory-viral-panel]
  - problems: [pneumonia]
    related: [chest-x-ray, chest-ct, sputum-culture]
  - problems: [respiratory-failure, copd, asthma, hypoxia]
    related: [oxygen, bronchodilator, corticosteroid, blood-gas, intubation]
  - problems: [pulmonary-embolism, deep-vein-thrombosis]
    related: [anticoagulant, d-dimer, ct-pulmonary-angiogram, venous-duplex]
  - problems: [arrhythmia]
    related: [anticoagulant, beta-blocker, antiarrhythmic, diltiazem, electrocardiogram, echocardiogram, cardioversion]
  - problems: [acute-coronary-syndrome, myocardial-infarction]
    related: [troponin, antiplatelet, statin, electrocardiogram, echocardiogram, cardiac-catheterization]
    trends: [Troponin]
  - problems: [stroke]
    related: [head-ct, brain-mri, cta-head-and-neck, antiplatelet, thrombolytic, statin, swallow-study]
    trends: [LDL]
  - problems: [diabetes, hyperglycemia, ketoacidosis, hypoglycemia]
    related: [diabetes-medicine, blood-glucose, fingerstick-glucose, hemoglobin-a1c, ketones]
    trends: [HbA1c]
  - problems: [ketoacidosis, diabetic-ketoacidosis, hyperosmolar-hyperglycemic-state]
    trends: [Glucose, pH, Anion gap]
  - problems: [hyponatremia, hypernatremia]
    related: [sodium-level]
    trends: [Sodium]
  - problems: [hyperkalemia, hypokalemia]
    related: [potassium-level, potassium-supplement]
    trends: [Potassium]
  - problems: [hypercalcemia]
    related: [calcium-level, bisphosphonate]
    trends: [Calcium]
  - problems: [thrombocytopenia]
    related: [platelet-count]
    trends: [Platelets]
  - problems: [neutropenia]
    trends: [ANC]
  - problems: [pancreatitis]
    related: [lipase]
    trends: [Lipase]
  - problems: [jaundice, cholangitis, hepatitis]
    related: [bilirubin, liver-function-tests]
    trends: [Bilirubin]
  - problems: [rhabdomyolysis]
    related: [creatine-kinase]
    trends: [CK]
  - problems: [ileus, bowel-obstruction]
    related: [nasogastric-tube, abdominal-x-ray]
  - problems: [ascites]
    related: [paracentesis, diuretic]
  - problems: [hepatic-encephalopathy]
    related: [lactulose, rifaximin, ammonia]
  - problems: [delirium]
    related: [antipsychotic, sleep-medicine, confusion]
  - problems: [peripheral-artery-disease]
    related: [angiogram, angioplasty, ankle-brachial-index, antiplatelet, statin]
  - problems: [seizure, epilepsy]
    related: [anticonvulsant, electroencephalogram]
  - problems: [alcohol-withdrawal]
    related: [benzodiazepine, barbiturate, thiamine]
  - problems: [hypertension]
    related: [dihydropyridine]
  - problems: [osteoporosis]
    related: [bisphosphonate, vitamin-d-level, bone-density-scan]
  - problems: [urinary-retention]
    related: [post-void-residual, voiding-trial, alpha-blocker]

# How a chart names each value. `worst` is the extreme that is worth telling; with `latest`, only the last value is.
trends:
  Weight: {names: wt|weight, worst: none}
  Creatinine: {names: cr|creat|creatinine|scr, worst: peak}
  Hemoglobin: {names: hgb|hb|hemoglobin|haemoglobin, worst: nadir}
  WBC: {names: wbc|wcc, worst: peak}
  Lactate: {names: lactate|lac, worst: peak}
  Troponin: {names: trop|troponin|hstnt|hstni|tni|tnt|ctropnt, worst: peak}
  Anion gap: {names: ag|angap|anion gap|gap, worst: peak}
  Glucose: {names: glu|gluc|glucose, worst: peak}
  pH: {names: ph, worst: nadir}
  HbA1c: {names: a1c|hba1c, worst: latest}
  LDL: {names: ldl|ldlcalc, worst: latest}
  Sodium: {names: na|sodium, worst: either}
  Potassium: {names: k|potassium, worst: either}
  Calcium: {names: ca|calcium, worst: peak}
  Platelets: {names: plt|plts|platelets, worst: nadir}
  ANC: {names: anc, worst: nadir}
  Lipase: {names: lipase, worst: peak}
  Bilirubin: {names: tbili|t bili|totbili|bili|bilirubin|tsb, worst: peak}
  CK: {names: ck|cpk, worst: peak}
