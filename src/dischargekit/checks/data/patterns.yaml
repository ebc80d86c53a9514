# The checker's patterns. They ignore letter case, and a line break in one is no space.
# Each has examples that it must find, and some that it must not. "@" stands for a medicine's name.

# The shape of a text.
heading:
  pattern: |-
    (?:(?:your|new|other|discharge|home|follow.?up) )*(?:medic\w+|appointments?|tests?|diet|activity|at home|get help|warning signs|diagnos[ie]s)$|
    (?:why|what|when|how)\b|medic\w+ (?:to|that|you)\b|(?:stop|start|keep|continue) (?:taking|these)(?: these)?(?: medic\w+)?$
  examples: {"Medicines to stop": true, "Walk every day": false}
runs_on:
  pattern: |-
    (?:(?<=[,(&/])|(?<=\b(?:of|or|to|by|in|an|if|is))|(?<=\b(?:and|the|for|not))|(?<=\b(?:with|your|than|take|then))|(?<=\bevery)|(?<=\buntil))\n\s*(?-i:[a-z\d])|
    \n(?: +\S|(?-i:by|every|as|for|daily|twice|once|then|with|at|until|times|take|tablets?|mg|hours?|days?|needed|and|or|to|in|of)\b)
  examples: {"Do not take\naspirin": true, "Medicines to take\nAspirin": false}
label:
  pattern: |-
    [^:|.]{1,30}:|\|[^|]{1,30}\|
  examples: {"Morning: Lasix": true, "Take Lasix": false}
filled_in:
  pattern: |-
    [1-9✓✔✅½]|\b(?:yes|x|one|two)\b
  examples: {" 5 mg ": true, " - ": false}
warning:
  pattern: |-
    \b(?:call|return|come back|bring \w+ (?:back|in)|seek|go to|get (?:\w+ )?(?:help|care|seen)|contact|tell|report|let \w+ know|notify|head|ring|phone|dial)\b.*\b(?:if|for|with|should|when|about|in case)\b|
    \b(?:911|watch(?! your)|look out|lookout|warning|red flags?|signs? (?:of \w+ )?(?:include|are)|emergenc\w+|reasons? to|ambulance)\b(?<!to the emergency)|^\W*(?:if|should)\b|(?:[:–—-]|means?) +(?:call|phone|go to|get help)\b
  examples: {"Call if you have a fever.": true, "You had a fever.": false}
seeks_help:
  pattern: |-
    \b(?:call|phone|ring|tell|contact|know|return|come back|seek|go to|help|911|emergency|ER|watch|warning|signs?)\b
  examples: {"If it aches, call us.": true, "If it aches, rest.": false}
then_take:
  pattern: |-
    , (?:then )?(?:you (?:can|may|should) )?(?:take|give|use|add|inject|stop|skip|go)\b
  examples: {"If it aches, take two.": true, "If it aches, rest.": false}
warning_lead:
  pattern: '\b(?:call|911|help|warning|watch|emergency|return|seek|come back|signs|if|red flags?|worry|urgent|ER)\b'
  examples: {"Call your doctor for:": true, "What we did": false}
everyday_order:
  pattern: |-
    (?:take|lift|hold off|eat|drink|walk|wear|avoid|do not|don't|you (?:may|can|should|must|need|do not))\b(?!.* (?:feel|call|wait))
  examples: {"Take tub baths.": true, "Fever over 101.": false}
asserts:
  pattern: |-
    (?<!if )\b(?:you|your (?:little )?\w+|he|she) (?:also )?(?:had|were|was|came|underwent|developed|suffered|received|got|needed|required|caught)\b|^\W*(?:you(?:r \w+)?|he|she) (?:also |now )?ha(?:ve|s)\b(?! to )|
    \b(?:pos(?:itive)? for|confirmed|(?<=\w )on (?:the |your )?(?:EEG|CT|MRI|x-ray|ultrasound|echo|scan|ECG|EKG)|(?:test|culture|scan|biopsy|x-ray)s? (?:was|were|came back))\b|
    \bwe (?:also )?(?:\w+ed|found|did|gave|saw)\b|\b(?:showed|found|revealed|diagnosed|admitted|brought you)\b
  examples: {"You had a stroke.": true, "Signs of a stroke": false}
general:
  pattern: |-
    \b(?:can|could|may|might|will|helps?|prevents?|avoid|protects?|chances?|risks?|keeps?|guards?|wards?|against|sometimes|common|normal to|expect|means|because it|so (?:that|you)|don't form|
    (?<!see )(?<!saw )(?<!had )(?<!found )(?<!showed )(?<!were )signs? of|look(?:ed|ing)? for|check\w*|test(?:ed|ing)? (?:you )?for|worried|concerned|thought|sure|whether|in case|if|when|unless|as needed)\b
  examples: {"It lowers your chance of a stroke.": true, "You had a stroke.": false}

# What is to be done with a medicine. Before its name, the last verb decides; the group's name is its meaning.
verb:
  pattern: |-
    (?:\b|(?='ll))(?:(?P<keep>(?:not|never|\w+n't|without|no (?:need|reason))(?: need| have)?(?: to| ever)? (?:stop(?:ping)?|skip|miss|forget|change|quit|discontinued?|hold|run out)(?: or (?:stop|skip|miss|change))?(?: (?:taking|using|giving|to take))?)
    |(?P<instead>replaced (?:it |them |this )?(?:by|with)|in favou?r of)
    |(?P<allergy>allerg\w+|(?:bad )?reactions? to|intoleran\w+)
    |(?P<hold>(?:hold(?:ing)?|held|withh[eo]ld|paus(?:e|ed|ing)|suspend(?:ed)?|take a break from|wait (?:to|before|on)|set aside|put aside|delay|postpone|interrupt)(?: (?:off|on|taking|using|giving|take|restart\w*|resum\w+|start\w*))*
    |(?:not|never|\w+n't)(?: to)? (?:restart|resume|go back (?:on|to))(?: taking)?)
    |(?P<avoid>(?:avoid\w*|(?:advise|recommend|decided) against|stay away from|steer clear of|refrain from|keep away from)(?: (?:taking|using|giving))?|(?:not|never|\w+n't|cannot)(?: to| be)? (?:take|taking|use|give|have(?= (?:any |more )?$)|start|continue)|(?:not|never) be (?:given|on)|(?:neither|nor)(?= (?:your )?$)|no(?! (?:more|longer|harm|problem|danger|risk|change|\w+ changes?))(?=(?: (?!until|while|with\b|on\b|off\b|after)[\w-]+,?){0,4} $))
    |(?P<stop>(?:stop(?:ped|ping)?|d/?c(?:'?e?d)?(?=:? $)|discontinu\w+|ceased?|quit|cessation of|withdrawal of|withdrew|no more(?! than)|(?:not|\w+n't|no longer)(?: be)? need(?:ing)?(?: to)?|no longer|(?:stay|come|coming|remain|taken|weaned|you|are|now) off|
    throw (?:away|out)|discard|give up|giving up|do without|go without|cut out|put away|cross off|remove|no (?:need|reason|point)(?: for| in| to (?:take|use|keep|continue|stay on))|(?:not|\w+n't|no longer) have to|(?:takes?|taking) over (?:from|for)|substitutes? for|toss|get rid of|goodbye to|drop|skip|leave (?:off|out)|done with|finished with|instead of|in place of|rather than|replac(?:es|ing|ed?)|(?:takes?|taking) the place of|(?:switch|chang|transition)\w*(?: you)? from|swapped(?: out)?|traded?|discontinuation of)(?: (?:take|taking|using|giving|use))?)
    |(?P<offered>(?:may|should|will|can|must|is to|are to) (?:also )?(?:be given|be (?:treated|managed|eased|relieved) (?:with|by)|have))
    |(?P<given>gave|(?:were|was) (?:(?!discharged|home|started|placed|put|kept|continued|restarted|maintained)\w+ )?(?:given|on|taking)|given|received?|got|treated|administered|administration|required|took|(?:had|have) been (?:taking|on|using)|used|completed|finished|needed(?<!as needed)(?<!if needed))(?! (?:you )?a (?:new )?prescription)
    |(?P<started>started|began|begun|added|initiated|commenced|(?:placed|put)(?: you)? on|continued|resumed|restarted|maintained|kept|increased|decreased|reduced|lowered|raised|doubled|(?:switched|changed|transitioned|narrowed)(?: you)? to)
    |(?P<take>take|taking|use|give|inject|apply|inhale|swallow|start|starting|begin|add|continue|cont|carry on|go (?:on|ahead) with|keep|stay on|stick with|remain on|resume|restart|go back (?:on|to)|finish|complete|increase|decrease|reduce|lower|raise|double|
    new|changed?|same|unchanged|no changes?|prescri\w+|try|switch to|pick up|(?:will|'ll)(?: also| now| still)? (?:get|be on|need|be taking|be given|receive)|reach for|ask for|pick (?:back )?up|(?:home|discharged|leave|leaving)(?: \w+)? (?:on|with)|(?:discharge|your) medic\w+(?: are)?))\b
  examples: {"Please do not stop": true, "You no longer need": true, "The bottle of": false}
verb_after:
  pattern: |-
    \b(?:(?P<keep>(?:not|never|\w+n't|no longer)(?: (?:need|have) to)?(?: be)? (?:stop(?:ped)?|skip(?:ped)?|miss(?:ed)?|discontinued|held|on hold|paused))
    |(?P<allergy>allerg\w+)
    |(?P<hold>(?:on hold|on pause|aside|on a break|a (?:rest|break|miss)|(?:in|on) the (?:cupboard|cabinet|drawer|shelf|bottle)(?=.* (?:until|till|for now))|not (?:until|till|yet|for now)|(?:can|has to|must|should|needs to) wait|(?<=[|:–—] )wait(?= (?:for|until|till)\b)|held|withheld|paused|suspended|(?:not|\w+n't) (?:be )?(?:restart|resum|start)\w*(?: it| this)?|(?:hold|pause)(?: off)?(?: on)?(?: it| this| them)?(?= *(?:$|[-–—.,;:()|!]|until|for now|till))))
    |(?P<avoid>(?:not|never|\w+n't) (?:take|use|give)(?: (?:it|this|them|these)\b|(?= *(?:$|[.;|]|until|any ?more)))|(?:not|never) be (?:taken|used)|avoided|avoid (?:it|this|them)|off.limits|not safe)
    |(?P<stop>(?<!then )(?<!then, )(?<!and )(?<!d, )(?<!days, )(?<!weeks, )(?<! d → )(?<!days → )(?<!day \d, )(?:stop|discontinue)(?: taking| using)?(?: (?:it|this|them|these)\b|(?= *(?:$|[-–—.,;:()|!]|now|for good)))|no (?:need|reason|point) (?:for|(?:to|in) (?:tak|us|giv|continu)\w+) (?:it|this|them)|(?:done|finished|through) with (?:it|this|that|these)|stopped|discontinued|ceased|withdrawn|no longer(?! (?:on hold|paused|held))(?: be)?(?: \w+)?|(?:not|\w+n't) (?:be )?(?:needed|necessary|required|part of|on (?:your|the) list)|ends?(?= (?:today|now|here))|unnecessary|(?:can|may|should|must) (?:now )?(?:stop|end|go)(?= *(?:$|[.,;]|now))|dropped|removed|cancell?ed|(?:taken|come|crossed) (?:off|away)|(?<=^ )alone|(?:has|have) ended|(?<!you )(?:is|are) (?:done|finished|over)\b|left (?:out|off|behind)|(?:weaned|tapered) off|
    (?:replaced|substituted) (?:by|with)|(?:is|are|comes?) (?:out|gone|off|history)\b|has to go|(?:gone|off|out) for good|off (?:your|the) (?:\w+ )?(?:list|table)|(?:in|into) the (?:trash|garbage|bin|rubbish)|(?:thrown?|toss(?:ed)?) (?:it |them |the rest )?(?:away|out)|discarded|never again)
    |(?P<given>(?:was|were) (?:(?!\w+ed |held )\w+ )?(?:given|administered|used|completed))
    |(?P<started>(?:(?:was|were|been|now|then|later|and) (?:(?!not|never)\w+ )?|(?<=^ ))(?:started|added|begun|initiated|continued|resumed|restarted|increased|decreased|reduced|lowered|raised|changed|doubled))
    |(?P<take>be started|(?:take|use|give|inject|continue|resume|restart|start|keep)(?: taking| using)?(?= (?:it|this|them|\d|one|two|half|as |today|tonight|tomorrow|now|daily|once|twice|every|at )|\W*$)|(?<=^ )(?:ok|okay|fine)|(?:is|are) (?:also |still )?(?:new|available|unchanged|the same|now|fine|ok|okay|safe)|stays? (?:the same|on|at|as)|remains|continues|carr(?:y|ies) on|picked back up|(?:not|\w+n't)(?: been)? changed?|being (?:continued|resumed|restarted)|back (?:on|to)|as (?:usual|before|always)|on (?:your|the) list|cont\b|goes (?:up|down)|went (?:up|down)|no change|unchanged|
    be (?:continued|taken|resumed|restarted|used|combined|given)))\b
  examples: {" because it": false, " has been stopped": true, " for 3 days, then stop": false}
replacing:
  pattern: 'instead|in place|swap|trade|tak\w+ over|substitute|rather|replac|tak\w+ the place|(?:switch|chang|transition)\w*(?: you)? from'
  examples: {"instead of": true, "stop": false}
of_it:
  pattern: |-
    \s(?:it|this(?: one)?|them)\b(?= *(?:$|[.,;!]|for\b|until|now|altogether|completely))
  examples: {" it for now": true, " it in water": false}
spoken_of:
  pattern: |-
    (?:\b(?:while|when|if|because|since|as long as|after|before|until|that)(?: (?:you|you're|you've|your child|he|she|are|is|still|have|\w+ing|take|takes|uses?|needs?|finish|on|of|to(?= (?:re|st))|stop|restart|resume|change|miss))*|\b(?:while|(?:together|along|mixed|combined) with|apart from|(?:hours?|it) away from(?: \w+,?){0,3}(?: or| and)?|contains?|containing|due to|caused by|from(?<!away from)(?<!break from)(?<!you from)(?<!ed from)(?<!ch from)(?<!ain from)))
    (?: (?:the|your|any|an?|iv|too (?:much|many)|a lot of))? $
  examples: {"Do not drive while taking ": true, "Keep taking ": false}
new_clause:
  pattern: ';|\b(?:but|because|so|since|although|however|which)\b|(?:,|,? and) (?:there|you|we|it|s?he)\b|(?:,| and) (?:your|the) (?=$)(?<!and your )(?<!and the )(?<!, your )(?<!, the )'
  examples: {" it, but ": true, " aspirin and ": false}
main_clause:
  pattern: |-
    ;|,? \b(?:so|but)\b(?= (?:we|you|your|please|now|from now)\b)|, and (?=we|you|your|now)\b
  examples: {"It was high, so we": true, "It was high and low": false}
condition:
  pattern: '\b(?:if|when|once(?! (?:a|daily|every|each|per|in|at)\b)|unless|until|till|(?<!as )before(?= \w)(?! (?:meals?|bed|breakfast|lunch|dinner|food|eating|each|every))|wait \w+ (?:more )?(?:days?|weeks?|months?)|after(?! (?:meals?|breakfast|lunch|dinner|food)))\b[^;]*$'
  examples: {"If you bleed, ": true, "Take it once a day and ": false}
ask_first:
  pattern: |-
    \b(?:ask|check|talk|speak|call)\b[^,;]*\bbefore\b
  examples: {"Ask us before you take ": true, "Before bed, take ": false}
just_until:
  pattern: |-
    \b(?:until|till|once|when|after|before|while|unless)(?: the| your| his| her)? $
  examples: {"until the ": true, "After today, ": false}
only_sometimes:
  pattern: |-
    [^@]*\b(?:more than|(?<!any )(?<!no )(?<!need )more(?= ?@)|extra|other|double|old|both|too much|with)\b|[^@]*@\s*(?:\([^)]*\)\s*)?(?:(?:taking |using )?(?:it|this|them) )?(?:and (?:call|tell|get)[^.;]* )?(?:if|when|once|as soon as|while|with|unless|more|every day|daily|twice|\w+ days in a row|within|on an empty|at the same time|together|abruptly|suddenly|early|without|on your own|doses?|after|in \w+ (?:days|weeks)|on (?:\d|\w+day))\b
  examples: {" @ with alcohol.": true, " @. It hurts the kidneys.": false}
for_now:
  pattern: '\b(?:until|till|for now|yet|temporarily|for the (?:moment|time being)|pending|for (?:\w+ ){1,3}(?:days?|weeks?))\b'
  examples: {" @ until Monday": true, " @ for good": false}
again:
  pattern: '\b(?:restart|resum|again|go back|back on)'
  examples: {"start it again": true, "start it": false}
not_yet:
  pattern: '\b(?:when|once(?! (?:a|daily))|after|if|until|tomorrow|in \w+ (?:days?|weeks?)|on (?:\d|\w+day|[a-z]+ \d))'
  examples: {" @ after your test": true, " @ once a day": false}
new_subject:
  pattern: '(?:[,;]| and)(?: (?:and|but|then))?(?: [\w ]{1,20},)? (?:(?:he|she|the patient) (?:was|had|received)|(?:her|his) (?!dos|home|usual)[\w -]{3,40} (?:ceased|stopped))\b'
  examples: {", and he was given": true, ", and her seizures ceased": true, ", and her dose was stopped": false}
bare:
  pattern: '(?:[\s,/&]|\b(?:and|or|the|your|plus|as well as)\b)*'
  examples: {", and ": true}
in_brackets:
  pattern: |-
    \s?\([a-z\s-]{0,30}
  examples: {" (liquid ": true, " and ": false}
apposition:
  pattern: |-
    (?:,|\sis|\s?[(–—-])\s?(?:an?|your|his|her|the) (?:\w+ )?
  examples: {", your usual ": true, " and your ": false}
goes_on:
  pattern: |-
    ^\W*(?:(?:then|next|also|now|but|and|so|please|just|only|after that|(?:after|in) \w+ (?:days?|weeks?|months?)|from now on|starting \w+|finally|you(?:r child)?(?: will|'ll| should| can| may| must| need to| are to)?|do not|don't|never),? )*
    (?:(?:take|takes|use|give|repeat|wait(?=.* hours? (?:before|between))|inject|apply|put|get|swallow|breathe in|inhale|chew|stop|keep|continue|start|restart|resume|finish|hold|skip|omit|drop|go|cut|exceed|were|was|used)(?: (?:taking|using|on|to|down|up|off|only|just|over|take|on))* (?:it|this|them|these|\d|one|two|three|four|half|a (?:tab|pill|cap|total)|more than|no more than|once|twice|every|daily|by mouth|with|as needed|for \w+ (?:more )?(?:days|weeks))|
    (?:put|apply|rub|place|dissolve|mix|have|use) (?:one|two|\d|the (?:liquid|drops|cream|patch|inhaler|powder|ointment)|a (?:new|fresh|thin))|
    (?:the |your )?(?:new |old |usual )?(?:dose|dosage|limit|max\w*|strength|amount)\b|(?:how (?:much|often|long|to (?:take|use|give)(?: it)?)|when(?: to take)?|frequency|route|duration|length(?: of \w+)?|course|timing|for how long|directions|schedule|status|action) ?:|
    (?:it|it's|this|that|that's)\b(?! (?:visit|appointment|was a pleasure|is important))|stop(?:\W*$| once| when)|each (?:tab|pill|cap|dose|puff)|before,|previously|up from|down from|no more than|days? \d|for (?:over )?\d+(?: to \d+)?:|
    (?:\d[\d.,/-]*|one|two|three|half a)(?: (?:to|or) \w+)? ?(?:mg|mcg|ml|units?|tab|pill|cap|puff|times)|(?:once|twice|every \d|daily|as needed|by mouth)\b(?! (?:you|your|weigh))|the (?:order says|last dose|first dose|whole course))
  examples: {"Then take 20 mg for 3 days.": true, "Take a walk daily.": false}
of_a_dose:
  pattern: |-
    \d ?(?:mg|mcg|meq|ml|units?)\b(?! ?/ ?d?l)|\b(?:doses?|puffs?|tab(?:let)?s?|pills?|capsules?|drops?|packets?|course|bottle|prescription|take|taken|taking|it|them|this one|last day|days (?:left|to go|remaining)|(?:a|per) day)\b
  examples: {"You will need one of them at night.": true, "Rest for a week.": false}
dose_of:
  pattern: |-
    (?:\d ?(?:mg|mcg|meq|g|ml|units?)|tablets?|capsules?|doses?) of (?:your |the )?$
  examples: {"take 1 mg of ": true, "a lot of ": false}
other_topic:
  pattern: |-
    \b(?:sodium|salt|diet|eat(?!ing)|drink(?! (?:it|the|this))|fluids|transfus\w+|gave|received|got|walk\w*|lift\w*|driv\w+|exercis\w+|shower\w*|weigh|wear|wound|dressing|check\w*|recheck\w*|measure|test\w*|labs?|blood ?work|appointments?|visits?|follow.?up|see (?:your|dr|us|you))\b
  examples: {"Eat 2000 mg of sodium.": true, "Add 2 units if it is high.": false}
# A word that no lexicon has, but that stands where a medicine's name does or ends as one does.
unknown_name:
  pattern: |-
    ^\W*(?:new|changed|take|give|same as before|start|continue):\s+(?P<labelled>[a-z][\w-]{4,})(?=\.(?: |$)| \d+ ?(?:mg|mcg))|
    ^(?!dose|direction|how|when|morning|evening|bedtime|noon|night|then|day|week|step|\w+day)(?P<heading>[a-z][\w-]{4,}): (?:take|inject) \d|
    \b(?:take|taking|start|continue|inject|prescribed|prescription for) (?-i:(?!\w+day|These|This|Your|Medic)(?P<proper>[A-Z][a-z]{4,}))\b(?-i:(?! [A-Z][a-z]+ [A-Z]))|
    \b(?=[a-z]{5}[a-z]*(?<=[belmnr])\b)(?P<ending>[a-z]{2,}(?:(?<!a)pril|olol|sartan|statin|dipine|[ao]zole|m[iy]cin|cillin|oxacin|cycline|azepam|azolam|[iuo]mab|tinib|gliptin|gliflozin|xaban|parin|triptan|oxetine|[ai]vir|setron))\b
  examples: {"New: zorbatrex.": true, "New: your walker.": false, "Take Zorbatrex": true, "on cefozolmycin": true, "in April": false}
as_a_medicine:
  pattern: |-
    ^\W*@(?: \([^)]*\))?: +(?![\d.]+(?:\W*$|[,;]| \D*/))|(?:\b(?:(?:home|discharged|started|kept|stay|remains?) on|take|taking|need|use|using|resume|restart|stopped|discontinue|off|start|continue|stop|hold|new|changed|pause|before|oral|iv|intravenous|give):? (?:your |the )?@)|@(?: is| dose is)?\W{0,8}(?:[\d.]+ (?:daily|nightly|bid|tid|at bedtime)|supplement|tablet|pill|replacement|therapy|infusion|[\d.,]+ ?(?:mg|mcg|meq|units?|g)\b(?! ?/ ?d?l))
  examples: {"Take @ with food": true, "Your @ was low": false}
yours_to_take:
  pattern: |-
    {verb}(?: up| with| on)?(?: your| the)? $
  examples: {"Keep up your ": true, "We checked your ": false}
no_medicine:
  pattern: '@,|@\W*[\d.,]+ ?(?:%|(?:ml|g|gm|units?)\b|\w+ ?/ ?(?:d?l|ml|24|day|g)\b)|\b(?:limit|under|below|less|about|only|total|max\w*|dose\w*|days?|weeks?|exceed|usual|now|\w+ing|\w+ed|\w+ly|level)\b.*@'
  examples: {"limit@ 2000 mg": true, "zorbatrex@ 20 mg": false}

# Stretches of a medicine's directions.
earlier:
  pattern: |-
    \bfrom\b(?! (?:now|today|tomorrow|\d+/|[a-z]+ \d|\w+day))[^.;()]*?(?:\.\d[^.;()]*?)*(?=\b(?:to|up to|down to) (?:\d|one|two|three|twice|once|half)|[;()]|\.(?!\d)|$)|
    (?:\bbefore(?:,| this| you came| the hospital)|\b(?:used to|previously|formerly|instead of|rather than|in place of|old(?! dose[.,;])|previous(?! dose[.,;])|you took|(?:were|been) (?:taking|on)|not(?= (?:the |your )?\d))\b|(?<=\()was\b|\bwas:|\b(?:it|dose) was(?= \d)|\b(?:the|your) (?=[\d.]+ ?\w+(?: \w+){0,3} (?:you (?:took|were|had|used)|from before)))
    (?:(?!\b(?:now|but|new|take(?<!to take))\b)[^.;()]|\.\d|\([^()]*\))*
  examples: {"up from 20 mg": true, "Take 20 mg from now on": false}
from_now:
  pattern: |-
    \b(?:now|new|to|take|plus|and|also)\b[^.;\d]{0,15}
  examples: {"now: ": true, "was ": false}
limit:
  pattern: |-
    \b(?:more than|max\w*|exceed\w*|limit\w*|ceiling|cap(?:ped)? (?:it|of|at|is)|(?:no|not|never) (?:over|above)|tops|at most|no more|go (?:over|above|past)|stay (?:under|below)|(?:keep|total)\b[^.;]{0,20}\b(?:under|below)|up to(?= \w+ doses| [\d,]+ ?\w+ (?:a|per|in|each) (?:day|24)(?<!times a day)))\b(?:[^.;)]|\.\d)*
  examples: {"no more than 3 g a day": true, "3 g a day": false}
no_detail:
  pattern: |-
    \b(?:until|till|see (?:your|dr)|follow.?up|(?:last|first|next|final) dose|starting|beginning|apart|check your|weigh|walk|driv(?:e|ing)|lift\w*|shower\w*|exercise|diet|call|recheck|leave it on|supply|so that|if you miss|(?:not|never|n't) (?:take|use|give) (?:it |this |them )?(?=every|daily|twice|two|2|both))\b(?:(?!\b(?:take|then|inject)\b)[^.;,|:@]|\.\d|, \d{4})*|\b(?:for|x) ?\w+ (?:hours?|minutes?)\b|^\W*(?:because|since)\b[^,@]*,|\b[\w.]+[ -](?:day|week|month|year)s? (?:of )?(?:follow|period|history|old)|\bdaily (?:practice|life|living|activit)|\b(?:morning|evening|night(?:time)?) (?:blood )?(?:sugar|weight|pressure|cough|reading|lab|sweat)|\b(?:held|withheld|paused) (?:for|x) ?\w+ (?:days?|weeks?)|
    \b[\d.]+ ?mg of (?!medic|liquid|solution|extended|immediate|chewable|enteric|intra|sub|regular)[a-z]{7,}(?! +@)\b
  examples: {"until Monday morning": true, "every morning": false}
day_of_a_course:
  pattern: |-
    \b(?:days?|weeks?) (?:\d+ ?(?:-|–|to|and|through) ?)?$
  examples: {"days 3-": true, "for ": false}
no_dose:
  pattern: |-
    \b(?:days?|weeks?|steps?) \d+(?: ?(?:-|–|to|and|through) ?\d+)?|^\W*\d+(?:\.| \|) |[\d.]+/[\d.]+|\| *\d *(?=\|)|\b(?:in|per|every|within|any|a|the) (?:24|twenty.four)[ -]h\w*|\bother \w+ days|\b[\w-]+ (?:hours?|minutes?) (?:before|after|apart from|away from|of)|\b(?:first|second|third|two at once|both|911)\b|\b[a-z]+-?\d+|
    \b(?:call|see|visit|appointment|follow.?up|check|recheck|weigh|walk|eat|drink|after|before|from(?= \D)|within|because|since|rinse|hold your|wait)\b(?:[^.;,]|\.\d)*
  examples: {"days 3-4": true, "three a day": false}
each_time:
  pattern: |-
    \s(?:a day|per day|daily|at |every|each|in the|twice)
  examples: {" a day": true, " of them": false}
bare_dose:
  pattern: |-
    @ +(?:(?:to|at|now|is) )?(?P<dose>\d{2,4}|[5-9]|\d*\.\d+)(?=[.,;)]?$|[,;] | (?:\+|and |at |bedtime|in the |every |each |daily|q|x ?\d|\dx|for |once|twice|bid|tid|nightly|po\b|by mouth|with |am\b|prn|as needed|\())
  examples: {"@ 28 at bedtime": true, "@ 28 units": false}
of_one_pill:
  pattern: |-
    \s?(?:tab(?:let)?s?|pills?|capsules?|each(?! \w))\b
  examples: {" tablets": true, " daily": false}
per_amount:
  pattern: |-
    (?:/|\bper\b|\bin (?:each|every)\b|\b(?:each|every)\b) ?[\d.]* ?(?:ml|milli|teasp|tsp|dose|puff|spray)|\b(?:strength|in \d+ ?ml)\b
  examples: {"20 mg per mL": true, "0.5 mL (20 mg)": false}
each_meal:
  pattern: '\b(?:each|every|all) meal|before meals|mealtimes'
  examples: {"before each meal": true, "with meals": false}
moved:
  pattern: |-
    (?:^|(?<!not )(?<!n't )(?<!never )(?<!may )(?<!to )(?<!can )\b)(?:(?P<up>doubled?|triple|increased?|raised?|upped|twice (?:as much|your)|extra|go(?:es|ing)? up|went up|higher dose|(?<=is )higher)|(?P<down>(?<=is )lower|in half|halved?|half (?:of )?(?:your|the) (?:usual|normal|old|dose)|decreased?|reduced?|lowered|lower(?= (?:your|the) (?:@|dos))|cut (?:back|down)|go(?:es|ing)? down|went down|lower dose))\b
    (?=(?: (?:on|your|the|of|dose|usual|daily))* +@|(?:\W*$| (?:to|from|by)\b|[:,)])(?!.*@))
  examples: {"We lowered your @": true, "@ was increased to": true, "@ will lower your pressure": false, "Do not double your @": false}
an_end:
  pattern: '\bthen (?:stop|discontinue|quit)\b|\b(?:until|through|till) (?:\w+day|\d+/\d|the (?:bottle|pills|end|prescription))|\bafter \w+ \w+, you (?:can|may) stop\b|\b(?:stop|quit|last dose)(?: it| taking it| is)? (?:on|after|in) '
  examples: {"until Friday": true, "until you see us": false}
until_better:
  pattern: |-
    \b(?:until|till) (?:you feel|(?:your|the) (?:cough|fever|symptoms?|pain|rash|swelling)\b)
  examples: {"until your cough is gone": true, "until your visit": false}
route_verb:
  pattern: '\b(?:(?P<injection>inject(?:ed|ions?)?|shots?)|(?P<rectum>suppositor\w+)|(?P<eye>in (?:his|her|your) eyes?)|(?P<skin>patch(?:es)?\b(?! of))|(?P<mouth>drink(?= \d+ units)|(?<!not )(?<!n''t )(?<!be )swallow(?:ed|(?= \d| (?:one|two|the|your|it)\b| +@))))\b'
  examples: {"Inject 40 mg": true, "Take 40 mg": false}
optional:
  pattern: '\b(?:if|when|whenever|needed|need|only|may|can|up to|for (?:bad|severe|breakthrough|stronger|worse)|(?<![^ ])(?-i:For)(?= [^@]*@)|in case|rescue|sparingly|(?:often|sooner) (?:than|as)|should (?:you|s?he|the|it)|prn|another)\b|\?'
  examples: {"every 6 hours if it hurts": true, "every 6 hours for pain": false}
at_discharge:
  pattern: '\b(?:discharged?|going home|sent home|at home|outpatient|will|should|to continue)\b|^\W*(?:continue|start|stop|hold|take|new|changed?|resume)\b'
  examples: {"Discharged on apixaban.": true, "Heparin was started.": false}
sent_home_on:
  pattern: '\b(?:discharged?(?: to)?(?: home)?|home) (?:on|with)\b'
  examples: {"Discharged on heparin.": true, "Discharged after heparin.": false}
goes_home:
  pattern: |-
    \b(?:continue|take)\b[^.;]{0,40}\b(?:at home|(?:at|on|after) discharge|as an outpatient)
  examples: {"@ to continue at home": true, "@ was taken at home": false}
unnamed_change:
  pattern: |-
    (?<!not )(?<!never )(?<!n't )(?<!not to )(?<!a )(?<!the )(?<!your )\b(?:(?:double|triple|halve|increase|decrease|reduce|raise|lower|cut|skip(?!.* (?:if|for|when) ))\b(?: (?:up on|the|your|all|of|each|every|daily|usual))* (?:dos\w+|medic\w+|pills|tablets)|
    (?:stop|discontinue|quit)(?: taking)?(?: (?:all|of|your|any|every|the|other|home))+ (?:medic\w+|pills|meds)(?! (?:below|listed|above))|take (?:twice as much|(?:an )?extra|double))\b(?!.*:$)|
    \b(?:miss|forg[eo]t)(?:(?!\b(?:not|never|no)\b|n't)[^.])*\b(?:double|take (?:two|2|both))\b
  examples: {"Double the dose.": true, "Do not double the dose.": false}
directs:
  pattern: |-
    \b(?:take|taking|took|start|stop|continue|resume|restart|finish|complete|use|give|keep|chang\w+|prescrib\w+|new|skip|increas\w+|decreas\w+)\b.*\b(?:medic\w+|meds|pills?|tablets?|capsules?|doses?|drugs?|prescriptions?|inhalers?|puffs?)\b|
    \b(?:medic\w+|meds|pills?|doses?)\b.*\b(?:chang\w+|same|taken|stopped|increased|decreased)\b|\d ?(?:mg|mcg|units?|tablets?|pills?|puffs?)\b(?! (?:of )?(?:sodium|salt|blood|packed))|\b(?:take|stop|give|inject)(?: taking)? (?:it|them|this)\b(?! easy)
  examples: {"Take all your pills as before.": true, "Take a short walk.": false}
others_unchanged:
  pattern: '\b(?:other|rest of|remaining|all|usual|regular|home)\b[^.]{0,30}\b(?:medic\w+|meds|pills)\b[^.]*\b(?:same|before|unchanged|usual|prescribed)|\b(?:continue|keep taking|resume|no other changes?)\b[^.]{0,30}\b(?:other|usual|regular|home|rest of|to) [^.]{0,12}(?:medic\w+|meds|pills)'
  examples: {"Keep taking your other medicines.": true, "Take your new medicine.": false}
scheduled:
  pattern: '\b(?:around the clock|day and night|on (?:a )?schedule|regularly|even (?:if|when)|whether|always|without fail)\b'
  examples: {"every 4 hours around the clock": true, "every 4 hours if needed": false}
on_occasion:
  pattern: '@(?:(?!\b(?:call|even|skip|hold|stop|tell|not|unless|but)\b)(?:[^.;]|\.\d))*?(?<![,:] )(?<!and )\b(?P<when>optional|only (?:needed |necessary )?(?:when|if|on days)|(?:when|whenever|if) (?:you (?:feel|have|notice|want|are(?! (?:home|up|ready|awake)))|it hurts|your \w+ (?:swell|hurt|is (?:high|bad))))'
  examples: {"@ 10 mg when you feel low": true, "@ 10 mg even if you feel well": false}
soon:
  pattern: '\b(?:today|tonight|tomorrow|right away|when you get home)\b'
  examples: {"Restart @ tomorrow": true, "Restart @ after your test": false}
cautions:
  pattern: '\b(?:caus\w+|harm\w*|hurt|avoid\w*|bleed\w*|interact\w*|risks?|such as|like|ask(?![^.]* how )|check|talk|before|no|not|never|danger\w*|unsafe|bad|worse|contain\w*)\b|n''t'
  examples: {"Ibuprofen can harm the kidneys.": true, "Digoxin will slow your heart.": false}
against:
  pattern: |-
    {crossed_out}|\b(?:no(?! change)|not|never|stop\w*|avoid\w*|off|out|away|aside|drop\w*|quit|give up|discontinu\w+|h[eo]ld|paus\w+|wait|until|instead|replac\w+|over from|allerg\w+|reaction|
    harm\w*|hurt\w*|bleed\w*|unsafe|danger\w*|risk\w*|wors\w+|bad(?! (?:pain|head|days))|caus\w+|hard on|interact\w*|clash\w*|ended|remov\w+|cancel\w*|gone|done|finished|old|without|(?<!as )(?<!like )before|ask(?![^.]* how )|check|talk|decide|review|go.ahead(?! with| and)|whether)\b|n't
  examples: {"Ambien is out.": true, "Ambien helps with sleep.": false}
harmless:
  pattern: |-
    \b(?:\w+n't|not|no|little|low|from|without) (?:hurt|harm|risk|worry|danger|problem)\w*|\b(?:when|if) (?:the|your) \w+ (?:is|gets) (?:worse|bad)|(?:no|not|n't) (?:need|have) to (?:wait|stop|avoid|hold|pause)\b(?:[^.;]* before)?
  examples: {"it won't hurt": true, "it can hurt": false}
crossed_out:
  pattern: |-
    [❌⛔🚫🛑⏸✖✗]
  examples: {"❌ @": true, "✅ @": false}
past:
  pattern: '\b(?<!like you )(?<!as you )(?:was|were|had|did|gave|got|took|came|went|found|set in|broke|lost|fell|began|saw|here(?! on)|in (?:the )?hospital|(?<!be )(?<!being )(?<!is )(?<!are )(?<!as )(?<!if )\w{3,}(?<!e)ed)\b'
  examples: {"Morphine eased your pain.": true, "Morphine can be used.": false}
skipped_if:
  pattern: '(?<!not )(?<!never )(?<!n''t )\b(?:skip|hold|leave out|omit|stop|quit|discontinue)\b(?=(?: taking| using)?(?: +(?:it|this|(?:the |a |your )?(?: *dose| *@))[^.;]{0,12}| )\b(?:if|when|once|as soon as|on days)\b(?![^.]*\b(?:call|miss|doctor|rash|allerg|told|tell|gone|finish|run out)))'
  examples: {"Skip it if you feel well.": true, "Never skip it if you feel well.": false}
days_to_go:
  pattern: '\b(\w+ (?:more )?(?:days?|weeks?)) (?:left|to go|remaining)\b|\b(?<!for )(?<!by )((?:an?|\d+|one|two|three|four|five|seven|ten) (?:more )?(?:days?|weeks?)) of(?=(?: \w+)? +@)'
  examples: {"3 days left": true, "a week of @": true, "in 3 days": false}
no_help:
  pattern: '\b(?:no need|(?:not|n''t) (?:need|have)|do not|don''t|never)(?: to)? (?:call (?:911|us|your|the)|go to the (?:er|ed|emergency|hospital)|seek (?:\w+ )?(?:help|care))'
  examples: {"There is no need to go to the ER.": true, "Do not wait to call us.": false}
on_leaving:
  pattern: '\b(?:once|when|after) you(?:''re| are)? (?:leave|(?:go|get) home|home|discharged)|\bafter (?:this|discharge|today)\b'
  examples: {"once you leave": true, "once you feel better": false}
over_days:
  pattern: '\b(?:over|during|through|lasting|for|to (?:complete|finish))(?: (?:a|the|next|coming|first|last|remaining|just|only|about|around|another|at least|up to|no (?:longer|more) than|a (?:further|full|total of)|full))* (?=\w+ (?:more )?(?:days?|weeks?|months?)\b)'
  examples: {"over the next 6 weeks": true, "over the counter": false}
length_alone:
  pattern: '(?<=[|,:–—]) *(?:another )?(?=\d+ (?:more )?(?:days|weeks|months) *(?:[|.]|total|$))'
  examples: {"| twice a day | 7 days |": true, "| 7 days a week |": false}
hours_apart:
  pattern: |-
    \b(?:at least )?(\w+(?: to \w+)? hours) (?:apart(?! from)|between (?:doses|each|them|pills|tablets)|before (?:you |s?he )?(?:tak\w+ |giv\w+ |us\w+ )?(?:the next|another|more|it again))
  examples: {"6 hours apart": true, "2 hours apart from iron": false}
repeated_after:
  pattern: |-
    \b(?:repeat\w*|again|another(?: \w+)?)(?: it| this| the dose)? (?:after|in) (?=\w+(?: to \w+)? hours?\b)
  examples: {"repeat it after 4 hours": true, "again in 2 weeks": false}
on_waking:
  pattern: '\b(?:when|after|once) you (?:get|wake) up\b|\b(?:on|upon) (?:waking|rising)\b'
  examples: {"when you wake up": true, "when you give up": false}
starts_later:
  pattern: '\bstart\w* (?:it )?(?:in|on|after|the day)\b'
  examples: {"Start in 3 weeks.": true, "Start today.": false}
put_off:
  pattern: |-
    \b(?:start|begin|restart|resum)\w*(?: it| taking it| +@ )? +(?:next (?:week|month)|in \w+ (?:days|weeks?|months?))
  examples: {"Starting next week": true, "Start it today": false}
not_allergic:
  pattern: '(?:\bnot|n''t|\bno longer|\bno) (?:have |history of )?(?:an? |any |known )?allerg\w+(?: reactions?)?(?: to)? $'
  examples: {"You are not allergic to ": true, "You are allergic to ": false}
allergic_to:
  pattern: |-
    \b(?:allerg\w+|reactions?) to\b|^\W*allergies:
  examples: {"allergic to it": true, "for allergies": false}
so_many:
  pattern: |-
    (?:\b(?:take|have|give) [1-4](?:(?:-| to | or )[2-6])?|\b(?:one|two|three|four)(?:(?: to | or )(?:two|three|four))?)(?=(?: [\d.]+ ?mg)? +@(?! +(?:tab|pill|cap)))
  examples: {"take 1-2 @": true, "take 2 puffs of @": false}
negated_verb:
  pattern: '(?:\b(?:not|no|never|nobody|against)|n''t)(?: (?!forget|fail|hesitate|miss|skip|stop|wait|worry|only|change|while|when|if|and|or|but|so|until|unless|without)[a-z]+){0,5} $'
  examples: {"There is no reason to ": true, "Do not forget to ": false}
freely:
  pattern: '\bas (?:often|much|many) as you (?:like|want|wish|need)|\b(?:and|plus|then) another (?=\d+ ?m|dose|tablet|pill)'
  examples: {"as often as you like": true, "as often as every 6 hours": false}
one_more:
  pattern: |-
    (?:,|\b(?:may|can)) take (?:a second|an extra|more\b(?! than)|two(?=\.))
  examples: {"If it aches, take two.": true, "Do not take more.": false}
repeatable:
  pattern: |-
    \b(?:extra|repeat|another|additional|again|second|(?:1|one) (?:to|or) (?:2|two))\b
  examples: {"You may repeat it once.": true, "Take 40 mg.": false}
in_all:
  pattern: '\b(?:total|in all|altogether|adds? up|comes? to|that(?: is|''s| makes))\b'
  examples: {"80 mg a day in all": true, "80 mg a day": false}
just_once:
  pattern: '\b(?:once|one time|1 time)'
  examples: {"once a day": true, "every day": false}
open_ended:
  pattern: '\b(?:for (?:good|life|ever)|forever|rest of your life|indefinitely|long.term|permanently|no end date)\b|\bthen (?:stay|remain) (?:on|at) \d(?![^.;]*\b(?:for|until|through)\b)'
  examples: {"Take @ for life": true, "Take @ for a week": false}
for_good:
  pattern: '\b(?:for good|forever|permanently|never|ever again|throw|altogether|completely|any ?more)\b'
  examples: {"Stop @ for good": true, "Stop @ for now": false}
has_an_end:
  pattern: '\b(?:until|till|through|last dose|last one|finish\w*|then stop|ends?|ending|gone)\b|\d/\d'
  examples: {"Take @ through Friday": true, "Take @ daily": false}
as_before:
  pattern: '\b(?:same as before|as before|unchanged|(?:did|ha(?:s|ve))(?: not|n''t) changed?|no change|as usual|usual dose|same dose|as you (?:did|were|always))'
  examples: {"Take @ as before": true, "Take @ at the new dose": false}
not_again:
  pattern: '\b(?:not|never|\w+n''t)(?: to| be)? (?:restart|resum|go back)'
  examples: {"Do not restart @": true, "Hold @": false}
old_dose:
  pattern: '\b(?:old|previous|former|lower|higher|earlier)\b'
  examples: {"Stop your old @ dose": true, "Stop @": false}
yours:
  pattern: '\b(?:your|the)\s+@'
  examples: {"Do not take your @": true, "Avoid any @": false}
everyday_class:
  pattern: 'pain|analges|laxative|softener|inhaler|vitamin|supplement|nebuliz'
  examples: {"pain medicine": true, "anticoagulant": false}
ended:
  pattern: '\b(?:stop|discontinu|withdr|suspen|ceas|cessation|switch|chang|replac|taper|wean|interrupt|complet|withh|paus|abandon|remov|last dose|until|held|off\b)'
  examples: {"We switched to oral drugs.": true, "It was started.": false}
from_home:
  pattern: |-
    (?<!go )(?<!went )(?<!discharged )(?<!at )\b(?:home|usual|chronic|long-term) (?!on\b|with\b|health\b)
  examples: {"Home phenytoin was stopped.": true, "She went home after heparin was stopped.": false}
in_hospital:
  pattern: '\b(?:in (?:the )?hospital|while you were|during (?:your|the) stay|hospital (?:stay|only)|here|at first|on admission|for a (?:while|few days|day)|in the (?:ICU|emergency)|before (?:you came|your \w+))\b'
  examples: {"We held it while you were here.": true, "Hold it.": false}
still:
  pattern: '\b(?:at home|keep taking|going home|from now|will (?:take|need|stay)|should)\b'
  examples: {"We started X to take at home.": true, "We started X.": false}
resumed:
  pattern: '\b(?:resum|restart|continu|kept|again|back on)'
  examples: {"We restarted it.": true, "We started it.": false}
no_allergies:
  pattern: '\b(?:no|not have any|n''t have any) (?:known )?(?:\w+ )?allerg|\bNKDA\b'
  examples: {"You have no known drug allergies.": true, "You have an allergy.": false}
no_changes:
  pattern: '\b(?:no changes? (?:were made |was made )?(?:to|in) your (?:home )?med|(?:not|n''t) (?:change|make any changes to) (?:any of )?your (?:home )?med|(?<!other )(?<!rest of )your (?:home )?medic\w+ (?:have not|has not|did not|were not) (?:been )?change)'
  examples: {"We made no changes to your medicines.": true, "We made no other changes to your medicines.": false}

# Advice. In `act`, the group's name is the activity.
act:
  pattern: '\b(?:(?P<drive>driv(?:e|ing)|wheel)|(?P<lift>lift\w*)|(?P<soak>swim\w*|soak\w*|baths?|hot tubs?)|(?P<shower>shower\w*)|(?P<smoke>smok\w+)|(?P<alcohol>alcohol|wine|beer|(?<=\ba )drink)|(?P<sex>sex)|(?P<salt>salt|sodium)|(?P<fluid>fluids?|liquids?)|(?P<sport>sports?|strenuous)|(?P<weight>weight(?= on|.bearing)|weightbearing))\b'
  examples: {"You may drive.": true, "You may walk.": false}
bans:
  pattern: |-
    \b(?:no|not|\w+n'?ts?|never|avoid\w*|restrict\w+|stop|skip|limits?)\b|{crossed_out}
  examples: {"Things to avoid": true, "At home": false}
limits:
  pattern: |-
    \b(?:easy|off|out(?! in)|away|cut|low|reduc\w+|watch|below|restrict\w*|limit\w*|bad|wors\w+|minimum|moderat\w+|light\w*|gentl\w+|careful|ask|only|less|under(?! (?:the|your) )|max\w*|most|no more|up to|cap|someone|somebody|else|others|sponge|instead|
    wait|after|once|when|in \w+ (?:days?|weeks?|months?|hours)|from|starting|on (?:day )?\d+|cessation|dangerous|unsafe|harm\w*|hurt|ban\w*|risk\w*)\b|[<≤]
  examples: {"You may drive in two weeks.": true, "You may drive.": false}
allows:
  pattern: '\b(?:may|can|fine|ok|okay|safe|free to|go ahead|allowed|resume|enjoy|cleared|encouraged|recommended|go ahead|welcome|should|continue|(?:get|go) back to|return to)\b'
  examples: {"It is fine to drive.": true, "Driving is risky.": false}
permits:
  pattern: |-
    \b(?:you|s?he|your child) (?:may|can)\b(?!'t| not| also (?:call|have|feel)| (?:now|call|reach|have|feel|notice|see|expect|need|be|get|ask|find|repeat|come|always|experience))|\b(?:is|are|'s) (?:\w+ly )?(?:fine|ok|okay|safe|allowed|encouraged|permitted)\b|
    \b(?:feel free|free to|cleared to|go ahead|no need to|(?:not|n't) (?:need|have) to|(?:not|n't) worry about)\b
  examples: {"You may swim.": true, "You may feel sore.": false}
leeway:
  pattern: |-
    {allows}|\b(?:as tolerated|ad lib|as (?:\w+ ){1,2}able|regular|unrestricted|WBAT|no (?:\w+ )?restrictions?|until|after|for \w+ (?:days?|weeks?|hours))\b
  examples: {"Activity ad lib.": true, "Keep the splint dry.": false}
unrestricted:
  pattern: '\b(?:as much (?:\w+ )?as you (?:like|want|wish)|no (?:\w+ )?(?:limits?|restrictions?)|(?:no|not|n''t) (?:need|have) to (?:limit|watch|avoid|cut|quit|give up)|(?:(?<=eat )|(?<=add )|(?<=use ))(?<!not eat )(?<!n''t eat )(?<!not add )(?<!n''t add )(?:more|extra|plenty of) salt|whatever you|whenever you (?:like|want)|no need to wait|(?:can|may) (?:\w+ ){1,5}right away)'
  examples: {"Eat as much salt as you like.": true, "Limit salt.": false}
plenty:
  pattern: |-
    \b(?:plenty of|lots of|push|increase|high)[ -](\w+)
  examples: {"Drink plenty of water.": true, "Drink water.": false}
sparingly:
  pattern: |-
    (?<!not )(?<!n't )\b(?:limit|little|less|cut (?:back|down) on|restrict)(?: how much| your)? (\w+)
  examples: {"Limit how much water you drink.": true, "Do not limit water.": false}
order:
  pattern: '\W*(?:please )?(?:do not|don''t|never|avoid|no \w+ing|you (?:should|must|may|can|cannot|can''t|need))\b'
  examples: {"Do not smoke.": true, "You did not smoke.": false}
command:
  pattern: |-
    \W*(?:please |you (?:should|must) )?(?P<ban>(?:do not|don't|never|not) )?(?P<opening>[a-z]+(?: \w+){1,3})
  examples: {"Do not stop it.": true, "5": false}
states:
  pattern: |-
    \b(?<!you )(?<!to )(?<!n't )(?<!not )(?<!can )(?<!may )(?:is|are|has|have)\b(?! (?:to|fine|ok|okay|(?:not )?(?:allowed|permitted))\b)|\b(?:neg|negative|positive)\b
  examples: {"Her drain is out.": true, "Keep it dry.": false}
until:
  pattern: |-
    \b(?:until|till|before|after|once|when|unless|if|should you)\b.*
  examples: {"Rest until you are healed": true, "Rest a while": false}

# Negation, sides and visits.
story:
  pattern: '\b(?:why|what (?:we|happened|was)|diagnos\w+|your stay|procedures?)\b'
  examples: {"What we did": true, "At home": false}
not_a_fact:
  pattern: '\b(?:prevent\w*|prophyla\w+|needs? an?|risks?|mimic\w*|differential|masquerad\w+|resembl\w+|screen\w*|avoid\w*|misdiagnos\w+|mistaken|instead of|rather than|rul(?:ed|es) out an?y?|different from|unlike|gene associated|work.?up for|evaluat\w+ for|monitor\w*|refus\w+|declin\w+)\b'
  examples: {"to prevent ": true, "She developed ": false}
came_up:
  pattern: |-
    \b(?:found|showed|revealed|confirmed)\b
  examples: {"Monitoring found ": true, "Monitoring for ": false}
medical_word:
  pattern: '\b[a-z]{3,}(?:itis|oma|(?<!gn)osis|iasis|[ae]emia|emia|opathy|ectomy|otomy|ostomy|plasty|oscopy|penia|plegia)\b'
  examples: {"keratitis": true, "diagnosis": false}
labs:
  pattern: '\b(?:labs?|blood ?work|draw (?:\w+ )?blood|blood (?:tests?|draws?|drawn|checked))\b'
  examples: {"Have your blood drawn.": true, "Check your blood pressure.": false}
appointment:
  pattern: '\b(?:see|seen|seeing|visit|appointment|appt|follow|f/u|clinic|check.?(?:up|in)|recheck|(?:to|will|''ll) check|office|come back|return|due\b|review)'
  examples: {"Come back in a week.": true, "Rest for a week.": false}
denial:
  pattern: '\b(?:no|not|never|without|neither|nor|none|cannot|\w+n''t|denie[sd]|negative|neg|absen\w+|nothing|nobody|free(?! to)|unable|failed|ruled? out|excluded?|lack\w*|non|unremarkable|normal|uneventful|r/o|refused|declined|nil|decided against|w/o|avoid\w*|{all_well})\b'
  examples: {"without fever": true, "with fever": false}
all_well:
  pattern: |-
    (?:free(?! of| from| to| fluid| air| flap| wall| T[34])|negative(?! for)|neg(?! for)|normal\w*|(?:(?<=looked )|(?<=was )|(?<=were ))(?:healthy|fine)|unremarkable|uneventful\w*|uncomplicated|resol\w+|disappear\w*|gone|clear(?:ed)?(?! of| to| for| liq)|intact|preserved|spared|subsid\w+|remission|asymptomatic|unchanged|undetect\w+|unsuccessful\w*)
  examples: {"normal": true, "swollen": false}
sign:
  pattern: |-
    (?P<crossed>{crossed_out})|(?P<end>;|,(?= [\w ]{1,24} (?:ok|okay|fine)\b)|\.(?= |$)|:(?= \w+ \w)(?! no)|[–—|]| - |\b(?:but|however|although|though|while|whereas|which|who|so|because|except|apart from|other than|instead|then|yet(?= \w+ \w))\b|
    (?:,| and|, and)(?= (?:\w+ ){0,3}?(?:was|were|had|has|have|is|are|showed|revealed)\b(?<!or was)(?<!or were))(?=(?<=and)| (?:\w+ )?(?:he|she|you|we|it|there)\b)|, and(?= the\b)|(?:,| and)(?= (?:no|not|do not|don't|never|avoid|his|her|your|she|he|you|we|it|there|an?|with|evidence|normal|just|only)\b)|\bas(?= s?he\b| you\b| it\b))
    |(?P<less>(?<!sugar)(?<!gluten)(?<!toll)-free\b)|\b(?:(?P<idle>not only|whether or not|with or without|(?:gram|coagulase|triple|sero)[ -]negative|no (?:doubt|matter)|(?:(?:do|should|must) not|not to|never|don't|shouldn't) (?:\w+ )?(?:forget|hesitate|skip|miss|stop|neglect)|(?:would|will|did|does|wo)(?: not|n't) (?:stop|quit|let up|go away)|(?:no|not|\w+n't|no longer) (?:need|have) to (?:avoid|limit|watch|worry|restrict|stop|quit|give up|wait)|(?:no|without) (?:\w+ )?(?:limits?|restrictions?))
    |(?P<open>no (?:longer(?! need| have)|more than|later than)|not more|(?:(?:can)?not|\w+n't)(?: be| been| yet| \w+ly)* (?:ruled? out|excluded?)|(?<=to )avoid|avoiding|{all_well}|suspect\w*)
    |(?P<opens>prevent\w*|risks?|if|whether|unless|rule out|r/o|suspici\w+|concern\w*|worried|possib\w+|sure|(?:check|look|test|scan|screen)\w*(?= (?:\w+ ){0,2}for\b| on\b))
    |(?P<denied>(?:ruled out|excluded|absent|denied|refused|declined|deferred|none|nil|no(?!\. ?\d))(?= *(?:$|[.,;:)|]|(?:by|on|with|in|at|after|and|as|during)\b))|off.limits|off the table|forbidden|prohibited|avoided|(?:has to|have to|must|can|should) wait(?! \w+ (?:days?|weeks?) (?:to|before)))
    |(?P<denies>(?:not|\w+n't) (?:believe|think|feel)(?: that)? (?:s?he|you|it|this|there) (?:ha[sd]|have|is|was|need\w*)|(?:no|without)(?: [\w/-]+){1,2} (?:evidence|signs?) (?:of|for)|no(?!\.)(?: longer| more| further| need (?:to|for))?|not|never|without|w/o|neither|nor|none of|nothing|nobody|cannot|\w+n't|den(?:ie[sd]|y|ying)|neg(?:ative)? for|(?:free|clear|absence|lack) (?:of|from)|lack(?:ed|ing|s)|absent|rul(?:ed|es|ing) out|excluded|unable|inability|failed to|refus(?:ed|al)|declined|decided against|rather than|
    avoid\w*|refrain|abstain|skip|quit|stop(?= \w+ing)|hold off|wait(?: \w+ (?:days?|weeks?|months?))? (?:to|before|on)|(?:stay|keep|steer) (?:away|out|off|clear)|give up|cut out)
    |(?P<link>to|of(?= the| his| her| your)|as|for|from|and)|(?P<verb>with|is|are|was|were|be|presented|developed|underwent|showed|revealed|had|has)
    |(?P<beyond>in|on|at|by|after|before|during|despite|under|until|when|due|compared|that|since|than|over|into|through)
    |(?P<word>[^\W\d_]{2,}(?:'s)?))\b
  examples: {"no fever": true, "5 + 5": false}
next_entry:
  pattern: |-
    [,/]|\b(?:or|nor)\b
  examples: {"fever or chills": true, "chest pain": false}
affirms:
  pattern: '\b(?:pos|positive|agreed|consented|accepted|confirmed)\b'
  examples: {"The culture was positive.": true, "The culture was sent.": false}
gloss:
  pattern: '(?:(?:,|[–—]| is| means) an?|\()(?: ?\w+)? ?$'
  examples: {"bronchiolitis, a ": true, "pneumonia and a ": false}
cause:
  pattern: '\b(?:from|due to|because of|despite) (?:your|the|his|her) $'
  examples: {"no bleeding from your ": true, "free from ": false}
came_back:
  pattern: |-
    \b(?:came back|(?:is|are) back|(?:was|were|is|are) (?:all )?(?:normal|fine|clear)|neg(?:ative)?|positive|benign|showed|grew)\b
  examples: {"The test was normal.": true, "The test is not back.": false}
so_far:
  pattern: |-
    \b(?:so far|to date|yet|pending|prelim\w*|early|still)\b
  examples: {"negative so far": true, "negative": false}
by_medicine:
  pattern: '\b(?:antibiotic|steroid|fluids|diure|medic|insulin|thinner|anticoag|chemo)'
  examples: {"antibiotics through a vein": true, "dialysis": false}
proper_name:
  pattern: '(?-i:\b(?:Mrs?|Ms)\.? (?P<person>[A-Z][a-z]+)|(?<=[a-z] )(?P<place>[A-Z][a-z]{3,}) (?:Skilled|Community|Health Cent|Nursing|Hospital|Medical|Memorial|General|Rehab\w*|Pharmacy|Manor|Care Cent))'
  examples: {"going to Oakhaven Nursing Home": true, "Dear Mrs. Lee": true, "at the hospital": false}
happened:
  pattern: '\b(?:(?<!keep )you(?:r \w+)? (?:also )?(?:had|was|were|\w{3,}ed)|we (?:also )?(?:found|\w{3,}ed)|ha(?:s|ve) (?:spread|\w{3,}ed))\b'
  examples: {"You dislocated your thumb.": true, "Raise your arm.": false}
bound:
  pattern: '(?:[<>≤≥~]|\b(?:over|under|than|about|approximately|around|nearly|almost|least|up to)) ?$'
  examples: {"more than ": true, "peaked at ": false}
vague:
  pattern: '(?:lesion|operation|surgical intervention|blockage|occlusion|bleeding|perforation|mass(?:e)?|tumou?r|injur(?:y|ie)|trauma|cut|wound|tear|hole|obstruction|polyp|cyst|infection|inflammation|surgery|biopsy|resection|excision|chemotherapy|obesity|shock|abscess|aneurysm|malignancy|stenosis|tamponade|newborn|postpartum|nodule|growth|necrosis)s?'
  examples: {"lesions": true, "stroke": false}
everyday_word:
  pattern: |-
    (?:cut|drain|wound|incision|(?:blood|urine|lab) test)s?
  examples: {"cuts": true, "stroke": false}
operation:
  pattern: '\b(?:surg|operat|resect|excis|incision|\w+ectomy|\w+otomy)'
  examples: {"She was operated on.": true, "She rested.": false}
gone_by_now:
  pattern: '\b(?:recurr\w+|relapse\w*|residual|further|follow.?up|since|after|later|remain\w*|new|other|longer|any ?more|now|again|free|progress\w+|post.?op\w*|at discharge|additional|despite|before|prior|previous\w*)\b'
  examples: {"no recurrence of the tumor": true, "no tumor": false}
at_no_time:
  pattern: |-
    \b(?:never|did not|didn't)\b
  examples: {"You never had a fever": true, "You have no fever": false}
setback:
  pattern: |-
    \b(?:recurrences?|relapsed?|re-?emergence|complications?|abnormal(?:it\w+| findings)|residual|sequelae|exacerbation|(?:disease|tumou?r) progression|adverse(?: \w+)? e(?:vent|ffect)s?|further(?: \w+)? \w+s)\b
  examples: {"with complications": true, "with fever": false}
bad_news:
  pattern: |-
    {setback}|\b(?:abnormal|(?:is|are) getting worse|persisted|malignant|spread(?! to \w+ blood)|torn|(?<=had )more \w+ing|(?<=a )new (?!medic|blood|pill|pres|dose|inhal|antib|water|diag)\w+)\b
  examples: {"It was abnormal.": true, "We added a new medicine.": false}
no_more:
  pattern: |-
    \b(?:recurrence|recur(?:red)?|relapse\w*|residual|further|new(?= \w+$)|other|longer|more|again|progression|additional)\b
  examples: {"no recurrence": true, "no tumor": false}
no_side:
  pattern: |-
    (?<!on the )\bright (?:away|now|after|before|here|there|back|amount|dose|time|way|for|to|when|foods?|medic\w+|track|place|direction|thing|then|at|in|on|up|over|next|by)\b|\b(?:all|just|quite|feel|feels|seem|is|not|eat|eating) right\b|\b(?:left|right).(?:to.(?:left|right)|handed)|
    (?:\b(?:you|he|she|we|they|patient|was|were|is|are|be|been|has|have|had|days?|weeks?|doses?|pills|tablets|if) left|\bleft (?:the|in|on|at|to|over|with|against|ama|early|alone|untreated|open|behind|out|it|you|him|her|an?))\b
  examples: {"Call right away.": true, "the right knee": false}
visit:
  pattern: '\b(?:see|seen|seeing|visit|appointment|appt|follow|f/u|clinic|check.?(?:up|in)|meet|book\w*|schedul\w+|expects?|go to|back|return|due|need|get|have|plan\w*|repeat|recheck|order\w*|arrange\w*|outpatient|will|with)\b|\d'
  examples: {"See your doctor.": true, "Ask your doctor about it.": false}
awaited:
  pattern: |-
    \bwaiting for the result
  examples: {"We are still waiting for the result of a test.": true, "You need a test.": false}
on_condition:
  pattern: |-
    \b(?:until|till|unless|if|before|ask|tell)\b[^.;,|]*
  examples: {"until you see Dr X": true, "See Dr X": false}
how_long:
  pattern: |-
    (?:\b(?:for|every|each|past|last|next(?= \d)|first|over|times a)|(?<![a-z])(?-i:x))(?: (?:the|about|at least|another|up to))? ?(?:\d+ ?(?:-|–|to) ?)?$(?<!ed for )
  examples: {"Rest for ": true, "See us in ": false}
pending:
  pattern: '\b(?:pending|wait\w*|await\w*|not (?:yet )?(?:back|ready|final|in)|\w+n''t (?:yet )?(?:back|ready|come|in|received|got|heard)|results?|outstanding|still|in progress|to follow)\b'
  examples: {"The culture is not back yet.": true, "You had a culture.": false}
office_call:
  pattern: '\b(?:call|phone|ring|contact|tell) (?:us|(?:your|the|our) (?:\w+ ){0,3}(?:doctor|office|clinic|provider|surgeon|nurse))\b'
  examples: {"Call your heart doctor if": true, "Call 911 if": false}
ambulance:
  pattern: '\b(?:911|999|112|emergency room)\b'
  examples: {"Call 911.": true, "Come back.": false}
emergency:
  pattern: '\b(?:911|999|112|emergency|ER|ED|A&E|ambulance|hospital|come back|return|urgent\w*|immediate\w*)\b'
  examples: {"Call 911.": true, "Call the office.": false}

# How it is written.
unsafe_abbreviation:
  pattern: |-
    (?<![\w.])(?:q\.?o\.?d|q\.?d|q\.?h\.?s|(?-i:MSO4|MgSO4|TIW))\b|\b\d+ ?(?:u|i\.?u)\b(?![/-])|(?<![\w.])\.\d+ ?(?:mg|mcg|g|ml|units?)\b|\b\d+\.0+ ?(?:mg|mcg|ml|units?)\b(?! ?/ ?d?l)
  examples: {"10 U qd": true, ".5 mg": true, "5.0 mg": true, "0.5 mg daily": false}
shorthand:
  pattern: '(?<![\w.])(?:p\.?o|b\.?i\.?d|t\.?i\.?d|q\.?i\.?d|p\.?r\.?n|q\.? ?\d+(?:-\d+)?\.? ?h|s/p|f/u|d/c|s\.?q|npo)\b'
  examples: {"1 tab PO BID": true, "by mouth": false}
placeholder:
  pattern: |-
    _{3,}|\[\*\*.{0,80}?\*\*\]|\*{3}(?!\w)(?<!\w\*{3})|<unk>|\{\{?[\w .]{1,40}\}\}?|[\[<](?:insert |enter |your |patient|doctor|dr\b|name|date|time|phone|hospital|clinic|provider|physician|medic|dos|number|address|contact)[^\]>]{0,40}[\]>]|\b(?-i:TBD|TODO|XXX+)\b|lorem ipsum
  examples: {"See Dr. [Name].": true, "See Dr. Ames [cardiology].": false}
unfinished:
  pattern: '(?:[,(-]|\b(?:and|or|the|an?|of|to|with|for|your|if|you|is|are|by|every|in|on|at|than|not|take|have|that|until))\s*$'
  examples: {"Call your doctor if you": true, "Your care team": false}
sign_off:
  pattern: '\b(?:team|staff|nurses?|sincerely|regards|wishes|MD|RN)\b[^.]{0,30}$'
  examples: {"Warm wishes, Your surgical team": true, "Call your doctor right": false}
blank_name:
  pattern: '^[^_]*(?:\b(?:Dear|Mrs?\.?|Ms\.?|Dr\.?) ___|___ (?:care )?team)[^_]*$'
  examples: {"Dear Ms. ___,": true, "Take ___ mg.": false}
dosed_initials:
  pattern: '\b(?-i:[A-Z]{3,4})(?= \(?[\d.]+ ?(?:mg|g\b|%))'
  examples: {"MMC 0.04% drops": true, "MRI showed": false}
