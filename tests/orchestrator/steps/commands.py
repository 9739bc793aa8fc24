"""Running `uwo`, and what it answers."""

import json
import shlex

from pytest_bdd import given, parsers, then, when

from tests.support.answers import value_at


@when(parsers.re(r"I run `uwo (?P<command>.*)`"))
def run(user, command):
    user.type(command)


@given(parsers.re(r"I ran `uwo (?P<command>.*)`"))
def ran(user, command):
    user.succeed(command)


@when(parsers.re(r'I classify "(?P<text>[^"]*)"(?: with "(?P<hints>[^"]*)")?'))
def classify(user, text, hints):
    user.run("classify", text, *shlex.split(hints or ""), "--format", "json")


@then(parsers.parse('it resolves to "{workflow}"'))
def resolves_to(user, workflow):
    assert (user.answer["status"], user.answer["workflow"]) == ("resolved", workflow), user.answer
    assert user.result.exit_code == 0


@then(parsers.parse('it stops as "{status}" for the reason "{reason}"'))
def stops(user, status, reason):
    assert (user.answer["status"], user.answer["reason"]) == (status, reason), user.answer
    assert user.answer["next"].startswith("uwo ")
    assert status == "refused" or user.answer["workflow"] is None
    assert user.result.exit_code == 1


@then(parsers.parse('the status is "{status}"'))
def status_is(user, status):
    assert user.answer["status"] == status


@then(parsers.parse('the route is "{route}"'))
def route_is(user, route):
    assert user.answer["route"] == route


@then(parsers.parse('the tier is "{tier}"'))
def tier_is(user, tier):
    assert user.answer["classification"]["tier"] == tier


@then(parsers.parse('the answer\'s "{path}" is {value}'))
def answer_is(user, path, value):
    assert value_at(user.answer, path) == json.loads(value)


@then(parsers.parse('the output says "{text}"'))
def output_says(user, text):
    assert text in user.result.stdout


@then(parsers.parse('the input is refused with "{cause}"'))
@then(parsers.parse('the error says "{cause}"'))
def refused(user, cause):
    assert (user.result.exit_code, user.result.stdout) == (2, "")
    assert cause in user.result.stderr


@then("nothing was written")
def nothing_written(user):
    assert user.written == set()
