"""Sets the discharge list beside the home list and the rest of the chart. A gap is a question, never a guess."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.chart import Chart
from dischargekit.clinical.medicines import findings as ask
from dischargekit.clinical.medicines.allergies import read_allergies
from dischargekit.clinical.medicines.directions import Directions, differences
from dischargekit.clinical.medicines.merging import combine, directions_of, fill, pause_of, product, release, with_prescription
from dischargekit.clinical.medicines.model import Medication, Reconciliation
from dischargekit.clinical.medicines.names import Name, same_medicine
from dischargekit.clinical.medicines.orders import Order
from dischargekit.clinical.medicines.reading import Reading, read_medicines
from dischargekit.draft import Action
from dischargekit.record import Entry, Finding, Severity, Source

MOST_LINES = 12  # for one medicine; a list that repeats it more often is not compared line by line
MOST_SUGGESTIONS = 20
SHORT_COURSE = ("antibiotic", "heparin-class", "opioid", "antiemetic", "corticosteroid")


class Line(Struct):
    """One medicine after the stay, and the orders that it rests on. The first of them decides its action."""

    orders: list[Order]
    said: Directions
    disputed: bool = False
    home: Order | None = None

    @property
    def order(self) -> Order:
        return self.orders[0]


def _evidence(orders: Iterable[Order]) -> tuple[Source, ...]:
    return tuple(dict.fromkeys(passage.source() for order in orders for passage in order.passages))


def _same(one: Order, other: Order) -> bool:
    if not same_medicine(one.name, other.name):
        return False
    if one.name.is_class:
        return one.name.concept is other.name.concept
    forms = product(one), product(other)
    return not all(forms) or forms[0] == forms[1]


def _other_release(one: Order, other: Order) -> bool:
    """A list that has both oxycodone ER and plain oxycodone means two medicines; prose must say so of both."""
    stated = (one.listed and other.listed) or (release(one) and release(other))
    return bool(stated) and (release(one) == "extended") != (release(other) == "extended")


def _as_medication(order: Order, action: Action = "take") -> Medication:
    return Medication(order.name.label, order.name.concept, action, order.directions, _evidence([order]))


def _is_later(order: Order, than: Order) -> bool:
    """An addendum, a later note or a second list supersedes; a remark beside the list does not."""
    mine, theirs = order.passages[0], than.passages[0]
    if order.section is than.section or isinstance(mine.origin, Entry) or isinstance(theirs.origin, Entry):
        return False
    return order.section.kind == "addendum" or (order.listed and than.listed) or "addend" in (mine.origin.name + mine.origin.text[:80]).lower()


def _only_in_hospital(order: Order) -> bool:
    concept = order.name.concept
    by_vein = order.directions.route.endswith("vein") or (concept is not None and concept.route == "vein")
    return by_vein or (concept is not None and "hospital" in concept.flags)


class Reconciler:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.lines: dict[str, list[Line]] = defaultdict(list)  # by Name.key
        self.findings: list[Finding] = []
        self.questions: dict[str, list[Finding]] = defaultdict(list)  # by Name.key; an amendment answers them
        self.used: list[Order] = []
        self.unexplained: list[Order] = []
        self.home = self._home_list()
        self.story: dict[str, list[Order]] = defaultdict(list)  # what the prose says of each medicine, oldest first
        for order in reading.orders["prose"]:
            self.story[order.name.key].append(order)

    def _home_list(self) -> dict[str, list[Line]]:
        home: dict[str, list[Line]] = defaultdict(list)
        for order in self.reading.orders["home"]:
            if order.taken or order.verb == "paused":
                line = next((line for line in home[order.name.key][-MOST_LINES:] if _same(line.order, order)), None)
                if line is None:
                    home[order.name.key].append(Line([order], order.directions))
                elif len(line.orders) < MOST_LINES:
                    line.orders.append(order)
                    line.said = combine(line.said, order.directions) or order.directions
        return home

    def ask(self, kind: str, severity: Severity, orders: list[Order], message: str) -> None:
        medicine = replace(_as_medication(orders[0]), evidence=_evidence(orders))
        self.questions[orders[0].name.key].append(ask.finding(kind, severity, medicine, message))

    def matching(self, order: Order) -> list[Line]:
        return [line for line in self.lines.get(order.name.key, [])[-MOST_LINES:] if _same(line.order, order)]

    def line_for(self, order: Order) -> Line:
        said = pause_of(order) if order.verb == "paused" else directions_of(order) if order.taken else Directions()
        if order.prescription and order.taken:
            said, disagrees = with_prescription(said, order.prescription.directions)
            if disagrees:
                self.ask("conflict", "blocking", [order], "The order for {name} and its prescription differ.")
            if order.prescription.name.key == order.name.key and not order.name.brand:
                order.name.brand = order.prescription.name.brand
        return Line([order], said)

    def add(self, order: Order) -> None:
        self.used.append(order)
        new = self.line_for(order)
        lines = [line for line in self.matching(order) if not (order.taken and any(_other_release(o, order) for o in line.orders if o.taken))]
        if len(lines) > 1:
            lines = [line for line in lines if release(line.order) == release(order) and not differences(line.said, new.said)] or lines
        if not lines:
            self.lines[order.name.key].append(new)
        elif len(lines[0].orders) < MOST_LINES:
            self._merge(lines[0], new)

    def _merge(self, line: Line, new: Line) -> None:
        old, order = line.order, new.order
        agree = old.taken == order.taken
        if _is_later(order, old) and (not agree or old.verb != order.verb and not old.taken or differences(line.said, new.said)):
            self.ask("superseded", "warning", [order, old], "A later order for {name} replaces an earlier one.")
            line.orders, line.said, line.disputed = [order], new.said, False
            return
        line.orders.append(order)
        if agree and release(order) and not release(old) and not old.text:
            old.name = order.name
        if not agree:
            self._disagree(line, new)
        elif not order.taken:
            line.said = fill(line.said, new.said) if old.verb == "paused" else line.said
        elif order.listed or not old.listed:
            merged = combine(line.said, new.said)
            line.said, line.disputed = merged or line.said, line.disputed or merged is None
            if merged is None:
                self.ask("conflict", "blocking", line.orders, "The chart gives two different directions for {name}.")
        elif differences(line.said, new.said):
            self.ask("conflict", "blocking", line.orders, "The discharge list and the text differ on how to take {name}. The list is printed.")
        else:
            line.said = fill(line.said, replace(new.said, unparsed=()) if order.force != "order" else new.said)

    def _disagree(self, line: Line, new: Line) -> None:
        taking, stopping = (line, new) if line.order.taken else (new, line)
        take, stop = taking.order, stopping.order
        if stop.verb == "stop" and (stop.cue in ("replaced", "except") or {"dose", "unit", "frequency"}.intersection(differences(take.directions, stop.directions)) or release(take) != release(stop)):
            # The old strength is stopped and the new one taken.
            before = stop.directions if stop.directions.dosed else None
            line.orders, line.said = [take, stop], replace(taking.said, changed=True, before=before)
            return
        self.ask("conflict", "blocking", line.orders, "The chart says both to take {name} and to stop or hold it.")
        if take.listed and stop.listed:
            line.orders, line.said, line.disputed = [take, stop], taking.said, True
        elif stop is new.order and not take.listed:
            line.orders, line.said = [stop, take], stopping.said
        elif stop is new.order:
            line.said = replace(line.said, unparsed=(*line.said.unparsed, stop.passages[0].text))

    def read_lists(self) -> None:
        orders = self.reading.orders["discharge"]
        if any(order.section.final for order in orders):
            orders = [order for order in orders if order.section.final]
        if not orders and "discharge" not in self.reading.lists and (orders := [o for o in self.reading.orders["general"] if o.taken or not isinstance(o.passages[0].origin, Entry) or o.verb == "paused"]):
            message = "The chart has no discharge medicine list, so its general list is used. Confirm that it holds after the stay."
            self.findings.append(Finding("list_unconfirmed", "blocking", message, _evidence(orders[:MOST_LINES])))
            self.reading.lists.add("discharge")
        for order in orders:
            if order.verb == "ask":
                self.used.append(order)
                self.unexplained.append(order)
                self.ask("unexplained_medicine", "blocking", [order], "The discharge list leaves open whether to take {name}.")
            elif order.verb != "given" and (order.force == "order" or not order.taken):
                self.add(order)
        for order in self.reading.unclear:
            self.ask("conflict", "blocking", [order], "{name} follows a line that stops or holds a medicine. Confirm that it is to be taken.")

    def read_prose(self) -> None:
        has_list = "discharge" in self.reading.lists
        for key, story in self.story.items():
            for order in story[-MOST_LINES * 4 :]:
                if not order.verb or not order.section.final or order.verb == "given":
                    continue
                lines = self.matching(order)
                if order.name.is_class and (order.taken or order.name.is_a("vaccine")):
                    continue  # it names nothing to put on the list, so it is left to be read as any other instruction
                if order.force == "order":
                    if order.taken and has_list and not lines and not order.name.is_class:
                        self.ask("not_on_list", "warning", [order], "{name} is ordered in the text but is not on the discharge list.")
                    if order.cue != "replaced" or (_is_later(order, lines[0].order) if lines else not _only_in_hospital(order)):
                        self.add(order)
                elif order.taken and order.section.kind == "assessment" and order.force == "advice" and not _only_in_hospital(order):
                    if (not has_list or not any(line.said.dosed or line.said.timed for lines in self.lines.values() for line in lines[:1] if line.order.listed and len(line.orders) == 1)) and order.directions.timed:
                        self.add(order)
            if not self.lines.get(key) and key not in self.home:
                self._follow(story, has_list)

    def _follow(self, story: list[Order], has_list: bool) -> None:
        """A medicine that only the story of the stay speaks of."""
        last = next((order for order in reversed(story) if order.verb), None)
        if last is None or not last.section.final or last.name.is_class or _only_in_hospital(last):
            return
        own = any(order.own or (order.cue == "history" and order.section.kind != "course") for order in story)
        own = own or (last.cue == "replaced" and not last.name.is_a(*SHORT_COURSE) and "to" not in last.text.split()[:3])
        if last.section.kind in ("present_illness", "past_history"):
            return
        if last.verb == "stop" and own:
            self.add(last)
        elif last.verb == "paused" and (own or not last.name.is_a(*SHORT_COURSE)):
            self.unexplained.append(last)
            self.ask("unexplained_medicine", "blocking", [last], "{name} was held during the stay, and the chart does not say whether to restart it.")
        elif last.taken and not has_list:
            if last.verb == "resume" or last.force == "advice" or (own and last.verb == "changed"):
                self.add(last)
            elif last.cue in ("started", "changed") or own:
                self.ask("unconfirmed_medicine", "warning" if last.name.is_a(*SHORT_COURSE) else "blocking", [last], "{name} was taken during the stay, and the chart does not say whether it goes on.")

    def read_home(self) -> None:
        for key, lines in self.home.items():
            for home in lines:
                matches = [line for line in self.matching(home.order) if line.home is None]
                for line in sorted(matches, key=lambda line: release(line.order) != release(home.order))[:1]:
                    line.home = replace(home.order, parsed=home.said)
                if not matches and not self.matching(home.order):
                    self._explain(home, [order for order in self.story.get(key, []) if order.verb and _same(order, home.order)])

    def _explain(self, home: Line, story: list[Order]) -> None:
        """A home medicine that the discharge orders do not name."""
        order, last = home.order, next((o for o in reversed(story) if o.verb != "given" and o.section.kind not in ("present_illness", "past_history")), None)
        banned = next((line.order for lines in self.lines.values() for line in lines[:1] if line.order.name.is_class and line.order.verb == "stop" and line.order.name.concept and order.name.is_a(line.order.name.concept.id) and order.name.key != "aspirin"), None)
        resumed = self.reading.resume_home
        if (last and last.verb == "stop") or banned:
            reason = banned or last
            assert reason
            self.lines[order.name.key].append(Line([replace(reason, name=order.name, verb="stop")], Directions(), home=order))
            if not banned:
                self.ask("stopped_in_notes", "warning", [order, reason], "{name} is a home medicine that a note stopped; the discharge list does not name it.")
        elif resumed and not (last and last.verb in ("paused", "changed")) and order.taken:
            kept = replace(order, verb="continue", passages=[*order.passages, resumed])
            self.lines[order.name.key].append(Line([kept], home.said, home=replace(order, parsed=home.said)))
        elif last and "discharge" not in self.reading.lists and last.section.final and (last.verb == "resume" or (last.taken and last.force == "advice")):
            self.add(last)
            self.matching(last)[0].home = order
        else:
            self.unexplained.append(order)
            where = "but not on the discharge list" if "discharge" in self.reading.lists else "and the chart does not say whether it goes on"
            self.ask("unexplained_medicine", "blocking", home.orders, f"{{name}} is on the home list {where}.")

    def amend(self) -> None:
        for order in self.reading.orders["amendment"]:
            key = order.name.key
            self.used.append(order)
            old, new = self.matching(order), self.line_for(order)
            home = next((line for line in self.home.get(key, []) if _same(line.order, order)), None)
            new.home = replace(home.order, parsed=home.said) if home else None
            if order.taken and not order.text and (kept := next((line for line in old if line.order.taken and not line.disputed), None)):
                new.said = kept.said
            if len(old) > 1:
                old = [line for line in old if release(line.order) == release(order)] or old
            self.lines[key] = [line for line in self.lines[key] if not any(line is gone for gone in old)] + [new]
            self.unexplained = [other for other in self.unexplained if not _same(other, order)]
            left = {other.name.label for other in self.unexplained if other.name.key == key}
            self.questions[key] = [question for question in self.questions[key] if question.medicine in left]

    def medication(self, line: Line) -> Medication:
        order, said, home = line.order, line.said, line.home
        name, before = order.name, said.before or (home.directions if home else None)
        action: Action = "take"
        if order.verb in ("stop", "paused"):
            action = "stop" if order.verb == "stop" else "paused"
        elif home:
            unlike = release(order) and release(home) and (release(order) == "extended") != (release(home) == "extended")
            if differences(said, home.directions) or unlike or said.changed or order.verb == "changed":
                action = "changed"
            else:
                action = "continue"
                if not (said.dosed or said.timed or said.as_needed or said.strength):  # "continue her folic acid"
                    said = fill(said, home.directions)
        elif said.changed or (order.verb == "changed" or (any(other.verb == "changed" for other in line.orders) and "home" not in self.reading.lists)):
            action = "changed"
        elif order.verb == "continue" or order.verb == "new":
            action = order.verb
        elif "home" in self.reading.lists and not order.own and order.verb != "resume":
            action = "new"
        brand = next((o.name.brand for o in (*line.orders, home) if o and o.name.brand), "") if not name.brand else ""
        evidence = _evidence([*line.orders, *([home] if home else [])])
        if release(order) == "extended" and not name.release and "succinate" not in name.text:
            name = replace(name, text=f"{name.text} extended-release")
        if (form := product(order)) in ("patch", "lozenge", "gum") and form not in name.text:
            name = replace(name, text=f"{name.text} {form}")
        disputed = line.disputed or not said.adds_up
        return Medication(name.label, name.concept, action, said, evidence, before, brand, order.replaced_by, disputed)

    def hospital_only(self) -> Iterator[Medication]:
        seen = {key for key, lines in (*self.lines.items(), *self.home.items()) if lines} | {o.name.key for o in self.unexplained}
        for order in (*self.reading.orders["hospital"], *self.reading.orders["prose"]):
            if order.name.key not in seen and order.name.concept and not order.name.is_class and (order.verb or order.listed):
                seen.add(order.name.key)
                yield Medication(order.name.label, order.name.concept, "stop", Directions(), _evidence([order]))


def reconcile(chart: Chart) -> Reconciliation:
    reading, allergies = read_medicines(chart), read_allergies(chart)
    work = Reconciler(reading)
    work.read_lists()
    work.read_prose()
    work.read_home()
    work.amend()
    lines = [line for lines in work.lines.values() for line in lines]
    named: list[tuple[Name, Medication]] = [(line.order.name, work.medication(line)) for line in lines]
    classes = [medicine for name, medicine in named if name.is_class]
    named = [(name, medicine) for name, medicine in named if not name.is_class]
    taken = [(name, medicine) for name, medicine in named if medicine.taken]
    avoid = [medicine for medicine in classes if not medicine.taken]
    unnamed = [m for m in classes if m.taken and m.concept and not any(name.is_a(m.concept.id) for name, _ in taken)]

    findings = [*work.findings, *(finding for found in work.questions.values() for finding in found)]
    findings += ask.about_allergies(taken, allergies.listed)
    findings += ask.about_duplicates(taken, avoid)
    for at, (_, medicine) in enumerate(named):
        findings += ask.about_directions(medicine, suggest=at < MOST_SUGGESTIONS)
    findings += (ask.finding("missing_name", "warning", m, "The chart orders a medicine by its class alone: {name}.") for m in unnamed)
    resume = reading.resume_home.source() if reading.resume_home and "home" not in reading.lists else None
    if resume:
        findings.append(Finding("home_list_missing", "blocking", "The chart says to resume home medicines but does not list them.", (resume,)))
    if not (named or resume or unnamed or reading.none_needed or work.unexplained):
        findings.append(Finding("no_medicine_list", "warning", "The chart names no medicines for after the stay."))
    if not allergies.listed and not allergies.none_known:
        findings.append(Finding("allergies_not_recorded", "info", "The chart does not record allergies."))
    findings += (Finding("ignored_text", "warning", "Text that gives orders to software was ignored.", (p.source(),)) for p in reading.asides)

    # What is said of a class to be taken beside its named members ("finish the antibiotics") is left for other rules.
    skipped = {id(o) for line in lines if line.order.name.is_class and line.order.taken for o in line.orders if not any(m.concept is o.name.concept for m in unnamed)}
    passages = [*reading.accounted, *reading.asides, *allergies.accounted]
    passages += (passage for order in (*work.used, *reading.orders["home"]) if id(order) not in skipped for passage in order.passages)
    return Reconciliation(
        medicines=tuple(medicine for _, medicine in named),
        avoid=tuple(avoid),
        unnamed=tuple(unnamed),
        home=tuple(replace(_as_medication(line.order), directions=line.said) for lines in work.home.values() for line in lines),
        unexplained=tuple(map(_as_medication, work.unexplained)),
        hospital_only=tuple(work.hospital_only()),
        resume_home=resume,
        none_needed=reading.none_needed.source() if reading.none_needed and not taken else None,
        allergies=tuple(allergies.listed),
        allergy_status="listed" if allergies.listed else "none_known" if allergies.none_known else "not_recorded",
        allergy_evidence=tuple(allergy.source for allergy in allergies.listed) or tuple(allergies.none_known[:1]),
        findings=tuple(dict.fromkeys(findings)),
        accounted=tuple(passage.source() for passage in passages),
    )
