"""`uwo`."""

from uwo.cli.group import LazyGroup

main = LazyGroup(
    "uwo",
    package=__name__,
    help="Turn a request into integrated, evidenced work on Claude Code.",
)
