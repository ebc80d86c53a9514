"""The first metric of an experiment as a picture: a curve for a sweep, otherwise bars."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from dischargekit.models.experiment.plan import Plan
from dischargekit.models.experiment.tables import Cell


def plot(plan: Plan, cells: Sequence[Cell], path: Path) -> None:
    shown = [cell for cell in cells if (cell.group, cell.metric) == ("all", cells[0].metric)]
    means = [cell.scale * cell.mean for cell in shown]
    errors = [cell.scale * (cell.deviation if cell.runs > 1 else (cell.high - cell.low) / 2) for cell in shown]
    places = [row.x for row in plan.rows if row.x is not None]
    is_sweep = len(places) == len(shown)
    figure = Figure(figsize=(8, 4 if is_sweep else 1.4 + 0.3 * len(shown)), layout="constrained")
    axes = figure.subplots()
    label = f"{cells[0].metric} (± {'standard deviation' if len(plan.seeds) > 1 else 'half the 95% interval'})"
    if is_sweep:
        axes.errorbar(places, means, errors, marker="o", capsize=3)
        axes.set(xlabel=plan.x_label, ylabel=label)
    else:
        colours = ["tab:blue" if row.baseline else "tab:gray" for row in plan.rows]
        axes.barh(range(len(shown)), means, xerr=errors, color=colours)
        axes.set_yticks(range(len(shown)), [cell.row for cell in shown], parse_math=False)
        axes.set(xlabel=label)
        axes.invert_yaxis()
    figure.suptitle(plan.title, parse_math=False)
    figure.savefig(path, dpi=100)
