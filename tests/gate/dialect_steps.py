"""Steps for specs that only the production checker reads."""

import json
import shutil

from pytest_bdd import given, parsers, then

from tests.support.projects import REPOSITORY, UWO_SPEC, run


def report(root):
    process = run([*UWO_SPEC, "verify", "--format", "json"], root)
    assert not process.stderr
    return json.loads(process.stdout)


@given(parsers.parse('the specs of the fixture "{case}"'))
def _(root, case):
    shutil.copytree(REPOSITORY / "fixtures" / case, root, dirs_exist_ok=True)


@then(parsers.re(r'the causes reported are "(?P<expected>.*)"'))
def _(root, expected):
    causes = [
        f"{finding['rule']} {finding['subject']} {finding['path'].rpartition('/')[2]}:{finding['line']}"
        for finding in report(root)["findings"]
        if finding["cause"] is None and "step" not in finding["rule"]
    ]
    assert "; ".join(causes) == expected


@then("the report is the same with CRLF, a BOM and no-break spaces in its Markdown")
def _(root):
    before = report(root)
    for file in root.rglob("*.md"):
        text = "\ufeff" + file.read_text(encoding="utf-8").replace("# ", "#\xa0").replace("- ", "-\xa0")
        file.write_text(text, encoding="utf-8", newline="\r\n")
    assert report(root) == before
