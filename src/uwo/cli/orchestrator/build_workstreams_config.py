import json
import re
import sys
import tempfile

import click

from uwo.cli.orchestrator._output import emit, format_option
from uwo.documents.text import read_stream
from uwo.errors import UwoError
from uwo.routing.plan import find_plan
from uwo.routing.workstreams import route_workstreams


@click.command("build-workstreams-config", short_help="Route the workstreams of a model's plan.")
@click.option("--stdout", "to_stdout", is_flag=True, help="Print the array instead of writing a file.")
@click.option("--issues", metavar="N,...", help="An issue number for each workstream, in order.")
@format_option
def command(to_stdout: bool, issues: str | None, output_format: str) -> None:
    """Route the workstreams of a model's plan, read from standard input.

    Development always gets default-workflow. The entries go to a new private file, whose path is printed.
    """
    if sys.stdin.isatty():
        raise UwoError("the plan is read from standard input: uwo build-workstreams-config < plan.json")
    workstreams = route_workstreams(find_plan(read_stream(sys.stdin.buffer, "standard input")))
    numbers = [None] * len(workstreams) if issues is None else _issue_numbers(issues, len(workstreams))
    entries = [workstream.as_entry(number) for workstream, number in zip(workstreams, numbers, strict=True)]
    if to_stdout:
        emit("json", entries, ())
        return
    try:
        with tempfile.NamedTemporaryFile(
            "w", prefix="uwo-workstreams-", suffix=".json", delete=False
        ) as file:
            file.write(json.dumps(entries, indent=2) + "\n")
    except OSError as error:
        raise UwoError(f"cannot write a temporary file: {error.strerror}; try --stdout") from None
    emit(output_format, {"path": file.name}, [file.name])


def _issue_numbers(text: str, count: int) -> list[int]:
    parts = [part.strip().removeprefix("#") for part in text.split(",")]
    if not all(re.fullmatch(r"[1-9][0-9]{0,14}", part) for part in parts):
        raise UwoError("--issues takes positive numbers with commas between them, such as 41,42")
    if len(parts) != count:
        raise UwoError(f"--issues needs one number for each workstream: {count}, not {len(parts)}")
    return [int(part) for part in parts]
