Feature: Watching

  Background:
    Given a ready project
    And "uwo-spec verify --watch" is running, and has said "ready: 1 requirement"

  @AC-WATCH-1.1 @AC-WATCH-1.3
  Scenario: An editor that saves by renaming
    When "@AC-2" becomes "@AC-20" in "features/loans.feature", by renaming a new file over it
    Then the next check says "AC-20 is not declared"
    When swap files come and go
    And "@AC-20" becomes "@AC-2" in "features/loans.feature", by moving the old file away first
    Then the next check says "ready: 1 requirement"
    When I press Ctrl-C
    Then it exits with 0

  @AC-WATCH-1.2
  Scenario: Folders and settings change
    When I write "## FR-2: More" to "spec/new/deep/more.md"
    Then the next check says "FR-2 has no criterion"
    When the folder "spec" is replaced by a copy, as a checkout does
    And "FR-2" becomes "FR-3" in "spec/new/deep/more.md", by renaming a new file over it
    Then a check says "FR-3 has no criterion"
    When I write "[tool.uwo" to "pyproject.toml"
    Then the next check says "is not valid TOML"
    When I write "" to "pyproject.toml"
    Then the next check says "FR-3 has no criterion"
    When I press Ctrl-C
    Then it exits with 1
