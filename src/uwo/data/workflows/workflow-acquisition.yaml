schemaVersion: 1
id: workflow-acquisition
version: 1.0.0
description: Makes the workflow that is missing.
match:
  shapes: [acquisition]
  tiers: [workspace-write]
  optionalCapabilities: ["*"]
bounds: {agents: 4, waves: 4, repairs: 3, parallel: 1, minutes: 45, costUsd: 8}
roles:
  author:
    needs: [planning]
    writes: true
    prompt: >-
      Write a definition that serves the request, within the policy's tier and budgets. Extend an existing
      workflow if one is near, and keep its barriers.
phases:
  - {name: author, role: author, barriers: [definition-valid, integration]}
