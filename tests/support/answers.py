"""Reads a command's JSON answer."""


def value_at(value, path):
    """`findings.0.rule` names keys and positions."""
    for key in path.split("."):
        value = value[int(key) if isinstance(value, list) else key]
    return value
