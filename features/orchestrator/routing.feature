Feature: Routing a model's plan

  @AC-ROUTE-1.1
  Scenario Outline: Development gets the default workflow
    Given a workstream with <fields>
    When I build the workstreams
    Then the recipes are "default-workflow"

    Examples:
      | fields                                                    |
      | "type": "Development"                                     |
      | "type": "Development", "recipe": ""                       |
      | "type": "Development", "recipe": "  "                     |
      | "type": "Development", "recipe": null                     |
      | "type": "Development", "recipe": 7                        |
      | "type": "Development", "recipe": "investigation-workflow" |
      | "type": "Development", "recipe": "$(touch x)"             |

  @AC-ROUTE-1.2
  Scenario: No plan, setting or variable bends the rule
    When I build generated plans under generated settings and variables
    Then every Development workstream got "default-workflow" and every other kept its recipe

  @AC-ROUTE-1.3
  Scenario Outline: Other classes keep their recipe
    Given a workstream with <fields>
    When I build the workstreams
    Then the recipes are "<recipe>"

    Examples:
      | fields                                        | recipe                 |
      | "type": "Investigation", "recipe": " dig.v2 " | dig.v2                 |
      | "type": "Investigation"                       | investigation-workflow |
      | "type": "Investigation", "recipe": " "        | investigation-workflow |
      | "type": "Q&A", "recipe": "qa_flow"            | qa_flow                |
      | "type": "Operations", "recipe": "runbook"     | runbook                |
      | "type": "Consensus", "recipe": "vote"         | vote                   |

  @AC-ROUTE-1.3 @AC-ROUTE-1.4
  Scenario Outline: A recipe that is missing or no plain name is refused
    Given a workstream with <fields>
    When I build the workstreams
    Then the input is refused with "$.workstreams[0].recipe"

    Examples:
      | fields                                    |
      | "type": "Q&A"                             |
      | "type": "Operations", "recipe": ""        |
      | "type": "Consensus"                       |
      | "type": "research", "recipe": "a; b"      |
      | "type": "research", "recipe": "../other"  |
      | "type": "research", "recipe": ".."        |
      | "type": "research", "recipe": "--help"    |
      | "type": "research", "recipe": "рецепт"    |
      | "type": "research", "recipe": ["a"]       |

  @AC-ROUTE-2.1
  Scenario: A workstream's own label comes before the plan's
    Given the model answered:
      """
      {"task_type": "Development", "workstreams": [
        {"classification": "research", "task_type": "dev", "type": "dev"},
        {"classification": null, "task_type": "research", "type": "dev"},
        {"classification": " ", "task_type": "", "type": "research"},
        {"classification": " ", "recipe": "other"}]}
      """
    When I build the workstreams
    Then the recipes are "investigation-workflow, investigation-workflow, investigation-workflow, default-workflow"

  @AC-ROUTE-2.2
  Scenario Outline: Labels are read by whole words
    Given a workstream with "type": "<label>", "recipe": "own"
    When I build the workstreams
    Then the recipes are "<recipe>"

    Examples:
      | label                     | recipe           |
      | DEV                       | default-workflow |
      | implementation            | default-workflow |
      | new_feature               | default-workflow |
      | Bug-Fix                   | default-workflow |
      | refactor                  | default-workflow |
      | Investigation+Development | default-workflow |
      | research and fixes        | default-workflow |
      | Разработка                | default-workflow |
      | device research           | own              |
      | Analysis                  | own              |
      | q & a                     | own              |
      | QA                        | own              |
      | question                  | own              |
      | ops                       | own              |

  @AC-ROUTE-2.1
  Scenario Outline: A label counts however its key is spelled
    Given the model answered `{"task_type": "research", "Workstreams": [{"<key>": "dev", "recipe": "own"}]}`
    When I build the workstreams
    Then the recipes are "default-workflow"

    Examples:
      | key            |
      | Classification |
      | taskType       |

  @AC-ROUTE-2.3
  Scenario Outline: An unknown label is never guessed
    Given a workstream with "type": "<label>", "recipe": "own"
    When I build the workstreams
    Then the input is refused with "$.workstreams[0].type"

    Examples:
      | label        |
      | DevOps       |
      | Reserch      |
      | research/ops |

  @AC-ROUTE-3.1
  Scenario Outline: The plan is found where the model put it
    Given a plan between "<before>" and "<after>"
    When I build the workstreams
    Then the recipes are "default-workflow"

    Examples:
      | before                           | after          |
      |                                  |                |
      | ```json                          | ```            |
      | Use {braces} and {"a": 1}, then: | Anything else? |
      | A {"broken" start                | }              |

  @AC-ROUTE-3.2
  Scenario: Entries are numbered, named and given a branch
    Given the model answered:
      """
      {"task_type": "dev", "workstreams": [
        {"name": "API: v2 & `auth`", "description": "Add $TOKEN"},
        {},
        {"name": "Поиск"},
        {"name": "A very long name that goes on and on"}]}
      """
    When I build the workstreams
    Then the entries are:
      | issue | description                          | task                                 | recipe           | branch                                    |
      | TBD   | API: v2 & `auth`                     | Add $TOKEN                           | default-workflow | feat/orch-1-api--v2----auth               |
      | TBD   | workstream-2                         | workstream-2                         | default-workflow | feat/orch-2-workstream-2                  |
      | TBD   | Поиск                                | Поиск                                | default-workflow | feat/orch-3-ws-3                          |
      | TBD   | A very long name that goes on and on | A very long name that goes on and on | default-workflow | feat/orch-4-a-very-long-name-that-goes-on |

  @AC-ROUTE-3.2
  Scenario: An accent that is saved apart from its letter gives the same branch
    Given a workstream with "type": "dev", "name": "Cafe\u0301 cache"
    When I run `uwo build-workstreams-config --stdout`
    Then the answer's "0.branch" is "feat/orch-1-caf--cache"

  @AC-ROUTE-3.2
  Scenario: Issue numbers are given in order
    Given a workstream with "type": "dev"
    When I run `uwo build-workstreams-config --stdout --issues 41`
    Then the answer's "0.issue" is 41

  @AC-ROUTE-3.2
  Scenario Outline: Issue numbers must fit the plan
    Given a workstream with "type": "dev"
    When I run `uwo build-workstreams-config --issues <issues>`
    Then the input is refused with "--issues"
    And nothing was written

    Examples:
      | issues |
      | 1,2    |
      | one    |
      | 0      |

  @AC-ROUTE-3.3
  Scenario: The configuration is a new private file
    Given a workstream with "type": "dev"
    When I run `uwo build-workstreams-config`
    Then the printed path is a private file with the recipe "default-workflow"

  @AC-ROUTE-3.4
  Scenario Outline: A malformed plan is refused by its path
    Given the model answered `<answer>`
    When I run `uwo build-workstreams-config`
    Then the input is refused with "<cause>"
    And nothing was written

    Examples:
      | answer                                                                | cause                         |
      | I could not plan this.                                                | $: no JSON object             |
      | {"task_type": "dev", "workstreams": [{"name": "a"}, {"na              | $: the plan is cut off        |
      | {"workstreams": [{"type": "dev"}]} or {"workstreams": [{"type"        | $: the plan is cut off        |
      | {"workstreams": [{"type": "dev"}]} {"workstreams": [{"type": "ops"}]} | $: more than one plan         |
      | {"workstreams": [{"type": "dev"}]} or {workstreams: [{"type": "ops"}] | $: the plan is not valid JSON |
      | {"workstreams": [{"type": "dev", "Type": "research"}]}                | type: given twice             |
      | {"task_type": "dev"}                                                  | $.workstreams:                |
      | {"task_type": "dev", "workstreams": []}                               | $.workstreams:                |
      | {"task_type": "dev", "workstreams": [{}, "b"]}                        | $.workstreams[1]:             |
      | {"task_type": "dev", "workstreams": [{"type": false}]}                | $.workstreams[0].type:        |
      | {"task_type": "dev", "workstreams": [{"name": 3}]}                    | $.workstreams[0].name:        |
      | {"task_type": "Reserch", "workstreams": [{}]}                         | $.task_type:                  |
      | {"workstreams": [{"name": "a"}]}                                      | $.workstreams[0]: no label    |
      | {"workstreams": [{"type": "dev", "type": "research"}]}                | the key 'type' is given twice |
