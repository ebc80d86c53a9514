"""What `prepare` kept, dropped and noticed, so that the owner of the data can audit it."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from dischargekit.corpus.examples import Example
from dischargekit.corpus.overlap import RUN
from dischargekit.corpus.stay import SPLITS, Split, Stay
from dischargekit.corpus.store import DROPPED
from dischargekit.corpus.targets import template
from dischargekit.draft import DocumentKind

_LOOKS_LIKE_A_HEADING = re.compile(r"^[ \t]*([A-Z][A-Za-z /&'-]{2,50}):[ \t]*$", re.MULTILINE)
_MIN_PATIENTS = 3  # a rarer label could be somebody's name
_LISTED = 20


class Report:
    def __init__(self, origin: str, documents: Sequence[DocumentKind]) -> None:
        self.origin, self.documents = origin, documents
        self.read = 0
        self.dropped: list[tuple[str, DocumentKind, str]] = []  # stay, target, reason
        self.notes_left_out: Counter[str] = Counter()
        self.sections: Counter[str] = Counter()
        self.copies_removed = 0
        self.overlaps: list[tuple[float, str, DocumentKind]] = []
        self._unknown: Counter[str] = Counter()
        self._patients_with: dict[str, set[str]] = defaultdict(set)
        self._patients: dict[Split, set[str]] = {split: set() for split in SPLITS}
        self._totals: dict[Split, Counter[str]] = {split: Counter() for split in SPLITS}

    def note(self, example: Example) -> None:
        stay = example.stay
        self.read += 1
        self.dropped += [(stay.id, document, reason) for document, reason in example.dropped.items()]
        self.sections.update({heading.kind for note in example.notes for heading in note.headings})
        self.copies_removed += example.had_copy
        self.overlaps += [(share, stay.id, document) for document, share in example.overlap.items() if share]
        unknown = set()
        for note in example.notes:
            known = {heading.label for heading in note.headings if heading.kind != "other"}
            found = _LOOKS_LIKE_A_HEADING.finditer(note.text)
            unknown |= {
                match[1].lower() for match in found if match[1].strip() not in known and note.is_kept(match.start())
            }
        self._unknown.update(unknown)
        for label in unknown:
            if len(self._patients_with[label]) < _MIN_PATIENTS:
                self._patients_with[label].add(stay.patient)

    def counted(self, stays: Iterable[Stay]) -> Iterator[Stay]:
        for stay in stays:
            self._patients[stay.split].add(stay.patient)
            totals = self._totals[stay.split]
            totals.update(stays=1, source_words=len(stay.source.split()), coded=bool(stay.diagnoses))
            for document in self.documents:
                if text := stay.target(document):
                    totals.update({document: 1, f"{document}_words": len(text.split())})
            yield stay

    def unknown_headings(self) -> list[tuple[str, int]]:
        common = self._unknown.most_common()
        return [(label, count) for label, count in common if len(self._patients_with[label]) >= _MIN_PATIENTS][:_LISTED]

    def patients_in_two_splits(self) -> int:
        splits = Counter(patient for patients in self._patients.values() for patient in patients)
        return sum(count > 1 for count in splits.values())

    def summary(self) -> str:
        """The counts of the Re3Writer paper's Table 1, and the reasons for what is missing from them."""
        totals = [self._totals[split] for split in SPLITS]

        def mean(name: str, of: str) -> list[str]:
            return [f"{total[f'{name}_words'] / max(total[of], 1):.1f}" for total in totals]

        rows: list[Sequence[object]] = [
            ["Stays", *(total["stays"] for total in totals)],
            ["Patients", *(len(self._patients[split]) for split in SPLITS)],
            ["Stays with diagnosis codes", *(total["coded"] for total in totals)],
            ["Mean words in the input", *mean("source", "stays")],
        ]
        for document in self.documents:
            rows.append([f"Stays with {document}", *(total[document] for total in totals)])
            rows.append([f"Mean words in the {document}", *mean(document, document)])
        reasons = Counter((document, reason) for _, document, reason in self.dropped)
        return "\n\n".join(
            [
                _table(["", *SPLITS], rows),
                f"Stays read: {self.read:,}. Patients in more than one split: {self.patients_in_two_splits():,}.",
                _table(["Dropped target", "Reason", "Stays"], [(*key, count) for key, count in reasons.most_common()]),
            ]
        ).strip()

    def markdown(self) -> str:
        kinds = dict.fromkeys([*template().headings.values(), *sorted(self.sections.keys() - {"other"})])
        found = [(kind, self.sections[kind], f"{self.sections[kind] / max(self.read, 1):.1%}") for kind in kinds]
        above = [
            (f"over {limit:.0%}", sum(share > limit for share, _, _ in self.overlaps)) for limit in (0, 0.1, 0.25, 0.5)
        ]
        worst = [(id_, document, f"{share:.0%}") for share, id_, document in heapq.nlargest(_LISTED, self.overlaps)]
        parts = [
            f"# Corpus report\n\nMade from {self.origin}. Words are split at white space.",
            self.summary(),
            f"`{DROPPED}` names each dropped target. A stay is kept while it has one target left.",
            _table(["Notes left out", "Notes"], sorted((+self.notes_left_out).items())),
            "## Sections found",
            _table(["Section", "Stays", "Share"], found),
            "## Unknown headings in the inputs",
            _table(["Heading", "Stays"], self.unknown_headings())
            or f"None is used for {_MIN_PATIENTS} patients or more.",
            "## Overlap between input and target",
            f"Stays in which a repeat of a target was removed from the input: {self.copies_removed:,}. "
            f"What is left, as the share of a target's runs of {RUN} words that its input also holds:",
            _table(["Overlap", "Targets"], above),
            _table(["Stay", "Target", "Overlap"], worst),
        ]
        return "\n\n".join(filter(None, parts)) + "\n"


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    if not rows:
        return ""
    cells = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def _cell(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else re.sub(r"([\\|<\[`])", r"\\\1", " ".join(str(value).split()))
