"""The bootstrap verifier: every core rule of `uwo-spec verify`, on the standard library alone.

    python -I -S bootstrap/verify.py [ROOT] [--format text|json]

It shares no code with the production checker, so that neither vouches for itself. It knows English
Gherkin, plain bindings and the common settings, and fails closed on the rest: with `parse-error`,
`unresolved-wrapper` or exit status 2.
"""

import argparse
import ast
import configparser
import html
import json
import os
import re
import shlex
import sys
import tomllib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import count
from pathlib import Path
from typing import Any

Line = tuple[int, str]
Block = tuple[str, int, list[Line]]  # kind, heading level, lines or cells
Findings = dict[tuple[str, int, str, str], str]  # (path, line, rule, subject) -> message


class Unsupported(Exception):
    """The project uses something that this verifier does not implement."""


REFUSALS = (Unsupported, OSError, ValueError, TypeError, AttributeError, RecursionError, configparser.Error)


class Unreadable(Exception):
    """A file's first fault; the arguments are its line and a message."""


@dataclass
class Item:
    id: str
    path: str
    line: int
    parent: str = ""  # the enclosing requirement
    in_table: bool = False
    references: list[tuple[str, int, str]] = field(default_factory=list)  # field, line, id


@dataclass
class Scenario:
    name: str
    path: str
    line: int
    tags: list[Line]
    outline: bool
    steps: int = 0
    rows: int = 0

    @property
    def subject(self) -> str:
        return next((word for _, word in self.tags if word.startswith("SC-")), self.name)


@dataclass
class Feature:
    title: str = ""
    scenarios: list[Scenario] = field(default_factory=list)
    tags: list[Line] = field(default_factory=list)
    refused_at: int = 0  # the line that pytest-bdd can't load


def limit(number: int, most: int, what: str) -> None:
    if number > most:
        raise Unsupported(f"more than {most} {what}")


# Ids

PREFIX, PART = r"(?:N?FR|AC|SC|T|RISK)", r"[^\W_]+"
ID = rf"{PREFIX}-(?=(?:{PART}[-.])*[^\W_]*\d){PART}(?:[-.]{PART})*"
WORD = rf"{PREFIX}(?:-|_?(?=\d))(?=(?:{PART}[-._])*[^\W_]*\d){PART}(?:[-._]{PART})*"
REFERENCE = re.compile(rf"(?<![\w-])({WORD})(?:\s*(?:\.\.\.?|…)\s*(?=[\w.-]*\d)({PART}(?:[-.]{PART})*))?")
DASHES = str.maketrans("\u2010\u2011\u2013", "---")


def kind(item_id: str) -> str:
    return re.split(r"[-_\d]", item_id)[0].replace("NFR", "FR")


def referenced(text: str) -> list[str]:
    """The ids in a text. A range that can't be expanded stays one word, which resolves to nothing."""
    words: list[str] = []
    for first, last in REFERENCE.findall(text.translate(DASHES).upper()):
        ends = re.fullmatch(r"(.*\D)(\d{1,18}) \1(\d{1,18})", f"{first} {last}")
        run = []
        if ends and 0 <= int(ends[3]) - int(ends[2]) < 1000:
            run = [f"{ends[1]}{n:0{len(ends[2])}}" for n in range(int(ends[2]), int(ends[3]) + 1)]
        words += run if run and run[-1] == last else [f"{first}..{last}" if last else first]
        limit(len(words), 200_000, "references in a file")
    return words


# Markdown

LINK = "\ufffc"  # stands where a link began
LINK_DEFINITION = re.compile(r"\[[^\]]+\]: *\S+(?: +[\"'(].*)?")
BULLET = re.compile(r" {0,3}(?:[-+*]|(\d{1,9})[.)])(?= |$)")
BREAK = re.compile(r" {0,3}([-*_])(?: *\1){2,} *$")
FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")
CONFLICT = re.compile(r"<{7}(?: |$)|>{7} ")
BOX = r"\[[^\]]?\]\s*"
DECLARING = re.compile(rf"\s*(?:#+|[-+*]|\d+[.)])\s+(?:{BOX})?[*_`]*{ID}", re.I)
FIELD = re.compile(r"\b(covers|depends|scope)(?: on)?\s*:", re.I)
BLOCK_TAGS = (
    "address|article|aside|blockquote|body|caption|center|col|colgroup|dd|details|dialog|div|dl|dt|fieldset|"
    "figcaption|figure|footer|form|h[1-6]|head|header|hr|html|iframe|li|link|main|nav|ol|p|section|summary|"
    "table|tbody|td|tfoot|th|thead|title|tr|ul"
)
TAG = r"</?[A-Za-z][A-Za-z0-9-]*(?:\s+[\w:.-]+(?:\s*=\s*(?:\"[^\"]*\"|'[^']*'|[^\s\"'=<>`]+))?)*\s*/?>"
HTML_BLOCKS = [  # how each opens and closes; only the last can't interrupt a paragraph
    (r"<!--", "-->"),
    (r"<(?:pre|script|style|textarea)(?:[ >]|$)", "</(?:pre|script|style|textarea)>"),
    (r"<\?", r"\?>"),
    (r"<![A-Za-z\[]", ">"),
    (rf"</?(?:{BLOCK_TAGS})(?:[ >]|/>|$)", "^ *$"),
    (TAG + " *$", "^ *$"),
]


