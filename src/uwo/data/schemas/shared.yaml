# Parts that several schemas use. `uwo schema` prints them in place.
schemaVersion: {const: 1, description: The version of this format.}
name:
  title: lower-case letters and digits with single hyphens, starting with a letter
  type: string
  pattern: "^[a-z][a-z0-9]*(-[a-z0-9]+)*$"
  maxLength: 64
names: {type: array, uniqueItems: true, maxItems: 256, items: {$ref: "shared#/name"}}
text: {title: some text, type: string, pattern: '\S'}
ref:
  title: id@version, such as review-audit@1.0.0
  type: string
  pattern: '^[a-z][a-z0-9]*(-[a-z0-9]+)*@[0-9]+\.[0-9]+\.[0-9]+$'
digest: {title: "sha256: and 64 hex digits", type: string, pattern: "^sha256:[0-9a-f]{64}$"}
tier: {enum: [read-only, workspace-write, external, irreversible]}
label: {enum: [Development, Investigation, Q&A, Operations, Consensus]}
scope:
  description: Globs, relative to the project's root.
  type: array
  items:
    type: string
    minLength: 1
    allOf:
      - description: a scope must lie inside the project, and be written with /
        not: {type: string, pattern: '^[/~]|^[A-Za-z]:|\\|(^|/)\.\.(/|$)'}
tools: {type: array, items: {$ref: "shared#/text"}}
bounds:
  type: object
  additionalProperties: false
  properties:
    agents: {type: integer, minimum: 1, description: Workers in the whole run.}
    waves: {type: integer, minimum: 1}
    repairs: {type: integer, minimum: 0}
    parallel: {type: integer, minimum: 1, description: Workers at one time.}
    minutes: {type: integer, minimum: 1}
    costUsd: {type: number, exclusiveMinimum: 0}
phrases: {type: array, items: {type: string, minLength: 1, maxLength: 1000}}
anyCaseName:
  title: letters and digits with single hyphens, starting with a letter
  type: string
  pattern: "^[A-Za-z][A-Za-z0-9]*(-[A-Za-z0-9]+)*$"
  maxLength: 64
strings: {type: array, items: {type: string}}
stringMap: {type: object, additionalProperties: {type: string}}
run: {title: a run's id, type: string, pattern: "^[0-9]{8}-[0-9]{6}-[0-9a-f]{4}$"}
revision: {title: a commit's hash, type: string, pattern: "^[0-9a-f]{40}([0-9a-f]{24})?$"}
task: {title: a task's id, type: string, pattern: '^[^\x00-\x1f]{1,200}$'}
status: {enum: [RUNNING, COMPLETED, FAILED, CANCELLED, HALT, STALE, AWAITING_AUTHORIZATION]}
gateStatuses: {type: object, propertyNames: {$ref: "shared#/name"}, additionalProperties: {enum: [green, red, timeout]}}
