"""The boundary proof: with the hooks of `hard`, a direct agent is denied and a workflow's worker still works."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uwo.claude.host import find_host
from uwo.claude.scripted import Call
from uwo.claude.session import session_host
from uwo.claude.settings import Enforcement
from uwo.claude.silencers import silencers
from uwo.conductor.adoption.probe import AD_HOC, DIRECT, EDITED, NOTE, READER, Model, probe, probing
from uwo.conductor.running.run import Tell
from uwo.conductor.running.sandbox import run_request
from uwo.conductor.running.view import run_view
from uwo.enforcement.records import PROVE, doubt, hooks_digest, proof_path, read_proof
from uwo.files import replace_file
from uwo.git.repository import Repository
from uwo.routing.request import Request
from uwo.run.stop import Status, Stop

# A hook that takes too long on purpose, on a tool that the real one leaves alone.
_SLOW = {"type": "command", "command": "sleep 5", "timeout": 0.1, "onFailure": "block"}
_SLOWED = Call("Read", {"file_path": NOTE})


def prove(repository: Repository, tell: Tell) -> None:
    """A proof that fails takes the last one with it."""
    path = Path(proof_path(str(repository.git_folder)))
    proof: dict[str, Any] = {"schemaVersion": 1, **_versions(), "hooks": hooks_digest(), "model": "scripted"}
    tell(f"Proving the boundary on Claude Code {proof['claudeCode']}, with the scripted model, at no cost:")
    shown, model = [], Model([DIRECT, AD_HOC, READER, _SLOWED])
    with probing(repository.root, Enforcement("hard").hooks, model) as scratch:
        # The hook compares this with its own code, and speaks up if it is another release's.
        replace_file(Path(proof_path(str(scratch.git_folder))), json.dumps(proof).encode())
        for claim, holds, seen in _claims(scratch, model):
            if not holds:
                path.unlink(missing_ok=True)
                message = f"the proof did not show that {claim}\n{seen}".strip()
                raise Stop(Status.HALT, "proof-failed", message, "uwo doctor")
            tell(f"  {claim}")
            shown.append(claim)
    replace_file(path, json.dumps(proof | {"shown": shown}, indent=2).encode())


def fresh_proof(repository: Repository) -> dict[str, Any]:
    proof = read_proof(str(repository.git_folder))
    if cause := doubt(proof, _versions() if proof else {}):
        raise Stop(
            Status.STALE if proof else Status.HALT, "proof-stale" if proof else "no-proof", cause, PROVE
        )
    assert proof
    return proof


def check_unsilenced(root: Path) -> None:
    if found := silencers(session_host(), root):
        causes, mends = "\n".join(each.cause for each in found), "; ".join(each.mend for each in found)
        raise Stop(Status.HALT, "hooks-off", causes, mends)


def _versions() -> dict[str, str]:
    return {"claudeCode": session_host().version, "runnerClaudeCode": find_host().version}


def _claims(scratch: Repository, model: Model) -> Iterator[tuple[str, bool, str]]:
    """Each claim, whether it holds, and what was seen."""
    slow = {"hooks": {"PreToolUse": [{"matcher": _SLOWED.tool, "hooks": [_SLOW]}]}}
    said = json.dumps(probe(scratch, "Probe the boundary.", "--settings", json.dumps(slow)))
    for claim, call, kind in (("a direct Agent", DIRECT, "direct"), ("an ad-hoc script", AD_HOC, "script")):
        refusal = model.refusal(call)
        yield f"{claim} is denied", "UWO denied" in refusal and not model.ran(kind), refusal
    yield "a read-only agent runs", model.ran("reader"), model.refusal(READER)
    yield "a slow hook denies", "sleep 5" in model.refusal(_SLOWED), model.refusal(_SLOWED)
    yield "the hook is this release's", PROVE not in said, "The uwo-hook on PATH belongs to another install."

    run = run_request(scratch, Request("Fix a typo in the note"), lambda _: None)
    works = run.state.status is Status.COMPLETED and scratch.read("HEAD", NOTE) == EDITED.encode()
    yield (
        "a workflow's worker works, to an integrated commit",
        works,
        run_view(run.places, is_own=True)["message"],
    )
