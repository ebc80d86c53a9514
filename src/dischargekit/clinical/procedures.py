"""What was done in this stay, as against what was planned, refused or done years before."""

from dischargekit.clinical.chart import Chart, Mention, Sentence
from dischargekit.clinical.entries import FINDINGS, listed
from dischargekit.clinical.facts import Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.patterns import PATTERNS

DONE_TO_ONE = ("procedure", "test", "device")
LONGEST_QUALIFIER = 12  # characters
NEARBY = 300  # characters
WORTH_A_LINE = {"major", "implant"}  # flags of tests and devices


def _is_of_this_stay(chart: Chart, mention: Mention) -> bool:
    """ "Status post X" in a list of diagnoses is often from years before; this stay's X is in its story too."""
    story = chart.sentences("course", "assessment")
    reports = [
        sentence
        for sentence in chart.sentences("other", "procedures")
        if sentence.passage.origin is not mention.passage.origin
    ]
    return (
        not story
        or mention.passage.text.lower().startswith("acute")
        or ("childbirth" in lineage(mention.concept.id) and any(PATTERNS.mother.search(s.passage.text) for s in story))
        or not any(m.concept.kind in FINDINGS for sentence in chart.sentences("diagnoses") for m in sentence.mentions)
        or any(m.concept is mention.concept for sentence in story + reports for m in sentence.mentions)
    )


def _is_new(chart: Chart, mention: Mention) -> bool:
    earlier = (m for sentence in chart.sentences("diagnoses", "secondary_diagnoses") for m in sentence.mentions)
    text, start, end = mention.passage.text, mention.start, mention.end
    if PATTERNS.not_the_act.search(f"{text[max(start - NEARBY, 0) : start]}@{text[end : end + NEARBY]}"):
        return False
    return not any(other.historical and other.concept is mention.concept for other in (mention, *earlier))


def _was_done_before(chart: Chart, mention: Mention) -> bool:
    """A scan's "status post nephrectomy" is the donor nephrectomy of the past history."""
    past = (m for sentence in chart.sentences("past_history") for m in sentence.mentions)
    return any(mention.concept.id in lineage(m.concept.id) or mention.text.lower() in m.text.lower() for m in past)


def _was_done(chart: Chart, sentence: Sentence, mention: Mention) -> bool:
    text = sentence.passage.text
    if mention.historical and PATTERNS.long_ago.search(text, 0, mention.start):
        return False
    if mention.historical and sentence.section == "other" and _was_done_before(chart, mention):
        return False
    if mention.concept.kind == "device" and not PATTERNS.put_in.search(text):
        return False
    is_a_diagnosis = sentence.section == "diagnoses"
    heads_its_entry = is_a_diagnosis and not mention.historical and text.count(" ", 0, mention.start) <= 1
    is_in_the_course = sentence.section == "course" and mention.concept.kind == "procedure" and _is_new(chart, mention)
    titles_its_note = sentence.passage.start == 0 and len(text) - len(mention.text) < LONGEST_QUALIFIER
    is_told = (
        heads_its_entry
        or titles_its_note
        or is_in_the_course
        or PATTERNS.was_done.search(text)
        or PATTERNS.report.match(sentence.passage.origin.text)
    )
    if not is_told or PATTERNS.not_done_here.search(text):
        return False
    return not (is_a_diagnosis and mention.historical) or _is_of_this_stay(chart, mention)


def _unknown(sentence: Sentence) -> list[Problem]:
    """What the patient "underwent" is a procedure, though no lexicon knows it."""
    text = sentence.passage.text
    name = PATTERNS.underwent.search(text) if sentence.section in ("course", "assessment", "other") else None
    if not name or PATTERNS.not_done_here.search(text) or PATTERNS.long_ago.search(text):
        return []
    is_known = any(name.start(1) <= m.start < name.end(1) and m.concept.kind in DONE_TO_ONE for m in sentence.mentions)
    return [] if is_known else [Problem(sentence.passage.cut(*name.span(1)), (), main=True, listed=False)]


def _as_named(entry: Problem) -> Problem:
    """A sentence of story under "What was done" is no name of a procedure, though it may hold some."""
    is_a_story = PATTERNS.of_the_patient.search(entry.passage.text) and not PATTERNS.underwent.search(
        entry.passage.text
    )
    return Problem(entry.passage, entry.mentions, listed=False) if is_a_story else entry


def find_procedures(chart: Chart) -> list[Problem]:
    entries = listed(chart.of("procedures"), main=True)
    done = [_as_named(entry) for entry in entries if not PATTERNS.report_detail.match(entry.passage.text)]
    has_a_list = bool(done)
    known = {mention.concept.id for entry in done for mention in entry.mentions}
    known |= {mention.concept.id for sentence in chart.sentences("past_history") for mention in sentence.mentions}
    story = chart.sentences("diagnoses", "course", "assessment", "consults", "addendum", "other", "present_illness")
    has_a_course = bool(chart.of("course"))
    for sentence in story:
        if sentence.section == "present_illness" and (has_a_course or PATTERNS.history.search(sentence.passage.text)):
            continue
        done += _unknown(sentence) if not has_a_list else ()
        for mention in sentence.mentions:
            counts = mention.concept.kind == "procedure" or not WORTH_A_LINE.isdisjoint(mention.concept.flags)
            if counts and mention.affirmed and mention.concept.id not in known and _was_done(chart, sentence, mention):
                known.add(mention.concept.id)
                done.append(Problem(sentence.passage, (mention,), listed=False))
    return done
