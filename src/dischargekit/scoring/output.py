"""A report as text, and the challenge's two files."""

import csv
import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from dischargekit.render.json import json_line
from dischargekit.render.layout import printable
from dischargekit.scoring.evaluation import Example, Report, Table
from dischargekit.scoring.inputs import DOCUMENT_COLUMNS, Texts, text_of
from dischargekit.scoring.protocols import CHALLENGE_METRICS

COLUMN_WIDTH = 58
# The columns of the paper's table of subgroups. The JSON has every metric.
SUBGROUP_METRICS = ("overall", "bleu4", "rougel", "meteor")


def _number(value: float, sign: str = "") -> str:
    return "n/a" if math.isnan(value) else f"{value:{sign}.4f}"


def _range(low: float, high: float) -> str:
    return "" if math.isnan(low) else f"{low:.4f} to {high:.4f}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def _scores(report: Report) -> Iterator[str]:
    documents = report.documents if len(report.documents) > 1 else {}
    rows = [["Metric", "Score", "95% interval", *documents, ""]]
    for name, value in report.scores.items():
        each = (_number(table.scores[name]) if name in table.scores else "" for table in documents.values())
        remark = f"stand-in for {report.stand_ins[name]}" if name in report.stand_ins else ""
        rows.append([name, _number(value), _range(*report.intervals[name]), *each, remark])
    return _aligned(rows)


def _comparisons(report: Report) -> Iterator[str]:
    if report.paired:
        rows = [["Paired test", "Difference", "95% interval", "p"]]
        for name, test in report.paired.items():
            gap = test.difference
            rows.append([name, _number(gap.value, "+"), _range(gap.low, gap.high), _number(test.p_value)])
        yield from _aligned(rows)
    if report.seeds:
        rows = [["t-test over seeds", "Mean", "SD", "Other system", "SD", "p"]]
        for name, t in report.seeds.items():
            rows.append([name, *map(_number, (t.mean, t.deviation, t.baseline_mean, t.baseline_deviation, t.p_value))])
        yield from _aligned(rows)


def _subgroups(by: str, groups: dict[str, Table], names: Sequence[str]) -> Iterator[str]:
    shown = [name for name in names if name == "bleu" or name.startswith(SUBGROUP_METRICS)]
    rows = [[f"By {by}", "Stays", *shown]]
    for group, table in groups.items():
        cells = (f"{_number(table.scores[name])} ({_range(*table.intervals[name])})" for name in shown)
        rows.append([printable(group), f"{table.stays:,}", *cells])
    return _aligned(rows)


def _side_by_side(example: Example) -> Iterator[str]:
    def column(title: str, text: str | None) -> list[str]:
        lines = (text or "").splitlines()
        return [title, *(part for line in lines for part in textwrap.wrap(printable(line), COLUMN_WIDTH))]

    yield f"\n{printable(example.id)}: ROUGE-1 {example.rouge1:.4f}"
    columns = column("PREDICTION", example.prediction), column("REFERENCE", example.reference)
    for left, right in zip_longest(*columns, fillvalue=""):
        yield f"{left:<{COLUMN_WIDTH}} | {right}".rstrip()


def _extremes(report: Report) -> Iterator[str]:
    for document in report.documents:
        best, worst = report.best[document], report.worst[document]
        if best[0].prediction is None:
            rows = [[f"Best {document}", "ROUGE-1", f"Worst {document}", "ROUGE-1"]]
            for pair in zip(best, worst, strict=True):
                rows.append([cell for example in pair for cell in (printable(example.id), _number(example.rouge1))])
            yield from _aligned(rows)
            continue
        for title, examples in (("Best", best), ("Worst", worst)):
            yield f"\n{title} {document}"
            for example in examples:
                yield from _side_by_side(example)


def report_text(report: Report) -> str:
    lines = [f"Protocol {report.protocol}, {report.stays:,} stay{'s' * (report.stays != 1)}", *_scores(report)]
    lines += ["", *report.notes, f"Signature: {report.signature}", *_comparisons(report)]
    for by, groups in report.subgroups.items():
        lines += _subgroups(by, groups, list(report.scores))
    return "\n".join([*lines, *_extremes(report)]) + "\n"


def challenge_scores(report: Report) -> dict[str, float]:
    """The challenge's keys in its order. A stand-in keeps its own name."""
    name_in_place = {report.stand_ins.get(name, name): name for name in report.scores}
    names = (name_in_place[place] for place in (*CHALLENGE_METRICS, "overall") if place in name_in_place)
    return {name: report.scores[name] for name in names}


def _cell(text: str) -> str:
    # A leading space keeps a spreadsheet from running the text as a formula, and changes no score.
    return f" {text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def write_results(folder: Path, report: Report, predictions: Texts, inputs: Sequence[Path]) -> None:
    """report.json and scores.json, and submission.csv where the predictions have both documents and it is no input."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    (folder / "report.json").touch(0o600)  # it may quote drafts, in a folder that was there and is open to others
    (folder / "report.json").write_bytes(json_line(report))
    scores = challenge_scores(report) if report.protocol == "discharge-me" else report.scores
    (folder / "scores.json").write_bytes(json_line(scores))
    submission, documents = folder / "submission.csv", predictions.documents
    if len(documents) < 2 or submission.resolve() in map(Path.resolve, inputs):
        return
    submission.touch(0o600)
    with submission.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["hadm_id", *(DOCUMENT_COLUMNS[document][0] for document in documents)])
        for stay_id, row in predictions.rows.items():
            writer.writerow(map(_cell, [stay_id, *(text_of(row, document) or "" for document in documents)]))
