"""The labels that divide a medicine list into what is new, changed, kept, paused and stopped."""

import re

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import DIGIT
from dischargekit.clinical.medicines.order import Verb
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS

# The groups of the `group` pattern.
GROUPS: dict[str, Verb] = {
    "stop": "stop",
    "paused": "paused",
    "continue": "continue",
    "changed": "changed",
    "new": "new",
    "ask": "ask",
    "take": "take",
    "needed": "take",
    "over": "given",
    "past": "given",  # but in a home list, where it says nothing new
}
LABELLED = re.compile(r"[^\W\d][\w /]{1,24}:")


def _free_label(text: str) -> tuple[str, int]:
    """A label in a ward's own words counts if it names no medicine, and a medicine or nothing follows it."""
    shape = CUES.any_label.match(text) if ":" in text or not (text.endswith(".") or DIGIT.search(text, 0, 30)) else None
    if not (shape and (meaning := CUES.label_meaning.match(shape[0]))) or CUES.not_a_label.search(shape[0]):
        return "", 0
    starts = [term.start for term in find_terms(text) if term.concept.kind in MEDICINE_KINDS]
    rest = text[shape.end() : starts[0] if starts else None]
    is_a_label = not rest.strip() and (not starts or starts[0] >= shape.end())
    return (str(meaning.lastgroup), shape.end()) if is_a_label else ("", 0)


def ban_in(text: str) -> str:
    """The group that a line opens if it stands over a list of its own: "Hold until the kidney visit"."""
    meaning = CUES.label_meaning.match(text[:120])
    return str(meaning.lastgroup) if meaning and meaning.lastgroup in ("stop", "paused") else ""


def group_label(text: str) -> tuple[str, int]:
    """The group that a label such as "STOP:" opens, and the label's length."""
    if not (match := CUES.group.match(text[:200])):
        return _free_label(text[:120])
    name = next(group for group, words in match.groupdict().items() if words)
    if name == "needed" and match[0].strip() in ("as needed", "prn", "p.r.n."):
        return "", 0  # in small letters and with no colon, it is the end of the line before
    has_changed = name == "continue" and re.search(r"(?i)(?<!not )\bchanged", match["rest"])
    is_a_pause = name == "stop" and CUES.for_now.search(match[0])
    return "changed" if has_changed else "paused" if is_a_pause else name, match.end()
