# Words that change what a sentence says of a phrase. In each example the phrase stands in brackets,
# and the value is what the rules together must say of it.
- effect: negated
  phrases: >-
    no | denies | denied | deny | denying | without | w/o | never | neither | nor | negative for | neg for | free of
    | absence of | no evidence of | no signs of | no sign of | ruled out for | rules out | did not have | does not have
    | do not have | didn't have | doesn't have | don't have | did not show | does not show | did not reveal
    | does not reveal | did not demonstrate | did not exhibit | did not develop | did not experience | did not notice
    | did not require | did not need | does not need | does not require | did not complain of | does not complain of
    | did not report | does not report | did not find | did not see | failed to reveal | failed to show
    | fails to show | not consistent with | inconsistent with | not suggestive of | do not believe | do not think
    | did not think | do not feel | do not suspect | not support | not had | not having | not have | not noticed
    | unremarkable for | not show | not experienced | not associated with | not complain of | not give a history of
    | did not represent | does not represent | low suspicion for | rather than | we ruled out | ruled out a | ruled out an | not appear to be
    | not appear to have | not be typical for | not typical of | not been having | not endorse
    | negative workup for | with negative workup for | negative work up for | negative evaluation for | doubt | unlikely to be | unlikely to have
    | unlikely to represent | low probability of | low probability for | low likelihood of | mimic of | mimicking
  examples:
    "No [fever] but has a cough.": negated
    "He denies nausea, vomiting or [diarrhea].": negated
    "The scan did not show a [fracture].": negated
    "Syncope with negative workup for [embolism].": negated
    "Chest pain, unlikely to be [ACS].": negated
    "[Chest pain], unlikely to be ACS.": present
- effect: negated
  phrases: not | wasn't | isn't | declined | refused | declines
  reach: 4
  crosses_commas: false
  examples:
    "Trop flat, not [ACS].": negated
    "She is not eating, and the [ulcer] is deep.": present
- effect: negated
  phrases: ruled out | excluded | negative | neg | non
  reach: 0
  findings_only: true
  examples:
    "CT excluded [appendicitis].": negated
    "Non-small cell [carcinoma].": present
- effect: negated
  direction: backward
  phrases: ruled out | excluded
  doubted_after: not cannot cant hasnt wasnt couldnt never to should must will needs being until once
  reach: 5
  crosses_commas: false
  examples:
    "[PE] was ruled out.": negated
    "[Endocarditis] has not been excluded.": possible
    "[Cancer] could not be entirely ruled out.": possible
    "[Abscess] still needs to be excluded.": possible
    "[Pneumonia] treated, PE ruled out.": present
- effect: negated
  direction: backward
  phrases: >-
    is absent | are absent | was absent | were absent | absent | not seen | not present
    | not identified | not found | not detected | not noted | not appreciated | not visualized | not demonstrated
    | was denied | is denied | unlikely | not confirmed | not suspected | not evident
  reach: 5
  crosses_commas: false
  examples:
    "[PE] was not seen.": negated
- effect: negated
  direction: backward
  phrases: "negative | neg | free | : negative | : neg"
  reach: 3
  crosses_commas: false
  findings_only: true
  examples:
    "[COVID] test was negative.": negated
- effect: negated
  direction: backward
  phrases: ": no | : none | : denies | : denied | - no | - none | = no | : never | - ruled out | : ruled out | - excluded"
  reach: 0
  examples:
    "[Pneumonia]: no": negated
    "[Pneumonia]: no change": present
- effect: negated
  phrases: ": no | : denies | : denied | - no | = no | : never"
  examples:
    "Lungs: no [wheeze]": negated
- effect: negated
  direction: backward
  phrases: >-
    was not done | not performed | was canceled | was cancelled | was deferred | deferred | was declined
    | not indicated | not needed | not required | should be canceled | was not obtained
  reach: 2
  crosses_commas: false
  examples:
    "[Colonoscopy] was deferred.": negated
- effect: possible
  phrases: >-
    r/o | rule out | ruling out | to exclude | cannot exclude | cannot rule out | can't exclude | can't rule out
    | not exclude | not rule out | not excluded a | not ruled out a | not entirely exclude | concern for | concerning for | concerned for | c/f | suspicion of
    | suspicion for | suspicious for | question of | evaluate for | evaluated for | evaluation for | eval for
    | assess for | check for | checked for | tested for | screen for | screening for | worrisome for | may have
    | may be | might be | might have | could be | may represent | could represent | possibility of | differential | ddx
    | suggestive of | to look for | observation for | observed for | workup for
  reach: 9
  examples:
    "r/o [MI]": possible
    "Cannot exclude [abscess].": possible
    "A normal film does not rule out a [fracture].": possible
- effect: possible
  phrases: >-
    possible | possibly | probable | probably | likely | suspected | suspect | presumed | presumptive | questionable
    | question | query | ? | equivocal
  reach: 4
  crosses_commas: false
  examples:
    "CXR w/ edema, ?RLL [infiltrate].": possible
    "[Pneumonia], likely from aspiration.": present
- effect: possible
  direction: both
  phrases: versus | vs
  reach: 5
  crosses_commas: false
  examples:
    "[Cyst] versus tumor.": possible
- effect: possible
  direction: backward
  phrases: >-
    is possible | is suspected | was suspected | less likely | is likely | screen | screening | rule out negative
  reach: 2
  crosses_commas: false
  examples:
    "[Cancer] can't be excluded.": possible
    "[Cancer] is suspected.": possible
