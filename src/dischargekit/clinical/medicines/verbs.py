"""Finds the verb that governs a medicine's name, before or after it, and what it means in its tense and mood."""

import re

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.order import Force, Setting, Verb
from dischargekit.clinical.medicines.parser import parse_directions

# The groups of the `verb` and `outcome` patterns.
PRESENT: dict[str, Verb] = {
    "home_with": "take",
    "stop": "stop",
    "no": "stop",
    "hold": "paused",
    "resume": "resume",
    "change": "changed",
    "keep": "take",
    "take": "take",
}
PAST: dict[str, Verb] = {
    "replaced": "stop",
    "stopped": "stop",
    "held": "paused",
    "resumed": "resume",
    "changed": "changed",
    "kept": "take",
    "started": "take",
    "given": "given",
    "treated": "given",
    "history": "",
    "dropped": "",
}
MEANINGS = PRESENT | PAST
LOOK_BACK = 160  # characters before a name in which its verb is sought
LOOK_AHEAD = 400
OTHER_SUBJECT = re.compile(r"[,;]|\b(?:and|but|his|her|the|he|she|it|that)\b", re.IGNORECASE)


class Verdict(Struct, frozen=True):
    verb: Verb = ""
    force: Force = "event"
    cue: str = ""
    optional: bool = False


class Said(Struct, frozen=True):
    """A verdict, and the span of the words that give it."""

    verdict: Verdict
    start: int
    end: int


def _meaning(match: re.Match[str]) -> str:
    groups = match.groupdict()
    return next(meaning for meaning in MEANINGS if groups.get(meaning))


def _own_clause(lead: str) -> str:
    lead = lead.rpartition(";")[2]
    if CUES.opens_with_if.match(lead):
        return lead
    return lead[max((clause.start() for clause in CUES.new_clause.finditer(lead)), default=0) :]


def _force(meaning: str, lead: str, setting: Setting) -> Force | None:
    """None if the word is no verb here: "alcohol use"."""
    if meaning == "home_with":
        return "order"
    if meaning in PAST:
        if CUES.future.search(lead.rpartition(",")[2][-25:]):
            return "order"
        if MEANINGS[meaning] not in ("given", "") and CUES.decided.search(lead[-25:]):
            return "order"
        return "order" if setting.ordering and meaning not in ("history", "treated") else "event"
    if meaning != "no" and CUES.future.search(lead):
        return "order"
    return setting.command if CUES.imperative.search(lead[-20:]) else None


def _negated(meaning: str, force: Force) -> Verdict:
    verb = MEANINGS[meaning]
    if verb in ("stop", "paused"):
        return Verdict("take" if force != "event" else "", force, "never_stop")
    if force == "event" or verb in ("changed", "given") or meaning == "home_with":
        return Verdict("paused", "event", "left_off") if verb == "resume" else Verdict("", "event", "held")
    return Verdict("stop", force, "stop")


def _verdict(meaning: str, lead: str, setting: Setting) -> Verdict:
    """What a verb means, given the words that lead up to it."""
    lead = _own_clause(lead)
    force = _force(meaning, lead, setting)
    if force is None:
        return _negated(meaning, "order") if meaning == "keep" and CUES.not_continued.search(lead) else Verdict()
    if meaning == "take" and setting.ordering and CUES.in_case.fullmatch(lead):
        is_optional = lead.lstrip(" -").lower().startswith("if")
        return Verdict("take", force, "in_case", optional=is_optional)
    if meaning == "stopped" and force == "event" and CUES.by_the_patient.search(lead[-30:]):
        return Verdict(cue="lapsed")
    if CUES.hedged.search(lead):
        return Verdict(cue="hedged")
    if CUES.not_continued.search(lead):
        return _negated(meaning, "order")
    if meaning == "resumed" and lead.endswith(("have not ", "has not been ")):  # it is off, and stays off
        return Verdict("stop", "order", "stop")
    if CUES.negated.search(lead[-40:]):
        return _negated(meaning, force)
    verb = "take" if MEANINGS[meaning] == "given" and force == "order" else MEANINGS[meaning]
    return Verdict(verb, force, meaning, meaning == "take" and bool(CUES.optional.search(lead[-20:])))


def verb_before(text: str, floor: int, lead_in: int, name_start: int, setting: Setting) -> Said | None:
    """The last verb from `floor` on that reaches the name, whose own words begin at `lead_in`."""
    if floor == lead_in:
        return None
    for match in reversed(list(CUES.verb.finditer(text, max(floor, lead_in - LOOK_BACK), name_start))):
        between, meaning = text[match.end() : lead_in], _meaning(match)
        reaches = CUES.reach.fullmatch(between) or (
            meaning == "home_with" and (CUES.joined.search(between) or CUES.leaves_with.fullmatch(between))
        )
        reaches = reaches or (meaning in ("stop", "take") and CUES.other_things.fullmatch(between))
        # "X was stopped and aspirin ...", "X discontinued, aspirin ..."
        is_anothers = meaning in PAST and between.startswith((" and ", ",") if floor else (" and ", ", and "))
        if match.start() >= lead_in or is_anothers or not reaches:
            continue
        lead = text[max(0, match.start() - LOOK_BACK) : match.start()]
        verdict = _verdict(
            "home_with"
            if CUES.sent_to.search(lead) and meaning in PRESENT and MEANINGS[meaning] == "take"
            else meaning,
            lead,
            setting,
        )
        if meaning == "history" and setting.listed and not CUES.bygone.search(text[:LOOK_BACK]):
            verdict = Verdict(setting.listed, "order")
        return Said(verdict, match.start(), match.end())
    return None


