"""What the trainer, the model folder and `experiment` need from a kind of model."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from msgspec import Struct
from torch import Tensor, nn

from dischargekit.draft import DocumentKind, GatedWord
from dischargekit.models.cases import Case
from dischargekit.models.recipe import Recipe
from dischargekit.writers.fitting import Cut

if TYPE_CHECKING:
    from dischargekit.models.dataset import Dataset


class Example(Protocol):
    @property
    def source_length(self) -> int: ...

    @property
    def target_length(self) -> int:
        """The number of tokens that the loss sums over."""


class Output(Struct, frozen=True):
    """A document as the model wrote it."""

    text: str
    cut: tuple[Cut, ...] = ()  # what the model did not read
    retrieved: tuple[str, ...] = ()
    gates: tuple[GatedWord, ...] = ()  # one for each of `text.split()`, or none
    finished: bool = True  # False if it stopped at the length limit


class Model(Protocol):
    @property
    def network(self) -> nn.Module:
        """`network(batch)` is the loss, summed over the batch's target tokens."""

    def examples(self, cases: Sequence[Case]) -> Sequence[Example]:
        """One for each of the recipe's documents that a case has."""

    def collate(self, examples: Sequence[Any]) -> dict[str, Tensor]: ...

    def generate(self, cases: Sequence[Case], document: DocumentKind, *, gates: bool = False) -> list[Output]:
        """One for each case, in order, never reading its targets. It sets `eval` mode itself."""

    def save(self, folder: Path) -> None:
        """Write all that `load` needs, with no pickle and no path to anything outside `folder`."""


class Family(Protocol):
    """The module `models.<family>.model`."""

    def create(self, recipe: Recipe[Any], data: "Dataset") -> Model:
        """An untrained model. The seed is already set."""

    def load(self, recipe: Recipe[Any], folder: Path) -> Model: ...


def family_of(recipe: Recipe[Any]) -> Family:
    return cast(Family, import_module(f"{__package__}.{recipe.family}.model"))
