"""Against medspaCy: sections, terms and ConText on the same notes with the same terms, and negation."""

import json
import statistics
import subprocess
import venv
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.charts import Files, usual
from benchmarks.drafting import draft
from benchmarks.harness import SHARED_DATA, Row, median_seconds
from benchmarks.negation import labelled_phrases, negation_scores
from dischargekit import Drafter, Note, Record
from dischargekit.clinical.lexicon import concepts
from dischargekit.clinical.segment import read_chart

HERE = Path(__file__).parent
ENVIRONMENT = HERE.parent / ".venv-medspacy"
MEDSPACY = "medspacy==1.3.1"


def ask_medspacy(job: object) -> dict[str, list[float]]:
    python = ENVIRONMENT / "bin" / "python"
    if not python.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", MEDSPACY], check=True, capture_output=True)
    done = subprocess.run(
        [python, HERE / "medspacy_steps.py"], input=json.dumps(job), stdout=subprocess.PIPE, text=True, check=True
    )
    return dict(json.loads(done.stdout))


def against(what: str, charts: list[Files], their_seconds: list[float]) -> Iterator[Row]:
    drafter, baseline = Drafter(), statistics.median(their_seconds)
    records = [Record("stay", tuple(Note(name, text) for name, text in files.items())) for files in charts]
    steps = statistics.median(median_seconds(partial(read_chart, record), 15) for record in records)
    whole = statistics.median(median_seconds(partial(draft, drafter, files), 15) for files in charts)
    yield Row(f"Sections, terms and context: {what}", steps, baseline)
    yield Row(f"Our whole draft against those steps alone: {what}", whole, baseline)


def run() -> Iterator[Row]:
    terms = [(term.rstrip("?"), c.kind) for c in concepts().values() for term in (c.name, *c.terms, *c.brands)]
    phrases = [(sentence, start, end) for sentence, start, end, _ in labelled_phrases(SHARED_DATA)]
    for what, charts in usual().items():
        theirs = ask_medspacy({"terms": terms, "stays": [[*files.values()] for files in charts], "phrases": phrases})
        yield from against(what, charts, theirs["seconds"])
    answers = dict(zip(phrases, theirs["negated"], strict=True))
    ours, peer = negation_scores(), negation_scores(judge=lambda *phrase: bool(answers[phrase]))
    print(f"\nWith {len(terms):,} terms. Negation on {len(phrases):,} phrases: ours {ours}, medspaCy's {peer}")
