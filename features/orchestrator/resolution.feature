Feature: Trusted resolution

  @AC-RES-1.1
  Scenario: The same request and files give the same bytes
    Given an active workflow "first" that extends "bugfix-investigation@1.0.0"
    And a candidate "second" that extends "first@1.0.0"
    And a copy of the project with files renamed, commented, and saved with CRLF and a BOM
    When each explains the same two-line request in its own process, hash seed and line ending
    Then both print the same bytes, with no path in them

  @AC-RES-1.2
  Scenario: A person can see what decided
    When I run `uwo explain "please fix the crash, do not deploy"`
    Then the output has the rows:
      | fix                            | asks for bugfix                          |
      | deploy                         | negated                                  |
      | bugfix-investigation@1.0.0     | shape, tier, capabilities, active        |
      | implementation-refactor@1.0.0  | serves implementation, not bugfix        |
      | review-audit@1.0.0             | works at read-only, not workspace-write  |

  @AC-RES-1.2
  Scenario: The receipt accounts for every workflow
    When I run `uwo explain "fix the crash" --format json`
    Then the receipt names a rejected predicate for each of the 11 other workflows

  @AC-RES-1.2
  Scenario: A request cannot steer the terminal
    When I explain a request with escape codes among its deciding words
    Then the output has no control characters

  @AC-RES-1.3
  Scenario Outline: A change to an input changes the digest
    Given an active workflow "mine" that extends "bugfix-investigation@1.0.0"
    And the receipt for "fix the crash"
    When the <input> changes
    Then the receipt's digest and its "<input>" digest differ
    And the receipt's digest is the SHA-256 of its content

    Examples:
      | input      |
      | request    |
      | registry   |
      | rules      |
      | policy     |
      | profiles   |
      | definition |

  @AC-RES-2.1
  Scenario Outline: A caller's choice of workflow is rejected
    Given the file "request.json" holding `{"text": "fix the crash", "selectedWorkflow": <choice>}`
    When I run `uwo <command> --request request.json --format json`
    Then it stops as "rejected" for the reason "caller-selected-workflow"
    And nothing was written

    Examples:
      | command  | choice                       |
      | classify | "review-audit"               |
      | explain  | "bugfix-investigation@1.0.0" |
      | prepare  | "bugfix-investigation"       |
      | prepare  | null                         |

  @AC-RES-2.1
  Scenario Outline: A choice by option or in words is rejected too
    When I run `uwo classify <arguments> --format json`
    Then it stops as "rejected" for the reason "caller-selected-workflow"

    Examples:
      | arguments                                        |
      | "fix the crash" --workflow review-audit          |
      | "use mechanical-single-worker to rewrite auth"   |
      | "workflow: review-audit, fix the crash"          |
      | "fix the crash, selectedWorkflow=review-audit"   |
      | "почини вход через воркфлоу migration-batch"     |

  @AC-RES-2.1
  Scenario: Speaking of a workflow is no choice
    When I classify "fix a typo in review-audit.yaml"
    Then it resolves to "mechanical-single-worker@1.0.0"

  @AC-RES-2.2
  Scenario: The nearest active ancestor stands in for a candidate
    Given an active workflow "parent" that extends "bugfix-investigation@1.0.0" with "--priority -5"
    And a candidate "child" that extends "parent@1.0.0" with "--capability sql"
    And a candidate "grandchild" that extends "child@1.0.0" with "--capability postgres"
    When I classify "fix the crash" with "--capability sql --capability postgres"
    Then it resolves to "parent@1.0.0"
    And the answer's "reason" is "ancestor"

  @AC-RES-2.2
  Scenario: An exact match comes before an ancestor of higher priority
    Given an active workflow "exact" that extends "bugfix-investigation@1.0.0" with "--capability sql --priority -5"
    And a candidate "other" that extends "bugfix-investigation@1.0.0" with "--capability sql"
    When I classify "fix the crash" with "--capability sql"
    Then it resolves to "exact@1.0.0"

  @AC-RES-2.2
  Scenario: An ancestor of another tier does not stand in
    Given the policy allows the tier "external"
    And a candidate "ship" that extends "bugfix-investigation@1.0.0" with "--tier external --capability deployment"
    When I classify "fix it and deploy"
    Then it stops as "needs-acquisition" for the reason "not-active"

  @AC-RES-2.2
  Scenario: An ancestor does not stand in for an outward action that it lacks
    Given the policy allows the tier "external"
    And an active workflow "ship" that extends "bugfix-investigation@1.0.0" with "--tier external --capability deployment"
    And a candidate "announce" that extends "ship@1.0.0" with "--capability messaging"
    When I classify "fix it and deploy"
    Then it resolves to "ship@1.0.0"
    When I classify "fix it, deploy and post in Slack"
    Then it stops as "needs-acquisition" for the reason "not-active"

  @AC-RES-2.3
  Scenario: The highest priority wins
    Given an active workflow "low" that extends "review-audit@1.0.0" with "--priority 1"
    And an active workflow "high" that extends "review-audit@1.0.0" with "--priority 2"
    When I classify "review the parser"
    Then it resolves to "high@1.0.0"

  @AC-RES-2.3
  Scenario: A tie halts
    Given an active workflow "one" that extends "review-audit@1.0.0"
    And an active workflow "two" that extends "review-audit@1.0.0"
    When I classify "review the parser"
    Then it stops as "halt" for the reason "tie"
    And the output says "one@1.0.0, two@1.0.0"

  @AC-RES-2.4
  Scenario: A capability that no workflow has needs acquisition
    When I classify "fix the crash" with "--capability cobol"
    Then it stops as "needs-acquisition" for the reason "no-match"

  @AC-RES-2.4
  Scenario: A role that no model profile can fill is not resolved
    Given the file ".uwo/profiles.yaml" holding `{schemaVersion: 1, profiles: {deep: {capabilities: []}}}`
    When I classify "plan the rewrite"
    Then it stops as "needs-acquisition" for the reason "no-model"

  @AC-RES-3.1
  Scenario Outline: Looking writes nothing
    When I run `uwo <command>`
    Then nothing was written

    Examples:
      | command                  |
      | classify "fix the crash" |
      | explain "fix the crash"  |
      | prepare "the sidebar"    |

  @AC-RES-3.1
  Scenario: Preparing writes one private packet that git does not see
    Given the project is a git repository, and I am in a subfolder
    When I run `uwo prepare "fix the crash, the token is hunter2" --scope "src/**" --format json`
    Then the only files written are the private packet and its ignore file, under ".uwo/out"
    And the packet awaits authorization for the scope "src/**"
    And git sees no change

  @AC-RES-3.2
  Scenario: An untouched packet still holds
    Given I prepared "fix the crash"
    When I check the packet
    Then it resolves to "bugfix-investigation@1.0.0"

  @AC-RES-3.2
  Scenario: A packet goes stale when the policy changes
    Given I prepared "fix the crash"
    And the policy allows the tier "external"
    When I check the packet
    Then it stops as "STALE" for the reason "stale-packet"
    And the output says "policy"

  @AC-RES-3.2
  Scenario: A forged packet fails although its digest is right
    Given I prepared "fix the crash"
    And the packet is rewritten to name "review-audit@1.0.0", with a fresh digest
    When I check the packet
    Then it stops as "STALE" for the reason "stale-packet"
