"""A note's sections, and which lie within which. `draft`, `prepare` and the models all read sections through this."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, structs

from dischargekit.clinical.labels import CONTAINERS, NESTABLE, PROBLEM_LISTS, Label, find_labels
from dischargekit.clinical.pasted import with_pasted_titles
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.record import SectionKind

NEW_ENTRY = re.compile(r"\n[ \t\r]*(?:\n|#|\d{1,2}[.)]\s)")
PROBLEM = re.compile(r"^#[ .]?[A-Za-z](?=.*[a-z])", re.MULTILINE)
STORY_BEGINS = re.compile(r"(?:\n[ \t\r]*\n|\n(?=.{200}))(?=(?:This|The patient|He|She|Mr|Mrs|Ms)\b)")
AFTER_ONE_LINE = re.compile(r"\n[ \t\r]*\n(?=[A-Za-z\[=*])|\n(?=(?:This|The patient|He|She|Mr|Mrs|Ms)\b)")
NEXT_PARAGRAPH = re.compile(r"\n[ \t\r]*\n(?=[A-Z].*\n[ \t]*\S.{30})")
BLANK_LINE = re.compile(r"\n[ \t\r]*\n(?=[ \t]*\S)")
ONE_FACT = {"allergies", "procedures", "disposition", "condition", "other"}  # on an order sheet, one line each
BEFORE_PROBLEMS = {"other", "exam", "results", "chief_complaint", "present_illness"}
LONGEST_SIGNATURE = 300  # characters


class Heading(Struct, frozen=True):
    """The heading is text[start:body_start] and its body text[body_start:end]. Text under no heading has no label."""

    kind: SectionKind
    within: SectionKind
    start: int
    body_start: int
    end: int
    label: str


def _goes_on(text: str, start: int) -> bool:
    """Whether text follows a label on its own line."""
    return bool(text[start : start + 40].partition("\n")[0].strip())


def _end_of_a_short_section(
    text: str, kind: SectionKind, start: int, end: int, is_an_order_sheet: bool
) -> re.Match[str] | None:
    """Where a list of diagnoses, or one fact on an order sheet, gives way to text with no heading."""
    if kind in PROBLEM_LISTS:
        first_word = end - len(text[start:end].lstrip())
        return (AFTER_ONE_LINE if _goes_on(text, start) else STORY_BEGINS).search(text, first_word, end)
    is_one_line = is_an_order_sheet and kind in ONE_FACT and start and _goes_on(text, start)
    return BLANK_LINE.search(text, start, end) if is_one_line else None


def _with_unheaded_parts(text: str, labels: Iterable[Label]) -> Iterator[Label]:
    """A daily note's "# problem" list has no heading, and nor has a story that follows the diagnoses."""
    kind: SectionKind = "other"
    body_start, is_an_order_sheet = 0, "orders" in text.lstrip()[:100].partition("\n")[0].lower()
    for label in (*labels, None):
        end = label[2] if label else len(text)
        is_last = not label or label[1].lower().startswith(("signed", "dictated", "electronically"))
        if kind in BEFORE_PROBLEMS and (problem := PROBLEM.search(text, body_start, end)):
            yield "assessment", "", problem.start(), problem.start()
        elif rest := _end_of_a_short_section(text, kind, body_start, end, is_an_order_sheet):
            yield "other", "", rest.end(), rest.end()
        elif kind == "pending" and (rest := NEXT_PARAGRAPH.search(text, end - len(text[body_start:end].lstrip()), end)):
            yield "results", "", rest.end(), rest.end()
        elif is_last and (signed := PATTERNS.signature.search(text, max(body_start + 3, end - LONGEST_SIGNATURE), end)):
            yield "service", "", signed.end(), signed.end()
        if label:
            yield label
            kind, _, _, body_start = label


def find_headings(text: str, extra: Mapping[str, SectionKind] | None = None) -> list[Heading]:
    """Sections that cover the whole text, in order. `extra` adds a site's own labels."""
    labels = list(_with_unheaded_parts(text, with_pasted_titles(text, list(find_labels(text, extra or {})))))
    starts = [start for _, _, start, _ in labels] + [len(text)]
    outer = Heading("other", "other", 0, 0, starts[0], "")
    headings = [outer] if text[: starts[0]].strip() else []
    for (kind, label, start, body_start), end in zip(labels, starts[1:], strict=True):
        heading = Heading(kind, kind, start, body_start, end, label)
        is_peer = (label.isupper() and outer.label.isupper()) or "instructions" in label.lower()
        if outer.kind not in CONTAINERS or kind not in NESTABLE or is_peer:
            headings.append(outer := heading)
            continue
        # A one-line subheading ("Diet: regular") gives way to the outer section at the next entry.
        is_one_line = bool(text[body_start:end].partition("\n")[0].strip())
        resumes = NEW_ENTRY.search(text, body_start, end) if is_one_line else None
        headings.append(structs.replace(heading, within=outer.kind, end=resumes.start() if resumes else end))
        if resumes:
            headings.append(Heading(outer.kind, outer.kind, resumes.start(), resumes.start(), end, ""))
    return headings
