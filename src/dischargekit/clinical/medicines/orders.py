"""Reads what one sentence says to do with each medicine that it names."""

import re
from typing import Literal

from msgspec import Struct, field

from dischargekit.clinical.chart import Passage, Section, Sentence
from dischargekit.clinical.medicines.cues import cue
from dischargekit.clinical.medicines.directions import Directions
from dischargekit.clinical.medicines.names import STRENGTH, Name, find_names
from dischargekit.clinical.medicines.parser import parse_directions
from dischargekit.clinical.medicines.tokens import tokenize

# "given" is what happened once, or long ago; "" is a medicine that is only spoken of.
Verb = Literal["take", "new", "continue", "changed", "resume", "stop", "paused", "ask", "given", ""]
# An order is for after the stay; advice is a plan made during it; an event is what was done during it.
Force = Literal["order", "advice", "event"]

MEANINGS: dict[str, Verb] = {
    "home_with": "take",
    "replaced": "stop",
    "stop": "stop",
    "stopped": "stop",
    "no": "stop",
    "hold": "paused",
    "held": "paused",
    "resume": "resume",
    "resumed": "resume",
    "change": "changed",
    "changed": "changed",
    "keep": "take",
    "kept": "take",
    "take": "take",
    "started": "take",
    "given": "given",
    "history": "",
}
PAST = {"replaced", "stopped", "held", "resumed", "changed", "kept", "started", "given", "history"}
LOOK_BACK = 160  # characters before a name in which its verb is sought
CHUNK = re.compile(r"[,;](?!\d{3})|\b(?:and|but)\b")
LOOSE_END = re.compile(r"(?:[\s,;:&+/(-]|\b(?:and|or|but|plus|also|then|as well as|along with|with|the|an?|his|her|your)\b)+$", re.I)


class Order(Struct):
    name: Name
    verb: Verb
    force: Force
    section: Section
    passages: list[Passage]
    words: list[str] = field(default_factory=list)  # the directions, piece by piece
    cue: str = ""  # the group of data/cues.yaml that set `verb`
    listed: bool = False
    own: bool = False  # the words show that the patient had it before the stay
    optional: bool = False  # "may take"
    replaced_by: str = ""
    prescription: "Order | None" = None  # the "RX *..." line that repeats it
    parsed: Directions | None = None

    @property
    def text(self) -> str:
        text = " . ".join(filter(None, self.words))
        return cue("paperwork").sub(" ", text) if self.listed and (":" in text or "his " in text or "ose - " in text) else text

    @property
    def directions(self) -> Directions:
        if self.parsed is None:
            self.parsed = parse_directions(self.text, len(self.name.ingredients) > 1)
        return self.parsed

    @property
    def taken(self) -> bool:
        return self.verb in ("take", "new", "continue", "changed", "resume")


class Verdict(Struct):
    verb: Verb
    force: Force
    cue: str = ""
    optional: bool = False


class Setting(Struct, frozen=True):
    """Where a sentence stands. In a list, `listed` is what a name with no verb means."""

    section: Section
    ordering: bool  # the section is addressed to the time after the stay
    listed: Verb = ""
    opens_entry: bool = False


def _verdict(meaning: str, lead: str, setting: Setting) -> Verdict:
    """What a verb means, given the words that lead up to it."""
    lead = lead.rpartition(";")[2]
    if not re.match(r"(?i)\W*(?:if|should)\b", lead):
        lead = lead[max((clause.start() for clause in cue("new_clause").finditer(lead)), default=0) :]
    verb, clause = MEANINGS[meaning], re.split(r",|\bbut\b", lead)[-1]
    force: Force = "event"
    if meaning == "home_with" or (cue("future").search(lead if meaning not in PAST else clause[-25:]) and meaning != "no"):
        force = "order"
    elif meaning not in PAST:
        if not cue("imperative").search(lead):
            return Verdict("", "event")
        force = "order" if setting.ordering else "advice"
    elif setting.ordering and meaning != "history":
        force = "order"
    if cue("hedged").search(lead):
        return Verdict("", "event")
    if cue("negated").search(lead):
        if verb in ("stop", "paused"):
            return Verdict("take" if force != "event" else "", force, "never_stop")
        if force == "event" or verb in ("changed", "given") or meaning == "home_with":
            return Verdict("paused" if verb == "resume" else "", "event", "held")
        return Verdict("paused" if verb == "resume" else "stop", force, "stop")
    if verb == "given" and force == "order":
        verb = "take"
    return Verdict(verb, force, meaning, meaning == "take" and bool(cue("optional").search(lead)))


