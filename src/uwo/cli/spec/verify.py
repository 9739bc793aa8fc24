"""`uwo-spec verify`."""

import gc
import os
from importlib import import_module

import click


@click.command("verify")
@click.argument("root", required=False, type=click.Path(exists=True, file_okay=False))
@click.option("--format", "style", type=click.Choice(["text", "json", "sarif", "github"]), default="text")
@click.option(
    "--select", multiple=True, metavar="GROUP_OR_RULE,…", help="Apply only these; never says ready."
)
@click.option(
    "--results",
    multiple=True,
    metavar="FILE",
    help="Check ticked tasks against the file of pytest --uwo-results, JUnit XML or Cucumber JSON.",
)
@click.option(
    "--no-cache",
    is_flag=True,
    expose_value=False,
    help="Read every file afresh, as every run does at present.",
)
def command(root: str | None, style: str, select: tuple[str, ...], results: tuple[str, ...]) -> None:
    """Check that the spec is whole.

    ROOT is by default the nearest folder upward with a pyproject.toml or .git. The exit status is
    0 if the check passes, 1 if it does not, and 2 for a wrong call or configuration.
    """
    gc.disable()  # the facts live until the end, so collecting would only cost time
    from uwo.spec.config import find_root, load_config
    from uwo.spec.rules.catalog import RULES, select_rules
    from uwo.spec.verify import verify

    selected = select_rules(",".join(select).replace(",", " ").lower().split()) if select else RULES
    report = verify(load_config(find_root(root)), selected, results)
    text = import_module(f"uwo.spec.reports.{style}").render(report)
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)
    raise SystemExit(0 if report.passed else 1)
