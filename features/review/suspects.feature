Feature: Suspect links
  Background:
    Given a ready project

  @AC-LOCK-1.1 @AC-LOCK-2.1
  Scenario: A reworded criterion is suspect until it is accepted again
    Given I have run "uwo-spec accept"
    And "A free copy is lent" is changed to "A free copy is lent for a day" in "spec/library.md"
    When I run "uwo-spec verify"
    Then it exits with 1
    And it prints "error[suspect-link]: AC-1 changed since it was accepted; on it hang scenario 'Borrow a book'; T-1"
    And it prints "not ready: 1 error;"
    When I run "uwo-spec accept ac-1"
    Then it prints "accepted with a new text: AC-1"
    When I run "uwo-spec verify"
    Then it exits with 0

  @AC-LOCK-2.1
  Scenario: A reworded requirement is one error, which lists its whole chain
    Given I have run "uwo-spec accept"
    And "Lending" is changed to "Lending\nOnly to members." in "spec/library.md"
    When I run "uwo-spec verify"
    Then it prints "FR-1 changed since it was accepted; on it hang AC-1, AC-2; scenario 'Borrow a book', scenario 'Return a book'; T-1, T-2"
    And it prints "not ready: 1 error;"

  @AC-LOCK-1.1
  Scenario: Accepting one item leaves the others suspect
    Given I have run "uwo-spec accept"
    And "copy" is changed to "book" in "spec/library.md"
    When I run "uwo-spec accept AC-1"
    Then it prints "still suspect: AC-2"
    And the suspects are "AC-2"

  @AC-LOCK-1.1 @AC-LOCK-2.3
  Scenario: Items that were never accepted are counted, and can be added without clearing a suspect
    Given I have run "uwo-spec accept AC-1"
    And "copy" is changed to "book" in "spec/library.md"
    When I run "uwo-spec verify"
    Then it prints "2 items were never accepted"
    When I run "uwo-spec accept --new"
    Then it prints "accepted for the first time: FR-1, AC-2"
    And the suspects are "AC-1"

  @AC-LOCK-1.1
  Scenario: Accepting the whole spec forgets what was removed
    Given I have run "uwo-spec accept"
    And "- AC-2: A returned copy is free." is changed to "" in "spec/library.md"
    When I run "uwo-spec accept"
    Then it prints "dropped, as no longer in the spec: AC-2"
    And it prints "uwo-spec.lock watches 2 items"

  @AC-LOCK-2.2
  Scenario: Wrapping, emphasis, bullets, line endings and a tick are no change
    Given I have run "uwo-spec accept"
    And "- AC-1: A free copy is lent." is changed to "* **AC-1** — A *free*\n  copy   is lent." in "spec/library.md"
    And "[ ] T-1" is changed to "[x] T-1" in "spec/library.md"
    And "spec/library.md" is saved with CRLF and a BOM
    And "uwo-spec.lock" is saved with CRLF and a BOM
    When I run "uwo-spec verify"
    Then it exits with 0
    And it does not print "never accepted"

  @AC-LOCK-1.2
  Scenario Outline: A doubtful call accepts nothing
    Given the line "<line>" is added to "spec/more.md"
    When I run "uwo-spec accept <ids>"
    Then it exits with 2
    And its error says "<error>"
    And there is no file "uwo-spec.lock"

    Examples:
      | ids        | line           | error                                     |
      | AC-1 AC-22 |                | did you mean AC-2?                        |
      | ''         |                | is not declared                           |
      | T-1        |                | T-1 is a task                             |
      |            | <<<<<<< HEAD   | spec/more.md:1: a merge conflict          |
      |            | - AC-1: Again. | spec/more.md:1: AC-1 is declared again    |

  @AC-LOCK-1.3
  Scenario: Branches that accept neighbouring items merge cleanly
    Given "- AC-2" is changed to "\n- AC-2" in "spec/library.md"
    And I have run "uwo-spec accept"
    And it is committed
    And branch "one" changes "is lent" to "is handed over" and accepts it
    And branch "two" changes "is free" to "is shelved" and accepts it
    When both branches are merged
    Then no file is in conflict
    And the suspects are ""

  @AC-LOCK-1.3
  Scenario: Two texts accepted for one item leave it suspect after the merge
    Given I have run "uwo-spec accept"
    And it is committed
    And branch "one" changes "is lent" to "is handed over" and accepts it
    And branch "two" changes "is lent" to "is posted" and accepts it
    When both branches are merged
    And the conflict in "spec/library.md" is settled for the first
    And I run "uwo-spec verify"
    Then it prints "run `uwo-spec accept --new`, which keeps both sides"
    When I run "uwo-spec accept --new"
    And I run "uwo-spec verify"
    Then it prints "AC-1 was accepted with two texts"
    And it prints "not ready: 1 error;"

  @AC-LOCK-1.4
  Scenario Outline: A lock that can't be trusted is an error
    Given I have run "uwo-spec accept"
    And "<old>" is changed to "<new>" in "uwo-spec.lock"
    When I run "uwo-spec verify"
    Then it exits with 1
    And it prints "<error>"
    When I run "uwo-spec accept"
    Then its error says "<error>"

    Examples:
      | old    | new          | error                                 |
      | lock 1 | lock 2       | the lock has version 2                |
      | AC-2   | AC-2 cut\nAC | is not an id and its fingerprint      |

  @AC-LOCK-2.4
  Scenario Outline: A reworded item of <dialect> is suspect
    Given the fixture "dialects/<dialect>"
    And I have run "uwo-spec accept"
    And "<old>" is changed to "<new>" in "<file>"
    Then the suspects are "<suspect>"

    Examples:
      | dialect   | file                                | old           | new          | suspect      |
      | kiro      | .kiro/specs/lending/requirements.md | fourteen days | ten days     | 1.2          |
      | openspec  | openspec/specs/loans/spec.md        | 14 days       | 10 days      | Loans expire |
      | spec-kit  | specs/001-lending/spec.md           | FR-001**:     | FR-001**: No | FR-001       |
      | pomogator | .specs/holds/FR.md                  | FR-1:         | FR-1: No     | FR-1         |

  @AC-LOCK-2.5
  Scenario: A project without a lock pays nothing for it
    Then verifying it loads no module of "uwo.spec.lock, uwo.spec.questions, uwo.spec.review, uwo.spec.texts"
