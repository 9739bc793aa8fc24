"""What a run did, counted from its journal alone."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from uwo.run.state import Event, State


def measures(events: Sequence[Event], state: State) -> dict[str, Any]:
    """`results` counts workers by how they ended, and `rejections` those that answered, by what was wrong."""
    results: Counter[str] = Counter()
    judged: Counter[str] = Counter()
    rejections: Counter[str] = Counter()
    barriers: Counter[str] = Counter()
    closed_gates = 0
    for event in events:
        if event["event"] == "returned":
            results.update(result["outcome"] for result in event["results"])
        elif event["event"] == "barrier":
            barriers[event["status"]] += 1
        elif event["event"] == "judged":
            judged[event["status"]] += 1
            if event["status"] == "rejected":
                rejections[event["reason"]] += 1
            elif event["status"] == "integrated":
                closed_gates += list(event["gates"].values()).count("green")
    spent = state.spent
    return {
        **{name: spent[name] for name in ("agents", "waves", "repairs")},
        "seconds": state.milliseconds / 1000,
        "costUsd": round(state.cost, 6),
        "integrated": judged["integrated"],
        "closedGates": closed_gates,
        "barriers": dict(barriers),
        "results": dict(results),
        "rejections": dict(rejections),
    }
