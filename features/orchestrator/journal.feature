Feature: The journal, and going on after any stop

  Background:
    Given a project with UWO installed

  @AC-JRN-1.1 @AC-JRN-1.2
  Scenario: An interrupted run recovers from its checkpoint after out/ is wiped
    Given the plan is:
      | scope | depends |
      | src/a |         |
      | src/b | task-1  |
      | src/c | task-1  |
    And everything was killed while "task-3" worked on a feature, after 3 answers
    And I have done `rm -rf .uwo/out`
    When I run `uwo status`
    Then the run is HALT for the reason "interrupted"
    When I resume the run
    Then the run is COMPLETED
    And the workers were: plan-1, task-1, task-2, task-3, task-3, review-1
    And the answer's "measures.agents" is 6
    And my branch gains "src/a/task-1.txt", "src/b/task-2.txt", "src/c/task-3.txt"

  @AC-JRN-1.2
  Scenario: A wave that outlives its runner is waited for, not paid for twice
    Given the worker "edit-1" runs `sleep 2; echo done > README.md`
    And the runner was killed while "edit-1" worked on a trivial edit
    When I resume the run
    Then the run is COMPLETED
    And it says "still running; waiting for it"
    And the workers were: edit-1

  @AC-JRN-1.2
  Scenario: A resume that can't sign still takes in the wave that is being paid for
    Given the worker "edit-1" runs `sleep 2; echo done > README.md`
    And the runner was killed while "edit-1" worked on a trivial edit
    And I have done `git config commit.gpgSign true; git config gpg.program false`
    When I resume the run
    Then the run is HALT for the reason "cannot-sign"
    When I do `git config commit.gpgSign false`
    And I resume the run
    Then the run is COMPLETED
    And the workers were: edit-1

  @AC-JRN-1.3
  Scenario: Killed at a write or a git step, a run still ends with the same tree
    When a run of several waves is killed at each step in turn, and resumed with and without out/
    Then each ends with the tree of an unbroken run, and no task was done or paid for twice

  @AC-JRN-1.4
  Scenario: Ctrl-C leaves no process behind, and the run can go on
    Given the worker "edit-1" at first then hangs
    When I press Ctrl-C while its command runs
    Then no process is left
    When I resume the run
    Then the run is COMPLETED

  @AC-JRN-1.4
  Scenario: Restarts never reset what was spent
    Given I pressed Ctrl-C while "edit-1" worked on a trivial edit
    When I resume and press Ctrl-C 2 more times
    And I resume the run
    Then the run is FAILED for the reason "budget-spent"
    And the workers were: edit-1, edit-1, edit-1

  @AC-JRN-1.5
  Scenario: Another clone takes the request again, and repeats only what was not integrated
    Given the plan is:
      | scope | depends |
      | src/a |         |
      | src/b | task-1  |
    And everything was killed while "task-2" worked on a feature
    And I go on in a fresh clone
    When I resume the run
    Then the run is HALT for the reason "request-needed"
    When I run `uwo resume RUN add something else --authorize`
    Then the run is HALT for the reason "request-mismatch"
    When I run `uwo resume RUN add a discount to the shop --authorize`
    Then the run is COMPLETED
    And the workers were: plan-1, task-1, task-2, plan-1, task-2, review-1
    And the worker "plan-1" was told "src/a/task-1.txt"
    And my branch gains "src/a/task-1.txt", "src/b/task-2.txt"

  @AC-JRN-2.1
  Scenario: A journal that is cut anywhere resumes, or stops by name
    Given the plan is:
      | scope |
      | src   |
    And the runner was killed while "review-1" worked on a feature
    When its journal is cut at and within each line in turn, and resumed with and without out/
    Then each either completes with no worker repeated, or halts for a named reason

  @AC-JRN-2.1
  Scenario: A cut at any byte loses only the line that it falls in
    When the golden journal "interrupted" is shown
    Then cut at any byte, it reads as the whole lines before the cut
    And saved with a BOM, CRLF, blank lines and no last newline, it reads the same

  @AC-JRN-2.2
  Scenario Outline: A stored journal replays
    When the golden journal "<name>" is shown
    Then it has the status <status>, <agents> agents, <repairs> repairs and <integrated> integrated

    Examples:
      | name        | status    | agents | repairs | integrated |
      | repaired    | COMPLETED | 5      | 1       | 2          |
      | interrupted | COMPLETED | 2      | 0       | 1          |

  @AC-JRN-2.3
  Scenario Outline: Damage is named, and never run over
    Given I ran `uwo run fix a typo`
    And <damage>
    When I run `uwo status`
    Then the run is <status> for the reason "<reason>"
    When I resume the run
    Then the answer's "reason" is <resumed>

    Examples:
      | damage                              | status                 | reason               | resumed              |
      | its last line is torn               | AWAITING_AUTHORIZATION | no-grant             | completed            |
      | its manifest is one event behind    | STALE                  | manifest-lagging     | completed            |
      | its manifest has another history    | HALT                   | manifest-forked      | manifest-forked      |
      | its budget was edited by hand       | HALT                   | journal-damaged      | journal-damaged      |
      | its first line is from a newer UWO  | HALT                   | journal-incompatible | journal-incompatible |

  @AC-JRN-2.3
  Scenario: A definition that an upgrade has changed halts the run
    Given I pressed Ctrl-C while "edit-1" worked on a trivial edit
    And the run was resolved to another release's definition
    When I resume the run
    Then the run is HALT for the reason "incompatible-definition"

  @AC-JRN-2.3
  Scenario: A workflow that is deprecated meanwhile finishes its run
    Given I pressed Ctrl-C while "edit-1" worked on a trivial edit
    And I ran `uwo workflow deprecate mechanical-single-worker`
    When I resume the run
    Then the run is COMPLETED

  @AC-JRN-2.4
  Scenario: A wave whose outcome nothing tells waits for a person
    Given everything was killed while "edit-1" worked on a trivial edit
    And I have done `rm -r ~/.claude/projects`
    When I resume the run
    And I resume the run
    Then the run is HALT for the reason "submission-unknown"
    And the workers were: edit-1
    When I run `uwo settle RUN`
    And I resume the run
    Then the run is COMPLETED

  @AC-JRN-2.4
  Scenario: An outward action with no answer is never tried again by itself
    Given the project has a workflow that deploys
    And the worker "work-1" then hits an API error
    When I ask for "deploy to staging" with `--consent external`
    And I run `uwo resume --authorize --consent external`
    Then the run is HALT for the reason "submission-unknown"
    Given I go on in a fresh clone
    When I run `uwo resume RUN deploy to staging --authorize --consent external`
    Then the run is HALT for the reason "submission-unknown"
    And it says "only the clone that began it"
    And the workers were: work-1

  @AC-JRN-3.1
  Scenario: A secret in the request, an answer or a gate's output reaches nothing that is tracked
    Given the policy has `gates: {check: "echo gate-secret-$((3+4)); sh check.sh"}`
    And the worker "plan-1" answers `summary: answer-secret, tasks: [{id: id-secret, goal: goal-secret, scope: [src, scope-secret], depends: []}]`
    And the worker "task-1" at first writes "src/path-secret" with "broken"
    And the worker "task-1" in attempt 2 runs `rm src/path-secret; echo 'key = "hunter2-secret"' > src/keys.py`
    When I ask for "add a login; the password is hunter2-secret"
    Then the run is COMPLETED
    And "task-1" was rejected for the reason "secret-in-change"
    And `git log -p main | grep -E -e '-secret($|[^-])|secret-7'; git ls-files .uwo/journal | wc -l` prints "1"

  @AC-JRN-3.2
  Scenario: Status shows a live run and its task list, and cancel ends it
    Given a trivial edit is under way
    When I run `uwo status`
    Then the answer's "status" is RUNNING
    When I resume the run
    Then the run is HALT for the reason "busy"
    When I run `uwo status --task-list`
    Then the answer's "0.status" is in_progress
    When I run `uwo cancel`
    Then the run is CANCELLED for the reason "cancelled"
    And the runner and all its processes have ended
    When I resume the run
    Then the answer's "status" is CANCELLED
    And nothing is integrated

  @AC-JRN-3.3
  Scenario: Clean removes what ended runs left, and no work that is only there
    Given the worker "edit-1" writes "README.md"
    And I asked for a trivial edit with `--scope docs`
    And while the worker "edit-1" is busy, I do `git commit -q --allow-empty -m mine`
    And I asked for a trivial edit
    And I pressed Ctrl-C while "edit-1" worked on a trivial edit
    When I run `uwo clean`
    Then two runs are cleaned, the unmerged branch is kept, and the stopped run can still be resumed
