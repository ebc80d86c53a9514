"""This stay's diagnoses and procedures, what was ruled out, and what holds for the patient now."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product, takewhile

from msgspec import structs

from dischargekit.clinical.chart import Chart, Item, Mention, Passage, Section, Sentence
from dischargekit.clinical.facts import Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.record import Source

FINDINGS = ("condition", "symptom")
SAYS_NOTHING = re.compile(
    r"(?i)^\W*(?:none|same|deferred|no diagnosis|n/?a|as above|see |___\W*$|stable\W*$|the rest|primary|secondary|no known|not applicable|axis (?:IV|V|4|5)\b|axis \w+:? +(?:deferred|none|no diag))|:$"
)
ADMITTED_FOR = re.compile(
    r"(?i)\b(?:admitted|presented|presents|p/w|a/w|hospitali[sz]ed|came|brought|[- ]old|(?P<named>arrived in|found to have|diagnosed with|diagnosis(?: of| was)?|sustained))\b"
)
WAS_DONE = re.compile(
    r"(?i)\b(?:underwent|performed|(?:was|were) (?:\w+ )?(?:done|placed|inserted|given|repaired|removed|started|treated|transfused|intubated|delivered|obtained)"
    r"|s/p|status post|received|taken (?:\w+ly )?(?:to|for)|went to (?:the )?(?:OR|operating room|surgery)|took (?:him|her) (?:to|for)|(?:I|we) (?:implanted|placed|inserted)|going to the operating room for|(?:was|were) (?:kept )?under|under (?:spinal|general|local)|placed an?|treated with|placed on|required|had an?|we did|(?<=\d )units?|delivered|placement of|got|successful|tolerated)\b"
)
NOT_DONE_HERE = re.compile(
    r"(?i)\b(?:will|would|should|could not|plan\w*|consider\w*|if|schedul\w+|recommend\w*|declin\w+|refus\w+|cancel\w+|ago|previously|outside hospital|OSH)\b|\b(?:in )?(?:19|20)\d\d\b(?<!/\d{4})(?<!, \d{4})"
)
REPORT = re.compile(r"(?i)\W*(?:\w+ ){0,2}(?:cath\w*|op|operative|procedure|endoscopy) (?:lab )?(?:report|note)")
BEFORE_THE_STAY = re.compile(r"(?i)\b(?:ago|previously|in (?:19|20)\d\d|last year|as a child)\b")
EXPLAINED = re.compile(r" (?:due to|secondary to|from|was treated|treated with)\b")
SHOWED = re.compile(r"(?i)\b(?:showed|revealed|demonstrated|confirmed|consistent with|found|noted to have)\b")
DOSE_OR_COLUMN = re.compile(r"\d ?(?:mg|mcg|units?|%)(?!/)|\|")
ORDERS_BEGIN = re.compile(r"(?i)(?:medic\w+|meds?|begin|start|new|continue)\b\W*(?:$|\||rec|taking)|\[[a-z]+\]")
HAD_BEEN = re.compile(r"\bhad been\b")
PUT_IN = re.compile(r"(?i)\b(?:implanted|placed(?! on)|inserted)\b")
EXCLUDED = re.compile(r"ruled out|excluded|no evidence|negative for|no signs? of|did not have|not consistent")


def _sentences(sections: Iterable[Section]) -> list[Sentence]:
    return [sentence for section in sections for item in section.items for sentence in item.sentences]


def _entries(sentence: Sentence) -> Iterator[tuple[Passage, tuple[Mention, ...]]]:
    """A sentence that lists several problems, cut at its semicolons."""
    for part in re.finditer(r"[^;\s][^;]*", sentence.passage.text):
        if not SAYS_NOTHING.search(part[0]):
            inside = tuple(mention for mention in sentence.mentions if part.start() <= mention.start < part.end())
            yield sentence.passage.cut(*part.span()), inside


def _is_an_order(item: Item) -> bool:
    """Medicine orders that follow a list with no heading of their own end it."""
    first = next((mention for sentence in item.sentences for mention in sentence.mentions), None)
    opens_with_a_medicine = first and first.concept.kind == "medicine" and DOSE_OR_COLUMN.search(item.passage.text)
    return bool(opens_with_a_medicine or ORDERS_BEGIN.match(item.passage.text))


def _listed(sections: Iterable[Section]) -> Iterator[tuple[Passage, tuple[Mention, ...]]]:
    for section in sections:
        for item in takewhile(lambda item: not _is_an_order(item), section.items):
            # "Procedure: X" on one line is followed by the report's own lines.
            if (
                section.kind == "procedures"
                and section.is_one_line
                and not item.marker
                and item is not section.items[0]
            ):
                yield from (
                    (s.passage, s.mentions)
                    for s in item.sentences[:1]
                    if s.mentions and s.mentions[0].concept.kind == "procedure" and s.mentions[0].start < 12
                )
                continue
            for index, sentence in enumerate(item.sentences):
                # After its first sentence, an entry goes on to comment; an unknown term there is no new problem.
                if index == 0 or (
                    not item.marker and any(m.concept.kind in (*FINDINGS, "procedure") for m in sentence.mentions)
                ):
                    yield from _entries(sentence)


def _up_to_the_past(sentence: Sentence) -> Sentence:
    """In "came in with a nosebleed; he had been given Biaxin for bronchitis", the bronchitis is no reason for the stay."""
    past = HAD_BEEN.search(sentence.passage.text)
    before = tuple(m for m in sentence.mentions if past and m.start < past.start() and m.concept.kind in FINDINGS)
    return structs.replace(sentence, mentions=before) if before else sentence


def _stated_in_prose(chart: Chart) -> Iterator[tuple[Passage, tuple[Mention, ...]]]:
    """For a chart with no list of diagnoses: the latest problem list, else what it says the stay was for."""
    for section in reversed(chart.of("assessment", "course")):
        if headed := [
            item.sentences[0] for item in section.items if item.marker[:1] == "#" or item.marker[:1].isdigit()
        ]:
            for sentence in headed:
                title = re.split(r":| - ", sentence.passage.text)[0]
                if mentions := tuple(
                    m for m in sentence.mentions if m.end <= len(title) and m.concept.kind != "medicine"
                ):
                    yield sentence.passage.cut(0, len(title)), mentions
            return
    story = chart.sentences("course", "present_illness", "assessment", "other")
    reasons = [_up_to_the_past(sentence) for sentence in story if ADMITTED_FOR.search(sentence.passage.text)]
    named = [
        structs.replace(sentence, mentions=tuple(m for m in sentence.mentions if m.start > cue.start()))
        for sentence in reasons
        for cue in ADMITTED_FOR.finditer(sentence.passage.text)
        if cue["named"] and not BEFORE_THE_STAY.search(sentence.passage.text)
    ]
    counts = Counter(m.concept.id for sentence in story for m in sentence.mentions if m.affirmed)
    dwelt_on = [
        structs.replace(
            s,
            mentions=tuple(
                m
                for m in s.mentions
                if counts[m.concept.id] > 1 or m.concept.kind == "site" or EXPLAINED.match(s.passage.text, m.end)
            ),
        )
        for s in story
    ]
    shown = [sentence for sentence in story if SHOWED.search(sentence.passage.text)]
    places = (chart.sentences("assessment")[:1], named, reasons, chart.sentences("chief_complaint"), dwelt_on, shown)
    for kind, sentences in product(FINDINGS, places):
        found = {
            mention.concept.id: (sentence, mention)
            for sentence in sentences
            for mention in sentence.mentions
            if mention.concept.kind == kind and mention.affirmed and not mention.historical
        }
        for sentence, mention in list(found.values())[:3]:
            yield sentence.passage, tuple(m for m in sentence.mentions if m is mention or m.concept.kind == "site")
        if found:
            return


def find_diagnoses(chart: Chart) -> list[Problem]:
    def final(kind: str) -> list[Section]:
        sections = [section for section in chart.sections if section.kind == kind]
        return [section for section in sections if section.final] or sections[-1:]

    main = list(_listed(final("diagnoses")))
    if not any(m.concept.kind in FINDINGS for _, mentions in main for m in mentions):
        main += _listed(final("admission_diagnoses"))
    problems = [Problem(passage, mentions, main=True) for passage, mentions in main]
    problems = problems or [
        Problem(passage, mentions, main=True, listed=False) for passage, mentions in _stated_in_prose(chart)
    ]
    problems += [
        Problem(passage, mentions)
        for passage, mentions in _listed(s for s in chart.of("secondary_diagnoses") if s.final)
    ]
    return list({problem.passage.text.lower().strip(" ."): problem for problem in reversed(problems)}.values())[::-1]


def find_procedures(chart: Chart) -> list[Problem]:
    listed = [
        Problem(passage, mentions, main=True)
        for passage, mentions in _listed(chart.of("procedures"))
        if not re.match(
            r"(?i)(?:surgeon|anesthesia|asst|assistant|EBL|findings|this was|operator|attending|specimens?|drains?|no |on [\w/]+,$)",
            passage.text,
        )
    ]
    known = {m.concept.id for problem in listed for m in problem.mentions}
    known |= {m.concept.id for sentence in chart.sentences("past_history") for m in sentence.mentions}
    told = []
    has_course = bool(chart.of("course"))
    for sentence in chart.sentences(
        "diagnoses", "course", "assessment", "consults", "addendum", "other", "present_illness"
    ):
        text = sentence.passage.text
        is_the_story_before = sentence.section == "present_illness" and (
            has_course or re.search(r"(?i)s/p|status post|history|h/o", text)
        )
        for mention in sentence.mentions:
            is_a_procedure = mention.concept.kind == "procedure" or not {"major", "implant"}.isdisjoint(
                mention.concept.flags
            )
            if not is_a_procedure or not mention.affirmed or is_the_story_before or mention.concept.id in known:
                continue
            is_past = mention.historical and re.search(r"(?i)history|h/o|prior|previous|remote", text[: mention.start])
            is_told = WAS_DONE.search(text) or REPORT.match(sentence.passage.origin.text)
            is_told = is_told or (
                sentence.section == "diagnoses" and not text[: mention.start].count(" ") > 1 and not mention.historical
            )
            is_told = is_told and (mention.concept.kind != "device" or PUT_IN.search(text))
            if not is_past and is_told and not NOT_DONE_HERE.search(text):
                if sentence.section != "diagnoses" or not mention.historical or _is_told_again(chart, mention):
                    known.add(mention.concept.id)
                    told.append(Problem(sentence.passage, (mention,), listed=False))
    return listed + told


def _is_told_again(chart: Chart, mention: Mention) -> bool:
    """ "Status post X" in a list of diagnoses is often from years before; this stay's X is in its story too."""
    story = chart.sentences("course", "assessment")
    if not any(m.concept.kind in FINDINGS for sentence in chart.sentences("diagnoses") for m in sentence.mentions):
        return True
    is_of_an_acute_illness = mention.passage.text.lower().startswith("acute")
    return (
        is_of_an_acute_illness
        or not story
        or any(m.concept is mention.concept for sentence in story for m in sentence.mentions)
    )


