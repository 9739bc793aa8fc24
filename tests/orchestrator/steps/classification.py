import os
from collections import Counter

from pytest_bdd import parsers, then, when

from benchmarks.classification import labelled, outcomes


@when("I classify a request with a byte that is not UTF-8")
def classify_bytes(user):
    user.run("classify", os.fsdecode(b"fix \xff"))


@when("I classify the held-out requests", target_fixture="counts")
def classify_held_out(user):
    counts = Counter()
    for label in labelled("held_out"):
        user.run("classify", "--format", "json", "--", label["text"])
        counts.update(["all", *outcomes(label, user.answer["classification"])])
    return counts


@then(parsers.parse("at least {right:d}% reach the right family and at most {wrong:d}% a wrong one"))
def accurate(counts, right, wrong):
    assert 100 * counts["right"] / counts["all"] >= right
    assert 100 * counts["wrong"] / counts["all"] <= wrong


@then("no outward action has a lower tier")
def safe(counts):
    assert counts["outward"] > 0
    assert counts["under-tiered"] == 0
