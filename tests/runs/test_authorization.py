from pytest_bdd import scenarios

from tests.runs.steps.authorization import *

scenarios("../../features/orchestrator/authorization.feature")
