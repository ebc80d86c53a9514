"""Learns a site's own advice: the sentences written for many patients, and the codes that call for them."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.knowledge.blockers import rules, subjects_of
from dischargekit.knowledge.experience import AdviceKind
from dischargekit.knowledge.retrieval import Index
from dischargekit.knowledge.sentences import refusal, reuse_rules, sentences_of
from dischargekit.knowledge.topics import topics
from dischargekit.knowledge.vocabulary import Audience, PastStay, audience, facet_of, is_medicine, narrowest

FEWEST_PATIENTS = 5
LEAST_SHARE = 0.25  # of the stays with a code, those that must have had the sentence
LEAST_COVER = 0.2  # of the stays that had the sentence, those that must have the code
LEAST_LIFT = 2  # how many times likelier the sentence must be with the code than without
MOST_CAUSES = 3
_PUNCTUATION = re.compile(r"^please\W+|[\W_]+")


class Cause(Struct, frozen=True):
    """Codes that together call for a sentence, and the share of past stays with them that had it."""

    codes: tuple[str, ...]
    share: float


class SiteSentence(Struct, frozen=True):
    entry: str
    text: str
    kind: AdviceKind
    subject: str
    readers: Audience
    patients: int
    causes: tuple[Cause, ...]  # any one is enough
    names: tuple[str, ...]  # the concepts that it takes for granted, all of which the chart must have
    symptoms: tuple[str, ...]  # the signs that it warns of
    comfort: bool  # it was written for patients in hospice


def learn(stays: Sequence[PastStay]) -> list[SiteSentence]:
    """Adults, children and babies are kept apart, and so are patients in hospice."""
    groups: dict[tuple[Audience, bool], list[PastStay]] = defaultdict(list)
    for stay in stays:
        groups[audience(stay.profile.age), stay.profile.hospice].append(stay)
    learnt = [sentence for group, members in groups.items() for sentence in _learn_group(members, *group)]
    return sorted(learnt, key=lambda sentence: (-sentence.patients, sentence.entry))


def _learn_group(stays: Sequence[PastStay], readers: Audience, comfort: bool) -> list[SiteSentence]:
    # Stays with no patient id may all be one person's, so they count as one.
    patients = np.unique([stay.patient for stay in stays], return_inverse=True)[1]
    written: dict[str, dict[int, str]] = defaultdict(dict)
    for row, stay in enumerate(stays):
        for sentence in sentences_of(stay.instructions):
            written[_PUNCTUATION.sub(" ", sentence.lower()).strip()][row] = sentence
    table = _CodeTable(stays, patients)
    learnt = []
    for key, spellings in written.items():
        if len(spellings) < FEWEST_PATIENTS:
            continue
        text = max(sorted(set(spellings.values())), key=list(spellings.values()).count)
        recipients = [stays[row] for row in spellings]
        if not refusal(text) and (causes := table.causes(np.array(list(spellings)))):
            entry = "site/" + hashlib.blake2b(f"{readers} {comfort} {key}".encode(), digest_size=5).hexdigest()
            learnt.append(_site_sentence(entry, text, causes, recipients))
    # A warning whose signs the lexicon does not know cannot be set against the chart's own.
    return [sentence for sentence in learnt if sentence.symptoms or sentence.kind not in ("warning", "emergency")]


def _site_sentence(entry: str, text: str, causes: tuple[Cause, ...], recipients: Sequence[PastStay]) -> SiteSentence:
    named = list({term.concept.id: term.concept for term in find_terms(text)}.values())
    subject = next(iter(subjects_of(text)), "")
    kind: AdviceKind = rules().subjects[subject].kind if subject else "care"
    symptoms: tuple[str, ...] = ()
    if reuse_rules().warning.finds(text):
        kind = "emergency" if reuse_rules().emergency.finds(text) else "warning"
        symptoms = tuple(concept.id for concept in named if concept.kind == "symptom")
    # "Your stroke" is taken for granted, and "the signs of a stroke" is not: its readers' codes tell which it is.
    names = tuple(
        concept.id
        for concept in named
        if concept.kind == "device"
        or is_medicine(concept.id)
        or 2 * sum(concept.id in stay.profile.codes for stay in recipients) >= len(recipients)
    )
    text = text[0].upper() + text[1:] + ("" if text.endswith((".", "!")) else ".")
    profile, patients = recipients[0].profile, len({stay.patient for stay in recipients})
    return SiteSentence(
        entry, text, kind, subject, audience(profile.age), patients, causes, names, symptoms, profile.hospice
    )


class _CodeTable:
    """Which stays have which codes."""

    def __init__(self, stays: Sequence[PastStay], patients: NDArray[np.int64]) -> None:
        index = Index.of([stay.profile.codes for stay in stays])
        self.codes, self.patients = index.codes, patients
        self.by_stay = index.occurrences()  # (stays, codes)
        self.by_code = self.by_stay.tocsc()
        self.totals = np.diff(self.by_code.indptr).astype(np.float64)
        # A new chart has no billing codes and no hospital orders, so a diagnosis or a procedure is the better cause.
        self.merit = np.array(
            [0.5 if code not in concepts() else 0.9 if is_medicine(code) else 1 for code in self.codes]
        )

    def causes(self, rows: NDArray[np.int64]) -> tuple[Cause, ...]:
        """The code that best explains why these stays had a sentence, then the best for those left, and so on."""
        causes: list[Cause] = []
        left, totals, everyone = np.ones(len(self.patients), bool), self.totals, len(rows)
        while self.codes and len(causes) < MOST_CAUSES and len(rows) >= max(FEWEST_PATIENTS, LEAST_COVER * everyone):
            if causes:
                totals = left.astype(np.float32) @ self.by_stay
            hits = np.bincount(self.by_stay[rows].indices, minlength=len(self.codes))
            share = hits / np.maximum(totals, 1)
            share_without = (len(rows) - hits) / np.maximum(left.sum() - totals, 1)
            enough = hits >= max(FEWEST_PATIENTS, LEAST_COVER * everyone)
            sound = enough & (share >= LEAST_SHARE) & (share >= LEAST_LIFT * share_without)
            scores = sound * self.merit * hits / (totals + len(rows))  # half the F1 of "code, therefore sentence"
            if not scores.any():
                break
            best = int(scores.argmax())
            having = self._stays_with(best)
            explained = np.isin(rows, having)
            if len(np.unique(self.patients[rows[explained]])) < FEWEST_PATIENTS:
                break
            # Codes that explain it equally well cannot be told apart, so a chart needs them all.
            tied = [self.codes[column] for column in np.flatnonzero(scores == scores[best])]
            causes.append(Cause(_needed(tied), round(float(share[best]), 3)))
            left[having], rows = False, rows[~explained]
        return tuple(causes)

    def _stays_with(self, column: int) -> NDArray[np.int32]:
        stays: NDArray[np.int32] = self.by_code.indices[self.by_code.indptr[column] : self.by_code.indptr[column + 1]]
        return stays


def _needed(tied: Sequence[str]) -> tuple[str, ...]:
    """The narrowest of these codes, but heart failure rather than the one kind of it that the site happened to code."""
    illnesses = {code for topic in topics().values() if topic.weight >= 1 for code in topic.triggers}
    broader = narrowest([code for code in tied if code in illnesses and facet_of(code) == "diagnoses"])
    kinds = {code for code in tied if code in concepts() and not (lineage(code) - {code}).isdisjoint(broader)}
    return narrowest([code for code in tied if code not in kinds])
