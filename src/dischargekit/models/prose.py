"""A model's raw text as statements that can be printed, and findings for all that was left out."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import get_args

from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lines import split_sentences
from dischargekit.datafiles import Rule, load_yaml
from dischargekit.draft import DocumentKind, GatedWord, Part, Statement, english
from dischargekit.models.family import Output
from dischargekit.models.re3writer.vocabulary import DEIDENTIFIED, REMOVED
from dischargekit.record import Finding
from dischargekit.writers.fitting import TITLES, cut_findings

NO_WORD = re.compile(r"<unk>|___|\[\*\*|\*\*\]")
# A name after a title, a telephone number, or a date or record number.
PERSONAL = re.compile(
    r"(?:(?<=\bDr\. )|(?<=\bMr\. )|(?<=\bMs\. )|(?<=\bMrs\. ))[A-Z][\w'-]+(?: [A-Z][\w'-]+)?"
    r"|(?:\(\d{3}\) ?|\b\d{3}[-.])?\b\d{3}[-.]\d{4}\b|\b\d{1,4}[-/]\d{1,2}[-/]\d{1,4}\b|\b\d{7,}\b"
)
BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)])\s+")


class Cue(Rule, frozen=True):
    pattern: str
    examples: dict[str, bool]

    def fires(self, sentence: str) -> bool:
        return bool(re.search(self.pattern, sentence, re.IGNORECASE))


class PartCue(Cue, frozen=True):
    part: Part


class Mend(Rule, frozen=True):
    pattern: str
    becomes: str
    examples: dict[str, str]


class ProseRules(Rule, frozen=True):
    mends: list[Mend]
    courtesy: Cue
    direction: Cue
    medicine_list: Cue
    parts: list[PartCue]


@cache
def rules() -> ProseRules:
    return load_yaml(Path(__file__).parent / "data" / "prose.yaml", ProseRules)


def mended(sentence: str, chart: str) -> str:
    """A personal detail that `chart`, in lower case, does not have is from another patient's, and becomes a gap."""
    sentence = DEIDENTIFIED.sub(REMOVED, BULLET.sub("", sentence))
    sentence = PERSONAL.sub(lambda detail: detail[0] if detail[0].lower() in chart else REMOVED, sentence)
    for mend in rules().mends:
        sentence = re.sub(mend.pattern, mend.becomes, sentence, flags=re.IGNORECASE)
    return sentence[0].upper() + sentence[1:] if sentence.partition(" ")[0].islower() else sentence


def statements_of(output: Output, document: DocumentKind, chart: str) -> tuple[tuple[Statement, ...], list[Finding]]:
    title, for_patient = TITLES[document], document == "instructions"
    findings = cut_findings(output.cut, document)
    sentences = list(_sentences(output))
    if not output.finished:
        sentences = sentences[:-1]
        findings.append(Finding("model_text_unfinished", "warning", f"The model reached its length limit in {title}."))
    statements, directions, in_a_list, chart = [], 0, False, chart.lower()
    said: set[str] = set()
    part: Part = "why" if for_patient else "summary"
    for raw, gates in sentences:
        sentence = mended(raw, chart)
        if for_patient and (rules().courtesy.fires(sentence) or rules().medicine_list.fires(sentence)):
            continue
        if for_patient and sentence in said and not (in_a_list or sentence.endswith(":")):
            continue
        said.add(sentence)
        if for_patient and _directs_a_medicine(sentence):
            directions += 1
        elif NO_WORD.search(sentence):
            gapped = NO_WORD.sub("…", sentence)
            message = f'A sentence of {title} was left out, because the model had no word for part of it: "{gapped}"'
            findings.append(Finding("model_text_left_out", "warning", message))
        else:
            in_a_list = in_a_list and bool(BULLET.match(raw))
            if for_patient and not in_a_list:
                part = next((cue.part for cue in rules().parts if cue.fires(sentence)), part)
            in_a_list |= sentence.endswith(":")  # its items stay with it
            statements.append(Statement(part, english(sentence), "model", gates=_regated(sentence, gates)))
    if directions:
        message = f"The model's own medicine directions ({directions}) were left out: those come from the chart."
        findings.append(Finding("model_text_left_out", "info", message))
    return tuple(sorted(statements, key=lambda statement: get_args(Part).index(statement.part))), findings


def _sentences(output: Output) -> Iterator[tuple[str, list[GatedWord]]]:
    gates = iter(output.gates)
    for line in output.text.splitlines():
        for start, end in split_sentences(line):
            yield line[start:end], list(islice(gates, len(line[start:end].split())))


def _directs_a_medicine(sentence: str) -> bool:
    names_one = "<unk>" in sentence or any(term.concept.kind == "medicine" for term in find_terms(sentence))
    return names_one and rules().direction.fires(sentence) and not rules().parts[0].fires(sentence)


def _regated(sentence: str, gates: list[GatedWord]) -> tuple[GatedWord, ...]:
    """The gates of the words that are left after mending. A word that mending put in has none of either."""
    if not gates:
        return ()
    result = []
    for word in sentence.split():
        place = next((number for number, gate in enumerate(gates) if gate.word.lower() == word.lower()), None)
        found = GatedWord(word, 0, 0) if place is None else gates.pop(place)
        result.append(GatedWord(word, found.experience, found.knowledge))
    return tuple(result)
