"""Finds medicines' names in a sentence, known to the lexicon or not, each with all the words that belong to it."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Mention, Sentence
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.lexicon import concepts
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import (
    COUNTED,
    DIGIT,
    RELEASE,
    REMOVED,
    STRENGTH,
    Name,
    known_name,
    made_of,
    release_in,
    word_set,
)
from dischargekit.clinical.medicines.tokens import first_kind

NEXT_WORD = re.compile(r" +([^\W\d_]+)\b")
IN_BRACKETS = re.compile(r" *[(\[](?:aka |brand name:? |generic for )?([^\W\d][^()\[\]]{1,60})[)\]]")
WORDS = re.compile(r"___|[^\W\d_][\w'/-]{0,40}(?: [^\W\d_][\w'/-]{0,40}){0,3}")
WITH_VITAMIN_D = re.compile(r"(?P<size>(?: \d+(?: mg)?)?) ?(?:plus|with|\+) ?D\b")
LAST_BRAND = re.compile(
    r"[^,;\[]{0,80}?(?:Tablet|Capsule|Inhaler|Injector|Syringe|Solution|Suspension|System) \[([^]]+)\]"
)
BRAND = re.compile(r"[A-Z][A-Za-z]+(?: [A-Z][a-z]+)?")
BARE_FORM = re.compile(r"(?:,|,? and) ((?:eye|ear) drops|inhalers?|nasal spray)(?=,| and|\.?$)")
BARE_THREE = re.compile(r"[ -]3(?=,| one| two| [12]\b| p\.?r| p\.?o| q| for| and|\.?$)")
VEHICLE = re.compile(r" in (?:polysorbate?|dextrose|saline|oil|nacl|sodium chloride)\b", re.IGNORECASE)
BARE_NPH = re.compile(r"(?:^|(?<=, )|(?<=and ))NPH\b")
BARE_MIX = re.compile(r"\b70/30(?= \d+ units)", re.IGNORECASE)
# Kinds of word, in data/words.yaml, that show the word before them to be a medicine.
DIRECTIONS = {"often", "needed", "route", "form", "every", "release"}
AMOUNTS = {"count", "number", "slashed", "blank"}
PAUSES = {"end", "comma", "and", "for"}
LONGEST_NAME = 8  # pieces


def _is_unknown(word: str) -> bool:
    if word.lower() in word_set("not_names") or first_kind(word) != "word":
        return False
    return not (CUES.verb.fullmatch(word) or CUES.outcome.match(word))


def _take_other_name(name: Name, other: Name) -> bool:
    """Cozaar (losartan): a second name for the same medicine adds its brand or its exactness."""
    if other.concept is None or other.is_class:
        return False
    if name.concept is None:
        name.brand = name.text
    elif not (name.ingredients <= other.ingredients or other.ingredients <= name.ingredients):
        return False
    if name.concept is None or (other.is_a(name.concept.id) and (other.concept is not name.concept or other.is_brand)):
        name.text = name.text if name.concept and DIGIT.search(name.text) else other.text  # "calcium 500 with D"
        name.concept, name.ingredients = other.concept, other.ingredients
    name.brand = "" if name.is_brand else name.brand or other.brand
    return True


def _take_neighbour(name: Name, other: Name, text: str) -> bool:
    link = text[name.end : other.start]
    if name.key == other.key and link in ("-", "/", " ", " - "):
        return _take_other_name(name, other)
    if name.text == "insulin" and link == "," and other.is_a("insulin"):
        name.text, name.brand, name.concept, name.ingredients = (
            other.text,
            other.brand,
            other.concept,
            other.ingredients,
        )
        return True
    if link not in ("-", "/") or name.is_class or not STRENGTH.match(text, other.end):
        return False
    name.text, name.brand = f"{name.text}-{other.text}", ""  # a combination that the lexicon lacks
    name.ingredients |= other.ingredients
    return True


def _take_other_parts(name: Name, others: list[Name], text: str) -> None:
    """Hydrocodone 5 mg/acetaminophen 325 mg is one tablet, and its name says what is in it."""
    if not (parts := CUES.more_parts.match(text, name.end)):
        return
    while others and others[-1].start < parts.end():
        other = others.pop()
        name.ingredients, name.concept = name.ingredients | other.ingredients, name.concept or other.concept
    name.text, name.brand, name.end = " ".join(text[name.start : parts.end()].lower().split()), "", parts.end()
    name.concept = made_of(name.ingredients) or name.concept


def _take_brand(name: Name, others: list[Name], text: str) -> None:
    """RxNorm gives the brand last, in square brackets."""
    if (brand := LAST_BRAND.match(text, name.end)) and not (others and others[-1].start < brand.start(1)):
        name.brand = name.brand or brand[1]
        while others and others[-1].start < brand.end():
            others.pop()


def _take_suffix(name: Name, suffix: re.Match[str]) -> None:
    if name.brand and suffix["mixture"]:  # Tylenol PM is not acetaminophen alone
        name.text, name.brand = name.brand, ""
    if name.brand:
        name.brand += suffix[0]
    else:
        name.text += suffix[0]


def _take_next(name: Name, other: Name | None, text: str, listed: bool) -> int | None:
    """Takes in a release form, device, salt or second name that follows, and returns where that ends."""
    if match := RELEASE.match(text, name.end):
        if not RELEASE.search(f" {name.label}"):
            name.text += " " + (match[1].upper() if len(match[1]) <= 3 else match[1].lower())
        return match.end()
    if (match := CUES.suffix.match(text, name.end)) and (not match["mix"] or name.is_a("insulin")):
        _take_suffix(name, match)
        return match.end()
    if listed and (match := VEHICLE.match(text, name.end)):
        return match.end()
    if match := IN_BRACKETS.match(text, name.end):
        if other and other.start < match.end():
            if not (other.start == match.start(1) and _take_other_name(name, other)):
                return None
            return other.end if STRENGTH.search(match[1]) else match.end()  # "(Tylenol 500 mg oral tablet)"
        if BRAND.fullmatch(match[1]) and _is_unknown(match[1]) and not find_terms(match[1]):
            name.brand = name.brand or match[1]
            return match.end()
    if (match := NEXT_WORD.match(text, name.end)) and not (other and other.start < match.end() < other.end):
        if match[1].lower() in word_set("salts"):
            if name.concept is None or name.text == "insulin" or "word" in name.concept.flags:
                name.text += match[0]
            return match.end()
        is_free = listed and not (other and other.start < match.end())
        if is_free and STRENGTH.match(text, match.end()) and _is_unknown(match[1]):  # calcium polycarbophil 625 mg
            name.text, name.brand = f"{name.brand or name.text}{match[0]}", ""
            return match.end()
    if name.brand == "Tylenol" and (match := BARE_THREE.match(text, name.end)):
        codeine = known_name(concepts()["acetaminophen-codeine"], "Tylenol No. 3", name.start, name.end)
        name.text, name.brand, name.concept, name.ingredients = codeine.text, "", codeine.concept, codeine.ingredients
        return match.end()
    if name.is_a("calcium") and (match := WITH_VITAMIN_D.match(text, name.end)):
        name.text += f"{match['size']} with vitamin D"
        return match.end()
    return other.end if other and _take_neighbour(name, other, text) else None


def _unknown_words(text: str, start: int, covered: set[int]) -> list[str]:
    words: list[str] = []
    for word in run[0].split() if (run := WORDS.match(text, start)) else ():
        is_initial = bool(words) and len(word) == 1 and word.isupper()
        if start in covered or not (word == REMOVED or is_initial or _is_unknown(word)):
            break
        words.append(word)
        start += len(word) + 1
    return words if words and len(words[0]) > 2 and start not in covered else []


def _looks_like_a_name(words: list[str], opening: re.Match[str], after: str, listed: bool, first: bool) -> bool:
    """Judged by what stands before the words, and by the kind of word `after` them."""
    is_proper = words[0][0].isupper() and len(words) < 3
    if opening["start"] is not None:
        is_short = len(words) < 4 and after in PAUSES | {"open", "dash", "colon", "note", "time"}
        return first and (after in DIRECTIONS | AMOUNTS or is_short)
    if opening["link"]:
        return after == "form" or (is_proper and (after in DIRECTIONS | PAUSES | {"slashed", "number", "hash"}))
    return is_proper and (after in DIRECTIONS or (first and after in ("for", "end"))) and (first or not listed)


def _unknown_names(sentence: Sentence, known: list[Name], listed: bool, first: bool) -> Iterator[Name]:
    """Words that stand where a name would."""
    text = sentence.passage.text
    covered = {at for mention in sentence.mentions for at in range(mention.start, mention.end)}
    for opening in CUES.name_place.finditer(text):
        if (start := opening.end()) in covered:
            continue
        if not (words := _unknown_words(text, start, covered)):
            continue
        end = start + len(" ".join(words))
        after = first_kind(text, end)
        leads = first and not (known and known[0].start < start)
        is_counted = words[0][0].isupper() and len(words) < 3 and COUNTED.match(text, end)
        if STRENGTH.match(text, end) or is_counted or _looks_like_a_name(words, opening, after, listed, leads):
            covered.update(range(start, end))
            yield Name(start, end, " ".join(words))


def _is_a_medicine(mention: Mention, listed: bool) -> bool:
    text = mention.passage.text
    if mention.concept.id == "nebulizer-treatment":  # as an entry of its own, not as the route of one
        return text.endswith(", ", 0, mention.start) or (listed and not mention.start)
    if mention.concept.id == "insulin-unspecified":
        return not CUES.scale_of.match(text, mention.end)
    return mention.concept.kind in ("medicine", "medicine_class") and (listed or mention.concept.id != "oxygen")


def find_names(sentence: Sentence, listed: bool = False, opens_entry: bool = False, unknown: bool = True) -> list[Name]:
    text = sentence.passage.text
    found = [known_name(m.concept, m.text, m.start, m.end) for m in sentence.mentions if _is_a_medicine(m, listed)]
    if listed or (
        unknown
        and sentence.section not in ("results", "diet", "allergies")
        and (found or STRENGTH.search(text) or COUNTED.search(text))
    ):
        found += list(_unknown_names(sentence, found, listed, opens_entry))
    if listed:  # in a list it is not hydrocephalus
        starts, insulin = {name.start for name in found}, concepts()["insulin-nph"]
        found += [
            known_name(insulin, "NPH", *nph.span()) for nph in BARE_NPH.finditer(text) if nph.start() not in starts
        ]
    if listed:  # an insulin mix that is named by its ratio alone
        mixes = (
            mix
            for mix in BARE_MIX.finditer(text)
            if not any(0 <= mix.start() - n.end < 6 or n.start <= mix.start() < n.end for n in found[-40:])
        )
        found += [
            Name(
                *mix.span(), f"insulin {mix[0]}", concepts()["insulin-70-30"], ingredients=frozenset({"insulin-70-30"})
            )
            for mix in mixes
        ]
    if listed and found:  # "Os-Cal, eye drops, and ...": a product that is named by its form alone
        ends = {name.end for name in found if name.concept and name.concept.route == "mouth"}
        found += [Name(*form.span(1), form[1]) for form in BARE_FORM.finditer(text) if form.start() in ends]
    found.sort(key=lambda name: -name.start)
    names = []
    while found:
        name = found.pop()
        while found and found[-1].start < name.end:  # Tri-Sprintec is not also Sprintec
            found.pop()
        for _ in range(LONGEST_NAME):
            if (end := _take_next(name, found[-1] if found else None, text, listed)) is None:
                break
            name.end = end
            while found and found[-1].start < end:
                found.pop()
        if "/" in text or name.key.startswith("calcium"):
            _take_other_parts(name, found, text)
        if "[" in text:
            _take_brand(name, found, text)
        name.release = release_in(name)
        names.append(name)
    return names
