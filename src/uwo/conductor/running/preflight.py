"""Before anything is spent: the gates pass on the base, and fail when the worktree's code is broken."""

from uwo.conductor.running.run import Run
from uwo.git.worktree import Worktree
from uwo.globs import covers
from uwo.run.scope import Scope, is_test
from uwo.run.stop import Rejection, Status, Stop
from uwo.run.verdicts import GateReport, check_gates, statuses

_SOURCES = tuple(
    "." + suffix
    for suffix in "py js jsx mjs cjs ts tsx vue go rs java kt scala c h cc cpp cs rb php swift ex sh sql".split()
)
_EDIT = "edit .uwo/policy.yaml, commit it, and start the run again"


def excused(run: Run) -> set[str]:
    return {*run.state.opened["knownRed"], *run.state.opened["fix"]}


def gate_environment(run: Run, stage: Worktree, task: str | None = None) -> dict[str, str]:
    if not run.spec and "spec-ready" not in run.work.definition.barriers:
        return {}
    from uwo.conductor.running.spec_checks import leaving_out_open_tasks

    return leaving_out_open_tasks(run, stage, task)


def run_gates(run: Run, purpose: str) -> tuple[GateReport, dict[str, object]]:
    """On the target. The second value is the event that records it."""
    tip = run.target.tip()
    stage = run.stage(tip)
    report = run.gates.run(stage, gate_environment(run, stage))
    return report, {
        "purpose": purpose,
        "revision": tip,
        "gates": statuses(report),
        "report": run.store.put(report),
    }


def preflight(run: Run) -> None:
    if run.spec:
        from uwo.conductor.running import spec_checks

        spec_checks.check_plugin(run)
        spec_checks.check_base(run)
    report, event = run_gates(run, "preflight")
    red = [name for name, gate in report.items() if gate["status"] != "green"]
    if unexcused := [name for name in red if name not in excused(run) or report[name]["status"] == "timeout"]:
        name = unexcused[0]
        message = f"the gate {name} fails before any change:\n{report[name]['output']}"
        raise Stop(Status.HALT, "base-red", message, f"uwo run REQUEST --fix {name}  # or --known-red {name}")
    if not run.state.opened["fix"]:
        try:
            check_gates(report, report, excused(run))
        except Rejection as rejection:
            raise Stop(
                Status.HALT, "base-red", rejection.message, f"uwo run REQUEST --fix {red[0]}"
            ) from None
    # A task from the spec shows for itself that the tests see the worktree: they fail without it, and then pass.
    if not run.spec and not gate_environment(run, run.worktree("stage")):
        for name in report:
            if name not in red or report[name]["failures"]:
                _prove_can_fail(run, name, report)
    run.record("gates", **event)


def check_fixed(run: Run) -> None:
    """A gate that the user named as the thing to fix may stay red along the way, but not at the end."""
    report, event = run_gates(run, "final")
    run.record("gates", **event)
    for name in run.state.opened["fix"]:
        if report[name]["status"] != "green":
            message = f"the gate {name} is still red:\n{report[name]['output']}"
            raise Stop(Status.FAILED, "gates-red", message, "uwo status {run}")


def _prove_can_fail(run: Run, name: str, base: GateReport) -> None:
    gate, tip = run.policy.gates[name], run.target.tip()
    judges = Scope((), run.policy.protected)
    files = [path for path in run.repository.files(tip) if not path.startswith((".uwo/", ".claude/"))]
    if gate.watches:
        watched = [path for path in files if covers(gate.watches, path)]
    else:
        sources = [path for path in files if path.endswith(_SOURCES)]
        # An editable install hides just these. Any other module that the tests import would mask that.
        package = [path for path in sources if "pytest" in gate.run and covers(["src/**/*.py"], path)]
        watched = _subjects(package, judges) or _subjects(sources, judges) or _subjects(files, judges)
    stage = run.stage(tip)
    _break(stage, watched)
    broken = run.gates.shell(stage, gate.run).as_json()
    if (broken["status"], broken["failures"]) == (base[name]["status"], base[name]["failures"]):
        message = (
            f"the gate {name} did not notice that {len(watched)} files in the worktree were broken on purpose. "
            "It may run your checkout's code, as an editable install does: set `env` or `setup`. "
            "If it checks other files, name them in its `watches`"
        )
        raise Stop(Status.HALT, "gates-blind", message, f"uwo schema policy  # then {_EDIT}")


def _subjects(paths: list[str], judges: Scope) -> list[str]:
    # Broken tests or settings would turn a gate red even if it ran other code.
    return [path for path in paths if not is_test(path) and not judges.protects(path)]


def _break(stage: Worktree, paths: list[str]) -> None:
    for path in paths:
        if (stage.path / path).is_file():
            (stage.path / path).write_text(")( broken on purpose\n")
