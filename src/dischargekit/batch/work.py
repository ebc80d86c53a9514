"""A worker's part: load the writer once, then turn jobs into lines."""

import hashlib
import threading
import traceback
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.batch.jobs import Files, Job, Result, fingerprint
from dischargekit.errors import InputError
from dischargekit.readers import read_files
from dischargekit.record import Record
from dischargekit.render.json import draft_to_json, json_line

if TYPE_CHECKING:
    from dischargekit.clinical.facts import Facts
    from dischargekit.pipeline import Drafter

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
        drafter = _drafter(task.settings, task.identity)
        together = len(task.jobs) if task.settings.is_a_model else 1
        groups = (task.jobs[start : start + together] for start in range(0, len(task.jobs), together))
        return [result for group in groups for result in _results(drafter, group, task.settings)]


@lru_cache(maxsize=1)
def _drafter(settings: Settings, identity: tuple[tuple[str, str], ...]) -> "Drafter":
    from dischargekit.pipeline import Drafter

    drafter = Drafter(settings.writer, settings.library, settings.lang)
    if differing := dict(settings.identity().items() - set(identity)):
        raise InputError(f"a worker has another {min(differing)} than this command: give every machine the same")
    return drafter


def _results(drafter: "Drafter", jobs: Sequence[Job], settings: Settings) -> list[Result]:
    results: dict[int, Result] = {}
    charts: dict[int, Any] = {}
    for number, job in enumerate(jobs):
        try:
            charts[number] = _read(job, settings)
        except Exception as error:
            results[number] = _failure(job, error, "input")

    def write(numbers: list[int]) -> None:
        try:
            written = _write(drafter, [charts[number] for number in numbers], settings)
            for number, fields in zip(numbers, written, strict=True):
                results[number] = Result(fields["admission_id"], jobs[number].place, json_line(fields))
        except Exception as error:
            if len(numbers) == 1:
                results[numbers[0]] = _failure(jobs[numbers[0]], error, "writer")
                return
            for number in numbers:  # one stay must not take its neighbours with it
                write([number])

    if charts:
        write(list(charts))
    return [results[number] for number in range(len(jobs))]


def _read(job: Job, settings: Settings) -> Any:
    from dischargekit.pipeline import facts_of

    chart = job.chart
    if isinstance(chart, Files):
        record = read_files(chart.by_name, job.id)
        id = job.id if chart.keep_id else record.admission_id
        return facts_of(replace(record, admission_id=id, findings=(*chart.findings, *record.findings)))
    if isinstance(chart, Record):
        return facts_of(chart)
    # A model's raw text is made as in `experiment`, with the billing codes. A draft is made before there are any.
    return chart if settings.raw and settings.is_a_model else facts_of(chart.record(coded=False))


def _write(drafter: "Drafter", charts: "list[Facts]", settings: Settings) -> list[dict[str, Any]]:
    return [draft_to_json(drafter.draft_facts(facts)) for facts in charts]


def _failure(job: Job, error: Exception, stage: Literal["input", "writer"]) -> Result:
    if isinstance(error, InputError):
        return Result(job.id, job.place, reason=str(error), fault=stage)
    # Any other error's message may quote the chart.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    reason = f"a fault in dischargekit: {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"
    return Result(job.id, job.place, reason=reason, fault="program")
