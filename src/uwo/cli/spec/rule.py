"""`uwo-spec rule`."""

import click

from uwo.errors import UwoError
from uwo.spec.rules.catalog import RULES, explanations, summary_of
from uwo.suggestions import suggest


@click.command("rule")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """Explain a rule, or list them all."""
    texts = explanations()
    if name is None:
        for rule, text in texts.items():
            click.echo(f"{rule:30} {RULES[rule].group:9} {summary_of(text)}")
    elif name.lower() in texts:
        click.echo(f"{name.lower()}\n\n{texts[name.lower()]}")
    else:
        raise UwoError(f"no rule {name!r}; {suggest(name, texts)}")
