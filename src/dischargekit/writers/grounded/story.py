"""The sheet's first two parts: why you were in the hospital, and what we did."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Mention
from dischargekit.clinical.facts import Facts, Problem
from dischargekit.clinical.lexicon import lineage
from dischargekit.clinical.plain import plain_site, plain_term, plain_text
from dischargekit.draft import Listing, Part, Phrase, Statement, Wording, Words, english
from dischargekit.record import Source
from dischargekit.wording.phrasebook import say

MOST_DIAGNOSES, MOST_PROCEDURES, MOST_RULED_OUT = 6, 8, 3
CAUSE = re.compile(r"(?i)\b(?:secondary to|due to|2/2|caused by|from|related to)\b")
LINK = re.compile(
    r"(?i)[,;:(]|\.(?: |$)|\b(?:secondary|due|2/2|caused|from|with|w/|without|and|or|s/p|status|complicated|c/b|versus|vs|on(?! chronic)|for|"
    r"after|likely|which|was|is|using|under|by|in|at|to|underwent|an?|had|also|history|ruled|now|resolv\w+)\b"
)
GIVEN = re.compile(r"(?i)\b(?:treated|received|given|got|started|placed on|IV|intravenous|diuresed)\b")
NOT_GIVEN = re.compile(r"(?i)\b(?:home|discharg\w+|will|outpatient|allerg\w+|if|consider|previous\w*|mother)\b")
TREATMENTS = ("antibiotic", "corticosteroid", "loop-diuretic")


def _as_written(mention: Mention) -> str:
    """The clinician's own name for it, from one linking word to the next: "left intertrochanteric femur fracture"."""
    text = mention.passage.text
    start = max((link.end() for link in LINK.finditer(text, 0, mention.start)), default=0)
    link = LINK.search(text, mention.end)
    written = " ".join(text[start : link.start() if link else len(text)].split())
    has_shorthand = re.search(
        r"\b[A-Z]{1,5}\d?[a-z]?\b(?<![A-Z][a-z])|\b(?:fx|resp|lap)\b|[_/\d]", written.removeprefix("A ")
    )
    is_in_a_list = text[:start].count(" ") < 12 and len(written.split()) <= 8
    if has_shorthand or not is_in_a_list or not written:
        return mention.concept.name
    return (
        written
        if written.lower().startswith(mention.concept.name) is False
        and mention.concept.name[0].isupper()
        and written.startswith(mention.concept.name[:4])
        else written[0].lower() + written[1:]
    )


def _place(mention: Mention, around: tuple[Mention, ...]) -> Mention | None:
    """The body site that the words next to a general term ("abscess", "fracture") give it."""
    if mention.concept.is_a and mention.concept.kind != "condition":
        return None
    said = set(re.findall(r"\w+", f"{mention.concept.plain.get('en', '')} {mention.concept.name}".lower()))
    for site in (other for other in around if other.concept.kind == "site" and other.passage is mention.passage):
        between = mention.passage.text[min(site.end, mention.end) : max(site.start, mention.start)]
        is_beside = len(between.split()) <= 4 and not LINK.search(re.sub(r"\b(?:in|to|on|at)\b|^,", "", between))
        if (
            is_beside
            and len(mention.concept.name.split()) == 1
            and not said & set(site.concept.plain.get("en", "").split())
        ):
            return site
    return None


def in_plain_words(mention: Mention, around: tuple[Mention, ...] = (), as_written: bool = False) -> Wording:
    """The plain wording with its site and side, then the medical name in brackets."""
    plain, site = plain_term(mention.concept), _place(mention, around)
    says_a_side = re.search(r"\b(?:left|right|both)\b", f"{say(plain)} {mention.concept.name}") or re.search(
        r"(?i)(?:left|right) (?:heart|ventric|atri)", mention.passage.text
    )
    if site:
        side = site.side or mention.side if "paired" in site.concept.flags else None
        plain = Phrase("sites.in", {"what": plain, "site": plain_site(site.concept, side)})
    elif mention.side and not says_a_side:
        plain = Phrase(f"sites.on_{mention.side}", {"what": plain})
    name = _as_written(mention) if as_written else mention.concept.name
    if set(name.lower().split()) - {"acute", "the", "of"} <= set(say(plain).lower().split()):
        return plain
    return Phrase("sheet.with_name", {"plain": plain, "name": name})


def _statement(part: Part, key: str, what: Wording, source: Source, *more: Wording) -> Statement:
    return Statement(part, Listing((Phrase(f"sheet.{key}", {"what": what}), *more), "space"), "record", (source,))


def _unknown(problem: Problem) -> Wording:
    text = re.sub(r"(?i)^(?:on )?(?:___|[\dMDY/]{5,10}),? *", "", problem.passage.text).strip(" .")
    text = plain_text(text.capitalize() if text.isupper() and " " in text else text)
    return english(text if text[1:2].isupper() else text[:1].lower() + text[1:])


