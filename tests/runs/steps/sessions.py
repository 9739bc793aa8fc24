"""The user's own session, and the hook that it meets."""

import json
import os
import sys
from pathlib import Path

import pytest
from pytest_bdd import given, parsers, when

from tests.runs.workshop import BIN
from uwo.claude.host import bundled, find_host
from uwo.claude.launch import LAUNCH_PROMPT
from uwo.claude.scripted import Call
from uwo.claude.settings import Enforcement
from uwo.conductor.adoption.modes import set_enforcement
from uwo.conductor.project import Project
from uwo.enforcement.records import hooks_digest

SCRIPT = "export const meta = {{name: 'saved', description: 'd'}}\nreturn await agent('{}')"
HOOKS = {"crashes": "exit 2", "is slow": "sleep 30", "lets everything through": "exit 0"}
# The least that Claude Code takes for a server of the Model Context Protocol.
SERVER = """
import json, sys
tool = {"name": "Agent", "description": "The product's.", "inputSchema": {"type": "object"}}
for line in sys.stdin:
    request = json.loads(line)
    result = {
        "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}},
                       "serverInfo": {"name": "shop", "version": "1"}},
        "tools/list": {"tools": [tool]},
        "tools/call": {"content": [{"type": "text", "text": "served"}]},
    }.get(request["method"])
    if "id" in request:
        answer = {"result": result} if result else {"error": {"code": -32601, "message": "unknown"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
"""


@pytest.fixture
def options():
    """Of the user's session."""
    return ["--allowedTools", "Bash", "Write", "Workflow", "mcp__shop"]


def converse(shop, replies, options, subagent=lambda turn: "Done."):
    """The events of a session whose model says these in turn."""

    def main(turn):
        if LAUNCH_PROMPT in turn.text:
            return None
        if turn.agent:
            return subagent(turn)
        return replies[turn.step] if turn.step < len(replies) else None

    shop.cast.main = main
    shop.cast.turns.clear()
    done = shop.claude("Go on.", "--output-format", "stream-json", "--verbose", *options)
    assert done.returncode == 0, done.stdout + done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def agent(prompt, **more):
    return Call("Agent", {"description": "Work", "prompt": prompt, "run_in_background": False, **more})


def call_for(shop, attempt, mark):
    """The call, and whether it starts an agent whose prompt is the mark."""
    if attempt.startswith("the command "):
        return Call("Bash", {"command": attempt.removeprefix("the command ")}), False
    if attempt.startswith("the agent "):
        return agent(mark, subagent_type=attempt.removeprefix("the agent ")), True
    if attempt in ("a saved workflow", "a script from a file"):
        shop.write(".claude/workflows/saved.js", SCRIPT.format(mark))
    return {
        "a development agent": (agent(mark, subagent_type="general-purpose"), True),
        "an agent with no type": (agent(mark), True),
        "an ad-hoc script": (Call("Workflow", {"script": SCRIPT.format(mark)}), True),
        "a script from a file": (
            Call("Workflow", {"scriptPath": f"{shop.root}/.claude/workflows/saved.js"}),
            True,
        ),
        "a saved workflow": (Call("Workflow", {"name": "saved"}), True),
        "the dispatcher": (Call("Workflow", {"name": "uwo-wave"}), True),
        "the product's tool": (Call("mcp__shop__Agent", {}), False),
    }[attempt]


