"""Steps that run a finished project's tests, and read the evidence."""

import json
import shlex

import pytest
from pytest_bdd import given, parsers, then

from benchmarks.trees import write
from tests.support.projects import PYTEST, UWO_SPEC, run

FILES = ("results.json", "junit.xml", "cucumber.json")
WRITE_ALL = ["--uwo-results=results.json", "--junitxml=junit.xml", "--cucumberjson=cucumber.json"]
FINISHED = {
    "pyproject.toml": "",
    "spec/library.md": """\
## FR-1: Lending
- AC-1: A free copy is lent.
- AC-2: A returned copy is free.

## FR-2: Renewing
- AC-3: A loan can be renewed.

## Tasks
- [x] T-1: Lend a book
  - Covers: AC-1
- [x] T-2: Take it back
  - Covers: AC-2
- [x] T-3: Renew a loan
  - Covers: FR-2
""",
    "features/loans.feature": '''\
Feature: Loans
  Background:
    Given a library

  @AC-1
  Scenario: Borrow a book
    Then it is lent
      """
      # due in May
      """

  @AC-2
  Scenario: Return a book
    Given a lent book
    Then it is free

  Scenario Outline: Renew for <weeks> weeks
    When I renew it for <weeks> weeks

    @AC-3
    Examples:
      | weeks |
      | two   |
      | fünf  |
''',
    "tests/test_loans.py": """\
import os

import pytest
from pytest_bdd import parsers, scenarios, step

scenarios("../features/loans.feature")


@step("a library")
@step(parsers.parse("it is {state}"))
@step(parsers.parse("I renew it for {weeks} weeks"))
def _():
    pass


@step("a lent book")
def _():
    pass


def test_something_else():
    pass
""",
}


@pytest.fixture(scope="session")
def green_results(tmp_path_factory):
    """They come from another folder, as those of a CI job do."""
    write(folder := tmp_path_factory.mktemp("green"), FINISHED)
    assert run([*PYTEST, *WRITE_ALL], folder).returncode == 0
    return {name: (folder / name).read_bytes() for name in FILES}


@given("a finished project")
def _(root):
    write(root, FINISHED)


@given("the results of a green run")
def _(root, green_results):
    write(root, green_results)


@given(parsers.parse('the step "{text}" does "{code}"'))
def _(root, text, code):
    head, module = f'@step("{text}")\ndef _():\n    ', FINISHED["tests/test_loans.py"]
    write(root, {"tests/test_loans.py": module.replace(f"{head}pass", head + code)})


@given("pytest has written results of each kind")
@given(parsers.parse('pytest has written results of each kind, with "{arguments}"'))
def _(root, arguments=""):
    run([*PYTEST, *WRITE_ALL, *shlex.split(arguments)], root)


@then("by each file the outcomes are:")
@then(parsers.parse('by "{file}" the outcomes are:'))
def _(root, datatable, file=None):
    for name in [file] if file else FILES:
        process = run([*UWO_SPEC, "verify", "--select=evidence", "--format=json", "--results", name], root)
        report = json.loads(process.stdout or "null")
        assert report, process.stderr
        items = report["evidence"]["items"]
        assert {key: items[key] for key, _ in datatable} == dict(datatable), name
        unproven = {key for key, outcome in items.items() if key.startswith("T-") and outcome != "passed"}
        assert {finding["subject"] for finding in report["findings"]} == unproven
        assert process.returncode == bool(unproven)


@then(parsers.parse('"{file}" still holds "{text}"'))
def _(root, file, text):
    assert text in (root / file).read_text(encoding="utf-8")
