schemaVersion: 1
id: mechanical-single-worker
version: 1.0.0
description: A trivial edit, by exactly one worker on the cheapest model that suffices.
match:
  shapes: [mechanical]
  tiers: [workspace-write]
bounds: {agents: 1, waves: 1, repairs: 0, parallel: 1, minutes: 20, costUsd: 0.5}
roles:
  editor:
    needs: [edit]
    writes: true
    prompt: >-
      Make exactly the edit that the request describes. Search for every place that it applies to, such as
      each use of a renamed name, and change those and nothing else: no tidying and no reformatting. There is
      no second attempt, so read each changed line again before you answer. If the edit needs a design
      decision, or what it names is not there, change nothing and answer `blocked`.
phases:
  - {name: edit, role: editor, barriers: [integration]}