def read_text(path: Path) -> str:
    try:
        if not path.is_file() or path.stat().st_size > 64 * 2**20:
            raise Unreadable(1, "not a regular file of at most 64 MiB")
        return path.read_text(encoding="utf-8")
    except UnicodeDecodeError as error:
        raise Unreadable(len((error.object[: error.start] + b".").splitlines()), "not UTF-8") from None
    except OSError as error:
        raise Unreadable(1, str(error.strerror)) from None


def cells(row: str) -> list[str]:
    return re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))


def blocks(source: str) -> list[Block]:
    """CommonMark's block structure, without what is quoted, fenced or HTML."""
    found: list[Block] = []
    faults: list[Line] = []
    containers: list[int] = []  # a list item's indent, or 0 for a quotation
    leaf, lines, closer, empty_item = "", list[Line](), "", False

    def emit(name: str, level: int = 0, content: list[Line] | None = None) -> None:
        while content and name in ("paragraph", "heading") and LINK_DEFINITION.fullmatch(content[0][1]):
            content = content[1:]
        if 0 not in containers and content != []:
            found.append((name, level, content or []))

    def close(depth: int) -> None:
        nonlocal leaf, lines
        if leaf == "paragraph":
            emit("paragraph", 0, lines)
        elif leaf == "raw" and 0 not in containers:
            if any(DECLARING.match(text.translate(DASHES)) for _, text in lines[1:]):
                faults.append((lines[0][0], "a block left open hides declarations"))
        leaf, lines = "", []
        while len(containers) > depth:
            emit("close")
            containers.pop()

    for number, text in enumerate(source.expandtabs(4).split("\n"), 1):
        if CONFLICT.match(text) and not (leaf == "raw" and not containers and FENCE.match(lines[0][1])):
            faults.append((number, "a merge-conflict marker"))
        depth = 0
        for indent in containers:
            if not indent and (quote := re.match(r" {0,3}> ?", text)):
                text = text[quote.end() :]
            elif indent and (text.startswith(" " * indent) if text.strip(" ") else True):
                if empty_item and not text.strip(" ") and depth == len(containers) - 1:
                    break
                text = text[indent:]
            else:
                break
            depth += 1
        empty_item = False
        if leaf == "raw" and depth == len(containers):
            fence = FENCE.match(lines[0][1])
            if re.search(closer, text, re.I):
                # A blank line ends HTML, but text inside it is hidden by mistake, not on purpose.
                leaf = "raw" if closer == "^ *$" else ""
                close(depth)
                continue
            if fence and (inner := FENCE.match(text)) and inner[1].startswith(fence[1]):
                opening = lines[0]
                close(depth)  # a second opening fence shows that the first was left open
                leaf, lines = "raw", [opening]
            lines.append((number, text))
            continue
        while not BREAK.match(text):
            interrupts = leaf == "paragraph" and depth == len(containers)
            if opener := re.match(r" {0,3}> ?", text):
                indent, text = 0, text[opener.end() :]
            elif opener := BULLET.match(text):
                rest = text[opener.end() :]
                if interrupts and (not rest.strip(" ") or int(opener[1] or 1) != 1):
                    break
                gap = len(rest) - len(rest.lstrip(" "))
                indent = opener.end() + (gap if gap <= 4 and rest.strip(" ") else 1)
                text = text[indent:]
            else:
                break
            close(depth)
            emit("open" if indent else "other")
            containers.append(indent)
            limit(len(containers), 100, "levels of nesting")
            depth, empty_item = depth + 1, bool(indent) and not text.strip(" ")
        inside, body = depth == len(containers), text.strip(" ")
        continues = leaf == "paragraph" or (leaf == "table" and inside and not re.match(r"[-+*>#\d]", body))
        starts = HTML_BLOCKS[:-1] if continues else HTML_BLOCKS
        ends = [end for start, end in starts if body[:1] == "<" and re.match(" {0,3}" + start, text, re.I)]
        if not body:
            close(depth)
        elif leaf == "paragraph" and inside and re.fullmatch(r" {0,3}(=+|-+) *", text):
            emit("heading", 1 if "=" in text else 2, lines)
            leaf, lines = "", []
        elif heading := re.fullmatch(r" {0,3}(#{1,6})(?: (.*))?", text):
            close(depth)
            emit("heading", len(heading[1]), [(number, f" {heading[2] or ''}")])
        elif BREAK.match(text) or (text.startswith("    ") and not continues):
            close(depth)
            emit("other")
        elif (fence := FENCE.match(text)) or ends:
            close(depth)
            emit("other")
            closer = rf"^ {{0,3}}{fence[1]}{fence[1][0]}* *$" if fence else ends[0]
            if fence or not re.search(closer, text, re.I):
                leaf, lines = "raw", [(number, text)]
        elif leaf == "table" and inside:
            emit("row", 0, [(number, cell) for cell in cells(text)])
        elif (
            leaf == "paragraph"
            and inside
            and "|" in text
            and "|" in lines[-1][1]
            and (len(lines) == 1 or lines[-1][1].startswith("|"))
            and all(re.fullmatch(r" *:?-+:? *", cell) for cell in cells(text))
            and len(cells(text)) == len(cells(lines[-1][1]))
        ):
            header_line, header = lines.pop()
            leaf = "paragraph" if lines else ""
            close(depth)
            emit("header", 0, [(header_line, cell) for cell in cells(header)])
            leaf = "table"
        elif leaf == "paragraph":
            lines.append((number, body))
        else:
            close(depth)
            leaf, lines = "paragraph", [(number, body)]
    close(0)
    if faults:
        raise Unreadable(*min(faults))
    return found


