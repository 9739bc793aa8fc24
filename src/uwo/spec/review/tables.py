"""The matrix as CSV and as Markdown."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache

from uwo.spec.reports.summary import summary
from uwo.spec.review.matrix import Matrix
from uwo.terminal import printable

# The state comes first: in a spec folder, a table row that starts with an id would declare it.
COLUMNS = (
    "State",
    "Requirement",
    "Requirement title",
    "Criterion",
    "Criterion title",
    "Scenario",
    "Location",
    "Tasks",
    "Tasks done",
    "Result",
    "Findings",
)
MARKDOWN_MARK = "<!-- Written by uwo-spec report. -->"

# Where the list separator is `;`, a spreadsheet starts a cell after each one.
_FORMULA = re.compile(r"^(?=[\s\"]*[=+\-@＝＋－＠])|(?<=;)(?=\"*[=+\-@])")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$@#]|:(?=\S)|(?<=www)\.", re.I)


def as_csv(matrix: Matrix) -> str:
    """The BOM tells Excel that it is UTF-8."""
    stream = io.StringIO()
    rows = ([_FORMULA.sub("'", cell) for cell in cells] for cells in _cells(matrix))
    csv.writer(stream).writerows([COLUMNS, *rows])
    return f"\ufeff{stream.getvalue()}"


def as_markdown(matrix: Matrix) -> str:
    header = ["State", "Requirement", "Criterion", "Scenario", "Tasks", "Result", "Findings"]
    rows, previous = [], ["", "", ""]
    for cells in _cells(matrix):
        state, head, heading, criterion, title, scenario, _, tasks, _, result, findings = map(_escaped, cells)
        # A title is given once, in the first of its rows.
        named = [
            f"**{key}** {text}".strip() if key and key != before else key
            for key, text, before in ((head, heading, previous[0]), (criterion, title, previous[1]))
        ]
        rows.append([state, *named, scenario, tasks, result, findings])
        previous = [head, criterion]
    shown = [column for column in range(len(header)) if column < 3 or any(row[column] for row in rows)]
    table = (f"| {' | '.join(row[at] for at in shown)} |\n" for row in [header, ["---"] * len(header), *rows])
    verdict = _escaped(printable(summary(matrix.report)))
    return f"{MARKDOWN_MARK}\n# Traceability matrix\n\n{verdict}\n\n{''.join(table)}"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _cells(matrix: Matrix) -> Iterator[list[str]]:
    atlas, nodes, diagnostics = matrix.atlas, matrix.atlas.links.nodes, matrix.report.diagnostics
    title = cache(lambda key: atlas.title(key) if key else "")
    for head, criterion, scenario, tasks, _, state in matrix.rows:
        last = nodes[scenario or criterion or head]
        positions = (at for key in (head, criterion, scenario, *tasks) for at in matrix.findings.get(key, ()))
        cells = (
            state,
            *(head, title(head), criterion, title(criterion)),
            f"{atlas.label(scenario)} {title(scenario)}".strip(),
            f"{last.path}:{last.line}",
            ", ".join(tasks),
            ", ".join(task for task in tasks if atlas.graph.items[task].done),
            atlas.outcome(scenario or criterion or head) or "",
            ", ".join(dict.fromkeys(diagnostics[at].finding.rule for at in positions)),
        )
        yield [printable(cell) for cell in cells]
