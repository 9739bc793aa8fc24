from tests.support.projects import REPOSITORY
from uwo.spec.rules.catalog import RULES, explanations


def test_every_rule_has_a_bad_and_a_good_example():
    assert list(explanations()) == list(RULES)
    assert all("\nBad" in text and "\nGood" in text for text in explanations().values())


def test_the_manual_is_a_copy_of_the_packaged_page():
    source = REPOSITORY / "src/uwo/spec/rules/rules.md"
    assert (REPOSITORY / "docs/rules.md").read_bytes() == source.read_bytes()
