"""Fills in what a discharge order leaves unsaid from the summary's story of the stay."""

from msgspec.structs import replace

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.directions import differences
from dischargekit.clinical.medicines.ledger import MOST_LINES, Ledger, same_product
from dischargekit.clinical.medicines.merging import fill
from dischargekit.clinical.medicines.order import Order
from dischargekit.clinical.medicines.products import directions_of
from dischargekit.clinical.medicines.weighing import HISTORY

Stories = dict[str, list[Order]]  # by Name.key, oldest first
# An end that is set too early does no sudden harm with these. For any other class it is only asked.
SAFE_TO_END = ("ppi", "h2-blocker")


def find_doses(ledger: Ledger, stories: Stories) -> None:
    """ "Discharged on the Keppra": the dose is the last that the summary gave. Days already served are unknown."""
    for line in ledger:
        if not line.order.taken or line.said.dosed or line.said.strength or line.said.as_needed:
            continue
        story = [o for o in stories.get(line.order.name.key, []) if o.section.final and o.cue != "hedged"]
        dosed = [o for o in story[-MOST_LINES:] if o.directions.dosed and o.section.kind not in HISTORY]
        if (
            not dosed
            or not (dosed[-1].taken or not dosed[-1].verb)
            or dosed[-1].by_vein
            or not same_product(dosed[-1], line.order)
        ):
            continue
        said = directions_of(dosed[-1])
        is_over = any(step.duration for step in said.steps)
        if (said.timed or line.said.timed) and not is_over and not differences(line.said, said):
            remarks = tuple(words for words in said.unparsed if any(map(str.isdigit, words)))
            line.said = fill(line.said, replace(said, changed=False, before=None, unparsed=remarks))
            line.orders.append(replace(dosed[-1], verb="take"))
            ledger.ask("dose_from_story", *line.orders)


def find_changes(ledger: Ledger, stories: Stories) -> None:
    """ "Digoxin was restarted at a lower dose", where there is no home list to show the change."""
    for line in ledger:
        last = next((order for order in reversed(stories.get(line.order.name.key, [])) if order.verb), None)
        if not last or line.home or not (line.order.taken and last.taken and last.section.final):
            continue
        if last.cue == "started" or not (other := CUES.other_dose.match(last.text)):
            continue
        passage = last.passages[0]
        if not CUES.moved_on.match(passage.origin.text[passage.start : passage.start + 200]):
            said = line.said
            unparsed = tuple(words for words in said.unparsed if not CUES.other_dose.match(words))
            line.said = replace(said, changed=True, notes=(*said.notes, str(other.lastgroup)), unparsed=unparsed)
            line.orders.append(last)


def find_lengths(ledger: Ledger, prose: list[Order]) -> None:
    """ "PPI twice a day for 8 weeks" beside a pantoprazole that has no end."""
    plans = [o for o in prose if o.name.is_class and o.taken and o.section.final and o.force != "event"]
    for plan in plans[-MOST_LINES:]:
        length, kind = plan.directions.steps[0].duration, plan.name.concept
        for line in ledger if length and kind else ():
            said, name = line.said, line.order.name
            is_open = len(said.steps) == 1 and not (said.steps[0].duration or said.has_dates or said.as_needed)
            if not (is_open and line.order.taken and not name.is_class and kind and name.is_a(kind.id)):
                continue
            if plan.directions.timed and name.is_a(*SAFE_TO_END) and not differences(said, plan.directions):
                line.said = replace(said, steps=(replace(said.steps[0], duration=length),))
                line.orders.append(plan)
                ledger.ask("length_from_class", line.order, plan)
            else:
                ledger.ask("length_in_text", line.order, plan)
