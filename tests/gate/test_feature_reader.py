"""The lean path through gherkin-official reads what pytest-bdd reads through the stock one."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from gherkin import Parser
from gherkin.dialect import DIALECTS
from gherkin.errors import CompositeParserException
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest_bdd.exceptions import StepError
from pytest_bdd.parser import FeatureParser

from uwo.spec.ids import IdSyntax
from uwo.spec.readers.features import read_feature
from uwo.spec.readers.source import Unreadable

TITLES = ("background", "scenario", "scenario", "scenarioOutline", "examples", "rule", "feature")
STEPS = ("given", "given", "when", "then", "and", "but")
NOISE = ["", "# note", "@a", "@a@b #c", "@a b", "| x |", "| x \\| y |", "| x | y |", '"""', "```", "text"]


@st.composite
def documents(draw):
    language = draw(st.just("en") | st.sampled_from(sorted(DIALECTS)))
    words = DIALECTS[language]
    titles = [f"{draw(st.sampled_from(words[kind]))}: {kind} {index}" for index, kind in enumerate(TITLES)]
    steps = [f"{draw(st.sampled_from(words[kind]))}step: {kind} " for kind in STEPS]
    scenario = f"{titles[3]}\n{steps[0]}\n{steps[4]}\n@e\n{titles[4]}\n| x |\n| 1 |"
    body = draw(st.lists(st.sampled_from([*titles, *steps, *NOISE, scenario, scenario]), max_size=9))
    return "\n  ".join([f"# language: {language}", "@top", titles[-1], *body]) + draw(
        st.sampled_from(["", "\n"])
    )


def as_pytest_bdd_loads(text):
    with TemporaryDirectory() as folder:
        Path(folder, "f.feature").write_text(text, encoding="utf-8")
        feature = FeatureParser(folder, "f.feature").parse()
    return {
        name: (
            scenario.line_number,
            scenario.tags | feature.tags | (scenario.rule.tags if scenario.rule else set()),
            [(step.line_number, step.type, step.name) for step in scenario.steps],
            [row for examples in scenario.examples for row in examples.as_contexts()],
        )
        for name, scenario in feature.scenarios.items()
    }


@settings(max_examples=600)
@given(documents())
def test_reader_agrees_with_the_stock_parser(text):
    try:
        Parser().parse(text)
    except CompositeParserException as stock:
        with pytest.raises(Unreadable) as ours:
            read_feature("f.feature", text, IdSyntax())
        assert ours.value.fault.line == min(error.location["line"] for error in stock.errors)
        return
    feature = read_feature("f.feature", text, IdSyntax())
    if feature.refusal:
        with pytest.raises(StepError):
            as_pytest_bdd_loads(text)
        return
    assert as_pytest_bdd_loads(text) == {
        scenario.name: (
            scenario.line,
            set(scenario.labels),
            [step for steps in (*scenario.backgrounds, scenario.steps) for step in steps],
            [dict(zip(e.table[0], row, strict=True)) for e in scenario.examples for row in e.table[1:]],
        )
        for scenario in feature.scenarios
    }
