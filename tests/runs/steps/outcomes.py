"""How a run came out, by what UWO says and by what git shows."""

import json

import yaml
from jsonschema import Draft202012Validator
from pytest_bdd import parsers, then

from tests.support.answers import value_at
from uwo.documents.schemas import schema


def check_format(name, documents):
    validator = Draft202012Validator(schema(name))
    assert documents
    for document in documents:
        validator.validate(document)


@then("the run is COMPLETED")
def completed(shop):
    assert (shop.answer["status"], shop.result.exit_code) == ("COMPLETED", 0), shop.result.output


@then(parsers.re(r'(?:the run|it) is (?P<status>[A-Z_]+) for the reason "(?P<reason>[^"]*)"'))
def stopped(shop, status, reason):
    assert (shop.answer["status"], shop.answer["reason"]) == (status, reason), shop.result.output
    assert shop.answer["next"]
    assert shop.result.exit_code == (0 if status == "CANCELLED" else 1)


@then(parsers.parse('it says "{text}"'))
def says(shop, text):
    assert text in shop.result.output


@then(parsers.parse('the input is refused with "{cause}"'))
def refused(shop, cause):
    assert (shop.result.exit_code, shop.result.stdout) == (2, "")
    assert cause in shop.result.stderr


@then(parsers.parse("the exit status is {status:d}"))
def exit_status(shop, status):
    assert shop.result.exit_code == status, shop.result.output


@then(parsers.parse('the answer\'s "{path}" is {value}'))
def answer_is(shop, path, value):
    assert value_at(shop.answer, path) == yaml.safe_load(value)


@then(parsers.re(r"(?P<branch>my branch|the run's branch) (?:gains (?P<paths>.*)|is unchanged)"))
def branch_gains(shop, branch, paths):
    revision = "main" if branch == "my branch" else f"uwo/{shop.run}"
    assert shop.changed(revision) == sorted(json.loads(f"[{paths or ''}]"))
    if branch == "my branch" and not paths:
        assert shop.shell("git rev-parse main") == shop.base


@then("nothing is integrated")
def nothing_integrated(shop):
    assert shop.shell("git rev-parse main") == shop.base
    assert shop.shell(f"git log --format=%s --branches='uwo/*' ^{shop.base} -- . ':!.uwo/journal'") == ""


@then(parsers.parse('"{task}" was rejected for the reason "{reason}"'))
def rejected(shop, task, reason):
    assert (task, reason) in [(event["task"], event.get("reason")) for event in shop.events("judged")]


@then(parsers.re(r"`(?P<command>.*)` prints (?:nothing|\"(?P<text>.*)\")"))
def prints(shop, command, text):
    assert shop.shell(command.replace("RUN", shop.run) if "RUN" in command else command) == (text or "")


@then("no process is left")
def no_process(shop):
    assert [process.cmdline() for process in shop.processes()] == []


@then("every event, packet, receipt and manifest fits its published schema")
def formats_fit(shop):
    check_format("event", shop.events())
    check_format("task", [turn.packet for turn in shop.cast.started])
    check_format("integration", shop.answer["receipts"])
    check_format("manifest", [json.loads((shop.root / f".uwo/out/runs/{shop.run}.json").read_text())])
