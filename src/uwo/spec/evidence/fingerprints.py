"""A digest of what each scenario does, which shows whether a result is of today's text."""

import hashlib

from uwo.spec.readers import gherkin_tokens as gherkin
from uwo.spec.readers.source import Unreadable, decode, read_bytes


def fingerprints(file: str) -> dict[str, str]:
    """By scenario name. Steps, doc strings, tables and backgrounds count; layout, tags and prose do not."""
    try:
        text = decode(read_bytes(file)).removeprefix("\ufeff")
    except Unreadable:
        return {}
    lines = text.split("\n")
    scenarios: dict[str, list[object]] = {}
    from_feature = inherited = parts = list[object]()
    quote_line = 0
    for token in gherkin.parse(text)[1]:
        match token.matched:
            case gherkin.RULE:
                inherited = parts = list(from_feature)
            case gherkin.SCENARIO:
                parts = scenarios[token.text.partition(":")[2].strip()] = list(inherited)
            case gherkin.EXAMPLES:
                parts.append("examples")
            case gherkin.STEPS:
                parts += [step[1:] for step in token.steps]
            case gherkin.ROW:
                parts.append([cell["text"] for cell in token.line.table_cells])
            case gherkin.QUOTE if quote_line:
                parts.append(_doc_string(lines[quote_line - 1 : token.number - 1]))
                quote_line = 0
            case gherkin.QUOTE:
                quote_line = token.number
    return {name: hashlib.sha256(ascii(held).encode()).hexdigest()[:16] for name, held in scenarios.items()}


def _doc_string(lines: list[str]) -> str:
    """Gherkin takes the opening quote's indent off each line."""
    indent = len(lines[0]) - len(lines[0].lstrip())
    return "\n".join(line[:indent].lstrip() + line[indent:] for line in lines)
