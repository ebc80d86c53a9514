"""Reads what one sentence says to do with each medicine that it names."""

import re
from collections.abc import Iterator

from msgspec import Struct

from dischargekit.clinical.chart import Sentence
from dischargekit.clinical.medicines.cues import cue
from dischargekit.clinical.medicines.names import STRENGTH, Name
from dischargekit.clinical.medicines.naming import AMOUNTS, DIRECTIONS, find_names
from dischargekit.clinical.medicines.order import Order, Setting
from dischargekit.clinical.medicines.spacing import SingleSpaced
from dischargekit.clinical.medicines.tokens import tokenize
from dischargekit.clinical.medicines.verbs import LOOK_AHEAD, LOOK_BACK, Said, Verdict, verb_after, verb_before

CHUNK = re.compile(r"[,;](?!\d{3})|\b(?:and|but)\b")
LEAD_TO_A_WORD = ("to", "filler", "caution")
COURSE_OF = re.compile(r"(?:an? )?\w+[ -](?:day|week)(?:s| course) of", re.IGNORECASE)
SWITCH = re.compile(r"switch|chang|transition|convert", re.IGNORECASE)
# Medicines of one of these kinds, named together, share the directions that follow the last of them.
ALIKE = ("pain-medicine", "antibiotic", "laxative", "bronchodilator")


class Place(Struct):
    """A name that the sentence is about: its verb so far, where that begins, and where its directions do."""

    name: Name
    verdict: Verdict
    begin: int
    lead_in: int


def _turns(tail: str) -> Iterator[int]:
    """Where a comma or an "and" leads on to something that is not directions."""
    tokens = tokenize(tail)
    for at, token in enumerate(tokens):
        if not CHUNK.fullmatch(tail, token.start, token.end) or cue("for_all").match(tail, token.start):
            continue
        ahead = [later.kind for later in tokens[at + 1 : at + 6] if later.kind != "and"]
        if len(ahead) <= 2 and cue("in_a_reason").search(tail[: token.start][-60:]):
            continue
        if ahead[:1] in (["word"], ["per"], ["sugar"]) or (ahead[1:2] == ["word"] and ahead[0] in LEAD_TO_A_WORD):
            yield token.start


def _directions_end(tail: str, listed: bool) -> int:
    """Where the words after a name stop being about it."""
    end = clause.start() if (clause := cue("new_clause").search(tail)) else len(tail)
    if not listed and CHUNK.search(tail, 0, min(end, LOOK_AHEAD)):
        end = next(_turns(tail[: min(end, LOOK_AHEAD)]), end)
    loose = cue("loose_end").search(tail, max(0, end - 40), end)
    return loose.start() if loose else end


def _lead_in(text: str, floor: int, start: int, follows_name: bool) -> int:
    """Where the directions that come before the name begin. A dose between two names is the first one's."""
    match = cue("lead_in").search(text, max(floor, start - 70), start) if start > floor else None
    if match is None:
        return start
    before = text[max(floor, match.start() - 30) : match.start()]
    is_parted = before.strip() and (cue("joined").search(before) or cue("verb").search(before))
    return match.start() if not follows_name or is_parted or "sliding" in match[0].lower() else start


def _is_a_lab_value(name: Name, text: str, opens_entry: bool) -> bool:
    after = text[name.end : name.end + 30]
    if cue("not_a_dose").match(after):
        return True
    if name.concept is None or "word" not in name.concept.flags or opens_entry:
        return False
    if after.lstrip(" -").startswith(("containing", "products")):
        return True
    return name.concept.id == "glucose" or bool(cue("lab_value").match(after))


def _inherited(verdict: Verdict, name: Name, gap: str, text: str, setting: Setting) -> Verdict:
    """The verb of the name before, as far as it carries on to this one."""
    names_the_old = verdict.cue in ("replaced", "except", "no")
    has_own_dose = STRENGTH.match(text, name.end) and (names_the_old or "," in gap)
    if setting.listed and (has_own_dose or verdict.verb == "changed" or (verdict.cue and ";" in gap)):
        return Verdict(setting.listed, "order")  # "increase Lasix to 80 mg, Lovenox 30 mg daily"
    return Verdict() if verdict.cue == "replaced" and "," in gap else verdict