def plain(lines: list[Line], labels: set[str]) -> list[Line]:
    """The lines without inline markup."""

    def replace(match: re.Match[str]) -> str:
        if match["code"]:
            return match["code"].replace("\n", " ") + "\n" * match[0].count("\n")
        if match["text"] is None:
            return match["escaped"] or "\n" * match[0].count("\n")
        is_link = match["target"] or (match["label"] or match["text"]).lower() in labels
        inner = re.sub(inline, replace, match["text"])
        return LINK + inner if is_link else match[0].replace(match["text"], inner, 1)

    inline = (
        rf"\\(?P<escaped>[!-/:-@\[-`{{-~])|(?P<ticks>`+)(?P<code>[^`]+)(?P=ticks)|<!--.*?-->|{TAG}"
        r"|\[(?P<text>[^\[\]\n]*)\](?:(?P<target>\([^()\n]*\))|\[(?P<label>[^\[\]\n]*)\])?"
    )
    text = html.unescape(re.sub(inline, replace, "\n".join(text for _, text in lines), flags=re.S))
    text = re.sub(r"[*`]|(?<![^\W_])_+|_+(?![^\W_])", "", text).translate(DASHES)
    return [(number, line.strip()) for (number, _), line in zip(lines, text.split("\n"), strict=False)]


def read_items(path: str, source: str) -> list[Item]:
    """The declarations of one file, and first a nameless item that holds the fields of no item."""
    source = source.removeprefix("\ufeff").replace("\xa0", " ")
    if front := re.match(r"(---|\+\+\+) *\n(?=.*\S)(?:.*\n)*?(?:\1|\.\.\.) *(?:\n|$)", source):
        if any(CONFLICT.match(line) for line in front[0].split("\n")):
            front = None
        source = "\n" * front[0].count("\n") + source[front.end() :] if front else source
    labels = {label.lower() for label in re.findall(r"(?m)^ {0,3}\[([^\]\n]+)\]:", source)}
    items = [Item("", path, 0)]
    scopes = [(0, items[0])]  # a heading's level or 0 for a list item, and the item in reach
    awaited: tuple[Item, str] | None = None  # an empty field, whose ids may follow as a list
    previous, header = "", list[Line]()

    spent = 0

    def link(item: Item, name: str, number: int, text: str) -> None:
        nonlocal spent
        item.references += (found := [(name, number, word) for word in referenced(text)])
        limit(spent := spent + len(found), 200_000, "references in a file")

    def declare(number: int, text: str) -> Item | None:
        match = re.match(rf"({ID})(?!\w)\s*(\([^()]*\)|\[[^\[\]]*\])?", text, re.I)
        if not match or kind(match[1].upper()) == "SC":
            return None
        requirements = [item.id for _, item in scopes if kind(item.id) == "FR"]
        items.append(item := Item(match[1].upper(), path, number, requirements[-1] if requirements else ""))
        if kind(item.id) == "AC":
            link(item, "covers", number, match[2] or "")
        return item

    def read_fields(item: Item, lines: list[Line], declared: bool) -> tuple[Item, str] | None:
        name, filled = "", True
        for index, (number, text) in enumerate(lines):
            on_task = declared and index == 0 and kind(item.id) == "T"
            if not (on_task or FIELD.match(text)) and (
                not name or re.match(r"[^\W\d_]+(?: \w+){0,2}:", text)
            ):
                name = ""
                continue
            for position, piece in enumerate(FIELD.split(text)):
                if position % 2:
                    name, filled = piece.lower(), False
                elif name in ("covers", "depends") and piece.strip():
                    link(item, name, number, piece)
                    filled = True
        return (item, name) if name in ("covers", "depends") and not filled else None

    for name, level, content in blocks(source):
        first_in_item, previous = previous == "open", name
        if name == "open":
            scopes.append((0, scopes[-1][1]))
        elif name == "close":
            while scopes.pop()[0]:
                pass
        elif name in ("header", "row"):
            row = [plain([cell], labels)[0] for cell in content]
            header, awaited = row if name == "header" else header, None
            cell = row[0][1].lstrip(LINK)
            only_id = re.fullmatch(rf"{ID}\s*(\([^()]*\)|\[[^\[\]]*\])?[.:]?", cell, re.I)
            if only_id and (item := declare(row[0][0], cell)):
                item.in_table = True
                for (_, title), (number, text) in zip(header[1:], row[1:], strict=False):
                    label = f"{title.rstrip(':')}:"
                    read_fields(item, [(number, label + text if FIELD.fullmatch(label) else text)], False)
        elif name == "other":
            awaited = None
        else:
            lines = plain(content, labels)
            number, text = lines[0]
            item = None
            if name == "heading":
                while scopes[-1][0] >= level:
                    scopes.pop()
                item = declare(number, re.sub(f"^{BOX}", "", text).lstrip(LINK))
                scopes.append((level, item or scopes[-1][1]))
            elif first_in_item:
                unboxed = re.sub(f"^{BOX}", "", text)
                whole = " ".join([unboxed, *(text for _, text in lines[1:])]).upper()
                bare = not re.sub(r"\bAND\b", "", REFERENCE.sub("", whole)).strip(f" ,;.{LINK}")
                if bare and awaited and unboxed == text:
                    for number, text in lines:
                        link(*awaited, number, text)
                    continue
                if not bare or (unboxed != text and kind(whole) == "T"):
                    item = declare(number, unboxed)
                scopes[-1] = (0, item or scopes[-1][1])
            awaited = read_fields(scopes[-1][1], lines, item is not None)
    return items


