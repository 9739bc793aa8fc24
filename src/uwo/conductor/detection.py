"""Finds a repository's gates, and what a worktree needs to run them."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any


def detect_policy(root: Path) -> dict[str, Any]:
    """The keys of a first policy. They are a proposal, which the user sees and commits."""
    found: dict[str, Any] = {"gates": {}}
    for detect in (_python, _node, _compiled, _make):
        part = detect(root)
        gates = part.pop("gates", {})
        if detect is _make and found["gates"]:
            continue
        for name, gate in gates.items():
            found["gates"][
                name if name not in found["gates"] else f"{name}{detect.__name__.replace('_', '-')}"
            ] = gate
        if gates:
            found = part | found | {"share": [*found.get("share", ()), *part.get("share", ())]}
    return {key: value for key, value in found.items() if value or key == "gates"}


def _text(root: Path, *names: str) -> str:
    return "\n".join((root / name).read_text(errors="replace") for name in names if (root / name).is_file())


def _python(root: Path) -> dict[str, Any]:
    settings = _text(root, "pyproject.toml", "setup.cfg", "tox.ini")
    venv = next((name for name in (".venv", "venv") if (root / name / "pyvenv.cfg").is_file()), None)
    python = f"{venv}/bin/python" if venv else "python3"
    patterns = ("test_*.py", "*_test.py", "test*/**/test_*.py", "test*/**/*_test.py", "pytest.ini")
    gates: dict[str, Any] = {}
    if "pytest" in settings or any(next(root.glob(pattern), None) for pattern in patterns):
        gates["tests"] = f"{python} -m pytest -q"
    for name, tool, arguments in (
        ("lint", "ruff", " check ."),
        ("types", "mypy", " ." * ("files" not in settings)),
    ):
        configured = f"[tool.{tool}" in settings or any(root.glob(f"{tool}.*"))
        if configured and ((root / venv / "bin" / tool).exists() if venv else shutil.which(tool)):
            gates[name] = f"{venv}/bin/{tool}{arguments}" if venv else tool + arguments
    # An editable install points at the checkout, so the worktree's code has to come before it.
    paths = ["{worktree}/src"] * (root / "src").is_dir() + ["{worktree}"]
    test = {"test": f"{gates['tests']} {{test}}"} if "tests" in gates else {}
    return {"gates": gates, **test, "share": [venv] if venv else [], "env": {"PYTHONPATH": ":".join(paths)}}


def _node(root: Path) -> dict[str, Any]:
    scripts: dict[str, str] = {}
    with suppress(ValueError, AttributeError, TypeError):
        scripts = dict(json.loads(_text(root, "package.json").lstrip("\ufeff")).get("scripts", {}))
    if "no test specified" in str(scripts.get("test")):
        del scripts["test"]
    locks = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn"}
    tool = next((tool for lock, tool in locks.items() if (root / lock).exists()), "npm")
    names = {"test": "tests", "lint": "lint", "typecheck": "types"}
    gates = {name: f"{tool} run {script}" for script, name in names.items() if script in scripts}
    folders = [*root.glob("node_modules"), *root.glob("[!.n]*/*/node_modules")]
    test = {"test": f"{tool} run test {'-- ' * (tool == 'npm')}{{test}}"} if "tests" in gates else {}
    return {"gates": gates, **test, "share": [folder.relative_to(root).as_posix() for folder in folders]}


def _compiled(root: Path) -> dict[str, Any]:
    if (root / "Cargo.toml").is_file():
        return {"gates": {"tests": "cargo test"}, "test": "cargo test {test}"}
    if (root / "go.mod").is_file():
        return {"gates": {"tests": "go test ./..."}, "test": "go test ./... -run {test}"}
    return {}


def _make(root: Path) -> dict[str, Any]:
    targets = re.findall(r"^(test|check|lint)\s*:", _text(root, "Makefile"), re.MULTILINE)
    return {"gates": {target: f"make {target}" for target in targets}}
