"""The answer to `graph`: nodes and edges for other programs."""

import re
from collections.abc import Sequence

from uwo.spec.model import CRITERION, DEPENDS, RISK, SCENARIO, TASK
from uwo.spec.questions.atlas import Atlas
from uwo.terminal import printable

# Mermaid's default limits, which GitHub keeps.
MOST_EDGES = 500
MOST_CHARACTERS = 50_000

_LONGEST_TITLE = 60
_SHAPES = {CRITERION: '("{}")', SCENARIO: '(["{}"])', TASK: '[["{}"]]', RISK: '{{{{"{}"}}}}'}
# Mermaid reads HTML, Markdown, maths, icons and addresses in a label.
_ACTIVE = re.compile(r"[!-+/:-@\[-`{-~]|\.(?=[^\W\d])")


def node_link(atlas: Atlas, keys: Sequence[str]) -> dict[str, object]:
    """The form that `networkx.node_link_graph` loads."""
    atlas.titles.prepare({atlas.links.nodes[key].path for key in keys})
    return {
        "version": 1,
        "directed": True,
        "multigraph": False,
        "nodes": [atlas.as_json(key) for key in keys],
        "edges": [
            {"source": source, "relation": relation, "target": target}
            for source, relation, target in atlas.edges_among(keys)
        ],
    }


def mermaid(atlas: Atlas, keys: Sequence[str]) -> str:
    """Arrows run as one reads: from a requirement to what hangs on it, and from a task to the next."""
    names = {key: f"n{number}" for number, key in enumerate(keys, 1)}
    lines = ["flowchart LR"]
    for key, name in names.items():
        title = atlas.title(key)
        title = title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"
        label = printable(" ".join(filter(None, [atlas.label(key) or "Scenario", title])))
        shape = _SHAPES.get(atlas.links.kind(key), '["{}"]')
        lines.append(f"  {name}{shape.format(_ACTIVE.sub(lambda match: f'#{ord(match[0])};', label))}")
    for source, relation, target in atlas.edges_among(keys):
        arrow = "-.->|then|" if relation == DEPENDS else "-.-" if atlas.links.kind(source) == RISK else "-->"
        lines.append(f"  {names[target]} {arrow} {names[source]}")
    return "\n".join(lines)
