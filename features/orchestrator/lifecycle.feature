Feature: The workflow lifecycle

  Background:
    Given a candidate "mine" that extends "review-audit@1.0.0"

  @AC-LIFE-1.1
  Scenario: A new workflow is a candidate that takes no request
    When I classify "review the parser"
    Then it resolves to "review-audit@1.0.0"
    And "mine" is "candidate"

  @AC-LIFE-1.1
  Scenario Outline: A workflow can start from nothing
    When I run `uwo workflow new fresh --shape <shape>`
    Then "fresh" is "candidate"

    Examples:
      | shape     |
      | research  |
      | bugfix    |
      | operation |

  @AC-LIFE-1.1
  Scenario Outline: A wrong new workflow is not written
    When I run `uwo workflow new <arguments>`
    Then the input is refused with "<cause>"
    And nothing was written

    Examples:
      | arguments                                        | cause                |
      | mine --shape review                              | already exists       |
      | ../escape --shape review                         | lower-case           |
      | other                                            | --shape or --extends |
      | other --shape review --priority 1000000000000000 | priority             |
      | other --shape reveiw                             | did you mean review? |
      | other --extends reveiw-audit                     | did you mean         |
      | other --extends specification --tier read-only   | read-only            |

  @AC-LIFE-1.2
  Scenario: A workflow advances one step at a time
    When I promote "mine" on passed smoke evidence
    Then "mine" is "smoke-passed"
    When I promote "mine" on passed verification evidence
    Then "mine" is "verified"
    When I run `uwo workflow promote mine`
    Then "mine" is "active"
    When I classify "review the parser"
    Then it resolves to "mine@1.0.0"

  @AC-LIFE-1.2 @AC-LIFE-1.3
  Scenario: No order of evidence skips a step
    When generated sequences of evidence are recorded for "mine"
    Then it was active only after its own smoke, verification and activation, in that order

  @AC-LIFE-1.3
  Scenario: There is no promotion without evidence
    When I run `uwo workflow promote mine --format json`
    Then it stops as "refused" for the reason "evidence-needed"
    And "mine" is "candidate"

  @AC-LIFE-1.3
  Scenario Outline: Wrong evidence promotes nothing
    When I promote "mine" on <evidence> evidence
    Then it stops as "refused" for the reason "<reason>"
    And "mine" is "candidate"

    Examples:
      | evidence            | reason          |
      | failed smoke        | failed-evidence |
      | stale smoke         | stale-evidence  |
      | passed verification | out-of-order    |
      | passed activation   | out-of-order    |

  @AC-LIFE-1.3
  Scenario: A later failure takes the status back
    Given "mine" has been promoted to active
    When I promote "mine" on failed verification evidence
    Then "mine" is "smoke-passed"

  @AC-LIFE-1.4
  Scenario: A status written into the file promotes nothing
    When I add `status: active` to "mine"
    And I classify "review the parser"
    Then the input is refused with "uwo workflow promote"

  @AC-LIFE-1.4
  Scenario Outline: An edit makes a new candidate, and a comment does not
    Given "mine" has been promoted to active
    When I add `<line>` to "mine"
    Then "mine" is "<status>"

    Examples:
      | line                 | status    |
      | bounds: {minutes: 5} | candidate |
      | # a note             | active    |

  @AC-LIFE-1.4
  Scenario: An edit to a parent makes its child a candidate
    Given an active workflow "child" that extends "mine@1.0.0"
    When I add `bounds: {minutes: 5}` to "mine"
    Then "child" is "candidate"

  @AC-LIFE-1.5
  Scenario: A deprecated workflow takes no new request, and does not come back
    Given "mine" has been promoted to active
    And I ran `uwo workflow deprecate mine --reason "too slow"`
    When I classify "review the parser"
    Then it resolves to "review-audit@1.0.0"
    When I run `uwo workflow promote mine --format json`
    Then it stops as "refused" for the reason "out-of-order"
    And "mine" is "deprecated"

  @AC-LIFE-1.5
  Scenario: A project can retire a packaged family, also across releases
    Given I ran `uwo workflow deprecate migration-batch`
    And that was recorded for an earlier release's definition of "migration-batch"
    When I classify "migrate to pytest"
    Then it stops as "needs-acquisition" for the reason "not-active"

  @AC-LIFE-1.5
  Scenario: Only an active workflow is deprecated
    When I run `uwo workflow deprecate mine --format json`
    Then it stops as "refused" for the reason "out-of-order"

  @AC-LIFE-1.6
  Scenario Outline: A workflow beyond the policy is not promoted
    When I add `<line>` to "mine"
    And I promote "mine" on passed smoke evidence
    Then it stops as "refused" for the reason "exceeds-policy"

    Examples:
      | line                       |
      | bounds: {agents: 500}      |
      | match: {tiers: [external]} |
