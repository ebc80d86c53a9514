from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def synth(
    out: Annotated[Path, typer.Option(help="A new folder for the files.")],
    stays: Annotated[int, typer.Option(min=1, help="How many stays.")] = 1000,
    layout: Annotated[str, typer.Option(help="mimic-iii, mimic-iv, discharge-me or jsonl.")] = "mimic-iii",
    seed: Annotated[int, typer.Option(help="The same seed gives the same files.")] = 0,
) -> None:
    """Write fictional raw files for `prepare`. They test mechanisms, not clinical quality."""
    from dischargekit.corpus.synth import synthesise

    synthesise(out, stays, layout, seed)
    print(f"Wrote {stays:,} fictional stays in the {layout} layout to {out}")
