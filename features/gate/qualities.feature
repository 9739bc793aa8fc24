Feature: Harmless and quick

  @AC-SAFE-1.1
  Scenario: The project's code is never run
    Given a ready project
    And the line "open('ran.txt', 'w').close()" is added to "tests/test_loans.py"
    And the line "import pathlib, pytest_bdd; pathlib.Path('ran.txt').touch()" is added to "conftest.py"
    Then verifying it leaves every file as it was

  @AC-SPEED-1.1
  Scenario: Heavy libraries stay unloaded
    Given a ready project
    Then verifying it imports none of "pytest, pytest_bdd, networkx, jsonschema, yaml"

  @AC-SPEED-1.2
  Scenario: A large project
    Given a generated project of 2000 requirements
    And "@AC-1999.2" is changed to "@AC-1999.2 @AC-0" in "features/part_99.feature"
    Then both verifiers report only "unknown-reference" of "AC-0" at "features/part_99.feature:262"

  @AC-SPEED-1.3
  Scenario Outline: Help and errors are said once
    Given a ready project
    When I run "uwo-spec verify <arguments>"
    Then it exits with <status>
    And it says "<words>" once

    Examples:
      | arguments        | status | words            |
      | --help           | 0      | Usage:           |
      | --formt json     | 2      | No such option   |
      | --select nothing | 2      | no rule or group |
      | --no-cache .     | 0      | ready:           |

  @AC-SPEED-1.3
  Scenario: A full disk is named
    Given a ready project
    When I run "uwo-spec verify" onto a full disk
    Then it says "error: [Errno 28] No space" once
