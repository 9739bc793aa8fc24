import json
import os
import random
import signal
import sys
from collections import Counter
from pathlib import Path

from pytest_bdd import given, parsers, then, when

from tests.runs.steps.crashes import crash, start_and_catch
from uwo.journal.chain import encode, link, read_chain
from uwo.processes import wait

GOLDEN = Path(__file__).parents[3] / "fixtures/journals"
KILLER = (sys.executable, str(Path(__file__).parents[1] / "killer.py"))
# Every step takes about twenty minutes, so by default a seeded few are tried.
EVERY_STEP = os.environ.get("UWO_SWEEP") == "all"
FEATURE = "run add a discount --authorize"


def save(shop):
    shop.shell("cp -a . ../saved-project && cp -a ~ ../saved-home")


def restore(shop):
    shop.shell("cd .. && rm -rf project home && cp -a saved-project project && cp -a saved-home home")
    shop.cast.turns.clear()


def result_of(shop):
    """The files, the commits of tasks and the workers that it took."""
    files = [line for line in shop.shell("git ls-tree -r main").split("\n") if ".uwo/journal/" not in line]
    commits = shop.shell(f"git log --format=%s {shop.base}..main -- . ':!.uwo/journal'")
    workers = Counter(turn.packet["task"] for turn in shop.cast.started)
    return files, commits, workers, shop.shell("git status --porcelain")


@when(
    "a run of several waves is killed at each step in turn, and resumed with and without out/",
    target_fixture="ends",
)
def kill_sweep(shop):
    save(shop)
    steps = int(shop.start(f"0 {FEATURE}", KILLER).communicate(timeout=300)[1].split()[-1])
    ends = {"unbroken": result_of(shop)}
    cases = [(step, wiped) for step in range(1, steps + 1) for wiped in (False, True)]
    for step, wiped in cases if EVERY_STEP else random.Random(5).sample(cases, 3):
        restore(shop)
        shop.start(f"{step} {FEATURE}", KILLER).communicate(timeout=300)
        assert shop.process.returncode == -signal.SIGKILL
        shop.shell("rm -rf .uwo/out" * wiped)
        # Before its first event there is no run, and the user types the request again.
        assert shop.json("resume --authorize" if shop.journals else FEATURE)["status"] == "COMPLETED", (
            step,
            wiped,
        )
        ends[step, wiped] = result_of(shop)
    print(f"{len(ends) - 1} kills at {steps} steps")
    return ends


@then("each ends with the tree of an unbroken run, and no task was done or paid for twice")
def same_ends(ends):
    assert ends["unbroken"][2] == {"plan-1": 1, "task-1": 1, "task-2": 1, "review-1": 1}
    assert {case: end for case, end in ends.items() if end != ends["unbroken"]} == {}


@when(
    "its journal is cut at and within each line in turn, and resumed with and without out/",
    target_fixture="ends",
)
def cut_sweep(shop):
    assert wait(lambda: not shop.processes(), 60)
    path = shop.folder / "journal.jsonl"
    whole, ends = path.read_bytes(), {}
    line_ends = [0, *(index + 1 for index, byte in enumerate(whole) if byte == ord("\n"))]
    save(shop)
    cases = [
        (max(0, end - back), wiped) for end in line_ends for back in (0, 2, 40) for wiped in (False, True)
    ]
    for length, wiped in cases if EVERY_STEP else [*random.Random(5).sample(cases, 10), cases[-5]]:
        restore(shop)
        path.write_bytes(whole[:length])
        shop.shell("rm -rf .uwo/out" * wiped)
        answer = shop.json("resume --authorize")
        ends[length, wiped] = answer["status"], answer["reason"], len(shop.cast.started), shop.changed("main")
    print(Counter(end[1] for end in ends.values()))
    return ends


@then("each either completes with no worker repeated, or halts for a named reason")
def cut_ends(ends):
    completed = ("COMPLETED", "completed", 0, ["src/task-1.txt"])
    halted = [("HALT", reason, 0, []) for reason in ("manifest-forked", "journal-behind")]
    assert completed in ends.values()
    assert {case: end for case, end in ends.items() if end not in (completed, *halted)} == {}


@when(parsers.parse('the golden journal "{name}" is shown'), target_fixture="golden")
def golden_shown(shop, name):
    content = (GOLDEN / f"{name}.jsonl").read_bytes()
    run = json.loads(content.split(b"\n")[0])["run"]
    shop.write(f".uwo/journal/{run}.jsonl", content)
    shop.commit()
    shop.json(f"status {run}")
    return content


