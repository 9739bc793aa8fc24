"""Evaluates the expressions that paths, names and decorators are made of."""

import ast
import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from uwo.spec.suite import library
from uwo.spec.suite.values import (
    UNKNOWN,
    Class,
    External,
    Function,
    Imported,
    Maybe,
    Method,
    ModuleName,
    Scope,
)

_OPERATORS: dict[type[ast.AST], Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.BitOr: operator.or_,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.eq,
    ast.IsNot: operator.ne,
    ast.Lt: operator.lt,
    ast.Gt: operator.gt,
    ast.In: lambda member, collection: member in collection,
    ast.NotIn: lambda member, collection: member not in collection,
}


class OutOfFuel(Exception):
    """The code takes more steps than a replay allows."""


def truth(value: object) -> bool | None:
    return bool(value) if library.is_known(value) else None


def operate(operation: ast.AST, *operands: object) -> object:
    left = operands[0]
    if isinstance(operation, ast.Add) and isinstance(left, list) and isinstance(operands[1], list):
        return left + operands[1] if len(left) + len(operands[1]) < 50_000 else UNKNOWN
    if isinstance(operation, ast.Mod) and isinstance(left, str) and re.search(r"%[^a-z%]*(?:\*|\d{4})", left):
        return UNKNOWN
    function = _OPERATORS.get(type(operation))
    return library.call(function, list(operands), {}) if function else UNKNOWN


