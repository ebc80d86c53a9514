"""Advice that the library's blockers forbid for this patient, or that goes against the chart's own orders."""

from collections.abc import Iterator
from itertools import islice

from dischargekit.checks.claims import Claim
from dischargekit.checks.ground import Ground, Support
from dischargekit.checks.signs import AFFIRMED, Denial, Signs, Word
from dischargekit.checks.words import PATTERNS, stem, stems
from dischargekit.clinical.lines import split_sentences
from dischargekit.knowledge.blockers import forbidden
from dischargekit.record import Finding, Severity

SAME_WORDS = 0.75  # the share that two sentences have in common


def _is_lifted(ban: Word, order: Signs, claim: Claim) -> Severity | None:
    """The text affirms most of what is banned, or the activity itself, with no limit and no waiting."""
    phrase = order.phrase_of(ban)
    for word in (word for word in claim.signs.words if word.sign == AFFIRMED and word.features & ban.features):
        clause, stated = claim.signs.clause_at(word.start), claim.signs.affirmed_with(word)
        is_meant, is_allowed = (
            any(f.startswith("@") for f in word.features & ban.features),
            PATTERNS.allows.search(clause),
        )
        if not (is_meant or 2 * sum(bool(w.features & stated) for w in phrase) + bool(is_allowed) > len(phrase)):
            continue
        if PATTERNS.unrestricted.search(clause):
            return "blocking"
        if PATTERNS.limits.search(clause) or (PATTERNS.bans.search(claim.lead) and not is_allowed):
            continue
        is_told_to = is_allowed or word.start <= word.clause + 1
        if is_told_to or not PATTERNS.until.search(clause):
            return "blocking" if is_told_to and is_meant and not claim.text.endswith("?") else "warning"
    return None


def _is_banned(denial: Denial, order: Signs) -> bool:
    """The text bans mostly what the order asks for or allows."""
    signs = [{w.sign for w in order.words if w.features & word.features} for word in denial.words]
    return 2 * signs.count({AFFIRMED}) > len(signs)


def _is_cut_back(claim: Claim, order: Signs) -> bool:
    """The text limits what the order wants plenty of."""
    limited = {stem(found[1].lower()) for found in PATTERNS.sparingly.finditer(claim.text)} - {""}
    return any(stem(found[1].lower()) in limited for found in PATTERNS.plenty.finditer(order.text))


def _turned_command(claim: Claim, ground: Ground) -> Finding | None:
    """One of the sheet's own commands, with its "do not" put in or taken out."""
    own = PATTERNS.command.match(claim.text)
    if not own or (PATTERNS.bans.search(claim.lead) and not claim.text.endswith(".")):
        return None
    for statement, line in ground.sheet:
        other = PATTERNS.command.match(line.text) if claim.stems & line.stems else None
        if other and own["opening"].lower() == other["opening"].lower() and bool(own["ban"]) != bool(other["ban"]):
            first = stems(line.text[: next(split_sentences(line.text))[1]])
            if len(first & claim.stems) >= SAME_WORDS * len(first | claim.stems):
                message = f'This goes against: "{line.text}"'
                return claim.finding("against_orders", "blocking", message, *statement.evidence)
    return None


def _against_orders(claim: Claim, ground: Ground) -> Iterator[Finding]:
    features = {feature for word in claim.signs.words for feature in word.features}
    orders = [order for order in ground.orders if any(word.features & features for word in order[2].words)]
    banned = {feature for _, _, order in orders for w in order.words if w.sign != AFFIRMED for feature in w.features}
    denials = [denial for denial in claim.signs.denials if not all(word.features & banned for word in denial.words)]
    is_free = PATTERNS.unrestricted.search(claim.text)
    for statement, line, order in orders:
        bans = (
            w
            for denial in order.denials
            if not PATTERNS.until.search(order.text, 0, denial.start)
            for w in denial.words
        )
        severity = next(filter(None, (_is_lifted(ban, order, claim) for ban in bans)), None)
        acts = {feature for word in order.words for feature in word.features & features if feature.startswith("@")}
        if is_free and acts and PATTERNS.limits.search(line.text):
            severity = "blocking"
        is_banned = statement.part == "home" and any(_is_banned(denial, order) for denial in denials)
        if severity or is_banned or _is_cut_back(claim, order):
            message = f'This goes against: "{line.text}"'
            yield claim.finding("against_orders", severity or "warning", message, *statement.evidence)


def _played_down(claim: Claim, ground: Ground) -> Finding | None:
    """A phone call to the office, for a sign that the sheet has only as an emergency."""
    if not (claim.is_a_warning and PATTERNS.office_call.search(f"{claim.lead} {claim.text}")):
        return None
    if PATTERNS.emergency.search(f"{claim.lead} {claim.text}"):
        return None
    warnings = [(statement, line) for statement, line in ground.sheet if statement.part == "help"]
    for sign in (named for named in claim.named if named.kind == "symptom"):
        listing = [(statement, line) for statement, line in warnings if any(sign.ids & n.ids for n in line.named)]
        if listing and all(PATTERNS.ambulance.search(line.text) for _, line in listing):
            statement, line = listing[0]
            severity: Severity = "blocking" if statement.origin == "record" else "warning"
            return claim.finding(
                "emergency_played_down", severity, f'This is an emergency: "{line.text}"', *statement.evidence
            )
    return None


def unbacked_permission(claim: Claim, support: Support, ground: Ground) -> Finding | None:
    """Leave to do something needs leave in the chart or the library. A passage on the same subject is not enough."""
    if not claim.for_patient or claim.is_courtesy or claim.is_a_warning or not PATTERNS.permits.search(claim.text):
        return None
    acts = {feature for word in claim.signs.words for feature in word.features if feature.startswith("@")}
    texts = [line.text for _, line, order in ground.orders if any(acts & word.features for word in order.words)]
    texts += [basis.text for basis in support.bases]
    if PATTERNS.asserts.search(claim.text) or any(map(PATTERNS.leeway.search, texts)):
        return None
    evidence = support.bases[0].evidence if support.bases else ()
    return claim.finding("against_orders", "warning", "Nothing in the chart allows this.", *evidence)


def advice_findings(claim: Claim, ground: Ground) -> Iterator[Finding]:
    is_story = PATTERNS.asserts.search(claim.text) and not PATTERNS.order.match(claim.text)
    if not is_story and (
        barred := forbidden(f"{claim.lead} {claim.text}" if claim.lead.endswith(":") else claim.text, ground.facts)
    ):
        yield claim.finding("forbidden_advice", "blocking", barred.reason, *filter(None, [barred.source]))
    elif PATTERNS.no_help.search(claim.text) and ground.facts.outcome != "hospice":
        yield claim.finding("against_orders", "blocking", "This tells the patient not to get help.")
    elif turned := _turned_command(claim, ground):
        yield turned
    elif not (is_story or claim.is_a_warning or claim.is_heading):
        yield from islice(_against_orders(claim, ground), 1)
    elif finding := _played_down(claim, ground):
        yield finding
