"""Which of the labels in a note open a section, by their words, their look and the section above them."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.heading_words import divides_a_list, kind_among_orders, kind_of, words_of
from dischargekit.clinical.lines import FIELD
from dischargekit.clinical.patterns import PATTERNS
from dischargekit.record import SectionKind

# A label opens a line, or stands in capitals after a sentence in a note whose line breaks were lost.
LABEL = re.compile(
    r"(?<![^\n ])(?:"  # nothing else is tried in mid-word
    r"^(?:[A-N]\. )?(?P<column>[A-Z][A-Z/&]{2,20}(?: [A-Z/&]{1,20}){0,3})(?= {2,40}[\[(☐☒☑])"  # beside tick boxes
    r"|^(?P<soap>A\+P|[OAP])(?:/(?![A-Za-z])| -(?!\w)|:)"
    r"|^[·•] ?(?P<cell>[A-Z][A-Za-z /]{2,40})\t"  # or in the first cell of a row
    r"|^[ \t]*(?P<mark>(?:\#{1,4}[ \t]|[*=~>-]{2,80}[ \t]?|\[|(?:\d{1,2}|[IVX]{1,4}|[A-N])[.)][ \t]{1,3})?)"
    r"(?P<label>[A-Za-z_](?:[^:.\n*=~<\]–—-]|[.-](?=\w)|(?<=\d):(?=\d\d)){0,80})"
    r"(?:(?:\*\*|\])?(?P<colon>:(?!\d\d\b(?<=\d:\d\d))|\.{3,80}|[-–—]+(?=\s|$))(?: ?\*{2,80})?|[*=~<\]]{0,80}[ \t\r]*$)"
    r"|(?:(?<=[.,;] )[ ]?|(?<=\S   )[ ]{0,40}(?=D[IiEe][Ss]|Mode|Condition:|Transfer to:)|^(?=Dx [a-z]))"
    r"(?P<inline>(?:[A-Z][A-Z /&-]{2,50}|Dis(?:po(?:sition)?|charged? to)"
    r"|Destination|Mode of separation|Condition|Transfer to)(?=:)|Dx):?)",
    re.MULTILINE,
)
CONTAINERS = {"instructions", "plan", "course", "assessment"}
NESTABLE = {"activity", "diet", "care", "warnings", "follow_up", "pending", "medicines", "results", "disposition"}
PROBLEM_LISTS = {"diagnoses", "admission_diagnoses", "secondary_diagnoses"}
STORY = {"present_illness", "past_history", "social_history", "exam", "course", "assessment", "consults", "imaging"}
ORDERS = {"discharge_medicines", "disposition", "instructions", "activity", "diet", "follow_up", "warnings"}
LONGEST_LABEL = 8  # words
TITLE_AREA = 200  # characters
AFTER_A_DASH = {"activity", "diet", "care", "follow_up", "pending", "diagnoses", "disposition"}  # "Diet - regular"
SOAP: dict[str, SectionKind] = {"O": "exam", "A": "assessment", "P": "assessment", "A+P": "assessment"}
MEDICINE_LISTS = {"home_medicines", "hospital_medicines", "medicines", "discharge_medicines"}
# De-identification can take a heading's telling word; the heading before it says which one it was.
AFTER_IN_TEMPLATE: dict[SectionKind, SectionKind] = {
    "home_medicines": "discharge_medicines",
    "discharge_medicines": "disposition",
    "disposition": "diagnoses",
    "diagnoses": "condition",
    "secondary_diagnoses": "condition",
    "condition": "instructions",
}

Label = tuple[SectionKind, str, int, int]  # kind, words, start, end


class _Line(Struct, frozen=True):
    """A match of LABEL, and what stands around it."""

    match: re.Match[str]
    label: str
    words: frozenset[str]
    rest: str  # of the line
    previous: SectionKind
    style: str  # the last heading, with its colon or dash

    @classmethod
    def of(cls, match: re.Match[str], previous: SectionKind, style: str) -> "_Line":
        label = (match["label"] or match["inline"] or match["column"] or match["cell"] or match["soap"]).strip()
        rest = match.string[match.end() : match.end() + 200].partition("\n")[0].strip()
        return cls(match, label, words_of(label), rest, previous, style)

    @property
    def is_numbered(self) -> bool:
        return bool(self.match["mark"][:1].isalnum())

    @property
    def has_a_colon(self) -> bool:
        """Or a dash, in a note that puts one after its headings."""
        is_the_style = self.style.endswith("-") and not self.match["mark"] and self.previous != "follow_up"
        return bool(self.match["colon"] and (self.match["colon"][0] in ":." or is_the_style))

    @property
    def is_oddly_small(self) -> bool:
        """It starts with a small letter, in a note whose headings do not."""
        return self.label[0].islower() and not (self.style[:1].islower() and self.match["colon"])

    @property
    def is_in_the_title(self) -> bool:
        return self.previous == "other" and self.match.start() < TITLE_AREA

    def before(self, characters: int) -> str:
        return self.match.string[max(self.match.start() - characters, 0) : self.match.start()]


def _is_running_text(line: _Line) -> bool:
    """Or a field of the entry above it, or the note's title."""
    if line.is_oddly_small:
        above = line.before(200).removesuffix("\n").rpartition("\n")[2].strip()
        if len(above) > 45 and above[-1] not in ".:":
            return True
    return bool(
        line.label.endswith((".", ","))
        or (line.previous in MEDICINE_LISTS and PATTERNS.under_a_medicine.match(line.match[0]))
        or (line.previous == "follow_up" and FIELD.match(line.match.string, line.match.start()))
        or ("orders" in line.words and line.is_in_the_title and not line.match["colon"])
        or line.words >= {"medicine", "note"}
    )


