"""The review app under load, and its HTTP API. The server is a process of its own on loopback, with SQLite."""

import asyncio
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import httpx
import psutil
from msgspec.structs import replace
from sqlalchemy import select

from benchmarks.harness import Row, median_seconds, report
from dischargekit.pipeline import Drafter
from dischargekit.readers import load_files, read
from dischargekit.review import accounts, credentials, stays, tables
from dischargekit.review.database import Database
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from dischargekit.review.web.guard import COOKIE

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
STAYS, OPEN_STAYS, CLINICIANS = 10_000, 1_000, 50
WORKING_SECONDS, BROWSING_SECONDS = 30, 10
PAUSE = 3  # mean seconds between one clinician's requests; a stay is then signed in about 25 s, not the two minutes


def fill(database: Database) -> tuple[list[str], str]:
    """Copies of the example charts under numbered names, the oldest signed. Gives the sessions and an API token."""
    with database.write() as connection:
        people = [accounts.add(connection, "benchmark", f"c{n}", f"Dr. {n}", {"clinician"}) for n in range(CLINICIANS)]
    desk, who, pairs = Desk(database, Drafting(database, Drafter())), people[0], []
    for path in sorted(EXAMPLES.iterdir()):
        opened = stay = desk.admit(who, read(path))
        for question in stay.review.blocking:
            stay = desk.override(who, stay.id, stay.version, question.key, "For the benchmark")
        pairs.append((desk.sign(who, stay.id, stay.version), opened))
    with database.write() as connection:
        signatures = connection.execute(select(tables.signatures).order_by(tables.signatures.c.id)).all()
        for number in range(len(pairs) + 1, STAYS + 1):
            is_open = number > STAYS - OPEN_STAYS
            stay = pairs[number % len(pairs)][is_open]
            patient = replace(stay.draft.patient, name=f"Patient {number:05}")
            record = replace(stay.record, admission_id=f"stay-{number}")  # so that no two share a cache
            stays.insert(connection, replace(stay, record=record, draft=replace(stay.draft, patient=patient)))
            if not is_open:
                row = signatures[number % len(pairs)]._asdict() | {"id": number, "stay_id": number}
                connection.execute(tables.signatures.insert(), row)
    sessions = [credentials.issue(database, "benchmark", "session", person) for person in people]
    return sessions, credentials.issue(database, "benchmark", "token", who, "benchmark")


@contextmanager
def served(file: Path) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "dischargekit", "serve", "--port", "0", "--database", str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1], psutil.Process(process.pid)
        finally:
            process.terminate()


@dataclass
class Clinician:
    client: httpx.AsyncClient
    chance: random.Random
    own_stays: Iterator[int]
    pause: float
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    async def call(self, kind: str, method: str, path: str, **sent: object) -> str:
        """Any error ends the benchmark."""
        await asyncio.sleep(self.chance.uniform(0, 2 * self.pause))
        start = time.perf_counter()
        answer = await self.client.request(method, path, **sent)
        self.times[kind].append(time.perf_counter() - start)
        return answer.raise_for_status().text

    async def find(self, stay_id: int) -> str:
        worklist = await self.call("pages", "GET", "/?state=open")
        self.client.headers["x-csrf-token"] = re.search(r'name="csrf" content="(\w+)"', worklist)[1]
        await self.call("pages", "POST", "/search", data={"words": f"{stay_id:05}"})
        return await self.call("pages", "GET", f"/stays/{stay_id}")

    async def browse(self) -> None:
        while True:
            await self.find(self.chance.randint(1, STAYS))

    async def work(self) -> None:
        """Finds a stay, types into two lines, overrides what blocks, signs and downloads the PDF."""
        await asyncio.sleep(self.chance.uniform(0, 4 * self.pause))  # they do not all start in step
        for stay_id in self.own_stays:
            page, api = await self.find(stay_id), f"/api/stays/{stay_id}"

            async def change(method: str, path: str, page: str, **fields: str) -> str:
                version = int(re.search(r'data-version="(\d+)"', page)[1])
                return await self.call("saves", method, path, json={"version": version, **fields})

            for line, text in re.findall(r'<textarea id="text-(\w+)"[^>]*>([^<]*)', page)[:2]:
                page = await change("PUT", f"{api}/lines/{line}", page, text=f"{text} Please ask us about it.")
            for key in re.findall(r'data-open="override" data-key="(\w+)"', page):
                page = await change("PUT", f"{api}/overrides/{key}", page, reason="For the benchmark")
            await change("POST", f"{api}/signature", page)
            await self.call("PDFs", "GET", f"{api}/export")


