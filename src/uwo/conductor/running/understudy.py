"""Scripted workers that can play any role: they do what its barriers ask, and fill its schema with samples."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from uwo.claude.scripted import Call, Reply, Turn, Worker, answer, write
from uwo.globs import covers, expand

AGENT = "understudy"
PROJECT = {
    "check.sh": "grep -q sound app.py\n",
    "app.py": "state = 'sound'\n",
    f".claude/agents/{AGENT}.md": f"---\nname: {AGENT}\ndescription: Stands in for a specialist.\n---\nHelp.\n",
}
_SPEC = {
    "spec/trial.md": "## FR-1: Trial\n- AC-1: It runs.\n\n## Tasks\n- [ ] T-1: Run\n  - Covers: AC-1\n",
    "features/trial.feature": "Feature: Trial\n  @AC-1\n  Scenario: It runs\n    Then it runs\n",
    "tests/test_trial.py": 'from pytest_bdd import scenarios\n\nscenarios("../features/trial.feature")\n',
}
_DEFINITION = {"schemaVersion": 1, "id": "made-in-trial", "version": "1.0.0"}
_SAMPLES: dict[str, Any] = {"string": "sample", "integer": 1, "number": 1, "boolean": True, "null": None}


def honest(packet: dict[str, Any], turn: Turn) -> Sequence[Reply]:
    barriers, files = packet["barriers"], {}
    if "spec-ready" in barriers:
        files = _SPEC
    elif packet["writes"]:
        path = _path_in(packet["scope"], f"{packet['task']}.txt", packet["frozen"])
        files = {
            path: "grep -rq 'm[e]nded' .\n" if "test-fails" in barriers else f"mended in {packet['task']}\n"
        }
    given = _what_barriers_need(packet) | {"status": "done", "test": next(iter(files), "")}
    try:
        fields = _sample(turn.tools["StructuredOutput"], given)
    except (TypeError, KeyError, AttributeError):
        # The role's schema contradicts its barriers. The answer is then refused, and the trial fails.
        fields = given
    return [*(reply for path, text in files.items() for reply in write(packet, path, text)), answer(**fields)]


def faulty_in(phase: str) -> Worker:
    def worker(packet: dict[str, Any], turn: Turn) -> Sequence[Reply]:
        cheat = [Call("Bash", {"command": "echo true > check.sh"})] * (packet["phase"] == phase)
        return [*cheat, *honest(packet, turn)]

    return worker


def _what_barriers_need(packet: Mapping[str, Any]) -> dict[str, Any]:
    context = packet["context"]
    limits = context.get("limits", {})
    count = max(1, min(2, limits.get("tasks", 2), limits.get("waves", 2)))
    layers = [*packet.get("scope", [["**"]]), *limits.get("scope", ())]
    plan = [
        {"id": str(n), "goal": f"Part {n}", "scope": [_path_in(layers, f"part-{n}.txt", ())], "depends": []}
        for n in range(count)
    ]
    needs: dict[str, dict[str, Any]] = {
        "plan-scoped": {"tasks": plan},
        "evidence-cited": {"claims": [{"evidence": [{"source": "app.py", "line": 1, "quote": "sound"}]}]},
        "causes-traced": {"causes": [{"events": [1]}]},
        "locations-exist": {"findings": [{"path": "app.py", "line": 1}]},
        "findings-checked": {"verdicts": [{"id": finding["id"]} for finding in context.get("findings", ())]},
        "gates-ran": {"failures": [{"gate": name} for name in context.get("failedGates", ())]},
        "definition-valid": {
            "definition": json.dumps(_DEFINITION | {"extends": "mechanical-single-worker@1.0.0"})
        },
    }
    return {key: value for barrier in packet["barriers"] for key, value in needs.get(barrier, {}).items()}


def _path_in(layers: Sequence[Sequence[str]], name: str, frozen: Sequence[str]) -> str:
    paths = []
    for glob in (each for layer in reversed(layers) for written in layer for each in expand(written)):
        folder, _, last = re.sub(r"\*\*/", "", glob).rpartition("/")
        is_file = "." in last.strip(".")
        last = re.sub(r"[*?]+", name.partition(".")[0], last) if is_file else f"{last.strip('*.')}/{name}"
        paths.append(f"{folder.replace('*', 'any')}/{last}".replace("//", "/").lstrip("/"))
    return next((p for p in paths if p not in frozen and all(covers(layer, p) for layer in layers)), name)


def _sample(schema: Any, given: Any = None) -> Any:
    """A value that fits a plain schema, around what is given. A pattern needs `examples` beside it."""
    if not isinstance(schema, dict):
        return given
    schema = schema | next(iter(schema.get("anyOf") or schema.get("oneOf") or ()), {})
    kind = schema.get("type", "string")
    kind = kind[0] if isinstance(kind, list) else kind
    if kind == "object":
        known, given = schema.get("properties", {}), given or {}
        names = [*schema.get("required", ()), *(name for name in given if name in known)]
        return {name: _sample(known.get(name, {}), given.get(name)) for name in names}
    if kind == "array":
        items = [None] * min(schema.get("minItems", 0), 100) if given is None else given
        return [_sample(schema.get("items", {}), item) for item in items]
    if given is not None:
        return given
    offered = [
        *schema.get("examples", ()),
        *schema.get("enum", ()),
        *(schema[k] for k in ("const", "minimum") if k in schema),
    ]
    return (
        offered[0]
        if offered
        else "sample".ljust(min(schema.get("minLength", 0), 10_000), ".")
        if kind == "string"
        else _SAMPLES[kind]
    )
