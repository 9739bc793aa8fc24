description: A request with its hints, for --request.
type: object
additionalProperties: false
required: [text]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  text: {type: string, maxLength: 100000}
  shape: {$ref: "shared#/anyCaseName"}
  capabilities: {type: array, maxItems: 256, items: {$ref: "shared#/anyCaseName"}}
  tier: {$ref: "shared#/tier"}
  scope: {$ref: "shared#/scope"}
  recipe: {type: [string, "null"], description: A model's suggestion. It never selects anything.}
  selectedWorkflow: {description: A request with this key is rejected.}
  selected_workflow: {description: A request with this key is rejected.}
  workflow: {description: A request with this key is rejected.}
