"""One sentence for a value that was followed through the stay, in place of the tables that hold it."""

import re
from collections.abc import Iterator
from functools import cache

from dischargekit.clinical.chart import Chart, Passage
from dischargekit.record import Note, Source
from dischargekit.writers.grounded.course.rules import PATTERNS, kinds, topics

NUMBER = r"\d[\d,]*(?:\.\d+)?"
IN_A_SENTENCE = re.compile(r"(?:[A-Za-z/+]+ ){4}$")
Reading = tuple[float, str, Source]


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """A name and its value; a row of a table, or "2.1 -> 2.3", has several."""
    # With the word boundary checked after each name, the search can leap to a name's first letter.
    names = "|".join(rf"{one}(?<!\w{one})" for one in topics().trends[name].names.split("|"))
    return re.compile(
        rf"(?:{names})(?: of| was| peak(?:ed)?(?: at)?)?[ :=-]{{1,20}}"
        rf"(?P<values>{NUMBER}(?:\*?(?: {{2,20}}|(?: \([^()]{{1,30}}\))? ?(?:-?>|→) ?){NUMBER}){{0,30}})"
        r"(?![\d/]|\.\d| ?(?:g|meq|mg|units?)\b(?!/))(?P<unit> ?(?:lb|kg))?"
        r"(?! (?:in (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|20\d\d)|last [mwy]|(?:at )?baseline))"
    )


def repeats(text: str, trends: list[tuple[str, str]]) -> bool:
    """Whether the text opens with a value that adds nothing to the sentence on it."""
    matches = ((_pattern(name).match(text.lower()), told) for name, told in trends)
    return any(match and ("last" in told or match["values"].split()[0] in told) for match, told in matches)


def measured(chart: Chart) -> Iterator[Passage]:
    for section in chart.sections:
        if section.kind in kinds()["measured"]:
            yield section.passage
        elif section.kind in kinds()["may_run_on"]:
            yield from (
                item.passage for item in section.items[-6:] if len(PATTERNS.vital_or_lab.findall(item.passage.text)) > 2
            )


def _readings(passages: list[Passage], name: str) -> Iterator[Reading]:
    told: set[str] = set()
    for passage in passages:
        text = passage.text.lower()
        for match in _pattern(name).finditer(text) if len(text) == len(passage.text) else ():
            before = passage.text[max(match.start() - 90, 0) : match.start()]
            in_its_words = before[-30:] + match[0]
            if in_its_words in told and IN_A_SENTENCE.search(before):  # copied forward from an earlier day
                continue
            told.add(in_its_words)
            if not PATTERNS.not_a_reading.search(before[-20:]) and before.rfind("URINE") <= before.rfind("BLOOD"):
                # A row of a table ends with its line.
                values = passage.source(*match.span("values")).quote.partition("\n")[0]
                source, unit = passage.source(*match.span()), (match["unit"] or "").strip()
                for value in re.findall(NUMBER, re.sub(r"\(.*?\)", "", values)):
                    yield float(value.replace(",", "")), f"{value.rstrip(',')} {unit}".strip(), source


def trend(passages: list[Passage], notes: tuple[Note, ...], name: str) -> tuple[str, list[Source]] | None:
    """ "Creatinine 2.1 initially, peak 2.3, last 1.5." """
    if not notes or not (readings := list(_readings(passages, name))):
        return None
    first, last, worst = readings[0], readings[-1], topics().trends[name].worst
    highest, lowest = max(readings, key=lambda reading: reading[0]), min(readings, key=lambda reading: reading[0])
    if worst == "none" and len(readings) < 2:
        return None
    if worst == "latest":
        return f"{name} {last[1]}.", [last[2]]
    days = {note.name: note.time and note.time.date() for note in notes}
    is_on_arrival = days.get(first[2].note) == days[notes[0].name] if notes[0].time else first[2].note == notes[0].name
    told = [("{} initially" if is_on_arrival else "{} earlier in the stay", first)]
    if worst in ("peak", "either") and highest[0] > max(first[0], last[0]):
        told.append(("peak {}", highest))
    if worst in ("nadir", "either") and lowest[0] < min(first[0], last[0]):
        told.append(("nadir {}", lowest))
    if highest[0] != lowest[0]:
        told.append(("peak {}" if "peak" in last[2].quote else "last {}", last))
    elif not is_on_arrival or "peak" in last[2].quote or len(readings) > 1:
        told = [("{}", last)]
    return f"{name} {', '.join(words.format(reading[1]) for words, reading in told)}.", [r[2] for _, r in told]
