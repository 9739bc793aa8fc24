"""A project that is being edited. Each change costs only what it can have altered."""

import os
from collections.abc import Collection
from contextlib import suppress

from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.editing.edits import BOM, source_of
from uwo.spec.editing.records import RECORDS
from uwo.spec.editing.rename import Renaming
from uwo.spec.findings import Diagnostic
from uwo.spec.lsp.warm import WarmAnalysis
from uwo.spec.project import Project
from uwo.spec.rules.catalog import RULES, rules_of
from uwo.spec.verify import find_baseline, judge


class LiveProject:
    def __init__(self, root: str) -> None:
        self.root = root
        self.buffers: dict[str, str] = {}
        self.modules: dict[str, str] = {}  # the last known to bind each feature file, which may be half typed
        self.loads = 0  # how often all was read
        self._analysis: WarmAnalysis | None = None  # None: all must be read again
        self._edited: set[str] = set()
        self._on_disk: set[str] = set()  # those of the buffers
        self._diagnostics: list[Diagnostic] | None = None
        self._unsaved_renames: dict[str, tuple[str, str]] = {}  # by record: the new id, and the text before

    def edit(self, path: str, text: str) -> None:
        if path not in self.buffers:
            if os.path.isfile(os.path.join(self.root, path)):
                self._on_disk.add(path)
            # It may be so new that no word of it has come from the disk yet.
            if not (self._analysis and self._analysis.project.tree.has_seen(path)):
                self._forget()
        # An editor hides a file's BOM, and writes it back; pytest-bdd refuses it.
        self.buffers[path] = BOM * self._has_bom(path) + text.removeprefix(BOM)
        self._touch(path)

    def close(self, path: str) -> None:
        if self.buffers.pop(path, None) is not None:
            self._touch(path)
            if path not in self._on_disk:
                self._forget()
            self._on_disk.discard(path)

    def changed_on_disk(self, paths: Collection[str]) -> None:
        for path in paths:
            is_there = os.path.isfile(os.path.join(self.root, path))
            if not (is_there and path in self._on_disk):
                self._forget()
            if path in self.buffers:
                (self._on_disk.add if is_there else self._on_disk.discard)(path)
                self.edit(path, self.buffers[path])

    @property
    def analysis(self) -> Analysis:
        """Raises UwoError while the settings are wrong."""
        before, edited = self._analysis, self._edited
        if before and not edited:
            return before
        self._analysis, self._edited = None, set()
        if before is None:
            self.loads += 1
            before, edited = WarmAnalysis(Project(load_config(self.root), self.buffers)), set()
        self._analysis = WarmAnalysis(before.project, before, edited)
        if not edited or before.verdict is not self._analysis.verdict:
            self.modules |= {feature: site[0] for feature, _, site in self._analysis.verdict.runs}
        return self._analysis

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """A project with no spec is checked as `--select wrappers,steps` would, and may be any project."""
        if self._diagnostics is None:
            analysis = self.analysis
            graph, project, baseline = analysis.graph, analysis.project, find_baseline(self.root)
            if project.folders or project.config.spec or graph.items or graph.lost_specs:
                self._diagnostics = judge(analysis, RULES, baseline=baseline).diagnostics
            elif analysis.suite and analysis.verdict.has_bindings:
                self._diagnostics = judge(
                    analysis, rules_of("every", "wrappers", "steps"), baseline=baseline
                ).diagnostics
            else:
                self._diagnostics = []
        return self._diagnostics

    def await_saving(self, renaming: Renaming) -> None:
        """The editor does not show us the lock or the baseline, so a second edit would undo an unsaved first."""
        tree, kinds = self.analysis.project.tree, self.analysis.graph.kinds
        for path, (key, text) in self._unsaved_renames.items():
            if key in kinds and source_of(tree, path) == text:
                raise UwoError(f"{path} does not hold the last rename yet; save all files first")
        paths = {edit.span.path for edit in renaming.edits}.intersection(RECORDS)
        self._unsaved_renames = {path: (renaming.key, source_of(tree, path)) for path in paths}

    def _touch(self, path: str) -> None:
        self._edited.add(path)
        self._diagnostics = None

    def _forget(self) -> None:
        self._analysis = self._diagnostics = None

    def _has_bom(self, path: str) -> bool:
        if path in self._on_disk:
            with suppress(OSError), open(os.path.join(self.root, path), "rb") as stream:
                return stream.read(3) == BOM.encode()
        return False
