"""The group `wrappers`: pytest runs each scenario, as written, exactly once."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from uwo.spec.findings import WHOLE_LINE, Finding
from uwo.spec.ids import IdSyntax
from uwo.spec.model import FeatureFile, Scenario
from uwo.spec.rules.trace import scenario_finding
from uwo.spec.suite.values import Binding, Site
from uwo.spec.suite.verdict import Problem, Target, Verdict


def check_wrappers(
    features: Iterable[FeatureFile],
    verdict: Verdict,
    explain: Callable[[], dict[Target, str]],
    syntax: IdSyntax,
) -> Iterator[Finding]:
    mistyped: dict[Target, Finding] = {}
    for problem in verdict.missing:
        yield (finding := _at("wrapper-without-scenario", problem))
        mistyped |= dict.fromkeys(problem.targets or (), finding)
    yield from (_at("unresolved-wrapper", problem) for problem in verdict.unresolved)
    bound = {binding[:2] for binding in verdict.runs}
    if len(bound) < len(verdict.runs):
        yield from _duplicates(verdict.runs)

    is_all_in_doubt = bool(verdict.faults) or any(problem.targets is None for problem in verdict.unresolved)
    in_doubt = {target for problem in verdict.unresolved for target in problem.targets or ()}
    explain = cache(explain)
    for feature in features:
        path = feature.path
        if feature.refusal:
            yield feature.refusal.finding("unloadable-feature", path)
            continue
        last = {scenario.name: scenario for scenario in feature.scenarios}
        for scenario in feature.scenarios:
            target = (path, scenario.name)
            if last[scenario.name] is not scenario:
                problem_text = (
                    f"never runs: the one of the same name on line {last[scenario.name].line} hides it"
                )
                yield scenario_finding(
                    "duplicate-scenario", scenario, syntax, problem_text, "rename one of them"
                )
                continue
            if not scenario.steps or scenario.is_outline or scenario.examples:
                yield from _emptiness(scenario, syntax)
            if target in bound or is_all_in_doubt or target in in_doubt or (path, None) in in_doubt:
                continue
            cause = mistyped.get(target) or mistyped.get((path, None))
            help = verdict.reasons.get(target) or ("" if cause else explain().get(target))
            help = (
                help or "nothing binds it; call scenarios() with this file's path, or run `uwo-spec scaffold`"
            )
            yield scenario_finding("scenario-without-wrapper", scenario, syntax, "is never run", help, cause)


def _at(rule: str, problem: Problem) -> Finding:
    path, line = problem.site
    return Finding(rule, path, path, line, problem.message, problem.help, mark=WHOLE_LINE)


def _emptiness(scenario: Scenario, syntax: IdSyntax) -> Iterator[Finding]:
    if not scenario.steps:
        help = "add steps; a keyword in the wrong letter case, or with a colon, is read as description"
        yield scenario_finding("empty-scenario", scenario, syntax, "has no steps, so it always passes", help)
    elif not any(examples.table[1:] for examples in scenario.examples):
        problem = "has no example rows, so it runs once with its <placeholders> left in"
        yield scenario_finding("empty-scenario", scenario, syntax, problem, "add rows under `Examples:`")


def _duplicates(runs: list[Binding]) -> Iterator[Finding]:
    first: dict[tuple[str, str], Site] = {}
    repeated: dict[Site, list[tuple[str, Site]]] = {}
    for feature, name, site in sorted(runs, key=lambda binding: binding[2]):
        if (feature, name) in first:
            repeated.setdefault(site, []).append((name, first[feature, name]))
        else:
            first[feature, name] = site
    for site, [(name, (path, line)), *others] in repeated.items():
        message = f"scenario {name!r}{f' and {len(others)} more' * bool(others)} would run twice"
        help = (
            f"it is bound at {path}:{line} already; remove one binding, or call scenarios() after @scenario"
        )
        if site == (path, line):
            help = "this one binding is collected twice: its paths overlap, or its test has a second name"
        yield _at("duplicate-wrapper", Problem(site, message, help, []))
