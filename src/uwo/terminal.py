"""Text for a terminal, which other people's words must not steer."""

import os
import re
import sys

BOLD, RED, GREEN, YELLOW = 1, 31, 32, 33

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029)
_DIRECTION_OVERRIDES = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_REPLACEMENTS = dict.fromkeys(_CONTROLS + _DIRECTION_OVERRIDES, "\ufffd") | {ord("\t"): " "}


def printable(text: str) -> str:
    """The text as one harmless line. Each character keeps its position."""
    return text if text.isprintable() else text.translate(_REPLACEMENTS)


def styled(text: str, *styles: int) -> str:
    """As `click.style`, for where click is not loaded."""
    return "".join(f"\x1b[{style}m" for style in styles) + f"{text}\x1b[0m"


def complain(error: Exception) -> None:
    print("error: " + "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr, flush=True)


def show(text: str) -> None:
    """Prints and flushes. Only a terminal gets the styles."""
    if os.environ.get("NO_COLOR") or not os.isatty(1):
        text = re.sub(r"\x1b\[\d+m", "", text)
    if sys.stdout:
        encoding = sys.stdout.encoding
        print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