# Gherkin

TITLES = {
    "Feature": "feature",
    "Business Need": "feature",
    "Ability": "feature",
    "Rule": "rule",
    "Background": "background",
    "Scenario": "scenario",
    "Example": "scenario",
    "Scenario Outline": "scenario",
    "Scenario Template": "scenario",
    "Examples": "examples",
    "Scenarios": "examples",
}
FOLLOWERS = {  # the titles that may follow each section
    "": ("feature",),
    "feature": ("background", "scenario", "rule"),
    "rule": ("background", "scenario", "rule"),
    "background": ("scenario", "rule"),
    "scenario": ("examples", "scenario", "rule"),
    "examples": ("examples", "scenario", "rule"),
}


def read_feature(path: str, source: str) -> Feature:
    feature = Feature(refused_at=int(source.startswith("\ufeff")))
    inherited: dict[str, list[Line]] = {"feature": [], "rule": []}
    section, tags, tagged, quote, width, number = "", list[Line](), False, "", -1, 0
    labels = 0  # how many of the tags are no ids
    seen: list[str] = []  # since the section's title or its last step: "step", "row" and "doc"
    lines = source.removeprefix("\ufeff").split("\n")
    for number, line in enumerate(lines if lines[-1] else lines[:-1], 1):
        text = line.lstrip()
        keyword, colon, title = text.partition(":")
        opens = TITLES.get(keyword, "") if colon else ""
        if quote:
            quote = "" if text.startswith(quote) else quote
        elif CONFLICT.match(line):
            raise Unreadable(number, "a merge-conflict marker")
        elif not text or text.startswith("#"):
            language = re.fullmatch(r"#\s*language\s*:\s*([a-zA-Z_-]+)\s*", text)
            if language and not section and not tagged and language[1] != "en":
                raise Unreadable(number, "the bootstrap verifier reads English Gherkin only")
        elif text.startswith("@"):
            words = [word.strip() for word in re.split(r"\s#", text)[0].split("@")[1:]]
            if any(re.search(r"\s", word) for word in words):
                raise Unreadable(number, "a tag holds white space")
            ids = [word for word in words if REFERENCE.match(word.translate(DASHES).upper())]
            tags, tagged = tags + [(number, word) for tag in ids for word in referenced(tag)], True
            limit(len(tags) + (labels := labels + len(words) - len(ids)), 1000, "tags on one title")
        elif opens in FOLLOWERS[section] and not (tagged and opens == "background"):
            feature.tags += tags
            if opens == "scenario":
                tags, outline = tags + inherited["rule"] + inherited["feature"], " " in keyword
                feature.scenarios.append(Scenario(title.strip(), path, number, tags, outline))
            elif opens == "examples":
                feature.scenarios[-1].tags += tags
                feature.scenarios[-1].outline = True
            inherited[opens] = tags
            feature.title = title.strip() if opens == "feature" else feature.title
            section, tags, tagged, seen, labels = opens, [], False, [], 0
        elif tagged or not section:
            raise Unreadable(number, "expected a title")
        elif section in ("background", "scenario") and re.match(r"(Given|When|Then|And|But|\*) ", text):
            if not seen and text[0] in "AB*":
                feature.refused_at = feature.refused_at or number
            if section == "scenario":
                feature.scenarios[-1].steps += 1
            seen = ["step"]
        elif text[0] == "|" and (seen or section == "examples") and seen[-2:] != ["row", "doc"]:
            bars = re.sub(r"\\.", "", text).count("|")
            if "row" not in seen:
                seen, width = [*seen, "row"], bars
            elif bars != width:
                raise Unreadable(number, "a ragged table")
            elif section == "examples":
                feature.scenarios[-1].rows += 1
        elif text[:3] in ('"""', "```") and "step" in seen and "doc" not in seen:
            quote, seen = text[:3], [*seen, "doc"]
        elif seen:
            raise Unreadable(number, "unexpected text")
    if quote or tagged:
        raise Unreadable(number + 1, "unexpected end of file")
    feature.refused_at = feature.refused_at or int(not section)
    return feature


# The project's files and settings


