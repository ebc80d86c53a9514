"""The [model] table of a Re3Writer recipe. The defaults are the paper's."""

from typing import Literal

from dischargekit.datafiles import Rule
from dischargekit.models.recipe import Fraction, Positive, Re3

Backbone = Literal["lstm", "seq2seq", "hrnn", "copynet", "transformer"]


class Settings(Rule, frozen=True):
    backbone: Backbone = "transformer"
    width: Positive = 512
    heads: Positive = 8
    feed_forward: Positive = 2048
    encoder_layers: Positive = 1
    decoder_layers: Positive = 6  # of the Transformer; the recurrent decoders have one
    dropout: Fraction = 0.1
    attention_dropout: Fraction = 0.1
    min_count: Positive = 20  # a rarer word is not in the vocabulary
    min_patients: Positive = 5  # a word of fewer patients may be a name, so it is written only where the chart has it
    source_length: Positive = 2048
    target_length: Positive = 512
    re3: Re3 = Re3()

    def __post_init__(self) -> None:
        if self.width % (2 * self.heads):
            raise ValueError("`width` must be a multiple of twice `heads`")
