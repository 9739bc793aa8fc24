Feature: The families

  Background:
    Given a project with UWO installed

  @AC-FAM-1.1
  Scenario: A bug fix lands in one commit with the test that failed before it
    Given the worker "reproduce-1" writes "tests/tax.sh" with "grep -q 21 src/prices.py"
    And the worker "reproduce-1" answers `test: tests/tax.sh`
    And the worker "fix-1" at first writes "src/prices.py" with "tax = 22"
    And the worker "fix-1" writes "src/prices.py" with "tax = 21"
    When I ask for "fix the wrong tax"
    Then the run is COMPLETED
    And "fix-1" was rejected for the reason "test-still-fails"
    And `git log -1 --format=%s main -- src tests` prints "Update src/prices.py, tests/tax.sh"

  @AC-FAM-1.1
  Scenario: A test that passes before the fix, or that is a command, reproduces nothing
    Given the worker "reproduce-1" writes "tests/tax.sh" with "grep -q tax src/prices.py"
    And the worker "reproduce-1" at first answers `test: "tests/tax.sh; touch ~/ran; false"`
    And the worker "reproduce-1" answers `test: tests/tax.sh`
    When I ask for "fix the wrong tax"
    Then the run is FAILED for the reason "test-passed-before-fix"
    And "reproduce-1" was rejected for the reason "bad-test"
    And the waves were: reproduce-1 / reproduce-1 / reproduce-1
    And `ls ~/ran; true` prints nothing
    And nothing is integrated

  @AC-FAM-1.1
  Scenario: The fixer can't change the test, even one that was there already
    Given I have committed `mkdir tests && echo 'grep -q 21 src/prices.py' > tests/tax.sh`
    And the worker "reproduce-1" changes nothing
    And the worker "reproduce-1" answers `test: tests/tax.sh`
    And the worker "fix-1" at first writes "tests/tax.sh" with "true"
    And the worker "fix-1" answers `status: blocked`
    And the worker "fix-1" at first answers `status: done`
    When I ask for "fix the wrong tax"
    Then "fix-1" was rejected for the reason "frozen-file"
    And nothing is integrated

  @AC-FAM-1.2
  Scenario: A review reports the findings that a second worker could not refute
    Given the worker "review-1" answers `findings: [{path: src/prices.py, line: 1, claim: The tax is fixed., severity: low}]`
    And the worker "review-2" answers `findings: [{path: src/app.py, line: 1, claim: It leaks., severity: high}]`
    And the worker "review-3" answers `findings: []`
    And the worker "check-2" at first answers `verdicts: []`
    And the worker "check-2" answers `verdicts: [{id: 2, stands: false, reason: Nothing is sent.}]`
    When I ask for "review the shop"
    Then the run is COMPLETED
    And the waves were: review-1 review-2 review-3 / check-1 check-2 / check-2
    And the report keeps "The tax is fixed." and refutes "It leaks."
    And my branch is unchanged

  @AC-FAM-1.2
  Scenario: A finding at a line that does not exist fails the review
    Given the worker "review-1" answers `findings: [{path: src/prices.py, line: 2, claim: Wrong., severity: low}]`
    When I ask for "review the shop"
    Then the run is FAILED for the reason "no-such-location"
    And it says "src/prices.py has no line 2"

  @AC-FAM-1.3
  Scenario: A migration's batches follow the pilot's recipe
    Given the plan is:
      | scope |
      | src/a |
      | src/b |
      | src/c |
    And the worker "task-1" answers `recipe: Swap the import first.`
    When I ask for "migrate to pytest"
    Then the run is COMPLETED
    And the waves were: plan-1 / task-1 / task-2 task-3
    And the worker "task-3" was told "Swap the import first."

  @AC-FAM-1.3
  Scenario: A migration whose pilot fails starts no batch
    Given the plan is:
      | scope |
      | src/a |
      | src/b |
    And the worker "task-1" writes "src/a/x.py" with "broken"
    When I ask for "migrate to pytest"
    Then the run is FAILED for the reason "gates-red"
    And the waves were: plan-1 / task-1 / task-1 / task-1 / task-1
    And nothing is integrated

  @AC-FAM-1.4
  Scenario: A question gets one read-only worker, and its whole answer
    Given the worker "research-1" answers with 20,000 characters that end in "It is twenty."
    When I type `uwo run "how is the tax set?" --authorize`
    Then it says "It is twenty."
    And the exit status is 0
    And the workers were: research-1
    And my branch is unchanged

  @AC-FAM-1.4
  Scenario: A claim whose quote is not in its source fails the research
    Given the worker "research-2" answers `claims: [{claim: It is 21., evidence: [{source: src/prices.py, line: 1, quote: tax = 21}]}]`
    When I ask for "compare the options for the tax"
    Then the run is FAILED for the reason "unsupported-claim"
    And the waves were: research-1 research-2 / research-2

  @AC-FAM-1.5
  Scenario: Discovery ends in a plan, and a task with no scope is sent back
    Given the worker "plan-1" at first answers `tasks: [{id: a, goal: Do it all., scope: [], depends: [], doneWhen: x}]`
    And the worker "plan-1" answers `tasks: [{id: a, goal: Split the tax., scope: [src], depends: [], doneWhen: x}]`
    When I ask for "plan the rewrite"
    Then the run is COMPLETED
    And "plan-1" was rejected for the reason "bad-plan"
    And the answer's "report.answers.plan-1.tasks.0.scope" is [src]
    And my branch is unchanged

  @AC-FAM-1.6
  Scenario: A specification is integrated once it is ready, with its scenarios still failing
    Given the gate is pytest, with one passing test
    And the worker "write-1" at first writes "spec/tax.md" with "## FR-1: Tax"
    And the worker "write-1" in attempt 2 writes "src/tax.py"
    When I ask for "write a spec for the tax"
    Then the run is COMPLETED
    And "write-1" was rejected for the reason "spec-not-ready"
    And "write-1" was rejected for the reason "out-of-scope"
    And `uwo-spec verify >/dev/null && python -m pytest -q | tail -1 | cut -d' ' -f1-4` prints "1 failed, 1 passed"

  @AC-FAM-1.7
  Scenario: Green gates need no worker
    When I ask for "run the tests"
    Then the answer's "report.gates.check.status" is green
    And the model was never called

  @AC-FAM-1.7
  Scenario: A red gate is reported as red, and an answer that passes over it is sent back
    Given I have committed `echo broken > src/old.py`
    And the worker "evaluate-1" at first answers `failures: []`
    When I ask for "run the tests"
    Then "evaluate-1" was rejected for the reason "unexplained-failure"
    And the worker "evaluate-1" was told "src/old.py:1:broken"
    And the answer's "report.gates.check.status" is red
    And it says "these are RED: check"
    And the answer's "report.answers.evaluate-1.failures.0.gate" is check

  @AC-FAM-1.8
  Scenario: A retrospective cites commits, and a cause that no event shows is sent back
    Given the worker "timeline-2" cites my last commit
    And the worker "causes-1" at first answers `causes: [{cause: Bad luck., events: [7], action: Hope.}]`
    When I ask for "write a postmortem of the outage"
    Then the run is COMPLETED
    And "causes-1" was rejected for the reason "untraced-cause"
    And the worker "causes-1" was told "The tax was set."

  @AC-FAM-1.9
  Scenario: A specialist is chosen by capability, and keeps its instructions but not its model
    Given the project's agents "dba" for postgres and "stylist" for css
    When I ask for "ask the database agent about the tax" with `--capability postgres --tier workspace-write`
    Then the run is COMPLETED
    And the worker "dispatch-1" was told "You are the dba."
    And the worker "dispatch-1" ran on "sonnet"
    And my branch gains "dispatch-1.txt"

  @AC-FAM-1.9
  Scenario: A specialist can't write for a request that only reads, and none stands in for a missing one
    Given the project's agents "dba" for postgres and "stylist" for css
    And the worker "dispatch-1" runs `echo x >> README.md`
    When I ask for "ask the stylist agent about the tax"
    Then the run is FAILED for the reason "read-only-diff"
    When I ask for "ask the legal agent about the tax" with `--capability law`
    Then it is HALT for the reason "no-specialist"

  @AC-FAM-1.10
  Scenario: Work that the reviewer does not approve stays off my branch
    Given the plan is:
      | scope |
      | src   |
    And the worker "review-1" answers `approved: false, objections: [Half of it is missing.]`
    And the worker "review-fix-1" answers `status: blocked`
    When I ask for a feature
    Then the run is FAILED for the reason "blocked"
    And my branch is unchanged

  @AC-FAM-2.1
  Scenario Outline: A shipped family earns its evidence again
    When "<family>" is smoked and verified through Claude Code
    Then that is the evidence that it ships with, and it is active

    Examples:
      | family                    |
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

  @AC-FAM-2.2
  Scenario: A project's own workflow is tried, promoted and run, as the manual says
    Given the manual's example of a workflow
    When I run `uwo workflow try changelog-entry`
    Then the answer's "status" is verified
    And nothing is integrated
    When I do `uwo workflow promote changelog-entry && uwo sync && git add -A && git commit -qm Workflow`
    And I ask for "add a changelog entry for the tax"
    Then the run is COMPLETED
    And the answer's "workflow" is changelog-entry@1.0.0

  @AC-FAM-2.2
  Scenario: A workflow that can't finish within its bounds fails its smoke
    Given I have done `uwo workflow new tight --extends bugfix-investigation && echo 'bounds: {waves: 1}' >> .uwo/workflows/tight.yaml`
    When I run `uwo workflow try tight`
    Then the answer's "reason" is smoke-failed
    And it says "the budget of waves is spent"
    And the answer's "state" is candidate

  @AC-FAM-2.3
  Scenario Outline: Phases that could not be run as written are refused
    Given a workflow with a reader "r", a writer "w" and the phases `<phases>`
    When I type `uwo workflow list`
    Then the input is refused with "<cause>"

    Examples:
      | phases                                                                 | cause                     |
      | {name: a, role: w, tasks: plan, barriers: [integration]}               | earlier phase             |
      | {name: a, role: w, barriers: [test-passes, integration]}               | barrier test-fails        |
      | {name: a, role: w, workers: 2, barriers: [integration]}                | its own scope             |
      | {name: a, role: r, barriers: [spec-ready]}                             | for a role that writes    |
      | {name: a, role: r, barriers: [gates-ran]}                              | go together               |
      | {name: a, role: r, repair: r, barriers: [review-approved]}             | repair names a role that  |
