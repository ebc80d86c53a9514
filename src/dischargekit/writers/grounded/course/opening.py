"""The first lines: who the patient is, why they came, and the procedures of the stay."""

import re
from collections.abc import Iterator

from msgspec import structs

from dischargekit.clinical.chart import Mention, Passage, Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.record import Patient, SectionKind
from dischargekit.writers.grounded.course.blocks import day_of
from dischargekit.writers.grounded.course.clauses import split, within
from dischargekit.writers.grounded.course.prose import Told, line, sentence, tidy, uncapitalised, with_full_names
from dischargekit.writers.grounded.course.rules import PATTERNS
from dischargekit.writers.grounded.course.titles import diagnosis_titles

PLACES: list[list[SectionKind]] = [["present_illness"], ["course", "chief_complaint"], ["other", "assessment"]]
NOUNS = {"female": ("woman", "girl"), "male": ("man", "boy"), None: ("patient", "child")}
LONGEST_HISTORY = 6  # conditions
LONGEST_OPENING = 500  # characters
MOST_PROCEDURES = 8


def _who(patient: Patient) -> str:
    age, noun = patient.age, NOUNS[patient.sex][patient.is_a_child]
    if age is None:
        return noun
    if age < 1 / 400:
        return f"newborn {noun}"
    count, unit = (age, "year") if age >= 2 else (age * 12, "month") if age >= 1 / 6 else (age * 365, "day")
    return f"{int(count + 0.01)}-{unit}-old {noun}"


def _introduces(text: str) -> bool:
    match = PATTERNS.introduction.search(text, 0, 130)
    if not match or len(text) > LONGEST_OPENING or re.search(r"MRN|\d{5}| \| ", text):
        return False
    return text.count(" ", match.end()) > 3 and not PATTERNS.someone_else.search(text[: match.start()])


def introduction(facts: Facts) -> list[Sentence]:
    """The sentence in which the chart introduces the patient, and the next if that is where it says why they came."""
    first = facts.record.notes[0] if facts.record.notes else None
    for kinds in PLACES:
        sections = sorted(facts.chart.of(*kinds), key=lambda section: section.final == (section.kind == "other"))
        for section in sections[:12]:
            for item in section.items[:6]:
                for index, found in enumerate(item.sentences[:3]):
                    is_of_a_later_day = found.passage.origin is not first and not section.final and kinds != PLACES[0]
                    if not is_of_a_later_day and _introduces(found.passage.text):
                        is_whole = PATTERNS.came_in.search(found.passage.text)
                        following = item.sentences[index + 1 : index + 2] if not is_whole else ()
                        return [found, *(s for s in following if PATTERNS.goes_on.match(s.passage.text))]
    story = [found for found in facts.chart.sentences("present_illness", "other")[:12] if found.passage.origin is first]
    ageless = (found for found in story if PATTERNS.ageless_introduction.match(found.passage.text, 0, LONGEST_OPENING))
    return [found for found in ageless if sum("chronic" in m.concept.flags for m in found.mentions) > 1][:1]


def _as_introduced(patient: Patient, introduced: list[Sentence]) -> str:
    text = with_full_names(introduced[0].passage, introduced[0].mentions).rstrip(". ")
    if not (match := PATTERNS.introduction.search(text)):
        return f"{_who(patient)} {PATTERNS.ageless_introduction.sub('', text)}"
    rest = PATTERNS.pleasantry.sub("", text[match.end() :])
    if match["short"] or match["blank"]:
        rest = re.sub(r"^,? (?:h/o|hx(?: of)?|PMH(?: of)?) ", " with a history of ", rest)
        rest = re.sub(r"^ (?:[\w-]+ )?(?:wo)?man\b", "", rest)  # "___ RH woman"
        is_ill = any(0 <= rest.find(m.text) < 8 for m in introduced[0].mentions if m.concept.kind == "condition")
        if is_ill and not re.match(r",? (?:(?:\w+ )?w/|(?:\w+ )?with |s/p|on |.{0,12}smoker)", rest):
            rest = f" with {rest.lstrip(', ')}"
        if match["short"] and not patient.sex:
            patient = structs.replace(patient, sex="female" if match["short"].endswith("F") else "male")
        is_joined = re.match(r",| (?:w/|with|who|p/w|a/w|s/p|on|at|[a-z]+(?:ed|ing)\b)", rest)
        age = _who(structs.replace(patient, age=None) if match["blank"] else patient) + ("" if is_joined else ",")
    else:
        age = re.sub(r"(?i)[- ]?(?:y/?o|y\.o\.|years?[- ]old)$", "-year-old", match[0])
        age += f" {NOUNS[patient.sex][patient.is_a_child]}" if re.match(r" (?:w/|with|on|who) ?", rest) else ""
    rest = re.sub(r"(?<!who)(?<!now)(?<!and)(?<!\s)\s+p/w\b", " who p/w", rest)
    if not PATTERNS.came_in.search(rest):
        rest = re.sub(r",? (?:w/|with) (?=\d+ ?(?:d|h|wks?|days?|weeks?)\b)", " who p/w ", rest)
    rest = PATTERNS.last_of_a_history.sub(r" and \1", re.sub(r", (?:PMH|h/o|hx)(?: of)? ", ", with ", rest))
    for more in introduced[1:]:
        rest += PATTERNS.goes_on.sub(", who ", more.passage.text, count=1)
    rest = PATTERNS.moment.sub("", rest)
    return age + re.sub(r"\bpresents\b", "presented", rest)


