schemaVersion: 1
id: review-audit
version: 1.0.0
description: Finds faults; a second worker checks each finding.
match:
  shapes: [review, consensus]
  tiers: [read-only]
bounds: {agents: 8, waves: 3, repairs: 1, parallel: 3, minutes: 30, costUsd: 8}
roles:
  reviewer:
    needs: [review]
    prompt: >-
      Review what the request names, on your own, from the side that your goal names. A finding is a fault that
      you can place at a file and line, with the input or sequence that makes it happen; UWO rejects the whole
      answer if a location does not exist. Read the callers and tests before you report one. Leave out matters
      of taste. No finding is a good answer when there is no fault. If the request asks for an opinion or a
      choice, give yours in the summary, with its reasons.
    result:
      type: object
      properties:
        findings:
          items:
            required: [severity]
            properties: {severity: {enum: [high, medium, low]}}
  checker:
    needs: [review]
    prompt: >-
      Another worker reported the findings in `context.findings`. Try to refute each one: read the code at its
      location, what calls it, and what guards it. A finding stands only if you can follow its failure through
      the code yourself. Give one verdict for each id, with the reason. Add no finding of your own.
phases:
  - name: review
    role: reviewer
    angles:
      - "Correctness: wrong results, edge cases, errors that are lost, races."
      - "Safety: untrusted input, secrets, permissions, loss of data."
      - "Upkeep: tests that can't fail, broken contracts with callers, needless cost at scale."
    barriers: [no-diff, locations-exist]
  - {name: check, role: checker, tasks: findings, workers: 2, barriers: [no-diff, findings-checked]}
