"""All that an answer can say of a node."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from uwo.spec.analysis import Analysis
from uwo.spec.coverage import ScenarioKey, find_id
from uwo.spec.evidence.rollup import Evidence, read_evidence
from uwo.spec.model import TASK, Item, Scenario
from uwo.spec.questions.links import Edge, Links
from uwo.spec.questions.titles import Titles
from uwo.spec.suite.values import Site


class Atlas:
    def __init__(self, analysis: Analysis, evidence: Evidence | None = None) -> None:
        self.analysis = analysis
        self.graph = analysis.graph
        self.links = Links(analysis.graph)
        self.titles = Titles(analysis.project)
        self.evidence = evidence

    @classmethod
    def with_results(cls, analysis: Analysis, results: Sequence[str]) -> "Atlas":
        return cls(analysis, read_evidence(analysis, results) if results else None)

    def find(self, typed: str) -> str:
        """The node that a user means by an id, or by a scenario's `path:line`."""
        return typed if typed in self.links.scenarios else self.links.key_of(find_id(self.graph, typed))

    def label(self, key: str) -> str:
        """An id with its scope, which tells it from its namesakes. A scenario without an id has none."""
        return key if key in self.graph.kinds else ""

    def title(self, key: str) -> str:
        node = self.links.nodes[key]
        if isinstance(node, Scenario):
            return node.name
        return self.titles.of(node) or ("" if key.endswith(node.name) else node.name)

    def outcome(self, key: str) -> str | None:
        if not self.evidence:
            return None
        node = self.links.nodes[key]
        return self.evidence.of_item(key) if isinstance(node, Item) else self.evidence.of_scenario(node)

    def wrappers(self, scenario: Scenario) -> list[Site]:
        return self._sites.get((scenario.path, scenario.name), [])

    def edges_among(self, keys: Iterable[str]) -> list[Edge]:
        kept = set(keys)
        return [edge for edge in self.links.edges if edge[0] in kept and edge[2] in kept]

    def as_json(self, key: str) -> dict[str, object]:
        node = self.links.nodes[key]
        fields: dict[str, object] = {
            "id": key,
            "kind": self.links.kind(key),
            "name": node.name,
            "title": self.title(key),
            "path": node.path,
            "line": node.line,
        }
        if isinstance(node, Scenario):
            fields["wrappers"] = [f"{path}:{line}" for path, line in self.wrappers(node)]
        elif node.kind == TASK:
            fields["done"] = node.done
        return fields | {"outcome": self.outcome(key)} if self.evidence else fields

    def as_line(self, key: str) -> tuple[str, str]:
        """What it is, and where it stands."""
        node = self.links.nodes[key]
        box = ("[x]" if node.done else "[ ]") if isinstance(node, Item) and node.kind == TASK else ""
        label = self.label(key) or "Scenario:"
        return " ".join(filter(None, [box, label, self.title(key)])), f"{node.path}:{node.line}"

    @cached_property
    def _sites(self) -> dict[ScenarioKey, list[Site]]:
        sites: dict[ScenarioKey, list[Site]] = {}
        for path, name, site in self.analysis.verdict.runs:
            sites.setdefault((path, name), []).append(site)
        return sites
