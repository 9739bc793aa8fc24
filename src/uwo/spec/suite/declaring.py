"""pytest-bdd's step decorators and parsers, as they treat the caller's namespace."""

import ast
import re

from uwo.spec.suite.definitions import (
    ANY_TYPE,
    COMPILED,
    EXACT,
    PARSE,
    REGEX,
    UNKNOWABLE,
    Namespace,
    Pattern,
    StepDefinition,
)
from uwo.spec.suite.values import UNKNOWN, Function, Maybe, Parser, Scope, Site, StepDecorator

STEP_TYPES = ("given", "when", "then")
DECORATORS = {
    f"{module}.{name}": name
    for module in ("pytest_bdd", "pytest_bdd.steps")
    for name in (*STEP_TYPES, "step")
}
PARSERS = {
    "pytest_bdd.parsers.string": EXACT,
    "pytest_bdd.parsers.parse": PARSE,
    "pytest_bdd.parsers.cfparse": PARSE,
    "pytest_bdd.parsers.re": REGEX,
    "re.compile": COMPILED,
}
_UNKNOWN_PATTERN = Pattern(UNKNOWABLE)
_OPTIONS = ("converters", "target_fixture", "stacklevel")


def make_parser(kind: str, arguments: list[object], keywords: dict[str, object]) -> object:
    names = ("name", "extra_types", "case_sensitive") if kind == PARSE else ("name", "flags")
    given = dict(zip(names, arguments, strict=False)) | keywords
    text, flags = given.get("name"), given.get("flags", 0)
    if kind == REGEX and isinstance(text, Parser) and text.pattern.kind == COMPILED:
        return Parser(text.pattern._replace(kind=REGEX))
    if "**" in given or not isinstance(text, str) or not isinstance(flags, int):
        return UNKNOWN
    if kind != PARSE:
        return Parser(Pattern(kind, text, flags))
    types = given.get("extra_types") or {}
    extra_types = tuple(map(str, types)) if isinstance(types, dict) else (ANY_TYPE,)
    return Parser(Pattern(kind, text, 0 if given.get("case_sensitive") is True else int(re.I), extra_types))


def make_decorator(name: str, arguments: list[object], keywords: dict[str, object]) -> StepDecorator:
    names = ("name", "type_", *_OPTIONS) if name == "step" else ("name", *_OPTIONS)
    given = dict(zip(names, arguments, strict=False)) | keywords
    text, step_type = given.get("name"), given.get("type_", name)
    pattern = Pattern(EXACT, text) if isinstance(text, str) else getattr(text, "pattern", _UNKNOWN_PATTERN)
    is_whole = "**" not in given and not any(type(argument) is Maybe for argument in arguments)
    level = given.get("stacklevel", 1 if is_whole else UNKNOWN)
    return StepDecorator(
        str(step_type) if step_type in STEP_TYPES else ANY_TYPE,
        pattern,
        level if isinstance(level, int) else None,
    )


class Namespaces(dict[str, Namespace]):
    """By holder. A star import is kept as a link, so that its cost does not grow with what it brings."""

    def of(self, holder: str) -> Namespace:
        return self.get(holder) or self.setdefault(holder, Namespace([], {}))

    def declare(
        self, decorator: StepDecorator, function: object, scope: Scope, line: int, site: Site
    ) -> None:
        """`line` is where the decorator is applied, and `site` the module's statement that led there."""
        frame, level = _frame(scope), decorator.stacklevel
        while frame.caller and (level is None or level > 1):
            frame, level = _frame(frame.caller), level and level - 1
        holder = f"{frame.path}::{frame.name}" if frame.parent else frame.path
        is_async = False
        if type(function) is Function:
            is_async = type(function.node) is ast.AsyncFunctionDef and not function.may_be_wrapped
            site = (scope.path, line) if function.scope is scope else site
        self.of(holder).definitions.append(
            StepDefinition(decorator.type, decorator.pattern, *site, holder, is_async)
        )

    def doubt(self, site: Site) -> None:
        """The module may hold any step."""
        self.of(site[0]).definitions.append(StepDefinition(ANY_TYPE, _UNKNOWN_PATTERN, *site, site[0]))


def _frame(scope: Scope) -> Scope:
    """The module, class or call that a comprehension or a handler runs in."""
    while scope.parent and not (scope.name or scope.caller):
        scope = scope.parent
    return scope