def chronic_conditions(facts: Facts) -> list[Mention]:
    """From the past history, but for the one that the stay was for."""
    current = {mention.concept.id for problem in facts.diagnoses[:1] for mention in problem.mentions}
    mentions = {
        mention.concept.id: mention
        for found in facts.chart.sentences("past_history")
        for mention in found.mentions
        if mention.affirmed and "chronic" in mention.concept.flags and mention.concept.id not in current
    }
    return list(mentions.values())


def _history(facts: Facts) -> Told:
    chosen = chronic_conditions(facts)[:LONGEST_HISTORY]
    names = [uncapitalised(mention.text) for mention in chosen]
    listing = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    return f" with {listing}" if names else "", [mention.source for mention in chosen]


def _is_a_new_complaint(found: Sentence, told: list[Sentence]) -> bool:
    """Each of its parts names something, as "can't walk" does not, and the introduction names no symptom."""
    has_symptoms = any(mention.concept.kind == "symptom" for one in told for mention in one.mentions[-2:])
    return not has_symptoms and all(within(part, found.mentions) for part in split(found.passage, ","))


def _reason(facts: Facts, told: list[Sentence]) -> Passage | None:
    """The admitting diagnosis unless it proved wrong, else the complaint, else the main diagnosis."""
    excluded = {mention.concept.id for mention in facts.ruled_out}
    sections = (s for s in facts.chart.of("admission_diagnoses") if "differential" not in s.heading.text.lower())
    stated = [
        *[found for section in sections for item in section.items for found in item.sentences][:1],
        *facts.chart.sentences("chief_complaint")[:1],
    ]
    for found in stated:
        text = found.passage.text
        is_a_name = '"' not in text and text.count(" ") < 20 and not PATTERNS.no_reason.match(text)
        is_new = found.section != "chief_complaint" or _is_a_new_complaint(found, told)
        if is_a_name and is_new and excluded.isdisjoint(mention.concept.id for mention in found.mentions):
            return found.passage
    return next((t.parts[0] for p in facts.diagnoses[:1] if p.listed for t in diagnosis_titles(p)), None)


def opening(facts: Facts, introduced: list[Sentence]) -> Iterator[Statement]:
    if introduced:
        text, sources = _as_introduced(facts.patient, introduced), [found.passage.source() for found in introduced]
    else:
        history, sources = _history(facts)
        text = _who(facts.patient) + history
    if not PATTERNS.came_in.search(text) and (reason := _reason(facts, introduced)):
        why = re.split(r",? (?:s/p|status post) ", uncapitalised(PATTERNS.coding.sub("", reason.text).rstrip(". ")))[0]
        link = "" if why.startswith(("for ", "with ", "status post ", "s/p ")) else "with "
        named = (m for found in introduced for m in found.mentions if m.concept.kind == "condition")
        if why.lower() not in text.lower() and not any(why.startswith(mention.text) for mention in named):
            text += f"{',' if text.count(' ') > 2 else ''} admitted {link}{why}"
            sources.append(reason.source())
    if sources or facts.patient.age is not None:
        article = "An" if re.match(r"(?i)8|1[18]-|eigh|eleven", text) else "A"
        yield line("summary", sentence(f"{article} {tidy(uncapitalised(text))}"), sources)


def procedures(facts: Facts) -> Iterator[Statement]:
    listed: dict[object, Passage] = {}
    firsts = [s.items[0].sentences[0].passage for s in facts.chart.of("procedures") if s.items]
    for problem in facts.procedures:
        passage = problem.passage
        named = frozenset(m.concept.id for m in problem.mentions if m.concept.kind in ("procedure", "test", "device"))
        is_first = any(first.origin is passage.origin and first.start == passage.start for first in firsts[:20])
        is_labelled = ":" in passage.text[:25] and passage.text[0].isalpha() and not is_first
        if problem.listed and len(passage.text) < 300 and (named or is_first) and not is_labelled:
            is_of_an_operation_note = len(facts.record.notes) > 1 and passage.origin is not facts.record.notes[-1]
            is_told = named and any(isinstance(others, frozenset) and named <= others for others in listed)
            if (is_first or not is_of_an_operation_note) and not is_told:
                listed.setdefault(named or passage.text, passage)
    names = []
    for passage in (chosen := list(listed.values())[:MOST_PROCEDURES]):
        day = day_of(passage.origin) if facts.record.notes[-1:] != (passage.origin,) else ""
        names.append(tidy(passage.text).rstrip(". ") + (f" ({day})" if day else ""))
    if names:
        yield line("summary", sentence(f"Procedures: {'; '.join(names)}"), (passage.source() for passage in chosen))