def _is_in_a_remark(name: Name, gap: str, text: str) -> bool:
    """ "36 hours after the last lisinopril dose": plain words lead up to it, and no directions follow."""
    before, after = tokenize(gap[-30:])[-1:], tokenize(text[name.end : name.end + 20])[:1]
    is_plain = bool(before) and gap[-2:-1].isalpha() and before[0].kind in ("word", "last", "first", "length")
    return is_plain and not any(token.kind in DIRECTIONS | AMOUNTS and token.value != "dose" for token in after)


def _without_verb(
    name: Name, last: Place | None, gap: str, joined: bool, text: str, setting: Setting
) -> Verdict | None:
    """None for a name that is part of the directions before it: "4 hours apart from levothyroxine"."""
    if cue("lacks").search(gap):
        return None
    if cue("except").search(gap) and cue("everything").search(text, max(0, name.start - LOOK_BACK), name.start):
        return Verdict("stop", setting.command, "except")
    if last and joined and not cue("new_clause").search(gap):
        return _inherited(last.verdict, name, gap, text, setting)
    if last and last.verdict.cue in ("change", "changed") and gap.endswith(" to ") and last.name.key != name.key:
        last.verdict = Verdict("stop", last.verdict.force, "replaced")  # "change cefpodoxime to ciprofloxacin"
    if last and last.verdict.cue == "replaced" and gap.endswith((" to ", " with ")):
        return Verdict("take", last.verdict.force, "started")
    if cue("is_a_member").search(gap) and (not last or last.name.is_class):
        return last.verdict if last else Verdict(setting.listed, "order" if setting.listed else "event")
    spoken_of = not joined and (cue("spoken_of").search(gap) or (last and _is_in_a_remark(name, gap, text)))
    if not setting.listed:
        return None if last and spoken_of else Verdict(cue="spoken_of" if spoken_of else "")
    if spoken_of and cue("own_directions").match(text, name.end) and not cue("refers_to").search(gap):
        spoken_of = False
    if spoken_of and (last or not STRENGTH.match(text, name.end) or cue("verb").search(gap)):
        return None
    return None if name.is_class and last and not joined else Verdict(setting.listed, "order")


def _place(names: list[Name], text: str, setting: Setting) -> list[Place]:
    places: list[Place] = []
    floor, depth = 0, 0
    for name in names:
        last = places[-1] if places else None
        depth = max(0, depth + text.count("(", floor, name.start) - text.count(")", floor, name.start))
        lead_in = _lead_in(text, floor, name.start, last is not None)
        gap = text[max(floor, lead_in - LOOK_BACK) : lead_in]
        said = verb_before(text, floor, lead_in, name.start, setting)
        joined = bool((setting.listed or (last and last.name.end == floor)) and cue("joined").search(gap[-40:]))
        floor = name.end
        if _is_a_lab_value(name, text, bool(setting.listed) and not gap.strip()):
            continue
        names_the_old = (said.verdict if said else last.verdict if last and joined else Verdict()).cue == "replaced"
        if last and (cue("while_on").search(gap) or (last.verdict.verb == "stop" and cue("taken_with").match(gap))):
            continue
        if last and depth and (not names_the_old or cue("replaced_by").search(gap)):
            continue  # a remark in brackets
        if said and said.verdict.cue == "no" and last and setting.listed and not name.is_class:
            continue
        if said:
            places.append(Place(name, said.verdict, said.start, lead_in))
        elif verdict := _without_verb(name, last, gap, joined, text, setting):
            places.append(Place(name, verdict, lead_in, lead_in))
    return places


def _overrules(later: Verdict, verdict: Verdict, setting: Setting) -> bool:
    if later.cue == "dropped" or not later.verb:
        return bool(later.cue) or not setting.listed
    if verdict.cue == "stopped" and later.cue == "hold":
        return False  # "stopped montelukast - do not restart"
    return not (verdict.cue and (later.verb == "given" or (verdict.force == "order" and later.force == "event")))


