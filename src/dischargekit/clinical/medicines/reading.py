"""What has been read so far from a chart, list by list."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from dischargekit.clinical.chart import Item, Passage, Sentence
from dischargekit.clinical.concepts import find_mentions
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.order import Order
from dischargekit.record import SectionKind

Role = Literal["home", "discharge", "general", "hospital", "amendment", "prose", "ignored"]
MEDICINE_KINDS = ("medicine", "medicine_class")
MAY_GO_ON = re.compile(r"\.(?:n\. | [PIBTQ][.A-Z])")
SHORTHAND = re.compile(r"[.\d ][a-z]\.$", re.IGNORECASE)


class Reading(Struct):
    orders: dict[Role, list[Order]] = field(default_factory=lambda: defaultdict(list))
    lists: set[Role] = field(default_factory=set)  # the lists that the chart has, even if they say "none"
    has_course: bool = False  # so the history is only about the time before the stay
    resume_home: Passage | None = None
    stop_the_rest: Passage | None = None  # "all other medicines are stopped"
    same_as_here: Passage | None = None  # "sent on the medicines that he has been getting"
    none_needed: Passage | None = None
    asides: list[Passage] = field(default_factory=list)  # text aimed at software
    unclear: list[Order] = field(default_factory=list)  # perhaps under the label of the line before
    accounted: list[Passage] = field(default_factory=list)

    def read_resume_home(self, passage: Passage) -> bool:
        """Whether it is an order about all the home medicines at once."""
        text = passage.text
        if "ll " in text and CUES.stop_the_rest.search(text):
            self.stop_the_rest = passage
            return True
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


def as_one_sentence(passage: Passage, section: SectionKind) -> Sentence:
    return Sentence(passage, section, find_mentions(passage))


def _goes_on(before: Sentence, sentence: Sentence) -> bool:
    text, first = sentence.passage.text, next(iter(sentence.mentions), None)
    if sentence.passage.start != before.passage.start + len(before.passage.text) + 1:
        return False
    if first and not first.start and first.concept.kind in MEDICINE_KINDS:
        return bool(CUES.leads_on.search(before.passage.text[-20:])) and not CUES.each_day.match(text, first.end)
    is_its_own = first and first.concept.kind in MEDICINE_KINDS and first.start < len("P.R.N. ")
    return not is_its_own and bool(CUES.more_directions.match(text) and SHORTHAND.search(before.passage.text[-8:]))


def sentences_of(item: Item) -> Sequence[Sentence]:
    """No sentence ends at the dot of "Colace and p.r.n. Percocet", or of "q.6h. PRN"."""
    if len(item.sentences) < 2 or not MAY_GO_ON.search(item.passage.text):
        return item.sentences
    sentences = [item.sentences[0]]
    for sentence in item.sentences[1:]:
        if not _goes_on(before := sentences[-1], sentence):
            sentences.append(sentence)
            continue
        passage, offset = before.passage.through(sentence.passage), sentence.passage.start - before.passage.start
        moved = (replace(m, start=m.start + offset, end=m.end + offset) for m in sentence.mentions)
        mentions = (replace(mention, passage=passage) for mention in (*before.mentions, *moved))
        sentences[-1] = Sentence(passage, sentence.section, tuple(mentions))
    return sentences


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
