"""Signed instructions as a library and as a corpus."""

import pytest

from dischargekit.corpus import Corpus
from dischargekit.errors import InputError
from dischargekit.pipeline import Drafter
from dischargekit.review import learning
from dischargekit.review.desk import Desk
from dischargekit.review.drafting import Drafting
from tests.review.acts import line_with
from tests.review.served import CHART

ADVICE = "Keep a small notebook of how your breathing feels each day."


@pytest.fixture
def sign_with_advice(desk, ana, admit):
    def sign(record_number):
        stay = admit(CHART.replace("Z-90817", record_number))
        stay = desk.amend(ana, stay.id, stay.version, "amlodipine", "stop")
        stay = desk.add_line(ana, stay.id, stay.version, line_with(stay, "sodium").id, ADVICE)
        for question in stay.review.blocking:
            stay = desk.override(ana, stay.id, stay.version, question.key, "Our ward's advice")
        return desk.sign(ana, stay.id, stay.version)

    return sign


def test_a_running_server_reuses_advice_once_it_was_signed_for_five_patients(
    database, ana, stay, sign_with_advice, tmp_path
):
    library = tmp_path / "library"
    desk = Desk(database, Drafting(database, Drafter(), library))

    def next_sheet():
        learning.add_to_library(database, library)
        return desk.admit(ana, stay.record).draft.text("instructions")

    for record_number in ("A-1001", "A-1002", "A-1003", "A-1004", "A-1004"):
        sign_with_advice(record_number)
    assert ADVICE not in next_sheet()
    sign_with_advice("A-1005")
    assert ADVICE in next_sheet()


def test_the_corpus_holds_signed_stays_only_with_their_edits(database, stay, sign_with_advice, tmp_path):
    with pytest.raises(InputError, match="no stay is signed"):
        learning.export_corpus(database, tmp_path / "corpus")
    sign_with_advice("A-1001")
    assert learning.export_corpus(database, tmp_path / "corpus") == 1
    (pair,) = Corpus.open(tmp_path / "corpus").stays()
    assert ADVICE in pair.instructions
    assert ADVICE not in pair.source
    assert "amlodipine (stopped)" in pair.source
