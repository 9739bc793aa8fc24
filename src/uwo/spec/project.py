"""Finds a project's spec and feature files, and reads them into facts."""

import os
from collections.abc import Iterable, Sequence
from importlib import import_module

from uwo.spec.config import Config
from uwo.spec.dialects.discovery import POMOGATOR, SpecFolder, dialect_roots, spec_folders
from uwo.spec.graph import Graph
from uwo.spec.ids import IdSyntax
from uwo.spec.model import NATIVE, NO_HOME, FeatureFile, SpecFile
from uwo.spec.parallel import map_shares
from uwo.spec.readers.features import read_feature
from uwo.spec.readers.native import read_items
from uwo.spec.readers.source import Unreadable, decode
from uwo.spec.suite.collection import Collection
from uwo.spec.suite.settings import load_settings
from uwo.spec.tree import Tree

Unit = str | SpecFolder  # what is read in one piece: a file, or a dialect's folder
Facts = list[SpecFile | FeatureFile]


class Project:
    def __init__(self, config: Config, buffers: dict[str, str] | None = None) -> None:
        self.config = config
        self.tree = Tree(config.root, config.exclude, buffers)
        self.syntax = IdSyntax(config.prefixes)
        self.collection = Collection(self.tree, load_settings(config.root))
        self.buffers = self.tree.buffers

        configured = [self.tree.relative(folder) for folder in config.spec] if config.spec else None
        roots = dialect_roots(self.tree, configured)
        self.spec_folders = configured or ["spec"]
        self._native_folders = [folder for folder in self.spec_folders if folder not in roots]
        folders = spec_folders(self.tree, roots)
        self.folders = [folder for folder in folders if config.archives or not folder.is_archived]
        self.archived = len(folders) - len(self.folders)

        claimed = {path for folder in folders for path in folder.paths}
        paths = [*self._files(self._native_folders, ".md"), *self._feature_paths()]
        units: list[Unit] = [*(path for path in paths if path not in claimed), *self.folders]
        self._units = {path: unit for unit in units for path in _paths_of(unit)}
        shares = map_shares(self._read_all, units, sum(map(self._size, self._units)))
        self._specs: dict[str, SpecFile] = {}
        self._features: dict[str, FeatureFile] = {}
        self._keep(sorted((file for share in shares for file in share), key=lambda file: file.path))
        self.feature_paths = list(self._features)

    @property
    def specs(self) -> list[SpecFile]:
        return list(self._specs.values())

    @property
    def is_native(self) -> bool:
        """Whether the scenarios outside any dialect's folder must link to a native spec."""
        return not self.folders or any(
            spec.items or spec.fault for spec in self._specs.values() if spec.home == NATIVE
        )

    def feature(self, path: str) -> FeatureFile:
        """Any feature file; a wrapper may name one outside the usual folders, with any extension."""
        if path not in self._features:
            self._features[path] = self._read_feature(path)
        return self._features[path]

    def graph(self, named_by_wrappers: Iterable[str] | None = ()) -> Graph:
        """None: no wrapper is looked at, so a feature file that no spec can link to is of no concern."""
        features = [self.feature(path) for path in sorted({*self.feature_paths, *(named_by_wrappers or ())})]
        if not self.is_native and named_by_wrappers is None:
            features = [feature for feature in features if feature.home != NATIVE]
        elif not self.is_native:
            features = [_untraced(feature) if feature.home == NATIVE else feature for feature in features]
        return Graph(self.specs, features, self.syntax)

    def notes(self) -> list[str]:
        """What a summary has to say of the dialects."""
        dialects = dict.fromkeys(folder.dialect for folder in self.folders)
        notes = [f"read as {dialect.name} ({dialect.unchecked})" for dialect in dialects]
        if not self.is_native and any(file.home == NATIVE for file in self._features.values()):
            notes.append("scenarios outside the specs were not traced")
        return notes + [
            f"archives were skipped ({self.archived:,} folder{'s' * (self.archived > 1)})"
        ] * bool(self.archived)

    def text(self, path: str) -> str:
        """Raises Unreadable."""
        return decode(self.tree.read(path))

    def reread(self, path: str) -> bool:
        """Takes in an edit to a known file or its buffer. A new or removed file needs a new Project."""
        if path in self._units:
            self._keep(self._read_all([self._units[path]]))
        elif path in self._features:
            self._features[path] = self._read_feature(path)
        return path in self._units or path in self._features

    def _keep(self, facts: Facts) -> None:
        for file in facts:
            if isinstance(file, SpecFile):
                self._specs[file.path] = file
            else:
                self._features[file.path] = file

    def _files(self, folders: Sequence[str], suffix: str) -> list[str]:
        return sorted(
            {self.tree.identity(path) for folder in folders for path in self.tree.files(folder, suffix)}
        )

    def _feature_paths(self) -> list[str]:
        if self.config.features:
            return self._files([self.tree.relative(folder) for folder in self.config.features], ".feature")
        base = self.collection.settings.features_base
        folders = ["features", *self._native_folders]
        searched = self.collection.searched(".feature")
        if base:
            searched += self.tree.files(self.tree.relative(base), ".feature", self.collection.is_pruned)
        return sorted({*self._files(folders, ".feature"), *map(self.tree.identity, searched)})

    def _size(self, path: str) -> int:
        try:
            return os.path.getsize(self.tree.absolute(path))
        except OSError:
            return 0

    def _read_all(self, units: Sequence[Unit]) -> Facts:
        facts: Facts = []
        for unit in units:
            if isinstance(unit, SpecFolder):
                facts += self._read_folder(unit)
            else:
                facts.append(
                    self._read_spec(unit) if unit.lower().endswith(".md") else self._read_feature(unit)
                )
        return facts

    def _read_folder(self, folder: SpecFolder) -> Facts:
        from uwo.spec.dialects.pages import Shelf

        shelf = Shelf(folder, self.text)
        read = import_module(f"uwo.spec.dialects.{folder.dialect.module}").read
        features = [self._read_feature(path, IdSyntax()) for path in folder.features]
        try:
            features = read(shelf, features) if folder.dialect == POMOGATOR else read(shelf) or []
        except Unreadable as error:
            features = []
            shelf.refuse(error)
        return [*shelf.files(), *features]

    def _read_spec(self, path: str) -> SpecFile:
        try:
            return read_items(path, self.text(path), self.syntax)
        except Unreadable as error:
            return SpecFile(path, [], [], error.fault)

    def _read_feature(self, path: str, syntax: IdSyntax | None = None) -> FeatureFile:
        try:
            return read_feature(path, self.text(path), syntax or self.syntax)
        except Unreadable as error:
            return FeatureFile(path, "", [], [], fault=error.fault)


def _paths_of(unit: Unit) -> list[str]:
    return unit.paths if isinstance(unit, SpecFolder) else [unit]


def _untraced(feature: FeatureFile) -> FeatureFile:
    scenarios = [scenario._replace(tags=[]) for scenario in feature.scenarios]
    return feature._replace(scenarios=scenarios, tags=[], home=NO_HOME)
