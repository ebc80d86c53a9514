"""A medicine's name as the patient reads it, and when two names mean the same medicine."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from dischargekit.clinical.lexicon import Concept, concepts, lineage
from dischargekit.clinical.medicines.tokens import DATA, tokenize
from dischargekit.datafiles import load_yaml

REMOVED = "___"
STRENGTH = re.compile(
    r"[ :,|–-]{0,6}\(?(?<!\d)(?:\d[\d.,/-]{0,24}|\.\d+) ?(?:mg|mcg|gm?|ml|units?|i?u|meq|%|m\w{4}grams?)(?![a-z])",
    re.IGNORECASE,
)
DIGIT = re.compile(r"[0-9]")
COUNTED = re.compile(r" (?:one|two|1|2) (?:tab|cap|p\.?o\b|[btq]\.?i\.?d|daily)", re.IGNORECASE)
TWO_NAMES = re.compile(r"[a-z]{4}[-/](?!release)[a-z]{4}", re.IGNORECASE)
RELEASE = re.compile(
    r"[ -]+(ER|XL|XR|SR|CR|CD|LA|MR|XT|IR|EC|DR|ODT|long.acting"
    r"|(?:extended|sustained|immediate|delayed|modified)[ -]release)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def _key_of(ingredients: frozenset[str]) -> str:
    return "+".join(sorted(ingredients))


class Name(Struct):
    start: int
    end: int
    text: str
    concept: Concept | None = None
    brand: str = ""
    release: str = ""
    ingredients: frozenset[str] = frozenset()

    @property
    def is_class(self) -> bool:
        return self.concept is not None and self.concept.kind == "medicine_class"

    @property
    def is_brand(self) -> bool:
        return self.concept is not None and self.text.startswith(self.concept.brands)

    @property
    def is_mixture(self) -> bool:
        generic = self.concept.name if self.concept else self.text
        return len(self.ingredients) > 1 or bool(TWO_NAMES.search(generic))

    @property
    def label(self) -> str:
        return f"{self.text} ({self.brand})" if self.brand else self.text

    @property
    def key(self) -> str:
        """The same for any two names that might be one medicine."""
        return _key_of(self.ingredients) or self.text.lower()

    @property
    def narrow_classes(self) -> set[str]:
        """Its classes of which nobody usually takes two at once."""
        return (
            {kind for kind in lineage(self.concept.id) if "single" in concepts()[kind].flags} if self.concept else set()
        )

    def is_a(self, *classes: str) -> bool:
        return self.concept is not None and not lineage(self.concept.id).isdisjoint(classes)


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(load_yaml(DATA / "name_words.yaml", dict[str, str])[name].split())


@cache
def ingredients(concept_id: str) -> frozenset[str]:
    parts = concepts()[concept_id].ingredients
    return frozenset().union(*map(ingredients, parts)) if parts else frozenset({concept_id})


@cache
def _combinations() -> dict[frozenset[str], Concept]:
    return {ingredients(c.id): c for c in concepts().values() if c.kind == "medicine" and len(c.ingredients) > 1}


def made_of(parts: frozenset[str]) -> Concept | None:
    return _combinations().get(parts)


def same_medicine(one: Name, other: Name) -> bool:
    """Brand and generic are one medicine, and "metoprolol" is either salt; tartrate and succinate are two."""
    if one.concept is None or other.concept is None:
        return one.key == other.key and one.text != REMOVED
    return one.key == other.key and (one.is_a(other.concept.id) or other.is_a(one.concept.id))


def release_in(name: Name) -> str:
    words = RELEASE.search(f" {name.label}")
    return next((token.value for token in tokenize(words[1]) if token.kind == "release"), "") if words else ""


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").split())


def _generic(concept: Concept, written: str) -> str:
    """The chart's own word for it ("paracetamol"), unless that is shorthand or only adds a salt."""
    term = next((term for term in concept.terms if _plain(term) == written), concept.name)
    *stem, last = written.split()
    if "%" in written:
        return written
    if RELEASE.search(term) and concept.name.split()[-1] not in word_set("salts"):
        return term
    if len(parts := concept.name.split("-")) == 2 and (written.startswith(parts[1]) or written.endswith(parts[0])):
        return "-".join(parts[::-1])  # in the order of the strengths beside it
    is_short = len(written) <= 4 or re.search("[A-Z]{2}", term)
    is_part = all(word in _plain(concept.name) or len(word) <= 3 for word in re.split(r"\W+", written))
    adds_salt = last in word_set("salts") and " ".join(stem) == _plain(concept.name)
    return concept.name if is_short or is_part or adds_salt or len(concept.ingredients) > 1 else term


@lru_cache(maxsize=4096)
def _text_and_brand(concept: Concept, written: str) -> tuple[str, str]:
    """A brand gains its generic name, except for a combination, whose line lists what is in it."""
    plain = _plain(written)
    if any(plain == f"{_plain(brand)}s" for brand in concept.brands):
        plain, written = plain[:-1], written[:-1]
    brand = max((brand for brand in concept.brands if f" {_plain(brand)} " in f" {plain} "), key=len, default="")
    if not brand:
        return _generic(concept, plain), ""
    if plain.startswith(_plain(brand)) and word_set("salts").isdisjoint(plain.split()):
        brand += " ".join(["", *written.split()[len(brand.split()) :]]).rstrip()  # Medrol Dosepak
    return (brand, "") if len(ingredients(concept.id)) > 1 else (concept.name, brand)


def known_name(concept: Concept, written: str, start: int, end: int) -> Name:
    text, brand = _text_and_brand(concept, written)
    return Name(start, end, text, concept, brand, ingredients=ingredients(concept.id))
