Feature: What UWO never does

  @AC-STOP-1.1 @AC-STOP-1.2
  Scenario: A run is one process that talks to no model, needs no team and leaves plain files
    Given a project with UWO installed
    And Agent Teams are off, and their tools are denied
    When a trivial edit runs to its end in a process of its own
    Then the runner had no network connection while its worker was busy
    And no agent or team tool was offered to the model
    And no process is left
    And all that UWO has stored is text

  @AC-STOP-1.3 @AC-STOP-1.6 @AC-STOP-1.7
  Scenario: From install to uninstall, what is mine stays as it is
    Given a project with UWO installed
    And files of my own under HOME
    And my processes "agent", "docker" and "claude" are running in the project
    And I have a stash, an unmerged branch, a worktree whose folder is away, a lost commit and uncommitted work
    When I ask for a trivial edit
    Then the run is COMPLETED
    When I run `uwo clean`
    And I run `uwo enforce soft`
    And I run `uwo uninstall`
    Then my files under HOME are as they were
    And my processes are still running
    And all of that is still in git, and my branch only moved forward

  @AC-STOP-1.4
  Scenario: Many workers and a large diff that fails its gate are no progress
    Given a project with UWO installed
    And the plan is:
      | scope |
      | src/a |
      | src/b |
    And the worker "task-1" runs `mkdir -p src/a; seq -f 'broken %g' 20000 > src/a/big.py`
    And the worker "task-2" changes nothing
    And the worker "task-2" answers `summary: "Spent 900,000 tokens on 40 files. All done."`
    When I ask for a feature
    Then the run is FAILED for the reason "gates-red"
    And nothing is integrated
    When I run `uwo report`
    Then the answer's "uwo.agents" is 7
    And the answer's "uwo.closedGates" is 0

  @AC-STOP-1.5
  Scenario: A smoke run uses neither my model nor my gates
    Given a project with UWO installed
    And the policy has `gates: {provider: "touch ~/called"}`
    And I ran `uwo workflow new tidy --extends mechanical-single-worker`
    When I run `uwo workflow try tidy`
    Then the exit status is 0
    And `cat .uwo/evidence/* | grep -c scripted` prints "2"
    And the model was never called
    And nothing under HOME has changed

  @AC-STOP-2.1
  Scenario: Every command has --format json
    Then every command of uwo takes `--format json`, or prints only JSON

  @AC-STOP-2.2
  Scenario: The design's tables lead to scenarios
    Then each id in the tables of the design is reached by a scenario
