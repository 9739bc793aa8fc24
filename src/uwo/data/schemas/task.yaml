description: The task packet, which ends a worker's prompt.
type: object
additionalProperties: false
required: [schemaVersion, run, task, attempt, receipt, base, phase, role, barriers, worktree, writes, request, context]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  run: {$ref: "shared#/run"}
  task: {$ref: "shared#/task"}
  attempt: {type: integer, minimum: 1}
  receipt: {$ref: "shared#/digest"}
  base: {$ref: "shared#/revision"}
  phase: {$ref: "shared#/name"}
  role: {$ref: "shared#/name"}
  barriers: {$ref: "shared#/strings"}
  worktree: {type: string}
  writes: {type: boolean}
  request: {type: string}
  goal: {type: string}
  scope: {type: array, items: {$ref: "shared#/strings"}, description: A path must lie in each list.}
  protected: {$ref: "shared#/strings"}
  frozen: {$ref: "shared#/strings"}
  commands: {$ref: "shared#/strings", description: The gates and the test command.}
  failure: {type: string}
  context: {type: object}
