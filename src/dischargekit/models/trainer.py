"""The one trainer, for every family and any number of devices.

A step's examples and random numbers follow from the seed and the step's number, so a resumed run equals an unbroken
one. Its loss is the mean over all of the batch's tokens, however the batch is divided between devices.
"""

import math
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import gather_object
from msgspec.structs import asdict, replace
from rich.console import Console
from rich.progress import track

from dischargekit.corpus import Corpus
from dischargekit.errors import InputError
from dischargekit.models.batches import best_device, by_length, chunks, epoch_batches, on_device
from dischargekit.models.checkpoint import Evaluation, Progress, Weights, load_checkpoint, restore, save_checkpoint
from dischargekit.models.dataset import Dataset, digest
from dischargekit.models.family import Example, Model, family_of
from dischargekit.models.folder import METRICS, metrics_log, refuse_to_replace, save_model
from dischargekit.models.recipe import Recipe, Training
from dischargekit.scoring.protocols import corpus_bleu4

CHECKPOINT = "checkpoint.safetensors"
Callback = Callable[[Evaluation], None]


class Trained(NamedTuple):
    model: Model  # with the weights of its best evaluation
    best: Evaluation
    evaluations: list[Evaluation]


def train(
    recipe: Recipe[Any],
    corpus: Corpus | Dataset,
    out: Path,
    on_evaluation: Callback = lambda _: None,
    download: bool = False,
) -> Trained:
    """Make the model folder `out`. Until it is whole, the work is in `out`.training, from which a rerun resumes."""
    refuse_to_replace(out)
    work = out.resolve().with_name(f"{out.resolve().name}.training")
    data = corpus if isinstance(corpus, Dataset) else Dataset(corpus, work, download)
    trainer = Trainer(recipe, data, work)
    trained = trainer.fit(on_evaluation)
    if trainer.accelerator.is_main_process:
        save_model(out, trained.model, recipe, data, trainer.progress)
        for file in (work / METRICS, *work.glob("*.safetensors"), *work.glob("*.unfinished")):
            file.unlink(missing_ok=True)
        with suppress(OSError):  # it stays if the user keeps something else there
            work.rmdir()
    trainer.accelerator.wait_for_everyone()
    return trained


def rate_factor(settings: Training, step: int, steps: int) -> float:
    warmup = math.ceil(settings.warmup * steps)
    if step < warmup:
        return (step + 1) / warmup
    return (steps - step) / (steps - warmup) if settings.schedule == "linear" else 1.0


def make_optimiser(weights: Weights, settings: Training) -> torch.optim.Optimizer:
    """AdamW, which is Adam where there is no weight decay. Biases, norms and gates' openings never decay."""
    scales = settings.learning_rate_scale
    groups: dict[tuple[float, float], list[torch.Tensor]] = {}
    for name, weight in weights.items():
        scale = next((factor for part, factor in scales.items() if part in name), 1.0)
        groups.setdefault((scale, settings.weight_decay if weight.dim() > 1 else 0.0), []).append(weight)
    described = [{"params": group, "scale": scale, "weight_decay": decay} for (scale, decay), group in groups.items()]
    return torch.optim.AdamW(described, settings.learning_rate, fused=True)


