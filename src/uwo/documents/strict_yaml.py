"""YAML without its traps: `off` and `010` are text; aliases, tags and repeated keys are refused."""

import re
from collections.abc import Sequence
from typing import Any, NoReturn

import yaml

from uwo.documents.text import MAX_DEPTH
from uwo.errors import UwoError

_CONSTANTS = {
    spelling(word): value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (str.lower, str.title, str.upper)
}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")


def parse_yaml(text: str, name: str) -> Any:
    try:
        return _Reader(text, name).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = ""
        if error.context and error.context_mark:
            context = f" ({error.context} that starts on line {error.context_mark.line + 1})"
        raise UwoError(f"{name}:{line}: bad YAML: {error.problem}{context}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise UwoError(f"{name}:{line}: bad YAML: {error.reason}") from None


def locate(text: str, path: Sequence[str | int]) -> tuple[int, str | None]:
    """The line of a value, or of the nearest thing that holds it, and a scalar's own spelling."""
    node: Any = yaml.compose(text, yaml.CSafeLoader)
    line = node.start_mark.line
    for step in path:
        if isinstance(node, yaml.MappingNode):
            children = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {index: (item, item) for index, item in enumerate(node.value)}
        else:
            children = {}
        if step not in children:
            return line + 1, None
        marker, node = children[step]
        line = marker.start_mark.line
    return line + 1, node.value if isinstance(node, yaml.ScalarNode) else None


def _plain(text: str) -> object:
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if _NUMBER.fullmatch(text):
        number = float(text)
        # `5` and `5.0` must have one digest.
        return int(number) if number.is_integer() else number
    return text


class _Reader:
    """Builds values from the parser's events, so that a bomb is refused before it expands."""

    def __init__(self, text: str, name: str) -> None:
        self._next: Any = yaml.CSafeLoader(text).get_event
        self._name = name

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            raise UwoError(f"{self._name}:1: the file is empty")
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(after := self._next(), yaml.StreamEndEvent):
            self._refuse(after, "a file holds one document; remove this `---`")
        return value

    def _value(self, event: Any, depth: int) -> Any:
        if event.anchor is not None or event.tag is not None:
            self._refuse(event, "anchors, aliases and tags are not read; quote text that starts with & * !")
        kind = type(event)
        if kind is yaml.ScalarEvent:
            return event.value if event.style else _plain(event.value)
        if depth == MAX_DEPTH:
            self._refuse(event, f"nested more than {MAX_DEPTH} levels deep")
        if kind is yaml.SequenceStartEvent:
            items = []
            while type(item := self._next()) is not yaml.SequenceEndEvent:
                items.append(self._value(item, depth + 1))
            return items
        mapping = {}
        while type(key := self._next()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                self._refuse(key, "a key must be text")
            if key.value in mapping:
                self._refuse(key, f"the key {key.value!r} is given twice")
            mapping[key.value] = self._value(self._next(), depth + 1)
        return mapping

    def _refuse(self, event: Any, cause: str) -> NoReturn:
        raise UwoError(f"{self._name}:{event.start_mark.line + 1}: {cause}")
