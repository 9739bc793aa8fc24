"""The project's root, and its `[tool.uwo]` table."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from uwo.errors import UwoError
from uwo.spec.ids import DEFAULT_PREFIXES
from uwo.spec.rules.catalog import RULES
from uwo.suggestions import suggest

ROOT_MARKS = ("pyproject.toml", ".git")


class Config(NamedTuple):
    root: str
    spec: Sequence[str] | None = None  # None: look in the usual places
    features: Sequence[str] | None = None
    exclude: Sequence[str] = ()
    wrappers: bool = True
    archives: bool = False
    prefixes: Mapping[str, Sequence[str]] = DEFAULT_PREFIXES
    severity: Mapping[str, str] = {}

    def severity_of(self, rule: str) -> str:
        return self.severity.get(rule, RULES[rule].severity)


def folders_upward(folder: str) -> Iterator[str]:
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield (folder := parent)


def find_root(given: str | None, start: str | None = None) -> str:
    if given is not None:
        return os.path.realpath(given)
    here = os.path.realpath(start or os.getcwd())
    for folder in folders_upward(here):
        if any(os.path.exists(os.path.join(folder, mark)) for mark in ROOT_MARKS):
            return folder
    return here


def read_settings_text(file: str) -> str:
    try:
        with open(file, encoding="utf-8-sig") as stream:
            return stream.read()
    except (OSError, UnicodeDecodeError) as error:
        raise UwoError(f"{file} can't be read as UTF-8 text: {error}") from None


def read_toml_table(file: str, *keys: str) -> dict[str, Any] | None:
    import tomllib

    try:
        table: Any = tomllib.loads(read_settings_text(file))
    except (ValueError, RecursionError) as error:
        raise UwoError(f"{file} is not valid TOML: {error}") from None
    for key in keys:
        if (table := table.get(key)) is None:
            return None
        if not isinstance(table, dict):
            raise UwoError(f"{file}: {key} must be a table")
    return dict(table)


def load_config(root: str) -> Config:
    manifest = os.path.join(root, "pyproject.toml")
    tools = (read_toml_table(manifest, "tool") if os.path.isfile(manifest) else None) or {}
    if misspelt := [
        name for name in tools if name != "uwo" and name.lower() in ("uwo", "uwo-spec", "uwo_spec")
    ]:
        raise UwoError(f"pyproject.toml: [tool.{misspelt[0]}] is not read; did you mean [tool.uwo]?")
    table = _table(tools.get("uwo", {}), "", Config._fields[1:])
    return Config(
        root,
        spec=_folders(root, table, "spec"),
        features=_folders(root, table, "features"),
        exclude=[_posix(pattern) for pattern in _strings(table.get("exclude", []), "exclude")],
        wrappers=_switch(table, "wrappers", True),
        archives=_switch(table, "archives", False),
        prefixes=_prefixes(table.get("prefixes", {})),
        severity=_severities(table.get("severity", {})),
    )


def _wrong(key: str, problem: str) -> UwoError:
    return UwoError(f"pyproject.toml: {f'tool.uwo.{key}'.rstrip('.')} {problem}")


def _table(value: object, key: str, known: Collection[str]) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _wrong(key, "must be a table")
    for name in value:
        if name not in known:
            raise _wrong(key, f"has no key {name!r}; {suggest(name, known)}")
    return value


def _switch(table: dict[str, object], key: str, default: bool) -> bool:
    if not isinstance(value := table.get(key, default), bool):
        raise _wrong(key, "must be true or false")
    return value


def _strings(value: object, key: str) -> list[str]:
    values = [value] if isinstance(value, str) else value
    if not isinstance(values, list) or not all(isinstance(entry, str) and entry for entry in values):
        raise _wrong(key, "must be a list of strings")
    return values


def _posix(path: str) -> str:
    return os.path.normpath(path.replace("\\", "/")).replace(os.sep, "/")


def _folders(root: str, table: dict[str, object], key: str) -> list[str] | None:
    if key not in table:
        return None
    folders = [_posix(folder) for folder in _strings(table[key], key)]
    if not folders:
        raise _wrong(key, "names no folder")
    for folder in folders:
        if not os.path.isdir(os.path.join(root, folder)):
            raise _wrong(key, f"is wrong: {folder} is not a folder")
    return folders


def _prefixes(value: object) -> dict[str, Sequence[str]]:
    prefixes = dict(DEFAULT_PREFIXES)
    for kind, spellings in _table(value, "prefixes", DEFAULT_PREFIXES).items():
        prefixes[kind] = [prefix.upper() for prefix in _strings(spellings, f"prefixes.{kind}")]
    kinds: dict[str, str] = {}
    for kind, prefix in [(key, prefix) for key, listed in prefixes.items() for prefix in listed or [""]]:
        if not prefix.isalpha():
            raise _wrong(f"prefixes.{kind}", "needs prefixes of letters alone, without the hyphen")
        if kinds.setdefault(prefix, kind) != kind:
            raise _wrong("prefixes", f"is ambiguous: {prefix} is used for two kinds")
    return prefixes


def _severities(value: object) -> dict[str, str]:
    severities = {}
    for rule, level in _table(value, "severity", RULES).items():
        if level not in ("error", "warning", "off"):
            raise _wrong(f"severity.{rule}", 'must be "error", "warning" or "off"')
        if rule in ("parse-error", "empty-spec") and level != "error":
            raise _wrong(f"severity.{rule}", "is always an error: what was not read is never ready")
        severities[rule] = str(level)
    return severities
