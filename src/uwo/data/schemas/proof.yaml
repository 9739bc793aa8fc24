description: The boundary proof that `hard` needs, under the git directory. Only one that held is kept.
type: object
additionalProperties: false
required: [schemaVersion, claudeCode, runnerClaudeCode, hooks, model, shown]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  claudeCode: {type: string, description: The version that the user's sessions run on.}
  runnerClaudeCode: {type: string, description: The version that waves run on.}
  hooks: {type: string, description: The digest of the code that writes the hooks and that they run.}
  model: {const: scripted}
  shown: {type: array, items: {type: string}}
