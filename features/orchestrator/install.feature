Feature: Installing UWO in a project

  Background:
    Given a repository without UWO

  @AC-INST-1.1
  Scenario: Install adds its files and shows the gates, with no Claude Code at hand
    Given I have committed `touch test_shop.py && printf '{"scripts": {"lint": "eslint ."}}' > package.json`
    And there is no Claude Code
    When I type `uwo install`
    Then it says "python3 -m pytest -q"
    And it says "npm run lint"
    And git sees only these new files:
      | .claude/settings.json         |
      | .claude/skills/uwo/SKILL.md   |
      | .claude/workflows/uwo-wave.js |
      | .uwo/policy.yaml              |
    And nothing under HOME has changed

  @AC-INST-1.1
  Scenario: Install says so when it finds no gate, and a run refuses to start
    When I type `uwo install`
    Then it says "No gate was found"
    Given I have committed `true`
    When I ask for a trivial edit
    Then it is HALT for the reason "no-gates"

  @AC-INST-1.2
  Scenario: A second install changes nothing, and keeps the user's policy
    Given I ran `uwo install`
    And the policy has `gates: {mine: "true"}`
    When I run `uwo install`
    Then the answer's "changed" is []
    And the answer's "gates" is {mine: "true"}

  @AC-INST-1.2
  Scenario Outline: Uninstall gives the user's settings back, byte for byte
    Given settings with a hook of my own, saved <how>
    When I run `uwo install`
    And I run `uwo uninstall`
    Then the settings are as they were
    And git sees only these new files:
      | .uwo/policy.yaml |

    Examples:
      | how                 |
      | with two spaces     |
      | with tabs           |
      | with CRLF and a BOM |

  @AC-INST-1.2
  Scenario: Uninstall keeps what the user added later, even beside our hook
    Given I ran `uwo install`
    And I add a setting, and a hook to UWO's own group
    When I run `uwo uninstall`
    Then the settings hold just that setting and that hook

  @AC-INST-1.3
  Scenario Outline: Settings that can't be read are refused and left alone
    Given I have committed `mkdir .claude && printf '<content>' > .claude/settings.json`
    When I run `uwo install` and it is refused with ".claude/settings.json"
    Then `git status --porcelain` prints nothing

    Examples:
      | content                       |
      | {"hooks": {},}                |
      | {"model": "a", "model": "b"}  |
      | {"hooks": {"Stop": "echo"}}   |
      | []                            |

  @AC-INST-1.3
  Scenario Outline: The user-global settings are never the project's
    Given <situation>
    When I run `uwo install` and it is refused with "user-global"
    Then `git status --porcelain` prints nothing

    Examples:
      | situation                                     |
      | the project is my HOME                        |
      | the project's .claude links to the one in HOME |

  @AC-INST-1.3
  Scenario: A skill of the user's with our name is not overwritten
    Given I have committed `mkdir -p .claude/skills/uwo && echo mine > .claude/skills/uwo/SKILL.md`
    When I run `uwo install` and it is refused with "was not written by UWO"
    Then `git status --porcelain` prints nothing

  @AC-INST-1.3
  Scenario: An install that fails half way is undone
    Given I have committed `mkdir .claude && touch .claude/skills`
    When I run `uwo install` and it is refused with "cannot be written"
    Then `git status --porcelain` prints nothing

  @AC-INST-2.1
  Scenario Outline: A dispatcher that is out of step is found, and mended
    Given I ran `uwo install`
    And I have committed `<change>`
    When I run `uwo sync --check`
    Then it is STALE for the reason "<reason>"
    When I run `uwo sync`
    And I run `uwo sync --check`
    Then the exit status is 0

    Examples:
      | change                                                       | reason  |
      | uwo workflow deprecate migration-batch                       | drift   |
      | echo 'await workflow("x")' >> .claude/workflows/uwo-wave.js  | nesting |
      | rm .claude/workflows/uwo-wave.js                             | missing |

  @AC-INST-2.1
  Scenario: A checkout with CRLF is in step
    Given I ran `uwo install`
    And I have done `perl -pi -e 's/\n/\r\n/' .claude/workflows/uwo-wave.js`
    When I run `uwo sync --check`
    Then the exit status is 0

  @AC-INST-2.2
  Scenario: A run needs the set-up installed, committed and in step
    When I ask for a trivial edit
    Then it is HALT for the reason "not-installed"
    When I run `uwo install`
    And I ask for a trivial edit
    Then it is HALT for the reason "not-committed"
    Given I have committed `uwo workflow deprecate migration-batch`
    When I ask for a trivial edit
    Then it is STALE for the reason "dispatcher-stale"
    And the model was never called
