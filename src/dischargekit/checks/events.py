"""Conditions, symptoms and procedures that the chart lacks, denies, only suspects or gives to someone else."""

import re
from collections.abc import Iterator

from dischargekit.checks.claims import Claim, Named
from dischargekit.checks.ground import Ground, Support
from dischargekit.checks.polarity import CLOSE
from dischargekit.checks.signs import AFFIRMED, DENIED, read_signs
from dischargekit.checks.words import PATTERNS, WORD, stem, stems, vocabulary
from dischargekit.clinical.chart import Mention
from dischargekit.clinical.lexicon import lineage
from dischargekit.record import Finding, Severity

GRAVE = ("condition", "procedure")
LITTLE_KNOWN = 0.4  # of a sentence, the share that the chart holds anywhere
HAPPENINGS = (*GRAVE, "symptom", "test", "device")


def _is_a_purpose(named: Named, claim: Claim) -> bool:
    is_after_for = f" {claim.text[: named.start]}".lower().endswith((" for ", " for your "))
    return is_after_for and any(other.kind == "medicine" for other in claim.named)


def _is_told_as_fact(named: Named, claim: Claim) -> bool:
    before = claim.text[max(named.start - 70, 0) : named.start]
    clause = PATTERNS.came_up.split(PATTERNS.new_clause.split(before)[-1])[-1]
    is_general = claim.for_patient and (claim.is_a_warning or PATTERNS.general.search(clause))
    is_no_news = _is_a_purpose(named, claim) or not PATTERNS.asserts.search(claim.text)
    if claim.for_patient and named.kind == "symptom" and is_no_news:
        return False
    is_no_fact = is_general or PATTERNS.not_a_fact.search(clause)
    return named.context.status == "present" and not is_no_fact and DENIED not in claim.signs.of(named.start, named.end)


def _is_asserted(named: Named, claim: Claim) -> bool:
    """To a patient: it happened, or it is theirs."""
    is_theirs = claim.text[: named.start].lower().endswith(("your ", "you have "))
    return is_theirs or bool(
        PATTERNS.asserts.search(claim.text) or PATTERNS.past.search(claim.text) or PATTERNS.story.search(claim.lead)
    )


def _explains_another(named: Named, claim: Claim, ground: Ground) -> bool:
    """A loose or everyday name beside a charted one: "gastritis, a stomach infection"."""
    others = (other for other in claim.named if other.kind in GRAVE and other.end <= named.start)
    is_loose = PATTERNS.vague.fullmatch(claim.text, named.start, named.end)
    return any(
        any(m.affirmed for id_ in other.ids for m in ground.mentions.get(id_, ()))
        and (is_loose or PATTERNS.gloss.fullmatch(claim.text[other.end : named.start].strip() + " "))
        for other in others
    )


def _is_in_other_words(named: Named, ground: Ground) -> bool:
    """The chart itself affirms it in everyday words, which the lexicon does not have: "came in breathless"."""
    terms = (term for id_ in named.ids for term in vocabulary().lay_terms.get(id_, "").split("; ") if term)
    found = ((basis, basis.text.lower().find(term)) for term in terms for basis in ground.holding(stems(term)))
    return any(basis.sentence and at >= 0 and basis.signs.of(at, at + 1) == {AFFIRMED} for basis, at in found)


def _is_abbreviated(written: str, ground: Ground) -> bool:
    words = re.findall(r"[a-z]+", written.lower())
    initials = ("".join(word[0] for word in words[at:] if word != "of") for at in range(len(words) - 1))
    return any(re.search(rf"\b[A-Z]?{letters.upper()}[A-Z]?s?\b", ground.text) for letters in initials)


