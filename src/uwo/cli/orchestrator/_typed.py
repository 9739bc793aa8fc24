"""Reads what the user typed after `/uwo` as a command line. A request's own quotes and dashes stay text."""

import re

_VALUE = r"""(?:"([^"]*)"|'([^']*)'|(\S+))"""
_WITH_VALUE = "scope|shape|capability|tier|consent|fix|known-red|workflow|selected-workflow"
_OPTION = re.compile(rf"\s*(?:(--tasks|--dry-run)|(--(?:{_WITH_VALUE}))(?:=|\s+){_VALUE})(?=\s|$)")
_RESUME = re.compile(
    r"\s*resume(?:\s+((?:uwo/)?(?=\S*\d)[0-9a-f][0-9a-f-]{3,})(?=\s|$)|(?=\s*$|\s+--))", re.IGNORECASE
)


def command_line(typed: str) -> tuple[str, list[str]]:
    """The command's name and its arguments. Options come before the request."""
    resume = _RESUME.match(typed)
    options, at = [], resume.end() if resume else 0
    while match := _OPTION.match(typed, at):
        options += [part for part in match.groups() if part is not None]
        at = match.end()
    words = [word for word in (resume and resume[1], typed[at:].strip()) if word]
    return "resume" if resume else "run", [*options, "--", *words]
