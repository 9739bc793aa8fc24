Feature: Reports

  Background:
    Given a ready project
    And "@AC-2" is changed to "@AC-20" in "features/loans.feature"

  @AC-REPORT-1.1 @AC-REPORT-1.2
  Scenario: One typo is one root cause
    When I run "uwo-spec verify"
    Then it exits with 1
    And its output is:
      """
      error[unknown-reference]: AC-20 is not declared
       --> features/loans.feature:6:4
        |
      6 |   @AC-20
        |    ^^^^^
        = help: did you mean AC-2?
        = knock-on: features/loans.feature:7:3 [scenario-without-criterion] scenario 'Return a book' proves no criterion
        = knock-on: spec/library.md:4:3 [criterion-without-scenario] no scenario proves AC-2
        = knock-on: spec/library.md:9:7 [task-without-scenario] T-2 covers no scenario

      not ready: 4 errors (3 of them knock-ons); 1 requirement, 2 criteria, 2 scenarios, 2 tasks
      """

  @AC-REPORT-1.3
  Scenario: JSON
    When I run "uwo-spec verify --format json"
    Then its JSON has these values:
      | version           | 1                        |
      | ready             | false                    |
      | counts.criteria   | 2                        |
      | findings.0.rule   | "unknown-reference"      |
      | findings.0.path   | "features/loans.feature" |
      | findings.0.column | 4                        |
      | findings.0.help   | "did you mean AC-2?"     |
      | findings.1.cause  | 0                        |

  @AC-REPORT-1.3
  Scenario: SARIF
    When I run "uwo-spec verify --format sarif"
    Then its output is valid SARIF
    And its JSON has these values:
      | runs.0.results.0.ruleId                                            | "unknown-reference"      |
      | runs.0.results.0.locations.0.physicalLocation.artifactLocation.uri | "features/loans.feature" |
      | runs.0.results.0.locations.0.physicalLocation.region.startLine     | 6                        |

  @AC-REPORT-1.3
  Scenario: GitHub annotations
    When I run "uwo-spec verify --format github"
    Then it prints "::error file=features/loans.feature,line=6,col=4,title=unknown-reference::AC-20 is not declared%0Ahelp: did you mean AC-2?"

  @AC-REPORT-1.4
  Scenario: Colour on a terminal
    When I run "uwo-spec verify" on a terminal
    Then its output has terminal escapes

  @AC-REPORT-1.4
  Scenario Outline: A spec's text stays text
    Given a scenario's name holds a terminal escape
    When I run "<command>"
    Then it exits with 1
    And its output has no terminal escapes

    Examples:
      | command                         |
      | uwo-spec verify                 |
      | uwo-spec verify --format github |
      | bootstrap                       |

  @AC-REPORT-1.5
  Scenario: A rule explains itself
    When I run "uwo-spec rule task-cycle"
    Then it exits with 0
    And it prints "Bad:"
    And it prints "Good:"
    And the manual's page of rules holds that output

  @AC-SAFE-1.2
  Scenario: The same tree gives the same bytes
    Then a copy elsewhere, verified under other hash seeds, gives the same JSON
