"""Chooses one of the project's own agents for a request."""

import re

from uwo.git.repository import Repository
from uwo.routing.request import Request
from uwo.run.stop import Status, Stop, listed
from uwo.workflows.registry import Registry

_NAME = re.compile(r"\A\ufeff?---\s*\n(?:.*\n)*?name:\s*[\"']?([\w.:-]+)")


def choose_specialist(repository: Repository, revision: str, registry: Registry, request: Request) -> str:
    """The agent with all the request's capabilities. Its name in the request counts as one of them."""
    paths = [path for path in repository.files(revision, ".claude/agents") if path.endswith(".md")]
    texts = (content.decode(errors="replace") for content in repository.read_all(revision, paths))
    names = sorted({match[1] for text in texts if (match := _NAME.match(text))})
    agents = {name: {name.lower(), *registry.policy.specialists.get(name, ())} for name in names}

    classification = registry.decide(request).classification
    words = set(re.findall(r"[\w-]+", request.text.lower()))
    offered = {capability for capabilities in agents.values() for capability in capabilities}
    needed = {*(classification.capabilities if classification else ())} or words & offered
    fitting = [name for name in names if needed and needed <= agents[name]]
    named = [name for name in fitting if name.lower() in words]
    if len(named or fitting) == 1:
        return (named or fitting)[0]
    if fitting:
        message = f"{listed(fitting)} all have {listed(sorted(needed))}"
        raise Stop(
            Status.HALT, "specialist-tie", message, f"uwo run REQUEST --capability {fitting[0].lower()}"
        )
    message = (
        f"no committed agent in .claude/agents/ has {listed(sorted(needed)) or 'a capability that is named'}"
    )
    raise Stop(Status.HALT, "no-specialist", message, "uwo schema policy  # see `specialists`")
