"""Runs gherkin-official's grammar over a feature file, several times faster than its stock set-up.

The stock scanner hands every line to the state machine, which tests it against each keyword in turn.
This one classifies a line once, leaves out blank lines and comments, and makes one token of a run of
steps. A property test holds it to the stock parser.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, Final

from gherkin.dialect import DIALECTS
from gherkin.errors import ParserException
from gherkin.gherkin_line import GherkinLine
from gherkin.parser import Parser
from gherkin.token_matcher import TokenMatcher

from uwo.spec.model import Fault, Step

# Bits, since in some languages one line can be of two kinds and the grammar's state decides.
END: Final = 1
TAGS: Final = 2
FEATURE: Final = 4
RULE: Final = 8
BACKGROUND: Final = 16
SCENARIO: Final = 32
EXAMPLES: Final = 64
STEPS: Final = 128
ROW: Final = 256
QUOTE: Final = 512
TEXT: Final = 1024
QUOTED_TEXT: Final = 2048
LANGUAGE: Final = 4096
TITLE: Final = FEATURE | RULE | BACKGROUND | SCENARIO | EXAMPLES

_TITLES = {
    "feature": FEATURE,
    "rule": RULE,
    "background": BACKGROUND,
    "scenario": SCENARIO,
    "scenarioOutline": SCENARIO,
    "examples": EXAMPLES,
}


class Keywords:
    """One language's keywords."""

    def __init__(self, language: str) -> None:
        dialect: Any = DIALECTS[language]
        self.titles: dict[str, int] = {}
        for name, kind in _TITLES.items():
            for keyword in dialect[name]:
                self.titles[keyword] = self.titles.get(keyword, 0) | kind
        self.outlines = frozenset(dialect["scenarioOutline"]) - frozenset(dialect["scenario"])
        # "" for a keyword that takes the type of the step before it.
        self.step_types: dict[str, str] = {}
        for name in ("given", "when", "then", "and", "but"):
            for keyword in dialect[name]:
                inherits = keyword in self.step_types or name in ("and", "but")
                self.step_types[keyword] = "" if inherits else name
        self.openers = [keyword for keyword, step_type in self.step_types.items() if step_type]
        self.scenario: str = dialect["scenario"][-1]
        self.step_holders: list[str] = (
            dialect["scenarioOutline"] + dialect["scenario"] + dialect["background"]
        )
        self.step = re.compile("|".join(map(re.escape, sorted(self.step_types, key=len, reverse=True))))


keywords_of = cache(Keywords)


class Token:
    __slots__ = ("kinds", "matched", "number", "steps", "text")
    matched: int  # the kind that the grammar took it for
    steps: list[Step]

    def __init__(self, kinds: int, number: int, text: str) -> None:
        self.kinds = kinds
        self.number = number
        self.text = text

    def eof(self) -> bool:
        return self.kinds == END

    # gherkin-official's errors ask for these three.
    def token_value(self) -> str:
        return self.text

    @property
    def location(self) -> dict[str, int]:
        return {"line": self.number}

    @property
    def line(self) -> GherkinLine:
        return GherkinLine(self.text, self.number)


def parse(text: str) -> tuple[Keywords, list[Token], Fault | None]:
    """The tokens that the grammar accepts, up to the first fault."""
    lines = text.removesuffix("\n").split("\n") if text else []
    language, header = _language(lines)
    if language not in DIALECTS:
        help = "use a code from Gherkin's list, such as en, de or ru"
        return keywords_of("en"), [], Fault(header, f"Gherkin has no language {language!r}", help)
    keywords = keywords_of(language)
    parser = _LeanParser(_scan(lines, keywords, header))
    try:
        parser.parse(parser, parser)  # type: ignore[arg-type]
    except ParserException as error:
        return keywords, parser.accepted, _fault(error, lines, keywords, bool(parser.quote))
    return keywords, parser.accepted, None


def _language(lines: list[str]) -> tuple[str, int]:
    """The language, and the line that names it or 0."""
    for number, line in enumerate(lines, 1):
        if match := TokenMatcher.LANGUAGE_RE.match(line):
            return match[1], number
        if line.lstrip()[:1] not in ("", "#"):
            break
    return "en", 0


