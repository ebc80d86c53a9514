# Words that are part of a name when they follow it, and that the patient's line leaves out.
salts: >-
  sodium potassium calcium magnesium hcl hydrochloride hyclate monohydrate oxalate succinate besylate maleate mesylate sulfate sulphate
  bisulfate fumarate bromide tartrate citrate acetate phosphate propionate dipropionate etexilate medoxomil axetil proxetil insulin solostar kwikpen
  flexpen flextouch sod
# Words that are never an unknown medicine's name.
not_names: >-
  he she they we i you his her their patient pt that these those there was were are has had been other others all any none see follow followup
  medication medications medicine medicines meds drug drugs list discharge home hospital admission note notes please resume include includes included
  including diet activity call return total time dr doctor nurse pharmacy pharmacist pcp gp unknown same previous usual prior current following
  above below attached reconciliation reconciled reviewed per what how where why which who about also as so but than too very some more less
  fluid fluids water sodium salt protein carbs carbohydrate weight gain loss limit restriction intake blood packed red cells platelets plasma ffp prbc prbcs
  drink eat formula milk juice feeds feeding output drained removed ebl outpatient lab labs work test tests strips lancets needles walker wheelchair
  signed dictated date name status comments additional instructions prescription prescriptions script scripts rx nil known allergies allergy
  therapy treatment side effects warning important get need needs make sure wait bring keep pick finish complete completed left right both me him them my our mild moderate severe
  number correction excuse remains details historical normal print vitals vital nkda