def _order(sentence: Sentence, place: Place, following: Place | None, setting: Setting) -> tuple[Order, Said | None]:
    text, name, verdict, listed = sentence.passage.text, place.name, place.verdict, bool(setting.listed)
    tail = text[name.end : following.begin if following else len(text)]
    end = _directions_end(tail, listed)
    words = cue("dose_is").sub(" ", tail[:end])
    lead = "" if verdict.cue else text[max(0, place.begin - 60) : place.begin]
    after = verb_after(text[name.end : following.lead_in if following else len(text)], bool(following), lead, setting)
    if after and cue("none_of").search(text, max(0, name.start - 20), name.start):
        verdict = verdict if after.verdict.force == "order" and after.verdict.cue == "kept" else Verdict(cue="hedged")
    elif after and (after.verdict.verb or not listed):
        verdict = after.verdict if _overrules(after.verdict, verdict, setting) else verdict
        end = min(len(tail), after.end + _directions_end(tail[after.end :], listed))
        words = f"{tail[: _directions_end(tail[: after.start], True)]} {tail[after.end : end]}"
    if verdict.cue == "replaced" and SWITCH.match(text, place.begin):
        if not following or following.name.key == name.key:  # only from one dose to another
            is_from = "from" in text[place.begin : name.start]
            verdict = Verdict() if is_from else Verdict("changed", verdict.force, "change")
    elif listed and verdict.verb == "take" and (standing := cue("standing").search(tail, 0, LOOK_AHEAD)):
        verdict = Verdict("new" if standing["new"] else "continue", "order")
        words = tail[: standing.start()] + tail[standing.end() :]
    elif verdict.cue == "in_case" and (case := cue("in_case").fullmatch(text[: place.begin])):
        words += f" {case['case']}"
    elif verdict.verb == "changed" and words.startswith(" by "):
        words = f"{text[place.begin :].split()[0].lower()} the dose{words}"
    elif (
        verdict.verb in ("take", "") and verdict.cue != "hedged" and (over := cue("is_over").match(tail, 0, LOOK_AHEAD))
    ):
        force = "order" if verdict.force == "order" or over["now"] else "event"
        verdict = Verdict("paused", force, "held") if over["held"] else Verdict("stop", force, "stopped")
        after = Said(verdict, over.start("verb"), over.end())
    elif cue("turned_down").match(tail):
        verdict = Verdict(cue="hedged")
    elif sent := cue("home_with_it").search(tail, 0, LOOK_AHEAD):
        verdict, words, end = Verdict("take", "order", "home_with"), words + tail[sent.end() :], len(tail)
    elif verdict.cue == "never_stop":
        words += " . do not stop"
    if verdict.verb == "take" and cue("given_here").search(tail, 0, LOOK_AHEAD) and verdict.cue != "home_with":
        verdict = Verdict("given", "event", "treated")
    if verdict.verb in ("stop", "paused") or (verdict.verb == "resume" and cue("restart").search(tail)):
        # Outside a list, what follows a stop may be an instruction of its own.
        tail = tail[: topic.start()] if (topic := cue("next_topic").search(tail, 0, LOOK_AHEAD)) else tail
        words, end = (
            tail,
            len(tail.rstrip()) if verdict.verb != "stop" else end if listed else after.end if after else 0,
        )
    is_mixed = verdict.cue == "home_with" and cue("other_things_too").search(text, place.begin, place.lead_in)
    begin = 0 if verdict.cue == "in_case" else place.lead_in if is_mixed else place.begin
    order = Order(
        name,
        verdict.verb,
        verdict.force,
        setting.section,
        [sentence.passage.cut(begin, name.end + end)],
        [f"{text[place.lead_in : name.start]} {words}".strip()],
        verdict.cue,
        listed=listed,
        own=bool(cue("own").search(text, max(0, place.lead_in - 30), place.lead_in)),
        optional=verdict.optional,
    )
    return order, after


