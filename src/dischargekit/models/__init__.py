"""Trained writers. Only this package imports torch, and not before a model is trained or loaded."""

from pathlib import Path
from typing import TYPE_CHECKING

from dischargekit.errors import require_extra

if TYPE_CHECKING:
    from dischargekit.models.writer import ModelWriter


def load_writer(path: Path | str) -> "ModelWriter":
    """The writer in a folder that `train` made."""
    require_extra("models", "torch")
    from dischargekit.models.writer import ModelWriter

    return ModelWriter(Path(path))
