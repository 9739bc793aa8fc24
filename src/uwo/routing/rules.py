"""The classification rules: every rules file, merged. A later file adds, and never takes away."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from uwo.documents.canonical import digest
from uwo.documents.document import Document, Location
from uwo.routing.labels import Label
from uwo.routing.phrases import PhraseCompiler, PhraseSet, spelling
from uwo.routing.tiers import Tier, highest
from uwo.suggestions import suggest

_TRAITS = ("label", "tier", "precedence")
# A clause with one of these words is about the project's own files.
_LOCAL = "<source>|<fault>|<fix>|<local>"


@dataclass(frozen=True)
class Shape:
    name: str
    label: Label
    tier: Tier
    precedence: int


class Rules:
    def __init__(self, documents: Sequence[Document]) -> None:
        self.digest = digest(sorted(digest(document.value) for document in documents))
        self.shapes = _shapes(documents)
        self.action_tiers: dict[str, Tier] = {}
        self.separators: set[str] = set()
        self.endings: set[str] = set()
        self.asks, self.signs, self.capabilities, self.places = (PhraseSet() for _ in range(4))
        # "Delete users and orders from prod" is one action.
        self.actions = PhraseSet(across_clauses=True)
        self.openers, self.negations, self.bans = (PhraseSet() for _ in range(3))
        self.mentions_before, self.mentions_after = PhraseSet(), PhraseSet()
        self.statements, self.vague = PhraseSet(), PhraseSet()
        self.outward_signs = PhraseSet(across_clauses=True)
        self.local, self.harmless = PhraseSet(), PhraseSet()

        word_lists: dict[str, set[str]] = defaultdict(set)
        for document in documents:
            for name in document.value.get("words", {}):
                word_lists[name].update(_words(document, ["words", name]))
        self._compiler = PhraseCompiler(word_lists)
        self.local.add("", self._compiler.compile(_LOCAL))
        self.harmless.add("", self._compiler.compile("<harmless>"))
        for document in documents:
            self._merge(document)

    def unknown_shape(self, name: str) -> str | None:
        return None if name in self.shapes else f"{name} is no shape; {suggest(name, sorted(self.shapes))}"

    def _merge(self, document: Document) -> None:
        self.separators.update(_words(document, ["separators"]))
        self.endings.update(_words(document, ["endings"]))
        for key, phrases in {
            "openers": self.openers,
            "negations": self.negations,
            "bans": self.bans,
            "mentionsBefore": self.mentions_before,
            "mentionsAfter": self.mentions_after,
            "statements": self.statements,
            "vague": self.vague,
        }.items():
            self._add(phrases, "", document, [key])
        for name in document.value.get("shapes", {}):
            self._add(self.asks, name, document, ["shapes", name, "asks"])
            signs = self.outward_signs if self.shapes[name].tier.outward else self.signs
            self._add(signs, name, document, ["shapes", name, "signs"])
        for name in document.value.get("capabilities", {}):
            self._add(self.capabilities, name, document, ["capabilities", name])
        for name, action in document.value.get("actions", {}).items():
            tier = Tier(action["tier"])
            self.action_tiers[name] = highest([tier, self.action_tiers.get(name, tier)])
            self._add(self.actions, name, document, ["actions", name, "phrases"])
            self._add(self.places, name, document, ["actions", name, "places"])

    def _add(self, phrases: PhraseSet, owner: str, document: Document, location: Location) -> None:
        for index, source in enumerate(_listed(document, location)):
            try:
                phrases.add(owner, self._compiler.compile(source))
            except ValueError as error:
                raise document.fault([*location, index], str(error)) from None


def _listed(document: Document, location: Location) -> Iterable[str]:
    node: Any = document.value
    for step in location:
        node = node.get(step, {})
    return node or ()


def _words(document: Document, location: Location) -> list[str]:
    try:
        return [spelling(word) for word in _listed(document, location)]
    except ValueError as error:
        raise document.fault(location, str(error)) from None


def _shapes(documents: Sequence[Document]) -> dict[str, Shape]:
    entries = [(d, name, fields) for d in documents for name, fields in d.value.get("shapes", {}).items()]
    shapes: dict[str, Shape] = {}
    # Declarations first, since a file may add phrases to a shape that a later file declares.
    for document, name, fields in sorted(entries, key=lambda entry: "label" not in entry[2]):
        if name in shapes:
            if declared := [trait for trait in _TRAITS if trait in fields]:
                cause = f"the shape {name} is already declared; only its asks and signs can be added to"
                raise document.fault(["shapes", name, declared[0]], cause)
        elif "label" in fields and "tier" in fields:
            label, tier = Label(fields["label"]), Tier(fields["tier"])
            shapes[name] = Shape(name, label, tier, fields.get("precedence", 0))
        else:
            raise document.fault(["shapes", name], "a new shape needs a label and a tier")
    return shapes
