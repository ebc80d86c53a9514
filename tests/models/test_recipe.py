import subprocess
import sys

import pytest
from typer.testing import CliRunner

from dischargekit.cli.main import build
from dischargekit.errors import InputError
from dischargekit.models.recipe import load_recipe, named_recipes, parse_changes


def test_the_papers_settings():
    recipe = load_recipe("re3writer-copynet")
    model, training, search = recipe.model, recipe.training, recipe.search
    assert (model.backbone, model.width, model.min_count, model.re3.neighbours) == ("copynet", 512, 20, 20)
    assert (training.batch_size, training.learning_rate, training.max_epochs) == (128, 1e-4, 150)
    assert (training.stop_on, search.beam, search.repetition_penalty) == ("bleu4", 2, 2.5)


@pytest.mark.parametrize("name", named_recipes())
def test_a_printed_recipe_is_the_same_recipe(name, tmp_path):
    printed = CliRunner().invoke(build(), ["recipes", name], catch_exceptions=False).stdout
    (tmp_path / "copy.toml").write_text("\ufeff" + printed, "utf-8", newline="\r\n")
    assert load_recipe(tmp_path / "copy.toml") == load_recipe(name)


def test_listing_recipes_loads_no_torch():
    script = "import sys, dischargekit.cli.commands.recipes as r; r.recipes(); assert 'torch' not in sys.modules"
    listing = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout
    assert [line.split()[0] for line in listing.splitlines()] == list(named_recipes())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("training.learning_rat=1", "unknown key `learning_rat` - at `training`"),
        ("model.re3.retrieve=['smell']", "smell"),
        ("training.batch_size=0", ">= 1 - at `training.batch_size`"),
        ("training.learning_rate=nan", "learning_rate"),
        ("model.heads=7", "multiple of"),
        ("family=other", '"family"'),
        ("seed", "KEY=VALUE"),
    ],
)
def test_a_wrong_setting_is_named(change, message):
    with pytest.raises(InputError, match=message):
        load_recipe("re3writer", *parse_changes([change]))


@pytest.mark.parametrize(
    ("text", "message"),
    [("extends = 'mine.toml'", "extends itself"), ("a = ", "not TOML"), ("extends = 're3riter'", 'mean "re3writer"')],
)
def test_a_wrong_file_is_named(text, message, tmp_path):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_recipe(tmp_path / "mine.toml")
