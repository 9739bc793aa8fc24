"""The scenarios that stand behind an id."""

from uwo.errors import UwoError
from uwo.spec.graph import Graph
from uwo.spec.ids import plain_hyphens
from uwo.spec.model import KINDS, RISK, Scenario

ScenarioKey = tuple[str, str]  # feature file and name, which is all that a test run knows a scenario by


def find_id(graph: Graph, typed: str) -> str:
    """The graph's key for an id as a person types it."""
    if len(found := graph.find(typed)) == 1:
        return found[0]
    if found:
        raise UwoError(f"{typed} is in {len(found)} specs; name one, such as {' or '.join(found[:3])}")
    word = plain_hyphens(typed).upper().removeprefix("@")
    from uwo.spec.rules.near_ids import NearIds

    meant = NearIds(graph.kinds, lambda _: False).to(word, KINDS)
    raise UwoError(f"{typed} is not declared in the spec" + f"; did you mean {meant}?" * bool(meant))


def links_of(graph: Graph, key: str) -> list[str]:
    """The ids that tag an item's scenarios. A risk has those of whatever it covers."""
    links, pending, seen = list[str](), [key], {key}
    for current in pending:
        if graph.kinds[current] == RISK:
            pending += (new := [other for other in graph.covers.get(current, ()) if other not in seen])
            seen.update(new)
        else:
            links += graph.reach(current)
    return links


def scenarios_of(graph: Graph, key: str) -> list[Scenario]:
    found = {id(each): each for link in links_of(graph, key) for each in graph.tagged.get(link, ())}
    return list(found.values())
