"""Writes fictional stays as the raw files of a layout."""

import csv
import gzip
import io
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import msgspec

from dischargekit.corpus.layouts import JSONL, SYNTHETIC, Layout, check_layout, layouts
from dischargekit.corpus.stay import draw
from dischargekit.corpus.synth.cases import Case, World
from dischargekit.corpus.synth.notes import Summary, write_summary
from dischargekit.errors import InputError
from dischargekit.knowledge.folders import new_folder

MAX_STAYS = 5_000_000
_PAIRS = "stays.jsonl"
_Cells = dict[str, object]  # by our name for a column, or by the layout's


def synthesise(out: Path, stays: int, layout: str, seed: int = 0) -> None:
    check_layout(layout)
    if not 0 < stays <= MAX_STAYS:
        raise InputError(f"the number of stays must be from 1 to {MAX_STAYS:,}")
    world = World(seed)
    bracketed = layout == "mimic-iii"
    written = ((case, write_summary(case, world, bracketed=bracketed)) for case in islice(world.cases(), stays))
    with new_folder(out, "synthetic data set", SYNTHETIC, _replaceable(out)) as folder:
        if layout == JSONL:
            with (folder / _PAIRS).open("wb") as file:
                file.writelines(msgspec.json.encode(_pair(case, summary)) + b"\n" for case, summary in written)
        else:
            _write_tables(folder, layouts()[layout], written, world, icd9_only=bracketed)
        (folder / SYNTHETIC).write_text(f"{stays} fictional stays from `dischargekit synth`, seed {seed}.\n", "utf-8")


def _replaceable(out: Path) -> set[str]:
    """The names in `out` under which lies nothing but what `synth` writes."""
    own = {out / file for each in layouts().values() for file in (_PAIRS, *_files(each).values())}
    return {path.name for path in out.glob("*") if path in own or (path.is_dir() and own.issuperset(path.iterdir()))}


def _files(layout: Layout) -> dict[tuple[str, str], str]:
    return {
        (part, role): Path(part, f"{table.file}.csv.gz").as_posix()
        for part in layout.folders or [""]
        for role, table in layout.tables.items()
    }


def _write_tables(
    folder: Path, layout: Layout, written: Iterable[tuple[Case, Summary]], world: World, *, icd9_only: bool
) -> None:
    headers = {role: table.header.lower().split() for role, table in layout.tables.items()}
    with ExitStack() as stack:
        writers = {}
        for (part, role), name in _files(layout).items():
            (folder / name).parent.mkdir(exist_ok=True)
            archive = gzip.GzipFile(folder / name, "wb", compresslevel=3, mtime=0)  # same seed, same bytes
            file = stack.enter_context(io.TextIOWrapper(archive, "utf-8", newline=""))
            writers[part, role] = csv.writer(file, lineterminator="\n")
            writers[part, role].writerow(layout.tables[role].header.split())
        row_id, last_patient = 0, None
        for case, summary in written:
            part = _challenge_folder(case) if layout.folders else ""
            rows = [*_notes(case, summary, world, icd9_only), *_coded(case, summary, icd9_only)]
            if case.patient != last_patient:
                rows.append(("patients", _patient(case)))
                last_patient = case.patient
            for role, cells in rows:
                if table := layout.tables.get(role):
                    row_id += 1
                    row: _Cells = {
                        "row_id": row_id,
                        "subject_id": case.patient,
                        "hadm_id": case.id,
                        "stay_id": case.id + 10**7,
                    }
                    row |= {table.columns.get(name, name): value for name, value in cells.items()}
                    writers[part, role].writerow(map(row.get, headers[role]))


def _challenge_folder(case: Case) -> str:
    """By visit, so that one patient can be in two folders."""
    place = draw(str(case.id))
    return "train" if place < 0.7 else "valid" if place < 0.85 else "test_phase_1" if place < 0.93 else "test_phase_2"


def _notes(case: Case, summary: Summary, world: World, mimic_iii: bool) -> Iterator[tuple[str, _Cells]]:
    report, addendum = ("Report", "Addendum") if mimic_iii else ("DS", "AD")
    notes: list[_Cells] = [{"type": report, "text": summary.text}]
    if world.happens("interim"):
        notes.append({"type": report, "text": world.say("interim"), "time": case.admitted})
    if not case.died and world.happens("addendum"):
        phrase = world.random.choice(["addendum", "addendum_repeat"])
        notes.append({"type": addendum, "text": world.say(phrase, instructions=summary.instructions)})
    if mimic_iii and world.happens("erroneous"):
        notes.append({"type": report, "text": world.say("erroneous"), "error": 1})
    if mimic_iii and world.happens("nursing"):
        notes.append({"type": report, "text": world.say("nursing"), "category": "Nursing/other"})
    for number, note in enumerate(notes, 1):
        usual = {"note_id": f"{case.id}-DS-{number}", "note_seq": number, "category": "Discharge summary"}
        yield "notes", {**usual, "time": case.discharged, **note}
    for number, (phrase, day) in enumerate([("radiology", case.discharged), ("early_radiology", case.admitted)], 1):
        text = world.say(phrase, **case.problem)
        yield "radiology", {"note_id": f"{case.id}-RR-{number}", "type": "RR", "time": f"{day} 08:00:00", "text": text}
    yield "targets", {"note_id": f"{case.id}-DS-1", "instructions": summary.instructions, "course": summary.course}


def _coded(case: Case, summary: Summary, icd9_only: bool) -> Iterator[tuple[str, _Cells]]:
    admitted, discharged = f"{case.admitted} 07:00:00", f"{case.discharged} 15:00:00"
    yield "admissions", {"admitted": admitted, "dischtime": discharged, "died": int(case.died)}
    yield "visits", {"intime": admitted, "sex": case.sex, "disposition": "ADMITTED"}
    yield "triage", {"chiefcomplaint": case.problem["complaint"]}
    version = 9 if icd9_only or case.admitted.year < 2152 else 10  # MIMIC-IV mixes the two
    for role, rows in (("diagnoses", [case.problem, *case.coded]), ("procedures", case.procedures)):
        for rank, row in enumerate(rows, 1):
            yield role, {"rank": rank, "code": row[f"icd{version}"], "version": version, "icd_title": row["name"]}
    for drug in summary.orders:
        yield "medicines", {"drug": drug, "drug_type": "MAIN"}


def _patient(case: Case) -> _Cells:
    """Both releases hide an age over 89: one as 300, the other as 91."""
    is_old = case.age > 89
    born = case.born.replace(year=case.admitted.year - 300) if is_old else case.born
    anchor_age = 91 if is_old else case.age
    return {"sex": case.sex, "born": f"{born} 00:00:00", "anchor_age": anchor_age, "anchor_year": case.admitted.year}


def _pair(case: Case, summary: Summary) -> _Cells:
    return {
        "id": str(case.id),
        "patient": str(case.patient),
        "source": summary.text,
        "target": summary.instructions,
        "diagnoses": [f"icd10:{row['icd10']}" for row in (case.problem, *case.coded)],
        "procedures": [f"icd10:{row['icd10']}" for row in case.procedures],
        "medicines": summary.orders,
        "age": case.age,
        "sex": case.sex,
    }
