"""Follows a change to the items, scenarios and tasks that it touches."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from tempfile import TemporaryDirectory
from unicodedata import normalize

from uwo.errors import UwoError
from uwo.globs import expand, matches
from uwo.spec.config import load_config
from uwo.spec.lock.file import LOCK
from uwo.spec.model import RISK, TASK, Scenario
from uwo.spec.project import Project
from uwo.spec.questions.atlas import Atlas
from uwo.spec.questions.changes import Change, State, changes
from uwo.spec.questions.history import History
from uwo.spec.questions.links import Links
from uwo.spec.questions.titles import Titles
from uwo.spec.steps.lookup import StepLookup, uses_in
from uwo.spec.tree import ancestors

_READ_FROM_THE_BASE = (".md", ".feature", ".toml", ".ini", ".cfg")


class Impact:
    def __init__(self, atlas: Atlas, ref: str) -> None:
        self.atlas = atlas
        history = History(atlas.analysis.project.config.root, ref)
        self.ref, self.base, self.files = ref, history.base, history.changed_files()
        self.changed: list[tuple[str, str]] = []  # how, and the key
        self.removed: list[dict[str, object]] = []
        self.causes: dict[str, dict[str, None]] = {}  # by what is touched: the keys and files that touch it
        self._traced = {LOCK, *atlas.graph.homes}
        # A folder among the files is a submodule or a symbolic link.
        changed = set(self.files)
        self._has_changed = cache(lambda path: not changed.isdisjoint((path, *ancestors(path))))
        if any(map(self._is_read, self.files)) or any(map(self._has_changed, atlas.graph.homes)):
            with TemporaryDirectory() as folder:
                history.export(folder, self._is_read)
                self._follow_spec(self._base_state(os.path.realpath(folder)))
        self._follow_code([path for path in self.files if path not in self._traced])
        self.untraced = [path for path in self.files if path not in self._traced]

    def _is_read(self, path: str) -> bool:
        return path.lower().endswith(_READ_FROM_THE_BASE) or path in self.atlas.graph.homes

    def _base_state(self, root: str) -> State:
        analysis = self.atlas.analysis
        try:
            project = Project(load_config(root))
        except UwoError as error:
            raise UwoError(f"at {self.ref}: {str(error).replace(root + os.sep, '')}") from None
        named = [path for path in analysis.verdict.features if os.path.isfile(project.tree.absolute(path))]
        return State(project, Links(project.graph(named if analysis.suite else None)), Titles(project))

    def _follow_spec(self, before: State) -> None:
        atlas = self.atlas
        after = State(atlas.analysis.project, atlas.links, atlas.titles)
        self._traced.update(before.graph.homes)
        # The items of a file that can't be read now were not removed.
        unread = atlas.analysis.faults
        for change in changes(before, after, lambda path: self._has_changed(path) and path not in unread):
            self._follow(change, before, after)

    def _follow(self, change: Change, before: State, after: State) -> None:
        how, old, new = change
        cause = new or str(old)
        if new:
            self.changed.append((how, new))
            self._touch(_reach(after.links, new), cause)
        if old:  # what it used to be linked to has lost that link, or may have
            former = (after.key_of(before.identity(key)) for key in _reach(before.links, old))
            self._touch(filter(None, former), cause)
        if old and not new:
            node = before.links.nodes[old]
            title = before.titles.of(node) or node.name
            kind = before.links.kind(old)
            self.removed.append(
                {
                    "id": old,
                    "kind": kind,
                    "name": node.name,
                    "title": title,
                    "path": node.path,
                    "line": node.line,
                }
            )

    def _follow_code(self, files: list[str]) -> None:
        if not files:
            return
        atlas, links = self.atlas, self.atlas.links
        holders: dict[str, list[str]] = {
            path: [] for path in files
        }  # the tasks and scenarios that own a file
        under: dict[str, list[str]] = {}
        for path in files:
            for folder in ancestors(normalize("NFC", path)):
                under.setdefault(folder, []).append(path)
        for glob, tasks in self._tasks_by_scope().items():
            # Trying each glob on each file would take their product.
            for path in under.get(_fixed_folder(glob), ()):
                holders[path] += tasks if matches(glob, path) else ()
        lookup = atlas.analysis.steps
        if lookup and holders.keys().isdisjoint(definition.path for definition in lookup.definitions):
            lookup = None
        for key, scenario in links.scenarios.items():
            code = {path for path, _ in atlas.wrappers(scenario)}
            for path in holders.keys() & (code.union(_step_files(lookup, scenario)) if lookup else code):
                holders[path].append(key)
        chain = cache(links.chain)
        for path, keys in holders.items():
            if keys:
                self._traced.add(path)
                self._touch((other for key in keys for other in chain(key)), path)

    def _tasks_by_scope(self) -> dict[str, list[str]]:
        atlas, by_glob = self.atlas, dict[str, list[str]]()
        paths = {task.path for task in atlas.graph.by_kind[TASK]}
        atlas.titles.prepare(
            scoped := {path for path in paths if "scope" in atlas.analysis.project.text(path).lower()}
        )
        for task in atlas.graph.by_kind[TASK]:
            for written in atlas.titles.text_of(task).scope if task.path in scoped else ():
                for glob in expand(written):
                    by_glob.setdefault(glob, []).append(task.id)
        return by_glob

    def _touch(self, keys: Iterable[str], cause: str) -> None:
        for key in keys:
            self.causes.setdefault(key, {})[cause] = None


def _fixed_folder(glob: str) -> str:
    return re.split(r"[*?]", glob)[0].rpartition("/")[0]


def _step_files(lookup: StepLookup, scenario: Scenario) -> Iterator[str]:
    uses = uses_in([scenario])
    return (definition.path for use in uses if (definition := lookup.resolve(scenario, *use)))


def _reach(links: Links, key: str) -> list[str]:
    """Nothing rests on a risk."""
    return [key] if links.kind(key) == RISK else links.chain(key)
