"""Which paths a task may change."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from uwo.globs import covers, expand, matches

JOURNALS = ".uwo/journal"
OWN_FOLDERS = (".uwo", ".claude")
_NEVER = (JOURNALS, ".uwo/out")
_TESTS = ("**/test", "**/tests", "**/__tests__", "**/test_*", "**/*_test.*", "**/*.test.*", "**/*.spec.*")
_STEPS = ("spec", "features", "**/conftest.py", "**/step_defs")


def is_test(path: str) -> bool:
    return covers((*_TESTS, *_STEPS), path)


def file_of_test(name: str) -> str:
    return name.removeprefix("./").partition("::")[0]


def narrows(glob: str, wider: Sequence[str]) -> bool:
    """Whether a glob, read as a path, lies in the wider scope. Each changed path is held to both anyway."""
    return all(each.split("/")[0] not in ("", "~", "..") and covers(wider, each) for each in expand(glob))


@dataclass(frozen=True)
class Scope:
    # A path must lie in each layer: the grant's, the phase's and the task's.
    layers: tuple[tuple[str, ...], ...]
    # The judges' files, which only a glob that the user wrote can open, by naming them.
    protected: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    frozen: frozenset[str] = frozenset()

    def refusal(self, path: str) -> str | None:
        """The reason code for a path that may not change."""
        if path in self.frozen:
            return "frozen-file"
        if covers(_NEVER, path.lower()) or (self.protects(path) and not self._opens(path)):
            return "protected-file"
        return None if all(covers(layer, path) for layer in self.layers) else "out-of-scope"

    def protects(self, path: str) -> bool:
        # Some file systems ignore case.
        return covers(self._guarded, path.lower())

    @cached_property
    def _guarded(self) -> list[str]:
        return [glob.lower() for glob in (*OWN_FOLDERS, *self.protected)]

    def names(self, path: str) -> bool:
        return any(path in expand(glob) for glob in self.named)

    def _opens(self, path: str) -> bool:
        globs = (each for glob in self.named for each in expand(glob))
        return any(matches(glob, path) and self.protects(glob) for glob in globs)
