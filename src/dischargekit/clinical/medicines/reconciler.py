"""Sets the discharge list beside the home list and the rest of the chart. A gap is a question, never a guess."""

from msgspec.structs import replace

from dischargekit.clinical.medicines.directions import Directions
from dischargekit.clinical.medicines.filling import find_changes, find_doses, find_lengths
from dischargekit.clinical.medicines.ledger import MOST_LINES, Ledger, Line, same_product
from dischargekit.clinical.medicines.merging import combine
from dischargekit.clinical.medicines.order import Order, evidence
from dischargekit.clinical.medicines.products import directions_of, release
from dischargekit.clinical.medicines.questions import question
from dischargekit.clinical.medicines.reading import Reading
from dischargekit.clinical.medicines.story import Story, is_left_off
from dischargekit.clinical.medicines.weighing import HISTORY

# Entries of the lexicon that are printed like a medicine, and stand for any member of a class.
STANDS_FOR = {"birth-control-pill": "contraceptive", "insulin-unspecified": "insulin"}


def _covers(ban: Order, order: Order) -> bool:
    """ "Stop the water pill" is about the Lasix, and "stop the birth control pill" about the Yaz."""
    kind = ban.name.concept
    return kind is not None and order.name.is_a(kind.id if ban.name.is_class else STANDS_FOR.get(kind.id, ""))


class Reconciler:
    """Each step may overrule those before it only as far as the chart's own order of authority allows."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.ledger, self.home = reading, Ledger(), Ledger()
        self.has_list = "discharge" in reading.lists
        self._read_home_list()
        self._read_discharge_list()
        story = Story(reading, self.ledger, self.home, self.has_list)
        story.follow()
        self.story = story.by_medicine
        find_doses(self.ledger, self.story)
        self._compare_with_home()
        find_changes(self.ledger, self.story)
        find_lengths(self.ledger, reading.orders["prose"])
        self._amend()

    def _read_home_list(self) -> None:
        brands = {
            order.name.brand.lower(): order.name for order in self.reading.orders["discharge"] if order.name.brand
        }
        for order in self.reading.orders["home"]:
            if order.name.concept is None:  # the discharge list may say what an unknown brand is
                order.name = brands.get(order.name.key, order.name)
            if not (order.taken or order.verb == "paused") or order.name.is_class:
                continue
            said = directions_of(order)
            line = next((line for line in self.home.matching(order) if release(line.order) == release(order)), None)
            if line is None:
                self.home.lines[order.name.key].append(Line([order], said))
            elif len(line.orders) < MOST_LINES:
                line.orders.append(order)
                line.said = combine(line.said, said) or said

    def _read_discharge_list(self) -> None:
        orders = self.reading.orders["discharge"]
        orders = [order for order in orders if order.section.final] or orders
        general = [o for o in self.reading.orders["general"] if o.taken or o.verb == "paused" or not o.coded]
        if general and not orders and not self.has_list:
            stopped = {
                o.name.key for o in self.reading.orders["prose"] if o.verb in ("stop", "paused") and o.force == "order"
            }
            orders, general, self.has_list = [o for o in general if o.name.key not in stopped], [], True
            self.ledger.questions[""].append(question("general_list", evidence=evidence(orders[:MOST_LINES])))
        for order in orders:
            if order.verb == "ask":
                self.ledger.used.append(order)
                self.ledger.leave_open("left_open", order)
            elif order.verb != "given" and (order.force == "order" or not order.taken):
                self.ledger.add(order)
        for order in general:
            if order.taken and not self.ledger.matching(order) and not self.home.matching(order):
                if order.for_hospital:
                    self.ledger.ask("short_course_forgotten", order)
                else:
                    self.ledger.leave_open("only_on_general_list", order)
        for order in self.reading.unclear:
            self.ledger.ask("under_a_stop", order)

    def _compare_with_home(self) -> None:
        banned = [line for line in self.ledger if not line.order.taken]
        for home in self.home:
            if not self.ledger.matching(home.order):
                self._explain(home, banned)
            free = [line for line in self.ledger.matching(home.order) if line.home is None]
            for line in sorted(free, key=lambda line: release(line.order) != release(home.order))[:1]:
                line.home = home

    def _explain(self, home: Line, banned: list[Line]) -> None:
        """A home medicine that the discharge orders do not name."""
        order, lines = home.order, self.ledger.lines[home.order.name.key]
        story = (o for o in reversed(self.story.get(order.name.key, [])) if o.section.kind not in HISTORY)
        last = next(
            (o for o in story if o.verb not in ("", "given") and same_product(o, order) and not o.by_vein), None
        )
        ban = next((line for line in banned if _covers(line.order, order)), None)
        last = last or self._stop_of_its_class(order)
        is_a_stand_in = last and last.cue in ("replaced", "stopped") and last.replaced_by and last.for_the_stay
        verb, resume_home = last.verb if last and not is_a_stand_in else "", self.reading.resume_home
        if ban:
            lines.append(Line([replace(ban.order, name=order.name)], ban.said))
        elif last and verb == "stop":
            lines.append(Line([replace(last, name=order.name)], Directions()))
            self.ledger.ask("stopped_in_notes", order, last)
        elif last and is_left_off(last):
            self.ledger.add(last)
            self.ledger.ask("stopped_in_notes", order, last)
        elif self.reading.stop_the_rest:
            lines.append(Line([replace(order, verb="stop", passages=[self.reading.stop_the_rest])], Directions()))
        elif resume_home and order.taken and verb not in ("paused", "changed"):
            lines.append(Line([replace(order, verb="continue", passages=[resume_home])], home.said))
        elif (
            last
            and last.section.final
            and not self.has_list
            and last.taken
            and (verb == "resume" or last.force == "advice")
        ):
            self.ledger.add(last)
        else:
            self.ledger.leave_open(
                "not_on_discharge_list" if self.has_list else "no_word_on_home_medicine", *home.orders
            )

    def _stop_of_its_class(self, home: Order) -> Order | None:
        """ "The sulfonylurea was stopped", as the summary's last word on that class."""
        kinds = sorted(home.name.narrow_classes | {"diuretic", "nsaid", *STANDS_FOR})
        own = (kind for kind in kinds if home.name.is_a(STANDS_FOR.get(kind, kind)))
        lasts = (story[-1] for kind in own if (story := self.story.get(kind)))
        return next((o for o in lasts if o.verb == "stop" and o.section.final and not o.for_the_stay), None)

    def _amend(self) -> None:
        """A reviewing clinician's order stands in for all that the chart says of that medicine."""
        ledger = self.ledger
        for order in self.reading.orders["amendment"]:
            key, old, new = order.name.key, ledger.matching(order), ledger.line_for(order)
            old = [line for line in old if release(line.order) == release(order)] or old
            new.home = next(iter(self.home.matching(order)), None)
            if order.taken and not order.text:  # the name alone confirms the directions that there are
                new.said = next((line.said for line in old if line.order.taken and not line.disputed), new.said)
            ledger.used.append(order)
            ledger.lines[key] = [*(line for line in ledger.lines[key] if line not in old), new]
            ledger.unexplained = [other for other in ledger.unexplained if not same_product(other, order)]
            still_open = {other.name.label for other in ledger.unexplained}
            ledger.questions[key] = [asked for asked in ledger.questions[key] if asked.medicine in still_open]
