import pytest

pytest.register_assert_rewrite("tests.runs.steps", "tests.runs.workshop")
