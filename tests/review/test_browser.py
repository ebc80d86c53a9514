"""The app as people use it, in Chromium. Set DISCHARGEKIT_SCREENSHOTS to a folder to keep a picture of each page."""

import json
import os
import re
import shutil
import socket
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from dischargekit.pipeline import Drafter
from dischargekit.readers import read_files
from dischargekit.review import accounts, credentials, stays, study
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from dischargekit.review.web.app import create_app
from dischargekit.review.web.guard import COOKIE
from dischargekit.review.web.site import Site
from dischargekit.settings import Settings
from tests.review.acts import SlowWriter, cases
from tests.review.served import CHART, PASSWORD, Server, add_people

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
WCAG_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    assert shutil.which("chromium"), "install Chromium to run these tests"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        add_people(running.database)
        yield running


@pytest.fixture
def visit(browser, server):
    """A person's tab. No page may raise an error, break the security policy or call another address."""
    contexts, faults = [], []

    def open_tab(username, path, device=DESKTOP, site=server):
        contexts.append(context := browser.new_context(base_url=site.url, reduced_motion="reduce", **device))
        if username:
            secret = credentials.issue(site.database, username, "session", accounts.named(site.database, username))
            context.add_cookies([{"name": COOKIE, "value": secret, "url": site.url}])
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(site.url) or faults.append(request.url))
        page.goto(path)
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def stay_id(server):
    with closing(server.client("cleo")) as cleo:
        return cleo.post("/api/stays", data={"text": CHART}).json()["id"]


def inspect(page, name):
    """It meets the WCAG AA rules that a program can check, and fits the window."""
    if folder := os.environ.get("DISCHARGEKIT_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
    violations = Axe().run(page, options=WCAG_AA).response["violations"]
    assert [(found["id"], [node["target"] for node in found["nodes"]]) for found in violations] == [], name
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], name


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def box(page, words):
    """The line that reads so now; it stays the same line when it is edited."""
    return page.locator(
        "#" + page.locator("#instructions .line", has_text=words).first.get_attribute("id") + " textarea"
    )


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def stored(server, stay_id):
    return [edit.text for edit in stays.load(server.database, stay_id).review.edits.values()]


def pdf_text(download):
    return subprocess.run(["pdftotext", download.value.path(), "-"], capture_output=True, text=True, check=True).stdout


def test_from_the_first_link_to_a_signed_pdf(visit, examples, tmp_path):
    with Server(tmp_path, "--demo") as site:
        site.process.stdout.readline()
        link = site.process.stdout.readline().strip()
        page = visit(None, link, site=site)
        inspect(page, "welcome")
        page.get_by_label(re.compile("^Name")).fill("Dr. Ana Reyes")
        page.get_by_label("Username").fill("ana")
        page.get_by_label("New password").fill(PASSWORD)
        press(page, "Save and log in")
        expect(page.locator("#results")).to_contain_text("Hepatic encephalopathy")
        assert page.request.get(link).status == 404
        inspect(page, "worklist")

        press(page, "Add a chart")
        page.get_by_label("Files").set_input_files(sorted((examples / "pneumonia").iterdir()))
        press(page, "Draft")
        dose = box(page, "metoprolol succinate")
        dose.click()
        expect(page.locator("mark", has_text="metoprolol succinate 50 mg PO daily")).to_be_in_viewport()
        expect(page.locator("#source")).to_contain_text("4-discharge-orders.txt")

        right = dose.input_value()
        dose.fill(right.replace("50 mg", "500 mg"))
        expect(dose).to_have_attribute("aria-invalid", "true")
        inspect(page, "wrong-dose")
        page.locator("#sign-button").click()
        expect(page.locator(".finding.blocking button").first).to_be_focused()
        expect(page.locator("#sign")).to_be_hidden()
        press(page, "Download…")
        with page.expect_download() as download:
            press(page, "Download")
        assert "DRAFT" in pdf_text(download)

        dose.fill(right)
        expect(page.locator(".finding.blocking")).to_have_count(1)
        press(page.locator(".finding", has_text="Omeprazole"), "Continue")
        expect(page.locator("#grid")).to_contain_text("omeprazole")
        press(page, "Sign")
        press(page.locator("#sign"), "Sign")
        expect(page.locator("#signed")).to_contain_text("Signed by Dr. Ana Reyes")
        inspect(page, "signed")
        with page.expect_download() as download:
            page.get_by_role("link", name="Signed PDF").click()
        sheet = pdf_text(download)
        assert all(words in sheet for words in ("Dr. Ana Reyes", "omeprazole", "Take 50 mg"))
        assert "DRAFT" not in sheet

        press(page, "Edit again")
        dose.fill(f"{right} Thank you.")
        expect(page.locator("#reopened")).to_be_visible()
        page.get_by_role("link", name="Writers").click()
        expect(page.locator("main")).to_contain_text("Unexplained medicine")
        inspect(page, "writers")


