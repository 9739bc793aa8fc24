"""Markdown as a flat run of blocks with plain text, by way of a CommonMark parser."""

import re
from collections.abc import Callable, Iterable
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


def read_blocks(text: str, is_declaration: Callable[[str], object]) -> list[Block]:
    """Refuses a text whose code or HTML, left open by mistake, hides a line that `is_declaration`."""
    conflicts = set(conflict_lines(text.removeprefix("\ufeff")))
    text = as_parsed(text)
    data = text.encode()
    blocks: list[Block] = []
    lines: list[Line] = []
    hidden: list[Unreadable] = []
    pending, pending_line, line, counted, skipped = "", 0, 1, 0, 0

    def end_line() -> None:
        nonlocal pending, pending_line
        lines.append((pending_line or line, _plain(pending)))
        pending, pending_line = "", 0

    events: Iterable[tuple[Any, Any]] = PARSER.events_with_range(text, merge_text=True)
    value: Any
    for event, span in events:
        action, value = event.popitem() if type(event) is dict else (event, None)
        name = value if type(value) is not dict else next(iter(value))
        if skipped:
            skipped += (action == "Start") - (action == "End")
        elif action == "End" and name in _INLINE:
            pass
        elif action in ("Text", "Code", "InlineHtml") or (action == "Start" and name in _INLINE):
            if not pending_line:
                pending_line = line = line + data.count(b"\n", counted, span["start"])
                counted = span["start"]
            if action == "Text" or action == "Code":
                pending += value
            elif action == "InlineHtml" and "\n" in value:
                end_line()
            elif action == "Start" and name in ("Link", "Image"):
                pending += LINK
        elif action == "SoftBreak" or action == "HardBreak" or (action == "End" and name == "TableCell"):
            end_line()
        elif action == "End" and name in ("TableHead", "TableRow"):
            blocks.append((HEADER if name == "TableHead" else ROW, 0, lines))
            lines = []
        elif action == "End" and name == "Heading":
            end_line()
            blocks.append((HEADING, int(value[name][1]), lines))
            lines = []
        elif name != "TableCell":
            # A tight list item's text has no paragraph events, so any other block ends it.
            if pending_line or lines:
                end_line()
                blocks.append((PARAGRAPH, 0, lines))
                lines = []
            if name == "Item":
                blocks.append((OPEN if action == "Start" else CLOSE, 0, []))
            elif action == "Rule" or name in ("CodeBlock", "HtmlBlock", "BlockQuote"):
                blocks.append((OTHER, 0, []))
                skipped = action == "Start"
                if name == "HtmlBlock" or (name == "CodeBlock" and value[name] != "Indented"):
                    line, counted = line + data.count(b"\n", counted, span["start"]), span["start"]
                    raw = data[span["start"] : span["end"]].decode().rstrip().split("\n")
                    hidden += _hidden_declarations(raw, line, is_declaration)
                    if name == "CodeBlock" and conflicts:
                        conflicts.difference_update(range(line, line + len(raw)))
    if faults := hidden + [conflict_at(number) for number in conflicts]:
        raise min(faults, key=lambda error: error.fault.line)
    return blocks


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
