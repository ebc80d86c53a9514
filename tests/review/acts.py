"""Short ways to look at a stay, and a writer that takes its time."""

import threading
import time

from dischargekit.draft import Statement, Statements, english
from dischargekit.render import Options
from dischargekit.review import edits, stays
from dischargekit.review.study import ASPECTS, Answers, Case


def line_with(stay, words, document="instructions"):
    lines = edits.lines(stay.draft, stay.review.edits)
    return next(line for line in lines if words in line.texts["en"] and line.document == document)


def kinds(stay):
    return [question.finding.kind for question in stay.review.blocking]


def printed(desk, who, stay, language="en", format="text"):
    return desk.export(who, stay.id, format, language, Options(("instructions",))).decode()


def once_drafted(database, stay_id):
    deadline = time.monotonic() + 60
    while (stay := stays.load(database, stay_id)).state == "drafting":
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return stay


class SlowWriter:
    """A model that writes when it is told to, or raises `failure`."""

    name = "slow"

    def __init__(self, failure=None):
        self.started, self.go, self.failure = threading.Event(), threading.Event(), failure

    def write(self, facts, experience):
        self.started.set()
        if self.failure:
            raise self.failure
        assert self.go.wait(60)
        prose = [Statement("why", english(text), "model") for text in ("You had heart failure.", "You had gout.")]
        return Statements(tuple(prose), ())


def cases(count):
    return [Case(f"stay-{n}", f"Reference {n}.", f"Good text {n}.", f"Poor text {n}.") for n in range(count)]


def answers(task, better="Good", hard=False):
    """Of a rater for whom the text that opens with `better` wins, and alone is helpful."""
    liked = (task.first.startswith(better), task.second.startswith(better))
    choice = "first" if liked[0] else "second" if liked[1] else "tie"
    return Answers(dict.fromkeys(ASPECTS, choice), liked, hard)
