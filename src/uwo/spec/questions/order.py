"""The order of tasks. networkx is slow to load, so it is loaded only for the questions that need it."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, TypeVar

from uwo.spec.graph import Graph
from uwo.spec.model import TASK

if TYPE_CHECKING:
    import networkx

Node = TypeVar("Node")


def waves(graph: Graph) -> list[list[str]]:
    """Each task waits only for those of earlier waves. The tasks of a cycle share a wave."""
    try:
        depths = _depths(graph.depends)
    except CycleError:
        import networkx

        groups = networkx.condensation(_unblocks(graph))
        of_groups = _depths(groups.pred)
        depths = {task: of_groups[group] for task, group in groups.graph["mapping"].items()}
    found: dict[int, list[str]] = {}
    for task in graph.by_kind[TASK]:
        found.setdefault(depths.get(task.id, 0), []).append(task.id)
    return [found[depth] for depth in sorted(found)]


def before_and_after(graph: Graph, task: str) -> tuple[set[str], set[str]]:
    """The tasks that one waits for, and those that wait for it, directly or not."""
    if task not in graph.depends and not any(task in others for others in graph.depends.values()):
        return set(), set()
    import networkx

    unblocks = _unblocks(graph)
    return networkx.ancestors(unblocks, task), networkx.descendants(unblocks, task)


def _unblocks(graph: Graph) -> "networkx.DiGraph[str]":
    import networkx

    return networkx.DiGraph([(other, task) for task, others in graph.depends.items() for other in others])


def _depths(waits: Mapping[Node, Iterable[Node]]) -> dict[Node, int]:
    depths: dict[Node, int] = {}
    for node in TopologicalSorter(waits).static_order():
        depths[node] = max((depths[other] + 1 for other in waits.get(node, ())), default=0)
    return depths
