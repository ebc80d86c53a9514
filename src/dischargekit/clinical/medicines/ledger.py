"""The medicines for after the stay, one line each, as orders are added. Where two orders differ, it asks."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import Directions, differences
from dischargekit.clinical.medicines.merging import combine, fill, with_prescription
from dischargekit.clinical.medicines.names import same_medicine
from dischargekit.clinical.medicines.order import Order, evidence, is_addendum
from dischargekit.clinical.medicines.products import directions_of, pause_of, product, release
from dischargekit.clinical.medicines.questions import question
from dischargekit.record import Finding

ALSO_STOPPED = Directions(notes=("also_stopped",))
MOST_LINES = 12  # for one medicine; a list that repeats it more often is not compared line by line


class Line(Struct, eq=False):
    """One medicine, and the orders that it rests on. The first of them decides its action."""

    orders: list[Order]
    said: Directions
    disputed: bool = False
    home: "Line | None" = None

    @property
    def order(self) -> Order:
        return self.orders[0]


def same_product(one: Order, other: Order) -> bool:
    if not same_medicine(one.name, other.name):
        return False
    if one.parsed is other.parsed is not None and one.name.concept is other.name.concept:
        return True  # the home list's entry, repeated
    form = product(one)
    return not form or product(other) in ("", form)


def other_release(one: Order, other: Order) -> bool:
    """Oxycodone ER beside plain oxycodone means two medicines, unless the second is only a remark on the first."""
    if (release(one) == "extended") == (release(other) == "extended"):
        return False
    mine, theirs = one.directions, other.directions
    are_listed = (one.listed and other.listed) or (one.section is other.section and mine.dosed and theirs.dosed)
    return are_listed or bool(release(one) and release(other)) or mine.as_needed != theirs.as_needed


def is_later(order: Order, than: Order) -> bool:
    """An addendum or a second list supersedes; a remark beside the list does not."""
    if order.section is than.section or than.coded or order.coded:
        return False
    mine, theirs = order.section.passage, than.section.passage
    if mine.origin is theirs.origin and mine.start < theirs.start:
        return False  # an addendum to a note that was pasted in above the list
    return is_addendum(order.section) or (
        order.listed and than.listed and order.section.kind == than.section.kind and order.verb != "stop"
    )


def _is_a_next_step(order: Order) -> bool:
    """The last step of a taper may have no length, and only the line under it says that it is one."""
    entry = order.passages[0]
    return bool(CUES.next_step.search(entry.origin.text, entry.start, entry.start + len(entry.text) + 60))


class Ledger:
    def __init__(self) -> None:
        self.lines: dict[str, list[Line]] = defaultdict(list)  # by Name.key
        self.questions: dict[str, list[Finding]] = defaultdict(list)  # by Name.key; an amendment answers them
        self.used: list[Order] = []
        self.unexplained: list[Order] = []

    def __iter__(self) -> Iterator[Line]:
        return (line for lines in self.lines.values() for line in lines)

    def ask(self, key: str, *orders: Order) -> None:
        name = orders[0].name
        versions = " against ".join(f'"{" ".join(order.text.split()).strip(" .,")[:80]}"' for order in orders[-2:])
        self.questions[name.key].append(question(key, name.label, evidence(orders), versions))

    def leave_open(self, key: str, *orders: Order) -> None:
        self.unexplained.append(orders[0])
        self.ask(key, *orders)

    def matching(self, order: Order) -> list[Line]:
        return [line for line in self.lines.get(order.name.key, [])[-MOST_LINES:] if same_product(line.order, order)]

    def line_for(self, order: Order) -> Line:
        said = pause_of(order) if order.verb == "paused" else directions_of(order) if order.taken else Directions()
        if (script := order.prescription) and order.taken:
            said, disagrees = with_prescription(said, script.directions)
            if disagrees:
                self.ask("prescription_differs", order)
            if not order.name.is_brand:
                is_more_exact = script.name.concept and not order.name.is_a(script.name.concept.id)  # which vitamin D
                order.name.brand = order.name.brand or script.name.brand or (script.name.text if is_more_exact else "")
        return Line([order], said)

    def add(self, order: Order) -> None:
        if order.name.is_a("vaccine") and not order.taken:
            return  # when a vaccine may be given is advice, not an entry of the medicine list
        self.used.append(order)
        new, lines = self.line_for(order), self.matching(order)
        if order.taken:
            lines = [line for line in lines if not any(o.taken and other_release(o, order) for o in line.orders)]
        if not lines:
            self.lines[order.name.key].append(new)
            return
        line = next((line for line in lines if release(line.order) == release(order)), lines[0])
        if len(line.orders) < MOST_LINES:
            self._merge(line, new)

    def _merge(self, line: Line, new: Line) -> None:
        old, order = line.order, new.order
        agree = old.taken == order.taken
        if is_later(order, old) and (not agree or differences(line.said, new.said)):
            self.ask("superseded", order, old)
            is_partial = agree and order.taken and len(line.said.steps) == 1 and not new.said.timed
            said = fill(new.said, replace(line.said, before=None, unparsed=())) if is_partial else new.said
            line.orders, line.said, line.disputed = [order], said, False
            return
        line.orders.append(order)
        if not agree:
            self._disagree(line, new)
        elif not order.taken:
            line.said = fill(line.said, new.said) if old.verb == "paused" else line.said
        elif order.listed or not old.listed or not old.text:
            if release(order) and not release(old):
                old.name = order.name
            if merged := combine(line.said, new.said, _is_a_next_step(order)):
                line.said = merged
            else:
                line.disputed = True
                self.ask("two_directions", *line.orders)
        elif differences(line.said, new.said):
            self.ask("text_differs", *line.orders)
        else:
            line.said = fill(line.said, new.said)

    def _disagree(self, line: Line, new: Line) -> None:
        taking, stopping = (line, new) if line.order.taken else (new, line)
        take, stop = taking.order, stopping.order
        other_dose = {"dose", "unit", "frequency"}.intersection(differences(take.directions, stop.directions))
        if stop.verb == "stop" and (stop.cue in ("replaced", "except") or other_dose or release(take) != release(stop)):
            before = stop.directions if stop.directions.dosed else None  # the old strength stops, the new is taken
            line.orders, line.said = [take, stop], replace(taking.said, changed=True, before=before)
            return
        self.ask("take_and_stop", *line.orders)
        if take.listed == stop.listed:
            line.orders, line.said, line.disputed = [take, stop], taking.said, True
        elif stop is new.order:  # the list stands, and the patient reads the other order beside it
            words = stop.passages[0].text
            is_whole = len(words.split()) > 2  # the second name of "no A or B" has no words of its own
            line.said = fill(line.said, Directions(unparsed=(words,)) if is_whole else ALSO_STOPPED)
