"""Reads a file, or a dialect's folder, with the reader that fits. A reader is loaded when first needed."""

from importlib import import_module

from uwo.spec.dialects.discovery import POMOGATOR, SpecFolder
from uwo.spec.ids import IdSyntax
from uwo.spec.model import FeatureFile, SpecFile
from uwo.spec.readers.source import Unreadable, decode
from uwo.spec.tree import Tree

Unit = str | SpecFolder  # what is read in one piece
Facts = list[SpecFile | FeatureFile]


def paths_of(unit: Unit) -> list[str]:
    return [unit] if isinstance(unit, str) else unit.paths


class UnitReader:
    def __init__(self, tree: Tree, syntax: IdSyntax) -> None:
        self.tree = tree
        self._syntax = syntax

    def read(self, unit: Unit) -> Facts:
        if not isinstance(unit, str):
            return self._folder(unit)
        return [self._markdown(unit) if unit.lower().endswith(".md") else self.feature(unit)]

    def text(self, path: str) -> str:
        """Raises Unreadable."""
        return decode(self.tree.read(path))

    def feature(self, path: str, syntax: IdSyntax | None = None) -> FeatureFile:
        from uwo.spec.readers.features import read_feature

        try:
            return read_feature(path, self.text(path), syntax or self._syntax)
        except Unreadable as error:
            return FeatureFile(path, "", [], [], fault=error.fault)

    def _markdown(self, path: str) -> SpecFile:
        from uwo.spec.readers.native import read_items

        try:
            return read_items(path, self.text(path), self._syntax)
        except Unreadable as error:
            return SpecFile(path, [], [], error.fault)

    def _folder(self, folder: SpecFolder) -> Facts:
        from uwo.spec.dialects.pages import Shelf

        shelf = Shelf(folder, self.text)
        read = import_module(f"uwo.spec.dialects.{folder.dialect.module}").read
        features = [self.feature(path, IdSyntax()) for path in folder.features]
        try:
            features = read(shelf, features) if folder.dialect == POMOGATOR else read(shelf) or []
        except Unreadable as error:
            features = []
            shelf.refuse(error)
        return [*shelf.files(), *features]
