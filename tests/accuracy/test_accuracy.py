"""Whole drafts against key-fact labels. The charts here are fictional, model-written and model-labelled."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
AT_LEAST = {
    "drafted": 1.0,
    "medicines_found": 0.97,
    "medicines_precise": 0.97,
    "directions_right": 0.97,
    "changes_right": 0.97,
    "facts_found": 0.90,
    "course_facts_found": 0.90,
    "unexplained_asked": 1.0,
    "evidence_in_chart": 1.0,
    "course_excludes_ruled_out": 1.0,
    "free_of_shorthand": 0.95,
    "outcome_right": 0.95,
}
AT_MOST = {"harms": 0, "reading_grade": 6.0, "course_words": 350}


@pytest.mark.parametrize(
    "name", ["summaries/charts", "stays/charts", "mtsamples-discharge/notes", "fictional-stays/stays"]
)
def test_drafts_meet_every_target(name, shared_data, tmp_path):
    charts = HERE / name if name.endswith("charts") else shared_data / name
    drafts = tmp_path / "drafts.jsonl"
    with drafts.open("wb") as out:
        command = [sys.executable, "-m", "dischargekit", "draft", *sorted(charts.iterdir()), "--format", "json"]
        subprocess.run(command, stdout=out, check=True)
    scorer = [sys.executable, shared_data.parent / "tools" / "score_drafts.py"]
    printed = subprocess.check_output([*scorer, drafts, charts.parent / "labels.jsonl", charts], text=True)
    scores = json.loads(printed[printed.rindex("{") :])
    assert scores.keys() >= {"harms", "facts_found", "medicines_found"}
    assert {measure: score for measure, score in scores.items() if score < AT_LEAST.get(measure, 0)} == {}
    assert {measure: score for measure, score in scores.items() if score > AT_MOST.get(measure, score)} == {}
