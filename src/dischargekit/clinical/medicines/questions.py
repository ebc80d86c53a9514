"""What a pharmacist would ask about a reconciled list. The messages are in data/questions.yaml."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.clinical.medicines.model import Allergy, Medication
from dischargekit.clinical.medicines.names import REMOVED, Name, ingredients
from dischargekit.clinical.medicines.tokens import DATA
from dischargekit.datafiles import load_yaml
from dischargekit.record import Finding, Severity, Source

CLOSE_SPELLING = 85  # of 100
WEEKLY = ("methotrexate",)  # a daily dose of these can kill
ALWAYS_DOSED = ("anticoagulant", "insulin")  # for these, "as at home" is not enough
OFTEN_PAIRED = ("nicotine", "naloxone")  # a patch with lozenges is usual, and so is Narcan with Suboxone
COUSINS = ({"beta-lactam"}, {"nsaid", "salicylate"})  # classes whose members sometimes cross-react
SAME, CLASS, COUSIN, FAR = range(4)
Named = tuple[Name, Medication]


@cache
def _questions() -> dict[str, tuple[str, Severity, str]]:
    return load_yaml(DATA / "questions.yaml", dict[str, tuple[str, Severity, str]])


def question(key: str, name: str = "", evidence: tuple[Source, ...] = (), other: str = "") -> Finding:
    kind, severity, message = _questions()[key]
    text = message.format(name=name, other=other)
    return Finding(kind, severity, text[0].upper() + text[1:], evidence, name)


def about(medicine: Medication, key: str, other: str = "", *more: Source) -> Finding:
    return question(key, medicine.name, (*medicine.evidence, *more), other)


def suggestion(name: str) -> str:
    """A close spelling is only ever suggested: the name on the sheet stays as written."""
    from rapidfuzz import fuzz, process  # only an unknown name pays for the import

    known = [term for c in concepts().values() if c.kind == "medicine" for term in (c.name, *c.brands)]
    best = process.extractOne(name, known, scorer=fuzz.ratio, processor=str.lower, score_cutoff=CLOSE_SPELLING)
    return f" Was {best[0]} meant?" if best else ""


def _about_doses(medicine: Medication) -> Iterator[Finding]:
    said = medicine.directions
    dose = "unit for the dose" if said.dosed else "dose"
    concept = medicine.concept
    kin = lineage(concept.id) if concept else frozenset()
    if said.only_as_before and kin.isdisjoint(ALWAYS_DOSED):
        return
    # An inhaler, a nebulizer vial and a multivitamin come ready measured, and their labels say how much.
    is_ready_made = concept and (concept.route == "inhaled" or "multivitamin" in kin)
    if is_ready_made and said.lacks_dose and not (said.dosed or said.lacks_timing):
        yield about(medicine, "no_count")
    elif lacking := [word for word, lacks in ((dose, said.lacks_dose), ("frequency", said.lacks_timing)) if lacks]:
        yield about(medicine, "no_dose", " or ".join(lacking))
    elif said.lacks_interval:
        yield about(medicine, "no_interval")
    elif said.sliding_scale and not said.scale:
        yield about(medicine, "no_scale")
    sizes = [total.low for step in said.steps if step.link != "and" and (total := said.total(step))]
    if sizes not in (sorted(sizes), sorted(sizes, reverse=True)):
        yield about(medicine, "up_and_down")
    if medicine.concept and medicine.concept.id in WEEKLY and any(s.per_day and s.per_day[1] >= 1 for s in said.steps):
        yield about(medicine, "weekly_as_daily")


def about_directions(medicine: Medication, suggest: bool) -> Iterator[Finding]:
    said = medicine.directions
    if medicine.name == REMOVED:
        yield about(medicine, "no_name")
    elif medicine.concept is None:
        yield about(medicine, "unknown", suggestion(medicine.name) if suggest else "")
    if medicine.action == "paused" and not (said.until or said.first_date or said.steps[0].duration or said.unparsed):
        yield about(medicine, "open_pause")
    if said.unparsed:
        yield about(medicine, "unparsed", "; ".join(said.unparsed)[:200])
    if not said.adds_up:
        yield about(medicine, "does_not_add_up")
    if said.has_two_doses:
        yield about(medicine, "two_doses")
    if medicine.taken and not medicine.disputed:
        yield from _about_doses(medicine)


def _kin(concept: Concept | None, parts: frozenset[str]) -> set[str]:
    """All that a medicine is, contains or is a kind of."""
    return set().union(lineage(concept.id) if concept else (), *map(lineage, parts))


def _warnings(allergies: Sequence[Allergy]) -> dict[str, tuple[int, Allergy]]:
    """Each name, ingredient or class that an allergy warns against, with how closely: SAME, CLASS or COUSIN."""
    warns: dict[str, tuple[int, Allergy]] = {}
    for allergy in sorted(allergies, key=lambda allergy: bool(allergy.side_effect)):  # a true allergy comes first
        closeness = {allergy.name.lower(): SAME}
        if concept := allergy.concept:
            kin = lineage(concept.id)
            closeness |= {kind: COUSIN for pair in COUSINS if pair & kin for kind in pair}
            closeness |= {kind: CLASS for kind in kin if kind == concept.id or "allergy" in concepts()[kind].flags}
            closeness |= dict.fromkeys(ingredients(concept.id) if concept.kind == "medicine" else (), SAME)
        warns |= {key: (close, allergy) for key, close in closeness.items() if close < warns.get(key, (FAR,))[0]}
    return warns


def about_allergies(taken: Sequence[Named], allergies: Sequence[Allergy]) -> Iterator[Finding]:
    warns = _warnings(allergies)
    for name, medicine in taken if allergies else ():
        words = {name.text.lower(), name.brand.lower(), *(() if name.concept else name.text.lower().split())}
        if keys := sorted((_kin(name.concept, name.ingredients) | words) & warns.keys()):
            key = min(keys, key=lambda key: warns[key][0])
            close, allergy = warns[key]
            # A cephalosporin after a penicillin, or a relative that is already taken at home, is often meant.
            is_meant = close == COUSIN or (close == CLASS and medicine.before is not None)
            link = f" (class: {concepts()[key].name})" if close == CLASS else ", a related medicine" * (close == COUSIN)
            if close == CLASS and allergy.side_effect:
                yield about(medicine, "intolerance", f'{allergy.name}{link}: "{allergy.side_effect}"', allergy.source)
            else:
                yield about(medicine, "related_allergy" if is_meant else "allergy", allergy.name + link, allergy.source)


def about_duplicates(taken: Sequence[Named], avoid: Sequence[Medication]) -> Iterator[Finding]:
    holders: dict[str, list[Medication]] = defaultdict(list)
    for name, medicine in taken:
        family = lineage(name.concept.id) if name.concept else frozenset()
        for part in sorted(name.ingredients | name.narrow_classes):
            holders[part].append(medicine)
        for banned in avoid:
            if banned.concept and banned.concept.id in family:
                yield about(medicine, "avoided_class", banned.name, *banned.evidence)
    reported = set()
    for part in sorted(holders.keys() - OFTEN_PAIRED, key=lambda part: (concepts()[part].kind, part)):
        first, *others = holders[part]
        names = " and ".join(medicine.name for medicine in others[:5])
        is_a_bridge = part == "anticoagulant" and len(others) == 1 and any(m.directions.until for m in holders[part])
        if others and not is_a_bridge and (first.name, names) not in reported:
            reported.add((first.name, names))
            shared = "each contain" if concepts()[part].kind == "medicine" else "are of one class:"
            yield about(first, "same_ingredient", f"{names} {shared} {concepts()[part].name}", *others[0].evidence)
