import re
from pathlib import Path

from pytest_bdd import given, parsers, then, when

from tests.runs.earn import earn
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project

MANUAL = Path(__file__).parents[3] / "docs/workflows.md"


@given(parsers.parse('the worker "{task}" answers with 20,000 characters that end in "{ending}"'))
def long_answer(shop, task, ending):
    shop.cast.answers[task, None] = {"summary": "word " * 4000 + f"\n{ending}"}


@given(parsers.parse('the worker "{task}" cites my last commit'))
def cites_commit(shop, task):
    evidence = [{"source": f"commit:{shop.base[:8]}", "quote": "+tax = 20"}]
    shop.cast.answers[task, None] = {
        "claims": [{"claim": "The tax was set.", "time": "unknown", "evidence": evidence}]
    }


@given("the gate is pytest, with one passing test")
def pytest_gate(shop):
    shop.write("tests/test_app.py", "def test_app():\n    import app\n")
    shop.write("pytest.ini", "[pytest]\npythonpath = src\naddopts = -p no:cacheprovider\n")
    shop.amend_policy(gates={"tests": "python -m pytest -q"})


@given(parsers.parse('the project\'s agents "{first}" for {domain} and "{second}" for {other}'))
def agents(shop, first, domain, second, other):
    for name in (first, second):
        head = f"name: {name}\ndescription: Helps.\nmodel: opus\ntools: Read, Write, Bash"
        shop.write(f".claude/agents/{name}.md", f"---\n{head}\n---\nYou are the {name}.\n")
    shop.amend_policy(specialists={first: [domain], second: [other]})


@given("the manual's example of a workflow")
def manual_example(shop):
    for name, text in re.findall(
        r"`(\.uwo/\S+/changelog\S*)`:\n\n```yaml\n(.*?)```", MANUAL.read_text(), re.DOTALL
    ):
        shop.write(name, text)


@given(parsers.parse('a workflow with a reader "r", a writer "w" and the phases `{phases}`'))
def odd_workflow(shop, phases):
    shop.json("workflow new odd --shape bugfix")
    path = shop.root / ".uwo/workflows/odd.yaml"
    roles = "roles: {r: {prompt: Read.}, w: {prompt: Write., writes: true}}"
    path.write_text(f"{path.read_text().partition('roles:')[0]}{roles}\nphases: [{phases}]\n")


@when(parsers.parse('"{family}" is smoked and verified through Claude Code'), target_fixture="earned")
def tried(shop, family):
    registry = load_registry(Project(shop.root))
    return earn(registry, registry.find(family).definition)


@then("that is the evidence that it ships with, and it is active")
def shipped(shop, earned):
    shown = shop.json(f"workflow show {earned[0]['workflow']}")
    assert (shown["status"], shown["evidence"]) == ("active", earned), "run: python -m tests.runs.earn"


@then(parsers.parse('the report keeps "{kept}" and refutes "{refuted}"'))
def report(shop, kept, refuted):
    claims = [[each["claim"] for each in shop.answer["report"][key]] for key in ("findings", "refuted")]
    assert claims == [[kept], [refuted]]
