"""Steps on a project's files and its history."""

import json
import os
import re

from pytest_bdd import given, parsers, then, when

from benchmarks.trees import write
from tests.review.library import LIBRARY
from tests.support.projects import PYTEST, UWO_SPEC, run

IDENTITY = ["-c", "user.name=Tester", "-c", "user.email=tester@example.invalid"]


def git(root, *arguments, status=0):
    process = run(["git", *IDENTITY, *arguments], root, GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
    assert status is None or process.returncode == status, process.stderr
    return process.stdout


@given("the library project")
def _(root):
    write(root, LIBRARY)


@given('its tests were run, and "Renew a loan" failed')
def _(root):
    assert "1 failed, 2 passed" in run([*PYTEST, "--uwo-results=results.json"], root).stdout


@given("it is committed")
def commit(root):
    git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-q", "-m", "Work")


@given("the folder above it is committed")
def _(root):
    commit(root.parent)


@given(parsers.parse('I switch to "{branch}"'))
def _(root, branch):
    git(root, "switch", "-q", branch)


@given(
    parsers.re(r'branch "(?P<branch>.+)" changes "(?P<old>.+)" to "(?P<new>.+)"(?P<accepts> and accepts it)?')
)
def _(root, branch, old, new, accepts):
    git(root, "switch", "-q", "-c", branch, "main")
    file = root / "spec/library.md"
    file.write_text(file.read_text().replace(old, new))
    assert not accepts or "accepted with a new text" in run([*UWO_SPEC, "accept"], root).stdout
    commit(root)


@when("both branches are merged")
def _(root):
    git(root, "switch", "-q", "one")
    git(root, "-c", "merge.conflictStyle=diff3", "merge", "--no-edit", "two", status=None)


@when(parsers.parse('the conflict in "{file}" is settled for the first'))
def _(root, file):
    git(root, "checkout", "--ours", file)


@then("no file is in conflict")
def _(root):
    assert git(root, "status", "--short") == ""
    assert git(root, "branch", "--no-merged") == ""


@given(parsers.parse('"{file}" is saved with CRLF and a BOM'))
def _(root, file):
    (root / file).write_text((root / file).read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")


@then(parsers.parse('there is no file "{file}"'))
def _(root, file):
    assert not (root / file).exists()


@then(parsers.re(r'the suspects are "(?P<expected>.*)"'))
def _(root, expected):
    findings = json.loads(run([*UWO_SPEC, "verify", "--format", "json"], root).stdout)["findings"]
    assert all(finding["rule"] != "parse-error" for finding in findings)
    assert ", ".join(each["subject"] for each in findings if each["rule"] == "suspect-link") == expected


@then(parsers.parse('verifying it loads no module of "{packages}"'))
def _(root, packages):
    process = run([*UWO_SPEC, "verify"], root, PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +([\w.]+)", process.stderr))
    assert "uwo.spec.verify" in imported
    assert imported.isdisjoint(packages.split(", "))
