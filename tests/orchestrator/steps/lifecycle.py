import json
import re

from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from pytest_bdd import given, parsers, then, when

OTHER_DIGEST = "sha256:" + "0" * 64
STEPS = {"s": "smoke", "v": "verification", "a": "activation", "d": "deprecation"}
# A letter is a passed step, its capital a failed one, and a leading ~ marks stale evidence.
EVENTS = st.sampled_from(["s", "v", "a", "d", "S", "V", "~s", "~v", "~a"])
HISTORIES = st.tuples(st.permutations("sva"), st.lists(st.tuples(st.integers(0, 4), EVENTS), max_size=3))


@when(parsers.re(r'I promote "(?P<name>[^"]*)" on (?P<kind>passed|failed|stale) (?P<step>\w+) evidence'))
def promote(user, name, kind, step):
    evidence = user.evidence(name, step, "failed" if kind == "failed" else "passed")
    user.promote(name, evidence | ({"definitionDigest": OTHER_DIGEST} if kind == "stale" else {}))


@when(parsers.parse('I add `{line}` to "{name}"'))
def edit(user, line, name):
    with (user.root / f".uwo/workflows/{name}.yaml").open("a") as file:
        file.write(line + "\n")


@given(parsers.parse('that was recorded for an earlier release\'s definition of "{name}"'))
def earlier_release(user, name):
    ledger = user.root / f".uwo/evidence/{name}@1.0.0.jsonl"
    ledger.write_text(json.dumps(json.loads(ledger.read_text()) | {"definitionDigest": OTHER_DIGEST}))


@then(parsers.re(r'"(?P<name>[^"]*)" is "(?P<status>[^"]*)"'))
def status_of(user, name, status):
    assert user.show(name)["status"] == status


@when(parsers.parse('generated sequences of evidence are recorded for "{name}"'), target_fixture="statuses")
def record_generated(user, name):
    template, statuses = user.evidence(name, "smoke"), {}

    def record(event):
        stale = {"definitionDigest": OTHER_DIGEST} if event[0] == "~" else {}
        outcome = "passed" if event.islower() else "failed"
        return json.dumps(template | stale | {"step": STEPS[event[-1].lower()], "outcome": outcome})

    @settings(max_examples=120)
    @for_all(HISTORIES)
    def record_one(history):
        events = list(history[0])
        for position, event in history[1]:
            events.insert(position, event)
        user.write(f".uwo/evidence/{name}@1.0.0.jsonl", "\n".join(map(record, events)))
        statuses["".join(event for event in events if event[0] != "~")] = user.show(name)["status"]

    record_one()
    return statuses


@then("it was active only after its own smoke, verification and activation, in that order")
def earned(statuses):
    active = [history for history, status in statuses.items() if status == "active"]
    assert 0 < len(active) < len(statuses)
    for history in active:
        assert re.search(r"s[^S]*v[^SV]*a[^SV]*$", history), history
