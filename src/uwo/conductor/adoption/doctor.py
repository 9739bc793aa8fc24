"""Checks a set-up from end to end. Each check says what it saw, or raises Stop with the way to mend it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from uwo.claude import dispatcher, settings
from uwo.claude.host import find_host
from uwo.claude.session import session_host
from uwo.conductor.adoption.audit import audit
from uwo.conductor.adoption.modes import current
from uwo.conductor.adoption.probe import DIRECT, Model, probe, probing
from uwo.conductor.adoption.proof import check_unsilenced, fresh_proof
from uwo.conductor.adoption.rehearsal import rehearse_gates
from uwo.conductor.install import SKILL, settings_text
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.conductor.running.pinned import committed_base
from uwo.conductor.sync import dispatcher_fault
from uwo.data import PACKAGED
from uwo.documents.text import read_text
from uwo.enforcement.decision import VERDICTS
from uwo.errors import UwoError
from uwo.git.repository import Repository
from uwo.run.stop import Status, Stop, listed


@dataclass(frozen=True)
class Finding:
    check: str
    # ok, fault or skipped
    status: str
    message: str
    reason: str | None = None
    next: str | None = None


def examine(repository: Repository, *, run_gates: bool) -> Iterator[Finding]:
    sound: set[str] = set()
    for name, (check, needs) in _CHECKS.items():
        if lacking := [need for need in needs if need not in sound]:
            yield Finding(name, "skipped", f"needs {listed(lacking)}")
        elif name == "gates" and not run_gates:
            yield Finding(name, "skipped", "as you asked")
        else:
            try:
                finding = Finding(name, "ok", check(repository))
                sound.add(name)
            except Stop as stop:
                finding = Finding(name, "fault", stop.message, stop.reason, stop.next)
            except UwoError as error:
                finding = Finding(name, "fault", str(error), "unreadable", "correct the file that is named")
            yield finding


def _fault(reason: str, message: str, mend: str) -> Stop:
    return Stop(Status.HALT, reason, message, mend)


def _claude_code(repository: Repository) -> str:
    typed, waves = session_host(), find_host()
    return f"{typed.version} at {typed.path}" + f"; waves run on {waves.version} at {waves.path}" * (
        typed != waves
    )


def _install(repository: Repository) -> str:
    project, skill = Project(repository.root), repository.root / SKILL
    enforcement = current(project)
    if settings.our_hooks(settings_text(project)) != enforcement.hooks:
        message = f"the hooks in {settings.PATH} are not those of this release"
        raise _fault("outdated", message, "uwo install")
    packaged = (PACKAGED / "skill.md").read_text("utf-8")
    if not skill.is_file() or read_text(skill, SKILL).splitlines() != packaged.splitlines():
        raise _fault("outdated", f"{SKILL} is missing, or is not that of this release", "uwo install")
    return f"the skill and the hooks are up to date; enforcement is {enforcement.mode}"


def _policy(repository: Repository) -> str:
    gates = load_registry(Project(repository.root)).policy.gates
    committed_base(repository)
    if not gates:
        message = ".uwo/policy.yaml names no gate, and with no gate nothing is green"
        raise _fault("no-gates", message, "uwo schema policy  # see `gates`")
    return f"committed, with the gates {listed(list(gates))}"


def _dispatcher(repository: Repository) -> str:
    if fault := dispatcher_fault(Project(repository.root)):
        raise _fault(
            "dispatcher-stale", f"{dispatcher.PATH} does not match the registry ({fault})", "uwo sync"
        )
    return "in step with the registry"


def _settings(repository: Repository) -> str:
    check_unsilenced(repository.root)
    return "Claude Code accepts them, and none switches hooks or workflows off"


def _hooks(repository: Repository) -> str:
    """Runs the entries as they stand in the file, and none of the user's."""
    project, model = Project(repository.root), Model([DIRECT])
    mode, hooks = current(project).mode, settings.our_hooks(settings_text(project))
    with probing(project.root, hooks, model) as scratch:
        probe(scratch, "/uwo probe")
        granted = any(scratch.git_folder.glob("uwo/grants/*.json"))
        verdicts = [kind for kind, count in audit(scratch)["counts"].items() if count]
    allowed = DIRECT.input["subagent_type"] in current(project).allowed
    due = [] if mode == "off" else ["allowed" if allowed else VERDICTS[mode]]
    mend = f"pip install --force-reinstall PATH_TO_UWO  # where `command -v {settings.PROGRAM}` finds it"
    if not granted:
        raise _fault("hook-broken", "a typed /uwo was not recorded as a grant", mend)
    if verdicts != due or model.ran("direct") == (due == ["denied"]):
        message = f"a direct agent was not {listed(due) or 'left alone'}\n{model.refusal(DIRECT)}"
        raise _fault("hook-broken", message.strip(), mend)
    return f"in Claude Code, /uwo was recorded and a direct agent was {listed(due) or 'left alone'}"


def _proof(repository: Repository) -> str:
    try:
        return f"fresh, on Claude Code {fresh_proof(repository)['claudeCode']}"
    except Stop as stop:
        if current(Project(repository.root)).mode == "hard":
            raise
        return f"only hard needs one; {stop.message}"


# Each with the checks that it builds on. The gates come last, as they may take long.
_CHECKS: dict[str, tuple[Callable[[Repository], str], tuple[str, ...]]] = {
    "claude-code": (_claude_code, ()),
    "install": (_install, ()),
    "policy": (_policy, ()),
    "dispatcher": (_dispatcher, ()),
    "settings": (_settings, ("claude-code",)),
    "hooks": (_hooks, ("claude-code", "install")),
    "proof": (_proof, ("claude-code", "install")),
    "gates": (rehearse_gates, ("policy",)),
}