def pytest_settings(root: Path) -> tuple[Path, dict[str, Any]]:
    """pytest's root folder, and the settings in the one file that it would read."""
    for folder in (root, *root.parents):
        names = "pytest.toml .pytest.toml pytest.ini .pytest.ini pyproject.toml tox.ini setup.cfg".split()
        for path in [folder / name for name in names if (folder / name).is_file()]:
            if path.suffix == ".toml":
                document: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            else:
                parser = configparser.ConfigParser(interpolation=None)
                parser.read_string(path.read_text(encoding="utf-8-sig"))
                document = {name: dict(section) for name, section in parser.items()}
            if path.name == "pyproject.toml":
                table = document.get("tool", {}).get("pytest") or None
                table = table and table.get("ini_options", table)
            else:
                section = "tool:pytest" if path.name == "setup.cfg" else "pytest"
                table = document.get(section, {} if "pytest" in path.name else None)
            if table is not None:
                return folder, table
    return root, {}


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        manifest = root / "pyproject.toml"
        document = tomllib.loads(manifest.read_text(encoding="utf-8-sig")) if manifest.is_file() else {}
        own = document.get("tool", {}).get("uwo", {})
        if odd := [name for name in document.get("tool", {}) if name != "uwo" and name.lower()[:3] == "uwo"]:
            raise Unsupported(f"[tool.{odd[0]}]")
        self.wrappers = own.get("wrappers", True)
        if set(own) - {"wrappers"} or not isinstance(self.wrappers, bool):
            raise Unsupported("any setting in [tool.uwo] but wrappers = true or false")
        rootdir, self.settings = pytest_settings(root)
        base = self.settings.get("bdd_features_base_dir")
        self.base = Path(os.path.normpath(rootdir / base)) if base else None
        harmless = r"-[qvxsl]+|-r\w+|-n(auto|\d+)|--(strict[\w-]*|(tb|color|durations|maxfail|cov[\w-]*)=.*)"
        risky = [word for word in self.setting("addopts") if not re.fullmatch(harmless, word)]
        risky += [key for key in self.settings if key == "collect_imported_tests"]
        testpaths = self.setting("testpaths") if rootdir == root else []
        risky += [path for path in testpaths if not (root / path).is_dir() or ".." in path]
        if risky:
            raise Unsupported(f"the pytest setting {risky[0]}")
        skipped = self.setting("norecursedirs", "*.egg .* _darcs build CVS dist node_modules venv {arch}")
        self.searched = sorted(
            {file for path in testpaths or ["."] for file in self.walk(root / path, skipped)}
        )

    def setting(self, key: str, default: str = "") -> list[str]:
        value = self.settings.get(key, default)
        return shlex.split(value) if isinstance(value, str) else value

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def walk(self, folder: Path, skipped: list[str]) -> Iterator[Path]:
        for path in sorted(folder.iterdir()) if folder.is_dir() else []:
            is_source = path.suffix.lower() in (".md", ".feature", ".py") and path.name[:2] not in (
                ".#",
                "._",
            )
            is_environment = (path / "pyvenv.cfg").exists() or (path / "conda-meta/history").exists()
            if path.is_dir() and (is_environment or matches(path, [*skipped, "node_modules", ".git"])):
                continue
            if path.is_symlink() and (is_source or path.is_dir()):
                raise Unsupported(f"the symbolic link {self.name(path)}")
            yield from self.walk(path, skipped) if path.is_dir() else [path] * is_source


def matches(path: Path, patterns: list[str]) -> bool:
    return any(fnmatch(str(path), f"*/{p}") if "/" in p else fnmatch(path.name, p) for p in patterns)


# Wrappers


def module_level(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a statement, without the bodies of functions."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and child in node.body):
            yield from module_level(child)


def stored_name(node: ast.AST) -> str:
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return node.name
    return node.id if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load) else ""


def imported_words(source: bytes) -> set[str]:
    statements = re.findall(rb"(?:from[ \t]+[\w.]+[ \t]+)?import[ \t]*(?:\([^)]*|(?:\\\r?\n|.)*)", source)
    return set(re.findall(r"\w+", b" ".join(statements).decode("utf-8", "replace")))


