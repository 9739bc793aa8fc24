"""A run's state is a fold of its journal. `uwo schema event` describes each event."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from uwo.run.stop import Status, Stop

Event = Mapping[str, Any]

DONE = ("accepted", "held", "integrated")
# A fresh grant covers what an interruption or a lost clone cost, but only so often.
MAX_RESTARTS = 2


class Attempt(NamedTuple):
    """The latest attempt at a task."""

    task: str
    key: str
    phase: str
    number: int
    wave: int
    model: str
    # The target's revision, and the commit that the worker started from: the same, unless work is held.
    base: str
    start: str
    status: str = "dispatched"
    reason: str | None = None
    head: str | None = None
    # Digests of documents in the store.
    answer: str | None = None
    detail: str | None = None
    receipt: str | None = None


@dataclass
class Leg:
    """The part of a run that one workflow does. A run that acquires its workflow has two."""

    resolved: Event
    attempts: dict[str, Attempt] = field(default_factory=dict)
    tries: Counter[str] = field(default_factory=Counter)
    passed: list[str] = field(default_factory=list)
    spent: Counter[str] = field(default_factory=Counter)
    allowance: Counter[str] = field(default_factory=Counter)
    held: Attempt | None = None
    survey: str | None = None

    @property
    def acquires(self) -> bool:
        return bool(self.resolved["purpose"] == "acquisition")


@dataclass
class State:
    opened: Event
    target: str
    status: Status = Status.AWAITING_AUTHORIZATION
    stop: Event | None = None
    granted: bool = False
    legs: list[Leg] = field(default_factory=list)
    # The target before the last integration, where the branch still is if a crash came between.
    previous_target: str | None = None
    preflight: Event | None = None
    waves: int = 0
    # The latest wave: whether its results are in, and whether its barrier has been decided.
    wave: Event | None = None
    in_flight: bool = False
    awaits_barrier: bool = False
    # A person has allowed the wave in flight to run again.
    settled: bool = False
    # What a worker changed in the user's checkout, until the run has halted for it.
    trespass: str | None = None
    integrated: int = 0
    idle_launches: int = 0
    restarts: int = 0
    cost: float = 0
    milliseconds: int = 0
    scripted: bool = False
    _at: int = 0
    _displaced: dict[str, Attempt | None] = field(default_factory=dict)

    @property
    def run(self) -> str:
        return str(self.opened["run"])

    @property
    def leg(self) -> Leg:
        return self.legs[-1]

    @property
    def spent(self) -> Counter[str]:
        return sum((leg.spent for leg in self.legs), Counter())

    @property
    def latest(self) -> list[Attempt]:
        """The attempts at the latest wave's tasks."""
        keys = [entry["key"] for entry in self.wave["tasks"]] if self.wave else []
        return [self.leg.attempts[key] for key in keys if key in self.leg.attempts]

    @property
    def unjudged(self) -> list[Attempt]:
        return [attempt for attempt in self.latest if attempt.status == "answered"]

    def apply(self, event: Event) -> None:
        if self.status is Status.RUNNING and event["event"] not in ("granted", "settled", "cancelled"):
            self.milliseconds += max(0, event["at"] - self._at)
        self._at = event["at"]
        getattr(self, f"_on_{event['event']}")(event)

    def _on_granted(self, event: Event) -> None:
        self.status, self.stop, self.granted, self.idle_launches = Status.RUNNING, None, True, 0

    def _on_resolved(self, event: Event) -> None:
        self.legs.append(Leg(event))

    def _on_gates(self, event: Event) -> None:
        if event["purpose"] == "preflight":
            self.preflight = event
        elif event["purpose"] == "survey":
            self.leg.survey = event["report"]

    def _on_wave(self, event: Event) -> None:
        leg = self.leg
        self.waves, self.wave, self.in_flight = event["wave"], event, True
        leg.spent.update(agents=len(event["tasks"]), waves=1, repairs=event["repair"])
        self._displaced = {entry["key"]: leg.attempts.get(entry["key"]) for entry in event["tasks"]}
        for entry in event["tasks"]:
            leg.tries[entry["key"]] = entry["attempt"]
            leg.attempts[entry["key"]] = Attempt(
                task=entry["task"],
                key=entry["key"],
                phase=entry["phase"],
                number=entry["attempt"],
                wave=event["wave"],
                model=entry["model"],
                base=event["base"],
                start=event["start"],
            )

    def _on_returned(self, event: Event) -> None:
        assert self.wave
        leg, outcomes = self.leg, Counter(result["outcome"] for result in event["results"])
        for result in event["results"]:
            key, outcome = result["key"], result["outcome"]
            if outcome in ("unstarted", "interrupted"):
                del leg.attempts[key]
                if displaced := self._displaced[key]:
                    leg.attempts[key] = displaced
            else:
                leg.attempts[key] = leg.attempts[key]._replace(
                    status="answered" if outcome == "answered" else "rejected",
                    reason=None if outcome == "answered" else f"{outcome}-result",
                    **{name: result.get(name) for name in ("head", "answer", "detail")},
                )
        idle = outcomes["unstarted"] == len(event["results"])
        leg.spent.subtract(
            {"agents": outcomes["unstarted"], "waves": idle, "repairs": idle * self.wave["repair"]}
        )
        if not idle and (outcomes["interrupted"] or outcomes["unstarted"]):
            self._restart(agents=outcomes["interrupted"], waves=1, repairs=self.wave["repair"])
        self.idle_launches = self.idle_launches + 1 if idle else 0
        self.in_flight = self.settled = False
        self.awaits_barrier = outcomes["unstarted"] + outcomes["interrupted"] < len(event["results"])
        self.trespass = event.get("trespass")
        self.cost += event["costUsd"]
        self.scripted |= event["scripted"]

    def _on_settled(self, event: Event) -> None:
        self.status, self.stop, self.settled = Status.AWAITING_AUTHORIZATION, None, True

    def _on_judged(self, event: Event) -> None:
        leg = self.leg
        facts: dict[str, Any] = {name: event.get(name) for name in ("status", "reason", "detail", "receipt")}
        attempt = leg.attempts[event["key"]] = leg.attempts[event["key"]]._replace(**facts)
        if attempt.status == "held":
            leg.held = attempt
        elif attempt.status == "integrated":
            self.previous_target, self.target = event["parent"], event["revision"]
            self.integrated += 1
            if leg.held:
                held = [a for a in leg.attempts.values() if a.status == "held"]
                leg.attempts |= {a.key: a._replace(status="integrated") for a in held}
                leg.held = None

    def _on_barrier(self, event: Event) -> None:
        self.awaits_barrier = False

    def _on_passed(self, event: Event) -> None:
        self.leg.passed.append(event["phase"])

    def _on_retargeted(self, event: Event) -> None:
        self.target, self.previous_target, self.preflight = event["revision"], None, None

    def _on_reopened(self, event: Event) -> None:
        leg = self.leg
        leg.passed = [phase for phase in leg.passed if phase not in event["phases"]]
        lost = [a for a in leg.attempts.values() if a.status != "integrated" and a.phase not in leg.passed]
        for attempt in lost:
            del leg.attempts[attempt.key]
        repeated = [attempt for attempt in lost if attempt.status != "rejected"]
        self._restart(agents=len(repeated), waves=len({attempt.wave for attempt in repeated}))
        # A failure stays charged: its repeat is the repair.
        leg.spent.update(repairs=len(repeated) < len(lost))
        leg.held = leg.survey = self.preflight = None
        self.awaits_barrier = False

    def _on_stopped(self, event: Event) -> None:
        self.status, self.stop = Status(event["status"]), event
        if event["reason"] == "checkout-written":
            self.trespass = None

    def _on_cancelled(self, event: Event) -> None:
        self.status, self.stop = Status.CANCELLED, {"reason": "cancelled"}

    def _restart(self, **amounts: int) -> None:
        self.restarts += 1
        if self.restarts <= MAX_RESTARTS:
            self.leg.allowance.update(amounts)


def fold(events: Iterable[Event]) -> State:
    try:
        opened, *later = events
        state = State(opened, opened["base"])
        for event in later:
            state.apply(event)
    except (ValueError, LookupError, AssertionError) as error:
        message = "the journal's events are not in an order that a run can take"
        raise Stop(
            Status.HALT, "journal-damaged", message, "uwo clean {run} --force  # its branch is kept"
        ) from error
    return state
