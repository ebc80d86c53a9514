"""Runs every check on a text, sentence by sentence and then as a whole."""

from collections import defaultdict
from collections.abc import Iterator

from dischargekit.checks.advice import advice_findings
from dischargekit.checks.claims import Claim, read_claims, without_frame
from dischargekit.checks.events import GRAVE, event_findings
from dischargekit.checks.ground import Ground, Support
from dischargekit.checks.lookup import among
from dischargekit.checks.medicines import is_a_direction, medicine_findings, nameless_findings
from dischargekit.checks.omissions import required_facts
from dischargekit.checks.own import OwnLines
from dischargekit.checks.particulars import particular_findings
from dischargekit.checks.report import Report, Verdict
from dischargekit.checks.style import shape_findings, wording_findings
from dischargekit.checks.uses import STOPS, Use, find_uses
from dischargekit.checks.words import courtesy_stems, pattern
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Document, DocumentKind, Draft, Phrase
from dischargekit.errors import InputError
from dischargekit.knowledge import Experience
from dischargekit.knowledge.support import supporting
from dischargekit.record import Finding
from dischargekit.wording.documents import SEVERITIES, in_language, put_into_words
from dischargekit.wording.phrasebook import languages, say
from dischargekit.writers.grounded.writer import GroundedWriter

LONGEST_TEXT = 100_000  # characters
FOREIGN = 0.3  # a clinician's sentence with less than this share in the whole chart is worth a warning
SUPPORTED = 0.5  # the share of a sentence that one passage must hold
PIECED = (0.3, 0.8)  # or the share in one passage, and in the whole chart


class Checker:
    """Checks any number of texts against one chart."""

    def __init__(self, facts: Facts, experience: Experience) -> None:
        self.facts, self.experience = facts, experience
        statements = GroundedWriter().write(facts, experience)
        self.grounded: Draft = put_into_words(statements, "en", "", facts.patient, facts.outcome, "grounded")
        self.ground = Ground(facts, self.grounded.instructions)

    def check(self, text: str, document: DocumentKind = "instructions", trust_own: bool = True) -> Report:
        """Without `trust_own`, a line that the grounded writer would write too is read like any other."""
        if len(text) > LONGEST_TEXT:
            raise InputError(f"the text to check is longer than the limit of {LONGEST_TEXT:,} characters")
        text = without_frame(text, document)
        claims = read_claims(text, document, OwnLines(self._own_documents(text, document) if trust_own else ()))
        uses = find_uses(claims)
        verdicts = tuple(self.verdicts(claims, uses))
        required = list(required_facts(claims, uses, self.ground, document))
        findings = [finding for verdict in verdicts for finding in verdict.findings]
        findings += [*filter(None, required), *shape_findings(claims), *wording_findings(text, document)]
        if claims and document == "instructions" and self.facts.outcome == "died":
            source = self.facts.outcome_source
            findings.append(
                Finding(
                    "patient_died", "blocking", "The chart says that the patient died.", (source,) if source else ()
                )
            )
        findings = sorted(dict.fromkeys(findings), key=lambda finding: SEVERITIES.index(finding.severity))
        return Report(tuple(findings), verdicts, len(required), sum(map(bool, required)))

    def _own_documents(self, text: str, document: DocumentKind) -> Iterator[Document]:
        if document == "course":
            yield self.grounded.hospital_course
            return
        for language in languages():
            is_used = any(say(Phrase(f"sheet.{part}"), language).lower() in text.lower() for part in ("why", "help"))
            draft = self.grounded if language == "en" else is_used and in_language(self.grounded, language)
            if draft and draft.instructions:
                yield draft.instructions

    def verdicts(self, claims: list[Claim], uses: list[Use]) -> Iterator[Verdict]:
        about: dict[Claim, list[Use]] = defaultdict(list)
        for use in uses:
            for wording in use.wordings:
                about[wording.claim].append(use)
        for claim in claims:
            if own := claim.own:
                yield Verdict(
                    claim.passage.source(),
                    next(iter(own.evidence), None),
                    own.entry,
                    directs_medicine=bool(own.medicine),
                )
            else:
                yield self._verdict(claim, about[claim])

    def _verdict(self, claim: Claim, uses: list[Use]) -> Verdict:
        ground, span = self.ground, claim.passage.source()
        directs = any(map(is_a_direction, uses)) or (
            claim.for_patient
            and bool(pattern("directs").search(claim.text) or any(use.stance != "given" for use in uses))
        )
        is_courtesy = claim.stems <= courtesy_stems() and not claim.named and not any(f.written for f in claim.figures)
        support = ground.support(claim)
        listed = [m for use in uses if is_a_direction(use) for m in among(use.name, self.facts.medicines.medicines)]
        findings = [finding for use in uses if use.claim is claim for finding in medicine_findings(use, ground)]
        findings += nameless_findings(claim, ground) if not uses or all(use.claim is not claim for use in uses) else ()
        is_dosing = bool(findings) or (any(m.taken for m in listed) and not all(use.stance in STOPS for use in uses))
        findings += particular_findings(claim, ground, is_dosing)
        if not (is_courtesy and not pattern("denial").search(claim.text)):
            findings += event_findings(claim, Support() if listed or is_courtesy else support, ground)
        findings += advice_findings(claim, ground) if claim.for_patient else ()
        if listed:
            return Verdict(span, listed[0].evidence[0], directs_medicine=True, findings=tuple(findings))
        is_supported = support.score >= SUPPORTED or (support.score >= PIECED[0] and support.known >= PIECED[1])
        if is_supported and not is_courtesy:
            best = support.bases[0]
            return Verdict(
                span, best.source, best.statement.entry if best.statement else "", False, directs, tuple(findings)
            )
        if claim.for_patient and (advice := supporting(claim.text, self.experience)):
            return Verdict(span, advice.trigger, advice.entry, False, directs, tuple(findings))
        is_unsupported = not (is_courtesy or (claim.is_heading and not claim.named))
        if is_unsupported and not findings:
            is_charted = any(n.kind in GRAVE and not n.ids.isdisjoint(ground.mentions) for n in claim.named)
            is_an_event = not is_charted and (
                pattern("past").search(claim.text) if claim.for_patient else support.known < FOREIGN
            )
            findings.append(
                claim.finding(
                    "unsupported", "warning" if is_an_event else "info", "Neither the chart nor the library says this."
                )
            )
        return Verdict(span, None, "", is_unsupported, directs, tuple(findings))
