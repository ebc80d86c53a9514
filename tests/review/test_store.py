"""Every test here runs on SQLite, and on a PostgreSQL that this module starts."""

import os
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text
from sqlalchemy.exc import DBAPIError

from dischargekit.errors import InputError
from dischargekit.pipeline import Drafter
from dischargekit.review import accounts, audit, credentials, learning, stays, study, study_report, tables
from dischargekit.review.database import Database
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from dischargekit.review.errors import Conflict, NotFound, NotSignedIn, Throttled
from tests.review.acts import SlowWriter, answers, cases, line_with, once_drafted, printed
from tests.review.served import CHART, PASSWORD


@pytest.fixture(scope="module")
def postgres():
    """The folder of a server's socket. It listens on no port."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    assert initdb, "install PostgreSQL to run these tests"
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=tester", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--log=log", "-o", f"-k {folder} -c listen_addresses= -c fsync=off")
        yield folder
        run("pg_ctl", "stop", "--mode=immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "site.sqlite3"
    folder = request.getfixturevalue("postgres")
    with psycopg.connect(host=folder, user="tester", dbname="postgres", autocommit=True) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return f"postgresql://tester@/postgres?host={folder}"


def count(database, table):
    with database.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_the_migrations_build_the_tables(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_stay_is_the_same_after_reopening(location, ready):
    with closing(Database(location)) as again:
        assert stays.load(again, ready.id) == ready


def test_a_database_from_a_later_release_is_refused(location, database):
    with database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match="newer dischargekit"):
        Database(location)


def test_every_deed_is_in_the_audit_log_which_cannot_be_changed(database, desk, ana, stay):
    desk.view(ana, stay.id)
    stay = desk.override(ana, stay.id, stay.version, stay.review.blocking[0].key, "Ottoline will ask her doctor")
    stay = desk.sign(ana, stay.id, stay.version)
    printed(desk, ana, stay)
    desk.edit(ana, stay.id, stay.version, line_with(stay, "heart failure").id, "Ottoline, you had heart failure.")
    stays.delete(database, "root", stay.id)
    events = audit.events(database, stay.id)[::-1]
    assert [e.action for e in events] == ["upload", "view", "override", "sign", "export", "edit", "reopen", "delete"]
    assert not any(word in str(events) for word in ("Ottoline", "amlodipine", "heart"))
    truncate = [] if database.file else ["TRUNCATE audit"]
    for statement in ("UPDATE audit SET actor = 'ben'", "DELETE FROM audit", *truncate):
        with pytest.raises(DBAPIError, match="append-only"), database.write() as connection:
            connection.execute(text(statement))


def test_of_saves_made_at_once_one_is_kept_and_the_rest_are_told(database, desk, ana, stay):
    line = line_with(stay, "heart failure").id

    def save(number):
        with suppress(Conflict):
            return desk.edit(ana, stay.id, stay.version, line, f"Version {number}.")

    with ThreadPoolExecutor(8) as pool:
        (saved,) = filter(None, pool.map(save, range(8)))
    assert stays.load(database, stay.id) == saved
    assert [event.action for event in audit.events(database, stay.id)] == ["edit", "upload"]


def test_search_ignores_case_accents_and_wildcards(database, desk, admit, ana, ready):
    desk.sign(ana, ready.id, ready.version)
    other = admit(CHART.replace("Muñoz", "O'Hara").replace("Z-90817", "Y-1").replace("Heart failure", "Asthma"))

    def found(*query):
        return [row.id for row in stays.search(database, *query)]

    assert found("ottoline MUNOZ") == found("z-90817") == found("heart") == found("", "signed") == [ready.id]
    assert found("o'hara") == found("ottoline", "open") == [other.id]
    assert found("%") == found("_") == found("\0' OR 1=1") == []
    assert found("") == [other.id, ready.id]
    assert found("", None, other.id) == [ready.id]
    assert stays.counts(database) == {"open": 1, "signed": 1}


def test_odd_characters_in_a_chart_are_stored(database, desk, ana, admit):
    stay = admit(CHART + "\nNote: 💊 \u202e \x0c")
    stay = desk.add_line(ana, stay.id, stay.version, "", "A\0B 💊")
    assert line_with(stays.load(database, stay.id), "💊", "course")


def test_deleting_a_stay_takes_all_of_it_and_never_frees_its_id(database, desk, admit, ana, ready):
    desk.sign(ana, ready.id, ready.version)
    stays.delete(database, "root", ready.id)
    assert [count(database, table) for table in (tables.stays, tables.contents, tables.signatures)] == [0, 0, 0]
    if database.file:
        assert not any(b"ttoline" in file.read_bytes() for file in database.file.parent.iterdir())
    with pytest.raises(NotFound):
        desk.view(ana, ready.id)
    assert admit().id > ready.id


def test_a_slow_writer_shows_its_progress_and_survives_a_restart(database, ana, stay):
    before = Desk(database, Drafting(database, Drafter(SlowWriter())))  # stopped before it wrote anything
    first, second = before.admit(ana, stay.record), before.admit(ana, stay.record)
    with pytest.raises(Conflict, match="no draft"):
        before.sign(ana, first.id, first.version)

    writer = SlowWriter()
    after = Drafting(database, Drafter(writer))
    after.start()
    assert writer.started.wait(60)
    assert after.progress(first.id).startswith("Writing for")
    assert after.progress(second.id) == "Waiting behind 1"
    writer.go.set()
    done = [once_drafted(database, waiting.id) for waiting in (first, second)]
    after.stop()
    assert [(stay.state, stay.draft.writer) for stay in done] == [("open", "slow")] * 2


def test_logins_are_throttled_until_a_new_password_is_set(database, ana):
    credentials.redeem(database, credentials.issue(database, "root", "link", ana), PASSWORD)
    assert accounts.authenticate(database, " Ana ", PASSWORD, "here") == ana
    for _ in range(accounts.FAILURES_BY_NAME):
        with pytest.raises(NotSignedIn):
            accounts.authenticate(database, "ana", "a wrong guess", "here")
    with pytest.raises(Throttled):
        accounts.authenticate(database, "ana", PASSWORD, "elsewhere")
    credentials.redeem(database, credentials.issue(database, "root", "link", ana), PASSWORD)
    assert accounts.authenticate(database, "ana", PASSWORD, "here") == ana
    with database.read() as connection:
        assert connection.scalar(select(tables.accounts.c.password).filter_by(id=ana.id)).startswith("$argon2id$")


def test_sessions_end_when_idle_and_when_old(database, ana, monkeypatch):
    start = time.time()
    idle, busy = (credentials.issue(database, "ana", "session", ana) for _ in range(2))

    def holder_after(minutes, secret):
        monkeypatch.setattr(time, "time", lambda: start + 60 * minutes)
        return credentials.holder(database, "session", secret)

    assert holder_after(31, idle) is None
    assert all(holder_after(minutes, busy) == ana for minutes in range(25, 12 * 60, 25))
    assert holder_after(12 * 60 + 1, busy) is None


def test_accounts_keep_their_names_and_one_administrator(database, people):
    with pytest.raises(InputError, match="taken"), database.write() as connection:
        accounts.add(connection, "root", "ANA", "Another Ana", {"rater"})
    with pytest.raises(InputError, match="last administrator"):
        accounts.set_roles(database, "root", people["root"], {"clinician"})
    token = credentials.issue(database, "ana", "token", people["ana"], "the EHR")
    assert credentials.holder(database, "session", token) is None
    accounts.set_roles(database, "root", people["ana"], set())
    accounts.set_roles(database, "root", people["ana"], {"clinician"})
    assert credentials.holder(database, "token", token) is None


def test_the_writers_record_counts_first_signatures_and_first_findings(database, desk, ana, admit, ready):
    desk.sign(ana, ready.id, ready.version)
    other = admit()
    other = desk.amend(ana, other.id, other.version, "amlodipine", "continue")
    for words in ("Call us with any question.", "Bring this sheet."):
        other = desk.add_line(ana, other.id, other.version, line_with(other, "heart failure").id, words)
        for question in other.review.blocking:
            other = desk.override(ana, other.id, other.version, question.key, "As I told her")
        other = desk.sign(ana, other.id, other.version)
    (record,) = learning.writers(database)
    assert (record.writer, record.stays, record.untouched) == ("grounded", 2, 0.5)
    assert 0 < record.share_edited < 0.05
    assert 0 < record.median_seconds < 60
    assert dict(record.findings)["unexplained_medicine"] == 2


def test_raters_who_work_at_once_refer_each_disagreement_once(database, people):
    raters, senior = [people["rita"], people["rolf"]], people["sena"]
    study_id = study.create(database, ("ours", "theirs"), cases(10), raters, senior)

    def rate_all(who, better):
        while task := study.next_task(database, who, study_id):
            study.rate(database, who, study_id, task.position, answers(task, better))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(rate_all, raters, ("Good", "Poor")))
    assert study_report.overview(database) == [(study_id, 20, 30)]
    rate_all(senior, "Good")
    report = study_report.report(database, study_id)
    assert (report.decided, report.settled) == (10, 10)
    assert [result.shares["win"].count for result in report.aspects] == [10, 10, 10]