- effect: hypothetical
  phrases: >-
    if | in case of | in the event of | should he | should she | should there | should you | should they | return for
    | call for | call with | call us for | watch for | monitor for | look for | watch out for | 911 for | ed for any
    | er for any | notify for | return precautions | seek care for | return with | come back for | unless
  examples:
    "Return if you have [chest pain].": hypothetical
    "Call if there is no [urine].": hypothetical
- effect: hypothetical
  phrases: >-
    risk of | risks of | risk for | to prevent | prevention of | prophylaxis for | prophylaxis against | to avoid
    | can cause | may cause | consider | may need | may require | will need | plans for | plan for | candidate for
    | prn | p.r.n. | as needed for | hold for | scheduled for | anticipate | vaccine for | will undergo
    | exposure to | exposed to | colonized with | colonization with
  reach: 5
  examples:
    "Heparin to prevent [DVT].": hypothetical
- effect: hypothetical
  direction: backward
  phrases: prophylaxis | ppx | precautions | prevention | risk | vaccine | vaccination | shot | suppression | protocol | colonization | carrier | donor
  reach: 0
  findings_only: true
  examples:
    "[DVT] prophylaxis was continued.": hypothetical
- effect: historical
  phrases: history of | h/o | hx of | hx | history significant for | pmh | pmhx | past medical history | known
  examples:
    "History of [stroke].": historical
- effect: historical
  phrases: prior | previous | remote | old | former | past | distant | childhood | s/p | status post
  reach: 3
  crosses_commas: false
  examples:
    "Prior [stroke].": historical
- effect: historical
  direction: backward
  phrases: years ago | yrs ago | year ago | months ago | in the past | as a child | last year | last yr | in remission
  reach: 4
  crosses_commas: false
  examples:
    "[Lymphoma] 5 years ago.": historical
- effect: resolved
  direction: backward
  phrases: resolved | has cleared | subsided
  reach: 4
  crosses_commas: false
  examples:
    "[AKI], resolved.": resolved
- effect: resolved
  phrases: resolved | resolution of | no longer | no further | no more
  reach: 3
  crosses_commas: false
  examples:
    "No further [bleeding].": resolved
- effect: other_person
  phrases: >-
    mother | father | sister | brother | mom | dad | aunt | uncle | grandmother | grandfather | grandson | cousin | son
    | daughter | wife | husband | roommate | family history | family hx | fhx | mother's | father's | wife's
    | husband's | sibling | maternal | paternal | parents
  reach: 8
  examples:
    "Mother had [breast cancer].": other_person
    "Wife reports [snoring].": present
- effect: other_person
  direction: backward
  phrases: >-
    in his mother | in her mother | in his father | in her father | in his brother | in her brother | in his sister
    | in her sister | in the family | in mother | in father
  reach: 3
  examples:
    "[Stroke] in her father.": other_person

# Phrases that hold a cue's words and mean something else.
- phrases: >-
    no change | no changes in the | no interval change | no significant change | no increase | no improvement
    | not only | not necessarily | without difficulty | without complication | without complications | without incident
    | without contrast | w/o contrast | with and without | with or without | gram negative | not improve | not improved
    | not improving | not controlled | not well controlled | not respond | not responding | no relief | without relief
    | w/o relief | not resolved | not cause | prior to | year old | yr old | month old | day old | week old | years old
    | day history of | week history of | month history of | hour history of | no. | not certain | non insulin | sugar free
    | with negative | triple negative | rh negative | free air | free fluid | as possible | if needed | if tolerated | not tolerate
    | no doubt | : no change | : no improvement | - no change
  examples:
    "No change in the [effusion].": present
    "A 3 day history of [cough].": present

# Where a cue's reach ends.
- ends: [negated, possible, historical, other_person, resolved]
  phrases: >-
    and a | and an | but | however | although | though | yet | except | apart from | aside from | other than | nevertheless | whereas
    | ; | who presents | who presented | presents | presented | presenting | p/w | a/w | admitted | now | currently
    | complains of | c/o | reports | reported | states | stated | says | notes | endorses | positive for | +
    | and he | and she | and the patient | and was | and is | and has | and had | and we | and it | and there
    | so | therefore | found to have | brought | comes in | came in | underwent | , he | , she | , the patient | , has
    | , had | , is | , was | , just | , only | , with | , now | , still | , you | and you | , mild | , small | , stable
  examples:
    "No fever but has a [cough].": present
    "No hydronephrosis and a simple [cyst].": present
    "A scan ruled out a [clot].": negated
    "[H. pylori] IgG: negative": negated
    "Non-insulin-dependent [diabetes].": present
    "History of COPD, admitted with [pneumonia].": present
- ends: [negated, possible, resolved]
  phrases: >-
    which | who | because | due to | secondary to | 2/2 | cause of | cause for | source of | etiology of | reason for
    | after | despite | since | given | in the setting of | i/s/o | complicated by | c/b | treated | started
    | revealed | showed | shows | continues | remains | persistent | history of present illness | : | -
  examples:
    "No source of the [bleeding] was found.": present
- ends: [historical]
  phrases: new | acute | developed | today | this admission | c/b | complicated by
  examples:
    "History of HTN and new [atrial fibrillation].": present
