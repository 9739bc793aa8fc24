schemaVersion: 1
id: bugfix-investigation
version: 1.0.0
description: One frozen test that fails before the fix and passes after it.
match:
  shapes: [bugfix]
  tiers: [workspace-write]
bounds: {agents: 4, waves: 4, repairs: 2, parallel: 1, minutes: 45, costUsd: 8}
roles:
  reproducer:
    needs: [code]
    writes: true
    prompt: >-
      Reproduce the bug; do not fix it. Trace it to its cause, then write one test, beside the project's other
      tests and in their style, that asserts the right behaviour and fails because of this bug alone. Change
      only test files: each file that you change is frozen for the worker who fixes it. If a test that fails
      for this bug exists already, change nothing and name that one. UWO runs the test that you name with the
      last of the `commands`, and rejects it if it passes. If you can't make the bug happen, answer `blocked`
      with what you tried.
    result:
      type: object
      required: [cause]
      properties:
        cause: {type: string, description: "Where the bug arises, by file and line, and why."}
  fixer:
    needs: [code]
    writes: true
    prompt: >-
      Fix the bug. `context.earlierAnswers` names the failing test and the suspected cause; check that cause
      before you trust it. Make the smallest change that removes the cause for every input, not only the
      test's, and look for the same mistake nearby. The test is frozen, and must pass with the gates. If the
      test itself is wrong, answer `blocked` and say why.
phases:
  - {name: reproduce, role: reproducer, barriers: [test-fails]}
  - {name: fix, role: fixer, barriers: [test-passes, integration]}
