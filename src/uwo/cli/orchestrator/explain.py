from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from uwo.cli.orchestrator._decisions import report, summary
from uwo.cli.orchestrator._inputs import request_from, request_parameters
from uwo.cli.orchestrator._output import format_option, table
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.routing.cues import Kind
from uwo.routing.decision import Decision
from uwo.routing.resolver import Verdict

_MEANINGS = {
    Kind.ASK: "asks for {}",
    Kind.SIGN: "suggests {}",
    Kind.ACTION: "asks for the outward action {}",
    Kind.NEGATED: "{} is negated, so it does not count",
    Kind.MENTIONED: "{} is only spoken of, so it does not count",
    Kind.CAPABILITY: "needs the capability {}",
    Kind.BAN: "forbids changes",
}


@click.command("explain", short_help="Show why a request got its workflow.")
@request_parameters
@format_option
def command(output_format: str, **options: Any) -> None:
    """Show which words decided, and why each other workflow lost."""
    request = request_from(options)
    decision = load_registry(Project.around(Path.cwd())).decide(request)
    details = _details(decision) if output_format == "text" else ()
    report(output_format, summary(decision) | {"receipt": decision.receipt}, details)


def _details(decision: Decision) -> Iterator[str]:
    cues = decision.classification.cues if decision.classification else ()
    verdicts, chosen = decision.resolution.verdicts, decision.resolution.chosen
    # The near misses are what a reader looks for, so they come first.
    losers = sorted(
        (v for v in verdicts if v.rejected), key=lambda v: ("shape" in v.rejected, -len(v.matched))
    )
    sections: dict[str, Sequence[Sequence[str]]] = {
        "Words": [(f'"{c.words}"', _MEANINGS[c.kind].format(c.subject), f"rule: {c.rule}") for c in cues],
        "Matched": [(v.workflow, ", ".join(v.matched)) for v in verdicts if not v.rejected],
        "Models": list(chosen.models.items()) if chosen else [],
        "Lost": [(verdict.workflow, _causes(verdict)) for verdict in losers],
    }
    for title, rows in sections.items():
        if rows:
            yield from ("", title, *table(rows, indent="  "))


def _causes(verdict: Verdict) -> str:
    return "; ".join(f"{predicate}: {cause}" for predicate, cause in verdict.rejected.items())
