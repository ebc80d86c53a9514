"""From a chart to its reconciled medicines, with what is left to ask."""

from collections.abc import Iterator

from msgspec.structs import replace

from dischargekit.clinical.chart import Chart
from dischargekit.clinical.dates import DateOrder, date_order
from dischargekit.clinical.medicines import questions
from dischargekit.clinical.medicines.allergies import read_allergies
from dischargekit.clinical.medicines.directions import Directions, differences
from dischargekit.clinical.medicines.gathering import gather
from dischargekit.clinical.medicines.ledger import Line
from dischargekit.clinical.medicines.limits import about_limits
from dischargekit.clinical.medicines.merging import fill
from dischargekit.clinical.medicines.model import Medication, Reconciliation
from dischargekit.clinical.medicines.order import Order, evidence, is_addendum
from dischargekit.clinical.medicines.products import product, release
from dischargekit.clinical.medicines.questions import Named, question
from dischargekit.clinical.medicines.reconciler import Reconciler
from dischargekit.draft import Action
from dischargekit.record import Finding

MOST_SUGGESTIONS = 20
UNITS_IN_A_MCG = 40  # of vitamin D


def _has_changed(line: Line, home: Line) -> bool:
    found = differences(line.said, home.said)
    doses = {dose.unit: dose.low for said in (line.said, home.said) if (dose := said.total(said.steps[0]))}
    is_converted = line.order.name.is_a("vitamin-d") and doses.get("mcg", -1) * UNITS_IN_A_MCG == doses.get("unit")
    return bool(set(found) - {"dose"} if is_converted else found)


def _action(line: Line, has_home_list: bool) -> Action:
    order, home = line.order, line.home
    if order.verb in ("stop", "paused"):
        return "stop" if order.verb == "stop" else "paused"
    if has_home_list and not home and is_addendum(order.section):
        return "new"  # what the addendum changes is an order, not what the patient took
    if line.said.changed or order.verb == "changed":
        return "changed"
    if home:
        forms = release(order), release(home.order)
        other_form = all(forms) and (forms[0] == "extended") != (forms[1] == "extended")
        return "changed" if other_form or _has_changed(line, home) else "continue"
    if order.verb in ("continue", "new"):
        return "new" if order.verb == "new" else "continue"
    if has_home_list:
        return "take" if order.own or order.verb == "resume" else "new"
    return "changed" if any(other.verb == "changed" for other in line.orders) else "take"


def _label(order: Order) -> str:
    """The name, with the form where that decides which product is meant."""
    name, text = order.name, order.name.text
    if release(order) == "extended" and not name.release and "succinate" not in text and "release" not in text:
        text += " extended-release"
    if (form := product(order)) in ("patch", "lozenge", "gum") and form not in text:
        text += f" {form}"
    if order.directions.form == "suppository" and order.directions.steps[0].dose and not order.directions.route:
        text += " suppository"  # nothing else in its line says that it is not swallowed
    return replace(name, text=text).label


def _medication(line: Line, has_home_list: bool, dates: DateOrder | None) -> Medication:
    order, said, home = line.order, line.said, line.home
    action, orders = _action(line, has_home_list), [*line.orders, *(home.orders[:1] if home else ())]
    if home and action == "continue" and not (said.dosed or said.timed or said.as_needed or said.strength):
        said = fill(said, home.said)  # "continue her folic acid"
    is_unchanged = order.usual or said.only_as_before
    was_taken = order.usual or order.verb == "resume" or (order.own and order.cue == "keep")
    if was_taken and order.taken and not order.text.strip(" .,") and not (home or said.changed or said.dosed):
        said = replace(said, notes=(*said.notes, "as_before"))  # "resume his home medications of A and B"
    if is_unchanged and said.only_as_before and action == "take":
        action = "continue"
    brands = (
        other.name.brand for other in orders if release(other) == release(order) or "succinate" in order.name.text
    )
    before = said.before
    if home and not (before and (home.said.lacks_dose or differences(before, home.said))):
        before = home.said
    return Medication(
        _label(order),
        order.name.concept,
        action,
        replace(said, date_order=dates) if dates else said,
        evidence(orders),
        before=before,
        brand="" if order.name.brand else next(filter(None, brands), ""),
        replaced_by=order.replaced_by,
        disputed=line.disputed or not said.adds_up or said.has_two_doses,
    )


