import re

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_bdd_apply_tag(tag, function):
    """Id tags link scenarios to the spec; they are no pytest markers."""
    return True if re.match(r"(AC|SC|T|FR|NFR|RISK)-", tag) else None
