"""Gives each medicine in a text the words that are about it: in its sentence, its heading and the lines below."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from dischargekit.checks.claims import Claim
from dischargekit.checks.medicines.dosing import Detail, find_details
from dischargekit.checks.medicines.naming import is_an_adjective, names_in
from dischargekit.checks.medicines.stances import (
    is_crossed_out,
    is_denied_outright,
    lead_stance,
    stance_after,
    stance_before,
)
from dischargekit.checks.medicines.uses import STOPS, TIMING, Use, Wording
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.medicines import Medication
from dischargekit.clinical.medicines.names import Name

SEPARATOR = re.compile(
    r"(?i)[,;](?!\d{3})"
    r"|\b(?:and|or(?! \d)|but|plus|instead of|in (?:place|favou?r) of|followed by|then|with|to(?! \d)|as well as)\b"
)
BLANK_LINE = re.compile(r"\n\s*\n")
LONGEST_LABEL = 4  # words before the name in an entry of a list
LONGEST_TITLE = 9  # words


def _boundary(text: str, before: Name, name: Name) -> int:
    """Where the words about one medicine give way to those about the next: "..., and 40 mg of X"."""
    gap = text[before.end : name.start]
    if subject := PATTERNS.new_subject.search(gap):
        return before.end + subject.start()
    cuts = [match.end() for match in SEPARATOR.finditer(gap)] + [v.start() for v in PATTERNS.verb.finditer(gap)]
    return before.end + max(cuts) if cuts and not PATTERNS.spoken_of.search(gap[-60:]) else name.start


def _times_by_column(claim: Claim) -> Iterator[Detail]:
    """In a grid, each cell that is filled in is a dose at the time above it."""
    for title, cell in zip(claim.header.split("|"), claim.text.split("|"), strict=False):
        yield from (d for d in find_details(title) if d.aspect == "time") if PATTERNS.filled_in.search(cell) else ()


def _uses_in(claim: Claim, listed: Sequence[Medication]) -> Iterator[Use]:
    text, names = claim.text, names_in(claim, listed)
    starts = [0, *(_boundary(text, *pair) for pair in pairwise(names))]
    tails = [text[name.end : end] for name, end in zip(names, [*starts[1:], len(text)], strict=False)]
    for at, name in enumerate(names):
        # "X and Y were stopped", "Hold X and Y until Monday": a bare name shares the words of the next.
        shared = next((tail for tail in tails[at:] if not PATTERNS.bare.fullmatch(tail)), "")
        before, after = stance_before(text, name, shared), stance_after(shared)
        after = "" if name.is_class and after == "take" else after  # "antacids keep it from working"
        after = "" if PATTERNS.just_until.search(text[: name.start][-40:]) else after
        stance = after if after and (not before or before in ("given", "started") or after in STOPS) else before
        if before in STOPS and after == "started":
            stance = after
        words = f"{text[starts[at] : name.start]} @ {tails[at]}"
        details = (*find_details(words), *_times_by_column(claim))
        stance = "avoid" if not (before or after or details) and is_denied_outright(claim, name, shared) else stance
        is_taken = any(medicine.taken and medicine.concept is name.concept for medicine in listed)
        stance = "" if stance == "allergy" and is_taken and not PATTERNS.allergic_to.search(text) else stance
        if len(claim.lead.split()) <= LONGEST_LABEL + 3:
            is_timed = any(detail.aspect in TIMING for detail in details)
            wanted = ("duration",) if is_timed else ("duration", "frequency", "as_needed")
            details += tuple(detail for detail in find_details(claim.lead) if detail.aspect in wanted)
        is_in_a_row = all(len(tail.split()) <= LONGEST_LABEL for tail in (text[: names[0].start], *tails[:at]))
        is_an_entry = details or is_in_a_row
        by_heading = bool(not stance and is_an_entry and not PATTERNS.spoken_of.search(text[: name.start][-60:]))
        stance = lead_stance(claim) if by_heading else stance
        stance = "avoid" if not (before or after) and is_crossed_out(words) else stance
        is_meant = not is_an_adjective(text[name.end : name.end + 40])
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


def _is_a_title(use: Use) -> bool:
    first, details = use.claim, use.wordings[0].details
    is_whole = first.text.endswith(".") or "|" in first.text or any(detail.aspect in TIMING for detail in details)
    return not is_whole and len(first.text.split()) <= LONGEST_TITLE


def _is_under(use: Use, claim: Claim) -> bool:
    """A line that names a medicine and says little else is a title for the plain lines and table rows below it."""
    first = use.claim
    if claim.depth > first.depth:
        return True
    if first.depth > 0:  # a numbered title, whose paragraph is not indented
        between = first.passage.origin.text[first.passage.start : claim.passage.start]
        return _is_a_title(use) and not (claim.depth or claim.is_heading or BLANK_LINE.search(between))
    return _is_a_title(use) and claim.depth == first.depth and not claim.is_heading


def _goes_on_about(use: Use, claim: Claim) -> bool:
    """A sentence in a medicine's paragraph, or nested under it, is about it unless it has a topic of its own."""
    first = use.claim
    if claim.own or (claim.is_heading and claim.item != first.item and claim.depth <= first.depth):
        return False
    is_nested = claim.item != first.item and _is_under(use, claim)
    is_within = is_nested or claim.item == use.wordings[-1].claim.item
    if PATTERNS.goes_on.match(claim.text):
        return is_within or claim.item == use.wordings[-1].claim.item + 1
    is_an_order = PATTERNS.then_take.search(claim.text) and not PATTERNS.seeks_help.search(f"{claim.lead} {claim.text}")
    is_a_warning = claim.is_a_warning and not is_an_order
    is_another_topic = is_a_warning or PATTERNS.other_topic.search(PATTERNS.on_condition.sub("", claim.text))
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
            stance = stance_after(claim.text)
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
