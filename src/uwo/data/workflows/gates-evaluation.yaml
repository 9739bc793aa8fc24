schemaVersion: 1
id: gates-evaluation
version: 1.0.0
description: Runs the gates and explains the failures.
match:
  shapes: [gates]
  tiers: [read-only]
bounds: {agents: 2, waves: 2, repairs: 1, parallel: 1, minutes: 30, costUsd: 2}
roles:
  analyst:
    needs: [code]
    prompt: >-
      Explain each failure in the output of the gates: what failed, and its likely cause.
    result:
      type: object
      required: [failures]
      properties:
        failures:
          type: array
          items:
            type: object
            required: [gate, cause]
            properties: {gate: {type: string}, cause: {type: string}}
phases:
  - {name: evaluate, role: analyst, barriers: [gates-ran, no-diff]}
