description: Where a run stands, in .uwo/out/runs/. The journal is the authority.
type: object
additionalProperties: false
required: [schemaVersion, run, seq, hash, status, target, wave]
properties:
  schemaVersion: {$ref: "shared#/schemaVersion"}
  run: {$ref: "shared#/run"}
  seq: {type: integer, minimum: 1}
  hash: {$ref: "shared#/digest"}
  status: {$ref: "shared#/status"}
  target: {$ref: "shared#/revision"}
  wave: {type: integer, minimum: 0}
