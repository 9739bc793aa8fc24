schemaVersion: 1
id: workflow-acquisition
version: 1.0.0
description: Makes the workflow that is missing.
match:
  shapes: [acquisition]
  tiers: [workspace-write]
  optionalCapabilities: ["*"]
bounds: {agents: 4, waves: 4, repairs: 3, parallel: 1, minutes: 45, costUsd: 8}
roles:
  author:
    needs: [planning]
    prompt: |-
      Write a UWO workflow definition, as YAML that fits `context.schema`, and give it in your answer. It serves
      a kind of request, not one request: `context.need`, if present, has the shape, tier and capabilities that
      its `match` must accept. Give it a new id, and version 1.0.0.
      - Prefer `extends: ID@VERSION` of one in `context.nearest`. Then give only `match`, `description` and the
        prompts that the domain changes. Read the repository to learn that domain's conventions.
      - Keep every barrier of the workflows that serve the same shape, `context.maxTier` and `context.budgets`.
      - A phase takes at least one wave, and a worker one agent; leave room in `bounds` for repairs.
      - A role that writes needs the barrier `integration`; several need `tasks: plan` after `plan-scoped`.
      - A prompt gives the goal, what counts as evidence, and when to stop. A barrier adds its own fields to
        the answer, so `result` is only for more; put `examples` beside any `pattern`.
      UWO runs it with scripted workers in a throw-away repository, and tells you if it fails.
phases:
  - {name: author, role: author, barriers: [no-diff, definition-valid]}
