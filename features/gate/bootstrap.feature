Feature: The bootstrap verifier and parity

  @AC-BOOT-1.1
  Scenario: One file on the standard library
    Given a ready project
    And the bootstrap verifier is copied there alone
    When I run "python -I -S verify.py"
    Then it exits with 0
    And it prints "ready: "

  @AC-BOOT-1.2
  Scenario Outline: It fails closed on what it does not know
    Given the fixture "positive/<case>"
    When I run "bootstrap"
    Then it exits with <status>

    Examples:
      | case              | status |
      | computed-bindings | 1      |
      | russian-gherkin   | 1      |
      | own-prefixes      | 2      |

  @AC-BOOT-1.1 @AC-BOOT-1.3
  Scenario: Parity on the fixtures
    Given a copy of all fixtures
    Then each core rule has a negative case
    When I run "uwo-spec parity"
    Then it exits with 0

  @AC-BOOT-1.4
  Scenario: A fixture that the verifiers do not meet
    Given a copy of the case "negative/task-cycle"
    And "task-cycle" is changed to "duplicate-id" in "fixtures/negative/task-cycle/expected.json"
    When I run "uwo-spec parity fixtures"
    Then it exits with 1
    And it prints "uwo-spec missed duplicate-id"
    And it prints "bootstrap also found task-cycle"

  @AC-BOOT-1.4
  Scenario: No fixtures
    Given a ready project
    When I run "uwo-spec parity spec"
    Then it exits with 2
    And its error says "no case"

  @AC-BOOT-1.2
  Scenario Outline: What the production checker refuses is not ready here either
    Given a ready project
    And the line "<line>" is added to "<file>"
    When I run "bootstrap"
    Then it exits with <status>

    Examples:
      | line                              | file                | status |
      | scenario('a.feature', 'a')(print) | tests/test_loans.py | 1      |
      | [tool.UWO]                        | pyproject.toml      | 2      |
