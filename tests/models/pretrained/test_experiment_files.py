import pytest

from dischargekit.models.experiment.plan import load_plan


@pytest.fixture
def recipes(examples):
    def of(name):
        plan = load_plan(file := examples.parent / "experiments" / f"{name}.toml")
        return [plan.recipes(row, file.parent)[0] for row in plan.rows if row.is_trained]

    return of


@pytest.mark.parametrize("size", ["", "-small"])
def test_the_research_questions_reuse_the_runs_of_table_1(recipes, size):
    table = recipes(f"uog-table1{size}")
    assert len({recipe.description for recipe in table}) == 15 + 1
    shared = [sum(recipe in table for recipe in recipes(f"uog-rq{number}{size}")) for number in (1, 2, 3)]
    assert shared == [12, 4, 3]


def test_the_real_comparison_gives_every_model_the_same_base_examples_and_steps(recipes):
    def budget(recipe):
        training = recipe.training
        return recipe.model.checkpoint, training.train_stays, training.max_epochs, training.batch_size

    compared = recipes("multiclinsum")
    assert len(compared) == 5 and len(set(map(budget, compared))) == 1
