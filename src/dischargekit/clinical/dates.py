"""Whether a chart writes the month or the day first."""

import re
from collections.abc import Iterable
from typing import Literal

from dischargekit.clinical.chart import Chart

DateOrder = Literal["month_first", "day_first"]
# It opens with the slash, which is far quicker to seek than a digit.
DAY_AND_MONTH = re.compile(r"/(?:(?<=[^\d/](\d\d)/)|(?<=[^\d/](\d)/))(\d\d?)/\d\d")


def order_of(dates: Iterable[tuple[str, str]]) -> DateOrder | None:
    """From the first two numbers of each date. None if no date settles it, or if two disagree."""
    pairs = [(int(first), int(second)) for first, second in dates]
    month_first, day_first = any(a <= 12 < b for a, b in pairs), any(b <= 12 < a for a, b in pairs)
    return None if month_first == day_first else "month_first" if month_first else "day_first"


def date_order(chart: Chart) -> DateOrder | None:
    text = "".join(f" {section.passage.text}" for section in chart.sections)
    return order_of((two_digits or one, second) for two_digits, one, second in DAY_AND_MONTH.findall(text))
