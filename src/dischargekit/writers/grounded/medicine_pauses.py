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
    r"|(?:follow.?up|f/u) with) (?:your |his |her |the )?(?P<who>.+)|(?P<visit>.+) (?:follow.?up|f/u|visit|appt)",
    re.IGNORECASE,
)
CHECKED = re.compile(
    r"(?:(?:a |the )?(?:repeat|next) |after |the |your )*(?P<test>.+?)"
    r"(?: (?:is )?(?:reviewed|(?:re)?checked|repeated)(?: by (?:your |his |her |the )?(?P<who>.+))?)?",
    re.IGNORECASE,
)
A_VISIT = re.compile(r"(?!your|the|his|her|next)\w+ (?:visit|appointment|appt|follow.?up|f/u)\b", re.IGNORECASE)
STATE = re.compile(
    r"\b(?:seen|cleared|reviewed|(?:re)?checked|repeated|therapeutic|stable|normal|ambulatory|told|resolved|healed"
    r"|complete|completed|eating|walking)\b"
)
HAS_A_VERB = re.compile(r"\b(?:is|are|has|have|was|be|you|he|she|they|\w+[^s\W]s (?:your|his|her))\b", re.IGNORECASE)
IN_TIME = re.compile(r"in (\w+ ?(?:hour|day|week|month)s?)|on ([\d/-]+|\w+day)|tomorrow", re.IGNORECASE)
PAUSE_SPAN = re.compile(r"(?:for|x|before|prior to|while|whilst)\b", re.IGNORECASE)


def _plainly(text: str, kind: str) -> Wording | None:
    """The patient's words for it, if the text is one concept of this kind and no more."""
    terms = find_terms(text)
    if len(terms) != 1 or terms[0].end - terms[0].start != len(text) or terms[0].concept.kind != kind:
        return None
    concept = terms[0].concept
    return Words(concept.plain) if concept.plain and {"place", "service"}.isdisjoint(concept.flags) else None


def _with_a_verb(text: str) -> str:
    """ "INR therapeutic" and "cleared by ortho" lack their "is" and "you are"."""
    if HAS_A_VERB.search(text) or not (state := STATE.search(text)):
        return text
    return f"{text[: state.start()]}{'is' if state.start() else 'you are'} {text[state.start() :]}"


def until(text: str) -> Wording:
    """What follows "until"."""
    if re.fullmatch(r"[\d/-]+|\w+day", text):
        return dose("until_date", date=date(text))
    if (seen := SEEN_BY.fullmatch(text)) and (who := _plainly(seen["who"] or seen["visit"], "specialist")):
        return dose("until_seen", who=who)
    if re.fullmatch(r"(?i)(?:your |his |her |the )?(?:follow.?up|f/u)(?: visit| appointment)?", text):
        return dose("until_visit")
    checked = CHECKED.fullmatch(text)
    if checked and (test := _plainly(checked["test"], "test")):
        who = _plainly(checked["who"], "specialist") if checked["who"] else None
        if who or not checked["who"]:
            return dose("until_checked_by", who=who, test=test) if who else dose("until_checked", test=test)
    if A_VISIT.match(text) or any(term.concept.kind == "specialist" and not term.start for term in find_terms(text)):
        text = f"your {text}"
    return dose("until", condition=carried(_with_a_verb(text)))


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
        key = (
            "restart_if"
            if "by_clinician" in said.notes or re.match(r"(?i)if|when|once", said.first_date)
            else "restart"
        )
        yield say(key, when=_when(said.first_date))
    elif "then_restart" in said.notes:
        yield say("then_restart")
    elif not said.until:
        yield say("ask_restart")
    yield from (as_a_sentence(text) for text in said.unparsed if text not in spans)
