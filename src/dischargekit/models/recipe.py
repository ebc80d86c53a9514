"""Recipes: all that decides what a model is and how it is trained, as TOML. Nothing here loads torch.

A family is a subpackage of `models` with `recipes/*.toml`, `settings.py` (its `Settings`, which types the recipe's
[model] table) and `model.py` (see `family.Family`).
"""

import difflib
import tomllib
from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta

from dischargekit.datafiles import Rule
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.knowledge.experience import CODE_FACETS, Facet

S = TypeVar("S")
Table = dict[str, Any]
Positive = Annotated[int, Meta(ge=1)]
Count = Annotated[int, Meta(ge=0)]
Amount = Annotated[float, Meta(ge=0, le=1e6)]
Fraction = Annotated[float, Meta(ge=0, lt=1)]


class Training(Rule, frozen=True):
    seed: Count = 0
    batch_size: Positive = 16  # examples in one optimiser step, over all devices
    micro_batch_size: Count = 0  # examples that one device holds at once; 0 for its whole share
    learning_rate: Amount = 1e-4
    learning_rate_scale: dict[str, Amount] = msgspec.field(default_factory=dict)  # by a part of a parameter's name
    weight_decay: Amount = 0.0
    warmup: Fraction = 0.0  # share of the steps
    schedule: Literal["constant", "linear"] = "constant"
    clip_norm: Amount = 0.0  # 0 for none
    precision: Literal["fp32", "bf16"] = "fp32"
    max_epochs: Positive = 10
    max_steps: Count = 0  # 0 for no limit
    evaluate_every: Count = 0  # steps; 0 for once an epoch
    stop_on: Literal["bleu4", "loss"] = "bleu4"
    patience: Positive = 10  # evaluations without a new best
    checkpoint_minutes: Amount = 10.0  # besides the checkpoint at each evaluation
    train_stays: Count = 0  # use only the first so many; 0 for all
    valid_stays: Count = 0


class Search(Rule, frozen=True):
    beam: Positive = 2
    repetition_penalty: Annotated[float, Meta(ge=1)] = 2.5
    max_length: Positive = 512
    batch_size: Positive = 32


class Re3(Rule, frozen=True):
    """Retrieve, Reason and Refine, for any family. Every row of the paper's Table 5 is a choice of these."""

    retrieve: tuple[Facet, ...] = CODE_FACETS
    neighbours: Positive = 20  # for each facet
    encoder: str = "google-bert/bert-base-uncased"  # of the retrieved documents: a name, a folder or "bag-of-words"
    shuffled: bool = False  # a control: random stays in place of the nearest
    reason: Literal["guided", "static", "off"] = "guided"
    refine: bool = True  # without it the attentions are summed


class Recipe(Rule, Generic[S], frozen=True, kw_only=True):
    family: str
    description: str = ""
    documents: Annotated[tuple[DocumentKind, ...], Meta(min_length=1)] = ("instructions",)
    model: S
    training: Training = Training()
    search: Search = Search()


def named_recipes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*/recipes/*.toml"), key=lambda p: p.stem)}


def load_recipe(name: str | Path, *changes: Mapping[str, Any], beside: Path = Path()) -> Recipe[Any]:
    """A named recipe or a TOML file (relative to `beside`), with `changes` laid over it in order."""
    table = inherited(str(name), beside)
    for change in changes:
        table = merged(table, change)
    return parse_recipe(table, f"recipe {name}")


def parse_recipe(table: Table, where: str) -> Recipe[Any]:
    families = sorted({path.parents[1].name for path in named_recipes().values()})
    if table.get("family") not in families:
        raise InputError(f'{where}: give "extends" (a recipe to start from) or "family" ({" or ".join(families)})')
    settings = import_module(f"{__package__}.{table['family']}.settings").Settings
    return checked({"model": {}} | table, Recipe[settings], where)  # type: ignore[valid-type]


def checked(table: Table, shape: type[S], where: str) -> S:
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        cause = str(error).replace("Object contains unknown field", "unknown key").replace("`$.", "`")
        raise InputError(f"{where}: {cause}. docs/training.md lists the keys and their values") from error


def parse_changes(assignments: Iterable[str]) -> list[Table]:
    """`training.seed=3` as nested tables. A value that is not TOML is a string, so paths and names need no quotes."""
    changes = []
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise InputError(f'--set takes KEY=VALUE, such as training.seed=3, not "{assignment}"')
        try:
            value = tomllib.loads(f"value = {text}")["value"]
        except tomllib.TOMLDecodeError:
            value = text.strip()
        for part in reversed(key.strip().split(".")):
            value = {part: value}
        changes.append(value)
    return changes


def merged(base: Mapping[str, Any], change: Mapping[str, Any]) -> Table:
    result = dict(base)
    for key, value in change.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both_tables else value
    return result


def _read_toml(path: Path) -> Table:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not TOML in UTF-8: {error}") from error


def as_toml(recipe: Recipe[Any]) -> str:
    return msgspec.toml.encode(recipe).decode()


def inherited(name: str, beside: Path, seen: tuple[Path, ...] = ()) -> Table:
    """The named recipe or the file, laid over the one that it `extends`."""
    known = named_recipes()
    path = known.get(name, beside / name).resolve()
    if not path.is_file():
        guess = "".join(f' Did you mean "{close}"?' for close in difflib.get_close_matches(name, known, 1))
        raise InputError(f'there is no recipe or file "{name}": `dischargekit recipes` lists them.{guess}')
    if path in seen:
        raise InputError(f"{path} extends itself")
    table = _read_toml(path)
    parent = table.pop("extends", None)
    return merged(inherited(str(parent), path.parent, (*seen, path)), table) if parent else table
