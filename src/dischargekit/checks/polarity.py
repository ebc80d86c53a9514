"""A "not" that was put in or left out, whatever the words are about."""

import re
from collections.abc import Iterator

from dischargekit.checks.claims import Claim
from dischargekit.checks.ground import Basis, Ground, Support
from dischargekit.checks.words import PATTERNS, content_words, stem, stems
from dischargekit.record import Finding, Source

HEAD = 5  # words that a denial surely governs
CLOSE = 0.6  # the support above which two sentences tell of the same thing
LOOSE = 0.35
SURE = 0.85
NEARLY = 0.9
OUTCOMES = {f"word {first}" for first in ("positive", "resistant", "declined", "benign", "successful")}
OTHER_NON = re.compile(r"\bnon[- ]\w+")  # "a non-healing ulcer" denies no ulcer
REACH = 90  # characters between a denial and what it denies


def _denied(text: str) -> Iterator[tuple[str, list[str]]]:
    """What each denial governs. "The clot was not seen" denies its subject."""
    for match in PATTERNS.denies_next.finditer(text):
        before = PATTERNS.clause_end.split(text[: match.start()])[-1]
        after = text[match.end() : match.end() + REACH]  # "which was not confirmed by CT"
        if (
            scope := content_words(match["scope"])[:HEAD]
            or content_words(before)[-HEAD:]
            or content_words(after)[:HEAD]
        ):
            yield match[0].strip(), scope


def _denies(text: str, words: set[str], is_an_order: bool) -> bool:
    """Whether a word of denial stands near at least half of `words`. For an order, one is enough."""
    denied = set()
    for word in re.finditer(r"[a-z]+", text.lower()):
        if stem(word[0]) in words:
            before = PATTERNS.clause_end.split(text[max(word.start() - REACH, 0) : word.start()])[-1]
            before = OTHER_NON.sub("", before)
            after = PATTERNS.clause_end.split(text[word.start() : word.end() + REACH])[0]
            after = PATTERNS.next_order.split(after)[0] if is_an_order else after
            if (
                PATTERNS.denial.search(before)
                or PATTERNS.absence.search(f"{before} {after}")
                or PATTERNS.denied_after.search(after)
            ):
                denied.add(stem(word[0]))
    is_by_concept = any(word.startswith("#") for word in words)  # the passage has it in other words
    if denied and (is_an_order or is_by_concept or 2 * len(denied) >= len(words & stems(text))):
        return True
    orders = [order for order in PATTERNS.next_order.split(text) if words & stems(order)] or [text]
    return is_an_order and any(PATTERNS.forbids.search(order) or PATTERNS.denial.search(order) for order in orders)


def _is_only_affirmed(words: str, claim: Claim, best: list[Basis], support: Support) -> bool:
    """It "was not performed", and no passage near it has a "not" before such a verb or a word for failing."""
    is_passive = PATTERNS.not_done.match(claim.text, claim.text.find(words))
    return bool(is_passive) and not any(PATTERNS.undone.search(basis.text) for basis in (*best, *support.bases))


def _put_in(claim: Claim, support: Support, ground: Ground) -> tuple[str, tuple[Source, ...]] | None:
    """The chart's sentences that tell most of what is denied do not deny it."""
    is_an_order = claim.for_patient and not PATTERNS.asserts.search(claim.text) and "did" not in claim.tokens.words
    if is_an_order and support.score < CLOSE:
        return None
    for words, scope in _denied(claim.text):
        terms = [n for n in claim.named if set(scope) & stems(claim.text[n.start : n.end])]
        wanted = {*scope, *(f"#{id_}" for named in terms for id_ in named.ids)}
        bases = {basis for feature in wanted for basis in ground.holding({feature})[-50:]}
        fits = {b: 2 * ground.weigh(wanted & b.features) + ground.weigh(claim.features & b.features) for b in bases}
        least = NEARLY * max(fits.values(), default=0)
        best = sorted((basis for basis in fits if fits[basis] >= least), key=lambda basis: (-fits[basis], basis.text))
        is_paraphrased = support.score >= LOOSE and any(PATTERNS.denial.search(basis.text) for basis in support.bases)
        if not (best or is_an_order or is_paraphrased or PATTERNS.gone_by_now.search(claim.text)):
            return words, ()
        is_denied_near = (
            is_an_order
            or is_paraphrased
            or any(PATTERNS.denial.search(basis.text) or PATTERNS.went_away.search(basis.text) for basis in best)
        )
        is_denied = is_denied_near and any(
            _denies(b.text, (wanted & stems(b.text)) or b.features, is_an_order) for b in best
        )
        if best and (not is_denied or _is_only_affirmed(words, claim, best, support)):
            return words, best[0].evidence
    return None


def _left_out(claim: Claim, support: Support, ground: Ground) -> Basis | None:
    """The text plainly states what its source, or every sentence of the chart that has the word, denies."""
    is_an_order = claim.for_patient and not (PATTERNS.asserts.search(claim.text) or PATTERNS.past.search(claim.text))
    is_general = claim.is_a_warning or (claim.for_patient and PATTERNS.looked_for.search(claim.text))
    if is_general or (is_an_order and (support.score < CLOSE or PATTERNS.forbids.search(f"{claim.lead} {claim.text}"))):
        return None
    clauses = PATTERNS.clause_end.split(claim.text)
    stated = {
        w
        for clause in clauses
        if not PATTERNS.denial.search(clause) and not PATTERNS.absence.search(clause)
        for w in content_words(clause)
    }
    if support.score >= (CLOSE if is_an_order else LOOSE) and all(
        any(set(s[:2]) <= stated for _, s in _denied(b.text)) for b in support.bases
    ):
        return support.bases[0]
    is_a_copy = support.score >= SURE and not is_an_order and not PATTERNS.denial.search(claim.text)
    if is_a_copy and all(any(set(s[-1:]) <= stated for _, s in _denied(b.text)) for b in support.bases):
        return support.bases[0]
    for word in sorted(stated) if not is_an_order else ():
        bases = ground.holding({word})
        if 0 < len(bases) <= 3 and all(any(word in scope[:2] for _, scope in _denied(basis.text)) for basis in bases):
            return bases[-1]
    return None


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


def turned_round(claim: Claim, support: Support, ground: Ground) -> Finding | None:
    if claim.is_courtesy:
        return None
    if denial := _put_in(claim, support, ground):
        message, evidence = f'The text says "{denial[0]}", and the chart has no such denial.', denial[1]
    elif basis := _left_out(claim, support, ground):
        message, evidence = "The text affirms what the chart denies or forbids.", basis.evidence
    elif basis := _opposed(claim, support):
        return claim.finding("meaning_reversed", "warning", "The chart says the opposite.", *basis.evidence)
    else:
        return None
    is_sure = claim.for_patient and support.score > SURE and evidence == support.bases[0].evidence
    is_sure &= not PATTERNS.gone_by_now.search(claim.text)
    return claim.finding("meaning_reversed", "blocking" if is_sure else "warning", message, *evidence)


def answered_too_soon(claim: Claim, ground: Ground) -> Finding | None:
    """A result, for a test that is still pending."""
    if not PATTERNS.came_back.search(claim.text) or claim.is_a_warning:
        return None
    for directive in (directive for directive in ground.facts.directives if directive.kind == "pending"):
        source = directive.passage.source()
        own = {word for word in stems(source.quote) if sum(bool(b.sentence) for b in ground.holding({word})) <= 2}
        if own & set(content_words(PATTERNS.came_back.split(claim.text)[0])):
            return claim.finding("meaning_reversed", "warning", "The chart has this result as still pending.", source)
    return None
