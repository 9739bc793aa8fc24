schemaVersion: 1
id: incident-retrospective
version: 1.0.0
description: Timeline, causes and actions, with evidence.
match:
  shapes: [incident]
  tiers: [read-only]
bounds: {agents: 4, waves: 3, repairs: 1, parallel: 2, minutes: 30, costUsd: 6}
roles:
  historian:
    needs: [read]
    prompt: >-
      Build the timeline from logs, commits and notes. Give the source of each event.
    result:
      type: object
      required: [events]
      properties:
        events:
          type: array
          items:
            type: object
            required: [time, event, evidence]
            properties: {time: {type: string}, event: {type: string}, evidence: {type: string}}
  analyst:
    needs: [planning]
    prompt: >-
      Name the causes that the timeline supports, and an action for each. Blame no person.
    result:
      type: object
      required: [causes]
      properties:
        causes:
          type: array
          items:
            type: object
            required: [cause, evidence, action]
            properties: {cause: {type: string}, evidence: {type: string}, action: {type: string}}
phases:
  - {name: timeline, role: historian, workers: 2, barriers: [no-diff, evidence-cited]}
  - {name: causes, role: analyst, barriers: [no-diff, evidence-cited]}
