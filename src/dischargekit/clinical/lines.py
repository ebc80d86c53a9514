"""Cuts a section's body into list entries and paragraphs, and those into sentences."""

import itertools
import re
from collections.abc import Iterator

from msgspec import Struct

LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
MARKER = re.compile(
    r"[ \t]*(?:(\#+\.?\d*[.)]?|[•●▪◦·]|\[(?:[ x]|\d\d?)?\]|[-=]?>(?= +[A-Za-z]))"
    r"|([-*–]+)(?![\d*-])|(\(?\d{1,2}[.)]|[a-h]\)|\d{1,2} -(?= [A-Z])"
    r"|[A-F]\.(?= (?:New|Home|Hold|Stop|Start|Continue|Change|Resume|Medic)))"  # never the C of "C. Diff"
    r"(?!\d| (?:hours|days|times|weeks)\b))[ \t]*"
)
RULE = re.compile(r"[\s=*~+|-]*")
DANGLING = re.compile(
    r"(?:[,(&/]|\b(?:and|or|of|the|an|with|for|to|any|denies|denied|without|by|in|on|at|every|than|then|not|if|is|was"
    r"|your|his|her|until|per|as|Dr\.|not restart|take|more|less|greater|over|under))$"
)
DIRECTION_TAIL = re.compile(
    r"RX \*|Disp\b|Refills?\b|Sig\b|Qty\b|\((?![\w/]{1,5}\) [A-Z])|#\*"
    r"|(?:by|every|as|for|daily|twice|once|then|with|at|until|times|take"
    r"|tablets?|tabs?|mg|hours?|days?|needed|mouth|prn|po|and|or|to|in|of|q\d\w*)\b"
)
MAY_END_A_LINE = re.compile(r"(?:\bthen|ll on|ll in|\bmore|\bless)$")
FIELD = re.compile(
    r"(?:Comments|Phone|Tel|Address|When|Where|Why|Location|Specialty|Follow Up Time|Scheduled Appointment): "
)
LABELLED = re.compile(r"[A-Z][\w/ -]{0,24}:\s")
STOP = re.compile(r"[.!?][\"')]?\s+(?=\S)")
LAST_WORD = re.compile(r"[\w./']*$")
NEVER_LAST = {"dr", "drs", "mr", "mrs", "ms", "st", "vs", "e.g", "i.e", "approx", "q", "ste"}
SELDOM_LAST = {"p.o", "i.v", "i.m", "no", "inc", "incr", "decr", "appt", "wt", "tab", "tabs", "subq", "s.c", "d", "pt"}
OPENER = re.compile(
    r"(?:The|He|She|His|Her|They|We|You|It|This|There|Patient|Pt|No|Do|If|Follow|Call|Return|On|In|At|A|Also|I"
    r"|Repeat|Continue|Diet|Activity|Avoid|Keep|Home|Labs?|Check|Please|Resume|See|Condition|Otherwise|After|Upon|When"
    r"|Should|For|Any|An|As|To|With|Then|Our|My|Mother|Mom|Parents|Take|Use|Stop|Both|All|Once|While|Since|Until)\b"
)
WIDEST_WRAP = 110


class Wrap(Struct, frozen=True):
    """How a note was hard-wrapped. `width` is 0 if it was not."""

    width: int = 0
    leaves_a_space: bool = False  # as in MIMIC, where only a wrapped line ends in a space
    pads_every_line: bool = False  # then a space at a line's end says nothing

    def broke(self, line: str, following: str) -> bool:
        if not self.width or (self.leaves_a_space and not line.endswith(" ")):
            return False
        return len(line.rstrip()) + 1 + len(following.split(maxsplit=1)[0]) >= self.width - self.leaves_a_space


