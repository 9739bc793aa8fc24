description: A workflow definition, in .uwo/workflows/.
type: object
additionalProperties: false
required: [schemaVersion, id, version]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  id: {$ref: "shared#/name"}
  version:
    title: three numbers, such as 1.10.0
    type: string
    pattern: '^(0|[1-9][0-9]{0,8})(\.(0|[1-9][0-9]{0,8})){2}$'
  extends:
    $ref: "shared#/ref"
    description: The parent. Without one, description, match, bounds, roles and phases are all needed.
  description: {$ref: "shared#/text"}
  priority:
    description: The highest wins among workflows that match. 0 by default.
    type: integer
    minimum: -1000000
    maximum: 1000000
  status:
    description: a status is earned, not written; remove this key and use `uwo workflow promote`
    not: {}
  match:
    type: object
    additionalProperties: false
    properties:
      shapes: {$ref: "shared#/names", minItems: 1}
      tiers: {type: array, minItems: 1, uniqueItems: true, items: {$ref: "shared#/tier"}}
      capabilities: {$ref: "shared#/names", description: A request must have all of these.}
      optionalCapabilities:
        description: A request may also have these.
        type: array
        items: {title: a capability's name or "*", type: string, pattern: '^(\*|[a-z][a-z0-9-]*)$'}
  bounds: {$ref: "shared#/bounds"}
  roles:
    type: object
    maxProperties: 64
    propertyNames: {$ref: "shared#/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        prompt: {$ref: "shared#/text"}
        needs: {$ref: "shared#/names", description: Capabilities of a model profile.}
        writes: {type: boolean, description: Whether the role changes files. False by default.}
        specialist:
          type: boolean
          description: Whether the worker is one of the project's own agents, chosen by the request's capabilities.
        result:
          description: The JSON Schema of what the answer holds besides its status, summary and barriers' fields.
          type: object
          required: [type]
          properties: {type: {const: object}}
  phases:
    type: array
    minItems: 1
    maxItems: 64
    items:
      type: object
      additionalProperties: false
      required: [name, role]
      properties:
        name: {$ref: "shared#/name"}
        role: {$ref: "shared#/name"}
        workers: {type: integer, minimum: 1, maximum: 1000, description: The most workers in this phase. 1 by default.}
        tasks:
          description: >-
            Where the tasks come from: the request (the default), an earlier plan, earlier findings, or the gates
            that fail.
          enum: [request, plan, findings, gates]
        angles:
          description: One worker for each, with this as its goal. It takes the place of `workers`.
          type: array
          minItems: 1
          maxItems: 64
          items: {$ref: "shared#/text"}
        oneWorkerFor: {$ref: "shared#/names", description: Shapes of request that get one worker and no angle.}
        scope: {$ref: "shared#/scope", minItems: 1, description: Narrows the granted scope for this phase.}
        repair: {$ref: "shared#/name", description: The role that meets a reviewer's objections.}
        barriers:
          description: What must hold before the next phase.
          type: array
          uniqueItems: true
          items:
            enum: [integration, no-diff, plan-scoped, spec-ready, test-fails, test-passes, evidence-cited,
                   causes-traced, locations-exist, findings-checked, review-approved, gates-ran, definition-valid]
