"""The barriers that judge an answer. Each raises Rejection, or holds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uwo.run import budget
from uwo.run.schedule import waves_in_phases
from uwo.run.scope import narrows
from uwo.run.state import Leg, State
from uwo.run.stop import Rejection, listed
from uwo.run.tasks import Task, Work, read_plan

# A quote may start this many lines from where it is said to.
_LINE_SLACK = 2


@dataclass(frozen=True)
class Case:
    state: State
    work: Work
    task: Task
    answer: Mapping[str, Any]
    granted_scope: Sequence[str]
    # The text of a file, a commit or the request, as the worker could see it. None if there is none.
    source: Callable[[str], str | None]


def check_answer(case: Case) -> None:
    if case.answer["status"] != "done":
        raise Rejection("blocked", f"the worker could not finish: {case.answer['summary']}")
    for barrier in case.task.barriers:
        if check := _CHECKS.get(barrier):
            check(case)


def plan_limits(state: State, work: Work, phase: str) -> dict[str, int] | None:
    """What a plan made in this phase must fit. None if no later phase builds it."""
    later = work.phases[[each.name for each in work.phases].index(phase) + 1 :]
    building, others = [p for p in later if p.tasks == "plan"], [p for p in later if p.tasks != "plan"]
    left = budget.left(state)
    limits = {
        "tasks": min(sum(p.workers for p in building), left["agents"] - sum(p.workers for p in others)),
        "waves": left["waves"] - len(others),
        "parallel": left["parallel"],
    }
    return {name: int(limit) for name, limit in limits.items()} if building else None


def timeline(work: Work, leg: Leg) -> list[dict[str, Any]]:
    claims = (claim for _, answer in work.answers(leg, "evidence-cited") for claim in answer["claims"])
    return [claim | {"id": number} for number, claim in enumerate(claims, start=1)]


def _plan_scoped(case: Case) -> None:
    entries, seen = case.answer["tasks"], set()
    # A plan that is made again, in another clone, may find that all has been integrated.
    if not entries and not _integrated(case):
        raise Rejection("bad-plan", "the plan has no task")
    for entry in entries:
        if entry["id"] in seen:
            raise Rejection("bad-plan", f"two tasks have the id {entry['id']}")
        if unknown := [name for name in entry["depends"] if name not in seen]:
            raise Rejection(
                "bad-plan", f"{entry['id']} depends on {listed(unknown)}, which is no earlier task"
            )
        if not entry["goal"].strip() or not entry["scope"] or not all(map(str.strip, entry["scope"])):
            raise Rejection("bad-plan", f"{entry['id']} needs a goal and a scope")
        if wider := [glob for glob in entry["scope"] if not narrows(glob, case.granted_scope)]:
            message = f"{listed(wider)} goes beyond the granted scope, {listed(list(case.granted_scope))}"
            raise Rejection("plan-out-of-scope", message)
        seen.add(entry["id"])
    try:
        tasks = read_plan(entries)
    except ValueError as error:
        raise Rejection("bad-plan", str(error)) from None
    if len({task.key for task in tasks}) < len(tasks):
        raise Rejection("bad-plan", "two tasks have the same goal and scope")
    if limits := plan_limits(case.state, case.work, case.task.phase):
        _check_buildable(case, tasks, limits)


def _integrated(case: Case) -> set[str]:
    return {key for key, attempt in case.state.leg.attempts.items() if attempt.status == "integrated"}


def _check_buildable(case: Case, tasks: list[Task], limits: Mapping[str, int]) -> None:
    if any(task.route == "operations" for task in tasks):
        raise Rejection("bad-plan", "an Operations task needs a request of its own")
    integrated = _integrated(case)
    if not any(task.writes for task in tasks) and case.work.integrates and not integrated:
        raise Rejection("bad-plan", "no task of the plan changes anything")
    rest = [task for task in tasks if task.key not in integrated]
    if len(rest) > limits["tasks"]:
        raise Rejection(
            "plan-over-budget", f"the plan has {len(rest)} tasks; the budget allows {limits['tasks']}"
        )
    building = [p for p in case.work.phases if p.tasks == "plan" and p.name not in case.state.leg.passed]
    needed = len(list(waves_in_phases(rest, building, limits["parallel"])))
    if needed > limits["waves"]:
        message = f"dependencies and shared paths make {needed} waves; the budget allows {limits['waves']}"
        raise Rejection("plan-over-budget", message)


def _evidence_cited(case: Case) -> None:
    if not case.answer["claims"]:
        raise Rejection("unsupported-claim", "the answer makes no claim")
    for claim in case.answer["claims"]:
        if not claim["evidence"]:
            raise Rejection("unsupported-claim", f"no evidence is given for: {claim['claim']}")
        for item in claim["evidence"]:
            name, quote, line = item["source"], _squeezed(item["quote"]), item.get("line")
            if (text := case.source(name)) is None:
                raise Rejection("unsupported-claim", f"the source {name} is not in the repository")
            if line is not None and name != "request" and not name.startswith("commit:"):
                last = int(line) + item["quote"].count("\n") + _LINE_SLACK
                text = "\n".join(text.split("\n")[max(0, int(line) - 1 - _LINE_SLACK) : max(0, last)])
                name += f":{line}"
            if not quote or quote not in _squeezed(text):
                raise Rejection("unsupported-claim", f"{name} does not say {item['quote']!r}")


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _causes_traced(case: Case) -> None:
    known = {event["id"] for event in timeline(case.work, case.state.leg)}
    if not case.answer["causes"]:
        raise Rejection("untraced-cause", "the answer names no cause")
    for cause in case.answer["causes"]:
        if not cause["events"] or not known.issuperset(cause["events"]):
            raise Rejection("untraced-cause", f"this rests on no event of the timeline: {cause['cause']}")
        if not cause["action"].strip():
            raise Rejection("untraced-cause", f"this has no action: {cause['cause']}")


def _locations_exist(case: Case) -> None:
    for finding in case.answer["findings"]:
        path, line = finding["path"], finding["line"]
        if (text := case.source(f"./{path}")) is None:
            raise Rejection("no-such-location", f"there is no file {path}")
        length = text.count("\n") + (not text.endswith("\n"))
        if not 1 <= line <= length:
            raise Rejection("no-such-location", f"{path} has no line {line}; its last is {length}")


def _findings_checked(case: Case) -> None:
    given = sorted(finding["id"] for finding in case.task.context["findings"])
    if sorted(verdict["id"] for verdict in case.answer["verdicts"]) != given:
        raise Rejection("unchecked-finding", f"give exactly one verdict for each of the findings {given}")


def _review_approved(case: Case) -> None:
    if not case.answer["approved"]:
        raise Rejection("not-approved", "\n".join(case.answer["objections"]) or case.answer["summary"])


def _gates_ran(case: Case) -> None:
    red = case.task.context["failedGates"].keys()
    if {failure["gate"] for failure in case.answer["failures"]} != red:
        raise Rejection(
            "unexplained-failure", f"explain each of these gates, and no other: {listed(list(red))}"
        )


_CHECKS = {
    "plan-scoped": _plan_scoped,
    "evidence-cited": _evidence_cited,
    "causes-traced": _causes_traced,
    "locations-exist": _locations_exist,
    "findings-checked": _findings_checked,
    "review-approved": _review_approved,
    "gates-ran": _gates_ran,
}
