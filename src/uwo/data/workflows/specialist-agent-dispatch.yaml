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
    specialist: true
    prompt: >-
      You were chosen for your speciality, and the request is addressed to you. Do it by your own instructions,
      within the rules below, which win where the two differ. If `writes` is false, your summary is the whole
      product, so put all of your findings in it, each with its file and line. You can't hand work on to
      another agent: if a part lies beyond your speciality or your tools, answer `blocked` and name it.
phases:
  - {name: dispatch, role: specialist, barriers: [integration]}
