"""In a list, a name with no verb is an order. In a sentence that says something unknown of it, it is a question."""

from itertools import takewhile

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.order import Order


def _is_by_default(order: Order) -> bool:
    return order.taken and not order.cue


def _is_bare(order: Order) -> bool:
    return _is_by_default(order) and not order.text.strip(" .,")


def in_doubt(orders: list[Order], text: str) -> list[Order]:
    """ "She cannot tolerate Lipitor", "Coumadin is out of the question"."""
    first, found = orders[0], []
    if first.name.start and _is_by_default(first) and CUES.doubt_before.search(text[: first.name.start][-120:]):
        found += [first, *takewhile(_is_bare, orders[1:])]
    for at, order in enumerate(orders):
        if _is_by_default(order) and CUES.doubt_after.match(order.text) and not order.directions.dosed:
            row = list(takewhile(_is_bare, reversed(orders[max(0, at - 20) : at])))
            found += [order, *(row if order.text.startswith(("are", "were", "have")) else ())]
    return found
