"""Reads and sets the mode. This is the rollback too, so it needs no registry, no hook and no Claude Code."""

from uwo.claude import settings
from uwo.claude.settings import Enforcement
from uwo.conductor.install import check_place, settings_text
from uwo.conductor.project import Project
from uwo.run.stop import Status, Stop


def current(project: Project) -> Enforcement:
    if found := settings.enforcement_in(settings_text(project)):
        return found
    raise Stop(Status.HALT, "not-installed", f"{settings.PATH} has no hook of UWO's", "uwo install")


def set_enforcement(project: Project, wanted: Enforcement) -> list[str]:
    check_place(project)
    return project.apply({settings.PATH: settings.with_hooks(settings_text(project), wanted.hooks)})