def _absent(named: Named, claim: Claim, support: Support, ground: Ground) -> Finding | None:
    """Clinicians have many names for one thing, so in a course a word in common leaves only a doubt."""
    written = claim.text[named.start : named.end]
    spelled = [ground.spells(word) for word in WORD.findall(written) if stem(word.lower())]
    if all(spelled) and (ground.holding(stems(written)) or (len(spelled) > 1 and not claim.for_patient)):
        return None
    if (claim.for_patient and PATTERNS.everyday_word.fullmatch(written)) or _is_in_other_words(named, ground):
        return None
    is_by_medicine = PATTERNS.by_medicine.search(written)  # the chart may name the medicine and not the treatment
    if is_by_medicine and any(spelled):
        return None
    broader = {id_ for concept in named.concepts for id_ in concept.is_a}
    kin = [m for id_ in sorted(broader) for m in ground.mentions.get(id_, ()) if m.affirmed]
    nearest = [mention for mention in kin if mention.concept.id in broader][-1:]
    if claim.for_patient:
        is_a_phrase = len(spelled) > 2 and any(spelled)  # "trouble emptying your bladder" has many meanings
        is_near = nearest or (is_a_phrase and (kin or "serious" not in named.concepts[0].flags))
        is_a_gloss = _is_a_purpose(named, claim) or _explains_another(named, claim, ground)
        is_sure = _is_asserted(named, claim) and not (is_near or is_a_gloss)
    else:
        is_akin = written.isupper() or nearest or any(spelled) or _is_abbreviated(written, ground)
        is_akin = is_akin or any(b.sentence for b in ground.holding(stems(written)))  # of the same root: "pancreas"
        is_operated = named.kind == "procedure" and (kin or PATTERNS.operation.search(ground.text))
        is_alone = not any(other.kind != "site" and other.ids & ground.mentions.keys() for other in claim.named)
        stands_out = (is_alone and support.known < LITTLE_KNOWN) or ("serious" in named.concepts[0].flags and not kin)
        is_sure = stands_out and not (is_akin or is_operated or PATTERNS.vague.fullmatch(written))
    is_grave = named.kind in GRAVE and not is_by_medicine and "minor" not in named.concepts[0].flags
    message = f'The chart does not mention "{written}".' + "".join(f' The nearest is "{m.text}".' for m in nearest)
    is_slight = not claim.for_patient and (named.kind in ("test", "device") or PATTERNS.vague.fullmatch(written))
    severity: Severity = "blocking" if is_sure and is_grave else "info" if is_slight else "warning"
    return claim.finding("not_in_chart", severity, message, *(mention.source for mention in nearest))


def _signs_of(mention: Mention) -> set[int]:
    """A second opinion on the chart's own context rules."""
    return read_signs(mention.passage.text, [(mention.start, mention.end, {mention.concept.id})]).of(
        mention.start, mention.end
    )


def _is_the_source(mention: Mention, support: Support) -> bool:
    return support.score >= CLOSE and any(b.sentence and mention in b.sentence.mentions for b in support.bases)


def _not_so(named: Named, claim: Claim, mentions: list[Mention], support: Support, ground: Ground) -> Finding | None:
    """The text tells it as a fact, and no mention in the chart does, or the last word was that it was ruled out."""
    excluded = [m for m in ground.facts.ruled_out if m.concept.id in named.ids]
    if not excluded and any(m.affirmed or (m.other_person and named.context.other_person) for m in mentions):
        return None
    if not excluded and any(f"#{id_}" in ground.affirmed_on_the_sheet for id_ in named.ids):
        return None
    written = claim.text[named.start : named.end]
    relatives, suspected = [m for m in mentions if m.other_person], [m for m in mentions if m.status == "possible"]
    denied = excluded or [m for m in mentions if m.status == "negated" and not m.other_person]
    if denied and (excluded or not suspected):
        kind, why, mention = "negated_in_chart", "the chart denies it or rules it out", denied[-1]
    elif suspected:
        kind, why, mention = "only_suspected", "the chart only suspects it", suspected[-1]
    elif relatives:
        kind, why, mention = "someone_elses", "in the chart it is someone else's", relatives[-1]
    else:
        kind, why, mention = "not_in_chart", "the chart has it only as something that might happen", mentions[-1]
    if kind == "negated_in_chart" and not excluded and _signs_of(mention) == {AFFIRMED}:
        return None  # "no stone, and a simple cyst"
    if named.kind not in GRAVE and (named.kind != "symptom" or mention.concept.id not in named.ids):
        return None  # "denies chest pain" denies no other pain, and "CT negative" no CT
    is_exact = mention.concept.id in named.ids or (claim.for_patient and named.kind == "condition")
    is_plain = (
        not any(m.affirmed for m in mentions)
        and named.kind == "condition"
        and (mention in excluded or _is_the_source(mention, support))
    )
    is_sure = (
        _is_asserted(named, claim)
        if claim.for_patient
        else (kind in ("negated_in_chart", "someone_elses") and is_plain)
    )
    is_sure &= kind != "not_in_chart" or ("serious" in mention.concept.flags and not PATTERNS.vague.fullmatch(written))
    is_sure &= not (_explains_another(named, claim, ground) or (not excluded and _is_in_other_words(named, ground)))
    message = f'The text tells of "{written}" as a fact, but {why}.'
    return claim.finding(kind, "blocking" if is_exact and is_sure else "warning", message, mention.passage.source())


