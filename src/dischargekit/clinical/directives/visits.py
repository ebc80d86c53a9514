"""Appointments, tests to be done, and results that are not back."""

import re

from dischargekit.clinical.concepts import Term
from dischargekit.clinical.directives import slots
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import in_a_row, take_all
from dischargekit.clinical.directives.selfcare import Recast
from dischargekit.clinical.directives.voice import carried_over
from dischargekit.clinical.plain import plain_term, with_name
from dischargekit.draft import Listing, Phrase, Wording, english

PHONE = re.compile(r"(?:(?:at|on|tel|phone|ph)[.:]? )?\(?((?:\(?\d{3}\)?[ .-])?\d{3}[.-]\d{4})\)?")
DOCTOR = re.compile(rf"{slots.DOCTOR}(?:'s)?")
UNNAMED = re.compile(r"\bDr\. ___(?:'s)?")
OFFICE = re.compile(
    r"(?i)\b(?:(?:my|our|the|your|their) )?(?:surgical |surgery |outpatient )?(?:office|clinic)\b|\b(?:me|us|myself)\b"
)
VISIT = re.compile(
    r"(?i)\b(?:follow(?:ed)? up|follow(?:ed)? (?:with|by|in)|followed|see|seen|appointments?|appt|visit|return|review|recheck)\b"
)
PLACE = re.compile(r"\b(?:at|in) (?:the )?([A-Z][A-Za-z']+(?: [A-Z][A-Za-z']+){0,3})(?![\w.]*\d)")
ARRANGED = re.compile(r"(?i)\b(?:outpatient|outpt|repeat|recheck|obtain\w*|schedul\w+|order\w*|needs?)\b")
SIZE = re.compile(r"[\d.]+ ?[cm]m\b")
NAMED_CLINIC = re.compile(
    r"(?i)\b(?!the |in |our |my |your |to |outpatient |follow |up )([a-z]{4,})(?: outpatients?)? clinic\b"
)
REMOVAL = re.compile(
    r"(?i)\b(?:(staple)s? removal|removal of (?:the |your )?(staple)s|(?:suture|stitch) removal|removal of (?:the |your )?sutures)\b"
)
REASON = re.compile(
    r"(?i)\b(?:for|regarding|re|in regards? to|about|(?P<to>to)(?= (?:discuss|check|review|assess|evaluate|monitor|recheck|have|get|remove|adjust|go over|plan)))\b:? "
)
AROUND_VISITS = frozenset(
    """in by for or back up we i would like scheduled schedule arranged set made make next come go her him his he she
    was were closely close routine again repeat check checked recheck level levels drawn done obtain obtained obtaining
    agreeable planned plan plans attend keep lab post op postop postoperative postpartum evaluation further management
    care ongoing hospital team service approximately about sooner their regular usual own local time contrast without
    off recommend recommended suspected possible ap pa lateral arrange protocol cm mm incidental postpartum later""".split()  # noqa: SIM905
)
PENDING = re.compile(
    r"(?i)\bpending\b(?! (?:(?!at |on |as |and |from |upon |final |path|cult|result|report|biops)\w))|\b(?:not|n't) (?:yet )?(?:back|available|finali[sz]ed|resulted)"
    r"|\bawait(?:ed|ing (?:\w+ )?results?)|\bin process\b|\bstill outstanding"
)
WILL_CALL = re.compile(r"(?i)\bwill (?:call|contact|notify|phone)")
NOT_THE_TEST = re.compile(
    r"(?i)^(?:the |your |final |results? of )+|[:(].*|\b(?:results? )?(?:is|are|was|were|remains?|still)\b.*"
)


def take_who(clause: Clause) -> tuple[Wording | None, bool]:
    """Whom the clause names, and whether that is a place."""
    doctors = [match[0].removesuffix("'s") for match in clause.take(DOCTOR)]
    has_lost_its_name = bool(clause.take(UNNAMED))
    terms = list({term.concept.id: term for term in clause.take_terms("specialist")}.values())
    places = [term for term in terms if {"place", "service"} & set(term.concept.flags)]
    joiner = "or" if re.search(r"\bor\b", clause.text) else "and"
    clinics = [] if terms else [english(f"the {match[1].lower()} clinic") for match in clause.take(NAMED_CLINIC)]
    if clinics and not doctors:
        return clinics[0], True
    has_an_office = bool(clause.take(OFFICE))
    if places and len(terms) == 2 and "(" in clause.text:  # "Diabetes clinic (endocrine)" is one place
        terms = places[:1]
    carers: list[Wording] = [*map(slots.carer, terms), *clinics]
    if re.search(r"\b(?:me|myself) (?:as well as|and)\b", clause.text):
        carers.insert(0, Phrase("visits.hospital_doctor"))
    names = Listing(tuple(doctors), "or" if joiner == "or" else "and")
    if doctors and len(carers) == 1 and not re.search(r"\b(?:and|as well as)\b", clause.text):
        return Phrase(
            "visits.at_place" if places or clinics else "visits.named", {"who": carers[0], "name": names}
        ), False
    if doctors or carers:
        return Listing((*doctors, *carers), names.joiner), bool(places) and not doctors and len(places) == len(carers)
    return (Phrase("visits.doctor") if has_an_office or has_lost_its_name else None), False


def _listed(terms: list[Term]) -> Listing:
    unique = {term.concept.id: with_name(plain_term(term.concept), term.concept.name) for term in terms}
    return Listing(tuple(unique.values()))


