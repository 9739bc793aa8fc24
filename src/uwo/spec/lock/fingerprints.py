"""A digest of what an item says, whatever its layout."""

import hashlib
import re
from collections.abc import Collection, Iterator
from typing import Any, Final
from unicodedata import normalize

from uwo.spec.graph import Graph
from uwo.spec.ids import plain_hyphens
from uwo.spec.model import CRITERION, REQUIREMENT, STORY, Item, SpecFile
from uwo.spec.project import Project
from uwo.spec.questions.kept import TEXTS, Kept
from uwo.spec.readers.markdown import PARSER

WATCHED: Final = (REQUIREMENT, STORY, CRITERION)

_INLINE = ("Strong", "Emphasis", "Link", "Image")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.S)
# To CommonMark, `2*3*4` and `src/**, tests/**` hold emphasis.
_MEANT_STAR = re.compile(r"\*(?:(?<=[^\W_]\*)(?=[^\W_])|(?<=/\*)|(?<=/\*\*))")
_BOX = re.compile(r"\[[ xX]?\] ?")
_AFTER_ID = re.compile(r" ?(?:[:：|]|[.—–-](?= |$))? ?")
# Chinese and Japanese are wrapped between any two letters; a table's cells are padded at will.
_IDLE_SPACE = re.compile(r" (?:(?=\|)|(?<=\| )|(?<=[⺀-鿿＀-￯] )|(?=[⺀-鿿＀-￯]))")


def watched(graph: Graph) -> list[Item]:
    return [item for kind in WATCHED for item in graph.by_kind[kind]]


def fingerprints(project: Project, items: Collection[Item]) -> dict[str, str]:
    """Of watched items as they are now, by id."""
    paths = {item.path for item in items}
    for kept in (TEXTS, _FINGERPRINTS):
        kept.prepare(project, [spec for spec in project.specs if spec.path in paths])
    of = _FINGERPRINTS.in_project(project)
    return {item.id: of(item) for item in items}


def fingerprint(markdown: str, name: str) -> str:
    return hashlib.sha256(wording(markdown, name).encode()).hexdigest()[:16]


def wording(markdown: str, name: str) -> str:
    """An item's words, without its id, its checkbox, its comments and the markup that only lays them out."""
    text = " ".join("".join(_pieces(_MEANT_STAR.sub(r"\\*", markdown))).split()).removeprefix("|").lstrip()
    if box := _BOX.match(text):
        text = text[box.end() :]
    if plain_hyphens(text[: len(name)]).upper() == name.upper() and not name[0].isdigit():
        text = _AFTER_ID.sub("", text[len(name) :], count=1)
    return text if text.isascii() and "|" not in text else _IDLE_SPACE.sub("", normalize("NFC", text))


def _of_file(project: Project, spec: SpecFile) -> dict[int, str]:
    texts = TEXTS.of_file(project, spec)
    return {
        item.line: fingerprint(texts[item.line].markdown, item.name)
        for item in spec.items
        if item.kind in WATCHED
    }


def _pieces(markdown: str) -> Iterator[str]:
    event: Any
    is_code, html = False, ""
    for event in PARSER.events(markdown, merge_text=True):
        action, value = event.popitem() if type(event) is dict else (event, "")
        if action in ("Html", "InlineHtml"):  # a block of it comes line by line
            html += value
            continue
        if html:
            yield _COMMENT.sub("", html)
            html = ""
        if action in ("Text", "Code"):
            yield repr(value) if is_code else value  # in a code block, layout has meaning
            continue
        name = next(iter(value)) if type(value) is dict else value
        is_code = action == "Start" and name == "CodeBlock"
        if name not in _INLINE:
            yield "|" if name == "TableCell" else " "
        elif action == "Start" and type(value) is dict:
            yield f"<{value[name]['dest_url']}>"


_FINGERPRINTS = Kept(_of_file)
