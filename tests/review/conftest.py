import pytest
from fastapi.testclient import TestClient

from dischargekit.pipeline import Drafter
from dischargekit.readers import read_files
from dischargekit.review.database import Database
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from dischargekit.review.web.app import create_app
from dischargekit.review.web.site import Site
from dischargekit.settings import Settings
from tests.review.served import CHART, add_people, log_in


@pytest.fixture(scope="session")
def drafter():
    return Drafter()


@pytest.fixture
def location(tmp_path):
    return tmp_path / "site.sqlite3"


@pytest.fixture
def database(location):
    opened = Database(location)
    yield opened
    opened.close()


@pytest.fixture
def people(database):
    return add_people(database)


@pytest.fixture
def ana(people):
    return people["ana"]


@pytest.fixture
def desk(database, drafter):
    return Desk(database, Drafting(database, drafter))


@pytest.fixture
def admit(desk, ana):
    return lambda text=CHART: desk.admit(ana, read_files({"note.txt": text.encode()}, "stay"))


@pytest.fixture
def stay(admit):
    """Amlodipine is unexplained, which blocks signing."""
    return admit()


@pytest.fixture
def ready(desk, ana, stay):
    return desk.amend(ana, stay.id, stay.version, "amlodipine", "stop")


@pytest.fixture
def app(database, desk):
    return create_app(Site(database, desk, Settings(), "http://localhost"))


@pytest.fixture
def client(app, database, people):
    """A client logged in as the given person, or an anonymous one."""

    def make(username=None):
        made = TestClient(app, "http://localhost", follow_redirects=False)
        return log_in(made, database, username) if username else made

    return make
