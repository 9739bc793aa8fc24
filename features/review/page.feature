Feature: The page for reviewers
  Every scenario runs in Chromium, and fails if the page logs an error or loads anything.

  Background:
    Given the library project

  @AC-PAGE-1.1 @AC-PAGE-1.5
  Scenario: A ready spec, without results
    When I open its report
    Then the heading is "Ready"
    And I see "No test results were given"
    And I see "3 of 3 Criteria with a scenario"
    And I see "2 linked"
    And I do not see "passing"

  @AC-PAGE-1.1 @AC-PAGE-1.4
  Scenario: From the verdict to the cause
    Given "@AC-3" is changed to "@AC-33" in "features/loans.feature"
    When I open its report
    Then the heading is "Not ready"
    And I see "4 errors, from 1 cause"
    When I follow "2 of 3 Criteria with a scenario"
    Then the matrix has the criteria "AC-3"
    And I see "No scenario"
    When I follow "Findings"
    Then I see "Did you mean AC-3?"
    When I click "3 knock-ons"
    Then I see "no scenario proves AC-3"

  @AC-PAGE-1.2 @AC-PAGE-1.5
  Scenario: Search and filter a matrix with results
    Given its tests were run, and "Renew a loan" failed
    When I open its report with "--results results.json"
    Then I see "1 scenario failed"
    And I see "“Renew a loan” failed"
    When I search for "DUNE copy"
    Then the matrix has the criteria "AC-1"
    When I search for "no such words"
    And I follow "Clear the search and filters"
    Then the matrix has the criteria "AC-1, AC-2, AC-3"
    When I press the button "Failing"
    And I reload the page
    Then the matrix has the criteria "AC-3"

  @AC-PAGE-1.3
  Scenario: A link to a requirement
    Given "- AC-2:" is changed to "- AC-4: Fines are paid first.\n- AC-2:" in "spec/library.md"
    When I open its report with "--source-url https://example.org/blob/main/" at "#fr-1"
    Then the heading is "FR-1 Lending"
    And I see "Members borrow books; see FR-2."
    And I see "| Dune |"
    And "spec/library.md:1" links to "https://example.org/blob/main/spec/library.md#L1"
    And the picture joins:
      | FR-1          | AC-1          |
      | FR-1          | AC-4          |
      | FR-1          | AC-2          |
      | AC-1          | Borrow a book |
      | AC-4          | No scenario   |
      | AC-2          | SC-2          |
      | Borrow a book | T-1           |
      | SC-2          | T-2           |
    When I follow "Borrow a book"
    And I reload the page
    Then the heading is "Borrow a book"
    And I see "run by tests/test_loans.py:3"

  @AC-PAGE-1.4
  Scenario: Tasks in their order, and risks
    Given the line "- [ ] T-0: Open the desk" is added to "spec/zones.md"
    And "lending/**" is changed to "lending/**, docs/**" in "spec/library.md"
    When I open its report at "#/tasks"
    Then I see, in this order, "Wave 1, T-1, T-0, Wave 2, T-2, Ready to start, Wave 3, T-3, Waiting"
    When I follow "Lend a book"
    Then I see "Scope: src/lending/**, docs/**"
    When I follow "Risks"
    Then I see, in this order, "One copy goes to two members., AC-1"

  @AC-PAGE-1.4
  Scenario: Tasks that wait for one another are all shown
    Given "Depends: T-1" is changed to "Depends: T-1, T-3" in "spec/library.md"
    When I open its report at "#/tasks"
    Then I see, in this order, "Wave 1, T-1, Wave 2, T-2, task-cycle, Renew"

  @AC-PAGE-1.1 @AC-PAGE-1.6
  Scenario Outline: A spec of <dialect>
    Given the fixture "dialects/<dialect>"
    When I open its report
    Then I see "Read as <name>"
    And no view and no item's page shows a gap
    When I go to "#<id>"
    Then I see "<text>"

    Examples:
      | dialect   | name          | id                 | text            |
      | kiro      | Kiro          | lending:1          | Lend a copy     |
      | spec-kit  | spec-kit      | 001-lending:US1    | Given           |
      | openspec  | OpenSpec      | loans:Loans expire | day 15 starts   |
      | pomogator | dev-pomogator | lending:FR-1       | lending.feature |

  @AC-PAGE-2.1
  Scenario: Markup in a spec stays text
    Given every text of the spec holds markup
    When I open its report with "--title </title><img/src=x>"
    Then every view and item's page shows that markup as text

  @AC-PAGE-2.2
  Scenario: By keyboard alone
    When I open its report
    And I press "2, j, j, Enter"
    Then the heading is "AC-1 A free copy is lent."
    When I press "j"
    Then the heading is "AC-2 A returned copy is free at once."
    When I press "Escape"
    Then the focus is on "AC-1 A free copy is lent."
    When I press "/, t, -, 3, Enter"
    Then the heading is "T-3 Renew"

  @AC-PAGE-2.3
  Scenario: Light and dark
    Given its tests were run, and "Renew a loan" failed
    And the line "## FR-3: Fines" is added to "spec/more.md"
    When I open its report with "--results results.json"
    Then the page is light, and its text stands out
    When the system turns dark
    Then the page is dark, and its text stands out
    When I press the button "Switch between light and dark"
    Then the page is light, and its text stands out

  @AC-PAGE-2.4
  Scenario: A long spec
    Given all its files are removed
    And a generated project of 400 requirements
    When I open its report at "#/matrix"
    Then I see "800 rows"
    And I do not see "AC-35.1"
    When I scroll to the end
    Then I see "AC-35.1"
    When I search for "operation 399.2"
    Then the matrix has the criteria "AC-399.2"
