"""The published JSON Schemas, and messages that say how a document breaks one."""

import json
from functools import cache
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError

from uwo.data import PACKAGED
from uwo.documents.document import Document
from uwo.documents.strict_yaml import parse_yaml
from uwo.errors import UwoError
from uwo.suggestions import nearest, suggest

SCHEMA_VERSION = 1
NAMES = (
    *("workflow", "rules", "policy", "profiles", "evidence", "request", "receipt", "packet"),
    *("event", "manifest", "task", "integration", "grant"),
    *("audit", "proof"),
)
_TYPES = {"string": "text", "integer": "a whole number", "array": "a list", "object": "a mapping"}


def schema(name: str) -> dict[str, Any]:
    """A schema that stands alone: the shared definitions that it uses are written in place."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_inline(_source(name))}


def validated(document: Document, name: str) -> Document:
    validator = _validator(name)
    try:
        if validator.is_valid(document.value):
            return document
        errors = list(validator.iter_errors(document.value))
    except ValueError:
        # Python passes on the undecodable bytes of an argument as surrogates.
        raise document.fault([], "holds text that is not UTF-8") from None
    version = document.value.get("schemaVersion") if isinstance(document.value, dict) else None
    if isinstance(version, int) and version > SCHEMA_VERSION:
        raise document.fault(["schemaVersion"], f"{version} is for a newer release of UWO; upgrade it")
    # A mistyped key explains the missing one, so it comes first.
    error = min(errors, key=lambda e: e.kind.name != "additionalProperties")
    raise _explain(error, document, name)


def load_yaml(text: str, name: str, schema_name: str, *, packaged: bool = False) -> Document:
    return validated(Document(name, parse_yaml(text, name), text, packaged), schema_name)


@cache
def _source(name: str) -> Any:
    return parse_yaml((PACKAGED / "schemas" / f"{name}.yaml").read_text("utf-8"), name)


def _inline(node: Any) -> Any:
    if isinstance(node, list):
        return [_inline(item) for item in node]
    if not isinstance(node, dict):
        return node
    own = {key: _inline(value) for key, value in node.items() if key != "$ref"}
    if "$ref" not in node:
        return own
    file, _, part = node["$ref"].partition("#/")
    return {**_inline(_source(file)[part] if part else _source(file)), **own}


@cache
def _validator(name: str) -> Draft202012Validator:
    return Draft202012Validator(schema(name))


def _explain(error: ValidationError, document: Document, name: str) -> UwoError:
    location, kind, facts = error.instance_path, error.kind.name, error.kind.as_dict()
    rule: Any = schema(name)
    for step in error.schema_path[:-1]:
        rule = rule[step]
    found = document.spelling(location) or json.dumps(error.instance, ensure_ascii=False)
    found = found if len(found) <= 60 else found[:60] + "…"
    if kind == "additionalProperties":
        key = facts["unexpected"][0]
        match = nearest(key, rule["properties"])
        advice = f"did you mean {match}?" if match else f"see `uwo schema {name}`"
        return document.fault([*location, key], f"unknown key; {advice}")
    if kind == "not":
        cause = rule["description"]
    elif kind == "required":
        cause = f"the key {facts['property']} is missing"
    elif kind == "enum":
        cause = f"{found} is unknown; {suggest(str(error.instance), facts['options'])}"
    elif kind == "propertyNames":
        cause = f"the name {facts['error'].instance!r} must be {rule['title']}"
    elif kind == "pattern" or (kind == "type" and "pattern" in rule):
        cause = f"expected {rule.get('title', 'another value')}, found {found}"
    elif kind == "type":
        cause = f"expected {' or '.join(_TYPES.get(t, t) for t in facts['types'])}, found {found}"
    elif kind == "const" and error.instance == str(rule["const"]):
        cause = f"expected the number {rule['const']}, without quotes"
    elif kind == "maxLength":
        cause = f"longer than the limit of {facts['limit']} characters"
    else:
        cause = error.message[:200]
    if kind == "type" and "string" in facts["types"] and isinstance(error.instance, int | float):
        cause += " (without quotes, that is not text)"
    return document.fault(location, cause)
