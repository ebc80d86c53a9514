"""Numbers, dates, names and sides that the chart lacks, or gives otherwise in the same setting."""

import re
from collections.abc import Iterator

from msgspec import Struct

from dischargekit.checks.claims import Claim
from dischargekit.checks.figures import ORDINALS, Figure
from dischargekit.checks.ground import Basis, Ground
from dischargekit.checks.words import PATTERNS, stem
from dischargekit.record import Finding, Severity

KINDS = {"date": "date", "weekday": "date", "clock": "date", "name": "name", "side": "side", "word": "meaning"}
DOSE_SCALES = {"mass", "volume", "units", "count", "times", "time", "clock", "weekday", "word increased"}
EMERGENCY_NUMBERS = (911, 999, 112, 988)
NEARNESS = (1.0, 0.8, 0.6, 0.5)  # of the words on each side, which say what a figure is about
SIDE_NEARNESS = (2.0, 1.2, 0.6, 0.4)
MOST_COMPARED = 12
VERBATIM = 0.9  # of a sentence's weight: one passage is its source, so no other's figures are its rivals
COMPANY = 4.0  # the weight of another figure that both sentences hold
CLEARLY = 2.0  # how many times better another value must fit the setting
SOMEWHAT, SLIGHTLY = 1.4, 1.15
LEAST_FIT, LEAST_CLOSE, SURELY_CLOSE = 8.0, 3.0, 8.0
ROUNDED, FAR = 0.97, 12  # ratios between two numbers
SURE_SCALES = ("side", "date", "name", "phone")
BREAK = re.compile(r"[;]|[,.:] | (?:and|but) ")
BOTH = "b"  # it covers either side

Found = list[tuple[Basis, Figure]]


def _near(text: str, figure: Figure) -> dict[str, float]:
    """The nearer a word, the more it says. A side belongs to the word after it."""
    before = BREAK.split(text[max(figure.start - 80, 0) : figure.start].lower())[-1]
    after = BREAK.split(text[figure.end : figure.end + 80].lower())[0]
    ahead, behind = (
        [s for s in map(stem, re.findall(r"[a-z]+", part)) if s not in ("", "sid")] for part in (after, before)
    )
    is_sided = figure.scale == "side"
    near = dict(zip(behind[::-1], NEARNESS[2:] if is_sided and ahead else NEARNESS, strict=False))
    return near | dict(zip(ahead, SIDE_NEARNESS if is_sided else NEARNESS, strict=False))


def _is_claimed(figure: Figure, claim: Claim, is_dosing: bool) -> bool:
    """Not a dose, which the medicine check reads, nor part of a name such as "B12" or of a turn of phrase."""
    if figure.written is None:
        is_a_sign = claim.for_patient and claim.is_a_warning and figure.scale.startswith("word")
        return not is_a_sign and figure.value != BOTH and not (is_dosing and figure.scale in DOSE_SCALES)
    written = claim.text[figure.start : figure.end].lower()
    is_in_a_name = claim.text[figure.start - 1 : figure.start].isalpha() and not figure.scale
    is_idle = figure.is_spelled and (
        written.startswith(tuple(ORDINALS.split())) or (not figure.scale and figure.written <= 2)
    )
    is_in_a_term = any(n.start <= figure.start < n.end and n.kind == "medicine" for n in claim.named)
    return not (
        is_in_a_name
        or (figure.start <= 2 and claim.text.startswith(" |", figure.end) and not figure.scale)  # a row's number
        or (is_dosing and PATTERNS.day_of_a_course.search(claim.text, 0, figure.start))
        or is_idle
        or is_in_a_term
        or figure.written in EMERGENCY_NUMBERS
        or (is_dosing and figure.scale in DOSE_SCALES)
    )


def _is_sound(text: str, side: Figure) -> bool:
    """A clear left lung is no support for a spot on the left lung."""
    before, after = BREAK.split(text[max(side.start - 60, 0) : side.start])[-1], BREAK.split(text[side.end :][:60])[0]
    return bool(PATTERNS.denial.search(f"{before} {after}"))


class Fit(Struct, frozen=True):
    """How well a figure of the chart sits in the same setting: the words beside it, and its whole sentence."""

    close: float = 0.0
    shared: float = 0.0
    basis: Basis | None = None
    written: str = ""
    value: float | str = ""

    @property
    def total(self) -> float:
        return 3 * self.close + self.shared


def _best_fit(figure: Figure, claim: Claim, found: Found, ground: Ground) -> Fit:
    near, fits = _near(claim.text, figure), [Fit()]
    values = {own.value for own in claim.figures}
    needs_words = not figure.scale or figure.scale.startswith("word")
    ranked = sorted((ground.weigh(claim.features & basis.features), at) for at, (basis, _) in enumerate(found))
    for shared, at in ranked[-MOST_COMPARED:]:
        basis, other = found[at]
        company = values.intersection(theirs.value for theirs in basis.figures)
        theirs = _near(basis.text, other) if near.keys() & basis.features else {}
        close = sum(ground.weigh({word}) * min(near[word], theirs[word]) for word in near.keys() & theirs.keys())
        close += COMPANY * len(company - {other.value, figure.value})
        if figure.scale == "side" and _is_sound(basis.text, other) != _is_sound(claim.text, figure):
            close, shared = close / 3, shared / 3
        fits.append(
            Fit(
                close,
                shared * (0.25 * bool(close) if needs_words else 1),
                basis,
                basis.text[other.start : other.end],
                other.value,
            )
        )
    return max(reversed(fits), key=lambda fit: fit.total)


