"""The barriers that rest on the spec: that it is ready, and that a task's own scenarios prove it."""

import json
from collections.abc import Collection, Mapping

from uwo.conductor.running.integration import Candidate
from uwo.conductor.running.run import Run
from uwo.conductor.running.spec_plan import analyse, findings_of
from uwo.errors import UwoError
from uwo.files import replace_file
from uwo.git.gates import Outcome
from uwo.git.worktree import Worktree
from uwo.run.scope import is_test
from uwo.run.stop import Rejection, Status, Stop, listed
from uwo.spec.analysis import Analysis
from uwo.spec.coverage import ScenarioKey, scenarios_of
from uwo.spec.evidence.outcomes import PASSED
from uwo.spec.evidence.rollup import read_evidence
from uwo.spec.model import TASK
from uwo.spec.verify import judge


def leaving_out_open_tasks(run: Run, stage: Worktree, task: str | None) -> dict[str, str]:
    """The variables that make pytest leave out the scenarios which only open tasks cover."""
    try:
        analysis = run.spec.analysis if run.spec else analyse(str(stage.path))
    except UwoError:
        return {}
    own = scenario_keys(analysis, [key for key in run.state.opened.get("specTasks", ()) if key == task])
    tasks = analysis.graph.by_kind[TASK]
    finished = _finished(run) if run.spec else [item.id for item in tasks if item.done]
    waiting = scenario_keys(analysis, [item.id for item in tasks]) - scenario_keys(analysis, finished) - own
    if not (waiting or own):
        return {}
    terms = {
        "root": str(stage.path),
        "open": list(waiting),
        "own": list(own),
        "modules": _modules(analysis, waiting),
    }
    replace_file(path := run.places.folder / "gate.json", json.dumps(terms).encode(), sync=False)
    plugins = [run.policy.env.get("PYTEST_PLUGINS"), "uwo.pytest_gate"]
    return {"UWO_GATE": str(path), "PYTEST_PLUGINS": ",".join(filter(None, plugins))}


def scenario_keys(analysis: Analysis, tasks: Collection[str]) -> set[ScenarioKey]:
    return {(each.path, each.name) for task in tasks for each in scenarios_of(analysis.graph, task)}


def _modules(analysis: Analysis, waiting: set[ScenarioKey]) -> list[str]:
    """The test modules that bind only these scenarios."""
    names = {feature.path: [each.name for each in feature.scenarios] for feature in analysis.features}
    bound: dict[str, set[ScenarioKey]] = {}
    for feature, name, (module, _) in analysis.verdict.runs:
        bound.setdefault(module, set()).update(
            (feature, each) for each in ([name] if name else names[feature])
        )
    return [module for module, keys in bound.items() if keys <= waiting]


def check_plugin(run: Run) -> None:
    """Without it no scenario could count, and every worker would be paid for nothing."""
    outcome = run.gates.test(run.stage(run.target.tip()), "--help")
    if "--uwo-results" not in outcome.text:
        message = (
            f"the policy's `test` command does not run a pytest that has UWO's plugin:\n{outcome.tail[-500:]}"
        )
        raise Stop(
            Status.HALT, "no-pytest-plugin", message, "uwo resume {run}  # once UWO is installed beside it"
        )


def check_base(run: Run) -> None:
    """A skipped scenario leaves the gates green, but would later be held against every worker."""
    if run.spec and (finished := _finished(run)):
        stage = run.stage(run.target.tip())
        unproven, outcome = _unproven(
            run, stage, analyse(str(stage.path)), finished, leaving_out_open_tasks(run, stage, None)
        )
        if unproven:
            message = f"these are ticked, but their scenarios do not pass: {listed(unproven)}\n{outcome.tail}"
            raise Stop(Status.HALT, "base-red", message, "uwo-spec verify --results FILE")


def spec_ready(run: Run, candidate: Candidate, stage: Worktree) -> None:
    _ready(stage)


def scenarios_pass(run: Run, candidate: Candidate, stage: Worktree) -> None:
    assert run.spec
    own = [key for key in [candidate.attempt.task] if key in run.state.opened["specTasks"]]
    analysis = _ready(stage)
    if own and not (own[0] in analysis.graph.items and analysis.graph.items[own[0]].done):
        raise Stop(Status.HALT, "not-ticked", f"UWO could not tick {own[0]}; write it as `- [ ] {own[0]}`")
    unproven, outcome = _unproven(run, stage, analysis, [*own, *_finished(run)], candidate.environment)
    if unproven:
        raise Rejection("scenarios-red", f"the scenarios of {listed(unproven)} do not pass:\n{outcome.tail}")
    if own:
        # The same steps, with the task's implementation taken out again.
        if product := [path for path in candidate.paths if not is_test(path)]:
            stage.restore(run.target.tip(), product)
        if not product or not _unproven(run, stage, analysis, own, candidate.environment)[0]:
            raise Rejection(
                "proves-nothing", f"the scenarios of {own[0]} pass without any implementation of it"
            )


def _ready(stage: Worktree) -> Analysis:
    try:
        report = judge(analysis := analyse(str(stage.path)))
    except UwoError as error:
        raise Rejection("spec-not-ready", str(error)) from None
    if not report.ready:
        raise Rejection("spec-not-ready", f"`uwo-spec verify` does not say ready:\n{findings_of(report)}")
    return analysis


def _finished(run: Run) -> list[str]:
    assert run.spec
    attempts = run.state.leg.attempts.values()
    tasks = run.spec.done | (
        {a.task for a in attempts if a.status == "integrated"} & {*run.state.opened["specTasks"]}
    )
    return sorted(task for task in tasks if scenarios_of(run.spec.graph, task))


def _unproven(
    run: Run, stage: Worktree, analysis: Analysis, tasks: list[str], environment: Mapping[str, str]
) -> tuple[list[str], Outcome]:
    """By each scenario's recorded outcome, since pytest's exit status takes a skip for a pass."""
    results = run.places.folder / "results.json"
    results.unlink(missing_ok=True)
    arguments = (f"--covers={','.join(tasks)}", f"--uwo-results={results}", f"--uwo-root={stage.path}")
    outcome = run.gates.test(stage, *arguments, extra=environment)
    if not results.exists():
        return tasks, outcome
    evidence = read_evidence(analysis, [str(results)])
    return [f"{task} ({found})" for task in tasks if (found := evidence.of_item(task)) != PASSED], outcome
