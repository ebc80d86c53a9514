"""How a text is written: repeats, a cut-off ending and reading level."""

from collections.abc import Iterator, Sequence

from dischargekit.checks.claims import Claim
from dischargekit.checks.words import PATTERNS
from dischargekit.draft import DocumentKind
from dischargekit.record import Finding
from dischargekit.wording.readability import reading_grade

HARDEST_GRADE = 8
FEWEST_WORDS = 40  # for a reading grade
SHORTEST_REPEAT = 5  # words


def reading_findings(claims: Sequence[Claim], document: DocumentKind) -> Iterator[Finding]:
    """Our own lines may be in a language that the formula does not fit."""
    text = "\n".join(f"{claim.text.rstrip('.:')}." for claim in claims if not claim.own)
    if (
        document == "instructions"
        and len(text.split()) >= FEWEST_WORDS
        and (grade := reading_grade(text)) > HARDEST_GRADE
    ):
        yield Finding("reading_level", "info", f"The text reads at grade {grade:.0f}. Aim for grade 6.")


def shape_findings(claims: Sequence[Claim]) -> Iterator[Finding]:
    seen: set[tuple[str, ...]] = set()
    for claim in claims:
        words = tuple(word for word in claim.tokens.words if word.isalnum())
        triples = list(zip(words, words[1:], words[2:], strict=False))
        is_a_direction = PATTERNS.goes_on.match(claim.text)  # two medicines may be taken in the same way
        if claim.own or len(words) < SHORTEST_REPEAT:
            continue
        if (words in seen and not is_a_direction) or len(set(triples)) < 0.5 * len(triples):
            yield claim.finding("repetition", "warning", "This repeats what the text has already said.")
        seen.add(words)
    last = claims[-1] if claims else None
    if last and not last.own and last.text[-1].isalnum() + last.text.endswith((",", "(", "-")):
        is_punctuated = (
            sum(claim.text.endswith(".") for claim in claims) > 0.7 * len(claims) and len(last.text.split()) > 3
        )
        if PATTERNS.unfinished.search(last.text[-20:]) or (
            is_punctuated and last.depth <= 0 and not PATTERNS.sign_off.search(last.text)
        ):
            yield last.finding("cut_off", "warning", "The text seems to break off in the middle of a sentence.")
