"""A click group that loads its commands lazily and turns our errors into exit status 2."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from uwo.errors import UwoError
from uwo.terminal import complain


class LazyGroup(click.Group):
    """Command `a-b` is the attribute `command` of the module `a_b` in `package`.

    Modules whose names start with an underscore hold what commands share.
    """

    def __init__(self, name: str, package: str, help: str) -> None:
        super().__init__(name, help=help, context_settings={"help_option_names": ["-h", "--help"]})
        self._package = package
        click.version_option(package_name="uwo")(self)

    def list_commands(self, ctx: click.Context) -> list[str]:
        files = os.listdir(import_module(self._package).__path__[0])
        return sorted(
            name[:-3].replace("_", "-") for name in files if name.endswith(".py") and name[0] != "_"
        )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            from uwo.suggestions import suggest

            ctx.fail(f"no command {cmd_name!r}; {suggest(cmd_name, names)}")
        command: click.Command = import_module(f"{self._package}.{cmd_name.replace('-', '_')}").command
        return command

    def __call__(self, *arguments: Any, **options: Any) -> None:
        """The program's entry point."""
        # A journal, a registry or a spec is many objects that all stay, which Python would scan over and over.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        self.main(*arguments, **options)

    def invoke(self, ctx: click.Context) -> object:
        try:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(errors="backslashreplace")
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly
        except (UwoError, OSError) as error:
            complain(error)
            ctx.exit(2)