def _as_listed(order: Order, said: Directions, action: Action = "take") -> Medication:
    return Medication(order.name.label, order.name.concept, action, said, evidence([order]))


def _findings(work: Reconciler, found: Reconciliation, taken: list[Named]) -> Iterator[Finding]:
    for asked in work.ledger.questions.values():
        yield from asked
    yield from questions.about_allergies(taken, found.allergies)
    yield from questions.about_duplicates(taken, found.avoid)
    yield from about_limits(taken)
    if as_before := [medicine for _, medicine in taken if medicine.directions.only_as_before]:
        sources = tuple(source for medicine in as_before for source in medicine.evidence)
        yield question("as_before", "", sources, ", ".join(medicine.name for medicine in as_before))
    for at, medicine in enumerate(found.medicines):
        yield from questions.about_directions(medicine, suggest=at < MOST_SUGGESTIONS)
    yield from (questions.about(medicine, "class_only") for medicine in found.unnamed)
    if found.resume_home:
        yield question("home_list_missing", evidence=(found.resume_home,))
    elif work.reading.same_as_here and not work.has_list:
        yield question("same_as_here", evidence=(work.reading.same_as_here.source(),))
    elif not (found.medicines or found.unnamed or found.none_needed or found.unexplained):
        yield question("no_list")
    if found.allergy_status == "not_recorded":
        yield question("no_allergies")
    yield from (question("aside", evidence=(aside.source(),)) for aside in work.reading.asides)


def reconcile(chart: Chart) -> Reconciliation:
    reading, allergies = gather(chart), read_allergies(chart)
    work, has_home_list = Reconciler(reading), "home" in reading.lists
    dates = date_order(chart) if any(line.said.has_dates for line in work.ledger) else None
    every = [(line.order.name, _medication(line, has_home_list, dates)) for line in work.ledger]
    named = [(name, medicine) for name, medicine in every if not name.is_class]
    classes = [medicine for name, medicine in every if name.is_class]
    taken = [(name, medicine) for name, medicine in named if medicine.taken]
    unnamed = [m for m in classes if m.taken and m.concept and not any(name.is_a(m.concept.id) for name, _ in taken)]
    # What a list says of a class beside its named members ("finish the antibiotics") is left for other rules.
    unread = {medicine.concept for medicine in classes if medicine.taken} - {medicine.concept for medicine in unnamed}
    used = [order for order in (*work.ledger.used, *reading.orders["home"]) if order.name.concept not in unread]
    passages = (*reading.accounted, *reading.asides, *allergies.accounted)
    found = Reconciliation(
        medicines=tuple(medicine for _, medicine in named),
        avoid=tuple(medicine for medicine in classes if not medicine.taken),
        unnamed=tuple(unnamed),
        home=tuple(_as_listed(line.order, line.said) for line in work.home),
        unexplained=tuple(_as_listed(order, order.directions) for order in work.ledger.unexplained),
        resume_home=reading.resume_home.source() if reading.resume_home and not has_home_list else None,
        none_needed=reading.none_needed.source() if reading.none_needed and not taken else None,
        allergies=tuple(allergies.listed),
        allergy_status="listed" if allergies.listed else "none_known" if allergies.none_known else "not_recorded",
        allergy_evidence=tuple(allergy.source for allergy in allergies.listed) or tuple(allergies.none_known[:1]),
        accounted=(*(passage.source() for passage in passages), *evidence(used)),
    )
    return replace(found, findings=tuple(dict.fromkeys(_findings(work, found, taken))))


def hospital_only(chart: Chart) -> tuple[Medication, ...]:
    """What was given during the stay, and not after it. A draft does not need it, so it is worked out apart."""
    work = Reconciler(gather(chart, in_full=True))
    kept = {
        order.name.key for order in (*work.ledger.unexplained, *(line.order for line in (*work.ledger, *work.home)))
    }
    given: dict[str, Medication] = {}
    for order in (*work.reading.orders["hospital"], *work.reading.orders["prose"]):
        if order.verb and order.name.key not in kept and order.name.concept and not order.name.is_class:
            given.setdefault(order.name.key, _as_listed(order, Directions(), "stop"))
    return tuple(given.values())
