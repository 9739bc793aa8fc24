"""On generated and mutated trees the verifiers agree, with each other and with real pytest."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.trees import write
from tests.support.projects import BOOTSTRAP, READY, production_report, scenarios_run_by_pytest

bootstrap = runpy.run_path(BOOTSTRAP[-1])

ids = st.sampled_from("FR-1 FR-2 NFR-1 AC-1 AC-2 AC-3 ac-2 SC-1 T-1 T-2 T-3 RISK-1 T1 T-shirt".split())
dressed = st.builds(str.format, st.sampled_from(["{}"] * 4 + ["**{}**", "`{}`", "_{}_", "[{}](#x)"]), ids)
listed = st.lists(dressed | st.just("AC-1..AC-3"), max_size=3).map(", ".join)
markdown_text = st.one_of(
    st.builds("{}{}".format, dressed, st.sampled_from([": Text", "", ". Text", " (FR-2): Text", " - Text"])),
    st.builds(
        "{} {}".format, st.sampled_from(["Covers:", "Depends:", "**covers:**", "Scope:", "Note:"]), listed
    ),
    st.sampled_from(["Text", "Text <!-- AC-9 -->"]),
)
markdown_lines = st.one_of(
    st.builds(
        "{}{}{}".format,
        st.sampled_from(["", "", "", "  ", "    ", "\t"]),
        st.sampled_from(["", "- ", "- ", "* ", "1. ", "2) ", "- [ ] ", "- [x] ", "# ", "## ", "### ", "> "]),
        markdown_text,
    ),
    st.builds("| {} | {} |".format, dressed, markdown_text),
    st.sampled_from(
        ["", "", "", "```", "```text", "~~~", "---", "===", "<!--", "-->", "<details>", "-", "<<<<<<< HEAD"]
        + ["\n| Id | Covers |\n|---|---|"] * 2
    ),
)
gherkin_lines = st.one_of(
    st.lists(ids, min_size=1, max_size=2).map(lambda words: "  @" + " @".join(words)),
    st.sampled_from(
        "Scenario: Borrow a book/Scenario: Other/Scenario Outline: Some/Scenario:/Rule: R/Background:/Examples:/"
        'Feature: F/Given x/And y/* z/given x/| a |/| a | b |/"""/```/# note//@two words/Text/<<<<<<< HEAD'.split(
            "/"
        )
    ),
)
names = st.sampled_from(["Borrow a book", "Return a book"])
functions = st.sampled_from(["test_a", "test_b", "test_borrow_a_book", "test_return_a_book", "check_a"])
bindings = st.one_of(
    st.sampled_from(
        ['"../features"', '"../features/loans.feature"', '"../features", "../features/loans.feature"']
    ).map("scenarios({})".format),
    st.builds('@scenario("../features/loans.feature", "{}")\ndef {}(): pass'.format, names, functions),
    functions.map("def {}(): pass".format),
)
modules = st.lists(bindings, max_size=4).map(
    lambda lines: "\n".join(["from pytest_bdd import *", *lines, ""])
)
suites = st.dictionaries(
    st.sampled_from(["tests/test_loans.py", "tests/more_test.py", "tests/loans.py"]), modules
)


def mutated(name, new_lines):
    def apply(edits):
        lines = READY[name].split("\n")
        for position, removed, added in edits:
            start = position % len(lines)
            lines[start : start + removed] = [added]
        return "\n".join(lines)

    return st.lists(st.tuples(st.integers(0, 30), st.integers(0, 1), new_lines), max_size=8).map(apply)


def assert_verifiers_agree(root):
    report = production_report(root)
    verifier = bootstrap["Verifier"](bootstrap["Project"](Path(root).resolve()))
    assert verifier.verify() == report.counts
    assert set(verifier.findings) == {diagnostic.finding.key for diagnostic in report.diagnostics}
    return report


@settings(max_examples=400)
@given(mutated("spec/library.md", markdown_lines) | st.lists(markdown_lines, max_size=14).map("\n".join))
def test_verifiers_agree_on_markdown(spec):
    with TemporaryDirectory() as root:
        write(root, READY | {"spec/library.md": spec})
        assert_verifiers_agree(root)


@settings(max_examples=400)
@given(mutated("spec/library.md", markdown_lines), mutated("features/loans.feature", gherkin_lines), suites)
def test_verifiers_agree_on_whole_trees(spec, feature, suite):
    with TemporaryDirectory() as root:
        write(root, READY | suite | {"spec/library.md": spec, "features/loans.feature": feature})
        assert_verifiers_agree(root)


@settings(max_examples=30)
@given(suites)
def test_wrapper_verdict_is_that_of_real_pytest(suite):
    with TemporaryDirectory() as root:
        write(root, READY | {"tests/test_loans.py": ""} | suite)
        findings = [diagnostic.finding for diagnostic in assert_verifiers_agree(root).diagnostics]
        runs = scenarios_run_by_pytest(root)
    counts = {name: runs["features/loans.feature", name] for name in ("Borrow a book", "Return a book")}
    unbound = {finding.subject for finding in findings if finding.rule == "scenario-without-wrapper"}
    assert unbound == {name for name, count in counts.items() if count == 0}
    assert any(finding.rule == "duplicate-wrapper" for finding in findings) == (max(counts.values()) > 1)
