Feature: The chain from requirement to task

  Background:
    Given a ready project

  @AC-TRACE-1.1
  Scenario: A whole chain is ready
    When I run "uwo-spec verify"
    Then it exits with 0
    And it prints "ready: 1 requirement, 2 criteria, 2 scenarios, 2 tasks"

  @AC-TRACE-1.2 @AC-TRACE-1.3
  Scenario Outline: An item that lacks its link, or repeats an id
    Given the line "<line>" is added to "spec/library.md"
    Then both verifiers report only "<rule>" of "<subject>" at "spec/library.md:12"

    Examples:
      | line                       | rule                          | subject |
      | ## NFR-1: Quick            | requirement-without-criterion | NFR-1   |
      | - AC-3 (FR-1): A fine      | criterion-without-scenario    | AC-3    |
      | - [ ] T-3: Tidy up         | task-without-scenario         | T-3     |
      | - [ ] T-1: Lend once again | duplicate-id                  | T-1     |

  @AC-TRACE-1.2 @AC-TRACE-1.3 @AC-TRACE-1.4
  Scenario Outline: A link that is wrong
    Given "<old>" is changed to "<new>" in "<file>"
    Then both verifiers report only "<rule>" of "<subject>" at "<place>"

    Examples:
      | old          | new          | file            | rule                          | subject       | place                    |
      | - AC-2:      | ## AC-2:     | spec/library.md | criterion-without-requirement | AC-2          | spec/library.md:4        |
      | Covers: AC-2 | Covers: AC-1 | spec/library.md | scenario-without-task         | Return a book | features/loans.feature:7 |
      | Depends: T-1 | Depends: T-9 | spec/library.md | unknown-reference             | T-9           | spec/library.md:11       |
      | Depends: T-1 | Depends: FR-1| spec/library.md | unknown-reference             | FR-1          | spec/library.md:11       |
      | Depends: T-1 | Depends: T1  | spec/library.md | unknown-reference             | T1            | spec/library.md:11       |
      | Depends: T-1 | Depends: T-2 | spec/library.md | task-cycle                    | T-2           | spec/library.md:9        |

  @AC-TRACE-1.2
  Scenario: A scenario that proves nothing
    Given this is added to "features/loans.feature":
      """
        Scenario: Browse
          Given a shelf
      """
    Then both verifiers report only "scenario-without-criterion" of "Browse" at "features/loans.feature:9"

  @AC-TRACE-1.4
  Scenario: A cycle is shown whole
    Given "Covers: AC-1" is changed to "Covers: AC-1 Depends: T-2" in "spec/library.md"
    When I run "uwo-spec verify"
    Then it prints "T-1 -> T-2 -> T-1"
    And both verifiers report only "task-cycle" of "T-1" at "spec/library.md:7"

  @AC-TRACE-1.5
  Scenario: Nothing to check
    Given all its files are removed
    Then both verifiers report only "empty-spec" of "spec" at "spec:1"
