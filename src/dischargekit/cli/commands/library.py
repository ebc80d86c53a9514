"""`library build` and `library similar`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dischargekit.cli.options import Encounter, StayPath
from dischargekit.errors import InputError

app = typer.Typer()
library_app = typer.Typer(help="A site's own library of past instructions, and its graph.", no_args_is_help=True)
app.add_typer(library_app, name="library")


@library_app.command()
def build(
    corpus: Annotated[Path, typer.Argument(help="A folder that `prepare` made.")],
    out: Annotated[Path, typer.Option(help="The library's folder. It will hold patient data.")],
) -> None:
    """Index the training split of a corpus, and learn the site's advice from its instructions."""
    from rich.console import Console
    from rich.progress import track

    from dischargekit.corpus import Corpus
    from dischargekit.knowledge.library import Library, PastStay, check_destination
    from dischargekit.knowledge.vocabulary import Profile

    source = Corpus.open(corpus)
    if not source.counts["train"]:
        raise InputError(f"{corpus} has no stays in its training split")
    check_destination(out)
    console = Console(stderr=True)
    stays = track(
        source.stays("train"), "Reading stays", source.counts["train"], console=console, disable=not console.is_terminal
    )
    library = Library.build(PastStay(stay.id, stay.patient, Profile.of_stay(stay), stay.instructions) for stay in stays)
    library.save(out)
    print(
        f"{out}: {len(library.ids):,} stays, {len(library.graph.nodes):,} codes in the graph, "
        f"{len(library.sentences):,} sentences of advice"
    )
    if library.sentences:
        print(f"Have a clinician read those sentences in {out / 'library.json'}.", file=sys.stderr)


@library_app.command()
def similar(
    path: StayPath,
    library: Annotated[Path | None, typer.Option(help="A site's library. Without it, the starter topics.")] = None,
    top: Annotated[int, typer.Option(min=1, help="How many to show of each kind.")] = 5,
    encounter: Encounter = "",
) -> None:
    """Show the nearest past stays, and the codes that they share with this one."""
    from dischargekit.knowledge.library import Library, similar_topics
    from dischargekit.knowledge.vocabulary import describe
    from dischargekit.pipeline import facts_of
    from dischargekit.readers import read

    site = Library.open(library) if library else None
    facts = facts_of(read(path, encounter))
    if site is None:
        print("These are starter topics. For past stays, give --library.", file=sys.stderr)
    found = site.similar(facts, top) if site else similar_topics(facts, top)
    if not found:
        print("Nothing in the library shares a diagnosis, a medicine or a procedure with this stay.")
    width = max((len(stay.id) for stay in found), default=0)
    for facet in dict.fromkeys(stay.facet for stay in found):
        print(f"By {facet}")
        for stay in (stay for stay in found if stay.facet == facet):
            print(f"  {stay.similarity:.2f}  {stay.id:{width}}  {describe(stay.shared)}")
