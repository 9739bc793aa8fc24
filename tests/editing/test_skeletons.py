"""pytest-bdd's own parsers take each skeleton for the steps that it was made for, and for no other."""

import ast

from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest_bdd import parsers

from benchmarks.trees import write
from uwo.spec.analysis import Analysis
from uwo.spec.config import load_config
from uwo.spec.editing.edits import edited_texts
from uwo.spec.editing.scaffold import plan_scaffold
from uwo.spec.outlines import render
from uwo.spec.project import Project

WORDS = [
    "a",
    "A",
    "1",
    "007",
    "2.5",
    "٣",
    '"x"',
    '""',
    '"',
    "'",
    "<n>",
    '"<n>"',
    "<größe>",
    "<none>",
    "{",
    "}",
    "{1}",
]
WORDS += ["\\", "(", "$", "%s", "图书", "\x85b", "😀"]
TEXTS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join).map(str.strip)


@settings(max_examples=40)
@example(["a 1 <größe> a", "a <größe> <größe> a"], "5")
@given(st.lists(TEXTS, min_size=1, max_size=5), st.sampled_from(["5", "", 'say "hi"']))
def test_each_step_runs_exactly_one_skeleton(tmp_path_factory, texts, cell):
    write(root := tmp_path_factory.getbasetemp() / "skeletons", {"pyproject.toml": ""})
    steps = "".join(f"Given {text}\n" for text in texts)
    table = f"Examples:\n| n | größe |\n| {cell} | 1 |\n"
    write(root, {"features/a.feature": f"Feature: A\nScenario Outline: B\n{steps}{table}"})
    project = Project(load_config(str(root)))
    [source] = edited_texts(project.tree, plan_scaffold(Analysis(project)).edits).values()

    made = []
    for function in ast.parse(source).body[2:]:
        pattern = eval(ast.unparse(function.decorator_list[0].args[0]), {"parsers": parsers})
        made.append((parsers.get_parser(pattern), {argument.arg for argument in function.args.args}))
    for text in (render(text, {"n": cell, "größe": "1"}) for text in texts):
        [(parser, parameters)] = [each for each in made if each[0].is_matching(text)]
        assert set(parser.parse_arguments(text)) == parameters
