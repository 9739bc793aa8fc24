"""What is worked out from a spec file is kept with its Project, until the file is read again.

A report needs each text twice, and an editor judges one Project at every keystroke.
"""

from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from uwo.spec.model import Item, SpecFile
from uwo.spec.project import Project
from uwo.spec.texts import ItemText, Texts

Value = TypeVar("Value")


class Kept(Generic[Value]):
    def __init__(self, by_line: Callable[[Project, SpecFile], dict[int, Value]]) -> None:
        self._by_line = by_line
        self._files: WeakKeyDictionary[Project, dict[str, tuple[SpecFile, dict[int, Value]]]]
        self._files = WeakKeyDictionary()

    def of_file(self, project: Project, spec: SpecFile) -> dict[int, Value]:
        files = self._files.setdefault(project, {})
        if spec.path not in files or files[spec.path][0] is not spec:
            files[spec.path] = spec, self._by_line(project, spec)
        return files[spec.path][1]

    def in_project(self, project: Project) -> Callable[[Item], Value]:
        specs, known = {spec.path: spec for spec in project.specs}, dict[str, dict[int, Value]]()

        def of(item: Item) -> Value:
            if item.path not in known:
                known[item.path] = self.of_file(project, specs[item.path])
            return known[item.path][item.line]

        return of


def _cut(project: Project, spec: SpecFile) -> dict[int, ItemText]:
    texts = Texts([spec], project.text)
    return {item.line: texts.of(item) for item in spec.items}


TEXTS = Kept(_cut)
