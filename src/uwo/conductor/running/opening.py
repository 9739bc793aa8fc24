"""From a request to a run that awaits authorization. Nothing here changes the target or costs anything."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uwo.conductor.running.pinned import check_dispatcher
from uwo.conductor.running.places import Places
from uwo.conductor.running.run import Run
from uwo.conductor.running.specialists import choose_specialist
from uwo.errors import UwoError
from uwo.files import replace_file
from uwo.git.repository import Repository
from uwo.routing.decision import Decision
from uwo.routing.request import Request
from uwo.routing.tiers import Tier
from uwo.run.stop import Status, Stop
from uwo.run.tasks import Work
from uwo.suggestions import suggest
from uwo.workflows.registry import Registry

# The request of every run from the spec. Which tasks it means is in the journal.
SPEC_REQUEST = Request("Implement the tasks that are listed.", shape="implementation")


@dataclass(frozen=True)
class Order:
    """What the user is asked to authorize."""

    base: str
    request: Request
    shape: str
    tier: Tier
    # None if one has to be acquired first.
    workflow: str | None
    budget: Mapping[str, float]
    known_red: Sequence[str] = ()
    fix: Sequence[str] = ()
    spec_tasks: Sequence[str] | None = None


def make_order(
    repository: Repository, base: str, registry: Registry, request: Request, decision: Decision
) -> Order:
    found, chosen, policy = decision.classification, decision.resolution.chosen, registry.policy
    assert found and found.shape and found.tier
    if found.tier.exceeds(policy.max_tier):
        message = f"the request is {found.tier}, above the policy's maxTier, {policy.max_tier}"
        raise Stop(Status.HALT, "exceeds-policy", message, "uwo schema policy  # see `maxTier`")
    check_dispatcher(repository, base, registry)
    if repository.revision("refs/heads/uwo"):
        message = "a run works on the branch uwo/RUN, which git can't make beside your branch uwo"
        raise Stop(Status.HALT, "branch-in-the-way", message, "git branch -m uwo uwo-setup")
    if not chosen:
        acquiring(registry, found.shape)
        return Order(base, request, found.shape, found.tier, None, policy.budgets)
    definition = registry.workflows[chosen.ref].definition
    check_equipped(registry, Work(definition, found.shape, found.tier, lambda _: None))
    if any(role.specialist for role in definition.roles.values()):
        choose_specialist(repository, base, registry, request)
    return Order(base, request, found.shape, found.tier, chosen.ref, definition.bounds)


def acquiring(registry: Registry, shape: str) -> Decision:
    """The resolution of the work of making a workflow. It never needs one made in turn."""
    decision = registry.decide(Request("-", shape="acquisition"))
    if shape == "acquisition" or not decision.resolution.chosen:
        message = "no workflow serves the request, and none is active that could make one"
        raise Stop(Status.HALT, "no-acquisition", message, "uwo workflow list")
    definition = registry.workflows[decision.resolution.chosen.ref].definition
    check_equipped(registry, Work(definition, "acquisition", Tier.READ_ONLY, lambda _: None))
    return decision


def check_equipped(registry: Registry, work: Work) -> None:
    barriers, policy = work.definition.barriers, registry.policy
    if not policy.gates and (work.integrates or "gates-ran" in barriers):
        message = ".uwo/policy.yaml names no gate, and with no gate nothing is green"
        raise Stop(Status.HALT, "no-gates", message, "uwo schema policy  # see `gates`")
    if not policy.test and ("test-fails" in barriers or work.given_plan):
        message = ".uwo/policy.yaml does not say how to run one test, as in `test: pytest {test}`"
        raise Stop(Status.HALT, "no-test-command", message, "uwo schema policy  # see `test`")


def gate_names(registry: Registry, typed: Sequence[str]) -> list[str]:
    names = sorted({name.strip().lower() for name in typed})
    for name in names:
        if name not in registry.policy.gates:
            raise UwoError(f"there is no gate {name}; {suggest(name, registry.policy.gates)}")
    return names


def offer(repository: Repository, registry: Registry, order: Order) -> dict[str, Any]:
    policy = registry.policy
    return {
        "workflow": order.workflow,
        "tier": order.tier,
        "scope": list(order.request.scope or policy.scope),
        "tools": list(policy.tools[order.tier]),
        "gates": {name: gate.run for name, gate in policy.gates.items()},
        "budget": dict(order.budget),
        "base": order.base,
        "uncommitted": repository.uncommitted(),
    }


def offer_again(run: Run) -> dict[str, Any]:
    """For a resume, whose budget is what the run began with: nothing that was spent is given back."""
    state = run.state
    registry = run.registry_at(state.opened["base"])
    chosen = registry.decide(run.request).resolution.chosen
    workflow = state.leg.resolved["workflow"] if state.legs else chosen.ref if chosen else None
    opened = state.opened
    order = Order(
        opened["base"], run.request, opened["shape"], Tier(opened["tier"]), workflow, opened["budget"]
    )
    return {"request": " ".join(opened.get("specTasks", ())) or run.request.text} | offer(
        run.repository, registry, order
    )


def open_run(repository: Repository, order: Order) -> Places:
    places = Places(repository, f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{secrets.token_hex(2)}")
    places.folder.mkdir(parents=True, mode=0o700)
    remember_branch(places)
    places.journal().append(
        "opened",
        schemaVersion=1,
        run=places.run,
        base=order.base,
        request=places.store().put(order.request.as_json()),
        shape=order.shape,
        tier=order.tier.value,
        budget=dict(order.budget),
        knownRed=list(order.known_red),
        fix=list(order.fix),
        specTasks=order.spec_tasks and list(order.spec_tasks),
    )
    return places


def remember_branch(places: Places) -> None:
    """The user's branch, which the run fast-forwards when it completes."""
    if not (path := places.folder / "branch").exists():
        replace_file(path, (places.repository.branch() or "").encode(errors="surrogateescape"))
