"""The standard library's harmless calls, which are made for real when all their arguments are known."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from uwo.spec.suite.values import UNKNOWN
from uwo.spec.tree import UNTRACKED, Tree

_LONGEST_TEXT = 10_000
_LONGEST_LIST = 50_000


def _glob(pattern: str, recursive: bool = False, root_dir: str | None = None) -> Iterator[str]:
    from glob import iglob

    return iglob(pattern, recursive=recursive, root_dir=root_dir)


_PATH_FUNCTIONS = "abspath basename dirname exists isdir isfile join normpath realpath relpath split splitext"
_BUILTINS = (str, list, tuple, dict, sorted, reversed, len, range, enumerate, zip, bool, any, all)
FUNCTIONS: Mapping[str, Callable[..., object]] = {
    **{f"os.path.{name}": getattr(os.path, name) for name in _PATH_FUNCTIONS.split()},
    **{f"builtins.{function.__name__}": function for function in _BUILTINS},
    "glob.glob": _glob,
    "glob.iglob": _glob,
    "os.fspath": os.fspath,
    "os.getcwd": os.getcwd,
    "os.listdir": lambda folder=".": sorted(os.listdir(folder)),
    "pathlib.Path": Path,
    "pathlib.Path.cwd": Path.cwd,
    "pathlib.PurePath": PurePath,
    "pathlib.PurePosixPath": PurePosixPath,
    "re.escape": re.escape,
    "typing.cast": lambda _, value: value,
}
CONSTANTS: Mapping[str, object] = {
    "os.curdir": os.curdir,
    "os.pardir": os.pardir,
    "os.path.curdir": os.curdir,
    "os.path.pardir": os.pardir,
    "os.path.sep": os.sep,
    "os.sep": os.sep,
    "typing.TYPE_CHECKING": False,
    **{f"re.{name}": int(flag) for name, flag in re.RegexFlag.__members__.items()},
}
_PATH_PROPERTIES = frozenset({"name", "parent", "parents", "parts", "stem", "suffix"})
_METHODS: dict[type, frozenset[str]] = {
    str: frozenset(
        "capitalize endswith format join lower lstrip partition removeprefix removesuffix replace rpartition "
        "rsplit rstrip split splitlines startswith strip title upper".split()
    ),
    PurePath: frozenset(
        "absolute as_posix exists glob is_dir is_file iterdir joinpath relative_to resolve rglob with_name "
        "with_stem with_suffix".split()
    ),
    dict: frozenset({"get", "items", "keys", "values"}),
}
_SEARCHES = frozenset({"_glob", "glob", "rglob"})
_ON_DISK = frozenset(
    "exists glob iglob is_dir is_file isdir isfile iterdir listdir realpath resolve rglob".split()
)


def note_disk_access(tree: Tree, name: str, subject: object) -> None:
    """The cache must know of each call whose answer the disk gives."""
    if name in ("realpath", "resolve") and isinstance(subject, str | PurePath) and "\0" not in str(subject):
        tree.ask("realpath", str(subject))
        tree.ask("exists", str(subject))
    elif name in _ON_DISK:
        tree.observed[UNTRACKED] = True


def is_known(value: object, depth: int = 0) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST_TEXT
    if isinstance(value, list | tuple | dict):
        entries = value.items() if isinstance(value, dict) else value
        return (
            depth < 3 and len(value) <= _LONGEST_LIST and all(is_known(entry, depth + 1) for entry in entries)
        )
    return (
        value is None
        or isinstance(value, PurePath)
        or (isinstance(value, int) and abs(value) <= _LONGEST_LIST)
    )


def path_property(owner: object, name: str) -> object | None:
    if isinstance(owner, PurePath) and name in _PATH_PROPERTIES:
        return list(owner.parents) if name == "parents" else getattr(owner, name)
    return None


def call_method(owner: object, name: str, arguments: list[object], keywords: dict[str, object]) -> object:
    if not is_known(owner) or not any(
        isinstance(owner, kind) and name in names for kind, names in _METHODS.items()
    ):
        return UNKNOWN
    if name == "format" and re.search(r"\{[^{}]*(?:[.\[]|\d{4})", str(owner)):
        return UNKNOWN  # attribute look-ups and vast widths
    if name == "join":  # of a dict, only the keys need be known
        arguments = [list(argument) if isinstance(argument, dict) else argument for argument in arguments]
    return call(getattr(owner, name, None), arguments, keywords)


def call(function: Any, arguments: list[object], keywords: dict[str, object]) -> object:
    if not all(map(is_known, (*arguments, *keywords.values()))):
        return UNKNOWN
    try:
        if function.__name__ in _SEARCHES and not _stays_near(
            getattr(function, "__self__", ""), *arguments[:1]
        ):
            return UNKNOWN
        result = function(*arguments, **keywords)
        if isinstance(result, Iterator | range) or type(result).__name__.startswith("dict_"):
            result = list(islice(result, _LONGEST_LIST + 1))
            if function.__name__ in (*_SEARCHES, "iterdir"):
                result.sort()
    except Exception:  # whatever the real module would raise here, we do not know the value
        return UNKNOWN
    return result if is_known(result) else UNKNOWN


def _stays_near(folder: Any, pattern: Any) -> bool:
    """A search of the whole disk could take any time."""
    return Path(folder, pattern).resolve().is_relative_to(Path.cwd())
