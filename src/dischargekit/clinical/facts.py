"""What a chart says, each fact with the place where it says so."""

from typing import Literal

from msgspec import Struct

from dischargekit.clinical.chart import Chart, Mention, Passage
from dischargekit.clinical.medicines import Reconciliation
from dischargekit.draft import Wording
from dischargekit.record import Finding, Outcome, Patient, Record, Source

DirectiveKind = Literal["story", "activity", "diet", "care", "follow_up", "test", "pending", "warning", "emergency"]


class Problem(Struct, frozen=True):
    """A diagnosis or a procedure of this stay. It has no mentions if no lexicon knows it."""

    passage: Passage
    mentions: tuple[Mention, ...]
    main: bool = False  # a reason for the stay, as against a secondary or chronic problem
    listed: bool = True  # `passage` is an entry in a list of diagnoses or procedures, not a sentence of the story


class Directive(Struct, frozen=True):
    """Something to do, to expect or to watch for after the stay."""

    kind: DirectiveKind
    wording: Wording
    passage: Passage
    carried_over: bool = False  # no rule could recast it, so `wording` is the clinician's words


class Facts(Struct, frozen=True):
    record: Record
    chart: Chart
    patient: Patient
    outcome: Outcome
    outcome_source: Source | None
    diagnoses: tuple[Problem, ...]  # weightiest first
    procedures: tuple[Problem, ...]
    ruled_out: tuple[Mention, ...]  # suspected or looked for, then excluded
    active: dict[str, Source]  # id of each concept that holds for this patient now, with its ancestors
    medicines: Reconciliation
    directives: tuple[Directive, ...]
    findings: tuple[Finding, ...]
