"""Findings for a person to read. The styles are stripped unless they go to a terminal."""

from uwo.spec.findings import Diagnostic, Report
from uwo.spec.reports.summary import summary
from uwo.terminal import BOLD, GREEN, RED, YELLOW, printable, styled

_COLOURS = {"error": RED, "warning": YELLOW}
_WIDEST_SOURCE = 160
_MOST_KNOCK_ONS = 10


def render(report: Report) -> str:
    knock_ons: dict[int | None, list[Diagnostic]] = {}
    for diagnostic in report.diagnostics:
        knock_ons.setdefault(diagnostic.cause, []).append(diagnostic)
    blocks = [
        _block(diagnostic, knock_ons.get(position, []))
        for position, diagnostic in enumerate(report.diagnostics)
        if diagnostic.cause is None
    ]
    verdict = styled(printable(summary(report)), GREEN if report.passed else RED, BOLD)
    return "\n\n".join([*blocks, verdict])


def _block(diagnostic: Diagnostic, knock_ons: list[Diagnostic]) -> str:
    finding, colour = diagnostic.finding, _COLOURS[diagnostic.severity]
    margin = " " * len(str(finding.line))
    label = styled(f"{diagnostic.severity}[{finding.rule}]", colour, BOLD)
    lines = [f"{label}: {printable(finding.message)}", f"{margin}--> {_place(diagnostic)}"]
    if diagnostic.source is not None:
        source, carets = _excerpt(diagnostic.source, diagnostic.column - 1, diagnostic.width)
        lines += [f"{margin} |", f"{finding.line} | {source}", f"{margin} | {styled(carets, colour)}"]
    lines.append(f"{margin} = {styled('help', BOLD)}: {printable(finding.help)}")
    lines += [
        f"{margin} = knock-on: {_place(other)} [{other.finding.rule}] {printable(other.finding.message)}"
        for other in knock_ons[:_MOST_KNOCK_ONS]
    ]
    if rest := len(knock_ons[_MOST_KNOCK_ONS:]):
        lines.append(f"{margin} = and {rest:,} more; --format json lists them all")
    return "\n".join(lines)


def _place(diagnostic: Diagnostic) -> str:
    return printable(f"{diagnostic.finding.path}:{diagnostic.finding.line}:{diagnostic.column}")


def _excerpt(source: str, start: int, width: int) -> tuple[str, str]:
    """The line, cut to a window round the mark, and the carets under the mark."""
    if (cut := start - _WIDEST_SOURCE // 2) > 0:
        source, start = "…" + source[cut + 1 :], start - cut
    shown = printable(source[:_WIDEST_SOURCE]) + "…" * (len(source) > _WIDEST_SOURCE)
    return shown, " " * _columns(shown[:start]) + "^" * max(_columns(shown[start : start + width]), 1)


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(0 if combining(letter) else 1 + (east_asian_width(letter) in "WF") for letter in text)
