"""The `dischargekit` command. Each module in commands/ adds its own, and imports what is heavy only when run."""

import gc
import pkgutil
import sys
from importlib import import_module

import typer

from dischargekit.cli import commands
from dischargekit.cli.output import WRONG_INPUT, complain
from dischargekit.errors import InputError


def build() -> typer.Typer:
    # A pretty traceback would print local variables, and with them chart text.
    app = typer.Typer(
        help="Draft patient instructions and the Brief Hospital Course from a chart.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)
    return app


def main() -> None:
    gc.set_threshold(50_000)  # the lexicons are many small objects that never become garbage
    try:
        build()(prog_name="dischargekit")
    except (InputError, OSError) as error:
        complain(error)
        sys.exit(WRONG_INPUT)
