"""When to get help, and from whom."""

import re

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import take_all
from dischargekit.clinical.directives.selfcare import Recast
from dischargekit.clinical.directives.visits import PHONE, take_who
from dischargekit.clinical.directives.voice import carried_over, to_the_patient
from dischargekit.clinical.lexicon import Concept
from dischargekit.clinical.plain import ARTICLE, plain_site, plain_term
from dischargekit.draft import Listing, Phrase, Wording, Words, english
from dischargekit.wording.phrasebook import phrases, say

SIGNS_A_LINE = 4
LONGEST_SIGN = 8  # words
AMBULANCE = r"\b(?:911|999|112|ambulance|EMS|emergency services)\b"
EMERGENCY_ROOM = r"\b(?:(?-i:ED|ER|A&E)|emergency|urgent care)\b"
CALL = (
    r"\b(?:call|notify|contact|phone|page|report|inform|tell|alert|watch|monitor|look out|observe|check(?= \w+ for))\b"
)
COME_BACK = r"\b(?:return|come back|seek|come(?= at once| in\b)|go to|send|present|be seen|bring)\b"
CRISIS_LINE = re.compile(
    r"(?i)(?:or text )?(?:(?:the )?(?:suicide |crisis |and |prevention )+(?:hot|life|help)?line|\b988\b)"
)
ACTION = re.compile(rf"(?i){AMBULANCE}|{EMERGENCY_ROOM}|{CALL}|{COME_BACK}")
ACTION_FIRST = re.compile(
    r"(?i)^(?P<action>.{2,130}?)(?::| (?:if|for(?! (?:further |re-?)?evaluation)|with(?= any| worse| fever| new| incr)|in case of|in the event of|should|when|about|(?=any ))\b:?)"
    r" ?(?P<signs>.+)$"
)
ACTION_LAST = re.compile(
    r"(?i)^(?:if|should|for|in case of) (?P<signs>.+?),? (?:then )?(?:(?:you|s?he|they|the patient) )?(?:should |must |(?:is|are) to |to |please )*"
    r"(?P<action>(?:call|notify|contact|return|come back|seek|go to)\b.*)$"
)
AROUND_ACTIONS = frozenset(
    """call notify contact phone page report inform tell alert watch monitor look out observe return come back seek go
    present be seen bring in or 911 999 112 ambulance ems ed er e emergency services room department urgent care nearest
    closest local medical attention help advice immediately immediate right away promptly sooner earlier hospital interim
    meantime doctor md physician provider soon possible further evaluation precautions our here dial either him her child
    given were was reviewed discussed strict once send straight earlier""".split()  # noqa: SIM905
)
AROUND_SIGNS = frozenset(
    """any he she they there develop develops developed experience experiences notice notices notes gets had would signs
    sign symptoms problems such like including occur occurs arise arises etc other e g i following feel feels start starts
    having in meantime interim onset episodes episode evidence kind""".split()  # noqa: SIM905
)
OPENING = re.compile(
    r"(?i)^(?:(?:you|there|(?:the|your) (?:child|baby|infant)) (?:(?:would|should|were to|start to|begin to) )?(?:have|has|had|is|are(?= any| signs)|develops?|experiences?|notices?|gets?) )?"
    r"(?:any of the following:? ?)?(?:any )?(?:(?:problems|symptoms|complaints) (?:of|with|such as|like) )?"
)
IS_A_CLAUSE = re.compile(
    r"(?i)^(?:you|your|the|it|there)\b|(?<!that )(?<!which )\b(?:is|are|becomes?|gets?|does|cannot|can't|falls?|comes?|goes|looks?|feels?|stops|quits|opens|urinates?|spreads|persists|worsens|exceeds)\b"
)
FIRST_AID = re.compile(
    r"(?i)(?:,|\band|\bthen|\b(?:is|are) to|\bshould|\bmust|\bmay) (?:hold|apply|take|stop|lie|sit|use|give|check|press|remove|drink|rest)\b"
)
IS_NO_SIGN = re.compile(r"(?i)^left the hospital|^(?:been )?discharged")
SEPARATOR = re.compile(
    r"(?i),|;|\(|\)|(?<=[a-z]{3})/(?!day|hour|week|min)(?=[a-z]{3})|(?-i:(?<=[A-Z]{2})/(?=[A-Z]{2}))|\b(?:and/or|or|and|such as|including)\b(?! (?:(?:over |under )?\d|more\b|less\b|higher))"
)
ONE_SIGN = re.compile(
    r"(?i)new or \w+|signs (?:or|and) symptoms|\b(?:of|in|around) (?:the|your) \w+ or (?:(?:the|your) )?\w+(?=,|$| or)"
)
BETWEEN_COMMAS = re.compile(r"(?:^|, )(?:or |and )?(?:if )?([^,·]+)(?=,|$)")
REVIEWED = re.compile(r"(?i)(?:\w+ )?(?:precautions|warning signs) (?:were|was) \w+,? (?:including|for|such as):? (.+)")
AFTER_A_CHILD = {"are": "is", "have": "has", "do": "does", "go": "goes", "cry": "cries", "pass": "passes"} | {
    word: word for word in ("can", "cannot", "will")
}
SHARED_NOUN = re.compile(
    r"(?:or|and) \w+ (pain|breathing|vomiting|cough|bleeding|stools?|changes?|problems|swelling|urine|drainage|weakness)\b"
)
ANOTHER_ACTION = re.compile(rf"(?i)\b(?:call|notify) (?:for|if|the|your)\b|{AMBULANCE}|{EMERGENCY_ROOM}")
AT_THE_WOUND = {"redness", "swelling", "warmth", "drainage", "pus", "foul-odor", "wound-drainage", "wound-redness"}


