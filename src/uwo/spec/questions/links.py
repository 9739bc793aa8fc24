"""The graph as nodes and edges that can be walked both ways, with every scenario as a node."""

from collections.abc import Iterable, Iterator
from typing import Final

from uwo.spec.graph import Graph
from uwo.spec.model import (
    COVERS,
    CRITERION,
    DEPENDS,
    NOTE,
    REQUIREMENT,
    RISK,
    SCENARIO,
    STORY,
    TASK,
    Item,
    Scenario,
)

REFINES: Final = "refines"
PROVES: Final = "proves"
THREATENS: Final = "threatens"
HEADS: Final = (REQUIREMENT, STORY, NOTE)  # the kinds that have criteria
ORDER: Final = (*HEADS, CRITERION, SCENARIO, TASK, RISK)

Edge = tuple[str, str, str]  # what hangs, how, and what it hangs on


class Links:
    """A scenario's key is its id, or else `path:line`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        ids = {id(scenario): key for key, scenario in reversed(graph.named.items())}
        self.scenarios = {ids.get(id(each)) or f"{each.path}:{each.line}": each for each in graph.scenarios}
        self._aliases = {key: ids[id(scenario)] for key, scenario in graph.named.items()}
        self.nodes: dict[str, Item | Scenario] = {**graph.items, **self.scenarios}
        self._kinds = graph.kinds | dict.fromkeys(self.scenarios, SCENARIO)
        self.edges = list(dict.fromkeys(self._edges()))
        self._above: dict[str, list[str]] = {}
        self._below: dict[str, list[str]] = {}
        for source, relation, target in self.edges:
            if relation != DEPENDS:
                self._above.setdefault(source, []).append(target)
                self._below.setdefault(target, []).append(source)

    def key_of(self, item_id: str) -> str:
        """A scenario may have several ids, and is known here by its first."""
        return self._aliases.get(item_id, item_id)

    def kind(self, key: str) -> str:
        return self._kinds[key]

    def mention(self, key: str) -> str:
        """How a sentence names it. A bare number or a title says too little by itself."""
        name = self.nodes[key].name
        if key in self.graph.named:
            return key
        if key in self.graph.items and name[:1].isupper() and " " not in name and name.isupper():
            return name
        return f"{self.kind(key)} {name if name[:1].isdigit() and ' ' not in name else repr(name)}"

    def above(self, keys: Iterable[str], *kinds: str) -> list[str]:
        """What these hang on directly."""
        return self._neighbours(self._above, keys, kinds)

    def below(self, keys: Iterable[str], *kinds: str) -> list[str]:
        """What hangs on these directly."""
        return self._neighbours(self._below, keys, kinds)

    def tasks_of(self, key: str) -> list[str]:
        """The tasks that cover a scenario or criterion: by its own id, or through what it belongs to."""
        criteria = self.above([key], CRITERION)
        return self.below([key, *criteria, *self.above([key, *criteria], *HEADS)], TASK)

    def chain(self, key: str) -> list[str]:
        """An item with all that it stands for and all that stands behind it, but not its siblings."""
        kind = self.kind(key)
        if kind == RISK:
            targets = self.above([key], *ORDER)
            linked = [other for each in targets if self.kind(each) != RISK for other in self.chain(each)]
            return self.in_order([key, *targets, *(other for other in linked if self.kind(other) != RISK)])
        named = self.above([key], *ORDER) if kind == TASK else [key]
        heads, criteria, scenarios = (
            [each for each in named if self.kind(each) in kinds] for kinds in (HEADS, [CRITERION], [SCENARIO])
        )
        criteria += self.below(heads, CRITERION)
        proven = self.above(scenarios, CRITERION)
        scenarios += self.below(criteria, SCENARIO)
        criteria += proven
        if kind not in HEADS:
            heads += self.above(criteria, *HEADS)
        members = [key, *heads, *criteria, *scenarios]
        if kind != TASK:
            members += self.below(members, TASK)
        return self.in_order(members + self.below(members, RISK))

    def hanging_on(self, key: str) -> list[str]:
        """What a change to a requirement or criterion may have made stale."""
        return [other for other in self.chain(key) if other != key and self.kind(other) not in HEADS]

    def in_order(self, keys: Iterable[str]) -> list[str]:
        """Each once, by kind and then as they stand in the files."""

        def place(key: str) -> tuple[int, str, int]:
            node = self.nodes[key]
            return ORDER.index(self._kinds[key]), node.path, node.line

        return sorted(dict.fromkeys(keys), key=place)

    def _neighbours(
        self, side: dict[str, list[str]], keys: Iterable[str], kinds: tuple[str, ...]
    ) -> list[str]:
        known = self._kinds
        return list({other: 0 for key in keys for other in side.get(key, ()) if known[other] in kinds})

    def _edges(self) -> Iterator[Edge]:
        graph = self.graph
        for head, criteria in graph.criteria.items():
            for criterion in criteria:
                yield criterion, REFINES, head
        for key, scenario in self.scenarios.items():
            for _, word in scenario.tags:
                if (kind := graph.kinds.get(word)) == CRITERION:
                    yield key, PROVES, word
                elif kind == TASK:
                    yield word, COVERS, key
        for kind, relation in ((TASK, COVERS), (RISK, THREATENS)):
            for item in graph.by_kind[kind]:
                for target in graph.covers.get(item.id, ()):
                    yield item.id, relation, self.key_of(target)
        for task, others in graph.depends.items():
            for other in others:
                yield task, DEPENDS, other
