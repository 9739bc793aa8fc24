description: The ResolutionReceipt, which `uwo explain --format json` prints.
type: object
additionalProperties: false
required: [digest, schemaVersion, resolver, status, reason, classification, route, workflow, models, digests,
           cues, notes, predicates]
properties:
  digest: {$ref: "shared#/digest", description: Of the canonical JSON of all the other keys.}
  schemaVersion: {$ref: "shared#/schemaVersion"}
  resolver:
    type: object
    required: [name, version]
    properties: {name: {type: string}, version: {type: integer}}
  status: {enum: [resolved, needs-input, needs-acquisition, halt]}
  reason: {$ref: "shared#/name"}
  classification:
    type: object
    required: [shape, capabilities, tier, label]
    properties:
      shape: {type: [string, "null"]}
      capabilities: {$ref: "shared#/strings"}
      tier: {anyOf: [{$ref: "shared#/tier"}, {type: "null"}]}
      label: {anyOf: [{$ref: "shared#/label"}, {type: "null"}]}
  route: {type: [string, "null"]}
  workflow: {anyOf: [{$ref: "shared#/ref"}, {type: "null"}]}
  models: {$ref: "shared#/stringMap", description: The model of each role.}
  digests:
    type: object
    required: [request, rules, registry, policy, profiles, definition]
    additionalProperties: {anyOf: [{$ref: "shared#/digest"}, {type: "null"}]}
  cues:
    description: The words that decided. They are quoted from the request.
    type: array
    items: {$ref: "shared#/stringMap", required: [words, kind, subject, rule]}
  notes: {$ref: "shared#/strings"}
  predicates:
    type: array
    items:
      type: object
      required: [workflow, matched, rejected]
      properties:
        workflow: {$ref: "shared#/ref"}
        matched: {$ref: "shared#/strings"}
        rejected: {$ref: "shared#/stringMap", description: Each predicate that failed and its cause.}
