"""The first lines: who the patient is, why they came, and the procedures of the stay."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Sentence
from dischargekit.clinical.facts import Facts
from dischargekit.draft import Statement
from dischargekit.record import Patient, Source
from dischargekit.writers.grounded.course.prose import line, sentence, tidy

AGE = r"(?:\d{1,3}|___|[a-z]+(?:-[a-z]+)?)(?:-and-[\d/]+)?[- ]?(?:(?:year|yr|month|mo|week|wk|day)s?[- ]old|y/?o\b|y\.o\.)"
INTRODUCTION = re.compile(
    rf"(?i)(?:(?P<short>\b\d{{1,3}} ?(?:y/?o |y\.o\. |y)?(?-i:[MF])\b)|(?P<blank>(?<=is a )___(?: (?:y/?o|years? old))?(?: (?-i:[MF])\b)?(?= w| p))|\b{AGE})"
)
CAME_IN = re.compile(
    r"(?i)\b(?:p/w|a/w|present(?:s|ed|ing)|admitted|admission|brought|BIB\w*|transferred|referred|came|comes|here (?:for|with)"
    r"|hospitali[sz]ed|consulted|visited|attended|sent|found|underwent|born|delivered)\b"
)
PLEASANTRY = re.compile(
    r"(?i),? (?:very )?(?:pleasant|lovely|delightful|unfortunate|Caucasian|white|African[- ]American|Hispanic)\b,?(?= )"
)
LONGEST_HISTORY = 6  # conditions
LONGEST_OPENING = 500  # characters


def _who(patient: Patient) -> str:
    age = patient.age
    nouns = {"female": ("woman", "girl"), "male": ("man", "boy"), None: ("patient", "child")}
    noun = nouns[patient.sex][patient.is_a_child]
    if age is None:
        return noun
    if age < 1 / 400:
        return f"newborn {noun}"
    count, unit = (age, "year") if age >= 2 else (age * 12, "month") if age >= 1 / 6 else (age * 365, "day")
    return f"{int(count + 0.01)}-{unit}-old {noun}"


def introduction(facts: Facts) -> Sentence | None:
    """The sentence in which the chart itself introduces the patient."""
    for kinds in (("present_illness",), ("course", "chief_complaint"), ("other", "assessment")):
        for section in sorted(facts.chart.of(*kinds), key=lambda section: not section.final)[:12]:
            for found in (found for item in section.items[:6] for found in item.sentences[:3]):
                text = found.passage.text
                match = INTRODUCTION.search(text, 0, 130)
                if match and len(text[match.end() :].split()) > 3 and len(text) < LONGEST_OPENING and "MRN" not in text:
                    if not re.search(r"(?i)\b(?:born|delivered) .*\bto an? $|mother|father", text[: match.start()]):
                        return found
    return None


def _history(facts: Facts) -> tuple[str, list[Source]]:
    current = {m.concept.id for problem in facts.diagnoses[:1] for m in problem.mentions}
    mentions = {
        mention.concept.id: mention
        for found in facts.chart.sentences("past_history")
        for mention in found.mentions
        if mention.affirmed and mention.concept.kind == "condition" and "chronic" in mention.concept.flags
        if mention.concept.id not in current
    }
    chosen = list(mentions.values())[:LONGEST_HISTORY]
    names = [
        mention.text if mention.text[:2].isupper() else mention.text[0].lower() + mention.text[1:] for mention in chosen
    ]
    listing = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    return f" with {listing}" if names else "", [mention.source for mention in chosen]


def _reason(facts: Facts) -> tuple[str, list[Source]]:
    stated = [s.passage for kind in ("admission_diagnoses", "chief_complaint") for s in facts.chart.sentences(kind)[:1]]
    stated = [passage for passage in stated if '"' not in passage.text and len(passage.text.split()) < 25]
    stated += [problem.passage for problem in facts.diagnoses[:1] if problem.listed]
    if not stated:
        return "", []
    text = stated[0].text.rstrip(". ")
    text = text[0].lower() + text[1:] if text[1:2].islower() and "'s" not in text.split()[0] else text
    return (
        f"admitted {'' if text.startswith(('for ', 'with ')) else 'after ' if text.startswith('status post ') else 'with '}{text.removeprefix('status post ')}",
        [stated[0].source()],
    )


def opening(facts: Facts, found: Sentence | None) -> Iterator[Statement]:
    text, sources = _who(facts.patient), []
    if found and (match := INTRODUCTION.search(found.passage.text)):
        rest = PLEASANTRY.sub("", found.passage.text[match.end() :]).rstrip(". ")
        age = text if match["short"] or match["blank"] else re.sub(r"(?i)[- ]?(?:y/?o|y\.o\.)$", "-year-old", match[0])
        if not CAME_IN.search(rest) and CAME_IN.search(found.passage.text[: match.start()]):
            rest += ""
        rest = re.sub(r"(?i)(?<!who )(?<!now )(?<!and )\bp/w\b", "who presented with", rest)
        text, sources = age + re.sub(r"\bpresents\b", "presented", rest), [found.passage.source()]
    else:
        history, sources = _history(facts)
        text += history
    if not CAME_IN.search(text):
        reason, more = _reason(facts)
        if reason and reason.split(maxsplit=2)[-1].lower() not in text.lower():
            text, sources = f"{text}{',' if ' with ' in text else ''} {reason}", [*sources, *more]
    if sources or facts.patient.age is not None:
        yield line("summary", sentence(tidy(text)), sources)


def procedures(facts: Facts) -> Iterator[Statement]:
    listed: dict[object, Source] = {}
    for problem in facts.procedures:
        if problem.listed and len(problem.passage.text) < 300:
            named = frozenset(m.concept.id for m in problem.mentions if m.concept.kind in ("procedure", "test"))
            listed.setdefault(named or problem.passage.text, problem.passage.source())
    if sources := list(listed.values())[:8]:
        yield line("summary", sentence(f"Procedures: {'; '.join(tidy(s.quote).rstrip('.') for s in sources)}"), sources)
