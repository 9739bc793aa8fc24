"""Which scenarios a collected test runs."""

from functools import cache
from types import FunctionType
from typing import Any

import pytest
from pytest_bdd.scenario import scenario_wrapper_template_registry

from uwo.spec.coverage import ScenarioKey
from uwo.spec.tree import Tree

_DEEPEST_DECORATOR = 16


class BoundScenarios:
    def __init__(self, root: str) -> None:
        self.tree = Tree(root)
        self.path_of = cache(self.tree.real_path)

    def of(self, item: pytest.Item) -> list[ScenarioKey]:
        """Decorators may wrap pytest-bdd's function, and a second `@scenario` is one of them."""
        keys: dict[ScenarioKey, None] = {}
        functions: list[Any] = [getattr(item, "function", None)]
        for _ in range(_DEEPEST_DECORATOR):
            functions = list({function for function in functions if isinstance(function, FunctionType)})
            for function in functions:
                if template := scenario_wrapper_template_registry.get(function):
                    keys[self.path_of(template.feature.filename), template.name] = None
            if not (functions := [inner for function in functions for inner in _held_by(function)]):
                break
        return list(keys)


def _held_by(function: FunctionType) -> list[object]:
    held = [getattr(function, "__wrapped__", None)]
    for cell in function.__closure__ or ():
        try:
            held.append(cell.cell_contents)
        except ValueError:  # a variable that is not set yet
            continue
    return held