class Verifier:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.findings: Findings = {}
        self.features: dict[str, Feature | None] = {}
        self.runs: dict[tuple[str, str], list[tuple[str, int]]] = {}
        self.bindings_unknown = False

    def report(self, rule: str, subject: str, path: str, line: int, message: str) -> None:
        self.findings.setdefault((path, line, rule, subject), message)

    def feature(self, file: Path) -> Feature | None:
        path = self.project.name(file)
        if path not in self.features:
            try:
                self.features[path] = read_feature(path, read_text(file))
            except Unreadable as fault:
                self.features[path] = None
                self.report("parse-error", path, path, *fault.args)
        return self.features[path]

    def replay_tests(self) -> None:
        project = self.project
        sources = {
            path: path.read_bytes() for path in project.walk(project.root, [".*"]) if path.suffix == ".py"
        }
        sources |= {path: path.read_bytes() for path in project.searched if path.suffix == ".py"}
        imports = {path: imported_words(source) for path, source in sources.items()}

        def stems(paths: set[Path]) -> set[str]:
            return {path.parent.name if path.stem == "__init__" else path.stem for path in paths}

        def with_importers(paths: set[Path]) -> set[Path]:
            names = stems(paths)
            grown = paths | {path for path in sources if imports[path] & names}
            return paths if grown == paths else with_importers(grown)

        related = with_importers({path for path in sources if b"pytest_bdd" in sources[path]})
        patterns = project.setting("python_files", "test_*.py *_test.py")
        tests = [path for path in project.searched if path in sources and matches(path, patterns)]
        folders = {folder for path in tests for folder in path.parents}
        conftests = {path for path in sources if path.name == "conftest.py" and path.parent in folders}
        if any(b"collect_ignore" in sources[path] for path in conftests):
            raise Unsupported("collect_ignore in a conftest.py")
        trees, pending = dict[Path, ast.Module](), related & {*tests, *conftests}
        reached = set(pending)
        while pending:
            path = pending.pop()
            try:
                trees[path] = ast.parse(sources[path])
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                name, self.bindings_unknown = project.name(path), True
                self.report("parse-error", name, name, getattr(error, "lineno", 0) or 1, "not valid Python")
            found = {other for other in related - reached if stems({other}) <= imports[path]}
            pending, reached = pending | found, reached | found
        binders = stems(with_importers({path for path in trees if holds_bindings(ast.dump(trees[path]))}))
        modules: dict[str, Path] = {}
        for path in tests:
            top = next(folder for folder in path.parents if not (folder / "__init__.py").is_file())
            # pytest can't import two test files under one module name.
            if modules.setdefault(str(path.relative_to(top)), path) == path and path in trees:
                self.replay(path, trees[path], binders)

    def replay(self, file: Path, module: ast.Module, binders: set[str]) -> None:
        """Follows a test module from top to bottom, as pytest-bdd fills its namespace."""
        path, base = self.project.name(file), self.project.base or file.parent
        namespace: dict[str, tuple[str, str, int] | None] = {}  # name -> feature, scenario, line
        callees: dict[str, str] = {}  # how this module spells `scenario` and `scenarios`

        def literal_call(node: ast.AST, callee: str) -> list[str]:
            if isinstance(node, ast.Call) and callees.get(ast.unparse(node.func)) == callee:
                texts = [
                    a.value for a in node.args if isinstance(a, ast.Constant) and isinstance(a.value, str)
                ]
                if len(texts) == len(node.args) and not node.keywords:
                    return texts
            return []

        def load(target: Path, line: int) -> list[tuple[str, str, list[str]]]:
            """The title, path and scenario names of a feature file, if pytest-bdd can load it."""
            if not target.is_file():
                self.report("wrapper-without-scenario", path, path, line, "no such feature file")
            elif (feature := self.feature(target)) and not feature.refused_at:
                names = list(dict.fromkeys(scenario.name for scenario in feature.scenarios))
                return [(feature.title or str(target), self.project.name(target), names)]
            return []

        def bind_all(arguments: list[str], line: int) -> None:
            held = {wrapper[:2] for wrapper in namespace.values() if wrapper}
            files: list[Path] = []
            for target in dict.fromkeys(Path(os.path.abspath(base / argument)) for argument in arguments):
                if target.is_dir() and re.search(r"[\[*?]", str(target)):
                    raise Unsupported(f"the folder name {target.name}")
                inside = [p for p in target.rglob("*.feature") if "/." not in f"/{p.relative_to(target)}"]
                files += sorted(inside) if target.is_dir() else [target]
            loaded = sorted(entry for target in files for entry in load(target, line))
            if len(loaded) == len(files) and not any(names for _, _, names in loaded):
                self.report("wrapper-without-scenario", path, path, line, "no scenario was found")
            for feature, name in [(f, n) for _, f, names in loaded for n in names if (f, n) not in held]:
                slug = "test_" + re.sub(r"^\d+_*", "", re.sub(r"\W", "", name.replace(" ", "_"))).lower()
                free = next(n for i in count() if (n := f"{slug}_{i}" if i else slug) not in namespace)
                namespace[free] = (feature, name, line)

        for statement in module.body:
            known: list[ast.AST] = []  # the parts of this statement that were understood
            wrapper = None
            if isinstance(statement, ast.Import | ast.ImportFrom):
                origin = getattr(statement, "module", None)
                for alias in statement.names:
                    for callee in ("scenario", "scenarios"):
                        if origin == "pytest_bdd" and alias.name in (callee, "*"):
                            callees[alias.asname or callee] = callee
                        elif origin is None and alias.name == "pytest_bdd":
                            callees[f"{stored_name(alias)}.{callee}"] = callee
                known = [statement] if "pytest_bdd" in (origin, statement.names[0].name) else []
            elif isinstance(statement, ast.Expr) and (
                arguments := literal_call(statement.value, "scenarios")
            ):
                bind_all(arguments, statement.lineno)
                known = [statement]
            elif isinstance(statement, ast.FunctionDef):
                others = [
                    d for d in statement.decorator_list if not ast.unparse(d).startswith("pytest.mark.")
                ]
                if len(others) == 1 and len(arguments := literal_call(others[0], "scenario")) == 2:
                    known, line = [others[0]], others[0].lineno
                    for _, feature, names in load(Path(os.path.abspath(base / arguments[0])), line):
                        wrapper = (feature, arguments[1], line)
                        if arguments[1] not in names:
                            self.report("wrapper-without-scenario", path, path, line, "no such scenario")
            understood = {node for part in known for node in ast.walk(part)}
            doubts = [n for n in ast.walk(statement) if n not in understood and may_bind(n, callees, binders)]
            for node in module_level(statement):
                name = stored_name(node)
                word = name or getattr(node, "id", "") or getattr(node, "attr", "")
                if (
                    word in ("__test__", "globals", "locals", "vars", "exec", "setattr")
                    or (word == "skip" and ast.unparse(node) in ("skip", "pytest.skip"))
                    or (node not in understood and name in callees)
                    or (node not in understood and name == "*" and any(namespace.values()))
                    or (node is not statement and namespace.get(word))
                ):
                    doubts.append(node)
                if name:
                    namespace[name] = wrapper if node is statement else None
            if doubts:
                line = min(getattr(node, "lineno", statement.lineno) for node in doubts)
                self.report(
                    "unresolved-wrapper", path, path, line, "not a plain binding with literal strings"
                )
                self.bindings_unknown = True
        prefixes = self.project.setting("python_functions", "test")
        for name, wrapper in namespace.items():
            if wrapper and any(name.startswith(prefix) or fnmatch(name, prefix) for prefix in prefixes):
                self.runs.setdefault(wrapper[:2], []).append((path, wrapper[2]))

    def check_wrappers(self) -> None:
        for path, feature in self.features.items():
            if feature and feature.refused_at:
                self.report("unloadable-feature", path, path, feature.refused_at, "pytest-bdd refuses this")
            elif feature:
                last = {scenario.name: scenario for scenario in feature.scenarios}
                for scenario in feature.scenarios:
                    place, runs = (
                        (scenario.subject, path, scenario.line),
                        self.runs.get((path, scenario.name), []),
                    )
                    if last[scenario.name] is not scenario:
                        self.report("duplicate-scenario", *place, "a later scenario of this name hides it")
                        continue
                    if not scenario.steps or (scenario.outline and not scenario.rows):
                        self.report("empty-scenario", *place, "it has no steps or no example rows")
                    if not runs and not self.bindings_unknown:
                        self.report("scenario-without-wrapper", *place, "pytest would never run it")
                    for module, line in sorted(runs)[1:]:
                        self.report("duplicate-wrapper", module, module, line, "a scenario would run twice")

    # The trace

    def check_trace(self, written: list[Item], spec_lost: bool) -> dict[str, int]:
        features_lost = None in self.features.values()
        features = {path: feature for path, feature in sorted(self.features.items()) if feature}
        scenarios = [scenario for feature in features.values() for scenario in feature.scenarios]
        items: dict[str, Item] = {}
        for item in sorted(written, key=lambda item: item.in_table):
            if item.id and items.setdefault(item.id, item) is not item and not item.in_table:
                self.report("duplicate-id", item.id, item.path, item.line, "it is declared already")
        named: dict[str, Scenario] = {}
        for scenario in scenarios:
            for line, word in sorted(scenario.tags):
                if kind(word) == "SC" and re.fullmatch(ID, word):
                    if named.setdefault(word, scenario) is not scenario:
                        self.report("duplicate-id", word, scenario.path, line, "it is declared already")

        def maybe_lost(word: str) -> bool:
            could_hold = features_lost if kind(word) == "SC" else spec_lost
            return could_hold and word not in items and word not in named and bool(re.fullmatch(ID, word))

        def resolves(word: str, kinds: str, path: str, line: int) -> bool:
            known = word in items or word in named
            if known and kind(word) in kinds.split():
                return True
            repaired = re.sub(rf"^({PREFIX})_?(?=\d)", r"\1-", word)  # `T1` counts only if T-1 exists
            if (repaired == word or repaired in items or repaired in named) and not maybe_lost(word):
                self.report("unknown-reference", word, path, line, "wrong kind" if known else "not declared")
            return False

        anything = "FR AC SC T RISK"
        for path, feature in features.items():
            for line, word in feature.tags:
                resolves(word, anything, path, line)
        links: dict[tuple[str, str], list[str]] = {}
        for item in written:
            declares = items.get(item.id) is item
            coverable = {"AC": "FR", "T": "FR AC SC", "FR": ""}.get(kind(item.id), anything)
            for name, line, word in item.references:
                kinds = ("T" if item.id else "") if name == "depends" else coverable
                if (
                    resolves(word, anything if item.in_table and not declares else kinds, item.path, line)
                    and declares
                ):
                    links.setdefault((item.id, name), []).append(word)

        def of_kind(wanted: str) -> list[Item]:
            return [item for item in items.values() if kind(item.id) == wanted]

        def awaits_lost(item: Item) -> bool:
            return any(maybe_lost(word) for _, _, word in item.references)

        criteria_of: dict[str, set[str]] = {item.id: set() for item in of_kind("FR")}
        tagged = {word for scenario in scenarios for _, word in scenario.tags}
        for item in of_kind("AC"):
            names_parents = any(name == "covers" and "-" in word for name, _, word in item.references)
            parents = links.get(
                (item.id, "covers"), [] if names_parents or not item.parent else [item.parent]
            )
            for parent in parents:
                criteria_of[parent].add(item.id)
            if not parents and not awaits_lost(item) and not (spec_lost and item.in_table):
                self.report("criterion-without-requirement", item.id, item.path, item.line, "no requirement")
            if item.id not in tagged and not features_lost:
                self.report("criterion-without-scenario", item.id, item.path, item.line, "no scenario")
        for item in of_kind("FR"):
            if not criteria_of[item.id] and not spec_lost:
                self.report("requirement-without-criterion", item.id, item.path, item.line, "no criterion")
        if not criteria_of and not spec_lost:
            self.report("empty-spec", "spec", "spec", 1, "no requirement was found")
        covered: set[str] = set()
        for item in of_kind("T"):
            reach = {item.id}.union(*(criteria_of.get(w, {w}) for w in links.get((item.id, "covers"), [])))
            covered |= reach
            may_grow = spec_lost and any(kind(word) == "FR" for word in links.get((item.id, "covers"), []))
            if not reach & tagged and not (features_lost or awaits_lost(item) or may_grow):
                self.report("task-without-scenario", item.id, item.path, item.line, "it covers no scenario")
        for scenario in scenarios:
            words = [word for _, word in scenario.tags if named.get(word, scenario) is scenario]
            place, criteria = (
                (scenario.subject, scenario.path, scenario.line),
                [w for w in words if kind(w) == "AC"],
            )
            if not any(word in items for word in criteria):
                if not any(map(maybe_lost, criteria)):
                    self.report("scenario-without-criterion", *place, "it proves no criterion")
            elif not covered.intersection(words) and not spec_lost:
                self.report("scenario-without-task", *place, "no task covers it")
        for cycle in cycles({item.id: links.get((item.id, "depends"), []) for item in of_kind("T")}):
            first = min((items[task] for task in cycle), key=lambda item: (item.path, item.line))
            self.report(
                "task-cycle", first.id, first.path, first.line, f"a cycle of {', '.join(sorted(cycle))}"
            )
        totals = (len(criteria_of), len(of_kind("AC")), len(scenarios), len(of_kind("T")))
        return dict(zip(("requirements", "criteria", "scenarios", "tasks"), totals, strict=True))

    def verify(self) -> dict[str, int]:
        project, written, spec_lost = self.project, list[Item](), False
        spec = list(project.walk(project.root / "spec", []))
        for file in sorted((file for file in spec if file.suffix.lower() == ".md"), key=project.name):
            path = project.name(file)
            try:
                written += read_items(path, read_text(file))
            except Unreadable as fault:
                spec_lost = True
                self.report("parse-error", path, path, *fault.args)
        folders = [project.root / "features", *([project.base] if project.base else [])]
        for file in [*spec, *project.searched, *(file for f in folders for file in project.walk(f, []))]:
            if file.suffix.lower() == ".feature":
                self.feature(file)
        if project.wrappers:
            self.replay_tests()
            self.check_wrappers()
        return self.check_trace(written, spec_lost)


