"""JUnit XML. It names test functions, so the replayed suite says which scenario each one runs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.parsers import expat

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.coverage import ScenarioKey
from uwo.spec.evidence.outcomes import FAILED, PASSED, SKIPPED, Run, worst
from uwo.spec.model import Scenario
from uwo.spec.outlines import Row, render, rows_of

_MARKS = {"failure": FAILED, "error": FAILED, "skipped": SKIPPED}
# Some runners give an attribute in place of an element.
_STATUSES = dict.fromkeys(("", "passed", "run", "success"), PASSED) | {"failed": FAILED, "error": FAILED}
# What behave and Cucumber add to an outline's name for each row.
_ROW_SUFFIX = re.compile(r" -- @\d+\.\d+.*| - (?:Example )?#\d+\.\d+.*")


class _Case(NamedTuple):
    classname: str
    name: str
    marks: list[str]


def read_junit(
    data: bytes, file: str, scenarios: dict[ScenarioKey, Scenario], analysis: Analysis
) -> Iterator[Run]:
    cases = _cases(data, file)
    if analysis.suite:
        return _of_pytest(cases, scenarios, analysis.suite.node_ids())
    return _by_title(cases, scenarios, {feature.path: feature.title for feature in analysis.features})


def _cases(data: bytes, file: str) -> list[_Case]:
    cases: list[_Case] = []
    open_tags: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if not open_tags and tag not in ("testsuites", "testsuite"):
            raise UwoError(f"{file} is not JUnit XML: its root is <{tag:.40}>")
        if tag == "testcase":
            status = _STATUSES.get(attributes.get("status", "").lower(), SKIPPED)
            cases.append(_Case(attributes.get("classname", ""), attributes.get("name", ""), [status]))
        elif tag in _MARKS and open_tags[-1] == "testcase":
            cases[-1].marks.append(FAILED if attributes.get("type") == "pytest.xfail" else _MARKS[tag])
        open_tags.append(tag)

    def refuse_doctype(*_: object) -> None:
        raise UwoError(f"{file} is not JUnit XML: it has a DOCTYPE")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_tags.pop()
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise UwoError(f"{file} is not valid XML: {error}") from None
    return cases


def _of_pytest(
    cases: list[_Case], scenarios: dict[ScenarioKey, Scenario], node_ids: dict[str, list[ScenarioKey]]
) -> Iterator[Run]:
    tests = {
        tuple(re.split(r"[./]|::", node_id.replace(".py::", "::", 1))): keys
        for node_id, keys in node_ids.items()
    }
    results: dict[tuple[str, ...], dict[str, list[str]]] = {}
    for case in cases:
        function, _, parameters = case.name.partition("[")
        address = (*case.classname.split("."), function)
        # --junit-prefix, or a rootdir above the root, puts more in front.
        if test := next((address[n:] for n in range(min(len(address), 50)) if address[n:] in tests), None):
            results.setdefault(test, {}).setdefault(parameters[:-1], []).extend(case.marks)
    for test, by_parameters in results.items():
        outcome = worst(mark for marks in by_parameters.values() for mark in marks)
        for key in filter(scenarios.__contains__, tests[test]):
            yield Run(key, None, outcome)
            yield from (Run(key, row, outcome) for row in _rows_named(rows_of(scenarios[key]), by_parameters))


def _rows_named(rows: Sequence[Row], ran: dict[str, list[str]]) -> Iterator[int]:
    """pytest names a row by its cells, numbers the rows that come out alike, and adds other parameters."""
    names = ["-".join(row.values()) for row in rows]
    totals, numbers = Counter(names), Counter[str]()
    # If any test has just a row's name, there are no other parameters.
    longer = [f"-{other}-" for other in ran] if ran.keys().isdisjoint(names) else []
    for position, name in enumerate(names):
        if totals[name] > 1:
            numbers[name] += 1
            name += f"{'_' * name[-1:].isdigit()}{numbers[name] - 1}"
        forms = (name, name.encode("unicode_escape").decode())
        if (
            not rows[position]
            or any(form in ran for form in forms)
            or any(f"-{form}-" in other for other in longer for form in forms)
        ):
            yield position


def _by_title(
    cases: list[_Case], scenarios: dict[ScenarioKey, Scenario], titles: dict[str, str]
) -> Iterator[Run]:
    """Other runners give the feature's title and the scenario's name. A pair in two files proves neither."""
    keys: dict[tuple[str, str], list[ScenarioKey]] = {}
    for key, scenario in scenarios.items():
        for name in {scenario.name, *(render(scenario.name, row) for row in rows_of(scenario))}:
            keys.setdefault((titles[key[0]], name), []).append(key)
    rows: dict[ScenarioKey, dict[str, int]] = {}
    for case in cases:
        name = _ROW_SUFFIX.sub("", case.name)
        names = (name, name.rpartition(" - ")[0]) if name != case.name else (name,)
        pairs = [
            (title, name) for title in (case.classname, case.classname.partition(".")[2]) for name in names
        ]
        if len(found := next((keys[pair] for pair in pairs if pair in keys), [])) == 1:
            seen = rows.setdefault(found[0], {})
            yield Run(found[0], seen.setdefault(case.name, len(seen)), worst(case.marks))
