schemaVersion: 1
# A project has to opt in to workflows that reach beyond its working tree.
maxTier: workspace-write
scope: ["**"]
budgets: {agents: 24, waves: 12, repairs: 3, parallel: 4, minutes: 120, costUsd: 25}
waveMinutes: 45
gateMinutes: 20
commitSubject: "{summary}"
# Where a tier has any Bash rule, its workers that write may also run the gates and the test command.
# With any Bash rule, Claude Code also allows the commands that it knows only read, such as `git show`.
# A rule such as `git show *` would allow more: its --output writes anywhere.
tools:
  read-only: [Read, Grep, Glob, Bash(git log)]
  workspace-write: [Read, Grep, Glob, Edit, Write, Bash(git mv *), Bash(git rm *)]
  external: [Read, Grep, Glob, Edit, Write]
  irreversible: [Read, Grep, Glob, Edit, Write]
protect: [
  "**/pyproject.toml", "**/setup.cfg", "**/tox.ini", "**/pytest.ini", "**/.pytest.ini", "**/pytest.toml",
  "**/.pytest.toml", "**/conftest.py", "**/sitecustomize.py", pytest.py, pytest, noxfile.py, "**/ruff.toml",
  "**/.ruff.toml", mypy.ini, .mypy.ini, .flake8, .coveragerc, .importlinter,
  "**/package.json", "**/.npmrc", "**/tsconfig*.json", "**/jest.config.*", "**/vitest.config.*",
  "**/eslint.config.*", "**/.eslintrc*", "**/.mocharc*", "**/Cargo.toml", .cargo, go.mod, Makefile,
  GNUmakefile, justfile, .github/workflows, .gitlab-ci.yml, .ci, .husky, .githooks, .pre-commit-config.yaml,
  "**/.gitattributes", .gitmodules, .mcp.json,
]
