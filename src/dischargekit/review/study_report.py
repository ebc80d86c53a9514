"""A study's results, as the Re3Writer paper's Tables 3 and 4 with intervals and agreement."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import func, select

from dischargekit.review.accounts import Account
from dischargekit.review.database import Database
from dischargekit.review.errors import Forbidden, NotFound
from dischargekit.review.study import ASPECTS, SIDES, Verdict, needs_settling
from dischargekit.review.tables import cases, ratings, studies


class Share(Struct, frozen=True):
    """With its 95% Wilson interval."""

    count: int
    value: float
    low: float
    high: float


class Result(Struct, frozen=True):
    """One question. The shares are win, tie and loss for the system; or, for a side, helpful and unhelpful."""

    question: str
    shares: dict[str, Share]
    agreement: float  # of the two raters, before any settling
    kappa: float | None  # Cohen's; None where both raters always gave one answer
    p_value: float | None = None  # two-sided sign test of wins against losses


class Report(Struct, frozen=True):
    system: str
    baseline: str
    cases: int
    decided: int
    settled: int  # by the senior rater
    aspects: list[Result]
    helpfulness: list[Result]


def share(count: int, total: int) -> Share:
    from scipy.stats import binomtest

    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return Share(count, count / total, float(low), float(high))


def agreement(pairs: Sequence[tuple[object, object]]) -> tuple[float, float | None]:
    observed = sum(one == other for one, other in pairs) / len(pairs)
    ones, others = (Counter(answers) for answers in zip(*pairs, strict=True))
    by_chance = sum(ones[answer] * others[answer] for answer in ones) / len(pairs) ** 2
    return observed, (observed - by_chance) / (1 - by_chance) if by_chance < 1 else None


def _final(one: Verdict, other: Verdict, senior: Verdict | None) -> Verdict | None:
    """The senior rater decides what the two disagree on, and all of a case that either found hard."""
    if not needs_settling(one, other):
        return one
    if senior is None or one["hard"] or other["hard"]:
        return senior
    return {question: answer if answer == other[question] else senior[question] for question, answer in one.items()}


def _result(question: str, finals: list[Verdict], pairs: list[tuple[Verdict, Verdict]]) -> Result:
    from scipy.stats import binomtest

    answers = Counter(final[question] for final in finals)
    agreed = agreement([(one[question], other[question]) for one, other in pairs])
    if question in SIDES:
        helpful = {"helpful": share(answers[True], len(finals)), "unhelpful": share(answers[False], len(finals))}
        return Result(question, helpful, *agreed)
    shares = {outcome: share(answers[outcome], len(finals)) for outcome in ("win", "tie", "loss")}
    untied = answers["win"] + answers["loss"]
    return Result(question, shares, *agreed, float(binomtest(answers["win"], untied).pvalue) if untied else None)


def report(database: Database, study_id: int, who: Account | None = None) -> Report:
    """`who` is the reader, unless that is the operator at the command line."""
    with database.read() as connection:
        study = connection.execute(select(studies).filter_by(id=study_id)).first()
        query = select(ratings).join(cases).where(cases.c.study_id == study_id).order_by(ratings.c.account_id)
        rows = connection.execute(query).all()
    if not study:
        raise NotFound("there is no such study")
    takes_part = who and who.id in {study.senior_id, *(row.account_id for row in rows)}
    if takes_part and not all(row.verdict for row in rows):
        raise Forbidden("you rate in this study, so its report is closed to you until every case is decided")
    by_raters, by_senior = defaultdict(list), {}
    for row in rows:
        if row.account_id == study.senior_id:
            by_senior[row.case_id] = row.verdict
        else:
            by_raters[row.case_id].append(row.verdict)
    pairs = {case: (one, other) for case, (one, other) in by_raters.items() if one and other}
    finals = [final for case, pair in pairs.items() if (final := _final(*pair, by_senior.get(case)))]
    results = [[_result(q, finals, [*pairs.values()]) for q in group] if finals else [] for group in (ASPECTS, SIDES)]
    settled = sum(map(bool, by_senior.values()))
    return Report(study.system, study.baseline, len(by_raters), len(finals), settled, *results)


def overview(database: Database) -> list[tuple[int, int, int]]:
    """Each study's id, its ratings given and its ratings due. No system is named: an administrator may be a rater."""
    query = select(cases.c.study_id, func.count(ratings.c.verdict), func.count()).join(ratings)
    with database.read() as connection:
        rows = connection.execute(query.group_by(cases.c.study_id).order_by(cases.c.study_id))
        return [(study, given, due) for study, given, due in rows]
