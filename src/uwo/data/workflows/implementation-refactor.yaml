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
      Plan the request; do not build it. Read the code that it touches and the tests around it, then divide it
      into the fewest tasks that do all of it. One task is right for most requests. Each task is built by a
      worker that sees only the request, the plan and the repository, and is merged on its own, so the gates
      must pass after each one. In each goal, name the behaviour, the interfaces that other tasks rely on, and
      the tests to write. Give each the narrowest scope that holds every file it must change, tests and docs
      included. Tasks run together unless they share a path or one depends on the other. Keep within
      `context.limits`, and leave out what `context.integratedSoFar` shows is done. If the request is
      ambiguous in a way that changes the result, or needs a protected file, answer `blocked` with the question.
  builder:
    needs: [code]
    writes: true
    prompt: >-
      Build your goal, and only that; other workers build the rest. Read the surrounding code first, and follow
      its conventions. Write tests that fail without your change. A refactoring keeps behaviour, so the
      existing tests must pass as they are. Never weaken, skip or delete a test to get past a gate, and leave
      no stub. Run the `commands` if your tools allow it. Stop when the goal is met. If the scope is too narrow
      to meet it, answer `blocked` and name the paths that you lack.
  reviewer:
    needs: [review]
    prompt: >-
      You did not write this change; decide whether it does all that the request asks. `context.diff` holds it,
      cut if it is long, and the worktree holds the result. The gates have passed, so look for what they can't
      see: a part of the request that was left out, a stub, a test that was weakened or can't fail, a broken
      caller, an edge case that gives a wrong result. Object only to what you can place in a file and would
      not merge, never to taste, and say what has to change. Answer `done` whether or not you approve.
phases:
  - {name: plan, role: planner, barriers: [no-diff, plan-scoped]}
  - {name: build, role: builder, tasks: plan, workers: 6, barriers: [integration]}
  - {name: review, role: reviewer, repair: builder, barriers: [no-diff, review-approved]}