def _settle(order: Order, following: Order | None) -> None:
    """Reads the words that put a stop or a restart off until later."""
    if order.verb not in ("stop", "paused", "resume"):
        return
    if following and following.cue == order.cue and not following.taken and cue("bare_link").fullmatch(order.text):
        order.verb = following.verb  # "hold aspirin and Plavix until ..."
        order.reword(*following.words)
    elif order.verb == "resume":
        if order.force != "event" and cue("restart").search(order.text):
            order.verb = "paused"
    elif order.cue in ("stop", "no", "told", "except") and order.verb == "stop":
        if cue("not_now").match(order.text):
            order.verb = ""
        elif cue("for_now").search(order.text) or ((until := cue("until").search(order.text)) and not until["other"]):
            order.verb = "paused"
    elif order.cue == "hold" and cue("hold_if").match(order.text):
        order.verb = ""


def _share(order: Order, following: Order, text: str) -> None:
    """ "Tylenol or Motrin as needed", "Cipro and Flagyl for 7 days": the last name's words hold for a bare one."""
    link = text[order.name.end : following.name.start].lower()
    both = cue("for_all").search(following.text) if order.taken else None
    if both and (both[0][0] in ",;" or (link.endswith(" and ") and not order.directions.timed)):
        order.reword(order.text + both[0])
        return
    if link.endswith("alternating with "):
        order.reword(f"{order.text} with {following.name.brand or following.name.text}")
    elif (course := COURSE_OF.match(order.text)) and link.endswith(" and "):
        has_its_own = any(step.duration for step in following.directions.steps)
        if following.name.is_a("antibiotic") and not has_its_own:
            following.reword(f"{course[0]} {following.text}")
    if "," in link or len(link) > 30 or order.verb != following.verb or not (order.taken or not order.verb):
        return
    mine, theirs = order.directions, following.directions
    are_nebulized = order.name.is_a("bronchodilator") and following.name.is_a("bronchodilator") and " and " in link
    if (
        are_nebulized
        and mine.dosed
        and not (mine.timed or mine.as_needed)
        and (size := STRENGTH.match(f" {following.text}"))
    ):
        order.reword(order.text + f" {following.text}"[size.end() :])
    if theirs.dosed or theirs.strength or mine.timed or mine.dosed or mine.as_needed or mine.purpose:
        return
    if (
        link.endswith(" or ")
        or link.strip() == "/"
        or any(order.name.is_a(kind) and following.name.is_a(kind) for kind in ALIKE)
    ):
        order.reword(f"{order.text} {following.text}".strip())


def read_orders(sentence: Sentence, setting: Setting) -> list[Order]:
    text = sentence.passage.text
    if "  " in text:
        spaced = SingleSpaced(sentence)
        return list(map(spaced.restore, read_orders(spaced.sentence, setting)))
    names = find_names(sentence, bool(setting.listed), setting.opens_entry, unknown=setting.section.final)
    places = _place(names, text, setting)
    orders: list[Order] = []
    group: list[Order] = []  # names in a row that wait for the verb after the last of them
    for place, following in zip(places, [*places[1:], None], strict=False):
        order, after = _order(sentence, place, following, setting)
        for earlier in group if after and order.cue == after.verdict.cue else ():
            earlier.verb, earlier.force, earlier.cue = order.verb, order.force, order.cue
        link = text[place.name.end : following.lead_in] if following else "."
        in_a_row = cue("bare_link").fullmatch(link) or (
            not setting.listed and len(link) < 40 and cue("joined").search(link)
        )
        group = [*group[-20:], order] if in_a_row and not after and not order.cue else []
        orders.append(order)
    next_name = dict(zip((name.start for name in names), names[1:], strict=False))
    for at in range(len(orders) - 1, -1, -1):
        order, other = orders[at], orders[at + 1] if at + 1 < len(orders) else None
        _settle(order, other)
        if other:
            _share(order, other, text)
        if other and order.verb in ("", "given") and cue("instead").search(other.text):
            order.verb, order.force, order.cue = "stop", other.force if other.verb else setting.command, "replaced"
        if order.verb == "stop" and (name := next_name.get(order.name.start)):
            order.replaced_by = name.label if cue("replaced_by").search(text[order.name.end : name.start]) else ""
    return orders