def find_wrap(text: str) -> Wrap:
    lines = text.splitlines()
    broken = [
        line
        for line, following in itertools.pairwise(lines)
        if len(line) > 40 and following[:1].islower() and line.rstrip()[-1:] not in ".:"
    ]
    short = [line for line in lines if 1 < len(line) < 30]
    pads_every_line = sum(line.endswith(" ") for line in short) > 0.9 * len(short) > 0
    if len(broken) < 3:
        return Wrap(pads_every_line=pads_every_line)
    width = sorted(len(line.rstrip()) for line in broken)[len(broken) * 9 // 10]
    full = sum(len(line) > width - 15 for line in broken)
    if (
        width > WIDEST_WRAP
        or full < 0.7 * len(broken)
        or sum(len(line) > width + 15 for line in lines) > len(broken) / 5
    ):
        return Wrap(pads_every_line=pads_every_line)
    leaves_a_space = not pads_every_line and sum(line.endswith(" ") for line in broken) > 0.8 * len(broken)
    return Wrap(width, leaves_a_space, pads_every_line)


def _continues(line: str, following: str, wrap: Wrap, is_a_list: bool, is_marked: bool) -> bool:
    """Whether the break between two lines is a wrap inside one entry."""
    ending, beginning = line.rstrip(), following.lstrip()
    if (
        (DANGLING.search(ending[-12:]) and not (beginning[0].isupper() and MAY_END_A_LINE.search(ending[-6:])))
        or (not is_a_list and (FIELD.match(beginning) or ending.endswith("(MD)")))
        or (is_a_list and DIRECTION_TAIL.match(beginning))
    ):
        return True
    if is_marked and following[0] in " \t" and not line[0].isspace():
        return True
    if wrap.broke(line, following):
        if wrap.leaves_a_space:
            return not (ending.endswith(".") and LABELLED.match(beginning))
        return not LABELLED.match(beginning) and (is_marked or not is_a_list)
    if (
        not (is_a_list or wrap.pads_every_line)
        and line == f"{ending} "
        and len(line) > 50
        and ending[-1] not in ".:?"
        and not LABELLED.match(beginning)
    ):
        return True
    if not beginning[0].islower() or ending.endswith(":"):
        return False
    return is_marked if is_a_list else len(ending) > 30 or (is_marked and not ending.endswith("."))


def split_items(text: str, start: int, end: int, wrap: Wrap, is_a_list: bool) -> Iterator[tuple[str, int, int]]:
    """Each entry's marker and span. In a list, a line in lower case is an entry of its own."""
    item: tuple[str, int, int] | None = None
    previous = ""
    for match in LINE.finditer(text, start, end):
        line = match[0].rstrip("\r\n")
        is_empty = RULE.fullmatch(line)
        marker = MARKER.match(line)
        stop = match.start() + len(line.rstrip())
        if marker and item and line.lstrip().startswith("#*"):  # the wrapped tail of "Disp #*30"
            marker = None
        if item and not is_empty and not marker and _continues(previous, line, wrap, is_a_list, bool(item[0])):
            item = (item[0], item[1], stop)
        else:
            if item:
                yield item
            begin = match.start() + (marker.end() if marker else len(line) - len(line.lstrip()))
            item = None if is_empty or begin >= stop else (marker[0].strip() if marker else "", begin, stop)
        # The first line's length includes the heading that it shares a line with.
        previous = (
            line
            if previous
            else text[max(text.rfind("\n", max(start - 200, 0), start) + 1, start - 200) : start] + line
        )
    if item:
        yield item


def split_sentences(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in STOP.finditer(text):
        last_word = LAST_WORD.search(text, max(stop.start() - 12, start), stop.start())
        word, following = last_word[0].lower() if last_word else "", text[stop.end()]
        if text[stop.start()] == ".":
            is_an_initial = (
                len(word) == 1 and word.isalpha() and not text[stop.start() - 3 : stop.start() - 2].isdigit()
            )
            if word in NEVER_LAST or (word.isdigit() and stop.start() - start < 3):
                continue
            is_a_whole_word = text.startswith("PT", stop.start() - 2)
            is_a_whole_word |= word in ("tab", "tabs") and text[stop.end() : stop.end() + 2].istitle()
            if ((word in SELDOM_LAST and not is_a_whole_word) or is_an_initial) and not OPENER.match(text, stop.end()):
                continue
            if ("." in word or len(word) < 3) and not re.search(r"\dd?$", word) and not following.isupper():
                continue
            if word.startswith("q.") and following.islower():
                continue
        elif following.islower():
            continue
        yield start, stop.start() + len(stop[0].rstrip())
        start = stop.end()
    if start < len(text):
        yield start, len(text)
