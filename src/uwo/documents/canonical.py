"""Content addresses that do not depend on how a value was written down."""

import hashlib
import json


def digest(value: object) -> str:
    """SHA-256 of the value as JSON with sorted keys, no spaces and only ASCII."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False)
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()
