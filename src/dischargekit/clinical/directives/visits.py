"""Appointments, and tests to be done."""

import re
from collections.abc import Iterator

from dischargekit.clinical.concepts import Term, find_terms
from dischargekit.clinical.directives import slots
from dischargekit.clinical.directives.clause import Clause, Voice
from dischargekit.clinical.directives.rules import in_a_row, take_all, take_times
from dischargekit.clinical.directives.selfcare import Recast
from dischargekit.clinical.directives.voice import carried_over
from dischargekit.clinical.directives.who import DOCTOR, take_who
from dischargekit.clinical.directives.wordlists import PATTERNS, looks_like_an_order
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.plain import plain_term, with_name
from dischargekit.draft import Listing, Phrase, Wording, english

PLACE = re.compile(r"\b(?:at|in) (?:the )?([A-Z][A-Za-z']+(?: [A-Z][A-Za-z']+){0,3})(?![\w.]*\d)")
NAME = re.compile(r"[A-Z][A-Za-z'-]{3,}(?: [A-Z][A-Za-z'-]+){0,3}")
SIZE = re.compile(r"[\d.]+ ?[cm]m\b")
AROUND_VISITS = frozenset(
    """in by for from or back up we i would like scheduled schedule arranged set made make next come go her him his
    he she was were closely close routine again repeat check checked recheck rechecked level levels drawn done
    obtain obtained obtaining agreeable planned plan plans attend keep lab post op postop postoperative
    postpartum evaluation further management care ongoing hospital team service approximately about sooner their
    regular usual own local time contrast without off recommend recommended suspected possible ap pa lateral
    arrange protocol cm mm incidental later repeated pediatric intake consideration consider possibly may
    second third rn requested provider session ambulatory routine
    diff differential standing lat labs noncontrast""".split()  # noqa: SIM905
)
LASTING = ("times.for_", "times.every_")
MAYBE = re.compile(r"(?i)\b(?:possibl[ey]|consider\w*|may need)\b")
AGAIN = re.compile(r"(?i)repeat|recheck")
AT_HOME = re.compile(r"(?i)\b(?:home|VNA|visiting)\b")
LEVEL = re.compile(r"(?i)\b([a-z]+) (?:level|trough)s?\b")


def named_terms(terms: list[Term]) -> Listing:
    broader = {id_ for term in terms for id_ in lineage(term.concept.id) if id_ != term.concept.id}
    unique = {
        term.concept.id: with_name(plain_term(term.concept), term.concept.name)
        for term in terms
        if term.concept.id not in broader  # "labs: CBC" is one test
    }
    return Listing(tuple(unique.values()))


def _take_levels(clause: Clause) -> Iterator[str]:
    """The medicines whose level is to be measured."""
    for match in list(LEVEL.finditer(clause.rest)):
        if medicine := slots.only_term(match[1], "medicine"):
            clause.blank(*match.span())
            yield medicine.concept.name


def _reason(clause: Clause) -> tuple[Wording, Clause] | None:
    """Words that no rule took are acceptable as the closing reason for a visit: "for a wound check"."""
    first = clause.leftover(AROUND_VISITS)[0].start()
    markers = list(PATTERNS.reason.finditer(clause.text, 0, first + 12))
    marker = next((marker for marker in markers if marker.start() <= first), None)
    if marker is None:
        return None
    tail = Clause(clause.text[marker.end() :], clause.voice)
    if (
        PATTERNS.visit.match(tail.text)
        or take_all(tail, "times")
        or DOCTOR.search(tail.text)
        or re.search(r", (?:and|at|but) |\bif\b", tail.text)
    ):
        return None
    words = english(carried_over(tail.text, clause.voice))
    return Phrase("visits.is_to" if marker["to"] else "visits.is_for", {"what": words}), Clause(
        clause.text[: marker.start()], clause.voice
    )


def _note(clause: Clause) -> tuple[Wording, Clause] | None:
    """Or as a remark that closes the entry and is no order of its own: "(suture check)", "only if it fails"."""
    first = clause.leftover(AROUND_VISITS)[0].start()
    markers = [marker for marker in PATTERNS.remark.finditer(clause.text, 1) if marker.end() <= first]
    if not markers:
        return None
    marker = markers[-1]
    words = clause.text[marker.end() :].removesuffix(")" if "(" in marker[0] else "")
    is_a_condition = marker["condition"] is not None
    if words.count("(") != words.count(")") or take_all(Clause(words, clause.voice), "times"):
        return None
    if not is_a_condition and (
        looks_like_an_order(words) or PATTERNS.stands_alone.match(words) or re.search(r"^(?:and|but) | if ", words)
    ):
        return None
    said = english(carried_over(words, clause.voice))
    head = Clause(clause.text[: marker.start()], clause.voice)
    return Phrase("visits.only_if" if is_a_condition else "visits.note", {"what": said}), head


def _take_name(clause: Clause) -> str:
    """A person or place that no title marks, where nothing else is left unread: "Podiatry XIMENES 5/20"."""
    unknown = clause.leftover(AROUND_VISITS)
    name = NAME.match(clause.rest, unknown[0].start()) if unknown else None
    if not name or name.end() < unknown[-1].end() or not name.start() or find_terms(name[0]):
        return ""
    clause.blank(*name.span())
    return name[0].title() if name[0].isupper() else name[0]


def _are_several_visits(text: str, times: list[tuple[int, Phrase]]) -> bool:
    """Two times that are not side by side belong to two visits, which must not be merged."""
    main = [place for place, phrase in times if _is_a_day(phrase) or phrase.key.startswith("times.after_")]
    main += [place for place, phrase in times if phrase.key == "times.as_needed" and main and place > main[-1]]
    between = text[main[0] : main[-1]] if main else ""
    if DOCTOR.search(between) or any(term.concept.kind in ("specialist", "test") for term in find_terms(between)):
        return True
    joints = sum(phrase.key in ("times.and", "times.or") for _, phrase in times)
    if " and " in between and not joints and not any(phrase.key.startswith(LASTING) for _, phrase in times):
        return True
    return sum("span" in phrase.slots and not phrase.key.startswith(LASTING) for _, phrase in times) > 1 + joints


