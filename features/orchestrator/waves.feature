Feature: Waves, results and barriers

  Background:
    Given a project with UWO installed

  @AC-WAVE-1.1 @AC-WAVE-1.2
  Scenario: A trivial edit uses exactly one cheap worker
    Given the worker "edit-1" writes "README.md" with "A small shop."
    When I ask for a trivial edit
    Then the run is COMPLETED
    And the workers were: edit-1
    And every request to the model was for "haiku"
    And `cat README.md; git status --porcelain` prints "A small shop."
    And every event, packet, receipt and manifest fits its published schema

  @AC-WAVE-1.2 @AC-WAVE-1.3
  Scenario: A plan is built in waves, each task routed by its label and on its role's model
    Given the plan is:
      | scope   | depends | label         | recipe       |
      | src/a   |         | Development   | solo-agent   |
      | src/b   |         | feature       |              |
      | src/a/x |         | dev           |              |
      | docs    | task-2  | Investigation | ops-workflow |
    When I ask for a feature
    Then the run is COMPLETED
    And the waves were: plan-1 / task-1 task-2 / task-3 task-4 / review-1
    And the worker "plan-1" ran on "opus"
    And the worker "task-1" ran on "sonnet"
    And the routes were: default-workflow, default-workflow, default-workflow, investigation-workflow
    And my branch gains "src/a/task-1.txt", "src/b/task-2.txt", "src/a/x/task-3.txt"

  @AC-WAVE-1.4
  Scenario: The model's own arguments are replaced, and it can launch nothing else
    Given a launching model that garbles the arguments and launches twice
    When I ask for a trivial edit
    Then the run is COMPLETED
    And the workers were: edit-1
    And the launching model was denied its second launch

  @AC-WAVE-1.4
  Scenario: Settings that switch hooks off do not switch the guard off
    Given I have committed `echo '{"disableAllHooks": true}' > .claude/settings.json`
    When I ask for a trivial edit
    Then the run is COMPLETED

  @AC-WAVE-1.5
  Scenario: A wave that is never submitted costs no budget, and is tried again
    Given a launching model that makes no call the first 3 times
    When I ask for a trivial edit
    Then the run is HALT for the reason "not-submitted"
    And it says "uwo doctor"
    And the answer's "measures.agents" is 0
    And the launching model was denied its shell
    When I resume the run
    Then the run is COMPLETED
    And the workers were: edit-1

  @AC-WAVE-1.6
  Scenario Outline: A missing or old Claude Code is named
    Given <situation>
    When I ask for a trivial edit
    Then the run is HALT for the reason "<reason>"

    Examples:
      | situation                          | reason              |
      | there is no Claude Code            | no-claude-code      |
      | my Claude Code says it is 2.1.154  | claude-code-too-old |

  @AC-WAVE-2.1
  Scenario: A red barrier blocks the next mutating wave
    Given the plan is:
      | scope | depends |
      | src/a |         |
      | src/b |         |
      | src/c | task-2  |
    And the worker "task-1" writes "src/a/new.py" with "broken"
    When I ask for a feature
    Then the run is FAILED for the reason "gates-red"
    And the waves were: plan-1 / task-1 task-2 / task-1 / task-1
    And the run's branch gains "src/b/task-2.txt"
    And it says "what passed is there, and not on your branch"
    And my branch is unchanged

  @AC-WAVE-2.2
  Scenario: A repair is told the failure and mends the rejected work, and so does a review's remedy
    Given the plan is:
      | scope |
      | src   |
    And the worker "task-1" at first runs `echo fine > src/kept.py; echo broken > src/new.py`
    And the worker "task-1" writes "src/new.py"
    And the worker "review-1" at first answers `approved: false, objections: [The guide is out of date.]`
    And the worker "review-fix-1" writes "docs/guide.md"
    When I ask for a feature
    Then the run is COMPLETED
    And the waves were: plan-1 / task-1 / task-1 / review-1 / review-fix-1 / review-1
    And the worker "task-1" was told "src/new.py:1:broken"
    And the worker "review-fix-1" was told "The guide is out of date."
    And the worker "review-1" was told "+By task-1."
    And the answer's "measures.repairs" is 2
    And my branch gains "src/kept.py", "src/new.py", "docs/guide.md"

  @AC-WAVE-2.3
  Scenario Outline: A worker that gives no sound answer completes nothing, whatever it wrote
    Given the worker "edit-1" writes "README.md"
    And the worker "edit-1" <ends>
    When I ask for a trivial edit
    Then the run is FAILED for the reason "<reason>"
    And nothing is integrated

    Examples:
      | ends                                              | reason       |
      | then hits an API error                            | null-result  |
      | then only talks                                   | null-result  |
      | then answers in the wrong shape                   | null-result  |
      | answers `status: blocked`                         | blocked      |
      | runs `git checkout -q --orphan x; git commit -qm x` | stale-result |
      | runs `git checkout -q README.md`                  | no-change    |

  @AC-WAVE-2.3 @AC-WAVE-3.2
  Scenario: A hung wave ends, and its stopped worker completes nothing
    Given the policy has `waveMinutes: 0.1`
    And the worker "edit-1" writes "README.md"
    And the worker "edit-1" then hangs
    When I ask for a trivial edit
    Then the run is FAILED for the reason "stopped-result"
    And it says "ran out of time"
    And nothing is integrated
    And no process is left

  @AC-WAVE-2.3
  Scenario Outline: A result that is not the one answer of this attempt completes nothing
    Given the runner was killed while its worker ran, and the worker finished
    And in Claude Code's journal the result <fault>
    When I resume the run
    Then the run is FAILED for the reason "<reason>"
    And nothing is integrated

    Examples:
      | fault                        | reason           |
      | stands twice                 | duplicate-result |
      | belongs to another attempt   | stale-result     |
      | holds half a surrogate pair  | invalid-result   |
      | lacks its status             | invalid-result   |

  @AC-WAVE-3.1
  Scenario Outline: A plan can't widen the scope or fan out past the budget
    Given the planner proposes <count> tasks in "<folder>"
    When I ask for a feature with `--scope src`
    Then the run is FAILED for the reason "<reason>"
    And the workers were: plan-1, plan-1, plan-1

    Examples:
      | count | folder      | reason            |
      | 40    | src         | plan-over-budget  |
      | 1     | src/../docs | plan-out-of-scope |

  @AC-WAVE-3.2
  Scenario: A run stops spending when its cost is reached
    Given the project's workflow for features may cost $0.0001
    When I ask for a feature
    Then the answer's "status" is FAILED
    And it says "the budget of costUsd is spent"
    And nothing is integrated

  @AC-WAVE-3.2
  Scenario: A gate that hangs is red
    Given the policy has `gateMinutes: 0.02, gates: {check: "sh check.sh && { test ! -f slow || sleep 100; }"}`
    And the worker "edit-1" writes "slow"
    When I ask for a trivial edit
    Then the run is FAILED for the reason "gates-red"
    And it says "timed out"
    And no process is left

  @AC-WAVE-4.1
  Scenario: The demo shows one change rejected and good ones integrated
    Given I have no key and no model
    When I type `uwo demo`
    Then the exit status is 0
    And it says "task-2: rejected (out-of-scope)"
    And it says "Update discount.py, test_discount.py"
    And it says "scripted model"
    And the model was never called
    And `git status --porcelain; ls ~ ../temp -A | grep -v -e : -e '^$'; true` prints nothing
