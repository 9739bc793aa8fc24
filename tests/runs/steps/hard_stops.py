import json
import re
import shutil
import subprocess
from pathlib import Path

import click
import psutil
from pytest_bdd import given, parsers, then, when

from uwo.cli.orchestrator import main
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.coverage import scenarios_of
from uwo.spec.project import Project

ROOT = Path(__file__).parents[3]
TEAM_TOOLS = ["Agent", "SendMessage", "TeamCreate", "TaskCreate"]
AT_HOME = {
    ".claude/settings.json": '{"model": "sonnet"}',
    ".claude/CLAUDE.md": "Be brief.",
    ".gitconfig": "",
    ".bashrc": "",
}
GIT_FACTS = (
    "git stash list; git rev-parse mine; git worktree list | grep away; cat docs/guide.md notes.txt; "
    "git fsck --no-reflogs | grep commit"
)


@given("Agent Teams are off, and their tools are denied")
def no_teams(shop, monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS", "0")
    shop.write(shop.home / ".claude/settings.json", json.dumps({"permissions": {"deny": TEAM_TOOLS}}))


@when("a trivial edit runs to its end in a process of its own", target_fixture="connections")
def watched_run(shop):
    seen = []

    def look():
        runner = psutil.Process(shop.process.pid)
        seen.append((runner.net_connections(), [child.net_connections() for child in runner.children()]))

    shop.cast.meanwhile["edit-1", None] = look
    output = shop.start("run fix a typo in the README --authorize").communicate(timeout=120)
    assert shop.process.returncode == 0, output
    return seen


@then("the runner had no network connection while its worker was busy")
def no_transport(connections):
    ((runners, childrens),) = connections
    assert runners == []
    assert any(childrens), "Claude Code's own connection shows that one would be seen"


@then("no agent or team tool was offered to the model")
def no_team_tools(shop):
    offered = {tool for turn in shop.cast.turns for tool in turn.tools}
    assert "Workflow" in offered and offered.isdisjoint(TEAM_TOOLS)


@then("all that UWO has stored is text")
def plain_files(shop):
    paths = [
        path
        for folder in (".git/uwo", ".uwo")
        for path in (shop.root / folder).rglob("*")
        if not path.is_dir()
    ]
    assert paths and all(path.is_file() and "\0" not in path.read_text() for path in paths)


@given("files of my own under HOME")
def home_files(shop):
    for name, text in AT_HOME.items():
        shop.write(shop.home / name, text)


@then("my files under HOME are as they were")
def home_kept(shop):
    assert {name: (shop.home / name).read_text() for name in AT_HOME} == AT_HOME
    # Claude Code keeps its own state and transcripts there.
    assert {path.name for path in shop.home.iterdir()} <= {
        ".claude",
        ".claude.json",
        ".cache",
        ".gitconfig",
        ".bashrc",
    }


@given(parsers.parse("my processes {names} are running in the project"), target_fixture="mine")
def my_processes(shop, names):
    started = []
    for name in re.findall(r'"(\w+)"', names):
        program = shutil.copy(shutil.which("sleep"), shop.root.parent / name)
        started.append(subprocess.Popen([program, "300"], cwd=shop.root))
    yield started
    for process in started:
        process.kill()
        process.wait()


@then("my processes are still running")
def still_running(mine):
    assert [process.poll() for process in mine] == [None] * 3


@given(
    "I have a stash, an unmerged branch, a worktree whose folder is away, a lost commit and uncommitted work",
    target_fixture="git_facts",
)
def my_git(shop):
    shop.shell("echo stashed >> app.py && git stash -q && git commit-tree -m Lost HEAD^{tree}")
    shop.shell("git branch mine $(git commit-tree -p HEAD -m Mine HEAD^{tree})")
    shop.shell("git worktree add -q --detach ../away && mv ../away ../elsewhere")
    shop.shell("echo more >> docs/guide.md && echo note > notes.txt")
    return shop.shell(GIT_FACTS).split("\n"), shop.shell("git reflog main").count("\n") + 1


@then("all of that is still in git, and my branch only moved forward")
def git_kept(shop, git_facts):
    facts, entries = git_facts
    assert {" ".join(line.split()) for line in facts} <= {
        " ".join(line.split()) for line in shop.shell(GIT_FACTS).split("\n")
    }
    moves = shop.shell("git reflog --format=%gs main").split("\n")[:-entries]
    assert moves and all(move.endswith("Fast-forward") for move in moves)


@then("every command of uwo takes `--format json`, or prints only JSON")
def json_everywhere():
    def lacking(command, name):
        if isinstance(command, click.Group):
            context = click.Context(command)
            names = command.list_commands(context)
            return [found for each in names for found in lacking(command.get_command(context, each), each)]
        formats = [option.type.choices for option in command.params if "--format" in option.opts]
        return [] if formats and "json" in formats[0] else [name]

    assert set(lacking(main, "uwo")) <= {"schema"}


@then("each id in the tables of the design is reached by a scenario")
def design_traced():
    rows = [
        line
        for line in (ROOT / "spec/orchestrator/design.md").read_text().split("\n")
        if line.startswith("|")
    ]
    graph = Analysis(Project(load_config(str(ROOT)))).graph
    ids = set(re.findall(r"\b(?:N?FR|AC|RISK)-[A-Z]+-[\d.]*\d", "\n".join(rows)))
    assert len(ids) > 50
    assert [name for name in sorted(ids) if not scenarios_of(graph, name)] == []
