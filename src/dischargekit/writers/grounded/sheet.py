"""The patient's sheet: the chart's facts first, then the library's advice."""

import re
from collections.abc import Iterable, Iterator

from msgspec import structs

from dischargekit.clinical.facts import DirectiveKind, Facts
from dischargekit.clinical.plain import plain_term
from dischargekit.draft import Listing, Part, Phrase, Statement, Wording
from dischargekit.knowledge import Experience
from dischargekit.knowledge.triggers import is_outpatient_report
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.done import done
from dischargekit.writers.grounded.naming import PATTERNS
from dischargekit.writers.grounded.signs import warning_signs
from dischargekit.writers.grounded.why import incidental, why

SHEET_PARTS: tuple[Part, ...] = ("opening", "why", "done", "medicines", "home", "appointments", "tests", "help")
PART_OF: dict[DirectiveKind, Part] = {
    "story": "done",
    "activity": "home",
    "diet": "home",
    "care": "home",
    "follow_up": "appointments",
    "test": "tests",
    "pending": "tests",
    "emergency": "help",
    "warning": "help",
}
SAYS_LITTLE = frozenset(re.findall(r"\w+", "you need a follow-up visit. ask your child's doctor about it."))
RISKS = re.compile(r"(?i)\brisks?\b")


def _template(part: Part, key: str) -> Statement:
    return Statement(part, Phrase(key), "template")


def _opening(facts: Facts) -> Iterator[Statement]:
    source = facts.outcome_source
    where: Wording
    if facts.outcome == "facility":
        text = source.quote if source else ""
        if named := PATTERNS.named_place.search(text):
            where = Phrase("sheet.to_named", {"place": named[1]})
        else:
            kind = (
                "nursing" if re.search(r"(?i)SNF|skilled", text) else "rehab" if "rehab" in text.lower() else "facility"
            )
            where = Phrase(f"sheet.to_{kind}")
    elif facts.outcome in ("hospice", "against_advice"):
        where = Phrase("sheet.to_hospice" if facts.outcome == "hospice" else "sheet.left_early")
    else:
        return
    yield Statement("opening", where, "record", (source,)) if source else Statement("opening", where, "template")
    if facts.outcome == "against_advice":
        yield from _risks(facts)


def _risks(facts: Facts) -> Iterator[Statement]:
    for sentence in facts.chart.sentences():
        text = sentence.passage.text
        if (risk := RISKS.search(text)) and re.search(
            r"(?i)leav|AMA|advice|explain|discuss|understand|inform|counsel", text
        ):
            named = [
                m for m in sentence.mentions if m.start > risk.start() and m.concept.kind in ("condition", "symptom")
            ]
            risks = [*{m.concept.id: plain_term(m.concept) for m in named}.values()]
            risks += [Phrase("sheet.death")] if re.search(r"(?i)death|dying", text) else []
            if risks:
                wording = Phrase("sheet.risks", {"what": Listing(tuple(risks))})
                yield Statement("opening", wording, "record", (sentence.passage.source(),))
                return


def _to_the_hospice(wording: Wording) -> Wording:
    """A hospice patient who is told to call "your doctor" calls the hospice team."""
    if isinstance(wording, Phrase):
        if wording.key == "visits.doctor":
            return Phrase("help.hospice_team")
        return structs.replace(wording, slots={name: _to_the_hospice(slot) for name, slot in wording.slots.items()})
    return wording


def _directives(facts: Facts, *kinds: DirectiveKind) -> Iterator[Statement]:
    """In the chart's order, since one may lean on the last: "After that you may shower"."""
    for directive in (directive for directive in facts.directives if directive.kind in kinds):
        part, wording = PART_OF[directive.kind], directive.wording
        if directive.kind == "story" and not PATTERNS.treated.search(directive.passage.text):
            part = "why"
        if part == "help" and facts.outcome == "hospice":
            wording = _to_the_hospice(wording)
        yield Statement(part, wording, "record", (directive.passage.source(),))


def _says_more(longer: frozenset[str], shorter: frozenset[str]) -> bool:
    numbers, own_numbers = ({word for word in words if word[0].isdigit()} for words in (longer, shorter))
    return shorter < longer and (not own_numbers or own_numbers == numbers or "to" not in longer - shorter)


def _without_repeats(statements: Iterable[Statement]) -> list[Statement]:
    """A line goes if another says the same or, for a visit or test, says that and more."""
    first: dict[tuple[str, ...], Statement] = {}
    for statement in statements:
        first.setdefault(
            tuple(re.findall(r"[\w.]*\w", say(statement.wording).lower().replace("in about ", "in "))), statement
        )
    visits = {
        words: frozenset(words) - SAYS_LITTLE for words, line in first.items() if line.part in ("appointments", "tests")
    }
    return [
        statement
        for words, statement in first.items()
        if words not in visits or not any(_says_more(other, visits[words]) for other in visits.values())
    ]


def prose(facts: Facts, experience: Experience) -> list[Statement]:
    """Everything on the sheet but the medicine list and the headings."""
    lines = [*_opening(facts), *why(facts), *done(facts)]
    lines += _directives(facts, "story", "activity", "diet", "care", "follow_up", "test")
    lines += _directives(facts, "pending")
    lines = [*(incidental(facts, lines) if facts.outcome != "hospice" else ()), *lines]
    lines += [_template("help", "help.hospice")] if facts.outcome == "hospice" else []
    lines += warning_signs(facts, experience, [*_directives(facts, "emergency")], [*_directives(facts, "warning")])
    lines += [Statement(a.part, a.wording, "library", (a.trigger,), entry=a.entry) for a in experience.advice]
    lines = _without_repeats(lines)
    visits = [say(line.wording) for line in lines if line.part == "appointments"]
    if facts.outcome != "facility" and any(
        not re.search(r"book|call|\d:\d\d|as needed|as planned", visit) for visit in visits
    ):
        lines.append(_template("appointments", "visits.book"))
    calls = " ".join(say(line.wording) for line in lines if line.part == "help")
    if facts.outcome == "against_advice":
        lines.append(_template("help", "help.come_back_any_time"))
    if facts.outcome != "hospice":
        lines += (
            []
            if re.search(r"doctor|staff|Come back|Dr\.|clinic|surgeon", calls)
            else [_template("help", "help.if_worse")]
        )
        lines += [] if re.search(r"911|999|112|Call 000", calls) else [_template("help", "help.any_emergency")]
    return lines


def under_headings(statements: Iterable[Statement], facts: Facts) -> tuple[Statement, ...]:
    """The lines in the sheet's order. A part with nothing to say is left out."""
    statements = list(statements)
    sheet: list[Statement] = []
    for part in SHEET_PARTS:
        own = [statement for statement in statements if statement.part == part and statement.role != "heading"]
        if own and part != "opening":
            key: str = "home_facility" if part == "home" and facts.outcome == "facility" else part
            key = "why_seen" if part == "why" and is_outpatient_report(facts) else key
            sheet.append(Statement(part, Phrase(f"sheet.{key}"), "template", role="heading"))
        sheet += own
    return tuple(sheet)
