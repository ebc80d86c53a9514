"""A wrapped line leaves a run of spaces in a sentence. Rules read it with single spaces, and spans are mapped back."""

import re

from msgspec.structs import replace

from dischargekit.clinical.chart import Passage, Sentence
from dischargekit.clinical.medicines.order import Order

KEPT = re.compile(r"[^ ]+ ?|^ ")


class SingleSpaced:
    def __init__(self, sentence: Sentence) -> None:
        self.original = sentence.passage
        runs = list(KEPT.finditer(self.original.text))
        self.places = [*(at for run in runs for at in range(*run.span())), len(self.original.text)]
        squeezed = {place: at for at, place in enumerate(self.places)}
        passage = Passage(self.original.origin, 0, "".join(run[0] for run in runs))
        mentions = (
            replace(mention, passage=passage, start=squeezed[mention.start], end=squeezed[mention.end - 1] + 1)
            for mention in sentence.mentions
        )
        self.sentence = Sentence(passage, sentence.section, tuple(mentions))

    def _span(self, start: int, end: int) -> tuple[int, int]:
        return self.places[start], self.places[end - 1] + 1

    def restore(self, order: Order) -> Order:
        order.name.start, order.name.end = self._span(order.name.start, order.name.end)
        order.passages = [self.original.cut(*self._span(p.start, p.start + len(p.text))) for p in order.passages]
        return order
