"""Where tasks run on this machine: in this process, or in one process a core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Protocol

from dischargekit.batch.jobs import Result
from dischargekit.batch.work import Task, perform

# Waits for a task's results. None: the worker died.
Pending = Callable[[], list[Result] | None]


class Pool(Protocol):
    def workers(self) -> int: ...

    def submit(self, task: Task) -> Pending: ...


class ThisProcess:
    def workers(self) -> int:
        return 1

    def submit(self, task: Task) -> Pending:
        return partial(perform, task)


class Processes:
    def __init__(self, count: int) -> None:
        self._count = count
        self.executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        # A fork would copy this process's threads' locks, and its lock on the output folder.
        return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _prepare_worker)

    def workers(self) -> int:
        return self._count

    def submit(self, task: Task) -> Pending:
        try:
            future = self.executor.submit(perform, task)
        except BrokenProcessPool:
            self.executor.shutdown()
            self.executor = self._start()
            future = self.executor.submit(perform, task)
        return lambda: None if isinstance(future.exception(), BrokenProcessPool) else future.result()


@contextmanager
def local_pool(workers: int) -> Iterator[Pool]:
    if workers == 1:
        yield ThisProcess()
        return
    pool = Processes(workers)
    try:
        yield pool
    finally:
        pool.executor.shutdown(cancel_futures=True)


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _prepare_worker() -> None:
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the other cores have workers of their own
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it at once, with no traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a killed process would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
