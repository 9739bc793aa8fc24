"""Joins items and scenarios by their ids."""

from collections.abc import Sequence

from uwo.spec.ids import IdSyntax, plain_hyphens
from uwo.spec.model import (
    COVERS,
    CRITERION,
    DEPENDS,
    KINDS,
    NOTE,
    REQUIREMENT,
    RISK,
    SCENARIO,
    STORY,
    TASK,
    FeatureFile,
    Item,
    Reference,
    Scenario,
    SpecFile,
    local_name,
    scope_of,
)

# What each kind of item may name in its `Covers:` line.
_COVERABLE: dict[str, Sequence[str]] = {
    REQUIREMENT: (),
    CRITERION: (REQUIREMENT, NOTE),
    TASK: (REQUIREMENT, CRITERION, SCENARIO, STORY, NOTE),
    RISK: KINDS,
    STORY: (),
    NOTE: (),
}

Repeat = tuple[str, str, int]  # id, path, line
Dangling = tuple[str, str, int, Sequence[str]]  # word, path, line, and the kinds that could stand there


class Graph:
    def __init__(self, specs: Sequence[SpecFile], features: Sequence[FeatureFile], syntax: IdSyntax) -> None:
        self.syntax = syntax
        self.scenarios = [scenario for feature in features for scenario in feature.scenarios]
        self.items: dict[str, Item] = {}
        self.named: dict[str, Scenario] = {}
        self.repeats: list[Repeat] = []
        self.dangling: list[Dangling] = []
        self.covers: dict[str, list[str]] = {}
        self.depends: dict[str, list[str]] = {}
        self.tagged: dict[str, list[Scenario]] = {}
        self.specs = specs
        self.features = features
        self.homes = {spec.path: spec.home for spec in specs} | {file.path: file.home for file in features}
        self.faults = {spec.path: spec.fault for spec in specs if spec.fault}
        self.faults |= {feature.path: feature.fault for feature in features if feature.fault}
        # The scopes in which a file could not be read.
        self.lost_specs = {spec.home.scope for spec in specs if spec.fault}
        self.lost_features = {feature.home.scope for feature in features if feature.fault}

        written = [item for spec in specs for item in spec.items]
        self._declare(written)
        self.kinds = {key: item.kind for key, item in self.items.items()}
        self._link_scenarios(features)
        for item in written:
            if item.references:
                self._link_item(item)
        for spec in specs:
            self._resolve(spec.stray, spec.path, (*KINDS, NOTE), ())
        self.by_kind: dict[str, list[Item]] = {kind: [] for kind in _COVERABLE}
        for item in self.items.values():
            self.by_kind[item.kind].append(item)
        self.criteria: dict[str, list[str]] = {
            item.id: [] for kind in (REQUIREMENT, STORY, NOTE) for item in self.by_kind[kind]
        }
        criteria = self.criteria
        for item in self.by_kind[CRITERION]:
            for parent in self.requirements_of(item) if item.references else (item.parent,):
                if parent in criteria:
                    criteria[parent].append(item.id)

    def requirements_of(self, criterion: Item) -> list[str]:
        """Named parents replace nesting, even when the name is wrong."""
        if criterion.references and any(f == COVERS and self.is_meant(w) for f, _, w in criterion.references):
            return self.covers.get(criterion.id, [])
        return [criterion.parent] if criterion.parent in self.criteria else []

    def reach(self, item_id: str) -> list[str]:
        """The ids that tag the scenarios of a requirement, criterion, task or named scenario."""
        kind = self.kinds[item_id]
        if kind == TASK:
            reached = [item_id]
            for target in self.covers.get(item_id, ()):
                reached += self.criteria.get(target, (target,))
            return reached
        return self.criteria.get(item_id, [item_id])

    def find(self, word: str) -> list[str]:
        """The ids that a word typed by a user can mean: a dialect's id may be given without its scope."""
        wanted = plain_hyphens(word).strip().removeprefix("@")
        if exact := [key for key in (wanted, wanted.upper()) if key in self.kinds]:
            return exact[:1]
        wanted = wanted.casefold()
        return [key for key in self.kinds if wanted in (key.casefold(), local_name(key).casefold())]

    def is_meant(self, word: str) -> bool:
        """Whether a word is a reference. One like `T1` is, only if `T-1` exists."""
        if word in self.kinds or ":" in word:
            return True
        return (repaired := self.syntax.repaired(word)) == word or repaired in self.kinds

    def may_be_lost(self, word: str) -> bool:
        """Whether a file that could not be read may declare this id."""
        if word in self.kinds:
            return False
        if scope := scope_of(word):
            return scope in self.lost_specs
        kind = self.syntax.kind(word)
        return bool(kind) and "" in (self.lost_features if kind == SCENARIO else self.lost_specs)

    def _declare(self, written: list[Item]) -> None:
        items = self.items
        for item in written:
            if not item.in_table and items.setdefault(item.id, item) is not item:
                self.repeats.append((item.id, item.path, item.line))
        for item in written:
            if item.in_table:
                items.setdefault(item.id, item)

    def _link_scenarios(self, features: Sequence[FeatureFile]) -> None:
        kinds, tagged = self.kinds, self.tagged
        for scenario in self.scenarios:
            for line, word in scenario.tags:
                if word in self.named or (word not in kinds and self.syntax.kind(word) == SCENARIO):
                    kinds[word] = SCENARIO
                    if self.named.setdefault(word, scenario) is not scenario:
                        self.repeats.append((word, scenario.path, line))
                        continue
                tagged.setdefault(word, []).append(scenario)
        for feature in features:
            self.dangling += [
                (word, feature.path, line, KINDS) for line, word in feature.tags if word not in kinds
            ]

    def _link_item(self, item: Item) -> None:
        declares = self.items[item.id] is item
        if item.in_table and not declares:  # a summary row only has to name things that exist
            self._resolve(item.references, item.path, KINDS, KINDS)
            return
        covers, depends = self._resolve(item.references, item.path, _COVERABLE[item.kind], (TASK,))
        if declares:
            self.covers[item.id] = covers
            if depends and item.kind == TASK:
                self.depends[item.id] = depends

    def _resolve(
        self, references: list[Reference], path: str, coverable: Sequence[str], awaitable: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        covers: list[str] = []
        depends: list[str] = []
        for field, line, word in references:
            targets, allowed = (depends, awaitable) if field == DEPENDS else (covers, coverable)
            if self.kinds.get(word) in allowed:
                targets.append(word)
            else:
                self.dangling.append((word, path, line, allowed))
        return covers, depends