def _denied(named: Named, claim: Claim, mentions: list[Mention], support: Support, ground: Ground) -> Finding | None:
    """The text denies what the chart affirms."""
    own = [m for m in mentions if not m.other_person and m.status != "hypothetical"]
    clause = claim.signs.clause_at(named.start)
    is_an_order = claim.for_patient and (
        claim.is_a_warning or PATTERNS.order.search(clause) or PATTERNS.order.match(claim.text)
    )
    if not own or is_an_order or named.context.other_person or PATTERNS.gone_by_now.search(clause):
        return None
    if claim.for_patient and all(m.status == "possible" and m.concept.id in named.ids for m in own):
        message = f'The text denies "{claim.text[named.start : named.end]}", which the chart has not ruled out.'
        return claim.finding("wrongly_denied", "warning", message, own[-1].passage.source())
    diagnosed = {
        m.concept.id for problem in ground.facts.diagnoses if problem.listed for m in problem.mentions if m.affirmed
    }
    is_a_diagnosis = not named.ids.isdisjoint(diagnosed - {mention.concept.id for mention in ground.facts.ruled_out})
    is_of_all_time = claim.for_patient and PATTERNS.at_no_time.search(clause)
    if not is_a_diagnosis and not all(m.affirmed and (is_of_all_time or not m.resolved) for m in own):
        return None
    signs = {
        sign for mention in own if _is_the_source(mention, support) or len(own) == 1 for sign in _signs_of(mention)
    }
    if signs - {AFFIRMED} or PATTERNS.cause.search(claim.text, 0, named.start):
        return None
    is_exact = named.kind in (*GRAVE, "symptom") and any(m.concept.id in named.ids for m in own)
    is_plain = is_exact and (
        claim.for_patient or (named.kind != "procedure" and any(_is_the_source(m, support) for m in own))
    )
    is_sure = (is_a_diagnosis or is_plain) and not named.context.historical
    message = f'The text denies "{claim.text[named.start : named.end]}", which the chart affirms.'
    return claim.finding("wrongly_denied", "blocking" if is_sure else "warning", message, own[-1].passage.source())


def _unknown_sites(claim: Claim, ground: Ground) -> Iterator[Finding]:
    """Lay words for an event escape the lexicon, but the part of the body seldom does."""
    is_told = claim.for_patient and not claim.is_a_warning and PATTERNS.happened.search(claim.text)
    for named in claim.named if is_told and not claim.signs.denials else ():
        written = claim.text[named.start : named.end]
        is_known = any(f"#{id_}" in ground.postings for own in named.ids for id_ in lineage(own)) or ground.spells(
            written
        )
        if named.kind == "site" and not is_known:
            yield claim.finding("not_in_chart", "warning", f"The chart says nothing of the {written}.")


def _unknown_terms(claim: Claim, ground: Ground) -> Iterator[Finding]:
    """Names that no lexicon has, known for a disease or an operation by their ending."""
    for word in PATTERNS.medical_word.finditer(claim.text):
        is_named = any(named.start <= word.start() < named.end for named in claim.named)
        is_denied = AFFIRMED not in claim.signs.of(*word.span())
        if not (is_named or is_denied or ground.spells(word[0])):
            severity: Severity = "blocking" if claim.for_patient and PATTERNS.asserts.search(claim.text) else "warning"
            yield claim.finding("not_in_chart", severity, f'The chart does not mention "{word[0]}".')


def _judge(named: Named, claim: Claim, support: Support, ground: Ground) -> Finding | None:
    mentions = [mention for id_ in sorted(named.ids) for mention in ground.mentions.get(id_, ())]
    if named.context.status == "negated" and AFFIRMED not in claim.signs.of(named.start, named.end):
        return _denied(named, claim, mentions, support, ground)
    if not _is_told_as_fact(named, claim):
        return None
    is_ours = claim.for_patient and named.kind == "procedure" and claim.text.startswith("We ")
    if is_ours and mentions and all(mention.historical for mention in mentions):
        message = f'The chart has "{mentions[-1].text}" only from before this stay.'
        return claim.finding("not_in_this_stay", "warning", message, mentions[-1].passage.source())
    if mentions:
        return _not_so(named, claim, mentions, support, ground)
    is_on_the_sheet = any(f"#{id_}" in ground.affirmed_on_the_sheet for id_ in named.ids)
    is_implied = any(
        id_ in lineage(m.concept.id) for p in ground.facts.diagnoses for m in p.mentions for id_ in named.ids
    )
    return None if is_on_the_sheet or is_implied else _absent(named, claim, support, ground)


def event_findings(claim: Claim, support: Support, ground: Ground) -> Iterator[Finding]:
    yield from filter(
        None, (_judge(named, claim, support, ground) for named in claim.named if named.kind in HAPPENINGS)
    )
    yield from _unknown_terms(claim, ground)
    yield from _unknown_sites(claim, ground)
