"""What a test run says of a scenario."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from uwo.spec.coverage import ScenarioKey

PASSED: Final = "passed"
MISSING: Final = "missing"
SKIPPED: Final = "skipped"
EDITED: Final = "edited"  # the result is of another text than today's
FAILED: Final = "failed"
OUTCOMES: Final = (PASSED, MISSING, SKIPPED, EDITED, FAILED)  # from best to worst


class Run(NamedTuple):
    scenario: ScenarioKey
    row: int | None  # a position in `rows_of(scenario)`; None if it speaks for no row that is there now
    outcome: str


def worst(outcomes: Iterable[str]) -> str:
    """No result at all is no pass."""
    return max(outcomes, key=OUTCOMES.index, default=MISSING)
