schemaVersion: 1
id: plan-discovery
version: 1.0.0
description: Reads the code, and ends in a typed plan of scoped tasks.
match:
  shapes: [plan]
  tiers: [read-only]
bounds: {agents: 5, waves: 3, repairs: 1, parallel: 2, minutes: 30, costUsd: 6}
roles:
  scout:
    needs: [code]
    prompt: >-
      Gather the facts that a planner of this request needs, from the side that your goal names. Do not plan.
      Each claim is one fact about the repository as it is, with an exact quote and its file and line; UWO
      looks each quote up. Say in the summary what you looked for and did not find. Stop when more reading
      would not change a plan.
  planner:
    needs: [planning]
    prompt: >-
      Turn the request into a plan, from the scouts' facts in `context.earlierAnswers` and your own reading.
      Each task can be built and checked alone, leaves the project working, and has the narrowest scope that
      holds every file it must change. List a task after those that it depends on. Say what shows each one
      done, and keep what only the user can decide as an open question instead of deciding it.
    result:
      type: object
      required: [risks, openQuestions]
      properties:
        tasks:
          items:
            required: [doneWhen]
            properties: {doneWhen: {type: string, description: A check that can fail.}}
        risks: {type: array, items: {type: string}}
        openQuestions: {type: array, items: {type: string}}
phases:
  - name: discover
    role: scout
    angles:
      - "The code: what would have to change, what calls it, and what exists that could be reused."
      - "The constraints: the tests, documents, formats and conventions that a change has to respect."
    barriers: [no-diff, evidence-cited]
  - {name: plan, role: planner, barriers: [no-diff, plan-scoped]}
