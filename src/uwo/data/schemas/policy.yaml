description: The limits on every workflow, in .uwo/policy.yaml.
type: object
additionalProperties: false
required: [schemaVersion]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  maxTier: {$ref: "shared#/tier", description: A workflow above this tier is neither promoted nor chosen.}
  scope: {$ref: "shared#/scope", minItems: 1}
  budgets: {$ref: "shared#/bounds", description: The most that a workflow's bounds may be.}
  tools:
    description: The Claude Code tools of each tier, as permission rules such as "Bash(git log *)".
    type: object
    additionalProperties: false
    properties:
      read-only: {$ref: "shared#/tools"}
      workspace-write: {$ref: "shared#/tools"}
      external: {$ref: "shared#/tools"}
      irreversible: {$ref: "shared#/tools"}
  gates:
    description: Shell commands, by name, that must all succeed before a change is integrated.
    type: object
    propertyNames: {$ref: "shared#/name"}
    additionalProperties:
      title: a command, or a mapping with `run`
      type: [string, object]
      pattern: '\S'
      additionalProperties: false
      required: [run]
      properties:
        run: {$ref: "shared#/text"}
        watches:
          $ref: "shared#/scope"
          minItems: 1
          description: Files whose breaking must turn the gate red. By default, the source files that are no tests.
  test:
    description: Runs the tests that fill the slot.
    title: a command with the slot {test}, outside any quotes
    type: string
    pattern: '^([^"'']|"[^"]*"|''[^'']*'')*\{test\}([^"''{]|"[^"{]*"|''[^''{]*'')*$'
  setup: {type: array, items: {$ref: "shared#/text"}, description: Commands that make a fresh worktree ready.}
  share: {$ref: "shared#/scope", description: "Untracked folders, such as .venv, that worktrees borrow by links."}
  env:
    description: Variables for gates, set-up and workers. {worktree} stands for the worktree's path.
    type: object
    propertyNames: {title: a variable's name, type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$"}
    additionalProperties: {type: string}
  protect: {$ref: "shared#/scope", description: More files that configure the gates. Only a scope that names one opens it.}
  specialists:
    description: The capabilities of each agent in .claude/agents/, by its name.
    type: object
    additionalProperties: {$ref: "shared#/names"}
  commitSubject:
    description: The first line of a task's commit. UWO makes {summary} from the changed paths, or the spec's task.
    title: one line of text
    type: string
    pattern: '^[^\n]*\S[^\n]*$'
  waveMinutes: {type: number, exclusiveMinimum: 0, description: The longest that one wave may take.}
  gateMinutes: {type: number, exclusiveMinimum: 0, description: The longest that one command may take.}
