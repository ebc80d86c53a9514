"""Stays by sex, age and disease, as in Table 6 of the Re3Writer paper."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from dischargekit.clinical.lexicon import concepts
from dischargekit.errors import InputError
from dischargekit.knowledge.vocabulary import Profile
from dischargekit.scoring.inputs import Row

Grouping = Literal["sex", "age", "disease"]

SEXES = {"f": "female", "m": "male"}
AGE_GROUPS = {"under 55": 55, "55 to 69": 70, "70 and over": float("inf")}  # each with the age that ends it
DISEASES_SHOWN = 10
UNKNOWN = "unknown"


def _sex(row: Row) -> list[str]:
    sex = (row.stay.sex if row.stay else row.columns.get("sex", "").lower()) or ""
    return [SEXES.get(sex, sex)] if sex else []


def _age(row: Row) -> list[str]:
    written = row.columns.get("age")
    try:
        age = row.stay.age if row.stay else float(written) if written else None
    except ValueError:
        raise InputError("an age in the references is not a number of years") from None
    return [name for name, end in AGE_GROUPS.items() if age is not None and age < end][:1]


def _diseases(row: Row) -> Iterable[str]:
    if row.stay is None:
        return {name.strip().lower() for name in row.columns.get("diseases", "").split(";")} - {""}
    known = (concepts().get(code) for code in Profile.of_stay(row.stay).diagnoses)
    return {concept.name for concept in known if concept and concept.kind == "condition"}


_GROUPS_OF: dict[Grouping, Callable[[Row], Iterable[str]]] = {"sex": _sex, "age": _age, "disease": _diseases}


def subgroups(rows: Sequence[Row], by: Grouping) -> dict[str, list[int]]:
    """The places in `rows` of each group's stays. A stay can have several diseases; the commonest are kept."""
    groups = defaultdict(list)
    for place, row in enumerate(rows):
        for name in _GROUPS_OF[by](row) or [UNKNOWN]:
            groups[name].append(place)
    if groups.keys() == {UNKNOWN}:
        column = "diseases" if by == "disease" else by
        raise InputError(f'the references give no {by}: use a corpus that has it, or add the field "{column}"')
    if by == "disease":
        names = sorted(groups.keys() - {UNKNOWN}, key=lambda name: (-len(groups[name]), name))[:DISEASES_SHOWN]
    else:
        names = [name for name in (*AGE_GROUPS, UNKNOWN) if name in groups] if by == "age" else sorted(groups)
    return {name: groups[name] for name in names}
