import json
import shutil
from pathlib import Path

from pytest_bdd import given, parsers, then, when

from tests.runs.workshop import POLICY
from uwo.claude.scripted import write
from uwo.conductor.running.spec_plan import Spec
from uwo.git.repository import Repository

EXAMPLES = Path(__file__).parents[3] / "fixtures/examples"
SPEC = "spec/library.md"


def solving(packet):
    paths = [EXAMPLES / "library-solution" / path for path in packet["scope"][-1]]
    files = {
        path.relative_to(EXAMPLES / "library-solution"): path.read_text() for path in paths if path.is_file()
    }
    return [reply for path, text in files.items() for reply in write(packet, str(path), text)]


@given("the example library, with UWO installed")
def library(shop, monkeypatch):
    # Our own environment's other plugins take most of a second to load.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p pytest_bdd.plugin -p uwo.pytest_plugin")
    shutil.copytree(EXAMPLES / "library", shop.root, dirs_exist_ok=True)
    shop.create({})
    shop.json("install")
    shop.amend_policy(tools=POLICY["tools"])
    for task in ("T-2", "T-3", "T-4"):
        shop.cast.actions[task, None].append(solving)


@given(parsers.parse('the task T-3 may also change "{paths}"'))
def wider_scope(shop, paths):
    shop.write(
        SPEC, (shop.root / SPEC).read_text().replace("tests/test_fines.py", f"tests/test_fines.py, {paths}")
    )
    shop.commit()


@given(parsers.parse("the library has {count:d} more open tasks"))
def more_tasks(shop, count):
    tasks = (f"- [ ] T-{n + 10}: More\n  - Covers: FR-3\n  - Scope: src/more_{n}.py\n" for n in range(count))
    shop.write("spec/more.md", "".join(tasks))
    shop.commit()


def saved(line):
    text = (EXAMPLES / "library" / SPEC).read_text().replace("- [ ] T-3: Work out a fine", line)
    return text.replace("\n", "\r\n").encode("utf-8-sig")


@given(parsers.parse("the task T-3 is written as `{line}`, with CRLF and a BOM"))
def written_as(shop, line):
    shop.write(SPEC, saved(line))
    shop.commit()


@when("UWO ticks it")
def ticks(shop):
    shop.write(SPEC, Spec(Repository(shop.root), shop.base).ticked("T-3", shop.base)[SPEC])
    shop.commit()


@then(parsers.parse("the file differs only in that the line is `{line}`"))
def ticked_as(shop, line):
    assert (shop.root / SPEC).read_bytes() == saved(line)
    assert shop.json("run T-3")["reason"] == "task-done"


@then(parsers.parse("each of {tasks} was ticked in its own commit, with its code"))
def ticked_with_code(shop, tasks):
    for task, receipt in zip(tasks.split(", "), shop.answer["receipts"], strict=True):
        lines = shop.shell(f"git show --format=%s {receipt['revision']}").split("\n")
        assert lines[0].startswith(f"{task}: ")
        assert [line[:10] for line in lines if line.startswith("+- [")] == [f"+- [x] {task}"]
        assert any(line.startswith("+++ b/src/library/") for line in lines)


@then("pytest passes, and the spec is ready on those results")
def all_green(shop):
    assert "[ ]" not in (shop.root / SPEC).read_text()
    assert "6 passed" in shop.shell("python -m pytest -q --uwo-results=../results.json")
    assert shop.shell("uwo-spec verify --results ../results.json").startswith("ready")


@then(parsers.parse('some attempt at "{task}" was told "{text}"'))
def ever_told(shop, task, text):
    assert text in json.dumps(shop.cast.packets(task))
