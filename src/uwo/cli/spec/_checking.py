"""The arguments that `verify` and `baseline` share."""

import click

root_argument = click.argument("root", required=False, type=click.Path(exists=True, file_okay=False))
select_option = click.option(
    "--select", multiple=True, metavar="GROUP_OR_RULE,…", help="Apply only these; never says ready."
)
results_option = click.option(
    "--results",
    multiple=True,
    metavar="FILE",
    help="Check ticked tasks against the file of pytest --uwo-results, JUnit XML or Cucumber JSON.",
)
baseline_option = click.option(
    "--baseline", metavar="FILE", help="The baseline, if it is not uwo-spec.baseline.json in the root."
)
