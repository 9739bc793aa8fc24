"""The indexed matcher gives the answers of pytest-bdd's own parsers."""

import re
import warnings
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest_bdd import parsers

from uwo.spec.steps.matching import Matches
from uwo.spec.suite.definitions import PARSE, REGEX, Pattern, StepDefinition

LITERALS = ["a", "b", "A", "ab", " ", " ", "1", "12", ".", '"', "_", "-", "é", "É", "用", "ı", "I"]
FIELDS = "{} {x} {y} {n:d} {f:f} {w:w} {g:g} {s:S} {l:l} {p:>3} {{ }} { }".split()
OPERATORS = r"( ) (a|b) (?:1) (?P<n>.+) | * + ? {2} {0,1} . \d \. \b \x61 ^ $ [ab] [^]a] [\]] (?=a) (?i:a) } {".split()


def joined(parts, most):
    return st.lists(st.sampled_from(parts), max_size=most).map("".join)


patterns = st.builds(
    Pattern, st.just(PARSE), joined(LITERALS + FIELDS, 4), st.sampled_from([re.I, re.I, 0])
) | st.builds(Pattern, st.just(REGEX), joined(LITERALS + OPERATORS, 4), st.sampled_from([0, 0, re.I, re.X]))
PIECES = [*dict.fromkeys(LITERALS), "1.5", "{", "}", "]", "{}", " a ", ""]
TEXTS = {a + b + c for a in PIECES for b in PIECES for c in ("", "a", " ", "1")}
FILLERS = [Pattern(PARSE, f"filler {number}", re.I) for number in range(30)]


def definitions_of(patterns):
    return [StepDefinition("given", pattern, "f.py", 1, "f.py") for pattern in patterns]


def real_matches(pattern):
    """None if pytest-bdd can't use the pattern."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if pattern.kind == PARSE:
                parser = parsers.parse(pattern.text, case_sensitive=not pattern.flags)
            else:
                parser = parsers.re(pattern.text, pattern.flags)
            return set(filter(parser.is_matching, TEXTS))
    except Exception:
        return None


@settings(max_examples=500)
@given(patterns, st.booleans())
def test_matches_are_those_of_pytest_bdd(pattern, is_indexed):
    matches = Matches(definitions_of([pattern, *FILLERS * is_indexed]))
    found = set(matches.of(TEXTS))
    if (real := real_matches(pattern)) is not None:
        assert found == real
        assert not matches.undecided


def test_a_pattern_that_backtracks_is_given_up_in_a_thread_too():
    matches = Matches(definitions_of([pattern := Pattern(REGEX, r"(\w+\s?)+")]))
    with ThreadPoolExecutor() as pool:
        assert pool.submit(matches.of, ["a" * 60 + "!"]).result(timeout=60)
    assert matches.undecided == {pattern}
