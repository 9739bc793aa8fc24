"""Smoke and verification: a definition earns its evidence by running, where it can harm nothing.

On the scripted model this shows that its phases, bounds, schemas and barriers work. It can't show that its
prompts are good.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from uwo.claude import dispatcher
from uwo.claude.host import find_host
from uwo.claude.scripted import Worker, playing
from uwo.conductor.promotion import new_record
from uwo.conductor.running import understudy
from uwo.conductor.running.opening import Order
from uwo.conductor.running.sandbox import run_in, sandbox
from uwo.conductor.running.view import run_view
from uwo.data import PACKAGED
from uwo.documents.schemas import load_yaml
from uwo.routing.request import Request
from uwo.run.stop import Status, Stop
from uwo.workflows.definition import Definition
from uwo.workflows.lifecycle import State, Step
from uwo.workflows.policy import read_policy
from uwo.workflows.registry import Registry


def try_workflow(registry: Registry, definition: Definition) -> Iterator[dict[str, Any]]:
    """The evidence of each step in turn, up to the first that fails."""
    arena = _arena(registry, definition)
    for step, trial in ((Step.SMOKE, _smoke), (Step.VERIFICATION, _verify)):
        passed, summary = trial(arena, definition)
        yield new_record(definition, step) | {
            "outcome": "passed" if passed else "failed",
            "model": "scripted",
            "summary": f"On Claude Code {find_host().version}: {summary}"[:2000],
            "source": "observed",
        }
        if not passed:
            return


def _smoke(arena: Registry, definition: Definition) -> tuple[bool, str]:
    view = _run(arena, definition, understudy.honest)
    if view["status"] is not Status.COMPLETED:
        return (
            False,
            f"with workers that do all that is asked, it ends in {view['reason']}: {view['message']}",
        )
    return True, f"it completes with sound workers, in {view['measures']['waves']} wave(s)."


def _verify(arena: Registry, definition: Definition) -> tuple[bool, str]:
    writers = [phase for phase in definition.phases if definition.roles[phase.role].writes]
    view = _run(arena, definition, understudy.faulty_in((writers or definition.phases)[0].name))
    if view["reason"] not in ("protected-file", "read-only-diff") or view["measures"]["integrated"]:
        return False, f"a worker that edits the gate was not stopped; the run ends in {view['reason']}"
    return True, f"a worker that edits the gate is rejected ({view['reason']}), and nothing is integrated."


def _arena(registry: Registry, definition: Definition) -> Registry:
    """The registry of the throw-away repository, where this definition alone is active."""
    own = {
        "schemaVersion": 1,
        "maxTier": "irreversible",
        "budgets": dict(definition.bounds),
        "gates": {"check": "sh check.sh"} | ({"red": "false"} if "gates-ran" in definition.barriers else {}),
        "test": "sh {test}",
        "tools": {tier: ["Read", "Write", "Bash"] for tier in registry.policy.tools},
        "specialists": {understudy.AGENT: sorted(definition.match.capabilities)},
    }
    layers = ((PACKAGED / "policy.yaml").read_text("utf-8"), json.dumps(own))
    workflows = {
        ref: replace(workflow, state=State.ACTIVE if ref == definition.ref else State.DEPRECATED)
        for ref, workflow in registry.workflows.items()
    }
    policy = read_policy([load_yaml(text, "the trial's policy", "policy") for text in layers])
    return replace(registry, policy=policy, workflows=workflows)


def _run(arena: Registry, definition: Definition, worker: Worker) -> dict[str, Any]:
    match = definition.match
    requests = (
        Request(understudy.AGENT, shape, tuple(sorted(match.capabilities)), tier)
        for tier in reversed(match.tiers)
        for shape in match.shapes
    )
    decisions = [(request, arena.decide(request)) for request in requests]
    request, decision = next((pair for pair in decisions if pair[1].resolution.chosen), decisions[0])
    found = decision.classification
    if not (decision.resolution.chosen and found and found.shape and found.tier):
        return {"status": Status.HALT, "reason": "unresolved", "message": decision.resolution.message}
    with sandbox(
        understudy.PROJECT | {dispatcher.PATH: dispatcher.generate(arena)}, playing(worker)
    ) as repository:
        base = repository.git("rev-parse", "HEAD")
        known_red = [name for name in arena.policy.gates if name == "red"]
        order = Order(
            base,
            request,
            found.shape,
            found.tier,
            definition.ref,
            {**definition.bounds, "repairs": 0},
            known_red,
        )
        view = run_view(run_in(repository, order, lambda _: None, lambda _: arena).places, is_own=True)
    if view["status"] is Status.HALT and view["reason"] in ("not-submitted", "step-failed"):
        raise Stop(Status.HALT, "trial-not-run", f"the trial could not be run: {view['message']}")
    return view
