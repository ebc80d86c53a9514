"""What a text says to do with each medicine that it names, and in which words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, cast

from msgspec import Struct, field
from msgspec.structs import replace

from dischargekit.checks.claims import Claim
from dischargekit.checks.dosing import Detail, find_details
from dischargekit.checks.signs import DENIED
from dischargekit.checks.words import PATTERNS, stems
from dischargekit.clinical.chart import Mention, Sentence
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.medicines import Medication
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import STRENGTH, Name
from dischargekit.clinical.medicines.naming import find_names
from dischargekit.record import Finding, Severity, Source

# "keep" is "do not stop"; "later" is "start it again when ..."; "started" is a past tense that may still hold.
Stance = Literal["take", "keep", "started", "stop", "hold", "avoid", "later", "given", "allergy", ""]
STOPS = ("stop", "hold", "avoid")
SAME_STANCE = {"instead": "started", "offered": "take"}
SEPARATOR = re.compile(
    r"(?i)[,;](?!\d{3})"
    r"|\b(?:and|or(?! \d)|but|plus|instead of|in place of|followed by|then|with|to(?! \d)|as well as)\b"
)
LONGEST_LABEL = 4  # words before the name in an entry of a list
LONGEST_TITLE = 9  # words
TIMING = ("frequency", "time", "weekday", "as_needed")
REACH = 200  # characters between a verb and its medicine


class Wording(Struct, frozen=True):
    """The part of one sentence that is about one medicine."""

    claim: Claim
    text: str
    stance: Stance
    details: tuple[Detail, ...]
    by_heading: bool = False  # the stance is that of the heading above it


class Use(Struct, eq=False):
    name: Name
    wordings: list[Wording] = field(default_factory=list)  # the sentence that names it, then those that go on about it

    @property
    def claim(self) -> Claim:
        return self.wordings[0].claim

    @property
    def stance(self) -> Stance:
        if stance := next((wording.stance for wording in self.wordings if wording.stance), None):
            return stance
        if not self.details:
            return ""
        is_dosed = self.has("dose", "count", "frequency") or (
            self.claim.for_patient and self.has("duration", "time", "weekday") and not PATTERNS.past.search(self.clause)
        )
        is_in_full = self.claim.for_patient and self.has("dose") and self.has(*TIMING)  # "along with X 5 mg at night"
        is_an_aside = (self.is_spoken_of and not is_in_full) or self.is_watched_for
        return "take" if is_dosed and not is_an_aside else ""

    @property
    def is_by_heading(self) -> bool:
        return self.wordings[0].by_heading

    @property
    def is_watched_for(self) -> bool:
        is_a_warning = self.claim.is_a_warning and PATTERNS.seeks_help.search(f"{self.claim.lead} {self.claim.text}")
        return bool(self.claim.for_patient and is_a_warning) and not self.has("dose", "count")

    @property
    def clause(self) -> str:
        """The clause that names it. What the rest of the sentence says of the past is not said of the medicine."""
        before, after = self.claim.text[: self.name.start], self.claim.text[self.name.start :]
        return PATTERNS.main_clause.split(before)[-1] + PATTERNS.main_clause.split(after)[0]

    @property
    def is_denied(self) -> bool:
        return DENIED in self.claim.signs.of(self.name.start, self.name.end)

    @property
    def is_spoken_of(self) -> bool:
        return bool(PATTERNS.spoken_of.search(self.claim.text[: self.name.start][-60:]))

    @property
    def text(self) -> str:
        return " ".join(wording.text for wording in self.wordings)

    @property
    def details(self) -> list[Detail]:
        return [detail for wording in self.wordings for detail in wording.details]

    def finding(self, kind: str, severity: Severity, message: str, *evidence: Source, medicine: str = "") -> Finding:
        """It spans every sentence about the medicine, since the fault may be in any."""
        first, last = self.claim.passage, self.wordings[-1].claim.passage
        span = first.origin.source(first.start, last.start + len(last.text))
        return Finding(kind, severity, message, evidence, medicine or self.name.label, span)

    def has(self, *aspects: str) -> bool:
        return any(detail.aspect in aspects and not detail.earlier for detail in self.details)


def _is_an_adjective(after: str) -> bool:
    """As in "your digoxin level" or "the warfarin clinic"."""
    return bool(CUES.not_a_dose.match(after)) and not after.lstrip(" -").startswith("allerg")


def _is_a_medicine(name: Name, text: str, is_listed: bool) -> bool:
    """Not a blood level, a part of food or an unknown word that merely stands before a number."""
    before, after = text[max(name.start - 40, 0) : name.start], text[name.end : name.end + 40]
    if name.concept is None:
        has_a_dose = STRENGTH.match(after) or re.match(r"\W*(?:take|inject) \d", after, re.IGNORECASE)
        is_dosed = has_a_dose and not (name.text.islower() and before.endswith(("with ", "for ", "at ", "the ")))
        return bool(is_dosed and stems(name.text) and not PATTERNS.no_medicine.search(f"{name.text}@{after}"))
    is_a_word = "word" in name.concept.flags
    is_an_entry = is_listed and (
        name.brand
        or not any(map(str.isalpha, before))
        or PATTERNS.of_a_dose.search(after)
        or PATTERNS.yours_to_take.search(before)
    )
    is_meant = is_an_entry or PATTERNS.as_a_medicine.search(f"{before}@{after}")
    return not is_a_word or bool(is_meant and not _is_an_adjective(after))


def _needs_the_list(medicine: Medication) -> bool:
    return medicine.concept is None or medicine.concept.id in ("oxygen", "nebulizer-treatment")


def _names(claim: Claim, listed: Sequence[Medication]) -> list[Name]:
    text, passage = claim.text, replace(claim.passage, text=claim.text)
    mentions = tuple(Mention(named.concepts[0], passage, named.start, named.end) for named in claim.named)
    names = find_names(Sentence(passage, "other", mentions), listed=False)
    on_the_list = {medicine.concept for medicine in listed if medicine.concept}
    names = [name for name in names if _is_a_medicine(name, text, name.concept in on_the_list)]
    for medicine in listed:
        for match in re.finditer(rf"(?i)\b{re.escape(medicine.name)}\b", text) if _needs_the_list(medicine) else ():
            if not any(name.start < match.end() and match.start() < name.end for name in names):
                names.append(Name(*match.span(), medicine.name, medicine.concept))
    taken = [(named.start, named.end) for named in claim.named] + [(name.start, name.end) for name in names]
    for match in PATTERNS.unknown_name.finditer(text):
        start, end = match.span(match.lastgroup or 0)
        if not any(first < end and start < last for first, last in taken) and stems(text[start:end]):
            names.append(Name(start, end, text[start:end]))
    names.sort(key=lambda name: name.start)
    kinds = {id_ for name in names if name.concept and not name.is_class for id_ in lineage(name.concept.id)}
    # In "apixaban, your blood thinner", the class only describes the medicine.
    return [name for name in names if not (name.is_class and name.concept and name.concept.id in kinds)]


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


def _stance_before(text: str, name: Name, tail: str) -> Stance:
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


def _stance_after(tail: str) -> Stance:
    """From "was held, now resumed" or "Do not take it": the last word, unless it is only for later."""
    stance: Stance = ""
    for verb in PATTERNS.verb_after.finditer(PATTERNS.new_subject.split(tail)[0]):
        is_conditional = PATTERNS.condition.search(tail, 0, verb.start())
        found = _stance_of(verb, "@" + tail[verb.end() :])
        found = "" if found == "take" and PATTERNS.negated_verb.search(tail, 0, verb.start()) else found
        if is_conditional or (stance in STOPS and found == "later"):
            found = "hold" if stance in STOPS else "later" if found == "take" and PATTERNS.again.search(tail) else ""
        stance = found or stance
    return stance


def _boundary(text: str, before: Name, name: Name) -> int:
    """Where the words about one medicine give way to those about the next: "..., and 40 mg of X"."""
    gap = text[before.end : name.start]
    if subject := PATTERNS.new_subject.search(gap):
        return before.end + subject.start()
    cuts = [match.end() for match in SEPARATOR.finditer(gap)] + [v.start() for v in PATTERNS.verb.finditer(gap)]
    return before.end + max(cuts) if cuts and not PATTERNS.spoken_of.search(gap[-60:]) else name.start


def _lead_stance(claim: Claim) -> Stance:
    verbs = list(PATTERNS.verb.finditer(claim.lead))
    verbs = [verb for verb in verbs if verb.lastgroup != "given"] or verbs
    kinds = {verb.lastgroup in STOPS for verb in verbs}
    return _stance_of(verbs[-1], "@" + claim.lead[verbs[-1].end() :]) if len(kinds) == 1 else ""


def _times_by_column(claim: Claim) -> Iterator[Detail]:
    """In a grid, each cell that is filled in is a dose at the time above it."""
    for title, cell in zip(claim.header.split("|"), claim.text.split("|"), strict=False):
        yield from (d for d in find_details(title) if d.aspect == "time") if PATTERNS.filled_in.search(cell) else ()


def _is_denied_outright(claim: Claim, name: Name, tail: str) -> bool:
    """Whatever the verb, a denial governs the name and nothing else: "X is not advised", "stay clear of X"."""
    denials = (d for d in claim.signs.denials if d.words and all(name.start <= w.start < name.end for w in d.words))
    is_denied = claim.for_patient and any(not claim.text.lower().startswith("without", d.start) for d in denials)
    is_limited = PATTERNS.only_sometimes.match(f"{claim.text[: name.start]}@{tail}") or PATTERNS.condition.search(
        claim.text
    )
    return is_denied and not (is_limited or PATTERNS.asserts.search(claim.text))


def _is_crossed_out(words: str) -> bool:
    mark = PATTERNS.crossed_out.search(words)
    return bool(mark and not stems(words[mark.end() : words.index("@")]))


def _uses_in(claim: Claim, listed: Sequence[Medication]) -> Iterator[Use]:
    text, names = claim.text, _names(claim, listed)
    starts = [0, *(_boundary(text, *pair) for pair in pairwise(names))]
    tails = [text[name.end : end] for name, end in zip(names, [*starts[1:], len(text)], strict=False)]
    for at, name in enumerate(names):
        # "X and Y were stopped", "Hold X and Y until Monday": a bare name shares the words of the next.
        shared = next((tail for tail in tails[at:] if not PATTERNS.bare.fullmatch(tail)), "")
        before, after = _stance_before(text, name, shared), _stance_after(shared)
        after = "" if name.is_class and after == "take" else after  # "antacids keep it from working"
        after = "" if PATTERNS.just_until.search(text[: name.start][-40:]) else after
        stance = after if after and (not before or before in ("given", "started") or after in STOPS) else before
        if before in STOPS and after == "started":
            stance = after
        words = f"{text[starts[at] : name.start]} @ {tails[at]}"
        details = (*find_details(words), *_times_by_column(claim))
        stance = "avoid" if not (before or after or details) and _is_denied_outright(claim, name, shared) else stance
        is_taken = any(medicine.taken and medicine.concept is name.concept for medicine in listed)
        stance = "" if stance == "allergy" and is_taken and not PATTERNS.allergic_to.search(text) else stance
        if len(claim.lead.split()) <= LONGEST_LABEL + 3:
            is_timed = any(detail.aspect in TIMING for detail in details)
            wanted = ("duration",) if is_timed else ("duration", "frequency", "as_needed")
            details += tuple(detail for detail in find_details(claim.lead) if detail.aspect in wanted)
        is_in_a_row = all(len(tail.split()) <= LONGEST_LABEL for tail in (text[: names[0].start], *tails[:at]))
        is_an_entry = details or is_in_a_row
        by_heading = bool(not stance and is_an_entry and not PATTERNS.spoken_of.search(text[: name.start][-60:]))
        stance = _lead_stance(claim) if by_heading else stance
        stance = "avoid" if not (before or after) and _is_crossed_out(words) else stance
        is_meant = not _is_an_adjective(text[name.end : name.end + 40])
        yield Use(
            name,
            [
                Wording(claim, words, stance, details, by_heading and not details)
                if is_meant
                else Wording(claim, "@", "", ())
            ],
        )


def _add_up_times(uses: list[Use]) -> None:
    """In a list by time of day, a medicine is taken at each time that it stands under or beside."""
    entries, times = [], defaultdict[object, dict[str, Detail]](dict)
    for use in uses:
        label = PATTERNS.label.match(use.claim.text, 0, use.name.start)
        heading = label[0] if label else use.claim.lead if len(use.claim.lead.split()) <= LONGEST_LABEL else ""
        if use.claim.for_patient and use.stance in ("take", "") and not use.has("frequency", "as_needed"):
            found = use.details if use.has("time") else find_details(heading)
            if own := {detail.word: detail for detail in found if detail.aspect == "time" and not detail.earlier}:
                entries.append(use)
                times[use.name.concept or use.name.text] |= own
    for use in entries:
        first, added = use.wordings[0], times[use.name.concept or use.name.text].values()
        use.wordings[0] = replace(first, details=tuple(dict.fromkeys((*first.details, *added))))


def _stop_by_company(uses: list[Use], listed: Sequence[Medication]) -> None:
    """Under a heading of unknown meaning, a bare list that is mostly of stopped medicines is a list to stop."""
    stopped = {medicine.concept for medicine in listed if medicine.concept and not medicine.taken}
    for lead, group in groupby(uses, lambda use: use.claim.lead):
        entries = list(group)
        is_bare = lead and not PATTERNS.heading.match(lead) and not any(use.stance or use.details for use in entries)
        count = sum(use.name.concept in stopped for use in entries)
        for use in entries if is_bare and count > max(1, len(entries) / 2) else ():
            use.wordings[0] = replace(use.wordings[0], stance="avoid")


def _is_under(use: Use, claim: Claim) -> bool:
    """A line that names a medicine and says little else is a title for the plain lines and table rows below it."""
    first = use.claim
    is_a_title = not (
        first.text.endswith(".") or "|" in first.text or any(d.aspect in TIMING for d in use.wordings[0].details)
    )
    is_a_title &= first.depth <= 0 and len(first.text.split()) <= LONGEST_TITLE
    return claim.depth > first.depth or (is_a_title and claim.depth == first.depth and not claim.is_heading)


def _goes_on_about(use: Use, claim: Claim) -> bool:
    """A sentence in a medicine's paragraph, or nested under it, is about it unless it has a topic of its own."""
    first = use.claim
    if claim.own or (claim.is_heading and claim.item != first.item and claim.depth <= first.depth):
        return False
    is_nested = claim.item != first.item and _is_under(use, claim)
    is_within = is_nested or claim.item == use.wordings[-1].claim.item
    if PATTERNS.goes_on.match(claim.text):
        return is_within or claim.item == use.wordings[-1].claim.item + 1
    is_another_topic = claim.is_a_warning or PATTERNS.other_topic.search(PATTERNS.on_condition.sub("", claim.text))
    if not (claim.for_patient and is_within) or is_another_topic:
        return False
    return claim.depth > first.depth or bool(PATTERNS.of_a_dose.search(claim.text))


def find_uses(claims: Iterable[Claim], listed: Sequence[Medication] = ()) -> list[Use]:
    """What is `listed` counts as a medicine under its listed name, even if no lexicon says so."""
    uses: list[Use] = []
    last: Use | None = None
    for claim in claims:
        found = [] if claim.own else list(_uses_in(claim, listed))
        if last and all(use.name.is_class and not use.stance for use in found) and _goes_on_about(last, claim):
            stance = _stance_after(claim.text)
            last.wordings.append(Wording(claim, claim.text, stance, tuple(find_details(claim.text))))
        elif found:
            uses += found
            taken = [use for use in found if use.stance and use.stance not in STOPS]
            last = found[0] if len(found) == 1 else taken[0] if len(taken) == 1 else found[-1]
        elif last and claim.item != last.wordings[-1].claim.item and not _is_under(last, claim):
            last = None
    _add_up_times(uses)
    _stop_by_company(uses, listed)
    return uses
