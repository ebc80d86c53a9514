"""A site's own settings, from a TOML file and from DISCHARGEKIT_* environment variables, which win."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from dischargekit.errors import InputError

PREFIX = "DISCHARGEKIT_"
OneLine = Annotated[str, msgspec.Meta(max_length=120)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    site_name: OneLine = ""
    site_phone: OneLine = ""
    large_print: bool = False
    paper: Literal["letter", "a4"] = "letter"


def load_settings(path: Path | None = None) -> Settings:
    """Read `path`, or else the file that DISCHARGEKIT_SETTINGS names, if any."""
    file = path or os.environ.get(f"{PREFIX}SETTINGS")
    values: dict[str, Any] = {}
    if file:
        try:
            values = msgspec.toml.decode(Path(file).read_text("utf-8-sig"))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise InputError(f"{file}: not a TOML file: {error}") from None
    values |= {name: text for name in Settings.__struct_fields__ if (text := os.environ.get(PREFIX + name.upper()))}
    if "paper" in values:
        values["paper"] = str(values["paper"]).lower()
    try:
        return msgspec.convert(values, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"wrong setting: {error}") from None
