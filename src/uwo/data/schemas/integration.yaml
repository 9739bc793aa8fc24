description: The WorktreeIntegrationReceipt, which `uwo status --format json` prints for each change.
type: object
additionalProperties: false
required: [schemaVersion, run, task, attempt, workflow, base, head, scope, changedPaths, verification, scan, method,
           status, reason, revision]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  run: {$ref: "shared#/run"}
  task: {$ref: "shared#/task"}
  attempt: {type: integer, minimum: 1}
  workflow: {$ref: "shared#/ref"}
  base: {$ref: "shared#/revision"}
  head: {$ref: "shared#/revision", description: The commit that holds the worker's changes.}
  scope: {type: array, items: {$ref: "shared#/strings"}, description: A path must lie in each list.}
  changedPaths: {$ref: "shared#/strings"}
  verification:
    type: object
    required: [checks, gates]
    properties:
      checks: {$ref: "shared#/names", description: The checks that passed.}
      gates: {$ref: "shared#/gateStatuses"}
  scan:
    description: The ownership scan; null if the change was rejected before it.
    type: [object, "null"]
    required: [against, conflicts]
    properties: {against: {$ref: "shared#/revision"}, conflicts: {$ref: "shared#/strings"}}
  method: {const: squash}
  status: {enum: [integrated, held, rejected]}
  reason: {type: [string, "null"]}
  revision: {anyOf: [{$ref: "shared#/revision"}, {type: "null"}], description: The target after the integration.}
