import json
import stat
from pathlib import Path

from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from pytest_bdd import given, parsers, then, when

LABELS = {
    "Development": ["Development", "dev", "FEATURE", "bugfix", "research and refactor", "ops/implementation"],
    "other": ["Investigation", "analysis", "Q&A", "ops", "Consensus"],
}
BLANKS = st.sampled_from([None, "", " \t"])
ANY_JSON = st.none() | st.booleans() | st.integers() | st.text() | st.lists(st.text(), max_size=2)
PLAIN_NAMES = st.from_regex(r"[A-Za-z0-9_][A-Za-z0-9._-]{0,12}", fullmatch=True)
SETTINGS = st.dictionaries(
    st.sampled_from(["force_single_workstream", "recipe", "default_recipe", "enforce", "max_depth"]), ANY_JSON
)
VARIABLES = st.dictionaries(
    st.sampled_from(["AMPLIHACK_MAX_DEPTH", "AMPLIHACK_AGENT_BINARY", "AMPLIHACK_HOME", "UWO_RECIPE", "CI"]),
    st.sampled_from(["", "0", "1", "off", "copilot", "investigation-workflow"]),
)


@st.composite
def workstreams(draw, plan_kind):
    """A workstream, its class, and the recipe that it suggests."""
    keys = ["classification", "task_type", "type"]
    position = draw(st.integers(0, len(keys)))
    kind = plan_kind if position == len(keys) else draw(st.sampled_from(list(LABELS)))
    entry = draw(SETTINGS) | {key: draw(BLANKS) for key in keys[:position]}
    entry |= {key: draw(st.sampled_from(LABELS[kind])) for key in keys[position : position + 1]}
    entry |= {key: draw(ANY_JSON) for key in keys[position + 1 :]}
    recipe = draw(ANY_JSON | PLAIN_NAMES if kind == "Development" else PLAIN_NAMES)
    return entry | {"recipe": recipe}, kind, recipe


@st.composite
def plans(draw):
    kind = draw(st.sampled_from(list(LABELS)))
    streams = draw(st.lists(workstreams(kind), min_size=1, max_size=4))
    label = draw(st.sampled_from(LABELS[kind]))
    return draw(SETTINGS) | {"task_type": label, "workstreams": [stream[0] for stream in streams]}, streams


@given(parsers.parse("a workstream with {fields}"))
def workstream(user, fields):
    user.stdin = '{"workstreams": [{' + fields + "}]}"


@given("the model answered:")
def answered(user, docstring):
    user.stdin = docstring


@given(parsers.parse("the model answered `{answer}`"))
def answered_inline(user, answer):
    user.stdin = answer


@given(parsers.re(r'a plan between "(?P<before>.*)" and "(?P<after>.*)"'))
def plan_between(user, before, after):
    plan = json.dumps({"task_type": "dev", "workstreams": [{"name": "a } b"}]}, indent=1)
    user.stdin = f"{before}\n{plan}\n{after}"


@when("I build the workstreams")
def build(user):
    user.run("build-workstreams-config", "--stdout")


@when("I build generated plans under generated settings and variables", target_fixture="routed")
def build_generated(user):
    routed = []

    @settings(max_examples=150)
    @for_all(plans(), VARIABLES, SETTINGS)
    def build_one(case, variables, policy):
        plan, streams = case
        user.stdin = json.dumps(plan)
        user.write(".uwo/policy.yaml", json.dumps({"schemaVersion": 1} | policy))
        user.run("build-workstreams-config", "--stdout", env=variables)
        for (_, kind, suggested), entry in zip(streams, user.answer, strict=True):
            routed.append((kind, suggested, entry["recipe"]))

    build_one()
    return routed


@then(parsers.parse('every Development workstream got "{recipe}" and every other kept its recipe'))
def invariant_holds(routed, recipe):
    assert {got for kind, _, got in routed if kind == "Development"} == {recipe}
    assert {suggested == got for kind, suggested, got in routed if kind == "other"} == {True}


@then(parsers.parse('the recipes are "{recipes}"'))
def recipes_are(user, recipes):
    assert [entry["recipe"] for entry in user.answer] == recipes.split(", ")


@then("the entries are:")
def entries_are(user, datatable):
    assert user.answer == [dict(zip(datatable[0], row, strict=True)) for row in datatable[1:]]


@then(parsers.parse('the printed path is a private file with the recipe "{recipe}"'))
def private_file(user, recipe):
    path = Path(user.result.stdout.removesuffix("\n"))
    assert user.written == {path}
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert [entry["recipe"] for entry in json.loads(path.read_text())] == [recipe]
