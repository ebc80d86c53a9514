# Limits for adults, in mg a day. They are model-written, and no pharmacist has reviewed them.
# A dose is asked about when it is this many times the usual maximum.
far_above: 1.5
# At this many times, the unit is almost surely wrong, and the finding blocks a signature.
beyond_belief: 10
# From all products together, unless the chart sets a maximum of its own.
acetaminophen: 4000
# Medicines whose mg and mcg are confused, or whose overdose is grave. For one taken less often than daily, one dose.
usual_maximum:
  levothyroxine: 0.3
  liothyronine: 0.1
  digoxin: 0.375
  clonidine: 2.4
  colchicine: 2.4
  fludrocortisone: 0.3
  calcitriol: 0.003
  dofetilide: 1
  tamsulosin: 0.8
  alprazolam: 10
  warfarin: 15
  methotrexate: 25
  lithium: 2400
  glipizide: 40
  glyburide: 20
  glimepiride: 8
