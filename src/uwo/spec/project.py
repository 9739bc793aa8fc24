"""Finds a project's spec and feature files, and reads them into facts."""

import os
from collections.abc import Sequence

from uwo.spec.config import Config
from uwo.spec.ids import IdSyntax
from uwo.spec.model import FeatureFile, SpecFile
from uwo.spec.parallel import map_shares
from uwo.spec.readers.features import read_feature
from uwo.spec.readers.native import read_items
from uwo.spec.readers.source import Unreadable, decode, read_bytes
from uwo.spec.suite.collection import Collection
from uwo.spec.suite.settings import load_settings
from uwo.spec.tree import Tree


class Project:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.tree = Tree(config.root, config.exclude)
        self.syntax = IdSyntax(config.prefixes)
        self.collection = Collection(self.tree, load_settings(config.root))
        self.spec_folders = [self.tree.relative(folder) for folder in config.spec or ["spec"]]
        self._features: dict[str, FeatureFile] = {}

        spec_paths = self._files(self.spec_folders, ".md")
        self.feature_paths = self._feature_paths()
        paths = [*spec_paths, *self.feature_paths]
        shares = map_shares(lambda share: list(map(self._read, share)), paths, sum(map(self._size, paths)))
        files = {file.path: file for share in shares for file in share}
        self.specs = [file for path in spec_paths if isinstance(file := files[path], SpecFile)]
        self._features = {path: file for path, file in files.items() if isinstance(file, FeatureFile)}

    def feature(self, path: str) -> FeatureFile:
        """Any feature file; a wrapper may name one outside the usual folders, with any extension."""
        if path not in self._features:
            self._features[path] = self._read_feature(path)
        return self._features[path]

    def _files(self, folders: Sequence[str], suffix: str) -> list[str]:
        return sorted(
            {self.tree.identity(path) for folder in folders for path in self.tree.files(folder, suffix)}
        )

    def _feature_paths(self) -> list[str]:
        if self.config.features:
            return self._files([self.tree.relative(folder) for folder in self.config.features], ".feature")
        base = self.collection.settings.features_base
        folders = ["features", *self.spec_folders]
        searched = self.collection.searched(".feature")
        if base:
            searched += self.tree.files(self.tree.relative(base), ".feature", self.collection.is_pruned)
        return sorted({*self._files(folders, ".feature"), *map(self.tree.identity, searched)})

    def _size(self, path: str) -> int:
        try:
            return os.path.getsize(self.tree.absolute(path))
        except OSError:
            return 0

    def _read(self, path: str) -> SpecFile | FeatureFile:
        return self._read_spec(path) if path.lower().endswith(".md") else self._read_feature(path)

    def _read_spec(self, path: str) -> SpecFile:
        try:
            return read_items(path, self._text(path), self.syntax)
        except Unreadable as error:
            return SpecFile(path, [], [], error.fault)

    def _read_feature(self, path: str) -> FeatureFile:
        try:
            return read_feature(path, self._text(path), self.syntax)
        except Unreadable as error:
            return FeatureFile(path, "", [], [], fault=error.fault)

    def _text(self, path: str) -> str:
        return decode(read_bytes(self.tree.absolute(path)))
