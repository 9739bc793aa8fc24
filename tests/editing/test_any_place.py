"""Wherever the cursor stands in the fixtures, each question has an answer, and each edit does what it says."""

import re
from collections import Counter
from contextlib import suppress

from tests.support.projects import REPOSITORY
from uwo.errors import UwoError
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.editing.edits import edited_texts, lines_of, tried
from uwo.spec.editing.rename import plan_rename
from uwo.spec.lsp import navigation
from uwo.spec.lsp.completion import complete
from uwo.spec.lsp.cursor import Cursor
from uwo.spec.lsp.fixes import fixes_for
from uwo.spec.lsp.hover import hover
from uwo.spec.model import local_name
from uwo.spec.project import Project
from uwo.spec.verify import judge

FIXTURES = REPOSITORY / "fixtures"
WHOLE = [*sorted(FIXTURES.glob("positive/*")), *sorted(FIXTURES.glob("dialects/*"))]


def analysis_of(root):
    return Analysis(Project(load_config(str(root))))


def rules_in(analysis):
    return Counter(diagnostic.finding.rule for diagnostic in judge(analysis).diagnostics)


def test_each_answer_lies_within_its_file():
    answered = 0
    for root in [
        FIXTURES / "positive/as-typed",
        *FIXTURES.glob("dialects/*"),
        *FIXTURES.glob("negative/parse-*"),
    ]:
        tree = (analysis := analysis_of(root)).project.tree
        for path in (path for suffix in (".md", ".feature", ".py") for path in tree.files("", suffix)):
            for line, text in enumerate([*lines_of(tree, path), ""], 1):
                for column in {len(text), *(match.start() for match in re.finditer(r"\d+", text))}:
                    cursor = Cursor(analysis, path, line, column)
                    spans = [*navigation.definitions(cursor), *navigation.references(cursor, True)]
                    answered += bool(hover(cursor))
                    assert complete(cursor, None).span.end == column
                    for span in spans:
                        assert span.start < span.end <= len(lines_of(tree, span.path)[span.line - 1])
    assert answered > 200


def test_each_quick_fix_removes_its_finding():
    fixed = set()
    for root in FIXTURES.glob("negative/*"):
        analysis = analysis_of(root)
        for finding in (diagnostic.finding for diagnostic in judge(analysis).diagnostics):
            for title, edits in fixes_for(analysis, finding):
                after = rules_in(Analysis(tried(analysis.project, edits)))
                assert after[finding.rule] < rules_in(analysis)[finding.rule], (root.name, title)
                fixed.add(finding.rule)
    assert len(fixed) >= 7


def test_a_rename_of_any_id_changes_no_finding_and_no_other_word():
    renamed = 0
    for root in WHOLE:
        analysis = analysis_of(root)
        for key in analysis.graph.kinds:
            with suppress(UwoError):
                renaming = plan_rename(analysis, key, re.sub(r"\d.*", "9876", local_name(key)))
                assert rules_in(Analysis(tried(analysis.project, renaming.edits))) == rules_in(analysis)
                for path, text in edited_texts(analysis.project.tree, renaming.edits).items():
                    before = analysis.project.tree.read(path).decode()
                    assert re.findall(r"[^\W\d]{5,}", text) == re.findall(r"[^\W\d]{5,}", before)
                renamed += 1
    assert renamed > 80
