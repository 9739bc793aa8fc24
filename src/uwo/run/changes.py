"""Judges a change by what git says of it."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from uwo.run.scope import Scope
from uwo.run.stop import Rejection, listed

SYMLINK, SUBMODULE = "120000", "160000"

_REFUSALS = {
    "frozen-file": "what judges this task may not change",
    "protected-file": "the gates' files and UWO's own need a scope that names them",
    "out-of-scope": "outside the scope",
}
_SECRET = re.compile(
    r"\b(?:sk-|sk_live_|gh[pousr]_|github_pat_|glpat-|xox[abp]-|AKIA|AIza)[\w-]{12,}"
    r"|(?i:password|passwd|secret|token|api[ _-]?key|пароль|токен)(?: is |\s*[:=]\s*)[\"'`]?"
    r"(?P<value>(?=[\w+/-]*\d)[\w+/-]{7,})"
)


@dataclass(frozen=True, slots=True)
class Change:
    """A rename is two of these: a deletion and an addition."""

    path: str
    old_mode: str
    new_mode: str
    link: str | None = None


def check_scope(changes: Sequence[Change], scope: Scope) -> None:
    refusals = {change.path: scope.refusal(change.path) for change in changes}
    for reason, cause in _REFUSALS.items():
        if paths := [path for path, refusal in refusals.items() if refusal == reason]:
            raise Rejection(reason, f"{cause}: {listed(paths)}")
    for change in changes:
        if SUBMODULE in (change.old_mode, change.new_mode) and not scope.names(change.path):
            raise Rejection("out-of-scope", f"{change.path} is a submodule that the scope does not name")
        if change.link is not None:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(change.path), change.link))
            # `link/..` goes up from wherever the link leads, which the text does not show.
            climbs_late = ".." in re.sub(r"^(\.\.?/)*", "", change.link).split("/")
            if (
                climbs_late
                or target.split("/")[0].lower() in ("", ".", "..", ".git")
                or scope.refusal(target)
            ):
                raise Rejection(
                    "out-of-scope", f"{change.path} is a link to {change.link}, outside the scope"
                )


def collisions(paths: Iterable[str], others: Iterable[str]) -> list[str]:
    """The paths that both change, or that are a file for one and a folder for the other."""
    theirs = set(others)
    folders = {folder for path in theirs for folder in _folders(path)}
    return [p for p in paths if p in theirs or p in folders or not theirs.isdisjoint(_folders(p))]


def _folders(path: str) -> list[str]:
    return [path[:index] for index, character in enumerate(path) if character == "/"]


def secrets_in(text: str) -> list[str]:
    """What looks like a key, or is introduced as one."""
    return [match["value"] or match[0] for match in _SECRET.finditer(text)]
