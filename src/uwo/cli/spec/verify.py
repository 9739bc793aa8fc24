"""`uwo-spec verify`."""

import os
from functools import partial
from typing import Any

import click

from uwo.cli.spec._checking import baseline_option, results_option, root_argument, select_option
from uwo.cli.spec._verifying import check


@click.command("verify")
@root_argument
@click.option("--format", "style", type=click.Choice(["text", "json", "sarif", "github"]), default="text")
@select_option
@results_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@baseline_option
@click.option("--no-baseline", is_flag=True, help="Report the findings that the baseline holds too.")
@click.option("--watch", is_flag=True, help="Check again whenever a file changes, until Ctrl-C.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
def command(watch: bool, **options: Any) -> None:
    """Check that the spec is whole.

    ROOT is by default the nearest folder upward with a pyproject.toml or .git. The exit status is
    0 if the check passes, 1 if it does not, and 2 for a wrong call or configuration.
    """
    if not watch:
        raise SystemExit(check(**options))
    from uwo.cli.spec._watch import keep_checking
    from uwo.spec.config import find_root
    from uwo.spec.rules.catalog import selected_rules

    selected_rules(options["select"])  # no save could mend a wrong one
    root = options["root"] = find_root(options["root"])
    files = [os.path.abspath(file) for file in (*options["results"], options["baseline"]) if file]
    raise SystemExit(keep_checking(root, files, partial(check, **options)))
