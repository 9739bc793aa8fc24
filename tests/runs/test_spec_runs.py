from pytest_bdd import scenarios

from tests.runs.steps.spec_runs import *

scenarios("../../features/orchestrator/spec-runs.feature")
