"""Small charts with the medicines that each must give, from the files in charts/.

`expect` has every medicine of the list: a part of its name, then its action and the words that its line must hold,
between semicolons ("!" before words that it must not hold). `asks` has findings, each a kind and a part of its message
("!" before one that must not be raised).
"""

from pathlib import Path

from dischargekit import Note, Record
from dischargekit.clinical.medicines import reconcile
from dischargekit.clinical.segment import read_chart
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.wording.phrasebook import say
from dischargekit.writers.grounded.medicines import write_medicines

CHARTS = Path(__file__).parent / "charts"


class Case(Rule):
    chart: str | dict[str, str]  # one note, or several by name
    expect: dict[str, str]
    asks: tuple[str, ...] = ()
    sheet: tuple[str, ...] = ()


def load_cases(pattern="*"):
    paths = sorted(CHARTS.glob(f"{pattern}.yaml"))
    return {f"{path.stem}: {title}": case for path in paths for title, case in load_yaml(path, dict[str, Case]).items()}


def record_of(chart):
    notes = {"summary.txt": chart} if isinstance(chart, str) else chart
    return Record("stay", tuple(Note(name, text) for name, text in notes.items()))


def reconciled(chart):
    return reconcile(read_chart(record_of(chart)))


def printed(chart, language="en"):
    return [say(line.wording, language) for line in write_medicines(reconciled(chart))[0]]


def _holds(text, words):
    return words[1:] not in text if words.startswith("!") else words in text


def faults(case):
    found = reconciled(case.chart)
    lines, typed = write_medicines(found)
    left = [(medicine.name.lower(), medicine.action, say(medicine.directions)) for medicine in typed]
    for name, wanted in case.expect.items():
        action, *words = wanted.split("; ")
        if not (line := next((line for line in left if name.lower() in line[0]), None)):
            yield f"{name} is missing"
            continue
        left.remove(line)
        if line[1] != action or not all(_holds(line[2], part) for part in words):
            yield f"{name} should be [{wanted}]: {line}"
        elif ("as needed" in line[2]) != any("as needed" in part and part[0] != "!" for part in words):
            yield f"{name} should not be as needed: {line}"
    yield from (f"not wanted: {line}" for line in left)
    for asked in case.asks:
        kind, _, words = asked.removeprefix("!").partition(" ")
        is_asked = any(finding.kind == kind and words in finding.message.lower() for finding in found.findings)
        if is_asked == asked.startswith("!"):
            yield f"the findings should have [{asked}]: {[finding.message for finding in found.findings]}"
    text = "\n".join(say(line.wording) for line in lines)
    yield from (f"the sheet should have [{words}]: {text}" for words in case.sheet if not _holds(text, words))
