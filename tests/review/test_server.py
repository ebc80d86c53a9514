"""`serve` as a process, and the commands beside it."""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.errors import InputError
from dischargekit.review import audit, stays
from dischargekit.review.database import Database
from tests.review.served import CHART, Server, add_people


def run(*arguments):
    return CliRunner().invoke(build(), list(map(str, arguments)), catch_exceptions=False).stdout


def test_killing_the_server_during_saves_loses_no_acknowledged_edit_and_logs_no_chart(tmp_path):
    acknowledged = {stay_id: [] for stay_id in (1, 2, 3)}

    def keep_saving(client, stay_id):
        with closing(client), suppress(httpx.TransportError):
            version = client.get(f"/api/stays/{stay_id}").json()["version"]
            while True:
                line = {"version": version, "after": "", "text": f"Ottoline rested, entry {version}."}
                version = client.post(f"/api/stays/{stay_id}/lines", json=line).raise_for_status().json()["version"]
                acknowledged[stay_id].append(line["text"])

    for round_number in (1, 2):
        with Server(tmp_path) as server, ThreadPoolExecutor() as pool:
            if round_number == 1:
                add_people(server.database)
                with closing(server.client("ana")) as ana:
                    for _ in acknowledged:
                        ana.post("/api/stays", data={"text": CHART}).raise_for_status()
                    ana.post("/api/stays", files={"files": ("Ottoline.json", "{" + CHART)})
                    ana.post("/api/stays/1/lines", json={"version": CHART})
                    ana.post("/search", data={"words": "Ottoline"})
                    ana.get("/api/stays/1/export?format=pdf").raise_for_status()
            savers = [pool.submit(keep_saving, server.client("ana"), stay_id) for stay_id in acknowledged]
            server.database.close()  # so that the killed process is the last to have the file open
            wanted = sum(map(len, acknowledged.values())) + 15
            while sum(map(len, acknowledged.values())) < wanted and not any(saver.done() for saver in savers):
                time.sleep(0.005)
            server.process.kill()
            for saver in savers:
                saver.result()
            output = server.process.stdout.read() + server.log.read_text()
        assert not any(word in output.lower() for word in ("ottoline", "furosemide", "90817", "heart"))

    with closing(Database(server.file)) as database:
        for stay_id, texts in acknowledged.items():
            saved = [edit.text for edit in stays.load(database, stay_id).review.edits.values()]
            assert set(texts) <= set(saved)
            assert [event.action for event in audit.events(database, stay_id)].count("edit") == len(saved)
    assert sum(map(len, acknowledged.values())) >= 30


def test_a_stopped_server_leaves_one_whole_file(tmp_path):
    with Server(tmp_path) as server:
        assert httpx.get(f"{server.url}/health", trust_env=False).json() == {"status": "ok"}
    assert sorted(file.name for file in tmp_path.iterdir()) == ["server.log", "site.sqlite3"]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--host", "0.0.0.0"], "put TLS in front"),
        (["--url", "https://ward.test/app"], "with no path"),
        (["--database", "mysql://user:secret@/site"], "postgresql:// URL"),
        (["--database", "notes.txt"], "not a database"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_served(tmp_path, monkeypatch, options, says):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text(CHART)
    with pytest.raises(InputError, match=says):
        run("serve", "--port", 0, *options)
    assert [file.read_text() for file in tmp_path.iterdir()] == [CHART]


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "dischargekit", "serve", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "another --port" in done.stderr


def test_a_backup_made_while_open_restores_the_signed_stay(location, desk, ana, ready, tmp_path):
    signed, copy = desk.sign(ana, ready.id, ready.version), tmp_path / "backups" / "monday.sqlite3"
    run("review", "backup", "--database", location, "--out", copy)
    assert copy.stat().st_mode & 0o777 == 0o600
    with closing(Database(copy)) as restored:
        assert stays.signed(restored, stays.load(restored, signed.id)).signature == signed.review.signature
    with pytest.raises(FileExistsError):
        run("review", "backup", "--database", location, "--out", copy)


def test_the_operators_commands(location, desk, ana, ready, client, tmp_path):
    desk.sign(ana, ready.id, ready.version)
    there = ("--database", location)
    assert run("review", "learn", "--library", tmp_path / "library", *there).endswith(": 1\n")
    assert run("review", "export", "--out", tmp_path / "corpus", *there).endswith(": 1\n")
    assert "Welcome, Dr. Ana Reyes" in client().get(run("review", "link", "ana", *there).strip()).text
    texts = tmp_path / "texts.jsonl"
    texts.write_text("".join(json.dumps({"id": n, "text": "Rest."}) + "\n" for n in range(250)))
    run("review", "study", texts, texts, texts, "--rater", "rita", "--rater", "rolf", "--senior", "sena", *there)
    assert json.loads(run("review", "report", 1, *there))["cases"] == 200
    with pytest.raises(InputError, match="does not exist"):
        run("review", "link", "ana", "--database", tmp_path / "mistyped.sqlite3")
