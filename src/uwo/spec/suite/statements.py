"""Follows statements from top to bottom, keeping what each name stands for."""

import ast
import sys
from abc import abstractmethod
from enum import Enum
from types import UnionType

from uwo.spec.suite import library
from uwo.spec.suite.expressions import Expressions, OutOfFuel, operate, truth
from uwo.spec.suite.values import UNKNOWN, Class, External, Function, Maybe, ModuleName, Scope, Wrapper

_FUEL_PER_CALL = 20_000
_DEEPEST_CALL = 16
_ALWAYS_INSTALLED = frozenset({*sys.stdlib_module_names, "pytest", "pytest_bdd"})
_RETURNED = "<returned>"


class Exit(Enum):
    BREAK = 1
    CONTINUE = 2
    RETURN = 3


class Statements(Expressions):
    def __init__(self) -> None:
        super().__init__()
        self.depth = 0  # of calls, within the module that is being replayed

    @abstractmethod
    def import_names(self, node: ast.Import | ast.ImportFrom, scope: Scope) -> None: ...

    @abstractmethod
    def decorate(self, node: ast.expr, decorator: object, value: object, scope: Scope) -> object: ...

    @abstractmethod
    def replaced(self, wrapper: Wrapper, name: str, line: int) -> None: ...

    @abstractmethod
    def abandoned(self, function: Function) -> None: ...

    @abstractmethod
    def module_scope(self, module: ModuleName) -> Scope | None: ...

    @abstractmethod
    def is_foreign(self, package: str, scope: Scope) -> bool: ...

    def run(self, body: list[ast.stmt], scope: Scope) -> Exit | None:
        for node in body:
            if leaving := self._execute(node, scope):
                return leaving
        return None

    def store(self, name: str, value: object, scope: Scope, line: int) -> None:
        if name in scope.names:
            old = scope.names[name]
            if isinstance(old, Wrapper) and old is not value:
                self.replaced(old, name, line)
            if self.in_doubt:
                value = _either(old, value)
        elif self.in_doubt and name == "pytestmark":  # its absence has a meaning too
            value = UNKNOWN
        scope.names[name] = value

    def assign(self, target: ast.expr, value: object, scope: Scope) -> None:
        match target:
            case ast.Name():
                self.store(target.id, value, scope, target.lineno)
            case ast.Tuple() | ast.List():
                fits = isinstance(value, list | tuple) and len(value) == len(target.elts)
                for index, part in enumerate(target.elts):
                    self.assign(part, value[index] if fits else UNKNOWN, scope)  # type: ignore[index]
            case ast.Starred():
                self.assign(target.value, UNKNOWN, scope)
            case ast.Attribute():
                self._set_attribute(self.evaluate(target.value, scope), target.attr, value, target.lineno)
            case ast.Subscript():
                self.set_item(
                    self.evaluate(target.value, scope), self.evaluate(target.slice, scope), value, target
                )

    def set_item(self, owner: object, key: object, value: object, node: ast.expr) -> None:
        if isinstance(owner, Scope) and isinstance(key, str):
            self.store(key, value, owner, node.lineno)
        elif isinstance(owner, dict) and isinstance(key, str | int):
            owner[key] = UNKNOWN if self.in_doubt else value
        elif isinstance(owner, list):
            owner[:] = [Maybe(UNKNOWN)]
        elif isinstance(value, Wrapper):
            with self.doubting():
                self.replaced(value, "a wrapper", node.lineno)

    def call_function(
        self, function: Function, arguments: list[object], keywords: dict[str, object], caller: Scope
    ) -> object:
        node = function.node
        if self.depth >= _DEEPEST_CALL or isinstance(node, ast.AsyncFunctionDef):
            return UNKNOWN
        scope = Scope(function.scope.path, function.scope)
        scope.names, scope.caller = _parameters(function, arguments, keywords), caller
        fuel, is_outermost = self.fuel, not self.depth
        self.fuel = min(fuel, _FUEL_PER_CALL) if is_outermost else fuel
        spare, self.depth = fuel - self.fuel, self.depth + 1
        try:
            with self.doubting(False):
                if isinstance(node, ast.Lambda):
                    return self.evaluate(node.body, scope)
                if not self.run(node.body, scope) and _RETURNED in scope.names:
                    return UNKNOWN
                return scope.names.get(_RETURNED)
        except OutOfFuel:
            if not is_outermost:
                raise
            self.abandoned(function)
            return UNKNOWN
        finally:
            self.fuel, self.depth = max(self.fuel, 0) + spare, self.depth - 1

    def _execute(self, node: ast.stmt, scope: Scope) -> Exit | None:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._define(node, self.function(node, scope), scope)
            case ast.Expr():
                self.evaluate(node.value, scope)
            case ast.Import() | ast.ImportFrom():
                self.import_names(node, scope)
            case ast.Assign():
                value = self.evaluate(node.value, scope)
                for target in node.targets:
                    self.assign(target, value, scope)
            case ast.AnnAssign(value=ast.expr() as expression):
                self.assign(node.target, self.evaluate(expression, scope), scope)
            case ast.AugAssign():
                operands = self.evaluate(node.target, scope), self.evaluate(node.value, scope)
                self.assign(node.target, operate(node.op, *operands), scope)
            case ast.ClassDef():
                bases = [self.evaluate(base, scope) for base in node.bases]
                self.run(node.body, body := Scope(scope.path, scope, node.name))
                self._define(node, Class(body, bases), scope)
            case ast.Delete():
                for target in node.targets:
                    self.assign(target, UNKNOWN, scope)
            case ast.If():
                taken = truth(self.evaluate(node.test, scope))
                if taken is not None:
                    return self.run(node.body if taken else node.orelse, scope)
                self._run_in_doubt([node.body, node.orelse], scope)
            case ast.For():
                return self._loop(node, scope)
            case ast.With():
                for item in node.items:
                    self.evaluate(item.context_expr, scope)
                    self.assign(item.optional_vars or ast.Constant(None), UNKNOWN, scope)
                return self._run_guarded(node.body, scope)
            case ast.Try():
                return self._try(node, scope)
            case ast.Return():
                self.store(
                    _RETURNED, self.evaluate(node.value, scope) if node.value else None, scope, node.lineno
                )
                return Exit.RETURN
            case ast.Break():
                return Exit.BREAK
            case ast.Continue():
                return Exit.CONTINUE
            case ast.While() | ast.TryStar() | ast.Match():
                self.evaluate_parts(node, scope)
                arms = [node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())]
                parts = ("body", "orelse", "finalbody")
                self._run_in_doubt([getattr(arm, part, []) for arm in arms for part in parts], scope)
        return None

    def _define(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, value: object, scope: Scope
    ) -> None:
        decorators = [(expression, self.evaluate(expression, scope)) for expression in node.decorator_list]
        for expression, decorator in reversed(decorators):
            value = self.decorate(expression, decorator, value, scope)
        self.store(node.name, value, scope, node.lineno)

    def _run_in_doubt(self, bodies: list[list[ast.stmt]], scope: Scope) -> None:
        """If one of them may leave the loop or function, what follows is in doubt as well."""
        with self.doubting():
            for body in bodies:
                self.run(body, scope)
        self.in_doubt |= any(
            _holds(node, ast.Break | ast.Continue | ast.Return) for body in bodies for node in body
        )

    def _loop(self, node: ast.For, scope: Scope) -> Exit | None:
        may_leave, outside = any(_holds(part, ast.Break | ast.Return) for part in node.body), self.in_doubt
        for value, in_doubt in self.iterations(self.evaluate(node.iter, scope)):
            before = self.in_doubt
            scope.names.pop(getattr(node.target, "id", ""), None)
            self.assign(node.target, value, scope)
            if in_doubt:
                self._run_in_doubt([node.body], scope)
            elif (leaving := self.run(node.body, scope)) in (Exit.BREAK, Exit.RETURN) and not self.in_doubt:
                return leaving if leaving is Exit.RETURN else None
            self.in_doubt = self.in_doubt if may_leave else before
        leaving = self.run(node.orelse, scope)
        self.in_doubt = self.in_doubt if _holds(node, ast.Return) else outside
        return leaving

    def _try(self, node: ast.Try, scope: Scope) -> Exit | None:
        leaving = (
            self._run_guarded(node.body + node.orelse, scope) if node.handlers else self.run(node.body, scope)
        )
        # A handler is taken not to run, so its fallbacks replace nothing; a binding in it is still noticed.
        self._run_in_doubt([handler.body for handler in node.handlers], Scope(scope.path, scope))
        return self.run(node.finalbody, scope) or leaving

    def _run_guarded(self, body: list[ast.stmt], scope: Scope) -> Exit | None:
        """Where errors are swallowed, what follows the import of an optional package may be passed over."""
        for index, node in enumerate(body):
            if leaving := self._execute(node, scope):
                return leaving
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                package = (getattr(node, "module", None) or node.names[0].name).partition(".")[0]
                if package not in _ALWAYS_INSTALLED and self.is_foreign(package, scope):
                    self._run_in_doubt([body[index + 1 :]], scope)
                    break
        return None

    def _set_attribute(self, owner: object, name: str, value: object, line: int) -> None:
        holder = owner.scope if isinstance(owner, Class) else None
        if holder := self.module_scope(owner) if isinstance(owner, ModuleName) else holder:
            self.store(name, value, holder, line)
        elif isinstance(owner, Wrapper) and name == "__test__":
            owner.is_marked_as_test = value is True
            owner.obstacle = owner.obstacle if truth(value) else "its __test__ is not true"


