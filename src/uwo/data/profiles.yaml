schemaVersion: 1
# Costs only rank the profiles; they are not prices.
profiles:
  light: {model: haiku, cost: 1, capabilities: [read, edit]}
  standard: {model: sonnet, cost: 2, capabilities: [read, edit, code, review]}
  deep: {model: opus, cost: 3, capabilities: [read, edit, code, review, planning]}
