"""A user in a project folder, who runs `uwo` and reads what it prints."""

import json
import shlex

from click.testing import CliRunner

from uwo.cli.orchestrator import main


class User:
    def __init__(self, root, temp):
        self.root = root
        self.temp = temp
        self.stdin = ""
        self.result = None
        self.written = set()

    def run(self, *arguments, env=None):
        before = self._files()
        self.result = CliRunner().invoke(main, arguments, input=self.stdin, env=env, catch_exceptions=False)
        self.written = {path for path, _ in self._files().items() ^ before.items()}
        return self.result

    def type(self, command):
        return self.run(*shlex.split(command))

    def succeed(self, command):
        result = self.type(command + " --format json")
        assert result.exit_code == 0, result.output
        return self.answer

    @property
    def answer(self):
        assert self.result.stdout, self.result.stderr
        return json.loads(self.result.stdout)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def show(self, workflow):
        return self.succeed(f"workflow show {workflow}")

    def evidence(self, workflow, step, outcome="passed"):
        shown = self.show(workflow)
        return {
            "schemaVersion": 1,
            "workflow": shown["workflow"],
            "definitionDigest": shown["digest"],
            "step": step,
            "outcome": outcome,
            "model": "none",
            "summary": "Stated by a test.",
        }

    def promote(self, workflow, evidence):
        self.write("evidence.json", json.dumps(evidence))
        return self.type(f"workflow promote {workflow} --evidence evidence.json --format json")

    def activate(self, workflow):
        for step in ("smoke", "verification"):
            assert self.promote(workflow, self.evidence(workflow, step)).exit_code == 0, self.result.output
        assert self.succeed(f"workflow promote {workflow}")["status"] == "active"

    def _files(self):
        paths = [*self.root.rglob("*"), *self.temp.rglob("*")]
        return {path: path.read_bytes() for path in paths if path.is_file()}
