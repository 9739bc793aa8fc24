# What a worker's answer must hold: always, and for each barrier that reads it. A role's `result` adds to it.
every:
  type: object
  required: [status, summary]
  properties:
    status: {enum: [done, blocked], description: "`blocked` if any part of the task is left undone."}
    summary: {type: string, description: "What you did or found. If blocked, what stands in the way."}
plan-scoped:
  required: [tasks]
  properties:
    tasks:
      type: array
      items:
        type: object
        required: [id, goal, scope, depends]
        properties:
          id: {type: string}
          goal: {type: string, description: All that a worker needs to know to do this task alone.}
          scope: {type: array, items: {type: string}, description: "Globs of all the files that it may change, tests included."}
          depends: {type: array, items: {type: string}, description: Ids of tasks earlier in this list.}
          label: {type: string, description: "Development by default. Investigation for a task that only reads."}
test-fails:
  required: [test]
  properties:
    test: {type: string, description: "The test's name as the test command takes it, such as tests/test_a.py::test_b."}
evidence-cited:
  required: [claims]
  properties:
    claims:
      type: array
      items:
        type: object
        required: [claim, evidence]
        properties:
          claim: {type: string}
          evidence:
            type: array
            description: At least one. UWO looks each quote up.
            items:
              type: object
              required: [source, quote]
              properties:
                source: {type: string, description: "A tracked file's path from the root, commit:HASH, or request."}
                line: {type: integer, description: The line of a file on which the quote starts.}
                quote: {type: string, description: Copied exactly from the source.}
causes-traced:
  required: [causes]
  properties:
    causes:
      type: array
      items:
        type: object
        required: [cause, events, action]
        properties:
          cause: {type: string}
          events: {type: array, items: {type: integer}, description: The ids of the events that show it.}
          action: {type: string, description: A change that would prevent it.}
locations-exist:
  required: [findings]
  properties:
    findings:
      type: array
      items:
        type: object
        required: [path, line, claim]
        properties:
          path: {type: string, description: From the root.}
          line: {type: integer}
          claim: {type: string}
findings-checked:
  required: [verdicts]
  properties:
    verdicts:
      type: array
      description: Exactly one for each finding that you were given.
      items:
        type: object
        required: [id, stands, reason]
        properties: {id: {type: integer}, stands: {type: boolean}, reason: {type: string}}
review-approved:
  required: [approved, objections]
  properties:
    approved: {type: boolean}
    objections: {type: array, items: {type: string}, description: What has to change. Empty if you approve.}
gates-ran:
  required: [failures]
  properties:
    failures:
      type: array
      description: At least one for each failed gate, and none for any other.
      items:
        type: object
        required: [gate, cause]
        properties: {gate: {type: string}, cause: {type: string}}
definition-valid:
  required: [definition]
  properties:
    definition: {type: string, description: "The whole definition, as YAML."}
