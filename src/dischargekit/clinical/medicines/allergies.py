"""Reads allergies, and keeps "none known" apart from "not recorded"."""

import re
from collections.abc import Iterator

from msgspec import Struct

from dischargekit.clinical.chart import Chart, Item, Passage, Sentence
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.model import Allergy
from dischargekit.clinical.medicines.names import STRENGTH
from dischargekit.clinical.medicines.naming import find_names
from dischargekit.clinical.medicines.reading import MEDICINE_KINDS, names_a_medicine, opens_with_a_medicine, part_of
from dischargekit.record import Entry, Source

PART = re.compile(r"(?:\([^()]*\)|(?! and | / )[^,;(])+", re.IGNORECASE)
REACTION = re.compile(
    r"\(|\s[-–—]|[-–—]\s|:|\.\s*$|\b(?:which|causes?|caused|causing|gives?|with|reaction|allergy|tolerat\w+)\b", re.I
)
OPENING = re.compile(
    r"\W*(?:.{0,80}\b(?:allergic|allergy|allergies|intolerant|intolerance) (?:to|of|include)\s|(?:and|also)\s)?", re.I
)
DENIED = re.compile(
    r"\b(?:tolerat\w+|not allergic|no (?:known )?(?:allergy|reaction)|denies|but not|can take|ok with)\b", re.I
)
REMARK = re.compile(
    r"(?i)(?:he|she|it|this|they|the|no|none|not|nil|other\w*|reaction"
    r"|allergens?|substance|agent|isolation|code|severity|mild|moderate|severe|as|per|in|last|reviewed)\b"
)

OTHER_LABEL = re.compile(
    r"(?!food|drug|other|env|latex|react|sever|intol|tape|adhes|shell|peanut|egg)[\w /]{1,24}:", re.I
)
ALLERGY_WORDS = ("allerg", "nkda", "anaphyl", "all:", "alg:", "adr:", "adrs:")
TYPED = re.compile(r": (?:Drug|Food|Environment\w*),")  # the reactions follow
REST_OF_NONE = re.compile(r"drug|adverse|record", re.IGNORECASE)  # "No Known Allergies / Adverse Drug Reactions"


class Allergies(Struct):
    listed: list[Allergy]
    none_known: list[Source]
    accounted: list[Passage]


def _listed(sentence: Sentence) -> Iterator[Allergy]:
    passage, text = sentence.passage, sentence.passage.text
    names = find_names(sentence)[::-1]
    findings = {m.start for m in sentence.mentions if m.concept.kind in ("symptom", "condition")}
    denied, has_label = False, TYPED.search(text)
    for part in PART.finditer(re.sub(r"(?i) and | / ", lambda link: ",".ljust(len(link[0])), text)):
        opening = OPENING.match(text, part.start(), part.end())
        start = opening.end() if opening else part.start()
        end = reaction.start() if (reaction := REACTION.search(text, start, part.end())) else part.end()
        inside = []
        while names and names[-1].start < part.end():
            inside.append(names.pop())
        denial = DENIED.search(text, part.start(), part.end())
        inside = [name for name in inside if not denied and not (denial and denial.start() < name.start)]
        # "Sulfa (sulfonamide antibiotics)" is no allergy to all antibiotics.
        inside = [name for name in inside if not (name.is_class and name is not inside[0] and name.start > end)]
        denied = denied or bool(denial and "(" not in text[part.start() : denial.start()])
        for name, following in zip(inside, (*inside[1:], *names[-1:], None), strict=False):
            after = text[name.end : following.start if following else None][:200]
            side_effect = re.sub(r"^\W+|\W*(?:\band)?\W*$", "", after) if CUES.intolerance.match(after) else ""
            yield Allergy(name.label, name.concept, passage.source(name.start, name.end), side_effect)
        word = text[start:end].strip()
        is_name = 0 < len(word.split()) <= 4 and word[0].isalpha() and not REMARK.match(word)
        is_name = is_name and not (has_label and start > has_label.end())  # "Demerol: Drug, Myoclonus"
        if inside or denied or not is_name or findings.intersection(range(start, end)):
            continue
        if not CUES.no_allergies.search(word) and not CUES.allergies_unknown.search(word):
            yield Allergy(word.lower() if word.isupper() else word, None, passage.source(start, start + len(word)))


def _in_prose(sentence: Sentence) -> Iterator[Allergy]:
    text = sentence.passage.text
    for mention in sentence.mentions:
        if mention.affirmed and mention.concept.kind in MEDICINE_KINDS:
            before = text[max(0, mention.start - 90) : mention.start]
            if CUES.allergic_to.search(before) or text[mention.end + 1 :][:6].lower() == "allerg":
                yield Allergy(mention.concept.name, mention.concept, mention.source)


def _read_sentence(sentence: Sentence, found: Allergies, is_listed: bool) -> None:
    passage, text = sentence.passage, sentence.passage.text
    none = CUES.no_allergies.search(text) and "on file" not in text.lower()
    if (label := CUES.allergy_label.match(text)) and (none or names_a_medicine(sentence)):
        sentence = part_of(sentence, label.end())
    elif not is_listed:
        if none:
            found.none_known.append(passage.source())
        else:
            found.listed += _in_prose(sentence)
        return
    found.accounted.append(passage)
    if none or CUES.none.match(text) or text.lower().startswith("none known"):
        found.none_known.append(passage.source())
    if not (isinstance(passage.origin, Entry) and passage.origin.status in ("refuted", "stopped")):
        found.listed += (a for a in _listed(sentence) if a.concept or not (none and REST_OF_NONE.search(a.name)))


def _goes_on(before: Item, item: Item) -> bool:
    """An allergy list ends at a blank line or at another label, even one that is not known as a heading."""
    text = item.passage.text
    gap = item.passage.origin.text[before.passage.start + len(before.passage.text) : item.passage.start]
    is_a_new_list = gap.count("\n") > 1 and not before.marker and len(text.split()) > 3
    if item.marker and not is_a_new_list:
        return True
    is_an_order = bool(STRENGTH.search(text[:60]) and CUES.order_line.search(text[:200]))
    is_apart = gap.count("\n") > 1 or OTHER_LABEL.match(text) or len(item.sentences) > 1
    return not is_an_order and (opens_with_a_medicine(item) or not is_apart)


def _speaks_of_allergy(passage: Passage) -> bool:
    return any(map(passage.text.lower().__contains__, ALLERGY_WORDS))


def read_allergies(chart: Chart) -> Allergies:
    found = Allergies([], [], [])
    for section in chart.sections:
        is_listed = section.kind == "allergies"
        if section.kind == "family_history" or not (is_listed or _speaks_of_allergy(section.passage)):
            continue
        for before, item in zip((None, *section.items), section.items, strict=False):
            is_listed = is_listed and (before is None or _goes_on(before, item))
            for sentence in item.sentences:
                if is_listed or _speaks_of_allergy(sentence.passage):
                    _read_sentence(sentence, found, is_listed)
    unique: dict[str, Allergy] = {}
    for allergy in found.listed:
        key = allergy.concept.id.removesuffix("-class") if allergy.concept else allergy.name.lower()
        unique.setdefault(key, allergy)
    found.listed = list(unique.values())
    return found