def _sign(text: str, voice: Voice) -> Wording | None:
    clause = Clause(text, voice)
    terms = clause.take_terms("symptom") or [
        term for term in clause.take_terms("condition") if term.concept.id != "wound" or not clause.leftover()
    ]
    degrees = take_all(clause, "degrees")
    sites = clause.take_terms("site")
    if len(terms) != 1 or clause.leftover(AROUND_SIGNS | {"from", "around", "or"}):
        return None
    sign = plain_term(terms[0].concept) if sites or degrees else sign_of(terms[0].concept)
    if sites:
        where = Listing(tuple(plain_site(site.concept, None) for site in sites), "or")
        sign = Phrase("sites.in", {"what": sign, "site": where})
    for _, degree in degrees:
        if isinstance(sign, Words) and not phrases("en")[degree.key].startswith("{"):  # "sudden loss of vision"
            sign = Words(sign.by_language | {"en": ARTICLE.sub("", sign.by_language["en"])})
        sign = Phrase(degree.key, {"sign": sign})
    return sign


def _pieces(text: str, whole: list[tuple[int, int]]) -> list[tuple[int, int]]:
    cuts = [cut for cut in SEPARATOR.finditer(text) if not any(a <= cut.start() < b for a, b in whole)]
    return list(zip([0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)], strict=True))


def _about_the_patient(words: str, voice: Voice) -> str:
    """A sign in the chart's words, already in the second person; for a parent, back in the third."""
    words = carried_over(f"you are {words[3:]}" if words.startswith("is ") else words, Voice())
    if not voice.child:
        return words
    words = re.sub(r"\byour\b(?! child)", "your child's", words)
    return re.sub(r"\byou (\w+)", lambda verb: f"your child {AFTER_A_CHILD.get(verb[1], verb[1] + 's')}", words)