def _meaning(match: re.Match[str]) -> str:
    return next(group for group in MEANINGS if match.groupdict().get(group))


def _verb_before(text: str, floor: int, start: int, end: int, setting: Setting) -> tuple[Verdict, int] | None:
    """The verb that governs the name at `start`, and where it begins."""
    for match in reversed(list(cue("verb").finditer(text, max(floor, start - LOOK_BACK), end))):
        if match.start() >= start:
            continue
        between, meaning = text[match.end() : start], _meaning(match)
        if cue("reach").fullmatch(between) or (meaning == "home_with" and cue("joined").search(between)):
            lead = text[max(0, match.start() - LOOK_BACK) : match.start()]
            if meaning in ("take", "keep", "given") and (outer := cue("verb").search(lead[-30:])):
                # "given a prescription to take", "discharged home to complete"
                if _meaning(outer) == "home_with" or re.search(r"discharged\b.* to $", lead):
                    meaning = "home_with"
            if meaning == "history" and setting.listed and not cue("bygone").search(text[:200]):
                return Verdict(setting.listed, "order"), match.start()
            return _verdict(meaning, lead, setting), match.start()
    return None


def _verb_after(tail: str, before_name: bool, lead: str, setting: Setting) -> tuple[Verdict, int, int] | None:
    """ "... was held, now resumed": the last word on it, and the span of the first."""
    found: tuple[Verdict, int, int] | None = None
    if told := cue("told_to_stop").search(tail, 0, 200):
        if not before_name and not cue("hedged").search(lead + tail[: told.start()]):
            return Verdict("stop" if told["stop"] else "paused", "order", "stopped"), 0, told.end()
    for match in cue("outcome").finditer(tail, 0, 400):
        meaning, between = _meaning(match), tail[found[2] if found else 0 : match.start()]
        has_aux = match["aux"].strip(" ,;:-–—(|[.").lower() not in ("", "and", "but", "now", "then")
        if not has_aux and cue("negated").search(tail[: match.start(meaning)][-30:]):
            continue  # "do not stop"
        if meaning == "replaced" and not (before_name and cue("reach").fullmatch(tail, match.end())):
            meaning = "changed"  # to another dose, not another medicine
        if before_name and meaning not in ("replaced", "stopped") and cue("reach").fullmatch(tail, match.end()):
            break  # it is the next name's verb
        if before_name and not has_aux and not tail[match.end() :].strip():
            break
        if (cue("new_clause").search(between) and not found) or re.search(r"\b(?:if|when|once|after|until|then)\b", between + match["aux"][:4] * (not found)):
            break
        if has_aux and not re.search(r"(?:^|\b(?:and|but|which|it|this|dose|dosage|use|therapy|\w+cation))\W*$", between):
            if parse_directions(between).unparsed:  # something else is the subject
                continue
        if not has_aux and meaning in ("changed", "started", "kept", "given", "home_with", "replaced") and setting.listed:
            continue  # the directions' own words
        aux = match["aux"].lower()
        verdict = _verdict(meaning, (lead if has_aux else "") + ("will " if cue("future").search(aux) else "") + "not " * bool(match["negated"] or match["will_not"]), setting)
        if meaning in ("stop", "hold") and not verdict.verb:
            verdict = Verdict(MEANINGS[meaning], "order" if setting.ordering else "advice", meaning)
        if meaning == "resumed" and cue("future").search(aux) and found and found[0].verb == "paused":
            break  # "held, and will be resumed when ..."
        if meaning == "stopped" and cue("future").search(aux) and cue("not_now").match(tail[match.end() :]):
            break
        found = (verdict, found[1] if found else match.start(), match.end())
    return found


def _directions_end(tail: str, listed: bool) -> int:
    """Where the words after a name stop being about it."""
    end = clause.start() if (clause := cue("new_clause").search(tail)) else len(tail)
    if not listed:
        for cut in CHUNK.finditer(tail, 0, end):
            ahead = [token for token in tokenize(tail[cut.end() : min(end, cut.end() + 40)]) if token.kind != "and"]
            is_reason = 0 < len(ahead) <= 2 and re.search(r"(?i)\b(?:for|p\.?r\.?n\.?) [a-z ,]+$", tail[: cut.start()][-60:])
            if ahead and not is_reason and (ahead[0].kind in ("word", "per", "sugar") or (ahead[0].kind in ("caution", "to", "filler") and len(ahead) > 1 and ahead[1].kind == "word")):
                end = cut.start()
                break
    loose = LOOSE_END.search(tail, max(0, end - 40), end)
    return loose.start() if loose else end


