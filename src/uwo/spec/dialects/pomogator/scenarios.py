"""Follows a scenario's tags, group labels and name code to the criteria and tasks that they stand for."""

import re
from contextlib import suppress

from uwo.spec.dialects.pages import Shelf
from uwo.spec.dialects.pomogator.requirements import GROUP, Requirements
from uwo.spec.model import FeatureFile, Scenario, Tag
from uwo.spec.readers.source import Unreadable

CODE = re.compile(r"(?<![A-Z\d])[A-Z][A-Z\d]*_\d+[A-Z]?(?:_\d+)*(?![A-Z\d])")  # as in `LIB001_03`
_GROUP_COMMENT = re.compile(r"#(?:\s*@feature\w+)+", re.I)


def code_of(scenario: Scenario) -> str:
    return match[0] if (match := CODE.match(scenario.name.upper())) else ""


def linked(
    feature: FeatureFile, shelf: Shelf, requirements: Requirements, claims: dict[str, list[str]]
) -> FeatureFile:
    home = requirements.home

    def keyed(tags: list[Tag]) -> list[Tag]:
        return [(line, home.key(word)) for line, word in tags if word.startswith(("FR-", "NFR-", "AC-"))]

    source = []
    with suppress(Unreadable):  # then the feature has a fault, and no scenario
        source = shelf.text_of(feature.path).split("\n")
    scenarios = []
    for scenario in feature.scenarios:
        tags, groups = keyed(scenario.tags), _groups(scenario, source)
        implied = [task for name in (*groups, code_of(scenario)) for task in claims.get(name, ())]
        if not any(":AC-" in key for _, key in tags):
            owners = [key for _, key in tags] + [
                key for group in groups for key in requirements.members(group)
            ]
            implied += [key for owner in owners for key in (owner, *requirements.criteria.get(owner, ()))]
        written = {key for _, key in tags}
        tags += [(scenario.line, key) for key in dict.fromkeys(implied) if key not in written]
        scenarios.append(scenario._replace(tags=tags))
    return feature._replace(scenarios=scenarios, tags=keyed(feature.tags), home=home)


def _groups(scenario: Scenario, source: list[str]) -> list[str]:
    """Older specs write the label in the name, or as a comment of its own right above the scenario."""
    written = [scenario.name, *(f"@{label}" for label in scenario.labels)]
    line = min(scenario.line - 1, len(source))
    while line and (text := source[(line := line - 1)].strip()).startswith(("#", "@")):
        written += [text] * bool(_GROUP_COMMENT.fullmatch(text))
    return GROUP.findall(" ".join(written).upper())
