from pathlib import Path

import click

from uwo.cli.orchestrator._output import emit, format_option, table
from uwo.conductor.adoption.audit import audit
from uwo.git.repository import Repository

_COLUMNS = ("tool", "subject", "allowed", "logged", "warned", "denied", "sessions", "last")


@click.command("audit", short_help="Sum up the calls that were, or would have been, blocked.")
@click.option("--days", type=click.IntRange(1, 36500), help="Only the calls of the last days.")
@format_option
def command(days: int | None, output_format: str) -> None:
    """Sum up the Agent and Workflow calls that the hook has seen in this clone."""
    result = audit(Repository(Path.cwd()), days)
    counts = result["counts"]
    if result["subjects"]:
        rows = [[str(subject[key]) for key in _COLUMNS] for subject in result["subjects"]]
        spared = counts["logged"] + counts["warned"]
        total = f"{counts['denied']} blocked, {spared} would have been blocked in hard, {counts['allowed']} allowed"
        lines = [*table([[key.upper() for key in _COLUMNS], *rows]), "", total]
        lines += ["next: uwo migrate  # shows where such calls come from"] * bool(spared or counts["denied"])
    else:
        lines = ["No call has been logged. `uwo doctor` shows whether the hook runs."]
    if torn := result["unreadableLines"]:
        lines.append(f"{torn} line{'s' * (torn > 1)} of the log could not be read")
    emit(output_format, result, lines)
