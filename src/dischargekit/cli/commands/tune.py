from typing import Annotated

import typer

from dischargekit.cli.options import Changes, CorpusFolder, Download, ModelFolder, Recipe
from dischargekit.errors import require_extra

app = typer.Typer()
RANGE = typer.Option(metavar="LOW HIGH", help="The range to search.")


@app.command()
def tune(
    recipe: Recipe,
    corpus: CorpusFolder,
    out: ModelFolder,
    trials: Annotated[int, typer.Option(min=1, help="How many settings to try.")] = 15,
    learning_rate: Annotated[tuple[float, float], RANGE] = (1e-6, 1e-3),
    weight_decay: Annotated[tuple[float, float], RANGE] = (1e-4, 1e-2),
    max_epochs: Annotated[tuple[int, int], RANGE] = (1, 9),
    changes: Changes = None,
    download: Download = False,
) -> None:
    """Search for the lowest validation loss, then train that model. After an interruption, the same command resumes."""
    require_extra("models", "torch")
    from dischargekit.corpus import Corpus
    from dischargekit.models.recipe import load_recipe, parse_changes

    settings, pairs = load_recipe(recipe, *parse_changes(changes or ())), Corpus.open(corpus)
    from dischargekit.models.pretrained import tuning

    tuning.tune(settings, pairs, out, tuning.Space(learning_rate, weight_decay, max_epochs), trials, download)
    print(out)
