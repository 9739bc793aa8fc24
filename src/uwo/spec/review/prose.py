"""Markdown as a tree of a few known elements, which the page builds without ever parsing HTML."""

import re
from typing import Any

import pyromark

_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
)
_ELEMENTS = {
    "Paragraph": "p",
    "Heading": "h3",
    "BlockQuote": "blockquote",
    "CodeBlock": "pre",
    "HtmlBlock": "pre",
    "Item": "li",
    "Table": "table",
    "TableHead": "tr",
    "TableRow": "tr",
    "TableCell": "td",
    "Emphasis": "em",
    "Strong": "strong",
    "Strikethrough": "del",
}
_MARKS = {"SoftBreak": " ", "HardBreak": ["br"], "Rule": ["hr"]}
_IS_PLAIN = re.compile(r"[^\W\d_][^\n*_`~\[<&\\|]*").fullmatch
# A list item that holds only links, which the page shows in its own way.
_LINKS = re.compile(
    r"^[-*+] [*_]*(?i:covers|depends(?: on)?)[*_]*:[*_]*(?:[ ,]++[A-Z]+-[\w.-]++)++ *(?:\n(?=[-*+] )|\Z)",
    re.M,
)
_SCOPE = re.compile(r"^([-*+ ]*[*_]*Scope[*_]*:[*_]* )([^`\\\n]*)$", re.M)
_DEEPEST = 30

Tree = list[Any]  # an element's name, then its children; a link has its address, and a list its start, first


def prose(markdown: str) -> list[Tree]:
    """HTML is shown as the text that it is. An image gives its description, and only a web link is live."""
    if _IS_PLAIN(markdown):
        return [["p", markdown]]
    # To CommonMark, `src/**, tests/**` holds emphasis.
    markdown = _SCOPE.sub(lambda field: field[1] + _literal(field[2]), _LINKS.sub("", markdown))
    opened: list[Tree] = [[]]
    event: Any
    for event in _PARSER.events(markdown, merge_text=True):
        action, value = event.popitem() if type(event) is dict else (event, None)
        if action == "Start" and len(opened) > _DEEPEST:
            opened.append(opened[-1])
        elif action == "Start":
            opened[-1].append(element := _element(value))
            opened.append(element)
        elif action == "End":
            opened.pop()
        elif action == "Code":
            opened[-1].append(["code", value])
        elif action == "TaskListMarker":
            opened[-1].append("☑ " if value else "☐ ")
        else:
            opened[-1].append(_MARKS.get(action, value))
    return opened[0]


def _literal(text: str) -> str:
    return text.replace("*", r"\*").replace("_", r"\_")


def _element(start: Any) -> Tree:
    name, detail = start.popitem() if type(start) is dict else (start, None)
    if name == "List":
        return ["ul"] if detail is None else ["ol", detail]
    if name == "Link" and detail and detail["dest_url"].lower().startswith(("https://", "http://")):
        return ["a", detail["dest_url"]]
    return [_ELEMENTS.get(name, "span")]
