"""Finds a project's spec and feature files, and reads them into facts."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate

from uwo.spec.config import Config
from uwo.spec.dialects.discovery import dialect_roots, spec_folders
from uwo.spec.facts.batch import Batch
from uwo.spec.facts.cache import Cache
from uwo.spec.facts.units import Facts, Unit, UnitReader, paths_of
from uwo.spec.graph import Graph
from uwo.spec.ids import IdSyntax
from uwo.spec.model import NATIVE, NO_HOME, FeatureFile, SpecFile
from uwo.spec.parallel import processes_for
from uwo.spec.suite.collection import Collection
from uwo.spec.suite.settings import load_settings
from uwo.spec.tree import Tree

_FEWEST_CACHED_BYTES = 200_000  # less is read as fast as it is looked up
_MARKDOWN_COST = 1.3  # of a byte, against the average


class Project:
    def __init__(
        self, config: Config, buffers: dict[str, str] | None = None, may_cache: bool = False
    ) -> None:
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
        markdown = [path for path in self._files(self._native_folders, ".md") if path not in claimed]
        others: list[Unit] = [*(path for path in self._feature_paths() if path not in claimed), *self.folders]
        self._units = {path: unit for unit in (*markdown, *others) for path in paths_of(unit)}
        self._reader = UnitReader(self.tree, self.syntax)
        self.text = self._reader.text
        self.cache = Cache(config) if may_cache and self.has_bytes(_FEWEST_CACHED_BYTES) else None
        self.tree.remembers = self.cache is not None

        # Nothing needs the Markdown until the tests have been looked at, so it is read meanwhile.
        self._markdown = Batch("markdown", markdown, self._reader, self.cache)
        rest = Batch("features", others, self._reader, self.cache)
        size = self._markdown.size + rest.size
        children = processes_for(size) - 1
        for_markdown = min(
            children, round((children + 1) * _MARKDOWN_COST * self._markdown.size / (size or 1))
        )
        self._markdown.hand_out(for_markdown, keeps_a_share=self._markdown.size > 3 * rest.size)
        rest.hand_out(children - for_markdown, keeps_a_share=True)
        self.markdown_paths = set(markdown)
        self._specs: dict[str, SpecFile] = {}
        self._features: dict[str, FeatureFile] = {}
        self._keep(rest.facts())
        self.feature_paths = sorted(self._features)

    @property
    def specs(self) -> list[SpecFile]:
        return [self._specs[path] for path in self._spec_paths]

    @cached_property
    def _spec_paths(self) -> list[str]:
        """Waits for the Markdown."""
        self._keep([file for file in self._markdown.facts() if file.path not in self._specs])
        return sorted(self._specs)

    @property
    def is_native(self) -> bool:
        """Whether the scenarios outside any dialect's folder must link to a native spec."""
        return not self.folders or any(spec.items or spec.fault for spec in self.specs if spec.home == NATIVE)

    def feature(self, path: str) -> FeatureFile:
        """Any feature file; a wrapper may name one outside the usual folders, with any extension."""
        if path not in self._features:
            self._features[path] = self._reader.feature(path)
        return self._features[path]

    def graph(self, named_by_wrappers: Iterable[str] | None = ()) -> Graph:
        return Graph(self.specs, self.features(named_by_wrappers), self.syntax)

    def features(self, named_by_wrappers: Iterable[str] | None) -> list[FeatureFile]:
        """None: no wrapper is looked at, so a feature file that no spec can link to is of no concern."""
        features = [self.feature(path) for path in sorted({*self.feature_paths, *(named_by_wrappers or ())})]
        if not self.is_native and named_by_wrappers is None:
            features = [feature for feature in features if feature.home != NATIVE]
        elif not self.is_native:
            features = [_untraced(feature) if feature.home == NATIVE else feature for feature in features]
        return features

    def notes(self) -> list[str]:
        """What a summary has to say of the dialects."""
        dialects = dict.fromkeys(folder.dialect for folder in self.folders)
        notes = [f"read as {dialect.name} ({dialect.unchecked})" for dialect in dialects]
        if not self.is_native and any(file.home == NATIVE for file in self._features.values()):
            notes.append("scenarios outside the specs were not traced")
        return notes + [
            f"archives were skipped ({self.archived:,} folder{'s' * (self.archived > 1)})"
        ] * bool(self.archived)

    def reread(self, path: str) -> bool:
        """Takes in an edit to a known file or its buffer. A new or removed file needs a new Project."""
        if path in self._units:
            self._keep(self._reader.read(self._units[path]))
        elif path in self._features:
            self._features[path] = self._reader.feature(path)
        return path in self._units or path in self._features

    def has_bytes(self, least: int) -> bool:
        """Whether the spec and feature files are at least so large, together."""
        return any(size >= least for size in accumulate(map(self.tree.size, self._units)))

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


def _untraced(feature: FeatureFile) -> FeatureFile:
    scenarios = [scenario._replace(tags=[]) for scenario in feature.scenarios]
    return feature._replace(scenarios=scenarios, tags=[], home=NO_HOME)
