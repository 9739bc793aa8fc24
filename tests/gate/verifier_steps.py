"""Steps that put a question to the verifiers, or to pytest itself."""

import json
import re
import shutil

from pytest_bdd import parsers, then

from tests.support.projects import BOOTSTRAP, UWO_SPEC, keys, run, scenarios_run_by_pytest
from uwo.spec.rules.catalog import CORE_RULES

VERIFY = [*UWO_SPEC, "verify"]


def both_reports(root, status):
    for verifier in (BOOTSTRAP, [*VERIFY, "--select", ",".join(CORE_RULES)] if status else VERIFY):
        process = run([*verifier, ".", "--format", "json"], root)
        assert process.returncode == status, process.stdout + process.stderr
        yield json.loads(process.stdout)


@then(
    parsers.parse(
        "both verifiers count {requirements:d} requirements, {criteria:d} criteria and {tasks:d} tasks"
    )
)
def _(root, requirements, criteria, tasks):
    for report in both_reports(root, 0):
        assert report["ready"]
        counted = [report["counts"][kind] for kind in ("requirements", "criteria", "tasks")]
        assert counted == [requirements, criteria, tasks]


@then(parsers.parse('both verifiers report only "{rule}" of "{subject}" at "{path}:{line:d}"'))
def _(root, rule, subject, path, line):
    for report in both_reports(root, 1):
        assert not report["ready"]
        assert keys(report["findings"]) == {(rule, subject, path, line)}


@then(parsers.parse("real pytest runs {count:d} scenarios"))
def _(root, count):
    assert list(scenarios_run_by_pytest(root).values()) == [1] * count


@then("each core rule has a negative case")
def _(root):
    cases = [json.loads(file.read_bytes()) for file in root.glob("fixtures/negative/*/expected.json")]
    assert {finding["rule"] for case in cases for finding in case["findings"]} >= CORE_RULES


@then("a copy elsewhere, verified under other hash seeds, gives the same JSON")
def _(root):
    copy = shutil.copytree(root, root.with_name("elsewhere"))
    places = {"1": root, "2": copy, "3": copy}
    outputs = {
        run([*VERIFY, "--format", "json"], place, PYTHONHASHSEED=seed).stdout
        for seed, place in places.items()
    }
    assert len(outputs) == 1
    assert json.loads(outputs.pop())["findings"]


@then("verifying it leaves every file as it was")
def _(root):
    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}

    before = snapshot()
    assert len(list(both_reports(root, 0))) == 2
    assert snapshot() == before


@then(parsers.parse('verifying it imports none of "{names}"'))
def _(root, names):
    process = run(VERIFY, root, PYTHONPROFILEIMPORTTIME="1")
    imported = set(re.findall(r"\| +(\w+)", process.stderr))
    assert process.returncode == 0
    assert "gherkin" in imported
    assert imported.isdisjoint(names.split(", "))
