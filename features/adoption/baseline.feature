Feature: A baseline

  Background:
    Given a ready project
    And the line "- [ ] T-3: Tidy up" is added to "spec/library.md"
    And the line "    When I return it" is added to "features/loans.feature"
    And I have run "uwo-spec baseline"

  @AC-ADOPT-1.1
  Scenario: Today's findings pass, but the spec is not ready
    When I run "uwo-spec verify --strict"
    Then it exits with 0
    And it prints "nothing new fails: 2 findings in the baseline"
    And it does not print "ready"
    When I run "uwo-spec verify --format json"
    Then its JSON has these values:
      | ready     | false |
      | baselined | 2     |
    When I run "uwo-spec verify --no-baseline"
    Then it exits with 1

  @AC-ADOPT-1.2
  Scenario: Lines move, and a fault is repeated
    Given "## FR-1" is changed to "# Library\n\n## FR-1" in "spec/library.md"
    And "\n" is changed to "\n\n  " in "features/loans.feature"
    And the line "When I return it" is added to "features/loans.feature"
    When I run "uwo-spec verify"
    Then it prints "nothing new fails: 1 warning, 2 findings in the baseline"

  @AC-ADOPT-1.3
  Scenario: A task is ticked over a recorded warning
    Given "[ ] T-2" is changed to "[x] T-2" in "spec/library.md"
    When I run "uwo-spec verify"
    Then it exits with 1
    And it prints "error[undefined-step]"

  @AC-ADOPT-1.4
  Scenario: One fault is mended and another is made
    Given "T-3" is changed to "T-4" in "spec/library.md"
    When I run "uwo-spec verify"
    Then it prints "warning[stale-baseline]: the error task-without-scenario of 'T-3' in spec/library.md is gone"
    And it prints "uwo-spec.baseline.json:3:3"
    When I run "uwo-spec baseline --prune"
    Then it prints "holds 1 finding; 1 removed"
    When I run "uwo-spec verify"
    Then it prints "not ready: 1 error, 1 finding in the baseline"

  @AC-ADOPT-1.4
  Scenario: A partial check calls no other rule's entry stale
    When I run "uwo-spec verify --select wrappers --strict"
    Then it exits with 0

  @AC-ADOPT-1.5
  Scenario: A file can't be read
    Given the line "<<<<<<< HEAD" is added to "spec/library.md"
    When I run "uwo-spec baseline"
    Then it exits with 1
    When I run "uwo-spec verify"
    Then it exits with 1
    And it does not print "stale-baseline"

  @AC-ADOPT-1.6
  Scenario Outline: The baseline is damaged
    Given "<old>" is changed to "<new>" in "uwo-spec.baseline.json"
    When I run "uwo-spec verify"
    Then it exits with 2
    And its error says "<cause>"

    Examples:
      | old          | new         | cause                      |
      | ]}           | <<<<<<<     | is not valid JSON          |
      | uwo-baseline | uwo-results | is not a uwo-baseline file |
      | subject      | about       | has no proper subject      |
      | warning      | fine        | is no severity             |

  @AC-ADOPT-1.6
  Scenario: Another file is named
    When I run "uwo-spec baseline --baseline spec/library.md"
    Then it exits with 2
    And its error says "is not a uwo-baseline file"
