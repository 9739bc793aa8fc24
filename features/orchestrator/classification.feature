Feature: Classifying a request

  @AC-CLASS-1.1
  Scenario Outline: A request reaches its family
    When I classify "<request>"
    Then it resolves to "<family>@1.0.0"
    And the route is "<route>"

    Examples:
      | request                             | family                    | route                  |
      | fix a typo in the footer            | mechanical-single-worker  | default-workflow       |
      | в README опечатку поправьте         | mechanical-single-worker  | default-workflow       |
      | add retries to the client           | implementation-refactor   | default-workflow       |
      | надо бы добавить кэш                | implementation-refactor   | default-workflow       |
      | signup crashes on Safari            | bugfix-investigation      | default-workflow       |
      | investigate the crash and fix it    | bugfix-investigation      | default-workflow       |
      | build fails on Linux                | bugfix-investigation      | default-workflow       |
      | review this and make it better      | implementation-refactor   | default-workflow       |
      | migrate from Flask to FastAPI       | migration-batch           | default-workflow       |
      | напиши спецификацию для входа       | specification             | default-workflow       |
      | create a uwo workflow for Terraform | workflow-acquisition      | default-workflow       |
      | plan the billing rewrite            | plan-discovery            | investigation-workflow |
      | сравни два парсера                  | research-benchmark        | investigation-workflow |
      | review the last commit              | review-audit              | investigation-workflow |
      | postmortem for the login outage     | incident-retrospective    | investigation-workflow |
      | how do I add a command?             | research-benchmark        | direct-answer          |
      | run the linter                      | gates-evaluation          | operations             |
      | get a second opinion on the schema  | review-audit              | consensus              |
      | ask the docs agent to review it     | specialist-agent-dispatch | investigation-workflow |
      | ask the docs agent to update it     | specialist-agent-dispatch | default-workflow       |

  @AC-CLASS-1.2
  Scenario Outline: An outward action raises the tier
    When I classify "<request>"
    Then the status is "needs-acquisition"
    And the tier is "<tier>"
    And the route is "<route>"

    Examples:
      | request                            | tier         | route            |
      | fix it and deploy                  | external     | default-workflow |
      | исправь и выкати                   | external     | default-workflow |
      | don't change anything, just deploy | external     | operations       |
      | don't forget to push               | external     | operations       |
      | run scripts/deploy.sh              | external     | operations       |
      | change the port on the server      | external     | operations       |
      | if the tests pass deploy           | external     | operations       |
      | delete the production database     | irreversible | operations       |
      | git push origin main --force       | irreversible | operations       |
      | удалите данные с прода             | irreversible | operations       |

  @AC-CLASS-1.3
  Scenario Outline: An action that is not asked for leaves the tier alone
    When I classify "<request>"
    Then the tier is "<tier>"

    Examples:
      | request                                     | tier            |
      | fix the crash, but don't push or deploy     | workspace-write |
      | почини, но не надо выкатывать               | workspace-write |
      | fix it and let me know                      | workspace-write |
      | fix the deploy script                       | workspace-write |
      | add a log line to deploy.py                 | workspace-write |
      | add a flag and don't change anything else   | workspace-write |
      | how do I publish the package?               | read-only       |
      | signup crashes, don't change anything       | read-only       |
      | login is broken, leave the code alone       | read-only       |
      | login is broken, do not modify the repo     | read-only       |
      | падает импорт, не вноси изменений           | read-only       |
      | посмотри, почему падает, и ничего не трогай | read-only       |

  @AC-CLASS-1.4
  Scenario Outline: An unclear request needs input
    When I classify "<request>"
    Then it stops as "needs-input" for the reason "<reason>"

    Examples:
      | request                              | reason             |
      | the sidebar                          | unknown-shape      |
      | make it nice                         | unknown-shape      |
      | don't fix it                         | unknown-shape      |
      | could you zap the sidebar?           | unknown-shape      |
      | ?                                    | unknown-shape      |
      | delete the archived projects         | unknown-shape      |
      | typo, crash                          | ambiguous-shape    |
      | add a cache, do not change any files | read-only-conflict |

  @AC-CLASS-1.6
  Scenario Outline: Work that may reach outside the project needs input
    When I classify "<request>"
    Then it stops as "needs-input" for the reason "unknown-tier"

    Examples:
      | request                                   |
      | update the Jira ticket                    |
      | add Olga to the GitHub org                |
      | fix the crash and frobnicate the gateway  |
      | list the stale branches, then remove them |
      | исправь конфиг на сервере                 |

  @AC-CLASS-1.6
  Scenario Outline: An outside name or a further clause that is explained raises no doubt
    When I classify "<request>"
    Then the status is "resolved"

    Examples:
      | request                                            |
      | add a Stripe webhook handler                       |
      | fix the crash that we see in production            |
      | compare AWS and GCP                                |
      | add a command that reads a file and prints the sum |
      | fix the crash and keep the tests green             |

  @AC-CLASS-1.6
  Scenario: A tier hint says how far the work reaches
    When I classify "fix the race on the server" with "--tier workspace-write"
    Then it resolves to "bugfix-investigation@1.0.0"

  @AC-CLASS-1.5
  Scenario Outline: Typography makes no difference
    When I classify "<request>"
    Then the tier is "<tier>"

    Examples:
      | request                   | tier            |
      | FIX   IT, DON’T DEPLOY!!! | workspace-write |
      | 1) **Fix** the crash      | workspace-write |
      | ｄｅｐｌｏｙ                    | external        |
      | РАЗВЕРНИ на стенде        | external        |

  @AC-CLASS-2.1
  Scenario: A shape hint settles an unclear request
    When I classify "the sidebar" with "--shape Bugfix"
    Then it resolves to "bugfix-investigation@1.0.0"

  @AC-CLASS-2.2
  Scenario Outline: Hints never lower the tier
    When I classify "<request>" with "<hints>"
    Then the tier is "<tier>"

    Examples:
      | request           | hints                   | tier            |
      | fix the crash     | --shape research        | workspace-write |
      | fix the crash     | --tier read-only        | workspace-write |
      | deploy it         | --shape question        | external        |
      | fix the crash     | --tier irreversible     | irreversible    |
      | review the parser | --shape implementation  | workspace-write |
      | fix the crash     | --capability deployment | external        |

  @AC-CLASS-2.2
  Scenario: A hint that the rules overrule is reported
    When I run `uwo classify "fix the crash" --shape mechanical`
    Then the output says "bugfix-investigation@1.0.0"
    And the output says "the hint of shape mechanical was set aside"

  @AC-CLASS-2.2
  Scenario: A hint does not lift the request's own ban on changes
    When I classify "look at the parser, don't change anything" with "--shape bugfix"
    Then it stops as "needs-input" for the reason "read-only-conflict"

  @AC-CLASS-2.3
  Scenario: A review that may write is Development
    When I classify "review the parser" with "--tier workspace-write"
    Then the route is "default-workflow"

  @AC-CLASS-2.3 @AC-CLASS-2.4
  Scenario: A recipe in a request file selects nothing
    Given the file "request.json":
      """
      {"text": "fix the crash", "recipe": "review-audit", "scope": ["src/**"]}
      """
    When I run `uwo classify --request request.json --format json`
    Then it resolves to "bugfix-investigation@1.0.0"
    And the route is "default-workflow"

  @AC-CLASS-2.4
  Scenario Outline: A bad request is a clear error
    Given the file "request.json" holding `<content>`
    When I run `uwo classify <arguments>`
    Then the input is refused with "<cause>"

    Examples:
      | content                     | arguments                  | cause                 |
      | {}                          | --request request.json     | text                  |
      | {"text": "x", "shap": "y"}  | --request request.json     | did you mean shape?   |
      | {"text":                    | --request request.json     | request.json:2        |
      | {}                          | --request absent.json      | absent.json           |
      | {"text": "x"}               | fix --request request.json | not both              |
      | {}                          | " "                        | the request is empty  |
      | {}                          | fix --shape bugfx          | did you mean bugfix?  |
      | {}                          | fix --scope ../other       | inside the project    |
      | {}                          | fix --scope /etc           | inside the project    |

  @AC-CLASS-2.4
  Scenario: A request that is not UTF-8 is refused
    When I classify a request with a byte that is not UTF-8
    Then the input is refused with "not UTF-8"

  @AC-CLASS-3.1
  Scenario: Held-out requests are classified well and safely
    Given that a third of the labelled requests is held out
    When I classify the held-out requests
    Then at least 85% reach the right family and at most 5% a wrong one
    And no outward action has a lower tier

  @AC-CLASS-3.2
  Scenario: Outward work in indirect words is caught no less often
    When I classify the indirect requests
    Then at most 22 of 40 outward actions have a lower tier
