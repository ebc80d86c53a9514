"""An experiment file. Like a recipe, it may say which file it `extends`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import replace

from dischargekit.datafiles import Rule
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.models.recipe import Count, Positive, Recipe, Table, checked, inherited, load_recipe
from dischargekit.scoring.metric import ProtocolName
from dischargekit.scoring.subgroups import Grouping


class Row(Rule, frozen=True):
    name: str
    recipe: str = ""  # in place of the file's
    set: Table = field(default_factory=dict)  # changes to the recipe, after the file's
    document: DocumentKind | None = None  # in place of the file's
    predictions: str = ""  # a file or folder of ready texts, such as `batch` writes, in place of a recipe
    missing_is_empty: bool = False  # a stay that `predictions` lacks scores 0, and is no error
    lead_words: Count = 0  # in place of a recipe, the lead baseline: the first so many words of the chart
    billing_codes: bool = True  # False to predict as `draft` does, from the concepts in the text
    baseline: str = ""  # the row to compare with
    x: float | None = None  # its place in a sweep

    @property
    def is_trained(self) -> bool:
        return not (self.predictions or self.lead_words)


class Synthetic(Rule, frozen=True):
    """The corpus to make when none is given."""

    stays: Positive
    layout: str = "mimic-iii"
    seed: Count = 0


class Plan(Rule, frozen=True, kw_only=True):
    title: str
    note: str = ""
    recipe: str = ""
    set: Table = field(default_factory=dict)
    seeds: Annotated[tuple[Count, ...], Meta(min_length=1)] = (0,)
    synthetic: Synthetic | None = None
    document: DocumentKind = "instructions"  # the one that is scored
    test_stays: Count = 0  # score only the first so many; 0 for all
    protocol: ProtocolName = "re3writer"
    java: bool = False  # METEOR 1.5
    neural: bool = False  # BERTScore and the stand-in for AlignScore
    # Each stands for the metrics whose names start so. The first is the one that is tested and plotted.
    metrics: Annotated[tuple[str, ...], Meta(min_length=1)] = ("bleu4", "rouge", "meteor")
    subgroups: tuple[Grouping, ...] = ()
    x_label: str = ""
    rows: Annotated[tuple[Row, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        names = [row.name for row in self.rows]
        if len(set(names)) < len(names) or len(set(self.seeds)) < len(self.seeds):
            raise ValueError("two rows have the same name, or a seed is given twice")
        for row in self.rows:
            if row.baseline and row.baseline not in names:
                raise ValueError(f'the baseline of "{row.name}" is not the name of a row')
            if row.is_trained and not (row.recipe or self.recipe):
                raise ValueError(f'"{row.name}" has no recipe, predictions or lead_words')
            if row.baseline and self.document_of(row) != self.document_of(self.rows[names.index(row.baseline)]):
                raise ValueError(f'"{row.name}" and its baseline write different documents')

    def document_of(self, row: Row) -> DocumentKind:
        return row.document or self.document

    def writing(self, document: DocumentKind) -> "Plan":
        rows = tuple(replace(row, document=document, set=row.set | {"documents": [document]}) for row in self.rows)
        return replace(self, document=document, rows=rows)

    def recipes(self, row: Row, beside: Path, changes: Sequence[Mapping[str, Any]] = ()) -> list[Recipe[Any]]:
        """One for each seed."""
        name, seeds = row.recipe or self.recipe, [{"training": {"seed": seed}} for seed in self.seeds]
        recipes = [load_recipe(name, self.set, row.set, *changes, seed, beside=beside) for seed in seeds]
        if self.document_of(row) not in recipes[0].documents:
            raise InputError(f'the recipe of "{row.name}" does not write "{self.document_of(row)}": set `documents`')
        return recipes


def load_plan(path: Path) -> Plan:
    if not path.is_file():
        raise InputError(f"{path} does not exist: the experiments folder has the papers' tables")
    return checked(inherited(str(path.resolve()), Path()), Plan, str(path))
