"""Markdown as a flat run of blocks with plain text, by way of a CommonMark parser."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Final

import pyromark

from uwo.spec.ids import plain_hyphens
from uwo.spec.readers.source import Unreadable, conflict_at, conflict_lines

HEADING: Final = "heading"
PARAGRAPH: Final = "paragraph"
OPEN: Final = "open"  # of a list item
CLOSE: Final = "close"
HEADER: Final = "header"  # of a table
ROW: Final = "row"
OTHER: Final = "other"  # code, HTML, a rule or a quotation: what is inside is left out

LINK: Final = "\ufffc"  # stands in the text where a link began

Line = tuple[int, str]
Block = tuple[str, int, list[Line]]  # kind, a heading's level, and its lines or cells

PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
_INLINE = frozenset({"Strong", "Emphasis", "Link", "Image"})
_OPAQUE = frozenset({"CodeBlock", "HtmlBlock", "BlockQuote"})
_ENDS_A_LINE = frozenset({"Heading", "TableCell"})  # even an empty one
_KINDS = {"Heading": HEADING, "TableHead": HEADER, "TableRow": ROW}
_OPENING: Block = (OPEN, 0, [])
_CLOSING: Block = (CLOSE, 0, [])


def read_blocks(text: str, is_declaration: Callable[[str], object]) -> list[Block]:
    """Refuses a text whose code or HTML, left open by mistake, hides a line that `is_declaration`."""
    conflicts = set(conflict_lines(text.removeprefix("\ufeff")))
    text = as_parsed(text)
    data = text.encode()
    plain = str.strip if text.isascii() and not any(mark in text for mark in "*_`&") else _plain
    blocks: list[Block] = []
    lines: list[Line] = []
    hidden: list[Unreadable] = []
    pending, pending_line, line, counted = "", 0, 1, 0

    # The loop runs for each of a large spec's million events, so the commonest cases come first.
    events: Iterator[tuple[Any, Any]] = iter(PARSER.events_with_range(text, merge_text=True))
    value: Any
    for event, span in events:
        action, value = event.popitem() if type(event) is dict else (event, None)
        if action == "Text" or action == "Code":
            words = value
        elif action == "Start" or action == "End":
            name = value if type(value) is str else next(iter(value))
            if name not in _INLINE:
                if pending_line or (action == "End" and name in _ENDS_A_LINE):
                    lines.append((pending_line or line, plain(pending)))
                    pending, pending_line = "", 0
                if name == "Item":
                    if lines:  # a tight item's text has no paragraph events
                        blocks.append((PARAGRAPH, 0, lines))
                        lines = []
                    blocks.append(_OPENING if action == "Start" else _CLOSING)
                elif lines and name != "TableCell":
                    kind = _KINDS.get(name, PARAGRAPH) if action == "End" else PARAGRAPH
                    blocks.append((kind, int(value[name][1]) if kind is HEADING else 0, lines))
                    lines = []
                if name in _OPAQUE:
                    blocks.append((OTHER, 0, []))
                    _skip(events)
                    if name == "HtmlBlock" or (name == "CodeBlock" and value[name] != "Indented"):
                        line, counted = line + data.count(b"\n", counted, span["start"]), span["start"]
                        raw = data[span["start"] : span["end"]].decode().rstrip().split("\n")
                        hidden += _hidden_declarations(raw, line, is_declaration)
                        if name == "CodeBlock" and conflicts:
                            conflicts.difference_update(range(line, line + len(raw)))
                continue
            if action == "End":
                continue
            words = LINK if name in ("Link", "Image") else ""
        elif action == "InlineHtml":
            words = ""
        else:  # a line break or a rule
            if pending_line or action != "Rule":
                lines.append((pending_line or line, plain(pending)))
                pending, pending_line = "", 0
            if action == "Rule":
                blocks += [(PARAGRAPH, 0, lines), (OTHER, 0, [])] if lines else [(OTHER, 0, [])]
                lines = []
            continue
        if not pending_line:
            start = span["start"]
            pending_line = line = line + data.count(b"\n", counted, start)
            counted = start
        pending += words
        if action == "InlineHtml" and "\n" in value:
            lines.append((pending_line, plain(pending)))
            pending, pending_line = "", 0
    if faults := hidden + [conflict_at(number) for number in conflicts]:
        raise min(faults, key=lambda error: error.fault.line)
    return blocks


def _skip(events: Iterator[tuple[Any, Any]]) -> None:
    """Passes over the rest of the block that has just started."""
    depth = 1
    for event, _ in events:
        if type(event) is dict and not (depth := depth + ("Start" in event) - ("End" in event)):
            return


def without_markup(line: str) -> str:
    events: Any = PARSER.events(line)
    return "".join(
        event.get("Text") or event.get("Code") or event.get("InlineHtml") or ""
        for event in events
        if type(event) is dict
    )


def as_parsed(text: str) -> str:
    """The text with its front matter blanked; every line keeps its number."""
    # To CommonMark, `##` and a no-break space is no heading; to whoever typed it, it is.
    text = text.removeprefix("\ufeff").replace("\xa0", " ")
    if not text.startswith(("---", "+++")):
        return text
    match = re.match(r"(---|\+\+\+) *\n(?=.*\S)(?:.*\n)*?(?:\1|\.\.\.) *(?:\n|$)", text)
    return "\n" * match[0].count("\n") + text[match.end() :] if match else text


def _plain(text: str) -> str:
    """Drops the emphasis that people mean but CommonMark does not see, as in `**Covers:**AC-1`."""
    if "*" in text or "_" in text or "`" in text:
        text = re.sub(r"[*`]|(?<![^\W_])_++|(?<!_)_++(?![^\W_])", "", text)
    return plain_hyphens(text).strip()


def _hidden_declarations(
    raw: list[str], line: int, is_declaration: Callable[[str], object]
) -> list[Unreadable]:
    opening, body = raw[0].strip(), [text.strip() for text in raw[1:]]
    if fence := re.match(r"`{3,}|~{3,}", opening):
        marks = [index for index, text in enumerate(body) if text.startswith(fence[0])]
        if marks and not body[-1].strip(fence[0][0]) and marks[-1] == len(body) - 1:
            # Closed, but if a second fence opens inside it, the closing line was meant for that one.
            indent = len(raw[-1]) - len(raw[-1].lstrip())
            inner = [index for index in marks[:-1] if not raw[index + 1].startswith(" " * (indent + 4))]
            body = body[: inner[-1]] if inner else []
        what, help = "this code fence is never closed", f"close it with {fence[0]}"
    elif re.match(r"<[!?]|<(?:pre|script|style|textarea)\b", opening, re.I):
        if re.search(r"-->|\?>|</(?:pre|script|style|textarea)>", raw[-1], re.I):
            return []
        what, help = "this HTML is never closed", "close it"
    else:
        what, help = "this HTML runs on to the next blank line", "put a blank line after it"
    if any(is_declaration(text) for text in body):
        return [Unreadable(line, f"{what}, and hides the declarations below", help)]
    return []
