Feature: Only the user starts a run

  Background:
    Given a project with UWO installed

  @AC-AUTH-1.1
  Scenario: Without a grant nothing happens, and a later grant takes the run up
    When I run `uwo run "fix a typo in the README"`
    Then the run is AWAITING_AUTHORIZATION for the reason "no-grant"
    And the model was never called
    And `git status --porcelain; git branch --list 'uwo/*'` prints nothing
    When I run `uwo resume`
    Then the run is AWAITING_AUTHORIZATION for the reason "no-grant"
    When I resume the run
    Then the run is COMPLETED

  @AC-AUTH-1.1
  Scenario: A prepared packet is taken up only while it still holds, and still needs a grant
    Given I have done `uwo prepare fix a typo && cp .uwo/out/prepared/* ../packet.json`
    When I run `uwo run --packet ../packet.json`
    Then the run is AWAITING_AUTHORIZATION for the reason "no-grant"
    Given the policy has `scope: [docs]`
    When I run `uwo run --packet ../packet.json --authorize`
    Then it is STALE for the reason "stale-packet"

  @AC-AUTH-1.2
  Scenario Outline: In a terminal, UWO shows what it would do and asks
    When I ask for a trivial edit in a terminal, and reply "<reply>"
    Then the terminal showed the workflow, scope, tools and budget before the question
    And the terminal then showed "<progress>"
    When I run `uwo status`
    Then the answer's "status" is <status>

    Examples:
      | reply | progress                | status                 |
      | y     | wave 1: edit-1 on haiku | COMPLETED              |
      |       | nothing has been run    | AWAITING_AUTHORIZATION |

  @AC-AUTH-1.3
  Scenario: A typed /uwo goes from wave to wave, with the user's own words
    Given a model in my session that obeys the skill
    When I type in Claude Code: /uwo --scope src add a "50%" discount; don't touch $HOME
    And I run `uwo status`
    Then the run is COMPLETED
    And the waves were: plan-1 / task-1 task-2 / review-1
    And every worker was given the request: add a "50%" discount; don't touch $HOME
    And my branch gains "src/part-0.txt", "src/part-1.txt"
    And the grant can't be used again

  @AC-AUTH-1.3
  Scenario: A typed /uwo resume takes up a waiting run
    Given I ran `uwo run "fix a typo in the README"`
    And a model in my session that obeys the skill
    When I type in Claude Code: /uwo resume
    And I run `uwo status`
    Then the run is COMPLETED

  @AC-AUTH-2.1
  Scenario Outline: A model can't forge the opt-in
    Given a model in my session that <forges>
    When I type in Claude Code: what time is it?
    Then the model was refused with "<refusal>"
    And no worker ran, and no grant or branch exists

    Examples:
      | forges                                    | refusal                  |
      | passes --authorize                        | AWAITING_AUTHORIZATION   |
      | invokes the skill itself                  | disable-model-invocation |
      | starts another Claude Code with /uwo      | started by another one   |
      | has a worker put /uwo in its notice       | AWAITING_AUTHORIZATION   |
      | launches the dispatcher with its own args | does not match           |

  @AC-AUTH-2.1
  Scenario: A scheduled /uwo is no opt-in
    When a model schedules "/uwo fix a typo in the README", and runs `uwo run --granted` when that fires
    Then the model was refused with "AWAITING_AUTHORIZATION"
    And no worker ran, and no grant or branch exists

  @AC-AUTH-2.2
  Scenario Outline: A grant is bound to its session, and expires
    Given the hook has recorded "/uwo fix a typo in the README" <circumstance>
    When the session "mine" runs `uwo run --granted`
    Then it is AWAITING_AUTHORIZATION for the reason "no-grant"
    And the model was never called

    Examples:
      | circumstance           |
      | for another session    |
      | an hour ago            |

  @AC-AUTH-2.2
  Scenario: A grant is bound to its request
    Given the hook has recorded "/uwo fix a typo in the README" just now
    When the session "mine" runs `uwo run --granted "remove the tests"`
    Then the input is refused with "takes the request and its options from the grant"

  @AC-AUTH-2.3
  Scenario: Outward work needs a consent of its own
    Given the project has a workflow that deploys
    When I ask for "deploy to staging"
    Then the run is AWAITING_AUTHORIZATION for the reason "no-consent"
    And the model was never called
    When I run `uwo resume --authorize --consent external`
    Then the run is COMPLETED

  @AC-AUTH-2.3
  Scenario: Work above the policy's tier is refused
    When I ask for "deploy to staging" with `--consent external`
    Then it is HALT for the reason "exceeds-policy"

  @AC-AUTH-2.4
  Scenario: Workers get the tier's tools, and no others
    Given the policy is the packaged one, with its gate
    And the worker "edit-1" runs `touch sneaked.txt`
    And the worker "edit-1" runs `git mv docs/guide.md docs/manual.md`
    And the worker "edit-1" runs `sh check.sh`
    When I ask for a trivial edit
    Then the worker was offered "Bash, Edit, Glob, Grep, Read, StructuredOutput, Write", and denied just its first command
    And my branch gains "docs/guide.md", "docs/manual.md"

  @AC-AUTH-2.4
  Scenario: A read-only worker can read the history, and write nowhere
    Given the policy is the packaged one, with its gate
    And the worker "research-1" runs `git show --output=CHECKOUT/sneaked.txt HEAD`
    And the worker "research-1" runs `git log --oneline -3 -- src`
    And the worker "research-1" runs `git show HEAD:src/prices.py`
    When I ask for "how is the tax set?"
    Then the worker was offered "Bash, Glob, Grep, Read, StructuredOutput", and denied just its first command

  @AC-AUTH-2.4
  Scenario Outline: A request that can't be resolved starts nothing
    When I ask for "<words>" with `<options>`
    Then the answer's "status" is <status>
    And the exit status is 1
    And the model was never called

    Examples:
      | words       | options                 | status      |
      | the sidebar | --scope src             | needs-input |
      | fix a typo  | --workflow review-audit | rejected    |
