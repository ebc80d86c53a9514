"""This stay's diagnoses: from the chart's list of them, or failing that from its story."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

from dischargekit.clinical.chart import Chart, Mention, Sentence
from dischargekit.clinical.entries import FINDINGS, listed
from dischargekit.clinical.facts import Problem
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.record import SectionKind

MOST_FROM_THE_STORY = 3


def _problem_titles(chart: Chart) -> list[Problem] | None:
    """The titles of the latest "# problem" list, if there is one."""
    for section in reversed(chart.of("assessment", "course")):
        headed = [item.sentences[0] for item in section.items if item.marker[:1] == "#" or item.marker[:1].isdigit()]
        titles = [(s, s.passage.cut(0, len(re.split(r":| - ", s.passage.text)[0]))) for s in headed]
        named = [
            (title, tuple(m for m in sentence.mentions if m.end <= len(title.text) and m.concept.kind != "medicine"))
            for sentence, title in titles
        ]
        if headed:
            return [Problem(title, mentions, main=True, listed=False) for title, mentions in named if mentions]
    return None


def _before_the_past(sentence: Sentence) -> list[Mention]:
    """In "came in with a nosebleed and had been treated for bronchitis", the bronchitis is not the reason."""
    past = sentence.passage.text.find(" had been ")
    return [m for m in sentence.mentions if m.start < past and m.concept.kind in FINDINGS] or list(sentence.mentions)


def _places(chart: Chart, story: list[Sentence]) -> list[list[Mention]]:
    """Where a story says what the stay was for, from the surest place to the least sure."""
    reasons = [sentence for sentence in story if PATTERNS.admitted_for.search(sentence.passage.text)]
    named = [
        mention
        for sentence in reasons
        for cue in PATTERNS.admitted_for.finditer(sentence.passage.text)
        if cue["named"] and not PATTERNS.before_the_stay.search(sentence.passage.text)
        for mention in _before_the_past(sentence)
        if mention.start > cue.start()
    ]
    told = [mention for sentence in story for mention in sentence.mentions]
    counts = Counter(mention.concept.id for mention in told if mention.affirmed)
    return [
        [mention for sentence in chart.sentences("assessment")[:1] for mention in sentence.mentions],
        named,
        [mention for sentence in chart.sentences("chief_complaint") for mention in sentence.mentions],
        [mention for sentence in reasons for mention in _before_the_past(sentence)],
        [m for m in told if counts[m.concept.id] > 1 or PATTERNS.explained.match(m.passage.text, m.end)],
        [mention for s in story if PATTERNS.showed.search(s.passage.text) for mention in s.mentions],
    ]


def _from_the_story(chart: Chart) -> Iterator[Problem]:
    story = chart.sentences("course", "present_illness", "assessment", "other")
    sentences = {id(sentence.passage): sentence for sentence in story + chart.sentences("chief_complaint")}
    for kind, mentions in product(FINDINGS, _places(chart, story)):
        held = (m for m in mentions if m.affirmed or (m.cue in ("likely", "probably") and not m.other_person))
        found = {m.concept.id: m for m in held if m.concept.kind == kind and not m.historical}
        found.pop("lesion", None)  # it names nothing
        for mention in list(found.values())[:MOST_FROM_THE_STORY]:
            beside = sentences[id(mention.passage)].mentions
            with_its_site = tuple(m for m in beside if m is mention or m.concept.kind == "site")
            yield Problem(mention.passage, with_its_site, main=True, listed=False)
        if found:
            return


def _reason_first(problems: list[Problem], chart: Chart) -> list[Problem]:
    """A list may open with a standing condition, while the story gives another entry as the reason for the stay."""
    findings = [m for problem in problems[:1] for m in problem.mentions if m.concept.kind in FINDINGS]
    if not findings or not all("chronic" in mention.concept.flags for mention in findings):
        return problems
    story = chart.sentences("course", "present_illness")
    found = {m.concept.id for m in _places(chart, story)[1] if m.affirmed and not m.historical}
    if found & {mention.concept.id for mention in findings}:
        return problems
    return sorted(problems, key=lambda problem: found.isdisjoint(m.concept.id for m in problem.mentions))


def find_diagnoses(chart: Chart) -> list[Problem]:
    def latest(kind: SectionKind) -> list[Problem]:
        sections = chart.of(kind)
        return list(listed([section for section in sections if section.final] or sections[-1:], main=True))

    problems = latest("diagnoses")
    if any(PATTERNS.same_as_before.match(sentence.passage.text) for sentence in chart.sentences("diagnoses")):
        problems = latest("admission_diagnoses") + problems
    elif not any(mention.concept.kind in FINDINGS for problem in problems for mention in problem.mentions):
        problems += latest("admission_diagnoses")
    problems = _reason_first(problems, chart) or _problem_titles(chart) or list(_from_the_story(chart))
    problems += listed((section for section in chart.of("secondary_diagnoses") if section.final), main=False)
    # Several may come from one sentence of the story.
    first: dict[object, Problem] = {}
    for problem in problems:
        first.setdefault(problem.passage.text.lower().strip(" .") if problem.listed else id(problem), problem)
    return list(first.values())
