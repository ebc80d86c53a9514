"""The two protocols: which metrics each has, and on what tokens."""

from collections.abc import Sequence
from importlib.metadata import version

from msgspec import Struct

from dischargekit.errors import InputError
from dischargekit.scoring.bleu import bleu
from dischargekit.scoring.metric import Metric, ProtocolName, mean
from dischargekit.scoring.ptb import ptb_tokens
from dischargekit.scoring.rouge import set_rouge, stemmed_rouge

ROUGES = ("rouge1", "rouge2", "rougel")


class Scores(Struct):
    metrics: dict[str, Metric]
    signature: str

    def values(self) -> dict[str, float]:
        return {name: metric.value for name, metric in self.metrics.items()}


def corpus_bleu4(predictions: Sequence[str], references: Sequence[str]) -> float:
    return bleu(list(map(ptb_tokens, predictions)), list(map(ptb_tokens, references)))[3].value


def score_texts(predictions: Sequence[str], references: Sequence[str], protocol: ProtocolName) -> Scores:
    if len(predictions) != len(references) or not references:
        raise InputError(f"there are {len(predictions)} predictions for {len(references)} references")
    if protocol == "re3writer":
        bleus = bleu(list(map(ptb_tokens, predictions)), list(map(ptb_tokens, references)))
        rouges = set_rouge(list(map(str.lower, predictions)), list(map(str.lower, references)))
        metrics = {f"bleu{order}": metric for order, metric in enumerate(bleus, 1)}
    else:
        metrics = {"bleu": mean(bleu(list(map(str.split, predictions)), list(map(str.split, references)))[3].per_stay)}
        rouges = stemmed_rouge(predictions, references)
    metrics.update(zip(ROUGES, rouges, strict=True))
    return Scores(metrics, f"protocol:{protocol}|dischargekit:{version('dischargekit')}")