def _is_a_day(time: Phrase) -> bool:
    return bool(time.slots.keys() & {"span", "date", "weekday"}) or "week" in time.key or "tomorrow" in time.key


def recast_visit(text: str, voice: Voice, is_listed: bool) -> Recast | None:
    """`is_listed`: the clause stands under a follow-up heading, so "PCP in 1 week" needs no verb."""
    if re.search(r"(?i)\bin \d+ min|^with any ", text):  # done at home, or only in some case
        return None
    text = PATTERNS.a_surgical_service.sub(r"\1surgeon", text) if is_listed else text
    clause = Clause(text, voice)
    phones = [Phrase("booking.phone", {"phone": match[1]}) for match in clause.take(PATTERNS.phone)]
    is_booked = clause.take(PATTERNS.booked)
    after = [phrase for _, phrase in take_all(clause, "booking")]
    times = take_times(clause)
    tests_first = [phrase for _, phrase in times if phrase.key == "times.before_visit"]
    times = [time for time in times if time[1].key not in ("times.at_visit", "times.before_visit")]
    removals = [
        Phrase("visits.staples" if match[1] or match[2] else "visits.stitches")
        for match in clause.take(PATTERNS.removal)
    ]
    test_terms = [] if PATTERNS.about_results.search(text) else clause.take_terms("test", "procedure")
    tests = named_terms(test_terms).items
    tests += tuple(Phrase("visits.level", {"medicine": name}) for name in _take_levels(clause))
    who, is_a_place = take_who(clause)
    comes_to_the_home = is_a_place and bool(AT_HOME.match(text))
    is_a_visit = bool(clause.take(PATTERNS.visit)) or comes_to_the_home
    if who and is_listed and (name := _take_name(clause)):
        who = Phrase("visits.named", {"who": who, "name": name})
    is_being_booked = bool(after)
    after += [Phrase("visits.at", {"place": place[1]}) for place in clause.take(PLACE)]
    topics = clause.take_terms("condition", "symptom") if PATTERNS.reason.search(text) or (tests and not who) else []
    topics = [term for term in topics if term.concept.id != "postpartum-state"]
    if topics:
        clause.take(SIZE)
    medicines = clause.take_terms("medicine") if " off " in text else []
    sites = clause.take_terms("site") if topics else []
    is_timed = any(_is_a_day(phrase) for _, phrase in times)
    if not (who or tests or is_a_visit or (is_listed and is_timed)):
        is_only_booking = after and not times and not topics and not clause.leftover(AROUND_VISITS)
        return [("follow_up", Listing((*after, *phones), "space"))] if is_only_booking else None
    if not (is_a_visit or is_listed or is_timed or is_being_booked or (tests and PATTERNS.arranged.search(text))):
        return None
    if is_a_place and AT_HOME.search(text) and not comes_to_the_home:
        return None
    is_a_second_service = comes_to_the_home and any(phrase.key == "booking.nurse_draws" for phrase in after)
    if is_a_second_service or _are_several_visits(text, times):
        return None
    if sites and tests:
        clause.take(PATTERNS.side)
    if clause.leftover(AROUND_VISITS) or (sites and not tests):
        reason = (_reason(clause) or (_note(clause) if is_listed else None)) if clause.leftover(AROUND_VISITS) else None
        head = recast_visit(reason[1].text, voice, is_listed) if reason else None
        return [(head[0][0], Listing((head[0][1], reason[0]), "space"))] if head and reason else None
    when = in_a_row(times)
    if who and comes_to_the_home:
        helps = (
            [Phrase("home.helps_with", {"what": Listing(tests + named_terms(topics).items)})] if tests or topics else []
        )
        service = Phrase("care.service", {"service": who, "when": when})
        return [("care", Listing((service, *helps, *after, *phones), "space"))]
    is_at_a_visit = any(phrase.key == "times.at_visit_with" for _, phrase in times)
    is_a_test = bool(tests) and not who and (is_at_a_visit or not PATTERNS.comes_back.search(text))
    is_a_test &= all(term.concept.id != "wound-check" for term in test_terms)  # it takes a visit
    if is_a_test:
        key = "test_maybe" if MAYBE.search(text) else "test_again" if AGAIN.search(text) else "test"
        said = [Phrase(f"visits.{key}", {"what": Listing(tests), "when": when})]
    elif who and is_booked and not times:
        said = [Phrase("visits.keep", {"who": who})]
    elif who:
        said = [Phrase("visits.go" if is_a_place else "visits.see", {"who": who, "when": when})]
    elif [phrase.key for _, phrase in times] == ["times.as_needed"]:
        said = [Phrase("visits.as_needed")]
    else:
        said = [Phrase("visits.visit", {"when": when})]
    if topics:
        said.append(Phrase("visits.is_to_check", {"what": named_terms(topics)}))
    if removals or (tests and not is_a_test):
        said.append(
            Phrase(
                "visits.maybe_also" if MAYBE.search(text) else "visits.also",
                {"what": Listing((*removals, *(() if is_a_test else tests)))},
            )
        )
    if tests_first:
        said.append(Phrase("visits.do_first"))
    if medicines:
        said.append(Phrase("visits.now_off", {"what": Listing(tuple(term.concept.name for term in medicines))}))
    said += [*after, *phones]
    return [("test" if is_a_test else "follow_up", Listing(tuple(said), "space"))]
