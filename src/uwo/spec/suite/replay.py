"""What calls and decorators do during a replay, above all those into pytest-bdd."""

import ast

from uwo.spec.suite import library
from uwo.spec.suite.declaring import DECORATORS, PARSERS, STEP_TYPES, make_decorator, make_parser
from uwo.spec.suite.imports import Imports, may_hold_steps
from uwo.spec.suite.values import (
    UNKNOWN,
    UNSURE,
    Binder,
    External,
    Function,
    Maybe,
    Method,
    Partial,
    Scope,
    StepDecorator,
    Wrapper,
)

SKIPPED = "<skipped>"  # set in the namespace of a module that skips itself
_BINDERS = {
    f"{module}.{name}": name
    for module in ("pytest_bdd", "pytest_bdd.scenario")
    for name in ("scenario", "scenarios")
}
_MARK = "pytest.mark."
_NAMESPACE_CALLS = ("builtins.globals", "builtins.locals", "builtins.vars")
_IMPORT_CALLS = ("importlib.import_module", "pytest.importorskip", "builtins.__import__")


class Replay(Imports):
    def replaced(self, wrapper: Wrapper, name: str, line: int) -> None:
        if self.in_doubt:
            message = f"what becomes of {name} here can't be known without running the code"
            site = self.site if self.depth else (self.site[0], line)
            self.verdict.doubt(site, message, [binding[:2] for binding in wrapper.bindings])
        else:
            self.verdict.lose(wrapper.bindings, f"{name} is redefined on line {line}")

    def abandoned(self, function: Function) -> None:
        if function.scope.path in self.sources.related:
            self.namespaces.doubt(self.site)

    def decorate(self, node: ast.expr, decorator: object, value: object, scope: Scope) -> object:
        if type(value) is Function and not isinstance(decorator, Binder | StepDecorator | Function | Partial):
            value.may_be_wrapped |= not (isinstance(decorator, External) and decorator.name.startswith(_MARK))
            return value  # most decorators leave a function as good as it was
        return self.call(node, decorator, [value], {}, scope)

    def call(
        self,
        node: ast.expr,
        callee: object,
        arguments: list[object],
        keywords: dict[str, object],
        scope: Scope,
    ) -> object:
        if not self.depth:
            self.site = (self.site[0], node.lineno)
        while isinstance(callee, Partial):
            arguments, keywords = callee.arguments + arguments, callee.keywords | keywords
            callee = callee.callee
        only = arguments[0] if len(arguments) == 1 else None
        if type(callee) is StepDecorator:
            self.namespaces.declare(callee, only, scope, node.lineno, self.site)
            return only
        if isinstance(callee, Binder):
            return self._wrap(callee, only)
        if isinstance(callee, Function):
            result = self.call_function(callee, arguments, keywords, scope)
            if isinstance(only, Wrapper) and (isinstance(result, Function) or result is UNKNOWN):
                return only.changed(is_recognised=None if result is UNKNOWN else False)
            return result
        name = callee.name if isinstance(callee, External) else ""
        if name in DECORATORS:
            return make_decorator(DECORATORS[name], arguments, keywords)
        if name in PARSERS:
            return make_parser(PARSERS[name], arguments, keywords)
        if name == "builtins.getattr" and len(arguments) == 2 and isinstance(arguments[1], str):
            return self.attribute(arguments[0], arguments[1])
        if name in _BINDERS:
            bind = self.bindings.scenario if _BINDERS[name] == "scenario" else self.bindings.scenarios
            return bind(arguments, keywords, scope, self.site, self.in_doubt)
        if name == "functools.partial" and arguments:
            return Partial(arguments[0], arguments[1:], keywords)
        if isinstance(only, Wrapper) and not isinstance(callee, Method):
            if name.startswith(_MARK):
                only.marks |= {UNSURE if self.in_doubt else name.removeprefix(_MARK)}
            return _decorated(only, name)
        if name == f"{_MARK}skipif" and not isinstance(only, Function):
            # A condition that is computed may come out otherwise on another machine.
            is_literal = all(isinstance(part, ast.Constant) for part in getattr(node, "args", ()))
            is_certain = is_literal and [*arguments, "condition" not in keywords][0] is True
            return callee if is_certain else External(f"{_MARK}skipif(…)")
        if name in library.FUNCTIONS:
            library.note_disk_access(self.sources.tree, name.rpartition(".")[2], only)
            return library.call(library.FUNCTIONS[name], arguments, keywords)
        if name in _NAMESPACE_CALLS and not arguments:
            return scope.module if name.endswith("globals") else scope
        if name in _IMPORT_CALLS and isinstance(only, str):
            return self.find_module(only, 0, scope)
        if name == "pytest.skip" and not self.in_doubt:
            scope.module.names[SKIPPED] = True
        if name.startswith(
            ("pytest.mark.", "pytest.fixture", "functools.wraps", "unittest.mock.patch", "mock.patch")
        ):
            return only if isinstance(only, Function) and name != "functools.wraps" else callee
        if isinstance(callee, Method) and isinstance(callee.owner, list):
            return self._change_list(callee.owner, callee.name, only)
        self._notice_escape(node, callee, [*arguments, *keywords.values()])
        if isinstance(callee, Method):
            library.note_disk_access(self.sources.tree, callee.name, callee.owner)
        return (
            library.call_method(callee.owner, callee.name, arguments, keywords)
            if isinstance(callee, Method)
            else UNKNOWN
        )

    def _wrap(self, binder: Binder, function: object) -> Wrapper:
        binder.is_applied = True
        wrapper = Wrapper((binder.binding, *(function.bindings if isinstance(function, Wrapper) else ())))
        if isinstance(function, Function) and isinstance(function.node, ast.AsyncFunctionDef):
            wrapper.obstacle = "pytest-bdd can't await an async wrapper"
        if self.in_doubt:
            self.replaced(wrapper, "this wrapper", self.site[1])
            wrapper.obstacle = "it may not be made"
        return wrapper

    def _change_list(self, entries: list[object], method: str, argument: object) -> object:
        if method == "append":
            entries.append(Maybe(argument) if self.in_doubt else argument)
        elif method == "extend" and len(entries) < 50_000:
            entries += [
                Maybe(entry) if doubt or self.in_doubt else entry
                for entry, doubt in self.iterations(argument)
            ]
        elif method not in ("sort", "copy", "index", "count"):
            entries[:] = [Maybe(UNKNOWN)]
        return list(entries) if method == "copy" else UNKNOWN

    def _notice_escape(self, node: ast.expr, callee: object, arguments: list[object]) -> None:
        """A call that is not followed may bind, if it looks like a binding or is handed the means."""
        written = getattr(node, "func", None)
        word = getattr(written, "id", None) or getattr(written, "attr", "")
        looks_like_binding = word in _BINDERS.values()
        is_exec = isinstance(callee, External) and callee.name == "builtins.exec"
        changes_names = isinstance(callee, Method) and isinstance(callee.owner, Scope)
        changes_names = (
            changes_names
            and isinstance(callee, Method)
            and callee.name not in ("items", "keys", "get", "values")
        )
        may_bind = is_exec or changes_names or any(map(_can_bind, arguments))
        if looks_like_binding or may_bind:
            self.verdict.doubt(self.site, "what this call binds can't be known without running the code")
        is_suspect = may_hold_steps(callee.name) if isinstance(callee, External) else True
        if may_bind or (word in STEP_TYPES and is_suspect) or any(map(_can_define, arguments)):
            self.namespaces.doubt(self.site)


def _can_bind(value: object) -> bool:
    while isinstance(value, Partial):
        value = value.callee
    return isinstance(value, Binder | Wrapper | Scope) or (
        isinstance(value, External) and value.name in _BINDERS
    )


def _can_define(value: object) -> bool:
    return isinstance(value, StepDecorator) or (isinstance(value, External) and value.name in DECORATORS)


def marks_in(value: object) -> frozenset[str]:
    """The names in a module's `pytestmark`."""
    marks = value if isinstance(value, list | tuple) else [value]
    return frozenset(
        mark.name.removeprefix(_MARK)
        if isinstance(mark, External) and mark.name.startswith(_MARK)
        else UNSURE
        for mark in marks
    )


def _decorated(wrapper: Wrapper, decorator: str) -> Wrapper:
    """A wrapper after a decorator from outside the project."""
    if decorator.startswith(_MARK):
        return wrapper
    if decorator == "builtins.staticmethod":
        return wrapper.changed(is_static=True, is_recognised=False)
    if decorator == "pytest.fixture":
        return wrapper.changed(obstacle="it is a fixture", is_recognised=False)
    return wrapper.changed(is_recognised=False if "mock.patch" in decorator else None)