def _scan(lines: list[str], keywords: Keywords, header: int) -> list[Token]:
    match_step, titles, step_types = keywords.step.match, keywords.titles, keywords.step_types
    tokens = [Token(LANGUAGE, header, "#")] if header else []
    run: list[Step] | None = None
    for number, line in enumerate(lines, 1):
        text = line.lstrip()
        if not text or text[0] == "#":
            continue
        kinds = titles.get(text.partition(":")[0], 0) if ":" in text else 0
        if match := match_step(text):
            step = (number, step_types[match[0]], text[match.end() :].strip())
            if run is not None and not kinds:
                run.append(step)
                continue
            token = Token(kinds | STEPS, number, text)
            token.steps = [step]
            run = None if kinds else token.steps
        else:
            if not kinds:
                first = text[0]
                kinds = (
                    TAGS if first == "@" else ROW if first == "|" else QUOTE * (text[:3] in ('"""', "```"))
                )
            token, run = Token(kinds, number, text), None
        tokens.append(token)
    tokens.append(Token(END, len(lines) + 1, ""))
    return tokens


def _matcher(kind: int) -> Any:
    def match(self: Any, context: Any, token: Any) -> bool:
        if token.kinds & kind:
            token.matched = kind
            return True
        return False

    return match


class _LeanParser(Parser):
    """The generated state machine, as its own scanner, matcher and builder."""

    def __init__(self, tokens: list[Token]) -> None:
        self.ast_builder = self  # type: ignore[assignment]
        self.stop_at_first_error = True
        self.read: Callable[[], Token] = iter(tokens).__next__
        self.accepted: list[Token] = []
        self.quote = ""

    match_EOF = _matcher(END)
    match_TagLine = _matcher(TAGS)
    match_FeatureLine = _matcher(FEATURE)
    match_RuleLine = _matcher(RULE)
    match_BackgroundLine = _matcher(BACKGROUND)
    match_ScenarioLine = _matcher(SCENARIO)
    match_ExamplesLine = _matcher(EXAMPLES)
    match_StepLine = _matcher(STEPS)
    match_TableRow = _matcher(ROW)
    match_Language = _matcher(LANGUAGE)
    match_Empty = match_Comment = _matcher(0)

    def match_DocStringSeparator(self, context: Any, token: Any) -> bool:
        if token.kinds != QUOTE or not token.text.startswith(self.quote):
            return False
        token.matched, self.quote = QUOTE, "" if self.quote else token.text[:3]
        return True

    def match_Other(self, context: Any, token: Any) -> bool:
        token.matched = QUOTED_TEXT if self.quote else TEXT
        return bool(token.kinds != END)

    def match_token(self, state: int, token: Any, context: Any) -> int:
        return _STATES[state](self, token, context)

    def build(self, context: Any, token: Any) -> None:
        self.accepted.append(token)

    def start_rule(self, context: Any, rule_type: str) -> None:
        pass

    end_rule = start_rule

    def reset(self) -> None:
        pass

    def get_result(self) -> None:
        pass


_STATES: dict[int, Callable[..., int]] = {
    int(name.rpartition("_")[2]): method for name, method in vars(Parser).items() if "match_token_at_" in name
}
_EXPECTED = {
    "#FeatureLine": "Feature:",
    "#BackgroundLine": "Background:",
    "#StepLine": "a step",
    "#TableRow": "a table row",
    "#ExamplesLine": "Examples:",
    "#ScenarioLine": "Scenario:",
    "#RuleLine": "Rule:",
    "#TagLine": "a tag",
}


def _fault(error: ParserException, lines: list[str], keywords: Keywords, in_doc_string: bool) -> Fault:
    from uwo.suggestions import nearest

    line = error.location["line"]
    if in_doc_string:
        return Fault(line, "the file ends inside a doc string", 'close it with """')
    offered = str(error).partition("expected: ")[2].partition(", got ")[0].split(", ")
    expected = (
        f"Gherkin expects {' or '.join(words for name, words in _EXPECTED.items() if name in offered)} here"
    )
    if line > len(lines):
        return Fault(line, "the file ends too early", expected)
    head = re.split(r"[:\s]", lines[line - 1].strip())[0]
    known = [f"{title}:" for title in keywords.titles] + [word.strip() for word in keywords.step_types]
    meant = nearest(head[:40], known)
    is_typo = meant and not lines[line - 1].lstrip().startswith(meant)
    return Fault(line, "this line is not valid Gherkin", f"did you mean {meant}?" if is_typo else expected)
