"""Finds the plan in a model's answer: bare, fenced or within prose."""

import json
import re
from typing import Any

from uwo.documents.strict_json import DECODER, TOO_DEEP
from uwo.errors import UwoError

_OBJECT_START = re.compile(r'\{\s*["}]')
_PLAN_KEY = re.compile(r'"(?:workstreams|task_type)"', re.IGNORECASE)
_LOOSE_KEY = re.compile(r"""["']?workstreams["']?\s*:\s*\[\s*\{""", re.IGNORECASE)
# Each failure costs a pass over the text, so their number is bounded.
MAX_BROKEN_OBJECTS = 200


def find_plan(answer: str) -> dict[str, Any]:
    objects = _objects(answer)
    if not objects:
        raise UwoError("$: no JSON object was found in the input")
    plans = [found for found in objects if "workstreams" in map(str.casefold, found)] or objects[:1]
    if any(plan != plans[0] for plan in plans):
        raise UwoError("$: more than one plan was found, and they differ")
    return plans[0]


def _objects(answer: str) -> list[dict[str, Any]]:
    objects: list[dict[str, Any]] = []
    position = broken = 0
    while True:
        start = _OBJECT_START.search(answer, position)
        if loose := _LOOSE_KEY.search(answer, position, start.end() if start else len(answer)):
            line = answer.count("\n", 0, loose.start()) + 1
            raise UwoError(f"$: the plan is not valid JSON (line {line}: workstreams lie outside any object)")
        if start is None:
            return objects
        try:
            found, position = DECODER.raw_decode(answer, start.start())
            objects.append(found)
        except json.JSONDecodeError as error:
            broken += 1
            # Whole objects may lie within a broken plan; none of them may pass for the plan.
            cut_off = error.pos >= len(answer.rstrip()) or error.msg.startswith("Unterminated")
            if cut_off or _PLAN_KEY.search(answer, start.start(), error.pos) or broken > MAX_BROKEN_OBJECTS:
                cause = f"line {error.lineno}: {error.msg}"
                raise UwoError(f"$: the plan is cut off or is not valid JSON ({cause})") from None
            position = max(error.pos, start.end())
        except RecursionError:
            raise UwoError(f"$: {TOO_DEEP}") from None
        except ValueError as error:
            raise UwoError(f"$: {error}") from None
