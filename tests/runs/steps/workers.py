"""What the scripted workers do, and what they were told."""

import json

import yaml
from pytest_bdd import given, parsers, then

from tests.runs.cast import shell
from uwo.claude.scripted import ApiError, Call, write

WORKER = r'the worker "(?P<task>[^"]*)"(?P<when> at first| in attempt \d)?'


def part(task, when):
    return task, int(when[-1]) if when and when[-1].isdigit() else 1 if when else None


@given(parsers.re(WORKER + r" runs `(?P<command>.*)`"))
def worker_runs(shop, task, when, command):
    shop.cast.actions[part(task, when)].append(shell(command.replace("CHECKOUT", str(shop.root))))


@given(parsers.re(WORKER + r' writes "(?P<path>[^"]*)"(?: with "(?P<text>.*)")?'))
def worker_writes(shop, task, when, path, text):
    place, content = path.replace("CHECKOUT", str(shop.root)), (text or f"By {task}.") + "\n"
    shop.cast.actions[part(task, when)].append(lambda packet: write(packet, place, content))


@given(parsers.re(WORKER + r" answers `(?P<fields>.*)`"))
def worker_answers(shop, task, when, fields):
    shop.cast.answers[part(task, when)] = yaml.safe_load(f"{{{fields}}}")


@given(
    parsers.re(WORKER + r" then (?P<ending>hits an API error|only talks|answers in the wrong shape|hangs)")
)
def worker_ends(shop, task, when, ending):
    def replies(packet):
        return {
            "hits an API error": [ApiError("overloaded")] * 3,
            "only talks": ["All done!"] * 5,
            "answers in the wrong shape": [Call("StructuredOutput", {"status": "finished"})] * 9,
            "hangs": [Call("Bash", {"command": "touch hanging; sleep 100"})],
        }[ending]

    shop.cast.actions[part(task, when)].append(replies)


@given(parsers.re(WORKER + r" changes nothing"))
def worker_idles(shop, task, when):
    shop.cast.actions[part(task, when)] = []


@given(parsers.re(rf"while {WORKER} is busy, I do `(?P<command>.*)`"))
def meanwhile(shop, task, when, command):
    shop.cast.meanwhile[part(task, when)] = lambda: shop.shell(command.replace("RUN", shop.run))


@given("the plan is:")
def plan(shop, datatable):
    rows = [dict(zip(datatable[0], row, strict=True)) for row in datatable[1:]]
    tasks = [
        row
        | {"id": f"task-{number}", "goal": f"Part {number}"}
        | {key: row.get(key, "").split() for key in ("scope", "depends")}
        for number, row in enumerate(rows, start=1)
    ]
    shop.cast.answers["plan-1", None] = {"tasks": tasks}


@then(parsers.parse("the workers were: {names}"))
def workers_were(shop, names):
    assert sorted(turn.packet["task"] for turn in shop.cast.started) == sorted(names.split(", "))


@then(parsers.parse("the waves were: {waves}"))
def waves_were(shop, waves):
    journaled = [[entry["task"] for entry in event["tasks"]] for event in shop.events("wave")]
    assert " / ".join(map(" ".join, journaled)) == waves
    assert sorted(turn.packet["task"] for turn in shop.cast.started) == sorted(
        waves.replace("/", " ").split()
    )


@then("the model was never called")
def never_called(shop):
    assert shop.cast.turns == []


@then(parsers.parse('the worker "{task}" ran on "{model}"'))
def ran_on(shop, task, model):
    (used,) = {turn.body["model"] for turn in shop.cast.turns if turn.packet and turn.packet["task"] == task}
    assert model in used


@then(parsers.re(r'the worker "(?P<task>[^"]*)" was (?P<never>never )?told "(?P<text>.*)"'))
def was_told(shop, task, never, text):
    turns = [turn for turn in shop.cast.turns if turn.packet and turn.packet["task"] == task]
    assert turns
    assert (text in json.dumps(turns[-1].body, ensure_ascii=False)) != bool(never)
