"""JSON in which no key is given twice."""

import json
from typing import Any

from uwo.documents.text import MAX_DEPTH
from uwo.errors import UwoError

TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key {key!r} is given twice")
        mapping[key] = value
    return mapping


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


DECODER = json.JSONDecoder(object_pairs_hook=_unique, parse_constant=_refuse_constant)


def parse_json(text: str, name: str, first_line: int = 1) -> Any:
    try:
        value = DECODER.decode(text)
        _check_portable(value, 0)
    except json.JSONDecodeError as error:
        raise UwoError(f"{name}:{first_line + error.lineno - 1}: bad JSON: {error.msg}") from None
    except RecursionError:
        raise UwoError(f"{name}:{first_line}: {TOO_DEEP}") from None
    except UnicodeEncodeError:
        raise UwoError(f"{name}:{first_line}: holds text that is not UTF-8") from None
    except ValueError as error:
        raise UwoError(f"{name}:{first_line}: {error}") from None
    return value


def _check_portable(value: object, depth: int) -> None:
    """Python reads more than other tools do: any depth, half a surrogate pair, a number like 1e999."""
    if depth > MAX_DEPTH:
        raise ValueError(TOO_DEEP)
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, float):
        json.dumps(value, allow_nan=False)
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_portable(item, depth + 1)
