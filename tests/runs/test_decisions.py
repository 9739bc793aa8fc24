"""Properties of the pure decisions, over inputs that no scenario would think of."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uwo.cli.orchestrator._typed import command_line
from uwo.globs import covers, matches, overlap
from uwo.run.changes import SYMLINK, Change, check_scope, collisions
from uwo.run.schedule import waves
from uwo.run.scope import Scope
from uwo.run.stop import Rejection
from uwo.run.tasks import Task
from uwo.run.verdicts import failures_in

NAMES = ["a", "b", "a.py", "[b]"]
PATHS = [f"{x}{y}{z}" for x in NAMES for y in ("", *(f"/{n}" for n in NAMES)) for z in ("", "/a", "/a.py")]
GLOBS = st.lists(st.sampled_from([*NAMES, "*", "**", "*.py", "?", "{a,b}"]), min_size=1, max_size=3).map(
    "/".join
)


@pytest.mark.parametrize(
    ("glob", "inside", "outside"),
    [
        ("src", "src/a/b.py", "src2/a.py"),
        ("./src/", "src/a.py", "lib/src/a.py"),
        ("*.md", "README.md", "docs/guide.md"),
        ("**/*.md", "README.md", "README.mdx"),
        ("src/**/test_?.py", "src/a/b/test_x.py", "src/test_xy.py"),
        ("{src,lib}/*.{py,js}", "lib/a.js", "docs/a.py"),
        ("app/[id]/page.tsx", "app/[id]/page.tsx", "app/i/page.tsx"),
        ("docs/й.md", "docs/и\u0306.md", "docs/и.md"),
    ],
)
def test_a_glob_holds_just_what_it_says(glob, inside, outside):
    assert (matches(glob, inside), matches(glob, outside)) == (True, False)


@given(GLOBS, GLOBS)
def test_scopes_that_share_a_path_overlap(first, second):
    assert overlap([first], [second]) or not any(
        matches(first, path) and matches(second, path) for path in PATHS
    )


@given(st.lists(st.tuples(GLOBS, st.sets(st.integers(0, 11))), max_size=12), st.integers(1, 4))
def test_waves_hold_each_task_once_after_its_dependencies_and_apart_from_its_rivals(entries, parallel):
    tasks = [
        Task(str(n), str(n), scope=(glob,), depends=tuple(str(d) for d in depends if d < n))
        for n, (glob, depends) in enumerate(entries)
    ]
    done = []
    for wave in waves(tasks, parallel):
        assert 0 < len(wave) <= parallel
        assert all(set(task.depends) <= set(done) for task in wave)
        assert all(sum(covers(task.scope, path) for task in wave) <= 1 for path in PATHS)
        done += [task.key for task in wave]
    assert sorted(done) == sorted(task.key for task in tasks)


@pytest.mark.parametrize(
    ("named", "path", "refusal"),
    [
        ("**", ".UWO/policy.yaml", "protected-file"),
        ("*.toml", "pyproject.toml", "protected-file"),
        ("{src,pyproject.toml}", "pyproject.toml", None),
        (".claude/agents", ".claude/agents/dba.md", None),
        (".claude/agents", ".claude/settings.json", "protected-file"),
        (".uwo", ".uwo/journal/x.jsonl", "protected-file"),
    ],
)
def test_only_naming_a_protected_file_opens_it(named, path, refusal):
    assert Scope((("**",),), ("**/pyproject.toml",), (named,)).refusal(path) == refusal


@pytest.mark.parametrize("link", ["/srv/data", "../../other", "..", "../.git/hooks", "../.uwo", "up/../x"])
def test_a_link_may_not_lead_out(link):
    with pytest.raises(Rejection):
        check_scope([Change("docs/link", "000000", SYMLINK, link)], Scope((("**",),)))


def test_a_file_collides_with_a_folder_of_its_name():
    assert collisions(["a", "b/c", "d", "e/f"], ["a/x", "b", "dd", "e/g"]) == ["a", "b/c"]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (["pytest", "-q"], ["test_x.py::T::test_a", "test_x.py::T::test_b"]),
        (["pytest", "-q", "-x"], []),
        (["unittest"], ["test_a (test_x.T.test_a)", "test_b (test_x.T.test_b)"]),
    ],
)
def test_failed_tests_are_named_only_by_a_whole_run(tmp_path, command, expected):
    body = "    def test_a(self):\n        assert False\n    def test_b(self):\n        1 / 0\n"
    (tmp_path / "test_x.py").write_text(f"import unittest\nclass T(unittest.TestCase):\n{body}")
    environment = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert failures_in(done.stdout + done.stderr) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("remove the --scope flag", ("run", ["--", "remove the --scope flag"])),
        (
            "--scope 'my docs' --tier=external it's\nlate",
            ("run", ["--scope", "my docs", "--tier", "external", "--", "it's\nlate"]),
        ),
        ("--authorize fix it", ("run", ["--", "--authorize fix it"])),
        ("resume face detection after a pause", ("run", ["--", "resume face detection after a pause"])),
        ("Resume 875c --consent external", ("resume", ["--consent", "external", "--", "875c"])),
        ("--tasks", ("run", ["--tasks", "--"])),
    ],
)
def test_what_is_typed_after_the_command_keeps_its_words(typed, expected):
    assert command_line(typed) == expected
