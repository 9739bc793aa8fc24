Feature: The declarative registry

  @AC-REG-1.1
  Scenario: The twelve families are there before any install
    When I run `uwo workflow list --format json`
    Then these workflows are active:
      | bugfix-investigation      |
      | gates-evaluation          |
      | implementation-refactor   |
      | incident-retrospective    |
      | mechanical-single-worker  |
      | migration-batch           |
      | plan-discovery            |
      | research-benchmark        |
      | review-audit              |
      | specialist-agent-dispatch |
      | specification             |
      | workflow-acquisition      |
    And nothing was written

  @AC-REG-1.1
  Scenario: The trivial family is one worker on the cheapest model
    When I run `uwo workflow show mechanical-single-worker --format json`
    Then the answer's "definition.bounds.agents" is 1
    And the answer's "models" is {"editor": "haiku"}

  @AC-REG-1.2
  Scenario: A new domain plugs in with data alone
    Given the file ".uwo/rules/localization.yaml":
      """
      schemaVersion: 1
      shapes:
        translation:
          label: Development
          tier: workspace-write
          precedence: 75
          asks: [^translate, локализуй]
      capabilities:
        gettext: [gettext, "*.po"]
      """
    And the file ".uwo/workflows/translate.yaml":
      """
      schemaVersion: 1
      id: translate-catalog
      version: 1.0.0
      extends: mechanical-single-worker@1.0.0
      description: Translates a gettext catalog.
      match:
        shapes: [translation]
        capabilities: [gettext]
      """
    And "translate-catalog" has been promoted to active
    When I classify "локализуйте locale/de.po"
    Then it resolves to "translate-catalog@1.0.0"
    And the route is "default-workflow"

  @AC-REG-1.3
  Scenario: A newer version of a family takes over once it is active
    Given I ran `uwo workflow new review-audit --version 1.10.0 --extends review-audit@1.0.0 --priority 0`
    And I ran `uwo workflow new review-audit --version 1.9.0 --extends review-audit@1.0.0 --priority 0`
    And "review-audit@1.10.0" has been promoted to active
    And "review-audit@1.9.0" has been promoted to active
    When I classify "review the parser"
    Then it resolves to "review-audit@1.10.0"

  @AC-REG-1.3
  Scenario: A project's copy of a family replaces it, and has to earn its status
    Given the project has its own edited copy of "review-audit"
    When I classify "review the parser"
    Then it stops as "needs-acquisition" for the reason "not-active"

  @AC-REG-1.3
  Scenario: A project's profile is chosen when it is the cheapest that suffices
    Given the file ".uwo/profiles.yml":
      """
      schemaVersion: 1
      profiles:
        light: {model: small-local}
      """
    When I run `uwo explain "fix a typo" --format json`
    Then the answer's "receipt.models" is {"editor": "small-local"}

  @AC-REG-1.3
  Scenario: A project's policy overrides only what it names
    Given the file ".uwo/policy.yaml":
      """
      schemaVersion: 1
      budgets: {agents: 1}
      """
    When I classify "fix a typo"
    Then it resolves to "mechanical-single-worker@1.0.0"
    When I classify "add retries"
    Then it stops as "needs-acquisition" for the reason "exceeds-policy"

  @AC-REG-1.4
  Scenario Outline: The published schemas describe the real files
    Given an active workflow "mine" that extends "review-audit@1.0.0"
    And I prepared "fix the crash"
    When I run `uwo schema <name>`
    Then another validator accepts every real <name> under it, and refuses an empty one

    Examples:
      | name     |
      | workflow |
      | rules    |
      | policy   |
      | profiles |
      | evidence |
      | request  |
      | receipt  |
      | packet   |

  @AC-REG-1.4
  Scenario: A mistyped schema name gets a suggestion
    When I run `uwo schema polcy`
    Then the input is refused with "did you mean policy?"

  @AC-REG-1.5
  Scenario: A workflow that was promoted under the first formats is still active
    Given the file ".uwo/workflows/old.yaml":
      """
      schemaVersion: 1
      id: old
      version: 1.0.0
      description: Reviews.
      priority: 5
      match: {shapes: [review], tiers: [read-only]}
      bounds: {agents: 1, waves: 1, repairs: 0, parallel: 1, minutes: 5.0, costUsd: 0.50}
      roles: {reader: {prompt: Review it.}}
      phases: [{name: read, role: reader}]
      """
    And the file ".uwo/evidence/old@1.0.0.jsonl":
      """
      {"schemaVersion": 1, "workflow": "old@1.0.0", "definitionDigest": "sha256:2eff8d763fc8bdf51ce7b033dad467fc07b0f8a00d54c8e9c23ad4f9b559e703", "step": "smoke", "outcome": "passed", "model": "none", "summary": "Stated.", "source": "attested"}
      {"schemaVersion": 1, "workflow": "old@1.0.0", "definitionDigest": "sha256:2eff8d763fc8bdf51ce7b033dad467fc07b0f8a00d54c8e9c23ad4f9b559e703", "step": "verification", "outcome": "passed", "model": "none", "summary": "Stated.", "source": "attested"}
      {"schemaVersion": 1, "workflow": "old@1.0.0", "definitionDigest": "sha256:2eff8d763fc8bdf51ce7b033dad467fc07b0f8a00d54c8e9c23ad4f9b559e703", "step": "activation", "outcome": "passed", "source": "attested"}
      """
    When I classify "review the parser"
    Then it resolves to "old@1.0.0"

  @AC-REG-2.1
  Scenario Outline: A bad definition is reported with file, line and cause
    Given a workflow file whose line <line> is `<text>`
    When I run `uwo workflow list`
    Then the input is refused with ".uwo/workflows/mine.yaml:<line>:"
    And the error says "<cause>"

    Examples:
      | line | text                         | cause                        |
      | 1    | schemaVersion: 2             | newer release                |
      | 3    | version: 1.10                | 1.10                         |
      | 4    | extends: review-audit@9.0.0  | review-audit@1.0.0           |
      | 4    | extends: mine@1.0.0          | extends itself               |
      | 5    | id: other                    | given twice                  |
      | 5    | priorty: 3                   | did you mean priority?       |
      | 5    | priority: off                | off                          |
      | 5    | priority: 010                | 010                          |
      | 5    | priority: a: b               | not allowed                  |
      | 5    | priority: !!python/none x    | tags                         |
      | 5    | match: {shapes: [reveiw]}    | did you mean review?         |
      | 5    | match: {tiers: [readonly]}   | did you mean read-only?      |
      | 5    | phases: [{name: a, role: b}] | role                         |
      | 5    | roles: {new: {needs: [x]}}   | prompt                       |
      | 5    | roles: {reviewer: {result: {type: object, required: 3}}} | JSON Schema |
      | 5    | roles: {reviewer: {result: {type: object, $ref: other.json}}} | its own parts |

  @AC-REG-2.1
  Scenario Outline: Other bad files are reported too
    Given the file "<path>" holding `<content>`
    When I classify "fix the crash"
    Then the input is refused with "<path>"
    And the error says "<cause>"

    Examples:
      | path                  | content                                                | cause                     |
      | .uwo/polcy.yaml       | {schemaVersion: 1}                                     | did you mean policy.yaml? |
      | .uwo/policy.json      | {}                                                     | did you mean policy.yaml? |
      | .uwo/rule             | {}                                                     | did you mean rules?       |
      | .uwo/policy.yaml      | # nothing                                              | empty                     |
      | .uwo/policy.yaml      | {schemaVersion: 1, budgets: {agents: 0}}               | budgets.agents            |
      | .uwo/policy.yaml      | {schemaVersion: 1, scope: [../x]}                      | inside the project        |
      | .uwo/profiles.yaml    | {schemaVersion: 1, profiles: {new: {model: m}}}        | cost                      |
      | .uwo/rules/a.yaml     | {schemaVersion: 1, shapes: {bugfix: {label: Q&A}}}     | already                   |
      | .uwo/rules/a.yaml     | {schemaVersion: 1, shapes: {new: {asks: [x]}}}         | label                     |
      | .uwo/rules/a.yaml     | {schemaVersion: 1, capabilities: {x: [<absent> word]}} | word list                 |
      | .uwo/rules/a.yaml     | {schemaVersion: 1, capabilities: {x: [(a) b]}}         | start with a word         |
      | .uwo/rules/a.yaml     | {schemaVersion: 1, capabilities: {x: [a.*b]}}          | can never match           |
      | .uwo/evidence/a.jsonl | {"schemaVersion": 1                                    | a.jsonl:1                 |

  @AC-REG-2.1
  Scenario: One version of a workflow has one file
    Given a workflow file whose line 5 is `priority: 1`
    And a copy of that file named "copy.YML"
    When I run `uwo workflow list`
    Then the input is refused with "mine@1.0.0 is also defined in .uwo/workflows/copy.YML"

  @AC-REG-2.2
  Scenario Outline: A hostile file is refused
    Given a policy file that is <kind>
    When I classify "fix the crash"
    Then the input is refused with "<cause>"

    Examples:
      | kind            | cause            |
      | an alias bomb   | aliases          |
      | deeply nested   | nested more than |
      | huge            | larger than      |
      | not UTF-8       | UTF-8            |
      | two documents   | one document     |
      | a huge number   | budgets.agents   |

  @AC-REG-2.3
  Scenario Outline: A definition keeps its barriers
    Given a workflow file whose line 5 is `<text>`
    When I run `uwo workflow list`
    Then the input is refused with "<cause>"

    Examples:
      | text                                                                 | cause                |
      | phases: [{name: look, role: reviewer}]                               | drops the barrier    |
      | roles: {reviewer: {writes: true}}                                    | read-only            |
      | roles: {reviewer: {writes: true}}\nmatch: {tiers: [workspace-write]} | integration barrier |
