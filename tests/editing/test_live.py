"""What the server keeps between keystrokes never shows: it agrees with a fresh check of the same texts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.trees import write
from tests.support.projects import READY
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.lsp.live import LiveProject
from uwo.spec.project import Project
from uwo.spec.verify import judge

FILES = READY | {
    "spec/kept.md": "## FR-9: Never edited\n",
    "features/more.feature": "@AC-1\nFeature: More\n  Scenario: One\n    Given 3 shelves\n    Then it is done\n",
    "tests/conftest.py": "from tests.shared import *\n",
    "tests/names.py": 'NAME = "One"\n',
    "tests/shared.py": 'from pytest_bdd import given, parsers, then\ngiven(parsers.parse("{n:d} shelves"))(print)\n',
    "tests/test_more.py": "from pytest_bdd import scenario\nfrom tests.names import NAME\n"
    'test_one = scenario("../features/more.feature", NAME)(lambda: None)\n',
    "tests/test_plain.py": "",
}
LINES = {
    ".md": ["- AC-3: New", "- [x] T-3: Do. Covers: AC-1", "## FR-2", "```", "  - Covers: AC-9"],
    ".feature": [
        "Scenario: One",
        "Scenario: Two",
        "@AC-2",
        "Given 4 shelves",
        "Given no shelves",
        "And it is done",
    ],
    ".py": [
        'NAME = "Two"',
        'then("it is done")(print)',
        'given(parsers.parse("{word} shelves"))(print)',
        "from pytest_bdd import *",
        "from tests.test_more import *",
        'scenarios("../features")',
        'def unused(): scenarios("../features/more.feature")',
        'collect_ignore = ["test_loans.py"]',
        "(",
    ],
}
EDITABLE = [
    *sorted(FILES.keys() - {"pyproject.toml", "spec/kept.md"}),
    "features/new.feature",
    "tests/test_new.py",
]
STEPS = st.tuples(
    st.sampled_from(EDITABLE), st.sampled_from(["add", "add", "drop", "close"]), st.integers(0, 99)
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    write(root := tmp_path_factory.mktemp("live"), FILES)
    return str(root)


@settings(max_examples=40)
@given(st.lists(STEPS, min_size=4, max_size=10))
def test_a_kept_analysis_agrees_with_a_fresh_one(root, steps):
    live = LiveProject(root)
    for path, action, number in steps:
        lines = live.buffers.get(
            path, FILES.get(path, "Feature: New" * path.endswith("feature"))
        ).splitlines()
        choices = LINES[path[path.rindex(".") :]]
        if action == "close":
            live.close(path)
        else:
            if action == "add":
                lines.append(choices[number % len(choices)])
            elif lines:
                del lines[number % len(lines)]
            live.edit(path, "\n".join(lines) + "\n")
        assert live.diagnostics == judge(Analysis(Project(load_config(root), dict(live.buffers)))).diagnostics
