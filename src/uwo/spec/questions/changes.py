"""The items and scenarios that differ between two states of a project."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from uwo.spec.evidence.fingerprints import fingerprints
from uwo.spec.graph import Graph
from uwo.spec.lock.fingerprints import fingerprint
from uwo.spec.model import CRITERION, Item, Scenario
from uwo.spec.project import Project
from uwo.spec.questions.links import Links
from uwo.spec.questions.titles import Titles


class Change(NamedTuple):
    how: str  # added, removed, edited, relinked, ticked or unticked
    before: str | None  # its key in each state
    after: str | None


class State:
    def __init__(self, project: Project, links: Links, titles: Titles) -> None:
        self.links = links
        self.titles = titles
        self.graph: Graph = links.graph
        self._digests = cache(lambda path: fingerprints(project.tree.absolute(path)))
        # A line number says nothing across states.
        self.scenario_keys = {self.identity(key): key for key in links.scenarios}

    def identity(self, key: str) -> tuple[str, str]:
        node = self.links.nodes[key]
        return ("", key) if key in self.graph.kinds else (node.path, node.name)

    def key_of(self, identity: tuple[str, str]) -> str | None:
        path, name = identity
        return name if not path and name in self.graph.items else self.scenario_keys.get(identity)

    def content(self, scenario: Scenario) -> tuple[str, str | None]:
        return scenario.name, self._digests(scenario.path).get(scenario.name)


def changes(before: State, after: State, may_differ: Callable[[str], bool]) -> list[Change]:
    """Only what stands, or stood, in a file that `may_differ` is compared."""
    return [*_of_items(before, after, may_differ), *_of_scenarios(before, after, may_differ)]


def _of_items(before: State, after: State, may_differ: Callable[[str], bool]) -> Iterator[Change]:
    for key, new in after.graph.items.items():
        old = before.graph.items.get(key)
        if may_differ(new.path) or (old and may_differ(old.path)):
            if how := _difference(before, old, after, new) if old else "added":
                yield Change(how, old and key, key)
    for key, old in before.graph.items.items():
        if key not in after.graph.items and may_differ(old.path):
            yield Change("removed", key, None)


def _difference(before: State, old: Item, after: State, new: Item) -> str:
    was, now = before.titles.text_of(old).markdown, after.titles.text_of(new).markdown
    if was != now and fingerprint(was, old.name) != fingerprint(now, new.name):
        return "edited"
    if new.kind == CRITERION and before.graph.requirements_of(old) != after.graph.requirements_of(new):
        return "relinked"
    return "" if old.done == new.done else "ticked" if new.done else "unticked"


def _of_scenarios(before: State, after: State, may_differ: Callable[[str], bool]) -> Iterator[Change]:
    gone: dict[object, list[str]] = {}  # by content, which tells a scenario that only moved
    for identity, key in before.scenario_keys.items():
        if identity not in after.scenario_keys and may_differ((old := before.links.scenarios[key]).path):
            gone.setdefault(before.content(old), []).append(key)
    for identity, key in after.scenario_keys.items():
        new, old_key = after.links.scenarios[key], before.scenario_keys.get(identity)
        if not may_differ(new.path):
            continue
        if not old_key and (moved := gone.get(after.content(new))):
            old_key = moved.pop()
        if not old_key:
            yield Change("added", None, key)
        elif before.content(old := before.links.scenarios[old_key]) != after.content(new):
            yield Change("edited", old_key, key)
        elif _tags(old) != _tags(new):
            yield Change("relinked", old_key, key)
    yield from (Change("removed", key, None) for keys in gone.values() for key in keys)


def _tags(scenario: Scenario) -> set[str]:
    of_examples = (label for examples in scenario.examples for label in examples.labels)
    return {*(word for _, word in scenario.tags), *scenario.labels, *of_examples}
