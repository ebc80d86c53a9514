"""Plants errors in correct texts and counts those that the checker catches, and its false alarms.

    python -m benchmarks.checker [tuning] [misses]

Each source has a "tuning" part, on which the rules were written. `run` reports the rest.
"""

import gzip
import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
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
SEED = 6
SEEN_SUMMARIES = 200  # of the valid split; the rules were written on these and on the test split
CHARTS = ("mtsamples-discharge/notes/*", "fictional-stays/stays/*", "ccda-discharge/*.xml")


class Tally:
    def __init__(self) -> None:
        self.hits: Counter[tuple[str, str]] = Counter()
        self.totals: Counter[tuple[str, str]] = Counter()
        self.misses: list[str] = []

    def count(self, source: str, measure: str, hit: bool) -> None:
        self.hits[source, measure] += hit
        self.totals[source, measure] += 1

    def false_alarms(self, source: str, clean: Report) -> None:
        for verdict in clean.sentences:
            self.count(source, "unaltered sentences called blocking", verdict.blocked)
            self.count(
                source,
                "unaltered sentences with a warning or worse",
                any(f.severity != "info" for f in verdict.findings),
            )
        self.count(source, "unaltered texts with a blocking finding", clean.blocked)
        for finding in (finding for finding in clean.findings if finding.severity == "blocking"):
            self.misses.append(f"{source}: ALARM {finding.draft_span and finding.draft_span.quote} | {finding.message}")

    def plant(self, source: str, checker: Checker, text: str, document: DocumentKind, plants: Iterable[Plant]) -> None:
        """A finding counts only if the unaltered text lacks it. A medicine error must block."""
        clean = checker.check(text, document)
        self.false_alarms(source, clean)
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
            self.count(source, f"{plant.kind}: caught", is_caught)
            self.misses += [] if is_caught else [f"{source}: MISSED {plant.kind}: {plant.note!r}"]


def _checker(facts: Facts) -> Checker:
    return Checker(facts, Library.starter().consult(facts))


def _own_drafts(tally: Tally, tuning: bool) -> None:
    for path in sorted(path for glob in CHARTS for path in SHARED_DATA.glob(glob))[tuning::2]:
        with suppress(InputError):
            checker = _checker(facts_of(dischargekit.read(path)))
            draft, random = checker.grounded, Random(f"{SEED}{path.name}")
            tally.false_alarms("own courses", checker.check(draft.hospital_course.text, "course"))
            if sheet := draft.instructions:
                tally.plant(
                    "own sheets", checker, sheet.text, "instructions", sheet_plants(sheet, checker.facts, random)
                )


def _pairs(split: str) -> list[dict[str, str]]:
    with gzip.open(SHARED_DATA / "multiclinsum-en" / f"{split}.jsonl.gz", "rt", encoding="utf-8") as file:
        return list(map(json.loads, file))


def _summaries(tally: Tally, tuning: bool) -> None:
    for pair in _pairs("test") if tuning else _pairs("valid")[SEEN_SUMMARIES:]:
        checker = _checker(understand(Record(pair["id"], (Note("report.txt", pair["source"]),))))
        plants = summary_plants(pair["target"], checker.facts, Random(f"{SEED}{pair['id']}"))
        tally.plant("human summaries", checker, pair["target"], "course", plants)


def _reworded(tally: Tally, tuning: bool) -> None:
    for file in sorted((Path(__file__).parent / "checker_texts" / ("tuning" if tuning else "held-out")).glob("*.txt")):
        chart, _, marked = file.read_text("utf-8").partition("\n")
        checker = _checker(facts_of(dischargekit.read((ROOT if chart.startswith("examples") else SHARED_DATA) / chart)))
        tally.plant("reworded sheets", checker, as_written(marked), "instructions", marked_plants(marked))


def measure(tuning: bool) -> Tally:
    tally = Tally()
    for source in (_own_drafts, _summaries, _reworded):
        source(tally, tuning)
    return tally


def _rows(tally: Tally) -> Iterator[Row]:
    stay = SHARED_DATA / "fictional-stays" / "stays" / "heart-failure"
    text = as_written(
        (Path(__file__).parent / "checker_texts/tuning/heart-failure.txt").read_text("utf-8").partition("\n")[2]
    )
    facts, drafter = facts_of(dischargekit.read(stay)), dischargekit.Drafter()
    rates = (f"{' / '.join(key)} {tally.hits[key]} of {total}" for key, total in sorted(tally.totals.items()))
    yield Row(
        "One check of a reworded sheet", median_seconds(lambda: drafter.check(text, facts)), note="; ".join(rates)
    )
    yield Row("The same, with reading the chart", median_seconds(lambda: dischargekit.check(stay, text)))


def run() -> Iterator[Row]:
    yield from _rows(measure(tuning=False))


if __name__ == "__main__":
    found = measure(tuning="tuning" in sys.argv)
    print(*(found.misses if "misses" in sys.argv else ()), sep="\n")
    for key, total in sorted(found.totals.items()):
        print(f"| {key[0]} | {key[1]} | {found.hits[key]} of {total} | {found.hits[key] / total:.1%} |")
