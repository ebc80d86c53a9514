"""Charts of each size and shape to time."""

import gzip
import itertools
import json
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import SHARED_DATA
from dischargekit.clinical.lexicon import concepts

Files = dict[str, str]
STAYS = SHARED_DATA / "fictional-stays" / "stays"
SUMMARIES = SHARED_DATA / "mtsamples-discharge" / "notes"


def case_reports() -> Iterator[str]:
    with gzip.open(SHARED_DATA / "multiclinsum-en" / "train.jsonl.gz", "rt", encoding="utf-8") as lines:
        yield from (json.loads(line)["source"] for line in lines)


def _first_words(text: str, words: int) -> str:
    """With its line breaks."""
    return "".join(re.findall(r"\s*\S+", text)[:words])


def stay_of(words: int, stay: Path) -> Files:
    """The stay's notes, after as many of the other stays' progress notes as make up the length."""
    files = {path.name: path.read_text("utf-8") for path in sorted(stay.iterdir())}
    others = [path for path in sorted(STAYS.glob("*/*progress*")) if path.parent != stay]
    missing, earlier = words - sum(len(text.split()) for text in files.values()), {}
    for number, path in enumerate(itertools.cycle(others)):
        if missing <= 0:
            break
        body = path.read_text("utf-8").split("\n\n", 1)[-1]  # without the other patient's name
        earlier[f"00-progress-{number}.txt"] = note = _first_words(f"Progress note\n\n{body}", missing)
        missing -= len(note.split())
    return earlier | files


def usual_stays() -> list[Files]:
    return [stay_of(2_000, stay) for stay in sorted(STAYS.iterdir())]


def usual_summaries() -> list[Files]:
    """Dictated summaries of 2,000 words: a real one, with real case reports in its history."""
    reports = case_reports()
    summaries = sorted(SUMMARIES.iterdir(), key=lambda path: path.stat().st_size)[-5:]
    texts = (path.read_text("utf-8") for path in summaries)
    history = "HISTORY OF PRESENT ILLNESS:\n{}\n\n{}"
    return [
        {
            "summary.txt": history.format(
                _first_words("\n\n".join(itertools.islice(reports, 12)), 2_000 - len(text.split())), text
            )
        }
        for text in texts
    ]


def endless_line(words: int) -> Files:
    text = re.sub(r"[.\s]+", " ", " ".join(itertools.islice(case_reports(), words // 200)))
    return {"note.txt": f"Diagnosis: pneumonia\nHospital course: {' '.join(text.split()[:words])}"}


def many_medicines(count: int) -> Files:
    names = [c.name for c in concepts().values() if c.kind == "medicine" and c.route == "mouth" and not c.flags]
    often = itertools.cycle(["daily", "BID", "at bedtime", "TID", "q6h prn pain"])
    lines = "\n".join(f"{name} 10 mg PO {next(often)}" for name in names[:count])
    return {"note.txt": f"Diagnosis: heart failure\nHome medications:\n{lines}\nDischarge medications:\n{lines}\n"}


def usual() -> dict[str, list[Files]]:
    return {"stay in daily notes": usual_stays(), "dictated summary": usual_summaries()}


def shapes() -> Iterator[tuple[str, Files]]:
    """Each odd shape at two sizes, ten times apart."""
    for words in (20_000, 200_000):
        yield f"a stay of {words:,} words", stay_of(words, min(STAYS.iterdir()))
    for words in (20_000, 200_000):
        yield f"one line of {words:,} words", endless_line(words)
    for count in (30, 300):
        yield f"{count} medicines", many_medicines(count)


def save(files: Files, folder: Path) -> Path:
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder
