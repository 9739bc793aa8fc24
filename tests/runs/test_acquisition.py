from pytest_bdd import scenarios

from tests.runs.steps.acquisition import *

scenarios("../../features/orchestrator/acquisition.feature")
