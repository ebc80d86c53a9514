"""From files of predictions and references to one report."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from dischargekit.errors import InputError
from dischargekit.scoring.inputs import Case, Texts, cases, check_ids, choose_documents
from dischargekit.scoring.metric import Metric, ProtocolName, average
from dischargekit.scoring.protocols import Options, Scores, overall, score_texts
from dischargekit.scoring.significance import RESAMPLES, SEED, PairedTest, SeedsTest, interval, paired_test, seeds_test
from dischargekit.scoring.subgroups import Grouping, subgroups

# A further measure of one document: it gives metrics by name, each with one row of counts for each case.
Measure = Callable[[Sequence[Case]], Mapping[str, Metric]]
EXTREMES = 10


class Request(Struct, frozen=True, kw_only=True):
    protocol: ProtocolName
    document: str | None = None
    options: Options = Options()
    by: tuple[Grouping, ...] = ()
    with_texts: bool = False  # a report is often passed on, so patients' text enters it only on request
    ignore_extra: bool = False
    measures: tuple[Measure, ...] = ()


class Table(Struct, frozen=True):
    stays: int
    scores: dict[str, float]
    intervals: dict[str, tuple[float, float]]


class Example(Struct, frozen=True, omit_defaults=True):
    id: str
    rouge1: float
    prediction: str | None = None
    reference: str | None = None


class Report(Table, frozen=True):
    """Its own scores are the mean over the documents."""

    protocol: str
    signature: str
    stand_ins: dict[str, str]  # each stand-in, with the metric whose place it takes
    notes: list[str]
    documents: dict[str, Table]
    paired: dict[str, PairedTest]
    seeds: dict[str, SeedsTest]
    subgroups: dict[str, dict[str, Table]]
    best: dict[str, list[Example]]
    worst: dict[str, list[Example]]


class _Run(Struct, frozen=True):
    cases: dict[str, list[Case]]
    scores: dict[str, Scores]
    combined: dict[str, Metric]  # over the documents, with a row for each stay


def _score(predictions: Texts, references: Texts, documents: list[str], ids: list[str], request: Request) -> _Run:
    run = _Run({document: cases(predictions, references, document) for document in documents}, {}, {})
    place_of = {stay_id: place for place, stay_id in enumerate(ids)}
    placed: dict[str, list[Metric]] = {}
    for document, pairs in run.cases.items():
        texts = [case.prediction for case in pairs], [case.reference for case in pairs]
        scores = run.scores[document] = score_texts(*texts, request.protocol, request.options)
        for measure in request.measures:
            scores.metrics.update(measure(pairs))
        places = [place_of[case.id] for case in pairs]
        for name, metric in scores.metrics.items():
            placed.setdefault(name, []).append(metric.placed(places, len(ids)))
    combined = {name: average(parts, parts[0].stands_in_for) for name, parts in placed.items()}
    if request.protocol == "discharge-me":
        run.combined.update(overall(combined, both_documents=len(documents) == 2))
    run.combined.update(combined)
    return run


def _table(metrics: Mapping[str, Metric]) -> Table:
    estimates = {name: interval(metric) for name, metric in metrics.items()}
    return Table(
        len(metrics["rouge1"].counts),
        {name: estimate.value for name, estimate in estimates.items()},
        {name: (estimate.low, estimate.high) for name, estimate in estimates.items()},
    )


def _ranked(pairs: list[Case], scores: Scores, with_texts: bool) -> list[Example]:
    """Best first, by ROUGE-1 as in the second paper's analysis."""
    examples = [
        Example(case.id, float(rouge), *((case.prediction, case.reference) if with_texts else ()))
        for case, rouge in zip(pairs, scores.metrics["rouge1"].per_stay, strict=True)
    ]
    return sorted(examples, key=lambda example: (-example.rouge1, example.id))


def evaluate(runs: Sequence[Texts], references: Texts, request: Request, against: Sequence[Texts] = ()) -> Report:
    """Scores the first of `runs`. With a system to compare `against`, their first runs get a paired test, and
    several runs of each, one a training seed, get a t-test."""
    has_seeds = len(runs) > 1 or len(against) > 1
    if has_seeds and min(len(runs), len(against)) < 2:
        raise InputError("a t-test over seeds needs two or more runs of each system: repeat --run and --against")
    usual = "instructions" if request.protocol == "re3writer" else None
    documents = choose_documents([*runs, *against, references], request.document, usual)
    for texts in (*runs, *against):
        check_ids(texts, references, documents, request.ignore_extra)
    # Sorted, so that the intervals do not depend on the order of the rows.
    references = Texts(references.path, dict(sorted(references.rows.items())))
    ids = sorted({case.id for document in documents for case in cases(runs[0], references, document)})
    groups = {by: subgroups([references.rows[stay_id] for stay_id in ids], by) for by in request.by}

    ours, theirs = ([_score(texts, references, documents, ids, request) for texts in side] for side in (runs, against))
    run = ours[0]
    metrics, first = run.combined, run.scores[documents[0]]
    ranked = {name: _ranked(run.cases[name], run.scores[name], request.with_texts) for name in documents}
    table = _table(metrics)
    return Report(
        table.stays,
        table.scores,
        table.intervals,
        protocol=request.protocol,
        signature=f"{first.signature}|documents:{','.join(documents)}|bootstrap:{RESAMPLES},seed-{SEED}",
        stand_ins={name: metric.stands_in_for for name, metric in metrics.items() if metric.stands_in_for},
        notes=[*first.notes, *_notes(runs[0], run, len(ids))],
        documents={
            name: _table(scores.metrics) if len(documents) > 1 else table for name, scores in run.scores.items()
        },
        paired={name: paired_test(metrics[name], theirs[0].combined[name]) for name in metrics if theirs},
        seeds={
            name: seeds_test([r.combined[name].value for r in ours], [r.combined[name].value for r in theirs])
            for name in metrics
            if has_seeds
        },
        subgroups={
            by: {group: _table({name: m.of(stays) for name, m in metrics.items()}) for group, stays in members.items()}
            for by, members in groups.items()
        },
        best={name: examples[:EXTREMES] for name, examples in ranked.items()},
        worst={name: examples[::-1][:EXTREMES] for name, examples in ranked.items()},
    )


def _notes(predictions: Texts, run: _Run, stays: int) -> list[str]:
    notes = []
    if "overall_unofficial" in run.combined:
        notes.append("overall_unofficial is not the challenge's score, which has both documents and no stand-in.")
    if unscored := len(predictions.rows) - stays:
        notes.append(f"Predictions left out for want of a reference: {unscored:,}.")
    if empty := sum(not case.prediction for pairs in run.cases.values() for case in pairs):
        notes.append(f"Empty predictions, which score 0: {empty:,}.")
    return notes
