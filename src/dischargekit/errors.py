"""The errors that a user can act on. Their messages never hold chart text."""

from importlib.util import find_spec


class InputError(ValueError):
    """The input or the call is wrong. The message is one line that names the cause."""


def require_extra(extra: str, module: str) -> None:
    """Say how to install `extra` unless `module`, which it brings, is here."""
    if find_spec(module) is None:
        raise InputError(f'this needs the "{extra}" extra: run pip install ".[{extra}]" in the dischargekit folder')
