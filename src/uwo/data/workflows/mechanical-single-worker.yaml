schemaVersion: 1
id: mechanical-single-worker
version: 1.0.0
description: A trivial edit, by exactly one worker on the cheapest model that suffices.
match:
  shapes: [mechanical]
  tiers: [workspace-write]
bounds: {agents: 1, waves: 1, repairs: 0, parallel: 1, minutes: 10, costUsd: 0.5}
roles:
  editor:
    needs: [edit]
    writes: true
    prompt: >-
      Make exactly the edit that the request describes, and nothing else. If it turns out to need a design
      decision, change nothing and say so.
phases:
  - {name: edit, role: editor, barriers: [integration]}
