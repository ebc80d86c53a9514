"""Drafts stays. The queue is the stays whose state is "drafting", so a restart loses none of it."""

import logging
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from dischargekit.errors import InputError
from dischargekit.knowledge.library import MANIFEST, Library
from dischargekit.pipeline import Drafter
from dischargekit.review import audit, edits, stays
from dischargekit.review.amendments import size_of
from dischargekit.review.database import Database
from dischargekit.review.errors import Conflict, NotFound
from dischargekit.review.questions import facts_of, questions
from dischargekit.review.stays import Stay
from dischargekit.review.worded import word

LOOK_EVERY = 5  # seconds
LONG_CHART = 500_000  # characters; about two seconds of drafting
logger = logging.getLogger("dischargekit.review")


def log_failure(error: BaseException) -> None:
    """Where it happened, but not the message, which may quote the chart."""
    logger.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


class Drafting:
    def __init__(self, database: Database, drafter: Drafter, library: Path | None = None) -> None:
        self._database, self._drafter, self._library = database, drafter, library
        self._library_time = 0.0
        self._wake, self._stopped = threading.Event(), False
        self.current: tuple[int, float] | None = None  # the stay in hand, and since when

    def submit(self, stay: Stay) -> Stay:
        """A stay whose chart is new, ready to save. A long chart, or any writer but the rules, is left to the queue."""
        if size_of(stay.record) > LONG_CHART:
            return replace(stay, state="drafting")
        facts_of(stay.record)  # what is no chart is refused now, not in the queue
        return self._drafted(stay) if self._drafter.writer.name == "grounded" else replace(stay, state="drafting")

    def checked(self, stay: Stay, edited: edits.Edits) -> Stay:
        """The stay with these edits, and the findings that then stand."""
        assert stay.draft
        found = questions(self._drafter.library, stay.record, stay.draft, edited)
        return replace(stay, state="open", review=replace(stay.review, edits=edited, questions=found, error=""))

    def progress(self, stay_id: int) -> str:
        current = self.current
        if current and current[0] == stay_id:
            return f"Writing for {time.time() - current[1]:.0f} s"
        ahead = sum(other < stay_id for other in stays.in_state(self._database, "drafting"))
        return f"Waiting behind {ahead}" if ahead else "Next"

    def _drafted(self, stay: Stay) -> Stay:
        self._follow_the_library()
        facts = facts_of(stay.record)
        draft = word(self._drafter.draft_facts(facts), facts)
        review = stay.review if stay.draft else replace(stay.review, raised=tuple(f.kind for f in draft.findings))
        return self.checked(replace(stay, draft=draft, review=review), edits.carried_over(review.edits, draft))

    def _follow_the_library(self) -> None:
        """`review learn` replaces it while the server runs. If it cannot be opened, the last one serves."""
        if self._library:
            with suppress(OSError, InputError):
                if (changed := (self._library / MANIFEST).stat().st_mtime) != self._library_time:
                    self._drafter.library, self._library_time = Library.open(self._library), changed

    def start(self) -> None:
        threading.Thread(target=self._work, name="drafting", daemon=True).start()

    def wake(self) -> None:
        self._wake.set()

    def stop(self) -> None:
        self._stopped = True
        self.wake()

    def _work(self) -> None:
        while not self._stopped:
            self._wake.clear()
            try:
                if waiting := stays.in_state(self._database, "drafting"):
                    self._draft(waiting[0])
                    continue
            except Exception as error:  # the database is away, and may come back
                log_failure(error)
            self._wake.wait(LOOK_EVERY)

    def _draft(self, stay_id: int) -> None:
        # A stay that changed meanwhile is still in the queue, or is gone.
        with suppress(Conflict, NotFound):
            stay = stays.load(self._database, stay_id)
            self.current = (stay_id, time.time())
            try:
                done = self._drafted(stay)
            except Exception as error:
                log_failure(error)
                cause = str(error) if isinstance(error, InputError) else "the writer failed: see the server's log"
                done = replace(stay, state="failed", review=replace(stay.review, error=cause))
            finally:
                self.current = None
            with self._database.write() as connection:
                stays.update(connection, stay, done, stay.updated_by)
                audit.log(connection, "(writer)", "draft" if done.state == "open" else "draft failed", stay_id)
