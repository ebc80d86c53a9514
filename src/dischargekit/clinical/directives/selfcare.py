"""Activity, diet and care at home."""

import re

from msgspec import structs

from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import in_a_row, take_all, take_times
from dischargekit.clinical.directives.wordlists import PATTERNS
from dischargekit.clinical.facts import DirectiveKind
from dischargekit.clinical.plain import plain_term
from dischargekit.draft import Listing, Phrase, Wording

Recast = list[tuple[DirectiveKind, Wording]]
THEN = re.compile(r",? (?:and )?then ")
BETWEEN_ACTS = frozenset({"or", "nor", "no", "any", "in"})
AROUND_ORDERS = frozenset(
    {
        "diet",
        "activity",
        "kept",
        "stay",
        "remain",
        "discharged",
        "placed",
        "eat",
        "along",
        "strict",
        "resume",
        "includes",
    }
)
AROUND_DEVICES = frozenset({"wear", "using", "utilize", "along", "for", "ambulation", "walking", "comfort", "support"})
AROUND_SERVICES = frozenset(
    """for require receive start begin consult consults services service arranged set up evaluation discharged
    evaluate treat eval visits continued self care referral referred were was per by""".split()  # noqa: SIM905
)
BY_FLAG = {"closure": "care.closed_with", "fitted": "care.has_device"}
HOME_CHECKS = {"wts": "weight", "weights": "weight", "bp": "pressure", "teaching": "teaching", "wound": "wound"}


def _timed(pieces: list[tuple[int, Phrase]], times: list[tuple[int, Phrase]], shared: bool) -> list[Phrase] | None:
    """Give each piece its time. In "no a, b or c for 6 weeks" the time is shared; two that compete are not guessed."""
    # Beside an order, a bare "10 minutes" is how long, not when.
    times = [
        (
            place,
            Phrase("times.for_span", time.slots)
            if time.key == "times.bare_span" and not any("_out" in p.key for _, p in pieces)
            else time,
        )
        for place, time in times
    ]
    if len(pieces) == 1 or not times or (shared and (times[0][0] > pieces[-1][0] or times[-1][0] < pieces[0][0])):
        own = [times] * len(pieces)
    else:
        ends = [place for place, _ in pieces[1:]] + [10**9]
        starts = [-1, *ends[:-1]]
        own = [[time for time in times if start < time[0] < end] for start, end in zip(starts, ends, strict=True)]
        if shared and not all(own):
            return None
    return [structs.replace(p, slots={**p.slots, "when": in_a_row(t)}) for (_, p), t in zip(pieces, own, strict=True)]


def _restrictions(text: str, voice: Voice) -> Recast | None:
    lead = PATTERNS.forbids.match(text) or PATTERNS.allows.match(text)
    if not lead:
        return None
    clause = Clause(text, voice)
    clause.blank(*lead.span())
    times = take_times(clause)
    acts = take_all(clause, "acts")
    is_forbidden = lead.re is PATTERNS.forbids
    if (
        not acts
        or re.search(r"\b(?:it|this)\b", clause.rest)
        or clause.leftover(BETWEEN_ACTS if is_forbidden else frozenset({"or"}))
    ):
        return None
    key = "home.do_not" if is_forbidden else "home.may"
    timed = _timed([(place, Phrase(key, {"act": act})) for place, act in acts], times, shared=True)
    return [("activity", phrase) for phrase in timed] if timed else None


def _orders(text: str, voice: Voice) -> Recast | None:
    clause = Clause(text, voice)
    files: tuple[DirectiveKind, ...] = ("activity", "diet", "care")
    pieces = [piece for file in files for piece in take_all(clause, file)]
    times = take_times(clause)
    filler = AROUND_ORDERS
    for term in clause.take_terms("device"):
        key = next((key for flag, key in BY_FLAG.items() if flag in term.concept.flags), "care.use_device")
        pieces.append((term.start, Phrase(key, {"device": plain_term(term.concept)})))
        filler |= AROUND_DEVICES
    for term in clause.take_terms("specialist"):
        if "service" not in term.concept.flags:
            return None
        pieces.append((term.start, Phrase("care.service", {"service": plain_term(term.concept)})))
        filler |= AROUND_SERVICES
    if not pieces or clause.leftover(filler) or (times and any(piece.key in BY_FLAG.values() for _, piece in pieces)):
        return None
    pieces.sort(key=lambda piece: piece[0])
    is_one_thought = "," not in text and len({piece.key.startswith("diet") for _, piece in pieces}) == 1
    if times and times[0][0] < pieces[0][0] and times[0][1].key == "times.as_tolerated":
        return None  # it is the heading's activity or diet that is as tolerated, not what follows
    timed = _timed(pieces, times, shared=is_one_thought)
    if not timed or THEN.search(clause.rest):
        return None
    return [(next(file for file in files if phrase.key.startswith(file)), phrase) for phrase in timed]


def _home_nurse(text: str, voice: Voice) -> Recast | None:
    """ "VNA for wts, BP, med teaching": a service, and what it is for."""
    service, _, purposes = text.partition(" for ")
    checks = [
        HOME_CHECKS.get(purpose.lower().split()[0]) or HOME_CHECKS.get(purpose.lower().split()[-1])
        for purpose in re.split(r",| and ", purposes)
        if purpose.strip()
    ]
    found = _orders(service, voice) if checks and all(checks) else None
    if not found or len(found) > 1:
        return None
    helps = Listing(tuple(Phrase(f"home.help_{check}") for check in checks))
    return [("care", Listing((found[0][1], Phrase("home.helps_with", {"what": helps})), "space"))]


def _in_turn(text: str, voice: Voice, heading: str) -> Recast | None:
    """ "Liquids for 1 week, then soft": the steps stay on one line, in their order."""
    first, *rest = THEN.split(text, maxsplit=1)
    before = recast_selfcare(first, voice, heading) if rest else None
    after = recast_selfcare(rest[0], voice, heading) if before else None
    if not before or not after:
        return None
    steps = (*(wording for _, wording in before), Phrase("home.after_that"), *(wording for _, wording in after))
    return [(before[0][0], Listing(steps, "space"))]


def recast_selfcare(text: str, voice: Voice, heading: str = "") -> Recast | None:
    """`heading` completes an order that leans on it: "Diet: regular"."""
    return (
        _restrictions(text, voice)
        or _orders(text, voice)
        or _home_nurse(text, voice)
        or (_orders(f"{heading} {text}", voice) if heading else None)
        or _in_turn(text, voice, heading)
    )
