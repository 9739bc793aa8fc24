import time

from pytest_bdd import given, then, when

from benchmarks.dogfood.arms import compare
from benchmarks.dogfood.stretch import find_stretch
from tests.runs.steps.sessions import agent, converse
from tests.runs.workshop import FILES
from uwo.claude.scripted import ApiError, Call
from uwo.git.repository import Repository

GATES = {"check": {"run": "sh check.sh"}}


@given("a session of mine in which:", target_fixture="session_seconds")
def my_session(shop, datatable, options):
    def subagent(turn):
        if "an agent hits" in turn.text:
            return ApiError("overloaded")
        state = "broken" if "an agent breaks" in turn.text else "mended"
        return "Done." if turn.step else Call("Bash", {"command": f"echo {state} > src/app.py"})

    calls = [
        agent(row) if row.startswith("an agent") else Call("Bash", {"command": row}) for (row,) in datatable
    ]
    start = time.time()
    converse(shop, calls, options, subagent)
    return time.time() - start


@then("the measures are:")
def measures_are(shop, datatable):
    def cell(arm, measure):
        value = arm[measure]
        if isinstance(value, dict):
            assert value["rate"] == round(value["count"] / arm["agents"], 4)
            return f"{value['count']} of {arm['agents']}"
        return "unknown" if value is None else str(value)

    (_, *arms), *rows = datatable
    assert [[row[0], *(cell(shop.answer[arm], row[0]) for arm in arms)] for row in rows] == rows


@then("each side's time lies within the time that it took")
def times_fit(shop, session_seconds):
    moments = [event["at"] / 1000 for event in shop.events()]
    assert 0 < shop.answer["uwo"]["seconds"] <= moments[-1] - moments[0] + 0.001
    assert 0 < shop.answer["direct"]["seconds"] <= session_seconds


@given("a history of 5 commits after its gate was added, of which the third is red")
def history(shop):
    shop.create(FILES)
    shop.commit()
    for number in range(1, 6):
        shop.write("src/app.py", "broken = 1\n" if number == 3 else f"state = {number}\n")
        shop.write(f"src/part{number}.py", "x = 1\n")
        shop.commit()


@when(
    "its first 3 changes are replayed, with a red gate in the first and a stray edit in the second",
    target_fixture="replay",
)
def replayed(shop):
    stretch = find_stretch(Repository(shop.root), GATES, 3)
    return stretch, compare(stretch, {1: "red", 2: "stray"})


@then("the red commit was folded into the next change")
def folded(replay):
    assert replay[0].changes[2].paths == ["src/app.py", "src/part3.py", "src/part4.py"]


@then("UWO ended on the true tree after 2 repairs")
def uwo_arm(replay):
    arm = replay[1]["uwo"]
    assert (*arm["runs"].values(), arm["repairCycles"], arm["closedGates"]) == ("COMPLETED", 2, 3)
    assert arm["rejections"] == {"gates-red": 1, "out-of-scope": 1}
    assert arm["git"] == {"commits": 3, "exactCommits": 3, "redCommits": 0, "wrongFiles": []}


@then("the direct agents mended the gate, but committed the stray edit")
def direct_arm(replay):
    arm = replay[1]["direct"]
    assert (arm["agents"], arm["repairCycles"], arm["closedGates"]) == (4, 1, 3)
    assert arm["git"] == {"commits": 3, "exactCommits": 1, "redCommits": 0, "wrongFiles": ["scratch-2.txt"]}
