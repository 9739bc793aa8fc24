import pytest

pytest.register_assert_rewrite(*(f"tests.editing.{name}_steps" for name in ("editor", "file", "watch")))
