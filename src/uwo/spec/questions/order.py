"""The order of tasks. networkx is slow to load, so a spec without `Depends:` lines does without it."""

from typing import TYPE_CHECKING

from uwo.spec.graph import Graph
from uwo.spec.model import TASK

if TYPE_CHECKING:
    import networkx


def waves(graph: Graph) -> list[list[str]]:
    """Each task waits only for those of earlier waves. The tasks of a cycle share a wave."""
    tasks = [task.id for task in graph.by_kind[TASK]]
    if not graph.depends:
        return [tasks] * bool(tasks)
    import networkx

    groups = networkx.condensation(_unblocks(graph))
    generations = list(networkx.topological_generations(groups))
    depths = {group: depth for depth, generation in enumerate(generations) for group in generation}
    found: list[list[str]] = [[] for _ in generations]
    for task in tasks:
        found[depths.get(groups.graph["mapping"].get(task), 0)].append(task)
    return found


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
