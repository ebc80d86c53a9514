import pytest
import torch

from dischargekit.corpus import Stay, write_corpus
from dischargekit.models.dataset import Dataset
from dischargekit.models.recipe import load_recipe, parse_changes
from dischargekit.models.trainer import train
from dischargekit.record import Code

ILLNESSES = [
    ("pneumonia", "486", "levofloxacin", "You were treated for pneumonia. Take deep breaths every hour."),
    ("heart failure", "4280", "furosemide", "Dear ___,\nYou had CHF. Start furosemide 2.5 mg daily.\nWeigh yourself."),
    ("cellulitis", "6826", "cephalexin", "Keep the leg up. See Dr. ___ in 1 1/2 weeks. Call if you have a fever."),
]


def tiny_stay(number, split):
    illness, code, medicine, instructions = ILLNESSES[number % len(ILLNESSES)]
    return Stay(
        id=f"{split}-{number}",
        patient=f"{split}-patient-{number // 6}-{code}",  # two stays each
        split=split,
        source=f"History of Present Illness:\n{'Unwell. ' * (number % 4)}\n\nDischarge Diagnosis:\n{illness}\n",
        instructions=instructions,
        diagnoses=(Code("icd9", code),),
        medicines=(medicine,),
        age=40 + 10 * (number % 5),
        sex="female" if number % 2 else "male",
    )


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    """Threads only slow such small tensors down."""
    torch.set_num_threads(1)


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("bert")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "you", "pneumonia", "chf", "leg", "fever", "."]
    BertTokenizer(vocab={word: number for number, word in enumerate(words)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def tiny_data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    stays = [tiny_stay(n, split) for split, count in (("train", 37), ("valid", 6), ("test", 6)) for n in range(count)]
    return Dataset(write_corpus(folder / "corpus", stays, "Three fictional illnesses."), folder / "cache")


@pytest.fixture(scope="session")
def tiny_recipe_file(tmp_path_factory, tiny_bert):
    file = tmp_path_factory.mktemp("recipe") / "tiny.toml"
    file.write_text(f"""
        extends = "re3writer-small"
        model = {{ width = 32, heads = 2, feed_forward = 32, re3 = {{ encoder = '{tiny_bert}', neighbours = 3 }} }}
        training = {{ batch_size = 6, learning_rate = 5e-3, max_epochs = 99, max_steps = 130, stop_on = "loss" }}
        search.max_length = 24
    """)
    return file


@pytest.fixture(scope="session")
def tiny_recipe(tiny_recipe_file):
    return lambda *changes: load_recipe(tiny_recipe_file, *parse_changes(changes))


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory, tiny_recipe, tiny_data):
    folder = tmp_path_factory.mktemp("trained") / "tiny"
    train(tiny_recipe(), tiny_data, folder)
    return folder
