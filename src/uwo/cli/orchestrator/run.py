import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from uwo import grants
from uwo.cli.orchestrator import _decisions
from uwo.cli.orchestrator._inputs import json_file, request_from, request_parameters
from uwo.cli.orchestrator._output import emit, format_option
from uwo.cli.orchestrator._runs import Opt, grant_options, offer_lines, stops_shown
from uwo.cli.orchestrator._typed import command_line
from uwo.conductor.packets import check_packet
from uwo.conductor.project import Project
from uwo.conductor.running import opening, pinned
from uwo.documents.document import Document
from uwo.documents.schemas import validated
from uwo.errors import UwoError
from uwo.git.repository import Repository
from uwo.routing.request import Request, read_request
from uwo.routing.resolver import Status as Resolved
from uwo.run.stop import Status, Stop

_ID = re.compile(r"([\w./-]+:)?([A-Za-z]{1,8}[-‑–][\w.‑–-]*|[A-Za-z]?)\d[\w.]*")


@click.command("run", short_help="Run a request, or tasks of the spec, to integrated work.")
@request_parameters
@click.option("--packet", metavar="FILE", help="Take the request from a packet of `uwo prepare`.")
@click.option("--tasks", "all_tasks", is_flag=True, help="Run all the open tasks of the spec.")
@click.option(
    "--fix", multiple=True, metavar="GATE", help="This gate is red, and the run is to make it green."
)
@click.option("--known-red", multiple=True, metavar="GATE", help="This gate is red, and may stay as it is.")
@click.option("--dry-run", is_flag=True, help="Show what would be authorized, and stop.")
@grant_options
@click.option("--granted", is_flag=True, help="Do what the user has just typed after /uwo in this session.")
@format_option
@click.pass_context
def command(context: click.Context, /, output_format: str, granted: bool, **options: Any) -> None:
    """Run a request on its own branch, and fast-forward yours when every barrier is green.

    REQUEST may be ids of the spec's tasks, such as T-3. It shows the workflow, scope, tools and budget, and asks first.
    """
    repository = Repository(Path.cwd())
    with stops_shown(output_format):
        if granted:
            if any(options.values()):
                raise UwoError("--granted takes the request and its options from the grant; give none")
            _run_typed(context, repository, output_format)
            return
        opt = Opt(options.pop("authorize"), options.pop("consent"), is_typed=context.obj == "typed")
        fix, known_red, dry_run = options.pop("fix"), options.pop("known_red"), options.pop("dry_run")
        if (packet := options.pop("packet")) and any(options.values()):
            raise UwoError("--packet holds the request; give no other, and no hint")
        ids = _task_ids(options)
        request = (
            _prepared(packet) if packet else request_from(options) if ids is None else _for_tasks(options)
        )
        base = pinned.committed_base(repository)
        registry = pinned.registry_at(repository, base)
        decision = registry.decide(request)
        if packet and (changed := check_packet(registry, json_file(packet))[1]):
            message = f"resolving again gives another packet; what differs: {', '.join(changed)}"
            raise Stop(Status.STALE, "stale-packet", message, "uwo prepare REQUEST")
        if decision.resolution.status not in (Resolved.RESOLVED, Resolved.NEEDS_ACQUISITION):
            _decisions.report(output_format, _decisions.summary(decision))
        order = opening.make_order(repository, base, registry, request, decision)
        order = replace(
            order, fix=opening.gate_names(registry, fix), known_red=opening.gate_names(registry, known_red)
        )
        if ids is None:
            offer = opening.offer(repository, registry, order)
        else:
            from uwo.conductor.running import spec_plan

            order, waves = spec_plan.order_tasks(repository, registry, order, ids)
            planned = [[{"task": task.id, "scope": task.scope} for task in wave] for wave in waves]
            excess = spec_plan.excess(order.budget, registry.policy)
            if excess and not dry_run:
                raise Stop(Status.HALT, "exceeds-policy", excess, "uwo run --tasks --dry-run")
            offer = opening.offer(repository, registry, order) | {"waves": planned, "excess": excess}
        if dry_run:
            emit(output_format, {"status": "dry-run"} | offer, offer_lines(offer))
            return
        Project(repository.root).out()
        places = opening.open_run(repository, order)
    from uwo.cli.orchestrator import resume

    resume.carry_on(places, opt, output_format, offer=offer)


def _task_ids(options: dict[str, Any]) -> list[str] | None:
    """None for a request in words, and no id for all the open tasks."""
    words = " ".join(options["words"]).replace(",", " ").split()
    are_ids = bool(words) and all(map(_ID.fullmatch, words))
    if options.pop("all_tasks") and not are_ids:
        if words or options["file"]:
            raise UwoError("--tasks runs the spec's open tasks; give no request with it")
        return []
    return words if are_ids else None


def _prepared(packet: str) -> Request:
    return read_request(Document(packet, validated(json_file(packet), "packet").value["request"]))


def _for_tasks(options: dict[str, Any]) -> Request:
    return request_from(options | {"words": [opening.SPEC_REQUEST.text], "shape": opening.SPEC_REQUEST.shape})


def _run_typed(context: click.Context, repository: Repository, output_format: str) -> None:
    session = os.environ.get("CLAUDE_CODE_SESSION_ID")
    if not (typed := session and grants.take(str(repository.git_folder), session)):
        message = "the user has not just typed /uwo in this session, or that grant has been used"
        raise Stop(Status.AWAITING_AUTHORIZATION, "no-grant", message, "/uwo REQUEST")
    from uwo.cli.orchestrator import resume

    name, arguments = command_line(typed)
    chosen = resume.command if name == "resume" else command
    with chosen.make_context(
        name, ["--format", output_format, *arguments], context.parent, obj="typed"
    ) as inner:
        chosen.invoke(inner)
