"""medspaCy's side of the comparison. It runs in an environment of its own: JSON in, JSON out."""

import json
import statistics
import sys
import time

import medspacy  # noqa: F401 (registers its components)
import spacy
from medspacy.context import ConText
from medspacy.target_matcher import TargetRule
from spacy.tokens import Span


def pipeline(terms: list[list[str]]) -> spacy.Language:
    """Its fastest set-up: spaCy's sentencizer in place of the default splitter, and no tagger or parser."""
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("medspacy_target_matcher").add([TargetRule(term, kind) for term, kind in terms])
    nlp.add_pipe("medspacy_context")
    nlp.add_pipe("medspacy_sectionizer")
    return nlp


def seconds(nlp: spacy.Language, notes: list[str]) -> float:
    times = []
    for _ in range(6):
        start = time.perf_counter()
        list(nlp.pipe(notes))
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def is_negated(nlp: spacy.Language, context: ConText, sentence: str, start: int, end: int) -> bool:
    doc = nlp.make_doc(sentence)
    for token in doc[1:]:
        token.is_sent_start = False
    if not (phrase := doc.char_span(start, end, alignment_mode="expand")):
        return False
    doc.ents = [Span(doc, phrase.start, phrase.end, "finding")]
    return bool(context(doc).ents[0]._.is_negated)


job = json.load(sys.stdin)
nlp = pipeline(job["terms"])
negated = [is_negated(nlp, nlp.get_pipe("medspacy_context"), *phrase) for phrase in job["phrases"]]
json.dump({"seconds": [seconds(nlp, notes) for notes in job["stays"]], "negated": negated}, sys.stdout)
