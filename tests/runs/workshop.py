"""A developer in a throw-away repository, with real git, real Claude Code and a scripted model."""

import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import yaml
from click.testing import CliRunner

from uwo.claude.host import bundled
from uwo.cli.orchestrator import main

BIN = Path(sys.executable).parent
FILES = {
    "README.md": "A smal shop.\n",
    "src/app.py": "state = 'sound'\n",
    "src/prices.py": "tax = 20\n",
    "app.py": "state = 'sound'\n",
    "docs/guide.md": "How to shop.\n",
    "check.sh": "! grep -rn broken src\n",
}
# The workers of a scenario get a shell, so that they can do what a careless or cheating one would.
POLICY = {
    "schemaVersion": 1,
    "gates": {"check": "sh check.sh"},
    "test": "sh {test}",
    "tools": {tier: ["Read", "Write", "Bash"] for tier in ("read-only", "workspace-write", "external")},
}


class Workshop:
    def __init__(self, root, cast):
        self.root, self.cast = root, cast
        self.home = Path(os.environ["HOME"])
        self.result = self.process = self.base = None

    def shell(self, command, check=True):
        done = subprocess.run(command, shell=True, cwd=self.root, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stdout + done.stderr
        return done.stdout.strip()

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def commit(self):
        self.base = self.shell(
            "git add -A && git commit -q --no-verify --allow-empty -m Work && git rev-parse HEAD"
        )

    def create(self, files=FILES):
        self.shell("git init -q -b main && git config user.name Dev && git config user.email dev@example.com")
        for name, content in files.items():
            self.write(name, content)

    def set_up(self, files=FILES, policy=POLICY):
        self.create(files)
        self.write(".uwo/policy.yaml", yaml.safe_dump(policy))
        assert self.uwo("install").exit_code == 0, self.result.output
        self.commit()

    def amend_policy(self, **fields):
        path = self.root / ".uwo/policy.yaml"
        path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | fields))
        self.commit()

    def uwo(self, command, **options):
        """In this process, which is quicker than a new one."""
        handlers = {
            number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        }
        os.chdir(self.root)
        try:
            self.result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False, **options)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
        return self.result

    def json(self, command, **options):
        self.uwo(f"{command} --format json", **options)
        return self.answer

    @property
    def answer(self):
        assert self.result.stdout, self.result.stderr
        return json.loads(self.result.stdout)

    def start(self, command, program=(str(BIN / "uwo"),), **options):
        """In a process of its own, which can be interrupted or killed."""
        options = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        } | options
        self.process = subprocess.Popen(
            [*program, *shlex.split(command)], cwd=self.root, text=True, start_new_session=True, **options
        )
        return self.process

    def claude(self, prompt, *options):
        """A headless session of the user's, in the project."""
        command = [bundled(), "-p", prompt, "--permission-mode", "dontAsk", *options]
        return subprocess.run(
            command, cwd=self.root, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120
        )

    @property
    def run(self):
        """The id of the latest run."""
        if not self.journals:
            return self.answer["run"]
        return max(
            self.journals, key=lambda path: json.loads(path.read_text().split("\n")[0])["at"]
        ).parent.name

    @property
    def journals(self):
        return list(self.root.glob(".git/uwo/runs/*/journal.jsonl"))

    @property
    def folder(self):
        return self.root / ".git/uwo/runs" / self.run

    def events(self, kind=None):
        events = map(json.loads, (self.folder / "journal.jsonl").read_text().splitlines())
        return [event for event in events if kind in (None, event["event"])]

    def changed(self, revision):
        """The paths that differ from the last commit of the scenario's own, journals aside."""
        output = self.shell(
            f"git diff -z --no-renames --name-only {self.base} {revision} -- . ':!.uwo/journal'"
        )
        return sorted(filter(None, output.split("\0")))

    def processes(self):
        """All that were started in this scenario's own HOME."""
        found = []
        for process in psutil.process_iter():
            try:
                if process.pid != os.getpid() and process.environ().get("HOME") == str(self.home):
                    found.append(process)
            except (psutil.Error, OSError):
                continue
        return found