def _signs(text: str, voice: Voice) -> list[list[Wording]]:
    """The signs in the order written, in groups that belong on one line."""
    clause = Clause(OPENING.sub("", to_the_patient(text)), voice)
    taken = take_all(clause, "signs") + take_all(clause, "events")
    placed: list[tuple[int, list[Wording]]] = [(place, [phrase]) for place, phrase in taken]
    whole = [(term.start, term.end) for term in find_terms(clause.rest)]
    whole += [match.span() for match in ONE_SIGN.finditer(clause.rest)]
    wound_signs: list[Wording] = []
    group: list[Wording] = []
    previous_end = 0
    # A clause of its own, such as "the toes get numb or blue", is cut only if each part is understood.
    whole += [
        part.span(1)
        for part in BETWEEN_COMMAS.finditer(clause.rest)
        if IS_A_CLAUSE.search(OPENING.sub("", part[1]))
        and not all(_sign(OPENING.sub("", piece.strip()), voice) for piece in SEPARATOR.split(part[1]))
        and len(IS_A_CLAUSE.findall(OPENING.sub("", part[1]).removeprefix("the "))) <= 1
        and not re.search(r" (?:or|and) (?:if|you)\b", part[1])
    ]
    for start, end in _pieces(clause.rest, whole):
        piece = OPENING.sub("", clause.rest[start:end].replace("·", "").strip(" .:").removeprefix("if "))
        if IS_NO_SIGN.match(piece) or not Clause(piece, voice).leftover(AROUND_SIGNS):
            continue
        sign = _sign(piece, voice)
        if sign is None and (shared := SHARED_NOUN.match(clause.rest, end)) and not IS_A_CLAUSE.search(piece):
            # "Tarry or bloody stools" is tarry stools too.
            sign = _sign(f"{piece} {shared[1]}", voice)
            piece = f"{piece} {shared[1]}" if sign or " " not in piece else piece
        if sign is None:
            words = english(_about_the_patient(piece, voice))
            sign = Phrase("events.as_written", {"words": words}) if IS_A_CLAUSE.search(piece) else words
        # A lone unknown word leans on the sign before it: "chest pain, pressure or squeezing".
        leans_back = not _is_understood(sign) and " " not in piece
        if not group or (not leans_back and re.search("[,·]", clause.rest[previous_end:start])):
            is_at_the_wound = any(term.concept.id in AT_THE_WOUND for term in find_terms(piece))
            group = wound_signs if is_at_the_wound else []
            placed += [] if group else [(start, group)]
        group.append(sign)
        previous_end = end
    return [group for _, group in sorted(placed, key=lambda pair: pair[0])]


def sign_of(concept: Concept) -> Wording:
    """ "you faint" reads better than "you have a fainting spell"."""
    key = f"happenings.{concept.id}"
    return Phrase(key) if key in phrases("en") else plain_term(concept)


def _is_understood(sign: Wording) -> bool:
    return (
        len(sign.by_language) > 1
        if isinstance(sign, Words)
        else not (isinstance(sign, Phrase) and "words" in sign.slots)
    )


def _is_an_event(sign: Wording) -> bool:
    return isinstance(sign, Phrase) and sign.key.startswith(("events.", "happenings."))


def _is_long(sign: Wording) -> bool:
    """Or so built that, in a row of signs, it could be misread: "bleeding that is heavy or does not stop"."""
    words = say(sign)
    return "," in words or len(words.split()) > LONGEST_SIGN or (" that " in words and " or " in words)


def share_a_line(first: Wording, second: Wording) -> Phrase | None:
    match first, second:
        case (
            Phrase("help.if_signs", {"action": action, "signs": Listing(signs)}),
            Phrase("help.if_signs", {"action": other_action, "signs": Listing(more)}),
        ) if action == other_action and len(signs + more) <= SIGNS_A_LINE and not any(map(_is_long, signs + more)):
            together = (*signs, *(sign for sign in more if sign not in signs))
            return Phrase("help.if_signs", {"action": action, "signs": Listing(together, "or")})
    return None


