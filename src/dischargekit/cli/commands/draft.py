import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from dischargekit.cli.options import Encounter, Language, LibraryFolder, SettingsFile, Writer
from dischargekit.cli.output import WRONG_INPUT, complain
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.render import Format, Options, render
from dischargekit.settings import load_settings

WIDEST = 100  # columns

app = typer.Typer()


@app.command()
def draft(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Each is one stay: a file or a folder of notes.")
    ],
    writer: Writer = "grounded",
    library: LibraryFolder = None,
    format: Annotated[
        Format | None, typer.Option(help="Text, unless the name of the --out file says otherwise.")
    ] = None,
    lang: Language = "en",
    out: Annotated[str | None, typer.Option(metavar="PATH", help="A file, or a folder for one file a stay.")] = None,
    document: Annotated[DocumentKind | None, typer.Option(help="Only this document, without the findings.")] = None,
    encounter: Encounter = "",
    sources: Annotated[bool, typer.Option("--sources", help="Show where each line comes from.")] = False,
    bilingual: Annotated[bool, typer.Option("--bilingual", help="Show the English of each translated line.")] = False,
    large_print: Annotated[bool, typer.Option("--large-print", help="Set the patient's sheet in 18 points.")] = False,
    settings: SettingsFile = None,
) -> None:
    """Draft the patient instructions and the Brief Hospital Course."""
    from dischargekit.cli.destination import Destination, format_of
    from dischargekit.pipeline import Drafter
    from dischargekit.readers import read

    chosen = format or format_of(out)
    documents = (document,) if document else Options().documents
    width = min(shutil.get_terminal_size().columns, WIDEST) if sys.stdout.isatty() and not out else 0
    options = Options(documents, sources, bilingual, large_print, load_settings(settings), width)
    destination = Destination(out, paths, chosen)
    drafter = Drafter(writer, library, lang)
    failed = False
    for index, path in enumerate(paths):
        try:
            drafted = drafter.draft(read(path, encounter))
            destination.write(index, render(drafted, chosen, options))
        except BrokenPipeError:  # the reader, such as `head`, has seen enough
            raise
        except (InputError, OSError) as error:
            complain(error)
            failed = True
            continue
        blocking = sum(finding.severity == "blocking" for finding in drafted.findings)
        if blocking and chosen != "json" and (document or out or chosen == "fhir"):  # they are not on the screen
            typer.echo(f"{path}: findings to decide before signing: {blocking}", err=True)
    if failed:
        raise typer.Exit(WRONG_INPUT)
