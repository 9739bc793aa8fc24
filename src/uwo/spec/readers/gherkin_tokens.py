"""Runs gherkin-official's grammar over a feature file, several times faster than its stock set-up.

The stock scanner hands every line to the state machine, which tests it against each keyword in turn.
This one classifies a line once, leaves out blank lines and comments, makes one token of a run of steps,
and asks the state machine for each move only once. A property test holds it to the stock parser.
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
        self.step_initials = {keyword[0] for keyword in self.step_types}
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
    tokens = _scan(lines, keywords, header)
    state, quote, after_tags = 0, "", 0
    for position, token in enumerate(tokens):
        kinds, ahead = token.kinds, 0
        if kinds == TAGS:
            while after_tags <= position or tokens[after_tags].kinds == TAGS:
                after_tags = max(after_tags, position) + 1
            ahead = tokens[after_tags].kinds
        elif kinds == QUOTE and not token.text.startswith(quote):
            kinds = 0
        try:
            state, token.matched = _move(state, kinds, ahead)
        except ParserException as error:
            return keywords, tokens[:position], _fault(error, token.number, lines, keywords, bool(quote))
        if token.matched == QUOTE:
            quote = "" if quote else token.text[:3]
        elif quote:
            token.matched = QUOTED_TEXT
    return keywords, tokens, None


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
    initials = keywords.step_initials
    tokens = [Token(LANGUAGE, header, "#")] if header else []
    run: list[Step] | None = None
    steps: dict[str, tuple[str, str]] = {}  # by line, since a file repeats many
    for number, line in enumerate(lines, 1):
        if run is not None and line in steps:
            run.append((number, *steps[line]))
            continue
        text = line.lstrip()
        if not text or text[0] == "#":
            continue
        kinds = titles.get(text.partition(":")[0], 0) if ":" in text else 0
        if text[0] in initials and (match := match_step(text)):
            step = (number, step_types[match[0]], text[match.end() :].strip())
            if run is not None and not kinds:
                run.append(step)
                steps[line] = step[1:]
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


@cache
def _move(state: int, kinds: int, ahead: int) -> tuple[int, int]:
    """The grammar's next state, and the kind that it takes the line for. `ahead` is what follows tags."""
    token = Token(kinds, 0, "")
    return _STATES[state](_Probe(ahead), token, None), token.matched


class _Probe(Parser):
    """The generated state machine, set up for one move."""

    def __init__(self, ahead: int) -> None:
        self.stop_at_first_error = True
        self._ahead = ahead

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
    match_DocStringSeparator = _matcher(QUOTE)
    match_Empty = match_Comment = _matcher(0)

    def match_Other(self, context: Any, token: Any) -> bool:
        token.matched = TEXT
        return bool(token.kinds != END)

    def lookahead_0(self, context: Any, currentToken: Any) -> bool:
        return bool(self._ahead & SCENARIO)

    def lookahead_1(self, context: Any, currentToken: Any) -> bool:
        return bool(self._ahead & EXAMPLES)

    def build(self, *_: object) -> None:
        pass

    start_rule = end_rule = build  # type: ignore[assignment]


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


def _fault(
    error: ParserException, line: int, lines: list[str], keywords: Keywords, in_doc_string: bool
) -> Fault:
    from uwo.suggestions import nearest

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