def _lead_in(text: str, floor: int, start: int, follows_name: bool) -> int:
    """Where the directions that come before the name begin."""
    match = cue("lead_in").search(text, max(floor, start - 70), start)
    if match and (not follows_name or "sliding" in match[0].lower() or cue("joined").search(text[floor : match.start()][-30:] or "x") or cue("verb").search(text, max(floor, match.start() - 30), match.start())):
        return match.start()
    return start


def _is_a_lab_value(name: Name, text: str, listed_first: bool) -> bool:
    if cue("not_a_dose").match(text[name.end : name.end + 30]):
        return True
    if name.concept is None or "word" not in name.concept.flags or listed_first:
        return False
    if name.concept.id == "glucose" or re.match(r"\s*[\d.]+ ?\w+/d?l\b", text[name.end : name.end + 20], re.I):
        return True
    return bool(re.match(r"\W*(?:[<>]|\d)", text[name.end : name.end + 6])) and not STRENGTH.match(text, name.end)


def _place(names: list[Name], text: str, setting: Setting) -> list[tuple[Name, Verdict, int, int]]:
    """The names that the sentence is about, each with its verb so far, where that begins, and where its lead-in does."""
    placed: list[tuple[Name, Verdict, int, int]] = []
    floor, depth = 0, 0
    for name in names:
        depth = max(0, depth + text.count("(", floor, name.start) - text.count(")", floor, name.start))
        lead_in = _lead_in(text, floor, name.start, bool(placed))
        gap = text[max(floor, lead_in - 60) : lead_in]
        verb = _verb_before(text, floor, lead_in, name.start, setting)
        last = placed[-1] if placed else None
        follows_last = last is not None and last[0].end == floor
        joined = bool(cue("joined").search(gap)) and (follows_last or bool(setting.listed))
        floor = name.end
        if _is_a_lab_value(name, text, bool(setting.listed) and not gap.strip()):
            continue
        if last and cue("replaced_by").search(gap) and depth:
            continue
        if verb and (not depth or verb[0].cue == "replaced" or not last):
            if verb[0].cue == "no" and last and setting.listed and not name.is_class:
                continue
            placed.append((name, verb[0], verb[1], lead_in))
        elif last and depth and not (joined and last[1].cue == "replaced"):
            continue
        elif cue("except").search(gap):
            placed.append((name, Verdict("stop", "order" if setting.ordering else "advice", "except"), lead_in, lead_in))
        elif last and joined and not cue("new_clause").search(text, max(last[0].end, lead_in - LOOK_BACK), lead_in):
            verdict = last[1]
            # "increase Lasix to 80 mg, Lovenox 30 mg daily": in a list a verb ends with its own directions.
            dosed = STRENGTH.match(text, name.end) and (verdict.verb == "changed" or verdict.cue in ("replaced", "except", "no") or "," in gap or ";" in gap)
            if setting.listed and (dosed or verdict.verb == "changed" or (verdict.cue and ";" in gap)):
                verdict = Verdict(setting.listed, "order")
            elif verdict.cue == "replaced" and "," in gap:
                verdict = Verdict("", "event")
            placed.append((name, verdict, lead_in, lead_in))
        elif setting.listed and (joined or not cue("spoken_of").search(gap) or (not last and STRENGTH.match(text, name.end) and not cue("verb").search(gap))):
            if not (name.is_class and last and not joined):
                placed.append((name, Verdict(setting.listed, "order"), lead_in, lead_in))
        elif last and last[1].cue == "replaced" and re.search(r"\b(?:to|with) $", gap):
            placed.append((name, Verdict("take", last[1].force, "started"), lead_in, lead_in))
        elif not setting.listed and not (last and last[1].verb and cue("spoken_of").search(gap)):
            placed.append((name, Verdict("", "event"), lead_in, lead_in))
    return placed


def _share(orders: list[Order], text: str) -> None:
    """ "Tylenol or Motrin as needed", "Cipro and Flagyl for 7 days": the last name's words hold for the bare ones before it."""
    for at in range(len(orders) - 2, -1, -1):
        order, after = orders[at], orders[at + 1]
        if not (order.taken and after.taken) or not after.text or after.directions.dosed or after.directions.strength:
            continue
        link = text[order.name.end : after.name.start].lower()
        if "," in link or len(link) > 30 or order.directions.timed or order.directions.dosed:
            continue
        alike = any(order.name.is_a(kind) and after.name.is_a(kind) for kind in ("pain-medicine", "antibiotic", "laxative"))
        if (alike or " or " in link or "/" in link) and not order.directions.as_needed:
            order.words, order.parsed = [f"{order.text} {after.text}"], None


