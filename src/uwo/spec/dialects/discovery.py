"""Finds the spec folders of each dialect. A reader is loaded only when its folder exists."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uwo.spec.tree import Tree


class Dialect(NamedTuple):
    name: str
    module: str
    root: str
    files: tuple[str, ...]  # in lower case; a folder that holds one is a spec
    unchecked: str
    archives: str = r"[._]?archived?|[._]?archives"  # the folders whose specs are at rest


KIRO = Dialect(
    "Kiro",
    "kiro",
    ".kiro/specs",
    ("requirements.md", "bugfix.md", "design.md", "tasks.md"),
    "it has no scenarios",
)
SPEC_KIT = Dialect(
    "spec-kit",
    "spec_kit",
    "specs",
    ("spec.md", "tasks.md"),
    "it does not link FRs to stories or tasks, nor stories to tests",
)
OPENSPEC = Dialect(
    "OpenSpec",
    "openspec",
    "openspec",
    ("spec.md", "tasks.md"),
    "it does not link requirements to tasks or tests",
)
POMOGATOR = Dialect(
    "dev-pomogator",
    "pomogator",
    ".specs",
    ("fr.md", "nfr.md", "acceptance_criteria.md", "tasks.md"),
    "NFRs and tasks without an id need no link, and a scenario with no @AC tag counts for its whole FR",
    r"[._]?archived?|backlog",
)
DIALECTS = (KIRO, SPEC_KIT, OPENSPEC, POMOGATOR)


class SpecFolder(NamedTuple):
    dialect: Dialect
    path: str
    inner: str  # its path below the dialect's root
    prefix: str  # sets its scope apart from those under other roots
    files: dict[str, str]  # paths, by name in lower case
    features: list[str]
    is_archived: bool

    @property
    def paths(self) -> list[str]:
        return [*self.files.values(), *self.features]


def dialect_roots(tree: Tree, configured: Sequence[str] | None) -> dict[str, Dialect]:
    """Configured folders replace the search. One called `specs` is then native, as anyone may use that name."""
    if configured is None:
        return {dialect.root: dialect for dialect in DIALECTS if not tree.is_excluded(dialect.root)}
    return {
        folder: dialect
        for folder in configured
        for dialect in DIALECTS
        if dialect is not SPEC_KIT and f"/{folder}".endswith(f"/{dialect.root}")
    }


def spec_folders(tree: Tree, roots: dict[str, Dialect]) -> list[SpecFolder]:
    found = {root: list(_under(tree, root, dialect)) for root, dialect in roots.items()}
    found = {root: folders for root, folders in found.items() if folders}
    return [
        folder._replace(prefix=f"{root}/" if len(found) > 1 else "")
        for root, folders in found.items()
        for folder in folders
    ]


def _under(tree: Tree, root: str, dialect: Dialect) -> Iterator[SpecFolder]:
    held: dict[str, dict[str, str]] = {}
    for path in tree.files(root, ".md"):
        folder, _, name = path.rpartition("/")
        if name.lower() in dialect.files:
            held.setdefault(folder, {})[name.lower()] = path
    if dialect is SPEC_KIT and not any(
        "spec.md" in files for folder, files in held.items() if folder != root
    ):
        return
    for folder, files in held.items():
        inner = folder[len(root) + 1 :]
        if dialect is OPENSPEC:
            if not re.match(r"(?:specs|changes/.+?/specs)/" if "spec.md" in files else "changes/", inner):
                continue
            is_archived = inner.startswith("changes/archive/")
        else:
            is_archived = any(re.fullmatch(dialect.archives, part, re.I) for part in inner.split("/")[:-1])
        features = tree.files(folder, ".feature", held.__contains__) if dialect is POMOGATOR else []
        yield SpecFolder(dialect, folder, inner or root, "", files, features, is_archived)
