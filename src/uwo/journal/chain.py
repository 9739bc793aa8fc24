"""The journal's format: one JSON event a line, each hashed together with the hash before it."""

import hashlib
import json
import re
from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uwo.documents.document import Document
from uwo.documents.schemas import SCHEMA_VERSION, validated
from uwo.errors import UwoError
from uwo.run.state import Event
from uwo.run.stop import Status, Stop

_HASH_AT_END = re.compile(rb'"hash":"sha256:\w{64}"}\s*$')


@dataclass(frozen=True)
class Chain:
    events: list[Event]
    # Whether a line can be appended as the file is. A crash may have torn its last one.
    is_whole: bool


def link(events: Sequence[Event], fields: Mapping[str, Any]) -> Event:
    """The next event. Its schema is the allow-list: no field of it can hold free text."""
    event = {"seq": len(events) + 1, **fields, "prev": events[-1]["hash"] if events else None}
    event["hash"] = _hash(encode(event).removesuffix(b"}\n"))
    validated(Document("the journal's next event", event), "event")
    return event


def _hash(line_before_hash: bytes) -> str:
    return "sha256:" + hashlib.sha256(line_before_hash).hexdigest()


def encode(event: Event) -> bytes:
    return json.dumps(event, separators=(",", ":")).encode() + b"\n"


def read_chain(content: bytes, name: str) -> Chain:
    lines = content.removeprefix(BOM_UTF8).split(b"\n")
    if not _HASH_AT_END.search(lines[-1]):
        lines.pop()
    events: list[Event] = []
    previous = None
    for number, line in enumerate(filter(None, map(bytes.strip, lines)), start=1):
        try:
            event = json.loads(line.decode())
            if number == 1 and event["schemaVersion"] > SCHEMA_VERSION:
                message = f"{name} was written by a newer release of UWO"
                raise Stop(
                    Status.HALT,
                    "journal-incompatible",
                    message,
                    "uwo --version  # then install a newer release",
                )
            validated(Document(name, event), "event")
            found = _hash(line.rpartition(b',"hash":')[0])
            sound = (event["seq"], event["prev"], event["hash"]) == (number, previous, found)
            sound = sound and line.endswith(f'{found}"}}'.encode())
        except (ValueError, KeyError, TypeError, RecursionError, UwoError):
            sound = False
        if not sound or (number == 1) != (event["event"] == "opened"):
            raise damaged(f"{name}: the chain of hashes breaks at event {number}")
        previous = found
        events.append(event)
    return Chain(events, content.endswith(b"\n") or not content)


def damaged(message: str, reason: str = "journal-damaged") -> Stop:
    return Stop(Status.HALT, reason, message, "uwo clean {run} --force  # its branch is kept")