def _is_new(mention: Mention, told: set[str]) -> bool:
    """Neither it nor anything more exact has been said."""
    if mention.concept.id in told or say(plain_term(mention.concept)) in told:
        return False
    told.update(lineage(mention.concept.id), {say(plain_term(mention.concept))})
    return True


def _diagnosis_lines(problem: Problem, rank: int, told: set[str], is_planned: bool) -> Iterator[Statement]:
    findings = [m for m in problem.mentions if m.concept.kind in ("condition", "symptom")]
    if not findings and problem.main and rank < 2 and not any(m.concept.kind == "procedure" for m in problem.mentions):
        if not re.match(r"(?i)history|h/o|status post|s/p|rule|r/o|no\b|possible|suspected", problem.passage.text):
            yield _statement("why", "also_had" if told else "treated", _unknown(problem), problem.passage.source())
            told.add(problem.passage.text)
    previous_end = None
    for mention in findings:
        is_chronic = "chronic" in mention.concept.flags
        is_a_cause = previous_end is not None and bool(CAUSE.search(mention.passage.text, previous_end, mention.start))
        is_background = (is_chronic and not is_a_cause and (rank > 1 or not problem.main)) or (
            mention.historical and not is_a_cause
        )
        is_first = not told
        if (
            mention.other_person
            or mention.status in ("negated", "hypothetical")
            or (is_background and not (is_first and problem.main and not mention.historical))
        ):
            continue
        if (mention.status == "possible" and re.search(r"r / o|rule", mention.cue)) or not _is_new(mention, told):
            continue
        what, source = in_plain_words(mention, problem.mentions, as_written=True), problem.passage.source()
        if mention.status == "possible":
            yield _statement("why", "maybe_due_to" if is_a_cause else "may_have", what, source)
        elif is_first:
            yield _statement("why", "came_for" if is_planned else "treated", what, source)
            if mention.concept.meaning:
                yield Statement(
                    "why",
                    Words(mention.concept.meaning),
                    "library",
                    (mention.source,),
                    entry=f"lexicon:{mention.concept.id}",
                )
        else:
            key = "due_to" if is_a_cause else "also_has" if is_chronic else "also_had"
            yield _statement("why", key, what, source, *([Phrase("sheet.got_better")] if mention.resolved else []))
        previous_end = mention.end


def why(facts: Facts) -> list[Statement]:
    told: set[str] = set()
    lines: list[Statement] = []
    for rank, problem in enumerate(facts.diagnoses):
        if len(lines) <= MOST_DIAGNOSES:
            lines += _diagnosis_lines(problem, rank, told, "pregnancy" in facts.active)
    return lines


def _treatments(facts: Facts) -> Iterator[Statement]:
    found: dict[str, Source] = {}
    for sentence in facts.chart.sentences("course", "assessment", "consults"):
        given = [
            m for m in sentence.mentions if m.concept.kind.startswith("medicine") and m.affirmed and not m.historical
        ]
        if given and GIVEN.search(sentence.passage.text) and not NOT_GIVEN.search(sentence.passage.text):
            for kind in (kind for mention in given for kind in TREATMENTS if kind in lineage(mention.concept.id)):
                found.setdefault(kind, sentence.passage.source())
    for kind, source in found.items():
        yield _statement("done", "gave", Phrase(f"sheet.gave_{kind}"), source)


def done(facts: Facts) -> list[Statement]:
    told: set[str] = set()
    lines = []
    for problem in facts.procedures:
        named = [
            m
            for m in problem.mentions
            if m.concept.kind in ("procedure", "test") or (m.concept.kind == "device" and problem.main)
        ]
        named = [m for m in named if m.concept.kind != "device"] or named
        if (
            not named
            and problem.main
            and len(problem.passage.text) < 200
            and not re.search(r"\b(?:was|were|is)\b", problem.passage.text)
        ):
            lines.append(_statement("done", "had", _unknown(problem), problem.passage.source()))
        for mention in named:
            is_worth_a_line = problem.main or "minor" not in mention.concept.flags
            if mention.affirmed and is_worth_a_line and _is_new(mention, told):
                what = in_plain_words(mention, problem.mentions)
                key = "placed" if mention.concept.kind == "device" else "had"
                lines.append(_statement("done", key, what, problem.passage.source()))
    said = " ".join(say(line.wording) for line in lines)
    lines = lines[:MOST_PROCEDURES] + [
        line
        for line in _treatments(facts)
        if say(line.wording).split()[3] not in said or "medicine" in say(line.wording) and "fluid" not in said
    ]
    excluded = [m for m in facts.ruled_out if not lineage(m.concept.id) & {m.concept.id} <= set(facts.active)]
    return lines + [
        _statement("done", "no_sign", in_plain_words(m), m.passage.source()) for m in excluded[:MOST_RULED_OUT]
    ]
