description: What the user typed after /uwo, kept under the git directory until the runner uses it once.
type: object
additionalProperties: false
required: [schemaVersion, session, typed, at]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  session: {type: string}
  typed: {type: string}
  at: {type: number, description: Seconds since 1970.}