def holds_bindings(dump: str) -> bool:
    """Whether a module's tree imports `scenario(s)`, or all of pytest-bdd and then names one."""
    whole = re.search(
        r"(name=|args=\[Constant\(value=)'pytest_bdd|'pytest_bdd', names=\[alias\(name='\*'", dump
    )
    return bool(re.search(r"(id|attr|name)='scenarios?'" if whole else r"alias\(name='scenarios?'", dump))


def may_bind(node: ast.AST, callees: dict[str, str], binders: set[str]) -> bool:
    """Whether a node uses `scenario` or `scenarios`, or imports a module that does."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return bool(set(re.findall(r"\w+", ast.unparse(node))) & {"scenario", "scenarios", *binders})
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", getattr(node.func, "id", "")) in ("scenario", "scenarios")
    return isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) in callees


def cycles(depends: dict[str, list[str]]) -> Iterator[set[str]]:
    """Each group of tasks that wait for one another, by Kosaraju's two passes."""
    finished, seen, dependants = list[str](), set[str](), {task: list[str]() for task in depends}
    stack = [(task, False) for task in depends]
    while stack:
        task, done = stack.pop()
        if done:
            finished.append(task)
        elif task not in seen:
            seen.add(task)
            stack += [(task, True), *((other, False) for other in depends[task])]
            for other in depends[task]:
                dependants[other].append(task)
    for task in reversed(finished):
        group, pending = set[str](), [task]
        while pending:
            if (member := pending.pop()) in seen:
                seen.remove(member)
                group.add(member)
                pending += dependants[member]
        if len(group) > 1 or (group and task in depends[task]):
            yield group