def test_a_stay_is_corrected_and_signed_by_keyboard_alone(visit, server, stay_id):
    page = visit("ana", f"/stays/{stay_id}")

    def tab_to(target):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail("Tab never reaches it")

    tab_to(page.locator(".finding").get_by_role("button", name="Change…"))
    page.keyboard.press("Enter")
    page.keyboard.type("more\n")
    expect(page.locator("#order [role=alert]")).to_contain_text("whole order")
    inspect(page, "order")
    page.keyboard.press("Control+a")
    page.keyboard.type("10 mg PO daily\n")
    expect(page.locator("#chart")).to_contain_text("Dr. Ana Reyes")
    tab_to(page.locator(".line textarea").first)
    page.keyboard.press("ArrowDown")
    expect(page.locator(".line textarea").nth(1)).to_be_focused()
    page.keyboard.type("\nThank you for letting us care for you.")
    saved(page)
    assert stored(server, stay_id) == ["Thank you for letting us care for you."]
    page.keyboard.press("Control+Enter")
    tab_to(page.locator("#sign").get_by_role("button", name="Sign"))
    page.keyboard.press("Enter")
    expect(page.locator("#print")).to_be_focused()


def test_on_a_tablet_a_tap_shows_the_source_and_a_finding_is_overridden(visit, server):
    with closing(server.client("cleo")) as cleo:
        chart = CHART.replace("SUMMARY", "SUMMARY 💊💊").replace("\n", "\r\n")  # neither may move a source
        page = visit("ana", f"/stays/{cleo.post('/api/stays', data={'text': chart}).json()['id']}", TABLET)
    page.get_by_role("button", name="Amlodipine is on the home list").tap()
    expect(page.locator("mark")).to_have_text("amlodipine 5 mg PO daily")
    expect(page.locator("mark")).to_be_in_viewport()
    inspect(page, "tablet")
    page.get_by_role("button", name="Override…").tap()
    page.get_by_label("Reason").fill("Her own doctor will decide")
    press(page, "Override")
    expect(page.locator(".finding.overridden")).to_contain_text("Dr. Ana Reyes: Her own doctor will decide")
    page.get_by_role("link", name="Español").tap()
    box(page, "Tome 40 mg").tap()
    inspect(page, "tablet-spanish")
    page.set_viewport_size({"width": 320, "height": 640})
    inspect(page, "narrow")


def test_two_people_editing_get_a_conflict_and_lose_nothing(visit, server, stay_id):
    ana, ben = (visit(name, f"/stays/{stay_id}") for name in ("ana", "ben"))
    hers, his = (box(page, "heart failure") for page in (ana, ben))
    hers.fill("You had heart failure, says Ana.")
    saved(ana)
    his.fill("You had heart failure, says Ben.")
    expect(ben.locator("#conflict")).to_contain_text(re.compile("Dr. Ana Reyes.*says Ana.*says Ben", re.DOTALL))
    ben.keyboard.type(" and he types on\n")
    ben.keyboard.press("Escape")
    inspect(ben, "conflict")
    press(ben, "Discard mine")
    expect(his).to_have_value("You had heart failure, says Ana.")

    box(ben, "sodium").fill("Eat no more than 2 grams of sodium a day, says Ben.")
    saved(ben)
    hers.fill("You had heart failure, Ana insists.")
    press(ana, "Save mine")
    saved(ana)
    assert [text.rpartition(", ")[2] for text in stored(server, stay_id)] == ["Ana insists.", "says Ben."]


def test_an_edit_outlasts_a_lost_connection_and_an_ended_session(visit, server, stay_id):
    ben = accounts.named(server.database, "ben")
    credentials.redeem(server.database, credentials.issue(server.database, "root", "link", ben), PASSWORD)
    page = visit("ben", f"/stays/{stay_id}")
    page.context.set_offline(True)
    box(page, "heart failure").fill("You had heart failure.")
    expect(page.locator("#trouble")).to_contain_text("not saved")
    page.context.set_offline(False)
    page.context.clear_cookies()
    press(page, "Try again")
    expect(page.locator("#trouble")).to_contain_text("Log in")

    other = page.context.new_page()
    other.goto("/")
    inspect(other, "login")
    other.get_by_label("Username").fill("ben")
    other.get_by_label("Password").fill(PASSWORD)
    press(other, "Log in")
    expect(other.locator("h1")).to_have_text("Worklist")
    press(page, "Try again")
    saved(page)
    assert stored(server, stay_id) == ["You had heart failure."]


