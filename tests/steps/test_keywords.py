"""What `mistyped-keyword` takes for a slip, and what for prose. `!` marks the lines that it reports."""

import pytest

from uwo.spec.ids import IdSyntax
from uwo.spec.readers.features import read_feature

CASES = [
    "Feature: F / !Scenario outline: A / Given x / Examples: / | a |",
    "Feature: F / !scenario: A / Given x / !SCENARIO: B / When y",
    "Feature: F / !Scenario A / Given x / Then y",
    "Feature: F / !Scenario 1: A / Given x",
    "Feature: F / !Scenario : A / given x",
    "Feature: F / Some prose. / !Scenaro: A / Given x / Scenario: B / Given x",
    "Feature: F / !background: / Given x / Scenario: B / Given x",
    "Feature: F / Rule: R / !Scenario A / Given x",
    "Feature: F / !Given x / When y / Then z",
    "Feature: F / Scenario: A / !given x / !and y / Then z",
    "Feature: F / Scenario: A / !WHEN x / Then z",
    "Feature: F / Scenario: A / !Given: x / Then z",
    "Feature: F / Scenario: A / !Given\xa0x / Then z",
    "Feature: F / Scenario: A / Some prose. / !Gvien x / !Wehn y / Then z",
    "Feature: F / Background: / !given x / | a | / !given y",
    "Feature: F / Scenario: A / !scenario: B / Given x",
    "# language: de / Funktionalität: F / Szenario: A / !Given x / Dann y",
    "# language: de / Funktionalität: F / !Scenario: A / Given x",
    "# language: ru / Функция: F / Сценарий: A / !дано x / Тогда y",
    "Feature: F / As a member / when I borrow a book / and return it / then all is well",
    "Feature: F / Scenarios in this file need a database. / Background jobs are off.",
    "Feature: F / Scenarios here need no database, even / when they run together.",
    "Feature: F / Given the size of the library, / When a search is slow we cache it.",
    "Feature: F / Scenario: A / The loan ends / when the book is back / Given x",
    "Feature: F / Scenario: A / They may borrow. / and so on / Given x",
    "Feature: F / Scenario: A / Whenever it rains. / Thence. / Given x",
    'Feature: F / Scenario: A / Given x / """ / given y / scenario: B / """',
]


@pytest.mark.parametrize("case", CASES)
def test_slips_are_told_from_prose(case):
    lines = case.split(" / ")
    feature = read_feature("f.feature", "\n".join(line.removeprefix("!") for line in lines), IdSyntax())
    assert [fault.line for fault in feature.mistyped] == [
        n for n, line in enumerate(lines, 1) if line[0] == "!"
    ]