def _holds(node: ast.AST, exits: type | UnionType) -> bool:
    """Whether a statement can leave the code around it in one of these ways."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
        return False
    if isinstance(node, ast.For | ast.While):
        exits = ast.Return  # a break in it ends only that loop
    return isinstance(node, exits) or any(_holds(child, exits) for child in ast.iter_child_nodes(node))


def _parameters(
    function: Function, arguments: list[object], keywords: dict[str, object]
) -> dict[str, object]:
    signature = function.node.args
    positional = [parameter.arg for parameter in signature.posonlyargs + signature.args]
    named = positional + [parameter.arg for parameter in signature.kwonlyargs]
    names: dict[str, object] = dict.fromkeys(named, UNKNOWN)
    if "**" not in keywords and not any(isinstance(argument, Maybe) for argument in arguments):
        names |= function.defaults | dict(zip(positional, arguments, strict=False))
        names |= {name: value for name, value in keywords.items() if name in named}
    if signature.vararg:
        names[signature.vararg.arg] = tuple(arguments[len(positional) :])
    if signature.kwarg:
        names[signature.kwarg.arg] = {name: value for name, value in keywords.items() if name not in named}
    return names


def _either(old: object, new: object) -> object:
    """What a name stands for when it may or may not have been assigned."""
    if isinstance(old, list) and isinstance(new, list) and len(old) + len(new) < 1000:
        return [entry if entry in new else Maybe(entry) for entry in old] + [
            Maybe(e) for e in new if e not in old
        ]
    if isinstance(old, External) and isinstance(new, External):
        return old if old.name == new.name else UNKNOWN
    return old if old is new or (library.is_known(old) and old == new) else UNKNOWN
