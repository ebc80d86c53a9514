"""One sentence for a value that was followed through the stay, in place of the tables that hold it."""

import re
from collections.abc import Iterator
from functools import cache

from dischargekit.clinical.chart import Chart
from dischargekit.record import Source
from dischargekit.writers.grounded.course.rules import topics

NUMBER = r"\d[\d,]*(?:\.\d+)?"
MEASURED = ("present_illness", "exam", "results", "other")
NOT_A_READING = re.compile(
    r"(?i)(?:baseline|b/l|goal|target|dry|birth|if|for|until|prior|usual|peak|nadir|last \w+)\W{0,2}(?:\w+ )?$"
)
Reading = tuple[float, str, Source]


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """A name and its value; a row of a table, or "2.1 -> 2.3", has several."""
    return re.compile(
        rf"\b(?:{topics().trends[name].names})(?: of| was)?[ :=-]{{1,20}}"
        rf"(?P<values>{NUMBER}(?:\*?(?: {{2,20}}| ?(?:->|→) ?){NUMBER}){{0,30}})(?![\d/%]|\.\d| ?(?:g|meq|mg|units?)\b(?!/))(?P<unit> ?(?:lb|kg))?"
    )


def _readings(chart: Chart, name: str) -> Iterator[Reading]:
    for section in chart.of(*MEASURED):
        for item in section.items:
            text = item.passage.text.lower()
            for match in _pattern(name).finditer(text) if len(text) == len(item.passage.text) else ():
                if not NOT_A_READING.search(text[max(match.start() - 20, 0) : match.start()]):
                    source, unit = item.passage.source(*match.span()), (match["unit"] or "").strip()
                    for value in re.findall(NUMBER, match["values"]):
                        yield float(value.replace(",", "")), f"{value.rstrip(',')} {unit}".strip(), source


def trend(chart: Chart, name: str) -> tuple[str, list[Source]] | None:
    """ "Creatinine 2.1 at first, peak 2.3, last 1.5." """
    readings = list(_readings(chart, name))
    if len({value for value, _, _ in readings}) < 2:
        return None
    first, last, worst = readings[0], readings[-1], topics().trends[name].worst
    told = [("{} at first", first)]
    highest, lowest = max(readings, key=lambda reading: reading[0]), min(readings, key=lambda reading: reading[0])
    if worst in ("peak", "either") and highest[0] > max(first[0], last[0]):
        told.append(("peak {}", highest))
    if worst in ("nadir", "either") and lowest[0] < min(first[0], last[0]):
        told.append(("nadir {}", lowest))
    told.append(("last {}", last))
    return f"{name} {', '.join(words.format(reading[1]) for words, reading in told)}.", [r[2] for _, r in told]
