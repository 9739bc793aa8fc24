import hashlib
import json
import os
import shutil
import stat
import subprocess
import sys

from pytest_bdd import given, parsers, then, when

CHANGES = {
    "rules": (".uwo/rules/own.yaml", "schemaVersion: 1\ncapabilities: {sql: [sql]}"),
    "policy": (".uwo/policy.yaml", "schemaVersion: 1\nscope: [src/**]"),
    "profiles": (".uwo/profiles.yaml", "schemaVersion: 1\nprofiles: {deep: {cost: 9}}"),
}


def content_digest(receipt):
    content = {key: value for key, value in receipt.items() if key != "digest"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


def git(user, *arguments):
    environment = {"PATH": os.environ["PATH"], "HOME": str(user.temp), "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.check_output(["git", *arguments], cwd=user.root, env=environment, text=True)


@given(
    "a copy of the project with files renamed, commented, and saved with CRLF and a BOM",
    target_fixture="copy",
)
def copy_of_project(user):
    user.write(".uwo/rules/a.yaml", "schemaVersion: 1\ncapabilities: {sql: [query]}\n")
    user.write(".uwo/rules/b.yaml", "schemaVersion: 1\ncapabilities: {sql: [quer*]}\n")
    copy = shutil.copytree(user.root, user.root.with_name("копия проекта"))
    for number, path in enumerate(sorted(copy.glob(".uwo/*/*"), reverse=True)):
        text = path.read_text()
        if path.suffix == ".yaml":
            path, text = path.rename(path.with_name(f"{number}.yml")), f"# A note.\n\n{text}"
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    return copy


@when(
    "each explains the same two-line request in its own process, hash seed and line ending",
    target_fixture="outputs",
)
def explain_twice(user, copy):
    def explain(folder, seed, newline, output_format):
        command = [sys.executable, "-c", "from uwo.cli.orchestrator import main; main()", "explain"]
        command += [f"fix the query{newline}и добавь тест", "--format", output_format]
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True).stdout

    cases = [(user.root, "1", "\n"), (copy, "2", "\r\n"), (copy, "3", "\n")]
    return {explain(*case, "json") + explain(*case, "text") for case in cases}


@then("both print the same bytes, with no path in them")
def same_bytes(user, outputs):
    (output,) = outputs
    assert b'"digest": "sha256:' in output
    assert b"second@1.0.0" in output
    assert bytes(user.root.parent) not in output


@then("the output has the rows:")
def has_rows(user, datatable):
    lines = user.result.stdout.splitlines()
    for first, second in datatable:
        assert any(first in line and second in line for line in lines), (first, second)


@then(parsers.parse("the receipt names a rejected predicate for each of the {count:d} other workflows"))
def accounts_for_all(user, count):
    verdicts = user.answer["receipt"]["predicates"]
    assert [v["workflow"] for v in verdicts if not v["rejected"]] == [user.answer["workflow"]]
    assert len(verdicts) == count + 1
    assert {len(v["matched"]) + len(v["rejected"]) for v in verdicts} == {6}


@when("I explain a request with escape codes among its deciding words")
def explain_escapes(user):
    user.run("explain", "drop \x1b\x9b\x07 table")
    assert "table" in user.result.stdout


@then("the output has no control characters")
def no_controls(user):
    assert user.result.stdout.replace("\n", "").isprintable()


@given(parsers.parse('the receipt for "{text}"'), target_fixture="before")
def receipt_for(user, text):
    return text, user.succeed(f'explain "{text}"')["receipt"]


@when(parsers.parse("the {part} changes"))
def change(user, before, part):
    text = before[0] + ("!" if part == "request" else "")
    if part == "registry":
        user.succeed("workflow deprecate review-audit")
    elif part == "definition":
        with (user.root / ".uwo/workflows/mine.yaml").open("a") as file:
            file.write("roles: {fixer: {prompt: Be brief.}}\n")
        user.activate("mine")
    elif part != "request":
        user.write(*CHANGES[part])
    assert user.succeed(f'explain "{text}"')["workflow"] == "mine@1.0.0"


@then(parsers.parse('the receipt\'s digest and its "{part}" digest differ'))
def digests_differ(user, before, part):
    assert user.answer["receipt"]["digest"] != before[1]["digest"]
    assert user.answer["receipt"]["digests"][part] != before[1]["digests"][part]


@then("the receipt's digest is the SHA-256 of its content")
def content_addressed(user):
    assert user.answer["receipt"]["digest"] == content_digest(user.answer["receipt"])


@given("the project is a git repository, and I am in a subfolder")
def repository(user, monkeypatch):
    git(user, "init", "--quiet")
    (user.root / "src").mkdir()
    monkeypatch.chdir(user.root / "src")


@then(
    parsers.parse('the only files written are the private packet and its ignore file, under "{folder}"'),
    target_fixture="packet",
)
def only_packet(user, folder):
    packet = (user.root / "src" / user.answer["packet"]).resolve()
    assert user.written == {packet, user.root / folder / ".gitignore"}
    assert packet.is_relative_to(user.root / folder)
    assert stat.S_IMODE(packet.stat().st_mode) == 0o600
    return packet


@then(parsers.parse('the packet awaits authorization for the scope "{scope}"'))
def awaits(packet, scope):
    stored = json.loads(packet.read_text())
    assert (stored["state"], stored["scope"]) == ("AWAITING_AUTHORIZATION", [scope])


@then("git sees no change")
def git_clean(user):
    assert git(user, "status", "--porcelain") == ""


@given(parsers.parse('the packet is rewritten to name "{workflow}", with a fresh digest'))
def forge(packet, workflow):
    stored = json.loads(packet.read_text())
    stored["receipt"]["workflow"] = workflow
    stored["receipt"]["digest"] = content_digest(stored["receipt"])
    packet.write_text(json.dumps(stored))


@when("I check the packet")
def check(user, packet):
    user.run("prepare", "--check", str(packet), "--format", "json")
