"""Groups tasks into waves. Those of one wave depend on none in it, and own no path in common."""

import heapq
from collections.abc import Iterator, Sequence

from uwo.globs import overlap
from uwo.run.tasks import Task
from uwo.workflows.definition import Phase

# How many ready tasks are tried for a wave, which keeps planning linear when all scopes overlap.
_LOOK_AHEAD = 32


def waves(tasks: Sequence[Task], parallel: int) -> Iterator[list[Task]]:
    """Earlier tasks go first. A dependency that is not among `tasks` counts as met."""
    position = {task.key: index for index, task in enumerate(tasks)}
    dependents: list[list[int]] = [[] for _ in tasks]
    unmet = [0] * len(tasks)
    for index, task in enumerate(tasks):
        for key in position.keys() & task.depends:
            dependents[position[key]].append(index)
            unmet[index] += 1
    ready = [index for index, count in enumerate(unmet) if not count]
    while ready:
        wave: list[int] = []
        skipped: list[int] = []
        while ready and len(wave) < parallel and len(skipped) < _LOOK_AHEAD:
            index = heapq.heappop(ready)
            clashes = any(_clash(tasks[index], tasks[other]) for other in wave)
            (skipped if clashes else wave).append(index)
        yield [tasks[index] for index in wave]
        for dependent in (dependent for index in wave for dependent in dependents[index]):
            unmet[dependent] -= 1
            if not unmet[dependent]:
                skipped.append(dependent)
        for index in skipped:
            heapq.heappush(ready, index)


def waves_in_phases(tasks: Sequence[Task], phases: Sequence[Phase], parallel: int) -> Iterator[list[Task]]:
    """Each phase takes a task for each of its workers, and the last takes the rest."""
    for phase in phases:
        share = len(tasks) if phase is phases[-1] else phase.workers
        yield from waves(tasks[:share], parallel)
        tasks = tasks[share:]


def _clash(first: Task, second: Task) -> bool:
    return first.writes and second.writes and overlap(first.scope or ("**",), second.scope or ("**",))
