import click

from uwo.cli.orchestrator._output import format_option
from uwo.cli.orchestrator._runs import end_on_signals, show, stops_shown, tell
from uwo.conductor.running.demo import REQUEST, demo


@click.command("demo", short_help="Watch a run, with no account and at no cost.")
@format_option
def command(output_format: str) -> None:
    """Run a request through real Claude Code on the scripted model, in a throw-away repository."""
    tell("Claude Code and git are real. The model is scripted, and one of its workers cheats.")
    tell(f'$ uwo run "{REQUEST}"')
    end_on_signals()
    with stops_shown(output_format):
        view = demo(tell)
        for line in ("The commits that changed the code:", *view["log"], ""):
            tell(line)
        show(output_format, view | {"report": None, "next": "uwo install  # in a repository of your own"})
