schemaVersion: 1
id: specification
version: 1.0.0
description: Writes requirements, criteria and scenarios until the spec checker passes.
match:
  shapes: [specification]
  tiers: [workspace-write]
bounds: {agents: 3, waves: 3, repairs: 2, parallel: 1, minutes: 30, costUsd: 6}
roles:
  author:
    needs: [planning]
    writes: true
    prompt: |-
      Specify what the request describes, and write no product code. Read the existing spec first: keep its
      layout, reuse its steps, and take ids that are free. `uwo-spec verify` must call the result ready:
      - In Markdown under spec/, a heading `## FR-1: Title` for each requirement, and under it a list item
        `- AC-1.1: ...` for each criterion. A criterion says what a user can observe, failures included.
      - In features/*.feature, at least one Gherkin scenario for each criterion, tagged `@AC-1.1`, with
        concrete values and a name of its own.
      - Open tasks that cover every scenario: `- [ ] T-1: Title`, and under it `- Covers: AC-1.1`,
        `- Scope: ` with the globs of all that it may change, its steps included, and `- Depends: ` if needed.
      - In tests/, exactly one pytest-bdd wrapper for each scenario: `scenarios("../features/name.feature")`.
      Scenarios of open tasks may fail. Tick no task. If the request leaves a behaviour open that matters, do
      not invent it: answer `blocked` with the question.
phases:
  - name: write
    role: author
    scope: [spec, specs, .kiro/specs, openspec, features, tests, test, "**/*.feature"]
    barriers: [integration, spec-ready]
