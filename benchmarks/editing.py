"""The authoring tools on a generated project: python -m benchmarks.editing [SIZE]

A keystroke is timed from the moment that its message is written to the server until its findings
have been read. Each one adds a finding, moves one or takes one away.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.timing import installed, once
from benchmarks.trees import uwo_tree, write

ROUNDS = 40
PAUSE = 0.05  # between keystrokes, in seconds
UWO_SPEC = installed("uwo-spec")
SPEC, FEATURE, STEPS = "spec/part_0.md", "features/part_0.feature", "tests/conftest.py"
# Each is a file, a piece of its text, and where in that the typing goes.
KEYSTROKES = {
    "an id in Markdown": (SPEC, "Covers: AC-7.1", "Covers: AC-7.1{}"),
    "a tag": (FEATURE, "@AC-7.1", "@AC-7.1{}"),
    "a step": (FEATURE, "Given account 7 is open", "Given account 7 is open{}"),
    "a scenario's name": (FEATURE, "Operation 7 case 1", "Operation 7 case 1{}"),
    "a step definition": (STEPS, "def _(name):", '@when("new{}")\ndef _(name):'),
}


class Client:
    """Bare JSON-RPC, so that a client library's own work is not timed."""

    def __init__(self, root):
        self.root = root
        self._ids = count(1)
        self._server = subprocess.Popen([UWO_SPEC, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.ask("initialize", processId=None, rootUri=root.as_uri(), capabilities={})
        self._send(method="initialized", params={})

    def ask(self, method, **params):
        self._send(id=(number := next(self._ids)), method=method, params=params)
        return self._await(lambda message: message.get("id") == number)["result"]

    def ask_at(self, method, file, needle, **params):
        before = (self.root / file).read_text().partition(needle)[0] + needle
        position = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2])}
        answer = self.ask(
            f"textDocument/{method}", textDocument=self._named(file), position=position, **params
        )
        assert answer

    def open(self, file):
        document = self._named(file) | {
            "languageId": "",
            "version": 0,
            "text": (self.root / file).read_text(),
        }
        self._edit("didOpen", document)

    def type(self, file, text):
        self._edit(
            "didChange", self._named(file) | {"version": next(self._ids)}, contentChanges=[{"text": text}]
        )

    def close(self):
        self.ask("shutdown")
        self._send(method="exit")
        self._server.communicate()

    def _named(self, file):
        return {"uri": (self.root / file).as_uri()}

    def _edit(self, event, document, **params):
        self._send(method=f"textDocument/{event}", params={"textDocument": document, **params})
        wanted = document["uri"], document["version"]
        self._await(lambda message: tuple(map(message.get("params", {}).get, ("uri", "version"))) == wanted)

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._server.stdin.flush()

    def _await(self, is_wanted):
        while True:
            headers = list(iter(lambda: self._server.stdout.readline().strip(), b""))
            message = json.loads(self._server.stdout.read(int(headers[0].partition(b":")[2])))
            if is_wanted(message):
                return message


def timed(work, *arguments, **keywords):
    start = time.perf_counter()
    work(*arguments, **keywords)
    return time.perf_counter() - start


def processor_time():
    """Of the processes that this one has started, whether they still run or not."""
    return sum(os.times()[2:4]) + sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children())


def shown(samples):
    samples = sorted(seconds * 1000 for seconds in samples)
    tail = f" / {samples[int(len(samples) * 0.95)]:.0f}" * (len(samples) >= 20)
    return f"{statistics.median(samples):.0f}{tail}"


def server(root):
    start = time.perf_counter()
    client = Client(root)
    client.open(SPEC)
    yield "start to first findings", [time.perf_counter() - start]
    client.open(FEATURE)
    client.open(STEPS)
    for name, (file, old, new) in KEYSTROKES.items():
        text = (root / file).read_text()
        texts = [text.replace(old, new.format(number + 10), 1) for number in range(ROUNDS)]
        yield f"keystroke in {name}", [time.sleep(PAUSE) or timed(client.type, file, each) for each in texts]
        client.type(file, text)
    requests = {"completion": {}, "hover": {}, "definition": {}, "rename": {"newName": "AC-7.9"}}
    for method, params in (requests | {"references": {"context": {"includeDeclaration": True}}}).items():
        yield method, [timed(client.ask_at, method, FEATURE, "@AC-7.1", **params) for _ in range(7)]
    client.close()


def watch(root):
    command = [UWO_SPEC, "verify", "--watch"]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        text, samples = (root / SPEC).read_text(), []
        process.stderr.readline()
        for number in range(7):
            time.sleep(0.3)
            write(root, {SPEC: f"{text}\nSave {number}.\n"})
            samples.append(timed(process.stderr.readline))
        process.terminate()
    yield "`verify --watch`, save to verdict", samples


def commands(root):
    def seconds(*arguments):
        return once([UWO_SPEC, *arguments], root).seconds

    yield "`rename`", [seconds("rename", *ids) for ids in [("AC-7.1", "AC-7.9"), ("AC-7.9", "AC-7.1")] * 3]
    samples = []
    for _ in range(5):
        shutil.rmtree(root / "tests")
        samples.append(seconds("scaffold"))
    yield "`scaffold`, with no Python yet", samples
    yield "`init`", [seconds("init", f"../{root.name}-{number}") for number in range(5)]


def main(size):
    rows = {}
    with TemporaryDirectory() as folder:
        for number, one_each in enumerate((False, True)):
            write(root := Path(folder, str(number)).resolve(), uwo_tree(size, one_wrapper_each=one_each))
            before = processor_time()
            for name, samples in chain(server(root), watch(root), commands(root)):
                spent = -before + (before := processor_time())
                rows.setdefault(name, []).append(f"{shown(samples)} ({spent / len(samples) * 1000:.0f})")
    print(
        "| Milliseconds, median / 95th percentile (mean processor time) | `scenarios()` | a `@scenario` each |"
    )
    print("|---|---:|---:|")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
