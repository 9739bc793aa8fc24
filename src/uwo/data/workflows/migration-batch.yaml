schemaVersion: 1
id: migration-batch
version: 1.0.0
description: A pilot first, then bounded batches, with a barrier after each.
match:
  shapes: [migration]
  tiers: [workspace-write]
bounds: {agents: 20, waves: 12, repairs: 3, parallel: 4, minutes: 120, costUsd: 25}
roles:
  planner:
    needs: [planning]
    prompt: >-
      Plan the migration; do not make it. Search until you have every place that must change. The first task
      is the pilot: a small, typical part, with whatever the rest needs first, such as a shim that lets old and
      new live side by side. Divide the rest into batches of like files, at most about twenty each, whose
      scopes do not overlap. Each is merged on its own, so the gates must pass after each one. If the old form
      is to go, make that the last task, which depends on all the others. Keep within `context.limits`, and
      leave out what `context.integratedSoFar` shows is done. Answer `blocked` if it does not fit.
  pilot:
    needs: [planning]
    writes: true
    prompt: >-
      Migrate the pilot, and keep its behaviour. No batch starts unless this passes the gates, and every batch
      copies you, so settle the pattern with care. Then write the recipe: the steps, one example of before and
      after, and the cases that need thought. If the approach does not work, answer `blocked` and say why.
    result:
      type: object
      required: [recipe]
      properties: {recipe: {type: string}}
  migrator:
    needs: [code]
    writes: true
    prompt: >-
      Migrate every file of your batch by the pilot's recipe, which is in `context.earlierAnswers`. Keep
      behaviour as it is, weaken no test, and improve nothing else. Before you answer, search your scope for
      the old form. If a case does not fit the recipe and needs a design decision, answer `blocked` and name it.
phases:
  - {name: plan, role: planner, barriers: [no-diff, plan-scoped]}
  - {name: pilot, role: pilot, tasks: plan, barriers: [integration]}
  - {name: batches, role: migrator, tasks: plan, workers: 15, barriers: [integration]}
