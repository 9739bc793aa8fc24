"""`uwo`."""

from uwo.cli.group import LazyGroup

main = LazyGroup(
    "uwo",
    package=__name__,
    commands=("classify", "explain", "prepare", "workflow", "schema", "build-workstreams-config"),
    help="Choose the workflow for a request: deterministically, and with a receipt that says why.",
)
