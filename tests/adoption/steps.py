"""Steps that use the shipped hook and the manual's workflow."""

import re

import yaml
from pytest_bdd import parsers, when

from tests.gate.output_steps import command_line
from tests.support.projects import REPOSITORY, run


@when("the pre-commit hook runs", target_fixture="process")
def _(root):
    [hook] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_bytes())
    staged = ["spec/library.md"] * hook.get("pass_filenames", True)
    return run(command_line(hook["entry"]) + staged, root)


@when(parsers.parse("the last {count:d} commands of the manual's workflow run"), target_fixture="process")
def _(root, count):
    [workflow] = re.findall(
        r"```yaml\n(name:.*?)```", (REPOSITORY / "docs/adoption.md").read_text("utf-8"), re.S
    )
    [job] = yaml.safe_load(workflow)["jobs"].values()
    return [run(command_line(step["run"]), root) for step in job["steps"][-count:]][-1]
