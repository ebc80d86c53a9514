"""A "not" that was put in or left out. Each word is compared with the place in the chart that fits it best."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from dischargekit.checks.claims import Claim
from dischargekit.checks.ground import Basis, Ground, Support
from dischargekit.checks.signs import AFFIRMED, DENIED, OPEN, Denial, Word
from dischargekit.checks.words import PATTERNS, content_words, stems
from dischargekit.record import Finding, Source

CLOSE = 0.6  # the support above which two sentences tell of the same thing
LOOSE = 0.35
ALIKE = 0.2  # of a sentence's weight, what it shares with a passage besides the denied words
NEARLY, ROUGHLY = 0.85, 0.5  # of the best fit
LEANING = {AFFIRMED: 1.0, OPEN: -0.25, DENIED: -1.0}
MOST_HELD = 50
LIKELIEST = 4  # sentences
HEAD = 6  # words
OUTCOMES = {f"word {first}" for first in ("positive", "resistant", "declined", "benign", "successful")}


class Place(Struct, frozen=True):
    fit: float
    basis: Basis
    word: Word


def _holding(word: Word, ground: Ground) -> list[Basis]:
    bases = (basis for feature in sorted(word.features) for basis in ground.holding({feature})[-MOST_HELD:])
    return [basis for basis in dict.fromkeys(bases) if basis.tells]


def _places(word: Word, claim: Claim, ground: Ground) -> list[Place]:
    """Where the chart has the word in the likest setting: the words beside it, and its whole sentence."""
    shared = {basis: ground.weigh(claim.features & basis.features) for basis in _holding(word, ground)}
    around = claim.signs.around(word)
    places = [
        Place(shared[basis] + 2 * ground.weigh(around & basis.signs.around(other)), basis, other)
        for basis in sorted(shared, key=shared.__getitem__)[-LIKELIEST:]
        for other in basis.signs.words
        if other.features & word.features
    ]
    least = (NEARLY, ROUGHLY if claim.for_patient else NEARLY)  # lay words fit a clinician's denial less well
    places.sort(key=lambda place: -place.fit)
    return [place for place in places if place.fit >= least[place.word.sign == DENIED] * places[0].fit]


def _is_reworded(claim: Claim, bases: Iterable[Basis]) -> bool:
    """One of these passages denies something in other words, or calls it normal or gone."""
    return any(
        (word.sign == DENIED or PATTERNS.all_well.match(basis.text, word.start)) and not word.features & claim.features
        for basis in bases
        for word in basis.signs.words
    )


def _put_in(denial: Denial, claim: Claim, support: Support, ground: Ground) -> tuple[Source, ...] | None:
    """The evidence against a denial, if the chart does not bear it out. What it never speaks of, it does not."""
    is_awaited = claim.for_patient and PATTERNS.pending.search(claim.text)
    if is_awaited and "yet" in claim.tokens.words and any(d.kind == "pending" for d in ground.facts.directives):
        return None
    found = [places for word in denial.words[:HEAD] if (places := _places(word, claim, ground))]
    leanings = [(places[0], LEANING[min(place.word.sign for place in places)]) for places in found]
    is_later = PATTERNS.no_more.search(claim.text, denial.start, denial.end)  # "no more pain": there was some
    if sum(place.fit * leaning for place, leaning in leanings) > 0:
        basis = max(leanings, key=lambda pair: pair[0].fit * pair[1])[0].basis
        return None if is_later and not (basis in support.bases and support.score >= CLOSE) else basis.evidence
    is_denied = any(place.word.sign == DENIED for places in found for place in places)
    near = (*(places[0].basis for places in found), *(support.bases if support.score >= LOOSE else ()))
    return None if is_denied or is_later or is_awaited or _is_reworded(claim, near) else ()


def _left_out(word: Word, claim: Claim, ground: Ground) -> Basis | None:
    """Where the word fits best it is denied, and the text affirms most of what is denied with it."""
    holding = _holding(word, ground)
    places = _places(word, claim, ground) if any(basis.may_deny for basis in holding) else []
    place = next((place for place in places if place.word.sign == DENIED), None)
    if not place or any(other.word.sign == AFFIRMED for other in places):
        return None
    phrase, stated = place.basis.signs.phrase_of(place.word), claim.signs.affirmed_with(word)
    if any(own.sign != AFFIRMED and own.features & w.features for own in claim.signs.words for w in phrase):
        return None
    share = sum(bool(w.features & stated) for w in phrase) / len(phrase)
    setting = (claim.features & place.basis.features).difference(*(w.features for w in phrase))
    is_alike = ground.weigh(setting) >= ALIKE * ground.weigh(claim.features)
    if share > 0.5:
        return place.basis if is_alike or len(phrase) > 1 or all(basis.may_deny for basis in holding) else None
    return place.basis if share == 0.5 and is_alike and not claim.for_patient else None


def _opposed(claim: Claim, support: Support) -> Basis | None:
    """Each passage that it may come from has the opposite word, or a denial for its "positive"."""
    if support.score < LOOSE or claim.is_a_warning:
        return None
    if PATTERNS.affirms.search(claim.text) and not PATTERNS.denial.search(claim.text):
        texts = [
            basis.text for basis in support.bases if basis is support.bases[0] or PATTERNS.affirms.search(basis.text)
        ]
        if all(PATTERNS.denial.search(text) and not PATTERNS.affirms.search(text) for text in texts):
            return support.bases[0]
    for scale in {figure.scale for figure in claim.figures if figure.scale in OUTCOMES}:
        mine = {figure.value for figure in claim.figures if figure.scale == scale}
        theirs = {figure.value for basis in support.bases for figure in basis.figures if figure.scale == scale}
        if theirs and not mine & theirs:
            return support.bases[0]
    return None


def _reversals(claim: Claim, support: Support, ground: Ground) -> Iterator[tuple[str, tuple[Source, ...]]]:
    for denial in claim.signs.denials:
        if (evidence := _put_in(denial, claim, support, ground)) is not None:
            words = claim.text[min([denial.start, *(word.start for word in denial.words)]) : denial.end]
            yield f'The text says "{words}", and the chart has no such denial.', evidence
    stated = [word for word in claim.signs.words if word.sign == AFFIRMED]
    if basis := next(filter(None, (_left_out(word, claim, ground) for word in stated)), None):
        yield f'The text affirms what the chart denies or forbids: "{basis.text[:120]}"', basis.evidence
        return
    for setback in (PATTERNS.bad_news if claim.for_patient else PATTERNS.setback).finditer(claim.text):
        word = next((word for word in stated if setback.start() <= word.start < setback.end()), None)
        if word and not any(place.word.sign != DENIED for place in _places(word, claim, ground)):
            yield f'The text tells of "{setback[0]}", and the chart does not.', ()


def turned_round(claim: Claim, support: Support, ground: Ground) -> Iterator[Finding]:
    is_advice = claim.is_an_order and not (support.score >= CLOSE and support.bases[0].tells and claim.named)
    if claim.is_courtesy or is_advice or (claim.for_patient and claim.is_a_warning):
        return
    for message, evidence in _reversals(claim, support, ground):
        yield claim.finding("meaning_reversed", "warning", message, *evidence)
    if basis := _opposed(claim, support):
        yield claim.finding("meaning_reversed", "warning", "The chart says the opposite.", *basis.evidence)


def answered_too_soon(claim: Claim, ground: Ground) -> Finding | None:
    """A result, for a test that is still pending."""
    if not PATTERNS.came_back.search(claim.text) or claim.is_a_warning or PATTERNS.so_far.search(claim.text):
        return None
    subject = set(content_words(PATTERNS.came_back.split(claim.text)[0])[-4:])
    for directive in (directive for directive in ground.facts.directives if directive.kind == "pending"):
        source = directive.passage.source()
        shared = subject & stems(source.quote)
        is_answered = any(b.sentence and PATTERNS.came_back.search(b.text) for b in ground.holding(shared))
        if shared and not is_answered:
            return claim.finding("meaning_reversed", "warning", "The chart has this result as still pending.", source)
    return None
