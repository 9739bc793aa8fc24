"""`uwo-spec parity`."""

from pathlib import Path

import click

from uwo.terminal import printable


@click.command("parity")
@click.argument("fixtures", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(fixtures: Path | None) -> None:
    """Hold both verifiers to the expected findings of every fixture.

    FIXTURES holds positive/ and negative/, and is by default the project's fixtures/.
    """
    from uwo.spec.config import find_root
    from uwo.spec.parity import check_fixtures

    differences = check_fixtures(fixtures or Path(find_root(None), "fixtures"))
    for case, lines in differences.items():
        for line in lines:
            click.echo(printable(f"{case}: {line}"))
    failed = sum(map(bool, differences.values()))
    verdict = f"parity failed on {failed} of" if failed else "parity holds on all"
    click.echo(f"{verdict} {len(differences)} cases")
    raise SystemExit(1 if failed else 0)
