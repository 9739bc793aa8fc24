"""Small projects on disk, and the real programs that judge them."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from uwo.spec.config import load_config
from uwo.spec.rules.catalog import CORE_RULES
from uwo.spec.verify import verify

REPOSITORY = Path(__file__).parents[2]
BOOTSTRAP = [sys.executable, "-I", "-S", str(REPOSITORY / "bootstrap/verify.py")]
UWO_SPEC = [str(Path(sys.executable).with_name("uwo-spec"))]
# The plugins of our other test tools would double the time that each run takes.
UNUSED_PLUGINS = ("cacheprovider", "hypothesispytest", "pytest-lsp", "asyncio", "anyio")
PYTEST = [sys.executable, "-m", "pytest", *(f"-pno:{name}" for name in UNUSED_PLUGINS)]

READY = {
    "pyproject.toml": "",
    "spec/library.md": """\
## FR-1: Lending

- AC-1: A free copy is lent.
- AC-2: A returned copy is free.

## Tasks
- [ ] T-1: Lend a book
  - Covers: AC-1
- [ ] T-2: Take it back
  - Covers: AC-2
  - Depends: T-1
""",
    "features/loans.feature": """\
Feature: Loans
  @AC-1
  Scenario: Borrow a book
    Given a free copy

  @AC-2
  Scenario: Return a book
    Given a lent book
""",
    "tests/test_loans.py": """\
from pytest_bdd import given, scenarios

scenarios("../features/loans.feature")


@given("a free copy")
@given("a lent book")
def _():
    pass
""",
}


def _environment():
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    return inherited | {"PYTHONDONTWRITEBYTECODE": "1"}


def run(command, folder, **variables):
    environment = _environment() | variables
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def keys(findings):
    return {(finding["rule"], finding["subject"], finding["path"], finding["line"]) for finding in findings}


def bootstrap_report(root):
    """None if the bootstrap verifier refuses the project."""
    process = run([*BOOTSTRAP, ".", "--format", "json"], root)
    assert "Traceback" not in process.stderr
    return None if process.returncode == 2 else json.loads(process.stdout)


def production_report(root, rules=CORE_RULES):
    return verify(load_config(str(Path(root).resolve())), rules)


def production_keys(root, rules=CORE_RULES):
    return {diagnostic.finding[:4] for diagnostic in production_report(root, rules).diagnostics}


@cache
def _forker():
    """It ends with this process, when its input closes."""
    plugins = ["pytest_bdd.plugin", "uwo.pytest_plugin", "bdd_witness", "no:cacheprovider"]
    options = ["-s", "--tb=no", "--assert=plain", "--disable-plugin-autoload", *(f"-p{n}" for n in plugins)]
    return subprocess.Popen(
        [sys.executable, str(Path(__file__).with_name("pytest_forker.py")), *options],
        env=_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def witnessed_run(root):
    print(json.dumps(str(root)), file=_forker().stdin, flush=True)
    output = json.loads(_forker().stdout.readline())
    assert "test session starts" in output, output
    return output


def scenarios_run_by_pytest(root):
    """How many test functions start each (feature file, scenario name) in a real run."""
    lines = {line.partition("WITNESS ")[2] for line in witnessed_run(root).splitlines() if "WITNESS " in line}
    return Counter(tuple(json.loads(line)[:2]) for line in lines)
