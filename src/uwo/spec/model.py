"""The plain facts that files are read into. Paths are relative to the root, with `/`."""

from typing import Final, NamedTuple

from uwo.spec.findings import WHOLE_LINE, Finding

REQUIREMENT: Final = "requirement"
CRITERION: Final = "criterion"
SCENARIO: Final = "scenario"
TASK: Final = "task"
RISK: Final = "risk"
KINDS: Final = (REQUIREMENT, CRITERION, SCENARIO, TASK, RISK)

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


class SpecFile(NamedTuple):
    path: str
    items: list[Item]
    stray: list[Reference]  # from fields that belong to no item
    fault: Fault | None = None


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
