"""The [model] table of a pretrained recipe: which sections, how they are joined, and which architecture."""

from typing import Annotated, Literal

from msgspec import Meta

from dischargekit.datafiles import Rule
from dischargekit.models.recipe import Count, Fraction, Re3
from dischargekit.record import SectionKind

Length = Annotated[int, Meta(ge=16, le=1_000_000)]
Language = Literal["en", "es"]


class Inference(Rule, frozen=True):
    engine: Literal["auto", "torch"] = "auto"  # "auto" is CTranslate2 wherever it can run the model
    precision: Literal["auto", "full"] = "auto"  # "auto" is int8 for T5 in CTranslate2, else bfloat16 if fast
    no_repeat: Count = 0  # no run of this many tokens is written twice; 0 for no such rule
    floor: Fraction = 0.0  # a controlled model does not end before this share of the length that it is told


class Settings(Rule, frozen=True):
    # "seq2seq" is one checkpoint with both halves. "paired" joins `encoder` to the decoder in `checkpoint`.
    architecture: Literal["seq2seq", "paired", "decoder"] = "seq2seq"
    checkpoint: str = "google-t5/t5-base"  # a name on Hugging Face, or a folder
    encoder: str = ""
    mirror: str = ""  # a folder that holds those two under their names, in place of Hugging Face
    sections: tuple[SectionKind | Literal["radiology"], ...] = ()  # none for the whole chart
    join: Literal["text", "fusion"] = "text"
    prefix: str = ""  # starts every passage
    source_length: Length = 512
    passage_length: Length = 512  # in fusion, a longer section is read in parts
    target_length: Length = 512
    dropout: bool = True  # the checkpoint's own
    frozen: tuple[str, ...] = ()  # parts of the names of weights that are not trained
    lora_rank: Count = 0  # 0 trains the weights themselves
    four_bit: bool = False
    controlled: bool = False  # each passage names the document, its language and its length
    re3: Re3 = Re3(retrieve=(), reason="off")
    inference: Inference = Inference()

    @property
    def has_re3(self) -> bool:
        return bool(self.re3.retrieve) or self.re3.reason != "off"

    def __post_init__(self) -> None:
        if bool(self.encoder) != (self.architecture == "paired"):
            raise ValueError('`encoder` is needed by the architecture "paired", and by no other')
        if self.architecture == "decoder" and (self.join == "fusion" or self.has_re3):
            raise ValueError("fusion and `re3` need an architecture with an encoder")
        if self.lora_rank and self.architecture == "paired":
            raise ValueError('LoRA cannot train the new cross-attention of the architecture "paired"')
        if self.four_bit and not self.lora_rank:
            raise ValueError("`four_bit` weights cannot be trained: give `lora_rank` too")
