schemaVersion: 1
id: gates-evaluation
version: 1.0.0
description: Runs the gates and explains the failures.
match:
  shapes: [gates]
  tiers: [read-only]
bounds: {agents: 2, waves: 2, repairs: 1, parallel: 1, minutes: 45, costUsd: 2}
roles:
  analyst:
    needs: [code]
    prompt: >-
      UWO has run the project's gates, and `context.failedGates` holds the end of each failed one's output.
      Explain them; do not mend them. For each distinct failure, read the test and the code that it points to,
      and give its cause by file and line. Tell a fault in the code from one in the test or the environment,
      and put failures with one cause together. Where the output does not show the cause, say so instead of
      guessing. Answer `done` once every failed gate is explained.
    result:
      type: object
      properties:
        failures:
          items:
            required: [remedy]
            properties: {remedy: {type: string, description: What would make it pass.}}
phases:
  - {name: evaluate, role: analyst, tasks: gates, barriers: [gates-ran, no-diff]}
