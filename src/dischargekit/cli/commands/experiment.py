from pathlib import Path
from typing import Annotated

import typer

from dischargekit.cli.options import Changes, Download, Split
from dischargekit.draft import DocumentKind
from dischargekit.errors import require_extra

app = typer.Typer()


@app.command()
def experiment(
    file: Annotated[Path, typer.Argument(help="A TOML file of models and seeds, such as those in experiments/.")],
    corpus: Annotated[Path | None, typer.Option(help="In place of the file's synthetic corpus.")] = None,
    out: Annotated[Path, typer.Option(help="For the models, tables and plots.")] = Path("runs/experiments"),
    split: Annotated[Split, typer.Option(help="The split to score. Use valid while you choose settings.")] = "test",
    seeds: Annotated[int | None, typer.Option(min=1, help="Run only the first so many seeds.")] = None,
    document: Annotated[DocumentKind | None, typer.Option(help="Train and score every row on this document.")] = None,
    changes: Changes = None,
    download: Download = False,
) -> None:
    """Train and score a whole table. Finished runs are kept, and shared by all files with the same --out."""
    require_extra("models", "torch")
    from dischargekit.models.experiment.runs import run_experiment
    from dischargekit.models.recipe import parse_changes

    print(
        run_experiment(file, out, corpus, parse_changes(changes or ()), split, seeds or 0, download, document), end=""
    )
