from pytest_bdd import scenarios

from tests.runs.steps.integration import *

scenarios("../../features/orchestrator/integration.feature")
