schemaVersion: 1
id: migration-batch
version: 1.0.0
description: A pilot first, then bounded batches, with a barrier after each.
match:
  shapes: [migration]
  tiers: [workspace-write]
bounds: {agents: 20, waves: 12, repairs: 3, parallel: 4, minutes: 120, costUsd: 25}
roles:
  planner:
    needs: [planning]
    prompt: >-
      List all that has to be migrated. Make the first task a small, typical pilot, and divide the rest
      into batches whose scopes do not overlap.
    result:
      type: object
      required: [tasks]
      properties:
        tasks:
          type: array
          items:
            type: object
            required: [goal, scope, depends]
            properties: {goal: {type: string}, scope: {type: array}, depends: {type: array}}
  migrator:
    needs: [code]
    writes: true
    prompt: >-
      Migrate the files of your batch, and keep their behaviour.
phases:
  - {name: plan, role: planner, barriers: [no-diff, plan-scoped]}
  - {name: pilot, role: migrator, barriers: [integration]}
  - {name: batches, role: migrator, workers: 15, barriers: [integration]}
