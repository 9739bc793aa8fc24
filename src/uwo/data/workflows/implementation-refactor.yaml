schemaVersion: 1
id: implementation-refactor
version: 1.0.0
description: Plans, builds disjoint scopes in parallel, and reviews independently.
match:
  shapes: [implementation]
  tiers: [workspace-write]
bounds: {agents: 12, waves: 8, repairs: 2, parallel: 4, minutes: 90, costUsd: 20}
roles:
  planner:
    needs: [planning]
    prompt: >-
      Divide the request into the fewest tasks whose scopes do not overlap.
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
  builder:
    needs: [code]
    writes: true
    prompt: >-
      Build your task and its tests, within its scope. Stop and say so if the scope is too narrow.
  reviewer:
    needs: [review]
    prompt: >-
      Compare the integrated change with the request. Approve it only if it does all that was asked.
    result:
      type: object
      required: [approved, reasons]
      properties: {approved: {type: boolean}, reasons: {type: array}}
phases:
  - {name: plan, role: planner, barriers: [no-diff, plan-scoped]}
  - {name: build, role: builder, workers: 6, barriers: [integration]}
  - {name: review, role: reviewer, barriers: [no-diff, review-approved]}
