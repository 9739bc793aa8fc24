from pytest_bdd import scenarios

from tests.orchestrator.steps.routing import *

scenarios("../../features/orchestrator/routing.feature")
