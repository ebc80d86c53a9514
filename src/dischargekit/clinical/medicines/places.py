"""Decides which names a sentence is about, and gives each the verb that comes before it."""

import re

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import DIGIT, STRENGTH, Name
from dischargekit.clinical.medicines.naming import AMOUNTS, DIRECTIONS
from dischargekit.clinical.medicines.order import Setting
from dischargekit.clinical.medicines.tokens import tokenize
from dischargekit.clinical.medicines.verbs import LOOK_BACK, Verdict, verb_before

REMARK = re.compile(r", which [^,]*(?=,)")


class Place(Struct):
    """A name that the sentence is about: its verb so far, where that begins, and where its directions do."""

    name: Name
    verdict: Verdict
    begin: int
    lead_in: int
    alone: bool = False  # the sentence names no other medicine


def _lead_in(text: str, floor: int, start: int, follows_name: bool) -> int:
    """Where the directions that come before the name begin. A dose between two names is the first one's."""
    match = CUES.lead_in.search(text, max(floor, start - 70), start) if start > floor else None
    if match is None:
        return start
    before = text[max(floor, match.start() - 90) : match.start()]
    is_parted = before.strip() and (CUES.joined.search(before[-30:]) or CUES.verb.search(before))
    return match.start() if not follows_name or is_parted or "sliding" in match[0].lower() else start


def _is_a_lab_value(name: Name, text: str, opens_entry: bool) -> bool:
    after = text[name.end : name.end + 30]
    if CUES.not_a_dose.match(after):
        return True
    if name.concept is None or "word" not in name.concept.flags or opens_entry:
        return False
    if after.lstrip(" -").startswith(("containing", "products")):
        return True
    return name.concept.id == "glucose" or bool(CUES.lab_value.match(after))


def _inherited(verdict: Verdict, name: Name, gap: str, text: str, setting: Setting) -> Verdict:
    """The verb of the name before, as far as it carries on to this one."""
    is_instead = gap == ", " and STRENGTH.match(text, name.end) and CUES.instead.search(text[name.end :][:60])
    if verdict.verb == "stop" and (is_instead or gap.endswith((", on ", " onto ", "and on "))):
        return Verdict(setting.listed or "take", verdict.force, "started")  # "off Plavix, on aspirin"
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


def _as_an_exception(name: Name, last: Place | None, gap: str, text: str, setting: Setting) -> Verdict | None:
    if not (exception := CUES.but_not.search(gap)):
        return None
    if last and last.verdict.verb in ("take", "") and exception[0].startswith("but not"):
        return Verdict("stop", last.verdict.force if last.verdict.verb else setting.command, "except")
    is_from_all = CUES.everything.search(text, max(0, name.start - LOOK_BACK), name.start)
    return Verdict("stop", setting.command, "except") if is_from_all else None


def _after_another(name: Name, last: Place, gap: str, joined: bool, text: str, setting: Setting) -> Verdict | None:
    """What the name before decides, if it does. It may turn out to be the one that is replaced."""
    if not joined and CUES.is_off.match(text[name.end : name.end + 30]):
        return Verdict()  # its verb comes after it
    if not joined and CUES.likewise.search(gap[-40:]):
        return Verdict(setting.listed, "order") if setting.listed else Verdict()
    if last.name.key != name.key and CUES.becomes.match(gap):
        last.verdict = Verdict("stop", setting.command, "replaced")
        return Verdict(setting.listed or "take", setting.command, "started")
    if joined and not CUES.new_clause.search(REMARK.sub("", gap) if last.verdict.force == "order" else gap):
        return _inherited(last.verdict, name, gap, text, setting)
    if last.verdict.cue in ("change", "changed") and gap.endswith(" to ") and last.name.key != name.key:
        last.verdict = Verdict("stop", last.verdict.force, "replaced")  # "change cefpodoxime to ciprofloxacin"
    if last.verdict.cue == "replaced" and gap.endswith((" to ", " with ", " for ")):
        return Verdict("take", last.verdict.force, "started")
    return None


def _spoken_of_in_prose(name: Name, last: Place, gap: str, has_directions: bool, text: str) -> Verdict | None:
    if has_directions and gap.endswith(" with ") and last.verdict.verb in ("", "take"):
        return last.verdict  # "Lantus at bedtime with Humalog 6 units before meals"
    has_a_dose = has_directions or STRENGTH.match(text, name.end)  # which must not run into the directions before it
    return Verdict(cue="spoken_of") if has_a_dose and (" and " in gap or not DIGIT.search(gap)) else None


