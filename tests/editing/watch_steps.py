"""Steps that change files under a running `verify --watch`."""

import shutil
import signal
import subprocess
import time
from queue import Queue
from threading import Thread

from pytest_bdd import given, parsers, then, when

from tests.gate.output_steps import command_line

PATIENCE = 30


def read_checks(stream, checks):
    lines = []
    for line in stream:
        lines.append(line)
        if "watching for changes" in line:
            checks.put("".join(lines))
            lines = []


@given(parsers.parse('"{command}" is running, and has said "{text}"'), target_fixture="process")
def _(root, command, text):
    with subprocess.Popen(
        command_line(command),
        cwd=root,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A shell's background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.checks = Queue()
        Thread(target=read_checks, args=(process.stdout, process.checks), daemon=True).start()
        try:
            assert process.checks.get(timeout=PATIENCE).startswith(text)
            yield process
        finally:
            process.kill()


@when(parsers.parse('"{old}" becomes "{new}" in "{file}", by {way}'))
def _(root, old, new, file, way):
    path, spare = root / file, root / f"{file}~"
    text = path.read_text().replace(old, new)
    if way == "renaming a new file over it":
        spare.write_text(text)
        spare.replace(path)
    else:
        path.replace(spare)
        path.write_text(text)
        spare.unlink()


@when("swap files come and go")
def _(root):
    for name in ("features/.loans.feature.swp", "features/4913", "spec/.#library.md", "notes.txt"):
        (root / name).write_text("x")
    time.sleep(0.4)  # long enough for a check to start, if one were to


@when(parsers.parse('the folder "{folder}" is replaced by a copy, as a checkout does'))
def _(root, tmp_path, folder):
    shutil.copytree(root / folder, tmp_path / "copy")
    shutil.rmtree(root / folder)
    shutil.copytree(tmp_path / "copy", root / folder)
    time.sleep(0.4)


@when("I press Ctrl-C")
def _(process):
    process.send_signal(signal.SIGINT)
    process.wait(PATIENCE)


@then(parsers.parse('the next check says "{text}"'))
def _(process, text):
    check = process.checks.get(timeout=PATIENCE)
    assert text in check
    assert ("not ready" in check) <= (not text.startswith("ready"))


@then(parsers.parse('a check says "{text}"'))
def _(process, text):
    while text not in process.checks.get(timeout=PATIENCE):
        pass
