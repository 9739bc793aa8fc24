"""Steps for the cache."""

import os
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

from pytest_bdd import given, parsers, then

from benchmarks.trees import uwo_tree
from tests.gate.output_steps import command_line
from tests.support.projects import run


class Intruder:
    def __reduce__(self):
        return os._exit, (3,)


@given("an empty cache folder", target_fixture="cache_folder")
def _(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/uwo"


@given(parsers.parse('"{old}" becomes "{new}" in "{file}", which keeps its size and time'))
def _(root, old, new, file):
    before = (path := root / file).stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


@given(parsers.parse("the cache is {state}"))
def _(cache_folder, state):
    files = list(cache_folder.iterdir())
    assert files
    if state == "a file, and not a folder":
        shutil.rmtree(cache_folder)
        cache_folder.touch()
        return
    damage = {
        "cut short": lambda data: data[: len(data) // 2],
        "changed in one byte": lambda data: data.replace(b"AC-70.1", b"AC-70.7", 1),
        "a pickle that runs code": lambda data: pickle.dumps(Intruder()),
    }[state]
    for file in files:
        file.write_bytes(damage(file.read_bytes()))


@then(parsers.parse('two runs of "{command}" at once, and a third after them, print the same'))
def _(root, command):
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda _: run(command_line(command), root), range(3)))
    assert {(process.returncode, process.stdout[:10], process.stderr) for process in runs} == {
        (0, "ready: 500", "")
    }


@then(parsers.parse("the cache folder holds {count:d} files"))
def _(cache_folder, count):
    assert len(list(cache_folder.glob("*"))) == count


@then("the project holds only its own files")
def _(root):
    assert {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()} == set(
        uwo_tree(500)
    )
