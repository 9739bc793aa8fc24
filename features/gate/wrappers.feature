Feature: Each scenario runs exactly once

  @AC-WRAP-1.1 @AC-WRAP-1.7
  Scenario Outline: A scenario that never runs is reported with the reason
    Given the fixture "negative/<case>"
    When I run "uwo-spec verify"
    Then it exits with 1
    And it prints "error[scenario-without-wrapper]"
    And it prints "<reason>"

    Examples:
      | case                      | reason                           |
      | scenario-without-wrapper  | nothing binds it                 |
      | wrapper-redefined         | test_loan is redefined on line 9 |
      | wrapper-name-not-a-test   | does not match python_functions  |
      | wrapper-file-not-a-test   | does not match python_files      |
      | wrapper-outside-testpaths | outside testpaths                |
      | wrapper-ignored           | collect_ignore                   |
      | wrapper-in-function       | inside a function                |
      | wrapper-without-at        | the @ is missing                 |

  @AC-WRAP-1.2
  Scenario: A file bound in two modules
    Given a ready project
    And "tests/test_loans.py" is copied to "tests/test_more.py"
    Then both verifiers report only "duplicate-wrapper" of "tests/test_more.py" at "tests/test_more.py:3"

  @AC-WRAP-1.3
  Scenario: A wrapper names a scenario that is not there
    Given the fixture "negative/wrapper-without-scenario"
    When I run "uwo-spec verify"
    Then it prints "error[wrapper-without-scenario]"
    And it prints "did you mean 'Borrow a book'?"

  @AC-WRAP-1.4
  Scenario Outline: Valid Gherkin that pytest-bdd does not run as written
    Given a ready project
    And "<old>" is changed to "<new>" in "features/loans.feature"
    Then both verifiers report only "<rule>" of "<subject>" at "features/loans.feature:<line>"

    Examples:
      | old               | new                      | rule               | subject                | line |
      | Return a book     | Borrow a book            | duplicate-scenario | Borrow a book          | 3    |
      | Given a lent book | given a lent book        | empty-scenario     | Return a book          | 7    |
      | Scenario: Return  | Scenario Outline: Return | empty-scenario     | Return a book          | 7    |
      | Given a lent book | And a lent book          | unloadable-feature | features/loans.feature | 8    |

  @AC-WRAP-1.5
  Scenario: Bindings that are computed
    Given the fixture "positive/computed-bindings"
    When I run "uwo-spec verify"
    Then it exits with 0
    And real pytest runs 2 scenarios

  @AC-WRAP-1.6
  Scenario: A binding that depends on the environment
    Given the fixture "negative/unresolved-wrapper"
    Then both verifiers report only "unresolved-wrapper" of "tests/test_loans.py" at "tests/test_loans.py:5"

  @AC-WRAP-1.7
  Scenario: pytest's settings are followed
    Given the fixture "positive/pytest-settings"
    Then both verifiers count 1 requirements, 1 criteria and 1 tasks
    And real pytest runs 1 scenarios

  @AC-WRAP-1.8
  Scenario: Other Python is left alone
    Given a ready project
    And the line "def scenarios(:" is added to "tests/test_other.py"
    Then both verifiers count 1 requirements, 2 criteria and 2 tasks
