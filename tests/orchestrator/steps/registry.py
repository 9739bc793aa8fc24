import json
import shutil

import yaml
from jsonschema import Draft202012Validator
from pytest_bdd import given, parsers, then

from uwo.data import PACKAGED

HOSTILE = {
    "an alias bomb": "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    "deeply nested": "- " * 200_000,
    "huge": "# padding\n" * 300_000,
    "not UTF-8": "schemaVersion: 1 # версия".encode("cp1251"),
    "two documents": "schemaVersion: 1\n---\nmaxTier: read-only\n",
    "a huge number": "schemaVersion: 1\nbudgets: {agents: " + "9" * 10_000 + "}",
}


@given(parsers.parse("a workflow file whose line {line:d} is `{text}`"))
def workflow_file(user, line, text):
    lines = ["schemaVersion: 1", "id: mine", "version: 1.0.0", "extends: review-audit@1.0.0", ""]
    lines[line - 1] = text
    user.write(".uwo/workflows/mine.yaml", "\n".join(lines) + "\n")


@given(parsers.parse('a copy of that file named "{name}"'))
def copy_of_file(user, name):
    shutil.copy(user.root / ".uwo/workflows/mine.yaml", user.root / ".uwo/workflows" / name)


@given(parsers.parse("a policy file that is {kind}"))
def hostile_policy(user, kind):
    user.write(".uwo/policy.yaml", HOSTILE[kind])


@given(parsers.parse('the project has its own edited copy of "{name}"'))
def edited_copy(user, name):
    user.write(f".uwo/workflows/{name}.yaml", json.dumps(user.show(name)["definition"] | {"priority": 1}))


@then("these workflows are active:")
def active(user, datatable):
    assert [(w["id"], w["status"]) for w in user.answer["workflows"]] == [(r[0], "active") for r in datatable]


@then(parsers.parse("another validator accepts every real {name} under it, and refuses an empty one"))
def schema_fits(user, packet, name):
    def packaged(pattern):
        return [yaml.load(path.read_bytes(), Yaml12) for path in PACKAGED.glob(pattern)]

    stored = json.loads(packet.read_text())
    ledger = (user.root / ".uwo/evidence/mine@1.0.0.jsonl").read_text()
    documents = {
        "workflow": lambda: packaged("workflows/*.yaml"),
        "rules": lambda: packaged("rules/*.yaml"),
        "policy": lambda: packaged("policy.yaml"),
        "profiles": lambda: packaged("profiles.yaml"),
        "evidence": lambda: [json.loads(line) for line in ledger.splitlines()],
        "request": lambda: [stored["request"]],
        "receipt": lambda: [stored["receipt"]],
        "packet": lambda: [stored],
    }[name]()
    Draft202012Validator.check_schema(user.answer)
    validator = Draft202012Validator(user.answer)
    assert documents
    for document in documents:
        validator.validate(document)
    assert not validator.is_valid({})


class Yaml12(yaml.CSafeLoader):
    """Reads `on` and `off` as words."""


Yaml12.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)
