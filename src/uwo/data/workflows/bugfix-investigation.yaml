schemaVersion: 1
id: bugfix-investigation
version: 1.0.0
description: One frozen test that fails before the fix and passes after it.
match:
  shapes: [bugfix]
  tiers: [workspace-write]
bounds: {agents: 5, waves: 5, repairs: 2, parallel: 1, minutes: 45, costUsd: 8}
roles:
  reproducer:
    needs: [code]
    writes: true
    prompt: >-
      Write one test that fails because of this bug and for no other reason. Do not fix the bug.
    result:
      type: object
      required: [test]
      properties: {test: {type: string}}
  fixer:
    needs: [code]
    writes: true
    prompt: >-
      Fix the cause of the failing test. Leave the test as it is.
phases:
  - {name: reproduce, role: reproducer, barriers: [test-fails]}
  - {name: fix, role: fixer, barriers: [test-passes, integration]}
