import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError

app = typer.Typer()
T = TypeVar("T")


@app.command()
def prepare(
    path: Annotated[Path, typer.Argument(metavar="INPUT", help="The folder of tables, or a JSON Lines file.")],
    layout: Annotated[str, typer.Option(help="mimic-iii, mimic-iv, discharge-me or jsonl.")],
    out: Annotated[Path, typer.Option(help="The folder for the corpus.")],
    document: Annotated[
        DocumentKind | None,
        typer.Option(help="What `target` holds, in the jsonl layout. [default: instructions]"),
    ] = None,
    as_published: Annotated[
        bool, typer.Option("--as-published", help="Filter only as the paper did, so that scores compare.")
    ] = False,
    train_stays: Annotated[int | None, typer.Option(min=1, help="Keep a random subset of the training split.")] = None,
    valid_stays: Annotated[
        int | None, typer.Option(min=1, help="Keep a random subset of the validation split.")
    ] = None,
    headings: Annotated[Path | None, typer.Option(help="A TOML file with the site's own [headings].")] = None,
    seed: Annotated[int, typer.Option(help="Decides the splits and subsets.")] = 0,
) -> None:
    """Make a corpus of training pairs, split by patient, with the targets removed from the input."""
    from dischargekit.corpus import Split
    from dischargekit.corpus import prepare as preparation
    from dischargekit.corpus.store import REPORT

    if document and layout != "jsonl":
        raise InputError("--document is for the jsonl layout: the others say which targets they hold")
    asked: dict[Split, int | None] = {"train": train_stays, "valid": valid_stays}
    options = preparation.Options(
        as_published=as_published,
        document=document or "instructions",
        seed=seed,
        limits={split: limit for split, limit in asked.items() if limit},
        headings=preparation.load_headings(headings) if headings else {},
    )
    report = preparation.prepare(path, layout, out, options, _count_aloud)
    print(f"{report.summary()}\n\nThe full report is {out / REPORT}")


def _count_aloud(items: Iterable[T], name: str) -> Iterator[T]:
    """A compressed table's length is unknown until its end, so this counts instead of drawing a bar."""
    count = 0
    for count, item in enumerate(items, 1):
        if count % 2000 == 0 and sys.stderr.isatty():
            print(f"{name}: {count:,}", end="\r", file=sys.stderr, flush=True)
        yield item
    print(f"{name}: {count:,}", file=sys.stderr)
