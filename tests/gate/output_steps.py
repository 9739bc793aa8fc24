"""Steps that run a command and read what it says."""

import json
import os
import pty
import re
import shlex
import subprocess
import sys

from pytest_bdd import given, parsers, then, when

from tests.support.answers import value_at
from tests.support.projects import BOOTSTRAP, PYTEST, REPOSITORY, UWO_SPEC, run

PROGRAMS = {"uwo-spec": UWO_SPEC, "bootstrap": BOOTSTRAP, "python": [sys.executable], "pytest": PYTEST}


def command_line(command):
    program, *arguments = shlex.split(command)
    return [*PROGRAMS[program], *arguments]


@given(parsers.re(r'I have run "(?P<command>[^"]*)"'), target_fixture="process")
@when(parsers.re(r'I run "(?P<command>[^"]*)"(?: in "(?P<folder>.*)")?'), target_fixture="process")
def _(root, command, folder=None):
    process = run(command_line(command), root / (folder or ""))
    assert "Traceback" not in process.stderr
    return process


@when(parsers.parse('I run "{command}" on a terminal'), target_fixture="process")
def _(root, command):
    screen, terminal = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    process = subprocess.run(command_line(command), cwd=root, stdout=terminal, env=environment)
    process.stdout = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    return process


@when(parsers.parse('I run "{command}" onto a full disk'), target_fixture="process")
def _(root, command):
    process = run(["sh", "-c", '"$@" > /dev/full', "sh", *command_line(command)], root)
    assert "Traceback" not in process.stderr
    return process


@then(parsers.parse("it exits with {status:d}"))
def _(process, status):
    assert process.returncode == status, process.stdout + process.stderr


@then(parsers.parse('it prints "{text}"'))
def _(process, text):
    assert text in process.stdout


@then(parsers.parse('it says "{text}" once'))
def _(process, text):
    assert (process.stdout + process.stderr).count(text) == 1


@then(parsers.parse('it does not print "{text}"'))
def _(process, text):
    assert text not in process.stdout


@then(parsers.parse('its error says "{text}"'))
def _(process, text):
    assert text in process.stderr
    assert not process.stdout


@then("its output is:")
def _(process, docstring):
    assert process.stdout == docstring + "\n"


@then("its output has terminal escapes")
def _(process):
    assert "\x1b[31m" in process.stdout


@then("its output has no terminal escapes")
def _(process):
    assert "title" in process.stdout
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", process.stdout)


@then("its JSON has these values:")
def _(process, datatable):
    for path, expected in datatable:
        assert value_at(json.loads(process.stdout), path) == json.loads(expected), path


@then("its output is valid SARIF")
def _(process):
    from pydantic_sarif.model import StaticAnalysisResultsFormatSarifVersion210JsonSchema as Sarif

    assert Sarif.model_validate_json(process.stdout, strict=True).runs


@then("the manual's page of rules holds that output")
def _(process):
    name, explanation = process.stdout.split("\n\n", 1)
    assert f"### {name}\n{explanation}" in (REPOSITORY / "docs/rules.md").read_text(encoding="utf-8")
