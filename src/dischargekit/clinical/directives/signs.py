"""Warning signs: reading a list of them, and setting them out a few to a line."""

import re

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import take_all
from dischargekit.clinical.directives.voice import carried_over, to_the_patient
from dischargekit.clinical.directives.wordlists import PATTERNS
from dischargekit.clinical.lexicon import Concept
from dischargekit.clinical.plain import ARTICLE, plain_site, plain_term
from dischargekit.draft import Listing, Phrase, Wording, Words, english
from dischargekit.wording.phrasebook import phrases, say

SIGNS_A_LINE = 4
LONGEST_SIGN = 8  # words
AROUND_SIGNS = frozenset(
    """any he she they there develop develops developed experience experiences notice notices notes gets had would
    signs sign symptoms problems such like including occur occurs arise arises etc other e g i following feel
    feels start starts having in meantime interim onset episodes episode evidence kind""".split()  # noqa: SIM905
)
IS_NO_SIGN = re.compile(r"(?i)^left the hospital|^(?:been )?discharged|^if$")
AFTER_A_CHILD = {"are": "is", "have": "has", "do": "does", "go": "goes", "cry": "cries", "pass": "passes"} | {
    word: word for word in ("can", "cannot", "will")
}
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
    cuts = [cut for cut in PATTERNS.separator.finditer(text) if not any(a <= cut.start() < b for a, b in whole)]
    return list(zip([0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)], strict=True))


def _about_the_patient(words: str, voice: Voice) -> str:
    """A sign in the chart's words, already in the second person; for a parent, back in the third."""
    words = carried_over(words, Voice())
    if not voice.child:
        return words
    words = re.sub(r"\byour\b(?! child)", "your child's", words)
    return re.sub(r"\byou (\w+)", lambda verb: f"your child {AFTER_A_CHILD.get(verb[1], verb[1] + 's')}", words)


def find_signs(text: str, voice: Voice) -> list[list[Wording]]:
    """The signs in the order written, in groups that belong on one line."""
    clause = Clause(PATTERNS.opening.sub("", to_the_patient(text)), voice)
    taken = take_all(clause, "signs") + take_all(clause, "events")
    remarks = clause.take(PATTERNS.remark_on_a_sign)
    placed: list[tuple[int, list[Wording]]] = [(place, [phrase]) for place, phrase in taken]
    whole = [(term.start, term.end) for term in find_terms(clause.rest)]
    whole += [match.span() for match in PATTERNS.one_sign.finditer(clause.rest)]
    wound_signs: list[Wording] = []
    group: list[Wording] = []
    previous_end = 0
    # A clause of its own, such as "the toes get numb or blue", is cut only if each part is understood.
    whole += [
        part.span(1)
        for part in PATTERNS.between_commas.finditer(clause.rest)
        if PATTERNS.is_a_clause.search(PATTERNS.opening.sub("", part[1]))
        and not all(
            _sign(PATTERNS.opening.sub("", piece.strip()), voice) for piece in PATTERNS.separator.split(part[1])
        )
        and len(PATTERNS.is_a_clause.findall(PATTERNS.opening.sub("", part[1]).removeprefix("the "))) <= 1
        and not re.search(r" (?:or|and) (?:if|you)\b", part[1])
    ]
    for start, end in _pieces(clause.rest, whole):
        piece = PATTERNS.opening.sub(
            "", clause.rest[start:end].replace("·", "").strip(" .:").removeprefix("or ").removeprefix("if ")
        )
        if IS_NO_SIGN.match(piece) or not Clause(piece, voice).leftover(AROUND_SIGNS):
            continue
        sign = _sign(piece, voice)
        if (
            sign is None
            and (shared := PATTERNS.shared_noun.match(clause.rest, end))
            and not PATTERNS.is_a_clause.search(piece)
        ):
            # "Tarry or bloody stools" is tarry stools too.
            sign = _sign(f"{piece} {shared[1]}", voice)
            piece = f"{piece} {shared[1]}" if sign or " " not in piece else piece
        if sign is None:
            piece = PATTERNS.third_person_sign.sub(r"you \1", piece)
            piece = re.sub(r"^is ", "you are ", f"you {piece}" if PATTERNS.lacks_its_subject.match(piece) else piece)
            words = english(_about_the_patient(piece, voice))
            sign = Phrase("events.as_written", {"words": words}) if PATTERNS.is_a_clause.search(piece) else words
        # A lone unknown word leans on the sign before it: "chest pain, pressure or squeezing".
        leans_back = not is_understood(sign) and " " not in piece
        if not group or (not leans_back and re.search("[,·]", clause.rest[previous_end:start])):
            is_at_the_wound = any(term.concept.id in AT_THE_WOUND for term in find_terms(piece))
            group = wound_signs if is_at_the_wound else []
            placed += [] if group else [(start, group)]
        group.append(sign)
        previous_end = end
    placed.sort(key=lambda pair: pair[0])
    for remark in remarks:
        for _, group in [pair for pair in placed if pair[0] < remark.start()][-1:]:
            key = "events.with_remark" if is_an_event(group[-1]) else "help.with_remark"
            group[-1] = Phrase(
                key, {"sign": group[-1], "remark": english(f"({carried_over(remark[0].strip('() '), voice)})")}
            )
    return [group for _, group in placed]


def sign_of(concept: Concept) -> Wording:
    """ "you faint" reads better than "you have a fainting spell"."""
    key = f"happenings.{concept.id}"
    return Phrase(key) if key in phrases("en") else plain_term(concept)


def is_understood(sign: Wording) -> bool:
    return (
        len(sign.by_language) > 1
        if isinstance(sign, Words)
        else not (isinstance(sign, Phrase) and "words" in sign.slots)
    )


def is_an_event(sign: Wording) -> bool:
    return isinstance(sign, Phrase) and sign.key.startswith(("events.", "happenings."))


def _is_long(sign: Wording) -> bool:
    """Or so built that, in a row of signs, it could be misread: "bleeding that is heavy or does not stop"."""
    words = say(sign)
    return "," in words or len(words.split()) > LONGEST_SIGN or (" that " in words and " or " in words)


def _can_be_had(sign: Wording) -> bool:
    """ "If you have" can go before "arm swelling", and not before "too breathless to talk"."""
    return is_understood(sign) or not PATTERNS.is_no_noun.search(say(sign))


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
        signs = [sign for sign in group if not is_an_event(sign) and not any(sign in line for line in lines)]
        examples = " ".join(say(sign).partition("such as")[2] for sign in signs[:-1])
        signs = [sign for sign in signs if not examples or say(sign) not in examples]
        is_long = any(map(_is_long, signs))
        if is_long or len(lines[0]) + len(signs) > SIGNS_A_LINE:
            lines.insert(len(lines) if is_long else 0, signs)
        else:
            lines[0] += signs
    order = [sign for group in groups for sign in group]
    lines = sorted(filter(None, lines), key=lambda line: order.index(line[0]))
    said = [
        Phrase(
            "help.if_signs" if all(map(_can_be_had, line)) else "help.if_noticed",
            {"action": action, "signs": Listing(tuple(line), "or")},
        )
        for line in lines
    ]
    events = [sign for sign in order if is_an_event(sign)]
    pairs = (Listing(tuple(events[start : start + 2]), "or") for start in range(0, len(events), 2))
    return said + [
        Phrase(
            "help.clause" if say(pair).startswith("before ") else "help.if_clause", {"action": action, "clause": pair}
        )
        for pair in pairs
    ]
