"""Reads allergies, and keeps "none known" apart from "not recorded"."""

import re
from collections.abc import Iterator

from msgspec import Struct

from dischargekit.clinical.chart import Chart, Passage, Sentence
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.clinical.medicines.cues import cue
from dischargekit.clinical.medicines.model import Allergy
from dischargekit.clinical.medicines.names import Name, ingredients
from dischargekit.clinical.medicines.naming import find_names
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
    r"(?i)(?:he|she|it|this|they|the|no|none|not|nil|other\w*|reaction|severity|mild|moderate|severe|as|per|in|last|reviewed)\b"
)


# Classes whose members sometimes cross-react.
COUSINS = ({"beta-lactam"}, {"nsaid", "salicylate"})


class Allergies(Struct):
    listed: list[Allergy]
    none_known: list[Source]
    accounted: list[Passage]


def _listed(sentence: Sentence) -> Iterator[Allergy]:
    passage, text = sentence.passage, sentence.passage.text
    names = find_names(sentence)[::-1]
    findings = {m.start for m in sentence.mentions if m.concept.kind in ("symptom", "condition")}
    denied = False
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
        yield from (Allergy(name.label, name.concept, passage.source(name.start, name.end)) for name in inside)
        word = text[start:end].strip()
        is_name = 0 < len(word.split()) <= 4 and word[0].isalpha() and not REMARK.match(word)
        if inside or denied or not is_name or findings.intersection(range(start, end)):
            continue
        if not cue("no_allergies").search(word) and not cue("allergies_unknown").search(word):
            yield Allergy(word.lower() if word.isupper() else word, None, passage.source(start, start + len(word)))


def read_allergies(chart: Chart) -> Allergies:
    found = Allergies([], [], [])
    for section in chart.sections:
        origin = section.passage.origin
        if section.kind == "family_history" or (
            section.kind != "allergies" and not re.search(r"(?i)allerg|nkda|anaphyl", section.passage.text)
        ):
            continue
        for sentence in (sentence for item in section.items for sentence in item.sentences):
            passage, text = sentence.passage, sentence.passage.text
            none = cue("no_allergies").search(text) and not re.search(r"(?i)on file", text)
            if section.kind == "allergies":
                found.accounted.append(passage)
                if none or cue("none").match(text) or re.match(r"(?i)none known", text):
                    found.none_known.append(passage.source())
                if isinstance(origin, Entry) and origin.status in ("refuted", "stopped"):
                    continue
                found.listed += (
                    a
                    for a in _listed(sentence)
                    if a.concept or not none or not re.search(r"(?i)drug|adverse|record", a.name)
                )
            elif none:
                found.none_known.append(passage.source())
            elif "allerg" in text.lower() or "anaphyl" in text.lower():
                for mention in sentence.mentions:
                    said = cue("allergic_to").search(text[max(0, mention.start - 90) : mention.start]) or re.match(
                        r"(?i)[ -]allerg", text[mention.end : mention.end + 8]
                    )
                    if said and mention.affirmed and mention.concept.kind in ("medicine", "medicine_class"):
                        found.listed.append(Allergy(mention.concept.name, mention.concept, mention.source))
    unique: dict[str, Allergy] = {}
    for allergy in found.listed:
        key = allergy.concept.id.removesuffix("-class") if allergy.concept else allergy.name.lower()
        unique.setdefault(key, allergy)
    found.listed = list(unique.values())
    return found


def clash(allergy: Allergy, name: Name) -> str:
    """Why this allergy warns against this medicine: "same", the name of a class that they share, "cousin" or ""."""
    if allergy.concept is None or name.concept is None:
        return (
            "same"
            if allergy.name.lower() in name.label.lower().replace("(", "").replace(")", "").split()
            or allergy.name.lower() == name.text.lower()
            else ""
        )
    family = frozenset().union(lineage(name.concept.id), *map(lineage, name.ingredients))
    if allergy.concept.id in family or ingredients(allergy.concept.id) & name.ingredients:
        return "same" if allergy.concept.kind == "medicine" else allergy.concept.name
    shared = (concepts()[kind] for kind in sorted(lineage(allergy.concept.id) & family))
    cousins = any(pair & lineage(allergy.concept.id) and pair & family for pair in COUSINS)
    return next((kind.name for kind in shared if "allergy" in kind.flags), "cousin" if cousins else "")
