"""The reports and ward notes that are pasted into a summary, between its results and its medicine lists."""

import re

from dischargekit.clinical.chart import Section
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.labels import MEDICINE_LISTS, Label
from dischargekit.record import SectionKind

# A line of its own that opens a paragraph in capitals, with or without a date and a colon. It is no row of values.
TITLE = re.compile(
    r"(?:\n[ \t]*\n|:[ \t]*\n)(?P<title>(?:___ |[\d/]{3,10} )?[A-Z](?:[A-Z][A-Z/&-]*\b|(?=.{2,40}___.{0,12}:))"
    r"(?:[^\n.:\d]|(?<=[DN#])\d+|day \d+|\d+ h){0,70}"
    r"(?: [\d/]{3,10}[^\n.:\d]{0,20}\d?\)?)?):?[ \t]*(?=\n[ \t]*\S)"
)
OF_A_TEAM = re.compile(
    r"(?i)\b(?:medicine|surgery|attending|team|service|note|social work|operative report|recommendations)\b"
)
OF_A_DAY = re.compile(r"(?i)(?:discharge|final)(?: (?:labs?|results?|day|values)\b.*)?\W*")  # the last results
HOSPITAL_DAY = re.compile(r"\b(?:HD|POD) ?#?(\d+)")
FOR_HOME = re.compile(
    r"(?i)sign.?off|final|discharge|therapy|speech|swallow|\bSLP|\bPT\b|nutrition|social work|case manag|teach"
)
# Kinds that one word of a title can give: "SOCIAL WORK".
BY_CHANCE = {"other", "activity", "follow_up", "social_history", "plan"}


def _kind(title: str, before: SectionKind) -> SectionKind:
    first = next((term.concept.kind for term in find_terms(title)), "")
    if first == "specialist" or OF_A_TEAM.search(title) or (FOR_HOME.match(title) and not OF_A_DAY.fullmatch(title)):
        return "consults"
    return "imaging" if before == "imaging" else "results"


def with_pasted_titles(text: str, labels: list[Label]) -> list[Label]:
    """`labels`, with a section for each pasted note. None of those holds the discharge orders."""
    start = next((end for kind, _, _, end in labels if kind in ("results", "imaging")), len(text))
    last = next((label for label in labels if label[2] > start and label[0] in (*MEDICINE_LISTS, "course")), None)
    if not last or last[0] != "home_medicines":
        return labels
    by_start = {label[2]: label for label in labels}
    titles = {match.start("title"): match for match in TITLE.finditer(text, start - 1, last[2])}
    before: SectionKind = "results"
    for at in sorted(at for at in {*by_start, *titles} if start <= at < last[2]):
        kind, words, _, end = by_start.get(at, ("other", "", at, at))
        if at in titles and kind in BY_CHANCE and (kind != "plan" or "___" in words):
            kind, words, end = _kind(titles[at]["title"], before), titles[at]["title"], titles[at].end()
        elif kind == "follow_up" and HOSPITAL_DAY.search(words):
            kind = "addendum"  # the consultant has come back
        by_start[at], before = (kind, words, at, end), kind
    return [by_start[at] for at in sorted(by_start)]


def _day(section: Section) -> int:
    return int(day[1]) if (day := HOSPITAL_DAY.search(section.heading.text)) else 0


def late_notes(pasted: list[Section]) -> list[Section]:
    """Those that were written with the discharge in view, so that their orders are mostly for home."""
    last_day = max(map(_day, pasted), default=0)
    return [
        note
        for note in pasted
        if note in pasted[-2:] or FOR_HOME.search(note.heading.text) or _day(note) >= max(last_day - 1, 1)
    ]
