schemaVersion: 1
id: specialist-agent-dispatch
version: 1.0.0
description: Runs one of the project's own agents as a bounded worker, chosen by capability.
match:
  shapes: [specialist]
  tiers: [read-only, workspace-write]
  optionalCapabilities: ["*"]
bounds: {agents: 2, waves: 2, repairs: 1, parallel: 1, minutes: 30, costUsd: 5}
roles:
  specialist:
    needs: [code]
    writes: true
    prompt: >-
      Do what the request asks within your speciality, its tier and its scope. Say what lies beyond them.
phases:
  - {name: dispatch, role: specialist, barriers: [integration]}