def warning_lines(action: Wording, groups: list[list[Wording]]) -> list[Phrase]:
    """A few signs to a line. A long one, or one with commas of its own, stands alone."""
    lines: list[list[Wording]] = [[]]
    for group in groups:
        signs = [sign for sign in group if not _is_an_event(sign) and not any(sign in line for line in lines)]
        is_long = any(map(_is_long, signs))
        if is_long or len(lines[0]) + len(signs) > SIGNS_A_LINE:
            lines.insert(len(lines) if is_long else 0, signs)
        else:
            lines[0] += signs
    order = [sign for group in groups for sign in group]
    lines = sorted(filter(None, lines), key=lambda line: order.index(line[0]))
    said = [Phrase("help.if_signs", {"action": action, "signs": Listing(tuple(line), "or")}) for line in lines]
    events = [sign for sign in order if _is_an_event(sign)]
    pairs = (Listing(tuple(events[start : start + 2]), "or") for start in range(0, len(events), 2))
    return said + [Phrase("help.if_clause", {"action": action, "clause": pair}) for pair in pairs]


def _action(text: str, voice: Voice) -> tuple[bool, Wording] | None:
    """Whether it is an emergency, and the words before "if"."""
    clause = Clause(text, voice)
    phones = [match[1] for match in clause.take(PHONE)]
    clause.take(re.compile(r"(?i)emergency (?:room|department)|\bE[DR]\b"))
    has_a_crisis_line = clause.take(CRISIS_LINE)
    who, _ = take_who(clause)
    if clause.leftover(AROUND_ACTIONS):
        return None
    is_urgent = re.search(r"(?i)immediate|right away|as soon as|prompt", text)
    names_a_doctor = who or re.search(r"(?i)\b(?:doctor|MD|physician|provider|call or)\b", text)
    who = Phrase("help.crisis_line") if has_a_crisis_line else who or Phrase("visits.doctor")
    if phones:
        who = Phrase("help.with_phone", {"who": who, "phone": phones[0]})
    number, room = re.search(rf"(?i){AMBULANCE}", text), re.search(rf"(?i){EMERGENCY_ROOM}", text)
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
    if re.search(rf"(?i){COME_BACK}", text) and not re.search(rf"(?i){CALL}", text):
        return False, Phrase("help.go_to" if names_a_doctor else "help.come_back", {"who": who})
    return False, Phrase("help.call_now" if is_urgent else "help.call", {"who": who})


def recast_reviewed(text: str, voice: Voice) -> Recast | None:
    """ "Precautions were reviewed including fever and bleeding" lists warning signs, if most are known as signs."""
    listed = REVIEWED.match(text)
    signs = [sign for group in _signs(listed[1], voice) for sign in group] if listed else []
    is_a_warning = listed and not re.search(r"\bno\b", listed[1]) and 2 * sum(map(_is_understood, signs)) > len(signs)
    return recast_warning(f"call for {listed[1]}", voice) if listed and is_a_warning else None


def recast_warning(text: str, voice: Voice, default_action: str = "") -> Recast | None:
    """`default_action` is the heading or lead-in that a bare list of signs stands under."""
    parts = ACTION_LAST.match(text) or ACTION_FIRST.match(text)
    if parts and ACTION.search(parts["action"]):
        action, signs = _action(parts["action"], voice), parts["signs"]
    elif default_action and not re.match(rf"(?i){CALL}|{COME_BACK}|do not|you (?:may|should|will|can|must)", text):
        action, signs = _action(default_action, voice) or _action("call", voice), text
    else:
        return None
    if action is None or re.match(r"(?i)(?:an? |the |your )?(?:follow up|appointment|appt|results?|refills?)\b", signs):
        return None
    if re.search(
        r"(?i)^[^,]*\w\w(?<!\bor)(?<!\band) if\b", signs
    ):  # "return for an ERCP if …": the first part is no sign
        return None
    if FIRST_AID.search(signs) or ANOTHER_ACTION.search(signs):
        return None
    is_an_emergency, words = action
    groups = _signs(signs, voice)
    if not any(_is_understood(sign) or _is_an_event(sign) for group in groups for sign in group) and signs != text:
        return None  # "call if cloudy" is not something that the patient has
    if re.match(r"(?i)your?\b", signs) and not all(_is_understood(sign) for group in groups for sign in group):
        groups = [[Phrase("events.as_written", {"words": english(carried_over(signs[0].lower() + signs[1:], voice))})]]
    lines = warning_lines(words, groups)
    return [("emergency" if is_an_emergency else "warning", line) for line in lines] or None
