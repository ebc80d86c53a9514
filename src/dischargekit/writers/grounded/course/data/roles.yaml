# What part a clause plays in the course. Each table is read from the top, and the first rule that fits decides.
#
# `when` lists conditions, all of which must hold: `a|b` is either, `!a` is not, `~a` is a pattern of patterns.yaml and
# `.a` is a property of Clause. Any other word is a trait: a tag of cues.yaml, or one that `Clause.traits` or the Editor adds.
# A test fails if a rule decides no clause of the test stays.

# As it was written. The role "skip" also cuts off the words that follow it in a list.
written:
  - {when: goals, then: goals}
  - {when: excluded, then: verdict}
  - {when: decision, then: decision}
  - {when: grave, then: event}
  - {when: routine done|change medicine|procedure, then: treatment}
  - {when: routine, then: skip}
  - {when: "timed !done !result !response ~days_ahead", then: skip}
  - {when: "imperative number !done ~threshold", then: skip}
  - {when: "test|specialist !treatment !condition !symptom !result !normal !done !response !state !change !cause !~an_outcome", then: skip}
  - {when: "cause !imperative !change !done", then: cause}
  - {when: "change|done treatment|dosed !measure", then: treatment}
  - {when: "done handover !measure", then: treatment}
  - {when: "change|done plan|consult number !measure", then: treatment}
  - {when: "stop|hold plan brief", then: treatment}
  - {when: "procedure number !past ~date", then: treatment}
  - {when: "procedure number !past !plan !dosed", then: treatment}
  - {when: "procedure !past !plan ~labelled", then: treatment}
  - {when: "denial plan|consult ~reason", then: decision}
  - {when: "response !measure", then: response}
  - {when: "measure|first_test result", then: finding}
  - {when: "first_test normal|condition", then: finding}
  - {when: "measure|first_test ~an_outcome", then: finding}
  - {when: "result !change !done !medicine_class", then: finding}
  - {when: "normal|denial|no_condition plan|consult !treatment !no_treatment !brief", then: state}
  - {when: "normal|denial", then: ""}
  - {when: "no_condition !condition", then: ""}
  - {when: "medicine number !events .is_a_new_dose", then: treatment}
  - {when: "treatment|dosed lasting|unchanged|imperative !state !events", then: order}
  - {when: "treatment|dosed !state !events .is_a_name", then: order}
  - {when: recovery, then: state}
  - {when: state|handover plan|consult, then: state}
  - {when: "condition !past", then: note}

# Of a day's story or its measurements, only what was found or done is told. The traits include the role so far.
story:
  - {when: one_word, then: ""}
  - {when: "number .is_a_dump", then: ""}
  - {when: "is_finding !measure !first_test", then: ""}
  - {when: "is_finding ~opens_with_last", then: ""}
  - {when: "measured !is_finding", then: ""}
  - {when: "history|first_note !is_finding !is_verdict ~of_the_past", then: ""}
  - {when: "number !is_finding !grave !done !change ~blood_pressure", then: ""}
  - {when: "standing first_note !history !done", then: ""}
  - {when: "is_treatment symptom|site !done !~was_switched", then: ""}

# Of the time before the stay, only what brought it on.
before_arrival:
  - {when: "goals !denial", then: goals}
  - {when: "decision !denial", then: decision}
  - {when: "cause medicine|medicine_class !denial !resume !~of_the_past", then: cause}
  - {when: "change medicine|medicine_class !denial !resume !long !~of_the_past", then: cause}

operation:
  - {when: "filler|future|closing|denial", then: ""}
  - {when: "done number", then: finding}
  - {when: "grave|excluded|measure|result|condition|percent !routine", then: finding}