def _reason(clause: Clause) -> tuple[Wording, Clause] | None:
    """Words that no rule took are acceptable as the closing reason for a visit: "for a wound check"."""
    first = clause.leftover(AROUND_VISITS)[0].start()
    markers = list(REASON.finditer(clause.text, 0, first + 12))
    marker = next((marker for marker in markers if marker.start() <= first), None)
    if marker is None:
        return None
    tail = Clause(clause.text[marker.end() :], clause.voice)
    if take_all(tail, "times") or DOCTOR.search(tail.text):
        return None
    words = english(carried_over(tail.text, clause.voice))
    return Phrase("visits.is_to" if marker["to"] else "visits.is_for", {"what": words}), Clause(
        clause.text[: marker.start()], clause.voice
    )


def recast_visit(text: str, voice: Voice, is_listed: bool) -> Recast | None:
    """`is_listed`: the clause stands under a follow-up heading, so "PCP in 1 week" needs no verb."""
    clause = Clause(text, voice)
    phones = [match[1] for match in clause.take(PHONE)]
    after = [phrase for _, phrase in take_all(clause, "booking")]
    times = [time for time in take_all(clause, "times") if time[1].key != "times.at_visit"]
    removals = [
        Phrase("visits.staples" if match[1] or match[2] else "visits.stitches") for match in clause.take(REMOVAL)
    ]
    tests = clause.take_terms("test", "procedure")
    who, is_a_place = take_who(clause)
    is_a_visit = bool(clause.take(VISIT))
    after += [Phrase("visits.at", {"place": place[1]}) for place in clause.take(PLACE)]
    topics = clause.take_terms("condition", "symptom") if REASON.search(text) or (tests and not who) else []
    topics = [term for term in topics if term.concept.id != "postpartum-state"]
    if topics:
        clause.take(SIZE)
    medicines = clause.take_terms("medicine") if " off " in text else []
    sites = clause.take_terms("site") if topics else []
    is_timed = any(phrase.slots.keys() & {"span", "date", "weekday"} or "week" in phrase.key for _, phrase in times)
    if not (who or tests or is_a_visit):
        is_only_booking = after and not times and not topics and not clause.leftover(AROUND_VISITS)
        return [("follow_up", Listing(tuple(after), "space"))] if is_only_booking else None
    if not (is_a_visit or is_listed or is_timed or after or (tests and ARRANGED.search(text))):
        return None
    if sum("span" in phrase.slots for _, phrase in times) > 1:
        return None
    if clause.leftover(AROUND_VISITS) or (sites and not tests):
        reason = _reason(clause) if clause.leftover(AROUND_VISITS) else None
        head = recast_visit(reason[1].text, voice, is_listed) if reason else None
        return [(head[0][0], Listing((head[0][1], reason[0]), "space"))] if head and reason else None
    when = in_a_row(times)
    is_a_test = bool(tests) and not who
    if is_a_test:
        said = [
            Phrase(
                "visits.test_again" if re.search(r"(?i)repeat|recheck", text) else "visits.test",
                {"what": _listed(tests), "when": when},
            )
        ]
    elif who:
        said = [Phrase("visits.go" if is_a_place else "visits.see", {"who": who, "when": when})]
    else:
        said = [Phrase("visits.visit", {"when": when})]
    if topics:
        said.append(Phrase("visits.is_to_check", {"what": _listed(topics)}))
    if removals or (tests and not is_a_test):
        said.append(Phrase("visits.also", {"what": Listing((*removals, *(() if is_a_test else _listed(tests).items)))}))
    if medicines:
        said.append(Phrase("visits.now_off", {"what": Listing(tuple(term.concept.name for term in medicines))}))
    said += [*after, *(Phrase("visits.phone", {"phone": phone}) for phone in phones)]
    return [("test" if is_a_test else "follow_up", Listing(tuple(said), "space"))]


def recast_pending(text: str, voice: Voice, is_listed: bool, last_test: str) -> Recast | None:
    """`last_test` is what "the report" would refer to."""
    text = re.sub(r"(?i)^(?:the |these )?(?:final )?(?:reports?|results?)\b(?! of)", last_test or r"\g<0>", text)
    cue = PENDING.search(text)
    if not cue and not is_listed:
        return None
    subject = (
        text[: cue.start()]
        if cue and cue.start() and not is_listed and not re.search(r"[,:] $", text[: cue.start()])
        else text
    )
    clause = Clause(NOT_THE_TEST.sub("", re.split(r"[,;] (?:and|but|with)\b", subject)[-1]).strip(), voice)
    take_all(clause, "times")
    tests = [term for term in clause.take_terms("test", "procedure") if "surgery" not in term.concept.flags] or Clause(
        subject, voice
    ).take_terms("test")[-1:]
    unknown = clause.leftover(
        frozenset({"for", "from", "report", "results", "studies", "study", "final", "x2", "routine", "stool", "fluid"})
    )
    if not tests and not 0 < len(unknown) <= 8:
        return None
    what: Wording = _listed(tests)
    if not tests and "result" in clause.text and last_test:
        return recast_pending(f"{last_test} pending", voice, is_listed, "")
    if not tests or (unknown and len(clause.text.split()) <= 6):
        what = english(
            " ".join(
                word.lower() if word.isupper() and len(word) > 4 else word
                for word in carried_over(clause.text, voice).split()
            )
        )
    closing = Phrase("visits.will_call" if WILL_CALL.search(text) else "visits.ask_result")
    return [("pending", Listing((Phrase("visits.pending", {"what": what}), closing), "space"))]
