"""What a name can stand for while a module is replayed. Strings, paths and lists stand for themselves."""

from __future__ import annotations

import ast
from typing import Final

from uwo.spec.suite.definitions import Pattern

Site = tuple[str, int]  # path, line
Binding = tuple[str, str, Site]  # feature file, scenario name, and the call that binds it


class Unknown:
    """Only running the code would tell."""


UNKNOWN: Final = Unknown()
UNSURE: Final = "?"  # among a test's marks: it may have any other


class Maybe:
    """An entry that a list holds under a condition that can't be known."""

    def __init__(self, value: object) -> None:
        self.value = value


class External:
    """Something from outside the project, known by its dotted name alone."""

    def __init__(self, name: str) -> None:
        self.name = name


class Scope:
    def __init__(self, path: str, parent: Scope | None = None, name: str = "") -> None:
        self.path = path
        self.parent = parent
        self.name = name  # a class's name; "" for a module or function
        self.caller: Scope | None = None  # set in the scope of a call
        self.names: dict[str, object] = {}
        self.imported_at: dict[str, int] = {}  # the line that brought each wrapper from another module

    @property
    def module(self) -> Scope:
        return self.parent.module if self.parent else self


class ModuleName:
    """A module or package of the project; it is replayed when one of its names is needed."""

    def __init__(self, stem: str) -> None:
        self.stem = stem  # its path without `.py` or `/__init__.py`


class Imported:
    """A name in such a module."""

    def __init__(self, module: ModuleName, name: str) -> None:
        self.module = module
        self.name = name


class Class:
    def __init__(self, scope: Scope, bases: list[object]) -> None:
        self.scope = scope
        self.bases = bases


class Function:
    may_be_wrapped = False  # by a decorator that is not followed

    def __init__(
        self,
        node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda,
        scope: Scope,
        defaults: dict[str, object],
    ) -> None:
        self.node = node
        self.scope = scope
        self.defaults = defaults


class Partial:
    def __init__(self, callee: object, arguments: list[object], keywords: dict[str, object]) -> None:
        self.callee = callee
        self.arguments = arguments
        self.keywords = keywords


class Method:
    def __init__(self, owner: object, name: str) -> None:
        self.owner = owner
        self.name = name


class Binder:
    """The decorator that `scenario(...)` returns."""

    def __init__(self, binding: Binding) -> None:
        self.binding = binding
        self.is_applied = False


class Parser:
    """One of pytest-bdd's step parsers."""

    def __init__(self, pattern: Pattern) -> None:
        self.pattern = pattern


class StepDecorator:
    """What `given(...)` and its like return."""

    def __init__(self, type: str, pattern: Pattern, stacklevel: int | None) -> None:
        self.type = type
        self.pattern = pattern
        self.stacklevel = stacklevel  # None if it is unknown


class Wrapper:
    """A test function that runs scenarios: one, unless decorators are stacked."""

    # Whether a later `scenarios()` sees that it holds its scenario. A decorator that wraps it
    # hides that; None if we can't tell whether a decorator does.
    is_recognised: bool | None = True
    is_static = False
    is_marked_as_test = False  # `__test__ = True`
    marks: frozenset[str] = frozenset()
    obstacle = ""  # why it can't run, wherever it stands

    def __init__(self, bindings: tuple[Binding, ...]) -> None:
        self.bindings = bindings

    def changed(self, **attributes: object) -> Wrapper:
        copy = Wrapper(self.bindings)
        vars(copy).update(vars(self), **attributes)
        return copy
