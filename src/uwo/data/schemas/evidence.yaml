description: One step in a workflow's lifecycle, a line of .uwo/evidence/ID@VERSION.jsonl.
type: object
additionalProperties: false
required: [schemaVersion, workflow, definitionDigest, step, outcome]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  workflow: {$ref: "shared#/ref"}
  definitionDigest: {$ref: "shared#/digest"}
  step: {enum: [smoke, verification, activation, deprecation]}
  outcome: {enum: [passed, failed]}
  model: {$ref: "shared#/text", maxLength: 200, description: The model that the trial ran on.}
  summary: {$ref: "shared#/text", maxLength: 2000, description: What was tried and seen.}
  source: {$ref: "shared#/name", description: Set by UWO. `attested` means that it rests on the user's word.}
if: {properties: {step: {enum: [smoke, verification]}}}
then: {required: [model, summary]}