def _is_written_otherwise(figure: Figure, ground: Ground) -> bool:
    """A name without its title, or a time as "0830"."""
    if figure.scale == "clock":
        hour, minute = int(str(figure.value)[:2]), str(figure.value)[3:5]
        return bool(re.search(rf"\b(?:{hour:02}|{hour + 12}){minute}\b", ground.text))
    return figure.scale == "name" and bool(re.search(rf"\b{re.escape(str(figure.value))}\b", ground.text, re.I))


def _rivals(figure: Figure, claim: Claim, alike: Found) -> Found:
    """The chart's other values on the same scale, less those that the sentence gives as well."""
    if figure.scale == "side":
        return [(basis, other) for basis, other in alike if other.value not in (figure.value, BOTH)]
    own = [other for other in claim.figures if other.scale == figure.scale]
    distinct = {(other.value, other.written): other for _, other in alike}
    given = {key for key, other in distinct.items() if any(map(other.is_the_same_as, own))}
    return [(basis, other) for basis, other in alike if (other.value, other.written) not in given]


def _is_loose(figure: Figure, rival: Fit, claim: Claim) -> bool:
    """A bound, a rounded value, or a number of quite another size, which is likely of another thing."""
    if figure.written is None or not isinstance(figure.value, float) or not isinstance(rival.value, float):
        return False
    is_a_bound = PATTERNS.bound.search(claim.text, 0, figure.start)
    smaller, larger = sorted((figure.value, rival.value))
    return (
        bool(is_a_bound)
        or (figure.scale != "age" and smaller > ROUNDED * larger)
        or (not figure.scale and larger > FAR * smaller)
    )


def _contradicted(figure: Figure, claim: Claim, own: Fit, rival: Fit, is_anywhere: bool) -> Severity | None:
    is_clear = rival.total >= LEAST_FIT and rival.total > CLEARLY * own.total
    is_closer = rival.close >= LEAST_CLOSE and rival.close > SOMEWHAT * own.close and rival.total > own.total
    if figure.scale.startswith("word"):
        return "warning" if is_closer else None
    if figure.scale == "side":
        is_closer |= rival.close > max(own.close * SLIGHTLY, LEAST_CLOSE)
        is_closer |= not is_anywhere or rival.total > max(own.total * SLIGHTLY, LEAST_CLOSE)
    if not (rival.basis and (is_clear or is_closer)):
        return None
    if own.basis:  # the value is in the chart, in another setting
        is_misplaced = is_clear and own.total < LEAST_FIT and rival.close >= LEAST_CLOSE
        return "blocking" if claim.for_patient and figure.scale and is_misplaced else "warning"
    # A clinician's text works out ages and intervals, so there only a like-for-like change is sure.
    is_alike = rival.close >= (SURELY_CLOSE if figure.scale in ("time", "") else LEAST_CLOSE)
    if not claim.for_patient and _is_loose(figure, rival, claim):
        return "warning"
    is_a_patients = claim.for_patient and bool(figure.scale or rival.close)
    return "blocking" if is_a_patients or is_alike or figure.scale in SURE_SCALES else "warning"


def _judge(figure: Figure, claim: Claim, ground: Ground) -> Finding | None:
    is_a_side = figure.scale == "side"
    near = ground.figures.get(figure.scale, []) + (
        ground.figures.get(figure.written, []) if figure.written is not None else []
    )
    same = [(b, other) for b, other in near if figure.is_the_same_as(other) or (is_a_side and other.value == BOTH)]
    is_in_a_heading = any(not basis.features and other.scale == figure.scale for basis, other in same)
    if is_in_a_heading or (not same and _is_written_otherwise(figure, ground)):
        return None
    needs_a_finding = is_a_side and not _is_sound(claim.text, figure)
    own = _best_fit(figure, claim, [(b, o) for b, o in same if not (needs_a_finding and _is_sound(b.text, o))], ground)
    alike = ground.figures.get(figure.scale, [])
    if (
        own.basis
        and ground.weigh(claim.features & own.basis.features) > VERBATIM * ground.weigh(claim.features)
        and own.close
    ):
        alike = [(basis, other) for basis, other in alike if basis is own.basis]
    rival = _best_fit(figure, claim, _rivals(figure, claim, alike), ground)
    written, kind = claim.text[figure.start : figure.end], KINDS.get(figure.scale.partition(" ")[0], "number")
    if rival.basis and (severity := _contradicted(figure, claim, own, rival, bool(same))):
        message = f'The text says "{written}" where the chart has "{rival.written}".'
        return claim.finding(f"wrong_{kind}", severity, message, *rival.basis.evidence)
    # An age of 72 is no support for "72 hours".
    is_by_chance = (
        claim.for_patient and figure.scale and not own.close and all(o.scale != figure.scale for _, o in same)
    )
    if (same and not is_by_chance) or kind == "meaning":
        return None
    is_sure = claim.for_patient and not (figure.is_spelled or same) and figure.scale not in ("weekday", "side")
    message = f'The chart does not have "{written}". Correct it or take it out.'
    return claim.finding(f"unknown_{kind}", "blocking" if is_sure else "warning", message)


def particular_findings(claim: Claim, ground: Ground, is_dosing: bool) -> Iterator[Finding]:
    for figure in claim.figures:
        if _is_claimed(figure, claim, is_dosing) and (finding := _judge(figure, claim, ground)):
            yield finding
    for match in PATTERNS.proper_name.finditer(claim.text):
        if stem((name := match["person"] or match["place"]).lower()) and not ground.spells(name):
            yield claim.finding("unknown_name", "warning", f'The chart does not have the name "{name}".')
