"""The cache never changes a report."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.trees import write
from tests.support.projects import READY, REPOSITORY
from uwo.errors import UwoError
from uwo.spec import parallel, project, python_side
from uwo.spec.config import load_config
from uwo.spec.rules.catalog import RULES, select_rules
from uwo.spec.verify import verify

FEATURE = READY["features/loans.feature"]
IMPORT = "from pytest_bdd import given, scenarios\nimport os\nfrom pathlib import Path\n"
# Each file's possible contents. Several have the same size, and every write keeps the same time.
CONTENTS = {
    "spec/library.md": [
        READY["spec/library.md"].replace(*change) for change in [("", ""), ("AC-2:", "AC-3:"), ("[ ]", "[x]")]
    ],
    "spec/more.md": ["## FR-2\n- AC-9: a\n", "<<<<<<< HEAD\n", b"\xff"],
    "features/loans.feature": [
        FEATURE.replace(*change)
        for change in [
            ("", ""),
            ("Borrow", "Return"),
            ("free", "torn"),
            ("Given a l", "given a l"),
            ("@AC-1", "@skip"),
        ]
    ],
    "features/deep/more.feature": [
        FEATURE,
        "Feature: a\n Scenario Outline: b\n  Given <c>\n  Examples:\n   | c |\n   | d |\n",
    ],
    ".hidden/loans.txt": [FEATURE, "nonsense"],
    ".hidden/flag": [""],
    ".hidden/shared.py": [IMPORT + f"@given('a {word} copy')\ndef _(): pass\n" for word in ("torn", "free")],
    "tests/__init__.py": [""],
    "tests/conftest.py": [
        "collect_ignore = ['test_loans.py']\n",
        IMPORT + "@given('a torn copy')\nasync def _(): pass\n",
    ],
    "tests/test_loans.py": [
        READY["tests/test_loans.py"],
        IMPORT + "scenarios('../features')\nfrom shared import *\n",
        IMPORT + "scenarios('../.hidden/loans.txt', '../link/loans.feature')\n",
        IMPORT + "if os.path.exists('.hidden/flag'):\n    scenarios('../features')\n",
        IMPORT + "scenarios(Path('link').resolve() / 'loans.feature')\n",
        IMPORT + "scenarios(*Path('.hidden').resolve().glob('*.txt'))\n",
    ],
    "other/test_loans.py": [READY["tests/test_loans.py"]],
    "pytest.ini": [
        f"[pytest]\n{line}\n" for line in ("pythonpath = .hidden", "testpaths = other", "addopts = -m skip")
    ],
    "pyproject.toml": [
        f"[tool.uwo]\n{line}\n"
        for line in (
            "",
            "wrappers = false",
            "exclude = ['deep']",
            "prefixes.task = ['X']",
            "severity.undefined-step = 'off'",
        )
    ],
    ".specs/a/FR.md": ["## FR-1: a @feature1\n", "## FR-2: a @feature1\n"],
    ".specs/a/ACCEPTANCE_CRITERIA.md": ["## AC-1 (FR-1)\n"],
    ".specs/a/a.feature": [FEATURE],
}
paths = st.sampled_from(sorted(CONTENTS))
edits = st.one_of(
    st.sampled_from([("write", path, text) for path, texts in CONTENTS.items() for text in texts]),
    st.tuples(st.just("remove"), paths, st.none()),
    st.tuples(st.just("rename"), paths, paths),
    st.tuples(st.just("link"), st.just("link"), st.sampled_from(["features", ".hidden", "nowhere"])),
)


@pytest.fixture(autouse=True)
def cache_everything(monkeypatch):
    monkeypatch.setattr(project, "_FEWEST_CACHED_BYTES", 0)


def apply(root, action, path, other):
    if action == "write":
        write(root, {path: other})
        os.utime(root / path, (1, 1))
    elif action == "rename" and (root / path).exists():
        os.renames(root / path, root / other)
    elif action != "rename":
        (root / path).unlink(missing_ok=True)
        if action == "link":
            (root / path).symlink_to(other)


def outcome(root, may_cache, selected=RULES):
    try:
        return verify(load_config(str(root)), selected, may_cache=may_cache)
    except UwoError as error:
        return str(error)


@settings(
    max_examples=int(os.environ.get("EXAMPLES", 40)),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.lists(
        st.tuples(edits, st.sampled_from([RULES, RULES, RULES, select_rules(["wrappers"])])),
        min_size=12,
        max_size=12,
    )
)
def test_cached_and_uncached_runs_agree(steps):
    with tempfile.TemporaryDirectory() as folder:
        write(root := Path(folder).resolve(), READY)
        for edit, selected in steps:
            apply(root, *edit)
            assert outcome(root, True, selected) == outcome(root, False, selected)


@pytest.mark.parametrize("test", CONTENTS["tests/test_loans.py"])
def test_each_file_that_a_test_can_depend_on_is_watched(tmp_path, test):
    write(tmp_path, READY | {"tests/test_loans.py": test, "pytest.ini": CONTENTS["pytest.ini"][0]})
    changes = [
        ("write", path, text)
        for path, texts in CONTENTS.items()
        if path.startswith((".hid", "feat"))
        for text in texts
    ]
    for change in [
        *changes,
        ("link", "link", "features"),
        ("link", "link", ".hidden"),
        ("remove", ".hidden/flag", None),
    ]:
        outcome(tmp_path, True)
        apply(tmp_path, *change)
        assert outcome(tmp_path, True) == outcome(tmp_path, False), change


def test_facts_come_whole_from_the_cache_and_from_other_processes(monkeypatch):
    cases = sorted(case for case in REPOSITORY.glob("fixtures/*/*") if case.is_dir())
    expected = [outcome(case, False) for case in cases]
    monkeypatch.setattr(parallel, "_BYTES_PER_PROCESS", 1)
    monkeypatch.setattr(python_side, "_FEWEST_SHARED_BYTES", 0)
    monkeypatch.setattr(parallel, "_usable_cores", lambda: 3)
    for case, report in zip(cases, expected, strict=True):
        assert outcome(case, True) == outcome(case, True) == report, case.name
