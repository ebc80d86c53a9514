"""Finds medicine lists that stand under no heading of their own, by their labels or by the shape of their lines."""

from collections.abc import Iterator

from dischargekit.clinical.chart import Item, Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import LABELLED, group_label
from dischargekit.clinical.medicines.lines import after_name, cut_item, lines_of_a_list, own_lines
from dischargekit.clinical.medicines.lists import ListReader
from dischargekit.clinical.medicines.names import STRENGTH
from dischargekit.clinical.medicines.prose import ProseReader
from dischargekit.clinical.medicines.reading import Reading, Role, names_a_medicine, opens_with_a_medicine
from dischargekit.clinical.medicines.tables import header_of
from dischargekit.clinical.medicines.weighing import HISTORY

LONGEST_ENTRY = 300  # characters


def _is_an_order_line(item: Item) -> bool:
    rest = after_name(item) if len(item.passage.text) < LONGEST_ENTRY else None
    return rest is not None and bool(CUES.order_line.match(rest))


def _opens_a_list(item: Item, following: Item | None, takes_orders: bool) -> bool:
    """ "Medications to stop:" anywhere or, where orders may stand, "STOP:" before a medicine or two lines of orders."""
    if not any(map(names_a_medicine, (*item.sentences, *(following.sentences if following else ())))):
        return False
    text = item.passage.text
    label, length = group_label(text)
    if label and (CUES.plural.search(text, 0, 60) or text.endswith(" taking:")):
        return (":" in text[:80] or len(text) < 50) and not CUES.resume_home.search(text[:200])
    if not takes_orders:
        return False
    if header_of(item):
        return True
    entry = item if text[length:].strip() else following
    if label and text[:length].rstrip("*").endswith((":", "]", ")")):
        return entry is not None and names_a_medicine(entry.sentences[0])
    if label and length >= len(text):
        return following is not None and opens_with_a_medicine(following)
    if following is None:
        return False
    if CUES.sig.match(following.passage.text) and not any(map(names_a_medicine, following.sentences)):
        rest = after_name(item)  # the product, then its directions
        return rest is not None and bool(STRENGTH.search(rest or following.passage.text, 0, 30))
    return _is_an_order_line(item) and _is_an_order_line(following)


def _after_list_heading(item: Item) -> Item | None:
    text = item.passage.text
    if not (text[:3].isupper() and (heading := CUES.list_heading.match(text))) or group_label(text)[0]:
        return None
    rest = cut_item(item, heading.end())
    return rest if opens_with_a_medicine(rest) else None


def _role_under(heading: str) -> Role:
    is_for_later = "MED" in heading or CUES.at_discharge.search(heading)  # "TREATMENT" alone is that of the stay
    is_over = CUES.of_the_stay.match(heading) or CUES.from_before.search(heading)
    return "discharge" if is_for_later and not is_over else "hospital"


def _goes_on(reader: ListReader, item: Item) -> bool:
    text = item.passage.text
    if group_label(text)[0] or after_name(item) is not None or reader.is_indented(item) or CUES.sig.match(text):
        return True
    if LABELLED.match(text) or (reader.entries.last and reader.entries.has_markers and not item.marker):
        return False
    return not reader.entries.last or any(map(names_a_medicine, item.sentences)) or bool(STRENGTH.search(text))


def _lines(item: Item) -> list[Item]:
    lines = lines_of_a_list(item)
    return own_lines(item) if len(lines) == 1 and any(map(names_a_medicine, item.sentences)) else lines


def _with_following(section: Section, parted: bool) -> Iterator[tuple[Item, Item | None]]:
    items = [line for item in section.items for line in _lines(item)] if parted else section.items
    return zip(items, (*items[1:], None), strict=False)


def read_closing_text(section: Section, reading: Reading, is_late: bool, prose: ProseReader | None) -> list[Item]:
    """A section of a final note. `is_late`: the story of the stay is over, or is told in other notes.

    Without `prose`, the items that belong to no list are left unread, and returned.
    """
    inner, rest = None, []
    takes_orders = is_late or (prose is not None and prose.weigher.ordering)
    for item, following in _with_following(section, takes_orders):
        text = item.passage.text
        if inner and not _goes_on(inner, item):
            inner = None
        if inner is None and (is_late or section.kind == "course") and (rest_of_line := _after_list_heading(item)):
            ListReader(section, _role_under(text.partition(":")[0]), reading).read(rest_of_line)
            continue
        if inner is None and _opens_a_list(item, following, takes_orders):
            inner = ListReader(section, "discharge", reading)
        if inner:
            inner.read(item)
        elif prose:
            prose.read(item)
            if section.kind not in HISTORY and text.endswith(":") and CUES.opens_list.search(text[-120:]):
                inner = ListReader(section, "discharge", reading)
        else:
            rest.append(item)
    return rest


def _after_home_label(item: Item, following: Item | None, opens_the_stay: bool) -> Item | None:
    """What is left of the line after a label of the home list, if a medicine comes next."""
    if not (any(map(names_a_medicine, item.sentences)) or (following and opens_with_a_medicine(following))):
        return None
    label = CUES.home_label.match(item.passage.text[:120])
    if not label or (label["loose"] is not None and not opens_the_stay):
        return None
    rest = cut_item(item, len(item.passage.text) - len(item.passage.text[label.end() :].lstrip()))
    mentions = (m for sentence in item.sentences for m in sentence.mentions if m.concept.kind == "medicine")
    is_a_label = all(mention.passage.start + mention.start >= rest.passage.start for mention in mentions)
    return rest if is_a_label and (":" in label[0] or not rest.sentences or opens_with_a_medicine(rest)) else None


def read_home_list(section: Section, reading: Reading, opens_the_stay: bool) -> None:
    """ "Current meds per pharmacy:" in the midst of an earlier note."""
    inner = None
    for item, following in _with_following(section, False):
        if inner and _goes_on(inner, item):
            inner.read(item)
        elif rest := _after_home_label(item, following, opens_the_stay):
            inner = ListReader(section, "home", reading)
            inner.read(rest)
            inner = inner if not rest.sentences or ":" in item.passage.text[:80] else None  # a sentence is all of it
        else:
            inner = None
