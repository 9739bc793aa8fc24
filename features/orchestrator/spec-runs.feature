Feature: Runs from the spec

  Background:
    Given the example library, with UWO installed

  @AC-TASK-1.1 @AC-TASK-1.3 @AC-TASK-2.4
  Scenario: One command ticks every open task, each in the commit that makes it pass
    When I run `uwo run --tasks --authorize`
    Then the run is COMPLETED
    And the waves were: T-2 T-3 / T-4 / review-1
    And the worker "T-2" was told "Members borrow books, one member at a time."
    And the worker "T-2" was told "AC-3: A lent book is refused."
    And the worker "T-2" was told "When Bob borrows"
    And the worker "T-2" was never told "25 cents"
    And each of T-2, T-3, T-4 was ticked in its own commit, with its code
    And pytest passes, and the spec is ready on those results

  @AC-TASK-1.2
  Scenario: A dry run shows the plan
    When I type `uwo run --tasks --dry-run`
    Then it says "wave 1  T-3  src/library/fines.py, tests/test_fines.py"
    And it says "wave 2  T-4"
    And it says "at most 8 agents, 7 waves"
    And `git status --porcelain --ignored; ls .git/uwo; true` prints nothing
    And the model was never called

  @AC-TASK-1.4
  Scenario Outline: What can't be run is refused by name
    Given I have <made> `<change>`
    When I run `uwo run <tasks> --authorize`
    Then it is HALT for the reason "<reason>"
    And it says "<words>"
    And the model was never called

    Examples:
      | made      | change                                                | tasks          | reason             | words                    |
      | committed | git rm -q tests/test_loans.py                         | T-3            | spec-not-ready     | scenario-without-wrapper |
      | committed | perl -ni -e 'print unless /fines.py/' spec/library.md | --tasks        | task-without-scope | T-3 (spec/library.md:    |
      | done      | echo >> spec/library.md                               | T-3            | not-committed      | spec/library.md          |
      | done      | true                                                  | t-4            | dependency-open    | uwo run T-2 T-3 T-4      |
      | done      | true                                                  | T-1            | task-done          | T-1                      |
      | done      | true                                                  | T-3 --scope src | task-out-of-scope | tests/test_fines.py      |

  @AC-TASK-1.4
  Scenario: A plan beyond the policy's budgets is refused, and a dry run says so
    Given the library has 30 more open tasks
    When I run `uwo run --tasks --authorize`
    Then it is HALT for the reason "exceeds-policy"
    When I type `uwo run --tasks --dry-run`
    Then it says "34 agents (the policy allows 24)"

  @AC-TASK-1.4 @AC-TASK-2.4
  Scenario: A base that could prove nothing stops the run before anything is spent
    Given I have committed `printf 'import pytest\nsearch = lambda words: pytest.skip()\n' >> src/library/catalog.py`
    When I run `uwo run T-3 --authorize`
    Then the run is HALT for the reason "base-red"
    And it says "T-1 (skipped)"
    Given the policy has `test: "python3 -m unittest {test}"`
    When I run `uwo run T-3 --authorize`
    Then the run is HALT for the reason "no-pytest-plugin"
    And the model was never called

  @AC-TASK-1.4
  Scenario: An id that is no task gets a clear error
    When I type `uwo run AC-4`
    Then the input is refused with "AC-4 is a criterion"

  @AC-TASK-2.1 @AC-TASK-2.3
  Scenario: Editing the scenarios, skipping them or failing one ticks nothing
    Given the task T-3 may also change "features, spec"
    And the worker "T-3" at first runs `echo 'fine = lambda days: 0' > src/library/fines.py; perl -pi -e 's/50/0/' features/fines.feature`
    And the worker "T-3" in attempt 2 runs `printf 'import pytest\nfine = lambda days: pytest.skip()\n' > src/library/fines.py`
    And the worker "T-3" in attempt 3 writes "src/library/fines.py" with "fine = lambda days: 0"
    When I run `uwo run T-3 --authorize`
    Then the run is FAILED for the reason "scenarios-red"
    And "T-3" was rejected for the reason "frozen-file"
    And the worker "T-3" was told "T-3 (skipped)"
    And nothing is integrated

  @AC-TASK-2.2
  Scenario: Empty steps, and steps that need no implementation, prove nothing
    Given the worker "T-3" at first runs `echo 'fine = 0' > src/library/fines.py; perl -pi -e 's/assert .*/pass/' tests/test_fines.py`
    And the worker "T-3" in attempt 2 runs `perl -pi -e 's/^from library.*//; s/^    pass/    assert days > 0/' tests/test_fines.py`
    And the worker "T-3" in attempt 3 answers `status: blocked`
    When I run `uwo run T-3 --authorize`
    Then "T-3" was rejected for the reason "proves-nothing"
    And some attempt at "T-3" was told "is empty, so it proves nothing"
    And nothing is integrated

  @AC-TASK-2.4
  Scenario: A task that breaks a finished one is not ticked
    Given the task T-3 may also change "src/library/catalog.py"
    And the worker "T-3" at first runs `echo 'fine = lambda days: 25 * max(0, days - 14)' > src/library/fines.py; echo 'TITLES.clear()' >> src/library/catalog.py`
    And the worker "T-3" in attempt 2 answers `status: blocked`
    When I run `uwo run T-3 --authorize`
    Then the worker "T-3" was told "the scenarios of T-1 (failed) do not pass"
    And nothing is integrated

  @AC-TASK-2.1
  Scenario Outline: A tick keeps the file as it was written
    Given the task T-3 is written as `<line>`, with CRLF and a BOM
    When UWO ticks it
    Then the file differs only in that the line is `<ticked>`

    Examples:
      | line                          | ticked                        |
      | * [ ] **T-3**: Fines [ ] too  | * [x] **T-3**: Fines [ ] too  |
      | - T-3: Work out a [x] fine    | - [x] T-3: Work out a [x] fine |
      | - [~] T-3 (FR-3) Fines        | - [x] T-3 (FR-3) Fines        |
