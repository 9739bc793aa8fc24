"""`uwo-spec`."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["verify"]:
        from uwo.cli.spec._verifying import verify_and_exit

        verify_and_exit(sys.argv[2:])
    from uwo.cli.group import LazyGroup

    help = "Prove that a spec is whole: requirement, criterion, scenario, task and pytest-bdd wrapper."
    LazyGroup("uwo-spec", package=__name__, help=help)()
