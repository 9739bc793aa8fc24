Feature: Acquiring a missing workflow

  Background:
    Given a project with UWO installed

  @AC-ACQ-1.1 @AC-ACQ-1.2
  Scenario: An inherited candidate is debugged, tried and promoted, and then serves this request and the next
    Given the author at first proposes `extends: mechanical-single-worker@1.0.0, match: {capabilities: [cobol]}, roles: {editor: {result: {type: object, required: [job], properties: {job: {type: string, pattern: "^JOB"}}}}}`
    And the author proposes `extends: mechanical-single-worker@1.0.0, match: {capabilities: [cobol]}`
    When I ask for "fix a typo in the payroll of Jane Doe" with `--capability cobol`
    Then the run is COMPLETED
    And the waves were: author-1 / author-1 / edit-1
    And "author-1" was rejected for the reason "smoke-failed"
    And the worker "author-1" was never told "Jane Doe"
    And my branch gains ".claude/workflows/uwo-wave.js", ".uwo/evidence/made@1.0.0.jsonl", ".uwo/workflows/made@1.0.0.yaml", "edit-1.txt"
    And "made" is active on a scripted smoke and verification, and the dispatcher is in step
    When I run `uwo classify "fix another typo" --capability cobol`
    Then the answer's "workflow" is made@1.0.0

  @AC-ACQ-1.1 @AC-ACQ-1.4 @AC-ACQ-1.5
  Scenario: A created candidate earns its own evidence, although the runner dies during its trial
    Given stale evidence for "made" is committed
    And the author proposes a read-only workflow from nothing, for questions on cobol
    And the runner was killed during the trial for "how is the tax set?"
    Then nothing is integrated
    When I resume the run
    Then the run is COMPLETED
    And the waves were: author-1 / look-1
    And "made" is active on a scripted smoke and verification, and the dispatcher is in step

  @AC-ACQ-1.2 @AC-ACQ-1.3 @AC-ACQ-1.4
  Scenario: When attempts run out the run halts, and no worker takes the request alone
    Given the author at first proposes `extends: mechanical-single-worker@1.0.0, match: {capabilities: [cobol]}, bounds: {agents: 500}`
    And the author in attempt 2 proposes `extends: mechanical-single-worker@1.0.0, match: {capabilities: [cobol]}, status: active`
    And the author in attempt 3 proposes `extends: mechanical-single-worker@1.0.0, match: {capabilities: [fortran]}`
    And the worker "author-1" in attempt 4 runs `echo mine > README.md`
    When I ask for "fix a typo" with `--capability cobol`
    And I resume the run
    Then the run is HALT for the reason "acquisition-exhausted"
    And the rejections were: exceeds-policy, invalid-definition, does-not-serve, read-only-diff
    And the workers were: author-1, author-1, author-1, author-1
    And nothing is integrated

  @AC-ACQ-1.3 @AC-ACQ-1.4
  Scenario: A candidate can't do with less than the family that it stands in for, or with more than the grant
    Given the policy has `maxTier: external`
    And the author at first proposes `extends: mechanical-single-worker@1.0.0, match: {shapes: [bugfix], capabilities: [cobol]}`
    And the author in attempt 2 proposes `extends: bugfix-investigation@1.0.0, match: {capabilities: [cobol], tiers: [workspace-write, external]}`
    And the author in attempt 3 proposes `extends: workflow-acquisition@1.0.0, match: {shapes: [bugfix], capabilities: [cobol]}`
    And the worker "author-1" in attempt 4 answers `status: blocked`
    When I ask for "fix the crash" with `--capability cobol`
    Then the run is HALT for the reason "acquisition-exhausted"
    And the rejections were: drops-barrier, exceeds-policy, invalid-definition, blocked
    And nothing is integrated

  @AC-ACQ-1.4
  Scenario: Acquisition never acquires itself
    Given I have committed `uwo workflow deprecate workflow-acquisition && uwo sync`
    When I ask for "fix a typo" with `--capability cobol`
    Then it is HALT for the reason "no-acquisition"
    And the model was never called

  @AC-ACQ-1.3
  Scenario: An acquisition needs a grant too
    When I run `uwo run "fix a typo" --capability cobol`
    Then the run is AWAITING_AUTHORIZATION for the reason "no-grant"
    And it says "none fits"
    And the model was never called
