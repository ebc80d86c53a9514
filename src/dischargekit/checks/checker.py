"""Runs every check on a text, sentence by sentence and then as a whole."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from dischargekit.checks.advice import advice_findings, unbacked_permission
from dischargekit.checks.claims import Claim, read_claims
from dischargekit.checks.events import event_findings
from dischargekit.checks.frame import without_frame
from dischargekit.checks.ground import Ground, Support
from dischargekit.checks.medicines.findings import is_a_direction, medicine_findings, nameless_findings
from dischargekit.checks.medicines.lookup import among
from dischargekit.checks.medicines.reading import find_uses
from dischargekit.checks.medicines.uses import STOPS, Use
from dischargekit.checks.omissions import required_facts
from dischargekit.checks.own import OwnLines
from dischargekit.checks.particulars import particular_findings
from dischargekit.checks.polarity import answered_too_soon, turned_round
from dischargekit.checks.report import Report, Verdict
from dischargekit.checks.spelling import wording_findings
from dischargekit.checks.style import reading_findings, shape_findings
from dischargekit.checks.words import PATTERNS
from dischargekit.clinical.facts import Facts
from dischargekit.clinical.medicines import Medication
from dischargekit.draft import Document, DocumentKind, Draft, Phrase, Statements
from dischargekit.errors import InputError
from dischargekit.knowledge import Experience
from dischargekit.knowledge.library import Library
from dischargekit.knowledge.support import supporting
from dischargekit.record import Finding, Severity, Source
from dischargekit.wording.documents import SEVERITIES, in_language, put_into_words
from dischargekit.wording.phrasebook import languages, say
from dischargekit.writers.grounded.writer import with_course_and_findings, write_sheet

LONGEST_TEXT = 100_000  # characters
POLAR = ("negated_in_chart", "only_suspected", "someone_elses", "wrongly_denied")  # they say more than "reversed"
FOREIGN = 0.3  # a clinician's sentence with less than this share in the whole chart is worth a warning
SUPPORTED = 0.5  # the share of a sentence that one passage must hold
PIECED = (0.3, 0.8)  # or the share in one passage, and in the whole chart


class Checker:
    """Checks any number of texts against one chart."""

    def __init__(self, facts: Facts, experience: Experience) -> None:
        self.facts, self.experience = facts, experience
        self._sheet = self._worded(write_sheet(facts, experience))
        self.ground = Ground(facts, self._sheet.instructions)

    def _worded(self, statements: Statements) -> Draft:
        return put_into_words(statements, "en", "", self.facts.patient, self.facts.outcome, "grounded")

    @cached_property
    def grounded(self) -> Draft:
        """Both documents. A sheet's check needs no course."""
        return self._worded(with_course_and_findings(self._sheet.statements, self.facts))

    def check(self, text: str, document: DocumentKind = "instructions") -> Report:
        if len(text) > LONGEST_TEXT:
            raise InputError(f"the text to check is longer than the limit of {LONGEST_TEXT:,} characters")
        text = without_frame(text, document, self.facts)
        claims = read_claims(text, document, OwnLines(self._own_documents(text, document)))
        uses = find_uses(claims, self.facts.medicines.medicines)
        verdicts = tuple(self.verdicts(claims, uses))
        required = list(required_facts(claims, uses, self.ground, document))
        findings = [finding for verdict in verdicts for finding in verdict.findings]
        findings += [*filter(None, required), *shape_findings(claims), *reading_findings(claims, document)]
        # Where the chart has its names blanked out, a text cannot fill them in.
        blanked = [c for c in claims if PATTERNS.blank_name.search(c.text) and "___" in self.ground.text]
        charted = [claim.passage.source() for claim in (*blanked, *(claim for claim in claims if claim.own))]
        findings += wording_findings(text, document, charted)
        if claims and document == "instructions" and self.facts.outcome == "died":
            evidence = tuple(filter(None, [self.facts.outcome_source]))
            findings.append(Finding("patient_died", "blocking", "The chart says that the patient died.", evidence))
        findings = sorted(dict.fromkeys(findings), key=lambda finding: SEVERITIES.index(finding.severity))
        return Report(tuple(findings), verdicts, len(required), sum(map(bool, required)))

    def _own_documents(self, text: str, document: DocumentKind) -> Iterator[Document]:
        if document == "course":
            yield self.grounded.hospital_course
            return
        for language in languages():
            is_used = any(say(Phrase(f"sheet.{part}"), language).lower() in text.lower() for part in ("why", "help"))
            draft = self._sheet if language == "en" else is_used and in_language(self._sheet, language)
            if draft and draft.instructions:
                yield draft.instructions

    def verdicts(self, claims: list[Claim], uses: list[Use]) -> Iterator[Verdict]:
        about: dict[Claim, list[Use]] = defaultdict(list)
        for use in uses:
            for wording in use.wordings:
                about[wording.claim].append(use)
        for claim in claims:
            if own := claim.own:
                yield Verdict(claim.passage.source(), next(iter(own.evidence), None), own.entry)
            else:
                yield self._verdict(claim, about[claim])

    def _findings(self, claim: Claim, uses: list[Use], listed: list[Medication], support: Support) -> list[Finding]:
        ground, named_here = self.ground, [use for use in uses if use.claim is claim]
        findings = [finding for use in named_here for finding in medicine_findings(use, ground)]
        details = (d for use in uses for wording in use.wordings if wording.claim is claim for d in wording.details)
        is_dosed = any(detail.aspect == "dose" for detail in details)
        findings += () if named_here or is_dosed else nameless_findings(claim, ground)
        is_dosing = bool(findings) or (any(m.taken for m in listed) and not all(use.stance in STOPS for use in uses))
        findings += particular_findings(claim, ground, is_dosing)
        findings += event_findings(claim, support, ground)
        is_judged = any(
            is_a_direction(use) or (claim.for_patient and use.is_denied and use.stance != "given") for use in uses
        )
        is_judged = is_judged or any(f.kind in POLAR for f in findings)
        findings += () if is_judged else turned_round(claim, support, ground)
        findings += filter(None, [answered_too_soon(claim, ground)])
        findings += advice_findings(claim, ground) if claim.for_patient else ()
        if not findings and not any(use.stance for use in uses):
            findings += filter(None, [unbacked_permission(claim, support, ground)])
        return findings

    def _backing(self, claim: Claim, listed: list[Medication], support: Support) -> tuple[Source | None, str] | None:
        """The span and the library entry that bear a sentence out. A template has neither."""
        if listed:
            return next(iter(listed[0].evidence), None), ""
        if support.score >= SUPPORTED or (support.score >= PIECED[0] and support.known >= PIECED[1]):
            best = support.bases[0]
            return best.source, best.statement.entry if best.statement else ""
        advice = supporting(claim.text, self.experience) if claim.for_patient else None
        return (advice.trigger, advice.entry) if advice else None

    def _unsupported(self, claim: Claim, support: Support) -> Finding:
        """Advice that does no harm is only noted. An event that the chart knows nothing of is worth a look."""
        is_charted = any(n.kind != "site" and not n.ids.isdisjoint(self.ground.mentions) for n in claim.named)
        is_told = (
            PATTERNS.happened.search(claim.text) or PATTERNS.asserts.search(claim.text)
        ) and not PATTERNS.general.search(claim.text)
        is_an_event = is_told if claim.for_patient else support.known < FOREIGN
        severity: Severity = "warning" if is_an_event and not is_charted else "info"
        return claim.finding("unsupported", severity, "Neither the chart nor the library says this.")

    def _verdict(self, claim: Claim, uses: list[Use]) -> Verdict:
        support = Support() if claim.is_courtesy else self.ground.support(claim)
        listed = [m for use in uses if is_a_direction(use) for m in among(use.name, self.facts.medicines.medicines)]
        findings, backing = self._findings(claim, uses, listed, support), self._backing(claim, listed, support)
        is_unsupported = not (backing or claim.is_courtesy or (claim.is_heading and not claim.named))
        if is_unsupported and not findings:
            findings.append(self._unsupported(claim, support))
        is_about_medicine = PATTERNS.directs.search(claim.text) or any(use.stance != "given" for use in uses)
        directs = any(map(is_a_direction, uses)) or bool(claim.for_patient and is_about_medicine)
        source, entry = backing or (None, "")
        return Verdict(claim.passage.source(), source, entry, is_unsupported, directs, tuple(findings))


def check(text: str, facts: Facts, document: DocumentKind = "instructions") -> Report:
    """With the starter library. `Drafter.check` uses a site's own."""
    return Checker(facts, Library.starter().consult(facts)).check(text, document)
