"""Cucumber JSON, as pytest-bdd, Cucumber and behave write it."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import unquote

from uwo.errors import UwoError
from uwo.spec.evidence.outcomes import EDITED, FAILED, PASSED, SKIPPED, Run, worst
from uwo.spec.model import FeatureFile
from uwo.spec.outlines import render, rows_of, steps_of

_STATUSES = {"passed": PASSED} | dict.fromkeys(("skipped", "pending", "untested"), SKIPPED)
_BEHAVE_ROW = re.compile(r" -- @\d+\.\d+.*")


class _Element(NamedTuple):
    name: str
    texts: tuple[str, ...]
    background: tuple[str, ...]  # if it is listed apart
    outcome: str


class _Feature(NamedTuple):
    uri: str
    title: str
    elements: list[_Element]


def read_cucumber(document: list[Any], file: str, features: Sequence[FeatureFile]) -> Iterator[Run]:
    try:
        reported = [_feature(entry) for entry in document]
    except (LookupError, TypeError, AttributeError):
        raise UwoError(
            f"{file} is damaged, or is not Cucumber JSON: a list of features is expected"
        ) from None
    by_name: dict[str, list[FeatureFile]] = {}
    for feature in features:
        by_name.setdefault(posixpath.basename(feature.path), []).append(feature)
    for uri, title, elements in reported:
        # pytest-bdd keeps only the end of the path, and other runners put more in front.
        found = [
            feature
            for feature in by_name.get(posixpath.basename(uri), ())
            if (f"/{feature.path}".endswith(f"/{uri}") or uri.endswith(f"/{feature.path}"))
        ]
        if len(found) > 1:
            found = [feature for feature in found if feature.title == title]
        if len(found) == 1:
            yield from _runs(found[0], elements)


def _feature(entry: Any) -> _Feature:
    uri = unquote(entry["uri"]) if "uri" in entry else entry["location"].rpartition(":")[0]
    uri = re.sub(r"^(?:file:|classpath:)?(?:\.\./)*", "", posixpath.normpath(uri.replace("\\", "/")))
    elements, background, before = [], (), []
    for element in entry.get("elements", []):
        steps = element.get("steps", [])
        texts = tuple(step["name"].strip() for step in steps if "name" in step and not step.get("hidden"))
        parts = [*element.get("before", []), *steps, *element.get("after", [])]
        if element.get("type") == "background":
            background, before = texts, [_status(part) for part in parts if "result" in part]
            continue
        outcomes = [*before, *map(_status, parts)]
        if "status" in element:
            outcomes.append(_STATUSES.get(element["status"], FAILED))
        elements.append(_Element(_BEHAVE_ROW.sub("", element["name"]), texts, background, worst(outcomes)))
        background, before = (), []
    return _Feature(uri, entry["name"], elements)


def _status(step: Any) -> str:
    result = step.get("result", {"status": "skipped"})
    # pytest-bdd says "passed" of a step that calls pytest.skip, but never stops its clock.
    is_cut_short = result.get("duration") == 0 and step.get("match") == {"location": ""}
    outcome = _STATUSES.get(result["status"].lower(), FAILED)
    return SKIPPED if is_cut_short and outcome == PASSED else outcome


def _runs(feature: FeatureFile, elements: list[_Element]) -> Iterator[Run]:
    # By name, then by steps: the rows that no element has answered yet, and in the end the last of them.
    waiting: dict[str, dict[tuple[str, ...], list[Run]]] = {}
    for scenario in feature.scenarios:
        for position, row in enumerate(rows_of(scenario)):
            texts = tuple(render(text, row).strip() for _, _, text in steps_of(scenario))
            rows = waiting.setdefault(render(scenario.name, row), {}).setdefault(texts, [])
            rows.append(Run((feature.path, scenario.name), position, PASSED))
    for name, texts, background, outcome in elements:
        by_texts = waiting.get(name, {})
        if answered := by_texts.get(texts) or by_texts.get(background + texts):
            yield (answered.pop(0) if len(answered) > 1 else answered[0])._replace(outcome=outcome)
        elif by_texts:
            # pytest-bdd leaves out an undefined step and all after it, and calls the others passed.
            stopped = next((runs for whole, runs in by_texts.items() if whole[: len(texts)] == texts), None)
            outcome = EDITED if not stopped else SKIPPED if outcome == SKIPPED else FAILED
            yield Run((stopped or next(iter(by_texts.values())))[0].scenario, None, outcome)
