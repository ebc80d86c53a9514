"""Draws fictional patients and what happened to them.

Much of each patient's advice follows from comorbidities and procedures that are coded but not written in the note. A
writer can find that advice in the instructions of patients with similar codes, and nowhere in the chart.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, count
from pathlib import Path

from dischargekit.datafiles import Rule, load_tsv, load_yaml

Row = dict[str, str]
_DATA = Path(__file__).parent / "data"


class Wording(Rule, frozen=True):
    note: str
    phrases: dict[str, list[str]]
    stopped_medicines: list[str]
    routine_orders: list[str]
    chances: dict[str, float]


@dataclass(frozen=True)
class Case:
    id: int
    patient: int
    sex: str
    born: date
    admitted: date
    discharged: date
    problem: Row
    comorbidities: list[Row]
    charted: list[Row]  # the comorbidities that the note names
    coded: list[Row]
    procedures: list[Row]
    died: bool

    @property
    def age(self) -> int:
        return self.admitted.year - self.born.year


class World:
    """The content tables and one seeded stream of chance."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.wording = load_yaml(_DATA / "wording.yaml", Wording)
        self.problems = load_tsv(_DATA / "problems.tsv")
        self.comorbidities = {row["key"]: row for row in load_tsv(_DATA / "comorbidities.tsv")}
        self.procedures = {row["key"]: row for row in load_tsv(_DATA / "procedures.tsv")}
        self._uncharted = [row for row in self.procedures.values() if row["charted"] == "no"]
        self._long_tail = list(accumulate(1 / (rank + 3) for rank in range(len(self.problems))))

    def happens(self, event: str) -> bool:
        return self.random.random() < self.wording.chances[event]

    def say(self, phrase: str, **slots: object) -> str:
        return self.random.choice(self.wording.phrases[phrase]).format(**slots)

    def cases(self) -> Iterator[Case]:
        """Stays without end, patient by patient."""
        ids = count(20_000_001)
        for patient in count(10_000_001):
            sex = self.random.choice("FM")
            admitted = date(2150, 1, 1) + timedelta(self.random.randrange(3650))
            born = date(admitted.year - int(self.random.triangular(20, 99, 70)), 1, 1)
            problem = self._problem()
            comorbidities = self._comorbidities(problem)
            while True:
                charted = [row for row in comorbidities if self.happens("charted")]
                coded = [row for row in comorbidities if row in charted or self.happens("coded")]
                procedures = [self.procedures[problem["procedure"]]] if problem["procedure"] else []
                if self.happens("uncharted_procedure"):
                    procedures.append(self.random.choice(self._uncharted))
                discharged = admitted + timedelta(self.random.randint(2, 9))
                died = self.happens("death")
                yield Case(
                    next(ids),
                    patient,
                    sex,
                    born,
                    admitted,
                    discharged,
                    problem,
                    comorbidities,
                    charted,
                    coded,
                    procedures,
                    died,
                )
                if died or not self.happens("another_stay"):
                    break
                admitted = discharged + timedelta(self.random.randint(20, 400))
                problem = self._problem()

    def _problem(self) -> Row:
        return self.random.choices(self.problems, cum_weights=self._long_tail)[0]

    def _comorbidities(self, problem: Row) -> list[Row]:
        usual = problem["goes_with"].split(",")
        keys = [key for key in usual if self.happens("comorbidity")] or [self.random.choice(usual)]
        keys += [self.comorbidities[key]["goes_with"] for key in keys if self.happens("partner")]
        if self.happens("unrelated"):
            keys.append(self.random.choice(list(self.comorbidities)))
        kept = list(dict.fromkeys(keys))[:3]
        return [row for key, row in self.comorbidities.items() if key in kept]
