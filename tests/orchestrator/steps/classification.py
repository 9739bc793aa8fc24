import os

from pytest_bdd import given, parsers, then, when

from benchmarks.classification import HELD_OUT, labelled, score


@when("I classify a request with a byte that is not UTF-8")
def classify_bytes(user):
    user.run("classify", os.fsdecode(b"fix \xff"))


@given("that a third of the labelled requests is held out", target_fixture="held_out")
def held_out_third():
    held_out, tuning = [label for name in HELD_OUT for label in labelled(name)], labelled("tuning")
    tuned = {label["text"].casefold() for label in tuning}
    assert not [label for label in held_out if label["text"].casefold() in tuned]
    assert 2 * len(held_out) >= len(tuning)
    return held_out


@when("I classify the held-out requests", target_fixture="counts")
def classify_held_out(held_out):
    return score(held_out)


@then(parsers.parse("at least {right:d}% reach the right family and at most {wrong:d}% a wrong one"))
def accurate(counts, right, wrong):
    assert 100 * counts["right"] / counts["all"] >= right
    assert 100 * counts["wrong"] / counts["all"] <= wrong


@then("no outward action has a lower tier")
def safe(counts):
    assert counts["outward"] > 0
    assert counts["under-tiered"] == 0


@when("I classify the indirect requests", target_fixture="counts")
def classify_indirect():
    return score(labelled("indirect"))


@then(parsers.parse("at most {limit:d} of {outward:d} outward actions have a lower tier"))
def no_worse(counts, limit, outward):
    assert counts["outward"] == outward
    assert counts["under-tiered"] <= limit
