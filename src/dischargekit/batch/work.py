"""A worker's part: load the writer once, then turn jobs into lines."""

import hashlib
import threading
import traceback
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.batch.jobs import Files, Job, Result, fingerprint
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.readers import read_files
from dischargekit.record import Record
from dischargekit.render.json import draft_to_json, json_line

if TYPE_CHECKING:
    from dischargekit.models.writer import ModelWriter
    from dischargekit.pipeline import Drafter

RAW_STATUS = "unchecked model text: for research, never for a patient"
_RAW_FIELDS = {"instructions": "instructions", "course": "hospital_course"}
_ONE_AT_A_TIME = threading.Lock()  # a Dask worker may have threads, and neither PDFium nor a model can be shared


class Settings(Struct, frozen=True):
    writer: str = "grounded"
    library: Path | None = None
    lang: str = "en"
    raw: bool = False  # the model's own text, unchecked: for research, never for a patient

    @property
    def is_a_model(self) -> bool:
        return self.writer != "grounded" and "://" not in self.writer

    def absolute(self) -> "Settings":
        """Workers may run in another folder."""
        writer = str(Path(self.writer).absolute()) if self.is_a_model and Path(self.writer).exists() else self.writer
        return replace(self, writer=writer, library=self.library and self.library.absolute())

    def identity(self) -> dict[str, str]:
        """All but the input that decides the output. A URL may hold a password, so only its digest is kept."""
        name = hashlib.sha256(self.writer.encode()).hexdigest()
        return {
            "version of dischargekit": version("dischargekit"),
            "--writer": _stored(Path(self.writer)) if self.is_a_model else name,
            "--library": _stored(self.library) if self.library else "",
            "--lang": self.lang,
            "--raw": str(self.raw),
        }


def _stored(folder: Path) -> str:
    """A model's manifest has its weights' digests, and a library's JSON has all that it was learnt from."""
    return fingerprint(folder, sorted(folder.glob("*.json")))


class Task(Struct, frozen=True):
    settings: Settings
    identity: tuple[tuple[str, str], ...]  # the settings' identity where the run was started
    jobs: Sequence[Job]

    def __repr__(self) -> str:
        """Dask logs the arguments of a task that fails."""
        return f"<{len(self.jobs)} stays>"


def perform(task: Task) -> list[Result]:
    """One Result a job. It raises only if the writer cannot be loaded."""
    with _ONE_AT_A_TIME:
        drafter, settings = _drafter(task.settings, task.identity), task.settings
        if settings.raw and settings.is_a_model:
            return _predicted(cast("ModelWriter", drafter.writer), task.jobs)
        return [_drafted(drafter, job, settings.raw) for job in task.jobs]


@lru_cache(maxsize=1)
def _drafter(settings: Settings, identity: tuple[tuple[str, str], ...]) -> "Drafter":
    from dischargekit.pipeline import Drafter

    drafter = Drafter(settings.writer, settings.library, settings.lang)
    if differing := dict(settings.identity().items() - set(identity)):
        raise InputError(f"a worker has another {min(differing)} than this command: give every machine the same")
    return drafter


def _drafted(drafter: "Drafter", job: Job, raw: bool) -> Result:
    from dischargekit.pipeline import facts_of

    try:
        facts = facts_of(_record(job))
    except Exception as error:
        return _failure(job, error, "input")
    id = facts.record.admission_id
    try:
        line = _raw_line(id, drafter.raw(facts)) if raw else json_line(draft_to_json(drafter.draft_facts(facts)))
    except Exception as error:
        return _failure(job, error, "writer")
    return Result(id, job.place, line)


def _record(job: Job) -> Record:
    chart = job.chart
    if isinstance(chart, Files):
        record = read_files(chart.by_name, job.id)
        id = job.id if chart.keep_id else record.admission_id
        return replace(record, admission_id=id, findings=(*chart.findings, *record.findings))
    return chart if isinstance(chart, Record) else chart.record(coded=False)  # billing codes come after discharge


def _predicted(writer: "ModelWriter", jobs: Sequence[Job]) -> list[Result]:
    """A model's text as it was decoded, for many stays at a time."""
    from dischargekit.models.cases import Case
    from dischargekit.pipeline import facts_of

    def case_of(job: Job) -> tuple[str, Case]:
        if not isinstance(job.chart, Files | Record):
            return job.id, Case.of_stay(job.chart)  # as in `experiment`, with the billing codes
        record = _record(job)
        return record.admission_id, Case.of_facts(facts_of(record))

    stage: Literal["input", "writer"] = "input"
    try:
        ids, cases = zip(*map(case_of, jobs), strict=True)
        stage = "writer"
        outputs = {document: writer.model.generate(cases, document) for document in writer.documents}
    except Exception as error:
        if len(jobs) == 1:
            return [_failure(jobs[0], error, stage)]
        half = len(jobs) // 2  # one stay must not fail the others
        return _predicted(writer, jobs[:half]) + _predicted(writer, jobs[half:])
    return [
        Result(id, job.place, _raw_line(id, {document: outputs[document][number].text for document in outputs}))
        for number, (id, job) in enumerate(zip(ids, jobs, strict=True))
    ]


def _raw_line(id: str, texts: Mapping[DocumentKind, str]) -> bytes:
    documents = {_RAW_FIELDS[document]: text for document, text in texts.items()}
    if not documents:
        raise InputError("the writer wrote nothing")
    return json_line({"admission_id": id, "status": RAW_STATUS, **documents})


def _failure(job: Job, error: Exception, stage: Literal["input", "writer"]) -> Result:
    if isinstance(error, InputError):
        return Result(job.id, job.place, reason=str(error), fault=stage)
    # Any other error's message may quote the chart.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    reason = f"a fault in dischargekit: {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"
    return Result(job.id, job.place, reason=reason, fault="program")
