"""Adds code to a Python module. Lines are only ever added, so the user's own stay as they are."""

import ast
import json
from collections.abc import Iterator

from uwo.errors import UwoError
from uwo.spec.editing.edits import BOM, Edit, appended, inserted, source_of
from uwo.spec.editing.layout import unused
from uwo.spec.tree import Tree


def literal(text: str) -> str:
    """A Python string, quoted as formatters have it."""
    if text.isprintable() and '"' not in text:
        return json.dumps(text, ensure_ascii=False)
    return repr(text)


class Module:
    def __init__(self, tree: Tree, path: str) -> None:
        self._tree = tree
        self.path = path
        try:
            module = ast.parse(source_of(tree, path).removeprefix(BOM))
        except (SyntaxError, ValueError, RecursionError) as error:
            raise UwoError(f"{path} is not valid Python, so nothing can be added to it: {error}") from None
        self._body = module.body
        self._names = set(_names_in(module))
        rebound = set(_names_in(module, only_bound=True))
        self._imported = {
            alias.name
            for node in module.body
            if isinstance(node, ast.ImportFrom) and node.module == "pytest_bdd"
            for alias in node.names
            if not alias.asname and alias.name not in rebound
        }
        self._wanted: set[str] = set()
        self._blocks: list[str] = []

    def bdd(self, name: str) -> str:
        """How this module can call one of pytest-bdd's names, which it may use for something else."""
        if name in self._imported:
            return name
        self._wanted.add("" if name in self._names else name)
        return f"pytest_bdd.{name}" if name in self._names else name

    def reserve(self, name: str) -> str:
        """A name like this one that the module does not use yet."""
        self._names.add(name := unused(name, self._names))
        return name

    def add(self, code: str) -> None:
        self._blocks.append(code)

    def edits(self) -> list[Edit]:
        if not self._blocks:
            return []
        names = sorted(self._wanted - {""})
        imports = "import pytest_bdd\n" * ("" in self._wanted)
        imports += f"from pytest_bdd import {', '.join(names)}\n" * bool(names)
        code = "\n\n".join(self._blocks)
        if not self._body:
            return [appended(self._tree, self.path, imports + "\n" * (1 + code.startswith("@")) + code)]
        end = appended(self._tree, self.path, code, gap=2)
        line = self._import_line()
        if line >= (self._body[-1].end_lineno or 0):
            return [
                appended(
                    self._tree, self.path, f"{imports}\n\n{code}" if imports else code, 2 * (not imports)
                )
            ]
        return [inserted(self._tree, self.path, line, imports)] * bool(imports) + [end]

    def _import_line(self) -> int:
        """The line after which an import goes: below pytest-bdd's own, else below the leading ones."""
        first = self._body[0]
        line = min(node.lineno for node in (first, *getattr(first, "decorator_list", ()))) - 1
        for node in self._body:
            is_docstring = (
                node is first and isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            )
            if not (is_docstring or isinstance(node, ast.Import | ast.ImportFrom)):
                break
            line = node.end_lineno or node.lineno
            if isinstance(node, ast.ImportFrom) and node.module == "pytest_bdd":
                break
        return line


def _names_in(module: ast.Module, only_bound: bool = False) -> Iterator[str]:
    """`only_bound` leaves out the names that are merely read, or come from pytest-bdd."""
    for node in ast.walk(module):
        if isinstance(node, ast.Name) and not (only_bound and isinstance(node.ctx, ast.Load)):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Import | ast.ImportFrom):
            if not (only_bound and getattr(node, "module", "") == "pytest_bdd"):
                yield from (alias.asname or alias.name.partition(".")[0] for alias in node.names)
