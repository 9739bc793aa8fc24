"""`uwo`."""

from uwo.cli.group import LazyGroup

main = LazyGroup(
    "uwo",
    package=__name__,
    help="Choose the workflow for a request: deterministically, and with a receipt that says why.",
)
