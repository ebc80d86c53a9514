"""Pretrained models, from a folder or from Hugging Face's cache. Needs the `models` extra."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging import ERROR
from pathlib import Path
from typing import Any

from huggingface_hub import constants, try_to_load_from_cache
from transformers.utils import CONFIG_NAME, logging

from dischargekit.errors import InputError


@contextmanager
def quietly() -> Iterator[None]:
    """Without transformers' progress bars, and its warnings about the layers that we add or leave out on purpose."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity(ERROR)
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]


def fetch(kind: Any, name: str, download: bool, **options: Any) -> Any:
    """`kind.from_pretrained`, which opens no connection unless `download` allows it."""
    constants.HF_HUB_DISABLE_TELEMETRY = True
    # Given a name, transformers asks the hub about adapters in spite of `local_files_only`. Given a folder, never.
    place = name if download or Path(name).is_dir() else _cached_folder(name)
    try:
        with quietly():
            return kind.from_pretrained(place, local_files_only=not download, trust_remote_code=False, **options)
    except (OSError, ValueError) as error:
        remedy = "check its name, the connection and, if it is gated, `hf auth login`"
        if not download:
            remedy = "some of its files are missing or damaged, so copy it again or add --download"
        raise InputError(f'the model "{name}" cannot be loaded: {remedy}') from error


def _cached_folder(name: str) -> str:
    with suppress(ValueError):  # it is not a name that the hub allows
        if isinstance(config := try_to_load_from_cache(name, CONFIG_NAME), str):
            return str(Path(config).parent)
    raise InputError(f'the model "{name}" is not on this machine: add --download to fetch it from Hugging Face')
