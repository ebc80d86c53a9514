"""An order is only a question where its sentence says something of the medicine that no rule has read."""

import re
from itertools import takewhile

from dischargekit.clinical.chart import Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.order import Order

STOP_WORD = re.compile(r"stop|discont|termin|withdr|ce[as]|h[eo]ld|suspen|taking", re.IGNORECASE)
LONGEST_TAIL = 400


def _is_by_default(order: Order) -> bool:
    return order.taken and not order.cue


def _is_bare(order: Order) -> bool:
    return _is_by_default(order) and not order.text.strip(" .,")


def has_an_unread_stop(order: Order, tail: str, sentence: Sentence) -> bool:
    """`tail` is all that stands between its name and the next. It may be the bleeding that has stopped."""
    if not (order.taken and STOP_WORD.search(tail) and (stop := CUES.unread_stop.match(tail[:LONGEST_TAIL]))):
        return False
    at = order.name.end + stop.start("word")
    others = (m for m in sentence.mentions if m.concept.kind != "specialist" and m.start >= order.name.end)
    return not any(0 <= at - mention.end < len(" has been ") + 1 for mention in others)


def in_doubt(orders: list[Order], text: str) -> list[Order]:
    """In a list, where a name needs no verb: "She cannot tolerate Lipitor", "Coumadin is out of the question"."""
    first, found = orders[0], []
    if first.name.start and _is_by_default(first) and CUES.doubt_before.search(text[: first.name.start][-120:]):
        found += [first, *takewhile(_is_bare, orders[1:])]
    for at, order in enumerate(orders):
        if _is_by_default(order) and CUES.doubt_after.match(order.text) and not order.directions.dosed:
            row = list(takewhile(_is_bare, reversed(orders[max(0, at - 20) : at])))
            found += [order, *(row if order.text.startswith(("are", "were", "have")) else ())]
    return found