def _is_about_it(between: str) -> bool:
    """Whether only the medicine's own directions stand between it and an auxiliary verb."""
    if CUES.same_subject.search(between):
        return True
    said = parse_directions(between)
    return not said.unparsed or (said.timed and not OTHER_SUBJECT.search(between))


def _is_future(auxiliary: str) -> bool:
    return "had to" not in auxiliary and bool(CUES.future.search(auxiliary))


def _outcome(match: re.Match[str], meaning: str, lead: str, setting: Setting) -> Verdict:
    if meaning == "dropped":
        return Verdict("given", "event", meaning)
    is_a_state = "remain" in match["aux"] or "stay" in match["aux"] or match[0].strip() == "on hold"
    if meaning == "held" and is_a_state:
        return Verdict("paused", "order", meaning)
    is_done_now = match["aux"].startswith(("is ", "are ")) and match[meaning] != "contraindicated"
    if meaning == "stopped" and is_done_now and not (lead or match["negated"]):
        return Verdict("stop", "order", meaning)
    if meaning in PRESENT and meaning != "home_with":
        return Verdict(MEANINGS[meaning], setting.command, meaning)
    mood = "will " * _is_future(match["aux"]) + "not " * bool(match["negated"] or match["will_not"])
    verdict = _verdict(meaning, lead + mood, setting)
    is_allowed = meaning == "kept" and match["aux"].lower().startswith(("may", "can")) and match[meaning] != "continued"
    return replace(verdict, optional=is_allowed)


def verb_after(tail: str, before_name: bool, lead: str, setting: Setting) -> Said | None:
    """ "... was held, now resumed": the last word on the medicine, with the span from the first to it."""
    told = None if before_name else CUES.told.search(tail, 0, LOOK_AHEAD)
    if told and not CUES.hedged.search(lead + tail[: told.start()]):
        meaning = _meaning(told)
        if meaning == "keep" and "not to" in told[0]:
            meaning = "stop"
        return Said(Verdict(MEANINGS[meaning], "order", "told"), 0 if meaning != "keep" else told.start(), told.end())
    if not (before_name or setting.listed) and (same := CUES.as_before.match(tail)):
        return Said(Verdict("take", "advice", "keep"), 0, same.start("same"))
    found: Said | None = None
    for match in CUES.outcome.finditer(tail, 0, LOOK_AHEAD):
        meaning, between = _meaning(match), tail[found.end if found else 0 : match.start()]
        rest, has_aux = tail[match.end() :], bool(CUES.auxiliary.search(match["aux"]))
        reaches_next = before_name and CUES.reach.fullmatch(rest)
        if meaning == "replaced" and not reaches_next:
            meaning = "changed"  # to another dose, not to another medicine
        if reaches_next and (meaning not in ("replaced", "stopped", "held") or not (has_aux or rest.strip())):
            break  # it is the next name's verb
        is_future = _is_future(match["aux"])
        if CUES.relative.search(between) and (is_future or MEANINGS[meaning] not in ("take", "given")):
            between = between.rpartition("which")[0].rstrip(", ")
        is_of_it = meaning in ("stopped", "held") and not before_name and between.endswith((" this ", " it "))
        if CUES.in_turn.search(between) or (not (found or is_of_it) and CUES.new_clause.search(between)):
            break
        if is_future and (
            (meaning == "changed" and between.strip()) or (meaning == "stopped" and CUES.not_now.match(rest))
        ):
            break  # a change for later stays in the directions, word for word
        if meaning == "stopped" and setting.listed and "then" in match["aux"]:
            break  # "for 5 days and then discontinued"
        if found and (found.verdict.verb, meaning) == ("stop", "hold"):
            break  # "stopped, do not resume"
        if meaning == "resumed" and is_future and found and found.verdict.verb == "paused":
            return Said(Verdict("paused", "order", "held"), found.start, found.end)
        if is_future and match["kept"] == "adjusted":
            break
        if (
            is_future and meaning == "stopped" and match[meaning].startswith(("wean", "taper"))
        ):  # it is taken while it is tapered
            return Said(Verdict("changed", "order", "change"), match.start(), match.start())
        if has_aux and not _is_about_it(between):
            continue
        if not has_aux and CUES.negated.search(tail[: match.start(_meaning(match))][-30:]):
            continue  # "do not stop"
        if not has_aux and setting.listed and MEANINGS[meaning] in ("changed", "take", "given"):
            continue  # the directions' own words
        verdict = _outcome(match, meaning, lead if has_aux else "", setting)
        found = Said(verdict, found.start if found else match.start(), match.end())
    return found
