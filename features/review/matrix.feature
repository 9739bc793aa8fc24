Feature: The matrix as a file
  Background:
    Given the library project

  @AC-PAGE-3.1
  Scenario: CSV, with gaps and results
    Given its tests were run, and "Renew a loan" failed
    And "@AC-2 " is changed to "" in "features/loans.feature"
    And the line "## FR-3: Fines" is added to "spec/more.md"
    When I run "uwo-spec report -o out/matrix.csv --results results.json"
    Then it exits with 0
    And the sheet "out/matrix.csv" has:
      | State   | Requirement | Criterion | Scenario           | Tasks | Result  |
      | passing | FR-1        | AC-1      | Borrow a book      | T-1   | passed  |
      | broken  | FR-1        | AC-2      |                    |       | missing |
      | failing | FR-2        | AC-3      | Renew a loan       | T-3   | failed  |
      | broken  | FR-3        |           |                    |       | missing |
      | broken  |             |           | SC-2 Return a book | T-2   | passed  |

  @AC-PAGE-3.1
  Scenario: A gap that a lost file hides is not shown as whole
    Given the line "<<<<<<< HEAD" is added to "features/loans.feature"
    When I run "uwo-spec report -o matrix.csv"
    Then the sheet "matrix.csv" has:
      | State    | Criterion |
      | untraced | AC-1      |
      | untraced | AC-2      |
      | untraced | AC-3      |

  @AC-PAGE-3.1 @AC-PAGE-3.2
  Scenario: Markdown
    Given "Scenario: Renew a loan" is changed to "Scenario: <b>a|b</b> [x](y)" in "features/loans.feature"
    When I run "uwo-spec report --format markdown"
    Then its output holds:
      """
      | State | Requirement | Criterion | Scenario | Tasks |
      | --- | --- | --- | --- | --- |
      | linked | **FR-1** Lending | **AC-1** A free copy is lent. | Borrow a book | T-1 |
      | linked | FR-1 | **AC-2** A returned copy is free at once. | SC-2 Return a book | T-2 |
      | linked | **FR-2** Renewing | **AC-3** A loan can be renewed. | \<b\>a\|b\</b\> \[x\](y) | T-3 |
      """

  @AC-PAGE-3.2
  Scenario: Titles are kept whole, and none is a formula
    Given "A free copy" is changed to "=1+1;@A1" in "spec/library.md"
    And "AC-2:" is changed to "AC-2 (withdrawn):" in "spec/library.md"
    And "A loan" is changed to "-5 дней" in "spec/library.md"
    When I run "uwo-spec report -o matrix.csv"
    Then the sheet "matrix.csv" has:
      | Criterion title                               |
      | '=1+1;'@A1 is lent.                           |
      | (withdrawn): A returned copy is free at once. |
      | '-5 дней can be renewed.                      |

  @AC-PAGE-3.3
  Scenario: The output's name is a slip
    When I run "uwo-spec report -o spec/library.md"
    Then its error says "spec/library.md is not a report of uwo-spec"
    When I run "uwo-spec report -o report.pdf"
    Then its error says "ends in .html, .csv or .md"

  @AC-PAGE-3.3 @AC-PAGE-3.4
  Scenario Outline: A report is written again to <file>
    Given I have run "uwo-spec report -o <file>"
    Then running "report -o <file>" again gives "<file>" the same bytes

    Examples:
      | file           |
      | report.html    |
      | matrix.csv     |
      | spec/matrix.md |
