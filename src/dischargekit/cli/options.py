"""The arguments and options that several commands take, so that each has one name and one description."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

Split = Literal["train", "valid", "test"]

StayPath = Annotated[Path, Argument(metavar="PATH", help="One stay: a file, or a folder of its notes.")]
Encounter = Annotated[str, Option(metavar="ID", help="Which stay, where a file holds several.")]
Writer = Annotated[str, Option(help="grounded, a model folder, or a server's URL.")]
LibraryFolder = Annotated[Path | None, Option(help="The site's own library, from `library build`.")]
Language = Annotated[str, Option(help="The language of the patient's sheet: en or es.")]
SettingsFile = Annotated[Path | None, Option(help="A TOML file with the site's name and phone number.")]

Recipe = Annotated[str, Argument(help="A name from `dischargekit recipes`, or a TOML file.")]
CorpusFolder = Annotated[Path, Option(help="A folder that `prepare` made.")]
ModelFolder = Annotated[Path, Option(help="The model folder to make.")]
Changes = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change a setting, such as training.seed=3. May be repeated."),
]
Download = Annotated[bool, Option("--download", help="Allow pretrained models to be fetched from Hugging Face.")]