def main() -> int:
    parser = argparse.ArgumentParser(description="Check that a spec is whole, with the core rules.")
    parser.add_argument("root", nargs="?", type=Path)
    parser.add_argument("--format", choices=("text", "json"), default="text")
    arguments, here = parser.parse_args(), Path.cwd()
    marked = (p for p in (here, *here.parents) if (p / "pyproject.toml").exists() or (p / ".git").exists())
    root = (arguments.root or next(marked, here)).resolve()
    if not root.is_dir():
        parser.error(f"{root} is not a folder")
    warnings.simplefilter("ignore")
    try:
        verifier = Verifier(Project(root))
        counts = verifier.verify()
        foreign = (".kiro/specs", "specs/*/**/[sS][pP][eE][cC].[mM][dD]", "openspec", ".specs")
        if not verifier.findings and (found := [name for name in foreign if any(root.glob(name))]):
            raise Unsupported(f"the dialect in {found[0].partition('/')[0]}")
    except Unsupported as error:
        parser.error(f"the bootstrap verifier does not implement {str(error)!a}; use uwo-spec verify")
    except REFUSALS as error:
        parser.error(f"can't read the project or its settings: {str(error)!a}")
    findings = sorted(verifier.findings.items())
    if arguments.format == "json":
        rows = [
            {"rule": rule, "severity": "error", "subject": subject, "path": path, "line": line}
            | {"column": 1, "message": message, "help": f"see: uwo-spec rule {rule}"}
            for (path, line, rule, subject), message in findings
        ]
        print(json.dumps({"version": 1, "ready": not rows, "counts": counts, "findings": rows}))
    else:
        for (path, line, rule, subject), message in findings:
            print(ascii(f"{path}:{line}: {rule}: {subject}: {message}")[1:-1])
        summary = ", ".join(f"{number} {name}" for name, number in counts.items())
        summary += "" if verifier.project.wrappers else "; wrappers were not checked"
        print(f"not ready: {len(findings)} errors; {summary}" if findings else f"ready: {summary}")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
