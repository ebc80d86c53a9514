"""Names a diagnosis or procedure for the patient: plain words, then the clinician's own in brackets."""

import re
from pathlib import Path

from dischargekit.clinical.abbreviations import find_abbreviations
from dischargekit.clinical.chart import Mention, Side
from dischargekit.clinical.plain import plain_site, plain_term, plain_text, with_name
from dischargekit.datafiles import Patterns
from dischargekit.draft import Phrase, Wording, Words, english
from dischargekit.wording.phrasebook import say

PATTERNS = Patterns(Path(__file__).parent / "data" / "patterns.yaml")
LONGEST_NAME = 11  # words
ONLY_QUALIFIES = re.compile(r"\s*(?:\w+(?:itic|ally)\s*)?")  # "hip arthritic pain", "of the lobes bilaterally"
NAMES_ITS_PLACE = re.compile(r"(?i), (?:left|right) \w+(?=\W*$)")  # "Arthritis, left knee"
HAS_ITS_OWN_SIDE = re.compile(r"(?i)\b(?:left|right|both)\b")


def noun_phrase(mention: Mention) -> tuple[int, int]:
    text = mention.passage.text
    start = max(
        (link.end() for link in PATTERNS.link.finditer(text, max(mention.start - 150, 0), mention.start)), default=0
    )
    link = PATTERNS.link.search(text, mention.end)
    return start, link.start() if link else len(text)


def in_lower_case(text: str) -> str:
    """For the middle of a sentence. An initialism keeps its capitals."""
    text = " ".join(text.split()).strip(" .,")
    if text.isupper() and len(text) > 6:
        return re.sub(r"\b[A-Z']+\b", lambda word: word[0].lower(), text)  # "L5" keeps its capital
    if " " in text and not re.search(r"\b[a-z]{4}|'s", text):  # Title Case, from a pick list
        return re.sub(r"\b[A-Z][a-z]+\b", lambda word: word[0].lower(), text)
    return text if re.match(r".[A-Z\d&/.]", text) else text[:1].lower() + text[1:]


def as_written(text: str) -> Wording:
    """A term that no lexicon knows."""
    return english(in_lower_case(plain_text(in_lower_case(text))))


def _clinicians_name(mention: Mention) -> str:
    start, end = noun_phrase(mention)
    written, name = " ".join(mention.passage.text[start:end].split()), mention.concept.name
    has_shorthand = PATTERNS.shorthand.search(written) or any(
        not a.short.islower() for _, _, a in find_abbreviations(written)
    )
    if has_shorthand or len(written.split()) > LONGEST_NAME or re.match(r"(?i)(?:s?he|the patient|patient)\b", written):
        return name
    first_word = written.partition(" ")[0]
    is_a_proper_name = any(term.startswith(first_word) for term in (name, *mention.concept.terms))
    return written if is_a_proper_name else in_lower_case(written)


def is_the_point(mention: Mention, around: tuple[Mention, ...]) -> bool:
    """False where a known word only qualifies an unknown one: "menometrorrhagia unresponsive to therapy"."""
    start, end = noun_phrase(mention)
    text = mention.passage.text
    for other in around:
        if other.passage is mention.passage:
            text = f"{text[: other.start]}{' ' * (other.end - other.start)}{text[other.end :]}"
    return not PATTERNS.unknown_disease.search(text, start, mention.start) and not PATTERNS.changes_the_meaning.match(
        text, mention.end, end
    )


def _site(mention: Mention, around: tuple[Mention, ...]) -> Mention | None:
    """The body site that completes a general term ("abscess of the left thigh"), if nothing else qualifies it."""
    if (
        " " in mention.concept.name
        or mention.concept.kind in ("procedure", "device")
        or " in the " in say(plain_term(mention.concept))
    ):
        return None
    start, end = noun_phrase(mention)
    if place := NAMES_ITS_PLACE.match(mention.passage.text, mention.end):
        end = place.end()
    said = set(re.findall(r"\w+", say(plain_term(mention.concept))))
    for site in around:
        if site.concept.kind == "site" and site.passage is mention.passage and start <= site.start < end:
            text = mention.passage.text
            is_just_before = site.end <= mention.start and ONLY_QUALIFIES.fullmatch(text, site.end, mention.start)
            ends_the_phrase = site.start >= mention.end and ONLY_QUALIFIES.fullmatch(text, site.end, end)
            if (is_just_before or ends_the_phrase) and not said & set(say(plain_term(site.concept)).split()):
                return site
    return None


def _on_its_side(plain: Wording, side: Side) -> Wording:
    """In English the side joins the body part where there is one: "a broken right hip"."""
    anywhere = Phrase(f"sites.on_{side}", {"what": plain})
    part = PATTERNS.paired_part.search(say(plain)) if side != "both" else None
    if not part or not isinstance(plain, Words):
        return anywhere
    sided = f"{part.string[: part.start(1)]}{side} {part.string[part.start(1) :]}"
    return Words({language: say(anywhere, language) for language in plain.by_language} | {"en": sided})


def named(mention: Mention, around: tuple[Mention, ...] = (), is_listed: bool = False) -> Wording:
    """`is_listed`: it stands in a list of diagnoses or procedures, so the words around it are its full name."""
    plain = plain_term(mention.concept)
    if site := _site(mention, around):
        side = (site.side or mention.side) if "paired" in site.concept.flags else None
        key = "sites.of" if mention.concept.kind == "test" else "sites.in"
        plain = Phrase(key, {"what": plain, "site": plain_site(site.concept, side)})
    elif (
        mention.side
        and not HAS_ITS_OWN_SIDE.search(say(plain))
        and not re.search("heart|stroke|one side|only|single", say(plain))
    ):
        plain = _on_its_side(plain, mention.side)
    # "Obesity (morbid obesity)" tells the patient nothing that is kind or new.
    is_its_own_name = "chronic" in mention.concept.flags and say(plain) == mention.concept.name
    return with_name(plain, _clinicians_name(mention) if is_listed and not is_its_own_name else mention.concept.name)
