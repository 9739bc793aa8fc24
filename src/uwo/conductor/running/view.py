"""What there is to say about a run. Looking changes nothing."""

import json
from typing import Any

from uwo.conductor.running.places import Places
from uwo.journal.journal import Journal
from uwo.journal.lock import holder
from uwo.journal.store import Store
from uwo.run.measures import measures
from uwo.run.state import DONE, Attempt, State
from uwo.run.stop import Status, Stop


def stop_view(stop: Stop, run: str | None) -> dict[str, Any]:
    following = stop.next.replace("{run}", run or "RUN")
    return {
        "run": run,
        "status": stop.status,
        "reason": stop.reason,
        "message": stop.message,
        "next": following,
    }


def run_view(places: Places, *, is_own: bool = False) -> dict[str, Any]:
    """`is_own` is for the process that has just driven the run."""
    try:
        journal = places.journal()
        if not journal.events:
            raise Stop(Status.HALT, "journal-damaged", "the journal is empty", "uwo clean {run} --force")
        is_live = not is_own and holder(places.lock) is not None
        lag = None if is_live else journal.check_manifest()
    except Stop as fault:
        return stop_view(fault, places.run)
    state, store = journal.state, places.store()
    stop = lag or _standing(state, store, is_live)
    view = stop_view(stop, places.run) | {
        "workflow": state.leg.resolved["workflow"] if state.legs else None,
        "route": state.leg.resolved["route"] if state.legs else None,
        "scripted": state.scripted,
        "branch": places.branch if state.granted else None,
        "base": state.opened["base"],
        "target": state.target,
        "budget": state.opened["budget"],
        "measures": measures(journal.events, state),
        "tasks": [_task_view(attempt, store) for leg in state.legs for attempt in leg.attempts.values()],
        "receipts": _receipts(journal, store),
        "report": _report(state, store) if state.status is Status.COMPLETED else None,
    }
    if stop.status is Status.FAILED:
        kept = f"git log --stat HEAD..{places.branch}  # what passed is there, and not on your branch"
        return view | {
            "next": kept if state.integrated else "uwo run REQUEST  # mended, or with a wider --scope"
        }
    return view | _delivery(places, state) if stop.status is Status.COMPLETED else view


def task_list(view: dict[str, Any]) -> list[dict[str, Any]]:
    """In the shape of Claude Code's task list. It is never read back."""
    statuses = dict.fromkeys(DONE, "completed") | {"dispatched": "in_progress", "answered": "in_progress"}
    return [
        {
            "id": str(number),
            "subject": f"{task['task']} ({task['phase']})",
            "description": task["reason"] or task["status"],
            "status": statuses.get(task["status"], "pending"),
            "metadata": {"uwo": f"{view['run']}/{task['task']}"},
        }
        for number, task in enumerate(view.get("tasks", ()), start=1)
    ]


def _standing(state: State, store: Store, is_live: bool) -> Stop:
    if state.status is Status.RUNNING:
        if is_live:
            return Stop(Status.RUNNING, "running", f"wave {state.waves} is under way", "uwo status {run}")
        return Stop(Status.HALT, "interrupted", "the runner ended before the run did")
    if state.stop is None:
        return Stop(state.status, "no-grant", "the run waits for your authorization")
    if state.status is Status.CANCELLED:
        return Stop(state.status, "cancelled", "the run was cancelled", "uwo clean {run}")
    detail = store.get(state.stop.get("detail", "")) or {"message": state.stop["reason"]}
    return Stop(state.status, state.stop["reason"], **detail)


def _task_view(attempt: Attempt, store: Store) -> dict[str, Any]:
    return {
        **{
            name: getattr(attempt, name)
            for name in ("task", "phase", "wave", "model", "status", "reason", "head")
        },
        "attempt": attempt.number,
        "detail": store.get(attempt.detail) if attempt.detail else None,
    }


def _receipts(journal: Journal, store: Store) -> list[Any]:
    names = (
        event["receipt"] for event in journal.events if event["event"] == "judged" and "receipt" in event
    )
    return [receipt for name in names if (receipt := store.get(name))]


def _report(state: State, store: Store) -> dict[str, Any]:
    """The accepted answers, by task. A finding that was checked is listed by its verdict."""
    leg = state.leg
    done = (attempt for attempt in leg.attempts.values() if attempt.status in DONE and attempt.answer)
    answers = {a.task: dict(answer) for a in done if (answer := store.get(a.answer or ""))}
    report: dict[str, Any] = {"gates": store.get(leg.survey)} if leg.survey else {}
    verdicts = {
        each["id"]: each for answer in answers.values() for each in _taken(answer, "verdicts", "stands")
    }
    if verdicts:
        report |= {"findings": [], "refuted": []}
        findings = [each for answer in answers.values() for each in _taken(answer, "findings", "line")]
        for number, finding in enumerate(findings, start=1):
            verdict = verdicts.get(number, {"stands": True, "reason": "not checked"})
            report["findings" if verdict["stands"] else "refuted"].append(
                finding | {"check": verdict["reason"]}
            )
    for answer in answers.values():
        del answer["status"]
    return report | {"answers": answers}


def _taken(answer: dict[str, Any], key: str, mark: str) -> list[dict[str, Any]]:
    """Removes a list from the answer, if it is a barrier's and not a role's own of the same name."""
    items = answer.get(key)
    is_ours = isinstance(items, list) and all(isinstance(item, dict) and mark in item for item in items)
    return list(answer.pop(key)) if is_ours else []


def _delivery(places: Places, state: State) -> dict[str, Any]:
    if not state.integrated:
        return {"delivered": None, "next": None}
    if places.repository.is_ancestor(state.target, "HEAD"):
        return {"delivered": True, "message": "the work is integrated, and on your branch", "next": None}
    outcome = places.folder / "delivery.json"
    obstacle = json.loads(outcome.read_bytes())["obstacle"] if outcome.exists() else None
    message = f"the work is integrated on {places.branch}, but is not on your branch"
    message += f": {obstacle}" if obstacle else ""
    return {"delivered": False, "message": message, "next": f"git merge {places.branch}"}
