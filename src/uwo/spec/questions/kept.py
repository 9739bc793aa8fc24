"""What is worked out from a spec file is kept with its Project, until the file is read again.

A report needs each text twice, and an editor judges one Project at every keystroke.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from uwo.spec.model import Item, SpecFile
from uwo.spec.parallel import map_shares
from uwo.spec.project import Project
from uwo.spec.texts import ItemText, Texts

Value = TypeVar("Value")

_BYTES_PER_ITEM = 100


class Kept(Generic[Value]):
    def __init__(self, by_line: Callable[[Project, SpecFile], dict[int, Value]]) -> None:
        self._by_line = by_line
        self._files: WeakKeyDictionary[Project, dict[str, tuple[SpecFile, dict[int, Value]]]]
        self._files = WeakKeyDictionary()

    def prepare(self, project: Project, specs: Iterable[SpecFile]) -> None:
        """Works out many files at once, on all cores."""
        files = self._files.setdefault(project, {})
        due = [spec for spec in specs if spec.path not in files or files[spec.path][0] is not spec]

        def work(share: Sequence[SpecFile]) -> dict[str, dict[int, Value]]:
            return {spec.path: self._by_line(project, spec) for spec in share}

        if due:
            shares = map_shares(work, due, _BYTES_PER_ITEM * sum(len(spec.items) for spec in due))
            values = {path: value for share in shares for path, value in share.items()}
            files.update({spec.path: (spec, values[spec.path]) for spec in due})

    def of_file(self, project: Project, spec: SpecFile) -> dict[int, Value]:
        self.prepare(project, [spec])
        return self._files[project][spec.path][1]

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
