"""The barriers of a bug fix: UWO itself sees one test fail, and later sees it pass."""

import re

from uwo.conductor.running.integration import Candidate
from uwo.conductor.running.run import Run
from uwo.git.worktree import Worktree
from uwo.run.scope import file_of_test
from uwo.run.stop import Rejection

_NOT_RUN = (126, 127)
# Test runners exit with 0 for a test that was skipped or never found.
_NO_PASS = re.compile(r"\b[1-9]\d* (skipped|xfailed)\b|\bskipped=[1-9]|# (skipped|SKIP) [1-9]|--- SKIP")
_SOME_PASS = re.compile(r"\b[1-9]\d* passed\b")


def test_fails(run: Run, candidate: Candidate, stage: Worktree) -> None:
    name = _test_name(run, candidate.attempt.answer)
    if not name.strip() or name.startswith(("-", "@")) or not name.isprintable():
        raise Rejection("bad-test", f"{name!r} is not the name of a test")
    if not _is_written_in(name, candidate.paths, stage):
        raise Rejection("bad-test", f"{name} is in none of the files that were changed")
    outcome = run.gates.test(stage, name)
    if outcome.code == 0:
        raise Rejection("test-passed-before-fix", f"{name} passes without a fix, so it does not show the bug")
    if outcome.code is None or outcome.code in _NOT_RUN or re.search(r"ERROR: .*not found", outcome.text):
        raise Rejection("bad-test", f"{name} could not be run:\n{outcome.tail}")


def test_passes(run: Run, candidate: Candidate, stage: Worktree) -> None:
    reproduction = run.work.answers(run.state.leg, "test-fails")[-1][0]
    name = _test_name(run, reproduction.answer)
    outcome = run.gates.test(stage, name)
    if outcome.code != 0 or (_NO_PASS.search(outcome.text) and not _SOME_PASS.search(outcome.text)):
        raise Rejection("test-still-fails", f"{name} does not pass:\n{outcome.tail}")


def _test_name(run: Run, answer: str | None) -> str:
    assert answer
    return str(run.store.get(answer)["test"])


def _is_written_in(name: str, paths: list[str], stage: Worktree) -> bool:
    """Otherwise the test is not frozen, and the fixer could write it to suit."""
    place = file_of_test(name)
    if "/" in place or (stage.path / place).exists():
        # A test that was there already is frozen by its name.
        return place in (paths or stage.git("ls-files", "-z").split("\0"))
    last = re.findall(r"\w+", name)[-1:]
    files = (stage.path / path for path in paths)
    return any(
        word in file.stem or word.encode() in file.read_bytes()
        for file in files
        if file.is_file()
        for word in last
    )
