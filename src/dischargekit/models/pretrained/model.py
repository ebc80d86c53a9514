"""A pretrained model as the trainer and the writer use it: from cases to tensors, and from tensors to text."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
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
from dischargekit.models.pretrained import checkpoints, ctranslate, networks
from dischargekit.models.pretrained.controls import UsualLength, language_of, request
from dischargekit.models.pretrained.cpu_attention import use_cpu_attention
from dischargekit.models.pretrained.limits import Limited, Limits
from dischargekit.models.pretrained.passages import Reading, chosen, read
from dischargekit.models.pretrained.settings import Language, Settings
from dischargekit.models.pretrained.tokens import Tokens
from dischargekit.models.recipe import Recipe
from dischargekit.models.search import beam_search

BASE, ADDED, READS, WRITES, LENGTHS = "base", "added.safetensors", "reads", "writes", "lengths.json"
CTRANSLATE = "ctranslate2"


class Example(NamedTuple):
    reading: Reading
    target: list[int]
    lookup: Lookup | None
    floor: int  # the fewest tokens to write

    @property
    def source_length(self) -> int:
        return sum(map(len, self.reading.passages))

    @property
    def target_length(self) -> int:
        return len(self.target)


class Pretrained:
    def __init__(
        self, recipe: Recipe[Settings], base: Any, reads: Tokens, writes: Tokens, knowledge: Knowledge | None
    ) -> None:
        settings = recipe.model
        self.recipe, self.reads, self.writes, self.knowledge = recipe, reads, writes, knowledge
        self.engine: ctranslate.Engine | None = None  # only a saved model has one
        self.usual: dict[DocumentKind, UsualLength] = {}
        self.taught: frozenset[str] = frozenset()  # the stays whose controls come from their targets
        banned = {*writes.special(), *range(writes.size, base.get_output_embeddings().out_features)}
        self.limits = Limits(writes.marks.end, sorted(banned - {writes.marks.end}), settings.inference.no_repeat)
        if best_device().type == "cpu":
            use_cpu_attention(base)
        if settings.lora_rank:
            checkpoints.add_lora(base, settings.lora_rank)
        self.network: networks.DecoderOnly | networks.EncoderDecoder
        if settings.architecture == "decoder":
            self.network = networks.DecoderOnly(base)
        else:
            recall = knowledge.recall(networks.decoder_width(base)) if knowledge else None
            self.network = networks.EncoderDecoder(base, settings.re3, recall)
        for name, weight in self.network.named_parameters():
            if any(part in name for part in (*settings.frozen, ".pooler.")):  # no loss reaches BERT's pooler
                weight.requires_grad_(False)

    def examples(self, cases: Sequence[Case]) -> list[Example]:
        examples, limit = [], self.recipe.model.target_length
        for document in self.recipe.documents:
            having = [case for case in cases if document in case.targets]
            for case, lookup in zip(having, self._look_up(having, document), strict=True):
                target = self.writes.encode(case.targets[document].strip())
                if case.id in self.taught:
                    example = self._example(case, document, lookup, language_of(case.targets[document]), len(target))
                else:
                    example = self._example(case, document, lookup, "en", 0)
                # A target that is too long loses its end, so that the model never learns to stop in mid-sentence.
                examples.append(example._replace(target=[*target, self.writes.marks.end][:limit]))
        _report_cuts(examples, self.writes.marks.end)
        return examples

    def collate(self, examples: Sequence[Example]) -> networks.Batch:
        passages = [passage for example in examples for passage in example.reading.passages]
        lookups = [example.lookup for example in examples if example.lookup]
        return {
            "passages": padded(passages, self.reads.marks.pad),
            "lengths": torch.tensor(list(map(len, passages))),
            "counts": torch.tensor([len(example.reading.passages) for example in examples]),
            "target": padded([example.target for example in examples], networks.IGNORED),
            **(self.knowledge.collate(lookups) if self.knowledge else {}),
        }

    @torch.no_grad()
    def generate(
        self,
        cases: Sequence[Case],
        document: DocumentKind,
        *,
        gates: bool = False,
        language: Language = "en",
        length: int = 0,
    ) -> list[Output]:
        """`length` is in tokens; 0 for what was usual in training, for a chart of this size."""
        if (language != "en" or length) and not self.recipe.model.controlled:
            raise InputError("this model was trained without controls: only the flagship takes a language or a length")
        self.network.eval()
        lookups = self._look_up(cases, document)
        examples = [self._example(case, document, lookups[n], language, length) for n, case in enumerate(cases)]
        # With nothing to read, a model could only invent.
        outputs = {n: Output("", example.reading.cut) for n, example in enumerate(examples) if example.reading.empty}
        waiting = by_length(examples, set(range(len(examples))) - set(outputs))
        device = next(self.network.parameters()).device
        halved = self.recipe.model.inference.precision == "auto" and _has_bfloat16(device)
        with torch.autocast(device.type, torch.bfloat16, enabled=halved):
            for numbers in chunks(waiting, self.recipe.search.batch_size):
                outputs |= zip(numbers, self._search([examples[number] for number in numbers], gates), strict=True)
        return [outputs[number] for number in range(len(examples))]

    def save(self, folder: Path) -> None:
        checkpoints.save(self.network.base, folder / BASE)
        if ctranslate.can_run(self.recipe, self.network.base):
            int8 = ctranslate.quantises(self.recipe, self.network.base)
            ctranslate.convert(folder / BASE, folder / CTRANSLATE, self.limits.end, int8)
            self.engine = ctranslate.Engine(folder / CTRANSLATE, self.recipe, self.limits)
        save_file(self._added(), folder / ADDED)
        self.reads.save(folder / READS)
        self.writes.save(folder / WRITES)
        (folder / LENGTHS).write_bytes(msgspec.json.encode(self.usual))
        if self.knowledge:
            self.knowledge.save(folder)

    def _added(self) -> dict[str, Tensor]:
        weights = self.network.state_dict()
        return {name: each for name, each in weights.items() if "lora_" in name or not name.startswith("base.")}

    def _look_up(self, cases: Sequence[Case], document: DocumentKind) -> Sequence[Lookup | None]:
        return self.knowledge.look_up(cases, document) if self.knowledge and cases else [None] * len(cases)

    def _example(
        self, case: Case, document: DocumentKind, lookup: Lookup | None, language: Language, length: int
    ) -> Example:
        settings, asked, floor = self.recipe.model, "", 0
        if settings.controlled:
            length = length or self.usual[document].of(_chart_length(case))
            asked = request(document, language, length)
            floor = int(settings.inference.floor * min(length, self.recipe.search.max_length))
        return Example(read(case, document, asked, settings, self.reads), [], lookup, floor)

    def _search(self, examples: list[Example], gates: bool) -> list[Output]:
        network, search, floors = self.network, self.recipe.search, [example.floor for example in examples]
        if self.engine:
            inputs = [example.reading.passages[0] for example in examples]
            return list(map(self._output, examples, self.engine.write(inputs, floors)))
        batch = on_device(self.collate(examples), network)
        steps: networks.DecoderOnlySteps | networks.EncoderDecoderSteps
        if isinstance(network, networks.DecoderOnly):
            steps = networks.DecoderOnlySteps(network, batch, search.beam)
        else:
            encoded = network.encode(batch)
            steps = networks.EncoderDecoderSteps(network, encoded, search.beam)
        limited = Limited(steps, self.limits, steps.first.new_tensor(floors), search.beam)
        written = beam_search(limited, steps.first, self.limits.end, search)
        weights: list[Tensor | None] = [None] * len(written)
        if gates and isinstance(network, networks.EncoderDecoder) and network.refine:
            layers = network.teach(encoded, padded(written, networks.IGNORED).to(steps.first.device))[1]
            weights = list(torch.stack(layers).mean(dim=0))
        return list(map(self._output, examples, written, weights))

    def _output(self, example: Example, tokens: list[int], gates: Tensor | None = None) -> Output:
        finished = tokens[-1:] == [self.limits.end]
        tokens = tokens[:-1] if finished else tokens
        text, words = self.writes.decode(tokens), list[GatedWord]()
        for number, (first, second) in enumerate([] if gates is None else gates[: len(tokens)].tolist()):
            # A word takes the gates of its first token.
            begun = text.split()[len(words) : len(self.writes.decode(tokens[: number + 1]).split())]
            words += [GatedWord(word, round(first, 3), round(second, 3)) for word in begun]
        retrieved = self.knowledge.stay_ids(example.lookup) if self.knowledge and example.lookup else ()
        return Output(text, example.reading.cut, retrieved, tuple(words), finished)


def _chart_length(case: Case) -> int:
    return sum(len(section.text) for section in case.sections)


def _has_bfloat16(device: torch.device) -> bool:
    """Without its instructions, bfloat16 is several times slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def _report_cuts(examples: list[Example], end: int) -> None:
    counts = {
        "lose part of the sections that the recipe reads (model.source_length)": sum(
            any(cut.kept for cut in example.reading.cut) for example in examples
        ),
        "have none of those sections (model.sections)": sum(example.reading.empty for example in examples),
        "lose the end of the target (model.target_length)": sum(example.target[-1] != end for example in examples),
    }
    for what, count in counts.items():
        if count:
            print(f"{count} of {len(examples)} examples {what}", file=sys.stderr)


