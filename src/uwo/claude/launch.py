"""One headless Claude Code, which runs one wave. Its folder holds all that a resume needs to know of it."""

import json
import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uwo.claude import guard
from uwo.claude.dispatcher import NAME
from uwo.claude.host import Host
from uwo.files import replace_file
from uwo.processes import Processes
from uwo.run.packets import Trace

LAUNCH_PROMPT = (
    f'The user has authorized this workflow. Call the Workflow tool once, with exactly {{"name": "{NAME}"}}; '
    "a hook supplies its arguments. Use no other tool. When it has ended, reply with one word."
)
SCRIPTED_MARK = "UWO_SCRIPTED"
_HOOKED = {"PreToolUse": "*", "WorktreeCreate": "*", "PostToolUse": "Bash", "PostToolUseFailure": "Bash"}


@dataclass(frozen=True)
class Terms:
    """What one launch may use."""

    model: str
    tools: Sequence[str]
    seconds: float
    cost: float
    environment: Mapping[str, str]


@dataclass(frozen=True)
class Launch:
    folder: Path

    def prepare(self, wave: Mapping[str, Any], arguments: Mapping[str, Any]) -> None:
        replace_file(self.folder / "input.json", json.dumps({"name": NAME, "args": arguments}).encode())
        replace_file(self.folder / "wave.json", json.dumps(wave).encode())

    def start(
        self, host: Host, processes: Processes, cwd: Path, terms: Terms, tick: Callable[[], None]
    ) -> bool:
        """False if the time ran out. The exit status of Claude Code says nothing about the wave."""
        wave = self.wave
        assert wave
        hook = shlex.join([sys.executable, "-I", "-S", guard.__file__, str(self.folder)])
        entry = {"type": "command", "command": f"{hook} || exit 2", "onFailure": "block"}
        hooks = {event: [{"matcher": matcher, "hooks": [entry]}] for event, matcher in _HOOKED.items()}
        names = {rule.partition("(")[0] for rule in terms.tools}
        built_in = sorted(name for name in names if not name.startswith("mcp__"))
        command = [
            *(host.path, "-p", LAUNCH_PROMPT, "--session-id", wave["session"], "--model", terms.model),
            *("--max-turns", "1", "--max-budget-usd", f"{terms.cost:.6f}", "--permission-mode", "dontAsk"),
            *("--output-format", "stream-json", "--verbose"),
            *("--settings", json.dumps({"hooks": hooks, "disableAllHooks": False})),
            *(["--strict-mcp-config"] if len(built_in) == len(names) else []),
            *(
                "--tools",
                ",".join(["Workflow", *built_in]),
                "--allowedTools",
                f"Workflow({NAME})",
                *terms.tools,
            ),
        ]
        environment = {
            **terms.environment,
            # By default a headless session kills its workflow ten minutes after its own last turn.
            "CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS": "0",
            "CLAUDE_CODE_WORKFLOW_MAX_CONCURRENT_AGENTS": str(len(wave["workers"])),
        }
        with (self.folder / "output.jsonl").open("ab") as output:
            return processes.run(command, cwd, output, terms.seconds, environment, tick) is not None

    @property
    def wave(self) -> dict[str, Any] | None:
        wave: dict[str, Any] | None = _read(self.folder / "wave.json")
        return wave

    @property
    def native_folder(self) -> Path | None:
        """Where Claude Code journals the one launch that the guard let through."""
        if not (claim := _read(self.folder / "claimed.json")):
            return None
        found = list(Path(claim["transcript"]).with_suffix("").glob("subagents/workflows/*/journal.jsonl"))
        return found[0].parent if len(found) == 1 else None

    def placed(self, number: int) -> bool:
        return (self.folder / f"placed-{number}.json").exists()

    def traces(self) -> list[Trace] | None:
        """None if workers were started, and nothing tells what became of them."""
        if not (native := self.native_folder):
            return None if any(self.folder.glob("placed-*")) else []
        lines = _lines(native / "journal.jsonl")
        traces = []
        for start in (line for line in lines if line.get("type") == "started"):
            own = [line for line in lines if line.get("agentId") == start.get("agentId")]
            results = tuple(line.get("result") for line in own if line.get("type") == "result")
            failed = any(line.get("type") == "failed" for line in own)
            worktree = Path(start["worktree"]).name if start.get("worktree") else None
            traces.append(Trace(start.get("label", ""), worktree, results, failed))
        return traces

    def trespasses(self) -> list[str]:
        return sorted({path for record in self.folder.glob("trespass-*") for path in _read(record)})

    def cost(self) -> float:
        results = (line for line in _lines(self.folder / "output.jsonl") if line.get("type") == "result")
        return max((float(line.get("total_cost_usd") or 0) for line in results), default=0)

    def last_words(self) -> str:
        """What Claude Code said, for a wave that did not go as planned."""
        said = []
        if native := self.native_folder:
            record = _read(native.parents[2] / "workflows" / f"{native.name}.json") or {}
            said += [record.get("error"), *record.get("logs", ())]
        if not any(said):
            lines = _lines(self.folder / "output.jsonl")
            said = [
                line.get("result") or line.get("text") for line in lines if line["type"] in ("result", "text")
            ]
        return "\n".join(dict.fromkeys(str(words) for words in said if words))[-2000:]


def _read(path: Path) -> Any:
    with suppress(FileNotFoundError, ValueError):
        return json.loads(path.read_bytes())
    return None


def _lines(path: Path) -> list[dict[str, Any]]:
    lines = []
    for line in path.read_bytes().splitlines() if path.exists() else ():
        try:
            value = json.loads(line)
        except ValueError:
            value = None
        # A torn line, or a message on standard error.
        is_event = isinstance(value, dict) and "type" in value
        lines.append(value if is_event else {"type": "text", "text": line.decode(errors="replace")})
    return lines
