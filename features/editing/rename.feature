Feature: Renaming an id

  Rule: In a native spec

    Background:
      Given a ready project

    @AC-REN-1.1
    Scenario: Every mention, and no other byte
      Given these files, saved with a BOM where it is allowed, CRLF and no last line break:
        """
        == spec/more.md
        «AC-1» is the heart of it — «ac‑1», **«AC-1»**, _«AC-1»_, `«AC-1»`, AC-2/«AC-1», and so «AC-1».
        Not AC-10, AC-1.1, AC-1a, AC-1-B, MAC-1, X-AC-1, AC-1_b, src/AC-1/x or [this](https://example.test/AC-1).
        - RISK-1: 😀 Größe
          - Covers:«AC-1»
        == features/more.feature
        # See «AC-1».
        @«ac-1»
        Feature: More on «AC-1»
          Scenario: Another
            Given a free copy
        == tests/test_more.py
        '''Proves «AC-1».'''
        from tests.test_loans import given, scenarios  # «AC-1»
        AC = 2
        scenarios("../features/more.feature")
        given("a free copy")(lambda: AC-1)
        """
      When I run "uwo-spec rename ac-1 AC-LEND-7"
      Then it prints "renamed AC-1 to AC-LEND-7"
      And those files differ only by "AC-LEND-7" in each marked place
      And "spec/library.md" holds "- AC-LEND-7: A free copy is lent."
      And the project is ready

    @AC-REN-1.2
    Scenario: A range that holds the id is cut in two
      Given these files:
        """
        == spec/more.md
        ## FR-2: More
        - AC-3: c
        - AC-4: d
        - AC-5: e
        - AC-6: f
        ## Tasks
        - [ ] T-3: More
          - Covers: AC-1..AC-6
        """
      And "@AC-2" is changed to "@AC-2..AC-6" in "features/loans.feature"
      When I run "uwo-spec rename AC-4 AC-40"
      Then "spec/more.md" holds "Covers: AC-1..AC-3, AC-40, AC-5, AC-6"
      And "features/loans.feature" holds "@AC-2 @AC-3 @AC-40 @AC-5 @AC-6"
      And the project is ready

    @AC-REN-1.2
    Scenario: Links to a heading, and a wrapper that names a scenario, follow
      Given the line "See [FR-1](library.md#fr-1-lending)." is added to "spec/index.md"
      And "Borrow a book" is changed to "FR-1 in short" in "features/loans.feature"
      And these files:
        """
        == tests/test_loans.py
        from pytest_bdd import given, scenario, scenarios
        @scenario("../features/loans.feature", "FR-1 in short")
        def test_short(): pass
        scenarios("../features/loans.feature")
        @given("a free copy")
        @given("a lent book")
        def _(): pass
        """
      When I run "uwo-spec rename FR-1 NFR-2.1"
      Then "spec/index.md" holds "See [NFR-2.1](library.md#nfr-21-lending)."
      And "tests/test_loans.py" holds "NFR-2.1 in short"
      And the project is ready

    @AC-REN-1.2
    Scenario: What was accepted or baselined stays so
      Given the line "## AC-3 (FR-1): Like AC-1, but by post" is added to "spec/library.md"
      And I have run "uwo-spec accept"
      And I have run "uwo-spec baseline"
      And I have run "uwo-spec rename AC-1 AC-7"
      And I have run "uwo-spec rename AC-3 AC-8"
      When I run "uwo-spec verify --strict"
      Then it exits with 0
      And it does not print "never accepted"
      Given "by post" is changed to "by hand" in "spec/library.md"
      When I run "uwo-spec verify"
      Then it prints "AC-8 changed since it was accepted"

    @AC-REN-1.3
    Scenario: Test data and other files are only listed
      Given the line "      | T-1 |" is added to "features/loans.feature"
      And the line "Start with T-1." is added to "README.md"
      And the line "Did T-1." is added to "CHANGELOG.md"
      When I run "uwo-spec rename T-1 T-5 --also README.md"
      Then it warns "features/loans.feature:9"
      And it warns "CHANGELOG.md:1"
      And "features/loans.feature" holds "| T-1 |"
      And "CHANGELOG.md" holds "Did T-1."
      And "README.md" holds "Start with T-5."
      And "spec/library.md" holds "Depends: T-5"

    @AC-REN-1.4
    Scenario Outline: A rename that would do harm
      Given the line "<line>" is added to "spec/library.md"
      And I note every file
      When I run "uwo-spec rename <ids>"
      Then it exits with 2
      And its error says "<error>"
      And no file has changed

      Examples:
        | ids        | line                         | error                                       |
        | AC-1 ac-2  |                              | AC-2 is declared already, at spec/library.md:4 |
        | AC-1 AC-3  | - [ ] T-3 Covers: AC-3       | AC-3 is named already at spec/library.md:12 |
        | AC-1 FR-2  |                              | AC-1 is a criterion, and FR-2 would be a    |
        | AC-1 first |                              | first is no id                              |
        | AC-11 AC-3 |                              | did you mean AC-1?                          |
        | AC-1 AC-3  | - AC-1: Again                | AC-1 is declared again                      |
        | AC-1 AC-3  | <<<<<<< HEAD                 | a merge conflict                            |
        | AC-1 AC-3  | - [ ] T-3 Covers: AC-**1**   | spec/library.md:12 depends on AC-1          |

    @AC-REN-1.5
    Scenario: One of the files is read-only
      Given "spec/library.md" is read-only
      And I note every file
      When I run "uwo-spec rename AC-1 AC-3"
      Then its error says "spec/library.md is read-only; nothing was changed"
      And no file has changed

    @AC-REN-1.5
    Scenario: The disk takes the first file and refuses the second
      Given 200 lines of prose are added to "spec/library.md"
      And I note every file
      When I run "uwo-spec rename AC-1 AC-3" with files limited to 1024 bytes
      Then its error says "spec/library.md can't be written"
      And no file has changed

  Rule: In a dialect

    @AC-REN-1.6
    Scenario: An id of one spec among several
      Given the fixture "dialects/pomogator"
      When I run "uwo-spec rename holds:FR-1 FR-7"
      Then ".specs/holds/FR.md" holds "FR-7"
      And ".specs/lending/TASKS.md" holds "holds:FR-7"
      And ".specs/lending/FR.md" holds "## FR-1: Lending"
      And the project is ready

    @AC-REN-1.6
    Scenario: A spec-kit task
      Given the fixture "dialects/spec-kit"
      When I run "uwo-spec rename T002 T020"
      Then "specs/001-lending/tasks.md" holds "T002a [US2] [P] Take a copy back (depends on T001, T020)"
      And the project is ready

    @AC-REN-1.6 @AC-REN-1.4
    Scenario Outline: What has no id to change
      Given the fixture "dialects/<dialect>"
      And I note every file
      When I run "uwo-spec rename <ids>"
      Then its error says "<error>"
      And no file has changed

      Examples:
        | dialect   | ids                         | error                   |
        | kiro      | lending:1.2 1.9             | by its number in a list |
        | openspec  | 'loans:Loans expire' Expiry | RENAMED section         |
        | pomogator | lending:FR-3 FR-9           | lending.feature:11      |
