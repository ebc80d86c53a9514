"""Decides which split each stay is in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dischargekit.corpus.stay import SPLITS, Split, draw, split_at
from dischargekit.errors import InputError


class Member(NamedTuple):
    id: str
    patient: str
    split: Split | None  # where the files give one


def assign_splits(
    members: Sequence[Member], seed: int, limits: Mapping[Split, int], *, allow_shared_patients: bool
) -> tuple[dict[str, Split], dict[str, str]]:
    """The split of each stay that is kept, and the reason for each that is not."""
    splits: dict[str, Split] = {member.id: member.split for member in members if member.split}
    if not splits:
        splits = _by_patient(members, seed)
    elif missing := next((member for member in members if not member.split), None):
        raise InputError(f"the stay {missing.id!r} has no split, but others have: give one to all or to none")
    dropped = {}
    if not allow_shared_patients:
        # The test split stays whole, so that scores on it still compare.
        in_order = sorted(members, key=lambda member: SPLITS.index(splits[member.id]))
        last = {member.patient: splits[member.id] for member in in_order}
        for member in members:
            if splits[member.id] != last[member.patient]:
                dropped[member.id] = f"the patient is also in {last[member.patient]}"
    for split, limit in limits.items():
        ids = [id_ for id_ in splits if splits[id_] == split and id_ not in dropped]
        dropped |= dict.fromkeys(sorted(ids, key=lambda id_: draw(f"subset:{id_}", seed))[limit:], "not in the subset")
    return {id_: split for id_, split in splits.items() if id_ not in dropped}, dropped


def _by_patient(members: Sequence[Member], seed: int) -> dict[str, Split]:
    patients = sorted({member.patient for member in members}, key=lambda patient: draw(patient, seed))
    splits = {patient: split_at(rank / len(patients)) for rank, patient in enumerate(patients)}
    return {member.id: splits[member.patient] for member in members}
