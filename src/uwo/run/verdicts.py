"""Whether the gates' results allow a change through."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from uwo.run.stop import Rejection

# By gate: its `status` (green, red or timeout), the names of its `failures`, and the end of its `output`.
GateReport = Mapping[str, Mapping[str, Any]]

# How pytest, unittest, TAP, go and cargo name a failed test.
_FAILURE = re.compile(
    r"^(?:(?:FAILED|ERROR) (?![( ])(.+?)(?: - .*)?|(?:FAIL|ERROR): (.+)|\s*not ok \d+ (.+)"
    r"|\s*--- FAIL: (\S+).*|test (\S+) \.\.\. FAILED)\r?$",
    re.MULTILINE,
)


def failures_in(output: str) -> list[str]:
    """None from a run that broke off, since it does not show what else would fail."""
    if re.search(r"!+ (Interrupted: |stopping after )", output):
        return []
    return sorted({match[match.lastindex or 0] for match in _FAILURE.finditer(output)})


def statuses(report: GateReport) -> dict[str, str]:
    return {name: gate["status"] for name, gate in report.items()}


def check_gates(
    report: GateReport, base: GateReport, known: Collection[str], *, may_all_be_red: bool = False
) -> None:
    """A gate that is known to be red passes if it fails no test that it did not fail on the base."""
    counted = 0
    for name, gate in report.items():
        excused = name in known and base[name]["status"] == "red" and gate["status"] == "red"
        if excused and not base[name]["failures"]:
            # It names no tests, so it can tell nothing about the change.
            continue
        no_worse = excused and gate["failures"] and set(gate["failures"]) <= set(base[name]["failures"])
        if gate["status"] != "green" and not no_worse:
            verb = "timed out" if gate["status"] == "timeout" else "failed"
            raise Rejection("gates-red", f"the gate {name} {verb}:\n{gate['output']}")
        counted += 1
    if not counted and not may_all_be_red:
        raise Rejection("gates-red", "no gate is green, so nothing shows that the change is sound")
