"""What one chart gets from the library: topics retrieved, ranked through the graph, and admitted by the chart."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import numpy as np
from msgspec import Struct

from dischargekit.clinical.facts import Facts
from dischargekit.clinical.lexicon import concepts, lineage
from dischargekit.draft import Part, Words, english
from dischargekit.knowledge.blockers import circumstances, is_barred, rules, search, subjects_of
from dischargekit.knowledge.experience import ANYWHERE_IN_THE_BODY, Advice, AdviceKind, Sign
from dischargekit.knowledge.graph import Graph, links_in
from dischargekit.knowledge.reuse import SiteSentence
from dischargekit.knowledge.topics import Line, Topic, starter
from dischargekit.knowledge.triggers import LISTED, Trigger, is_outpatient_report, ordered_triggers, triggers_of
from dischargekit.knowledge.vocabulary import audience, facet_of, is_medicine
from dischargekit.record import Source
from dischargekit.wording.phrasebook import say

MOST_ADVICE, MOST_SIGNS, MOST_SITE_WARNINGS = 6, 7, 3
ADVICE_FLOOR, SIGN_FLOOR = 0.5, 0.4  # the least score that earns a place on the sheet
LINE_STEP, SIGN_STEP = 0.15, 0.1  # what each later line or sign of a topic loses, so that topics take turns
CALL_STEP, SIDE_EFFECT_STEP = 0.05, 0.5  # what a sign loses by being no emergency, and only a side effect
LEADING_SIGNS = 2  # of each urgency: so many of the main diagnosis's and the main operation's are never crowded out
GRAPH_SHARE, COSINE_SHARE = 0.2, 0.05  # the most that each adds to a trigger's weight
SITE_BONUS, VITAL_BONUS = 0.3, 0.5
_USUAL_SUBJECT = {"diet": "diet", "activity": "exertion"}
_FOR_HOME = ("story", "activity", "diet", "care")
_PARTS: dict[AdviceKind, Part] = {"medicine": "medicines", "warning": "help", "emergency": "help"}

Held = Mapping[str, Source | None]
Strongest = Mapping[str, tuple[float, Trigger]]  # for each code, the weightiest trigger that has it


class _Match(Struct, frozen=True):
    name: str
    topic: Topic
    trigger: Trigger
    score: float


class _Offer(Struct, frozen=True):
    advice: Advice
    score: float
    author: str  # the topic's id, or "site"


def advise(
    facts: Facts, sentences: Sequence[SiteSentence], site_graph: Graph
) -> tuple[tuple[Advice, ...], tuple[Sign, ...]]:
    if is_outpatient_report(facts):
        return (), ()
    ordered = ordered_triggers(facts)
    held = circumstances(facts, ordered)
    triggers = triggers_of(facts, ordered, held)
    weighed = zip(_reason(triggers, site_graph), triggers, strict=True)
    strongest = {code: pair for pair in sorted(weighed, key=lambda pair: pair[0]) for code in pair[1].codes}
    matches = _retrieve(strongest, held)
    site = [sentence for sentence in sentences if sentence.readers == audience(facts.patient.age)]
    site_offers = list(_site_offers(site, strongest, held))
    offers = [offer for sentence, offer in site_offers if not sentence.symptoms]
    advice = _choose([*offers, *_starter_offers(matches, held)], _Charted(facts), held)
    signs = _signs(matches, held)
    warnings, named = _site_warnings([pair for pair in site_offers if pair[0].symptoms], signs, facts, held)
    return (*advice, *warnings), tuple(sign for sign in signs if sign.symptom not in named)


def _reason(triggers: Sequence[Trigger], site_graph: Graph) -> list[float]:
    """Each trigger's weight, raised by the weight that reaches it from the stay's other triggers."""
    codes = [code for trigger in triggers for code in trigger.codes]
    if not codes:
        return []
    owners = np.repeat(np.arange(len(triggers)), [len(trigger.codes) for trigger in triggers])
    weights = np.array([trigger.weight for trigger in triggers])
    place_of = {code: place for place, code in enumerate(dict.fromkeys(codes))}
    places = np.array([place_of[code] for code in codes])
    links = np.maximum(links_in(starter().index, list(place_of)), site_graph.links(list(place_of)))
    np.fill_diagonal(links, 0)
    links = links[places][:, places] * (owners[:, None] != owners)  # (codes, codes)
    reached = np.bincount(owners, weights[owners] @ links, minlength=len(triggers))
    raised: list[float] = (weights + GRAPH_SHARE * reached / (reached + 0.25)).tolist()
    return raised


def _retrieve(strongest: Strongest, held: Held) -> list[_Match]:
    """The topics near this stay that one of its findings triggers, the weightiest first."""
    library = starter()
    similarities = library.index.similarities(strongest)
    rows = np.flatnonzero(similarities)
    matches = []
    for row, similarity in zip(rows.tolist(), similarities[rows].tolist(), strict=True):
        topic = library.topics[row]
        met = [strongest[code] for code in topic.triggers if code in strongest]
        if met and _suits(topic, held):
            weight, trigger = max(met, key=lambda pair: pair[0])
            matches.append(_Match(library.ids[row], topic, trigger, weight * topic.weight + COSINE_SHARE * similarity))
    replaced = {name for match in matches if match.score >= ADVICE_FLOOR for name in match.topic.replaces}
    return sorted((match for match in matches if match.name not in replaced), key=lambda match: -match.score)


def _allowed(rule: Topic | Line, held: Held) -> bool:
    return (not rule.when or any(code in held for code in rule.when)) and not any(code in held for code in rule.unless)


def _suits(topic: Topic, held: Held) -> bool:
    if topic.readers == ("over-one" if "infant" in held else "infants"):
        return False
    return _allowed(topic, held) and (topic.comfort or not _is_comfort_care(held))


def _is_comfort_care(held: Held) -> bool:
    return "hospice" in held or "comfort-care" in held


def _advice(kind: AdviceKind, subject: str, wording: Words, entry: str, trigger: Trigger) -> Advice:
    return Advice(_PARTS.get(kind, "home"), kind, subject, wording, entry, trigger.source)


def _starter_offers(matches: Sequence[_Match], held: Held) -> Iterator[_Offer]:
    subjects = rules().subjects
    for match in matches:
        if match.score < ADVICE_FLOOR:
            break
        usual: AdviceKind = "medicine" if is_medicine(match.trigger.codes[0]) else "care"
        lines = [
            (number, line)
            for number, line in enumerate(match.topic.lines, 1)
            if _allowed(line, held) and (line.suits_a_parent or "child" not in held)
        ]
        for turn, (number, line) in enumerate(lines):
            kind = subjects[line.about].kind if line.about else usual
            wording = Words({"en": line.en, "es": line.es})
            advice = _advice(kind, line.about, wording, f"{match.name}/{number}", match.trigger)
            yield _Offer(advice, match.score - LINE_STEP * turn, match.name)


def _site_offers(
    sentences: Sequence[SiteSentence], strongest: Strongest, held: Held
) -> Iterator[tuple[SiteSentence, _Offer]]:
    for sentence in sentences:
        met = [(cause, strongest[cause.codes[0]]) for cause in sentence.causes if strongest.keys() >= set(cause.codes)]
        if not met or not all(code in held for code in sentence.names) or _is_comfort_care(held) != sentence.comfort:
            continue
        cause, (weight, trigger) = max(met, key=lambda pair: pair[1][0] * pair[0].share)
        advice = _advice(sentence.kind, sentence.subject, english(sentence.text), sentence.entry, trigger)
        yield sentence, _Offer(advice, SITE_BONUS + weight * cause.share, "site")


class _Charted:
    """The subjects on which the chart has its own word. Each is looked up when advice on it is first offered."""

    def __init__(self, facts: Facts) -> None:
        # The plain wording catches what the chart says in shorthand.
        self._orders = [(d.kind, f"{d.passage.text}. {say(d.wording)}".lower()) for d in facts.directives]
        avoids_nsaids = any(avoided.concept and avoided.concept.id == "nsaid" for avoided in facts.medicines.avoid)
        self._known = {"pain-medicine": True} if avoids_nsaids else {}

    def __contains__(self, name: str) -> bool:
        if name not in self._known:
            subject = rules().subjects[name]
            self._known[name] = any(
                # "Regular" under the heading Diet does not name its subject.
                search(subject.pattern, text) or (_USUAL_SUBJECT.get(kind) == name and not subjects_of(text))
                for kind, text in self._orders
                if subject.anywhere or kind in _FOR_HOME
            )
        return self._known[name]


def _choose(offers: Sequence[_Offer], charted: _Charted, held: Held) -> list[Advice]:
    """The best offers. A subject goes to the chart, else to the site, else to the one weightiest topic."""
    owners: dict[str, str] = {}
    admitted: dict[str, _Offer] = {}
    for offer in sorted(offers, key=lambda offer: (offer.author != "site", -offer.score)):
        if offer.author != "site" and sum(other.score >= offer.score for other in admitted.values()) >= MOST_ADVICE:
            break
        text, subject = say(offer.advice.wording), offer.advice.subject
        # A site's sentence may touch several subjects, and two of them on one subject may disagree.
        subjects = subjects_of(text) if offer.author == "site" else [subject] if subject else []
        owner = offer.advice.entry if offer.author == "site" else offer.author
        if (
            text not in admitted
            and all(owners.get(name, owner) == owner and name not in charted for name in subjects)
            and not is_barred(text, held)
        ):
            owners |= dict.fromkeys(subjects, owner)
            admitted[text] = offer
    return [offer.advice for offer in sorted(admitted.values(), key=lambda offer: -offer.score)[:MOST_ADVICE]]


@cache
def _emergencies() -> frozenset[str]:
    return frozenset(concept.id for concept in concepts().values() if "emergency" in concept.flags)


def _site_warnings(
    offers: Sequence[tuple[SiteSentence, _Offer]], signs: Sequence[Sign], facts: Facts, held: Held
) -> tuple[list[Advice], set[str]]:
    """The site's warnings that repeat no sign of the chart's and play down no emergency, and the signs they name."""
    charted = {
        code
        for sentence in (facts.chart.sentences() if offers else ())
        for mention in sentence.mentions
        if mention.status == "hypothetical"
        for code in lineage(mention.concept.id)
    }
    urgent = {sign.symptom for sign in signs if sign.emergency}
    warnings: list[Advice] = []
    named: set[str] = set()
    for sentence, offer in sorted(offers, key=lambda pair: -pair[1].score):
        is_grave = not (urgent | _emergencies()).isdisjoint(sentence.symptoms)
        if (is_grave and sentence.kind != "emergency") or is_barred(sentence.text, held):
            continue
        if len(warnings) < MOST_SITE_WARNINGS and (charted | named).isdisjoint(sentence.symptoms):
            warnings.append(offer.advice)
            named.update(sentence.symptoms)
    return warnings, named


def _sign_offers(matches: Sequence[_Match], held: Held) -> Iterator[tuple[float, bool, Sign]]:
    """Each sign with its score, and whether it is vital."""
    weighty = [match for match in matches if match.score >= SIGN_FLOOR]
    leading = {facet_of(match.trigger.codes[0]): match for match in reversed(weighty)}
    barred = {sign for sign, causes in rules().impossible_signs.items() if not held.keys().isdisjoint(causes)}
    for match in (match for match in matches if match.trigger.weight >= LISTED or match.score >= SIGN_FLOOR):
        facet = facet_of(match.trigger.codes[0])
        is_leading = facet in ("diagnoses", "procedures") and leading.get(facet) is match
        for urgent, symptoms in ((True, match.topic.emergency), (False, match.topic.call)):
            for turn, symptom in enumerate(symptoms):
                is_vital = symptom in match.topic.vital
                if symptom not in barred and (is_vital or match.score >= SIGN_FLOOR):
                    score = match.score - SIGN_STEP * turn - CALL_STEP * (not urgent)
                    score += (is_leading and turn < LEADING_SIGNS) + VITAL_BONUS * is_vital
                    score -= SIDE_EFFECT_STEP * (facet == "medicines" and not is_vital)
                    sign = Sign(symptom, urgent and not _is_comfort_care(held), match.name, match.trigger.source)
                    yield score, is_vital, sign


def _signs(matches: Sequence[_Match], held: Held) -> list[Sign]:
    """The weightiest signs. The vital ones come on top of that number."""
    kept: list[Sign] = []
    room = MOST_SIGNS
    for _, is_vital, sign in sorted(_sign_offers(matches, held), key=lambda offer: -offer[0]):
        if is_vital or room or any(_includes(sign, other) for other in kept):
            more = _with(sign, kept)
            room -= not is_vital and len(more) > len(kept)
            kept = more
    return kept


def _with(sign: Sign, kept: list[Sign]) -> list[Sign]:
    """A sign takes the best place of those that it makes needless."""
    if any(_includes(other, sign) for other in kept):
        return kept
    place = next((place for place, other in enumerate(kept) if _includes(sign, other)), len(kept))
    return [*kept[:place], sign, *(other for other in kept[place:] if not _includes(sign, other))]


def _includes(sign: Sign, other: Sign) -> bool:
    """Whether `sign` says all that `other` does: leg swelling includes calf swelling, "fever or chills" a fever."""
    return sign.emergency >= other.emergency and _covers(sign.symptom, other.symptom)


@cache
def _covers(symptom: str, other: str) -> bool:
    parts = concepts()[symptom].is_a
    is_one_of_several = len(parts) > 1 and other in parts
    is_a_kind = symptom in lineage(other) and len(concepts()[other].is_a) < 2 and symptom not in ANYWHERE_IN_THE_BODY
    return symptom == other or is_one_of_several or is_a_kind
