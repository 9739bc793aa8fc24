"""The Development invariant: Development runs `default-workflow`.

Nothing here reads a flag, a setting or the environment, so nothing can turn it off.
"""

import re

from uwo.routing.labels import Label

_ROUTES = {
    Label.DEVELOPMENT: "default-workflow",
    Label.INVESTIGATION: "investigation-workflow",
    Label.QUESTION: "direct-answer",
    Label.OPERATIONS: "operations",
    Label.CONSENSUS: "consensus",
}
# A runner would take a leading dash for an option, and dots alone for a folder.
_PLAIN_NAME = re.compile(r"(?!-|\.+$)[A-Za-z0-9._-]+")


def route_for(label: Label) -> str:
    return _ROUTES[label]


def recipe_for(label: Label, suggested: object) -> str:
    """Raises ValueError, with the cause, if the class needs a recipe and has no usable one."""
    if label is Label.DEVELOPMENT:
        return route_for(label)
    recipe = suggested.strip() if isinstance(suggested, str) else suggested
    if recipe is None or recipe == "":
        if label is Label.INVESTIGATION:
            return route_for(label)
        raise ValueError(f"{label} has no default recipe; name one")
    if not isinstance(recipe, str) or not _PLAIN_NAME.fullmatch(recipe):
        raise ValueError("a recipe must be a plain name of letters, digits and ._-")
    return recipe
