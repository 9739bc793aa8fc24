Feature: Commits and CI

  @AC-ADOPT-2.1
  Scenario: Warnings are fatal on request
    Given the fixture "steps/unused-step"
    When I run "uwo-spec verify"
    Then it exits with 0
    When I run "uwo-spec verify --strict"
    Then it exits with 1
    And it prints "not ready: 2 warnings (fatal under --strict)"

  @AC-ADOPT-2.2
  Scenario: A commit breaks a link
    Given a ready project
    And "AC-2:" is changed to "AC-3:" in "spec/library.md"
    When the pre-commit hook runs
    Then it exits with 1
    And it prints "features/loans.feature:6"

  @AC-ADOPT-2.3
  Scenario: A pull request ticks a task whose scenario fails
    Given a ready project
    And "[ ] T-1" is changed to "[x] T-1" in "spec/library.md"
    And "pass" is changed to "assert False" in "tests/test_loans.py"
    When the last 2 commands of the manual's workflow run
    Then it exits with 1
    And it prints "::error file=spec/library.md,line=7,col=7,title=done-without-evidence::"
