from pytest_bdd import scenarios

from tests.orchestrator.steps.lifecycle import *

scenarios("../../features/orchestrator/lifecycle.feature")
