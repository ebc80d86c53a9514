"""Whether a medicine is to be taken, stopped or held, by the verbs around its name."""

import re
from typing import cast

from dischargekit.checks.claims import Claim
from dischargekit.checks.medicines.uses import STOPS, Stance
from dischargekit.checks.words import PATTERNS, stems
from dischargekit.clinical.medicines.names import Name

SAME_STANCE = {"instead": "started", "offered": "take"}
REACH = 200  # characters between a verb and its medicine


def _stance_of(verb: re.Match[str], following: str) -> Stance:
    stance = cast(Stance, SAME_STANCE.get(verb.lastgroup or "", verb.lastgroup))
    if stance in STOPS and PATTERNS.only_sometimes.match(following) and not PATTERNS.on_leaving.search(following):
        return ""
    if (
        stance == "take"
        and PATTERNS.again.search(f"{verb[0]} {following}")
        and PATTERNS.not_yet.search(PATTERNS.on_leaving.sub("", following))
    ):
        return "later"
    return "hold" if stance in STOPS and PATTERNS.for_now.search(following) else stance


def stance_before(text: str, name: Name, tail: str) -> Stance:
    head = text[max(name.start - REACH, 0) : name.start]
    verbs = list(PATTERNS.verb.finditer(head))
    if not verbs or PATTERNS.spoken_of.search(head[-60:]) or PATTERNS.new_clause.search(head, verbs[-1].end()):
        return ""
    verb = verbs[-1]
    if (verb.lastgroup in STOPS or PATTERNS.ask_first.search(head)) and PATTERNS.condition.search(
        head, 0, verb.start()
    ):
        return ""
    if verb.lastgroup in ("take", "stop") and PATTERNS.negated_verb.search(head, 0, verb.start()):
        return "keep" if verb.lastgroup == "stop" else "" if PATTERNS.only_sometimes.match(f"@{tail}") else "stop"
    if PATTERNS.replacing.match(verb[0]) and re.search(r"\w (?:to|with|by|for) (?!\d)", head[verb.end() :]):
        return "started"  # the second medicine in "switched from X to Y"
    # "We gave you X, then started Y": the nearest verb decides. "X replaces Y" stops Y whatever follows.
    return _stance_of(verb, "" if PATTERNS.replacing.match(verb[0]) else head[verb.end() :][-20:] + "@" + tail)


def _verbs_after(tail: str) -> list[re.Match[str]]:
    """Any verb that stops a medicine before its name does so before "it" too: "get rid of it"."""
    verbs = list(PATTERNS.verb_after.finditer(tail))
    stops = (v for v in PATTERNS.verb.finditer(tail) if v.lastgroup in STOPS and PATTERNS.of_it.match(tail, v.end()))
    stops = (v for v in stops if not PATTERNS.negated_verb.search(tail, 0, v.start()))
    return verbs or [v for v in stops if not PATTERNS.replacing.match(v[0])]


def stance_after(tail: str) -> Stance:
    """From "was held, now resumed" or "Do not take it": the last word, unless it is only for later."""
    stance: Stance = ""
    for verb in _verbs_after(PATTERNS.new_subject.split(tail)[0]):
        is_conditional = PATTERNS.condition.search(tail, 0, verb.start())
        found = _stance_of(verb, "@" + tail[verb.end() :])
        found = "" if found == "take" and PATTERNS.negated_verb.search(tail, 0, verb.start()) else found
        if is_conditional or (stance in STOPS and found == "later"):
            found = "hold" if stance in STOPS else "later" if found == "take" and PATTERNS.again.search(tail) else ""
        stance = found or stance
    return stance


def lead_stance(claim: Claim) -> Stance:
    verbs = list(PATTERNS.verb.finditer(claim.lead))
    verbs = [verb for verb in verbs if verb.lastgroup != "given"] or verbs
    kinds = {verb.lastgroup in STOPS for verb in verbs}
    return _stance_of(verbs[-1], "@" + claim.lead[verbs[-1].end() :]) if len(kinds) == 1 else ""


def is_denied_outright(claim: Claim, name: Name, tail: str) -> bool:
    """Whatever the verb, a denial governs the name and nothing else: "X is not advised", "stay clear of X"."""
    denials = (d for d in claim.signs.denials if d.words and all(name.start <= w.start < name.end for w in d.words))
    is_denied = any(not claim.text.lower().startswith(("without", "nothing"), d.start) for d in denials)
    is_limited = PATTERNS.only_sometimes.match(f"{claim.text[: name.start]}@{tail}")
    is_limited = is_limited or PATTERNS.condition.search(claim.text)
    return claim.for_patient and is_denied and not (is_limited or PATTERNS.asserts.search(claim.text))


def is_crossed_out(words: str) -> bool:
    mark = PATTERNS.crossed_out.search(words)
    return bool(mark and not stems(words[mark.end() : words.index("@")]))
