"""How long a medicine is paused or kept up, and when it starts again."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines import Directions, parse_directions
from dischargekit.draft import Wording, Words
from dischargekit.writers.grounded.medicine_doses import (
    as_a_sentence,
    carried,
    date,
    dose,
    measure,
    on_date,
    say,
)

SEEN_BY = re.compile(
    r"(?:(?:you are |she is |he is )?(?:seen|cleared|reviewed|evaluated) (?:by|in|at)|s?he sees|you see"
    r"|(?:follow.?up|f/u) with) (?:your |his |her |the )?(.+)",
    re.IGNORECASE,
)
IN_TIME = re.compile(r"in (\w+ ?(?:hour|day|week|month)s?)|on ([\d/-]+|\w+day)|tomorrow", re.IGNORECASE)
PAUSE_SPAN = re.compile(r"(?:for|x|before|prior to|while|whilst)\b", re.IGNORECASE)


def until(text: str) -> Wording:
    """What follows "until"."""
    if re.fullmatch(r"[\d/-]+|\w+day", text):
        return dose("until_date", date=date(text))
    if seen := SEEN_BY.fullmatch(text):
        terms = find_terms(seen[1])
        who = terms[0].concept if len(terms) == 1 and terms[0].end - terms[0].start == len(seen[1]) else None
        if who and who.kind == "specialist" and not who.flags:
            return dose("until_seen", who=Words(who.plain))
    if re.fullmatch(r"(?i)(?:your |his |her |the )?(?:follow.?up|f/u)(?: visit| appointment)?", text):
        return dose("until_visit")
    return dose("until", condition=carried(text))


def _when(text: str) -> Wording:
    if not (match := IN_TIME.fullmatch(text)):
        return carried(text)
    if match[1] and (length := parse_directions(f"for {match[1]}").steps[0].duration):
        return dose("in_time", length=measure(length))
    return carried(text) if match[1] else on_date(match[2] or text)


def pause_words(said: Directions) -> Iterator[Wording]:
    length = said.steps[0].duration
    spans = [text for text in said.unparsed if PAUSE_SPAN.match(text)]
    if said.until:
        yield say("pause_until", until=until(said.until))
    elif length:
        yield say("pause_for", length=measure(length))
    elif spans:
        yield say("pause_when", when=carried(spans[0]))
    else:
        yield say("pause_now")
    if said.first_date:
        # Whether a condition is met is for a clinician to judge.
        key = "restart_if" if re.match(r"(?i)if|when|once", said.first_date) else "restart"
        yield say(key, when=_when(said.first_date))
    elif "then_restart" in said.notes:
        yield say("then_restart")
    elif not said.until:
        yield say("ask_restart")
    yield from (as_a_sentence(text) for text in said.unparsed if text not in spans)
