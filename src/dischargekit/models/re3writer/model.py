"""Re3Writer as the trainer and the writer use it: from cases to tensors, and from tensors to text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from dischargekit.draft import DocumentKind, GatedWord
from dischargekit.errors import InputError
from dischargekit.models.batches import best_device, by_length, chunks, on_device, padded
from dischargekit.models.cases import Case
from dischargekit.models.dataset import Dataset
from dischargekit.models.family import Output
from dischargekit.models.knowledge import Knowledge, Lookup
from dischargekit.models.re3writer.network import Network
from dischargekit.models.re3writer.settings import Settings
from dischargekit.models.re3writer.vocabulary import END, PAD, Vocabulary, spell, tokenise
from dischargekit.models.recipe import Recipe
from dischargekit.writers.fitting import Cut, fit_sections

WEIGHTS, VOCABULARY = "weights.safetensors", "vocabulary.json"


class Example(NamedTuple):
    source: np.ndarray
    target: np.ndarray
    lookup: Lookup
    copyable: list[str]  # the record's words that are outside the vocabulary
    cut: tuple[Cut, ...]

    @property
    def source_length(self) -> int:
        return len(self.source)

    @property
    def target_length(self) -> int:
        return len(self.target)


class Re3Writer:
    def __init__(self, recipe: Recipe[Settings], vocabulary: Vocabulary, knowledge: Knowledge) -> None:
        self.recipe, self.vocabulary, self.knowledge = recipe, vocabulary, knowledge
        self.network = Network(recipe.model, vocabulary, knowledge.recall(recipe.model.width))

    def examples(self, cases: Sequence[Case]) -> list[Example]:
        document = self.recipe.documents[0]
        lookups = self.knowledge.look_up(cases, document)
        return [self._example(case, lookups[n], case.targets[document]) for n, case in enumerate(cases)]

    def collate(self, examples: Sequence[Example]) -> dict[str, Tensor]:
        return {
            "source": padded([example.source for example in examples], PAD),
            "target": padded([example.target for example in examples], PAD),
            **self.knowledge.collate([example.lookup for example in examples]),
        }

    @torch.no_grad()
    def generate(self, cases: Sequence[Case], document: DocumentKind, *, gates: bool = False) -> list[Output]:
        self.network.eval()
        examples = list(map(self._example, cases, self.knowledge.look_up(cases, document)))
        outputs = {}
        for numbers in chunks(by_length(examples, range(len(examples))), self.recipe.search.batch_size):
            batch = on_device(self.collate([examples[number] for number in numbers]), self.network)
            written = self.network.search(batch, self.recipe.search)
            weights: Sequence[Tensor | None] = [None] * len(written)
            if gates and self.network.has_gates:
                weights = list(self.network.gates(on_device(batch | {"target": padded(written, PAD)}, self.network)))
            for number, tokens, token_gates in zip(numbers, written, weights, strict=True):
                outputs[number] = self._output(examples[number], tokens, token_gates)
        return [outputs[number] for number in range(len(examples))]

    def save(self, folder: Path) -> None:
        save_file(self.network.state_dict(), folder / WEIGHTS)
        (folder / VOCABULARY).write_bytes(msgspec.json.encode([self.vocabulary.words, sorted(self.vocabulary.private)]))
        self.knowledge.save(folder)

    def _example(self, case: Case, lookup: Lookup, target: str = "") -> Example:
        settings, vocabulary = self.recipe.model, self.vocabulary
        sections = [tokenise(section.text) for section in case.sections]
        lengths = list(map(len, sections))
        kept, cut = fit_sections(case.sections, lengths, settings.source_length - 1, self.recipe.documents[0])
        source = [token for tokens, count in zip(sections, kept, strict=True) for token in tokens[:count]]
        copyable = vocabulary.outside(source) if settings.backbone == "copynet" else []
        # A target that is too long loses its END, so that the model never learns to stop in mid-sentence.
        words = [*vocabulary.encode(tokenise(target), copyable), END][: settings.target_length]
        record = np.array([*vocabulary.encode(source, copyable), END], np.int32)
        return Example(record, np.array(words, np.int32), lookup, copyable, cut)

    def _output(self, example: Example, tokens: list[int], gates: Tensor | None) -> Output:
        finished = tokens[-1] == END
        pieces = spell(self.vocabulary.decode(tokens[:-1] if finished else tokens, example.source, example.copyable))
        gated = () if gates is None else _gated_words(pieces, gates.tolist())
        return Output("".join(pieces), example.cut, self.knowledge.stay_ids(example.lookup), gated, finished)


def _gated_words(pieces: list[str], gates: list[list[float]]) -> tuple[GatedWord, ...]:
    """A printed word takes the gates of its first token."""
    starts = [
        gates[number]
        for number, piece in enumerate(pieces)
        if piece != "\n" and (number == 0 or piece[0] == " " or pieces[number - 1] == "\n")
    ]
    words = zip("".join(pieces).split(), starts, strict=True)
    return tuple(GatedWord(word, round(first, 3), round(second, 3)) for word, (first, second) in words)


def create(recipe: Recipe[Settings], data: Dataset) -> Re3Writer:
    if len(recipe.documents) > 1:
        raise InputError("a Re3Writer model writes one document: give only one in `documents`")
    settings, (document,) = recipe.model, recipe.documents
    stays = ((case.patient, case.chart, case.targets[document]) for case in data.training(recipe))
    vocabulary = Vocabulary.of(stays, settings.min_count, settings.min_patients)
    return Re3Writer(recipe, vocabulary, Knowledge.learn(settings.re3, recipe, data))


def load(recipe: Recipe[Settings], folder: Path) -> Re3Writer:
    vocabulary = Vocabulary(*msgspec.json.decode((folder / VOCABULARY).read_bytes(), type=list[list[str]]))
    model = Re3Writer(recipe, vocabulary, Knowledge.load(recipe.model.re3, folder))
    try:
        model.network.load_state_dict(load_file(folder / WEIGHTS))
    except RuntimeError as error:
        raise InputError(f"the weights in {folder} do not fit its recipe: undo any edit to model.json") from error
    model.network.to(best_device()).eval()
    return model
