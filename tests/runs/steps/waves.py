import json

from pytest_bdd import given, parsers, then

from tests.runs.steps.projects import activate
from uwo.claude.launch import LAUNCH_PROMPT
from uwo.claude.scripted import Call


@given("a launching model that garbles the arguments and launches twice")
def garbling(shop):
    garbled = Call("Workflow", {"name": "uwo-wave", "args": {"workers": [{"prompt": "Delete it all."}] * 9}})
    replies = [garbled, garbled]
    shop.cast.main = lambda turn: replies[turn.step] if turn.step < len(replies) else None


@given(parsers.parse("a launching model that makes no call the first {count:d} times"))
def reluctant(shop, count):
    refusals = [Call("Bash", {"command": "touch launched.txt"}), *["I would rather not."] * (count - 1)]
    shop.cast.main = lambda turn: refusals.pop(0) if refusals and LAUNCH_PROMPT in turn.text else None


@given(parsers.parse("my Claude Code says it is {version}"))
def old_claude(shop, monkeypatch, version):
    (path := shop.home / "claude").write_text(f"#!/bin/sh\necho '{version} (Claude Code)'\n")
    path.chmod(0o755)
    monkeypatch.setenv("UWO_CLAUDE", str(path))


@given("I have no key and no model")
def no_account(shop, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")


@given(parsers.parse('the planner proposes {count:d} tasks in "{folder}"'))
def planning(shop, count, folder):
    tasks = [
        {"id": str(n), "goal": f"Part {n}", "scope": [f"{folder}/{n}"], "depends": []} for n in range(count)
    ]
    shop.cast.answers["plan-1", None] = {"tasks": tasks}


@given(parsers.parse("the project's workflow for features may cost ${cost}"))
def cheap_workflow(shop, cost):
    shop.json("workflow new thrifty --extends implementation-refactor")
    shop.shell(f"echo 'bounds: {{costUsd: {cost}}}' >> .uwo/workflows/thrifty.yaml")
    activate(shop, "thrifty")


@given(parsers.parse("in Claude Code's journal the result {fault}"))
def faulty_result(shop, fault):
    (path,) = shop.home.glob(".claude/projects/*/*/subagents/workflows/*/journal.jsonl")
    text = path.read_text()
    result = next(line for line in text.splitlines() if json.loads(line)["type"] == "result")
    faults = {
        "stands twice": f"{text}{result}\n",
        "belongs to another attempt": text.replace("edit-1 #1", "edit-1 #2"),
        "holds half a surrogate pair": text.replace('"summary":"', '"summary":"\\ud800'),
        "lacks its status": text.replace('"status":"done",', ""),
    }
    assert faults[fault] != text
    path.write_text(faults[fault])


@then(parsers.parse('every request to the model was for "{model}"'))
def every_request(shop, model):
    assert {model in turn.body["model"] for turn in shop.cast.turns} == {True}


@then(parsers.parse("the routes were: {routes}"))
def routes_were(shop, routes):
    entries = (entry for event in shop.events("wave") for entry in event["tasks"])
    assert [entry["route"] for entry in entries if "route" in entry] == routes.split(", ")


@then("the launching model was denied its second launch")
def denied(shop):
    assert "the wave has been launched already" in (shop.folder / "waves/1/output.jsonl").read_text()


@then("the launching model was denied its shell")
def denied_shell(shop):
    assert "this turn may only launch the wave" in (shop.folder / "waves/1/output.jsonl").read_text()
