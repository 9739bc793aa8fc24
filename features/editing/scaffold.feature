Feature: Scaffolding wrappers and steps

  Background:
    Given a ready project

  @AC-SCAF-1.1 @AC-SCAF-1.2 @AC-SCAF-1.3
  Scenario: A new feature file gets a test module
    Given this is added to "features/late fines.feature":
      """
      Feature: Fines
        @AC-2
        Scenario Outline: Pay a fine
          Given "Ada" has kept 2 books for <days late> days
          And the tariff {per day} is:
            | days | cents |
          When she writes "<class>"
            ```
            Sorry.
            ```
          Then she owes 1.50

          Examples:
            | days late | class |
            | 3         | cash  |
            | 30        |       |
      """
    When I run "uwo-spec scaffold"
    Then it prints "bound 1 scenario, and wrote 4 step skeletons to fill in"
    And "tests/test_late_fines.py" holds "def _(text, number, days_late):"
    And "tests/test_late_fines.py" holds "def _(datatable):"
    And "tests/test_late_fines.py" holds "def _(class_2, docstring):"
    And the project is ready
    When I run "pytest"
    Then it prints "2 failed, 2 passed"
    And it prints "NotImplementedError: this step is not written yet"
    When I run "uwo-spec scaffold"
    Then it prints "no wrapper or step is missing"
    When I fill in the skeletons of "tests/test_late_fines.py"
    And I run "pytest"
    Then it prints "4 passed"

  @AC-SCAF-1.1 @AC-SCAF-1.3
  Scenario: A module that binds scenarios one by one gets the rest
    Given "tests/test_loans.py" is written with CRLF line endings:
      """
      from functools import partial

      import pytest_bdd

      scenario = partial(pytest_bdd.scenario, "../features/loans.feature")


      @scenario("Borrow a book")
      def test_return_a_book():
          pass
      """
    And I note every file
    When I run "uwo-spec scaffold"
    Then every line of the noted files is still there
    And "tests/test_loans.py" has only CRLF line endings
    And the project is ready
    When I fill in the skeletons of "tests/test_loans.py"
    And I run "pytest"
    Then it prints "2 passed"

  @AC-SCAF-1.1 @AC-SCAF-1.2
  Scenario: Two features of one name share a step
    Given the line "Feature: A\n@AC-1\nScenario: One\nGiven a shelf" is written to "features/desk/holds.feature"
    And the line "Feature: B\n@AC-1\nScenario: One\nGiven a shelf" is written to "features/post/holds.feature"
    When I run "uwo-spec scaffold"
    Then "tests/test_holds.py" holds "desk/holds.feature"
    And "tests/test_post_holds.py" holds "post/holds.feature"
    And "tests/conftest.py" holds "a shelf"
    And the project is ready

  @AC-SCAF-1.4
  Scenario: A step like one that has a definition
    Given "a free copy" is changed to "1 free copy" in "features/loans.feature"
    And "a free copy" is changed to "1 free copy" in "tests/test_loans.py"
    And the line "    And 2 free copy" is added to "features/loans.feature"
    When I run "uwo-spec scaffold"
    And I run "pytest"
    Then it prints "1 failed, 1 passed"

  @AC-SCAF-1.5
  Scenario: A binding with a slip in it is not papered over
    Given "loans.feature" is changed to "loan.feature" in "tests/test_loans.py"
    And I note every file
    When I run "uwo-spec scaffold"
    Then it exits with 1
    And it warns "there is no feature file features/loan.feature"
    And no file has changed

  @AC-SCAF-1.3
  Scenario: A dry run of scaffold
    Given the line "    Then it is free" is added to "features/loans.feature"
    And I note every file
    When I run "uwo-spec scaffold --dry-run"
    Then it prints "+from pytest_bdd import then"
    And no file has changed
