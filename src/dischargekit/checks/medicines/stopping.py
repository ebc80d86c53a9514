"""A text says to stop, hold or avoid a medicine: whether the chart does."""

from collections.abc import Iterator

from dischargekit.checks.ground import Ground
from dischargekit.checks.medicines.lookup import allergy_to, among, is_known, is_mentioned
from dischargekit.checks.medicines.taking import is_vague, stray_numbers
from dischargekit.checks.medicines.uses import Use
from dischargekit.checks.words import PATTERNS
from dischargekit.record import Finding, Severity


def _names_a_stopped_one(use: Use, ground: Ground) -> bool:
    """As the brand does in "your birth control pill (Yaz)"."""
    stopped = {m.concept.id for m in ground.facts.medicines.medicines if m.concept and not m.taken}
    return any(
        use.claim.text[named.end : use.name.start] == " ("
        and named.ids & stopped
        and use.name.is_a(*named.concepts[0].is_a)
        for named in use.claim.named
    )


def told_to_stop(use: Use, ground: Ground) -> Iterator[Finding]:
    name, found = use.name, ground.facts.medicines
    listed, is_avoided = among(name, found.medicines), bool(among(name, found.avoid))
    stopped = [medicine for medicine in listed if not medicine.taken]
    if name.is_class and 0 < len(stopped) < len(listed) and PATTERNS.yours.search(use.text):
        taken = next(medicine for medicine in listed if medicine.taken)
        message = f"Say which {name.label} is to stop: {taken.name} is one, and is to be taken."
        yield use.finding("action_reversed", "blocking", message, *taken.evidence, medicine=taken.name)
    elif stopped:
        medicine = stopped[0]
        is_for_good = medicine.action == "paused" and PATTERNS.for_good.search(use.text)
        is_a_pause = use.stance == "hold" and (
            PATTERNS.for_now.search(use.text) or not PATTERNS.not_again.search(use.text)
        )
        yield from stray_numbers(use, medicine, ground) if medicine.action == "paused" else ()
        if is_for_good or (medicine.action == "stop" and is_a_pause and not name.is_class):
            message = f'The text mixes up stopping and pausing. By the chart: "{ground.medicine_line(medicine)}"'
            yield use.finding("action_reversed", "blocking" if is_for_good else "warning", message, *medicine.evidence)
    elif listed and not (
        name.is_class
        and (is_avoided or ((use.stance == "avoid" or is_vague(use)) and not PATTERNS.yours.search(use.text)))
    ):
        medicine = listed[0]
        if not (medicine.action == "changed" and PATTERNS.old_dose.search(use.text)):
            message = f'The text says not to take {name.label}. By the chart: "{ground.medicine_line(medicine)}"'
            yield use.finding("action_reversed", "blocking", message, *medicine.evidence, medicine=medicine.name)
    elif not (listed or is_avoided or allergy_to(name, ground) or among(name, ground.hospital_only)):
        if _names_a_stopped_one(use, ground):
            return
        if unexplained := among(name, found.unexplained):
            message = f"The text stops {name.label}, but the chart does not say whether to go on with it."
            yield use.finding("unlisted_medicine", "blocking", message, *unexplained[0].evidence)
        elif not is_mentioned(name, ground) and not is_known(name, ground):
            severity: Severity = "info" if use.stance == "avoid" else "warning" if name.is_class else "blocking"
            yield use.finding("unlisted_medicine", severity, f"The chart does not mention {name.label}.")
