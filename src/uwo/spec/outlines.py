"""A scenario as pytest-bdd runs it: once for each example row, with its placeholders filled in."""

import re
from collections.abc import Mapping

from uwo.spec.model import Scenario, Step

Row = Mapping[str, str]

_PLACEHOLDER = re.compile(r"<([^>]{1,200})>")


def rows_of(scenario: Scenario) -> list[Row]:
    """A scenario without rows runs once, with an empty one."""
    tables = [examples.table for examples in scenario.examples]
    return [dict(zip(table[0], cells, strict=True)) for table in tables for cells in table[1:]] or [{}]


def steps_of(scenario: Scenario) -> list[Step]:
    return [step for steps in (*scenario.backgrounds, scenario.steps) for step in steps]


def render(text: str, row: Row) -> str:
    return _PLACEHOLDER.sub(lambda match: row.get(match[1], match[0]), text) if "<" in text else text
