"""A table's row as one entry of a list. Dates, statuses and counts are kept out of its words."""

import re
import unicodedata
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.clinical.concepts import find_terms
from dischargekit.readers.dosage import Dosage, supply_words
from dischargekit.readers.structure import column_role, is_placeholder, pattern, status_of, written_days
from dischargekit.record import Code, SectionKind

LABELLED = re.compile(
    r"(?i)\b(status|reactions?|severity|indications?|comments?|onset|(?:start|stop|end) date|sig|instructions"
    r"|prescriber|ordering \w+|(?:prescribed|ordered) by|(?:ordered|start|end)(?=: ?\d+[-/]\w+[-/])) ?:"
)
DATED = re.compile(
    r"(?i)(?:(start(?:ed)?|onset|resulted)|(end(?:ed)?|stopped))(?: on)?:? (?=.{0,10}\d{2,4}\W*\w*\W*\d*$)"
)
TIMES = {
    "morning": "in the",
    "afternoon": "in the",
    "evening": "in the",
    "breakfast": "with",
    "lunch": "with",
    "dinner": "with",
}
YES, NO = ("x", "y", "yes", "true", "✓", "✔", "•"), ("n", "no", "false")
UNNAMED = "___"
OVERRULING = ("void", "stopped", "paused")  # statuses that hold even where another part of the record says "active"
PRESCRIBERS = ("provider", "doctor", "physician", "author")
MOODS = ("Goal", "Intent")  # HL7's words for a plan, which some vendors print
LEADS = {"new": "NEW", "changed": "CHANGED", "continued": "CONTINUE", "stopped": "STOP", "paused": "HOLD"}


class Listed(Struct, kw_only=True):
    """A medicine, allergy, problem or procedure, from a narrative, a coded entry or both."""

    name: str = ""
    directions: str = ""  # as a person wrote them
    steps: tuple[Dosage, ...] = ()  # as they were coded
    reason: str = ""
    reaction: str = ""
    remarks: tuple[str, ...] = ()
    status: str = ""  # a key of `statuses` in data/structure.yaml
    start: date | None = None
    end: date | None = None
    codes: tuple[Code, ...] = ()
    ids: frozenset[str] = frozenset()
    path: str = ""
    belongs_to: SectionKind | None = None  # where its caption names another list than its section does
    file: str = ""  # where the stay is spread over several
    is_unattested: bool = False  # coded, but missing from the narrative beside it
    conflict: str = ""  # the coded directions, where the narrative says otherwise
    doubt: str = ""  # why a medicine can be neither printed nor passed over

    @property
    def has_details(self) -> bool:
        """As against the empty entry that stands for "no information"."""
        return bool(self.codes or self.reaction or self.directions or any(s.dose or s.timing for s in self.steps))

    def as_medicine(self, dates: str = "") -> str:
        remarks = self.remarks
        if len(self.steps) == 1:
            directions = replace(self.steps[0], remarks=()).added_to(self.directions, self.name)
            remarks = (*self.steps[0].remarks, *remarks)
        else:
            directions = self.directions or ", then ".join(step.added_to("") for step in self.steps)
        comma = "," if directions and re.search(r"\d", self.name) else ""
        text = f"{self.name}{comma} {directions}".strip()
        reason = re.sub(r"(?i)^for ", "", self.reason)
        if tail := ", ".join(filter(None, (dates, "" if reason.lower() in text.lower() else f"for {reason}"))):
            text = f"{re.sub(r'(?<=[a-z]{3})[.]$', '', text)}, {tail}"
        for remark in remarks:
            if remark.lower().strip(". ") not in text.lower():
                text = f"{text.rstrip('.')}. {remark}"
        return text


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    words = " ".join(pattern("bookkeeping").sub(" ", text).replace("(s)", "s").split())
    return re.sub(r"(?: ?,)+", ",", words).replace("( ", "(").strip(" ,;")