def _divides_the_past(line: _Line) -> bool:
    """Under the past history, "Cardiac history", "Surgical" and "Dx" head parts of it."""
    words = line.words
    if words & {"history", "hx"} and words.isdisjoint(("present", "presenting", "interval", "brief")):
        return kind_of(words, capitals_alone=True) == "present_illness"
    is_a_part = len(words) == 1 and words <= {"surgeries", "operations", "psychiatric", "medical", "surgical"}
    return is_a_part or (line.label == "Dx" and line.before(3).rstrip(" \n").endswith(":"))


def _by_its_place(line: _Line) -> SectionKind | None:
    """For a label whose words alone do not say."""
    if "___" in line.label and line.match["colon"]:
        if "invasive" in line.words:
            return "procedures"
        if line.words == {"on", "admission"}:
            return "home_medicines"
        if line.words == {"discharge"} or (line.words == {"medications"} and line.previous == "home_medicines"):
            return AFTER_IN_TEMPLATE.get(line.previous)
    if line.label == "Problem" and line.previous == "disposition":  # in a course, it heads one part
        return "diagnoses"
    if line.previous == "past_history" and _divides_the_past(line):
        return "past_history"
    if line.words == {"scheduled"} and line.has_a_colon and line.previous in ("diet", "activity", "care", "warnings"):
        return "follow_up"
    if line.words == {"return"} and line.has_a_colon:  # but "Return for:" may as well open warning signs
        return "follow_up"
    if line.words == {"conclusions"} and line.previous in ("chief_complaint", "admission_diagnoses"):
        return "diagnoses"
    is_addressed = line.words == {"to"} and line.is_in_the_title
    return "disposition" if is_addressed and PATTERNS.closing.search(line.match.string, 0, TITLE_AREA) else None


def _by_its_look(line: _Line) -> SectionKind | None:
    label, words, match = line.label, line.words, line.match
    if not line.has_a_colon and not label.isupper() and (line.is_numbered or (line.rest and len(words) < 2)):
        kind = kind_of(words) if match["colon"] and not match["mark"] else None
        return kind if kind in AFTER_A_DASH else None
    # Without a colon or capitals, one word under a heading is that heading's content ("Service:", "Surgery").
    is_content = " " not in label and line.before(4).rstrip(" \r\n").endswith(":")
    is_wrapped_there = line.before(3) == ": \n" and len(line.before(100)[:-1].rpartition("\n")[2]) > 45
    if is_content and not (match["colon"] or (label.isupper() and not is_wrapped_there) or match["mark"]):
        return None
    stands_out = (not line.rest and line.has_a_colon) or (label.isupper() and len(words) < 5)
    is_in_capitals = line.has_a_colon and label.isupper() and not line.is_numbered
    # Under a list of diagnoses, "COPD: severe" is an entry, and "WHAT WAS DONE: ..." is not.
    ends_a_list = is_in_capitals and line.previous in PROBLEM_LISTS and len(label) > 3 and not find_terms(label)
    return kind_of(words, stands_out, is_in_capitals and (not line.rest or ends_a_list))


