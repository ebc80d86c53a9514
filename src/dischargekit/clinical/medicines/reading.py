"""What has been read so far from a chart, list by list."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.order import Order

Role = Literal["home", "discharge", "general", "hospital", "amendment", "prose", "ignored"]
MEDICINE_KINDS = ("medicine", "medicine_class")


class Reading(Struct):
    orders: dict[Role, list[Order]] = field(default_factory=lambda: defaultdict(list))
    lists: set[Role] = field(default_factory=set)  # the lists that the chart has, even if they say "none"
    resume_home: Passage | None = None
    same_as_here: Passage | None = None  # "sent on the medicines that he has been getting"
    none_needed: Passage | None = None
    asides: list[Passage] = field(default_factory=list)  # text aimed at software
    unclear: list[Order] = field(default_factory=list)  # perhaps under the label of the line before
    accounted: list[Passage] = field(default_factory=list)

    def read_resume_home(self, passage: Passage) -> bool:
        text = passage.text
        match = CUES.resume_home.search(text)
        if not match or CUES.negated.search(text[: match.start()][-30:]) or CUES.hedged.search(text[: match.start()]):
            return False
        self.resume_home = passage.cut(*match.span())
        says_more = bool(CUES.next_topic.search(text, match.end())) or len(text[match.end() :].split()) > 4
        says_more = says_more or " and " in text[: match.start()] or "," in text[: match.start()]
        self.accounted.append(self.resume_home if says_more else passage)
        return True


def names_a_medicine(sentence: Sentence) -> bool:
    for mention in sentence.mentions:  # noqa: SIM110 (asked of every sentence, and a loop takes half the time)
        if mention.concept.kind in MEDICINE_KINDS:
            return True
    return False


def opens_with_a_medicine(item: Item) -> bool:
    first = next(iter(item.sentences[0].mentions), None) if item.sentences else None
    return first is not None and not first.start and first.concept.kind in MEDICINE_KINDS


def part_of(sentence: Sentence, start: int, end: int | None = None) -> Sentence:
    if not start and (end is None or end >= len(sentence.passage.text)):
        return sentence
    passage = sentence.passage.cut(start, end)
    mentions = (
        replace(mention, passage=passage, start=mention.start - start, end=mention.end - start)
        for mention in sentence.mentions
        if start <= mention.start and mention.end <= start + len(passage.text)
    )
    return Sentence(passage, sentence.section, tuple(mentions))
