"""What a check finds."""

from msgspec import Struct

from dischargekit.record import Finding, Source


class Verdict(Struct, frozen=True):
    """One sentence of the checked text. A line that the grounded writer would write too counts as one."""

    span: Source
    support: Source | None = None  # the best span of the chart; for library advice, what triggered it
    entry: str = ""  # the library entry that says the same
    unsupported: bool = False  # it has clinical content that neither chart nor library supports
    directs_medicine: bool = False
    findings: tuple[Finding, ...] = ()

    @property
    def blocked(self) -> bool:
        return any(finding.severity == "blocking" for finding in self.findings)


class Report(Struct, frozen=True):
    findings: tuple[Finding, ...]  # the gravest first; an omission has no `draft_span`
    sentences: tuple[Verdict, ...]
    required: int = 0  # how many facts the text had to hold
    missing: int = 0  # and how many of those it lacks

    @property
    def blocked(self) -> bool:
        return any(finding.severity == "blocking" for finding in self.findings)
