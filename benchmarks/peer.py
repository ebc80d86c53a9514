"""Against medspaCy: sections, terms and ConText on the same notes with the same terms, and negation."""

import json
import statistics
import subprocess
import venv
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.charts import usual_stays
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


def run() -> Iterator[Row]:
    stays, drafter = usual_stays(), Drafter()
    terms = [(term.rstrip("?"), c.kind) for c in concepts().values() for term in (c.name, *c.terms, *c.brands)]
    phrases = [(sentence, start, end) for sentence, start, end, _ in labelled_phrases(SHARED_DATA)]
    theirs = ask_medspacy({"terms": terms, "stays": [list(files.values()) for files in stays], "phrases": phrases})
    baseline = statistics.median(theirs["seconds"])

    records = [Record("stay", tuple(Note(name, text) for name, text in files.items())) for files in stays]
    steps = statistics.median(median_seconds(partial(read_chart, record), 15) for record in records)
    whole = statistics.median(median_seconds(partial(draft, drafter, files), 15) for files in stays)

    answers = dict(zip(phrases, theirs["negated"], strict=True))
    ours, peer = negation_scores(), negation_scores(judge=lambda *phrase: bool(answers[phrase]))
    negation = (
        f"negation F1 {ours.f1:.3f} against {peer.f1:.3f}, accuracy {ours.accuracy:.3f} against {peer.accuracy:.3f}"
    )
    yield Row("Sections, terms and context, 2,000 words", steps, baseline, f"{len(terms):,} terms; {negation}")
    yield Row("Our whole draft against those steps alone", whole, baseline)
