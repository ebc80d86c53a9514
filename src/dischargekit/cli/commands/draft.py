import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from dischargekit.cli.output import WRONG_INPUT, complain
from dischargekit.errors import InputError

app = typer.Typer()


@app.command()
def draft(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Each is one stay: a file or a folder of notes.")
    ],
    writer: Annotated[str, typer.Option(help="grounded, a model folder, or a server's URL.")] = "grounded",
    library: Annotated[Path | None, typer.Option(help="The site's own library, from `library build`.")] = None,
    format: Annotated[Literal["text", "json", "html", "pdf", "docx", "fhir"], typer.Option()] = "text",
    lang: Annotated[str, typer.Option(help="The language of the patient's sheet: en or es.")] = "en",
    out: Annotated[Path | None, typer.Option(help="A file, or a folder for one file a stay.")] = None,
    sources: Annotated[bool, typer.Option("--sources", help="Show where each line comes from.")] = False,
) -> None:
    """Draft the patient instructions and the Brief Hospital Course."""
    from dischargekit.pipeline import Drafter
    from dischargekit.readers import read
    from dischargekit.render import Options, render

    drafter = Drafter(writer, library, lang)
    failed = False
    for path in paths:
        try:
            sys.stdout.buffer.write(render(drafter.draft(read(path)), format, Options(sources=sources)))
        except (InputError, OSError) as error:
            complain(error)
            failed = True
    if failed:
        raise typer.Exit(WRONG_INPUT)
