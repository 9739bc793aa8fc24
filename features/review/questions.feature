Feature: Questions to the graph
  Background:
    Given the library project

  @AC-ASK-1.1
  Scenario: Trace a requirement
    When I run "uwo-spec trace fr-1"
    Then its output is:
      """
      FR-1 Lending  spec/library.md:1
      ├─ AC-1 A free copy is lent.  spec/library.md:4
      │  └─ Scenario: Borrow a book  features/loans.feature:6
      │     └─ covered by T-1; run by tests/test_loans.py:3
      └─ AC-2 A returned copy is free at once.  spec/library.md:5
         └─ SC-2 Return a book  features/loans.feature:12
            └─ covered by T-2; run by tests/test_loans.py:3

      Tasks
        [x] T-1 Lend a book  spec/library.md:12
        [ ] T-2 Take it back  spec/library.md:15

      Risks
        RISK-1 One copy goes to two members.  spec/library.md:23
      """

  @AC-ASK-1.1
  Scenario: Trace a criterion that nothing proves
    Given "@AC-1" is changed to "" in "features/loans.feature"
    When I run "uwo-spec trace AC-1"
    Then it prints "└─ no scenario"
    And it does not print "AC-2"
    When I run "uwo-spec trace features/loans.feature:6"
    Then it prints "└─ no task; run by"

  @AC-ASK-1.2
  Scenario: Trace a task, with results
    Given its tests were run, and "Renew a loan" failed
    When I run "uwo-spec trace T-3 --format json --results results.json"
    Then its JSON has these values:
      | waitsFor        | ["T-1", "T-2"] |
      | awaitedBy       | []             |
      | nodes.0.id      | "FR-2"         |
      | nodes.0.outcome | "failed"       |

  @AC-ASK-1.3
  Scenario: Trace an item of a dialect
    Given the fixture "dialects/kiro"
    When I run "uwo-spec trace lending:1.2"
    Then it prints "└─ covered by lending:T1.1"
    And it does not print "no scenario"

  @AC-ASK-1.4
  Scenario: An id is mistyped, or a file can't be read
    When I run "uwo-spec trace AC-11"
    Then it exits with 2
    And its error says "did you mean AC-1?"
    Given the line "<<<<<<< HEAD" is added to "spec/more.md"
    When I run "uwo-spec trace AC-1"
    Then it exits with 1
    And it warns "spec/more.md:1: a merge conflict is unresolved, so the answer may be incomplete"

  @AC-ASK-2.1
  Scenario Outline: The spec changes: <changed>
    Given it is committed
    And "<old>" is changed to "<new>" in "<file>"
    Then since "HEAD" the changes are "<changed>", and they touch "<touched>"

    Examples:
      | file                   | old     | new      | changed                  | touched                                        |
      | spec/library.md        | at once | next day | edited AC-2              | FR-1, AC-2, Return a book, T-2                 |
      | spec/library.md        | - AC-3: | - AC-4:  | added AC-4, removed AC-3 | FR-2, AC-4, Renew a loan, T-3                  |
      | spec/library.md        | [ ] T-2 | [x] T-2  | ticked T-2               | FR-1, AC-2, Return a book, T-2                 |
      | features/loans.feature | Dune    | Emma     | edited Borrow a book     | FR-1, AC-1, Borrow a book, T-1, RISK-1         |
      | features/loans.feature | @AC-3   | @AC-2    | relinked Renew a loan    | FR-1, FR-2, AC-2, AC-3, Renew a loan, T-3      |

  @AC-ASK-2.2
  Scenario: Code changes
    Given it is committed
    And the line "pass" is added to "src/lending/desk.py"
    And the line "pass" is added to "src/other.py"
    When I run "uwo-spec impact --since main"
    Then it prints "[x] T-1 Lend a book  spec/library.md:12  through src/lending/desk.py"
    And it prints "touched: 1 requirement, 1 criterion, 1 scenario, 1 task, 1 risk"
    And its output holds:
      """
      Changed files that lead to no item
        src/other.py
      """

  @AC-ASK-2.2
  Scenario Outline: Test code changes in <file>
    Given it is committed
    And the line "# tidied" is added to "<file>"
    When I run "uwo-spec impact"
    Then it prints "through <file>"
    And it prints "<touched>"

    Examples:
      | file                | touched                 |
      | tests/test_loans.py | 3 criteria, 3 scenarios |
      | tests/conftest.py   | 1 criterion, 1 scenario |

  @AC-ASK-2.3
  Scenario: Layout, moves and the other branch's work touch nothing
    Given it is committed
    And branch "one" changes "is lent" to "is handed over"
    And I switch to "main"
    And "free\n  at once" is changed to "**free** at once" in "spec/library.md"
    And "spec/library.md" is moved to "spec/loans.md"
    And "features/loans.feature" is moved to "features/desk.feature"
    Then since "one" the changes are "", and they touch ""

  @AC-ASK-2.4
  Scenario: A dialect's project in a subfolder of a repository
    Given the fixture "dialects/kiro"
    And the folder above it is committed
    And "charge a fine" is changed to "send a note" in ".kiro/specs/lending/requirements.md"
    Then since "HEAD" the changes are "edited 2.2", and they touch "2, 2.2, 2.1a"

  @AC-ASK-2.4
  Scenario: Git can't answer
    When I run "uwo-spec impact"
    Then its error says "not a git repository"
    Given it is committed
    When I run "uwo-spec impact --since=--output=x"
    Then its error says "git knows no commit '--output=x'"

  @AC-ASK-3.1
  Scenario: The graph loads into networkx
    When I run "uwo-spec graph"
    Then networkx finds 12 nodes in it, and a way from "T-3" to "FR-1"
    When I run "uwo-spec graph FR-2"
    Then networkx finds 4 nodes in it, and a way from "features/loans.feature:16" to "FR-2"

  @AC-ASK-3.2
  Scenario: A chain as Mermaid
    Given "Renewing" is changed to "Renew "] --> x[<b>#1" in "spec/library.md"
    When I run "uwo-spec graph FR-2 --format mermaid"
    Then its output is:
      """
      flowchart LR
        n1["FR-2 Renew #34;#93; --#62; x#91;#60;b#62;#35;1"]
        n2("AC-3 A loan can be renewed.")
        n3(["Scenario Renew a loan"])
        n4[["T-3 Renew"]]
        n1 --> n2
        n2 --> n3
        n1 --> n4
      """
