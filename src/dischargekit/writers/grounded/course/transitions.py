"""Transitional issues: where the patient went, medicine changes, pending results and follow-up."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Sentence
from dischargekit.clinical.facts import DirectiveKind, Facts
from dischargekit.clinical.medicines import Medication
from dischargekit.draft import Statement
from dischargekit.record import SectionKind
from dischargekit.writers.grounded.course.clauses import Clause, Setting, clause_of, families, readable, without_label
from dischargekit.writers.grounded.course.prose import dated, line, sentence, tidy
from dischargekit.writers.grounded.course.rules import PATTERNS, wording
from dischargekit.writers.grounded.course.sig import sig

NOTHING = re.compile(r"(?i)\W*(?:none|n/?a|nil|___|date +time\D*|order +status|\w+,\w+)?\W*$|.*:$")
OWN_PROMISE = re.compile(r"([,;]) (I|we|my office) will")  # the course has another author than the note
PROMISED_BY = {"I": "the ordering clinician", "we": "the team", "my office": "the ordering clinician's office"}
WARNINGS = {"warning", "emergency"}
LONGEST_LIST = 12
LONGEST_ENTRY = 400  # characters
MOST_LIMITS = 3
MOST_DOSED = 8  # a longer list, with no home list to compare it with, is given by name only


def _medicine(medicine: Medication, with_dose: bool) -> str:
    name, said = re.sub(r" \(.*\)$", "", medicine.name), medicine.directions
    if medicine.action == "stop" or not (with_dose or (medicine.action == "take" and said.has_dates)):
        return name
    if medicine.action == "paused":
        restart = f", restart {said.first_date}" if said.first_date else ""
        until = said.until.replace("your ", "").replace("you see", "seen by")
        return name + (f" until {until}" if until else restart)
    if medicine.disputed:
        return f"{name} (the chart's directions conflict)"
    before = sig(medicine.before) if medicine.action == "changed" and medicine.before else ""
    return f"{name} {sig(said)}{f' (was {before})' if before else ''}".strip()


def _medicines(facts: Facts) -> Iterator[Statement]:
    found = facts.medicines
    for action, label in wording().actions.items():
        medicines = [medicine for medicine in found.medicines if medicine.action == action]
        if medicines := [m for m in medicines if action != "continue" or m.directions.last_date]:
            with_dose = len(medicines) <= MOST_DOSED or action != "take"
            text = "; ".join(tidy(_medicine(medicine, with_dose)) for medicine in medicines)
            yield line("transitions", sentence(f"{label}: {text}"), (s for m in medicines for s in m.evidence[:2]))
    unchanged = [m for m in found.medicines if m.action == "continue" and not m.directions.last_date]
    for template, others in (
        ("Unchanged: {}.", unchanged),
        ("Avoid {}.", found.avoid),
        ("Missing from the discharge list, no reason charted: {}.", found.unexplained),
    ):
        if others:
            names = (f"{m.name.rstrip('s')}s" if others is found.avoid else _medicine(m, False) for m in others)
            yield line("transitions", template.format(", ".join(names)), (s for m in others for s in m.evidence[:1]))


def outcome(facts: Facts) -> Iterator[Statement]:
    source = facts.outcome_source
    is_listed = any(source == found.passage.source() for found in facts.chart.sentences("disposition"))
    if facts.outcome == "died":
        own = (found.passage for found in facts.chart.sentences() if found.section != "family_history")
        deaths = [passage for passage in own if PATTERNS.death.search(passage.text)]
        if told := [passage for passage in deaths[-1:] if len(passage.text) < LONGEST_ENTRY]:
            yield line("transitions", sentence(tidy(told[0].text)), (told[0].source(),))
            return
    if source and is_listed and len(source.quote) < LONGEST_ENTRY:
        yield line("transitions", sentence(f"Disposition: {tidy(source.quote)}"), (source,))
    elif facts.outcome != "unknown":
        yield line("transitions", wording().outcomes[facts.outcome], (source,) if source else ())


def is_news(clause: Clause, told: list[Clause]) -> bool:
    """Whether it names a test, treatment or clinician that none of the others does."""
    gist = clause.gist
    if any(len(gist - other.gist) <= len(gist) / 3 for other in told):
        return False
    named = {m.concept.id for m in clause.about("test", "procedure", "specialist", "medicine", "device")}
    return not named or not named <= families(mention for other in told for mention in other.mentions)


def _final(facts: Facts, *kinds: SectionKind) -> list[Sentence]:
    sections = (
        s for s in facts.chart.of(*kinds) if s.final and not re.match(r"(?i)\W*none *\n", s.passage.source().quote)
    )
    return [found for section in sections for item in section.items for found in readable(item)]


def _clauses(sentences: list[Sentence]) -> list[Clause]:
    fit = (s for s in sentences if len(s.passage.text) < LONGEST_ENTRY and not NOTHING.fullmatch(s.passage.text))
    clauses = (clause_of(without_label(found.passage), found.mentions, Setting("plan")) for found in fit)
    return [clause for clause in clauses if clause.words and (clause.mentions or not clause.has("filler"))]


def _text(clause: Clause) -> str:
    text = PATTERNS.lead_in.sub("", dated(PATTERNS.chore.sub("", clause.text), clause.setting.day)).rstrip(". ")
    text = text.replace("We will follow-up ", "The team will follow up ")
    return OWN_PROMISE.sub(lambda said: f"{said[1]} {PROMISED_BY[said[2]]} will", text)


def _lines(label: str, clauses: list[Clause]) -> Iterator[Statement]:
    """Short entries share a line. A dictated sentence keeps its own."""
    entries = [clause for clause in clauses if not PATTERNS.a_sentence.match(clause.raw)]
    if entries:
        text = "; ".join(dict.fromkeys(map(_text, entries)))
        yield line("transitions", sentence(f"{label}: {text}"), (s for clause in entries for s in clause.sources))
    for clause in (clause for clause in clauses if clause not in entries):
        text = f"{label}: {_text(clause)}" if label == "Pending" else _text(clause)
        yield line("transitions", sentence(text), clause.sources)


class Transitions:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.clauses: list[Clause] = []
        self._kinds: dict[tuple[int, int], set[DirectiveKind]] = {}
        for directive in facts.directives:
            self._kinds.setdefault((id(directive.passage.origin), directive.passage.start), set()).add(directive.kind)
        starts = {start for _, start in self._kinds}
        items = (item for section in facts.chart.sections for item in section.items)
        items = (item for item in items for found in item.sentences if found.passage.start in starts)
        self._directed = [s for item in {id(i): i for i in items}.values() for s in readable(item) if self._kinds_of(s)]
        self._pending = self._gather("pending", {"pending"})
        for section in facts.chart.of("results"):  # "PATHOLOGY:" above "Gallbladder: pending"
            for clause in self._pending if "path" in section.heading.text.lower() else ():
                if clause.raw in section.passage.text and not clause.about("test"):
                    clause.label = "pathology"
        self._visits = self._gather("follow_up", {"follow_up", "test"})
        orders = _clauses(_final(facts, "activity", "care", "diet", "instructions")[: 5 * LONGEST_LIST])
        orders = [c for c in orders if c.has("handover") or ("month" in c.raw and PATTERNS.for_long.search(c.raw))]
        limits = [c for c in orders if not c.has("conditional") and not c.about("symptom")]
        self._limits = [clause for clause in limits if all(clause.raw != c.raw for c in self.clauses)][:MOST_LIMITS]
        self.clauses += self._limits

    def _kinds_of(self, found: Sentence) -> set[DirectiveKind]:
        return self._kinds.get((id(found.passage.origin), found.passage.start), set())

    def _gather(self, section: SectionKind, kinds: set[DirectiveKind]) -> list[Clause]:
        """The final section of this kind, then the directives from elsewhere that name something new."""
        listed = [s for s in _final(self._facts, section) if not self._kinds_of(s) or self._kinds_of(s) - WARNINGS]
        elsewhere = [found for found in self._directed if self._kinds_of(found) & kinds]
        told = {clause.raw for clause in self.clauses}
        found = [clause for clause in _clauses(listed[:LONGEST_LIST]) if clause.raw not in told]
        count = len(found := [clause for clause in found if not any(clause.gist < other.gist for other in found)])
        for clause in _clauses(elsewhere[-LONGEST_LIST:][::-1]):  # the later telling is the one to keep
            is_of_a_medicine = clause.has("hold", "stop") or clause.words[:2] == ["do", "not"]
            if clause.raw not in told and not is_of_a_medicine and is_news(clause, found):
                found.insert(count, clause)
        self.clauses += found
        return found

    def write(self) -> Iterator[Statement]:
        if self._facts.outcome != "died":
            yield from _medicines(self._facts)
            yield from _lines("Care", self._limits)
            yield from _lines("Pending", self._pending)
            yield from _lines("Follow-up", self._visits)


def advice(clauses: list[Clause]) -> Iterator[Statement]:
    for clause in clauses:
        label = f"{clause.setting.author} advised: " if clause.setting.author else "Plan: "
        yield line("transitions", sentence(("" if clause.label else label) + _text(clause)), clause.sources)
