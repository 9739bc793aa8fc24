Feature: Steps, without running code

  Scenario Outline: A project with one kind of fault
    Given the fixture "steps/<case>"
    Then it has just the findings that it expects

    @AC-STEP-1.1 @AC-STEP-1.2 @AC-STEP-1.5
    Examples: Lookup
      | case                           |
      | undefined-step                 |
      | undefined-step-in-a-row        |
      | undefined-step-in-a-background |
      | near-misses                    |

    @AC-STEP-2.1 @AC-STEP-2.2 @AC-STEP-2.3 @AC-STEP-2.4
    Examples: The other rules
      | case             |
      | unused-step      |
      | async-step       |
      | always-skipped   |
      | mistyped-keyword |

  @AC-STEP-1.1
  Scenario: The project sets the severity
    Given the fixture "steps/undefined-step"
    And the line "tool.uwo.severity.undefined-step = 'warning'" is added to "pyproject.toml"
    When I run "uwo-spec verify"
    Then it prints "ready: 2 warnings"

  @AC-STEP-1.3
  Scenario Outline: A step is nearly defined
    Given a ready project
    And "Given a lent book" is changed to "<step>" in "features/loans.feature"
    When I run "uwo-spec verify"
    Then it prints "<help>"

    Examples:
      | step                  | help                                                       |
      | Given a lnet book     | did you mean @given 'a lent book' (tests/test_loans.py:7)? |
      | Given a Lent book     | knock-on: tests/test_loans.py:7:1 [unused-step]            |
      | When a lent book      | defines it with @given, and this is a When step            |
      | Given a closed branch | define it with @given in tests/test_loans.py               |

  @AC-STEP-1.3
  Scenario: The step's module was never imported
    Given the fixture "steps/near-misses"
    And "import *" is changed to "import _" in "tests/conftest.py"
    When I run "uwo-spec verify"
    Then it prints "it is defined at tests/lent_steps.py:4, but tests/test_loans.py does not see that module"
    And it prints "ready: 1 warning;"

  @AC-STEP-1.4
  Scenario Outline: A pattern gives no answer
    Given a ready project
    And "a lent book" is changed to "a lent book that somebody very much wants to have back soon!" in "features/loans.feature"
    And "import given" is changed to "import parsers, given" in "tests/test_loans.py"
    And ""a lent book"" is changed to "<pattern>" in "tests/test_loans.py"
    When I run "uwo-spec verify --strict"
    Then it exits with 0
    And it prints "steps that only a run can match: 1 (see tests/test_loans.py:7)"

    Examples:
      | pattern                   |
      | input()                   |
      | parsers.re('([a-z]+ ?)+') |

  @AC-STEP-2.4
  Scenario: Keywords are checked whatever runs the scenarios
    Given the fixture "steps/mistyped-keyword"
    And the line "tool.uwo.wrappers = false" is added to "pyproject.toml"
    When I run "uwo-spec verify"
    Then it exits with 1
    And it prints "start it with `Scenario Outline:`"

  @AC-STEP-3.1
  Scenario: A large suite
    Given a generated suite of 2000 scenarios and 3000 step definitions
    When I run "python -X importtime -c 'from uwo.cli.spec import main; main()' verify --strict"
    Then it exits with 0
    And it never imported "parse"
