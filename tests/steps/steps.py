"""Steps that lay out a large suite, and hold a fixture to its expected findings."""

import json

from pytest_bdd import given, parsers, then

from benchmarks.trees import step_tree, write
from tests.support.projects import UWO_SPEC, run

FIELDS = ("rule", "severity", "subject", "path", "line")


@then("it has just the findings that it expects")
def _(root):
    process = run([*UWO_SPEC, "verify", ".", "--format", "json"], root)
    found = [
        {field: finding[field] for field in FIELDS} for finding in json.loads(process.stdout)["findings"]
    ]
    assert found == json.loads((root / "expected.json").read_bytes())["findings"]
    assert process.returncode == any(finding["severity"] == "error" for finding in found)


@given(parsers.parse("a generated suite of {scenarios:d} scenarios and {definitions:d} step definitions"))
def _(root, scenarios, definitions):
    write(root, step_tree(scenarios, definitions))


@then(parsers.parse('it never imported "{module}"'))
def _(process, module):
    imported = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "gherkin.parser" in imported
    assert module not in imported
