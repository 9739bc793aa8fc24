"""Faults that stop a command before it has an answer."""


class UwoError(Exception):
    """A wrong call, input or configuration. The message names the cause and is shown as it is."""
