Feature: Specs written for other tools

  @AC-DIAL-1.1 @AC-DIAL-2.1
  Scenario Outline: A whole spec is ready
    Given the fixture "dialects/<dialect>"
    When I run "uwo-spec verify"
    Then it exits with 0
    And it prints "ready: <counts>;"

    Examples:
      | dialect   | counts                                           |
      | kiro      | 4 requirements, 7 criteria, 0 scenarios, 9 tasks |
      | spec-kit  | 4 requirements, 4 criteria, 0 scenarios, 4 tasks |
      | openspec  | 5 requirements, 5 criteria, 0 scenarios, 3 tasks |
      | pomogator | 6 requirements, 4 criteria, 4 scenarios, 5 tasks |

  @AC-DIAL-1.2 @AC-DIAL-1.3
  Scenario Outline: One mistake in a Kiro spec
    Given the fixture "dialects/kiro"
    And "<old>" is changed to "<new>" in ".kiro/specs/lending/<file>"
    Then the causes reported are "<findings>"

    Examples:
      | file            | old               | new                   | findings                                                               |
      | tasks.md        | 2.1-2.2           | 2.1-2.9               | unknown-reference 2.9 tasks.md:13                                      |
      | tasks.md        | 2.1-2.2           | 1.3-2.2               |                                                                        |
      | tasks.md        | 1.1, 1.2 (within  | 1.1 (within           | criterion-without-task 1.2 requirements.md:19                          |
      | tasks.md        | 2.1-2.2           | All                   | criterion-without-task 2.1 requirements.md:31; vague-reference All tasks.md:13 |
      | tasks.md        | 2.1-2.2           | All, 2                | vague-reference All, 2 tasks.md:13                                     |
      | tasks.md        | 3. Checkpoint     | 2. Checkpoint         | duplicate-id 2 tasks.md:15                                             |
      | design.md       | Requirements 1.2  | Requirements 1.7      | unknown-reference 1.7 design.md:5                                      |
      | requirements.md | ## Open questions | ### Requirement 3: Go | requirement-without-criterion 3 requirements.md:34                     |
      | requirements.md | ## Open questions | ### Requirement 1: Go | duplicate-id 1 requirements.md:34                                      |

  @AC-DIAL-1.2
  Scenario Outline: One mistake in a spec-kit spec
    Given the fixture "dialects/spec-kit"
    And "<old>" is changed to "<new>" in "specs/001-lending/<file>"
    Then the causes reported are "<findings>"

    Examples:
      | file     | old             | new                | findings                                     |
      | tasks.md | [US2]           | [US7]              | unknown-reference US7 tasks.md:10            |
      | tasks.md | [US2]           | [P13]              | criterion-without-task US2.1 spec.md:18      |
      | tasks.md | on T001, T002   | on T001, T009      | unknown-reference T009 tasks.md:10           |
      | tasks.md | the project     | (depends on T002a) | task-cycle T001 tasks.md:5                   |
      | spec.md  | **FR-002**      | **FR-001**         | duplicate-id FR-001 spec.md:30               |
      | spec.md  | 1. **Given** 借 | Later: 借          | requirement-without-criterion US2 spec.md:14 |

  @AC-DIAL-1.2
  Scenario Outline: One mistake in an OpenSpec change
    Given the fixture "dialects/openspec"
    And "<old>" is changed to "<new>" in "openspec/changes/longer-loans/specs/loans/spec.md"
    Then the causes reported are "<findings>"

    Examples:
      | old                    | new          | findings                                                     |
      | Loans expire           | Loans end    | unknown-reference Loans end spec.md:10                       |
      | Loans expire           | Fines        |                                                              |
      | Cards are stamped      | Cards        | unknown-reference Cards spec.md:19                           |
      | 罚款                   | 罚金         | unknown-reference 罚金 spec.md:24                            |
      | #### Scenario: Renewal | Renewal      | requirement-without-criterion Loans can be renewed spec.md:3 |
      | Loans can be renewed   | Loans expire | duplicate-id Loans expire spec.md:10                         |

  @AC-DIAL-1.2 @AC-DIAL-1.3
  Scenario Outline: One mistake in a dev-pomogator spec
    Given the fixture "dialects/pomogator"
    And "<old>" is changed to "<new>" in ".specs/lending/<file>"
    Then the causes reported are "<findings>"

    Examples:
      | file                   | old            | new        | findings                                                               |
      | ACCEPTANCE_CRITERIA.md | Reliability    | Speed      | unknown-reference NFR-SPEED ACCEPTANCE_CRITERIA.md:3                   |
      | FR.md                  | — OUT OF SCOPE | soon       | requirement-without-criterion FR-4 FR.md:15                            |
      | TASKS.md               | holds:FR-1     | holds:FR-2 | unknown-reference FR-2 TASKS.md:12                                     |
      | TASKS.md               | holds:FR-1     | FR-1..FR-5 | unknown-reference FR-5 TASKS.md:12                                     |
      | TASKS.md               | holds:FR-1     | все FR     | vague-reference [FR-2](FR.md#fr-2), NFR-R1, все FR TASKS.md:12         |
      | TASKS.md               | hard:T1        | P2-3       | task-cycle T02 TASKS.md:11                                             |
      | TASKS.md               | LIB001_03      | LIB001_09  | unknown-reference LIB001_09 TASKS.md:16; scenario-without-task LIB001_03_Pay_a_fine lending.feature:11 |
      | lending.feature        | @AC-2.1        | @AC-2.2    | unknown-reference AC-2.2 lending.feature:6                             |
      | lending.feature        | @feature2      | @feature1  | criterion-without-scenario AC-1 ACCEPTANCE_CRITERIA.md:3; task-without-scenario LEND TASKS.md:7; scenario-without-criterion LIB001_01 Borrow a book lending.feature:3 |

  @AC-DIAL-1.1
  Scenario: A Kiro bug fix
    Given the fixture "dialects/kiro"
    And this is added to ".kiro/specs/late/bugfix.md":
      """
      ### Current Behavior (Defect)
      1.1 WHEN a book is a day late THEN no fine is due
      ### Expected Behavior (Correct)
      2.1 WHEN a book is a day late THEN the system SHALL charge
      2.2 WHEN it is on time THEN the system SHALL not
      """
    And the line "- [ ] 1. Charge _Requirements: 2.1_" is added to ".kiro/specs/late/tasks.md"
    Then the causes reported are "criterion-without-task 2.2 bugfix.md:5"

  @AC-DIAL-1.4
  Scenario Outline: A spec file with nothing in it
    Given the fixture "dialects/<dialect>"
    And the line "<text>" is added to "<file>"
    Then the causes reported are "<finding>"

    Examples:
      | dialect   | file                            | text                   | finding                                                      |
      | kiro      | .kiro/specs/new/requirements.md |                        | empty-spec .kiro/specs/new/requirements.md requirements.md:1 |
      | kiro      | .kiro/specs/new/design.md       | Soon.                  | empty-spec .kiro/specs/new new:1                             |
      | spec-kit  | specs/002-new/spec.md           | Free text.             | empty-spec specs/002-new/spec.md spec.md:1                   |
      | spec-kit  | specs/002-new/spec.md           | - **FR-001**: It works | requirement-without-criterion FR-001 spec.md:1               |
      | openspec  | openspec/specs/new/spec.md      | ### Loans              | empty-spec openspec/specs/new/spec.md spec.md:1              |
      | pomogator | .specs/new/FR.md                | ## FR-1: {Title}       | empty-spec .specs/new/FR.md FR.md:1                          |

  @AC-DIAL-1.5
  Scenario Outline: Saved on Windows, or pasted from a page
    Given the fixture "dialects/<dialect>"
    Then the report is the same with CRLF, a BOM and no-break spaces in its Markdown

    Examples:
      | dialect   |
      | kiro      |
      | spec-kit  |
      | openspec  |
      | pomogator |

  @AC-DIAL-2.1
  Scenario: A broken file in one spec hides nothing in another
    Given the fixture "dialects/kiro"
    And the line "<<<<<<< HEAD" is added to ".kiro/specs/holds/requirements.md"
    And "Requirements 1.2" is changed to "Requirements 1.7" in ".kiro/specs/lending/design.md"
    Then the causes reported are "parse-error .kiro/specs/holds/requirements.md requirements.md:13; unknown-reference 1.7 design.md:5"

  @AC-DIAL-2.2
  Scenario: The summary says what was not checked
    Given the fixture "dialects/kiro"
    When I run "uwo-spec verify"
    Then it prints "read as Kiro (it has no scenarios); archives were skipped (1 folder); wrappers were not checked"
    Given the line "tool.uwo.archives = true" is added to "pyproject.toml"
    Then the causes reported are "requirement-without-criterion 1 requirements.md:1"

  @AC-DIAL-2.3
  Scenario: A dialect beside a pytest-bdd suite
    Given a ready project
    And "spec/library.md" is moved to "notes/library.md"
    And the specs of the fixture "dialects/spec-kit"
    When I run "uwo-spec verify"
    Then it exits with 0
    And it prints "scenarios outside the specs were not traced"
    Given the line "Feature: Holds" is added to "features/holds.feature"
    And the line "  Scenario: Hold" is added to "features/holds.feature"
    And the line "    Given a free copy" is added to "features/holds.feature"
    Then the causes reported are "scenario-without-wrapper Hold holds.feature:2"

  @AC-DIAL-2.1 @AC-DIAL-2.4
  Scenario: A native spec beside two dialects
    Given a ready project
    And the specs of the fixture "dialects/spec-kit"
    And the specs of the fixture "dialects/pomogator"
    When I run "uwo-spec verify --select trace"
    Then it exits with 0
    When I run "bootstrap"
    Then it exits with 2
    And its error says "does not implement 'the dialect in specs'"
