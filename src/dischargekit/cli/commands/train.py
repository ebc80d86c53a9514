import typer

from dischargekit.cli.options import Changes, CorpusFolder, Download, ModelFolder, Recipe
from dischargekit.errors import require_extra

app = typer.Typer()


@app.command()
def train(
    recipe: Recipe,
    corpus: CorpusFolder,
    out: ModelFolder,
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
