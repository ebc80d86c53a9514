"""A real scheduler and worker processes on loopback, with the TLS settings of docs/batch.md."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import dask
import pytest
import yaml
from distributed import Client, Security

from dischargekit.batch import Settings, Source, cluster, run_batch
from dischargekit.batch.jobs import Files, Job
from dischargekit.batch.work import Task
from dischargekit.errors import InputError

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def site(tmp_path_factory, batches, examples):
    folder = tmp_path_factory.mktemp("cluster")
    security = Security.temporary()
    for role in ("ca", "scheduler", "worker", "client"):
        (folder / f"{role}.pem").write_text(security.tls_client_cert)
        (folder / f"{role}.key").write_text(security.tls_client_key)
    documented = re.search("```yaml(.*?)```", (examples.parent / "docs/batch.md").read_text(), re.DOTALL)[1]
    config = yaml.safe_load(documented.replace("/etc/dask/tls", str(folder)))
    comm = config["distributed"]["comm"]
    config["distributed"]["worker"] = {"memory": {"target": 1e-9}}  # every result spills, to be searched
    (folder / "dask.yaml").write_text(yaml.safe_dump(config))
    environment = os.environ | {"DASK_CONFIG": str(folder / "dask.yaml"), "OMP_NUM_THREADS": "1"}

    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("ab"))

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK, "--scheduler-file", "scheduler.json"]
            process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        options = ["--no-nanny", "--nthreads", "1", "--memory-limit", "4GB", "--local-directory", "spill"]
        workers = [start("worker", *options) for _ in range(2)]
        file = folder / "scheduler.json"
        batches.wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        stack.enter_context(
            dask.config.set({"distributed.comm": dask.config.merge(dask.config.get("distributed.comm"), comm)})
        )
        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield SimpleNamespace(address=address, workers=workers, folder=folder, environment=environment)


def test_results_spill_encrypted_and_a_failed_task_logs_no_chart(site, batches):
    jobs = [Job("s", "", Files({"text": batches.chart(1).encode()}))]
    with cluster.cluster_pool(site.address) as pool:
        pending = pool.submit(Task(Settings(), (("--lang", "es"),), jobs))
        with pytest.raises(InputError, match="a worker has another"):
            pending()
        pending = pool.submit(Task(Settings(), tuple(Settings().identity().items()), jobs))
        assert b"Quillfeather" in pending()[0].line
        (spilled,) = batches.wait_until(lambda: list(site.folder.glob("spill/**/storage/*")))
        assert spilled.stat().st_size > 1000
        assert b"Quillfeather" not in spilled.read_bytes()
    log = (site.folder / "log").read_text()
    assert "Compute Failed" in log
    assert "Pneumonia" not in log


def test_a_killed_client_and_then_a_killed_worker_lose_and_double_nothing(site, many, tmp_path, batches):
    table, expected = many
    out = tmp_path / "out"
    with batches.start("batch", table, "--out", out, "--scheduler", site.address, env=site.environment) as client:
        batches.wait_until((out / "receipts/000002.json").exists)
        client.kill()
    done = len(batches.ids(out))

    def kill_a_worker(totals):
        if done < totals.drafted < 400:
            site.workers[0].kill()

    totals = run_batch(Source(table), out, scheduler=site.address, on_progress=kill_a_worker)
    assert site.workers[0].poll() is not None
    assert 0 < totals.kept < totals.drafted == 500
    assert batches.contents(out) == expected
    assert "Pneumonia" not in (site.folder / "log").read_text()


def test_a_client_whose_settings_do_not_match_is_told_so(site, many, tmp_path, batches):
    with batches.start("batch", many[0], "--out", tmp_path / "out", "--scheduler", site.address) as client:
        _, error = client.communicate()
    assert (client.returncode, error.count("\n")) == (2, 1)
    assert "TLS certificates" in error
    with pytest.raises(InputError, match="require encryption"):
        run_batch(Source(many[0]), tmp_path / "out", scheduler=site.address.replace("tls", "tcp"))


def test_only_loopback_may_be_unencrypted():
    for address in ("127.0.0.1:8786", "tcp://localhost:8786", "tcp://[::1]:8786", "tls://scheduler.invalid:8786"):
        cluster.require_a_safe_address(address)
    for address in ("scheduler.invalid:8786", "tcp://127.0.0.1.invalid:8786"):
        with pytest.raises(InputError, match="unencrypted"):
            cluster.require_a_safe_address(address)
    for address in ("", "localhost", "ws://localhost:8786", "tcp://localhost:port"):
        with pytest.raises(InputError, match="must be tls://HOST:PORT"):
            cluster.require_a_safe_address(address)


def test_a_scheduler_that_is_not_there(many, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours, dask.config.set({"distributed.comm.require-encryption": False}):
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="no scheduler answers"):
            run_batch(Source(many[0]), tmp_path / "out", scheduler=f"127.0.0.1:{ours.getsockname()[1]}")
    assert not (tmp_path / "out").exists()
