"""A section's narrative and its coded entries, as one list that names nothing twice and loses nothing."""

import re

from msgspec.structs import replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines import differences, parse_directions
from dischargekit.readers.dosage import is_impossible
from dischargekit.readers.narrative_list import directs, names_one
from dischargekit.readers.rows import OVERRULING, UNNAMED, Listed

PRIMARY = re.compile(r"(?i) ?(?:- (?:primary|principal)$|\((?:primary|principal)(?: dx)?\))")
MARKED_PRIMARY = re.compile(r"(?i)(?:[\w ]+: )?(?:primary|principal)(?: diagnosis| dx)?")


def keys(name: str) -> set[str]:
    """What shows two names to be the same: the concept, or all the words."""
    words = " ".join(re.findall(r"[a-z]+", name.lower()))
    return {term.concept.id for term in find_terms(name)[:1]} | ({words} if words else set())


def merge(rows: list[Listed], coded: list[Listed]) -> list[Listed]:
    """The narrative is what the author attested, so it wins; a coded entry fills its gaps or stands alone."""
    free: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        for key in (*(f"#{id}" for id in row.ids), f"={row.name.lower()}", *keys(row.name), _first_word(row.name)):
            free.setdefault(key, []).append(index)
    partners: dict[int, Listed] = {}
    unmatched = coded
    for keys_of in (
        lambda item: [f"#{id}" for id in item.ids if len(free.get(f"#{id}", ())) == 1],
        lambda item: [f"={item.name.lower()}"],
        lambda item: keys(item.name),
        lambda item: [] if find_terms(item.name) else [_first_word(item.name)],
    ):
        waiting, unmatched = unmatched, []
        for item in waiting:
            found = [index for key in keys_of(item) for index in free.get(key, ()) if index not in partners]
            if found:
                partners[min(found)] = item
            else:
                unmatched.append(item)
    # A paragraph can name several entries, and then it speaks for all of them.
    said = {term.concept.id for row in rows for term in find_terms(row.name)[1:] if not row.directions}
    merged = [_joined(row, partners[index]) if index in partners else row for index, row in enumerate(rows)]
    alone = [item for item in unmatched if not keys(item.name) & said or item.steps]
    if len(partners) < len(rows):  # an entry with no name is then one of the rows that are left
        alone = [item for item in alone if item.name != UNNAMED]
    merged.sort(key=lambda row: not (PRIMARY.search(row.name) or any(map(MARKED_PRIMARY.fullmatch, row.remarks))))
    for row in merged:
        row.name = PRIMARY.sub("", row.name)
    return merged + [replace(item, is_unattested=bool(rows)) for item in alone]


def _first_word(name: str) -> str:
    return "^" + "".join(re.findall(r"[a-z]{4,}|$", name.lower())[:1])


def _joined(row: Listed, item: Listed) -> Listed:
    name, directions = row.name, row.directions
    is_named = keys(name) & keys(item.name) or _first_word(name) == _first_word(item.name)
    is_directed = bool(item.steps) and item.name != UNNAMED and directs(name)
    if not name or (is_directed and not is_named and not names_one(name, "medicines")):  # the row holds only directions
        name, directions = item.name, f"{name} {directions}".strip()
    elif item.steps and is_named and not re.search(r"\d", name) and re.search(r"\d", item.name) and not is_directed:
        name = item.name  # it has the strength
    is_overruled = item.status in OVERRULING and row.status in ("", "active")
    joined = replace(
        row,
        name=name,
        directions=directions or ("" if directs(name) or row.status == "stopped" else item.directions),
        steps=item.steps if row.status != "stopped" else (),
        reason=row.reason or item.reason,
        reaction=row.reaction or item.reaction,
        remarks=row.remarks + tuple(r for r in item.remarks if r.lower() not in row.as_medicine().lower()),
        status=item.status if is_overruled else row.status or item.status,
        start=item.start or row.start,
        end=item.end or row.end,
        codes=item.codes,
        doubt=item.doubt,
        belongs_to=row.belongs_to or item.belongs_to,
    )
    if not joined.steps or any(is_impossible(step.dose, item.name) for step in item.steps):
        return joined
    # The coded count may be of another strength than the narrative's: two 20 mg tablets for "40 mg".
    undosed = replace(joined, steps=tuple(replace(step, dose="") for step in joined.steps))
    agreeing = (candidate for candidate in (joined, undosed) if not _disagree(candidate, item))
    return next(agreeing, None) or replace(undosed, conflict=item.as_medicine())


def own_conflict(item: Listed) -> str:
    """An entry's coded directions, if the words in the same entry say otherwise."""
    if not item.directions or len(item.steps) != 1:
        return ""
    name = item.name if item.steps[0].dose else ""  # its strength would pass for the coded dose
    coded = Listed(name=name, steps=item.steps)
    return (
        coded.as_medicine() if _disagree(Listed(name=name, directions=item.directions, steps=item.steps), coded) else ""
    )


def _disagree(one: Listed, other: Listed) -> bool:
    mine, theirs = (parse_directions(item.as_medicine()) for item in (one, other))
    # Coded entries often leave out "as needed"; and a liquid's strength is not its dose.
    is_only_a_strength = not theirs.dosed and theirs.strength and theirs.strength.per
    # They also give one end of a range, such as 1 to 2 tablets every 4 to 6 hours.
    step, often = mine.steps[0], mine.steps[0].frequency
    excused = {
        "as_needed": True,
        "dose": is_only_a_strength
        or len(mine.steps) > len(theirs.steps)
        or any(q and q.high for q in (step.dose, step.amount)),
        "frequency": often and any(q and q.high for q in (often.times, often.period)),
    }
    return any(not excused.get(aspect) for aspect in differences(mine, theirs))
