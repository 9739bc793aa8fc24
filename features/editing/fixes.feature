Feature: Edits in the editor

  Background:
    Given a ready project

  @AC-LSP-3.1
  Scenario: Rename, with unsaved text and a lock
    Given I have run "uwo-spec accept"
    When I type "## Tasks for AC-1" over "## Tasks" in "spec/library.md"
    Then renaming "@AC‸-1" in "features/loans.feature" to "AC-2" is refused with "AC-2 is declared already"
    When I rename "@AC‸-1" in "features/loans.feature" to "AC-7"
    Then the editor's "spec/library.md" holds "## Tasks for AC-7"
    And renaming "@AC‸-2" in "features/loans.feature" to "AC-8" is refused with "save all files first"
    When I save all files
    And I rename "@AC‸-2" in "features/loans.feature" to "AC-8"
    And I save all files
    Then "uwo-spec.lock" holds "AC-7"
    And "uwo-spec.lock" holds "AC-8"
    And the project is ready

  @AC-LSP-3.2
  Scenario Outline: A slip is mended
    When I type "<slip>" over "<text>" in "<file>"
    And I take the fix "<fix>" at "<slip>" in "<file>"
    Then nothing is marked

    Examples:
      | file                   | text          | slip                 | fix                   |
      | features/loans.feature | @AC-2         | @AC-02               | Change to AC-2        |
      | features/loans.feature | Given a lent  | given: a lent        | Change to Given       |
      | features/loans.feature | @AC-2\n  Scenario: | Scenario: Do | Tag it @AC-2          |
      | spec/library.md        | T-2: Take     | T-1: Take            | Make this one T-2     |

  @AC-LSP-3.2
  Scenario: From a heading to a failing test, by quick fixes
    When I write "## FR-2: Fines\nLate books cost money.\n" in the new file "spec/fines.md"
    And I take the fix "Add the criterion AC-3" at "FR-2" in "spec/fines.md"
    And I type "AC-3: A late book is fined." over "AC-3: " in "spec/fines.md"
    And I take the fix "Add a scenario for AC-3 to features/fines.feature" at "AC-3" in "spec/fines.md"
    Then "features/fines.feature" marks "Scenario: A late book is fined" with "has no steps"
    When I add the line "    Then a fine of 2 coins is due" to "features/fines.feature"
    And I take the fix "Add the task T-3 to spec/fines.md" at "Scenario" in "features/fines.feature"
    And I take the fix "Write this file's missing wrappers and step skeletons" at "Scenario" in "features/fines.feature"
    Then nothing is marked
    When I save all files
    Then the project is ready
    When I run "pytest --covers T-3"
    Then it prints "1 failed"

  @AC-LSP-3.2
  Scenario: An open task takes a scenario on, and a ticked one is not offered
    When I type "- [x] T-1" over "- [ ] T-1" in "spec/library.md"
    And I type "Covers: AC-1" over "Covers: AC-2" in "spec/library.md"
    Then the fixes at "Return a book" in "features/loans.feature" are "Add the task T-3 to spec/library.md; Let T-2 cover AC-2: Take it back"
    When I take the fix "Let T-2" at "Return a book" in "features/loans.feature"
    Then nothing is marked

  @AC-LSP-3.2
  Scenario: A changed criterion is accepted
    Given I have run "uwo-spec accept"
    When I type "A free copy is sold." over "A free copy is lent." in "spec/library.md"
    Then "spec/library.md" marks "AC-1" with "changed since it was accepted"
    When I take the fix "Accept the new text of AC-1" at "AC-1" in "spec/library.md"
    Then nothing is marked
