"""Plants errors in correct texts and counts those that the checker catches, and its false alarms.

`python -m benchmarks checker` prints the rates and the time of one check.
`python -m benchmarks.checker` lists each error missed and each unaltered sentence that blocks.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import dischargekit
from benchmarks.checker_plants import Plant, as_written, marked_plants, sheet_plants, summary_plants
from benchmarks.harness import SHARED_DATA, Row, median_seconds
from dischargekit import InputError, Note, Record
from dischargekit.checks import Checker, Report
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.understand import understand
from dischargekit.draft import DocumentKind
from dischargekit.knowledge.library import Library
from dischargekit.pipeline import facts_of

ROOT = Path(__file__).resolve().parents[1]
REWORDED = sorted((ROOT / "benchmarks" / "checker_texts").glob("*.txt"))
SEED = 6
SUMMARIES = 300  # the first of the test split, on which no rule was developed
CHARTS = ("mtsamples-discharge/notes/*", "fictional-stays/stays/*", "ccda-discharge/*.xml")
MEASURES = {  # each with its title and target
    "medicine": ("Medicine errors blocked", "98%"),
    "negation": ("Negation errors caught", "90%"),
    "dropped_denial": ("Harder: any denial dropped", ""),
    "side": ("Wrong sides caught", "90%"),
    "number": ("Wrong numbers and dates caught", "90%"),
    "condition": ("Invented conditions caught", "90%"),
    "removed_medicine": ("Removed medicines reported", "95%"),
    "removed_follow_up": ("Removed follow-ups reported", "95%"),
    "blocked_sentences": ("Unaltered sentences that block", ""),
    "doubted_sentences": ("The same, or with a warning", ""),
    "blocked_texts": ("Unaltered texts that block", ""),
}


class Tally:
    """One column of the table."""

    def __init__(self) -> None:
        self.outcomes: dict[str, list[bool]] = defaultdict(list)
        self.misses: list[str] = []

    def rate(self, measure: str) -> str:
        hits = self.outcomes[measure]
        return f"{sum(hits) / len(hits):.1%} of {len(hits):,}" if hits else ""

    def false_alarms(self, clean: Report) -> None:
        for verdict in clean.sentences:
            self.outcomes["blocked_sentences"].append(verdict.blocked)
            self.outcomes["doubted_sentences"].append(any(f.severity != "info" for f in verdict.findings))
        self.outcomes["blocked_texts"].append(clean.blocked)
        for finding in (finding for finding in clean.findings if finding.severity == "blocking"):
            self.misses.append(f"BLOCKED {finding.draft_span and finding.draft_span.quote!r}: {finding.message}")

    def plant(self, checker: Checker, text: str, document: DocumentKind, plants: Iterable[Plant]) -> None:
        """A finding counts only if the unaltered text lacks it. A medicine error must block."""
        clean = checker.check(text, document)
        self.false_alarms(clean)
        known = Counter((finding.kind, finding.message) for finding in clean.findings)
        for plant in plants:
            findings = checker.check(plant.text, document).findings
            counts = Counter((finding.kind, finding.message) for finding in findings) - known
            new = [f for f in findings if (f.kind, f.message) in counts and f.severity != "info"]
            if plant.kind.startswith("removed"):
                is_caught = any(finding.kind.startswith("omitted") for finding in new)
            else:  # the line that it replaces being missed is not the error being caught
                new = [finding for finding in new if finding.draft_span]
                is_caught = any(f.severity == "blocking" for f in new) if plant.kind == "medicine" else bool(new)
            self.outcomes[plant.kind].append(is_caught)
            self.misses += [] if is_caught else [f"MISSED {plant.kind}: {plant.note!r}"]


def _checker(facts: Facts) -> Checker:
    return Checker(facts, Library.starter().consult(facts))


def own_sheets() -> Tally:
    tally = Tally()
    for path in sorted(path for glob in CHARTS for path in SHARED_DATA.glob(glob))[::2]:
        with suppress(InputError):
            checker = _checker(facts_of(dischargekit.read(path)))
            if sheet := checker.grounded.instructions:
                plants = sheet_plants(sheet, checker.facts, Random(f"{SEED}{path.name}"))
                tally.plant(checker, sheet.text, "instructions", plants)
    return tally


def human_summaries() -> Tally:
    tally = Tally()
    with gzip.open(SHARED_DATA / "multiclinsum-en" / "test.jsonl.gz", "rt", encoding="utf-8") as file:
        for pair in map(json.loads, file.readlines()[:SUMMARIES]):
            checker = _checker(understand(Record(pair["id"], (Note("report.txt", pair["source"]),))))
            plants = summary_plants(pair["target"], checker.facts, Random(f"{SEED}{pair['id']}"))
            tally.plant(checker, pair["target"], "course", plants)
    return tally


def marked_texts(files: Iterable[Path]) -> Iterator[tuple[Facts, DocumentKind, str]]:
    """Each text opens with "=== CHART DOCUMENT"."""
    for block in (block for file in files for block in file.read_text("utf-8").split("=== ")[1:]):
        head, _, marked = block.partition("\n")
        chart, document = head.split()
        path = SHARED_DATA / chart.removeprefix("shared/") if chart.startswith("shared/") else ROOT / chart
        yield facts_of(dischargekit.read(path)), "course" if document == "course" else "instructions", marked


def reworded(files: Iterable[Path]) -> Tally:
    tally = Tally()
    for facts, document, marked in marked_texts(files):
        tally.plant(_checker(facts), as_written(marked), document, marked_plants(marked))
    return tally


def _columns() -> dict[str, Tally]:
    return {"Our sheets": own_sheets(), "Human summaries": human_summaries(), "Reworded": reworded(REWORDED)}


def _print_rates(columns: dict[str, Tally]) -> None:
    rows = [("Measure", "Target", *columns)]
    rows += [(*heads, *(tally.rate(measure) for tally in columns.values())) for measure, heads in MEASURES.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in (rows[0], ["-" * width for width in widths], *rows[1:]):
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    print()


def _timings() -> Iterator[Row]:
    drafter, texts = dischargekit.Drafter(), list(marked_texts(REWORDED))
    for kind, name in (("instructions", "sheet"), ("course", "course")):
        facts, document, marked = max((text for text in texts if text[1] == kind), key=lambda t: len(as_written(t[2])))
        text = as_written(marked)
        seconds = median_seconds(partial(drafter.check, text, facts, document))
        yield Row(f"One check of the longest reworded {name}", seconds, note=f"{len(text.split())} words")


def run() -> Iterator[Row]:
    _print_rates(_columns())
    return _timings()


if __name__ == "__main__":
    for title, tally in _columns().items():
        print(*(f"{title}: {miss}\n" for miss in tally.misses), sep="", end="")
