"""The HTTP API, as a program uses it."""

import json
import re

import msgspec
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from opentelemetry import metrics, trace

from dischargekit.pipeline import Drafter
from dischargekit.readers import read
from dischargekit.render import FILE_TYPES, render
from dischargekit.review import credentials
from dischargekit.review.desk import Desk
from dischargekit.review.web.answers import Listing, Progress, StayNow
from tests.review.served import CHART


@pytest.fixture
def program(client, database, people):
    made = client()
    made.headers["authorization"] = f"Bearer {credentials.issue(database, 'cleo', 'token', people['cleo'], 'EHR')}"
    return made


def test_a_posted_chart_gives_the_same_documents_as_the_command(program, examples):
    files = [("files", (file.name, file.read_bytes())) for file in (examples / "pneumonia").iterdir()]
    posted = msgspec.json.decode(program.post("/api/stays", files=files).content, type=StayNow)
    assert (posted.state, posted.blocking, posted.findings[0].medicine) == ("open", 1, "omeprazole")
    assert msgspec.json.decode(program.get("/api/stays?state=open").content, type=Listing).stays[0].id == posted.id
    assert msgspec.json.decode(program.get(f"/api/stays/{posted.id}/progress").content, type=Progress).state == "open"
    for language in ("en", "es"):
        exported = program.get(f"/api/stays/{posted.id}/export?format=json&lang={language}").json()
        expected = json.loads(render(Drafter(lang=language).draft(read(examples / "pneumonia")), "json"))
        for field in ("instructions", "hospital_course", "medicines", "patient", "outcome"):
            assert exported[field] == expected[field], field


@pytest.mark.parametrize("format", FILE_TYPES)
def test_every_format_downloads_under_a_name_that_is_not_the_patients(program, stay, format):
    answer = program.get(f"/api/stays/{stay.id}/export?format={format}&document=both")
    assert answer.headers["content-type"] == FILE_TYPES[format].media_type
    assert answer.headers["content-disposition"] == f'attachment; filename="stay-1-both-en{FILE_TYPES[format].suffix}"'


@pytest.mark.parametrize(
    ("method", "path", "sent", "status", "says"),
    [
        ("POST", "", {}, 422, "Choose a file"),
        ("POST", "", {"data": {"text": "Eggs, flour and a pinch of salt."}}, 422, "clinical record"),
        ("POST", "", {"files": {"files": ("scan.pdf", b"%PDF-1.4 cut short")}}, 422, "scan.pdf"),
        ("POST", "", {"files": {"files": ("chart.json", b'{"resourceType": ')}}, 422, "chart.json"),
        ("GET", "/99", {}, 404, "no such stay"),
        ("GET", f"/{2**63}", {}, 422, "stay_id"),
        ("GET", "/1/export?lang=fr", {}, 422, "choose from en, es"),
        ("PUT", "/1/lines/none", {"json": {"version": 1, "text": "x"}}, 404, "no such line"),
        ("POST", "/1/lines", {"json": {"version": 9, "after": ""}}, 409, "Dr. Ana Reyes has changed"),
        ("POST", "/1/lines", {"json": {"after": "", "text": "Ottoline"}}, 422, "version"),
        ("POST", "/1/lines", {"json": {"version": 1, "after": "", "text": "x" * 4001}}, 422, "4,000"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(program, stay, method, path, sent, status, says):
    answer = program.request(method, f"/api/stays{path}", **sent)
    assert answer.status_code == status
    assert says in answer.json()["detail"]
    assert "Ottoline" not in answer.text
    assert program.get("/api/stays").json()["stays"] == [
        {"id": 1, "version": 1, "state": "open", "admission_id": "stay", "blocking": 1}
    ]


def test_half_a_character_in_an_edit_is_no_crash(program, stay):
    body = rb'{"version": 1, "after": "", "text": "Rest \ud83d"}'
    answer = program.post("/api/stays/1/lines", content=body, headers={"content-type": "application/json"})
    assert answer.status_code in (200, 422)


def test_the_openapi_description_is_whole(program):
    answer = program.get("/api/openapi.json")
    described = answer.json()
    assert set(re.findall(r"#/components/schemas/(\w+)", answer.text)) <= described["components"]["schemas"].keys()
    assert all(call["description"] for path in described["paths"].values() for call in path.values())
    assert "StayNow" in str(described["paths"]["/api/stays"]["post"]["responses"]["201"])


def test_markup_in_a_chart_or_an_edit_stays_text(client):
    ana, markup = client("ana"), '"></textarea><img src=x onerror=alert(1)>'
    files = {"files": ("<img src=x>.txt", CHART.replace("Heart failure", f"Heart failure {markup}"))}
    ana.post("/api/stays", files=files, data={"admission_id": markup})
    stay = ana.post("/api/stays/1/lines", json={"version": 1, "after": "", "text": markup}).json()
    ana.put(f"/api/stays/1/overrides/{stay['findings'][0]['key']}", json={"version": 2, "reason": markup})
    for path in ("/", "/stays/1", "/api/stays/1/export?format=html&document=both"):
        assert "<img src=x" not in ana.get(path).text
        assert "&lt;img" in ana.get(path).text


def test_a_crash_logs_where_it_was_but_not_its_message(program, stay, caplog, monkeypatch):
    monkeypatch.setattr(Desk, "view", lambda *_: {}[CHART])
    answer = program.get("/api/stays/1")
    assert answer.status_code == 500
    assert "KeyError" in caplog.text
    assert "Ottoline" not in caplog.text + answer.text


def test_fastapi_gives_nothing_to_a_telemetry_provider(program, monkeypatch):
    asked = []

    class Tracing(trace.TracerProvider):
        def get_tracer(self, *_, **__):
            asked.append("tracer")
            return trace.NoOpTracer()

    class Metering(metrics.MeterProvider):
        def get_meter(self, name, *_, **__):
            asked.append("meter")
            return metrics.NoOpMeter(name)

    monkeypatch.setattr(trace, "get_tracer_provider", Tracing)
    monkeypatch.setattr(metrics, "get_meter_provider", Metering)
    with program:
        assert program.get("/health").json() == {"status": "ok"}
    assert asked == []
    with TestClient(FastAPI()) as unguarded:
        unguarded.get("/")
    assert asked, "this test no longer sees FastAPI's telemetry"
