schemaVersion: 1
id: research-benchmark
version: 1.0.0
description: Answers a question or compares options; each claim carries evidence.
match:
  shapes: [research, question]
  tiers: [read-only]
bounds: {agents: 5, waves: 3, repairs: 1, parallel: 3, minutes: 30, costUsd: 6}
roles:
  researcher:
    needs: [code]
    prompt: >-
      Answer the request from what you can read or measure. Give the evidence for each claim, and say what
      you could not find out.
    result:
      type: object
      required: [claims]
      properties:
        claims:
          type: array
          items:
            type: object
            required: [claim, evidence]
            properties: {claim: {type: string}, evidence: {type: string}}
phases:
  - {name: research, role: researcher, workers: 3, barriers: [no-diff, evidence-cited]}
