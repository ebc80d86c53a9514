"""No command of the base install reaches for the network unless it is given an address."""

import socket
import sys

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from dischargekit.cli.main import build

NEED_AN_EXTRA = {"experiment", "review", "serve", "train", "tune"}
FORMATS = ("text", "json", "html", "pdf", "docx", "fhir")
COMMANDS = [
    *(f"draft examples/pneumonia --format {format} --out drafted/" for format in FORMATS),
    "draft drafted/chart.xml --lang es",
    "draft examples/pneumonia --document instructions --out sheet.txt",
    "check examples/pneumonia sheet.txt",
    "synth --stays 60 --layout mimic-iii --out raw",
    "prepare raw --layout mimic-iii --out corpus",
    "library build corpus --out library",
    "library similar examples/pneumonia --library library",
    "batch corpus --library library --workers 1 --out predicted",
    "evaluate predicted corpus --protocol discharge-me",
    "evaluate predicted corpus --protocol re3writer --no-java",
    "recipes re3writer",
]
# Its stylesheet and schema are addresses that a careless reader would fetch.
CHART = """<?xml version="1.0"?><?xml-stylesheet href="http://127.0.0.1:{port}/style.xsl"?>
<ClinicalDocument xmlns="urn:hl7-org:v3" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
 xsi:schemaLocation="urn:hl7-org:v3 http://127.0.0.1:{port}/cda.xsd"><component><structuredBody><component>
<section><title>Discharge Diagnosis</title><text>Pneumonia</text></section>
</component></structuredBody></component></ClinicalDocument>"""


@pytest.fixture
def attempts():
    """Refuses, and lists, each connection and name look-up that Python is asked for in this process."""
    seen, blocking = [], True

    def refuse(event, arguments):
        if blocking and event.startswith(("socket.connect", "socket.send", "socket.getaddr", "socket.gethostby")):
            seen.append(event)
            raise PermissionError("sockets are blocked")

    sys.addaudithook(refuse)
    yield seen
    blocking = False  # a hook cannot be removed


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def test_the_block_works(listener, attempts):
    with socket.socket() as client, pytest.raises(PermissionError):
        client.connect(listener.getsockname())
    assert attempts == ["socket.connect"]


def test_no_base_command_connects(listener, attempts, examples, tmp_path, monkeypatch):
    app = build()
    assert {command.split()[0] for command in COMMANDS} == set(get_command(app).commands) - NEED_AN_EXTRA
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(examples)
    (tmp_path / "drafted").mkdir()
    (tmp_path / "drafted/chart.xml").write_text(CHART.format(port=listener.getsockname()[1]))
    for command in COMMANDS:
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        assert (result.exit_code, attempts) == (0, []), f"{command}: {result.output}"
    with pytest.raises(BlockingIOError):  # nor did libxml2, which the hook cannot see
        listener.accept()
