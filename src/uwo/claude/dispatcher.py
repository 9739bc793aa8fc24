"""The one workflow script, generated from the registry. It runs a wave's workers and decides nothing."""

import json
import re

from uwo.data import PACKAGED
from uwo.workflows.lifecycle import State
from uwo.workflows.registry import Registry

NAME = "uwo-wave"
PATH = f".claude/workflows/{NAME}.js"


def generate(registry: Registry) -> str:
    active = {ref: w.definition for ref, w in sorted(registry.workflows.items()) if w.state is State.ACTIVE}
    snapshot = {
        "digest": registry.digest,
        "workflows": {
            ref: {"digest": d.digest, "parallel": d.bounds["parallel"]} for ref, d in active.items()
        },
    }
    template = (PACKAGED / "dispatcher.js").read_text("utf-8")
    return template.replace("SNAPSHOT", json.dumps(snapshot, indent=2))


def fault(script: bytes | None, registry: Registry) -> str | None:
    """`missing`, `nesting` or `drift`, if the script is not what the registry gives."""
    if script is None:
        return "missing"
    text = script.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    if text == generate(registry):
        return None
    return "nesting" if re.search(r"\bworkflow\s*\(", text) else "drift"
