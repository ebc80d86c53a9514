from pathlib import Path
from typing import Annotated

import typer

from dischargekit.errors import require_extra

app = typer.Typer()
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting, such as training.seed=3. May be repeated."),
]
Download = Annotated[bool, typer.Option("--download", help="Allow pretrained models to be fetched from Hugging Face.")]


@app.command()
def train(
    recipe: Annotated[str, typer.Argument(help="A name from `dischargekit recipes`, or a TOML file.")],
    corpus: Annotated[Path, typer.Option(help="A folder that `prepare` made.")],
    out: Annotated[Path, typer.Option(help="The model folder to make.")],
    changes: Changes = None,
    download: Download = False,
) -> None:
    """Train a writer. After an interruption, the same command resumes."""
    require_extra("models", "torch")
    from dischargekit.corpus import Corpus
    from dischargekit.models.recipe import load_recipe, parse_changes

    settings, pairs = load_recipe(recipe, *parse_changes(changes or ())), Corpus.open(corpus)
    from dischargekit.models import trainer

    trainer.train(settings, pairs, out, download=download)
    print(out)
