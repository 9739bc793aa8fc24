"""Prints one result as text or as JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import click

from uwo.terminal import printable

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="How to print the result.",
)


def emit(output_format: str, result: object, lines: Iterable[str]) -> None:
    click.echo(json.dumps(result, indent=2) if output_format == "json" else "\n".join(map(printable, lines)))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    widths = [min(48, max(map(len, column))) for column in zip(*rows, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]


def fields(values: Mapping[str, Any]) -> list[str]:
    """A row for each value that is there."""
    return table([(name, str(value)) for name, value in values.items() if value])
