"""When to get help, and from whom."""

import re

from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.selfcare import Recast
from dischargekit.clinical.directives.signs import find_signs, is_an_event, is_understood, warning_lines
from dischargekit.clinical.directives.voice import carried_over
from dischargekit.clinical.directives.who import take_who
from dischargekit.clinical.directives.wordlists import PATTERNS
from dischargekit.draft import Listing, Phrase, Wording, english

AROUND_ACTIONS = frozenset(
    """call notify contact phone page report inform tell alert watch monitor look out observe return come back seek
    go present be seen bring in or 911 999 112 ambulance ems ed er e emergency 000 services room department urgent
    care nearest closest local medical attention help advice immediately immediate right away promptly sooner
    earlier hospital interim meantime doctor md physician provider soon possible further evaluation precautions
    our here snf facility dial either him her child given were was reviewed discussed
    strict once send straight""".split()  # noqa: SIM905
)


def _action(text: str, voice: Voice) -> tuple[bool, Wording] | None:
    """Whether it is an emergency, and the words before "if"."""
    clause = Clause(text, voice)
    phones = [match[1] for match in clause.take(PATTERNS.phone)]
    clause.take(re.compile(r"(?i)emergency (?:room|department)|\bE[DR]\b"))
    has_a_crisis_line = clause.take(PATTERNS.crisis_line)
    who, _ = take_who(clause)
    if unknown := clause.leftover(AROUND_ACTIONS):
        name = text[unknown[0].start() : unknown[-1].end()]
        if who or not PATTERNS.action.match(text) or not PATTERNS.someone_to_call.fullmatch(name):
            return None
        who = english(f"the {' '.join(word.lower() if len(word) > 3 else word for word in name.split())}")
    is_urgent = re.search(r"(?i)immediate|right away|as soon as|prompt", text)
    names_a_doctor = who or re.search(r"(?i)\b(?:doctor|MD|physician|provider|call or)\b", text)
    if who and re.search(r"(?i)\b(?:doctor|physician) or (?!return|go|come|seek|the E|E[DR])", text):
        who = Listing((Phrase("visits.doctor"), who), "or")
    who = Phrase("help.crisis_line") if has_a_crisis_line else who or Phrase("visits.doctor")
    if phones:
        who = Phrase("help.with_phone", {"who": who, "phone": phones[0]})
    number, room = PATTERNS.ambulance.search(text), PATTERNS.emergency_room.search(text)
    if has_a_crisis_line:
        if "988" in text:
            who = Phrase("help.with_phone", {"who": Phrase("help.crisis_line"), "phone": "988"})
        return True, Phrase(
            "help.call_or_ambulance" if number else "help.call_or_room" if room else "help.call_now", {"who": who}
        )
    if number:
        dial = number[0] if number[0].isdigit() else "911"
        return True, Phrase(
            "help.ambulance_or_room" if room and "services" not in text else "help.ambulance", {"number": dial}
        )
    if room:
        return True, Phrase("help.call_or_room" if names_a_doctor else "help.room", {"who": who})
    if PATTERNS.come_back.search(text) and not PATTERNS.call.search(text):
        return False, Phrase("help.go_to" if names_a_doctor else "help.come_back", {"who": who})
    return False, Phrase("help.call_now" if is_urgent else "help.call", {"who": who})


def _gravest_in(heading: str) -> str:
    """A heading that no rule takes whole must not lose its urgency: "When to call 911"."""
    urgent = PATTERNS.ambulance.search(heading) or PATTERNS.emergency_room.search(heading)
    return urgent[0] if urgent else "call"


def recast_reviewed(text: str, voice: Voice) -> Recast | None:
    """ "Precautions were reviewed including fever and bleeding" lists warning signs, if most are known as signs."""
    listed = PATTERNS.reviewed.match(text)
    signs = [sign for group in find_signs(listed[1], voice) for sign in group] if listed else []
    is_a_warning = listed and not re.search(r"\bno\b", listed[1]) and 2 * sum(map(is_understood, signs)) > len(signs)
    return recast_warning(f"call for {listed[1]}", voice) if listed and is_a_warning else None


def recast_warning(text: str, voice: Voice, default_action: str = "") -> Recast | None:
    """`default_action` is the heading or lead-in that a bare list of signs stands under."""
    parts = PATTERNS.action_last.match(text) or PATTERNS.action_first.match(text)
    if parts and PATTERNS.action.search(parts["action"]):
        action, signs = _action(parts["action"], voice), parts["signs"]
    elif default_action and not PATTERNS.is_an_order.match(text) and not PATTERNS.phone.search(text):
        action, signs = _action(default_action, voice) or _action(_gravest_in(default_action), voice), text
    else:
        return None
    if action is None or re.match(r"(?i)(?:an? |the |your )?(?:follow up|appointment|appt|results?|refills?)\b", signs):
        return None
    if re.search(
        r"(?i)^[^,]*\w\w(?<!\bor)(?<!\band) if\b", signs
    ):  # "return for an ERCP if …": the first part is no sign
        return None
    if PATTERNS.first_aid.search(signs) or PATTERNS.another_action.search(signs):
        return None
    is_an_emergency, words = action
    signs = re.sub(r"(?i)^if ", "", signs)
    groups = find_signs(signs, voice)
    is_a_list = signs == text or (text.endswith(f": {signs}") and " " in text.partition(":")[0])
    if not is_a_list and not any(is_understood(sign) or is_an_event(sign) for group in groups for sign in group):
        return None  # "call if cloudy" is not something that the patient has
    if re.match(r"(?i)your?\b", signs) and not all(is_understood(sign) for group in groups for sign in group):
        groups = [[Phrase("events.as_written", {"words": english(carried_over(signs[0].lower() + signs[1:], voice))})]]
    lines = warning_lines(words, groups)
    return [("emergency" if is_an_emergency else "warning", line) for line in lines] or None
