"""What a run may still spend. Its workflow's bounds and its grant's budget both hold."""

from collections import Counter

from uwo.run.state import State


def left(state: State) -> dict[str, float]:
    leg, budget, spent = state.leg, state.opened["budget"], state.spent
    bounds = leg.resolved["bounds"]
    allowance = sum((each.allowance for each in state.legs), Counter[str]())
    counted = {
        name: min(
            bounds[name] + leg.allowance[name] - leg.spent[name], budget[name] + allowance[name] - spent[name]
        )
        for name in ("agents", "waves", "repairs")
    }
    minutes = min(budget["minutes"], sum(each.resolved["bounds"]["minutes"] for each in state.legs))
    cost = min(budget["costUsd"], sum(each.resolved["bounds"]["costUsd"] for each in state.legs))
    return counted | {
        "parallel": min(bounds["parallel"], budget["parallel"]),
        "minutes": minutes - state.milliseconds / 60_000,
        "costUsd": cost - state.cost,
    }


def exhausted(state: State, *, repair: bool) -> str | None:
    """The budget that does not allow another wave."""
    remaining = left(state)
    names = ("repairs",) * repair + ("agents", "waves", "minutes", "costUsd")
    return next((name for name in names if remaining[name] <= 0), None)
