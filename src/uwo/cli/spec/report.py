"""`uwo-spec report`."""

import os
import sys

import click

from uwo.cli.spec._checking import root_argument
from uwo.cli.spec._review import open_project, results_option
from uwo.terminal import printable

_STYLES = {".html": "html", ".htm": "html", ".csv": "csv", ".md": "markdown", ".markdown": "markdown"}


@click.command("report")
@root_argument
@click.option("-o", "--output", metavar="FILE", help="By default, or with -, standard output.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["html", "csv", "markdown"]),
    help="By default, as FILE's name ends. CSV and Markdown hold the matrix alone.",
)
@results_option
@click.option("--title", help="Of the page; by default, the name of the root folder.")
@click.option("--source-url", metavar="URL", default="", help="Link each place on the page to URL/PATH#L12.")
def command(
    root: str | None,
    output: str | None,
    style: str | None,
    results: tuple[str, ...],
    title: str | None,
    source_url: str,
) -> None:
    """Write a page for reviewers, or the traceability matrix.

    The page is one HTML file that works offline. The exit status is 0 if the report was written,
    ready or not; `verify` is the gate.
    """
    if not (style := style or _STYLES.get(os.path.splitext(output or "")[1].lower())):
        raise click.UsageError("give -o a file that ends in .html, .csv or .md, or give --format")
    if source_url and not source_url.lower().startswith(("https://", "http://")):
        raise click.BadParameter("it must start with https:// or http://", param_hint="--source-url")
    project = open_project(root)
    from uwo.spec.analysis import Analysis
    from uwo.spec.questions.atlas import Atlas
    from uwo.spec.reports.summary import summary
    from uwo.spec.review import page, tables
    from uwo.spec.review.matrix import Matrix
    from uwo.spec.review.saving import save_report
    from uwo.spec.verify import judge

    report = judge(analysis := Analysis(project), results=results)
    matrix = Matrix(Atlas(analysis, report.evidence), report)
    if style == "html":
        text = page.as_page(matrix, title, source_url.rstrip("/"))
    else:
        text = tables.as_csv(matrix) if style == "csv" else tables.as_markdown(matrix)
    if output and output != "-":
        save_report(output, text)
        click.echo(printable(f"wrote {output}; {summary(report)}"), err=True)
    else:
        sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
