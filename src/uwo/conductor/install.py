"""Adds UWO to a project and takes it out again. Every file is checked before any is written."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from uwo.claude import dispatcher, settings
from uwo.claude.settings import Enforcement
from uwo.conductor.detection import detect_policy
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.sync import check_ours
from uwo.data import PACKAGED
from uwo.documents.text import read_text
from uwo.errors import UwoError

SKILL = ".claude/skills/uwo/SKILL.md"
POLICY = ".uwo/policy.yaml"
_POLICY_HEAD = "# Read from the committed revision. `uwo schema policy` describes every key.\n"


def install(project: Project) -> list[str]:
    """The files that changed. A policy that exists is the user's, and is kept, as is the mode."""
    check_place(project)
    files: dict[str, str | None] = {
        dispatcher.PATH: dispatcher.generate(load_registry(project)),
        SKILL: (PACKAGED / "skill.md").read_text("utf-8"),
    }
    for name in files:
        check_ours(project, name)
    if not any(path.stem.lower() == "policy" for path in project.home.glob("*")):
        policy = {"schemaVersion": 1, **detect_policy(project.root)}
        files[POLICY] = _POLICY_HEAD + yaml.safe_dump(policy, sort_keys=False, width=100)
    # Last, so that no hook is set before all else is there.
    text = settings_text(project)
    files[settings.PATH] = settings.with_hooks(text, (settings.enforcement_in(text) or Enforcement()).hooks)
    return project.apply(files)


def uninstall(project: Project) -> list[str]:
    """The policy, the project's workflows and the journals stay."""
    check_place(project)
    files = {settings.PATH: settings.with_hooks(settings_text(project), {})}
    for name in (SKILL, dispatcher.PATH):
        with suppress(UwoError):
            check_ours(project, name)
            files[name] = None
    return project.apply(files)


def settings_text(project: Project) -> str | None:
    path = project.root / settings.PATH
    return read_text(path, settings.PATH) if os.path.lexists(path) else None


def check_place(project: Project, environment: Mapping[str, str] = os.environ) -> None:
    own = (project.root / settings.PATH).resolve()
    for folder in (Path.home() / ".claude", environment.get("CLAUDE_CONFIG_DIR")):
        if folder and own == (Path(folder) / "settings.json").resolve():
            raise UwoError(
                f"{own} holds your user-global settings, which UWO never changes; use it in a project"
            )
    if not os.path.lexists(project.root / ".git"):
        raise UwoError("UWO is installed at the root of a git repository; run `git init` first")
