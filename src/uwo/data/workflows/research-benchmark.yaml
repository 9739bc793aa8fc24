schemaVersion: 1
id: research-benchmark
version: 1.0.0
description: Answers a question or compares options; each claim carries evidence.
match:
  shapes: [research, question]
  tiers: [read-only]
bounds: {agents: 4, waves: 2, repairs: 1, parallel: 2, minutes: 30, costUsd: 6}
roles:
  researcher:
    needs: [code]
    prompt: >-
      Answer the request from the repository and its history. Put the answer itself in the summary, and each
      fact that it rests on in a claim, with an exact quote and its source; UWO looks each quote up, and
      rejects the answer if one is not there. Compare options by the same criteria. Give a figure only if a
      source records it, with how it was measured; never estimate one and call it measured. List what you
      could not find out under `unknowns`. Stop when the question is answered.
    result:
      type: object
      required: [unknowns]
      properties: {unknowns: {type: array, items: {type: string}}}
phases:
  - name: research
    role: researcher
    angles:
      - Find the best supported answer.
      - "Test the obvious answer: look for the exceptions, costs and evidence that speak against it."
    oneWorkerFor: [question]
    barriers: [no-diff, evidence-cited]
