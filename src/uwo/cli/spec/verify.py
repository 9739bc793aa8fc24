"""`uwo-spec verify`."""

import gc
import os
from importlib import import_module

import click

from uwo.cli.group import Finished
from uwo.cli.spec._checking import (
    baseline_option,
    results_option,
    root_argument,
    select_option,
    selected_rules,
)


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
def command(
    root: str | None,
    style: str,
    select: tuple[str, ...],
    results: tuple[str, ...],
    strict: bool,
    baseline: str | None,
    no_baseline: bool,
    watch: bool,
    no_cache: bool,
) -> None:
    """Check that the spec is whole.

    ROOT is by default the nearest folder upward with a pyproject.toml or .git. The exit status is
    0 if the check passes, 1 if it does not, and 2 for a wrong call or configuration.
    """
    gc.disable()  # the facts live until the end, so collecting would only cost time
    from uwo.spec.config import find_root, load_config
    from uwo.spec.verify import find_baseline, verify

    root, selected = find_root(root), selected_rules(select)

    def check() -> int:
        file = None if no_baseline else baseline or find_baseline(root)
        report = verify(load_config(root), selected, results, file, not no_cache)._replace(is_strict=strict)
        text = import_module(f"uwo.spec.reports.{style}").render(report)
        click.echo(text, color=False if os.environ.get("NO_COLOR") else None)
        return 0 if report.passed else 1

    if not watch:
        raise Finished(check())
    from uwo.cli.spec._watch import keep_checking

    raise SystemExit(
        keep_checking(root, [os.path.abspath(file) for file in (*results, baseline) if file], check)
    )
