"""The plain facts that files are read into. Paths are relative to the root, with `/`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from uwo.spec.findings import WHOLE_LINE, Finding

REQUIREMENT: Final = "requirement"
CRITERION: Final = "criterion"
SCENARIO: Final = "scenario"
TASK: Final = "task"
RISK: Final = "risk"
KINDS: Final = (REQUIREMENT, CRITERION, SCENARIO, TASK, RISK)
STORY: Final = "story"  # spec-kit's: it has criteria, but is no requirement
NOTE: Final = "note"  # a dialect's item that may be named, and needs no link

COVERS: Final = "covers"
DEPENDS: Final = "depends"

# Plain tuples, since a large spec has hundreds of thousands of each.
Reference = tuple[str, int, str]  # field, line, id
Tag = tuple[int, str]  # line, id
Step = tuple[int, str, str]  # line, type (given, when or then), text


class Fault(NamedTuple):
    """Why a file, or a part of it, can't be used."""

    line: int
    message: str
    help: str

    def finding(self, rule: str, path: str) -> Finding:
        return Finding(rule, path, path, self.line, self.message, self.help, mark=WHOLE_LINE)


class Home(NamedTuple):
    """The spec that a file belongs to. A dialect's ids are keyed `scope:id`, and native ones bare."""

    dialect: str
    scope: str = ""
    help: Mapping[str, str] = {}  # by rule, where the dialect's advice differs

    def key(self, name: str) -> str:
        return f"{self.scope}:{name}" if self.scope else name


NATIVE: Final = Home("native")
NO_HOME: Final = Home("")  # of a feature file that no spec can link to


def scope_of(key: str) -> str:
    return key.partition(":")[0] if ":" in key else ""


def local_name(key: str) -> str:
    return key.partition(":")[2] or key


class Item(NamedTuple):
    """A declaration in Markdown."""

    id: str
    kind: str
    path: str
    line: int
    parent: str  # the requirement under which it stands, or ""
    references: list[Reference]
    done: bool = False
    in_table: bool = False
    waived: tuple[str, ...] = ()  # the rules whose link its dialect does not demand of it
    label: str = ""  # what its file calls it, if that is not the end of its id

    @property
    def name(self) -> str:
        return self.label or local_name(self.id)


class SpecFile(NamedTuple):
    path: str
    items: list[Item]
    stray: list[Reference]  # from fields that belong to no item
    fault: Fault | None = None
    home: Home = NATIVE
    findings: tuple[Finding, ...] = ()  # what only its reader can tell


class Examples(NamedTuple):
    labels: tuple[str, ...]
    table: list[tuple[str, ...]]  # the header first


class Scenario(NamedTuple):
    name: str
    path: str
    line: int
    tags: list[Tag]  # its own first, then those that it inherits
    labels: tuple[str, ...]  # the tags that are no ids
    backgrounds: tuple[list[Step], ...]
    steps: list[Step]
    is_outline: bool
    examples: list[Examples]


class FeatureFile(NamedTuple):
    path: str
    title: str
    scenarios: list[Scenario]
    tags: list[Tag]  # every id tag in the file, once
    refusal: Fault | None = None  # valid Gherkin, but pytest-bdd can't load it
    fault: Fault | None = None
    home: Home = NATIVE
    mistyped: tuple[Fault, ...] = ()  # scenarios and steps that Gherkin takes for description


# From all their fields. A named tuple's own constructor is Python code, and these run very often.
make_item: Callable[[tuple[Any, ...]], Item] = partial(tuple.__new__, Item)
make_scenario: Callable[[tuple[Any, ...]], Scenario] = partial(tuple.__new__, Scenario)