@then(
    parsers.parse(
        "it has the status {status}, {agents:d} agents, {repairs:d} repairs and {integrated:d} integrated"
    )
)
def replayed(shop, status, agents, repairs, integrated):
    counted = [shop.answer["measures"][name] for name in ("agents", "repairs", "integrated")]
    assert [shop.answer["status"], *counted] == [status, agents, repairs, integrated]


@then("cut at any byte, it reads as the whole lines before the cut")
def any_byte(golden):
    events = read_chain(golden, "golden").events
    for length in range(len(golden)):
        assert read_chain(golden[:length], "golden").events == events[: golden.count(b"\n", 0, length + 1)]


@then("saved with a BOM, CRLF, blank lines and no last newline, it reads the same")
def resaved(golden):
    saved = b"\xef\xbb\xbf" + golden.strip().replace(b"\n", b"\r\n\r\n")
    assert read_chain(saved, "saved").events == read_chain(golden, "golden").events


@given(parsers.re(r"its (?P<damage>(last line|manifest|budget|first line) .*)"))
def damage_it(shop, damage):
    journal, manifest = shop.folder / "journal.jsonl", shop.root / f".uwo/out/runs/{shop.run}.json"
    text, mirror = journal.read_text(), json.loads(manifest.read_text())
    path, content = {
        "last line is torn": (journal, text + '{"seq":3,"event":"gra'),
        "manifest is one event behind": (
            manifest,
            json.dumps(mirror | {"seq": 1, "hash": shop.events()[0]["hash"]}),
        ),
        "manifest has another history": (manifest, json.dumps(mirror | {"hash": "sha256:" + "0" * 64})),
        "budget was edited by hand": (journal, text.replace('"agents":1', '"agents":9')),
        "first line is from a newer UWO": (journal, text.replace('"schemaVersion":1', '"schemaVersion":2')),
    }[damage]
    path.write_text(content)


@given("the run was resolved to another release's definition")
def other_definition(shop):
    events = []
    for event in shop.events():
        fields = {key: value for key, value in event.items() if key not in ("seq", "prev", "hash")}
        events.append(
            link(events, fields | ({"definition": "sha256:" + "0" * 64} if "definition" in event else {}))
        )
    (shop.folder / "journal.jsonl").write_bytes(b"".join(map(encode, events)))
    shop.shell(f"rm -r .uwo/out && git branch -f uwo/{shop.run} main")


@given("I go on in a fresh clone")
def fresh_clone(shop):
    run = shop.run
    shop.shell("git clone -q . ../clone && rm -r ~/.claude")
    shop.root = shop.root.with_name("clone")
    assert shop.json("status")["run"] == run


@given("a trivial edit is under way")
def under_way(shop):
    start_and_catch(shop, "run fix a typo --authorize", "edit-1")


@when("I press Ctrl-C while its command runs")
def interrupt_command(shop):
    shop.start("run fix a typo --authorize --format json")
    assert wait(lambda: any(shop.root.glob(".uwo/out/work/*/worker-1/hanging")), 60)
    os.killpg(shop.process.pid, signal.SIGINT)
    assert json.loads(shop.process.communicate(timeout=60)[0])["reason"] == "interrupted"


@when(parsers.parse("I resume and press Ctrl-C {count:d} more times"))
def interrupt_again(shop, count):
    for _ in range(count):
        crash(shop, "I pressed Ctrl-C", start_and_catch(shop, "resume --authorize", "edit-1"))


@then("the runner and all its processes have ended")
def all_ended(shop):
    shop.process.communicate(timeout=30)
    assert shop.processes() == []


@then("two runs are cleaned, the unmerged branch is kept, and the stopped run can still be resumed")
def cleaned(shop):
    (failed, unmerged), (stopped,) = shop.answer["cleaned"], shop.answer["unfinished"]
    assert shop.answer["keptBranches"] == [f"uwo/{unmerged}"]
    left = shop.shell("git for-each-ref; git worktree list; ls -R .git/uwo/runs .uwo/out/runs")
    assert failed not in left
    assert left.count(unmerged) == 1
    assert shop.json(f"resume {stopped} --authorize")["status"] == "COMPLETED"
