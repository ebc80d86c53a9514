"""The checker's rates: how far predictions keep to their charts, and how much of each chart they cover."""

from collections.abc import Sequence

from dischargekit.checks import check
from dischargekit.checks.checker import LONGEST_TEXT
from dischargekit.clinical.understand import understand
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.record import Note, Record
from dischargekit.scoring.inputs import Case
from dischargekit.scoring.metric import Metric, ratio


def _counts(case: Case) -> tuple[int, ...]:
    if not (case.stay or case.source):
        raise InputError('--check needs the charts: give a corpus, or references with a "source" column')
    record = case.stay.record(coded=False) if case.stay else Record(case.id, (Note("source", case.source),))
    document: DocumentKind = "instructions" if case.document == "instructions" else "course"
    report = check(case.prediction[:LONGEST_TEXT], understand(record), document)
    faithful = sum(not (verdict.blocked or verdict.unsupported) for verdict in report.sentences)
    blocked = sum(verdict.blocked for verdict in report.sentences)
    return faithful, blocked, len(report.sentences), report.required - report.missing, report.required


def checker_rates(cases: Sequence[Case]) -> dict[str, Metric]:
    faithful, blocked, sentences, held, required = zip(*map(_counts, cases), strict=True)
    return {
        "faithfulness": ratio(faithful, sentences),
        "blocked_sentences": ratio(blocked, sentences),
        "completeness": ratio(held, required),
    }
