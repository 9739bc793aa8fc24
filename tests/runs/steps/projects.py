"""The repository that a scenario starts from, and what its user does."""

import json
import shlex

import yaml
from pytest_bdd import given, parsers, when

REQUESTS = {
    "a trivial edit": "fix a typo in the README",
    "a feature": "add a discount to the shop",
}


@given("a project with UWO installed")
def installed(shop):
    shop.set_up()


@given("a repository without UWO")
def repository(shop):
    shop.create()
    shop.commit()


@given(parsers.parse("the policy has `{fields}`"))
def policy_has(shop, fields):
    shop.amend_policy(**yaml.safe_load(f"{{{fields}}}"))


@given(parsers.parse('the file "{name}":'))
def uncommitted_file(shop, name, docstring):
    shop.write(name, docstring + "\n")


@given(parsers.parse("I have committed `{command}`"))
def committed(shop, command):
    shop.shell(command)
    shop.commit()


@given(parsers.parse("I have done `{command}`"))
@when(parsers.parse("I do `{command}`"))
def done(shop, command):
    shop.shell(command.replace("RUN", shop.run) if "RUN" in command else command)


@when(parsers.re(r"I run `uwo (?P<command>.*)`"))
@given(parsers.re(r"I ran `uwo (?P<command>.*)`"))
def run_uwo(shop, command):
    shop.json(command.replace("RUN", shop.run) if "RUN" in command else command)


@when(parsers.re(r"I type `uwo (?P<command>.*)`"))
def type_uwo(shop, command):
    shop.uwo(command)


@when(parsers.re(r'I ask for (?P<wanted>a trivial edit|a feature|"[^"]*")(?: with `(?P<options>.*)`)?'))
@given(parsers.re(r'I asked for (?P<wanted>a trivial edit|a feature|"[^"]*")(?: with `(?P<options>.*)`)?'))
def ask(shop, wanted, options):
    shop.json(f"run {shlex.quote(REQUESTS.get(wanted, wanted.strip(chr(34))))} --authorize {options or ''}")


@when("I resume the run")
def resume(shop):
    shop.json("resume --authorize")


@given("there is no Claude Code")
def no_claude(shop, monkeypatch):
    monkeypatch.setenv("UWO_CLAUDE", "no-such-claude")


@given("the project has a workflow that deploys")
def deploying(shop):
    shop.amend_policy(maxTier="external")
    shop.json("workflow new ship --shape operation --capability deployment")
    activate(shop, "ship")


def activate(shop, name):
    """On the user's word, which is quicker than a trial."""
    made = shop.json(f"workflow show {name}")
    for step in ("smoke", "verification"):
        evidence = {"schemaVersion": 1, "workflow": made["workflow"], "definitionDigest": made["digest"]}
        evidence |= {"step": step, "outcome": "passed", "model": "none", "summary": "Stated by a test."}
        shop.uwo(f"workflow promote {name} --evidence -", input=json.dumps(evidence))
    assert shop.json(f"workflow promote {name}")["status"] == "active"
    shop.uwo("sync")
    shop.commit()
