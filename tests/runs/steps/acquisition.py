import json
import os
from pathlib import Path

from pytest_bdd import given, parsers, then

from tests.runs.steps.workers import part
from uwo.processes import wait

FROM_NOTHING = """description: Answers questions on COBOL.,
match: {shapes: [question], tiers: [read-only], capabilities: [cobol]},
bounds: {agents: 1, waves: 1, repairs: 0, parallel: 1, minutes: 5, costUsd: 1},
roles: {reader: {prompt: Read the copybooks.}},
phases: [{name: look, role: reader, barriers: [no-diff, evidence-cited]}]"""


@given(parsers.re(r"the author(?P<when> at first| in attempt \d)? proposes `(?P<fields>.*)`"))
def proposes(shop, when, fields):
    definition = f"{{schemaVersion: 1, id: made, version: 1.0.0, {fields}}}"
    shop.cast.answers[part("author-1", when)] = {"definition": definition}


@given("the author proposes a read-only workflow from nothing, for questions on cobol")
def proposes_new(shop):
    proposes(shop, None, FROM_NOTHING)


@given(parsers.parse('stale evidence for "{name}" is committed'))
def stale_evidence(shop, name):
    record = {"schemaVersion": 1, "workflow": f"{name}@1.0.0", "definitionDigest": "sha256:" + "0" * 64}
    record |= {"outcome": "passed", "model": "opus", "summary": "Stated."}
    lines = (json.dumps(record | {"step": step}) for step in ("smoke", "verification", "activation"))
    shop.write(f".uwo/evidence/{name}@1.0.0.jsonl", "\n".join(lines))
    shop.commit()


@given(parsers.parse('the runner was killed during the trial for "{words}"'))
def killed_in_trial(shop, words):
    shop.start(f"run '{words}' --capability cobol --authorize")
    trials = Path(os.environ["TMPDIR"])
    assert wait(lambda: any(trials.glob("uwo-*/project/.git/uwo/runs/*/waves/1/claimed.json")), 90)
    shop.process.kill()
    shop.process.communicate()


@then(parsers.parse('"{name}" is active on a scripted smoke and verification, and the dispatcher is in step'))
def earned(shop, name):
    shown = shop.json(f"workflow show {name}")
    steps = [(each["step"], each.get("model")) for each in shown["evidence"]]
    assert shown["status"] == "active"
    assert steps == [("smoke", "scripted"), ("verification", "scripted"), ("activation", None)]
    assert shop.uwo("sync --check").exit_code == 0


@then(parsers.parse("the rejections were: {reasons}"))
def rejections(shop, reasons):
    assert [event["reason"] for event in shop.events("judged")] == reasons.split(", ")
