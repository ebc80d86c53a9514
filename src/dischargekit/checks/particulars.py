"""Numbers, dates, names and sides that the chart lacks, or gives otherwise in the same setting."""

import re
from collections.abc import Iterator

from dischargekit.checks.claims import Claim
from dischargekit.checks.figures import ORDINALS, Figure
from dischargekit.checks.ground import Basis, Ground
from dischargekit.checks.words import stem
from dischargekit.record import Finding, Severity

KINDS = {"date": "date", "weekday": "date", "clock": "date", "name": "name", "side": "side", "word": "meaning"}
DOSE_SCALES = {"mass", "volume", "units", "count", "times", "time", "clock", "weekday", ""}
EMERGENCY_NUMBERS = (911, 999, 112, 988)
NEAR = 4  # words on each side that say what a figure is about
MOST_COMPARED = 60
CLEARLY = 2.0  # how many times better another value must fit the setting
LEAST_FIT = 8.0
BREAK = re.compile(r"[;]|[,.:] | (?:and|but) ")


def _near(text: str, figure: Figure) -> set[str]:
    before = BREAK.split(text[max(figure.start - 80, 0) : figure.start].lower())[-1]
    after = BREAK.split(text[figure.end : figure.end + 80].lower())[0]
    ahead, behind = ([s for s in map(stem, re.findall(r"[a-z]+", part)) if s] for part in (after, before))
    return {*behind[-1 if figure.scale == "side" and ahead else -NEAR :], *ahead[:NEAR]}


def _is_claimed(figure: Figure, claim: Claim, is_dosing: bool) -> bool:
    """Not a dose, which the medicine check reads, nor part of a name such as "B12" or of a turn of phrase."""
    if figure.written is None:
        return not (is_dosing and figure.scale in DOSE_SCALES)
    written = claim.text[figure.start : figure.end].lower()
    is_in_a_name = claim.text[figure.start - 1 : figure.start].isalpha() and not figure.scale
    is_idle = figure.is_spelled and (written.startswith(tuple(ORDINALS)) or (not figure.scale and figure.value <= 2))
    is_in_a_term = any(n.start <= figure.start < n.end and n.kind == "medicine" for n in claim.named)
    return not (
        is_in_a_name
        or is_idle
        or is_in_a_term
        or figure.written in EMERGENCY_NUMBERS
        or (is_dosing and figure.scale in DOSE_SCALES)
    )


def _best_fit(
    figure: Figure, claim: Claim, found: list[tuple[Basis, Figure]], ground: Ground
) -> tuple[float, Basis | None, Figure | None]:
    near, best = _near(claim.text, figure), (-1.0, None, None)
    ranked = sorted(((ground.weigh(claim.features & basis.features), at) for at, (basis, _) in enumerate(found)))
    for shared, at in ranked[-MOST_COMPARED:]:
        basis, other = found[at]
        close = ground.weigh(near & _near(basis.text, other)) if near & basis.features else 0.0
        is_a_word = figure.scale == "side" or figure.scale.startswith("word") or not figure.scale
        fit = 3 * close + shared * (0.25 * bool(close) if is_a_word else 1)
        if fit >= best[0]:
            best = (fit, basis, other)  # type: ignore[assignment]
    return best


def _is_written_otherwise(figure: Figure, ground: Ground) -> bool:
    """A name without its title, or a time as "0830"."""
    if figure.scale == "clock":
        hour, minute = int(str(figure.value)[:2]), str(figure.value)[3:5]
        return bool(re.search(rf"\b(?:{hour:02}|{hour + 12}){minute}\b", ground.text))
    return figure.scale == "name" and bool(re.search(rf"\b{re.escape(str(figure.value))}\b", ground.text, re.I))


def _judge(figure: Figure, claim: Claim, ground: Ground) -> Finding | None:
    same = [(basis, other) for basis, other in ground.figures if figure.is_the_same_as(other)]
    rivals = [
        (basis, other)
        for basis, other in ground.figures
        if other.scale == figure.scale and not any(own.is_the_same_as(other) for own in claim.figures)
    ]
    if figure.scale == "side":  # "both" covers either side, and either pair of sides covers "both"
        same += [(basis, other) for basis, other in rivals if other.value == "b"]
        rivals = (
            []
            if figure.value == "b"
            else [pair for pair in ground.figures if pair[1].scale == "side" and pair not in same]
        )
    family = figure.scale.partition(" ")[0]
    if not same and _is_written_otherwise(figure, ground):
        return None
    fit, basis, other = _best_fit(figure, claim, rivals, ground)
    own_fit = max(_best_fit(figure, claim, same, ground)[0], 0.0)
    written, kind = claim.text[figure.start : figure.end], KINDS.get(family, "number")
    is_contradicted = fit >= LEAST_FIT * (1.5 if family == "word" else 1) and fit > CLEARLY * own_fit
    if basis and other and (is_contradicted or (not same and family == "side")):
        message = f'The text says "{written}" where the chart has "{basis.text[other.start : other.end]}".'
        is_sure = family != "word" and (not same or own_fit < LEAST_FIT) and (bool(figure.scale) or not same)
        return claim.finding(f"wrong_{kind}", "blocking" if is_sure else "warning", message, *basis.evidence)
    if same or family == "word" or (figure.scale, figure.value) == ("side", "b"):
        return None
    severity: Severity = "warning" if figure.is_spelled or family in ("weekday", "side") else "blocking"
    return claim.finding(
        f"unknown_{kind}", severity, f'The chart does not have "{written}". Correct it or take it out.'
    )


def particular_findings(claim: Claim, ground: Ground, is_dosing: bool) -> Iterator[Finding]:
    for figure in claim.figures:
        if _is_claimed(figure, claim, is_dosing) and (finding := _judge(figure, claim, ground)):
            yield finding
