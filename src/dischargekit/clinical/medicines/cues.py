"""The patterns of data/cues.yaml."""

from dischargekit.clinical.medicines.tokens import DATA
from dischargekit.datafiles import Patterns

CUES = Patterns(DATA / "cues.yaml")
