"""A scenario's lines as its author wrote them."""

from collections.abc import Iterator, Sequence
from textwrap import dedent

from uwo.spec.model import Scenario
from uwo.spec.outlines import steps_of

_QUOTES = ('"""', "```")


def written_steps(scenario: Scenario, lines: Sequence[str]) -> list[str]:
    """Each step with its table or doc string, those of the backgrounds first."""
    return [
        "\n".join([lines[line - 1].strip(), *_indented(list(_argument(lines, line)))])
        for line, _, _ in steps_of(scenario)
        if line <= len(lines)
    ]


def _argument(lines: Sequence[str], start: int) -> Iterator[str]:
    quote = ""
    for position in range(start, len(lines)):
        text = lines[position].lstrip()
        if quote:
            yield lines[position]
            if text.startswith(quote):
                return
        elif text.startswith((*_QUOTES, "|")):
            quote = text[:3] * (text[0] != "|")
            yield lines[position]
        elif text and text[0] != "#":
            return


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in dedent("\n".join(lines)).split("\n")] if lines else []
