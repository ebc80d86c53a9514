"""Checks any text against the chart: which lines to distrust, and what is missing."""

from typing import TYPE_CHECKING, Any

from dischargekit.checks.report import Report, Verdict

if TYPE_CHECKING:
    from dischargekit.checks.checker import Checker, check

__all__ = ["Checker", "Report", "Verdict", "check"]


def __getattr__(name: str) -> Any:
    """The checker loads on first use, since a grounded draft needs little of it."""
    if name not in __all__:
        raise AttributeError(name)
    from dischargekit.checks import checker

    return getattr(checker, name)