# Whether it still plays that part, now that the stay is over. "same" leaves the role as it is.
in_hindsight:
  - {when: "is_finding|is_state answers_a_doubt", then: verdict}
  - {when: "repeats_a_trend !is_event", then: ""}
  - {when: "status_post treated !~date", then: ""}
  - {when: "one_word !named !is_cause !latest", then: ""}
  - {when: "is_finding doubted imaging|major|culture two_conditions", then: same}
  - {when: "doubted !is_verdict !is_treatment", then: ""}
  - {when: "open old !report !is_verdict !is_treatment", then: ""}
  # A cause is told once, and only that of the problem itself.
  - {when: "is_cause history !caused cause|withheld|unlisted", then: same}
  - {when: "is_cause history", then: ""}
  - {when: "is_cause its_subject title_has_cause !treatment", then: ""}
  - {when: "is_cause its_subject|ruled_out|listing|follows_title", then: same}
  - {when: "is_cause ~opens_with_a_cause", then: same}
  - {when: "is_cause consult related !titled", then: ""}
  - {when: "is_cause", then: aside}
  # A result is told if it is the team's own argument, or says something of its problem.
  - {when: "is_finding operation|incidental|titled", then: same}
  - {when: "is_finding score clear|consult !related", then: ""}
  - {when: "is_finding measure", then: same}
  - {when: "is_finding report clear denial|normal|negative serious", then: same}
  - {when: "is_finding report clear denial|normal|negative", then: ""}
  - {when: "is_finding report related", then: same}
  - {when: "is_finding report !slight !tracing condition", then: same}
  - {when: "is_finding report !slight !tracing lead !clear !brief", then: same}
  - {when: "is_finding report !slight its_study result|percent", then: same}
  - {when: "is_finding report", then: ""}
  - {when: "is_finding its_test culture", then: same}
  - {when: "is_finding its_test first_note !clear", then: same}
  - {when: "is_finding related major", then: same}
  - {when: "is_finding related !clear condition|result|colon", then: same}
  - {when: "is_finding major !clear !slight condition|result|colon", then: same}
  - {when: "is_finding", then: ""}
  # Only the last word on how the patient is holds.
  - {when: "is_note old ruled_out", then: ""}
  - {when: "is_state old|ruled_out", then: ""}
  - {when: "is_state brief !main", then: ""}
  - {when: "is_state", then: same}
  # Advice that the discharge list bears out was done, and advice that it has overtaken is not told.
  - {when: "advice !medicine !medicine_class", then: ""}
  - {when: "advice unchanged !stop", then: ""}
  - {when: "advice stop|hold !lasting !taken stop|withheld", then: done}
  - {when: "advice stop !lasting as_at_home", then: advice}
  - {when: "advice stop|hold !lasting taken", then: ""}
  - {when: "advice taken turned same_dose", then: done}
  - {when: "advice taken|withheld|replaced", then: ""}
  - {when: "advice", then: advice}
  # No medicine must seem to go on that was stopped.
  - {when: "is_order withheld !unlisted !main", then: ""}
  - {when: "is_order as_needed", then: ""}
  - {when: "is_order named !medicine !medicine_class !dosed !related", then: ""}
  - {when: "is_event ~death", then: ""}

# A sentence's claim on the course's few hundred words: that of its best role, and all of the bonuses that fit.
worth: {verdict: 7, goals: 7, event: 6, cause: 6, factors: 6, decision: 5, treatment: 5, finding: 4.5, response: 4.5,
  advice: 4, aside: 3.2, order: 3.7, state: 2.7, note: 2}
bonuses:
  main: 1.5
  diagnosed: 0.5
  titled: 1.5
  report: 3
  operation: 1.5
  main latest: 1.5
  "main unchanged !stop": -2.5
  main is_order|is_treatment|is_event first_given: 2
  main response: 1.5
  resume: 1.5
  is_state handover: 1.5
  related: 1.5
  "turned !related !is_order": 1.5
  "turned !related is_order main": 1.5
  is_note history|titled: 1.5
  "stop !medicine !medicine_class": -2.5
  measure|incidental|lasting|procedure: 2
