"""Keeps other people's text from steering a terminal."""

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029)
_DIRECTION_OVERRIDES = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_REPLACEMENTS = dict.fromkeys(_CONTROLS + _DIRECTION_OVERRIDES, "\ufffd") | {ord("\t"): " "}


def printable(text: str) -> str:
    """The text as one harmless line. Each character keeps its position."""
    return text if text.isprintable() else text.translate(_REPLACEMENTS)
