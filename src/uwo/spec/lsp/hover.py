"""What a hover says. It is plain text, so nothing in a spec can put a link or an image into the editor."""

from collections.abc import Iterator

from uwo.spec.editing.edits import Span, whole_line
from uwo.spec.lsp.cursor import Cursor
from uwo.spec.lsp.navigation import steps_that_run
from uwo.spec.model import CRITERION, REQUIREMENT, RISK, SCENARIO, STORY, TASK, Item, Scenario
from uwo.spec.questions.links import Links
from uwo.spec.reports.summary import counted
from uwo.spec.suite.definitions import StepDefinition
from uwo.spec.texts import Texts

_MOST_LISTED = 8
_MOST_LINES = 30
_HEADINGS = {
    REQUIREMENT: "Requirements",
    STORY: "Stories",
    CRITERION: "Criteria",
    SCENARIO: "Scenarios",
    TASK: "Tasks",
    RISK: "Risks",
}
# What each kind has to have, unless its dialect waives the rule.
_NEEDS = {
    (REQUIREMENT, CRITERION): "requirement-without-criterion",
    (CRITERION, SCENARIO): "criterion-without-scenario",
    (CRITERION, TASK): "criterion-without-task",
    (TASK, SCENARIO): "task-without-scenario",
}


def hover(cursor: Cursor) -> tuple[str, Span] | None:
    line = whole_line(cursor.tree, *cursor.place)
    if cursor.named or cursor.scenario:
        links = Links(cursor.graph)
        if cursor.named:
            return "\n".join(_about(cursor, links, links.key_of(cursor.named[0]))), cursor.named[1]
        key = next(key for key, each in links.scenarios.items() if each is cursor.scenario)
        return "\n".join(_about(cursor, links, key)), line
    if cursor.resolved:
        return "\n".join(map(_definition, cursor.resolved[:_MOST_LISTED])), line
    if wanted := cursor.definitions:
        return f"runs for {counted(len(set(steps_that_run(cursor.analysis, wanted))), 'steps')}", line
    if bindings := cursor.bindings:
        return f"binds {counted(len(bindings), 'scenarios')}", line
    return None


def _about(cursor: Cursor, links: Links, key: str) -> Iterator[str]:
    project, node, kind = cursor.analysis.project, links.nodes[key], links.kind(key)
    texts = Texts(project.specs, project.text)
    yield f"{links.mention(key)} ({_state(node) or kind}, {node.path}:{node.line})"
    if isinstance(node, Item):
        lines = texts.of(node).markdown.split("\n")
        yield from ["", *lines[:_MOST_LINES], *["…"] * (len(lines) > _MOST_LINES)]
    elif cursor.analysis.steps:
        module = cursor.analysis.steps.module_of(node)
        yield f"run by {module}" if module else "no test runs it"
    yield ""
    chain = [other for other in links.chain(key) if other != key]
    for other_kind, heading in _HEADINGS.items():
        nodes = [links.nodes[other] for other in chain if links.kind(other) == other_kind]
        rule = _NEEDS.get((kind, other_kind))
        if nodes or (rule and isinstance(node, Item) and rule not in node.waived):
            yield f"{heading}:" + " none" * (not nodes)
            yield from (f"  {_entry(cursor, each, texts)}" for each in nodes[:_MOST_LISTED])
            yield from [f"  and {len(nodes) - _MOST_LISTED:,} more"] * (len(nodes) > _MOST_LISTED)


def _entry(cursor: Cursor, node: Item | Scenario, texts: Texts) -> str:
    if isinstance(node, Scenario):
        return f"{node.name} ({node.path}:{node.line})"
    needs_proof = node.kind == CRITERION and "criterion-without-scenario" not in node.waived
    remark = "no scenario" if needs_proof and node.id not in cursor.graph.tagged else _state(node)
    title = texts.of(node).title
    return node.name + f" {title}" * (title not in ("", node.name)) + f" ({remark})" * bool(remark)


def _state(node: Item | Scenario) -> str:
    return ("done" if node.done else "open") if isinstance(node, Item) and node.kind == TASK else ""


def _definition(definition: StepDefinition) -> str:
    keyword = definition.type if definition.type.isalpha() else "step"
    return f"@{keyword} {definition.pattern.text!r} ({definition.path}:{definition.line})"
