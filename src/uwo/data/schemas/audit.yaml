description: One line of the audit log, under the git directory. It holds no prompt and no script.
type: object
additionalProperties: false
required: [schemaVersion, at, session, tool, subject, verdict]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  at: {type: integer, minimum: 0, maximum: 99999999999, description: Seconds since 1970.}
  session: {type: string}
  tool: {enum: [Agent, Workflow]}
  subject: {type: string, description: The agent's type or the workflow's name.}
  verdict: {enum: [allowed, logged, warned, denied]}