async def load(url: str, sessions: list[str], pause: float, seconds: float) -> dict[str, list[float]]:
    options = {"base_url": url, "headers": {"accept": "text/html"}, "timeout": 60, "trust_env": False}
    options["verify"] = httpx.create_ssl_context()  # unused, but each client would load one of its own
    clinicians = [
        Clinician(
            httpx.AsyncClient(cookies={COOKIE: session}, **options),
            random.Random(number),
            iter(range(STAYS - number, STAYS - OPEN_STAYS, -CLINICIANS)),
            pause,
        )
        for number, session in enumerate(sessions)
    ]
    tasks = [asyncio.create_task(clinician.work() if pause else clinician.browse()) for clinician in clinicians]
    ended, running = await asyncio.wait(tasks, timeout=seconds)
    for task in running:
        task.cancel()
    for task in ended:
        task.result()
    times = defaultdict(list)
    for clinician in clinicians:
        await clinician.client.aclose()
        for kind, measured in clinician.times.items():
            times[kind] += measured
    return times


def cpu_seconds(server: psutil.Process) -> float:
    return sum(server.cpu_times()[:2])


def under_load(url: str, server: psutil.Process, sessions: list[str]) -> Iterator[Row]:
    for doing, pause, seconds in (("working", PAUSE, WORKING_SECONDS), ("browsing with no pause", 0, BROWSING_SECONDS)):
        before = cpu_seconds(server)
        times = asyncio.run(load(url, sessions, pause, seconds))
        cpu = (cpu_seconds(server) - before) / sum(map(len, times.values()))
        for kind, measured in times.items():
            note = (
                f"{len(measured):,} in {seconds} s, no errors, median {statistics.median(measured) * 1000:.0f} ms; "
                f"{cpu * 1000:.1f} ms of server CPU a request of any kind"
            )
            what = f"{CLINICIANS} clinicians {doing} on {STAYS:,} stays: {kind}, 95th percentile"
            yield Row(what, statistics.quantiles(measured, n=20)[-1], note=note)


def through_the_api(url: str, server: psutil.Process, token: str) -> Iterator[Row]:
    small = load_files(EXAMPLES / "pneumonia")[0]
    note = small["3-progress.txt"]
    large = small | {
        f"3-progress-{n}.txt": re.sub(rb"\b135\b", b"%d" % (130 + n % 9), note) + b" %d" % n for n in range(200)
    }
    with httpx.Client(
        base_url=url, headers={"authorization": f"Bearer {token}"}, timeout=60, trust_env=False
    ) as client:

        def draft(files: dict[str, bytes]) -> int:
            named = {"admission_id": str(time.time_ns())}  # a chart that the server has not seen
            sent = client.post("/api/stays", data=named, files=[("files", file) for file in files.items()])
            return sent.raise_for_status().json()["id"]

        def export(stay_id: int, format: str) -> None:
            client.get(f"/api/stays/{stay_id}/export?format={format}").raise_for_status()

        for files in (small, large):
            chart, stay_id = f"{len(files)} notes, {sum(map(len, files.values())) / 1000:.0f} kB", draft(files)
            jobs = {"post a chart and draft it": partial(draft, files)}
            jobs |= {f"export {format}": partial(export, stay_id, format) for format in ("json", "pdf")}
            for what, job in jobs.items():
                before, seconds = cpu_seconds(server), median_seconds(job, 4)
                cpu = (cpu_seconds(server) - before) / 5
                yield Row(f"HTTP API, {chart}: {what}", seconds, note=f"{cpu * 1000:.0f} ms of server CPU")


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "site.sqlite3")
        with closing(Database(file)) as database:
            sessions, token = fill(database)
        with served(file) as (url, server):
            yield from through_the_api(url, server, token)
            yield from under_load(url, server, sessions)


if __name__ == "__main__":
    report(run())
