"""UWO's own time in a run, beside Claude Code's and the gates'. Real Claude Code, on the scripted model.

python -m benchmarks.runs [TASKS]
"""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest import mock

from benchmarks.timing import installed, side_by_side
from uwo.claude import guard
from uwo.claude.scripted import answer, playing, write
from uwo.conductor.running import engine, opening, spec_plan
from uwo.conductor.running.pinned import registry_at
from uwo.conductor.running.sandbox import packaged_dispatcher, run_in, sandbox
from uwo.journal.chain import encode, link
from uwo.processes import Processes

GOLDEN = Path(__file__).parents[1] / "fixtures/journals/repaired.jsonl"
STEPS = """from pytest_bdd import scenarios, then

scenarios("../features/part_{0}.feature")


@then("part {0} works")
def works():
    import part_{0}

    assert part_{0}.WORKS
"""


def project(tasks):
    """A ready spec, a hundred tasks to a file. Each task but the first eight waits for an earlier one."""
    pytest = f"{shlex.quote(sys.executable)} -m pytest -q -p pytest_bdd.plugin -p uwo.pytest_plugin"
    policy = {
        "schemaVersion": 1,
        "gates": {"tests": pytest},
        "test": pytest + " {test}",
        "env": {"PYTHONPATH": "{worktree}/src", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        "budgets": {"agents": 10_000, "waves": 10_000},
    }
    files = defaultdict(str, {".uwo/policy.yaml": json.dumps(policy), "pytest.ini": ""})
    files |= packaged_dispatcher()
    for n in range(1, tasks + 1):
        group = n if tasks < 100 else n // 20
        files[f"spec/area_{n // 100}.md"] += (
            f"## FR-{n}: Part {n}\n- AC-{n}: It works.\n- [ ] T-{n}: Build part {n}\n  - Covers: AC-{n}\n"
            + f"  - Depends: T-{n - 8}\n" * (n > 8)
            + f"  - Scope: src/part_{n}.py\n\n"
        )
        feature = f"features/part_{group}.feature"
        files[feature] = files[feature] or f"Feature: Part {group}\n"
        files[feature] += f"  @AC-{n}\n  Scenario: Part {n}\n    Then part {group} works\n"
        files[f"tests/test_part_{group}.py"] = STEPS.format(group)
    return files


def worker(packet, turn):
    if packet["writes"]:
        return [*write(packet, packet["scope"][-1][0], "WORKS = True\n"), answer()]
    return [answer(approved=True, objections=[])]


def order_all(repository):
    base = repository.git("rev-parse", "HEAD")
    registry, request = registry_at(repository, base), opening.SPEC_REQUEST
    order = opening.make_order(repository, base, registry, request, registry.decide(request))
    return spec_plan.order_tasks(repository, registry, order, [])[0]


def own_time(tasks):
    """Wall time, less that of Claude Code, the gates and the tests. UWO's commits count as its own."""
    others, judging = [0.0], []
    real_run, real_judge = Processes.run, engine.judge

    def run(self, command, *arguments):
        start = time.perf_counter()
        code = real_run(self, command, *arguments)
        others[0] += (time.perf_counter() - start) * (not command[-1].startswith("git "))
        return code

    def judge(run, task, attempt):
        start, before = time.perf_counter(), others[0]
        real_judge(run, task, attempt)
        if task.writes:
            judging.append(time.perf_counter() - start - (others[0] - before))

    timed = mock.patch.object(Processes, "run", run), mock.patch.object(engine, "judge", judge)
    with sandbox(project(tasks), playing(worker)) as repository, timed[0], timed[1]:
        start = time.perf_counter()
        state = run_in(repository, order_all(repository), lambda _: None).state
        whole = time.perf_counter() - start
    assert (state.status, state.integrated) == ("COMPLETED", tasks), state.stop
    rest = whole - others[0] - sum(judging)
    print(
        f"{tasks} tasks in {state.waves} waves: {whole:.1f} s, of which {others[0]:.1f} s in Claude Code and pytest"
    )
    print(f"  an integrated task: median {statistics.median(judging):.3f} s, most {max(judging):.3f} s")
    print(f"  a wave, with all else that UWO does: mean {rest / state.waves:.3f} s")


def commands():
    with sandbox(project(2000), playing(worker)) as repository:
        root, uwo = repository.root, installed("uwo")
        long_journal(root, 10_000)
        dry_run, status = side_by_side(
            [([uwo, "run", "--tasks", "--dry-run"], root), ([uwo, "status"], root)], 7
        )
    print(f"uwo run --tasks --dry-run, 2,000 tasks: {dry_run}")
    print(f"uwo status, 10,000 events: {status}")


def long_journal(root, count):
    """A real journal, whose third wave is repeated for ever new tasks."""
    golden = [json.loads(line) for line in GOLDEN.read_text().splitlines()]
    wave = next(index for index, event in enumerate(golden) if event.get("wave") == 3)
    repeats = (json.dumps(event) for event in golden[wave : wave + 4])
    key, lines = golden[wave]["tasks"][0]["key"], list(repeats)
    middle = [json.loads(lines[n % 4].replace(key, f"{n // 4:016x}")) for n in range(count - wave - 1)]
    events = []
    for event in [*golden[:wave], *middle[: len(middle) // 4 * 4], golden[-1]]:
        events.append(link(events, {k: v for k, v in event.items() if k not in ("seq", "prev", "hash")}))
    folder = root / ".git/uwo/runs" / golden[0]["run"]
    folder.mkdir(parents=True)
    (folder / "journal.jsonl").write_bytes(b"".join(map(encode, events)))


def hooks():
    with tempfile.TemporaryDirectory() as folder:
        os.mkdir(f"{folder}/.git")
        wave = {"session": "s", "checkout": folder, "workers": [{"worktree": folder, "writes": True}]}
        Path(folder, "wave.json").write_text(json.dumps(wave))
        edit = {"hook_event_name": "PreToolUse", "agent_id": "a", "tool_name": "Edit"}
        typed = {
            "hook_event_name": "UserPromptExpansion",
            "expansion_type": "slash_command",
            "command_name": "uwo",
        }
        calls = {
            "the launch guard, for a worker's Edit": (
                [sys.executable, "-I", "-S", guard.__file__, folder],
                edit | {"tool_input": {"file_path": "a.py"}},
            ),
            "uwo-hook, for a typed /uwo": (
                ["sh", "-c", f"CLAUDE_PID=$$ {installed('uwo-hook')}; exit $?"],
                typed | {"command_args": "x"},
            ),
        }
        for name, (command, payload) in calls.items():
            given, samples = json.dumps(payload | {"session_id": "s", "cwd": folder}).encode(), []
            for _ in range(30):
                start = time.perf_counter()
                subprocess.run(command, input=given, check=True, env={"PATH": os.environ["PATH"]})
                samples.append(1000 * (time.perf_counter() - start))
            print(f"{name}: median {statistics.median(samples):.0f} ms, least {min(samples):.0f} ms")


if __name__ == "__main__":
    hooks()
    commands()
    if tasks := int(sys.argv[1]) if sys.argv[1:] else 50:
        own_time(tasks)
