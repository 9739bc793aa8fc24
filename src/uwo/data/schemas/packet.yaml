description: A prepared request, in .uwo/out/prepared/.
type: object
additionalProperties: false
required: [schemaVersion, state, request, scope, tools, budget, receipt]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  state: {const: AWAITING_AUTHORIZATION}
  request: {$ref: request}
  scope: {$ref: "shared#/scope"}
  tools: {$ref: "shared#/tools"}
  budget: {$ref: "shared#/bounds"}
  receipt: {$ref: receipt}
