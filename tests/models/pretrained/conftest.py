import pytest

from dischargekit.corpus import Stay, write_corpus
from dischargekit.models.dataset import Dataset
from dischargekit.models.recipe import load_recipe, parse_changes
from dischargekit.record import Code
from experiments.stand_ins import make_stand_ins

# What the history says, what the radiologist says, and the two documents.
STORIES = [
    ("cough", "486", "Opacity in the lung.", "Take deep breaths", "Pneumonia cleared"),
    ("swollen legs and weight gain", "4280", "Edema.", "Weigh\ndaily", "Diuresed"),
]


def stay(number, split):
    complaint, code, report, instructions, course = STORIES[number % 2]
    return Stay(
        id=f"{split}-{number}",
        patient=f"{split}-{number}",
        split=split,
        source=f"Allergies:\nNone\n\nHistory of Present Illness:\n{'Unwell. ' * (number % 3)}Has {complaint}.\n",
        radiology=f"{'Portable. ' * (number % 3)}{report}",
        instructions=instructions,
        course=course,
        diagnoses=(Code("icd9", code),),
    )


@pytest.fixture(scope="package")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two-stories")
    stays = [stay(n, split) for split, count in (("train", 24), ("valid", 4), ("test", 6)) for n in range(count)]
    return Dataset(write_corpus(folder / "corpus", stays, "Two fictional illnesses."), folder / "cache")


@pytest.fixture(scope="package")
def mirror(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("stand-ins")
    texts = [f"{each.source} {each.radiology} {each.instructions} {each.course}" for each in data.corpus.stays()]
    make_stand_ins(folder, [*texts, "summarize: instructions course, English Spanish, length 20 part 1 of 2"] * 3, 32)
    return folder


@pytest.fixture(scope="package")
def small(mirror):
    """The changes that make any recipe tiny."""
    return [
        f"model.mirror={mirror}",
        f"model.re3.encoder={mirror}/google-bert/bert-base-uncased",
        "model.dropout=false",
        "model.inference={precision='full', floor=0}",
        "training={learning_rate=1e-2, max_epochs=24, evaluate_every=36}",
        "training={schedule='constant', precision='fp32', micro_batch_size=0}",
        "search={max_length=24, repetition_penalty=1}",
    ]


@pytest.fixture(scope="package")
def recipe(small):
    return lambda name, *changes: load_recipe(name, *parse_changes([*small, *changes]))
