"""Reads the packaged files and the project's into a registry."""

import os
from collections.abc import Iterator
from pathlib import Path

from uwo.conductor.ledger import read_ledger
from uwo.conductor.project import Project
from uwo.data import PACKAGED
from uwo.documents.document import Document
from uwo.documents.schemas import load_yaml
from uwo.documents.text import read_text
from uwo.errors import UwoError
from uwo.routing.rules import Rules
from uwo.suggestions import suggest
from uwo.workflows.policy import read_policy
from uwo.workflows.profiles import read_profiles
from uwo.workflows.registry import Registry, read_workflows

_YAML = (".yaml", ".yml")
_SETTINGS = ("policy", "profiles")
_FOLDERS = ("workflows", "rules", "evidence")


def load_registry(project: Project) -> Registry:
    entries = _entries(project)

    def layers(part: str, schema: str) -> list[Document]:
        shipped = PACKAGED / (f"{part}.yaml" if part in _SETTINGS else part)
        packaged = [
            load_yaml(read_text(path, name), name, schema, packaged=True)
            for path, name in _files(shipped, f"uwo/data/{shipped.name}", _YAML)
        ]
        return packaged + [load_yaml(read_text(path, name), name, schema) for path, name in own(part, _YAML)]

    def own(part: str, suffixes: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
        if part in entries:
            yield from _files(entries[part], project.name_of(entries[part]), suffixes)

    rules = Rules(layers("rules", "rules"))
    evidence = read_ledger(PACKAGED / "evidence.jsonl", "uwo/data/evidence.jsonl", packaged=True)
    evidence += [item for path, name in own("evidence", (".jsonl",)) for item in read_ledger(path, name)]
    return Registry(
        rules,
        read_policy(layers("policy", "policy")),
        read_profiles(layers("profiles", "profiles")),
        read_workflows(layers("workflows", "workflow"), evidence, rules),
    )


def _entries(project: Project) -> dict[str, Path]:
    """The parts that `.uwo/` has. A misnamed policy is an error, or its limits would silently not apply."""
    entries: dict[str, Path] = {}
    for path in _listing(project.home, ".uwo") if os.path.lexists(project.home) else ():
        name, stem, suffix = path.name.lower(), path.stem.lower(), path.suffix.lower()
        if name in _FOLDERS or (stem in _SETTINGS and suffix in _YAML):
            part = stem
        elif (
            suffix in _YAML
            or f"{name}s" in _FOLDERS
            or (stem in _SETTINGS and suffix in ("", ".json", ".toml"))
        ):
            known = [*(f"{setting}.yaml" for setting in _SETTINGS), *_FOLDERS]
            raise UwoError(f".uwo/{path.name}: UWO does not read this; {suggest(path.name, known)}")
        else:
            continue
        if part in entries:
            raise UwoError(f".uwo/{path.name}: there is also .uwo/{entries[part].name}; keep one")
        entries[part] = path
    return entries


def _files(path: Path, name: str, suffixes: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
    if name.lower().endswith(suffixes):
        yield path, name
    elif path.is_dir():
        if path.is_symlink() and name.count("/") > 1:
            raise UwoError(f"{name}: a link to a folder is not followed; link the files in it")
        for child in _listing(path, name):
            yield from _files(child, f"{name}/{child.name}", suffixes)


def _listing(folder: Path, name: str) -> list[Path]:
    try:
        return [folder / child for child in sorted(os.listdir(folder)) if not child.startswith(".")]
    except OSError as error:
        raise UwoError(f"{name}: cannot be read: {error.strerror}") from None
