from dataclasses import asdict
from pathlib import Path

import click

from uwo.cli.orchestrator._output import emit, format_option
from uwo.cli.orchestrator._runs import end_on_signals
from uwo.conductor.adoption.doctor import examine
from uwo.git.repository import Repository


@click.command("doctor", short_help="Check the set-up, and say how to mend each fault.")
@click.option("--skip-gates", is_flag=True, help="Do not run the gates, which may take long.")
@format_option
def command(skip_gates: bool, output_format: str) -> None:
    """Check Claude Code, the install, the settings, the hooks, the proof and the gates. It costs nothing."""
    end_on_signals()
    findings = []
    for finding in examine(Repository(Path.cwd()), run_gates=not skip_gates):
        findings.append(finding)
        if output_format == "text":
            headline, *details = finding.message.split("\n")
            details += [f"mend: {finding.next}"] * bool(finding.next)
            lines = [
                f"{finding.status:<9}{finding.check:<13}{headline}",
                *(" " * 22 + line for line in details),
            ]
            emit(output_format, None, lines)
    faults = [finding for finding in findings if finding.status == "fault"]
    result = {"status": "faulty" if faults else "sound", "checks": {f.check: asdict(f) for f in findings}}
    emit(output_format, result, ["", f"{len(faults) or 'no'} fault{'s' * (len(faults) > 1)} found"])
    if faults:
        raise click.exceptions.Exit(1)