class Expressions(ABC):
    def __init__(self) -> None:
        self.fuel = 0
        self.in_doubt = False  # under a condition that can't be known

    @abstractmethod
    def call(
        self,
        node: ast.expr,
        callee: object,
        arguments: list[object],
        keywords: dict[str, object],
        scope: Scope,
    ) -> object: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: object, scope: Scope) -> None: ...

    @abstractmethod
    def module_attribute(self, module: ModuleName, name: str) -> object: ...

    @contextmanager
    def doubting(self, doubt: bool = True) -> Iterator[None]:
        before = self.in_doubt
        self.in_doubt |= doubt
        try:
            yield
        finally:
            self.in_doubt = before

    def evaluate(self, node: ast.expr, scope: Scope) -> object:
        self.fuel -= 1
        if self.fuel < 0:
            raise OutOfFuel
        match node:
            case ast.Constant():
                return node.value
            case ast.Name():
                return self.look_up(node.id, scope)
            case ast.Call():
                return self._call(node, scope)
            case ast.Attribute():
                return self.attribute(self.evaluate(node.value, scope), node.attr)
            case ast.List() | ast.Set() | ast.Tuple():
                entries = self._spread(node.elts, scope)
                return tuple(entries) if isinstance(node, ast.Tuple) else entries
            case ast.Dict() if None not in node.keys:
                pairs = [
                    self._spread([key, value], scope)
                    for key, value in zip(node.keys, node.values, strict=True)
                    if key
                ]
                return dict(pairs) if all(isinstance(key, str | int) for key, _ in pairs) else UNKNOWN  # type: ignore[arg-type]
            case ast.BinOp():
                return operate(node.op, self.evaluate(node.left, scope), self.evaluate(node.right, scope))
            case ast.UnaryOp():
                return operate(node.op, self.evaluate(node.operand, scope))
            case ast.Compare(ops=[operation], comparators=[right]):
                return operate(operation, self.evaluate(node.left, scope), self.evaluate(right, scope))
            case ast.BoolOp():
                return self._short_circuit(node, scope)
            case ast.IfExp() if (taken := truth(self.evaluate(node.test, scope))) is not None:
                return self.evaluate(node.body if taken else node.orelse, scope)
            case ast.JoinedStr():
                return library.call("".join, [self._spread(node.values, scope)], {})
            case ast.FormattedValue(format_spec=None):
                convert = repr if node.conversion == ord("r") else str
                return library.call(convert, [self.evaluate(node.value, scope)], {})
            case ast.Subscript():
                return self._subscript(node, scope)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                return list(self._comprehend(node.elt, node.generators, Scope(scope.path, scope)))
            case ast.Lambda():
                return self.function(node, scope)
            case ast.NamedExpr():
                self.assign(node.target, value := self.evaluate(node.value, scope), scope)
                return value
        self.evaluate_parts(node, scope)
        return UNKNOWN

    def evaluate_parts(self, node: ast.AST, scope: Scope) -> None:
        """Looks into a form that is not followed, so that a binding inside it is not missed."""
        with self.doubting():
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.expr):
                    self.evaluate(child, scope)

    def look_up(self, name: str, scope: Scope) -> object:
        holder: Scope | None = scope
        while holder:
            if name in holder.names:
                return self.force(holder.names[name])
            holder = holder.parent
        return External(f"builtins.{name}")

    def force(self, value: object) -> object:
        return self.module_attribute(value.module, value.name) if type(value) is Imported else value

    def attribute(self, owner: object, name: str) -> object:
        if isinstance(owner, External):
            dotted = f"{owner.name}.{name}"
            return library.CONSTANTS[dotted] if dotted in library.CONSTANTS else External(dotted)
        if isinstance(owner, ModuleName):
            return self.module_attribute(owner, name)
        if isinstance(owner, Class):
            return self.force(owner.scope.names.get(name, UNKNOWN))
        value = library.path_property(owner, name)
        return Method(owner, name) if value is None else value

    def function(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: Scope) -> Function:
        signature, defaults = node.args, {}
        if signature.defaults or signature.kw_defaults:
            pairs = [
                *zip(
                    reversed(signature.posonlyargs + signature.args),
                    reversed(signature.defaults),
                    strict=False,
                ),
                *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
            ]
            defaults = {parameter.arg: self.evaluate(value, scope) for parameter, value in pairs if value}
        return Function(node, scope, defaults)

    def iterations(self, iterable: object) -> list[tuple[object, bool]]:
        """Each value that a loop takes, and whether it is in doubt."""
        if not isinstance(iterable, list | tuple | dict):
            return [(UNKNOWN, True)]
        return [(entry.value, True) if isinstance(entry, Maybe) else (entry, False) for entry in iterable]

    def _call(self, node: ast.Call, scope: Scope) -> object:
        callee = self.evaluate(node.func, scope)
        arguments = self._spread(node.args, scope)
        keywords: dict[str, object] = {}
        for keyword in node.keywords:
            value = self.evaluate(keyword.value, scope)
            keywords |= (
                {keyword.arg: value} if keyword.arg else value if isinstance(value, dict) else {"**": UNKNOWN}
            )
        return self.call(node, callee, arguments, keywords, scope)

    def _spread(self, nodes: list[ast.expr], scope: Scope) -> list[object]:
        values: list[object] = []
        for node in nodes:
            if isinstance(node, ast.Starred):
                entries = self.evaluate(node.value, scope)
                values += entries if isinstance(entries, list | tuple) else [Maybe(UNKNOWN)]
                self.fuel -= len(values) // 16
            else:
                values.append(self.evaluate(node, scope))
        return values

    def _short_circuit(self, node: ast.BoolOp, scope: Scope) -> object:
        for operand in node.values[:-1]:
            value = self.evaluate(operand, scope)
            if truth(value) is None:
                self.evaluate_parts(node, scope)
                return UNKNOWN
            if truth(value) == isinstance(node.op, ast.Or):
                return value
        return self.evaluate(node.values[-1], scope)

    def _subscript(self, node: ast.Subscript, scope: Scope) -> object:
        owner = self.evaluate(node.value, scope)
        if isinstance(node.slice, ast.Slice):
            ends = [
                self.evaluate(end, scope) if end else None for end in (node.slice.lower, node.slice.upper)
            ]
            return UNKNOWN if node.slice.step else library.call(_slice, [owner, *ends], {})
        key = self.evaluate(node.slice, scope)
        if isinstance(owner, Scope) and isinstance(key, str):
            return self.look_up(key, owner)
        return library.call(operator.getitem, [owner, key], {})

    def _comprehend(
        self, element: ast.expr, loops: list[ast.comprehension], scope: Scope
    ) -> Iterator[object]:
        if not loops:
            yield self.evaluate(element, scope)
            return
        for value, in_doubt in self.iterations(self.evaluate(loops[0].iter, scope)):
            self.assign(loops[0].target, value, scope)
            tests = [truth(self.evaluate(test, scope)) for test in loops[0].ifs]
            if False not in tests:
                with self.doubting(in_doubt := in_doubt or None in tests):
                    entries = list(self._comprehend(element, loops[1:], scope))
                yield from map(Maybe, entries) if in_doubt else entries


def _slice(owner: Any, lower: Any, upper: Any) -> object:
    return owner[lower:upper]
