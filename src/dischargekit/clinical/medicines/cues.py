"""The patterns of data/cues.yaml."""

import re

from dischargekit.clinical.medicines.tokens import DATA
from dischargekit.datafiles import Patterns

# A space of a pattern, and the places where one must stay as it is: escapes, classes and lookbehinds.
SPACE = re.compile(r"\\.|\[(?:\\.|[^\]])+\]|\(\?<[=!][^)]*\)| [?*+]?")
WIDER = {" ": " {1,3}", " ?": " {0,3}"}


def _across_line_ends(pattern: str) -> str:
    """A wrapped line leaves up to three spaces. The cues are English, and Unicode case folding is slow."""
    return "(?a)" + SPACE.sub(lambda part: WIDER.get(part[0], part[0]), pattern)


CUES = Patterns(DATA / "cues.yaml", _across_line_ends)
