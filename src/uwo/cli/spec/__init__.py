"""`uwo-spec`."""

from uwo.cli.group import LazyGroup

main = LazyGroup(
    "uwo-spec",
    package=__name__,
    help="Prove that a spec is whole: requirement, criterion, scenario, task and pytest-bdd wrapper.",
)
