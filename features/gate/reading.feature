Feature: Reading a spec

  @AC-READ-1.1 @AC-READ-1.2
  Scenario Outline: What declares an item
    Given the fixture "positive/<case>"
    Then both verifiers count <requirements> requirements, <criteria> criteria and <tasks> tasks

    Examples:
      | case                | requirements | criteria | tasks |
      | whole-chain         | 2            | 4        | 2     |
      | tables              | 2            | 2        | 1     |
      | nested-lists        | 2            | 2        | 1     |
      | mentions            | 1            | 1        | 1     |

  @AC-READ-1.3
  Scenario Outline: Files as editors save them
    Given a ready project
    And its files are saved with <form>
    Then both verifiers count 1 requirements, 2 criteria and 2 tasks

    Examples:
      | form                         |
      | CRLF line endings            |
      | CR line endings              |
      | a BOM in Markdown and Python |
      | tabs                         |
      | no-break spaces in Markdown  |

  @AC-READ-1.3
  Scenario: A spec as people type it
    Given the fixture "positive/as-typed"
    Then both verifiers count 3 requirements, 6 criteria and 4 tasks

  @AC-READ-1.4
  Scenario: A range covers each id in it
    Given the fixture "positive/ranges"
    Then both verifiers count 1 requirements, 4 criteria and 1 tasks

  @AC-READ-1.4
  Scenario Outline: A range that can't be expanded
    Given a ready project
    And "Covers: AC-1" is changed to "Covers: AC-1, <range>" in "spec/library.md"
    Then both verifiers report only "unknown-reference" of "<range>" at "spec/library.md:8"

    Examples:
      | range         |
      | AC-2..AC-1    |
      | AC-1..FR-2    |
      | AC-1..AC-1001 |

  @AC-READ-1.5
  Scenario Outline: An unreadable file is one finding
    Given the fixture "negative/<case>"
    Then both verifiers report only "parse-error" of "<path>" at "<path>:<line>"

    Examples:
      | case                    | path                   | line |
      | parse-error-open-fence  | spec/library.md        | 4    |
      | parse-error-conflict    | spec/library.md        | 3    |
      | parse-error-not-utf8    | spec/library.md        | 2    |
      | parse-error-gherkin     | features/loans.feature | 5    |
      | parse-error-python      | tests/test_loans.py    | 3    |
