"""What `verify` does with its options. Click takes a third of a short run to load, so nothing here needs it."""

import gc
import io
import marshal
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec, module_from_spec

from uwo.errors import UwoError
from uwo.spec.parallel import start_if_worthwhile
from uwo.terminal import complain, show


def check(
    root: str | None,
    style: str,
    select: Sequence[str],
    results: Sequence[str],
    strict: bool,
    baseline: str | None,
    no_baseline: bool,
    no_cache: bool,
) -> int:
    """Prints the report, and gives the exit status."""
    from uwo.spec.config import find_root, load_config
    from uwo.spec.rules.catalog import selected_rules
    from uwo.spec.verify import find_baseline, verify

    root, selected = find_root(root), selected_rules(select)
    file = None if no_baseline else baseline or find_baseline(root)
    report = verify(load_config(root), selected, results, file, not no_cache)._replace(is_strict=strict)
    show(import_module(f"uwo.spec.reports.{style}").render(report))
    return 0 if report.passed else 1


def verify_and_exit(arguments: list[str]) -> None:
    """Click reads the arguments in another process, while this one loads the checker.

    Returns, with nothing printed, where click has more to do: help, a wrong call, or --watch.
    """
    gc.disable()  # the facts live until the end, so collecting would only cost time
    try:
        parsed = start_if_worthwhile(partial(_parse, arguments))
        _load_checker()
        if (options := marshal.loads(parsed())) is None or options.pop("watch"):
            return
        status = check(**options)
    except (KeyboardInterrupt, BrokenPipeError):
        status = 1
    except (UwoError, OSError) as error:
        complain(error)
        status = 2
    # All is written and flushed, and Python's clean-up would take a tenth of a short run.
    os._exit(status)


def _load_checker() -> None:
    # Gherkin's __init__ only adds its pickle compiler, which we never use and which takes an eighth of a short run.
    if gherkin := find_spec("gherkin"):
        sys.modules.setdefault("gherkin", module_from_spec(gherkin))
    import uwo.spec.readers.features
    import uwo.spec.reports.text
    import uwo.spec.verify  # noqa: F401


def _parse(arguments: list[str]) -> bytes:
    import click

    from uwo.cli.spec.verify import command

    options = None
    with suppress(click.ClickException, click.exceptions.Exit), redirect_stdout(io.StringIO()):
        options = command.make_context("verify", list(arguments)).params
    return marshal.dumps(options)
