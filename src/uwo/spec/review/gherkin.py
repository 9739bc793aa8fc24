"""A scenario's lines as its author wrote them."""

from collections.abc import Iterator, Sequence
from textwrap import dedent, indent

from uwo.spec.model import Scenario
from uwo.spec.outlines import steps_of

_OPENINGS = ('"""', "```", "|")


def written_steps(scenario: Scenario, lines: Sequence[str]) -> list[str]:
    """Each step with its table or doc string, those of the backgrounds first."""
    return [_step(lines, line) for line, _, _ in steps_of(scenario) if line <= len(lines)]


def _step(lines: Sequence[str], line: int) -> str:
    text = lines[line - 1].strip()
    argument = "\n".join(_argument(lines, line))
    return f"{text}\n{indent(dedent(argument), '  ')}" if argument else text


def _argument(lines: Sequence[str], start: int) -> Iterator[str]:
    quote = ""
    for position in range(start, len(lines)):
        text = lines[position].lstrip()
        if quote:
            yield lines[position]
            if text.startswith(quote):
                return
        elif text.startswith(_OPENINGS):
            quote = text[:3] * (text[0] != "|")
            yield lines[position]
        elif text and text[0] != "#":
            return
