"""Facts as bytes, for the cache and for other processes.

`marshal` holds plain values alone, so loading calls nothing, and is several times faster than pickle.
"""

import marshal
from typing import Any

from uwo.spec.facts.units import Facts
from uwo.spec.findings import Finding
from uwo.spec.model import Examples, Fault, FeatureFile, Home, SpecFile, make_item, make_scenario


def pack(facts: Facts) -> bytes:
    return marshal.dumps(
        [_plain_spec(file) if isinstance(file, SpecFile) else _plain_feature(file) for file in facts]
    )


def unpack(data: bytes) -> Facts:
    return [
        _spec(*row) if len(row) == len(SpecFile._fields) else _feature(*row) for row in marshal.loads(data)
    ]


def plain_finding(finding: Finding) -> tuple[Any, ...]:
    cause: Any = finding.cause and plain_finding(finding.cause)
    return tuple(finding._replace(cause=cause))


def finding_from(row: tuple[Any, ...]) -> Finding:
    finding = Finding(*row)
    return finding._replace(cause=finding_from(finding.cause)) if finding.cause else finding


def _plain_spec(spec: SpecFile) -> tuple[object, ...]:
    path, items, stray, fault, home, findings = spec
    return path, [*map(tuple, items)], stray, tuple(fault or ()), tuple(home), [*map(plain_finding, findings)]


def _spec(path: str, items: Any, stray: Any, fault: Any, home: Any, findings: Any) -> SpecFile:
    return SpecFile(
        path, [*map(make_item, items)], stray, _fault(fault), Home(*home), (*map(finding_from, findings),)
    )


def _plain_feature(feature: FeatureFile) -> tuple[object, ...]:
    path, title, scenarios, tags, refusal, fault, home, mistyped = feature
    rows = [(*each[:-1], [*map(tuple, each.examples)]) if each.examples else each[:] for each in scenarios]
    return (
        path,
        title,
        rows,
        tags,
        tuple(refusal or ()),
        tuple(fault or ()),
        tuple(home),
        [*map(tuple, mistyped)],
    )


def _feature(
    path: str, title: str, rows: Any, tags: Any, refusal: Any, fault: Any, home: Any, mistyped: Any
) -> FeatureFile:
    scenarios = [
        make_scenario((*row[:-1], [*map(Examples._make, row[-1])]) if row[-1] else row) for row in rows
    ]
    return FeatureFile(
        path,
        title,
        scenarios,
        tags,
        _fault(refusal),
        _fault(fault),
        Home(*home),
        (*map(Fault._make, mistyped),),
    )


def _fault(row: Any) -> Fault | None:
    return Fault(*row) if row else None
