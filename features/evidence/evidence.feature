Feature: Done is backed by evidence

  Background:
    Given a finished project

  @AC-EVID-1.1
  Scenario Outline: A green run
    Given the results of a green run
    When I run "uwo-spec verify --results <file>"
    Then it exits with 0
    And it prints "ready: 2 requirements, 3 criteria, 3 scenarios, 3 tasks; evidence: 3 passed"

    Examples:
      | file          |
      | results.json  |
      | junit.xml     |
      | cucumber.json |

  @AC-EVID-1.1 @AC-EVID-1.2
  Scenario Outline: A step does not pass
    Given the step "a lent book" does "<code>"
    And pytest has written results of each kind
    Then by each file the outcomes are:
      | AC-1 | passed    |
      | AC-2 | <outcome> |
      | FR-1 | <outcome> |
      | FR-2 | passed    |
      | T-2  | <outcome> |

    Examples:
      | code          | outcome |
      | assert False  | failed  |
      | pytest.skip() | skipped |

  @AC-EVID-1.2
  Scenario: A step is undefined
    Given "Then it is free" is changed to "Then nobody wrote this" in "features/loans.feature"
    And pytest has written results of each kind
    Then by each file the outcomes are:
      | T-1 | passed |
      | T-2 | failed |

  @AC-EVID-1.2
  Scenario: A test passes without running its steps
    Given the line "test_return_a_book = (lambda real: lambda: real and None)(test_return_a_book)" is added to "tests/test_loans.py"
    And pytest has written results of each kind
    Then by "results.json" the outcomes are:
      | T-2 | missing |

  @AC-EVID-1.2
  Scenario: Only a ticked task needs evidence
    Given the fixture "evidence/done-without-evidence"
    When I run "uwo-spec verify --results junit.xml"
    Then it exits with 1
    And it prints "T-1 is ticked, but scenario 'Borrow a book' (features/loans.feature:3) failed"
    And it prints "not ready: 1 error;"

  @AC-EVID-1.2
  Scenario: A ticked task covers a criterion that has no scenario
    Given the results of a green run
    And "- AC-2:" is changed to "- AC-9 (FR-2): A fine is charged.\n- AC-2:" in "spec/library.md"
    When I run "uwo-spec verify --select evidence --results results.json"
    Then it exits with 1
    And it prints "T-3 is ticked, but no scenario proves AC-9"

  @AC-EVID-1.3 @AC-EVID-1.5
  Scenario: An outline's rows are run apart
    Given pytest has written results of each kind, with "-k 'not two'"
    Then by each file the outcomes are:
      | T-1 | passed  |
      | T-3 | missing |
    Given I have run "pytest -k two --uwo-results=rest.json"
    When I run "uwo-spec verify --results results.json --results rest.json"
    Then it exits with 0

  @AC-EVID-1.4
  Scenario Outline: The feature file is edited after the run
    Given the results of a green run
    And "<old>" is changed to "<new>" in "features/loans.feature"
    Then by "<file>" the outcomes are:
      | <task> | <outcome> |

    Examples:
      | file          | old             | new                            | task | outcome |
      | results.json  | Then it is free | Then it is lent                | T-2  | edited  |
      | results.json  | Then it is free | Then it is lent                | T-1  | passed  |
      | results.json  | Given a library | Given a lent book              | T-1  | edited  |
      | results.json  | # due in May    | # due in June                  | T-1  | edited  |
      | results.json  | two             | six                            | T-3  | edited  |
      | results.json  | Return a book   | Bring a book back              | T-2  | missing |
      | results.json  | @AC-2           | # A note\n\n  @AC-2 @SC-1      | T-2  | passed  |
      | results.json  | \n              | \n\t                           | T-1  | passed  |
      | cucumber.json | Then it is free | Then it is lent                | T-2  | edited  |
      | cucumber.json | Then it is free | Then it is free\n  * a library | T-2  | failed  |
      | junit.xml     | two             | six                            | T-3  | missing |

  @AC-EVID-1.3
  Scenario: JUnit XML of rows that come out alike, or have other parameters too
    Given "fünf" is changed to "two " in "features/loans.feature"
    And this is added to "tests/test_loans.py":
      """
      @pytest.fixture(autouse=True, params=["paper", "e-book"])
      def medium():
          pass
      """
    And pytest has written results of each kind
    Then by each file the outcomes are:
      | T-1 | passed |
      | T-3 | passed |

  @AC-EVID-1.6
  Scenario Outline: A file that is no results file
    Given the line "<content>" is added to "bad"
    When I run "uwo-spec verify --results bad"
    Then it exits with 2
    And its error says "<cause>"

    Examples:
      | content                                                  | cause                   |
      |                                                          | bad is empty            |
      | 5 passed in 0.1s                                         | not a results file      |
      | {"version": 1, "ready": true}                            | not a results file      |
      | {"format": "uwo-results", "version": 1, "results": [     | not valid JSON          |
      | {"format": "uwo-results", "version": 2}                  | has version 2           |
      | {"format": "uwo-results", "version": 1, "results": [{}]} | entry 1 has no proper   |
      | [{"passed": true}]                                       | is not Cucumber JSON    |
      | <testsuite><testcase name="a"/>                          | not valid XML           |
      | <coverage/>                                              | its root is <coverage>  |
      | <!DOCTYPE a [<!ENTITY b "c">]><testsuite/>               | it has a DOCTYPE        |

  @AC-EVID-1.6
  Scenario Outline: There is no file
    When I run "uwo-spec verify <arguments>"
    Then it exits with 2
    And its error says "<cause>"

    Examples:
      | arguments          | cause                   |
      | --results none.xml | No such file            |
      | --select evidence  | without --results FILE  |

  @AC-EVID-1.7
  Scenario Outline: Another runner
    Given the fixture "evidence/another-runner"
    Then by "<file>" the outcomes are:
      | T-1 | passed |
      | T-2 | failed |
      | T-3 | passed |

    Examples:
      | file          |
      | cucumber.json |
      | junit.xml     |

  @AC-EVID-1.8
  Scenario: Ticked tasks in a dialect that has no scenarios
    Given the results of a green run
    And this is added to ".kiro/specs/fines/requirements.md":
      """
      ### Requirement 1: Fines
      #### Acceptance Criteria
      1. WHEN a loan is late THEN the system SHALL charge a fine
      """
    And this is added to ".kiro/specs/fines/tasks.md":
      """
      - [x] 1. Charge fines
        - _Requirements: 1.1_
      """
    When I run "uwo-spec verify --results results.json"
    Then it prints "partial check passed"
    And it prints "ticked tasks with no scenario to show it: 1"
