"""Writes one logical spec in UWO's format and in reqcov's.

Each requirement has two criteria, two four-step scenarios and a task; a file holds 20 requirements.
"""

import re
from itertools import count
from pathlib import Path

PER_FILE = 20

STEPS = """from pytest_bdd import given, parsers, then, when


@given(parsers.parse("account {number:d} is open"))
def _(number):
    pass


@given("it has a balance")
def _():
    pass


@when(parsers.parse("operation {name} is applied"))
def _(name):
    pass


@then("the outcome is recorded")
def _():
    pass
"""


def write(root, files):
    for name, text in files.items():
        path = Path(root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())


def parts(requirements, per_file):
    for start in range(0, requirements, per_file):
        yield start // per_file, range(start + 1, min(start + per_file, requirements) + 1)


def uwo_tree(requirements, per_file=PER_FILE, one_wrapper_each=False):
    files = {
        "pyproject.toml": '[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
        "tests/conftest.py": STEPS,
    }
    for part, numbers in parts(requirements, per_file):
        spec = "".join(
            f"## FR-{n}: Operation {n}\nThe system shall apply operation {n} to an open account.\n\n"
            f"- AC-{n}.1: A valid operation {n} is applied.\n- AC-{n}.2: An invalid operation {n} is refused.\n\n"
            for n in numbers
        )
        tasks = "".join(
            f"- [ ] T-{n}: Build operation {n}\n  - Covers: AC-{n}.1, AC-{n}.2\n" for n in numbers
        )
        cases = [(n, case) for n in numbers for case in (1, 2)]
        feature = "".join(
            f"\n  @AC-{n}.{case}\n  Scenario: Operation {n} case {case}\n    Given account {n} is open\n"
            f"    And it has a balance\n    When operation {n}.{case} is applied\n    Then the outcome is recorded\n"
            for n, case in cases
        )
        path = f"../features/part_{part}.feature"
        wrappers = f'from pytest_bdd import scenarios\n\nscenarios("{path}")\n'
        if one_wrapper_each:
            wrappers = "from pytest_bdd import scenario\n" + "".join(
                f'\n\n@scenario("{path}", "Operation {n} case {case}")\ndef test_{n}_{case}():\n    pass\n'
                for n, case in cases
            )
        files[f"spec/part_{part}.md"] = f"# Part {part}\n\n{spec}## Tasks\n{tasks}"
        files[f"features/part_{part}.feature"] = f"Feature: Part {part}\n{feature}"
        files[f"tests/test_part_{part}.py"] = wrappers
    return files


def reqcov_tree(requirements):
    """reqcov reads no Gherkin: criteria and tasks are items with a parent, and a scenario is a marked test."""
    files = {
        "reqcov.yml": "version: 1\nrequirements: [spec/**/*.md]\nsources: []\ntests: [tests/**/*.py]\n"
        "junit: []\nrules:\n  min_test_coverage: 100\n  fail_on_unknown_ids: true\n"
        "  require_parent_for: [AC, T]\n"
    }
    for part, numbers in parts(requirements, PER_FILE):
        files[f"spec/part_{part}.md"] = f"# Part {part}\n\n" + "".join(
            f"## FR-{n}: Operation {n}\nThe system shall apply operation {n} to an open account.\n\n"
            f"## AC-{n}1: A valid operation {n} is applied.\nParent: FR-{n}\n\n"
            f"## AC-{n}2: An invalid operation {n} is refused.\nParent: FR-{n}\n\n"
            f"## T-{n}: Build operation {n}\nParent: AC-{n}1, AC-{n}2\n\n"
            for n in numbers
        )
        files[f"tests/test_part_{part}.py"] = "import pytest\n" + "".join(
            f'\n\n@pytest.mark.req("AC-{n}{case}", "FR-{n}", "T-{n}")\ndef test_{n}_{case}():\n'
            f"    open_account({n})\n    add_balance()\n    apply({n}.{case})\n    check_outcome()\n"
            for n in numbers
            for case in (1, 2)
        )
    return files


STEP_FORMS = {
    "string": ('"the clerk files record {n} away"', "the clerk files record {n} away"),
    "parse": (
        'parsers.parse("{{who}} moves {{count:d}} books to shelf {n}")',
        "Ann moves {case} books to shelf {n}",
    ),
    "re": (r'parsers.re(r"(?P<who>\w+) pays (?P<sum>\d+) at desk {n}")', "Ann pays {case} at desk {n}"),
}


def step_tree(scenarios, definitions, forms=tuple(STEP_FORMS), per_module=100):
    """A ticked spec whose four-step scenarios use every definition. Each test module star-imports them all."""
    files = uwo_tree(scenarios // 2)
    del files["tests/conftest.py"]
    kinds = [
        (("given", "when", "then")[n // len(forms) % 3], *STEP_FORMS[forms[n % len(forms)]])
        for n in range(definitions)
    ]
    files["tests/steps/__init__.py"] = ""
    for part, numbers in parts(definitions, per_module):
        files["tests/steps/__init__.py"] += f"from .part_{part} import *\n"
        files[f"tests/steps/part_{part}.py"] = (
            "from pytest_bdd import given, parsers, then, when\n"
            + "".join(
                f"\n\n@{kinds[n - 1][0]}({kinds[n - 1][1].format(n=n)})\ndef _(desk):\n    assert desk.apply({n})\n"
                for n in numbers
            )
        )
    cases = count()

    def next_step(_):
        kind, _, text = kinds[(case := next(cases)) % definitions]
        return f"    {kind.title()} {text.format(n=case % definitions + 1, case=case)}"

    for name, text in files.items():
        if name.endswith(".feature"):
            files[name] = re.sub(r"(?m)^    .+", next_step, text)
        elif name.startswith("tests/test_"):
            files[name] = f"from steps import *\n{text}"
        elif name.endswith(".md"):
            files[name] = text.replace("[ ]", "[x]")
    return files
