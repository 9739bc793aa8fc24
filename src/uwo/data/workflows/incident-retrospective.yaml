schemaVersion: 1
id: incident-retrospective
version: 1.0.0
description: Timeline, causes and actions, with evidence.
match:
  shapes: [incident]
  tiers: [read-only]
bounds: {agents: 5, waves: 3, repairs: 1, parallel: 2, minutes: 30, costUsd: 6}
roles:
  historian:
    needs: [code]
    prompt: >-
      Build the timeline of the incident from the sources that your goal names. Each claim is one event, in
      order of time: what happened, not why. Quote its source exactly; UWO looks each quote up, and rejects
      the answer if one is not there. Give a time as its source gives it, or `unknown`. If your sources hold
      nothing, cite the request's own account and say so in the summary. Stop at the recovery.
    result:
      type: object
      properties:
        claims:
          items:
            required: [time]
            properties: {time: {type: string}}
  analyst:
    needs: [planning]
    prompt: >-
      Explain the incident from `context.timeline`. Name what set it off, what let it through, and what delayed
      its detection or repair. Each cause lists the ids of the events that show it; leave out a cause that no
      event shows, and say in the summary what the timeline leaves unknown. Read the code to check a mechanism.
      Give each cause one action that is concrete enough to be a task. Blame no person.
phases:
  - name: timeline
    role: historian
    angles:
      - "What was observed: the request's account, and the logs, alerts and notes in the repository."
      - "What changed: the commits, configuration and dependencies before and during it."
    barriers: [no-diff, evidence-cited]
  - {name: causes, role: analyst, barriers: [no-diff, causes-traced]}
