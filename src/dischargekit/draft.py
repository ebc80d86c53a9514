"""A draft: typed statements, and the documents that they become once put into words."""

from typing import Literal

from msgspec import Struct

from dischargekit.record import Finding, Outcome, Patient, Source

Origin = Literal["record", "library", "template", "model"]
Action = Literal["new", "changed", "continue", "take", "stop", "paused"]
DocumentKind = Literal["instructions", "course"]
# The parts of the sheet in the order that they are printed, then those of the hospital course.
Part = Literal[
    "opening",
    "why",
    "done",
    "medicines",
    "home",
    "appointments",
    "tests",
    "help",
    "summary",
    "problems",
    "chronic",
    "transitions",
]


class Phrase(Struct, frozen=True, tag=True):
    """An entry of the phrasebook, with what goes into its slots."""

    key: str
    slots: "dict[str, Wording]" = {}


class Listing(Struct, frozen=True, tag=True):
    """Several things in a row: "a, b and c", "a, b or c", "a, b, c" or "a b c"."""

    items: "tuple[Wording, ...]"
    joiner: Literal["and", "or", "comma", "space"] = "and"


class Words(Struct, frozen=True, tag=True):
    """Ready text by language: a plain term, library advice, or English from the chart or a model."""

    by_language: dict[str, str]


# A bare string reads the same in every language: a number, a name, a phone number.
Wording = Phrase | Listing | Words | str


def english(text: str) -> Words:
    return Words({"en": text})


def holds_charted_words(wording: Wording) -> bool:
    """Some of it is English that no rule recast, as against our own phrases and the library's."""
    match wording:
        case Words(by_language):
            return len(by_language) == 1
        case Phrase(_, slots):
            return any(map(holds_charted_words, slots.values()))
        case Listing(items):
            return any(map(holds_charted_words, items))
    return False


class GatedWord(Struct, frozen=True):
    """How far a model leant on retrieved experience and on the graph for one word, from 0 to 1."""

    word: str
    experience: float
    knowledge: float


class Statement(Struct, frozen=True):
    """One line of a document, in no language yet."""

    part: Part
    wording: Wording
    origin: Origin
    evidence: tuple[Source, ...] = ()  # for library advice, the finding that triggered it
    role: Literal["heading", "subheading", "text"] = "text"
    entry: str = ""  # the library entry
    medicine: str = ""  # the `Medicine.name` that this line directs
    gates: tuple[GatedWord, ...] = ()


class MedicineStatement(Struct, frozen=True):
    name: str
    action: Action
    directions: Wording
    evidence: tuple[Source, ...]
    daily: tuple[Wording, Wording, Wording, Wording] | None = None  # morning, noon, evening, bedtime; "" for none


class Statements(Struct, frozen=True):
    """What a writer returns. `instructions` is None for a patient who died."""

    instructions: tuple[Statement, ...] | None
    course: tuple[Statement, ...]
    medicines: tuple[MedicineStatement, ...] = ()
    findings: tuple[Finding, ...] = ()
    retrieved: tuple[str, ...] = ()  # ids of the past stays that a model drew on


class Line(Struct, frozen=True):
    text: str
    statement: Statement
    english: str = ""  # the same line in English, when the document is in another language
    untranslated: bool = False  # it could not be built in the document's language, so `text` is English


class Grid(Struct, frozen=True):
    """Fixed daily doses. Each row is a medicine's name, then its dose under each of the other columns."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Document(Struct, frozen=True):
    kind: DocumentKind
    language: str
    title: str
    lines: tuple[Line, ...]
    grid: Grid | None = None

    @property
    def text(self) -> str:
        """One statement a line, with an empty line before each heading."""
        lines = (f"\n{line.text}" if line.statement.role == "heading" else line.text for line in self.lines)
        return "\n".join(lines).lstrip("\n")


class Medicine(Struct, frozen=True):
    name: str
    action: Action
    directions: str
    evidence: tuple[Source, ...]


class Signature(Struct, frozen=True):
    clinician: str
    time: str  # ISO 8601


class Draft(Struct, frozen=True):
    admission_id: str
    patient: Patient
    outcome: Outcome
    writer: str
    instructions: Document | None
    hospital_course: Document
    medicines: tuple[Medicine, ...]
    findings: tuple[Finding, ...]
    statements: Statements  # kept so that the same draft can be put into another language
    signature: Signature | None = None  # set by the review app alone; until then every format says "draft"
