schemaVersion: 1
# A project has to opt in to workflows that reach beyond its working tree.
maxTier: workspace-write
scope: ["**"]
budgets: {agents: 24, waves: 12, repairs: 3, parallel: 4, minutes: 120, costUsd: 25}
tools:
  read-only: [Read, Grep, Glob]
  workspace-write: [Read, Grep, Glob, Edit, Write]
  external: [Read, Grep, Glob, Edit, Write]
  irreversible: [Read, Grep, Glob, Edit, Write]
