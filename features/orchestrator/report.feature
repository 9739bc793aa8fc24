Feature: Comparing UWO with direct agents

  @AC-DOG-1.1
  Scenario: A run stands beside a session with direct agents
    Given a project with UWO installed
    And the plan is:
      | scope |
      | src   |
      | docs  |
    And the worker "task-1" at first changes nothing
    And the worker "task-2" at first runs `git checkout -q --orphan other && git commit -qm Other && echo more >> docs/guide.md`
    And I asked for a feature
    And a session of mine in which:
      | an agent breaks the code                 |
      | sh check.sh                              |
      | an agent mends the code                  |
      | an agent mends the code                  |
      | an agent hits an API error               |
      | sh check.sh 2>&1 && git commit -qam Mend |
      | an agent breaks the code                 |
      | git commit -qam Unchecked                |
    When I run `uwo report --direct latest`
    Then the measures are:
      | measure      | uwo     | direct  |
      | closedGates  | 2       | 1       |
      | duplicate    | 0 of 6  | 2 of 5  |
      | stale        | 1 of 6  | unknown |
      | partial      | 1 of 6  | unknown |
      | unanswered   | 0 of 6  | 1 of 5  |
      | agents       | 6       | 5       |
      | repairCycles | 1       | 1       |
    And each side's time lies within the time that it took
    When I type `uwo report --direct latest`
    Then it says "17% (1)  unknown"
    And it says "on the scripted model"

  @AC-DOG-1.2
  Scenario: A gate whose status is hidden, and agents whose transcripts are gone, are unknown
    Given a project with UWO installed
    And a session of mine in which:
      | an agent breaks the code |
      | sh check.sh              |
      | sh check.sh \| tail -1   |
      | git commit -qam Work     |
    When I run `uwo report --direct latest`
    Then the measures are:
      | measure      | direct  |
      | closedGates  | unknown |
      | repairCycles | unknown |
      | agents       | 1       |
    When I do `(cat ~/.claude/projects/*/*.jsonl; echo '{"torn') > copy.jsonl`
    And I run `uwo report --direct copy.jsonl`
    Then the answer's "direct.agents" is null
    And the answer's "direct.unreadableLines" is 1

  @AC-DOG-1.2
  Scenario: A failed line with a gate in it does not tell whether the gate failed
    Given a project with UWO installed
    And a session of mine in which:
      | sh check.sh && git commit -qam Nothing |
      | an agent mends the code                |
      | sh check.sh && git commit -qam Work    |
    When I run `uwo report --direct latest`
    Then the measures are:
      | measure      | direct  |
      | closedGates  | 1       |
      | repairCycles | unknown |

  @AC-DOG-1.2
  Scenario Outline: What can't be measured is refused
    Given a project with UWO installed
    When I type `uwo report <options>`
    Then the input is refused with "<cause>"

    Examples:
      | options            | cause         |
      |                    | no run here   |
      | --direct README.md | no transcript |
      | --direct latest    | no sessions   |

  @AC-DOG-1.3
  Scenario: Both arms replay the same history with the same faults
    Given a history of 5 commits after its gate was added, of which the third is red
    When its first 3 changes are replayed, with a red gate in the first and a stray edit in the second
    Then the red commit was folded into the next change
    And UWO ended on the true tree after 2 repairs
    And the direct agents mended the gate, but committed the stray edit
