"""The `dischargekit` command. Each module in commands/ adds its own, and imports what is heavy only when run."""

import gc
import pkgutil
import sys
from importlib import import_module
from typing import Annotated, Any

import typer

from dischargekit.cli import commands
from dischargekit.cli.output import WRONG_INPUT, complain
from dischargekit.errors import InputError

# Click's class, or that of typer's own copy of click. Typer exports only this subclass of it.
UsageError: Any = typer.BadParameter.__base__


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"dischargekit {version('dischargekit')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def build() -> typer.Typer:
    # A pretty traceback would print local variables, and with them chart text.
    app = typer.Typer(
        help="Draft patient instructions and the Brief Hospital Course from a chart.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for module in pkgutil.iter_modules(commands.__path__):
        app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)
    return app


def main() -> None:
    gc.set_threshold(50_000)  # the lexicons are many small objects that never become garbage
    try:
        sys.exit(build()(prog_name="dischargekit", standalone_mode=False))
    except UsageError as error:
        message = error.format_message()
        if message.startswith("Usage:"):  # no command was named, and this is the list of them
            print(message, file=sys.stderr)
        else:
            complain(InputError(" ".join(message.replace("Value error, ", "").split())))
        sys.exit(WRONG_INPUT)
    except (InputError, OSError) as error:
        complain(error)
        sys.exit(WRONG_INPUT)
