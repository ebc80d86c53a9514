"""Runs as tables. Several seeds get their spread and Welch's t-test; a single run gets intervals and a paired test."""

import csv
import io
import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from msgspec import Struct, structs

from dischargekit.errors import InputError
from dischargekit.models.experiment.plan import Plan
from dischargekit.scoring.metric import Metric
from dischargekit.scoring.protocols import Scores
from dischargekit.scoring.significance import interval, paired_test, seeds_test, spread

NOT_A_SHARE = {"reading_grade"}


class Run(Struct, frozen=True):
    scores: Scores
    gates: list[tuple[float, float]]


class Cell(Struct):
    """One metric of one row on one group of stays. A field that does not apply is NaN."""

    group: str
    row: str
    metric: str
    stays: int
    runs: int
    mean: float
    deviation: float = math.nan
    low: float = math.nan
    high: float = math.nan
    baseline: float = math.nan
    p_value: float = math.nan

    @property
    def scale(self) -> int:
        return 1 if self.metric in NOT_A_SHARE else 100


def summarise(
    plan: Plan, runs: Mapping[str, list[Run]], group: str, places: Mapping[str, Sequence[int]] | None = None
) -> list[Cell]:
    """`places` gives each row's stays in the group."""

    def metrics(row: str, name: str) -> list[Metric]:
        return [run.scores.metrics[name].of(places[row]) if places else run.scores.metrics[name] for run in runs[row]]

    known = runs[plan.rows[0].name][0].scores.metrics
    names = dict.fromkeys(name for start in plan.metrics for name in known if name.startswith(start))
    if not any(name.startswith(plan.metrics[0]) for name in known):
        raise InputError(f'there is no metric "{plan.metrics[0]}" here: choose from {", ".join(known)}')
    return [
        _cell(group, row.name, name, metrics(row.name, name), metrics(row.baseline, name) if row.baseline else [])
        for row in plan.rows
        if places is None or row.name in places
        for name in names
    ]


def _cell(group: str, row: str, name: str, own: list[Metric], baseline: list[Metric]) -> Cell:
    values, baseline_values = ([metric.value for metric in side] for side in (own, baseline))
    cell = Cell(group, row, name, len(own[0].counts), len(own), fmean(values))
    if len(own) > 1:
        cell.deviation = spread(values)[1]
    else:
        estimate = interval(own[0])
        cell.low, cell.high = estimate.low, estimate.high
    if baseline:
        cell.baseline = fmean(baseline_values)
    if len(own) > 1 and len(baseline) > 1:
        cell.p_value = seeds_test(values, baseline_values).p_value
    elif len(own) == len(baseline) == 1:
        cell.p_value = paired_test(own[0], baseline[0]).p_value
    return cell


def csv_table(cells: Sequence[Cell]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Cell.__struct_fields__)
    for cell in cells:
        writer.writerow(_number(value, ".5g") if isinstance(value, float) else value for value in structs.astuple(cell))
    return text.getvalue()


def markdown(plan: Plan, runs: Mapping[str, list[Run]], cells: Sequence[Cell], setting: str) -> str:
    scores = runs[plan.rows[0].name][0].scores
    how = (
        f"the mean ± the standard deviation of {len(plan.seeds)} seeds, and p is from Welch's t-test over the seeds"
        if len(plan.seeds) > 1
        else "of one run, with 95% bootstrap intervals, and p is from a paired randomisation test over the stays"
    )
    lines = [f"# {plan.title}", "", f"{plan.note.strip()} {setting}".strip(), "", f"Scores (× 100) are {how}."]
    for group in dict.fromkeys(cell.group for cell in cells):
        members = [cell for cell in cells if cell.group == group]
        lines += [""] if group == "all" else ["", f"## By {group} ({members[0].stays} stays)", ""]
        lines += _table(plan, members, runs if group == "all" else {})
    notes = [f"- {note}" for note in scores.notes]
    return "\n".join([*lines, "", *notes, f"- Signature: `{scores.signature}`", ""])


def _table(plan: Plan, cells: Sequence[Cell], runs: Mapping[str, list[Run]]) -> Iterator[str]:
    names = list(dict.fromkeys(cell.metric for cell in cells))
    gates = {row: [pair for run in made for pair in run.gates] for row, made in runs.items()}
    table = [["Model", *names, "Against", f"Change in {names[0]}", "p", "Mean λ1", "Mean λ2"]]
    for row in plan.rows:
        if own := [cell for cell in cells if cell.row == row.name]:
            means = [f"{fmean(gate):.2f}" for gate in zip(*gates.get(row.name, []), strict=True)] or ["", ""]
            tested = [row.baseline, _change(own[0]), _number(own[0].p_value, ".2g")]
            table.append([row.name, *map(_score, own), *tested, *means])
    table = list(map(list, zip(*(column for column in zip(*table, strict=True) if any(column[1:])), strict=True)))
    for line in [table[0], ["---"] * len(table[0]), *table[1:]]:
        yield "| " + " | ".join(text.replace("|", "\\|") for text in line) + " |"


def _score(cell: Cell) -> str:
    mean, deviation, low, high = (cell.scale * value for value in (cell.mean, cell.deviation, cell.low, cell.high))
    if math.isnan(mean):
        return "n/a"
    return f"{mean:.1f} ± {deviation:.1f}" if cell.runs > 1 else f"{mean:.1f} ({low:.1f} to {high:.1f})"


def _change(cell: Cell) -> str:
    difference = cell.mean - cell.baseline
    relative = f" ({difference / cell.baseline:+.1%})" if cell.baseline > 0 else ""
    return _number(cell.scale * difference, "+.1f") + relative


def _number(value: float, style: str) -> str:
    return "" if math.isnan(value) else format(value, style)
