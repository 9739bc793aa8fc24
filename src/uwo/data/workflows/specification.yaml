schemaVersion: 1
id: specification
version: 1.0.0
description: Writes requirements, criteria and scenarios until the spec checker passes.
match:
  shapes: [specification]
  tiers: [workspace-write]
bounds: {agents: 3, waves: 3, repairs: 2, parallel: 1, minutes: 30, costUsd: 6}
roles:
  author:
    needs: [planning]
    writes: true
    prompt: >-
      Write requirements with testable criteria, a tagged scenario for each criterion, and tasks that
      cover the scenarios. Write no product code.
phases:
  - {name: write, role: author, barriers: [integration, spec-ready]}
