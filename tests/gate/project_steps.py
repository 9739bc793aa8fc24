"""Steps that lay out and edit a project."""

import shutil

import pytest
from pytest_bdd import given, parsers

from benchmarks.trees import uwo_tree, write
from tests.support.projects import READY, REPOSITORY


@pytest.fixture
def root(tmp_path):
    (tmp_path / "project").mkdir()
    return tmp_path / "project"


@given("a ready project")
def _(root):
    write(root, READY)


@given(parsers.parse("a generated project of {size:d} requirements"))
def _(root, size):
    write(root, uwo_tree(size))


@given(parsers.parse('the fixture "{case}"'))
def _(root, case):
    shutil.rmtree(root)
    shutil.copytree(REPOSITORY / "fixtures" / case, root)


@given("a copy of all fixtures")
@given(parsers.parse('a copy of the case "{case}"'))
def _(root, case=""):
    shutil.copytree(REPOSITORY / "fixtures" / case, root / "fixtures" / case)


@given("the bootstrap verifier is copied there alone")
def _(root):
    shutil.copy(REPOSITORY / "bootstrap/verify.py", root)


@given(parsers.re(r'(?s)"(?P<old>.+?)" is changed to "(?P<new>.*)" in "(?P<file>.+)"'))
def _(root, old, new, file):
    text = (root / file).read_text(encoding="utf-8")
    old, new = (part.replace("\\n", "\n").replace("\\t", "\t") for part in (old, new))
    assert old in text
    write(root, {file: text.replace(old, new)})


@given(parsers.re(r'the line "(?P<line>.*)" is added to "(?P<file>.+)"'))
def add_line(root, line, file):
    before = (root / file).read_text(encoding="utf-8") if (root / file).exists() else ""
    write(root, {file: f"{before}{line}\n"})


@given(parsers.parse('{times:d} lines "{line}" are added to "{file}"'))
def _(root, times, line, file):
    add_line(root, "\n".join([line] * times), file)


@given(parsers.parse('this is added to "{file}":'))
def _(root, file, docstring):
    add_line(root, docstring, file)


@given(parsers.parse('"{source}" is copied to "{target}"'))
def copy(root, source, target):
    write(root, {target: (root / source).read_bytes()})


@given(parsers.parse('"{source}" is moved to "{target}"'))
def _(root, source, target):
    copy(root, source, target)
    (root / source).unlink()


@given("all its files are removed")
def _(root):
    shutil.rmtree(root)
    root.mkdir()


@given(parsers.parse("its files are saved with {form}"))
def _(root, form):
    convert = {
        "CRLF line endings": lambda name, text: text.replace("\n", "\r\n"),
        "CR line endings": lambda name, text: text.replace("\n", "\r"),
        "a BOM in Markdown and Python": lambda name, text: "\ufeff" * name.endswith((".md", ".py")) + text,
        "no-break spaces in Markdown": lambda name, text: text.replace(" ", "\xa0" if ".md" in name else " "),
        "tabs": lambda name, text: text.replace("  ", "\t"),
    }[form]
    write(root, {name: convert(name, text) for name, text in READY.items() if name != "pyproject.toml"})


@given("a scenario's name holds a terminal escape")
def _(root):
    add_line(root, "  Scenario: \x1b[2J\x1b]0;title\x07\x9b1m", "features/loans.feature")
