"""A trained model in CTranslate2. Its vocabulary is the tokens' numbers, since the text is handled outside it."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import torch
from ctranslate2.converters import TransformersConverter

from dischargekit.models.batches import best_device
from dischargekit.models.pretrained.limits import Limits
from dischargekit.models.pretrained.settings import Settings
from dischargekit.models.recipe import Recipe
from dischargekit.scoring.hub import quietly

SUPPORTED = ("t5", "bart", "gpt2", "llama")
HOLDS_IN_INT8 = ("t5",)  # those whose scores benchmarks/generation.py measures
ENDINGS = 3  # texts weighed for each beam. With 1, the texts are shorter and ROUGE-L falls by nearly a point


def can_run(recipe: Recipe[Settings], base: Any) -> bool:
    """It takes no encoder states, no added layers and no adapters, and its repetition penalty is not ours."""
    settings = recipe.model
    plain = settings.join == "text" and not settings.has_re3 and not settings.lora_rank
    wanted = settings.inference.engine == "auto" and recipe.search.repetition_penalty == 1
    return plain and wanted and base.config.model_type in SUPPORTED


def quantises(recipe: Recipe[Settings], base: Any) -> bool:
    return recipe.model.inference.precision == "auto" and base.config.model_type in HOLDS_IN_INT8


class _Numbers:
    """As much of a tokenizer as the converter reads."""

    def __init__(self, size: int, end: int) -> None:
        self.size = size
        self.bos_token = self.eos_token = self.pad_token = self.unk_token = str(end)

    def get_vocab(self) -> dict[str, int]:
        return {str(number): number for number in range(self.size)}

    def convert_ids_to_tokens(self, number: int) -> str:
        return str(number)


class _Converter(TransformersConverter):  # type: ignore[misc]
    def __init__(self, saved: Path, end: int) -> None:
        super().__init__(str(saved))
        self.end = end

    def load_model(self, *arguments: Any, **options: Any) -> Any:
        model = super().load_model(*arguments, **options)
        self.size = model.config.vocab_size
        model.config.normalize_before = False  # true of every BART; transformers no longer says so
        return model

    def load_tokenizer(self, *_: Any, **__: Any) -> _Numbers:
        return _Numbers(self.size, self.end)


@quietly()
def convert(saved: Path, out: Path, end: int, int8: bool) -> None:
    """`saved` is what transformers wrote."""
    _Converter(saved, end).convert(str(out), quantization="int8" if int8 else None)


class Engine:
    def __init__(self, folder: Path, recipe: Recipe[Settings], limits: Limits) -> None:
        self.search, self.limits, self.alone = recipe.search, limits, recipe.model.architecture == "decoder"
        device = "cuda" if best_device().type == "cuda" else "cpu"
        kind = ctranslate2.Generator if self.alone else ctranslate2.Translator
        self.runner = kind(str(folder), device, intra_threads=torch.get_num_threads())

    def write(self, inputs: Sequence[list[int]], floors: Sequence[int]) -> list[list[int]]:
        """As `search.beam_search` gives them."""
        groups = defaultdict(list)
        for number, (tokens, floor) in enumerate(zip(inputs, floors, strict=True)):
            # In a batch of prompts, what one has beyond the shortest would count as written, and change its search.
            groups[floor, len(tokens) if self.alone else 0].append(number)
        written: dict[int, list[int]] = {}
        for (floor, _), numbers in groups.items():
            written |= zip(numbers, self._write([list(map(str, inputs[n])) for n in numbers], floor), strict=True)
        return [written[number] for number in range(len(inputs))]

    def _write(self, inputs: list[list[str]], floor: int) -> list[list[int]]:
        most, endings = self.search.max_length, ENDINGS if self.search.beam > 1 else 1
        options = {
            "beam_size": self.search.beam,
            # With a length penalty it stops once any `beam` texts have ended, while the best may be in mid-word.
            # Without one it waits for the best, and the lengths are weighed here.
            "length_penalty": 0,
            "patience": endings,
            "num_hypotheses": endings * self.search.beam,
            "return_scores": True,
            "no_repeat_ngram_size": self.limits.no_repeat,
            "suppress_sequences": [[str(token)] for token in self.limits.banned],
            "return_end_token": True,
        }
        if self.alone:
            lengths = {"max_length": most, "min_length": min(floor, most), "include_prompt_in_result": False}
            results = self.runner.generate_batch(inputs, **lengths, **options)
            return [_best(result.sequences, result.scores) for result in results]
        lengths = {"max_decoding_length": most, "min_decoding_length": min(floor, most), "max_input_length": 0}
        results = self.runner.translate_batch(inputs, **lengths, **options)
        return [_best(result.hypotheses, result.scores) for result in results]


def _best(texts: list[list[str]], scores: list[float]) -> list[int]:
    """By mean log probability."""
    tokens, _ = max(zip(texts, scores, strict=True), key=lambda pair: pair[1] / len(pair[0]))
    return list(map(int, tokens))
