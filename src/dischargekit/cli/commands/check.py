import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from dischargekit.cli.output import BLOCKING_FOUND
from dischargekit.draft import DocumentKind

app = typer.Typer()


@app.command()
def check(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The stay: a file or a folder of notes.")],
    draft: Annotated[Path, typer.Argument(metavar="DRAFT", help="The text to check: plain, Word, PDF or draft JSON.")],
    document: Annotated[DocumentKind, typer.Option(help="Which of the two documents the text is.")] = "instructions",
    format: Annotated[Literal["text", "json"], typer.Option(help="How to print the findings.")] = "text",
    library: Annotated[Path | None, typer.Option(help="The site's own library, from `library build`.")] = None,
    encounter: Annotated[str, typer.Option(metavar="ID", help="The stay, where a file holds several.")] = "",
) -> None:
    """Check any text against the chart. The exit status is 1 if a finding is blocking."""
    from dischargekit.checks.loading import load_text
    from dischargekit.pipeline import Drafter, facts_of
    from dischargekit.readers import read
    from dischargekit.render.json import finding_to_json, json_line
    from dischargekit.render.text import findings_to_text

    text = load_text(draft, document)
    report = Drafter(library=library).check(text, facts_of(read(path, encounter)), document)
    if format == "json":
        findings = list(map(finding_to_json, report.findings))
        sentences = [{"span": verdict.span, "support": verdict.support} for verdict in report.sentences]
        output = json_line({"findings": findings, "sentences": sentences})
    else:
        output = findings_to_text(report.findings).encode()
    sys.stdout.buffer.write(output)
    if report.blocked:
        raise typer.Exit(BLOCKING_FOUND)
