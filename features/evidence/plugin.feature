Feature: The pytest plugin

  Background:
    Given a finished project

  @AC-PLUG-1.1
  Scenario: Id tags under strict markers
    When I run "pytest --strict-markers -W error -m AC-3"
    Then it exits with 0
    And it prints "2 passed, 3 deselected"

  @AC-PLUG-1.1
  Scenario: The project's own prefixes are ids, and other tags are still refused
    Given the line "tool.uwo.prefixes.criterion = ['CRIT']" is added to "pyproject.toml"
    And "@AC-" is changed to "@CRIT-" in "features/loans.feature"
    And "@CRIT-3" is changed to "@CRIT-3 @slow-1" in "features/loans.feature"
    When I run "pytest --strict-markers"
    Then it exits with 2
    And it prints "'slow-1' not found in `markers`"

  @AC-PLUG-1.2
  Scenario Outline: Only the scenarios behind an id
    When I run "pytest <arguments>"
    Then it exits with 0
    And it prints "<summary>"
    And it does not print "leaves out"

    Examples:
      | arguments          | summary                |
      | --covers FR-1      | 2 passed, 3 deselected |
      | --covers ac-1,T-3  | 3 passed, 2 deselected |
      | --covers T-2 -n 1  | 1 passed in            |

  @AC-PLUG-1.3
  Scenario: An unknown id
    When I run "pytest --covers FR-11"
    Then it exits with 4
    And its error says "FR-11 is not declared in the spec; did you mean FR-1?"

  @AC-PLUG-1.3
  Scenario: A spec that can't be read
    Given the line "<<<<<<< HEAD" is added to "spec/library.md"
    When I run "pytest --covers FR-1"
    Then it exits with 4
    And its error says "a merge conflict is unresolved"

  @AC-PLUG-1.3
  Scenario: A covered scenario has no wrapper
    Given the line "del test_return_a_book" is added to "tests/test_loans.py"
    When I run "pytest --covers FR-1"
    Then it prints "features/loans.feature: Return a book"

  @AC-PLUG-1.4
  Scenario: A project that does not use it
    Given all its files are removed
    And the line "import sys" is added to "test_plain.py"
    And the line "def test_light(): assert 'uwo.pytest_plugin' in sys.modules and 'uwo.spec' not in sys.modules" is added to "test_plain.py"
    When I run "pytest -p no:pytest-bdd"
    Then it exits with 0

  @AC-PLUG-1.4
  Scenario: A wrong setting does not stop the tests, and a tag still skips
    Given the line "tool.uwo.wrapers = false" is added to "pyproject.toml"
    And "@AC-1" is changed to "@AC-1 @skip" in "features/loans.feature"
    When I run "pytest --strict-markers --uwo-results=results.json"
    Then it exits with 0
    And it prints "4 passed, 1 skipped"

  @AC-PLUG-2.1
  Scenario: Results from several workers, one of which dies
    Given the step "a lent book" does "os._exit(1)"
    And I have run "pytest -n 2 --uwo-results=out/results.json"
    Then by "out/results.json" the outcomes are:
      | T-1 | passed |
      | T-2 | failed |
      | T-3 | passed |

  @AC-PLUG-2.2
  Scenario: A run that fails to start
    Given the results of a green run
    And the line "import nothing_of_the_kind" is added to "conftest.py"
    And I have run "pytest --uwo-results=results.json"
    Then by "results.json" the outcomes are:
      | T-1 | missing |

  @AC-PLUG-2.3
  Scenario: The file's name is forgotten
    When I run "pytest --uwo-results tests/test_loans.py"
    Then it exits with 4
    And its error says "is not a uwo-results file"
    And "tests/test_loans.py" still holds "scenarios("
