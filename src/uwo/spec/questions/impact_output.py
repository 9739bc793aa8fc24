"""The answer to `impact`, for a person or a program."""

import json
from itertools import groupby

import click

from uwo.spec.model import CRITERION, STORY
from uwo.spec.questions.impact import Impact
from uwo.spec.reports.summary import counted, first_of
from uwo.terminal import printable

_PLURALS = {CRITERION: "criteria", STORY: "stories"}
_MOST_CAUSES = 3


def as_json(impact: Impact) -> str:
    atlas = impact.atlas
    return json.dumps(
        {
            "version": 1,
            "base": impact.base,
            "files": impact.files,
            "changed": [atlas.as_json(key) | {"change": how} for how, key in impact.changed]
            + [node | {"change": "removed"} for node in impact.removed],
            "touched": [
                atlas.as_json(key) | {"through": list(impact.causes[key])}
                for key in atlas.links.in_order(impact.causes)
            ],
            "untraced": impact.untraced,
        }
    )


def as_text(impact: Impact) -> str:
    atlas, links = impact.atlas, impact.atlas.links
    changed = [
        _row(f"{how:8} {text}", place) for how, key in impact.changed for text, place in [atlas.as_line(key)]
    ]
    for node in impact.removed:
        is_bare = node["id"] == f"{node['path']}:{node['line']}"
        text = f"{'removed':8} {'Scenario:' if is_bare else node['id']} {node['title']}"
        changed.append(_row(text, f"was at {node['path']}:{node['line']}"))
    sections, counts = [("Changed", changed)], []
    for kind, group in groupby(links.in_order(impact.causes), links.kind):
        rows = [_row(*atlas.as_line(key), _through(impact, key)) for key in group]
        sections.append((f"Touched {(plural := _PLURALS.get(kind, f'{kind}s'))}", rows))
        counts.append(f"1 {kind}" if len(rows) == 1 else counted(len(rows), plural))
    sections.append(("Changed files that lead to no item", [printable(path) for path in impact.untraced]))
    summary = (
        f"{counted(len(impact.files), 'files')} changed since {impact.ref} ({impact.base[:12]}); touched: "
    )
    blocks = ["\n  ".join([click.style(heading, bold=True), *rows]) for heading, rows in sections if rows]
    return "\n\n".join(
        [*blocks, click.style(printable(summary + (", ".join(counts) or "nothing")), bold=True)]
    )


def _through(impact: Impact, key: str) -> str:
    causes = [cause for cause in impact.causes[key] if cause != key]
    return f"through {first_of(causes, _MOST_CAUSES)}" * bool(causes)


def _row(text: str, *remarks: str) -> str:
    return f"{printable(text)}  {click.style(printable('  '.join(filter(None, remarks))), dim=True)}"
