"""Transitional issues: where the patient went, medicine changes, pending results and follow-up."""

import re
from collections.abc import Iterable, Iterator

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication
from dischargekit.draft import Statement
from dischargekit.writers.grounded.course.clauses import Clause, Setting, whole
from dischargekit.writers.grounded.course.prose import dated, line, sentence, tidy
from dischargekit.writers.grounded.course.sig import sig

LABELS = {"new": "New", "changed": "Changed", "paused": "Held", "stop": "Stopped", "take": "Discharge medicines"}
OUTCOMES = {
    "home": "Discharged home.",
    "facility": "Discharged to a facility.",
    "hospice": "Discharged to hospice care.",
    "against_advice": "Left against medical advice.",
    "died": "Died in hospital.",
}
NOTHING = re.compile(r"(?i)\W*(?:none|n/?a|nil|___|no pending.*)?\W*$")
CLOCK_OR_CHORE = re.compile(
    r"(?i),? (?:at )?\d\d?:\d\d ?(?:[AP]M)?|[,;] (?:office|clinic) (?:will|to) call(?: (?:pt|patient))?|[,;] (?:pt|patient) to call"
)
LONGEST_LIST = 12
MOST_DOSED = 8  # a longer list with no home list to compare it with is given by name only


def _medicine(medicine: Medication, with_dose: bool) -> str:
    name, said = re.sub(r" \(.*\)$", "", medicine.name), medicine.directions
    if medicine.action == "stop":
        return name
    if medicine.action == "paused":
        return (
            f"{name} until {said.until}"
            if said.until
            else f"{name}, restart {said.first_date}"
            if said.first_date
            else name
        )
    if medicine.disputed:
        return f"{name} (the chart's directions conflict)"
    before = sig(medicine.before) if medicine.action == "changed" and medicine.before else ""
    return f"{name} {sig(said) if with_dose else ''}{f' (was {before})' if before else ''}".strip()


def _medicines(facts: Facts) -> Iterator[Statement]:
    found = facts.medicines
    groups = {label: [m for m in found.medicines if m.action == action] for action, label in LABELS.items()}
    for label, medicines in groups.items():
        if medicines:
            with_dose = len(medicines) <= MOST_DOSED or label != LABELS["take"]
            text = tidy("; ".join(_medicine(medicine, with_dose) for medicine in medicines))
            yield line("transitions", sentence(f"{label}: {text}"), (s for m in medicines for s in m.evidence[:2]))
    for label, others in (
        ("Avoid", found.avoid),
        ("Home medicines missing from the discharge list, reason not charted", found.unexplained),
    ):
        if others:
            text = f"{label}: {', '.join(medicine.name for medicine in others)}."
            yield line("transitions", text, (source for medicine in others for source in medicine.evidence[:1]))


def _outcome(facts: Facts) -> Iterator[Statement]:
    source = facts.outcome_source
    is_listed = any(source == found.passage.source() for found in facts.chart.sentences("disposition"))
    if source and is_listed and len(source.quote) < 200:
        yield line("transitions", sentence(f"Disposition: {tidy(source.quote)}"), (source,))
    elif facts.outcome != "unknown":
        yield line("transitions", OUTCOMES[facts.outcome], (source,) if source else ())


def _listed(facts: Facts, section_kind: str, *kinds: str) -> list[Clause]:
    """The final section of this kind, then the directives from elsewhere that name something new."""
    by_place = {(id(s.passage.origin), s.passage.start): s for s in facts.chart.sentences()} if facts.directives else {}
    sections = [section for section in facts.chart.sections if section.kind == section_kind and section.final]
    own = [whole(s, Setting("plan")) for section in sections for item in section.items for s in item.sentences]
    own = [clause for clause in own if not NOTHING.match(clause.raw) and not clause.raw.endswith(":")]
    taken = {(id(clause.parts[0].origin), clause.parts[0].start) for clause in own}
    for directive in facts.directives:
        place = (id(directive.passage.origin), directive.passage.start)
        if directive.kind in kinds and place not in taken and place in by_place:
            taken.add(place)
            if is_news(clause := whole(by_place[place], Setting("plan")), own[:LONGEST_LIST]):
                own.append(clause)
    return own[:LONGEST_LIST]


def is_news(clause: Clause, told: Iterable[Clause]) -> bool:
    named = {m.concept.id for m in clause.about("test", "procedure", "specialist", "medicine", "device")}
    known = {ancestor for other in told for mention in other.mentions for ancestor in lineage(mention.concept.id)}
    return not named or not named <= known


def _lines(label: str, clauses: list[Clause]) -> Iterator[Statement]:
    for clause in clauses:
        text = dated(CLOCK_OR_CHORE.sub("", clause.text), clause.setting.day)
        is_plain = label[:4].lower() in text.lower()
        yield line("transitions", sentence(text if is_plain else f"{label}: {text}"), clause.sources)


class Transitions:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.pending = _listed(facts, "pending", "pending")
        self.visits = [
            c for c in _listed(facts, "follow_up", "follow_up", "test") if all(c.parts != p.parts for p in self.pending)
        ]
        orders = [
            s
            for section in facts.chart.of("activity", "care", "diet", "instructions")
            if section.final
            for item in section.items
            for s in item.sentences
        ]
        limits = (whole(found, Setting("plan")) for found in orders[:60])
        self.limits = [
            c
            for c in limits
            if c.has("handover")
            and not c.has("conditional")
            and len(c.words) < 30
            and "driving" not in c.words
            and all(c.parts != v.parts for v in self.visits)
        ][:3]

    @property
    def clauses(self) -> list[Clause]:
        return [*self.pending, *self.visits, *self.limits]

    def write(self) -> Iterator[Statement]:
        yield from _outcome(self.facts)
        if self.facts.outcome != "died":
            yield from _medicines(self.facts)
            yield from _lines("Care", self.limits)
            yield from _lines("Pending", self.pending)
            yield from _lines("Follow-up", self.visits)


def advice(clauses: list[Clause]) -> Iterator[Statement]:
    for clause in clauses:
        yield from _lines(f"{clause.setting.author} advised" if clause.setting.author else "Plan", [clause])
