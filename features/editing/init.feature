Feature: Starting a project

  @AC-INIT-1.1
  Scenario: Start from nothing
    When I run "uwo-spec init shop"
    Then it exits with 0
    And it prints "ready: 1 requirement, 1 criterion, 1 scenario, 1 task"
    When I run "pytest --strict-markers --uwo-results=results.json" in "shop"
    Then it prints "1 passed"
    When I run "uwo-spec verify --strict --results results.json" in "shop"
    Then it exits with 0

  @AC-INIT-1.2
  Scenario: Start in a project with settings of its own
    Given this is added to "pyproject.toml":
      """
      [tool.uwo]
      prefixes = { requirement = ["REQ"] }

      [tool.pytest.ini_options]
      testpaths = ["checks"]
      python_files = ["check_*.py"]
      bdd_features_base_dir = "stories"
      """
    And the line "def test_dates(): pass" is added to "checks/check_greetings.py"
    And I note every file
    When I run "uwo-spec init"
    Then every line of the noted files is still there
    And "spec/greetings.md" holds "## REQ-1"
    And "stories/greetings.feature" holds "@AC-1"
    And the project is ready
    When I run "pytest"
    Then it prints "2 passed"

  @AC-INIT-1.3
  Scenario Outline: Something is there already
    Given the line "<line>" is added to "<file>"
    And I note every file
    When I run "uwo-spec init"
    Then it exits with 2
    And its error says "<error>"
    And no file has changed

    Examples:
      | file                       | line           | error                                     |
      | spec/mine.md               | ## FR-1: Mine  | has a spec already, in spec/mine.md       |
      | features/greetings.feature | Feature: Mine  | features/greetings.feature exists already |
      | tests                      | a file, no folder | nothing was changed                    |