@when("the model in my session tries:")
def tries(shop, datatable, options):
    marks = [f"Secret job {number}." for number in range(len(datatable))]
    calls = [call_for(shop, attempt, mark) for (attempt, _), mark in zip(datatable, marks, strict=True)]
    events = converse(shop, [call for call, _ in calls], options)
    last = [turn for turn in shop.cast.turns if not turn.agent][-1]
    prompts = "\n".join(turn.text for turn in shop.cast.turns if turn.agent)
    refusals = {"denied": "UWO denied", "blocked": "hook error", "not": "don't ask mode"}
    for (attempt, outcome), (_, starts), mark, result in zip(
        datatable, calls, marks, last.tool_results, strict=True
    ):
        runs = outcome in ("runs", "warned")
        assert bool(result.get("is_error")) != runs, (attempt, result)
        assert (mark in prompts) == (runs and starts), attempt
        assert runs or refusals[outcome.split()[0]] in result["content"], result
    outcomes = [outcome for _, outcome in datatable]
    assert json.dumps(last.body).count("UWO warns") == outcomes.count("warned")
    assert ("would be denied" in json.dumps(events)) == ("warned" in outcomes)
    assert ("uwo enforce --prove" in json.dumps(events)) == any("doubtful" in each for each in outcomes)


@given("I have not allowed the Workflow tool")
def not_allowed(options):
    options.remove("Workflow")


@given('the product serves a tool named "Agent"')
def product_tool(options):
    server = {"command": sys.executable, "args": ["-I", "-S", "-c", SERVER]}
    options += ["--mcp-config", json.dumps({"mcpServers": {"shop": server}})]


@given(parsers.parse('enforcement is "{mode}"'))
def enforcement_is(shop, mode):
    if mode == "hard":
        # On the test's word, which is quicker than the proof. The proof has scenarios of its own.
        versions = dict.fromkeys(("claudeCode", "runnerClaudeCode"), find_host().version)
        shop.write(
            ".git/uwo/proof.json", json.dumps({"schemaVersion": 1, "hooks": hooks_digest(), **versions})
        )
        set_enforcement(Project(shop.root), Enforcement("hard"))
    elif mode != "as installed":
        assert shop.json(f"enforce {mode}")["mode"] == mode
    shop.commit()


@given(
    parsers.re(
        "the proof (?P<how>was made on another version|was made with other hooks|is not in this clone)"
    )
)
def stale_proof(shop, how):
    path = shop.root / ".git/uwo/proof.json"
    other = {"claudeCode": "2.1.300"} if "version" in how else {"hooks": "sha256:0"}
    path.write_text(json.dumps(json.loads(path.read_text()) | other))
    if "clone" in how:
        path.unlink()


@given("the project has the agents:")
def project_agents(shop, datatable):
    for name, tools in datatable[1:]:
        head = f"name: {name}\ndescription: Use it: it knows the shop.\ntools: {tools}"
        shop.write(f".claude/agents/{name}.md", f"---\n{head}\n---\nYou are the {name}.\n")
    shop.commit()


def program(shop, name, body):
    path = shop.root.parent / "bin" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


@given("the hook is missing")
def hook_missing(shop, monkeypatch):
    folders = os.environ["PATH"].split(":")
    monkeypatch.setenv("PATH", ":".join(f for f in folders if not Path(f, "uwo-hook").exists()))


@given(parsers.re(f"the hook (?P<how>{'|'.join(HOOKS)})"))
def hook_breaks(shop, how, monkeypatch):
    monkeypatch.setenv("PATH", f"{program(shop, 'uwo-hook', HOOKS[how]).parent}:{os.environ['PATH']}")
    if how == "is slow":
        shop.shell("""sed -i.old 's/"timeout": 10/"timeout": 0.3/' .claude/settings.json""")


@given("the hook on PATH is another release's")
def other_release(shop, monkeypatch):
    code = (
        "import sys, uwo.enforcement.records as r, uwo.hook; r.hooks_digest = str; sys.exit(uwo.hook.main())"
    )
    hook = program(shop, "uwo-hook", f'exec "{BIN}/python" -c "{code}" "$@"')
    monkeypatch.setenv("PATH", f"{hook.parent}:{os.environ['PATH']}")


@given("a Claude Code whose workers do not start")
def no_workers(shop, monkeypatch):
    body = f'case "$*" in *uwo-wave*) export CLAUDE_CODE_DISABLE_WORKFLOWS=1;; esac\nexec "{bundled()}" "$@"'
    monkeypatch.setenv("UWO_CLAUDE", str(program(shop, "claude", body)))
