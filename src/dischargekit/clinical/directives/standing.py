"""How far the place of a sentence in its note makes it an order to the patient."""

import re
from enum import Enum, auto

from dischargekit.clinical.chart import Section, Sentence
from dischargekit.clinical.directives.voice import is_narrative
from dischargekit.clinical.directives.wordlists import PATTERNS, SENTENCES, is_any, looks_ahead, outlasts_the_stay
from dischargekit.clinical.heading_words import kind_of, words_of
from dischargekit.clinical.pasted import late_notes

ORDERS = {"instructions", "plan", "activity", "diet", "care", "warnings", "follow_up", "pending", "disposition"}
MEDICINES = {"discharge_medicines", "medicines"}
PROSE = {"course", "assessment", "condition", "other", "diagnoses", "secondary_diagnoses", *MEDICINES}
ASIDES = {"consults", "addendum", "imaging", "results", "procedures"}
ADVISING = {"assessment", "imaging", "consults", "addendum", "other", *ORDERS}
# Quicker to look for than the patterns that need one of them.
ADVISING_WORDS = re.compile(
    r"rec|incidental|need|outp|dc|d/c|discharge| pp|postpartum|should| to [ctwkba]|911|988|appt|appoint|visit"
    r"|pregn|out|not |pend|home|mailed|keep a"
)
PASTED = {"diet", "care", "activity"}  # "NUTRITION:", "NURSING:"
STORY = {"present_illness", "course", "exam"}
AFTER_THE_HISTORY = {"course", "follow_up", "instructions", "discharge_medicines"}
LATE = {"course", "condition", "assessment", "other", *ORDERS}
NEVER_CLOSING = {"condition", "diagnoses", "secondary_diagnoses"}
ABOUT_HOME_LIFE = re.compile(r"(?i)(?:[\w-]+ ){0,3}(?:diet|activity)\b")
LAST_WORDS = 6  # sentences at the end of a course, where it tells what was arranged
TITLE = re.compile(r"\s*(?=.*\b(?i:orders|summary|note)\b).{0,100}\n(?=\s*\S)")
MOST_ORDERS = 30  # sentences under one unknown heading


class SaidBy(Enum):
    ORDERS = auto()  # under a heading for instructions: all of it counts
    PROSE = auto()  # in the narrative: it counts if it looks ahead
    CLOSING = auto()  # among the orders that end a narrative: it counts if it could be one
    REPORTED = auto()  # after words such as "was counseled on": it counts if it is of a kind that orders are
    ADVICE = auto()  # in an earlier note or a consult, but meant for home: it counts unless the orders cover it
    ASIDE = auto()  # in a consult or a report: it counts only if a rule takes all of it


def _tells_an_order(text: str) -> bool:
    return is_any(text, "of_later") or bool(PATTERNS.reported.search(text) or PATTERNS.reported_after.search(text))


def _is_worded_as_an_order(text: str) -> bool:
    return bool(PATTERNS.forbids.match(text) or PATTERNS.allows.match(text)) or bool(ABOUT_HOME_LIFE.match(text))


