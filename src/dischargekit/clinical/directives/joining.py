"""What the chart says of one visit or test, in one place or several, goes on one line."""

from msgspec import structs

from dischargekit.clinical.chart import Passage
from dischargekit.clinical.concepts import find_terms
from dischargekit.clinical.facts import Directive
from dischargekit.draft import Listing, Phrase, Wording
from dischargekit.wording.phrasebook import say


def _test_in(directive: Directive) -> tuple[Phrase, tuple[Wording, ...]] | None:
    """The sentence that orders a test, and those that follow it."""
    match directive:
        case Directive("test", Listing((Phrase() as order, *more))):
            return order, tuple(more)
    return None


def _what_and_when(order: Phrase) -> tuple[str, str]:
    return say(order.slots["what"]), say(order.slots["when"])


def _awaited(directive: Directive) -> set[str]:
    terms = find_terms(say(directive.wording)) if directive.kind == "pending" else []
    return {term.concept.id for term in terms if term.concept.kind in ("test", "procedure", "site")}


def _add_once(directives: list[Directive], directive: Directive) -> None:
    """A report recommends a scan and the orders repeat it: two lines would read as two scans."""
    if awaited := _awaited(directive):  # "pathology" in one place, "gallbladder pathology" in another
        others = [(old, _awaited(old)) for old in directives if old.passage is not directive.passage]
        if any(awaited < named for _, named in others):
            return
        vaguer = [old for old, named in others if named and named < awaited]
        directives[:] = (old for old in directives if old not in vaguer)
    if new := _test_in(directive):
        for index, earlier in enumerate(directives):
            if old := _test_in(earlier):
                shorter, longer = sorted((old[0], new[0]), key=lambda order: sum(map(len, _what_and_when(order))))
                (what, when), (fuller_what, fuller_when) = _what_and_when(shorter), _what_and_when(longer)
                if f"{fuller_what} of ".startswith(f"{what} of ") and f"{fuller_when} ".startswith(f"{when} "):
                    more = (*old[1], *(sentence for sentence in new[1] if sentence not in old[1]))
                    directives[index] = structs.replace(directive, wording=Listing((longer, *more), "space"))
                    return
    directives.append(directive)


def _is_next(earlier: Passage, later: Passage) -> bool:
    return earlier.origin is later.origin and 0 <= later.start - earlier.start <= len(earlier.text) + 3


def add(directives: list[Directive], directive: Directive) -> None:
    """ "The office will call you" belongs on the line of the visit that it follows."""
    wording = directive.wording
    is_only_booking = isinstance(wording, Listing) and all(
        isinstance(item, Phrase) and item.key.startswith("booking.") for item in wording.items
    )
    previous = directives[-1] if directives else None
    if not previous or previous.kind not in ("follow_up", "test") or not _is_next(previous.passage, directive.passage):
        _add_once(directives, directive)
    elif is_only_booking or say(wording).startswith("At that"):
        directives[-1] = structs.replace(
            previous,
            wording=Listing((previous.wording, wording), "space"),
            passage=previous.passage.through(directive.passage),
        )
    else:
        _add_once(directives, directive)
