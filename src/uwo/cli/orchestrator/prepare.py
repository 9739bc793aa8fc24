import os
from pathlib import Path
from typing import Any

import click

from uwo.cli.orchestrator._decisions import report, summary
from uwo.cli.orchestrator._inputs import json_file, request_from, request_parameters
from uwo.cli.orchestrator._output import format_option
from uwo.conductor.loading import load_registry
from uwo.conductor.packets import build_packet, check_packet, store_packet
from uwo.conductor.project import Project
from uwo.errors import UwoError


@click.command("prepare", short_help="Resolve a request and keep it for later.")
@request_parameters
@click.option("--check", metavar="PACKET", help="Resolve a packet's request again, and compare.")
@format_option
def command(output_format: str, check: str | None, **options: Any) -> None:
    """Resolve a request and keep it as a packet under .uwo/out/."""
    project = Project.around(Path.cwd())
    if check is not None:
        if any(options.values()):
            raise UwoError("--check takes the request from the packet; give no request or hint")
        report(output_format, _checked(project, check))
        return
    request = request_from(options)
    registry = load_registry(project)
    decision = registry.decide(request)
    packet = build_packet(registry, request, decision)
    path = os.path.relpath(store_packet(project, packet)) if packet else None
    report(output_format, summary(decision) | {"packet": path})


def _checked(project: Project, path: str) -> dict[str, Any]:
    decision, changed = check_packet(load_registry(project), json_file(path))
    result = summary(decision) | {"packet": path}
    if not changed:
        return result
    return result | {
        "status": "STALE",
        "reason": "stale-packet",
        "message": f"resolving again gives another packet; what differs: {', '.join(changed)}",
        "workflow": None,
        "receipt": None,
        "next": "uwo prepare REQUEST",
    }
