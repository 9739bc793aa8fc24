"""The settings that a bare `pytest`, started in the root, would use."""

import os
import shlex
from typing import Any, NamedTuple

from uwo.errors import UwoError
from uwo.spec.config import folders_upward, read_settings_text, read_toml_table

# In pytest's order. The first that holds settings hides the rest.
SETTINGS_FILES = (
    "pytest.toml",
    ".pytest.toml",
    "pytest.ini",
    ".pytest.ini",
    "pyproject.toml",
    "tox.ini",
    "setup.cfg",
)
_NORECURSEDIRS = "*.egg .* _darcs build CVS dist node_modules venv {arch}"
_VALUED_OPTIONS = (
    "-o --override-ini --ignore --ignore-glob --deselect --import-mode --rootdir -c --config-file -p -m -k"
).split()
_FLAGS = ("--strict", "--doctest-modules", "--verbose", "--quiet", "--showlocals", "--pyargs")


class PytestSettings(NamedTuple):
    """Folders are absolute, or relative to the root."""

    features_base: str | None
    testpaths: list[str]
    python_files: list[str]
    python_classes: list[str]
    python_functions: list[str]
    norecursedirs: list[str]
    pythonpath: list[str]
    collects_imported: bool
    options: dict[str, list[str]]  # from addopts


def load_settings(root: str) -> PytestSettings:
    file, values = _locate(root)

    def words(key: str, default: str = "") -> list[str]:
        value = values.get(key, default)
        try:
            entries = shlex.split(value) if isinstance(value, str) else value
        except ValueError as error:
            raise UwoError(f"{file}: pytest's {key} can't be read: {error}") from None
        if not isinstance(entries, list) or not all(isinstance(entry, str) for entry in entries):
            raise UwoError(f"{file}: pytest's {key} must be a list of strings")
        return entries

    options, paths = _split_options(words("addopts"), root)
    if moved := next(
        (name for name in ("-c", "--config-file", "--rootdir") if options.get(name, ["."]) != ["."]), ""
    ):
        raise UwoError(f"{file}: {moved} in pytest's addopts is not followed; put the settings in this file")
    for override in (*options.get("-o", ()), *options.get("--override-ini", ())):
        key, _, values[key] = override.partition("=")
    rootdir = os.path.dirname(file) or root
    if not isinstance(base := values.get("bdd_features_base_dir", ""), str):
        raise UwoError(f"{file}: pytest's bdd_features_base_dir must be a string")
    return PytestSettings(
        features_base=os.path.join(rootdir, base) if base else None,
        testpaths=paths or (words("testpaths") if rootdir == root else []),
        python_files=words("python_files", "test_*.py *_test.py"),
        python_classes=words("python_classes", "Test"),
        python_functions=words("python_functions", "test"),
        norecursedirs=words("norecursedirs", _NORECURSEDIRS),
        pythonpath=[os.path.join(rootdir, folder) for folder in words("pythonpath")],
        collects_imported=str(values.get("collect_imported_tests")).lower()
        not in ("false", "f", "no", "n", "off", "0"),
        options=options,
    )


def _locate(root: str) -> tuple[str, dict[str, Any]]:
    for folder in folders_upward(root):
        for name in SETTINGS_FILES:
            file = os.path.join(folder, name)
            if os.path.isfile(file) and (values := _read(file, name)) is not None:
                return file, values
    return "", {}


def _read(file: str, name: str) -> dict[str, Any] | None:
    if name == "pyproject.toml":
        table = read_toml_table(file, "tool", "pytest") or None
        return (
            read_toml_table(file, "tool", "pytest", "ini_options")
            if table and "ini_options" in table
            else table
        )
    if name.endswith(".toml"):
        return read_toml_table(file, "pytest") or {}
    import iniconfig

    try:
        sections = iniconfig.IniConfig(file, read_settings_text(file)).sections
    except iniconfig.ParseError as error:
        raise UwoError(f"pytest's settings can't be read: {error}") from None
    section = sections.get(
        "tool:pytest" if name == "setup.cfg" else "pytest", {} if "pytest" in name else None
    )
    return None if section is None else dict(section)


def _split_options(addopts: list[str], root: str) -> tuple[dict[str, list[str]], list[str]]:
    """The options that bear on collection, and the paths to collect."""
    options: dict[str, list[str]] = {}
    paths, may_be_value = [], False
    remaining = iter(addopts)
    for word in remaining:
        name, equals, value = word.partition("=")
        if name in _VALUED_OPTIONS:
            options.setdefault(name, []).append(value if equals else next(remaining, ""))
        elif word[:2] in _VALUED_OPTIONS:
            options.setdefault(word[:2], []).append(word[2:])
        elif not may_be_value and not word.startswith("-") and os.path.exists(os.path.join(root, word)):
            paths.append(word)
        # A plugin's option, as in `--cov src`, may own the next word.
        is_known = name in _VALUED_OPTIONS or word.startswith(_FLAGS)
        may_be_value = word.startswith("--") and not equals and not is_known
    return options, paths
