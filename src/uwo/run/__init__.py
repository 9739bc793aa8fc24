"""The decisions of a run: state, tasks, budgets, scope, packets and barriers. All pure."""
