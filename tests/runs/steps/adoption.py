import json
from pathlib import Path

import yaml
from pytest_bdd import given, parsers, then

from tests.runs.steps.sessions import program


@given(parsers.parse("Claude Code is version {version}"))
def version_is(shop, version, monkeypatch):
    monkeypatch.setenv("UWO_CLAUDE", str(program(shop, "claude", f"echo '{version} (Claude Code)'")))


@given(parsers.parse('"{file}" also holds `{setting}`'))
def also_holds(shop, file, setting):
    path = shop.root / Path(file).expanduser()
    before = json.loads(path.read_text()) if path.exists() else {}
    shop.write(path, json.dumps(before | yaml.safe_load(f"{{{setting}}}")))


@given(parsers.parse("my Markdown is saved {how}"))
def markdown_saved(shop, how):
    for path in shop.root.rglob("*.md") if "CRLF" in how else ():
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    shop.commit()


@then("every check is ok")
def all_ok(shop):
    assert [check["status"] for check in shop.answer["checks"].values()] == ["ok"] * 8, shop.result.output
    assert (shop.answer["status"], shop.result.exit_code) == ("sound", 0)


@then("the faults are:")
def faults_are(shop, datatable):
    faults = [check for check in shop.answer["checks"].values() if check["status"] == "fault"]
    assert [[fault["check"], fault["reason"]] for fault in faults] == [row[:2] for row in datatable]
    assert all(row[2] in fault["next"] for fault, row in zip(faults, datatable, strict=True))
    assert shop.result.exit_code == 1


@then("the routes are:")
def routes_are(shop, datatable):
    found = [
        [f"{r['path']}:{r['line']}", r["agent"], r["inHard"], r["family"] or ""]
        for r in shop.answer["routes"]
    ]
    assert found == datatable
