"""The project that the review scenarios start from."""

LIBRARY = {
    "pyproject.toml": "",
    "spec/library.md": """\
## FR-1: Lending
Members borrow **books**; see FR-2.

- AC-1: A free copy is lent.
- AC-2: A returned copy is free
  at once.

## FR-2: Renewing
- AC-3: A loan can be renewed.

## Tasks
- [x] T-1: Lend a book
  - Covers: AC-1
  - Scope: src/lending/**
- [ ] T-2: Take it back
  - Covers: SC-2
  - Depends: T-1
- [ ] T-3: Renew
  - Covers: FR-2
  - Depends: T-2

## Risks
- RISK-1: One copy goes to two members.
  - Covers: AC-1
""",
    "features/loans.feature": """\
Feature: Loans
  Background:
    Given a library

  @AC-1
  Scenario: Borrow a book
    Given a free copy
      | title |
      | Dune |

  @AC-2 @SC-2
  Scenario: Return a book
    Given a lent book

  @AC-3
  Scenario: Renew a loan
    Given a late book
""",
    "tests/test_loans.py": """\
from pytest_bdd import given, scenarios

scenarios("../features/loans.feature")


@given("a library")
@given("a free copy")
@given("a lent book")
def _():
    pass
""",
    "tests/conftest.py": """\
from pytest_bdd import given


@given("a late book")
def _():
    raise AssertionError("it is too late")
""",
}
