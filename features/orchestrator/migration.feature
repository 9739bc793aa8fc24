Feature: Moving from direct agents

  Background:
    Given a project with UWO installed
    And the project has the agents:
      | name   | tools       |
      | dba    | Read, Write |
      | reader | Read, Grep  |

  @AC-MIG-1.1
  Scenario Outline: Each route is listed with its family
    Given the file ".claude/skills/build/SKILL.md":
      """
      ---
      description: >
        Implement a feature
        with parallel subagents
      ---
      Launch one subagent for each module.
      """
    And the file ".claude/skills/look/SKILL.md":
      """
      ---
      description: Review the change: be strict
      context: fork
      ---
      Be thorough.
      """
    And the file ".claude/commands/db/fix-bug.md":
      """
      First Task(subagent_type="Explore") finds the cause.
      Then ask the `DBA` agent.
      """
    And the file ".claude/commands/ship.md":
      """
      ---
      description: Deploy to production
      allowed-tools:
        - Bash(git push *)
        - Task
      ---
      """
    And the file ".claude/commands/notes.md":
      """
      Set the user agent of our support agent, and finish the task. Never use a subagent.
      """
    And the file "CLAUDE.md":
      """
      Для больших задач запускай агентов.
      """
    And my Markdown is saved <how>
    When I run `uwo migrate`
    Then the routes are:
      | .claude/agents/dba.md:2          | dba             | denied  | specialist-agent-dispatch |
      | .claude/agents/reader.md:2       | reader          | allowed | specialist-agent-dispatch |
      | .claude/skills/build/SKILL.md:6  | general-purpose | denied  | implementation-refactor   |
      | .claude/skills/look/SKILL.md:3   | general-purpose | unseen  | review-audit              |
      | .claude/commands/db/fix-bug.md:1 | Explore         | allowed | bugfix-investigation      |
      | .claude/commands/db/fix-bug.md:2 | dba             | denied  | specialist-agent-dispatch |
      | .claude/commands/ship.md:3       | general-purpose | denied  | workflow-acquisition      |
      | CLAUDE.md:1                      | general-purpose | denied  |                           |
    And `git status --porcelain` prints nothing

    Examples:
      | how                 |
      | plainly             |
      | with CRLF and a BOM |

  @AC-MIG-1.2
  Scenario: A registered agent is found by its capability
    Given I have committed `echo '# Ours.' >> .uwo/policy.yaml`
    When I run `uwo migrate --register DBA --capability postgres`
    And I run `uwo migrate --register reader --capability logs`
    And I run `uwo migrate --register dba --capability sql`
    Then `git diff --shortstat` prints "1 file changed, 3 insertions(+)"
    Given I have committed `true`
    When I ask for "ask the database agent about the tax" with `--capability postgres --capability sql --tier workspace-write`
    Then the run is COMPLETED
    And the worker "dispatch-1" was told "You are the dba."

  @AC-MIG-1.2
  Scenario Outline: A registration that can't be made changes nothing
    Given I have committed `echo '<line>' >> .uwo/policy.yaml`
    When I type `uwo migrate <options>`
    Then the input is refused with "<cause>"
    And `git status --porcelain` prints nothing

    Examples:
      | line                       | options                           | cause            |
      |                            | --register dbaa --capability sql  | did you mean dba |
      |                            | --register dba                    | give both        |
      |                            | --register dba --capability 'a b' | lower-case       |
      | specialists: {reader: [x]} | --register dba --capability sql   | left as it is    |
