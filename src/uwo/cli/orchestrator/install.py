from pathlib import Path

import click

from uwo.cli.orchestrator._output import emit, format_option, table
from uwo.conductor.adoption.modes import current
from uwo.conductor.install import POLICY, install
from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.enforcement.records import PROVE, doubt, read_proof
from uwo.git.repository import Repository


@click.command("install", short_help="Add UWO to this repository.")
@format_option
def command(output_format: str) -> None:
    """Add the /uwo skill, the dispatcher, the hooks and a policy with the gates that are found here.

    Over an older install, it keeps the mode, your settings and the journals.
    """
    project = Project.around(Path.cwd())
    changed = install(project)
    gates = {name: gate.run for name, gate in load_registry(project).policy.gates.items()}
    following = 'git add .uwo .claude && git commit -m "Set up UWO"' if changed else None
    lines = [f"wrote {name}" for name in changed] or ["UWO is installed, and up to date"]
    if gates:
        lines += ["", f"Gates, from {POLICY}:", *table(list(gates.items()), indent="  ")]
    else:
        lines += [
            "",
            f"No gate was found. Name one under `gates` in {POLICY}, or no change can be integrated.",
        ]
    mode = current(project).mode
    lines += ["", f"Enforcement is {mode}; see `uwo enforce --help`."]
    if mode == "hard" and (note := doubt(read_proof(str(Repository(project.root).git_folder)), {})):
        lines.append(f"But {note}.")
        following = " && ".join(filter(None, [PROVE, following]))
    lines += ["", f"next: {following}"] * bool(following)
    result = {"status": "installed", "changed": changed, "gates": gates, "mode": mode, "next": following}
    emit(output_format, result, lines)
