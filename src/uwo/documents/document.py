"""A value from outside that knows where it came from, so that a fault can point there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from uwo.errors import UwoError

Location = Sequence[str | int]


@dataclass(frozen=True)
class Document:
    name: str
    value: Any
    yaml_text: str | None = None
    packaged: bool = False

    def fault(self, location: Location, cause: str) -> UwoError:
        line = f":{self._locate(location)[0]}" if self.yaml_text else ""
        keys = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
        return UwoError(f"{self.name}{line}: {keys[1:] + ': ' if keys.startswith('.') else ''}{cause}")

    def spelling(self, location: Location) -> str | None:
        """A scalar as the user typed it: `1.10`, where the value is 1.1."""
        return self._locate(location)[1] if self.yaml_text else None

    def _locate(self, location: Location) -> tuple[int, str | None]:
        from uwo.documents.strict_yaml import locate

        return locate(self.yaml_text or "", location)
