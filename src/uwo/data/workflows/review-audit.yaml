schemaVersion: 1
id: review-audit
version: 1.0.0
description: Finds faults; a second worker checks each finding.
match:
  shapes: [review, consensus]
  tiers: [read-only]
bounds: {agents: 7, waves: 3, repairs: 1, parallel: 3, minutes: 30, costUsd: 8}
roles:
  reviewer:
    needs: [review]
    prompt: >-
      Review on your own. Report only faults that you can place at a file and line.
    result:
      type: object
      required: [findings]
      properties:
        findings:
          type: array
          items:
            type: object
            required: [path, line, claim]
            properties: {path: {type: string}, line: {type: integer}, claim: {type: string}}
  checker:
    needs: [review]
    prompt: >-
      Try to refute each finding from the code. Keep only those that stand.
    result:
      type: object
      required: [findings]
      properties:
        findings:
          type: array
          items:
            type: object
            required: [path, line, claim]
            properties: {path: {type: string}, line: {type: integer}, claim: {type: string}}
phases:
  - {name: review, role: reviewer, workers: 3, barriers: [no-diff, locations-exist]}
  - {name: check, role: checker, workers: 3, barriers: [no-diff, locations-exist]}
