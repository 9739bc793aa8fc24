"""A report's one-line summary."""

from collections.abc import Sequence

from uwo.spec.findings import Report

_SINGULAR = {"criteria": "criterion"}


def counted(number: int, plural: str) -> str:
    return f"{number:,} {_SINGULAR.get(plural, plural[:-1]) if number == 1 else plural}"


def first_of(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def summary(report: Report) -> str:
    errors = [diagnostic for diagnostic in report.diagnostics if diagnostic.severity == "error"]
    knock_ons = sum(error.cause is not None for error in errors)
    problems = []
    if errors:
        problems.append(
            counted(len(errors), "errors") + f" ({knock_ons:,} of them knock-ons)" * bool(knock_ons)
        )
    if warnings := len(report.diagnostics) - len(errors):
        problems.append(counted(warnings, "warnings") + " (fatal under --strict)" * report.is_strict)
    if report.baselined:
        problems.append(f"{counted(report.baselined, 'findings')} in the baseline")
    counts = ", ".join(counted(number, name) for name, number in report.counts.items())
    if evidence := report.evidence:
        counts += "; evidence: " + (
            ", ".join(f"{n:,} {outcome}" for outcome, n in evidence.tally().items()) or "none"
        )
    passed = "partial check passed" if report.is_partial else "nothing new fails"
    verdict = "ready" if report.ready else passed if report.passed else "not ready"
    return f"{verdict}: {'; '.join(filter(None, [', '.join(problems), counts, *report.notes]))}"
