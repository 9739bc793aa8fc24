description: Model capability profiles, in .uwo/profiles.yaml.
type: object
additionalProperties: false
required: [schemaVersion, profiles]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  profiles:
    type: object
    propertyNames: {$ref: "shared#/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        model: {title: a model's name or alias, type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._:/@\[\]-]*$'}
        cost: {type: number, minimum: 0, description: Ranks the profiles; the lowest that suffices is used.}
        capabilities: {$ref: "shared#/names"}
