import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from dischargekit.cli.options import Language, LibraryFolder, Writer
from dischargekit.errors import InputError

if TYPE_CHECKING:
    from dischargekit.batch import Totals

app = typer.Typer()
LOG_SECONDS = 30  # between lines of progress, where they go to a file


@app.command()
def batch(
    path: Annotated[
        Path, typer.Argument(metavar="INPUT", help="A table, a Bulk FHIR export, a corpus, or a folder of stays.")
    ],
    out: Annotated[Path, typer.Option(help="The folder for the drafts. The same command again completes it.")],
    writer: Writer = "grounded",
    library: LibraryFolder = None,
    lang: Language = "en",
    split: Annotated[
        Literal["train", "valid", "test", "all"] | None, typer.Option(help="Of a corpus. [default: test]")
    ] = None,
    id_column: Annotated[str, typer.Option(metavar="NAME", help="The table's column with the stay's id.")] = "",
    text_column: Annotated[str, typer.Option(metavar="NAME", help="The table's column with the chart.")] = "",
    raw: Annotated[bool, typer.Option("--raw", help="A model's unchecked text, for research only.")] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes. [default: one a core; one for a model folder]")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
) -> None:
    """Draft many stays, as JSON Lines."""
    from dischargekit.batch import Settings, Source, run_batch
    from dischargekit.batch.output import FAILURES

    logged = time.monotonic()

    def show(totals: "Totals") -> None:
        nonlocal logged
        if sys.stderr.isatty() or time.monotonic() - logged > LOG_SECONDS:
            end = "\r" if sys.stderr.isatty() else "\n"
            print(f"{totals.drafted:,} drafted, {totals.failed:,} not", end=end, file=sys.stderr, flush=True)
            logged = time.monotonic()

    source, settings = Source(path, split or "", id_column, text_column), Settings(writer, library, lang, raw)
    totals = run_batch(source, out, settings, workers=workers, scheduler=scheduler, on_progress=show)
    if not totals.drafted:
        raise InputError(f"no stay was drafted: {totals.first_reason} (all the reasons are in {out / FAILURES})")
    earlier = f" ({totals.kept:,} by an earlier run)" if totals.kept else ""
    print(f"Drafted: {totals.drafted:,}{earlier}, in {out}")
    if totals.failed:
        again = f" The same command tries {totals.to_retry:,} of them again." if totals.to_retry else ""
        print(f"Not drafted: {totals.failed:,}, with the reasons in {out / FAILURES}.{again}")
