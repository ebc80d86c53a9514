"""Trains and predicts what is not done yet. A run is named by its recipe and corpus, so files share their runs."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
from accelerate import PartialState

from dischargekit.corpus import Corpus, is_corpus
from dischargekit.corpus.synth import synthetic_corpus
from dischargekit.draft import DocumentKind
from dischargekit.errors import InputError
from dischargekit.models.batches import best_device
from dischargekit.models.cases import Case
from dischargekit.models.dataset import Dataset, digest
from dischargekit.models.experiment.plan import Plan, Row, load_plan
from dischargekit.models.experiment.plots import plot
from dischargekit.models.experiment.tables import Cell, Run, csv_table, markdown, summarise
from dischargekit.models.family import Output
from dischargekit.models.folder import MANIFEST, load_model
from dischargekit.models.recipe import Recipe
from dischargekit.models.trainer import train
from dischargekit.scoring.inputs import read_texts, text_of
from dischargekit.scoring.protocols import Options, mean_similarity, overall, score_texts
from dischargekit.scoring.subgroups import subgroups


class Prediction(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    text: str
    gates: tuple[float, float] | None = None  # the means over its words


def run_experiment(
    file: Path,
    out: Path,
    corpus: Path | None = None,
    changes: Sequence[Mapping[str, Any]] = (),
    split: str = "test",
    seeds: int = 0,
    download: bool = False,
    document: DocumentKind | None = None,
) -> str:
    """Write the tables and the plot in `out`, and return the Markdown.

    `seeds` keeps only the file's first so many. `document` makes every row write that one alone.
    """
    plan = load_plan(file)
    plan = msgspec.structs.replace(plan, seeds=plan.seeds[: seeds or None])
    if document:
        plan = plan.writing(document)
    recipes = {row.name: plan.recipes(row, file.parent, changes) for row in plan.rows if row.is_trained}
    processes = PartialState(cpu=best_device().type == "cpu")
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    with processes.main_process_first():
        data = Dataset(_corpus(plan, corpus, out), out / "cache", download)
    cases = {
        row.name: data.cases(split, (plan.document_of(row),), plan.test_stays, row.billing_codes) for row in plan.rows
    }
    predicted = {row.name: [_ready(row, plan, cases[row.name])] for row in plan.rows if not row.is_trained}
    for number, seed in enumerate(plan.seeds):  # seed by seed, so that an early stop leaves a whole table
        for row in (row for row in plan.rows if row.is_trained):
            print(f"{row.name}, seed {seed}", file=sys.stderr)
            recipe, document_of_row = recipes[row.name][number], plan.document_of(row)
            made = _predictions(recipe, data, out, cases[row.name], document_of_row, row.billing_codes)
            predicted.setdefault(row.name, []).append(made)
    if not processes.is_main_process:
        return ""

    options = Options(java=plan.java, neural=plan.neural, bertscore="bertscore" in plan.metrics, download=download)
    runs = {
        row.name: [_scored(plan, row, cases[row.name], each, options) for each in predicted[row.name]]
        for row in plan.rows
    }
    cells = summarise(plan, runs, "all") + _by_subgroup(plan, runs, data, split, cases)
    stays = " or ".join(sorted({f"{len(scored):,}" for scored in cases.values()}))
    setting = f"Corpus: {data.corpus.origin.rstrip('.')}. Scored on {stays} stays of the {split} split."
    if changes:
        setting += f" The recipes were changed: `{msgspec.json.encode(changes).decode()}`."
    text = markdown(plan, runs, cells, setting)
    name = "-".join(part for part in (file.stem, document, split != "test" and split) if part)
    (out / f"{name}.md").write_text(text, "utf-8")
    (out / f"{name}.csv").write_text(csv_table(cells), "utf-8")
    plot(plan, cells, out / f"{name}.png")
    return text


def _corpus(plan: Plan, given: Path | None, out: Path) -> Corpus:
    if given:
        return Corpus.open(given)
    if not (wanted := plan.synthetic):
        raise InputError("this experiment needs --corpus, a folder that `dischargekit prepare` made")
    path = out / f"synthetic-{wanted.layout}-{wanted.stays}-{wanted.seed}"
    return Corpus.open(path) if is_corpus(path) else synthetic_corpus(path, wanted.stays, wanted.layout, wanted.seed)


def _ready(row: Row, plan: Plan, cases: list[Case]) -> list[Prediction]:
    if row.lead_words:
        return [Prediction(case.id, " ".join(case.chart.split()[: row.lead_words])) for case in cases]
    rows, document = read_texts(Path(row.predictions)).rows, plan.document_of(row)
    if (missing := [case.id for case in cases if case.id not in rows]) and not row.missing_is_empty:
        raise InputError(f"{row.predictions} has no text for {len(missing)} of the stays, such as {missing[0]}")
    texts = {stay: text_of(found, document) for stay, found in rows.items()}
    return [Prediction(case.id, texts.get(case.id) or "") for case in cases]


def _predictions(
    recipe: Recipe[Any], data: Dataset, out: Path, cases: list[Case], document: DocumentKind, billing_codes: bool
) -> list[Prediction]:
    folder = out / "models" / digest([msgspec.structs.replace(recipe, description=""), data.fingerprint])
    file = folder / f"{document}-{digest([case.id for case in cases])}{'' if billing_codes else '-uncoded'}.jsonl"
    if not file.exists():
        model = load_model(folder)[0] if (folder / MANIFEST).exists() else train(recipe, data, folder).model
        if PartialState().is_main_process:
            predictions = map(_prediction, cases, model.generate(cases, document, gates=True))
            file.with_suffix(".unfinished").write_bytes(msgspec.json.Encoder().encode_lines(predictions))
            file.with_suffix(".unfinished").replace(file)
        PartialState().wait_for_everyone()
    return msgspec.json.Decoder(Prediction).decode_lines(file.read_bytes())


def _prediction(case: Case, output: Output) -> Prediction:
    words = output.gates
    gates = (fmean(word.experience for word in words), fmean(word.knowledge for word in words)) if words else None
    return Prediction(case.id, output.text, gates)


def _scored(plan: Plan, row: Row, cases: list[Case], predictions: list[Prediction], options: Options) -> Run:
    references = [case.targets[plan.document_of(row)] for case in cases]
    scores = score_texts([prediction.text for prediction in predictions], references, plan.protocol, options)
    scores.metrics |= overall(scores.metrics, both_documents=False) | mean_similarity(scores.metrics)
    return Run(scores, [prediction.gates for prediction in predictions if prediction.gates])


def _by_subgroup(
    plan: Plan, runs: dict[str, list[Run]], data: Dataset, split: str, cases: dict[str, list[Case]]
) -> list[Cell]:
    if not plan.subgroups:
        return []
    stays, cells = read_texts(data.corpus.path, split).rows, []
    for by in plan.subgroups:
        groups = {name: subgroups([stays[case.id] for case in scored], by) for name, scored in cases.items()}
        for group in dict.fromkeys(group for found in groups.values() for group in found):
            places = {name: found[group] for name, found in groups.items() if group in found}
            cells += summarise(plan, runs, f"{by}: {group}", places)
    return cells
