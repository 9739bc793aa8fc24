Feature: Enforcement

  Background:
    Given a project with UWO installed

  @AC-ENF-1.1
  Scenario Outline: What each mode does with direct agents
    Given enforcement is "<mode>"
    When the model in my session tries:
      | a development agent   | <outcome> |
      | an agent with no type | <outcome> |
      | an ad-hoc script      | <outcome> |
      | a script from a file  | <outcome> |
    And I run `uwo audit`
    Then the answer's "counts" is <counts>

    Examples:
      | mode         | outcome | counts                                        |
      | as installed | runs    | {allowed: 0, logged: 4, warned: 0, denied: 0} |
      | soft         | warned  | {allowed: 0, logged: 0, warned: 4, denied: 0} |
      | hard         | denied  | {allowed: 0, logged: 0, warned: 0, denied: 4} |
      | off          | runs    | {allowed: 0, logged: 0, warned: 0, denied: 0} |

  @AC-ENF-1.2
  Scenario: Agents that only read, allowed agents and saved workflows go through
    Given the project has the agents:
      | name    | tools            |
      | reader  | Read, Grep       |
      | auditor | Read, Bash       |
      | coder   | Read, Edit       |
      | Plan    | Read, Write      |
    And enforcement is "hard"
    And I ran `uwo enforce --allow auditor`
    When the model in my session tries:
      | the agent Explore  | runs   |
      | the agent reader   | runs   |
      | the agent auditor  | runs   |
      | the agent coder    | denied |
      | the agent Plan     | denied |
      | a saved workflow   | runs   |
      | the dispatcher     | denied |
    And I run `uwo enforce --disallow Auditor`
    Then the answer's "allowed" is []

  @AC-ENF-1.2
  Scenario: The hook gives no permission that the user has not given
    Given I have not allowed the Workflow tool
    When the model in my session tries:
      | a saved workflow | not permitted |

  @AC-ENF-1.2 @AC-ENF-2.1
  Scenario: A run's workers work in hard, a specialist too, even where no hook can be found
    Given the project has the agents:
      | name | tools       |
      | dba  | Read, Write |
    And enforcement is "hard"
    And the hook is missing
    When I ask for "ask the dba agent about the tax" with `--tier workspace-write`
    Then the run is COMPLETED
    And my branch gains "dispatch-1.txt"

  @AC-ENF-1.3
  Scenario: The product's own agent is left alone
    Given I have committed `printf '#!/bin/sh\necho "$@" > ran.txt\n' > agent && chmod +x agent`
    And the product serves a tool named "Agent"
    And enforcement is "hard"
    When the model in my session tries:
      | the command ./agent Agent Workflow | runs   |
      | the product's tool                 | runs   |
      | a development agent                | denied |
    Then `cat ran.txt` prints "Agent Workflow"

  @AC-ENF-1.4 @AC-ENF-3.1
  Scenario Outline: In hard a broken hook denies, and I can still roll back
    Given settings of my own under HOME
    And enforcement is "hard"
    And the hook <breaks>
    When the model in my session tries:
      | a development agent | blocked |
      | the command true    | runs    |
    And I roll back, with a broken policy and no Claude Code
    And the model in my session tries:
      | a development agent | runs |

    Examples:
      | breaks         |
      | crashes        |
      | is missing     |
      | is slow        |

  @AC-ENF-1.4
  Scenario Outline: In the other modes a teammate is not locked out
    Given enforcement is "<mode>"
    And the hook <breaks>
    When the model in my session tries:
      | a development agent | runs |

    Examples:
      | mode  | breaks     |
      | audit | is missing |
      | soft  | is missing |
      | soft  | crashes    |

  @AC-ENF-1.5
  Scenario: The audit says who would be blocked, and keeps no prompt
    When the model in my session tries:
      | a development agent | runs |
      | a development agent | runs |
      | the agent Explore   | runs |
    And I do `printf '\n{"torn' >> .git/uwo/audit.jsonl`
    And I type `uwo audit`
    Then it says "2 would have been blocked"
    And it says "general-purpose"
    And it says "1 line"
    And the audit log fits its schema, and holds no prompt
    And `git status --porcelain` prints nothing

  @AC-ENF-2.1
  Scenario: Hard is refused until the proof has run
    When I run `uwo enforce hard`
    Then it is HALT for the reason "no-proof"
    And `git status --porcelain` prints nothing
    When I run `uwo enforce hard --prove`
    Then the answer's "mode" is hard
    And the proof shows a denied agent, a working reader and a worker's integrated commit
    And the model was never called
    And nothing under HOME has changed
    When the model in my session tries:
      | a development agent | denied |

  @AC-ENF-2.1
  Scenario Outline: A proof that fails leaves the mode as it was
    Given <fault>
    When I run `uwo enforce hard --prove`
    Then it is HALT for the reason "<reason>"
    And it says "<cause>"
    When I run `uwo enforce hard`
    Then the exit status is 1
    When I run `uwo enforce`
    Then the answer's "mode" is audit

    Examples:
      | fault                                                                      | reason       | cause                   |
      | the hook lets everything through                                           | proof-failed | a direct Agent is denied |
      | the hook is missing                                                        | hook-missing | uwo-hook                |
      | the hook on PATH is another release's | proof-failed | another install |
      | a Claude Code whose workers do not start                                   | proof-failed | worker                  |
      | I have done `echo '{"disableAllHooks": true}' > .claude/settings.local.json` | hooks-off    | disableAllHooks         |

  @AC-ENF-2.2
  Scenario Outline: A stale proof is refused, and is named while hard goes on denying
    Given enforcement is "hard"
    And the proof <is stale>
    When I run `uwo enforce hard`
    Then it is <stop>
    When the model in my session tries:
      | a development agent | denied on a doubtful proof |

    Examples:
      | is stale                       | stop                                |
      | was made on another version    | STALE for the reason "proof-stale" |
      | was made with other hooks      | STALE for the reason "proof-stale" |
      | is not in this clone           | HALT for the reason "no-proof"      |

  @AC-ENF-3.1
  Scenario Outline: Rollback keeps my settings, and /uwo
    Given settings of my own in the project
    And settings of my own under HOME
    And enforcement is "<mode>"
    When I roll back, with a broken policy and no Claude Code
    Then the project's settings hold my own, and of UWO's only the hook of /uwo

    Examples:
      | mode  |
      | audit |
      | soft  |
      | hard  |
      | off   |

  @AC-ENF-3.2
  Scenario Outline: An upgrade keeps the mode, my settings and the journals
    Given settings of my own in the project
    And enforcement is "<mode>"
    And I ran `uwo enforce --allow auditor`
    And an older release wrote the install, and a journal
    When I run `uwo install`
    Then the answer's "mode" is "<mode>"
    And only what the older release wrote has changed
    When I run `uwo enforce`
    Then the answer's "allowed" is [auditor]

    Examples:
      | mode |
      | soft |
      | hard |
      | off  |
