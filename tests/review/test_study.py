"""The blinded study and its figures. Every rating here is made up by the test."""

import json

import pytest

from dischargekit.errors import InputError
from dischargekit.review import accounts, study, study_report
from dischargekit.review.errors import Conflict, Forbidden, NotFound
from tests.review.acts import answers, cases


@pytest.fixture
def start(database, people):
    raters = [people["rita"], people["rolf"]]
    return lambda count: study.create(database, ("ours", "theirs"), cases(count), raters, people["sena"])


def rate_all(database, who, study_id, answer=answers):
    seen = []
    while task := study.next_task(database, who, study_id):
        study.rate(database, who, study_id, task.position, answer(task))
        seen.append(task)
    return seen


def test_the_sample_is_seeded_and_only_of_stays_that_all_inputs_have(tmp_path):
    for name, ids in {"system": range(300), "baseline": range(50, 400), "references": range(400)}.items():
        rows = (json.dumps({"id": str(n), "text": f" {name}   {n}\n\n\nEnd. "}) for n in ids)
        (tmp_path / f"{name}.jsonl").write_text("\n".join(rows))
    files = [tmp_path / f"{name}.jsonl" for name in ("system", "baseline", "references")]
    sampled = study.sample(*files, "instructions", 200, "test", 0)
    assert sampled == study.sample(*files, "instructions", 200, "test", 0)
    assert sampled != study.sample(*files, "instructions", 200, "test", 1)
    assert len({case.stay for case in sampled} & set(map(str, range(50, 300)))) == 200
    assert all(case.system == f"system {case.stay}\nEnd." for case in sampled)
    with pytest.raises(InputError, match="only 250 stays"):
        study.sample(*files, "instructions", 251, "test", 0)


@pytest.mark.parametrize("names", ["rita rita sena", "rita ana sena", "rita sena rolf", "rita sena"])
def test_a_study_takes_three_people_in_the_right_roles(database, people, names):
    *raters, senior = (people[name] for name in names.split())
    with pytest.raises(InputError, match="rater"):
        study.create(database, ("ours", "theirs"), cases(2), raters, senior)


def test_each_rater_has_an_order_of_their_own_with_each_system_first_equally_often(database, people, start):
    study_id = start(20)
    seen = [rate_all(database, people[name], study_id) for name in ("rita", "rolf")]
    assert [sum(task.first.startswith("Good") for task in tasks) for tasks in seen] == [10, 10]
    assert [task.reference for task in seen[0]] != [task.reference for task in seen[1]]
    with pytest.raises(NotFound):  # they agreed, so the senior rater has nothing
        study.next_task(database, people["sena"], study_id)
    with pytest.raises(Conflict):
        study.rate(database, people["rita"], study_id, 1, answers(seen[0][0], "Poor"))


def test_the_report_counts_what_was_agreed_and_what_was_settled(database, people, start):
    def by_number(likes, hard=()):
        return lambda task: answers(task, likes[n := int(task.reference[-2])], n in hard)

    study_id = start(10)
    rate_all(database, people["rita"], study_id, by_number(["Good"] * 6 + ["Poor"] * 2 + ["Neither"] * 2, hard=[0]))
    rate_all(database, people["rolf"], study_id, by_number(["Good"] * 5 + ["Poor"] * 3 + ["Neither"] * 2))
    assert study_report.report(database, study_id).decided == 8
    settled = rate_all(database, people["sena"], study_id, by_number({0: "Neither", 5: "Good"}))
    report = study_report.report(database, study_id)
    fluency = report.aspects[0]
    assert (len(settled), report.decided, report.settled) == (2, 10, 2)
    assert {name: share.count for name, share in fluency.shares.items()} == {"win": 5, "tie": 3, "loss": 2}
    assert (fluency.shares["win"].low, fluency.shares["win"].high) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert (fluency.agreement, fluency.kappa) == pytest.approx((0.9, (0.9 - 0.4) / (1 - 0.4)))
    assert fluency.p_value == pytest.approx(2 * (1 + 7 + 21) / 2**7)
    assert [result.shares["helpful"].count for result in report.helpfulness] == [5, 2]


def test_a_rater_who_is_an_administrator_cannot_read_the_report_early(database, people, start, client):
    study_id = start(2)
    accounts.set_roles(database, "root", people["rita"], {"rater", "admin"})
    with pytest.raises(Forbidden):
        study_report.report(database, study_id, people["rita"])
    rita = client("rita")
    assert not any("theirs" in rita.get(path).text for path in ("/studies", "/studies/1/report", "/audit"))
    assert "0 of 2 cases" in client("root").get("/studies/1/report").text
