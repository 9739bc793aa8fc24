description: One line of a run's journal, in .uwo/journal/. Text from users, models and gates is only named by digest.
type: object
additionalProperties: false
required: [seq, event, at, prev, hash]
properties:
  seq: {type: integer, minimum: 1}
  event:
    enum: [opened, granted, resolved, gates, wave, returned, judged, barrier, passed, retargeted, reopened, settled,
           stopped, cancelled]
  at: {type: integer, description: Milliseconds since 1970.}
  prev: {anyOf: [{$ref: "shared#/digest"}, {type: "null"}], description: The hash of the event before.}
  hash: {$ref: "shared#/digest", description: The last key. It is taken of the line up to the comma before it.}
  schemaVersion: {$ref: "shared#/schemaVersion"}
  run: {$ref: "shared#/run"}
  request: {$ref: "shared#/digest"}
  shape: {$ref: "shared#/name"}
  tier: {$ref: "shared#/tier"}
  budget: {$ref: "shared#/bounds", required: [agents, waves, repairs, parallel, minutes, costUsd]}
  knownRed: {$ref: "shared#/names"}
  fix: {$ref: "shared#/names"}
  specTasks: {type: array, items: {$ref: "shared#/task"}}
  via: {enum: [terminal, flag, session, trial]}
  purpose: {enum: [request, acquisition, preflight, survey, final]}
  workflow: {$ref: "shared#/ref"}
  route: {$ref: "shared#/name"}
  definition: {$ref: "shared#/digest"}
  registry: {$ref: "shared#/digest"}
  receipt: {$ref: "shared#/digest", description: "The ResolutionReceipt, or a WorktreeIntegrationReceipt."}
  bounds: {$ref: "shared#/bounds", required: [agents, waves, repairs, parallel, minutes, costUsd]}
  base: {$ref: "shared#/revision"}
  start: {$ref: "shared#/revision"}
  parent: {$ref: "shared#/revision"}
  revision: {$ref: "shared#/revision"}
  gates: {$ref: "shared#/gateStatuses"}
  report: {$ref: "shared#/digest"}
  detail: {$ref: "shared#/digest"}
  trespass: {$ref: "shared#/digest"}
  wave: {type: integer, minimum: 1}
  repair: {type: boolean}
  phase: {$ref: "shared#/name"}
  phases: {$ref: "shared#/names"}
  task: {$ref: "shared#/task"}
  key: {type: string, pattern: "^[0-9a-f]{16}$"}
  attempt: {type: integer, minimum: 1}
  tasks:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [task, key, phase, attempt, model, packet]
      properties:
        task: {$ref: "shared#/task"}
        key: {type: string, pattern: "^[0-9a-f]{16}$"}
        phase: {$ref: "shared#/name"}
        attempt: {type: integer, minimum: 1}
        model: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._:/@\[\]-]*$'}
        route: {$ref: "shared#/name"}
        packet: {$ref: "shared#/digest"}
  results:
    description: The result packets. The wave's own event binds each key to its run, attempt, receipt and base.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [task, key, outcome]
      properties:
        task: {$ref: "shared#/task"}
        key: {type: string, pattern: "^[0-9a-f]{16}$"}
        outcome: {enum: [answered, stopped, "null", invalid, stale, duplicate, interrupted, unstarted]}
        head: {$ref: "shared#/revision"}
        answer: {$ref: "shared#/digest"}
        detail: {$ref: "shared#/digest"}
  nativeRun: {type: string, pattern: "^[A-Za-z0-9_-]{1,64}$"}
  costUsd: {type: number, minimum: 0}
  scripted: {type: boolean}
  status:
    enum: [accepted, held, integrated, rejected, green, red, COMPLETED, FAILED, HALT, STALE, AWAITING_AUTHORIZATION]
  reason: {$ref: "shared#/name"}
oneOf:
  - {properties: {event: {const: opened}}, required: [schemaVersion, run, base, request, shape, tier, budget, knownRed, fix]}
  - {properties: {event: {const: granted}}, required: [via]}
  - {properties: {event: {const: resolved}}, required: [purpose, workflow, route, definition, registry, receipt, bounds, revision]}
  - {properties: {event: {const: gates}}, required: [purpose, revision, gates, report]}
  - {properties: {event: {const: wave}}, required: [wave, base, start, repair, tasks]}
  - {properties: {event: {const: returned}}, required: [wave, results, costUsd, scripted]}
  - {properties: {event: {const: judged}}, required: [task, key, attempt, status]}
  - {properties: {event: {const: barrier}}, required: [wave, status]}
  - {properties: {event: {const: passed}}, required: [phase]}
  - {properties: {event: {const: retargeted}}, required: [revision]}
  - {properties: {event: {const: reopened}}, required: [phases]}
  - {properties: {event: {const: settled}}, required: [wave]}
  - {properties: {event: {const: stopped}}, required: [status, reason]}
  - {properties: {event: {const: cancelled}}}
