"""The step definitions that a replay finds, and the namespaces that hold them."""

from typing import Final, NamedTuple

EXACT: Final = "string"
PARSE: Final = "parse"  # and cfparse
REGEX: Final = "re"
COMPILED: Final = "re.compile"  # pytest-bdd compares it with the text as it would a string, so never matches
UNKNOWABLE: Final = "unknown"

ANY_TYPE: Final = "*"
ANY_HOLDER: Final = "*"  # where the code decides as it runs which of the project's modules are loaded


class Pattern(NamedTuple):
    kind: str
    text: str = ""
    flags: int = 0  # those of `re`
    extra_types: tuple[str, ...] = ()  # of `parse`; ANY_TYPE if their names are unknown


class StepDefinition(NamedTuple):
    type: str  # given, when, then or ANY_TYPE
    pattern: Pattern
    path: str
    line: int  # of its decorator
    holder: str  # the module whose namespace holds it; with `::` and a name, a class or function in it
    is_async: bool = False

    @property
    def decorator(self) -> str:
        return "@step" if self.type == ANY_TYPE else f"@{self.type}"


class Namespace(NamedTuple):
    definitions: list[StepDefinition]
    stars: dict[str, int]  # the holders whose steps a star import brings, and its line
