"""All that a text may rest on: the chart's sentences, and the same facts in the patient's words."""

from collections import defaultdict
from functools import cached_property
from math import log

from msgspec import Struct

from dischargekit.checks.claims import Claim, claim_of, claim_of_text
from dischargekit.checks.figures import Figure, find_figures
from dischargekit.checks.medicines.reading import find_uses
from dischargekit.checks.medicines.uses import Use
from dischargekit.checks.signs import OPEN, Signs, read_signs
from dischargekit.checks.words import PATTERNS, courtesy_stems, linking_stems, respelled, stems
from dischargekit.clinical.chart import Mention, Passage, Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication, hospital_only
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.draft import Document, Statement
from dischargekit.record import Source

CANDIDATES = 5
NEARLY = 0.8  # of the best score
COMMON = 200  # a word in more passages than this picks none out


class Basis(Struct, eq=False, dict=True):
    """A sentence of the chart, or a line that the grounded writer made from it."""

    text: str
    source: Source | None
    features: set[str]  # stems, and "#id" for each concept
    sentence: Sentence | None = None
    statement: Statement | None = None
    terms: tuple[tuple[int, int, set[str]], ...] = ()  # the span and ids of each concept

    @property
    def tells(self) -> bool:
        """Advice and warning signs say nothing of what happened."""
        return not self.statement or (self.statement.origin == "record" and self.statement.part in ("why", "done"))

    @cached_property
    def may_deny(self) -> bool:
        """Quicker than reading its signs."""
        return bool(PATTERNS.denial.search(self.text))

    @cached_property
    def signs(self) -> Signs:
        signs = read_signs(self.text, self.terms)
        for mention in self.sentence.mentions if self.sentence else ():
            for word in signs.words if mention.status != "present" else ():
                word.sign = min(word.sign, OPEN) if mention.start <= word.start < mention.end else word.sign
        return signs

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        return find_figures(self.text)

    @property
    def evidence(self) -> tuple[Source, ...]:
        return (self.source,) if self.source else ()


class Support(Struct, frozen=True):
    score: float = 0.0  # the share of the sentence's weight that the best basis holds
    bases: tuple[Basis, ...] = ()  # the best first, then those nearly as good
    known: float = 0.0  # the share that the chart holds anywhere