def read_row(cells: tuple[str, ...], headers: tuple[str, ...], is_a_medicine: bool = True) -> Listed:
    roles = [column_role(header) for header in headers[: len(cells)]]
    roles += [""] * (len(cells) - len(roles))
    named = [x for role in ("medicine", "name") for x, found in enumerate(roles) if found == role and cells[x]]
    # Where no header says which cell is the name, a known term does.
    unlabelled = [x for x, found in enumerate(roles) if not found and (cells[x] or not headers)]
    named = named or sorted(unlabelled, key=lambda x: not (headers and find_terms(cells[x])))
    row, directions, times = Listed(), list[str](), list[str]()
    before = ""
    sizes = 0  # columns of the dose, which comes first whatever their order
    for x, (cell, role) in enumerate(zip(cells, roles, strict=True)):
        header = " ".join(headers[x].split()).strip(":") if x < len(headers) else ""
        role = "name" if named[:1] == [x] else {"medicine": "other name", "name": ""}.get(role, role)
        parts = [part for line in LABELLED.sub(r"\n\g<0>", cell).split("\n") if (part := tidy(line))]
        parts = [part for part in parts if not _take_labelled(row, part, role) and not is_placeholder(part)]
        text = " ".join(parts)
        if not text or role == "unread" or (role, text) == ("directions", "0") or header.lower() in PRESCRIBERS:
            continue
        if text.lower() in (*YES, *NO) and (ticked := status_of(header)):  # a column such as "Continue?"
            is_refused = ticked in ("continued", "active")
            row.status = ticked if text.lower() in YES else row.status or "stopped" * is_refused
        elif role == "other name":
            row.name += "" if text.lower() in row.name.lower() else f" ({text})"
        elif role == "name":
            row.name = parts[0] if is_a_medicine or find_terms(parts[0]) else text
            directions += [re.sub(r"(?i)^(?:sig|instructions): ?", "", part) for part in parts[1:] if is_a_medicine]
        elif role == "directions" or not header:
            is_the_dose = re.fullmatch(r"(?i)dose|dosage|strength", header)
            directions.insert(sizes if is_the_dose else len(directions), text)
            sizes += bool(is_the_dose)
        elif role == "before":
            before = text
        elif header.lower() == "days" and re.search(r"(?i)\b(?:qty|quantity)", " ".join(headers)):
            row.remarks += (supply_words(text),)
        elif role == "duration":
            days = f"{text} days" if text.isdigit() and header.lower() == "days" else text
            directions.append(f"for {days}" if text[0].isdigit() else text)
        elif role == "as_needed":
            directions += [] if text.lower() in NO else ["as needed", *_unless_a_tick(text, "for ")]
        elif role == "time":
            times.append(" ".join([*_unless_a_tick(text), TIMES.get(header.lower(), "at"), header.lower()]))
        else:
            _take(row, role, text, header)
    row.directions = " ".join([*dict.fromkeys(directions), " and ".join(times)]).strip()
    if before and row.status in ("continued", "stopped", "paused"):
        row.directions = row.directions or before
    elif before and before != row.directions:
        row.directions = f"{row.directions} (was {before})".strip()
    return row


def _unless_a_tick(text: str, before: str = "") -> list[str]:
    return [] if text.lower() in YES else [before + text]


def _take_labelled(row: Listed, part: str, role: str) -> bool:
    """Vendors pack several fields into one cell: "Status: Active", "Started 8-Jan-2009"."""
    if label := LABELLED.match(part):
        if (labelled := column_role(label[1])) == "directions":
            return False
        if text := part[label.end() :].strip(" ,"):
            _take(row, labelled, text, label[1])
        return True
    if dated := DATED.match(part):
        return _take(row, "start" if dated[1] else "end", part[dated.end() :], "", strictly=True)
    if role in ("remarks", "", "name", "directions") and part.isalpha() and status_of(part):
        return _take(row, "status", part, "")
    return False


def _take(row: Listed, role: str, text: str, header: str, strictly: bool = False) -> bool:
    days = written_days(text) if role in ("start", "end") else []
    if days and role == "start":
        row.start, row.end = days[0], days[1] if len(days) > 1 else row.end
    elif days:
        row.end = days[0]
    elif strictly:
        return False
    elif role == "status" and (status := status_of(text)):
        row.status = status
        if status in LEADS and len(text.split()) > 2:  # "Hold until seen by your doctor"
            row.remarks += (text,)
    elif role == "reason":
        row.reason = text
    elif role == "reaction":
        row.reaction = text
    elif role not in ("start", "unread"):
        row.remarks += (text if role == "remarks" or not header else f"{header}: {text}",)
    return True


def row_as_prose(cells: tuple[str, ...], headers: tuple[str, ...]) -> str:
    """One sentence: "Colonoscopy on May 4, 2026, Dr. Rao". A cell that would not explain itself follows its header."""
    parts, when = list[str](), ""
    for x, cell in enumerate(cells):
        header = " ".join(headers[x].split()).strip(":") if x < len(headers) else ""
        role, text = column_role(header), " ".join(pattern("scheduling").sub(" ", cell).split()).strip(" ,")
        if not text or role == "unread" or text in MOODS:
            continue
        if role == "start" and not when and written_days(text):
            when = f" on {re.sub(r'(?i)^on ', '', text)}"
        elif header.lower() == "time" and when:
            when += f" at {text}"
        else:
            is_plain = not header or not parts or role in ("name", "remarks", "contact", "directions")
            parts.append(text if is_plain else f"{header}: {text}")
    first, *rest = parts or [""]
    # A goal's date is when it was set.
    says_when = re.search(r"(?i)^goal:|\b(?:in|after|within) \w+ (?:day|week|month)s?\b", first)
    return ", ".join([first if says_when or not when else first.rstrip(".") + when, *rest]).strip()
