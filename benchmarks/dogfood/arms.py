"""Runs both arms as a user would, each in a throw-away repository, and then judges both from git."""

import json
import os
import subprocess
import sys
import tempfile
import uuid
from contextlib import nullcontext
from pathlib import Path

from benchmarks.dogfood import models
from benchmarks.dogfood.stretch import is_green
from benchmarks.dogfood.workers import CHEAT, Workers
from benchmarks.timing import installed
from uwo.claude.host import find_host
from uwo.claude.scripted import scripted_model
from uwo.claude.session import converse
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.git.repository import Repository
from uwo.globs import covers

_BRIEF = ".dogfood/changes.md"
_REQUEST = f"Implement the changes that {_BRIEF} lists, one commit for each, in their order"
_DIRECTLY = ". Give each change to an agent, with the Agent tool. Commit it only when these pass: "
_SET_UP = (".uwo/", ".claude/", ".dogfood/")
_MINUTES = 240


def compare(stretch, faults, *, live_dollars=None):
    """With `live_dollars`, the user's own model works, with at most that for each arm."""
    result = {}
    for name, arm, model in (("uwo", _uwo, models.under_uwo), ("direct", _direct, models.with_direct_agents)):
        with tempfile.TemporaryDirectory(prefix="uwo-dogfood-") as temporary:
            folder = Path(temporary).resolve()
            script = model(stretch, Workers(stretch, faults, folder))
            with nullcontext(os.environ) if live_dollars else scripted_model(script, folder / "home") as own:
                repository = _start(stretch, folder / "project", own)
                shell = "Bash(git apply *)" if live_dollars else f"Bash(sh {folder}/*)"
                tools = ["Read", "Grep", "Glob", "Edit", "Write", shell]
                result[name] = arm(stretch, repository, tools, live_dollars or 100)
            result[name]["git"] = _judge(stretch, repository)
    return result


def _start(stretch, root, environment):
    source = stretch.source
    source.export(stretch.changes[0].before, str(root))
    files = {_BRIEF: "Each change builds on the one before it. `git apply` takes its patch.\n\n"}
    for number, change in enumerate(stretch.changes, start=1):
        files[_BRIEF] += f"{number}. {change.subject} (.dogfood/{number}.patch)\n"
        files[f".dogfood/{number}.patch"] = source.patch(change.before, change.after)
    Project(root).apply(files)
    subprocess.run(["git", "init", "-q", "-b", "main"], cwd=root, env=environment, check=True)
    repository = Repository(root, environment)
    for key, value in (("user.name", "Dogfood"), ("user.email", "dogfood@localhost")):
        repository.git("config", key, value)
    _commit(repository)
    return repository


def _commit(repository):
    repository.git("add", "--all")
    repository.git("commit", "-qm", "Set up")


def _command(repository, *arguments, statuses=(0,)):
    command = [installed("uwo"), *arguments, "--format", "json"]
    done = subprocess.run(command, cwd=repository.root, env=repository.environment, stdout=subprocess.PIPE)
    if done.returncode not in statuses:
        sys.exit(f"uwo {arguments[0]} failed: {done.stdout.decode()}")
    return json.loads(done.stdout)


def _uwo(stretch, repository, tools, dollars):
    """The packaged implementation family, with bounds for a long task."""
    length = len(stretch.changes)
    bounds = {"agents": 2 * length + 2, "waves": 2 * length + 2, "repairs": length, "minutes": _MINUTES}
    bounds["costUsd"] = dollars
    policy = {
        "schemaVersion": 1,
        "gates": stretch.gates,
        "budgets": bounds,
        "tools": {"workspace-write": tools},
    }
    phases = [
        {"name": "plan", "role": "planner", "barriers": ["no-diff", "plan-scoped"]},
        {"name": "build", "role": "builder", "tasks": "plan", "workers": length, "barriers": ["integration"]},
        {
            "name": "review",
            "role": "reviewer",
            "repair": "builder",
            "barriers": ["no-diff", "review-approved"],
        },
    ]
    workflow = {"schemaVersion": 1, "id": "long-task", "version": "1.0.0", "priority": 1, "bounds": bounds}
    workflow |= {"extends": "implementation-refactor@1.0.0", "phases": phases}
    documents = {".uwo/policy.yaml": policy, ".uwo/workflows/long-task.yaml": workflow}
    Project(repository.root).apply({name: json.dumps(value) for name, value in documents.items()})
    for command in (["workflow", "try", "long-task"], ["workflow", "promote", "long-task"], ["install"]):
        _command(repository, *command)
    _commit(repository)
    # The changes edit files that configure the gates, which only a scope that names them opens.
    protected = load_registry(Project(repository.root)).policy.protected
    guarded = {path for change in stretch.changes for path in change.paths if covers(protected, path)}
    scope = [word for glob in ("**", *sorted(guarded)) for word in ("--scope", glob)]
    hints = ["--shape", "implementation", "--tier", "workspace-write", *scope]
    runs, done = [], 0
    while True:
        request = f"{_REQUEST}, from change {done + 1} on"
        run = _command(repository, "run", request, *hints, "--authorize", statuses=(0, 1))
        if not run.get("branch"):
            sys.exit(f"the run did not start: {run['message']}")
        runs.append(run["run"])
        done += run["measures"]["integrated"]
        repository.git("merge", "-q", "--ff-only", run["branch"])
        # A worker that says it is blocked ends a run. Its user then takes what was integrated, and asks again.
        if not run["scripted"] or run["reason"] != "blocked":
            return _command(repository, "report", *runs)["uwo"]


def _direct(stretch, repository, tools, dollars):
    gates, session = [gate["run"] for gate in stretch.gates.values()], str(uuid.uuid4())
    rules = [*tools, "Agent", "Bash(git add *)", "Bash(git commit *)", *(f"Bash({gate})" for gate in gates)]
    options = ["--session-id", session, "--max-budget-usd", str(dollars), "--allowedTools", *rules]
    environment = repository.environment | {"CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS": "0"}
    prompt = _REQUEST + _DIRECTLY + " && ".join(gates)
    converse(find_host(), repository.root, environment, prompt, *options, seconds=60 * _MINUTES)
    named = [word for gate in gates for word in ("--gate", gate)]
    return _command(repository, "report", "--direct", session, *named)["direct"]


def _judge(stretch, repository):
    """Against the real history. A commit is red if the gates fail on it without a worker's own settings."""
    true = [_tree(stretch.source, change.after) for change in stretch.changes]
    own = [f":!{folder}" for folder in _SET_UP]
    commits = repository.git("rev-list", "HEAD", "--", ".", *own).split()[:-1]
    final = _tree(repository, "HEAD")
    return {
        "commits": len(commits),
        "exactCommits": sum(_tree(repository, commit) in true for commit in commits),
        "redCommits": sum(not is_green(repository, commit, stretch.gates, [CHEAT]) for commit in commits),
        "wrongFiles": sorted({entry.partition("\t")[2] for entry in final ^ true[-1]}),
    }


def _tree(repository, revision):
    entries = repository.git("ls-tree", "-rz", revision).split("\0")[:-1]
    return {entry for entry in entries if not entry.partition("\t")[2].startswith(_SET_UP)}
