import pytest

from dischargekit.scoring.wordnet import find_wordnet
from tests.scoring import oracles


@pytest.fixture(scope="session")
def case_reports(shared_data):
    """The first 100 words of real case reports, and their summaries."""
    return oracles.lead_and_summary(shared_data / "multiclinsum-en" / "test.jsonl.gz")


@pytest.fixture(scope="session")
def nltk_wordnet(tmp_path_factory):
    if find_wordnet() is None:
        pytest.skip("WordNet is not installed")
    return oracles.nltk_wordnet(tmp_path_factory.mktemp("wordnet"))
