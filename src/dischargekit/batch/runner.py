"""Deals stays into shards, keeps a few of them with the workers, and writes them in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from dischargekit.batch.jobs import Files, Job, Result
from dischargekit.batch.output import Output, Totals, open_output
from dischargekit.batch.pools import Pending, Pool, cores, local_pool
from dischargekit.batch.sources import Source
from dischargekit.batch.work import Settings, Task
from dischargekit.errors import InputError, require_extra
from dischargekit.record import Record
from dischargekit.wording.phrasebook import phrases

SHARD_STAYS = 100
SLOW_SHARD_STAYS = 32  # for a model or a server, so that a killed run loses minutes, not hours
SHARD_BYTES = 4_000_000
SHARDS_A_WORKER = 3  # in flight
PATIENCE = 20  # stays in a row that the writer may fail before the fault is taken to be its own

Submit = Callable[[Sequence[Job]], Pending]


class _Shard(Struct):
    number: int
    stays: list[Job | Result]  # a Job has yet to be done
    is_new: bool
    pending: Pending = list

    @property
    def jobs(self) -> list[Job]:
        return [stay for stay in self.stays if isinstance(stay, Job)]


def run_batch(
    source: Source,
    out: Path,
    settings: Settings = Settings(),  # noqa: B008 (it is frozen)
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    on_progress: Callable[[Totals], None] = lambda totals: None,
) -> Totals:
    """Draft every stay of `source` that `out` lacks. The output does not depend on where the work is done."""
    phrases(settings.lang)
    if settings.raw and (settings.writer == "grounded" or settings.lang != "en"):
        raise InputError("--raw is a model's own English text: give --writer a model folder or a URL, and no --lang")
    if out.resolve().is_relative_to(source.path.resolve()):
        raise InputError("--out is inside the input: choose a folder outside it")
    stays, settings = source.jobs(), settings.absolute()
    identity = settings.identity()
    with _pool(settings, workers, scheduler) as pool, open_output(out, source.identity() | identity) as output:

        def submit(jobs: Sequence[Job]) -> Pending:
            return cache(pool.submit(Task(settings, tuple(identity.items()), jobs))) if jobs else list

        largest = SHARD_STAYS if settings.writer == "grounded" else SLOW_SHARD_STAYS
        shards = map(partial(_what_is_left, output), enumerate(_deal(stays, largest), 1))
        failures = 0
        for shard, results in _finished(shards, pool, submit):
            output.add(shard.number, results)
            on_progress(output.totals)
            for result in results if shard.is_new else ():
                failures = failures + 1 if result.fault == "writer" else failures if result.fault else 0
                if failures == PATIENCE:
                    raise InputError(f"stopped, as the writer failed {PATIENCE} stays in a row: {result.reason}")
    if not (output.totals.drafted or output.totals.failed):
        raise InputError(f"{source.path} holds no stays{' in that split' if source.split else ''}")
    return output.totals


def _pool(settings: Settings, workers: int | None, scheduler: str | None) -> AbstractContextManager[Pool]:
    if scheduler is None:
        # One copy of a model already uses every core, or the GPU.
        return local_pool(workers or (1 if settings.is_a_model else cores()))
    if workers:
        raise InputError("--workers is for this machine: a cluster has the workers that were started for it")
    require_extra("cluster", "distributed")
    require_extra("cluster", "cryptography")
    from dischargekit.batch.cluster import cluster_pool

    return cluster_pool(scheduler)


def _deal(stays: Iterable[Job | Result], largest: int) -> Iterator[list[Job | Result]]:
    """Shards start small and grow, so that a short input also reaches every worker."""
    shard: list[Job | Result] = []
    wanted, size = 4, 0
    for stay in stays:
        shard.append(stay)
        size += _size(stay) if isinstance(stay, Job) else 0
        if len(shard) == wanted or size >= SHARD_BYTES:
            yield shard
            shard, wanted, size = [], min(wanted + 2, largest), 0
    if shard:
        yield shard


def _size(job: Job) -> int:
    if isinstance(job.chart, Files):
        return sum(map(len, job.chart.by_name.values()))
    record = job.chart if isinstance(job.chart, Record) else job.chart.record()
    return sum(len(note.text) for note in record.notes) + sum(len(entry.text) for entry in record.entries)


def _what_is_left(output: Output, dealt: tuple[int, list[Job | Result]]) -> _Shard:
    number, stays = dealt
    if (earlier := output.earlier(number)) is None:
        return _Shard(number, stays, is_new=True)
    left = [result if result.fault in ("", "input") else stay for stay, result in zip(stays, earlier, strict=True)]
    return _Shard(number, left, is_new=False)


def _finished(shards: Iterator[_Shard], pool: Pool, submit: Submit) -> Iterator[tuple[_Shard, list[Result]]]:
    flying: deque[_Shard] = deque()
    while True:
        room = SHARDS_A_WORKER * pool.workers()
        while len(flying) < room and (shard := next(shards, None)):
            shard.pending = submit(shard.jobs)
            flying.append(shard)
        if not flying:
            return
        shard = flying.popleft()
        if (results := shard.pending()) is None:
            for other in flying:  # with nothing else running, a second death points to this shard
                other.pending()
            results = _alone(shard.jobs, submit)
        done = iter(results)
        yield shard, [next(done) if isinstance(stay, Job) else stay for stay in shard.stays]


def _alone(jobs: Sequence[Job], submit: Submit) -> list[Result]:
    """Do again what a dead worker had. Halving finds a stay that kills its worker, as by using up the memory."""
    if (results := submit(jobs)()) is not None:
        return results
    if len(jobs) == 1:
        return [Result(jobs[0].id, jobs[0].place, reason="its worker died, perhaps out of memory", fault="writer")]
    return _alone(jobs[: len(jobs) // 2], submit) + _alone(jobs[len(jobs) // 2 :], submit)
