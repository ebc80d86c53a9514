import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from dischargekit.cli.options import Download, Split
from dischargekit.draft import DocumentKind

app = typer.Typer()


class Grouping(StrEnum):
    SEX = "sex"
    AGE = "age"
    DISEASE = "disease"


@app.command()
def evaluate(
    predictions: Annotated[Path, Argument(help="JSON Lines of id and text, the challenge's CSV, or drafts as JSON.")],
    references: Annotated[Path, Argument(help="Any of the same, or a corpus.")],
    protocol: Annotated[Literal["discharge-me", "re3writer"], Option(help="Whose metrics.")] = "discharge-me",
    format: Annotated[Literal["text", "json"], Option(help="How to print the report.")] = "text",
    document: Annotated[DocumentKind | None, Option(help="Score this document alone.")] = None,
    split: Annotated[Split, Option(help="The split of a corpus.")] = "test",
    against: Annotated[list[Path] | None, Option(help="Another system, for a paired test. Repeat for seeds.")] = None,
    run: Annotated[list[Path] | None, Option(help="This system under another seed, for a t-test.")] = None,
    by: Annotated[list[Grouping] | None, Option(help="Score these subgroups. May be repeated.")] = None,
    examples: Annotated[
        bool, Option("--examples", help="Show the ten best and worst beside their references.")
    ] = False,
    out: Annotated[Path | None, Option(help="A folder for scores.json, submission.csv and report.json.")] = None,
    ignore_extra: Annotated[bool, Option("--ignore-extra", help="Skip predictions that have no reference.")] = False,
    check: Annotated[
        bool | None, Option(help='Add the checker\'s rates. On for a corpus; a file needs a "source" column.')
    ] = None,
    java: Annotated[bool, Option(help="Under re3writer, run METEOR 1.5 if Java is installed.")] = True,
    neural: Annotated[bool, Option("--neural", help="Add BERTScore and AlignScore or its stand-in.")] = False,
    download: Download = False,
    alignscore: Annotated[Path | None, Option(help="AlignScore-base.ckpt, for the real AlignScore.")] = None,
    quickumls: Annotated[Path | None, Option(help="A QuickUMLS index, for the real MEDCON.")] = None,
) -> None:
    """Score predictions against references, as either paper does."""
    from dischargekit.corpus import is_corpus
    from dischargekit.render.json import json_line
    from dischargekit.scoring import evaluation
    from dischargekit.scoring.inputs import read_texts
    from dischargekit.scoring.output import report_text, write_results
    from dischargekit.scoring.protocols import Options

    measures: tuple[evaluation.Measure, ...] = ()
    if is_corpus(references) if check is None else check:
        from dischargekit.scoring.faithfulness import checker_rates

        measures = (checker_rates,)
    request = evaluation.Request(
        protocol=protocol,
        document=document,
        options=Options(java=java, neural=neural, download=download, alignscore=alignscore, quickumls=quickumls),
        by=tuple(grouping.value for grouping in by or ()),
        with_texts=examples,
        ignore_extra=ignore_extra,
        measures=measures,
    )
    runs, others = (
        [read_texts(path, split) for path in paths] for paths in ([predictions, *(run or ())], against or ())
    )
    if neural or alignscore:
        print("The neural metrics take a few seconds for each text on a CPU.", file=sys.stderr)
    report = evaluation.evaluate(runs, read_texts(references, split), request, others)
    sys.stdout.buffer.write(json_line(report) if format == "json" else report_text(report).encode())
    if out:
        write_results(out, report, runs[0], [predictions, references, *(run or ()), *(against or ())])
        if len(runs[0].documents) < 2:
            print("No submission.csv was written: it needs predictions of both documents.", file=sys.stderr)
