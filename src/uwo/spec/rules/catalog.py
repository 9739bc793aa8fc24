"""Every rule's group and default severity. Its explanation is in `rules.md` beside this file."""

import os
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from uwo.errors import UwoError
from uwo.suggestions import suggest


class Rule(NamedTuple):
    group: str
    severity: str = "error"


RULES = {
    "parse-error": Rule("every"),
    "empty-spec": Rule("trace"),
    "duplicate-id": Rule("trace"),
    "unknown-reference": Rule("trace"),
    "requirement-without-criterion": Rule("trace"),
    "criterion-without-requirement": Rule("trace"),
    "criterion-without-scenario": Rule("trace"),
    "scenario-without-criterion": Rule("trace"),
    "scenario-without-task": Rule("trace"),
    "task-without-scenario": Rule("trace"),
    "task-cycle": Rule("trace"),
    "criterion-without-task": Rule("trace"),
    "vague-reference": Rule("trace", "warning"),
    "duplicate-scenario": Rule("wrappers"),
    "empty-scenario": Rule("wrappers"),
    "unloadable-feature": Rule("wrappers"),
    "scenario-without-wrapper": Rule("wrappers"),
    "duplicate-wrapper": Rule("wrappers"),
    "wrapper-without-scenario": Rule("wrappers"),
    "unresolved-wrapper": Rule("wrappers"),
    "undefined-step": Rule("steps", "warning"),
    "unused-step": Rule("steps", "warning"),
    "async-step": Rule("steps"),
    "always-skipped": Rule("steps", "warning"),
    "mistyped-keyword": Rule("steps"),
    "done-without-evidence": Rule("evidence"),
    "stale-baseline": Rule("baseline", "warning"),
    "suspect-link": Rule("review"),
}
GROUPS = ("trace", "wrappers", "steps", "evidence", "baseline", "review")


def rules_of(*groups: str) -> set[str]:
    return {name for name, rule in RULES.items() if rule.group in groups}


# What a project whose tests are not Python goes without.
PYTHON_RULES = frozenset(rules_of("wrappers", "steps") - {"mistyped-keyword"})
# What the bootstrap verifier applies too. The two that are left out concern dialects alone.
CORE_RULES = frozenset(rules_of("every", "trace", "wrappers") - {"criterion-without-task", "vague-reference"})


def selected_rules(typed: Sequence[str]) -> Collection[str]:
    """Those of the --select options; with none, all."""
    return select_rules(",".join(typed).replace(",", " ").lower().split()) if typed else RULES


def select_rules(names: Iterable[str]) -> set[str]:
    """The named rules and groups, with the rules whose findings would silence them."""
    selected: set[str] = set()
    for name in names:
        if name not in RULES and name not in GROUPS:
            raise UwoError(f"no rule or group {name!r}; {suggest(name, [*GROUPS, *RULES])}")
        selected |= rules_of(name) or {name}
    if not selected:
        raise UwoError("--select names no rule or group")
    if selected & {"scenario-without-wrapper", "duplicate-wrapper"}:
        selected |= {"unresolved-wrapper", "unloadable-feature", "duplicate-scenario"}
    if selected & {"undefined-step", "unused-step"}:
        selected.add("unresolved-wrapper")
    return selected | {"parse-error"}


def explanations() -> dict[str, str]:
    """Each rule's section of the manual; its first paragraph is one sentence."""
    with open(os.path.join(os.path.dirname(__file__), "rules.md"), encoding="utf-8") as page:
        sections = [section.partition("\n") for section in page.read().split("\n### ")[1:]]
    return {name: text.strip() for name, _, text in sections}


def summary_of(explanation: str) -> str:
    return explanation.partition("\n\n")[0].replace("\n", " ")
