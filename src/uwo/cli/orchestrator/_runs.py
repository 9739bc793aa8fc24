"""What the commands that start, resume and show a run share: authorization, progress and the outcome."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import click

from uwo.cli.orchestrator._output import emit, fields, table
from uwo.conductor.running.view import stop_view
from uwo.routing.tiers import Tier
from uwo.run.stop import Status, Stop, listed
from uwo.terminal import printable


def grant_options(command: Callable[..., None]) -> Callable[..., None]:
    outward = click.Choice([tier.value for tier in Tier if tier.outward], case_sensitive=False)
    consent = click.option(
        "--consent", type=outward, help="Agree to work of this tier; --authorize does not."
    )
    return click.option("--authorize", is_flag=True, help="Say yes, for scripts and CI.")(consent(command))


def in_claude_code() -> bool:
    return "CLAUDECODE" in os.environ


def tell(line: str) -> None:
    # A closed terminal or pipe must not end a run half way through a step.
    with suppress(OSError):
        click.echo(printable(line), err=True)


@dataclass(frozen=True)
class Opt:
    """How the user has opted in so far."""

    authorize: bool
    consent: str | None
    # The command line is what the user typed after /uwo.
    is_typed: bool

    def obtain(self, offer: Mapping[str, Any]) -> str:
        """Shows the offer, and returns the way in which it was granted."""
        for line in offer_lines(offer):
            tell(line)
        tier = Tier(offer["tier"])
        consent = f" --consent {tier}" * tier.outward
        can_ask = not in_claude_code() and not self.authorize and sys.stdin.isatty()
        if self.is_typed or (self.authorize and not in_claude_code()):
            via = "session" if self.is_typed else "flag"
        elif can_ask and _ask("Run it? [y/N]") in ("y", "yes"):
            via = "terminal"
        elif in_claude_code():
            message = "only the user can grant a run; inside Claude Code, they type the command below"
            raise Stop(Status.AWAITING_AUTHORIZATION, "no-grant", message, "/uwo resume {run}" + consent)
        else:
            message = "nothing has been run or changed"
            raise Stop(
                Status.AWAITING_AUTHORIZATION, "no-grant", message, "uwo resume {run} --authorize" + consent
            )
        if tier.outward and self.consent != tier:
            if not can_ask or _ask(f"This work is {tier}. To agree, type {tier}") != tier:
                command = "/uwo resume {run}" if self.is_typed else "uwo resume {run} --authorize"
                message = f"work of the tier {tier} needs a consent of its own"
                raise Stop(Status.AWAITING_AUTHORIZATION, "no-consent", message, command + consent)
        return via


def _ask(question: str) -> str:
    try:
        return str(click.prompt(question, default="", show_default=False, err=True)).strip().lower()
    except click.Abort:
        return ""


def end_on_signals() -> None:
    """A closed terminal and `uwo cancel` end a run as Ctrl-C does."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def offer_lines(offer: Mapping[str, Any]) -> list[str]:
    budget, unseen = offer["budget"], offer["uncommitted"]
    counts = _counts(budget, "agents", "waves", "repairs", "minutes")
    lines = fields(
        {
            "request": offer.get("request"),
            "workflow": offer["workflow"] or "none fits; one is made, tried and committed first",
            "tier": offer["tier"],
            "scope": ", ".join(offer["scope"]),
            "tools": ", ".join(offer["tools"]),
            "gates": "; ".join(offer["gates"].values()),
            "budget": f"at most {counts}, ${budget['costUsd']}",
            "too large": offer.get("excess"),
            "note": unseen and f"workers will not see your uncommitted work in {listed(unseen, 3)}",
        }
    )
    waves = enumerate(offer.get("waves", ()), start=1)
    rows = [(f"wave {n}", task["task"], ", ".join(task["scope"])) for n, wave in waves for task in wave]
    return lines + table(rows)


@contextmanager
def stops_shown(output_format: str, run: str | None = None) -> Iterator[None]:
    try:
        yield
    except Stop as stop:
        show(output_format, stop_view(stop, run))


def show(output_format: str, view: Mapping[str, Any], good: tuple[Status, ...] = (Status.COMPLETED,)) -> None:
    emit(output_format, view, view_lines(view))
    if view["status"] not in good:
        raise click.exceptions.Exit(1)


def view_lines(view: Mapping[str, Any]) -> Iterator[str]:
    if report := view.get("report"):
        yield from (*_outline(report), "")
    rows = [_task_row(task) for task in view.get("tasks", ())]
    if rows:
        yield from (*table(rows), "")
    headline, *details = view["message"].split("\n")
    spent = view.get("measures")
    counts = spent and _counts(spent, "agents", "waves", "repairs")
    cost = spent and ("scripted model" if view["scripted"] else f"${spent['costUsd']:.2f}")
    yield from fields(
        {
            "run": view["run"],
            "workflow": view.get("workflow"),
            "spent": spent and f"{counts}, {spent['seconds']:.1f} s, {cost}",
            "status": f"{view['status']} ({view['reason']}): {headline}",
            "next": view["next"],
        }
    )
    yield from (f"  {line}" for line in details)


def _task_row(task: Mapping[str, Any]) -> tuple[str, ...]:
    status = task["status"] + (f" ({task['reason']})" if task["reason"] else "")
    kept = f"git show {task['head'][:10]}" if task["status"] == "rejected" and task["head"] else ""
    return task["task"], f"wave {task['wave']}", task["model"], status, kept


def _counts(amounts: Mapping[str, float], *names: str) -> str:
    return ", ".join(f"{amounts[name]} {name[:-1] if amounts[name] == 1 else name}" for name in names)


def _outline(value: Any) -> list[str]:
    """A report as indented text, with nothing cut or quoted."""
    if isinstance(value, list) and value:
        items = map(_outline, value)
        return [("  " if number else "- ") + line for item in items for number, line in enumerate(item)]
    if not isinstance(value, dict) or not value:
        return ["none"] if value in ([], {}, None, "") else str(value).strip().split("\n")
    lines = []
    for key, item in value.items():
        inner = _outline(item)
        is_short = len(inner) == 1 and not (item and isinstance(item, list | dict))
        lines += [f"{key}: {inner[0]}"] if is_short else [f"{key}:", *(f"  {line}" for line in inner)]
    return lines
