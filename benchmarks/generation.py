"""Generation with beam 2 against `transformers.generate` in float32, on case reports.

Both sides have the same weights, inputs, batches and search settings. Only ours is timed with its tokenising. The
weights are t5-small's own, which summarise. To time a trained T5 with no controls and no Re3, give its folder.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers.modeling_outputs import BaseModelOutput

from benchmarks.harness import SHARED_DATA, Row, report
from dischargekit.corpus import Corpus
from dischargekit.corpus.prepare import Options, prepare
from dischargekit.models.batches import by_length, chunks, padded
from dischargekit.models.cases import Case
from dischargekit.models.dataset import Dataset
from dischargekit.models.folder import load_model
from dischargekit.models.pretrained import checkpoints
from dischargekit.models.pretrained.model import BASE, Example, Pretrained, create
from dischargekit.models.recipe import load_recipe
from dischargekit.scoring.rouge import stemmed_rouge
from dischargekit.scoring.significance import paired_test

STAYS = 96
T5_SMALL = {
    "documents": ["course"],
    "model": {"checkpoint": "google-t5/t5-small", "sections": []},
    "training": {"train_stays": 32},
    "search": {"max_length": 200},
}


def _generate(base: Any, model: Pretrained, examples: Sequence[Example]) -> list[str]:
    """Each stay's passages are encoded and put end to end, which for one passage is the plain model."""
    passages = [passage for example in examples for passage in example.reading.passages]
    mask = padded([[1] * len(passage) for passage in passages], 0)
    states = base.get_encoder()(padded(passages, model.reads.marks.pad), mask).last_hidden_state
    lengths = [example.source_length for example in examples]
    written = base.generate(
        encoder_outputs=BaseModelOutput(pad_sequence(states[mask == 1].split(lengths), batch_first=True)),
        attention_mask=padded([[1] * length for length in lengths], 0),
        num_beams=model.recipe.search.beam,
        max_new_tokens=model.recipe.search.max_length,
        repetition_penalty=model.recipe.search.repetition_penalty,
        no_repeat_ngram_size=model.limits.no_repeat,
        suppress_tokens=model.limits.banned,
    )
    marks = (model.writes.marks.pad, model.writes.marks.end)
    return [model.writes.decode([token for token in row if token not in marks]) for row in written.tolist()]


@torch.no_grad()
def _baseline(base: Any, model: Pretrained, examples: Sequence[Example]) -> list[str]:
    texts: dict[int, str] = {}
    for numbers in chunks(by_length(examples, range(len(examples))), model.recipe.search.batch_size):
        texts |= zip(numbers, _generate(base, model, [examples[number] for number in numbers]), strict=True)
    return [texts[number] for number in range(len(examples))]


def _timed(write: Callable[[Sequence[Any]], list[str]], items: Sequence[Any]) -> tuple[float, list[str]]:
    write(items[:1])
    start = time.perf_counter()
    texts = write(items)
    return time.perf_counter() - start, texts


def _compare(name: str, model: Pretrained, folder: Path, cases: list[Case]) -> Row:
    base, examples = checkpoints.restore(folder / BASE, model.recipe.model), model.examples(cases)
    seconds, ours = _timed(lambda some: [output.text for output in model.generate(some, "course")], cases)
    baseline_seconds, theirs = _timed(lambda some: _baseline(base, model, some), examples)
    rouges = [stemmed_rouge(texts, [case.targets["course"] for case in cases])[-1] for texts in (ours, theirs)]
    engine = "CTranslate2" if model.engine else "PyTorch"
    scores = " against ".join(f"{100 * rouge.value:.2f}" for rouge in rouges)
    note = f"ROUGE-L {scores}, p = {paired_test(*rouges).p_value:.2f}"
    return Row(f"Beam 2, {name} in {engine}, {len(cases)} reports", seconds, baseline_seconds, note)


def run(folders: Sequence[Path] = ()) -> Iterator[Row]:
    if not SHARED_DATA.is_dir():
        return
    with tempfile.TemporaryDirectory() as scratch:
        corpus = Path(scratch, "corpus")
        prepare(SHARED_DATA / "multiclinsum-en", "jsonl", corpus, Options(document="course", as_published=True))
        data = Dataset(Corpus.open(corpus), Path(scratch, "cache"), download=True)
        cases = data.cases("valid", ("course",), STAYS)
        for folder in folders:
            yield _compare(folder.name, load_model(folder)[0], folder, cases)
        for join, count in () if folders else (("text", STAYS), ("fusion", STAYS // 6)):
            reading = {"join": join, "source_length": 2048 if join == "fusion" else 512}
            model = create(load_recipe("t5-hpi", T5_SMALL, {"model": reading}), data)
            (folder := Path(scratch, join)).mkdir()
            model.save(folder)
            yield _compare(f"t5-small joined by {join}", model, folder, cases[:count])


if __name__ == "__main__":
    report(run(list(map(Path, sys.argv[1:]))))
