"""How long a medicine is paused or kept up, and when it starts again."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines import Directions, parse_directions
from dischargekit.draft import Listing, Wording
from dischargekit.writers.grounded.medicine_doses import (
    A_DATE,
    as_a_sentence,
    carried,
    date,
    dose,
    measure,
    on_date,
    plainly,
    run,
    say,
)

SEEN_BY = re.compile(
    r"(?:(?:you are |she is |he is )?(?:seen|cleared|reviewed|evaluated) (?:by|in|at)|s?he sees|you see"
    r"|(?:follow.?up|f/u) with) (?:your |his |her |the )?(?P<who>.+)|(?P<visit>.+) (?:follow.?up|f/u|visit|appt|sees)",
    re.IGNORECASE,
)
THE_NEXT_VISIT = re.compile(
    r"(?i)(?:your |his |her |the )?(?:follow.?up|f/u)(?: visit| appointment)?"
    r"|(?:I|we) see (?:him|her|you|them|the patient)(?: back| again)?(?: in (?:the )?(?:office|clinic))?"
)
CHECKED = re.compile(
    r"(?:(?:a |the )?(?:repeat|next) |after |the |your )*(?P<test>.+?)"
    r"(?: (?:is )?(?:reviewed|(?:re)?checked|repeated)(?: by (?:your |his |her |the )?(?P<who>.+))?)?",
    re.IGNORECASE,
)
CHECKS = re.compile(
    r"(?:your |his |her |the )?(?P<who>.+) (?:re-?)?checks(?: your| his| her)?(?= )"
    r"(?P<pressure> blood pressure| BP)?(?: and(?= ))?(?P<labs> labs| blood work)?",
    re.IGNORECASE,
)
A_VISIT = re.compile(r"(?!your|the|his|her|next)\w+ (?:visit|appointment|appt|follow.?up|f/u)\b", re.IGNORECASE)
STATE = re.compile(
    r"\b(?:seen|cleared|reviewed|(?:re)?checked|repeated|therapeutic|stable|normal|ambulatory|told|resolved|healed"
    r"|complete|completed|eating|walking)\b"
)
HAS_A_VERB = re.compile(r"\b(?:is|are|has|have|was|be|you|he|she|they|\w+[^s\W]s (?:your|his|her))\b", re.IGNORECASE)
IN_TIME = re.compile(r"in (\w+ ?(?:hour|day|week|month)s?)|on ([\d/-]+|\w+day)|tomorrow", re.IGNORECASE)
OPENS_WITH_DATE = re.compile(
    rf"(?:on )?(?P<date>{A_DATE.pattern})(?P<rest>,? (?:if|when|once|after) .+)?", re.IGNORECASE
)
SPEAKS = re.compile(r" (?:says|confirms|clears|tells|advises|approves|decides|agrees|restarts|reviews|checks)\b")
PAUSE_SPAN = re.compile(r"(?:for|x|before|prior to|while|whilst)\b", re.IGNORECASE)


def _with_a_verb(text: str) -> str:
    """ "INR therapeutic" and "cleared by ortho" lack their "is" and "you are"."""
    if HAS_A_VERB.search(text) or not (state := STATE.search(text)):
        return text
    return f"{text[: state.start()]}{'is' if state.start() else 'you are'} {text[state.start() :]}"


def until(said: Directions) -> Wording:
    text = said.until
    if A_DATE.fullmatch(text) or re.fullmatch(r"\w+day", text):
        return dose("until_date", date=date(text, said))
    if (seen := SEEN_BY.fullmatch(text)) and (who := plainly(seen["who"] or seen["visit"], "specialist")):
        return dose("until_seen", who=who)
    if THE_NEXT_VISIT.fullmatch(text):
        return dose("until_visit")
    if (checks := CHECKS.fullmatch(text)) and (who := plainly(checks["who"], "specialist")):
        things = tuple(dose(f"your_{thing}") for thing in ("pressure", "labs") if checks[thing])
        return dose("until_checks", who=who, what=Listing(things))
    checked = CHECKED.fullmatch(text)
    if checked and (test := plainly(checked["test"], "test")):
        if checked["who"] and (clinic := plainly(checked["who"], "specialist", place=True)):
            return dose("until_checked_at", clinic=clinic, test=test)
        who = plainly(checked["who"], "specialist") if checked["who"] else None
        if who or not checked["who"]:
            return dose("until_checked_by", who=who, test=test) if who else dose("until_checked", test=test)
    first = next((term for term in find_terms(text) if term.concept.kind == "specialist" and not term.start), None)
    if first and SPEAKS.match(text, first.end) and "place" not in first.concept.flags:  # "until podiatry says"
        text = f"your {first.concept.plain.get('en', text[: first.end])}{text[first.end :]}"
    elif first and first.end == len(text) and "place" in first.concept.flags:  # "until surgery clinic"
        text = f"your {text} visit"
    elif first or A_VISIT.match(text):
        text = f"your {text}"
    return dose("until", condition=carried(_with_a_verb(text)))


def _when(said: Directions) -> Wording:
    if day := OPENS_WITH_DATE.fullmatch(said.first_date):
        return run(on_date(day["date"], said), carried(day["rest"]) if day["rest"] else None)
    if re.fullmatch(r"(?i)after (?:repeat |the |your )?(?:labs|blood work)", text := said.first_date):
        return dose("after_labs")
    if not (match := IN_TIME.fullmatch(text)):
        return carried(text)
    if match[1] and (length := parse_directions(f"for {match[1]}").steps[0].duration):
        return dose("in_time", length=measure(length))
    return carried(text) if match[1] else on_date(match[2] or text, said)


def how_long(said: Directions) -> Wording | None:
    """The words after "Do not take it"."""
    if said.until:
        return until(said)
    if length := said.steps[0].duration:
        return say("for_length", length=measure(length))
    return next((carried(text) for text in said.unparsed if PAUSE_SPAN.match(text)), None)


def _after_the_pause(said: Directions) -> Iterator[Wording]:
    if said.first_date:
        # Whether a condition is met is for a clinician to judge.
        is_judged = "by_clinician" in said.notes or re.match(r"(?i)if|when|once", said.first_date)
        yield say("restart_if" if is_judged else "restart", when=_when(said))
    elif "then_restart" in said.notes:
        yield say("then_restart")
    elif not said.until:
        yield say("ask_restart")
    yield from (as_a_sentence(text) for text in said.unparsed if not PAUSE_SPAN.match(text))


def pause_sentences(said: Directions) -> list[Wording]:
    when = how_long(said)
    return [say("pause_when", when=when) if when else say("pause_now"), *_after_the_pause(said)]
