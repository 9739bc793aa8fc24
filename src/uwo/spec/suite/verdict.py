"""What a replay of the test modules finds out."""

from typing import NamedTuple

from uwo.spec.model import Fault
from uwo.spec.suite.declaring import Namespaces
from uwo.spec.suite.values import Binding, Site

Target = tuple[str, str | None]  # a feature file, and one scenario's name or None for all


class Problem(NamedTuple):
    """Something wrong with a binding, or unknown about it."""

    site: Site
    message: str
    help: str
    targets: list[Target] | None  # what it may be meant for; None if that could be anything


class Verdict:
    def __init__(self) -> None:
        self.runs: list[Binding] = []
        self.missing: list[Problem] = []
        self.unresolved: list[Problem] = []
        self.faults: dict[str, Fault] = {}
        self.features: set[str] = set()  # all that bindings name
        self.reasons: dict[Target, str] = {}  # why a binding comes to nothing
        self.marks: dict[Target, frozenset[str]] = {}  # those that the wrapper or its module is given
        self.namespaces = Namespaces()

    @property
    def has_bindings(self) -> bool:
        return bool(self.features or self.missing or self.unresolved or self.faults)

    def absorb(self, other: "Verdict") -> None:
        self.runs += other.runs
        self.missing += other.missing
        self.unresolved += other.unresolved
        self.faults |= other.faults
        self.features |= other.features
        self.reasons |= other.reasons
        self.marks |= other.marks
        self.namespaces |= other.namespaces

    def lose(self, bindings: tuple[Binding, ...], reason: str) -> None:
        for feature, name, (path, line) in bindings:
            self.reasons[feature, name] = f"it is bound at {path}:{line}, but {reason}"

    def doubt(self, site: Site, message: str, targets: list[Target] | None = None) -> None:
        help = "bind at the top of the module, with strings, constants or paths built from __file__"
        self.unresolved.append(Problem(site, message, help, targets))
