"""What every writer is given, and what it returns."""

from typing import Protocol

from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statements
from dischargekit.knowledge import Experience


class Writer(Protocol):
    name: str

    def write(self, facts: Facts, experience: Experience) -> Statements:
        """A model writer returns its prose alone, with origin "model": the pipeline checks it and adds medicines."""
