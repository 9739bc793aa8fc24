- id: uwo-spec
  name: uwo-spec verify
  description: Check that the spec is whole, from requirement to pytest-bdd step.
  entry: uwo-spec verify
  language: python
  # A link crosses files, and a commit that only deletes one can break it.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
