"""Runs both verifiers on each fixture, and compares them with its `expected.json`."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from uwo.errors import UwoError
from uwo.spec.config import load_config
from uwo.spec.rules.catalog import CORE_RULES
from uwo.spec.verify import verify

Findings = set[tuple[str, str, str, int]]  # rule, subject, path, line
Outcome = Findings | None  # None: the verifier refuses the project with exit status 2


def check_fixtures(fixtures: Path) -> dict[str, list[str]]:
    """Each case's name, and how the verifiers differ from what it expects."""
    cases = sorted(
        case for side in ("positive", "negative") for case in fixtures.glob(f"{side}/*") if case.is_dir()
    )
    if not cases:
        raise UwoError(f"no case was found under {fixtures}/positive or {fixtures}/negative")
    script = _bootstrap_script(fixtures)
    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(lambda case: _run_bootstrap(script, case), cases))
    return {
        f"{case.parent.name}/{case.name}": _differences(case, outcome)
        for case, outcome in zip(cases, outcomes, strict=True)
    }


def _bootstrap_script(fixtures: Path) -> Path:
    """That of the checkout which holds the fixtures or this package; else the wheel's copy."""
    package = Path(__file__).parents[1]
    scripts = [
        folder / "bootstrap/verify.py" for folder in (fixtures.resolve().parent, package.parents[1], package)
    ]
    return next((script for script in scripts if script.is_file()), scripts[-1])


def _differences(case: Path, bootstrap: Outcome | str) -> list[str]:
    try:
        document = json.loads((case / "expected.json").read_text(encoding="utf-8-sig"))
        expected = _findings(document["findings"])
        apart = document.get("bootstrap", document["findings"])
        expected_of_bootstrap = None if apart == "refuses" else _findings(apart)
    except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        return [f"expected.json can't be used: {type(error).__name__}: {error}"]
    differences = []
    if bool(expected) != (case.parent.name == "negative"):
        differences.append("a negative case must expect findings, and a positive one none")
    if expected and expected_of_bootstrap == set():
        differences.append("the bootstrap verifier may not call ready what uwo-spec does not")
    return [
        *differences,
        *_compare("uwo-spec", _run_production(case), expected),
        *_compare("bootstrap", bootstrap, expected_of_bootstrap),
    ]


def _findings(rows: Any) -> Findings:
    return {(str(row["rule"]), str(row["subject"]), str(row["path"]), int(row["line"])) for row in rows}


def _run_production(case: Path) -> Outcome:
    try:
        report = verify(load_config(str(case.resolve())), CORE_RULES)
    except UwoError:
        return None
    return {diagnostic.finding[:4] for diagnostic in report.diagnostics}


def _run_bootstrap(script: Path, case: Path) -> Outcome | str:
    """Its outcome, or what went wrong with it."""
    call = [sys.executable, "-I", "-S", str(script), str(case.resolve()), "--format", "json"]
    process = subprocess.run(call, capture_output=True, text=True, errors="replace", check=False)
    if process.returncode == 2 and script.is_file():
        return None
    try:
        findings = _findings(json.loads(process.stdout)["findings"])
    except (ValueError, LookupError, TypeError):
        return f"gave no report: {process.stderr.strip()[-200:]}"
    return findings if process.returncode == bool(findings) else f"exited with {process.returncode}"


def _compare(verifier: str, outcome: Outcome | str, expected: Outcome) -> list[str]:
    if isinstance(outcome, str):
        return [f"{verifier} {outcome}"]
    if outcome is None or expected is None:
        return (
            []
            if outcome is expected
            else [f"{verifier} {'refused' if outcome is None else 'accepted'} the project"]
        )
    return [
        f"{verifier} {wrong} {rule} of {subject} at {path}:{line}"
        for wrong, findings in (("missed", expected - outcome), ("also found", outcome - expected))
        for rule, subject, path, line in sorted(findings)
    ]
