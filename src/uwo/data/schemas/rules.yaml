description: Classification rules, in .uwo/rules/.
type: object
additionalProperties: false
required: [schemaVersion]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  words:
    description: Lists of single words, which a phrase uses as <name>.
    type: object
    propertyNames: {$ref: "shared#/name"}
    additionalProperties: {$ref: "shared#/phrases"}
  shapes:
    type: object
    propertyNames: {$ref: "shared#/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        label: {$ref: "shared#/label"}
        tier: {$ref: "shared#/tier"}
        precedence: {type: integer, description: The highest leads in a request that asks for several.}
        asks: {$ref: "shared#/phrases", description: Phrases that ask for this work.}
        signs: {$ref: "shared#/phrases", description: "Phrases that count only if nothing is asked for. An outward shape's signs ask for the tier instead."}
  capabilities:
    description: The phrases that show each domain.
    type: object
    propertyNames: {$ref: "shared#/name"}
    additionalProperties: {$ref: "shared#/phrases"}
  actions:
    description: Outward actions. Each adds its name as a capability, and raises the tier.
    type: object
    propertyNames: {$ref: "shared#/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [tier, phrases]
      properties:
        tier: {enum: [external, irreversible]}
        phrases: {$ref: "shared#/phrases"}
        places: {$ref: "shared#/phrases", description: Phrases that count in a clause with no known verb.}
  separators: {$ref: "shared#/phrases", description: Words that end a clause.}
  endings: {$ref: "shared#/phrases", description: Endings that any word may have.}
  openers: {$ref: "shared#/phrases", description: Phrases after which a clause has still to begin.}
  negations: {$ref: "shared#/phrases", description: Phrases that cancel the ask or action right after them.}
  mentionsBefore: {$ref: "shared#/phrases", description: Phrases after which an action is only spoken of.}
  mentionsAfter: {$ref: "shared#/phrases", description: Phrases before which an action's verb is a noun.}
  bans: {$ref: "shared#/phrases", description: Phrases that forbid all changes.}
  statements: {$ref: "shared#/phrases", description: Phrases whose first word is a noun and not an ask.}
  vague: {$ref: "shared#/phrases", description: Phrases that look like an ask but say too little.}
