Feature: Configuration and partial checks

  Background:
    Given a ready project

  @AC-CONFIG-1.1
  Scenario: Other folders, prefixes and severities
    Given "spec/library.md" is moved to "docs/library.md"
    And "FR-1" is changed to "REQ-1" in "docs/library.md"
    And the line "- [ ] T-3: Tidy up" is added to "docs/library.md"
    And the line "## REQ-1: A draft" is added to "docs/drafts/old.md"
    And this is added to "pyproject.toml":
      """
      [tool.uwo]
      spec = ["docs"]
      exclude = ["docs/drafts"]
      prefixes = { requirement = ["REQ"] }
      severity = { task-without-scenario = "warning" }
      """
    When I run "uwo-spec verify"
    Then it exits with 0
    And it prints "ready: 1 warning; 1 requirement"

  @AC-CONFIG-1.2
  Scenario Outline: A wrong setting
    Given the line "[tool.uwo]" is added to "pyproject.toml"
    And the line "<setting>" is added to "pyproject.toml"
    When I run "uwo-spec verify"
    Then it exits with 2
    And its error says "<cause>"

    Examples:
      | setting                            | cause                      |
      | wrapers = false                    | did you mean wrappers?     |
      | wrappers = 'no'                    | must be true or false      |
      | spec = 3                           | must be a list of strings  |
      | features = ['nowhere']             | nowhere is not a folder    |
      | severity = { task-cicle = 'off' }  | did you mean task-cycle?   |
      | severity = { parse-error = 'off' } | always an error            |
      | prefixes = { task = ['AC'] }       | AC is used for two kinds   |
      | spec =                             | pyproject.toml             |

  @AC-CONFIG-1.2
  Scenario Outline: A wrong call
    When I run "uwo-spec <arguments>"
    Then it exits with 2
    And its error says "<cause>"

    Examples:
      | arguments               | cause                    |
      | verify nowhere          | does not exist           |
      | verify --select wrapers | did you mean wrappers?   |
      | verify --select ,       | names no rule            |
      | rule task-cicle         | did you mean task-cycle? |
      | verfy                   | did you mean verify?     |

  @AC-CONFIG-1.3
  Scenario: Wrappers alone, before there is a spec
    Given "spec/library.md" is moved to "notes.md"
    When I run "uwo-spec verify --select wrappers"
    Then it exits with 0
    And it prints "partial check passed"
    And it does not print "ready"
    When I run "uwo-spec verify --select wrappers --format json"
    Then its JSON has these values:
      | ready | false |

  @AC-CONFIG-1.4
  Scenario: Tests in another language
    Given "tests/test_loans.py" is moved to "tests/loans.txt"
    And the line "tool.uwo.wrappers = false" is added to "pyproject.toml"
    When I run "uwo-spec verify"
    Then it exits with 0
    And it prints "wrappers were not checked"

  @AC-CONFIG-1.5
  Scenario: From a folder inside the project
    When I run "uwo-spec verify" in "features"
    Then it exits with 0
