"""What pytest loads besides the test modules: conftests and plugins, with their steps and tag hooks."""

import os
from contextlib import chdir, suppress
from itertools import chain

from uwo.spec.config import read_toml_table
from uwo.spec.suite.collection import Collection
from uwo.spec.suite.declaring import Namespaces
from uwo.spec.suite.definitions import ANY_HOLDER
from uwo.spec.suite.expressions import OutOfFuel
from uwo.spec.suite.imports import may_hold_steps
from uwo.spec.suite.replay import Replay
from uwo.spec.suite.values import UNKNOWN, UNSURE, External, Function, Scope, Wrapper

PLUGINS = "<plugins>"  # the holder whose star imports are the plugins
_TAG_HOOK = "pytest_bdd_apply_tag"
_FUEL_PER_HOOK = 20_000


class Plugins:
    """Goes on with a replay whose verdict is taken, so that nothing here is a finding about wrappers."""

    def __init__(self, replay: Replay, collection: Collection, tests: set[str], seen: Namespaces) -> None:
        self._replay = replay
        self._sources = sources = replay.sources
        self.namespaces = replay.namespaces
        self.namespaces |= seen
        self._plugins = self.namespaces.of(PLUGINS).stars
        conftests = {file for path in tests for file in collection.conftests(path)}
        conftests.update(path for path in collection.python_files if path.endswith("/conftest.py"))
        self._hook_holders = sorted(conftests)
        with chdir(sources.tree.root):
            for name in [*collection.settings.options.get("-p", ()), *self._entry_points()]:
                if not name.startswith("no:"):
                    self._load(name, "pyproject.toml")
            for path in chain(collection.test_files, self._hook_holders):  # each plugin joins the latter
                self._load_plugins_of(path)
            for path in self._hook_holders:
                if sources.mentions(path, b"*") or sources.mentions(path, b"globals()"):
                    self._scope(path)
                if sources.mentions(path, b"import_plugin") or sources.mentions(path, b"manager.register"):
                    self._plugins[ANY_HOLDER] = 0
            self.loaded = set(self.namespaces)
            for path in sorted(sources.related - self.loaded):
                if any(sources.mentions(path, word) for word in (b"given", b"when", b"then", b"step")):
                    self._scope(path)

    def marks_of_tag(self, tag: str) -> frozenset[str]:
        """The marks that a Feature's, Rule's or Scenario's tag comes to, once the project's hooks have run."""
        replay, test = self._replay, Wrapper(())
        for path in self._hook_holders:
            scope = self._scope(path) if self._sources.mentions(path, _TAG_HOOK.encode()) else None
            if not scope or _TAG_HOOK not in scope.names:
                continue
            answer: object = UNKNOWN
            if isinstance(hook := replay.force(scope.names[_TAG_HOOK]), Function):
                replay.fuel = _FUEL_PER_HOOK
                with suppress(OutOfFuel, RecursionError):
                    answer = replay.call_function(hook, [], {"tag": tag, "function": test}, scope)
            if answer is not None:
                return test.marks | ({UNSURE} if answer is UNKNOWN else set())
        return test.marks | {tag}

    def may_add_mark(self, name: str) -> bool:
        mentions = self._sources.mentions
        return any(
            mentions(path, b"add_marker") and mentions(path, name.encode()) for path in self._hook_holders
        )

    def _scope(self, path: str) -> Scope | None:
        return self._replay.entry_module(path)

    def _entry_points(self) -> list[str]:
        if not self._sources.mentions("pyproject.toml", b"pytest11"):
            return []
        file = os.path.join(self._sources.tree.root, "pyproject.toml")
        tables = (("project", "entry-points", "pytest11"), ("tool", "poetry", "plugins", "pytest11"))
        targets = [target for keys in tables for target in (read_toml_table(file, *keys) or {}).values()]
        return [str(target).partition(":")[0] for target in targets]

    def _load_plugins_of(self, path: str) -> None:
        """Even those that a test module names are there for all, once it is collected."""
        scope = self._scope(path) if self._sources.mentions(path, b"pytest_plugins") else None
        if scope and "pytest_plugins" in scope.names:
            named = self._replay.force(scope.names["pytest_plugins"])
            for name, _ in self._replay.iterations(named.split(",") if isinstance(named, str) else named):
                if isinstance(name, str):
                    self._load(name, path)
                else:
                    self._plugins[ANY_HOLDER] = 0

    def _load(self, name: str, origin: str) -> None:
        module = self._replay.find_module(name, 0, Scope(origin))
        file = None if isinstance(module, External) else self._sources.file_of(module.stem)
        if file is None:
            if may_hold_steps(name):
                self.namespaces.doubt((origin, 1))
                self._plugins[origin] = 0
        elif file not in self._plugins:
            self._plugins[file] = len(self._plugins)
            self._hook_holders.append(file)
            self._replay.module_at(file)
