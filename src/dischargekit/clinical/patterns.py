"""The word lists that find a chart's problems, outcome and final notes."""

from dischargekit.clinical.lexicon import DATA
from dischargekit.datafiles import Patterns

PATTERNS = Patterns(DATA / "patterns.yaml")
