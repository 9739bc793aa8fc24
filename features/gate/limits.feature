Feature: Limits

  @AC-LIMIT-1.1
  Scenario Outline: A short file that stands for too much
    Given a ready project
    And <times> lines "<line>" are added to "<file>"
    When I run "uwo-spec verify"
    Then it exits with 1
    And it prints "<message>"
    And it prints "not ready: 1 error"
    When I run "bootstrap"
    Then it exits with 2

    Examples:
      | times | line                 | file                   | message                 |
      | 300   | Covers: AC-1..AC-999 | spec/library.md        | over 200,000 references |
      | 1001  | @wip                 | features/loans.feature | over 1,000 tags         |
