Feature: The doctor

  Background:
    Given a project with UWO installed

  @AC-DOC-1.1
  Scenario Outline: A sound set-up passes every check
    Given enforcement is "<mode>"
    And I have done `echo '{"apiKeyHelper": "touch ~/ran", "hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "touch '~'/ran"}]}]}}' > .claude/settings.local.json`
    When I run `uwo doctor`
    Then every check is ok
    And it says "a direct agent was <verdict>"
    And the model was never called
    And nothing under HOME has changed
    And `git worktree list | grep -c .; git status --porcelain -uno` prints "1"

    Examples:
      | mode  | verdict    |
      | audit | logged     |
      | hard  | denied     |
      | off   | left alone |

  @AC-DOC-1.2
  Scenario: Faults in the files are all named at once, with no Claude Code
    Given there is no Claude Code
    And I have committed `uwo workflow deprecate migration-batch; echo broken > src/app.py; rm -r .claude/skills`
    When I run `uwo doctor`
    Then the faults are:
      | claude-code | no-claude-code   | pip install   |
      | install     | outdated         | uwo install   |
      | dispatcher  | dispatcher-stale | uwo sync      |
      | gates       | base-red         | --fix check   |
    And the answer's "checks.hooks.status" is skipped

  @AC-DOC-1.2
  Scenario: An old Claude Code, an edited hook and a policy with no gate
    Given Claude Code is version 2.1.100
    And the policy has `gates: {}`
    And I have committed `sed -i.old 's/Agent|Workflow/Task/' .claude/settings.json`
    When I run `uwo doctor`
    Then the faults are:
      | claude-code | claude-code-too-old | claude update     |
      | install     | outdated            | uwo install       |
      | policy      | no-gates            | uwo schema policy |

  @AC-DOC-1.2
  Scenario: A gate that can't fail
    Given there is no Claude Code
    And the policy has `gates: {check: "true"}`
    When I run `uwo doctor`
    Then the faults are:
      | claude-code | no-claude-code | pip install |
      | gates       | gates-blind    | watches     |
    And `git branch --list 'uwo/*'; ls .uwo/out/work` prints nothing

  @AC-DOC-1.2
  Scenario Outline: A hook that does not work, and a stale proof
    Given enforcement is "hard"
    And the proof was made on another version
    And the hook <breaks>
    When I run `uwo doctor --skip-gates`
    Then the faults are:
      | hooks | <reason>    | install             |
      | proof | proof-stale | uwo enforce --prove |

    Examples:
      | breaks                  | reason       |
      | is missing              | hook-missing |
      | lets everything through | hook-broken  |

  @AC-DOC-1.3
  Scenario Outline: Settings that switch hooks or workflows off
    Given "<file>" also holds `<setting>`
    When I type `uwo doctor --skip-gates`
    Then the exit status is 1
    And it says "<cause>"
    And it says "mend: <mend>"

    Examples:
      | file                        | setting                             | cause                  | mend                          |
      | .claude/settings.json       | permissions: {allow: Read}          | permissions.allow      | correct .claude/settings.json |
      | ~/.claude/settings.json     | disableAllHooks: true               | switches hooks off     | remove disableAllHooks        |
      | .claude/settings.local.json | env: {CLAUDE_CODE_SIMPLE: "1"}      | switches hooks off     | remove CLAUDE_CODE_SIMPLE     |
      | .claude/settings.local.json | permissions: {deny: [Workflow]}     | switches workflows off | remove the deny rule          |
