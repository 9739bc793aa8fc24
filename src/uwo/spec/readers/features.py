"""Reads a feature file's scenarios, as pytest-bdd would load them."""

from typing import NamedTuple

from gherkin.errors import ParserException

from uwo.spec.ids import IdSyntax
from uwo.spec.model import Examples, Fault, FeatureFile, Scenario, Step, Tag, make_scenario
from uwo.spec.readers import gherkin_tokens as gherkin
from uwo.spec.readers.source import Unreadable, conflict_at, conflict_lines

_MOST_TAGS = 1000  # each scenario below has them all
_BOM = Fault(1, "pytest-bdd can't load a file that starts with a BOM", "save it as UTF-8 without a BOM")
_NO_FEATURE = Fault(1, "pytest-bdd can't load a file that holds no Feature", "write one, or delete the file")


class _Inheritance(NamedTuple):
    """What a Feature or Rule passes on to its scenarios."""

    tags: list[Tag]
    labels: tuple[str, ...]
    backgrounds: tuple[list[Step], ...]


def read_feature(path: str, text: str, syntax: IdSyntax) -> FeatureFile:
    source = text.removeprefix("\ufeff")
    keywords, tokens, fault = gherkin.parse(source)
    faults = [fault] if fault else []
    if conflicts := set(conflict_lines(source)):
        conflicts -= {token.number for token in tokens if token.matched == gherkin.QUOTED_TEXT}
        faults[:0] = [conflict_at(line).fault for line in conflicts]
    try:
        feature = _build(path, source, tokens, keywords, syntax)
    except Unreadable as error:
        faults.append(error.fault)
    if faults:
        raise Unreadable(*min(faults, key=lambda fault: fault.line))
    return feature if source is text else feature._replace(refusal=_BOM)


def _build(
    path: str, source: str, tokens: list[gherkin.Token], keywords: gherkin.Keywords, syntax: IdSyntax
) -> FeatureFile:
    title, refusal, width, has_description = None, None, None, False
    scenarios: list[Scenario] = []
    all_tags: list[Tag] = []
    tags: list[Tag] = []
    labels: tuple[str, ...] = ()
    steps: list[Step] = []
    examples: Examples | None = None
    from_feature = inherited = _Inheritance([], (), ())
    for token in tokens:
        kind = token.matched
        if kind == gherkin.TAGS:
            for name in _tag_names(token):
                if ids := syntax.in_tag(name):
                    for word in ids:
                        tags.append((token.number, word))
                else:
                    labels += (name,)
                if len(tags) + len(labels) > _MOST_TAGS:
                    raise Unreadable(token.number, f"a title has over {_MOST_TAGS:,} tags", "use fewer")
        elif kind == gherkin.STEPS:
            width = None
            for step in token.steps:
                if step[1]:
                    steps.append(step)
                elif steps:
                    steps.append((step[0], steps[-1][1], step[2]))
                else:
                    steps.append(step)
                    message = "pytest-bdd can't load a scenario whose first step has no type"
                    refusal = refusal or Fault(step[0], message, "start with Given, When or Then")
        elif kind == gherkin.ROW:
            cells = _cells(token)
            if width not in (None, len(cells)):
                message = f"this row has {len(cells)} cells, but the table's first has {width}"
                raise Unreadable(token.number, message, "give each row the same cells, and end it with |")
            width = len(cells)
            if examples:
                examples.table.append(cells)
        elif kind & gherkin.TITLE:
            keyword, _, name = token.text.partition(":")
            all_tags += tags
            steps, width, examples = [], None, None
            if kind == gherkin.SCENARIO:
                tags += inherited.tags
                labels += inherited.labels
                is_outline = keyword in keywords.outlines
                fields = (
                    name.strip(),
                    path,
                    token.number,
                    tags,
                    labels,
                    inherited.backgrounds,
                    steps,
                    is_outline,
                )
                scenarios.append(make_scenario((*fields, [])))
            elif kind == gherkin.EXAMPLES:
                scenarios[-1].tags.extend(tags)
                scenarios[-1].examples.append(examples := Examples(labels, []))
            elif kind == gherkin.FEATURE:
                title, from_feature = name.strip(), _Inheritance(tags, labels, ())
                inherited = from_feature
            elif kind == gherkin.RULE:
                inherited = from_feature._replace(
                    tags=tags + from_feature.tags, labels=labels + from_feature.labels
                )
            else:
                is_features = inherited is from_feature
                inherited = inherited._replace(backgrounds=(*inherited.backgrounds, steps))
                from_feature = inherited if is_features else from_feature
            tags, labels = [], ()
        elif kind == gherkin.TEXT:
            has_description = True
    feature = FeatureFile(path, title or "", scenarios, all_tags, _NO_FEATURE if title is None else refusal)
    if has_description:
        from uwo.spec.readers.mistyped import find_mistyped

        return feature._replace(mistyped=tuple(find_mistyped(source, tokens, keywords)))
    return feature


def _cells(token: gherkin.Token) -> tuple[str, ...]:
    if "\\" in token.text:
        return tuple(cell["text"] for cell in token.line.table_cells)
    return tuple(map(str.strip, token.text.split("|")[1:-1]))


def _tag_names(token: gherkin.Token) -> list[str]:
    words = token.text.split()
    if len(words) == token.text.count("@") == 1:
        return [words[0][1:]]
    if token.text.count("@") == len(words) == token.text.count(" @") + 1:
        return [word[1:] for word in words]
    try:
        return [tag["text"][1:] for tag in token.line.tags]
    except ParserException:
        raise Unreadable(token.number, "a tag holds white space", "start each tag with @") from None
