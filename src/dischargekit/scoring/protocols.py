"""The two protocols: which metrics each has, on what tokens, and the challenge's overall score."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from msgspec import Struct

from dischargekit.errors import InputError, require_extra
from dischargekit.scoring import meteor_java
from dischargekit.scoring.bleu import bleu
from dischargekit.scoring.content import content_metrics
from dischargekit.scoring.medcon import medcon
from dischargekit.scoring.metric import Metric, ProtocolName, average, mean
from dischargekit.scoring.ptb import ptb_tokens
from dischargekit.scoring.rouge import set_rouge, stemmed_rouge

ROUGES = ("rouge1", "rouge2", "rougel")
SIMILARITY_METRICS = ("bleu", *ROUGES, "bertscore", "meteor")
CHALLENGE_METRICS = (*SIMILARITY_METRICS, "align", "medcon")
MOST_CHARACTERS = 2_000_000  # in one text; ROUGE-L's time grows with the product of the two lengths
_WORD_CHARACTER = re.compile(r"[^\W_]")


class Options(Struct, frozen=True, kw_only=True):
    """The metrics that are slow or need files of their own run only on request."""

    java: bool = False  # METEOR 1.5, under the re3writer protocol, where Java is installed
    neural: bool = False  # BERTScore, and AlignScore or its stand-in
    bertscore: bool = False  # that alone, which is several times faster
    download: bool = False  # whether a missing model may be fetched from Hugging Face
    alignscore: Path | None = None
    quickumls: Path | None = None


class Scores(Struct):
    metrics: dict[str, Metric] = {}
    settings: list[str] = []  # what the figures depend on, as "name:value"
    notes: list[str] = []  # what was left out or stood in for, and how to get it

    @property
    def signature(self) -> str:
        return "|".join(self.settings)

    def values(self) -> dict[str, float]:
        return {name: metric.value for name, metric in self.metrics.items()}


def _checked(predictions: Sequence[str], references: Sequence[str]) -> tuple[list[str], list[str]]:
    """A text of punctuation alone is as good as empty, and scores 0."""
    if len(predictions) != len(references) or not references:
        raise InputError(f"there are {len(predictions)} predictions for {len(references)} references")
    if max(map(len, [*predictions, *references])) > MOST_CHARACTERS:
        raise InputError(f"a text is longer than {MOST_CHARACTERS:,} characters, the most that is scored")
    predicted, expected = ([t if _WORD_CHARACTER.search(t) else "" for t in side] for side in (predictions, references))
    return predicted, expected


def _on_one_line(texts: Sequence[str]) -> list[str]:
    return [text.replace("\n", " ") for text in texts]


def corpus_bleu4(predictions: Sequence[str], references: Sequence[str]) -> float:
    """The re3writer protocol's BLEU-4 alone, for early stopping."""
    predictions, references = _checked(predictions, references)
    return bleu(list(map(ptb_tokens, predictions)), list(map(ptb_tokens, references)))[-1].value


def word_overlap(predictions: Sequence[str], references: Sequence[str], protocol: str, java: bool = False) -> Scores:
    """BLEU, ROUGE and METEOR."""
    if protocol not in get_args(ProtocolName):
        raise InputError(f"the protocol must be {' or '.join(get_args(ProtocolName))}")
    predictions, references = map(_on_one_line, _checked(predictions, references))
    scores = Scores(settings=[f"protocol:{protocol}", f"dischargekit:{version('dischargekit')}"])
    if protocol == "discharge-me":
        by_document = bleu(list(map(str.split, predictions)), list(map(str.split, references)))[-1].per_stay
        scores.metrics["bleu"] = mean(by_document)
        scores.metrics.update(zip(ROUGES, stemmed_rouge(predictions, references), strict=True))
        scores.settings += ["bleu:coco,mean,cased,spaces", "rouge:rouge-score,stemmed"]
        _add_nltk_meteor(scores, "meteor", predictions, references)
        return scores
    tokens = list(map(ptb_tokens, predictions)), list(map(ptb_tokens, references))
    scores.metrics.update((f"bleu{order}", metric) for order, metric in enumerate(bleu(*tokens), 1))
    rouges = set_rouge(list(map(str.lower, predictions)), list(map(str.lower, references)))
    scores.metrics.update(zip(ROUGES, rouges, strict=True))
    scores.settings += ["bleu:coco,corpus,lower,ptb", "rouge:sets,lower"]
    if java and (jar := meteor_java.find_jar()):
        scores.metrics["meteor_1_5"] = meteor_java.meteor_1_5(*tokens, jar)
        scores.settings.append("meteor_1_5:corpus,norm,ptb")
    else:
        remedy = meteor_java.HOW_TO_GET if java else "it was not asked for"
        scores.notes.append(f"The paper's METEOR 1.5 is left out: {remedy}.")
    _add_nltk_meteor(scores, "meteor_nltk", predictions, references)
    return scores


