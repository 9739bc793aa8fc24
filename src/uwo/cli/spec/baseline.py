"""`uwo-spec baseline`."""

import gc
import os

import click

from uwo.cli.spec._checking import (
    baseline_option,
    results_option,
    root_argument,
    select_option,
)
from uwo.terminal import printable


@click.command("baseline")
@root_argument
@select_option
@results_option
@baseline_option
@click.option("--prune", is_flag=True, help="Only remove the entries that no longer match.")
def command(
    root: str | None, select: tuple[str, ...], results: tuple[str, ...], baseline: str | None, prune: bool
) -> None:
    """Record today's findings, so that only new ones fail.

    A file that can't be read hides other findings, so nothing is recorded until it is mended or excluded.
    """
    gc.disable()
    from uwo.spec.baseline import NEVER_RECORDED, compare, entry_of, load_baseline, save_baseline
    from uwo.spec.config import find_root, load_config
    from uwo.spec.reports.summary import counted
    from uwo.spec.reports.text import render
    from uwo.spec.rules.catalog import selected_rules
    from uwo.spec.verify import BASELINE_FILE, verify

    config = load_config(find_root(root))
    file = baseline or os.path.join(config.root, BASELINE_FILE)
    report = verify(config, selected_rules(select), results)
    if unread := [
        each._replace(cause=None) for each in report.diagnostics if each.finding.rule == NEVER_RECORDED
    ]:
        click.echo(render(report._replace(diagnostics=unread)))
        click.echo("nothing was recorded: mend these files, or name them in [tool.uwo] exclude", err=True)
        raise SystemExit(1)
    if prune:
        before = load_baseline(file)
        stale = set(compare(report.diagnostics, before, report.applied).stale)
        entries = [entry for position, entry in enumerate(before) if position not in stale]
    else:
        entries = [entry_of(diagnostic) for diagnostic in report.diagnostics]
    save_baseline(file, entries)
    removed = f"; {len(stale):,} removed" if prune else ""
    click.echo(printable(f"{os.path.relpath(file)} holds {counted(len(entries), 'findings')}{removed}"))