def test_a_models_draft_appears_when_it_is_ready_and_looks_different(visit, database, ana):
    writer, listener = SlowWriter(), socket.create_server(("127.0.0.1", 0))
    desk = Desk(database, Drafting(database, Drafter(writer)))
    site = Site(database, desk, Settings(), f"http://127.0.0.1:{listener.getsockname()[1]}")
    stay = desk.admit(ana, read_files({"note.txt": CHART.encode()}, "slow"))
    running = uvicorn.Server(uvicorn.Config(create_app(site), log_config=None, ws="none"))
    thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
    thread.start()
    page = visit("ana", f"/stays/{stay.id}", site=site)
    expect(page.locator("#progress")).to_contain_text("Writing for")
    inspect(page, "drafting")
    writer.go.set()
    box(page, "You had heart failure.").click()
    expect(page.locator(".line.model .tag").first).to_have_text("Model")
    expect(page.locator("#source")).to_contain_text("Model text; its best support is in note.txt")
    inspect(page, "model")
    running.should_exit = True
    thread.join()


def test_the_worklist_searches_and_an_administrator_deletes(visit, server, stay_id):
    page = visit("cleo", "/")
    press(page, "Add a chart")
    page.get_by_label("Or paste a note").fill("Eggs and flour.")
    press(page, "Draft")
    expect(page.locator("#upload [role=alert]")).to_contain_text("does not look like a clinical record")
    inspect(page, "upload")
    page.get_by_label("Or paste a note").fill(CHART.replace("Muñoz", "Zabriskie"))
    press(page, "Draft")
    expect(page.locator("h1")).to_contain_text("Zabriskie")
    expect(page.get_by_role("button", name=re.compile("Sign|Override|Continue"))).to_have_count(0)

    page = visit("root", "/", TABLET)
    inspect(page, "tablet-worklist")
    page.get_by_role("searchbox").fill("zabris")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("radio", name="Signed").check()
    expect(page.locator("#results")).to_contain_text("No stay matches")
    page.get_by_role("radio", name="To review").check()
    page.get_by_role("button", name="Delete Zabriskie").click()
    press(page, "Delete for good")
    expect(page.locator("#results")).to_contain_text("No stay matches")
    for path in ("audit", "accounts", "account", "nowhere"):
        page.goto(f"/{path}")
        inspect(page, path)


def test_a_whole_study_that_shows_no_rater_the_systems(visit, server):
    rita, rolf, sena = (accounts.named(server.database, name) for name in ("rita", "rolf", "sena"))
    study.create(server.database, ("flagship-7", "lstm-3"), cases(4), [rita, rolf], sena)
    forms = set()

    def rate(username, count, likes, device=DESKTOP):
        page = visit(username, "/", device)
        sent = []
        page.on("response", lambda response: sent.append(json.dumps([response.url, response.headers])))
        page.get_by_role("link", name="Rate").click()
        for number in range(1, count + 1):
            expect(page.locator("h1")).to_contain_text(f"Case {number} of {count}")
            sent.append(page.content())
            forms.add(re.sub(r"(Good|Poor) text|\d", "", page.locator("main").inner_html().partition("csrf")[0]))
            liked_first = likes(page.locator(".reference").inner_text()) in page.locator("#first").inner_text()
            for aspect in study.ASPECTS:
                page.locator(f"[name={aspect}][value={'first' if liked_first else 'second'}]").check()
            page.locator(f"[name=first_helpful][value={json.dumps(liked_first)}]").check()
            page.locator(f"[name=second_helpful][value={json.dumps(not liked_first)}]").check()
            if number == count and username != "rolf":
                inspect(page, f"rate-{username}")
            press(page, "Save and go on")
        expect(page.locator("main")).to_contain_text("Nothing waiting")
        assert not re.search("flagship|lstm|baseline|system_first|stay-\\d", " ".join(sent))

    rate("rita", 4, lambda reference: "Good")
    rate("rolf", 4, lambda reference: "Poor" if "3" in reference else "Good")
    rate("sena", 1, lambda reference: "Poor", TABLET)
    assert len(forms) == 1  # but for the texts, a page is the same whichever system is first

    page = visit("root", "/studies")
    inspect(page, "studies")
    page.get_by_role("link", name="Report").click()
    expect(page.locator("h1")).to_contain_text("4 of 4 cases decided, 1 of them with the senior rater")
    expect(page.locator("#aspects tbody tr").first.locator("strong")).to_have_text(["75.0%", "0.0%", "25.0%"])
    inspect(page, "report")