class Standing:
    """For the sections of one note. `is_recent`: only final notes come after it."""

    def __init__(self, sections: list[Section], is_recent: bool) -> None:
        self._is_recent = is_recent
        self._kinds = {section.kind for section in sections}
        self.is_orders_note = not self._kinds & STORY
        self._header = sections[0]
        title = TITLE.match(self._header.passage.origin.text)
        self._title_end = title.end() if title else 0
        self._is_an_order_sheet = self.is_orders_note and "orders" in self._header.passage.text[:100].lower()
        self._last_course = max((s.passage.start for s in sections if s.kind == "course" and s.items), default=0)
        self._home_list = max((s.passage.start for s in sections if s.kind == "home_medicines"), default=0)
        pasted = [s for s in sections if s.kind == "consults" and s.final and s.passage.start < self._home_list]
        self._late_notes = {note.passage.start for note in late_notes(pasted)}
        self._ahead: set[int] = set()  # where the sentences of the narrative start that look ahead
        told = [sentence for s in sections if s.kind == "course" for item in s.items for sentence in item.sentences]
        self._last_words = told[-LAST_WORDS:][0].passage.start if told else 0
        self._closing = self._find_closing([section for section in sections if section.final])

    def _is_prose(self, section: Section) -> bool:
        if section.kind == "present_illness":
            return not self._kinds & AFTER_THE_HISTORY
        is_inside_the_course = section.within == "course" and section.kind not in ("follow_up", "pending", "warnings")
        return section.kind in PROSE or is_inside_the_course

    def _find_closing(self, sections: list[Section]) -> float:
        """Where the note turns from the past to orders: the start of the tail in which orders most outnumber events."""
        closing, lead, best = float("inf"), 0, 0
        for section in reversed(sections):
            is_prose = self._is_prose(section) or section.kind == "addendum"
            for passage in reversed([sentence.passage for item in section.items for sentence in item.sentences]):
                text = passage.text
                if is_prose and looks_ahead(text) and not is_any(text, "within_the_stay"):
                    self._ahead.add(passage.start)
                if (
                    passage.start in self._ahead
                    or (section.kind == "discharge_medicines" and lead <= best)
                    or (section.kind in ORDERS and not is_prose)
                ):
                    lead += 1
                    closing, best = (passage.start, lead) if lead >= best else (closing, best)
                elif is_prose and lead > -3 and is_any(text, "narrative"):
                    lead -= 1
        return closing

    def _is_headed_orders(self, section: Section) -> bool:
        """An unknown heading, such as "ORTHO PROTOCOL", over a few orders and nothing that is past."""
        texts = [sentence.passage for item in section.items for sentence in item.sentences]
        if not section.heading.text or len(texts) > MOST_ORDERS or self._ahead.isdisjoint(text.start for text in texts):
            return False
        return 4 * sum(is_any(text.text, "narrative") for text in texts) < len(texts)

    def is_late(self, section: Section, sentence: Sentence) -> bool:
        """It stands where a final note tells how the stay ended."""
        is_there = sentence.passage.start >= min(self._closing, self._last_words)
        return section.final and is_there and section.kind in LATE

    def _in_an_earlier_note(self, text: str) -> SaidBy | None:
        if not ADVISING_WORDS.search(text.lower()):
            return SaidBy.ADVICE if SENTENCES.opens_for_home.match(text) else None
        if is_any(text, "until_a_test"):
            return None
        if PATTERNS.recommends.search(text):
            return SaidBy.ASIDE
        is_advice = outlasts_the_stay(text) or (self._is_recent and is_any(text, "still_out"))
        return SaidBy.ADVICE if is_advice else None

    def of(self, section: Section, sentence: Sentence) -> SaidBy | None:
        text, start, kind = sentence.passage.text, sentence.passage.start, section.kind
        if start < self._title_end and not looks_ahead(text):
            return None  # the service and the date in a note's title are no appointment
        if not section.final:
            return self._in_an_earlier_note(text) if kind in ADVISING else None
        is_prose = self._is_prose(section)
        # Above the medicine lists of a summary stand pasted notes, which hold findings too.
        is_pasted = start < self._home_list and not self.is_orders_note and start not in self._ahead
        if is_pasted and kind in PASTED:
            return SaidBy.CLOSING
        if kind in ORDERS and (not is_prose or (start > self._last_course and not is_any(text, "narrative"))):
            return SaidBy.ORDERS
        if self.is_orders_note and kind in ("results", "imaging", "discharge_medicines", "addendum"):
            return SaidBy.ORDERS if kind != "results" else SaidBy.ASIDE
        is_loose = self._is_an_order_sheet and kind == "other" and section is not self._header
        if is_loose and not kind_of(words_of(section.heading.text)):  # as "Attending" has
            return SaidBy.ORDERS
        if kind == "other" and start >= self._closing and self._is_headed_orders(section):
            return SaidBy.CLOSING if is_pasted else SaidBy.ORDERS
        if start in self._ahead:
            return SaidBy.PROSE
        ends_the_course = self._last_words and self.is_late(section, sentence)
        if ends_the_course and _tells_an_order(text):
            return SaidBy.PROSE
        is_closing = start > self._closing or (ends_the_course and _is_worded_as_an_order(text))
        if is_prose and is_closing and kind not in NEVER_CLOSING and not is_any(text, "narrative"):
            return SaidBy.CLOSING
        if ends_the_course and is_prose and not is_any(text, "narrative"):
            return SaidBy.ASIDE
        if kind in ("consults", "addendum", "assessment", "procedures", "results", "other") and outlasts_the_stay(text):
            return SaidBy.ADVICE
        if kind in ASIDES or (is_prose and (kind != "course" or PATTERNS.pending.search(text))):
            is_current = is_any(text, "aside") and (PATTERNS.pending.search(text) or not is_any(text, "narrative"))
            if is_current:
                return SaidBy.ASIDE
        is_for_home = section.passage.start in self._late_notes and not is_any(text, "within_the_stay")
        return SaidBy.ADVICE if is_for_home and not is_narrative(text) else None