def _known(line: _Line) -> SectionKind | None:
    if line.match["soap"]:
        return SOAP[line.label] if len(line.label) > 1 or line.previous in (*MEDICINE_LISTS, "allergies") else None
    if not line.match["label"]:
        return kind_of(line.words) or ("instructions" if line.match["column"] else None)
    if "CONSULT" in line.label.replace(",", " ").split()[:4]:
        return "consults"
    if _is_running_text(line):
        return None
    kind = _by_its_place(line) or _by_its_look(line)
    if kind == "procedures" and "surgery" in line.words and not kind_of(line.words):
        return "consults"  # "HAND SURGERY:" heads that team's note
    if kind == "plan" and line.previous in ("results", "imaging") and line.label in ("Recs", "Recommendations"):
        return "consults"  # those of a pasted report, which a later note may overrule
    if line.words == {"impression"}:  # a report has one of its own
        return (
            None if line.previous == "imaging" or (line.previous == "results" and "___" in line.before(2000)) else kind
        )
    return kind


def _kinds_named(text: str) -> set[str]:
    return {term.concept.kind for term in find_terms(text)}


def _is_part_of_the_list(line: _Line, kind: SectionKind) -> bool:
    if line.previous not in MEDICINE_LISTS:
        return line.previous in PROBLEM_LISTS and "condition" in _kinds_named(line.label)
    if line.words == {"oxygen"}:  # a medicine to the lexicon, but set apart from the list it is a part of home care
        return not line.before(4).replace("\r", "").endswith("\n\n")
    end = line.match.end()
    below = line.match.string[end : end + 200].strip().partition("\n")[0] if kind == "care" else ""
    names_a_medicine = kind != "warnings" and "medicine" in _kinds_named(f"{line.label}: {line.rest[:40] or below}")
    return kind in MEDICINE_LISTS or names_a_medicine or line.match[0][0].isspace()


def _in_a_wards_own_words(line: _Line, outer: SectionKind) -> Label | None:
    """Among orders. Where the label may be half of an order, the section has no heading and the label is its text."""
    match, label, start = line.match, line.label, line.match.start()
    if (
        not match["label"]
        or line.is_oddly_small
        or label[0] == "_"
        or start < TITLE_AREA // 2
        or FIELD.match(match.string, start)
    ):
        return None
    if len(line.words) > LONGEST_LABEL or (line.is_numbered and not label.isupper()):
        return None
    is_set_off = (label.isupper() or len(match["mark"]) > 1) and not re.search(r"\d", label)
    is_a_title = not line.rest and (is_set_off or PATTERNS.open_ended.search(label))
    kind = kind_among_orders(line.words) if line.has_a_colon or is_a_title else None
    if not kind or _is_part_of_the_list(line, kind) or (kind in MEDICINE_LISTS and outer in CONTAINERS):
        return None
    if line.rest:  # the lines after it need not be warning signs
        return "care" if kind == "warnings" else kind, "", start, match.start("label")
    says_more = kind == "warnings" or (kind in MEDICINE_LISTS and divides_a_list(line.words))
    return (kind, "", start, start) if says_more else (kind, label, start, match.end())


def find_labels(text: str, extra: Mapping[str, SectionKind]) -> Iterator[Label]:
    added = {words_of(label): kind for label, kind in extra.items()}
    previous: SectionKind = "other"
    outer, style = previous, ""
    is_among_orders = bool(PATTERNS.closing.search(text, 0, TITLE_AREA // 2))
    for match in LABEL.finditer(text):
        line = _Line.of(match, previous, style)
        kind = added.get(line.words) or _known(line)
        is_a_guess = kind not in ("consults", added.get(line.words)) and not kind_of(line.words, stands_out=True)
        if is_among_orders and (not kind or is_a_guess) and (found := _in_a_wards_own_words(line, outer)):
            yield found
            kind = found[0]
        elif kind:
            yield kind, line.label, match.start(), match.end()
            style = match[0].strip()
        else:
            continue
        previous, outer = kind, outer if kind in NESTABLE and outer in CONTAINERS else kind
        is_among_orders = outer not in STORY and (is_among_orders or kind in ORDERS)