def create(recipe: Recipe[Settings], data: Dataset) -> Pretrained:
    settings = recipe.model
    cases = data.training(recipe)
    if not any(chosen(case, settings.sections) for case in cases):
        raise InputError("no training stay has any of model.sections: choose others, or [] for the whole chart")
    base, reads, writes = checkpoints.start(settings, recipe.search.max_length, data.download)
    knowledge = Knowledge.learn(settings.re3, recipe, data) if settings.has_re3 else None
    model = Pretrained(recipe, base, reads, writes, knowledge)
    model.taught = frozenset(case.id for case in cases)
    for document in recipe.documents:
        having = [case for case in cases if document in case.targets]
        targets = [len(writes.split(case.targets[document])) for case in having]
        model.usual[document] = UsualLength.fit(list(map(_chart_length, having)), targets)
    return model


def load(recipe: Recipe[Settings], folder: Path) -> Pretrained:
    settings = recipe.model
    knowledge = Knowledge.load(settings.re3, folder) if settings.has_re3 else None
    base = checkpoints.restore(folder / BASE, settings)
    model = Pretrained(recipe, base, Tokens.load(folder / READS), Tokens.load(folder / WRITES), knowledge)
    model.usual = msgspec.json.decode((folder / LENGTHS).read_bytes(), type=dict[DocumentKind, UsualLength])
    model.network.load_state_dict(load_file(folder / ADDED), strict=False)
    if ctranslate.can_run(recipe, base):
        model.engine = ctranslate.Engine(folder / CTRANSLATE, recipe, model.limits)
    model.network.to("cpu" if model.engine else best_device()).eval()
    return model
