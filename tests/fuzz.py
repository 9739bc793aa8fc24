"""Coverage-guided fuzzing of the readers that we wrote. It is run by hand, after `pip install atheris`:

    python -m tests.fuzz TARGET [-max_total_time=60]

Any exception but the product's own is a fault. So is a tree that the bootstrap verifier calls ready
and the production checker does not.
"""

# ruff: noqa: E402
import importlib
import io
import os
import shutil
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout, suppress
from json import dumps, loads
from pathlib import Path

import atheris

REPOSITORY = Path(__file__).parents[1]
FOLDER = Path(tempfile.mkdtemp(prefix="uwo-fuzz-"))
ROOT = FOLDER / "project"

with atheris.instrument_imports(include=["uwo", "verify"]):
    sys.path.append(str(REPOSITORY / "bootstrap"))
    import verify as bootstrap

    for file in sorted((REPOSITORY / "src").glob("uwo/**/*.py")):
        if "lsp" not in file.parts and file.stem != "__main__":
            importlib.import_module(
                ".".join(file.relative_to(REPOSITORY / "src").with_suffix("").parts).removesuffix(".__init__")
            )

from benchmarks.trees import write
from tests.support.projects import READY
from uwo import hook
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.errors import UwoError
from uwo.journal.chain import encode, link, read_chain
from uwo.routing.plan import find_plan
from uwo.routing.workstreams import route_workstreams
from uwo.run.state import fold
from uwo.run.stop import Stop
from uwo.spec.config import load_config
from uwo.spec.reports import github, json, sarif, text
from uwo.spec.rules.catalog import CORE_RULES
from uwo.spec.verify import verify


def check_tree():
    is_whole = False
    with suppress(UwoError):
        report = verify(load_config(str(ROOT)))
        for style in (github, json, sarif, text):
            style.render(report)
        is_whole = not any(diagnostic.finding.rule in CORE_RULES for diagnostic in report.diagnostics)
    return is_whole


def native(path, pattern):
    def target(data):
        (ROOT / path).write_bytes(data)
        is_whole = check_tree()
        with suppress(*bootstrap.REFUSALS):
            (verifier := bootstrap.Verifier(bootstrap.Project(ROOT))).verify()
            assert verifier.findings or is_whole

    write(ROOT, READY)
    return target, [file.read_bytes() for file in REPOSITORY.glob(f"fixtures/**/{pattern}")] + [
        READY[path].encode()
    ]


def dialects():
    """An input's first byte picks the file that the rest replaces."""
    for dialect in (REPOSITORY / "fixtures/dialects").iterdir():
        shutil.copytree(dialect, ROOT / dialect.name)
    files = [(file, file.read_bytes()) for file in sorted(ROOT.rglob("*")) if file.is_file()]

    def target(data):
        file, before = files[data[0] % len(files) if data else 0]
        file.write_bytes(data[1:])
        text.render(verify(load_config(str(ROOT / file.relative_to(ROOT).parts[0]))))
        file.write_bytes(before)

    return target, [bytes([index]) + before for index, (_, before) in enumerate(files)]


def plan():
    def target(data):
        with suppress(UwoError):
            for number, workstream in enumerate(route_workstreams(find_plan(data.decode(errors="replace")))):
                workstream.as_entry(number)

    seed = b'{"task_type": "Development", "workstreams": [{"name": "a", "type": "research", "recipe": "b"}]}'
    return target, [seed, b"Here:\n```json\n" + seed + b"\n```"]


def journal():
    """Changed events are hashed anew too, or none would get past the chain."""

    def target(data):
        with suppress(Stop):
            fold(read_chain(data, "journal").events)
        events = []
        with suppress(ValueError, AttributeError, RecursionError, UwoError):
            for fields in map(loads, data.splitlines()):
                events.append(
                    link(events, {k: v for k, v in fields.items() if k not in ("seq", "prev", "hash")})
                )
        with suppress(Stop):
            fold(read_chain(b"".join(map(encode, events)), "journal").events)

    return target, [file.read_bytes() for file in REPOSITORY.glob("fixtures/journals/*")]


def payload():
    def target(data):
        sys.stdin, sys.argv = io.TextIOWrapper(io.BytesIO(data)), ["uwo-hook", "hard"]
        with redirect_stdout(io.StringIO()) as said, redirect_stderr(io.StringIO()):
            hook.main()
        assert '"allow"' not in said.getvalue()

    write(ROOT, {".git/HEAD": ""})
    os.environ.update(CLAUDE_PROJECT_DIR=str(ROOT), CLAUDE_PID=str(os.getpid()))
    common = {"session_id": "s", "cwd": str(ROOT), "hook_event_name": "PreToolUse"}
    events = [
        {"tool_name": "Agent", "tool_input": {"subagent_type": "Explore"}},
        {"tool_name": "Workflow", "tool_input": {"name": "a", "script": "b"}},
        {
            "hook_event_name": "UserPromptExpansion",
            "command_name": "uwo",
            "expansion_type": "slash_command",
            "command_args": "a",
        },
    ]
    return target, [dumps(common | event).encode() for event in events]


def registry():
    """A workflow, policy, rules or profiles file, picked by the input's first byte."""
    names = ["workflows/a.yaml", "policy.yaml", "rules/a.yaml", "profiles.yaml"]
    samples = ["workflows/bugfix-investigation.yaml", "policy.yaml", "rules/shapes.yaml", "profiles.yaml"]

    def target(data):
        write(ROOT / ".uwo", {(name := names[data[0] % len(names) if data else 0]): data[1:]})
        with suppress(UwoError):
            load_registry(Project(ROOT))
        (ROOT / ".uwo" / name).unlink()

    return target, [
        bytes([n]) + (REPOSITORY / "src/uwo/data" / path).read_bytes() for n, path in enumerate(samples)
    ]


TARGETS = {
    "registry": registry,
    "plan": plan,
    "journal": journal,
    "payload": payload,
    "markdown": lambda: native("spec/library.md", "*.md"),
    "gherkin": lambda: native("features/loans.feature", "*.feature"),
    "python": lambda: native("tests/test_loans.py", "*.py"),
    "settings": lambda: native("pyproject.toml", "pyproject.toml"),
    "dialects": dialects,
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]()
    write(FOLDER / "corpus", {str(number): seed for number, seed in enumerate(seeds)})
    atheris.Setup(
        [sys.argv[0], str(FOLDER / "corpus"), f"-artifact_prefix={FOLDER}/", "-timeout=10", *sys.argv[2:]],
        target,
    )
    atheris.Fuzz()
