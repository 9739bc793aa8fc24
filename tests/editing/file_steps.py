"""Steps that lay out files, and tell what an edit did to them."""

import re
import resource
import subprocess
import sys

from pytest_bdd import given, parsers, then, when

from benchmarks.trees import write
from tests.gate.output_steps import command_line
from uwo.spec.config import load_config
from uwo.spec.verify import verify

MARKED = re.compile("«(.*?)»")


def every_file(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def files_in(docstring):
    _, *parts = re.split(r"(?m)^== (.*)\n", docstring + "\n")
    return dict(zip(parts[::2], parts[1::2], strict=True))


@given("these files:")
def _(root, docstring):
    write(root, files_in(docstring))


@given(
    "these files, saved with a BOM where it is allowed, CRLF and no last line break:", target_fixture="marked"
)
def _(root, docstring):
    marked = {
        name: "\ufeff" * (not name.endswith(".feature")) + text.rstrip().replace("\n", "\r\n")
        for name, text in files_in(docstring).items()
    }
    write(root, {name: MARKED.sub(r"\1", text) for name, text in marked.items()})
    return marked


@then(parsers.parse('those files differ only by "{new}" in each marked place'))
def _(root, marked, new):
    for name, text in marked.items():
        assert (root / name).read_bytes().decode() == MARKED.sub(new, text)


@given(parsers.parse('"{file}" is written with CRLF line endings:'))
def _(root, file, docstring):
    write(root, {file: docstring.replace("\n", "\r\n")})


@given(parsers.re(r'the line "(?P<text>.*)" is written to "(?P<file>.+)"'))
@when(parsers.re(r'I write "(?P<text>.*)" to "(?P<file>.+)"'))
def _(root, text, file):
    write(root, {file: text.replace("\\n", "\n") + "\n"})


@given(parsers.parse('{count:d} lines of prose are added to "{file}"'))
def _(root, count, file):
    write(root, {file: (root / file).read_text() + "\nSome prose." * count})


@given(parsers.parse('"{file}" starts with a BOM'))
def _(root, file):
    write(root, {file: "\ufeff" + (root / file).read_text()})


@given(parsers.parse('"{file}" is read-only'))
def _(root, file):
    (root / file).chmod(0o444)


@given("I note every file", target_fixture="noted")
def _(root):
    return every_file(root)


@when(parsers.parse('I run "{command}" with files limited to {size:d} bytes'), target_fixture="process")
def _(root, command, size):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    program, *arguments = command_line(command)
    # Bytecode that the limit cuts short would break every later run.
    line = [sys.executable, "-B", program, *arguments]
    return subprocess.run(line, cwd=root, preexec_fn=limit, capture_output=True, text=True)


@when(parsers.parse('I fill in the skeletons of "{file}"'))
def _(root, file):
    write(root, {file: re.sub(rb"raise NotImplementedError\(.*\)", b"pass", (root / file).read_bytes())})


@then("no file has changed")
def _(root, noted):
    assert every_file(root) == noted


@then("every line of the noted files is still there")
def _(noted):
    for path, before in noted.items():
        if before:
            lines = iter(path.read_bytes().splitlines())
            assert all(line in lines for line in before.splitlines()), path


@then(parsers.re(r'"(?P<file>[^"]+)" holds "(?P<text>.*)"'))
def _(root, file, text):
    assert text in (root / file).read_text(encoding="utf-8")


@then(parsers.parse('"{file}" has only CRLF line endings'))
def _(root, file):
    data = (root / file).read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n") == data.count(b"\r") > 0


@then(parsers.parse('it warns "{text}"'))
def _(process, text):
    assert text in process.stderr


@then("the project is ready")
def _(root):
    report = verify(load_config(str(root.resolve())))
    assert [diagnostic.finding for diagnostic in report.diagnostics] == []
    assert report.ready
