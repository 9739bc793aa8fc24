import pytest

from uwo.spec.ids import IdSyntax
from uwo.spec.readers.native import read_items
from uwo.spec.texts import Texts

SPEC = """\
## **FR-1**: Lend `snake_case` books
Members borrow.

- AC-1 (FR-1): A free copy
  is lent.

### Why
```
2 * 3
```

## Tasks
- [ ] T-1: Lend
  - Covers: AC-1
"""


def texts(source):
    spec = read_items("spec.md", source, IdSyntax())
    return {item.id: Texts([spec], lambda _: source).of(item) for item in spec.items}


def test_an_item_has_its_own_lines_but_not_those_of_items_under_it():
    assert texts(SPEC) == {
        "FR-1": (
            "Lend snake_case books",
            "## **FR-1**: Lend `snake_case` books\nMembers borrow.\n\n\n### Why\n```\n2 * 3\n```",
            11,
        ),
        "AC-1": ("A free copy", "- AC-1 (FR-1): A free copy\n  is lent.", 5),
        "T-1": ("Lend", "- [ ] T-1: Lend\n  - Covers: AC-1", 14),
    }


@pytest.mark.parametrize(
    "field",
    [
        "\n  - Scope: src/**, src/__init__.py",
        "\n  - **Scope:** `src/**`; `src/__init__.py`.",
        "\n  - **scope**: src/** and src/__init__.py.\n  - Covers: AC-1",
        "\n  _Scope: src/**, src/__init__.py_",
        "\n  - Scope: src/**,\n    src/__init__.py\n  - a note",
        "\n  - Scope:\n    - src/**\n    - src/__init__.py\n  - a note",
        "\n  Scope: src/**, src/__init__.py\n  Note: later",
        " Scope: src/**, src/__init__.py Covers: AC-1",
        "\n  - Covers: AC-1 Scope: src/\\*\\*, src/__init__.py",
        "\n  - Scope: src/**, src/__init__.py\n  ```\n  Scope: secrets/**\n  ```",
        "\n  - Scope: src/**, src/__init__.py\n  <!--\n  Scope: secrets/**\n  -->",
    ],
)
def test_a_scope_is_read_as_people_type_it(field):
    assert texts(f"- [ ] T-1: Lend{field}\n")["T-1"].scope == ["src/**", "src/__init__.py"]


def test_a_quoted_path_keeps_its_spaces_and_a_task_may_have_no_scope():
    found = texts("- [ ] T-1: Lend\n  - Scope: `my docs/*.md`\n- [ ] T-2: Widen the scope\n")
    assert (found["T-1"].scope, found["T-2"].scope) == (["my docs/*.md"], [])
