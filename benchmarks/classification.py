"""Scores the classifier on model-labelled requests.

    python benchmarks/classification.py             the figures of every set
    python benchmarks/classification.py --misses    also the misses of the tuning set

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
        if found["tier"] and TIERS.index(found["tier"]) < TIERS.index(label["tier"]):
            yield "under-tiered"


def main():
    with tempfile.TemporaryDirectory() as empty:
        registry = load_registry(Project(Path(empty)))
    for path in sorted(SETS.glob("*.tsv")):
        labels, counts = labelled(path.stem), Counter()
        for label in labels:
            found = registry.decide(Request(label["text"])).classification.as_json()
            results = list(outcomes(label, found))
            counts.update(results)
            missed = "right" not in results or "under-tiered" in results
            if missed and path.stem == "tuning" and "--misses" in sys.argv:
                print(f"  {found['shape']} at {found['tier']}, but labelled {list(label.values())}")
        print(
            f"{path.stem}: {len(labels)} requests; "
            f"right {counts['right']} ({counts['right'] / len(labels):.1%}), "
            f"needs-input {counts['needs-input']}, wrong {counts['wrong']}; "
            f"under-tiered {counts['under-tiered']} of {counts['outward']} outward"
        )


if __name__ == "__main__":
    main()
