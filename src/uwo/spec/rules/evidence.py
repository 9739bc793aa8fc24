"""The group `evidence`: a ticked task's scenarios all passed."""

from collections.abc import Iterator

from uwo.spec.coverage import scenarios_of
from uwo.spec.evidence.outcomes import EDITED, FAILED, MISSING, OUTCOMES, PASSED, SKIPPED
from uwo.spec.evidence.rollup import Evidence
from uwo.spec.findings import Finding
from uwo.spec.graph import Graph
from uwo.spec.model import TASK

_WORDS = {
    FAILED: "failed",
    EDITED: "was edited since its run",
    SKIPPED: "was skipped",
    MISSING: "has no result, or not for every row",
}


def beyond_evidence(graph: Graph) -> set[str]:
    """The ticked tasks that have no scenario, in a dialect that asks for none."""
    waived = [task for task in graph.by_kind[TASK] if task.done and "task-without-scenario" in task.waived]
    return {task.id for task in waived if not scenarios_of(graph, task.id)}


def check_evidence(evidence: Evidence) -> Iterator[Finding]:
    beyond = beyond_evidence(evidence.graph)
    for task in evidence.graph.by_kind[TASK]:
        if not task.done or task.id in beyond or evidence.of_item(task.id) == PASSED:
            continue
        lacking = [
            each for each in scenarios_of(evidence.graph, task.id) if evidence.of_scenario(each) != PASSED
        ]
        if lacking:
            first = max(lacking, key=lambda scenario: OUTCOMES.index(evidence.of_scenario(scenario)))
            problem = (
                f"scenario {first.name!r} ({first.path}:{first.line}) {_WORDS[evidence.of_scenario(first)]}"
            )
            problem += f", and {len(lacking) - 1:,} more did not pass" * (len(lacking) > 1)
            help = "run its scenarios until all of them pass, or untick it"
        else:
            problem = f"no scenario proves {next(iter(evidence.unproven(task.id)), 'it')}"
            help = "write a scenario for it, or untick the task"
        yield Finding(
            "done-without-evidence",
            task.id,
            task.path,
            task.line,
            f"{task.id} is ticked, but {problem}",
            help,
        )
