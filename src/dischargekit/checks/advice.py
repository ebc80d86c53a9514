"""Advice that the library's blockers forbid for this patient, or that goes against the chart's own orders."""

from collections.abc import Iterator

from dischargekit.checks.claims import Claim
from dischargekit.checks.ground import Ground
from dischargekit.checks.words import PATTERNS, content_words, stems
from dischargekit.knowledge.blockers import forbidden
from dischargekit.record import Finding, Severity

AMOUNTS = {"lift", "salt", "fluid", "weight"}  # "up to 10 pounds" is left to the check of numbers


def _allowed_but_forbidden(claim: Claim, ground: Ground) -> Finding | None:
    acts = {act.lastgroup for act in PATTERNS.act.finditer(claim.text)}
    is_free = PATTERNS.unrestricted.search(claim.text)
    is_about_the_past = PATTERNS.asserts.search(claim.text) or claim.is_a_warning or claim.is_heading
    if not acts or is_about_the_past or (PATTERNS.forbids.search(f"{claim.lead} {claim.text}") and not is_free):
        return None
    orders = [(statement, order) for statement, order in ground.sheet if statement.part == "home"]
    for statement, order in orders:
        ban = PATTERNS.ban.search(order.text)
        banned = {act.lastgroup for act in PATTERNS.act.finditer(ban[0])} if ban else set()
        has_a_limit = (
            acts <= AMOUNTS
            and any(figure.written for figure in claim.figures)
            and any(figure.written for figure in order.figures)
        )
        if acts & banned and not has_a_limit:
            message = f'The text allows what the chart or the library limits: "{order.text}"'
            return claim.finding(
                "against_orders",
                "blocking" if is_free or PATTERNS.allows.search(claim.text) else "warning",
                message,
                *statement.evidence,
            )
    return None


def _ban_lifted(claim: Claim, ground: Ground) -> Finding | None:
    """An order of the chart with its "not" left out, whatever it forbids."""
    if PATTERNS.asserts.search(claim.text) or claim.is_a_warning or claim.is_heading:
        return None
    if PATTERNS.banned.search(claim.lead) and not PATTERNS.permits.search(claim.text):
        return None
    clauses = (PATTERNS.too_soon.sub("", clause) for clause in PATTERNS.next_order.split(claim.text))
    allowed = [stems(clause) for clause in clauses if not PATTERNS.forbids.search(clause)]
    for statement, order in ground.sheet if allowed else ():
        ban = PATTERNS.banned.search(order.text) if statement.part == "home" else None
        words = content_words(ban["what"]) if ban else []
        is_enough = len(words) == 1 or (ban and PATTERNS.act.match(ban["what"].lstrip()))
        if words and any(words[0] in said and (is_enough or said & set(words[1:])) for said in allowed):
            return claim.finding("against_orders", "warning", f'This goes against: "{order.text}"', *statement.evidence)
    return None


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


def advice_findings(claim: Claim, ground: Ground) -> Iterator[Finding]:
    is_story = PATTERNS.asserts.search(claim.text) and not PATTERNS.order.match(claim.text)
    if not is_story and (
        barred := forbidden(f"{claim.lead} {claim.text}" if claim.lead.endswith(":") else claim.text, ground.facts)
    ):
        yield claim.finding("forbidden_advice", "blocking", barred.reason, *filter(None, [barred.source]))
    elif PATTERNS.no_help.search(claim.text) and ground.facts.outcome != "hospice":
        yield claim.finding("against_orders", "blocking", "This tells the patient not to get help.")
    elif finding := _allowed_but_forbidden(claim, ground) or _ban_lifted(claim, ground) or _played_down(claim, ground):
        yield finding
