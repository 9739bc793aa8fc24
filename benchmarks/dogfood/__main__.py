import json
import os
import sys
from pathlib import Path

import click

from benchmarks.dogfood.arms import compare
from benchmarks.dogfood.stretch import find_stretch
from benchmarks.dogfood.workers import FAULTS, seeded_faults
from uwo.claude.host import find_host
from uwo.cli.orchestrator._output import table
from uwo.cli.orchestrator.report import report_lines
from uwo.git.repository import Repository

# The checks of .ci/run that need no install of the commit, and take under a second.
GATES = {
    "spec": {"run": "python3 -I -S bootstrap/verify.py", "watches": ["features/**"]},
    "lint": {"run": "ruff check --no-cache ."},
    "format": {"run": "ruff format --no-cache --check ."},
}
_JUDGED = {
    "commits": "commits",
    "exactCommits": "equal to the real commit",
    "redCommits": "red by the real gates",
}


@click.command()
@click.option("--changes", type=click.IntRange(15), default=18, show_default=True)
@click.option("--seed", default=1, show_default=True, help="Places the faults.")
@click.option("--no-faults", is_flag=True, help="Seed none. Both arms must then end on the real tree.")
@click.option(
    "--live", is_flag=True, help="Use your own model and account, with no seeded fault. It costs money."
)
@click.option(
    "--max-cost", type=click.IntRange(1), default=25, show_default=True, help="Dollars for each live arm."
)
@click.option("--json", "as_json", is_flag=True)
def main(changes, seed, no_faults, live, max_cost, as_json):
    """Build a stretch of this repository's history with UWO, and with direct agents."""
    if live:
        click.confirm(
            f"This spends up to about ${2 * max_cost} on your account. Go on?", abort=True, err=True
        )
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    stretch = find_stretch(Repository(Path(__file__).parent), GATES, changes)
    faults = {} if live or no_faults else seeded_faults(stretch, seed)
    result = compare(stretch, faults, live_dollars=max_cost if live else None)
    model = "live" if live else "scripted"
    if as_json:
        print(
            json.dumps(
                {"model": model, "claudeCode": find_host().version, "faults": faults, **result}, indent=2
            )
        )
        return
    print(f"Claude Code {find_host().version}, {model.upper()} model\n")
    for number, change in enumerate(stretch.changes, start=1):
        fault = f"  [its first worker {FAULTS[faults[number]]}]" if number in faults else ""
        print(f"{number:2}. {change.subject} (files: {len(change.paths)}){fault}")
    judged = [arm["git"] for arm in result.values()]
    rows = [[label, *(str(arm[key]) for arm in judged)] for key, label in _JUDGED.items()]
    rows.append(["wrong files at the end", *(str(len(arm["wrongFiles"])) for arm in judged)])
    print("", *report_lines(result), "", *table([["FROM GIT", "UWO", "DIRECT AGENTS"], *rows]), sep="\n")
    for name, arm in result.items():
        print(f"wrong under {name}:", ", ".join(arm["git"]["wrongFiles"]) or "none")


main()
