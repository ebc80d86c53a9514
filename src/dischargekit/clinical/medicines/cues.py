"""The patterns of data/cues.yaml, each compiled when it is first needed."""

import re
from functools import cache

from dischargekit.clinical.medicines.tokens import DATA
from dischargekit.datafiles import Pattern, Rule, load_yaml

# A space of a pattern, and the places where one must stay as it is: escapes, classes and lookbehinds.
SPACE = re.compile(r"\\.|\[(?:\\.|[^\]])+\]|\(\?<[=!][^)]*\)| [?*+]?")
WIDER = {" ": " {1,3}", " ?": " {0,3}"}


class Cues(Rule, frozen=True):
    parts: dict[str, str]
    patterns: dict[str, Pattern]
    salts: str
    not_names: str


@cache
def cues() -> Cues:
    return load_yaml(DATA / "cues.yaml", Cues)


@cache
def cue(name: str) -> re.Pattern[str]:
    pattern = cues().patterns[name].pattern.replace("\n", "")
    pattern = re.sub(r"\{([a-z]+)\}", lambda part: cues().parts[part[1]], pattern)
    pattern = SPACE.sub(lambda part: WIDER.get(part[0], part[0]), pattern)
    return re.compile(pattern, re.IGNORECASE | re.ASCII)  # the cues are English, and Unicode case folding is slow


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(getattr(cues(), name).split())
