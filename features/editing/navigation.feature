Feature: Finding one's way in the editor
  A ‸ stands for the cursor.

  Rule: In a native spec

    Background:
      Given a ready project

    @AC-LSP-2.1
    Scenario Outline: Completion
      Given the line "## AC-3 (FR-1): A lost copy is paid for." is added to "spec/library.md"
      And this is added to "tests/test_loans.py":
        """
        from pytest_bdd import parsers, when
        when(parsers.parse("I pay ${amount:d}"))(print)
        when(parsers.re(r"I wait (?P<days>\d+) days\."))(print)
        """
      And the line "from pytest_bdd import given\ngiven('a hidden copy')(print)" is written to "tests/test_other.py"
      When I add the line "<line>" to "<file>"
      Then the offers are "<offers>"

      Examples:
        | file                   | line                                          | offers                                  |
        | features/loans.feature | @‸                                            | AC-3; AC-1; AC-2                        |
        | features/loans.feature | @AC-1 @t‸                                     | T-1; T-2                                |
        | features/loans.feature | And ‸                                         | a free copy; a lent book                |
        | features/loans.feature | When ‸                                        | I pay \\$${1:amount}; I wait ${1:days} days. |
        | spec/library.md        | - AC‸                                         | AC-4                                    |
        | spec/library.md        | - [ ] T-3: Charge. Covers: AC-1, A‸           | AC-3; AC-2                              |
        | spec/library.md        | Depends: ‸                                    | T-1; T-2                                |
        | spec/library.md        | ## AC-4 (‸                                    | FR-1                                    |
        | spec/library.md        | Some words, and then T‸                       |                                         |
        | tests/test_loans.py    | @scenario('../features/loans.feature', 'ret‸ | Return a book                           |

    @AC-LSP-2.1
    Scenario: A new feature file is offered the steps that its test module will see
      Given the line "from pytest_bdd import given\ngiven('a shared copy')(print)" is written to "tests/conftest.py"
      When I write "Feature: Holds\nScenario: Hold\n" in the new file "features/holds.feature"
      And I add the line "Given a‸" to "features/holds.feature"
      Then the offers are "a shared copy"

    @AC-LSP-2.2
    Scenario: A hover
      When I type "![x](http://example.test/x.png) lent" over "lent" in "spec/library.md"
      Then the hover at "@AC‸-1" in "features/loans.feature" is this plain text:
        """
        AC-1 (criterion, spec/library.md:3)

        - AC-1: A free copy is ![x](http://example.test/x.png) lent.

        Requirements:
          FR-1 Lending
        Scenarios:
          Borrow a book (features/loans.feature:3)
        Tasks:
          T-1 Lend a book (open)
        """

    @AC-LSP-2.3
    Scenario Outline: Go to definition
      Given the line "# For T-2." is added to "tests/test_loans.py"
      Then going to the definition at "<cursor>" in "<file>" leads to "<text>" in "<place>"

      Examples:
        | file                   | cursor        | text                    | place                    |
        | features/loans.feature | @AC-2‸        | AC-2                    | spec/library.md:4        |
        | features/loans.feature | a lent‸ book  | @given(                 | tests/test_loans.py:7    |
        | features/loans.feature | ‸Return a     | scenarios(              | tests/test_loans.py:3    |
        | spec/library.md        | Depends: ‸T-1 | T-1                     | spec/library.md:7        |
        | tests/test_loans.py    | # For T‸-2    | T-2                     | spec/library.md:9        |
        | tests/test_loans.py    | ../‸features  | Scenario: Borrow a book | features/loans.feature:3 |

    @AC-LSP-2.3
    Scenario: References, and a search
      Given the line "# For AC-2." is added to "tests/test_loans.py"
      Then the references at "‸AC-2: A" in "spec/library.md" are "features/loans.feature:6; spec/library.md:10; tests/test_loans.py:10"
      And the references at "def ‸_" in "tests/test_loans.py" are "features/loans.feature:4; features/loans.feature:8"
      And a search for "return" finds "AC-2 A returned copy is free.; Return a book"

  Rule: In a dialect

    @AC-LSP-2.4
    Scenario: Kiro
      Given the fixture "dialects/kiro"
      And the line "" is added to "pyproject.toml"
      Then going to the definition at "1.1, 1.‸2" in ".kiro/specs/lending/tasks.md" leads to "2. WHEN a copy is lent" in ".kiro/specs/lending/requirements.md:19"
      And the references at "WHEN a copy is lent‸" in ".kiro/specs/lending/requirements.md" are ".kiro/specs/lending/design.md:5; .kiro/specs/lending/tasks.md:6"
      When I add the line "  - _Requirements: 1.1, 2.‸" to ".kiro/specs/lending/tasks.md"
      Then the offers are "2.1; 2.2"

    @AC-LSP-2.4
    Scenario: OpenSpec
      Given the fixture "dialects/openspec"
      And the line "" is added to "pyproject.toml"
      Then going to the definition at "Loans ‸expire" in "openspec/changes/longer-loans/specs/loans/spec.md" leads to "Loans expire" in "openspec/specs/loans/spec.md:5"
      When I add the line "### Requirement: ‸" to "openspec/changes/longer-loans/specs/loans/spec.md"
      Then the offers are "Loans expire; Cards are stamped; 罚款"
