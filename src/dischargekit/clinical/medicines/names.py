"""Finds medicines' names in a sentence, known to the lexicon or not, and says when two name the same medicine."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from dischargekit.clinical.chart import Sentence
from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.clinical.medicines.cues import cue, word_set
from dischargekit.clinical.medicines.tokens import tokenize

REMOVED = "___"
RELEASE = re.compile(
    r"[ -]+(ER|XL|XR|SR|CR|CD|LA|MR|XT|IR|EC|DR|ODT|(?:extended|sustained|immediate|delayed|modified)[ -]release|long.acting)\b",
    re.IGNORECASE,
)
SUFFIX = re.compile(
    r"[ -]+(?:HFA|Diskus|Respimat|Ellipta|HandiHaler|Inhub|U-?[1-5]00|A-?D|DS|DM|PM|ES|D|Forte|Plus(?= *\d)|extra.strength)\b(?![./]\w)"
    r"| *(?:#|No\. ?)[234]\b(?! ?(?:tab|cap))",
    re.IGNORECASE,
)
INSULIN_MIX = re.compile(r" +(?:mix +)?(?:70/30|75/25|50/50)\b", re.IGNORECASE)
NEXT_WORD = re.compile(r" +([^\W\d_]+)\b")
OTHER_NAME = re.compile(r" *[(\[](?:aka |brand name:? |generic for )?([^\W\d][^()\[\]]{1,60})[)\]]")
STRENGTH = re.compile(r"[ :,|–-]*\(?(?:\d[\d.,/-]*|\.\d+) ?(?:mg|mcg|g|gm|ml|units?|meq|%|milligrams?|micrograms?)(?![a-z])", re.I)
ENTRY_START = re.compile(r"(?:^\W*?|[,;] *(?:and )?|\b(?:and|plus|on|with|for|take|continue|start|stop|hold) )(?=[^\W\d_]|___)", re.I)
UNKNOWN = re.compile(r"___|[^\W\d_][\w'/-]*(?: [^\W\d_][\w'/-]*){0,3}")


class Name(Struct):
    start: int
    end: int
    text: str  # as the patient reads it
    concept: Concept | None = None
    brand: str = ""
    release: str = ""
    ingredients: frozenset[str] = frozenset()

    @property
    def is_class(self) -> bool:
        return self.concept is not None and self.concept.kind == "medicine_class"

    @property
    def label(self) -> str:
        return f"{self.text} ({self.brand})" if self.brand else self.text

    @property
    def key(self) -> str:
        """The same for any two names that might be one medicine."""
        return "+".join(sorted(self.ingredients)) or self.text.lower()

    def is_a(self, *classes: str) -> bool:
        return self.concept is not None and not lineage(self.concept.id).isdisjoint(classes)


@cache
def ingredients(concept_id: str) -> frozenset[str]:
    parts = concepts()[concept_id].ingredients
    return frozenset().union(*map(ingredients, parts)) if parts else frozenset({concept_id})


def same_medicine(one: Name, other: Name) -> bool:
    """Brand and generic are one medicine, and "metoprolol" is either salt; tartrate and succinate are two."""
    if one.concept is None or other.concept is None:
        return one.key == other.key and one.text != REMOVED
    related = one.concept.id in lineage(other.concept.id) or other.concept.id in lineage(one.concept.id)
    return one.key == other.key and related


def _known(concept: Concept, written: str, start: int, end: int) -> Name:
    """An abbreviation gives way to the full name, and a brand gains its generic name."""
    plain = " ".join(written.lower().replace("-", " ").split())
    brands = [brand for brand in concept.brands if f" {brand.lower().replace('-', ' ')} " in f" {plain} "]
    brand = max(brands, key=len, default="")
    if brand and plain.startswith(brand.lower()) and not set(plain.split()) & word_set("salts"):
        brand += written[len(brand) :]  # Medrol Dosepak
    full = concept.name.lower().replace("-", " ")
    parts = ingredients(concept.id)
    if brand and len(parts) > 1:
        return Name(start, end, brand, concept, ingredients=parts)
    is_short = len(plain) <= 4 or all(word in full or len(word) <= 3 for word in re.split(r"\W+", plain))
    term = next((t for t in concept.terms if t.lower().replace("-", " ") == plain), concept.name)
    if term.lower().rpartition(" ")[0] == concept.name.lower() and term.lower().split()[-1] in word_set("salts"):
        term = concept.name
    keeps_release = RELEASE.search(term) and concept.name.split()[-1] not in word_set("salts")
    text = term if keeps_release or not (brand or is_short or len(parts) > 1 or re.search("[A-Z]{2}", term)) else concept.name
    return Name(start, end, text, concept, brand, ingredients=parts)


def _take_other_name(name: Name, other: Name) -> bool:
    """Cozaar (losartan): the second name of the same medicine adds its brand or its exactness."""
    if not (name.concept and other.concept and (name.ingredients <= other.ingredients or other.ingredients <= name.ingredients)):
        return False
    if len(other.ingredients) > len(name.ingredients) or name.concept.id in lineage(other.concept.id) - {other.concept.id}:
        name.text, name.concept, name.ingredients = other.text, other.concept, other.ingredients
    elif len(other.ingredients) > 1 and other.text in other.concept.brands:
        name.text = other.text
    name.brand = name.brand or other.brand
    return True


def _extend(name: Name, text: str, following: list[Name]) -> None:
    """Takes in the salt, release form, device and other name that follow. `following` is in reverse order."""
    while True:
        after = following[-1] if following else None
        if match := RELEASE.match(text, name.end):
            if not RELEASE.search(f" {name.text} {name.brand}"):
                name.text += " " + (match[1].upper() if len(match[1]) <= 3 else match[1].lower())
        elif match := SUFFIX.match(text, name.end) or (name.is_a("insulin") and INSULIN_MIX.match(text, name.end)) or None:
            if name.brand and match[0].strip(" -").upper() in ("D", "DM", "PM", "#2", "#3", "#4"):  # another product
                name.text, name.brand = name.brand, ""
            if name.brand:
                name.brand += match[0]
            else:
                name.text += match[0]
        elif (match := NEXT_WORD.match(text, name.end)) and match[1].lower() in word_set("salts"):
            if after and after.start < match.end() < after.end:
                return
            if name.concept and (name.concept.id == "insulin-unspecified" or "word" in name.concept.flags):
                name.text += match[0].lower()
            elif name.concept is None:
                name.text += match[0]
        elif match := OTHER_NAME.match(text, name.end):
            if after and after.start < match.end():
                if not (name.concept is None and after.start == match.start(1)) and not _take_other_name(name, after):
                    return
                if name.concept is None:
                    name.brand, name.text, name.concept, name.ingredients = name.text, after.text, after.concept, after.ingredients
            elif match[1][0].isupper() and match[1].isalpha() and _is_unknown_word(match[1]) and not cue("verb").search(match[1]):
                name.brand = name.brand or match[1]
            else:
                return
        elif after and text[name.end : after.start] in ("-", "/", " ", " - ") and _joins(name, after, text):
            name.end = following.pop().end
            continue
        else:
            return
        name.end = match.end()
        while following and following[-1].start < name.end:
            following.pop()


def _joins(name: Name, after: Name, text: str) -> bool:
    if name.key == after.key:
        return _take_other_name(name, after)
    if text[name.end : after.start] not in "-/" or name.is_class or not STRENGTH.match(text, after.end):
        return False
    name.text, name.brand = f"{name.text}-{after.text}", ""  # a combination that the lexicon lacks
    name.ingredients |= after.ingredients
    return True


def _is_unknown_word(word: str) -> bool:
    if word.lower() in word_set("not_names") or cue("verb").fullmatch(word) or cue("outcome").match(word):
        return False
    return tokenize(word)[0].kind == "word"


def _unknown_names(sentence: Sentence, known: list[Name], opens_entry: bool, listed: bool) -> Iterator[Name]:
    """Words that stand where a name would, before a dose or, in a list, before any directions."""
    text = sentence.passage.text
    covered = {at for mention in sentence.mentions for at in range(mention.start, mention.end)}
    covered.update(at for name in known for at in range(name.start, name.end))
    for opening in ENTRY_START.finditer(text):
        start = opening.end()
        if start in covered or not (run := UNKNOWN.match(text, start)):
            continue
        words: list[str] = []
        for word in run[0].split():
            at = start + sum(map(len, words)) + len(words)
            if at in covered or not (word == REMOVED or _is_unknown_word(word) or (words and len(word) == 1 and word.isupper())):
                break
            words.append(word)
        end = start + len(" ".join(words))
        if not words or len(words[0]) < 3 or end + 1 in covered:
            continue
        first = listed and opens_entry and not opening[0].strip(" *|")
        following = next(iter(tokenize(text[end : end + 24])), None)
        kind = following.kind if following else "end"
        directed = kind in ("often", "needed", "route", "form", "count", "number", "slashed", "every", "release", "blank")
        capital = words[0][0].isupper() and len(words) < 3
        if first:
            fits = directed or (kind in ("end", "comma", "open", "for", "dash", "colon", "note", "time") and len(words) < 4)
        elif opening[0].startswith((",", ";", "and", "plus")):
            in_a_row = capital and kind in ("end", "comma", "and", "for") and (listed or bool(known))
            fits = in_a_row or (directed and (capital or kind == "form") and kind not in ("number", "count"))
        else:
            after_verb = opening[0].strip() and (not listed or (opens_entry and not (known and known[0].start < start)))
            fits = bool(after_verb) and words[0][0].isupper() and (kind in ("often", "needed", "route", "form") or (listed and kind in ("for", "end")))
        if fits or STRENGTH.match(text, end):
            covered.update(range(start, end))
            yield Name(start, end, " ".join(words))


def _take_unknown_words(name: Name, text: str) -> None:
    """Calcium polycarbophil 625 mg: a word between a known name and its strength is part of the name."""
    match = NEXT_WORD.match(text, name.end)
    if match and STRENGTH.match(text, match.end()) and _is_unknown_word(match[1]):
        name.text, name.brand, name.end = f"{name.brand or name.text}{match[0]}", "", match.end()


def find_names(sentence: Sentence, listed: bool, opens_entry: bool = False) -> list[Name]:
    text = sentence.passage.text
    found = [
        _known(mention.concept, mention.text, mention.start, mention.end)
        for mention in sentence.mentions
        if mention.concept.kind in ("medicine", "medicine_class") and (listed or mention.concept.id != "oxygen")
    ]
    found += (
        Name(mention.start, mention.end, mention.text.lower(), mention.concept)
        for mention in sentence.mentions
        if mention.concept.id == "nebulizer-treatment" and (text[: mention.start].endswith(", ") or (listed and not mention.start))
    )
    if listed or (sentence.section not in ("results", "exam", "diet") and (found or STRENGTH.search(text))):
        found = sorted([*found, *_unknown_names(sentence, found, opens_entry, listed)], key=lambda name: name.start)
    found.reverse()
    names = []
    while found:
        name = found.pop()
        _extend(name, text, found)
        if listed and name.concept and not (found and found[-1].start <= name.end + 1):
            _take_unknown_words(name, text)
        if release := RELEASE.search(f" {name.text} {name.brand}"):
            name.release = next((t.value for t in tokenize(release[1]) if t.kind == "release"), "")
        names.append(name)
    return names