def _in_a_list(name: Name, last: Place | None, gap: str, has_dose: bool, setting: Setting) -> Verdict | None:
    """A name that is not joined to the one before."""
    if not (last or has_dose) and CUES.own_sentence.match(gap) and CUES.is_story.search(gap):
        return Verdict("" if CUES.hedged.search(gap) else "ask", "order")  # "She was offered Depo-Provera."
    is_beside_a_stop = last and setting.listed in ("stop", "paused") and gap.strip()  # "Flovent - Symbicort instead"
    is_qualified = name.is_class and (last or CUES.qualified.search(gap))
    return None if is_qualified or (is_beside_a_stop and not has_dose) else Verdict(setting.listed, "order")


def _without_verb(
    name: Name, last: Place | None, gap: str, joined: bool, text: str, setting: Setting
) -> Verdict | None:
    """None for a name that is part of the directions before it: "4 hours apart from levothyroxine"."""
    if setting.listed and not last and not gap.strip():  # the name that opens an entry
        return Verdict(setting.listed, "order")
    if CUES.lacks.search(gap):
        return None
    verdict = _as_an_exception(name, last, gap, text, setting)
    if verdict := verdict or (_after_another(name, last, gap, joined, text, setting) if last else None):
        return verdict
    if CUES.is_a_member.search(gap) and (not last or last.name.is_class):
        return last.verdict if last else Verdict(setting.listed, "order" if setting.listed else "event")
    if joined:
        return Verdict(setting.listed, "order") if setting.listed else Verdict()
    spoken_of = CUES.spoken_of.search(gap) or (last and _is_in_a_remark(name, gap, text))
    has_directions = bool(spoken_of and CUES.own_directions.match(text, name.end) and not CUES.refers_to.search(gap))
    if not setting.listed:
        if last and spoken_of:
            return _spoken_of_in_prose(name, last, gap, has_directions, text)
        return Verdict(cue="spoken_of" if spoken_of else "")
    has_dose = bool(STRENGTH.match(text, name.end))
    if spoken_of and not has_directions and (last or not has_dose or CUES.verb.search(gap)):
        return None
    return _in_a_list(name, last, gap, has_dose, setting)


def _is_not_to_be_mixed(last: Place, gap: str, since_verb: str) -> bool:
    """ "Do not take Tylenol with Percocet" does not stop the Percocet."""
    return last.verdict.verb == "stop" and bool(CUES.taken_with.match(gap) or CUES.not_together.match(since_verb[:200]))


def find_places(names: list[Name], text: str, setting: Setting) -> list[Place]:
    places: list[Place] = []
    floor, depth = 0, 0
    for name in names:
        last = places[-1] if places else None
        is_in_a_row = floor and not (last and last.name.end == floor) and CUES.one_of_several.match(text, floor)
        is_in_a_row = is_in_a_row or (floor and not last and CUES.kept_apart.search(text[: name.start][-LOOK_BACK:]))
        if is_in_a_row and CUES.bare_link.fullmatch(text[floor : name.start]) and not STRENGTH.match(text, name.end):
            floor = name.end  # "apart from antacids, iron or zinc"
            continue
        depth = max(0, depth + text.count("(", floor, name.start) - text.count(")", floor, name.start))
        lead_in = _lead_in(text, floor, name.start, last is not None)
        gap = text[max(floor, lead_in - LOOK_BACK) : lead_in]
        said = verb_before(text, floor, lead_in, name.start, setting)
        joined = bool((setting.listed or (last and last.name.end == floor)) and CUES.joined.search(gap[-40:]))
        floor = name.end
        if _is_a_lab_value(name, text, bool(setting.listed) and not gap.strip()):
            continue
        names_the_old = (said.verdict if said else last.verdict if last and joined else Verdict()).cue == "replaced"
        if last and (CUES.while_on.search(gap) or _is_not_to_be_mixed(last, gap, text[last.begin : lead_in])):
            if not DIGIT.search(gap) and STRENGTH.match(text, name.end):  # its dose must not become the last one's
                places.append(Place(name, Verdict(cue="spoken_of"), lead_in, lead_in))
            continue
        is_a_member = last and last.name.is_class and last.name.concept and name.is_a(last.name.concept.id)
        if last and depth and is_a_member and text.endswith("(", 0, name.start):
            depth -= 1  # "diuretics held (torsemide, spironolactone)"
        is_off = depth and CUES.is_off.match(text[name.end : name.end + 30])
        if last and depth and not is_off and (not names_the_old or CUES.replaced_by.search(gap)):
            continue  # a remark in brackets
        if said and said.verdict.cue == "no" and last and setting.listed and not name.is_class:
            continue
        if said and last and said.verdict.cue == "replaced" and last.verdict.force == "order":
            said = replace(said, verdict=replace(said.verdict, force="order"))  # "home on A, which replaces B"
        if said:
            places.append(Place(name, said.verdict, said.start, lead_in))
        elif verdict := _without_verb(name, last, gap, joined, text, setting):
            places.append(Place(name, verdict, lead_in, lead_in))
    if len(names) == len(places) == 1:
        places[0].alone = True
    return places
