from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def recipes(
    recipe: Annotated[str | None, typer.Argument(help="Print all the settings of this recipe, as TOML.")] = None,
) -> None:
    """List the named training recipes."""
    from dischargekit.models.recipe import as_toml, load_recipe, named_recipes

    if recipe:
        print(as_toml(load_recipe(recipe)), end="")
        return
    names = named_recipes()
    for name in names:
        print(f"{name:{max(map(len, names))}}  {load_recipe(name).description}")
