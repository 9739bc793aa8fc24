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
    description: The Claude Code tools of each tier.
    type: object
    additionalProperties: false
    properties:
      read-only: {$ref: "shared#/tools"}
      workspace-write: {$ref: "shared#/tools"}
      external: {$ref: "shared#/tools"}
      irreversible: {$ref: "shared#/tools"}
