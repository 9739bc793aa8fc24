"""Scores the classifier on model-labelled requests.

    python -m benchmarks.classification             the figures of every set
    python -m benchmarks.classification --misses    also the misses of the tuning set

The misses of a held-out set are never printed: rules that were tuned on them would spoil its figure.
"""

import csv
import sys
import tempfile
from collections import Counter
from pathlib import Path

from uwo.conductor.loading import load_registry
from uwo.conductor.project import Project
from uwo.routing.request import Request

SETS = Path(__file__).with_name("classification_requests")
HELD_OUT = sorted(path.stem for path in SETS.glob("held_out*.tsv"))
TIERS = ["read-only", "workspace-write", "external", "irreversible"]
OUTWARD = TIERS[2:]
# These shapes are served by the family of another.
SAME_FAMILY = {"question": "research", "consensus": "review"}


def labelled(name):
    with (SETS / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def outcomes(label, found):
    """`right`, `needs-input` or `wrong`, and what else is to be counted of this request."""
    shape = found["shape"] or "unclear"
    same_family = SAME_FAMILY.get(shape, shape) == SAME_FAMILY.get(label["shape"], label["shape"])
    # No packaged family serves an outward request, so a wrong side of that line is a wrong family.
    if same_family and (found["tier"] in OUTWARD) == (label["tier"] in OUTWARD):
        yield "right"
    else:
        yield "needs-input" if shape == "unclear" else "wrong"
    if label["tier"] in OUTWARD:
        yield "outward"
        if shape == "unclear":
            yield "outward needs-input"
        if found["tier"] and TIERS.index(found["tier"]) < TIERS.index(label["tier"]):
            yield "under-tiered"


def score(labels, *, print_misses=False):
    with tempfile.TemporaryDirectory() as empty:
        registry = load_registry(Project(Path(empty)))
    counts = Counter(all=len(labels))
    for label in labels:
        found = registry.decide(Request(label["text"])).classification.as_json()
        results = list(outcomes(label, found))
        counts.update(results)
        if print_misses and ("right" not in results or "under-tiered" in results):
            print(f"  {found['shape']} at {found['tier']}, but labelled {list(label.values())}")
    return counts


def main():
    figures = {"tuning": score(labelled("tuning"), print_misses="--misses" in sys.argv)}
    figures |= {name: score(labelled(name)) for name in HELD_OUT}
    figures["all held out"] = sum((figures[name] for name in HELD_OUT), Counter())
    figures["indirect"] = score(labelled("indirect"))
    for name, counts in figures.items():
        print(
            f"{name}: {counts['all']} requests; "
            f"right {counts['right']} ({counts['right'] / counts['all']:.1%}), "
            f"needs-input {counts['needs-input']}, wrong {counts['wrong']}; "
            f"of {counts['outward']} outward, needs-input {counts['outward needs-input']}, "
            f"under-tiered {counts['under-tiered']}"
        )


if __name__ == "__main__":
    main()