def _add_nltk_meteor(scores: Scores, name: str, predictions: Sequence[str], references: Sequence[str]) -> None:
    # Importing NLTK takes a second, which early stopping should not pay.
    from dischargekit.scoring import treebank, wordnet
    from dischargekit.scoring.meteor import meteor

    if (synonyms := wordnet.find_wordnet()) is None:
        scores.notes.append(f"NLTK's METEOR is left out, because WordNet 3.0 is missing: {wordnet.HOW_TO_GET}")
        return
    pairs = zip(map(treebank.lower_words, predictions), map(treebank.lower_words, references), strict=True)
    _add_sentence_metric(scores, name, [meteor(*pair, synonyms) for pair in pairs], f"wordnet-3.0-{synonyms.origin}")


def _add_sentence_metric(scores: Scores, name: str, values: list[float], setting: str) -> None:
    """A metric that rests on NLTK's trained sentence splitter is a slightly different number without it."""
    from dischargekit.scoring import treebank

    label = name if treebank.splitter().trained else f"{name}_no_punkt"
    scores.metrics[label] = mean(values, stands_in_for="" if label == name else name)
    scores.settings.append(f"{label}:nltk-{version('nltk')},{setting}")
    if label != name:
        scores.notes.append(f"{label} splits sentences without NLTK's data. For {name}, {treebank.HOW_TO_GET_PUNKT}")


def _add_neural(scores: Scores, predictions: Sequence[str], references: Sequence[str], options: Options) -> None:
    require_extra("models", "transformers")
    from dischargekit.scoring import neural, treebank

    if options.alignscore:
        values = neural.alignscore(predictions, references, options.alignscore, options.download)
        _add_sentence_metric(scores, "align", values, "alignscore-base,nli_sp")
    elif options.neural:
        scores.metrics["nli_support"] = mean(neural.nli_support(predictions, references, options.download), "align")
        scores.settings.append(f"nli_support:{neural.NLI},punkt-{'yes' if treebank.splitter().trained else 'no'}")
        scores.notes.append("nli_support stands in for AlignScore, whose checkpoint --alignscore takes.")
    scores.metrics["bertscore"] = mean(neural.bertscore(predictions, references, options.download))
    scores.settings.append(f"bertscore:{neural.BERT},layer-{neural.BERT_LAYER},rescaled")
    scores.settings.append(f"transformers:{version('transformers')}")


def score_texts(
    predictions: Sequence[str], references: Sequence[str], protocol: ProtocolName, options: Options | None = None
) -> Scores:
    """Every metric of the protocol that this machine and the options allow, for one kind of document."""
    options = options or Options()
    scores = word_overlap(predictions, references, protocol, options.java)
    predictions, references = _checked(predictions, references)
    content = content_metrics(predictions, references)
    predictions, references = _on_one_line(predictions), _on_one_line(references)
    if options.quickumls:
        del content["concept_f1"]
        scores.metrics["medcon"] = mean(medcon(predictions, references, options.quickumls))
        scores.settings.append("medcon:quickumls,window-5")
    elif protocol == "discharge-me":
        scores.notes.append("concept_f1 stands in for MEDCON, whose index --quickumls takes.")
    if options.neural or options.alignscore or options.bertscore:
        _add_neural(scores, predictions, references, options)
    elif protocol == "discharge-me":
        scores.notes.append("BERTScore and AlignScore, and so the overall score, are left out: add --neural.")
    scores.metrics.update(content)
    return scores


def _by_place(metrics: dict[str, Metric], names: Sequence[str]) -> list[Metric]:
    """Each of them or its stand-in, or nothing if one is missing."""
    by_place = {metric.stands_in_for or name: metric for name, metric in metrics.items()}
    return [by_place[name] for name in names] if by_place.keys() >= set(names) else []


def mean_similarity(metrics: dict[str, Metric]) -> dict[str, Metric]:
    """The mean of the challenge's five overlap metrics and BERTScore, if all are there."""
    parts = _by_place(metrics, SIMILARITY_METRICS)
    return {"mean_similarity": average(parts)} if parts else {}


def overall(metrics: dict[str, Metric], both_documents: bool) -> dict[str, Metric]:
    """The mean of the challenge's eight metrics, if all are there. It is "overall" only as the challenge defines it."""
    if not (parts := _by_place(metrics, CHALLENGE_METRICS)):
        return {}
    if both_documents and not any(part.stands_in_for for part in parts):
        return {"overall": average(parts)}
    return {"overall_unofficial": average(parts, stands_in_for="overall")}
