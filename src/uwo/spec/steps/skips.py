"""Why a bare `pytest` would skip or deselect a scenario every time."""

import ast
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from uwo.spec.model import Scenario
from uwo.spec.suite.plugins import Plugins
from uwo.spec.suite.values import UNSURE

_SKIPS = frozenset({"skip", "skipif"})  # with no condition, skipif skips
_LONGEST_SELECTION = 2000
_Truth = bool | None  # None: it can't be known


class Skip(NamedTuple):
    reason: str
    is_deselected: bool = False


class Skips:
    def __init__(self, plugins: Plugins, selection: str) -> None:
        self._selection = selection
        self._names: list[str] = []
        self._expression = self._parse(selection) if 0 < len(selection) <= _LONGEST_SELECTION else None
        self._marks_of_tag = cache(plugins.marks_of_tag)
        self._may_be_added = cache(plugins.may_add_mark)

    def of(self, scenario: Scenario, wrapper_marks: frozenset[str]) -> Skip | None:
        if not _SKIPS.isdisjoint(wrapper_marks):
            return Skip("its wrapper or test module is marked to be skipped")
        marks = set(wrapper_marks)
        for label in scenario.labels:
            marks |= self._marks_of_tag(label)
            if not _SKIPS.isdisjoint(marks):
                return Skip(f"it is tagged @{label}")
        # The tags of an Examples table pass no hook.
        tables = [set(examples.labels) for examples in scenario.examples if examples.table[1:]] or [set()]
        running = [labels for labels in tables if _SKIPS.isdisjoint(labels)]
        if not running:
            return Skip("each of its Examples is tagged to be skipped")
        if (expression := self._expression) and all(
            self._evaluate(expression, self._holds(marks | labels)) is False for labels in running
        ):
            return Skip(f"-m {self._selection!r} in pytest's addopts deselects it", is_deselected=True)
        return None

    def _holds(self, marks: set[str]) -> Callable[[str], _Truth]:
        def holds(name: str) -> _Truth:
            # A name that Python can't spell may be an id, and ids are not among the labels.
            is_open = UNSURE in marks or not name.isidentifier() or self._may_be_added(name)
            return True if name in marks else None if is_open else False

        return holds

    def _parse(self, selection: str) -> ast.expr | None:
        def numbered(match: re.Match[str]) -> str:
            if match[0] in ("and", "or", "not"):
                return match[0]
            self._names.append(match[0])
            return f"m{len(self._names) - 1}"

        try:
            return ast.parse(re.sub(r"[^\s()]+", numbered, selection).strip(), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError):
            return None

    def _evaluate(self, node: ast.expr, holds: Callable[[str], _Truth]) -> _Truth:
        match node:
            case ast.Name():
                return holds(self._names[int(node.id[1:])])
            case ast.UnaryOp() if (value := self._evaluate(node.operand, holds)) is not None:
                return not value
            case ast.BoolOp():
                decisive = isinstance(node.op, ast.Or)
                values = [self._evaluate(operand, holds) for operand in node.values]
                return decisive if decisive in values else None if None in values else not decisive
        return None
