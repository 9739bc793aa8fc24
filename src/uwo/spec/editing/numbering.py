"""The id that a new item would get."""

import re
from itertools import count
from string import digits

from uwo.spec.graph import Graph
from uwo.spec.model import CRITERION, REQUIREMENT


def next_id(graph: Graph, prefix: str, path: str, line: int) -> str:
    """For a declaration at that place, in the style of its neighbours. A gap is never filled."""
    places = {key: (item.path, item.line) for key, item in graph.items.items()}
    places |= {key: (scenario.path, scenario.line) for key, scenario in graph.named.items()}
    kin = [key for key, place in places.items() if key.startswith(f"{prefix}-") and place != (path, line)]
    above = [key for key in kin if places[key][0] == path and places[key][1] < line]
    model = max(above, key=places.__getitem__, default=None) or next(reversed(kin), f"{prefix}-0")
    model = re.sub(r"(?<=\d)\D+$", "", model)
    stem = model.rstrip(digits)
    width = len(model) - len(stem)
    owners = [item for item in graph.by_kind[REQUIREMENT] if item.path == path and item.line < line]
    if graph.syntax.kinds[prefix] == CRITERION and stem.endswith(".") and owners:
        stem = f"{prefix}-{owners[-1].id.partition('-')[2]}."  # as in AC-3.1 under FR-3
    numbers = [
        int(rest)
        for key in kin
        if key.startswith(stem) and (rest := key[len(stem) :]).isdecimal() and len(rest) < 19
    ]
    taken = {*kin, *(word for word, *place, _ in graph.dangling if place != [path, line])}
    return next(
        name for n in count(max(numbers, default=0) + 1) if (name := f"{stem}{n:0{width}}") not in taken
    )
