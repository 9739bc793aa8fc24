"""What may wait while the work is open is an error once it is called done."""

from uwo.spec.coverage import scenarios_of
from uwo.spec.findings import Finding
from uwo.spec.graph import Graph
from uwo.spec.model import TASK


def escalated(findings: list[Finding], graph: Graph) -> list[Finding]:
    tasks = [task for task in reversed(graph.by_kind[TASK]) if task.done]
    ticked = {(each.path, each.line): task.id for task in tasks for each in scenarios_of(graph, task.id)}

    def judged(finding: Finding) -> Finding:
        if task := next(filter(None, map(ticked.get, finding.scenarios)), None):
            return finding._replace(message=f"{finding.message}, though {task} is ticked", severity="error")
        return finding

    return list(map(judged, findings))
