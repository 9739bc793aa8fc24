"""A stand-in for the model, on loopback, that real Claude Code talks to. It costs nothing."""

import json
import os
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from uwo.claude.dispatcher import NAME
from uwo.claude.launch import LAUNCH_PROMPT, SCRIPTED_MARK
from uwo.run.packets import PACKET_MARK


@dataclass(frozen=True)
class Call:
    tool: str
    input: Mapping[str, Any]


@dataclass(frozen=True)
class ApiError:
    message: str


Reply = Call | ApiError | str


@dataclass(frozen=True)
class Turn:
    """One request to the model."""

    body: Mapping[str, Any]
    # None in the main conversation.
    agent: str | None

    @property
    def tools(self) -> dict[str, Any]:
        return {tool["name"]: tool.get("input_schema") for tool in self.body.get("tools", ())}

    @property
    def step(self) -> int:
        """How often the model has spoken in this conversation."""
        return sum(message["role"] == "assistant" for message in self.body["messages"])

    @property
    def text(self) -> str:
        return "\n".join(block["text"] for block in self._blocks("text"))

    @property
    def tool_results(self) -> list[Mapping[str, Any]]:
        return self._blocks("tool_result")

    @property
    def packet(self) -> dict[str, Any] | None:
        """The task packet, if this is one of UWO's workers."""
        _, mark, rest = self.text.partition(PACKET_MARK)
        return json.JSONDecoder().raw_decode(rest.lstrip())[0] if mark and self.agent else None

    def _blocks(self, kind: str) -> list[Mapping[str, Any]]:
        contents = (m["content"] for m in self.body["messages"] if m["role"] != "assistant")
        lists = ([{"type": "text", "text": c}] if isinstance(c, str) else c for c in contents)
        return [block for blocks in lists for block in blocks if block["type"] == kind]


Script = Callable[[Turn], Reply]
Worker = Callable[[dict[str, Any], Turn], Sequence[Reply]]


def playing(worker: Worker) -> Script:
    """A model that launches each wave, and whose workers say in turn what `worker` lists for their packet."""

    def script(turn: Turn) -> Reply:
        if packet := turn.packet:
            replies = worker(packet, turn)
            return replies[turn.step] if turn.step < len(replies) else "I have nothing more to say."
        launching = turn.step == 0 and LAUNCH_PROMPT in turn.text
        return Call("Workflow", {"name": NAME}) if launching else "Done."

    return script


def write(packet: Mapping[str, Any], path: str, content: str) -> list[Reply]:
    """Claude Code lets a worker overwrite only a file that it has read."""
    file = {"file_path": os.path.join(packet["worktree"], path)}
    return [Call("Read", file), Call("Write", file | {"content": content})]


def answer(summary: str = "Done, by the scripted model.", **fields: Any) -> Call:
    return Call("StructuredOutput", {"status": "done", "summary": summary, **fields})


@contextmanager
def scripted_model(script: Script, home: Path) -> Iterator[dict[str, str]]:
    """Serves the script, and gives the whole environment for a Claude Code that can reach nothing else."""
    server = _Server(script)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    home.mkdir(parents=True, exist_ok=True)
    try:
        yield {
            **{name: os.environ[name] for name in ("PATH", "LANG", "UWO_CLAUDE") if name in os.environ},
            "HOME": str(home),
            "ANTHROPIC_API_KEY": "scripted",
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{server.server_port}",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_MAX_RETRIES": "0",
            SCRIPTED_MARK: "1",
        }
    finally:
        server.shutdown()
        server.server_close()
    if server.faults:
        raise server.faults[0]


class _Server(ThreadingHTTPServer):
    def __init__(self, script: Script) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.faults: list[Exception] = []


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_POST(self) -> None:
        # Claude Code may be ended in mid-request.
        with suppress(ConnectionError, json.JSONDecodeError):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            try:
                reply = self.server.script(Turn(body, self.headers.get("x-claude-code-agent-id")))
            except Exception as fault:
                self.server.faults.append(fault)
                reply = ApiError("the script failed")
            if isinstance(reply, ApiError):
                error = {"type": "invalid_request_error", "message": reply.message}
                self._send(400, "application/json", json.dumps({"type": "error", "error": error}))
            else:
                events = (
                    f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in _events(reply, body["model"])
                )
                self._send(200, "text/event-stream", "".join(events))

    def _send(self, status: int, kind: str, text: str) -> None:
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps requests off the terminal."""


def _events(reply: Call | str, model: str) -> list[dict[str, Any]]:
    unique = uuid.uuid4().hex
    block: dict[str, Any]
    if isinstance(reply, Call):
        block = {"type": "tool_use", "id": f"toolu_{unique}", "name": reply.tool, "input": {}}
        delta, reason = {"type": "input_json_delta", "partial_json": json.dumps(reply.input)}, "tool_use"
    else:
        block, delta, reason = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply}, "end_turn"
    message = {"id": f"msg_{unique}", "type": "message", "role": "assistant", "model": model, "content": []}
    return [
        {"type": "message_start", "message": message | {"usage": {"input_tokens": 100, "output_tokens": 1}}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 10}},
        {"type": "message_stop"},
    ]