class Trainer:
    def __init__(self, recipe: Recipe[Any], data: Dataset, work: Path | None = None) -> None:
        """With no `work` folder nothing is written, and nothing can be resumed."""
        self.recipe, self.settings, self.work = recipe, recipe.training, work
        sharing = DistributedDataParallelKwargs(broadcast_buffers=False)
        self.accelerator = Accelerator(cpu=best_device().type == "cpu", kwargs_handlers=[sharing])
        self.valid_cases = self._share(data.validation(recipe))
        with self.accelerator.main_process_first():  # it fills the caches that the others then read
            torch.manual_seed(self.settings.seed)
            self.model = family_of(recipe).create(recipe, data)
        self.examples = self.model.examples(data.training(recipe))
        self.valid_examples = self.model.examples(self.valid_cases)
        self.network = self.accelerator.prepare(self.model.network)
        self.weights: Weights = {n: w for n, w in self.model.network.named_parameters() if w.requires_grad}
        self.optimiser = self.accelerator.prepare(make_optimiser(self.weights, self.settings))
        self.steps_per_epoch = math.ceil(len(self.examples) / self.settings.batch_size)
        self.steps = min(self.steps_per_epoch * self.settings.max_epochs, self.settings.max_steps or sys.maxsize)
        # A run that ran out of memory can resume in smaller parts.
        essentials = replace(recipe, training=replace(self.settings, micro_batch_size=0, checkpoint_minutes=0))
        self.progress, self.best_weights = Progress(digest([essentials, data.fingerprint])), Weights()
        if work:
            work.mkdir(mode=0o700, parents=True, exist_ok=True)
        if work and (work / CHECKPOINT).exists():
            loaded = load_checkpoint(work / CHECKPOINT, self.progress.run, self.weights, self.optimiser)
            self.progress, self.best_weights = loaded
            self._say(f"Resuming after step {self.progress.step}")

    def fit(self, on_evaluation: Callback = lambda _: None) -> Trained:
        """`on_evaluation` runs after the evaluation's checkpoint. It may raise to end the run."""
        progress, saved_at = self.progress, time.monotonic()
        devices = f"{self.accelerator.num_processes} x {self.accelerator.device.type}"
        self._say(f"Training on {len(self.examples):,} examples, for up to {self.steps:,} steps, on {devices}")
        console = Console(stderr=True)
        silent = not (console.is_terminal and self.accelerator.is_main_process)
        batches = islice(self._batches(), progress.step, self.steps)
        for batch in track(batches, "Training", self.steps, progress.step, console=console, disable=silent):
            if len(progress.evaluations) - progress.best > self.settings.patience:
                break
            self.step(batch)
            due = progress.step % (self.settings.evaluate_every or self.steps_per_epoch) == 0
            if due or progress.step == self.steps:
                evaluation = self._evaluate()
                saved_at = self._save()
                on_evaluation(evaluation)
            elif time.monotonic() - saved_at > 60 * self.settings.checkpoint_minutes:
                saved_at = self._save()
        restore(self.weights, self.best_weights)
        self.model.network.eval()
        return Trained(self.model, progress.evaluations[progress.best], progress.evaluations)

    def step(self, batch: Sequence[Example]) -> None:
        accelerator, settings, progress = self.accelerator, self.settings, self.progress
        torch.manual_seed(int(digest([settings.seed, progress.step, accelerator.process_index]), 16))
        self.network.train()
        tokens, share = sum(example.target_length for example in batch), self._share(batch)
        # Every process must join in the exchange of gradients, even one that the epoch's last batch leaves idle.
        parts = chunks(share, settings.micro_batch_size or len(batch)) or [batch[:1]]
        loss_sum = torch.zeros((), device=accelerator.device)
        for part in parts:
            with nullcontext() if part is parts[-1] else accelerator.no_sync(self.network):
                loss = self._loss(self.network, part) * bool(share)
                accelerator.backward(loss * accelerator.num_processes / max(tokens, 1))
            loss_sum += loss.detach()
        total = float(accelerator.reduce(loss_sum, "sum"))
        if not math.isfinite(total):
            raise InputError(f"the loss is not a number at step {progress.step + 1}: lower training.learning_rate")
        if settings.clip_norm:
            accelerator.clip_grad_norm_(list(self.weights.values()), settings.clip_norm)
        for group in self.optimiser.param_groups:
            group["lr"] = settings.learning_rate * group["scale"] * rate_factor(settings, progress.step, self.steps)
        self.optimiser.step()
        self.optimiser.zero_grad()
        progress.step += 1
        progress.loss_sum += total
        progress.tokens += tokens

    def _batches(self) -> Iterator[list[Example]]:
        for epoch in count():
            for numbers in epoch_batches(self.examples, self.settings.batch_size, self.settings.seed, epoch):
                yield [self.examples[number] for number in numbers]

    def _share(self, items: Sequence[Any]) -> Sequence[Any]:
        return items[self.accelerator.process_index :: self.accelerator.num_processes]

    def _loss(self, network: torch.nn.Module, examples: Sequence[Example]) -> torch.Tensor:
        with torch.autocast(self.accelerator.device.type, torch.bfloat16, enabled=self.settings.precision == "bf16"):
            loss: torch.Tensor = network(on_device(self.model.collate(examples), network))
        return loss.float()

    @torch.no_grad()
    def _evaluate(self) -> Evaluation:
        progress, examples = self.progress, self.valid_examples
        self.network.eval()
        size = self.settings.micro_batch_size or self.settings.batch_size
        parts = chunks([examples[number] for number in by_length(examples, range(len(examples)))], size)
        loss = sum(float(self._loss(self.model.network, part)) for part in parts)
        losses, tokens = zip(*gather_object([(loss, sum(example.target_length for example in examples))]), strict=True)
        evaluation = Evaluation(
            progress.step,
            progress.step / self.steps_per_epoch,
            progress.loss_sum / max(progress.tokens, 1),
            sum(losses) / max(sum(tokens), 1),
            self._bleu4() if self.settings.stop_on == "bleu4" else None,
        )
        progress.loss_sum, progress.tokens = 0.0, 0
        progress.evaluations.append(evaluation)
        merits = [(each.bleu4 or 0, -each.valid_loss) for each in progress.evaluations]
        progress.best = merits.index(max(merits))
        if progress.best == len(merits) - 1:
            self.best_weights = {name: weight.to("cpu", copy=True) for name, weight in self.weights.items()}
        figures = {name: value for name, value in asdict(evaluation).items() if value is not None}
        self._say(", ".join(f"{name} {round(value, 4)}" for name, value in figures.items()))
        return evaluation

    def _bleu4(self) -> float:
        pairs = []
        for document in self.recipe.documents:
            cases = [case for case in self.valid_cases if document in case.targets]
            outputs = self.model.generate(cases, document)
            pairs += [(output.text, case.targets[document]) for case, output in zip(cases, outputs, strict=True)]
        return corpus_bleu4(*zip(*gather_object(pairs), strict=True))

    def _save(self) -> float:
        if self.work and self.accelerator.is_main_process:
            save_checkpoint(self.work / CHECKPOINT, self.progress, self.weights, self.best_weights, self.optimiser)
            (self.work / METRICS).write_bytes(metrics_log(self.progress))
        return time.monotonic()

    def _say(self, line: str) -> None:
        self.accelerator.print(line, file=sys.stderr)
