"""The paper's search for a learning rate, a weight decay and a number of epochs, for a recipe of any family."""

import csv
import math
import shutil
import sys
from pathlib import Path
from typing import Any

import optuna
from accelerate import PartialState
from msgspec import Struct, structs
from optuna.storages.journal import JournalFileBackend, JournalStorage
from optuna.trial import FrozenTrial, TrialState

from dischargekit.corpus import Corpus
from dischargekit.errors import InputError
from dischargekit.models.batches import best_device
from dischargekit.models.checkpoint import Evaluation
from dischargekit.models.dataset import Dataset, digest
from dischargekit.models.folder import refuse_to_replace
from dischargekit.models.recipe import Recipe
from dischargekit.models.trainer import Trainer, train

VERSION = 1
STUDY, TRIALS = "study.log", "trials.csv"
WHOLE_TRIALS = 3  # none is pruned until so many have finished
FINISHED = (TrialState.COMPLETE, TrialState.PRUNED)


class Space(Struct, frozen=True):
    """The lowest and the highest value of each."""

    learning_rate: tuple[float, float]
    weight_decay: tuple[float, float]
    max_epochs: tuple[int, int]

    def __post_init__(self) -> None:
        for name, (low, high) in structs.asdict(self).items():
            if not 0 < low <= high < math.inf:
                raise InputError(f"the range of {name} must be two numbers above 0, the lower first")

    def draw(self, trial: optuna.Trial) -> None:
        trial.suggest_float("learning_rate", *self.learning_rate, log=True)
        trial.suggest_float("weight_decay", *self.weight_decay, log=True)
        trial.suggest_int("max_epochs", *self.max_epochs)


def tune(
    recipe: Recipe[Any], corpus: Corpus, out: Path, space: Space, trials: int, download: bool = False
) -> dict[str, Any]:
    """Make the model folder `out` with the best settings, and return them. A rerun resumes from `out`.tuning."""
    refuse_to_replace(out)
    if PartialState(cpu=best_device().type == "cpu").num_processes > 1:
        raise InputError("tune runs on one device: start it without `accelerate launch`")
    work = out.resolve().with_name(f"{out.resolve().name}.tuning")
    data = Dataset(corpus, work / "cache", download)
    study = _study(work, digest([recipe, space, data.fingerprint]))
    while (number := len(study.get_trials(states=FINISHED))) < trials:
        # The draw depends only on the finished trials, so an interrupted one is drawn again, and goes on.
        study.sampler = optuna.samplers.TPESampler(seed=int(digest([recipe.training.seed, number])[:8], 16))
        trial = study.ask()
        space.draw(trial)
        print(f"Trial {number + 1} of {trials}: {described(trial.params)}", file=sys.stderr)
        _run(study, trial, Trainer(_with(recipe, stop_on="loss", **trial.params), data, work / f"trial-{number}"))
        shutil.rmtree(work / f"trial-{number}", ignore_errors=True)
    if not study.get_trials(states=[TrialState.COMPLETE]):
        raise InputError(f"the loss was not a number in any trial: delete {work}, and lower --learning-rate")
    best = study.best_params
    print(f"The final model: {described(best)}", file=sys.stderr)
    train(_with(recipe, **best), data, out)
    _write_trials(out / TRIALS, study.get_trials(states=FINISHED))
    shutil.rmtree(work / "cache", ignore_errors=True)
    (work / STUDY).unlink()
    if not any(work.iterdir()):
        work.rmdir()
    return best


def described(settings: dict[str, Any]) -> str:
    return " ".join(f"training.{name}={value:.3g}" for name, value in settings.items())


def _with(recipe: Recipe[Any], **training: Any) -> Recipe[Any]:
    return structs.replace(recipe, training=structs.replace(recipe.training, **training))


def _study(work: Path, key: str) -> optuna.Study:
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    work.mkdir(mode=0o700, parents=True, exist_ok=True)
    study = optuna.create_study(
        storage=JournalStorage(JournalFileBackend(str(work / STUDY))),
        study_name="tune",
        pruner=optuna.pruners.MedianPruner(WHOLE_TRIALS),
        load_if_exists=True,
    )
    if study.user_attrs.get("version", VERSION) > VERSION:
        raise InputError(f"{work} is from a newer dischargekit: upgrade, or delete it to start afresh")
    if study.get_trials(states=FINISHED) and study.user_attrs.get("key") != key:
        raise InputError(f"{work} is from another recipe, corpus or range: choose another --out, or delete it")
    study.set_user_attr("version", VERSION)
    study.set_user_attr("key", key)
    for interrupted in study.get_trials(states=[TrialState.RUNNING]):
        study.tell(interrupted.number, state=TrialState.FAIL)
    return study


def _run(study: optuna.Study, trial: optuna.Trial, trainer: Trainer) -> None:
    def judge(evaluation: Evaluation) -> None:
        trial.report(evaluation.valid_loss, evaluation.step)
        if evaluation.step < trainer.steps and trial.should_prune():
            raise optuna.TrialPruned("behind the median of the earlier trials")

    try:
        for evaluation in trainer.progress.evaluations:
            judge(evaluation)
        study.tell(trial, trainer.fit(judge).best.valid_loss)
    except (optuna.TrialPruned, InputError) as reason:  # the only InputError in `fit` is a loss that diverged
        print(f"Pruned: {reason}", file=sys.stderr)
        study.tell(trial, state=TrialState.PRUNED)


def _write_trials(path: Path, trials: list[FrozenTrial]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["trial", *Space.__struct_fields__, "valid_loss", "state"])
        for number, trial in enumerate(trials, 1):
            drawn = (trial.params[name] for name in Space.__struct_fields__)
            writer.writerow([number, *drawn, trial.value, trial.state.name.lower()])
