"""Where new files belong in a project, by its own settings and habits."""

import os
import posixpath
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import count

from uwo.errors import UwoError
from uwo.spec.editing.edits import exists
from uwo.spec.project import Project
from uwo.spec.tree import ancestors, join


def slug(text: str) -> str:
    """Fit for a part of a Python name."""
    words = re.findall(r"\w+", "".join(c if f"_{c}".isidentifier() else " " for c in text.lower()))
    return "_".join(words)


def unused(name: str, taken: Container[str]) -> str:
    return next(each for each in _numbered(name) if each not in taken)


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in count(2))


def stem_of(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def features_folder(project: Project) -> str:
    base = project.collection.settings.features_base
    return project.tree.relative((project.config.features or [base or "features"])[0])


def feature_argument(project: Project, module: str, feature: str) -> str:
    """The path by which a test module names a feature file to pytest-bdd."""
    base = project.collection.settings.features_base or os.path.dirname(project.tree.absolute(module))
    return os.path.relpath(project.tree.absolute(feature), base).replace(os.sep, "/")


class ModuleNames:
    """Names new test modules. One goes beside those that bind the nearest feature files."""

    def __init__(self, project: Project, bound: Iterable[tuple[str, str]] = ()) -> None:
        """`bound` holds a feature file and a module that binds it."""
        self._project = project
        self._votes: dict[str, Counter[str]] = {}
        for feature, module in sorted(set(bound)):
            for folder in ancestors(feature):
                self._votes.setdefault(folder, Counter())[posixpath.dirname(module)] += 1
        # Outside packages, pytest can't import two modules of one name.
        self._taken = {posixpath.basename(path) for path in project.collection.test_files}

    def new_module(self, feature: str, reusable: Container[str] = ()) -> str:
        """A path that is free, or is one of `reusable`."""
        patterns = self._project.collection.settings.python_files
        if not (
            pattern := next((each for each in patterns if re.fullmatch(r"[\w.-]*\*[\w-]*\.py", each)), "")
        ):
            raise UwoError(f"no file name can be made from pytest's python_files ({' '.join(patterns)})")
        folder, stem = self._folder_for(feature), slug(stem_of(feature)) or "feature"
        longer = slug(f"{posixpath.basename(posixpath.dirname(feature))} {stem}")
        for name in (stem, longer, *(f"{longer}_{number}" for number in range(2, len(self._taken) + 3))):
            path = join(folder, file := pattern.replace("*", name))
            if path in reusable or not (file in self._taken or exists(self._project.tree, path)):
                self._taken.add(file)
                return path
        raise UwoError(f"no name is free for a test module in {folder}")

    def _folder_for(self, feature: str) -> str:
        for folder in ancestors(feature):
            if votes := self._votes.get(folder):
                return votes.most_common(1)[0][0]
        tree, collection = self._project.tree, self._project.collection
        listed = [tree.relative(path) for path in collection.settings.testpaths]
        searched = [path for path in sorted(collection.starts) if path and os.path.isdir(tree.absolute(path))]
        planned = [path for path in listed if re.fullmatch(r"[\w/-]+", path)]
        if "tests" in searched or not (searched or planned):
            is_singular = not searched and not exists(tree, "tests") and os.path.isdir(tree.absolute("test"))
            return "test" if is_singular else "tests"
        return (searched or planned)[0]
