from pytest_bdd import scenarios

from tests.orchestrator.steps.resolution import *

scenarios("../../features/orchestrator/resolution.feature")
