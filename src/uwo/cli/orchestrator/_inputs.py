"""The ways in which a request or a JSON file reaches a command."""

import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from uwo.documents.document import Document
from uwo.documents.strict_json import parse_json
from uwo.documents.text import read_stream, read_text
from uwo.errors import UwoError
from uwo.routing.request import Request, read_request
from uwo.routing.tiers import Tier

TIER_CHOICE = click.Choice([tier.value for tier in Tier], case_sensitive=False)

_REQUEST_PARAMETERS = (
    click.argument("words", nargs=-1, metavar="REQUEST"),
    click.option(
        "--request", "file", metavar="FILE", help='A JSON request, {"text": ...}; - is standard input.'
    ),
    click.option("--shape", help="The kind of work, if the words do not tell."),
    click.option("--capability", "capabilities", multiple=True, help="A domain that the work needs."),
    click.option("--tier", type=TIER_CHOICE, help="Raise the side-effect tier."),
    click.option("--scope", multiple=True, metavar="GLOB", help="Paths that the work may change."),
    # Taken only so that it is rejected as a choice of workflow, and not as an unknown option.
    click.option("--workflow", "--selected-workflow", "workflow", hidden=True),
)


def request_parameters(command: Callable[..., None]) -> Callable[..., None]:
    for parameter in reversed(_REQUEST_PARAMETERS):
        command = parameter(command)
    return command


def json_file(name: str) -> Document:
    if name == "-":
        name, text = "standard input", read_stream(sys.stdin.buffer, "standard input")
    else:
        text = read_text(Path(name), name)
    return Document(name, parse_json(text, name))


def request_from(options: Mapping[str, Any]) -> Request:
    hints = {key: value for key, value in options.items() if value not in (None, ())}
    words, file = hints.pop("words", None), hints.pop("file", None)
    if words and file:
        raise UwoError("give the request as words or with --request, not both")
    if not words and not file:
        raise UwoError('give a request, such as "fix the crash on empty input", or --request FILE')
    document = json_file(file) if file else Document("the request", {"text": " ".join(words)})
    given = read_request(document) if file else None
    merged = dict(document.value)
    for key, value in hints.items():
        merged[key] = [*merged.get(key, ()), *value] if isinstance(value, tuple) else value
    if given and given.tier and given.tier.exceeds(Tier(merged["tier"])):
        merged["tier"] = given.tier.value
    # Arguments pass the same checks as a file, so that a packet made from them can be read back.
    return read_request(Document(document.name, parse_json(json.dumps(merged), document.name)))
