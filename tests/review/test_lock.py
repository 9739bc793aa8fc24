"""What counts as a change of text, and how a rename passes through the lock."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.trees import write
from uwo.spec.config import load_config
from uwo.spec.lock.accepting import accept
from uwo.spec.lock.fingerprints import fingerprint
from uwo.spec.lock.renaming import lock_after_rename
from uwo.spec.lock.suspects import check_lock
from uwo.spec.project import Project

WORDS = st.lists(
    st.sampled_from("a loan lasts 14 days, `x y` *free* é [rules](r.md) 3.5".split()), min_size=1
)


@given(WORDS, st.integers(20, 60))
def test_wrapping_is_no_change(words, width):
    line = f"- AC-1: {' '.join(words)}"
    wrapped = textwrap.fill(
        line, width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    assert fingerprint(wrapped, "AC-1") == fingerprint(line, "AC-1")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("- AC-1: It is lent.", "### ac‑1. It is lent."),
        ("- AC-1: It is lent.", "3) [x] `AC-1` It is lent. <!-- ask\n   the desk -->"),
        ("- AC-1: 图书可以借出", "- AC-1: 图书可以\n  借出"),
        ("- AC-1: café", "- AC-1: cafe\u0301"),
        ("| AC-1 | Lent | now |", "|AC-1   |Lent|now|"),
        ("## AC-1\n|a|b|\n|-|-|\n|1|2|", "## AC-1\n\n| a | b |\n|---|---|\n| 1 | 2 |"),
    ],
)
def test_layout_is_no_change(one, other):
    assert fingerprint(one, "AC-1") == fingerprint(other, "AC-1")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("- AC-1: now here", "- AC-1: nowhere"),
        ("- AC-1: 5 mW", "- AC-1: 5 MW"),
        ("- AC-1: 5 degrees", "- AC-1 -5 degrees"),
        ("- AC-1: It is lent.", "- AC-1: ~~It is lent.~~"),
        ("- AC-1: src/**, tests/**", "- AC-1: src/*, tests/*"),
        ("- AC-1: 2*3*4", "- AC-1: 234"),
        ("- AC-1: [rules](a.md)", "- AC-1: [rules](b.md)"),
        ("- AC-1: a <name>", "- AC-1: a <title>"),
        ("- AC-1: `<!-- a -->`", "- AC-1: `<!-- b -->`"),
        ("- AC-1 (FR-1): Lent", "- AC-1 (FR-2): Lent"),
        ("## AC-1\n```\na:\n  b: 1\n```", "## AC-1\n```\na:\nb: 1\n```"),
        ("## AC-1\n|a|b|\n|-|-|\n|x| |", "## AC-1\n|a|b|\n|-|-|\n| |x|"),
    ],
)
def test_meaning_is_a_change(one, other):
    assert fingerprint(one, "AC-1") != fingerprint(other, "AC-1")


def opened(root):
    project = Project(load_config(str(root)))
    return project, project.graph()


def suspects(project):
    findings, notes = check_lock(project, project.graph())
    return [finding.subject for finding in findings] + notes


def test_a_rename_keeps_what_was_suspect_and_makes_nothing_else_so(tmp_path):
    text = "## FR-1: Lending\n\n## AC-1 (FR-1): Lent\n\n## AC-2 (FR-1): Free\n"
    write(tmp_path, {"spec/a.md": text})
    assert lock_after_rename(*opened(tmp_path), "FR-1", "FR-9", {"spec/a.md": text}) is None
    accept(*opened(tmp_path))
    write(tmp_path, {"spec/a.md": (text := text.replace("Free", "Shelved"))})

    edited = {"spec/a.md": text.replace("FR-1", "FR-9").replace("\n", "\r\n")}
    write(tmp_path, edited | {"uwo-spec.lock": lock_after_rename(*opened(tmp_path), "FR-1", "FR-9", edited)})
    assert suspects(opened(tmp_path)[0]) == ["AC-2"]


def test_an_unsaved_edit_is_noticed(tmp_path):
    write(tmp_path, {"spec/a.md": "## FR-1: Lending\n"})
    project, graph = opened(tmp_path)
    accept(project, graph)
    assert suspects(project) == []
    project.buffers["spec/a.md"] = "## FR-1: Selling\n"
    project.reread("spec/a.md")
    assert suspects(project) == ["FR-1"]