def find_ruled_out(chart: Chart, diagnoses: list[Problem]) -> list[Mention]:
    """Conditions whose last word is an exclusion, and which were suspected or are grave."""
    had = {a for p in diagnoses for m in p.mentions if m.affirmed and not m.historical for a in lineage(m.concept.id)}
    suspected: set[str] = set()
    excluded: dict[str, Mention] = {}
    skipped = ("past_history", "family_history", "social_history", "exam", "allergies")
    for sentence in _sentences(section for section in chart.sections if section.kind not in skipped):
        for mention in sentence.mentions:
            concept = mention.concept
            if concept.kind != "condition" or concept.id in had or mention.other_person:
                continue
            if mention.status == "possible":
                suspected.add(concept.id)
            elif (
                mention.status == "negated"
                and "h/o" not in sentence.passage.text
                and "history" not in sentence.passage.text
            ):
                is_explicit = "ruled out" in mention.cue or "excluded" in mention.cue
                if (
                    is_explicit
                    or concept.id in suspected
                    or ("serious" in concept.flags and EXCLUDED.search(mention.cue))
                ):
                    excluded[concept.id] = mention
            elif mention.status == "present" and not mention.historical and sentence.section in ("course", "addendum"):
                if concept.id in excluded and "ruled out" not in excluded[concept.id].cue:
                    del excluded[concept.id]
    return list(excluded.values())


def active_concepts(chart: Chart, problems: list[Problem], ruled_out: list[Mention]) -> dict[str, Source]:
    """Diagnoses, this stay's procedures, and lasting conditions from the history."""
    current = [
        mention
        for problem in problems
        for mention in problem.mentions
        if not mention.historical
        or "chronic" in mention.concept.flags
        or (mention.concept.kind == "procedure" and not problem.main)
    ]
    history = chart.sentences("past_history", "present_illness", "course", "assessment", "admission_diagnoses")
    lasting = [mention for sentence in history for mention in sentence.mentions if "chronic" in mention.concept.flags]
    excluded = {mention.concept.id for mention in ruled_out}
    active: dict[str, Source] = {}
    for mention in current + lasting:
        if mention.affirmed and mention.concept.id not in excluded and mention.concept.id not in active:
            if mention.concept.kind in (*FINDINGS, "procedure", "device"):
                active = dict.fromkeys(lineage(mention.concept.id), mention.source) | active
    return active