class Ground:
    def __init__(self, facts: Facts, sheet: Document | None) -> None:
        self.facts = facts
        self._uses: dict[str, list[Use]] = {}
        self.lines = [line for line in sheet.lines if line.statement.role == "text"] if sheet else []

    @cached_property
    def sheet(self) -> list[tuple[Statement, Claim]]:
        return [(line.statement, claim_of_text(line.text)) for line in self.lines]

    @cached_property
    def chart(self) -> list[Basis]:
        """Words aimed at software, and the rest of their paragraph, support nothing."""
        bases = []
        for section in self.facts.chart.sections:
            for item in section.items:
                aside = CUES.aside.search(item.passage.text)
                for sentence in item.sentences:
                    passage = sentence.passage
                    if aside and passage.start + len(passage.text) > item.passage.start + aside.start():
                        break
                    ids = {f"#{id_}" for mention in sentence.mentions for id_ in lineage(mention.concept.id)}
                    text = f"No {section.heading.text}" if passage.text.lower().rstrip(".") == "none" else passage.text
                    terms = tuple((m.start, m.end, {*lineage(m.concept.id)}) for m in sentence.mentions)
                    bases.append(Basis(text, passage.source(), stems(text) | ids, sentence, terms=terms))
        return bases

    @cached_property
    def bases(self) -> list[Basis]:
        written = [
            Basis(claim.text, next(iter(statement.evidence), None), claim.features, None, statement, claim.terms)
            for statement, claim in self.sheet
        ]
        return self.chart + written

    @cached_property
    def text(self) -> str:
        return "\n".join(basis.text for basis in (*self.bases, self._frame))

    @cached_property
    def _frame(self) -> Basis:
        """The headings and the patient's identity, which are in no sentence."""
        headings = (section.heading.text for section in self.facts.chart.sections)
        patient = self.facts.patient
        age = f"{patient.age:g} years old" if patient.age else ""
        days = (f"{note.time:%A %m/%d/%Y}" for note in self.facts.record.notes if note.time)
        return Basis("\n".join([*headings, *days, patient.name, patient.birth_date, age]), None, set())

    @cached_property
    def postings(self) -> dict[str, list[int]]:
        postings = defaultdict(list)
        for number, basis in enumerate(self.bases):
            for feature in basis.features:
                postings[feature].append(number)
        return dict(postings)

    @cached_property
    def mentions(self) -> dict[str, list[Mention]]:
        """By concept, and under each concept that it is a kind of."""
        mentions = defaultdict(list)
        for basis in self.chart:
            for mention in basis.sentence.mentions if basis.sentence else ():
                for id_ in lineage(mention.concept.id):
                    mentions[id_].append(mention)
        return dict(mentions)

    @cached_property
    def figures(self) -> dict[str | float, list[tuple[Basis, Figure]]]:
        """By scale, and each number by how it is written too. The headings and the patient's identity count."""
        figures = defaultdict[str | float, list[tuple[Basis, Figure]]](list)
        for basis in (*self.bases, self._frame):
            for figure in basis.figures:
                for key in (figure.scale,) if figure.written is None else (figure.scale, figure.written):
                    figures[key].append((basis, figure))
        return dict(figures)

    @cached_property
    def told(self) -> list[Claim]:
        """The sheet's lines that state the chart's facts. Warning signs and the library's advice state none."""
        return [
            claim for line, claim in self.sheet if line.origin == "record" and line.part not in ("help", "medicines")
        ]

    @cached_property
    def orders(self) -> list[tuple[Statement, Claim, Signs]]:
        """Each order but a medicine's, with its signs as the sheet words it and as the chart does."""
        lines = [
            (s, line) for s, line in self.sheet if s.part in ("home", "medicines", "appointments") and not s.medicine
        ]
        charted = ((s, line, source) for s, line in lines for source in s.evidence[:1] if s.origin == "record")
        return [(s, line, line.signs) for s, line in lines] + [
            (s, line, read_signs(q.quote, ())) for s, line, q in charted
        ]

    @cached_property
    def affirmed_on_the_sheet(self) -> set[str]:
        named = (
            n
            for claim in self.told
            for n in claim.named
            if n.context.status == "present" and OPEN not in claim.signs.of(n.start, n.start + 1)
        )
        return {f"#{id_}" for one in named for own in one.ids for id_ in lineage(own)}

    @cached_property
    def hospital_only(self) -> tuple[Medication, ...]:
        return hospital_only(self.facts.chart)

    @cached_property
    def has_a_discharge_list(self) -> bool:
        return any(section.kind == "discharge_medicines" for section in self.facts.chart.sections)

    def medicine_line(self, medicine: Medication) -> str:
        lines = [line for line in self.lines if line.statement.medicine == medicine.name]
        return " ".join(line.text for line in lines if line.statement.evidence == medicine.evidence)

    def uses_in(self, passage: Passage) -> list[Use]:
        if passage.text not in self._uses:
            self._uses[passage.text] = find_uses([claim_of(passage)])
        return self._uses[passage.text]

    def section_of(self, claim: Claim) -> str:
        sentences = (basis.sentence for basis in self.chart if basis.sentence)
        return next((sentence.section for sentence in sentences if sentence.passage.text == claim.passage.text), "")

    def spells(self, word: str) -> bool:
        """Whether the word is there, give or take its ending. Stems are too short: "pneumonia" is no "pneumothorax"."""
        word = respelled(word.lower())
        return word[: max(5, len(word) - 3)] in self._respelled

    @cached_property
    def _respelled(self) -> str:
        """The sheet spells out the chart's shorthand."""
        texts = [*(basis.text for basis in (*self.chart, self._frame)), *(c.text for c in self.told)]
        return respelled("\n".join(texts).lower())

    def weigh(self, features: set[str]) -> float:
        """Rare features weigh most."""
        weights, unknown = self._weights, log(2 + len(self.bases) / 2)
        return sum(weights.get(feature, unknown) for feature in features)

    @cached_property
    def _weights(self) -> dict[str, float]:
        return {feature: log(2 + len(self.bases) / len(numbers)) for feature, numbers in self.postings.items()}

    def holding(self, features: set[str]) -> list[Basis]:
        numbers = min((self.postings.get(feature, []) for feature in features), key=len, default=[])
        return [self.bases[number] for number in numbers if features <= self.bases[number].features]

    def support(self, claim: Claim) -> Support:
        """A concept counts once, by any of its names. Rare words weigh most, and the latest of equals wins."""
        ideas, words = [], set(claim.stems)
        dates = " ".join(claim.text[f.start : f.end] for f in claim.figures if f.scale == "date")  # "June 4" is 06/04
        idle = stems(dates) | linking_stems() | (courtesy_stems() if claim.for_patient else set())
        words -= {word for word in words & idle if word not in self.postings}
        for named in claim.named:
            ids = {f"#{id_}" for id_ in named.ids} & self.postings.keys()
            if ids:
                ideas.append(ids)
                words -= stems(claim.text[named.start : named.end])
        scores: dict[int, float] = defaultdict(float)
        total = known = 0.0
        for idea in [*ideas, *({word} for word in sorted(words))]:
            numbers = {number for feature in idea for number in self.postings.get(feature, ())[-COMMON:]}
            weight = log(2 + len(self.bases) / (len(numbers) or 2)) * (2 if "#" in min(idea) else 1)
            total, known = total + weight, known + weight * bool(numbers)
            for number in numbers:
                scores[number] += weight
        best = sorted(scores, key=lambda number: (scores[number], number), reverse=True)[:CANDIDATES]
        if not best:
            return Support()
        near = tuple(self.bases[number] for number in best if scores[number] >= NEARLY * scores[best[0]])
        return Support(scores[best[0]] / total, near, known / total)
