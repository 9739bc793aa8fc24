Feature: Findings in the editor

  Background:
    Given a ready project

  @AC-LSP-1.1
  Scenario: A slip shows before the file is saved, and goes when it is mended
    When I type "@AC-20" over "@AC-2" in "features/loans.feature"
    Then "features/loans.feature" marks "AC-20" with "did you mean AC-2?"
    And "spec/library.md" marks "AC-2" with "no scenario proves AC-2"
    When I type "@AC-2" over "@AC-20" in "features/loans.feature"
    Then nothing is marked

  @AC-LSP-1.1
  Scenario: Unsaved Python and a file that is not on disk yet
    When I type "a lent tome" over "a lent book" in "tests/test_loans.py"
    Then "features/loans.feature" marks "Given a lent book" with "no definition matches"
    When I write "## FR-2: Fines" in the new file "spec/later/fines.md"
    Then "spec/later/fines.md" marks "FR-2" with "FR-2 has no criterion"
    When I close "spec/later/fines.md"
    And I close "tests/test_loans.py"
    Then nothing is marked

  @AC-LSP-1.1
  Scenario: The editor hides a BOM that pytest-bdd refuses
    Given "features/loans.feature" starts with a BOM
    When I type "Lending" over "Loans" in "features/loans.feature"
    Then "features/loans.feature" marks "Feature: Lending" with "starts with a BOM"

  @AC-LSP-1.2 @AC-LSP-3.1
  Scenario Outline: Columns after wide characters
    Given an editor that counts columns in <encoding>
    When I type "😀 Größe 图书 Covers: AC-1, AC-30" over "Lend a book" in "spec/library.md"
    Then "spec/library.md" marks "AC-30" with "AC-30 is not declared"
    And going to the definition at "图书 Covers: AC-‸1" in "spec/library.md" leads to "AC-1" in "spec/library.md:3"
    When I rename "图书 Covers: ‸AC-1" in "spec/library.md" to "AC-100"
    Then the editor's "spec/library.md" holds "😀 Größe 图书 Covers: AC-100, AC-30"

    Examples:
      | encoding |
      | utf-8    |
      | utf-16   |
      | utf-32   |

  @AC-LSP-1.3
  Scenario: Another program changes the files
    Given "spec/library.md" is open
    When "@AC-2" becomes "@AC-1" in "features/loans.feature", by renaming a new file over it
    Then "spec/library.md" marks "AC-2" with "no scenario proves AC-2"

  @AC-LSP-1.4
  Scenario: Wrong settings are no pass
    Given the line "tool.uwo.specs = 'x'" is added to "pyproject.toml"
    And "spec/library.md" is open
    Then "spec/library.md" marks "" with "nothing is checked: pyproject.toml"
    When I write "" to "pyproject.toml"
    Then nothing is marked

  @AC-LSP-1.4
  Scenario: A pytest-bdd project with no spec has its wrappers checked
    Given "spec/library.md" is moved to "NOTES.md"
    When I type "Borrow a book" over "Return a book" in "features/loans.feature"
    Then the only rule that marks anything is "duplicate-scenario"
