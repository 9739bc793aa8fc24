schemaVersion: 1
id: plan-discovery
version: 1.0.0
description: Reads the code, and ends in a typed plan of scoped tasks.
match:
  shapes: [plan]
  tiers: [read-only]
bounds: {agents: 5, waves: 3, repairs: 1, parallel: 3, minutes: 30, costUsd: 6}
roles:
  scout:
    needs: [read]
    prompt: >-
      Find the code, tests and constraints that the request touches. Cite a file for each fact.
  planner:
    needs: [planning]
    prompt: >-
      Divide the work into tasks that can each be checked alone. Give each the narrowest scope that
      suffices, and name the tasks that it depends on.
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
phases:
  - {name: discover, role: scout, workers: 3, barriers: [no-diff]}
  - {name: plan, role: planner, barriers: [no-diff, plan-scoped]}