def read_orders(sentence: Sentence, setting: Setting) -> list[Order]:
    passage, text = sentence.passage, sentence.passage.text
    names = find_names(sentence, bool(setting.listed), setting.opens_entry)
    names = [
        name
        for name, after in zip(names, [*names[1:], None], strict=False)
        if not (after and name.text == "insulin" and re.search(r"scale (?:using|with) $", text[name.end : after.start], re.I))
    ]
    placed = _place(names, text, setting)
    orders: list[Order] = []
    group = 0  # the first of the names that are joined with nothing between them
    for at, (name, verdict, begin, lead_in) in enumerate(placed):
        following = placed[at + 1] if at + 1 < len(placed) else None
        tail = text[name.end : following[2] if following else len(text)]
        whole_tail = text[name.end : following[3] if following else len(text)]
        lead = text[max(0, begin - 60) : begin]
        end = _directions_end(tail, bool(setting.listed))
        words = tail[:end]
        if after := _verb_after(whole_tail, following is not None, lead if not verdict.cue else "", setting):
            later, cut, resumes = after
            if later.verb or not setting.listed:
                if not (verdict.force == "order" and verdict.cue and later.force == "event") and not (later.verb == "given" and verdict.cue):
                    for earlier in orders[group:]:
                        if not earlier.cue:
                            earlier.verb, earlier.force, earlier.cue = later.verb, later.force, later.cue
                    verdict = later
                rest = tail[resumes:]
                end = min(len(tail), resumes + _directions_end(rest, bool(setting.listed)))
                words = f"{tail[: min(cut, _directions_end(tail[:cut], True))]} {tail[resumes:end]}"
        if verdict.cue == "replaced" and "from" in text[begin : name.start] and (not following or following[0].key == name.key):
            verdict = Verdict("", "event")  # from one route or dose to another
        if setting.listed and verdict.verb == "take" and (standing := cue("standing").search(tail[-40:])):
            verdict = Verdict("new" if standing["new"] else "continue", "order")
            words = tail[: len(tail) - len(standing[0])]
        if verdict.cue == "never_stop":
            words += " . do not stop"
        if verdict.verb in ("stop", "paused", "resume"):
            words = tail if verdict.verb != "resume" or cue("restart").search(words) else words
        order = Order(
            name,
            verdict.verb,
            verdict.force,
            setting.section,
            [passage.cut(begin, name.end + (end if verdict.verb != "paused" else len(tail.rstrip())))],
            [f"{text[lead_in : name.start]} {words}".strip()],
            verdict.cue,
            listed=bool(setting.listed),
            own=bool(cue("own").search(text, max(0, lead_in - 30), lead_in)),
            optional=verdict.optional,
        )
        order.replaced_by = next(
            (n.label for n in names if 0 < n.start - name.end < 80 and cue("replaced_by").search(text, name.end, n.start)), ""
        ) if verdict.verb == "stop" else ""
        orders.append(order)
        if after or not (following and len(whole_tail) < 40 and cue("joined").search(whole_tail) and not setting.listed or not whole_tail.strip(" ,/").replace("and", "")):
            group = at + 1
    for at in range(len(orders) - 1, -1, -1):
        _settle(orders[at], orders[at + 1] if at + 1 < len(orders) else None)
    _share(orders, text)
    return orders


def _settle(order: Order, after: Order | None) -> None:
    """Reads the words that put a stop or a restart off until later."""
    if after and after.cue == order.cue and not order.text.strip(" ,").removesuffix("and").removesuffix("or").strip(" ,"):
        if order.verb in ("stop", "paused", "resume") and after.verb in ("stop", "paused", ""):
            order.verb, order.words = after.verb, after.words  # "hold aspirin and Plavix until ..."
            return
    if order.verb == "resume" and order.force != "event" and cue("restart").search(order.text):
        order.verb = "paused"
    elif order.verb == "stop" and order.cue in ("stop", "no"):
        if cue("not_now").match(order.text):
            order.verb = ""
        elif (until := cue("until").search(order.text)) and not until["other"]:
            order.verb = "paused"
    elif order.verb == "paused" and order.cue == "hold" and re.match(r"[^.;(]{0,30}?\b(?:if|when|for (?:sbp|hr|loose|sedation))\b", order.text, re.I):
        if not re.search(r"\b(?:until|resume|restart)\b", order.text, re.I):
            order.verb = ""
