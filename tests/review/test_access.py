"""Who may call what, and what is checked of every request."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from dischargekit.readers import LARGEST_FILE
from dischargekit.review import accounts, credentials, stays
from dischargekit.review.web.app import create_app
from dischargekit.review.web.guard import COOKIE
from dischargekit.review.web.site import Site
from dischargekit.settings import Settings
from tests.review.served import CHART, PASSWORD

PUBLIC = {"GET /health", "GET /login", "POST /login", "GET /welcome/{secret}", "POST /welcome/{secret}"}
CARE, STAFF, RATERS = "ana cleo", "ana cleo root", "rita sena"
EVERYONE = f"{STAFF} {RATERS}"
# A new route fails the walk until it is entered here. "token" is a clinician's API token.
ALLOWED = {
    "GET /": EVERYONE,
    "POST /search": STAFF,
    "GET /stays/{stay_id}": CARE,
    "GET /writers": STAFF,
    "GET /account": EVERYONE,
    "POST /account/password": EVERYONE,
    "POST /account/tokens": STAFF,
    "POST /account/tokens/{token_id}/revoke": STAFF,
    "GET /accounts": "root",
    "POST /accounts": "root",
    "POST /accounts/{username}/roles": "root",
    "POST /accounts/{username}/link": "root",
    "GET /audit": "root",
    "GET /studies": f"{RATERS} root",
    "GET /studies/{study_id}": RATERS,
    "POST /studies/{study_id}/cases/{position}": RATERS,
    "GET /studies/{study_id}/report": "root",
    "GET /api/openapi.json": f"{STAFF} token",
    "GET /api/stays": f"{STAFF} token",
    "POST /api/stays": f"{CARE} token",
    "GET /api/stays/{stay_id}": f"{CARE} token",
    "DELETE /api/stays/{stay_id}": "root",
    "GET /api/stays/{stay_id}/progress": f"{CARE} token",
    "GET /api/stays/{stay_id}/export": f"{CARE} token",
    "POST /api/stays/{stay_id}/notes": f"{CARE} token",
    "POST /api/stays/{stay_id}/draft": f"{CARE} token",
    "POST /api/stays/{stay_id}/lines": f"{CARE} token",
    "PUT /api/stays/{stay_id}/lines/{line_id}": f"{CARE} token",
    "POST /api/stays/{stay_id}/lines/{line_id}/undo": f"{CARE} token",
    "POST /api/stays/{stay_id}/amendments": "ana",
    "PUT /api/stays/{stay_id}/overrides/{key}": "ana",
    "POST /api/stays/{stay_id}/overrides/{key}/undo": "ana",
    "POST /api/stays/{stay_id}/signature": "ana",
    "POST /logout": EVERYONE,
}


def call(client, route):
    method, path = route.split()
    return client.request(method, re.sub(r"{\w+}", "7", path), headers={"sec-fetch-mode": "cors"})


def test_every_route_refuses_the_anonymous_and_the_wrong_role(app, client, database, ana):
    routes = {f"{method} {route.path}" for route in iter_route_contexts(app.routes) for method in route.methods or ()}
    assert routes == PUBLIC | ALLOWED.keys()
    callers = {name: client(name) for name in EVERYONE.split()} | {"token": client()}
    callers["token"].headers["authorization"] = f"Bearer {credentials.issue(database, 'ana', 'token', ana, 'EHR')}"
    anonymous = client()
    for route, allowed in ALLOWED.items():
        assert call(anonymous, route).status_code == 401, route
        statuses = {name: call(caller, route).status_code for name, caller in callers.items()}
        assert {name for name, status in statuses.items() if status != 403} == set(allowed.split()), route
        assert not {401, 500} & set(statuses.values()), route


def test_every_change_needs_the_csrf_token_and_this_origin(client, database, people):
    accounts.set_roles(database, "test", people["root"], set(accounts.ROLES))
    without, from_elsewhere = client("root"), client("root")
    without.headers["x-csrf-token"] = from_elsewhere.headers["x-csrf-token"]  # another session's
    from_elsewhere.headers["origin"] = "http://elsewhere.test"
    for route in {*ALLOWED, *PUBLIC}:
        if not route.startswith("GET"):
            assert call(from_elsewhere, route).status_code == 403, route
            assert route in PUBLIC or call(without, route).status_code == 403, route


def test_a_browser_is_sent_to_log_in_and_back_but_never_to_another_site(client, database, ana):
    credentials.redeem(database, credentials.issue(database, "root", "link", ana), PASSWORD)
    browser = client()
    assert browser.get("/stays/3").headers["location"] == "/login?next=/stays/3"
    for asked, given in (("/stays/3", "/stays/3"), ("//elsewhere.test", "/")):
        answer = browser.post("/login", data={"username": "ana", "password": PASSWORD, "next": asked})
        assert answer.headers["location"] == given
    assert "HttpOnly" in answer.headers["set-cookie"]


def test_logging_out_ends_the_session_on_the_server(client):
    ana = client("ana")
    copied = client()
    copied.cookies.set(COOKIE, ana.cookies[COOKIE])
    assert copied.get("/api/stays").status_code == 200
    ana.post("/logout")
    assert copied.get("/api/stays").status_code == 401


def test_changing_a_password_takes_the_old_one_and_ends_other_sessions(client, database, ana):
    credentials.redeem(database, credentials.issue(database, "root", "link", ana), PASSWORD)
    here, elsewhere = client("ana"), client("ana")
    assert here.post("/account/password", data={"current": "?", "password": "x" * 12}).status_code == 422
    assert here.post("/account/password", data={"current": PASSWORD, "password": "x" * 12}).status_code == 303
    assert elsewhere.get("/api/stays").status_code == 401


def test_a_link_works_once_and_survives_a_short_password(client):
    made = client("root").post("/accounts", data={"username": "dev", "name": "Dev Rao", "roles": "clinician"})
    link, dev = re.search(r'id="link">(.*?)<', made.text)[1], client()
    assert "12 to 256" in dev.post(link, data={"password": "short"}).text
    assert dev.post(link, data={"password": PASSWORD}).status_code == 303
    assert "Dev Rao" in dev.get("/").text
    assert client().post(link, data={"password": PASSWORD}).status_code == 404


def test_a_token_works_until_it_is_revoked_and_is_not_stored(client, database, ana):
    browser, program = client("ana"), client()
    token = re.search(r'id="token">(.*?)<', browser.post("/account/tokens", data={"label": "EHR"}).text)[1]
    program.headers["authorization"] = f"Bearer {token}"
    assert program.post("/api/stays", data={"text": CHART}).status_code == 201
    assert not any(token.encode() in file.read_bytes() for file in database.file.parent.iterdir())
    revoke = f"/account/tokens/{credentials.tokens(database, ana)[0].id}/revoke"
    assert client("ben").post(revoke).status_code == 404
    assert browser.post(revoke).status_code == 303
    assert program.get("/api/stays").status_code == 401


@pytest.mark.parametrize("path", ["/login", "/health", "/nowhere", "/api/stays"])
def test_every_answer_carries_the_policy_and_is_not_cached(client, path):
    headers = client().get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["cache-control"] == "no-store"


def test_behind_tls_only_its_own_host_is_served_with_a_secure_cookie(database, desk, ana):
    app = create_app(Site(database, desk, Settings(), "https://ward.test"))
    assert TestClient(app, "https://other.test").get("/health").status_code == 400
    link = f"/welcome/{credentials.issue(database, 'root', 'link', ana)}"
    answer = TestClient(app, "https://ward.test", follow_redirects=False).post(link, data={"password": PASSWORD})
    assert "Secure" in answer.headers["set-cookie"]
    assert "strict-transport-security" in answer.headers


def test_what_is_too_large_is_refused(client, database):
    ana = client("ana")
    answer = ana.post("/api/stays", files={"files": ("big.txt", b"x" * (LARGEST_FILE + 2_000_000))})
    assert (answer.status_code, stays.counts(database)) == (413, {})
    assert client().post("/login", data={"username": "x" * 200_000}).status_code == 413
    assert ana.post("/api/stays", data={"text": CHART + " " * 200_000}).status_code == 201


def test_the_database_and_its_journals_are_private(database, stay):
    assert {file.stat().st_mode & 0o777 for file in database.file.parent.iterdir()} == {0o600}
