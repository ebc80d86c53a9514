from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dischargekit.cli.options import LibraryFolder, SettingsFile, Split, Writer
from dischargekit.draft import DocumentKind
from dischargekit.errors import require_extra

if TYPE_CHECKING:
    from dischargekit.review.database import Database

DATABASE, DEMO_DATABASE = "dischargekit.sqlite3", "dischargekit-demo.sqlite3"
Location = Annotated[
    str,
    typer.Option(
        "--database",
        envvar="DISCHARGEKIT_DATABASE",
        help=f"An SQLite file or a postgresql:// URL.  [default: {DATABASE}]",
        show_default=False,
    ),
]
app = typer.Typer()
review = typer.Typer(help="Work on the review app's database.", no_args_is_help=True)
app.add_typer(review, name="review")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    demo: Annotated[bool, typer.Option("--demo", help=f"Load the example charts, into {DEMO_DATABASE}.")] = False,
    database: Location = "",
    writer: Writer = "grounded",
    library: LibraryFolder = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    url: Annotated[str, typer.Option(help="The https address of the proxy in front.")] = "",
    settings: SettingsFile = None,
) -> None:
    """Run the review app and its HTTP API."""
    require_extra("review", "fastapi")
    from dischargekit.pipeline import Drafter
    from dischargekit.review import server
    from dischargekit.settings import load_settings

    location = database or (DEMO_DATABASE if demo else DATABASE)
    server.serve(location, Drafter(writer, library), library, load_settings(settings), host, port, url, demo)


def _open(location: str) -> "Database":
    require_extra("review", "sqlalchemy")
    from dischargekit.review.database import Database

    return Database(location or DATABASE, create=False)


@review.command()
def learn(library: Annotated[Path, typer.Option(help="Made if it is not there.")], database: Location = "") -> None:
    """Add the signed instructions to the site's library."""
    opened = _open(database)
    from dischargekit.review.learning import add_to_library

    print(f"Signed stays in {library}: {add_to_library(opened, library)}")


@review.command()
def export(out: Annotated[Path, typer.Option(help="The corpus folder.")], database: Location = "") -> None:
    """Write the signed stays as a corpus for `train`."""
    opened = _open(database)
    from dischargekit.review.learning import export_corpus

    print(f"Signed stays in {out}: {export_corpus(opened, out)}")


@review.command()
def backup(out: Annotated[Path, typer.Option(help="A file that is not there yet.")], database: Location = "") -> None:
    """Copy an SQLite database, even while it is served."""
    _open(database).back_up(out)


@review.command()
def link(username: str, database: Location = "") -> None:
    """Print the path of a one-time link that sets an account's password."""
    opened = _open(database)
    from dischargekit.review import accounts, audit, credentials

    print(f"/welcome/{credentials.issue(opened, audit.OPERATOR, 'link', accounts.named(opened, username))}")


@review.command()
def study(
    system: Annotated[Path, typer.Argument(help="One system's texts, in any form that `evaluate` reads.")],
    baseline: Annotated[Path, typer.Argument(help="The other's.")],
    references: Annotated[Path, typer.Argument(help="What clinicians wrote: a table or a corpus.")],
    rater: Annotated[list[str], typer.Option(help="A rater's username. Give two.")],
    senior: Annotated[str, typer.Option(help="The senior rater's username.")],
    stays: Annotated[int, typer.Option(min=1, max=10_000, help="How many to sample.")] = 200,
    document: Annotated[DocumentKind, typer.Option(help="What is rated.")] = "instructions",
    split: Annotated[Split, typer.Option(help="Of a corpus.")] = "test",
    seed: Annotated[int, typer.Option(help="Chooses the sample, never the order.")] = 0,
    database: Location = "",
) -> None:
    """Start a blinded study of two systems."""
    opened = _open(database)
    from dischargekit.review.accounts import named
    from dischargekit.review.study import create, sample

    cases = sample(system, baseline, references, document, stays, split, seed)
    raters = [named(opened, username) for username in rater]
    study_id = create(opened, (str(system), str(baseline)), cases, raters, named(opened, senior))
    print(f"Study {study_id} has {len(cases)} cases. Its raters find it under Studies.")


@review.command()
def report(study: int, database: Location = "") -> None:
    """Print a study's report as JSON."""
    opened = _open(database)
    from dischargekit.render.json import json_line
    from dischargekit.review import study_report

    typer.echo(json_line(study_report.report(opened, study)), nl=False)
