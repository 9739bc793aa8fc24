"""A project's files and workflows."""

import shlex

from pytest_bdd import given, parsers


@given(parsers.parse('the file "{name}":'))
def file_with(user, name, docstring):
    user.write(name, docstring + "\n")


@given(parsers.parse('the file "{name}" holding `{content}`'))
def file_holding(user, name, content):
    user.write(name, content + "\n")


@given(parsers.parse('the policy allows the tier "{tier}"'))
def policy_allows(user, tier):
    user.write(".uwo/policy.yaml", f"schemaVersion: 1\nmaxTier: {tier}\n")


@given(
    parsers.re(
        r'(?P<kind>a candidate|an active workflow) "(?P<name>[^"]*)" that extends "(?P<parent>[^"]*)"'
        r'(?: with "(?P<options>[^"]*)")?'
    )
)
def workflow(user, kind, name, parent, options):
    user.succeed(f"workflow new {name} --extends {parent} {options or ''}")
    if kind == "an active workflow":
        user.activate(name)


@given(parsers.parse('"{name}" has been promoted to active'))
def promoted(user, name):
    user.activate(name)


@given(parsers.parse('I prepared "{text}"'), target_fixture="packet")
def prepared(user, text):
    return user.root / user.succeed(f"prepare {shlex.quote(text)}")["packet"]
